//! `explain watch`.

use std::fs::File;
use std::io::{self, Write};
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use clap::Args;
use sudoku_explain::Shape;

use super::flags::{BoardFlags, PlayFlags};
use super::format::Format;
use super::grade::flags::CallFlags;
use super::output::Output;
use super::{Exit, files};
use crate::grading::assessment::Assessment;
use crate::grading::boards::case::Task;
use crate::grading::boards::exercise::Suites;
use crate::grading::examiner::Rubric;
use crate::grading::mishap::Mishap;
use crate::grading::watching::appraisal::RunAppraisal;
use crate::grading::watching::observation::{Index, RunEnding};
use crate::grading::watching::program_run::ProgramRun;
use crate::locale::Locale;
use crate::model::board_text::{self, Options};
use crate::model::generate::{Dice, Draft};
use crate::model::{formula::Axis, sizes};
use crate::render::records;
use crate::run::grader::Grader;
use crate::run::interrupts::Interrupts;
use crate::run::runner::RunLimits;
use crate::views::grade::findings;
use crate::views::topic::Topic;
use crate::views::watch::WatchedRun;

#[derive(Debug, Args)]
#[command(after_help = "This runs the program with your own rights. It is not a sandbox.")]
pub struct WatchArgs {
    /// A checker in Python, Java or JavaScript. In Python, it may be just the loops
    #[arg(value_name = "FILE")]
    file: PathBuf,
    /// What the checker must decide, if the board has blanks [default: partial for LeetCode's function]
    #[arg(long)]
    task: Option<Task>,
    #[command(flatten)]
    call: CallFlags,
    #[command(flatten)]
    shape: BoardFlags,
    /// A file with the board to give it [default: a solved board]
    #[arg(long, value_name = "FILE")]
    board: Option<PathBuf>,
    /// Seconds of processor time allowed
    #[arg(long, value_name = "SECONDS", value_parser = super::grade::timeout, default_value = "10", allow_negative_numbers = true)]
    timeout: Duration,
    #[command(flatten)]
    pace: PlayFlags,
}

pub fn run(args: &WatchArgs, output: &Output) -> Result<Exit> {
    let format = output.format("watch", Format::ALL)?;
    output.protect_program(&args.file)?;
    args.board.iter().try_for_each(|board| output.protect(board))?;
    let board = match &args.board {
        Some(path) => read_board(path, args.shape.chosen()?.map(sizes::drawable).transpose()?)?,
        None => Draft::solved(args.shape.drawable_or_size(9)?, &mut Dice::new(0)),
    };
    let run = record(args, &board)?;
    if matches!(format, Format::Csv | Format::Jsonl) {
        output.write(|out| Ok(write_reads(out, format, &run)?))?;
    } else {
        let appraisal = RunAppraisal::of_watching(&run, args.task, &args.call.vocabulary()?);
        let watched = WatchedRun::new(run, appraisal, &bare_name(&args.file));
        output.show(format, topic(watched, &args.file), &args.pace)?;
    }
    Ok(Exit::Fine)
}

/// What `grade --steps` plays, if the checker in this file was traced on a board that it gets wrong.
pub fn failing_run(assessment: &Assessment, file: &Path) -> Option<Topic> {
    WatchedRun::of_failure(assessment, &bare_name(file)).map(|run| topic(run, file))
}

fn bare_name(path: &Path) -> String {
    files::name(Path::new(path.file_name().unwrap_or_default()))
}

/// A page is handed round, so nothing in it may say where the file is kept.
fn topic(mut run: WatchedRun, path: &Path) -> Topic {
    if let RunEnding::Raised { error, .. } = &mut run.recording.ending {
        *error = without_folders(error, path);
    }
    Topic::Watch(Box::new(run))
}

/// Takes the folders above a file out of a message, which may name it in full or as it was typed.
fn without_folders(message: &str, file: &Path) -> String {
    let absolute = std::path::absolute(file).unwrap_or_default();
    let is_named = |folder: &&Path| folder.file_name().is_some();
    let folders = absolute.ancestors().skip(1).chain(file.parent()).filter(is_named);
    folders.fold(message.into(), |message: String, folder| {
        message.replace(&format!("{}{MAIN_SEPARATOR}", folder.display()), "")
    })
}

fn read_board(path: &Path, shape: Option<Shape>) -> Result<Draft> {
    let name = files::name(path);
    let text = File::open(path)
        .and_then(board_text::decoded)
        .with_context(|| format!("cannot read {name}"))?;
    let reading = board_text::read_one(text, Options { shape, ..Options::default() });
    let board = reading.map_err(|why| anyhow!("{name}: {why}."))?.board;
    Ok(Draft { shape: board.shape(), values: board.values().into() })
}

fn record(args: &WatchArgs, board: &Draft) -> Result<ProgramRun> {
    let (interrupts, name) = (Interrupts::hold()?, files::name(&args.file));
    let (suites, vocabulary) = (Suites::new(board.shape), args.call.vocabulary()?);
    let grader = Grader {
        rubric: Rubric { suites, task: args.task, values: None, vocabulary },
        choices: args.call.choices(),
        limits: RunLimits { timeout: Some(args.timeout), interrupts: &interrupts },
    };
    match grader.watch(&args.file, board)? {
        Ok(run) => Ok(run),
        Err(Mishap::WontLoad(fault)) => {
            bail!("{name}: {}", Locale::ENGLISH.during(|| findings::unloadable(&fault)))
        }
        Err(Mishap::TooMuchMemory) => bail!("{name} asked for more than 1 GiB of memory."),
        Err(_) => bail!(
            "{name} ended itself, would not stop or could not be traced, so nothing was recorded."
        ),
    }
}

/// The cell that was really read. Indices that reach none are given as they were.
fn write_reads(out: &mut dyn Write, format: Format, run: &ProgramRun) -> io::Result<()> {
    #[derive(serde::Serialize)]
    struct ReadRecord {
        line: usize,
        row: Option<Index>,
        col: Option<Index>,
    }
    if format == Format::Csv {
        writeln!(out, "line,row,col")?;
    }
    for read in &run.recording.reads {
        let [row, col] = Axis::BOTH.map(|axis| match read.cell(run.board.shape) {
            Some(at) => Some(Index::Whole(axis.pick((at.row, at.col)) as i64)),
            None => axis.pick((read.row, read.col)),
        });
        let field = |index: Option<Index>| index.map(|n| n.to_string()).unwrap_or_default();
        match format {
            Format::Csv => writeln!(out, "{},{},{}", read.line, field(row), field(col))?,
            _ => records::json_line(out, &ReadRecord { line: read.line, row, col }, true)?,
        }
    }
    Ok(())
}
