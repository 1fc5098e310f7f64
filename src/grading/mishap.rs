//! The ways in which a program can fail to answer at all.

use std::time::Duration;

/// In bytes, for a program and all that it starts.
pub const MOST_MEMORY: usize = 1 << 30;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Mishap {
    WontLoad(LoadFault),
    /// `status` is the system's, such as `exit status: 1`.
    Crash {
        status: String,
        /// It exited with that status, and was not killed.
        by_itself: bool,
    },
    /// With the time that it was given.
    Hang(Duration),
    TooMuchMemory,
    /// It was to be given an array, and NumPy is not installed.
    NoNumpy,
    TooFew,
    TooMany,
    NotAnAnswer(String),
}

/// A reply that is no answer, by how every guest writes it.
pub enum NonAnswer {
    /// Python's `None`.
    Nothing,
    Function,
    Other,
}

impl NonAnswer {
    pub fn of(reply: &str) -> Self {
        match reply {
            "None" => Self::Nothing,
            _ if reply.starts_with("[Function") => Self::Function,
            _ => Self::Other,
        }
    }
}

/// Why a file stopped before it was given any board.
#[derive(Debug, Clone, PartialEq, Eq, serde::Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum LoadFault {
    Utf16,
    NotUtf8 {
        line: usize,
    },
    /// `print "text"`, as in Python 2.
    OldPrint {
        line: usize,
    },
    Syntax {
        line: usize,
        message: String,
    },
    /// `code` is the learner's line.
    Compile {
        line: usize,
        message: String,
        code: String,
    },
    /// The compiler or the linker failed, and named no line of the learner's.
    Build,
    /// `runs_itself` if it was reading input, running tests or exiting.
    Raised {
        line: usize,
        error: String,
        runs_itself: bool,
    },
}

impl LoadFault {
    pub fn line(&self) -> Option<usize> {
        match *self {
            Self::Build => None,
            Self::Utf16 => Some(1),
            Self::NotUtf8 { line }
            | Self::OldPrint { line }
            | Self::Syntax { line, .. }
            | Self::Compile { line, .. }
            | Self::Raised { line, .. } => Some(line),
        }
    }
}
