//! Grades one checker, from its file to its cause.

use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

use anyhow::Result;

use super::flags::CallFlags;
use super::languages::{self, Prepared};
use super::refusal::Refusal;
use super::runner::Round;
use super::runner::Runner;
use super::starter;
use super::submission::Submission;
use super::tracer;
use crate::cli::interrupts::Interrupts;
use crate::model::checker::{
    Assessment, Call, Case, Exercise, Finding, Mishap, Request, Suites, Task, Values, Vocabulary,
};
use crate::model::sizes;
use crate::views::grade::Report;
use crate::words;

/// The default is 10 seconds for each so many cells, which every board up to 16×16 stays within.
const CELLS_PER_TIMEOUT: usize = 2_000_000;
const TIME_TO_FIND: Duration = Duration::from_secs(30);

/// What is the same for every checker.
pub struct Grader<'a> {
    pub suites: Suites,
    pub task: Option<Task>,
    pub values: Option<Values>,
    pub flags: &'a CallFlags,
    pub timeout: Option<Duration>,
    pub interrupts: &'a Interrupts,
}

impl Grader<'_> {
    pub fn file(&self, file: &Path) -> Result<Report> {
        let submission = Submission::open(file)?;
        let prepared = self.prepare(&submission)?;
        let assessment = self.diagnose(&submission, &prepared)?;
        if assessment.grade.transcript.mishap == Some(Mishap::NoNumpy) {
            Err(Refusal::NoTool(submission.name.clone(), "NumPy".into()))?;
        }
        Ok(Report {
            name: submission.name.clone(),
            notebook: submission.notebook.clone(),
            is_leetcode: prepared.is_leetcode,
            assessment,
        })
    }

    pub fn command(&self, words: &[OsString]) -> Result<Report> {
        let name = words::excerpt(&words.join(" ".as_ref()).to_string_lossy());
        let assessment = self.assess(&Prepared::command(words), &self.suites, self.values)?;
        Ok(Report { name, notebook: None, is_leetcode: false, assessment })
    }

    /// How `grade` would call it.
    pub fn call_for(&self, submission: &Submission) -> Result<Call> {
        Ok(self.assess(&self.prepare(submission)?, &self.suites, self.values)?.call)
    }

    fn prepare<'s>(&self, submission: &'s Submission) -> Result<Prepared<'s>> {
        let timeout = match submission.language {
            // Looking for a function in JavaScript runs the file, which may never end.
            languages::Language::Javascript => self.runner(&[]).timeout,
            _ => TIME_TO_FIND,
        };
        let runner = Runner { timeout, interrupts: self.interrupts };
        let mut prepared = languages::prepare(submission, self.flags, &runner)?;
        prepared.calls.retain(|call| !call.one_digit || self.suites.shape.size() <= 9);
        match prepared.calls.is_empty() {
            true => Err(Refusal::NeedsMoreDigits(submission.name.clone()))?,
            false => Ok(prepared),
        }
    }

    fn runner(&self, cases: &[Case]) -> Runner<'_> {
        let cells: usize = cases.iter().map(|case| case.draft.values.len()).sum();
        let usual = Duration::from_secs(10 * cells.div_ceil(CELLS_PER_TIMEOUT).max(1) as u64);
        Runner { timeout: self.timeout.unwrap_or(usual), interrupts: self.interrupts }
    }

    fn assess(
        &self,
        prepared: &Prepared,
        suites: &Suites,
        values: Option<Values>,
    ) -> Result<Assessment> {
        let usual = if prepared.is_leetcode { Task::Partial } else { Task::Full };
        let request = Request {
            suites,
            exercise: Exercise { task: self.task.unwrap_or(usual), values },
            is_task_given: self.task.is_some(),
            vocabulary: self.flags.vocabulary()?,
        };
        let run = |call: &Call, cases: &[Case], vocabulary: &Vocabulary| {
            (prepared.run)(&Round { runner: self.runner(cases), call, cases, vocabulary })
        };
        Assessment::new(&request, &prepared.calls, run)
    }

    fn diagnose(&self, submission: &Submission, prepared: &Prepared) -> Result<Assessment> {
        let mut assessment = self.assess(prepared, &self.suites, self.values)?;
        // A starter in Rust is run whole, and so has no name to call.
        let name = assessment.call.name().rsplit('.').next().unwrap_or_default();
        if assessment.grade.findings == [Finding::AlwaysTrue]
            && matches!(name, "is_valid" | "isValid" | "")
            && starter::is_unwritten(&submission.text)
        {
            assessment.grade.findings = vec![Finding::Unwritten];
        }
        if assessment.has_a_mistake() {
            let cause =
                tracer::find_cause(submission, &assessment, &self.runner(&assessment.grade.cases))?;
            let values = self.values.map(|values| Values { high: 9, ..values });
            let is_for_nine = self.suites.shape.size() != 9
                && self.assess(prepared, &Suites::new(sizes::usual(9)), values)?.grade.passes();
            assessment.diagnosis_mut().explain(cause, is_for_nine);
        }
        Ok(assessment)
    }
}
