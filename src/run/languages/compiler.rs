//! What the compiled languages share: choosing the function, and running the user's own compiler.

use std::io;
use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;

use anyhow::{Error, Result};

use super::calls;
use crate::cli::grade::flags::CallFlags;
use crate::cli::grade::refusal::Refusal;
use crate::cli::grade::runner::Runner;
use crate::cli::grade::submission::Submission;
use crate::model::checker::source::{Function, LEETCODE, NoChoice, Outline, choose};
use crate::model::checker::{self, Call, Entry, Form, LoadFault, Mishap, Transcript};

/// Compiling is not the checker's time, so `--timeout` does not cover it.
const TIME_TO_COMPILE: Duration = Duration::from_secs(90);
const MOST_LINES_SHOWN: usize = 8;

pub enum Target {
    Function(Box<Function>),
    /// Its own `main`, which reads a board.
    Main,
    /// It is still compiled, since a missing brace can hide a function.
    Nothing(NoChoice),
}

impl Target {
    pub fn of(outline: &Outline, flags: &CallFlags) -> Self {
        let mut functions = outline.checkers();
        let candidates: Vec<_> =
            functions.iter().map(|function| function.candidate.clone()).collect();
        let is_script = outline.main().is_some() && outline.reads_input && flags.function.is_none();
        match choose(&candidates, flags.function.as_deref()) {
            _ if flags.script && outline.main().is_some() => Self::Main,
            _ if flags.script => Self::Nothing(NoChoice::NoFunction),
            Ok(n) if is_script && candidates[n].is_for_a_part() => Self::Main,
            Ok(n) => Self::Function(functions.swap_remove(n).into()),
            Err(_) if is_script => Self::Main,
            Err(why) => Self::Nothing(why),
        }
    }

    pub fn is_leetcode(&self) -> bool {
        matches!(self, Self::Function(it) if it.name == LEETCODE && it.board.holds_text)
    }

    pub fn calls(&self, submission: &Submission, flags: &CallFlags) -> Result<Vec<Call>> {
        let function = match self {
            Self::Function(function) => function,
            Self::Main => {
                let forms = flags.forms(checker::forms_for_script(&submission.text));
                return Ok(calls(&Entry::Script, forms));
            }
            Self::Nothing(why) => Err(Refusal::no_choice(&submission.name, why.clone()))?,
        };
        let is_text = |form| form != Form::Numbers;
        let forms = match function.board.holds_text {
            false => vec![Form::Numbers],
            true if self.is_leetcode() => flags.forms(vec![Form::Strings]),
            true if checker::looks_for_dots(&submission.text) => {
                flags.forms(vec![Form::Strings, Form::Rows])
            }
            true => flags.forms(vec![Form::Rows, Form::Strings, Form::Numbers]),
        };
        let calls = calls(&Entry::Function(function.candidate.name.clone()), forms);
        Ok(calls.into_iter().map(|call| Call { one_digit: is_text(call.form), ..call }).collect())
    }
}

pub fn executable(submission: &Submission) -> PathBuf {
    submission.file(&format!("checker{}", std::env::consts::EXE_SUFFIX))
}

pub fn missing(submission: &Submission, tool: &str, error: io::Error) -> Error {
    match error.kind() {
        io::ErrorKind::NotFound => {
            Refusal::NoTool(submission.name.clone(), format!("`{tool}`")).into()
        }
        _ => Error::new(error).context(format!("cannot run {tool}")),
    }
}

/// The failure, if it does not compile. `source` is our copy of the learner's file.
pub fn compile(
    submission: &Submission,
    source: &str,
    command: Command,
    runner: &Runner,
) -> Result<Option<Transcript>> {
    let tool = command.get_program().to_string_lossy().into_owned();
    let patient = Runner { timeout: TIME_TO_COMPILE, ..*runner };
    let ran = patient.finish(command).map_err(|error| missing(submission, &tool, error))?;
    let Some(Mishap::Crash { .. }) = ran.mishap else {
        return Ok(ran.mishap.is_some().then_some(ran));
    };
    let errors = submission.in_their_terms(ran, source).errors;
    let lines: Vec<&str> = errors.lines().collect();
    let first = lines.iter().position(|line| line.contains("error:") || line.contains("error["));
    let theirs = lines.iter().skip(first.unwrap_or(0)).take(1).chain(&lines);
    // An error inside a library's template names the learner's line on the way there.
    let line = theirs.into_iter().find_map(|line| {
        line.strip_prefix(&submission.name)?.strip_prefix(':')?.split(':').next()?.parse().ok()
    });
    let message = first.and_then(|n| lines[n].split_once("error")?.1.split_once(": "));
    let fault = match line.zip(message) {
        Some((line, (_, message))) => LoadFault::Compile {
            line,
            message: message.into(),
            code: submission.text.lines().nth(line.max(1) - 1).unwrap_or_default().trim().into(),
        },
        None => LoadFault::Build,
    };
    let shown = lines.iter().skip(first.filter(|_| line.is_some()).unwrap_or(0));
    let shown =
        shown.filter(|line| !line.starts_with("compilation terminated")).take(MOST_LINES_SHOWN);
    let errors = shown.copied().collect::<Vec<_>>().join("\n");
    Ok(Some(Transcript::unloadable(fault, errors)))
}
