//! Runs a Python checker under the tracer in this folder, for `watch` to show and `grade` to find the line to fix.

use std::time::Duration;

use anyhow::Result;
use serde_json::json;

use super::flags::CallFlags;
use super::languages::Language;
use super::languages::python::{self, LEETCODE, Python, Report, SCRIPT};
use super::runner::Runner;
use super::submission::Submission;
use crate::model::checker::{Assessment, Form, Mishap};
use crate::model::generate::Draft;
use crate::model::program::{Cause, Ending, ProgramRun};

/// Written beside the harness, which imports them.
pub const MODULES: [(&str, &str); 8] = [
    ("cell_groups.py", include_str!("../../../run/guests/python/explain_guest/tracing/gatherings.py")),
    ("cell_tracer.py", include_str!("../../../run/guests/python/explain_guest/tracing/stand_ins.py")),
    ("harmless.py", include_str!("../../../run/guests/python/explain_guest/repairing/harmless.py")),
    ("recording.py", include_str!("../../../run/guests/python/explain_guest/tracing/recording.py")),
    ("repairs.py", include_str!("../../../run/guests/python/explain_guest/repairing/search.py")),
    ("rewriter.py", include_str!("../../../run/guests/python/explain_guest/tracing/rewriter.py")),
    ("small_changes.py", include_str!("../../../run/guests/python/explain_guest/repairing/changes.py")),
    ("top_level.py", include_str!("../../../run/guests/python/explain_guest/repairing/top_level.py")),
];
/// For the tracer to hand in what it has, once the program's own time is up.
const GRACE: Duration = Duration::from_secs(20);
/// What the tracer is to do.
const JOB: &str = "job.json";

/// With no `name` or no `form`, the harness takes the likeliest.
pub fn record(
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
        Ok(Report::Recording(mut recording)) => {
            if let Ending::Raised { error, .. } = &mut recording.ending {
                *error = python.submission.without_our_paths(error);
            }
            Ok(ProgramRun::new(*recording, board.clone()))
        }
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
        let job = json!({
            "cases": cases,
            "answers": grade.answered().map(|(case, got)| (&case.draft.values, got)).collect::<Vec<_>>(),
            "loads": !matches!(grade.transcript.mishap, Some(Mishap::WontLoad(_))),
            "height": grade.shape.height(),
            "yes": yes,
            "no": no,
        });
        submission.write(&[(JOB, &job.to_string())])?;
        let runner = Runner { timeout: GRACE, ..*runner };
        if let Ok(Report::Repairs { found }) = python.ask("repair", name, form, &runner)? {
            repairs = found;
        }
    }
    Ok(Cause::new(run, repairs))
}
