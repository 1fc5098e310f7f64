//! `explain grade`.

mod process;
pub mod python;
pub mod runner;
mod starter;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result};
use clap::{ArgGroup, Args};
use serde::Serialize;

use self::python::Python;
use self::runner::Runner;
use super::flags::{BoardFlags, PlayFlags};
use super::format::Format;
use super::interrupts::Interrupts;
use super::output::Output;
use super::{Exit, complain, files, watch};
use crate::model::checker::{self, Case, Finding, Grade, Task};
use crate::model::formula::Lang;
use crate::model::program::Slip;
use crate::model::sizes;
use crate::render::records;
use crate::scene::Timeline;
use crate::views::grade as report;
use crate::views::watch::Watch;
use crate::words;

/// The default is 10 seconds for each so many cells, which every board up to 16×16 stays within.
const CELLS_PER_TIMEOUT: usize = 2_000_000;

#[derive(Debug, Args)]
#[command(group = ArgGroup::new("checker").required(true).args(["file", "command", "starter"]))]
#[command(
    override_usage = "explain grade [OPTIONS] FILE.py\n       explain grade [OPTIONS] -- COMMAND...\n       explain grade --starter [--lang L]"
)]
#[command(after_help = "This runs the checker with your own rights. It is not a sandbox.")]
pub struct GradeArgs {
    /// A Python file with a function that takes a list of lists
    #[arg(value_name = "FILE.py")]
    file: Option<PathBuf>,
    /// A program that reads a board a line (N*N numbers, 0 for a blank) and prints true or false for each
    #[arg(last = true)]
    command: Vec<OsString>,
    /// The function to call, if it is not obvious
    #[arg(long, value_name = "NAME", conflicts_with_all = ["command", "starter"])]
    function: Option<String>,
    /// What the checker must decide [default: full; partial for LeetCode's class]
    #[arg(long)]
    task: Option<Task>,
    #[command(flatten)]
    board: BoardFlags,
    /// Seconds allowed for all the boards together [default: 10, and more past 16x16]
    #[arg(long, value_name = "SECONDS", value_parser = timeout, allow_negative_numbers = true)]
    timeout: Option<Duration>,
    /// Play the checker on the board that it gets wrong
    #[arg(long, conflicts_with = "starter")]
    steps: bool,
    /// Print a file to start from, with the checker left to write
    #[arg(long)]
    starter: bool,
    /// The starter's language [default: python]
    #[arg(long, value_name = "L", ignore_case = true, conflicts_with_all = ["file", "command"])]
    lang: Option<Lang>,
}

pub fn timeout(text: &str) -> Result<Duration> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds
        .map(Duration::from_secs_f64)
        .context("give a number of seconds, above 0 and up to 86400")
}

#[derive(Serialize)]
struct Record<'a> {
    verdict: &'static str,
    task: Task,
    size: usize,
    boards: usize,
    failed: usize,
    mistakes: Vec<String>,
    counterexample: Option<Vec<&'a [u8]>>,
    expected: Option<bool>,
    got: Option<bool>,
    line: Option<usize>,
    slip: Option<Slip>,
}

pub fn run(args: &GradeArgs, output: &Output) -> Result<Exit> {
    if args.starter {
        starter::write(args.lang.unwrap_or_default(), args.task.unwrap_or(Task::Full), output)?;
        return Ok(Exit::Fine);
    }
    let format = match args.steps {
        true => output.format("grade --steps", Format::SCENES)?,
        false => output.format("grade", &[Format::Text, Format::Prose, Format::Jsonl])?,
    };
    let mut inputs =
        args.file.iter().map(PathBuf::as_path).chain(args.command.iter().map(Path::new));
    inputs.try_for_each(|input| output.protect(input))?;
    let interrupts = Interrupts::hold()?;
    let (grade, subject) = grade(args, &interrupts)?;
    drop(interrupts);
    let check: Option<Box<dyn Timeline>> =
        match (&grade.cause.run, &grade.counterexample, &args.file) {
            _ if !args.steps => None,
            (Some(run), _, Some(file)) => {
                Some(Box::new(Watch::new(run.clone(), files::name(file))))
            }
            (_, Some(example), _) => {
                report::as_check(&example.case).map(|check| Box::new(check) as _)
            }
            _ => None,
        };
    match (format, check) {
        (Format::Jsonl, _) => {
            output.write(|out| Ok(records::json_line(out, &record(&grade), output.ascii)?))?
        }
        (Format::Screen, Some(check)) => {
            output.print(Format::Text, report::scenes(&grade, &subject))?;
            output.show(format, check, &PlayFlags::default())?;
        }
        (_, Some(check)) => output.show(format, check, &PlayFlags::default())?,
        (Format::Html, None) => output.show(
            format,
            Box::new(report::scenes(&grade, &subject)),
            &PlayFlags::default(),
        )?,
        (_, None) => {
            output.print(format, report::scenes(&grade, &subject))?;
            if args.steps && !grade.passes() {
                complain("note: there is no board here that the check player can open.");
            }
        }
    }
    Ok(Exit::wrong_if(!grade.passes()))
}

