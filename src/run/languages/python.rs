//! A learner's Python file or notebook, run through `runners/harness.py`.

use std::io;
use std::process::Command;
use std::sync::OnceLock;

use anyhow::{Context, Result, bail};
use serde::Deserialize;

use super::{Prepared, calls};
use crate::cli::grade::flags::CallFlags;
use crate::cli::grade::refusal::Refusal;
use crate::cli::grade::runner::Round;
use crate::cli::grade::runner::Runner;
use crate::cli::grade::submission::Submission;
use crate::model::checker::source::NoChoice;
use crate::model::checker::{self, Call, Entry, Form, LoadFault, Mishap, Transcript};
use crate::model::program::{Recording, Repair};

const INTERPRETERS: [&str; 3] = ["python3", "python", "py"];
/// The first of them that has worked.
static INTERPRETER: OnceLock<&str> = OnceLock::new();

pub const LEETCODE: &str = "Solution.isValidSudoku";
/// The harness's name for the whole file, run for each board.
pub const SCRIPT: &str = "<script>";

/// What the harness has to say, besides answers.
#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Report {
    Recording(Box<Recording>),
    Repairs {
        found: Vec<Repair>,
    },
    Functions {
        all: Vec<String>,
        likely: Vec<String>,
        entries: Vec<String>,
    },
    Skipped {
        lines: Vec<usize>,
    },
    NoNumpy,
    OutOfMemory,
    #[serde(untagged)]
    WontLoad(LoadFault),
}

impl Report {
    /// What went wrong, where the harness knows more than the exit code tells.
    pub fn mishap(self) -> Option<Mishap> {
        match self {
            Self::WontLoad(fault) => Some(Mishap::WontLoad(fault)),
            Self::NoNumpy => Some(Mishap::NoNumpy),
            Self::OutOfMemory => Some(Mishap::TooMuchMemory),
            _ => None,
        }
    }
}

pub struct Python<'a> {
    pub submission: &'a Submission,
}

/// None of the learner's code runs yet.
pub fn prepare<'a>(
    submission: &'a Submission,
    flags: &CallFlags,
    runner: &Runner,
) -> Result<Prepared<'a>> {
    let python = Python::new(submission)?;
    let Ok(Report::Functions { all, likely, entries }) =
        python.ask("find", wanted(flags), None, runner)?
    else {
        bail!("{}: Python could not look for its function.", submission.name);
    };
    if entries.is_empty() {
        Err(python.no_single_function(all, &likely, wanted(flags)))?;
    }
    let calls = entries.iter().flat_map(|entry| python.calls(entry, flags)).collect();
    let prepared = Prepared::new(calls, move |round| python.run(round));
    Ok(Prepared { is_leetcode: entries[0] == LEETCODE, ..prepared })
}

/// What the flags choose, as the harness names it. It is empty if they choose nothing.
pub fn wanted(flags: &CallFlags) -> &str {
    if flags.script { SCRIPT } else { flags.function.as_deref().unwrap_or_default() }
}

pub fn name_of(call: &Call) -> &str {
    if call.entry == Entry::Script { SCRIPT } else { call.name() }
}

impl<'a> Python<'a> {
    pub fn new(submission: &'a Submission) -> io::Result<Self> {
        submission.write(&[
            ("harness.py", include_str!("../guests/python/explain_guest/main.py")),
            ("find_checker.py", include_str!("../guests/python/explain_guest/outline.py")),
            ("call_checker.py", include_str!("../guests/python/explain_guest/calling.py")),
        ])?;
        Ok(Self::already_written(submission))
    }

    /// For a submission that has been through [`Python::new`].
    pub fn already_written(submission: &'a Submission) -> Self {
        Self { submission }
    }

    /// The ways to call what the harness has named, the likeliest first.
    pub fn calls(&self, name: &str, flags: &CallFlags) -> Vec<Call> {
        let (text, function) = (&self.submission.text, Entry::Function(name.into()));
        let (entry, guesses) = match name {
            SCRIPT => (Entry::Script, checker::forms_for_script(text)),
            LEETCODE => (function, vec![Form::Strings]),
            "" => (Entry::Nothing, checker::forms_for_function(text, true)[..1].into()),
            _ => (function, checker::forms_for_function(text, true)),
        };
        calls(&entry, flags.forms(guesses))
    }

    pub fn no_single_function(&self, all: Vec<String>, likely: &[String], wanted: &str) -> Refusal {
        let why = match (&all[..], likely) {
            ([], _) => NoChoice::NoFunction,
            (_, []) => NoChoice::NoSuchFunction { wanted: wanted.into(), all },
            _ => NoChoice::Several(all),
        };
        Refusal::no_choice(&self.submission.name, why)
    }

    /// Starts the checker afresh on some boards.
    fn run(&self, round: &Round) -> Result<Transcript> {
        let interpreter = INTERPRETER.get().unwrap_or(&INTERPRETERS[0]);
        let command = self.harness(interpreter, "run", name_of(round.call), Some(round.call.form));
        let mut transcript =
            self.submission.in_their_terms(round.answers(command)?, &self.submission.copy);
        match self.submission.take_report() {
            Some(Report::Skipped { lines }) => transcript.skipped = lines,
            report => transcript.mishap = report.and_then(Report::mishap).or(transcript.mishap),
        }
        Ok(transcript)
    }

    /// Runs the harness for its report, with the first interpreter that works.
    pub fn ask(
        &self,
        mode: &str,
        name: &str,
        form: Option<Form>,
        runner: &Runner,
    ) -> Result<Result<Report, Mishap>> {
        for interpreter in INTERPRETER.get().copied().into_iter().chain(INTERPRETERS) {
            let transcript = match runner.finish(self.harness(interpreter, mode, name, form)) {
                Err(error) if error.kind() == io::ErrorKind::NotFound => continue,
                ran => ran.with_context(|| format!("cannot run {interpreter}"))?,
            };
            // An older Python, or the stand-in that Windows ships, never gets as far as leaving this.
            if self.submission.file("started").exists() {
                INTERPRETER.get_or_init(|| interpreter);
                return Ok(self
                    .submission
                    .take_report()
                    .ok_or(transcript.mishap.unwrap_or(Mishap::TooFew)));
            }
        }
        Err(Refusal::NoPython(self.submission.name.clone()))?
    }

    /// It starts in the user's folder, by which a version manager chooses its Python, and then moves.
    fn harness(&self, interpreter: &str, mode: &str, name: &str, form: Option<Form>) -> Command {
        let mut command = Command::new(interpreter);
        command.env("TMPDIR", &self.submission.work).args(["-B", "-X", "utf8"]);
        // Finding needs no installed package, and looking for those is most of Python's start.
        command.args((mode == "find").then_some("-S"));
        command.arg(self.submission.file("harness.py")).arg(mode).arg(&self.submission.copy);
        command.arg(&self.submission.work).args([name, form.map_or("", Form::id)]);
        command
    }
}
