//! Has the guest write a notebook's cells as one Python file, which every later job then reads.
//!
//! A cell that does not compile is left out, unless it seems to be the checker's own.

use std::time::Duration;

use anyhow::{Result, bail};
use serde_json::json;

use super::python_guest::PythonGuest;
use crate::grading::calling::call::Call;
use crate::grading::calling::python::PythonOutline;
use crate::grading::mishap::LoadFault;
use crate::grading::notebook::Notebook;
use crate::grading::python::checker::LeftOut;
use crate::grading::python::jobs::{BrokenCell, CellsReport, PythonHost, PythonJob, PythonReport};

const TIME_FOR_CELLS: Duration = Duration::from_secs(30);

/// `first_call` is the one that would be made to a file with that outline.
pub fn write_cells(
    guest: &PythonGuest,
    first_call: impl Fn(&PythonOutline) -> Option<Call>,
) -> Result<LeftOut> {
    if guest.submission.notebook.is_none() {
        return Ok(LeftOut::default());
    }
    let CellsReport { left_out, outline, sketch, broken } = write(guest, None)?;
    let needed_by = |call: Call| broken.iter().find(|cell| is_needed_by(cell, &call));
    let likelier = sketch.as_ref().and_then(&first_call).and_then(needed_by);
    let its_own = match outline.as_ref().and_then(&first_call) {
        Some(call) => needed_by(call),
        None => likelier.or(broken.first()),
    };
    Ok(match its_own {
        Some(cell) => keep_cell_at(guest, &cell.fault)?,
        None => LeftOut { lines: left_out, likelier_checker: likelier.map(|it| it.fault.clone()) },
    })
}

/// The file then fails to compile, as any other with that error would.
pub fn keep_cell_at(guest: &PythonGuest, fault: &LoadFault) -> Result<LeftOut> {
    Ok(LeftOut { lines: write(guest, fault.line())?.left_out, likelier_checker: None })
}

fn write(guest: &PythonGuest, keep: Option<usize>) -> Result<CellsReport> {
    let submission = guest.submission;
    let starts = submission.notebook.as_ref().map(Notebook::cell_starts);
    let details = json!({"text": submission.text, "starts": starts, "keep": keep});
    match guest.ask(PythonJob::Cells, &details, TIME_FOR_CELLS)? {
        PythonReport::Cells(report) => Ok(*report),
        _ => bail!("{}: Python could not read its cells.", submission.name),
    }
}

/// A method goes by the name of its class, and a script by no name.
fn is_needed_by(cell: &BrokenCell, call: &Call) -> bool {
    let top_name = call.name().split(['.', '(']).next().unwrap_or_default();
    cell.needed_by.iter().any(|name| name == top_name)
}
