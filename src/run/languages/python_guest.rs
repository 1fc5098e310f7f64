//! Starts the package in `guests/python/` on one job, and reads its report. Its `main.py` lists the jobs.

use std::cell::RefCell;
use std::io;
use std::process::Command;
use std::sync::OnceLock;
use std::time::Duration;

use anyhow::{Context, Error, Result, bail};
use etcetera::BaseStrategy;
use serde_json::Value;

use crate::grading::examinee::Round;
use crate::grading::mishap::Mishap;
use crate::grading::python::checker::GRACE;
use crate::grading::python::jobs::{Answered, PythonHost, PythonJob, PythonReport};
use crate::grading::transcript::Transcript;
use crate::run::process::Process;
use crate::run::protocol;
use crate::run::refusal::Ungradable;
use crate::run::runner::RunLimits;
use crate::run::submission::Submission;

const INTERPRETERS: [&str; 3] = ["python3", "python", "py"];
/// The first of them that has worked.
static INTERPRETER: OnceLock<&str> = OnceLock::new();

macro_rules! guest_files {
    ($($path:literal),* $(,)?) => {
        &[$(($path, include_str!(concat!("../guests/python/", $path)))),*]
    };
}

/// All that a checker which passes needs. Most do, so the rest is written only when it is wanted.
const FOR_ANSWERING: &[(&str, &str)] = guest_files![
    "explain_start.py",
    "explain_guest/__init__.py",
    "explain_guest/answering.py",
    "explain_guest/calling.py",
    "explain_guest/console.py",
    "explain_guest/faults.py",
    "explain_guest/handlers.py",
    "explain_guest/host.py",
    "explain_guest/main.py",
    "explain_guest/needs.py",
    "explain_guest/outline.py",
    "explain_guest/starting.py",
];
const FOR_NOTEBOOKS: &[(&str, &str)] = guest_files!["explain_guest/cells.py"];
const FOR_TRACING: &[(&str, &str)] = guest_files![
    "explain_guest/tracing/__init__.py",
    "explain_guest/tracing/events.py",
    "explain_guest/tracing/flow.py",
    "explain_guest/tracing/gatherings.py",
    "explain_guest/tracing/hooks.py",
    "explain_guest/tracing/indices.py",
    "explain_guest/tracing/reads.py",
    "explain_guest/tracing/recording.py",
    "explain_guest/tracing/rewriter.py",
    "explain_guest/tracing/stand_ins.py",
    "explain_guest/watchdog.py",
];
const FOR_REPAIRING: &[(&str, &str)] = guest_files![
    "explain_guest/repairing/__init__.py",
    "explain_guest/repairing/candidates.py",
    "explain_guest/repairing/changes.py",
    "explain_guest/repairing/copies.py",
    "explain_guest/repairing/examiner.py",
    "explain_guest/repairing/expressions.py",
    "explain_guest/repairing/harmless.py",
    "explain_guest/repairing/indentation.py",
    "explain_guest/repairing/moves.py",
    "explain_guest/repairing/oddness.py",
    "explain_guest/repairing/progress.py",
    "explain_guest/repairing/proof.py",
    "explain_guest/repairing/search.py",
    "explain_guest/repairing/source.py",
    "explain_guest/repairing/statements.py",
    "explain_guest/repairing/steps.py",
    "explain_guest/repairing/top_level.py",
    "explain_guest/repairing/twins.py",
];
const FOR_A_PAGE: &[(&str, &str)] = guest_files!["explain_guest/in_page.py"];

/// The whole package, by path, for a page to carry.
pub fn every_file() -> Vec<(&'static str, &'static str)> {
    [FOR_ANSWERING, FOR_TRACING, FOR_REPAIRING, FOR_A_PAGE].concat()
}

fn more_files(job: PythonJob) -> &'static [(&'static str, &'static str)] {
    match job {
        PythonJob::Outline | PythonJob::Answer => &[],
        PythonJob::Cells => FOR_NOTEBOOKS,
        PythonJob::Record => FOR_TRACING,
        PythonJob::Reindent | PythonJob::Retry | PythonJob::Repair => FOR_REPAIRING,
    }
}

