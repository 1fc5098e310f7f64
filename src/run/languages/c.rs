//! A learner's C or C++, compiled with `runners/runner.c` and `runners/call.c` or `call.cpp`.

use std::path::PathBuf;
use std::process::Command;

use anyhow::Result;

use super::compiler::{self, Target};
use super::{Language, Prepared};
use crate::cli::grade::flags::CallFlags;
use crate::cli::grade::refusal::Refusal;
use crate::cli::grade::runner::Round;
use crate::cli::grade::runner::Runner;
use crate::cli::grade::submission::Submission;
use crate::model::checker::source::{Argument, Function, Outline, tokens};
use crate::model::checker::{Entry, Transcript};

/// What LeetCode includes for you.
const C_HEADERS: &str = "ctype.h limits.h math.h stdint.h stdio.h stdlib.h string.h";
const CPP_HEADERS: &str = "algorithm array bitset climits cmath cstdint cstdio cstdlib cstring deque \
    functional iostream map numeric queue set sstream stack string unordered_map unordered_set vector";
/// Not a name that one of their own headers could have.
const SOURCE: &str = "explain-source";
const HEADERS: &str = "explain-headers";

pub fn prepare<'a>(
    submission: &'a Submission,
    flags: &CallFlags,
    runner: &Runner,
) -> Result<Prepared<'a>> {
    let is_cpp = submission.language == Language::Cpp;
    let target = Target::of(&Outline::of(&submission.text), flags);
    let headers = match target.is_leetcode() || !submission.text.contains("#include") {
        true => usual_headers(&submission.text, is_cpp),
        false => String::new(),
    };
    submission.write(&[(SOURCE, &submission.text), (HEADERS, &headers)])?;
    let mut command = compiler_for(submission, is_cpp);
    match &target {
        Target::Function(function) => {
            let macros = if is_cpp { cpp_macros(function) } else { c_macros(function) };
            let chosen = format!("#include \"{HEADERS}\"\n#include \"{SOURCE}\"\n{macros}");
            let call = match is_cpp {
                true => include_str!("../guests/c/call.cpp"),
                false => include_str!("../guests/c/call.c"),
            };
            submission.write(&[
                ("chosen.h", &chosen),
                ("explain-call", call),
                ("explain-runner", include_str!("../guests/c/runner.c")),
                ("runner.h", include_str!("../guests/c/runner.h")),
            ])?;
            command.args(["explain-call", "explain-runner"].map(|name| submission.file(name)));
        }
        Target::Main => _ = command.args(their_file(submission)),
        Target::Nothing(_) => _ = command.arg("-fsyntax-only").args(their_file(submission)),
    }
    command.arg("-lm");
    let prepared = match (compiler::compile(submission, SOURCE, command, runner)?, &target) {
        (None, _) => {
            Prepared::new(target.calls(submission, flags)?, |round| run(submission, round))
        }
        (Some(failure), Target::Function(function)) => {
            Prepared::broken(whose_fault(submission, function, failure, runner)?)
        }
        (Some(failure), _) => Prepared::broken(failure),
    };
    Ok(Prepared { is_leetcode: target.is_leetcode(), ..prepared })
}

fn run(submission: &Submission, round: &Round) -> Result<Transcript> {
    let mut command = submission.command(compiler::executable(submission));
    let transcript = if round.call.entry == Entry::Script {
        round.answers_one_by_one(|| submission.command(command.get_program()))
    } else {
        command.arg(round.call.form.id());
        round.answers(command)
    };
    Ok(submission.in_their_terms(transcript?, SOURCE))
}