/// The grade, and a sentence on what was run.
fn grade(args: &GradeArgs, interrupts: &Interrupts) -> Result<(Grade, String)> {
    let shape = args.board.drawable_or_size(9)?;
    let runner = Runner { timeout: Duration::from_secs(30), interrupts };
    let prepare = |file| Python::prepare(file, args.function.as_deref(), &runner);
    let mut python = args.file.as_deref().map(prepare).transpose()?;
    let is_leetcode = python.as_ref().is_some_and(Python::is_leetcode);
    let task = args.task.unwrap_or(if is_leetcode { Task::Partial } else { Task::Full });
    let cases = checker::suite(task, shape);
    let portions = (cases.len() * shape.size().pow(2)).div_ceil(CELLS_PER_TIMEOUT);
    let timeout = args.timeout.unwrap_or(Duration::from_secs(10 * portions as u64));
    let runner = Runner { timeout, interrupts };
    let run = |cases: &[Case]| answers(&runner, python.as_ref(), &args.command, cases);
    let mut grade = Grade::new(task, shape, cases, run)?;
    if let Some(python) = python.as_mut().filter(|_| !grade.passes()) {
        let cause = watch::find_cause(python, &grade, timeout, interrupts)?;
        let nine = sizes::usual(9);
        let run = |cases: &[Case]| answers(&runner, Some(python), &[], cases);
        let is_for_nine =
            shape.size() != 9 && Grade::new(task, nine, checker::suite(task, nine), run)?.passes();
        grade.explain(cause, is_for_nine);
    }
    let command = words::excerpt(&args.command.join(" ".as_ref()).to_string_lossy());
    let running = format!("Running {command}, with a board a line.");
    Ok((grade, python.map_or(running, |python| python.description())))
}

fn answers(
    runner: &Runner,
    python: Option<&Python>,
    words: &[OsString],
    cases: &[Case],
) -> Result<checker::Transcript> {
    let command = python.map_or_else(
        || {
            let mut command = Command::new(&words[0]);
            command.args(&words[1..]);
            command
        },
        Python::command,
    );
    let program = words::printable(&command.get_program().to_string_lossy());
    let hint = if program.contains(' ') {
        " (no shell is involved, so give each word separately)"
    } else {
        ""
    };
    let boards = cases.iter().map(|case| case.draft.clone()).collect();
    let mut transcript =
        runner.run(command, boards).with_context(|| format!("cannot run `{program}`{hint}"))?;
    transcript.mishap = python.and_then(Python::mishap).or(transcript.mishap);
    Ok(transcript)
}

fn record(grade: &Grade) -> Record<'_> {
    let example = grade.counterexample.as_ref();
    Record {
        verdict: if grade.passes() { "pass" } else { "fail" },
        task: grade.task,
        size: grade.shape.size(),
        boards: grade.cases.len(),
        failed: grade.failed(),
        mistakes: grade.findings.iter().map(Finding::id).collect(),
        counterexample: example.map(|example| example.case.draft.rows()),
        expected: example.map(|example| example.case.expected),
        got: example.and_then(|example| example.got),
        line: grade.line(),
        slip: grade.cause.slip(),
    }
}
