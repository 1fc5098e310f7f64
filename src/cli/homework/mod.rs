//! `explain homework`.

pub mod pyodide;

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use clap::Args;

use self::pyodide::PackedPyodide;
use super::flags::BoardFlags;
use super::format::Format;
use super::lesson::taught_language;
use super::output::Output;
use super::{Exit, complain, files, page, work};
use crate::course::homework::{Homework, LARGEST};
use crate::grading::boards::case::Task;
use crate::model::formula::Lang;
use crate::run::languages::python_guest;
use crate::web::homework::file::{self, EmbeddedPython};
use crate::words;

const ENDINGS: [(Lang, &str); 3] =
    [(Lang::Python, "py"), (Lang::Java, "java"), (Lang::Csharp, "cs")];

#[derive(Debug, Args)]
pub struct HomeworkArgs {
    /// The programming language [default: by the ending of -o, or python]
    #[arg(long, value_name = "L", ignore_case = true, value_parser = taught_language())]
    lang: Option<Lang>,
    #[command(flatten)]
    variant: VariantFlags,
}

#[derive(Debug, Args)]
pub struct VariantFlags {
    #[command(flatten)]
    board: BoardFlags,
    /// What the checker must decide
    #[arg(long, default_value = "full")]
    task: Task,
    /// An unpacked copy of the npm package pyodide [default: fetched once with npm]
    #[arg(long, value_name = "DIR")]
    pub pyodide: Option<PathBuf>,
}

impl VariantFlags {
    pub fn homework(&self, lang: Lang) -> Result<Homework> {
        let shape = self.board.drawable_or_size(9)?;
        if shape.size() > LARGEST {
            bail!(
                "the homework goes up to {LARGEST}×{LARGEST}, and this board is {}.",
                words::board(shape)
            );
        }
        Ok(Homework { shape, task: self.task, lang })
    }
}

pub fn run(args: &HomeworkArgs, output: &Output) -> Result<Exit> {
    let ending = output.file().map(files::ending).unwrap_or_default();
    let by_ending = ENDINGS.iter().find(|(_, known)| *known == ending).map(|&(lang, _)| lang);
    let homework = args.variant.homework(args.lang.or(by_ending).unwrap_or_default())?;
    match output.file() {
        Some(file) if by_ending.is_some_and(|lang| lang != homework.lang) => bail!(
            "{} is no name for a file in {}. Leave out --lang, or use -o {}.",
            files::name(file),
            homework.lang,
            homework.file_name()
        ),
        Some(file) if by_ending.is_some() => write_source(homework, file, &ending, output)?,
        _ if output.asks_for_a_page() => write_page(homework, args, output)?,
        _ => bail!(
            "say what to write: -o homework.html for a page, or -o {} for a file that tests itself.",
            homework.file_name()
        ),
    }
    complain(&format!("To mark what they hand in: {}", marking_command(homework)));
    Ok(Exit::Fine)
}

/// With all that the homework sets, so that nothing is guessed.
pub fn marking_command(homework: Homework) -> String {
    let mut command = String::from("explain grade FOLDER");
    if homework.lang == Lang::Python {
        command += &format!(" --function {} --board-as numbers", homework.function());
    }
    if homework.shape.size() != 9 {
        command += &format!(" --shape {}", homework.shape);
    }
    if homework.task == Task::Partial {
        command += " --task partial";
    }
    command + " -o marks.csv"
}

fn write_page(homework: Homework, args: &HomeworkArgs, output: &Output) -> Result<()> {
    output.format("homework", &[Format::Html])?;
    let page = if homework.lang == Lang::Python {
        python_page(homework, &pyodide::packed(args.variant.pyodide.as_deref())?, output.ascii)
    } else {
        file::to_copy(homework)
    };
    page::write(page, "Choose a smaller --size.", output)
}

pub fn python_page(homework: Homework, files: &PackedPyodide, only_ascii: bool) -> String {
    let python =
        EmbeddedPython { version: pyodide::VERSION, files, guest: &python_guest::every_file() };
    file::running_python(homework, &python, only_ascii)
}

fn write_source(homework: Homework, file: &Path, ending: &str, output: &Output) -> Result<()> {
    let mut source = homework.self_testing_file();
    // Java's public class must have the name of its file.
    if let Some(stem) =
        file.file_stem().and_then(|stem| stem.to_str()).filter(|_| homework.lang == Lang::Java)
    {
        if !is_a_class_name(stem) || stem == "Test" {
            bail!(
                "Java cannot have a class called {} here. Use -o Checker.java.",
                words::excerpt(stem)
            );
        }
        source = source.replacen("class Checker", &format!("class {stem}"), 1);
    }
    let is_untouched = |file: &Path| {
        let there = work::opening(file);
        there.trim().is_empty() || there.lines().eq(source.lines())
    };
    if files::would_be_replaced(file) && !is_untouched(file) {
        bail!(
            "{} may have work in it, and homework never overwrites that. Choose another name.",
            files::name(file)
        );
    }
    output.allow_source("homework", &[ending], is_untouched)?;
    output.say(&source)
}

fn is_a_class_name(name: &str) -> bool {
    name.starts_with(char::is_alphabetic) && name.chars().all(|c| c.is_alphanumeric() || c == '_')
}
