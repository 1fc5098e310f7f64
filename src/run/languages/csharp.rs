//! A filled-in starter in C#, which speaks the protocol itself, or the homework, which our guest speaks for.

use std::process::Command;

use anyhow::{Result, bail};

use super::prepared::Prepared;
use super::{compiler, slashes};
use crate::grading::calling::call::{CallChoices, CallPlan, Entry};
use crate::grading::mishap::{LoadFault, Mishap};
use crate::grading::transcript::Transcript;
use crate::model::formula::Lang;
use crate::run::protocol;
use crate::run::refusal::Ungradable;
use crate::run::runner::RunLimits;
use crate::run::submission::Submission;

const SOURCE: &str = "checker/source.cs";
const PROBE: &str = "probe/source.cs";
/// dotnet prints its errors to standard output, so they are taken from its log.
const ERRORS: &str = "errors.log";
/// How the starter answers.
const STARTERS_CALL: &str = "answers.WriteLine(IsValid(board))";
/// How the homework is called by its own tests.
const HOMEWORKS_SIGNS: [&str; 2] = ["staticboolIsValid(int[,]", "IsValid(ParseBoard("];
const GUEST: &str = include_str!("../guests/csharp/Runner.cs");
/// It builds for whichever .NET is installed, and needs no package, so nothing is downloaded.
const PROJECT: &str = r#"<Project Sdk="Microsoft.NET.Sdk">
  <PropertyGroup>
    <OutputType>Exe</OutputType>
    <TargetFramework>net$(NETCoreAppMaximumVersion)</TargetFramework>
    <ImplicitUsings>enable</ImplicitUsings>
    <InvariantGlobalization>true</InvariantGlobalization>
    <UseAppHost>false</UseAppHost>
    <UseSharedCompilation>false</UseSharedCompilation>
    <NuGetAudit>false</NuGetAudit>
    <WarningLevel>0</WarningLevel>
  </PropertyGroup>
</Project>"#;

pub fn prepare<'a>(
    submission: &'a Submission,
    choices: &CallChoices,
    limits: RunLimits<'a>,
) -> Result<Prepared<'a>> {
    if !is_the_starter(&submission.text) && !is_the_homework(&submission.text) {
        bail!(Ungradable::NotTheStarter(submission.name.clone()));
    }
    if choices.function.is_some() || choices.script {
        bail!(Ungradable::OnlyAStarter(submission.name.clone(), Lang::Csharp));
    }
    if let Some(failure) = compile(submission, &submission.text, limits)? {
        return Ok(Prepared::broken(explained(failure, submission, limits)?, false));
    }
    let plan = CallPlan { is_a_starter: true, ..CallPlan::only(Entry::Program) };
    Ok(Prepared::answering(plan, move |round| {
        let mut program = submission.command("dotnet");
        program.arg(submission.file(SOURCE).with_file_name("out/checker.dll"));
        let ran =
            submission.in_their_terms(protocol::board_a_line(program, round, limits)?, SOURCE);
        Ok(Transcript { errors: ran.errors.replace(":line ", ":"), ..ran })
    }))
}

fn is_the_starter(text: &str) -> bool {
    text.replace(char::is_whitespace, "").contains(STARTERS_CALL)
}

fn is_the_homework(text: &str) -> bool {
    let unspaced = text.replace(char::is_whitespace, "");
    !is_the_starter(text) && HOMEWORKS_SIGNS.iter().all(|sign| unspaced.contains(sign))
}

/// The failure, if this text does not compile.
fn compile(submission: &Submission, text: &str, limits: RunLimits) -> Result<Option<Transcript>> {
    let build = dotnet_build(submission, SOURCE, text)?;
    let Some(failure) = compiler::compile(submission, SOURCE, build, limits)? else {
        return Ok(None);
    };
    let Some(log) = submission.take_note(ERRORS).filter(|log| log.contains("error")) else {
        return Ok(Some(failure));
    };
    let errors = Vec::from_iter(log.lines().map(without_its_node)).join("\n");
    let logged = submission.in_their_terms(Transcript { errors, ..failure }, SOURCE);
    Ok(Some(compiler::failure(submission, &logged.errors)))
}

/// Tells a broken dotnet, and Python's `//`, from other failures.
fn explained(
    failure: Transcript,
    submission: &Submission,
    limits: RunLimits,
) -> Result<Transcript> {
    let line_of = |failure: &Transcript| match &failure.mishap {
        Some(Mishap::WontLoad(LoadFault::Compile { line, code, .. })) => {
            Some((*line, code.clone()))
        }
        _ => None,
    };
    let Some((line, code)) = line_of(&failure) else {
        let probe = dotnet_build(submission, PROBE, "class A { static void Main() {} }")?;
        compiler::ensure_it_works(submission, probe, limits)?;
        return Ok(failure);
    };
    let Some(mended) = slashes::mended(&submission.text, line) else { return Ok(failure) };
    let still_failing = compile(submission, &mended, limits)?;
    if still_failing.is_some_and(|next| line_of(&next).is_none_or(|(next, _)| next == line)) {
        return Ok(failure);
    }
    Ok(Transcript {
        mishap: Some(Mishap::WontLoad(LoadFault::TwoSlashes { line, code })),
        ..failure
    })
}

/// A line of the log begins with a mark such as `1:7>`.
fn without_its_node(line: &str) -> &str {
    line.trim_start_matches(|c: char| c.is_ascii_digit() || " :>\u{feff}".contains(c))
}

/// Writes a project around this text, and gives the command that builds it.
fn dotnet_build(submission: &Submission, source: &str, text: &str) -> Result<Command> {
    let project = source.replace("source.cs", "checker.csproj");
    submission.write(&[(source, text), (&project, PROJECT)])?;
    let mut dotnet = submission.command("dotnet");
    dotnet.arg("build").arg(submission.file(&project));
    if is_the_homework(text) {
        submission.write(&[(&source.replace("source.cs", "guest.cs"), GUEST)])?;
        dotnet.arg("-p:StartupObject=ExplainRunner");
    }
    dotnet.arg("--output").arg(submission.file(source).with_file_name("out"));
    // Settings in the folders above are not this project's, and no server is left running.
    dotnet.args(["-p:ImportDirectoryBuildProps=false", "-p:ImportDirectoryBuildTargets=false"]);
    dotnet.args(["-nodeReuse:false", "-nologo", "-verbosity:quiet", "-clp:NoSummary"]);
    dotnet.arg(format!("-flp:ErrorsOnly;LogFile={}", submission.file(ERRORS).display()));
    dotnet.env("DOTNET_CLI_TELEMETRY_OPTOUT", "1").env("DOTNET_CLI_UI_LANGUAGE", "en");
    dotnet.env("DOTNET_NOLOGO", "1").env("DOTNET_SYSTEM_GLOBALIZATION_INVARIANT", "1");
    Ok(dotnet)
}
