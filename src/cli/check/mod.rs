//! `explain check`: opens the inputs, and decides the exit code.

mod found;
mod printer;

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use clap::Args;
use sudoku_explain::Verdict;

use indicatif::{ProgressBar, ProgressStyle};

use self::found::{FoundBoard, place, shown_name};

use self::printer::CheckPrinter;
use super::flags::{BoardFlags, PlayFlags, whole_number};
use super::format::Format;
use super::output::Output;
use super::{AlreadyReported, Exit, complain};
use crate::model::board_text::{self, BoardFinding, Options, Reader, Symbols};
use crate::model::generate::Example;
use crate::model::sizes;
use crate::scene::say;
use crate::views::check::tally::Tally;
use crate::views::check::{Check, unread};
use crate::views::topic::Topic;

/// A short run shows no count.
const COUNT_EVERY: usize = 1 << 15;

#[derive(Debug, Args)]
pub struct CheckArgs {
    /// Files of boards, in nearly any layout; - or none reads standard input
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Check a built-in board
    #[arg(long, value_name = "NAME", conflicts_with = "files")]
    example: Option<Example>,
    /// Step through the check, unit by unit and cell by cell
    #[arg(long, conflicts_with = "summary")]
    steps: bool,
    /// Give the totals alone
    #[arg(long)]
    summary: bool,
    /// Count a board with blanks as wrong
    #[arg(long)]
    complete: bool,
    /// Check only this board of many, counted from 1
    #[arg(long = "board", value_name = "N", value_parser = whole_number)]
    only: Option<usize>,
    #[command(flatten)]
    board: BoardFlags,
    /// How the values are written, where that cannot be told
    #[arg(long, ignore_case = true)]
    symbols: Option<Symbols>,
    /// What kind of file it is, where that is told wrongly
    #[arg(long, ignore_case = true)]
    reader: Option<Reader>,
    #[command(flatten)]
    pace: PlayFlags,
}

pub fn run(args: &CheckArgs, output: &Output) -> Result<Exit> {
    let format = if args.steps {
        // When the board comes through a pipe, the keys come from the terminal itself.
        let has_keys = io::stdin().is_terminal() || cfg!(windows) || File::open("/dev/tty").is_ok();
        output.format_given_keys("check --steps", Format::SCENES, has_keys)?
    } else {
        output.format("check without --steps", &[Format::Text, Format::Prose, Format::Jsonl])?
    };
    let shape = args.board.chosen()?.map(sizes::drawable).transpose()?;
    let only_counts = args.summary && args.only.is_none();
    let options = Options { shape, symbols: args.symbols, reader: args.reader, only_counts };
    let standard_input = [PathBuf::from("-")];
    let paths = if args.files.is_empty() { &standard_input[..] } else { &args.files };
    paths.iter().try_for_each(|path| output.protect(path))?;

    let mut tally = Tally::default();
    if args.steps {
        let mut chosen: Option<(Verdict, Check)> = None;
        check_all(args, output, paths, options, &mut tally, |found| {
            // Of many boards, the first with a conflict has the most to show.
            let has_conflict = matches!(chosen, Some((Verdict::Conflict, _)));
            let is_first_conflict = found.verdict == Verdict::Conflict && !has_conflict;
            if chosen.is_none() || is_first_conflict {
                chosen = Some((found.verdict, found.into_view()));
            }
            Ok(())
        })?;
        if let Some((_, check)) = chosen {
            if tally.boards > 1 {
                complain(&format!(
                    "note: of {} boards, this is the one at {}. --board chooses another.",
                    tally.boards, check.title
                ));
            }
            output.show(format, Topic::Check(check), &args.pace)?;
        }
    } else {
        output.write(|out| {
            let mut printer = CheckPrinter::new(out, format, output.ink(), args.summary);
            check_all(args, output, paths, options, &mut tally, |found| printer.add(found))?;
            printer.finish(tally)
        })?;
    }
    if tally.unreadable > 0 {
        return Ok(Exit::Failed);
    }
    Ok(Exit::wrong_if(tally.conflict > 0 || (args.complete && tally.incomplete > 0)))
}

