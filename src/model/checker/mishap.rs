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
    },
    /// With the time that it was given.
    Hang(Duration),
    TooMuchMemory,
    TooFew,
    TooMany,
    NotAnAnswer(String),
}

/// Why a Python file stopped before it was given any board.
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
    /// `runs_itself` if it was reading input, running tests or exiting.
    Raised {
        line: usize,
        error: String,
        runs_itself: bool,
    },
}

impl LoadFault {
    pub fn line(&self) -> usize {
        match *self {
            Self::Utf16 => 1,
            Self::NotUtf8 { line }
            | Self::OldPrint { line }
            | Self::Syntax { line, .. }
            | Self::Raised { line, .. } => line,
        }
    }
}
