//! A command in any language, which reads a board a line and answers each.

use std::ffi::OsString;
use std::process::Command;

use anyhow::Context;

use super::prepared::Prepared;
use crate::grading::calling::call::{CallPlan, Entry};
use crate::run::protocol;
use crate::run::runner::RunLimits;
use crate::words;

pub fn prepare<'a>(words: &'a [OsString], limits: RunLimits<'a>) -> Prepared<'a> {
    let program = words::printable(&words[0].to_string_lossy());
    let failure = if program.contains(' ') {
        format!("cannot run `{program}` (no shell is involved, so give each word separately)")
    } else {
        format!("cannot run `{program}`")
    };
    Prepared::answering(CallPlan::only(Entry::Program), move |round| {
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]);
        protocol::board_a_line(command, round, limits).context(failure.clone())
    })
}
