//! A learner's Java, compiled with `runners/ExplainRunner.java`.

use anyhow::Result;

use super::Prepared;
use super::compiler::{self, Target};
use crate::cli::grade::flags::CallFlags;
use crate::cli::grade::runner::Round;
use crate::cli::grade::runner::Runner;
use crate::cli::grade::submission::Submission;
use crate::model::checker::Transcript;
use crate::model::checker::source::{Argument, Outline, tokens};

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
    flags: &CallFlags,
    runner: &Runner,
) -> Result<Prepared<'a>> {
    let outline = Outline::of(&submission.text);
    let (target, is_bare) = (Target::of(&outline, flags), outline.has_bare_functions());
    let is_leetcode = target.is_leetcode();
    let source = format!("{}.java", outline.public_class.filter(|_| !is_bare).unwrap_or(WRAPPER));
    let opening = if is_bare { format!("class {WRAPPER} {{ ") } else { String::new() };
    let runner_source = ("ExplainRunner.java", include_str!("../guests/java/ExplainRunner.java"));
    submission.write(&[(&source, &completed(&submission.text, &opening)), runner_source])?;
    let mut javac = submission.command("javac");
    javac.args(OPTIONS.map(|option| format!("-J{option}")));
    javac.args(["-encoding", "UTF-8", "-proc:none", "-nowarn", "-Xmaxerrs", "1", "-d"]);
    javac.arg(submission.file("")).arg("-sourcepath").arg(&submission.home);
    javac.args([&*source, runner_source.0].map(|name| submission.file(name)));
    if let Some(mut failure) = compiler::compile(submission, &source, javac, runner)? {
        // The line that javac quotes may have our additions in it, and its caret counts them.
        let is_ours = |line: &&str| line.contains(IMPORTS) || line.trim() == "^";
        if failure.errors.contains(IMPORTS) {
            failure.errors =
                failure.errors.lines().filter(|line| !is_ours(line)).collect::<Vec<_>>().join("\n");
        }
        return Ok(Prepared { is_leetcode, ..Prepared::broken(failure) });
    }
    let class = |owners: Vec<&str>| {
        is_bare.then_some(WRAPPER).into_iter().chain(owners).collect::<Vec<_>>().join("$")
    };
    // For the runner: the class, and what to call in it.
    let words = match &target {
        Target::Function(function) => {
            let letter = |argument: &Argument| match argument {
                Argument::Board(board) if board.is_flat => 'f',
                Argument::Board(_) => 'b',
                Argument::Size | Argument::Sizes => 'n',
            };
            vec![
                class(function.owners.iter().map(String::as_str).collect()),
                if function.through_constructor { "constructor" } else { "method" }.into(),
                function.name.clone(),
                function.arguments.iter().map(letter).collect(),
            ]
        }
        _ => vec![class(outline.main().unwrap_or_default().into()), "main".into()],
    };
    let run = move |round: &Round| {
        let mut java = submission.command("java");
        java.args(OPTIONS).arg("-cp").arg(submission.file(""));
        java.args(["ExplainRunner", round.call.form.id()]).args(&words);
        let ran =
            round.answers(java).map_err(|error| compiler::missing(submission, "java", error))?;
        let errors = ran.errors.replace(&format!("({source}:"), &format!("({}:", submission.name));
        Ok(Transcript { errors, ..ran })
    };
    Ok(Prepared { is_leetcode, ..Prepared::new(target.calls(submission, flags)?, run) })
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
