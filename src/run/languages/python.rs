//! A learner's Python file or notebook: what to call in it, to grade it or to watch it.

use anyhow::{Result, bail};
use serde_json::Value;

use super::prepared::Prepared;
use super::python_guest::PythonGuest;
use super::python_notebook;
use crate::grading::calling::call::{Call, CallChoices};
use crate::grading::calling::python::{self, PythonOutline};
use crate::grading::python::checker::{PythonChecker, TIME_TO_OUTLINE};
use crate::grading::python::jobs::{PythonHost, PythonJob, PythonReport};
use crate::run::runner::RunLimits;
use crate::run::submission::Submission;

/// None of the learner's code runs yet.
pub fn prepare<'a>(
    submission: &'a Submission,
    choices: &CallChoices,
    limits: RunLimits<'a>,
) -> Result<Prepared<'a>> {
    let guest = PythonGuest::install(submission, limits)?;
    let plan_for =
        |outline: Option<&PythonOutline>| python::plan(outline, &submission.text, choices);
    let first_call =
        |outline: &PythonOutline| plan_for(Some(outline)).ok()?.calls.into_iter().next();
    let left_out = python_notebook::write_cells(&guest, first_call)?;
    let plan = plan_for(outline(&guest)?.as_ref());
    let plan = plan.map_err(|why| submission.no_choice(why))?;
    let examinee = Box::new(PythonChecker::new(guest, &plan, left_out, limits.timeout));
    Ok(Prepared { plan, examinee })
}

/// The likeliest first. There is at least one.
pub fn calls_to_watch(guest: &PythonGuest, choices: &CallChoices) -> Result<Vec<Call>> {
    let submission = guest.submission;
    let calls_for = |outline: Option<&PythonOutline>| {
        python::calls_to_watch(outline, &submission.text, choices)
    };
    let first_call = |outline: &PythonOutline| calls_for(Some(outline)).ok()?.into_iter().next();
    if let Some(fault) = python_notebook::write_cells(guest, first_call)?.likelier_checker {
        python_notebook::keep_cell_at(guest, &fault)?;
    }
    let calls = calls_for(outline(guest)?.as_ref());
    Ok(calls.map_err(|why| submission.no_choice(why))?)
}

fn outline(guest: &PythonGuest) -> Result<Option<PythonOutline>> {
    match guest.ask(PythonJob::Outline, &Value::Null, TIME_TO_OUTLINE)? {
        PythonReport::Outline { outline } => Ok(outline),
        _ => bail!("{}: Python could not look for its function.", guest.submission.name),
    }
}
