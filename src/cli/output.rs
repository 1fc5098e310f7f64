//! The output flags: which format, with what colour, to where.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use clap::{Args, ColorChoice};
use same_file::Handle;

use super::flags::PlayFlags;
use super::format::{FileEnding, Format};
use super::{files, locale, page, work};
use crate::player::Screen;
use crate::render::prose;
use crate::render::terminal::{self, Ink};
use crate::run::submission::glance;
use crate::run::working_copy;
use crate::scene::Scene;
use crate::views::topic::Topic;
use crate::web::Opening;
use crate::words;

const MOST_FRAMES: usize = 150_000;
const HOW_TO_NARROW: &str = "Narrow it: walk one box with --cube, leave out --zoom, choose a smaller --size, or use --print.";

#[derive(Debug, Args)]
pub struct Output {
    /// The player, a handout, sentences for a screen reader, a web page, or data
    #[arg(long, global = true)]
    format: Option<Format>,
    /// Short for --format text
    #[arg(long, global = true)]
    print: bool,
    /// Write to a file; a name ending in .html, .csv or .jsonl chooses that format
    #[arg(id = "output", short = 'o', long = "output", global = true, value_name = "FILE")]
    file: Option<PathBuf>,
    /// The language for learners: he for Hebrew, or a translation of your own [default: en]
    #[arg(long, global = true, value_name = "TAG|FILE.po")]
    pub locale: Option<PathBuf>,
    /// When to use colour
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto")]
    color: ColorChoice,
    /// Use only ASCII characters
    #[arg(long, global = true)]
    pub ascii: bool,
}

impl Output {
    /// The format asked for, if `command` has it; else the player in a terminal, and text elsewhere.
    pub fn format(&self, command: &str, offered: &[Format]) -> Result<Format> {
        self.format_given_keys(command, offered, io::stdin().is_terminal())
    }

    /// The same, for a command that knows whether keys can be read.
    pub fn format_given_keys(
        &self,
        command: &str,
        offered: &[Format],
        has_keys: bool,
    ) -> Result<Format> {
        let mut by_name = None;
        if let Some(file) = self.file() {
            work::refuse_to_replace(file)?;
            by_name = Format::of_file(file, self.format_by_flag()?, offered)?;
        }
        let can_play = has_keys && self.is_terminal() && !is_dumb_terminal();
        let plays_by_default = can_play && offered.contains(&Format::Screen);
        let default = if plays_by_default { Format::Screen } else { Format::Text };
        let format = self.format_by_flag()?.or(by_name).unwrap_or(default);
        refuse_unless_offered(format, command, offered)?;
        locale::refuse_unless_shown(format, command, offered)?;
        if format == Format::Screen && !can_play {
            bail!(
                "--format screen needs a terminal for its keys and its picture. Use --print here."
            );
        }
        Ok(format)
    }

    /// Takes the place of [`Self::format`] for a command that writes source code, to a file with
    /// one of these `endings` or a plain one. `is_replaceable` knows its earlier output.
    pub fn allow_source(
        &self,
        command: &str,
        endings: &[&str],
        is_replaceable: impl Fn(&Path) -> bool,
    ) -> Result<()> {
        refuse_unless_offered(
            self.format_by_flag()?.unwrap_or(Format::Text),
            command,
            &[Format::Text],
        )?;
        let Some(file) = self.file() else { return Ok(()) };
        let ending = files::ending(file);
        let is_plain =
            matches!(FileEnding::of(file), FileEnding::Open | FileEnding::Ours(Format::Text));
        if !is_plain && !endings.contains(&ending.as_str()) {
            let fitting = files::name(&file.with_extension(endings[0]));
            bail!("{command} does not write .{ending} files. Use -o {fitting}.");
        }
        if files::would_be_replaced(file) && !is_replaceable(file) {
            work::refuse_to_replace(file)?;
        }
        Ok(())
    }

    fn format_by_flag(&self) -> Result<Option<Format>> {
        match self.format {
            Some(format) if self.print && format != Format::Text => {
                bail!("--print means --format text, so it cannot go with --format {format}.")
            }
            None if self.print => Ok(Some(Format::Text)),
            format => Ok(format),
        }
    }

    pub fn asks_for_a_page(&self) -> bool {
        let is_named_so = |file| matches!(FileEnding::of(file), FileEnding::Ours(Format::Html));
        self.format == Some(Format::Html) || self.file().is_some_and(is_named_so)
    }

    pub fn file(&self) -> Option<&Path> {
        self.file.as_deref().filter(|path| *path != Path::new("-"))
    }