pub struct PythonGuest<'a> {
    pub submission: &'a Submission,
    limits: RunLimits<'a>,
    /// Started early, and each waiting to be told the details of its job.
    waiting: RefCell<Vec<(PythonJob, Process<'a>)>>,
}

impl PythonHost for PythonGuest<'_> {
    type Error = Error;

    /// With the first interpreter that works.
    fn ask(&self, job: PythonJob, details: &Value, time: Duration) -> Result<PythonReport> {
        let runner = self.limits.allowing(time);
        let finish = |process: Process| {
            let (ran, _) = runner.converse_with(process, details.to_string().into(), |_| None)?;
            io::Result::Ok(ran)
        };
        let early = self.waiting.borrow_mut().extract_if(.., |(other, _)| *other == job).next();
        if let Some((_, process)) = early {
            return Ok(self.report(finish(process)?));
        }
        self.submission.write(more_files(job))?;
        for interpreter in INTERPRETER.get().copied().into_iter().chain(INTERPRETERS) {
            let transcript =
                match runner.start(self.command_with(interpreter, job)).and_then(finish) {
                    Err(error) if error.kind() == io::ErrorKind::NotFound => continue,
                    ran => ran.with_context(|| format!("cannot run {interpreter}"))?,
                };
            // An older Python, or the stand-in that Windows ships, never gets as far as leaving this.
            if self.submission.file("started").exists() {
                INTERPRETER.get_or_init(|| interpreter);
                return Ok(self.report(transcript));
            }
        }
        bail!(Ungradable::NoPython(self.submission.name.clone()))
    }

    fn answer(&self, settings: [String; 3], round: &Round) -> Result<Answered> {
        let (submission, mut command) = (self.submission, self.command(PythonJob::Answer));
        command.args(settings);
        let ran = protocol::board_a_line(command, round, self.limits)?;
        let mut transcript = submission.in_their_terms(ran, &submission.copy);
        transcript.printed = submission.take_note("printed").unwrap_or_default();
        let has_loaded = submission.take_note("loaded").is_some();
        Ok(Answered { transcript, has_loaded, report: submission.take_report() })
    }

    fn without_its_paths(&self, message: &str) -> String {
        self.submission.without_our_paths(message)
    }

    /// Lets Python start up for those jobs while other work is done. Starting is a third of most jobs.
    fn expect_to_explain(&self) -> Result<()> {
        let mut waiting = self.waiting.borrow_mut();
        for job in [PythonJob::Record, PythonJob::Repair] {
            if waiting.iter().all(|&(other, _)| other != job) {
                self.submission.write(more_files(job))?;
                waiting.push((job, self.limits.allowing(GRACE).start(self.command(job))?));
            }
        }
        Ok(())
    }
}

impl<'a> PythonGuest<'a> {
    pub fn install(submission: &'a Submission, limits: RunLimits<'a>) -> io::Result<Self> {
        submission.write(FOR_ANSWERING)?;
        Ok(Self { submission, limits, waiting: RefCell::default() })
    }

    fn report(&self, ran: Transcript) -> PythonReport {
        let silent = PythonReport::Silent(ran.mishap.unwrap_or(Mishap::TooFew));
        self.submission.take_report().unwrap_or(silent)
    }

    /// With the interpreter that an earlier job has found.
    fn command(&self, job: PythonJob) -> Command {
        self.command_with(INTERPRETER.get().unwrap_or(&INTERPRETERS[0]), job)
    }

    /// It starts in the user's folder, by which a version manager chooses its Python, and then moves.
    /// `starting.py` says why it has -S, and what it keeps in the cache.
    fn command_with(&self, interpreter: &str, job: PythonJob) -> Command {
        let mut command = Command::new(interpreter);
        command.env("TMPDIR", self.submission.scratch()).args(["-B", "-S", "-X", "utf8"]);
        if let Ok(platform) = etcetera::choose_base_strategy() {
            command.env("EXPLAIN_BYTECODE", platform.cache_dir().join("sudoku-explain"));
        }
        command.arg(self.submission.file("explain_start.py"));
        command.arg(job.name()).arg(&self.submission.copy);
        command
    }
}
