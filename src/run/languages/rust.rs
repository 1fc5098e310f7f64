//! A filled-in starter in Rust, which speaks the protocol itself.

use anyhow::Result;

use super::{Prepared, calls, compiler};
use crate::cli::grade::flags::CallFlags;
use crate::cli::grade::refusal::Refusal;
use crate::cli::grade::runner::Round;
use crate::cli::grade::runner::Runner;
use crate::cli::grade::submission::Submission;
use crate::model::checker::{Entry, Form};

const SOURCE: &str = "source.rs";

pub fn prepare<'a>(
    submission: &'a Submission,
    flags: &CallFlags,
    runner: &Runner,
) -> Result<Prepared<'a>> {
    if flags.function.is_some() || flags.script {
        Err(Refusal::OnlyAStarter(submission.name.clone()))?;
    }
    submission.write(&[(SOURCE, &submission.text)])?;
    let mut rustc = submission.command("rustc");
    rustc.args(["--edition=2021", "--error-format=short", "-Awarnings", "-o"]);
    rustc.arg(compiler::executable(submission)).arg(submission.file(SOURCE));
    let run = |round: &Round| {
        let transcript = round.answers(submission.command(compiler::executable(submission)))?;
        Ok(submission.in_their_terms(transcript, SOURCE))
    };
    Ok(match compiler::compile(submission, SOURCE, rustc, runner)? {
        Some(failure) => Prepared::broken(failure),
        None => Prepared::new(calls(&Entry::Program, vec![Form::Numbers]), run),
    })
}
