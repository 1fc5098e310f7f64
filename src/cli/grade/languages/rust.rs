//! A filled-in starter in Rust, which speaks the protocol itself.

use anyhow::Result;

use super::{Checker, Prepared, calls, compiler};
use crate::cli::grade::flags::CallFlags;
use crate::cli::grade::refusal::Refusal;
use crate::cli::grade::runner::Runner;
use crate::cli::grade::submission::Submission;
use crate::model::checker::{Call, Case, Entry, Form, Transcript, Vocabulary};

const SOURCE: &str = "source.rs";

struct Rust<'a>(&'a Submission);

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
    Ok(match compiler::compile(submission, SOURCE, rustc, runner)? {
        Some(failure) => Prepared::broken(failure, false),
        None => Prepared::new(Rust(submission), calls(&Entry::Program, vec![Form::Numbers]), false),
    })
}

impl Checker for Rust<'_> {
    fn answer(
        &self,
        runner: &Runner,
        _: &Call,
        cases: &[Case],
        vocabulary: &Vocabulary,
    ) -> Result<Transcript> {
        let transcript =
            runner.answers(self.0.command(compiler::executable(self.0)), cases, vocabulary)?;
        Ok(Transcript {
            errors: self.0.in_their_terms(&transcript.errors, &self.0.file(SOURCE)),
            ..transcript
        })
    }
}
