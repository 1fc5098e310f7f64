//! A learner's C or C++, compiled with the guest in `guests/c/`.

use std::io;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Result, bail};

use super::compiler;
use super::prepared::Prepared;
use crate::grading::calling::call::{CallChoices, Entry};
use crate::grading::calling::compiled::BuildTarget;
use crate::grading::calling::outline::functions::{CompiledFunction, Outline};
use crate::grading::calling::outline::parameters::Argument;
use crate::grading::calling::outline::tokens::tokens;
use crate::grading::examinee::Round;
use crate::grading::transcript::Transcript;
use crate::run::file_kind::SourceLanguage;
use crate::run::protocol;
use crate::run::refusal::Ungradable;
use crate::run::runner::RunLimits;
use crate::run::submission::Submission;

/// What LeetCode includes for you.
const C_HEADERS: &str = "ctype.h limits.h math.h stdint.h stdio.h stdlib.h string.h";
const CPP_HEADERS: &str = "algorithm array bitset climits cmath cstdint cstdio cstdlib cstring deque \
    functional iostream map numeric queue set sstream stack string unordered_map unordered_set vector";
/// Not a name that one of their own headers could have.
const SOURCE: &str = "explain-source";
const HEADERS: &str = "explain-headers";
const CALL: &str = "explain-call";
const RUNNER: &str = "explain-runner";

pub fn prepare<'a>(
    submission: &'a Submission,
    choices: &CallChoices,
    limits: RunLimits<'a>,
) -> Result<Prepared<'a>> {
    let target = BuildTarget::of(&Outline::of(&submission.text), choices);
    let needs_headers = target.is_leetcode() || !submission.text.contains("#include");
    let headers = if needs_headers { usual_headers(submission) } else { String::new() };
    submission.write(&[(SOURCE, &submission.text), (HEADERS, &headers)])?;
    let mut command = compiler_for(submission);
    match &target {
        BuildTarget::Function(function) => command.args(with_the_guest(submission, function)?),
        BuildTarget::Main => command.args(their_file(submission)),
        BuildTarget::Nothing(_) => command.arg("-fsyntax-only").args(their_file(submission)),
    };
    command.arg("-lm");
    if let Some(mut failure) = compiler::compile(submission, SOURCE, command, limits)? {
        if let BuildTarget::Function(function) = &target {
            failure = whose_fault(submission, function, failure, limits)?;
        }
        return Ok(Prepared::broken(failure, target.is_leetcode()));
    }
    let plan = target.plan(&submission.text, choices).map_err(|why| submission.no_choice(why))?;
    Ok(Prepared::answering(plan, move |round| answer(submission, round, limits)))
}

fn is_cpp(submission: &Submission) -> bool {
    submission.language == SourceLanguage::Cpp
}

/// Writes the guest's files, and gives those to compile. They include the learner's.
fn with_the_guest(
    submission: &Submission,
    function: &CompiledFunction,
) -> io::Result<[PathBuf; 2]> {
    let (call, macros) = if is_cpp(submission) {
        (include_str!("../guests/c/call.cpp"), cpp_macros(function))
    } else {
        (include_str!("../guests/c/call.c"), c_macros(function))
    };
    submission.write(&[
        ("chosen.h", &format!("#include \"{HEADERS}\"\n#include \"{SOURCE}\"\n{macros}")),
        (CALL, call),
        (RUNNER, include_str!("../guests/c/runner.c")),
        ("runner.h", include_str!("../guests/c/runner.h")),
    ])?;
    Ok([CALL, RUNNER].map(|name| submission.file(name)))
}

fn answer(submission: &Submission, round: &Round, limits: RunLimits) -> Result<Transcript> {
    let program = || submission.command(compiler::executable(submission));
    let transcript = if round.call.entry == Entry::Script {
        protocol::start_for_each_board(program, round, limits)?
    } else {
        let mut guest = program();
        guest.arg(round.call.form.id());
        protocol::board_a_line(guest, round, limits)?
    };
    Ok(submission.in_their_terms(transcript, SOURCE))
}

