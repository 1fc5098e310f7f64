//! The jobs of Python's guest, its reports, and what a host must do to get them.

use std::time::Duration;

use serde::Deserialize;
use serde_json::Value;

use crate::grading::calling::python::PythonOutline;
use crate::grading::examinee::Round;
use crate::grading::mishap::{LoadFault, Mishap};
use crate::grading::transcript::Transcript;
use crate::grading::watching::observation::Observation;
use crate::grading::watching::repair::{Mending, Repair};

/// Runs the guest beside one learner's file.
pub trait PythonHost {
    type Error;

    /// Runs a job for its report, for at most that long.
    fn ask(
        &self,
        job: PythonJob,
        details: &Value,
        time: Duration,
    ) -> Result<PythonReport, Self::Error>;

    /// Runs [`PythonJob::Answer`] with these arguments.
    fn answer(&self, settings: [String; 3], round: &Round) -> Result<Answered, Self::Error>;

    /// A message, with the learner's file in place of the host's copy.
    fn without_its_paths(&self, message: &str) -> String;

    /// A wrong answer has come, so a recording and a search are likely to be asked for.
    fn expect_to_explain(&self) -> Result<(), Self::Error> {
        Ok(())
    }
}

/// All that [`PythonJob::Answer`] leaves.
pub struct Answered {
    pub transcript: Transcript,
    pub has_loaded: bool,
    pub report: Option<PythonReport>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PythonJob {
    Cells,
    Outline,
    Answer,
    Record,
    Reindent,
    Retry,
    Repair,
}

impl PythonJob {
    pub fn name(self) -> &'static str {
        match self {
            Self::Cells => "cells",
            Self::Outline => "outline",
            Self::Answer => "answer",
            Self::Record => "record",
            Self::Reindent => "reindent",
            Self::Retry => "retry",
            Self::Repair => "repair",
        }
    }
}

/// What the guest has to say, besides replies.
#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum PythonReport {
    Cells(Box<CellsReport>),
    Outline {
        outline: Option<PythonOutline>,
    },
    Observation {
        observation: Box<Observation>,
    },
    Reindentations {
        found: Vec<Reindentation>,
    },
    Repairs {
        found: Mending,
    },
    Skipped {
        lines: Vec<usize>,
        /// A module that is not installed, and that the checker may need.
        missing: Option<String>,
    },
    WontLoad {
        fault: LoadFault,
    },
    NoNumpy,
    OutOfMemory,
    /// It ended, or was ended, without a report.
    #[serde(skip)]
    Silent(Mishap),
}

/// What became of a notebook's cells.
#[derive(Deserialize)]
pub struct CellsReport {
    pub left_out: Vec<usize>,
    /// The largest first. The outlines are given only if there is one.
    #[serde(default)]
    pub broken: Vec<BrokenCell>,
    pub outline: Option<PythonOutline>,
    /// As it might be if the broken cells compiled.
    pub sketch: Option<PythonOutline>,
}

#[derive(Deserialize)]
pub struct BrokenCell {
    pub fault: LoadFault,
    /// The top-level names that it defines, or that lead to one which it does.
    pub needed_by: Vec<String>,
}

/// An indent that makes the file compile, and the file's outline after it.
#[derive(Deserialize)]
pub struct Reindentation {
    pub repair: Repair,
    pub outline: Option<PythonOutline>,
}

impl PythonReport {
    /// What went wrong, if that is what it reports.
    pub fn mishap(self) -> Option<Mishap> {
        match self {
            Self::WontLoad { fault } => Some(Mishap::WontLoad(fault)),
            Self::NoNumpy => Some(Mishap::NoNumpy),
            Self::OutOfMemory => Some(Mishap::TooMuchMemory),
            Self::Silent(mishap) => Some(mishap),
            _ => None,
        }
    }
}
