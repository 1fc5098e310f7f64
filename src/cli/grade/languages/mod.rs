//! One interface to a checker in any language. The code that runs beside it is in `runners/`.

#[path = "../../../run/languages/c.rs"]
mod c;
#[path = "../../../run/languages/compiler.rs"]
mod compiler;
#[path = "../../../run/languages/java.rs"]
mod java;
#[path = "../../../run/languages/javascript.rs"]
mod javascript;

#[path = "../../../run/languages/python.rs"]
pub mod python;
#[path = "../../../run/languages/rust.rs"]
mod rust;

use std::path::Path;

use anyhow::Result;

use super::flags::CallFlags;
use super::refusal::Refusal;
use super::runner::Round;
use super::runner::Runner;
use super::submission::Submission;
use crate::model::checker::{Call, Entry, Form, Transcript};
use crate::words;
use anyhow::Context;
use std::ffi::OsString;
use std::process::Command;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Language {
    Python,
    Javascript,
    Java,
    C,
    Cpp,
    Rust,
}

type Run<'a> = dyn Fn(&Round) -> Result<Transcript> + 'a;

/// A checker that is built, and ready for boards.
pub struct Prepared<'a> {
    /// Starts it afresh on some boards.
    pub run: Box<Run<'a>>,
    /// The ways to call it that are worth trying, the likeliest first.
    pub calls: Vec<Call>,
    /// It has the name and the type of LeetCode's function, so its exercise is known.
    pub is_leetcode: bool,
}

impl Language {
    pub fn of(file: &Path) -> Option<Self> {
        Some(match &*ending(file) {
            "py" | "pyw" | "ipynb" => Self::Python,
            "js" | "mjs" | "cjs" => Self::Javascript,
            "java" => Self::Java,
            "c" => Self::C,
            "cpp" | "cc" | "cxx" | "c++" => Self::Cpp,
            "rs" => Self::Rust,
            _ => return None,
        })
    }

    /// Whether a file with no known ending is surely not Python.
    pub fn is_another(file: &Path) -> bool {
        let others = "ts go cs kt rb php swift scala hs sh exe class jar pdf doc docx png jpg";
        is_archive(file) || others.split(' ').any(|other| other == ending(file))
    }
}

pub fn is_archive(file: &Path) -> bool {
    matches!(&*ending(file), "zip" | "rar" | "7z" | "tar" | "gz" | "tgz")
}

/// Notepad saves `ann.py` as `ann.py.txt`, so a last `.txt` does not count.
pub fn ending(file: &Path) -> String {
    let name = file.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let name = name.strip_suffix(".txt").unwrap_or(&name);
    name.rsplit_once('.').map_or("", |(_, ending)| ending).into()
}

/// Finds what to call, and compiles it if the language needs that.
pub fn prepare<'a>(
    submission: &'a Submission,
    flags: &CallFlags,
    runner: &Runner,
) -> Result<Prepared<'a>> {
    let mut prepared = match submission.language {
        Language::Python => python::prepare(submission, flags, runner),
        Language::Javascript => javascript::prepare(submission, flags, runner),
        Language::Java => java::prepare(submission, flags, runner),
        Language::C | Language::Cpp => c::prepare(submission, flags, runner),
        Language::Rust => rust::prepare(submission, flags, runner),
    }?;
    let can_have_numpy =
        |call: &Call| submission.language == Language::Python && call.entry != Entry::Script;
    prepared.calls.retain(|call| {
        call.entry == Entry::Nothing
            || flags.board_as.is_none_or(|form| form == call.form)
                && (call.form != Form::Numpy || can_have_numpy(call))
    });
    match flags.board_as {
        Some(form) if prepared.calls.is_empty() => {
            Err(Refusal::NoSuchForm(submission.name.clone(), form.id()))?
        }
        _ => Ok(prepared),
    }
}

impl<'a> Prepared<'a> {
    fn new(calls: Vec<Call>, run: impl Fn(&Round) -> Result<Transcript> + 'a) -> Self {
        Self { run: Box::new(run), calls, is_leetcode: false }
    }

    /// A file that does not compile or load, and so says the same whatever it is asked.
    fn broken(transcript: Transcript) -> Self {
        Self::new(vec![Call::new(Entry::Nothing, Form::Numbers)], move |_| Ok(transcript.clone()))
    }

    /// A command that reads a board a line, and answers each.
    pub fn command(words: &'a [OsString]) -> Self {
        let program = words::printable(&words[0].to_string_lossy());
        let failure = match program.contains(' ') {
            true => format!(
                "cannot run `{program}` (no shell is involved, so give each word separately)"
            ),
            false => format!("cannot run `{program}`"),
        };
        Self::new(calls(&Entry::Program, vec![Form::Numbers]), move |round| {
            let mut command = Command::new(&words[0]);
            command.args(&words[1..]);
            round.answers(command).context(failure.clone())
        })
    }
}

fn calls(entry: &Entry, forms: Vec<Form>) -> Vec<Call> {
    forms.into_iter().map(|form| Call::new(entry.clone(), form)).collect()
}
