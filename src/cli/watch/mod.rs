//! `explain watch`, and the tracing that `explain grade` shares with it.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use clap::Args;
use serde_json::json;
use sudoku_explain::Shape;

use super::flags::{BoardFlags, PlayFlags};
use super::format::Format;
use super::grade::flags::CallFlags;
use super::grade::grader::Grader;
use super::grade::languages::Language;
use super::grade::languages::python::{self, LEETCODE, Python, Report, SCRIPT};
use super::grade::runner::Runner;
use super::grade::submission::Submission;
use super::interrupts::Interrupts;
use super::output::Output;
use super::{Exit, files};
use crate::model::board_text::{self, Options};
use crate::model::checker::{Assessment, Form, Mishap, Reply, Suites};
use crate::model::generate::{Dice, Draft};
use crate::model::program::{Cause, Ending, Index, ProgramRun};
use crate::model::{formula::Axis, sizes};
use crate::render::records;
use crate::views::grade::findings;
use crate::views::topic::Topic;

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
/// What the tracer is to do.
const JOB: &str = "job.json";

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

/// With no `name` or no `form`, the harness takes the likeliest.
fn record(
    python: &Python,
    name: &str,
    form: Option<Form>,
    board: &Draft,
    runner: &Runner,
) -> Result<Result<ProgramRun, Mishap>> {
    let first = |name| python.calls(name, &CallFlags::default())[0].form.id();
    let job = json!({
        "board": board.values,
        "height": board.shape.height(),
        "seconds": runner.timeout.as_secs_f64(),
        "first_forms": {SCRIPT: first(SCRIPT), LEETCODE: first(LEETCODE), "other": first("")},
    });
    python.submission.write(&[(JOB, &job.to_string())])?;
    let patient = Runner { timeout: runner.timeout + GRACE, ..*runner };
    Ok(match python.ask("watch", name, form, &patient)? {
        Ok(Report::Recording(recording)) => Ok(ProgramRun::new(*recording, board.clone())),
        Ok(Report::Functions { all, likely, .. }) => {
            Err(python.no_single_function(all, &likely, name))?
        }
        Ok(other) => Err(other.mishap().unwrap_or(Mishap::TooFew)),
        Err(mishap) => Err(mishap),
    })
}

/// Why a checker failed, if it is in Python. The verdict has been reached already, and nothing here changes it.
pub fn find_cause(
    submission: &Submission,
    assessment: &Assessment,
    runner: &Runner,
) -> Result<Cause> {
    if submission.language != Language::Python {
        return Ok(Cause::default());
    }
    submission.write(&MODULES)?;
    let python = &Python::already_written(submission);
    let (grade, name, form) =
        (assessment.diagnosis(), python::name_of(&assessment.call), Some(assessment.call.form));
    let example = grade.counterexample.as_ref().map(|example| &example.case);
    // One board takes a sound checker no time at all, so a hang is not waited out again.
    let hasty = Runner { timeout: runner.timeout.min(Duration::from_secs(2)), ..*runner };
    let run = match example.filter(|_| grade.transcript.mishap != Some(Mishap::TooMuchMemory)) {
        Some(case) => record(python, name, form, &case.draft, &hasty)?.ok(),
        None => None,
    };
    let mut repairs = Vec::new();
    if !matches!(grade.transcript.mishap, Some(Mishap::Hang(_) | Mishap::TooMuchMemory)) {
        let cases: Vec<_> = example
            .into_iter()
            .chain(&grade.cases)
            .map(|case| (&case.draft.values, case.expected))
            .collect();
        let [yes, no] = [&assessment.vocabulary.yes, &assessment.vocabulary.no].map(|reply| {
            reply.as_ref().filter(|reply| reply.is_word()).map(|word| word.text().to_lowercase())
        });
        let job = json!({"cases": cases, "height": grade.shape.height(), "yes": yes, "no": no});
        submission.write(&[(JOB, &job.to_string())])?;
        let runner = Runner { timeout: GRACE, ..*runner };
        if let Ok(Report::Repairs { found }) = python.ask("repair", name, form, &runner)? {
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