/// Their file is compiled again alone, since a missing brace shows up in our code that follows it,
/// and a type that we cannot build is no fault of theirs.
fn whose_fault(
    submission: &Submission,
    function: &CompiledFunction,
    failure: Transcript,
    limits: RunLimits,
) -> Result<Transcript> {
    let mut alone = compiler_for(submission);
    alone.arg("-fsyntax-only").args(their_file(submission));
    if let Some(theirs) = compiler::compile(submission, SOURCE, alone, limits)? {
        return Ok(theirs);
    }
    let linker_signs = ["ld: ", "ld.exe: ", "ld returned"];
    if !linker_signs.iter().any(|sign| failure.errors.contains(sign)) {
        bail!(Ungradable::UnknownType(submission.name.clone(), function.candidate.name.clone()));
    }
    Ok(Transcript { errors: failure.errors.replace(CALL, &submission.name), ..failure })
}

fn their_file(submission: &Submission) -> [PathBuf; 3] {
    ["-include".into(), submission.file(HEADERS), submission.file(SOURCE)]
}

fn compiler_for(submission: &Submission) -> Command {
    // MinGW has no `cc`.
    let (c, cpp) = if cfg!(windows) { ("gcc", "g++") } else { ("cc", "c++") };
    let (name, language): (_, &[&str]) = if is_cpp(submission) {
        (cpp, &["-std=gnu++2a", "-fno-access-control", "-xc++"])
    } else {
        (c, &["-xc"])
    };
    let mut command = submission.command(name);
    // Its messages are read, so they must be in English.
    command.env("LC_ALL", "C");
    command.args(["-w", "-Wfatal-errors", "-pthread", "-iquote"]).arg(&submission.work);
    command.arg("-o").arg(compiler::executable(submission)).args(language);
    command
}

fn usual_headers(submission: &Submission) -> String {
    let include = |headers: &str| -> String {
        headers.split_whitespace().map(|header| format!("#include <{header}>\n")).collect()
    };
    let tokens = tokens(&submission.text);
    let has_own_bool = tokens.windows(2).any(|two| two[0].text == "bool" && two[1].text == ";");
    if is_cpp(submission) {
        include(CPP_HEADERS) + "using namespace std;\n"
    } else if has_own_bool {
        include(C_HEADERS)
    } else {
        include(C_HEADERS) + &include("stdbool.h")
    }
}

fn arguments(function: &CompiledFunction, board: &str) -> String {
    let text = |argument: &Argument| match argument {
        Argument::Board(_) => board,
        Argument::Size => "explain_side",
        Argument::Sizes => "explain_sizes",
    };
    function.arguments.iter().map(text).collect::<Vec<_>>().join(", ")
}

fn c_macros(function: &CompiledFunction) -> String {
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

fn cpp_macros(function: &CompiledFunction) -> String {
    let (owner, name) = (function.owners.join("::"), &function.name);
    let arguments = arguments(function, "explain_board");
    let (class, call) = if function.through_constructor {
        (&*owner, format!("{owner}({arguments}).{name}()"))
    } else if function.in_class {
        (&*owner, format!("{owner}().{name}({arguments})"))
    } else {
        ("explain::NoClass", format!("{owner}::{name}({arguments})"))
    };
    let is_in_namespace = !function.in_class && !owner.is_empty();
    let using = if is_in_namespace { format!("using namespace {owner};\n") } else { String::new() };
    format!(
        "{using}#define EXPLAIN_CLASS {class}\n#define EXPLAIN_PARAMETER {parameter}\n\
         #define EXPLAIN_DEPTH {depth}\n#define EXPLAIN_CALL {call}\n",
        parameter = function.board.declaration,
        depth = if function.board.is_flat { 1 } else { 2 },
    )
}
