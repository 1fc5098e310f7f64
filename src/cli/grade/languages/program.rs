//! A command that reads a board a line, and answers each.

use std::ffi::OsString;
use std::process::Command;

use anyhow::{Context, Result};

use super::{Checker, Prepared, calls};
use crate::cli::grade::runner::Runner;
use crate::model::checker::{Call, Case, Entry, Form, Transcript, Vocabulary};
use crate::words;

pub struct Program<'a>(&'a [OsString]);

impl<'a> Program<'a> {
    pub fn prepare(words: &'a [OsString]) -> Prepared<'a> {
        Prepared::new(Self(words), calls(&Entry::Program, vec![Form::Numbers]), false)
    }
}

impl Checker for Program<'_> {
    fn answer(
        &self,
        runner: &Runner,
        _: &Call,
        cases: &[Case],
        vocabulary: &Vocabulary,
    ) -> Result<Transcript> {
        let mut command = Command::new(&self.0[0]);
        command.args(&self.0[1..]);
        let program = words::printable(&self.0[0].to_string_lossy());
        runner.answers(command, cases, vocabulary).with_context(|| match program.contains(' ') {
            true => format!(
                "cannot run `{program}` (no shell is involved, so give each word separately)"
            ),
            false => format!("cannot run `{program}`"),
        })
    }
}