/// Reports what cannot be read and goes on. With no board at all it fails, so that no output is kept.
fn check_all(
    args: &CheckArgs,
    output: &Output,
    paths: &[PathBuf],
    options: Options,
    tally: &mut Tally,
    mut each: impl FnMut(FoundBoard) -> Result<()>,
) -> Result<()> {
    // No count is shown among results that are scrolling by.
    let is_quiet = args.summary || args.steps || args.only.is_some() || !output.is_terminal();
    let progress = if is_quiet { ProgressBar::no_length() } else { ProgressBar::hidden() };
    progress.set_style(ProgressStyle::with_template("{human_pos} boards checked so far")?);
    let report = |message: String| progress.suspend(|| complain(&message));
    let mut number = 0;
    for path in paths {
        let file = match args.example {
            Some(example) => say!(when example => {
                Example::Solved => "solved example",
                Example::Conflict => "conflict example",
                Example::Latin => "latin example",
            })
            .to_string(),
            None => path.to_string_lossy().into_owned(),
        };
        let (boards_before, errors_before) = (number, tally.unreadable);
        let mut handle = |line, finding: &BoardFinding| match finding {
            BoardFinding::Passed(why) => {
                report(format!("note: {}: {}.", place(&file, line), unread::passed(*why)));
                Ok(())
            }
            BoardFinding::Problem(why) => {
                tally.unreadable += 1;
                report(format!("error: {}: {why}.", place(&file, line)));
                Ok(())
            }
            &BoardFinding::Counted(counts) => {
                number += counts.boards();
                if number % COUNT_EVERY < counts.boards() {
                    progress.set_position(number as u64);
                }
                tally.add_all(counts);
                Ok(())
            }
            BoardFinding::Board(reading) => {
                number += 1;
                if number % COUNT_EVERY == 0 {
                    progress.set_position(number as u64);
                }
                if args.only.is_some_and(|only| only != number) {
                    return Ok(());
                }
                let verdict = reading.board.verdict();
                tally.add(verdict);
                each(FoundBoard { number, file: &file, line, reading, verdict })
            }
        };
        let mut written = Ok(());
        let result = open(path, args.example).and_then(board_text::decoded).and_then(|source| {
            board_text::read(source, options, &mut |line, finding| {
                if written.is_ok() {
                    written = handle(line, finding);
                }
                written.is_ok()
            })
        });
        written?;
        let has_errors = tally.unreadable > errors_before;
        let trouble = match result {
            Err(error) => format!("cannot read it: {error}"),
            Ok(reader) if number == boards_before && !has_errors => format!(
                "no board found, reading it as {}. Give 81 cells on a line, or a grid with a row on each line",
                unread::kind_of_file(reader)
            ),
            Ok(reader) => {
                if has_errors && reader != Reader::Plain && args.reader.is_none() {
                    let (name, kind) = (shown_name(&file), unread::kind_of_file(reader));
                    report(format!(
                        "note: {name} was read as {kind}. --reader chooses another way."
                    ));
                }
                continue;
            }
        };
        tally.unreadable += 1;
        report(format!("error: {}: {trouble}.", shown_name(&file)));
    }
    match args.only {
        _ if tally.boards > 0 => Ok(()),
        Some(only) if number > 0 => {
            bail!("there is no board {only}: they are numbered from 1 to {number}.")
        }
        _ => Err(AlreadyReported.into()),
    }
}

fn open(path: &Path, example: Option<Example>) -> io::Result<Box<dyn Read>> {
    if let Some(example) = example {
        return Ok(Box::new(example.text().as_bytes()));
    }
    if path != Path::new("-") {
        return Ok(Box::new(File::open(path)?));
    }
    if io::stdin().is_terminal() {
        let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
        complain(&format!(
            "Paste a board, then press {end} on an empty line. Or try: explain check --example latin"
        ));
    }
    Ok(Box::new(io::stdin().lock()))
}
