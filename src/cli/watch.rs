//! `explain watch`.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use clap::Args;
use sudoku_explain::Shape;

use super::flags::{BoardFlags, PlayFlags};
use super::format::Format;
use super::grade::flags::CallFlags;
use super::grade::grader::Grader;
use super::grade::languages::Language;
use super::grade::languages::python::{self, Python};
use super::grade::runner::Runner;
use super::grade::submission::Submission;
use super::grade::tracer::{MODULES, record};
use super::interrupts::Interrupts;
use super::output::Output;
use super::{Exit, files};
use crate::model::board_text::{self, Options};
use crate::model::checker::{Mishap, Reply, Suites};
use crate::model::generate::{Dice, Draft};
use crate::model::program::{Ending, Index, ProgramRun};
use crate::model::{formula::Axis, sizes};
use crate::render::records;
use crate::views::grade::findings;
use crate::views::topic::Topic;

#[derive(Debug, Args)]
#[command(after_help = "This runs the program with your own rights. It is not a sandbox.")]
pub struct WatchArgs {
    /// A Python checker, or just its loops
    #[arg(value_name = "FILE.py")]
    file: PathBuf,
    #[command(flatten)]
    call: CallFlags,
    #[command(flatten)]
    shape: BoardFlags,
    /// A file with the board to give it [default: a solved board]
    #[arg(long, value_name = "FILE")]
    board: Option<PathBuf>,
    /// Seconds allowed
    #[arg(long, value_name = "SECONDS", value_parser = super::grade::timeout, default_value = "10", allow_negative_numbers = true)]
    timeout: Duration,
    #[command(flatten)]
    pace: PlayFlags,
}

pub fn run(args: &WatchArgs, output: &Output) -> Result<Exit> {
    let format = output.format("watch", Format::ALL)?;
    [&args.file].into_iter().chain(&args.board).try_for_each(|input| output.protect(input))?;
    let board = match &args.board {
        Some(path) => read_board(path, args.shape.chosen()?.map(sizes::drawable).transpose()?)?,
        None => Draft::solved(args.shape.drawable_or_size(9)?, &mut Dice::new(0)),
    };
    let name = files::name(&args.file);
    if Language::of(&args.file)
        .map_or_else(|| Language::is_another(&args.file), |it| it != Language::Python)
    {
        bail!(
            "watch reads Python, and {name} is in another language. To test it: explain grade {name}"
        );
    }
    let run = {
        let interrupts = Interrupts::hold()?;
        let submission = Submission::open(&args.file)?;
        let runner = Runner { timeout: args.timeout, interrupts: &interrupts };
        submission.write(&MODULES)?;
        match record_as_graded(&Python::new(&submission)?, &args.call, &board, &runner)? {
            Ok(run) => run,
            Err(Mishap::WontLoad(fault)) => bail!("{name}: {}", findings::unloadable(&fault)),
            Err(Mishap::TooMuchMemory) => bail!("{name} asked for more than 1 GiB of memory."),
            Err(_) => {
                bail!("{name} ended Python itself, or would not stop, so nothing was recorded.")
            }
        }
    };
    match format {
        Format::Csv | Format::Jsonl => output.write(|out| Ok(write_reads(out, format, &run)?))?,
        _ => output.show(format, Topic::watch(run, name), &args.pace)?,
    }
    Ok(Exit::Fine)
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

/// The likeliest call is made at once, so that the first frame comes quickly. Only if that fails to
/// accept the board, and there are others, is `grade` asked which one it would make.
fn record_as_graded(
    python: &Python,
    flags: &CallFlags,
    board: &Draft,
    runner: &Runner,
) -> Result<Result<ProgramRun, Mishap>> {
    let first = record(python, python::wanted(flags), flags.board_as, board, runner)?;
    let Ok(ProgramRun { recording, .. }) = &first else { return Ok(first) };
    let is_in_doubt = match &recording.ending {
        Ending::Returned { value, .. } | Ending::Printed { value: Some(value) } => {
            flags.vocabulary()?.read(&Reply::of(value.trim_matches('\''))) != Some(true)
        }
        Ending::Raised { .. } | Ending::Printed { value: None } => true,
        Ending::StillRunning { .. } | Ending::TooManyReads => false,
    };
    let calls: Vec<_> =
        recording.entries.iter().flat_map(|entry| python.calls(entry, flags)).collect();
    if !is_in_doubt || calls.len() < 2 {
        return Ok(first);
    }
    let (suites, Runner { timeout, interrupts }) = (Suites::new(board.shape), *runner);
    let grader =
        Grader { suites, task: None, values: None, flags, timeout: Some(timeout), interrupts };
    match grader.call_for(python.submission)? {
        call if call == calls[0] => Ok(first),
        call => record(python, python::name_of(&call), Some(call.form), board, runner),
    }
}

/// A cell as Python really reads it. Indices that reach none are given as they were.
fn write_reads(out: &mut dyn Write, format: Format, run: &ProgramRun) -> io::Result<()> {
    #[derive(serde::Serialize)]
    struct Record {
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
            _ => records::json_line(out, &Record { line: read.line, row, col }, true)?,
        }
    }
    Ok(())
}