    /// What a csv file starts with. Without it, Excel reads a name in Hebrew as Windows-1252.
    pub fn byte_order_mark(&self) -> &'static [u8] {
        if self.file().is_some() && !self.ascii { "\u{feff}".as_bytes() } else { b"" }
    }

    pub fn is_terminal(&self) -> bool {
        self.file().is_none() && io::stdout().is_terminal()
    }

    pub fn ink(&self) -> Ink {
        let is_auto_to_file = self.color == ColorChoice::Auto && self.file().is_some();
        Ink { color: !is_auto_to_file && has_color(self.color), ascii: self.ascii }
    }

    /// Refuses to write over something that the command reads. `-` is standard input.
    pub fn protect(&self, input: &Path) -> Result<()> {
        let Some(file) = self.file().filter(|file| file.is_file()) else { return Ok(()) };
        let is_input = if input == Path::new("-") {
            Handle::stdin().is_ok_and(|stdin| Handle::from_path(file).is_ok_and(|out| out == stdin))
        } else {
            files::are_same(input, file)
        };
        if is_input {
            bail!("-o {} would overwrite the input. Choose another name.", files::name(file));
        }
        Ok(())
    }

    /// The same for a learner's program, and for the modules and data that it names.
    pub fn protect_program(&self, program: &Path) -> Result<()> {
        self.protect(program)?;
        if program.is_file() && self.file().is_some_and(Path::is_file) {
            let belongings = working_copy::belongings(program, &glance(program))?;
            belongings.iter().try_for_each(|file| self.protect(file))?;
        }
        Ok(())
    }

    /// Runs `produce` on standard output, or on a file that appears whole or not at all.
    pub fn write(&self, produce: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
        let buffered = |out: &mut dyn Write| {
            let mut out = BufWriter::new(out);
            produce(&mut out)?;
            Ok(out.flush()?)
        };
        let Some(path) = self.file() else {
            // `always` passes escape codes on, or translates them for an old Windows console.
            return buffered(&mut anstream::AutoStream::always(io::stdout().lock()));
        };
        let unwritable = || format!("cannot write {}", files::name(path));
        if let Some(mut stream) = files::stream(path).with_context(unwritable)? {
            return buffered(&mut stream);
        }
        let mut replacement = files::Replacement::of(path).with_context(unwritable)?;
        buffered(&mut replacement.contents)?;
        replacement.publish().with_context(unwritable)
    }

    /// A plain message, as the command's result.
    pub fn say(&self, message: &str) -> Result<()> {
        let ink = Ink { color: false, ascii: self.ascii };
        self.write(|out| {
            message.lines().try_for_each(|line| Ok(writeln!(out, "{}", ink.paint(&line.into()))?))
        })
    }

    /// Scenes as text, or as prose.
    pub fn print(&self, format: Format, scenes: impl IntoIterator<Item = Scene>) -> Result<()> {
        self.write(|out| write_scenes(out, format, scenes, self.ink()))
    }

    pub fn play(&self, screen: &mut dyn Screen) -> Result<()> {
        super::terminal::run(screen, self.ink()).context("cannot use the terminal")
    }

    /// In any of [`Format::SCENES`].
    pub fn show(&self, format: Format, topic: Topic, pace: &PlayFlags) -> Result<()> {
        if format == Format::Html {
            let timeline = topic.clone().timeline()?;
            let opening = Opening::Steps { topic, speed: pace.pace(), play: pace.play };
            return page::playing(&opening, &timeline.scene(0).title, &timeline.handout(), self);
        }
        let timeline = topic.timeline()?;
        match format {
            Format::Screen => self.play(&mut pace.stepper(timeline)),
            Format::Prose if timeline.len() > MOST_FRAMES => bail!(
                "that is {} frames, and at most {MOST_FRAMES} are written out. {HOW_TO_NARROW}",
                timeline.len()
            ),
            Format::Prose => {
                let told = |n| Scene { narration: timeline.narration(n), ..Scene::default() };
                self.print(format, (0..timeline.len()).map(told))
            }
            _ => self.print(format, timeline.handout()),
        }
    }
}

fn refuse_unless_offered(format: Format, command: &str, offered: &[Format]) -> Result<()> {
    if !offered.contains(&format) {
        bail!("{command} has no {format} format. It has {}.", words::list(offered, "and"));
    }
    Ok(())
}

pub fn write_scenes(
    out: &mut dyn Write,
    format: Format,
    scenes: impl IntoIterator<Item = Scene>,
    ink: Ink,
) -> Result<()> {
    match format {
        Format::Prose => Ok(prose::write(out, scenes, ink.ascii)?),
        _ => Ok(terminal::print(out, scenes, ink)?),
    }
}

fn is_dumb_terminal() -> bool {
    std::env::var_os("TERM").is_some_and(|term| term == "dumb")
}

/// Whether standard output gets colour.
pub fn has_color(choice: ColorChoice) -> bool {
    let is_forced = std::env::var_os("CLICOLOR_FORCE").is_some_and(|value| !value.is_empty());
    match choice {
        ColorChoice::Always => true,
        ColorChoice::Never => false,
        // anstream would colour even a dumb terminal when the CI variable is set.
        ColorChoice::Auto if is_dumb_terminal() && !is_forced => false,
        ColorChoice::Auto => {
            anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never
        }
    }
}
