//! `explain watch`, and the tracing that `explain grade` shares with it.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use clap::Args;
use serde_json::json;
use sudoku_explain::Shape;

use super::flags::{BoardFlags, PlayFlags};
use super::format::Format;
use super::grade::python::{Python, Report};
use super::grade::runner::Runner;
use super::interrupts::Interrupts;
use super::output::Output;
use super::{Exit, files};
use crate::model::board_text::{self, Options};
use crate::model::checker::{Grade, Mishap};
use crate::model::generate::{Dice, Draft};
use crate::model::program::{Cause, Index, ProgramRun};
use crate::model::{formula::Axis, sizes};
use crate::render::records;
use crate::views::grade::findings;
use crate::views::watch::Watch;

/// Written beside the harness, which imports them.
const MODULES: [(&str, &str); 6] = [
    ("cell_groups.py", include_str!("cell_groups.py")),
    ("cell_tracer.py", include_str!("cell_tracer.py")),
    ("recording.py", include_str!("recording.py")),
    ("repairs.py", include_str!("repairs.py")),
    ("rewriter.py", include_str!("rewriter.py")),
    ("small_changes.py", include_str!("small_changes.py")),
];
/// For the tracer to hand in what it has, once the program's own time is up.
const GRACE: Duration = Duration::from_secs(20);
const LARGEST_BOARD_FILE: u64 = 1 << 20;

#[derive(Debug, Args)]
#[command(after_help = "This runs the program with your own rights. It is not a sandbox.")]
pub struct WatchArgs {
    /// A Python checker, or just its loops
    #[arg(value_name = "FILE.py")]
    file: PathBuf,
    /// The function to call, if it is not obvious
    #[arg(long, value_name = "NAME")]
    function: Option<String>,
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
    if Python::is_another_language(&args.file) {
        bail!(
            "watch reads Python, and {name} is in another language. To test it: explain grade {name}"
        );
    }
    let run = {
        let interrupts = Interrupts::hold()?;
        let mut python = Python::open(&args.file)?;
        match record(&mut python, args.function.as_deref(), &board, args.timeout, &interrupts)? {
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
        _ => output.show(format, Box::new(Watch::new(run, name)), &args.pace)?,
    }
    Ok(Exit::Fine)
}

fn read_board(path: &Path, shape: Option<Shape>) -> Result<Draft> {
    let (name, mut bytes) = (files::name(path), Vec::new());
    File::open(path)
        .and_then(|file| file.take(LARGEST_BOARD_FILE).read_to_end(&mut bytes))
        .with_context(|| format!("cannot read {name}"))?;
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    let reading = board_text::read_one(&text, Options { shape, ..Options::default() });
    let board = reading.map_err(|why| anyhow!("{name}: {why}."))?.board;
    Ok(Draft { shape: board.shape(), values: board.values().into() })
}

fn record(
    python: &mut Python,
    function: Option<&str>,
    board: &Draft,
    timeout: Duration,
    interrupts: &Interrupts,
) -> Result<Result<ProgramRun, Mishap>> {
    let job = json!({"board": board.values, "height": board.shape.height(), "seconds": timeout.as_secs_f64()});
    python.provide(&MODULES, &job)?;
    Ok(match python.ask("watch", function, &Runner { timeout: timeout + GRACE, interrupts })? {
        Ok(Report::Recording(recording)) => Ok(ProgramRun::new(*recording, board.clone())),
        Ok(Report::Functions { all, likely }) => {
            return Err(python.no_single_function(&all, &likely, function));
        }
        Ok(other) => Err(other.mishap().unwrap_or(Mishap::TooFew)),
        Err(mishap) => Err(mishap),
    })
}

/// Why a Python checker failed. The verdict has been reached already, and nothing here changes it.
pub fn find_cause(
    python: &mut Python,
    grade: &Grade,
    timeout: Duration,
    interrupts: &Interrupts,
) -> Result<Cause> {
    let function = python.function().to_owned();
    let example = grade.counterexample.as_ref().map(|example| &example.case);
    // One board takes a sound checker no time at all, so a hang is not waited out again.
    let patience = timeout.min(Duration::from_secs(2));
    let run = match example.filter(|_| grade.transcript.mishap != Some(Mishap::TooMuchMemory)) {
        Some(case) => record(python, Some(&function), &case.draft, patience, interrupts)?.ok(),
        None => None,
    };
    let mut repairs = Vec::new();
    if !matches!(grade.transcript.mishap, Some(Mishap::Hang(_) | Mishap::TooMuchMemory)) {
        let cases: Vec<_> = example
            .into_iter()
            .chain(&grade.cases)
            .map(|case| (&case.draft.values, case.expected))
            .collect();
        python.provide(&MODULES, &json!({"cases": cases, "height": grade.shape.height()}))?;
        let runner = Runner { timeout: GRACE, interrupts };
        if let Ok(Report::Repairs { found }) = python.ask("repair", Some(&function), &runner)? {
            repairs = found;
        }
    }
    Ok(Cause::new(run, repairs))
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
