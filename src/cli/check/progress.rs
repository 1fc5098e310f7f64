//! A running count on standard error, for long runs in a terminal.

use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use crate::cli::show_status;

pub struct Progress {
    /// `None` when there is no terminal to show it on.
    last_drawn: Option<Instant>,
    shown: usize,
}

impl Progress {
    /// `wanted` is false when results are scrolling by in the same terminal.
    pub fn new(wanted: bool) -> Self {
        Self { last_drawn: (wanted && io::stderr().is_terminal()).then(Instant::now), shown: 0 }
    }

    #[inline]
    pub fn count(&mut self, boards: usize) {
        let is_due = |last: Instant| last.elapsed() > Duration::from_millis(200);
        if boards.is_multiple_of(1024) && self.last_drawn.is_some_and(is_due) {
            let line = format!("{boards} boards checked so far");
            show_status(&line);
            (self.last_drawn, self.shown) = (Some(Instant::now()), line.len());
        }
    }

    pub fn clear(&mut self) {
        if self.shown > 0 {
            show_status(&" ".repeat(std::mem::take(&mut self.shown)));
        }
    }
}
