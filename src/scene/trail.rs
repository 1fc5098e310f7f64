//! The last few steps of a loop, under a heading that says what their numbers are.

use super::{Text, text};

#[derive(Debug, Clone, PartialEq)]
pub struct Trail {
    pub heading: Mapping,
    /// The oldest first.
    pub steps: Vec<Mapping>,
    /// How many steps it keeps room for.
    pub room: usize,
    /// Whether the last is the step on the grid.
    pub marks_last: bool,
}

/// `(1, 0, 1) -> (0, 3)`
#[derive(Debug, Clone, PartialEq)]
pub struct Mapping {
    pub from: Text,
    pub to: Text,
}

impl Trail {
    pub fn mappings(&self) -> impl Iterator<Item = &Mapping> {
        [&self.heading].into_iter().chain(&self.steps)
    }
}

impl Mapping {
    pub fn line(&self) -> Text {
        text![&self.from, " -> ", &self.to].as_code()
    }
}