/// Their file is compiled again alone, since a missing brace shows up in our code that follows it,
/// and a type that we cannot build is no fault of theirs.
fn whose_fault(
    submission: &Submission,
    function: &Function,
    failure: Transcript,
    runner: &Runner,
) -> Result<Transcript> {
    let mut alone = compiler_for(submission, submission.language == Language::Cpp);
    alone.arg("-fsyntax-only").args(their_file(submission));
    let is_from_linker =
        ["ld: ", "ld.exe: ", "ld returned"].iter().any(|sign| failure.errors.contains(sign));
    match compiler::compile(submission, SOURCE, alone, runner)? {
        Some(theirs) => Ok(theirs),
        None if is_from_linker => Ok(Transcript {
            errors: failure.errors.replace("explain-call", &submission.name),
            ..failure
        }),
        None => {
            Err(Refusal::UnknownType(submission.name.clone(), function.candidate.name.clone()))?
        }
    }
}

fn their_file(submission: &Submission) -> [PathBuf; 3] {
    ["-include".into(), submission.file(HEADERS), submission.file(SOURCE)]
}

fn compiler_for(submission: &Submission, is_cpp: bool) -> Command {
    // MinGW has no `cc`.
    let names = if cfg!(windows) { ["gcc", "g++"] } else { ["cc", "c++"] };
    let mut command = submission.command(names[usize::from(is_cpp)]);
    // Its messages are read, so they must be in English.
    command
        .env("LC_ALL", "C")
        .args(["-w", "-Wfatal-errors", "-pthread", "-iquote"])
        .arg(&submission.work);
    command.arg("-o").arg(compiler::executable(submission));
    match is_cpp {
        true => command.args(["-std=gnu++2a", "-fno-access-control", "-xc++"]),
        false => command.arg("-xc"),
    };
    command
}

fn usual_headers(source: &str, is_cpp: bool) -> String {
    let include = |header| format!("#include <{header}>\n");
    let has_own_bool =
        tokens(source).windows(2).any(|two| two[0].text == "bool" && two[1].text == ";");
    let (headers, last) = match is_cpp {
        true => (CPP_HEADERS, "using namespace std;\n".into()),
        false if has_own_bool => (C_HEADERS, String::new()),
        false => (C_HEADERS, include("stdbool.h")),
    };
    headers.split_whitespace().map(include).chain([last]).collect()
}

fn arguments(function: &Function, board: &str) -> String {
    let text = |argument: &Argument| match argument {
        Argument::Board(_) => board,
        Argument::Size => "explain_side",
        Argument::Sizes => "explain_sizes",
    };
    function.arguments.iter().map(text).collect::<Vec<_>>().join(", ")
}

fn c_macros(function: &Function) -> String {
    let board = &function.board;
    let (width, given) = match board.width.as_deref() {
        // As in `int board[n][n]`, where n is another parameter.
        Some(width) if function.parameter_names.iter().any(|word| word == width) => {
            ("explain_side", "(void *)explain_grid")
        }
        Some(width) => (width, "(void *)explain_grid"),
        None if board.is_flat => ("explain_side", "(void *)explain_grid"),
        None => ("64", "(void *)explain_rows"),
    };
    format!(
        "#define EXPLAIN_CELL {cell}\n#define EXPLAIN_WIDTH {width}\n#define EXPLAIN_CALL {name}({arguments})\n",
        cell = board.cell,
        name = function.name,
        arguments = arguments(function, given),
    )
}

fn cpp_macros(function: &Function) -> String {
    let (owner, name) = (function.owners.join("::"), &function.name);
    let arguments = arguments(function, "explain_board");
    let (class, call) = match (function.in_class, function.through_constructor) {
        (_, true) => (&*owner, format!("{owner}({arguments}).{name}()")),
        (true, _) => (&*owner, format!("{owner}().{name}({arguments})")),
        _ => ("explain::NoClass", format!("{owner}::{name}({arguments})")),
    };
    let namespace = match function.in_class || owner.is_empty() {
        true => String::new(),
        false => format!("using namespace {owner};\n"),
    };
    format!(
        "{namespace}#define EXPLAIN_CLASS {class}\n#define EXPLAIN_PARAMETER {parameter}\n\
         #define EXPLAIN_DEPTH {depth}\n#define EXPLAIN_CALL {call}\n",
        parameter = function.board.declaration,
        depth = if function.board.is_flat { 1 } else { 2 },
    )
}
