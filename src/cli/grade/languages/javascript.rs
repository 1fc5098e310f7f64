//! A learner's JavaScript, run through `runners/runner.cjs`.

use std::process::Command;

use anyhow::Result;
use serde::Deserialize;

use super::{Checker, Prepared, calls, compiler};
use crate::cli::grade::flags::CallFlags;
use crate::cli::grade::refusal::Refusal;
use crate::cli::grade::runner::Runner;
use crate::cli::grade::submission::Submission;
use crate::model::checker::source::{Candidate, LEETCODE, NoChoice, choose};
use crate::model::checker::{
    self, Call, Case, Entry, Form, LoadFault, Mishap, Transcript, Vocabulary,
};

const SOURCE: &str = "source.js";
const INPUTS: [&str; 4] = ["stdin", "readFileSync(0", "readline", "prompt("];

#[derive(Deserialize)]
struct Report {
    candidates: Vec<Candidate>,
    stop: Option<Stop>,
}

/// What ended the loading of the file early.
#[derive(Deserialize)]
struct Stop {
    line: usize,
    error: String,
    message: String,
    is_syntax: bool,
    trace: String,
}

struct Javascript<'a> {
    submission: &'a Submission,
    stopped_at: Option<usize>,
}

pub fn prepare<'a>(
    submission: &'a Submission,
    flags: &CallFlags,
    runner: &Runner,
) -> Result<Prepared<'a>> {
    let text = &submission.text;
    submission.write(&[(SOURCE, text), ("runner.cjs", include_str!("../runners/runner.cjs"))])?;
    let ran = runner
        .finish(node(submission))
        .map_err(|error| compiler::missing(submission, "node", error))?;
    let Some(Report { candidates, stop }) = submission.take_report() else {
        return Ok(Prepared::broken(
            Transcript { mishap: ran.mishap.or(Some(Mishap::TooFew)), ..ran },
            false,
        ));
    };
    let reads_input = flags.function.is_none() && INPUTS.iter().any(|input| text.contains(input));
    let script = calls(&Entry::Script, flags.forms(checker::forms_for_script(text)));
    let checker = Javascript { submission, stopped_at: stop.as_ref().map(|stop| stop.line) };
    let function = match (choose(&candidates, flags.function.as_deref()), stop) {
        (_, Some(stop)) if stop.is_syntax => return Ok(broken(submission, stop)),
        _ if flags.script => return Ok(Prepared::new(checker, script, false)),
        (Ok(n), _) => &candidates[n],
        (Err(_), _) if reads_input => return Ok(Prepared::new(checker, script, false)),
        (Err(NoChoice::NoFunction), Some(stop)) => return Ok(broken(submission, stop)),
        (Err(why), _) => Err(Refusal::no_choice(&submission.name, why))?,
    };
    let is_leetcode = function.short_name() == LEETCODE
        && (checker::looks_for_dots(text)
            || ["{character[][]}", "var isValidSudoku = function"]
                .iter()
                .any(|sign| text.contains(sign)));
    let guesses =
        if is_leetcode { vec![Form::Strings] } else { checker::forms_for_function(text, false) };
    let mut calls = calls(&Entry::Function(function.name.clone()), flags.forms(guesses));
    calls.extend(script.into_iter().filter(|_| reads_input && !is_leetcode));
    Ok(Prepared::new(checker, calls, is_leetcode))
}

fn broken(
    submission: &Submission,
    Stop { line, error, message, is_syntax, trace }: Stop,
) -> Prepared<'_> {
    let fault = match is_syntax {
        true => LoadFault::Syntax { line, message },
        false => LoadFault::Raised { line, error, runs_itself: false },
    };
    let errors = submission.in_their_terms(&trace, &submission.file(SOURCE));
    Prepared::broken(
        Transcript { mishap: Some(Mishap::WontLoad(fault)), errors, ..Transcript::default() },
        false,
    )
}

fn node(submission: &Submission) -> Command {
    let mut node = submission.command("node");
    node.arg(submission.file("runner.cjs")).arg(&submission.path);
    node
}

impl Checker for Javascript<'_> {
    fn answer(
        &self,
        runner: &Runner,
        call: &Call,
        cases: &[Case],
        vocabulary: &Vocabulary,
    ) -> Result<Transcript> {
        let mut node = node(self.submission);
        node.args([call.form.id(), call.name()]);
        let transcript = runner.answers(node, cases, vocabulary)?;
        Ok(Transcript {
            errors: self
                .submission
                .in_their_terms(&transcript.errors, &self.submission.file(SOURCE)),
            skipped: self.stopped_at.filter(|_| call.entry != Entry::Script).into_iter().collect(),
            ..transcript
        })
    }
}
