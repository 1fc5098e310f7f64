//! A learner's JavaScript, run through `runners/runner.cjs`.

use std::env;
use std::process::Command;

use anyhow::Result;
use serde::Deserialize;

use super::{Prepared, calls, compiler};
use crate::cli::grade::flags::CallFlags;
use crate::cli::grade::refusal::Refusal;
use crate::cli::grade::runner::Round;
use crate::cli::grade::runner::Runner;
use crate::cli::grade::submission::Submission;
use crate::model::checker::source::{Candidate, LEETCODE, NoChoice, choose};
use crate::model::checker::{self, Entry, Form, LoadFault, Mishap, Transcript};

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

pub fn prepare<'a>(
    submission: &'a Submission,
    flags: &CallFlags,
    runner: &Runner,
) -> Result<Prepared<'a>> {
    let text = &submission.text;
    submission.write(&[(SOURCE, text), ("runner.cjs", include_str!("../guests/javascript/runner.cjs"))])?;
    let ran = runner
        .finish(node(submission))
        .map_err(|error| compiler::missing(submission, "node", error))?;
    let Some(Report { candidates, stop }) = submission.take_report() else {
        let mishap = ran.mishap.or(Some(Mishap::TooFew));
        return Ok(Prepared::broken(Transcript { mishap, ..ran }));
    };
    let reads_input = flags.function.is_none() && INPUTS.iter().any(|input| text.contains(input));
    let script = calls(&Entry::Script, flags.forms(checker::forms_for_script(text)));
    let stopped_at = stop.as_ref().map(|stop| stop.line);
    let run = move |round: &Round| {
        let mut node = node(submission);
        node.args([round.call.form.id(), round.call.name()]);
        let skipped = Vec::from_iter(stopped_at.filter(|_| round.call.entry != Entry::Script));
        Ok(Transcript { skipped, ..submission.in_their_terms(round.answers(node)?, SOURCE) })
    };
    let function = match (choose(&candidates, flags.function.as_deref()), stop) {
        (_, Some(stop)) if stop.is_syntax => return Ok(broken(submission, stop)),
        _ if flags.script => return Ok(Prepared::new(script, run)),
        (Ok(n), _) => &candidates[n],
        (Err(_), _) if reads_input => return Ok(Prepared::new(script, run)),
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
    Ok(Prepared { is_leetcode, ..Prepared::new(calls, run) })
}

fn broken(submission: &Submission, stop: Stop) -> Prepared<'_> {
    let fault = match stop.is_syntax {
        true => LoadFault::Syntax { line: stop.line, message: stop.message },
        false => LoadFault::Raised { line: stop.line, error: stop.error, runs_itself: false },
    };
    Prepared::broken(submission.in_their_terms(Transcript::unloadable(fault, stop.trace), SOURCE))
}

fn node(submission: &Submission) -> Command {
    let mut node = submission.command("node");
    node.arg(submission.file("runner.cjs")).arg(&submission.copy);
    // Installed packages are too large to copy.
    let beside = submission.home.ancestors().map(|folder| folder.join("node_modules"));
    let given = env::var_os("NODE_PATH").unwrap_or_default();
    node.env("NODE_PATH", env::join_paths(beside.chain(env::split_paths(&given))).unwrap_or(given));
    node
}
