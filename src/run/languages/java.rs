//! A learner's Java, compiled with the guest in `guests/java/`.

use std::process::Command;

use anyhow::Result;

use super::compiler;
use super::prepared::Prepared;
use crate::grading::calling::call::CallChoices;
use crate::grading::calling::compiled::BuildTarget;
use crate::grading::calling::outline::functions::Outline;
use crate::grading::calling::outline::parameters::Argument;
use crate::grading::calling::outline::tokens::tokens;
use crate::grading::transcript::Transcript;
use crate::run::protocol;
use crate::run::runner::RunLimits;
use crate::run::submission::Submission;

const GUEST: &str = "ExplainRunner.java";
/// What LeetCode imports for you.
const IMPORTS: &str =
    "import java.util.*; import java.util.function.*; import java.util.stream.*; ";
/// For methods that were pasted without a class.
const WRAPPER: &str = "Pasted";
/// A quick start, English messages, and no file outside our folder.
const OPTIONS: [&str; 4] =
    ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Duser.language=en"];

pub fn prepare<'a>(
    submission: &'a Submission,
    choices: &CallChoices,
    limits: RunLimits<'a>,
) -> Result<Prepared<'a>> {
    let outline = Outline::of(&submission.text);
    let target = BuildTarget::of(&outline, choices);
    let (class, opening) = if outline.has_bare_functions() {
        (WRAPPER, format!("class {WRAPPER} {{ "))
    } else {
        (outline.public_class.unwrap_or(WRAPPER), String::new())
    };
    let source = format!("{class}.java");
    submission.write(&[
        (&source, &completed(&submission.text, &opening)),
        (GUEST, include_str!("../guests/java/ExplainRunner.java")),
    ])?;
    if let Some(failure) =
        compiler::compile(submission, &source, javac(submission, &source), limits)?
    {
        return Ok(Prepared::broken(without_our_additions(failure), target.is_leetcode()));
    }
    let plan = target.plan(&submission.text, choices).map_err(|why| submission.no_choice(why))?;
    let settings = guest_settings(&outline, &target);
    Ok(Prepared::answering(plan, move |round| {
        let mut java = submission.command("java");
        java.args(OPTIONS).arg("-cp").arg(submission.file("")).arg("ExplainRunner");
        java.arg(format!("form={}", round.call.form.id())).args(&settings);
        let ran = protocol::board_a_line(java, round, limits);
        let ran = ran.map_err(|error| submission.cannot_run("java", error))?;
        let errors = ran.errors.replace(&format!("({source}:"), &format!("({}:", submission.name));
        Ok(Transcript { errors, ..ran })
    }))
}

fn javac(submission: &Submission, source: &str) -> Command {
    let mut javac = submission.command("javac");
    javac.args(OPTIONS.map(|option| format!("-J{option}")));
    javac.args(["-encoding", "UTF-8", "-proc:none", "-nowarn", "-Xmaxerrs", "1"]);
    javac.arg("-d").arg(submission.file("")).arg("-sourcepath").arg(&submission.home);
    javac.args([source, GUEST].map(|name| submission.file(name)));
    javac
}

/// The line that javac quotes may have our additions in it, and its caret counts them.
fn without_our_additions(mut failure: Transcript) -> Transcript {
    if failure.errors.contains(IMPORTS) {
        let is_theirs = |line: &&str| !line.contains(IMPORTS) && line.trim() != "^";
        failure.errors = Vec::from_iter(failure.errors.lines().filter(is_theirs)).join("\n");
    }
    failure
}

/// What the guest is to call, as its arguments.
fn guest_settings(outline: &Outline, target: &BuildTarget) -> Vec<String> {
    let class = |owners: Vec<&str>| {
        let wrapper = outline.has_bare_functions().then_some(WRAPPER);
        format!("class={}", Vec::from_iter(wrapper.into_iter().chain(owners)).join("$"))
    };
    let BuildTarget::Function(function) = target else {
        return vec![class(outline.main().unwrap_or_default().into()), "entry=main".into()];
    };
    let kind = |argument: &Argument| match argument {
        Argument::Board(board) if board.is_flat => "flat",
        Argument::Board(_) => "board",
        Argument::Size | Argument::Sizes => "side",
    };
    vec![
        class(function.owners.iter().map(String::as_str).collect()),
        format!("entry={}", if function.through_constructor { "constructor" } else { "method" }),
        format!("method={}", function.name),
        format!("arguments={}", Vec::from_iter(function.arguments.iter().map(kind)).join(",")),
    ]
}

/// Takes the file out of its package, and adds the usual imports and any opening of a class. Every
/// line keeps its number.
fn completed(source: &str, opening: &str) -> String {
    let tokens = tokens(source);
    let statements = tokens.split_inclusive(|token| token.text == ";");
    let (mut imports_start, mut imports_end) = (0, 0);
    for statement in statements.take_while(|it| matches!(it[0].text, "package" | "import")) {
        imports_end = statement.last().map_or(0, |last| last.at + last.text.len());
        if statement[0].text == "package" {
            imports_start = imports_end;
        }
    }
    let blank_lines = "\n".repeat(source[..imports_start].matches('\n').count());
    let (imports, rest) = (&source[imports_start..imports_end], &source[imports_end..]);
    let closing = if opening.is_empty() { "" } else { "\n}" };
    format!("{blank_lines}{imports}{IMPORTS}{opening}{rest}{closing}")
}
