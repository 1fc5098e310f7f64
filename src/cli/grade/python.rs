//! A learner's Python file, run through the harness.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail};
use serde::Deserialize;
use tempfile::TempDir;

use super::runner::Runner;
use crate::cli::files;
use crate::model::checker::{LoadFault, Mishap};
use crate::words;

const INTERPRETERS: [&str; 3] = ["python3", "python", "py"];

/// What the harness has to say, besides answers.
#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
enum Report {
    Functions {
        all: Vec<String>,
        likely: Vec<String>,
    },
    OutOfMemory,
    #[serde(untagged)]
    WontLoad(LoadFault),
}

pub struct Python {
    interpreter: &'static str,
    /// Holds the harness. Python looks for modules beside a script, so it gets a folder to itself.
    folder: TempDir,
    file: PathBuf,
    /// Empty if the file does not parse.
    function: String,
}

impl Python {
    /// Finds an interpreter, and the function to call. None of the learner's code runs yet.
    pub fn prepare(file: &Path, function: Option<&str>, runner: &Runner) -> Result<Self> {
        let name = files::name(file);
        let metadata = File::open(file)
            .and_then(|file| file.metadata())
            .with_context(|| format!("cannot read {name}"))?;
        let other_language = ["js", "java", "c", "cpp", "rs", "go", "exe", "sh"]
            .iter()
            .any(|e| file.extension().is_some_and(|x| x == *e));
        if !metadata.is_file() || other_language {
            bail!(
                "{name} is not a Python file. For another language, give the command that runs it: explain grade -- COMMAND"
            );
        }
        let folder = tempfile::tempdir().context("cannot make a temporary folder")?;
        fs::write(folder.path().join("harness.py"), include_str!("harness.py"))?;
        let mut python =
            Self { interpreter: "", folder, file: file.into(), function: String::new() };
        for interpreter in INTERPRETERS {
            python.interpreter = interpreter;
            let mut command = python.harness("find");
            command.args(function);
            match runner.run(command, Vec::new()) {
                Err(error) if error.kind() == io::ErrorKind::NotFound => continue,
                ran => ran.with_context(|| format!("cannot run {interpreter}"))?,
            };
            // There is no report from an older Python, or from the stand-in that Windows ships.
            let Some(Report::Functions { all, likely }) = python.take_report() else { continue };
            let (choices, wanted) =
                (words::printable(&all.join(", ")), words::printable(function.unwrap_or_default()));
            match &likely[..] {
                [only] => return Ok(Self { function: only.clone(), ..python }),
                _ if all.is_empty() => bail!(
                    "{name}: it has no function that takes one board. See: explain grade --starter"
                ),
                [] => bail!(
                    "{name}: it has no function {wanted} that takes one board. It has: {choices}"
                ),
                _ => bail!(
                    "{name}: several functions could be the checker: {choices}. Choose with --function"
                ),
            }
        }
        bail!(
            "no working Python 3.8 or newer was found as {}. Install it, or give a command: explain grade -- COMMAND",
            words::list(INTERPRETERS, "or")
        )
    }

    fn harness(&self, mode: &str) -> Command {
        let mut command = Command::new(self.interpreter);
        command
            .args(["-B", "-X", "utf8"])
            .arg(self.folder.path().join("harness.py"))
            .arg(mode)
            .arg(&self.file);
        command
    }

    fn take_report(&self) -> Option<Report> {
        let path = self.folder.path().join("report.json");
        let report = fs::read(&path).ok()?;
        fs::remove_file(path).ok()?;
        serde_json::from_slice(&report).ok()
    }

    /// What went wrong in the last run, where the harness knows more than the exit code tells.
    pub fn mishap(&self) -> Option<Mishap> {
        match self.take_report()? {
            Report::WontLoad(fault) => Some(Mishap::WontLoad(fault)),
            Report::OutOfMemory => Some(Mishap::TooMuchMemory),
            Report::Functions { .. } => None,
        }
    }

    pub fn is_leetcode(&self) -> bool {
        self.function == "Solution.isValidSudoku"
    }

    pub fn command(&self) -> Command {
        let mut command = self.harness("run");
        command
            .args([self.function.as_str(), if self.is_leetcode() { "strings" } else { "numbers" }]);
        command
    }

    pub fn description(&self) -> String {
        let (function, file) = (&self.function, files::name(&self.file));
        match self.is_leetcode() {
            _ if function.is_empty() => format!("Loading {file}."),
            true => format!(
                "Calling {function} in {file}, as LeetCode does: strings, and \".\" for a blank."
            ),
            false => format!("Calling {function} in {file} with a list of lists of numbers."),
        }
    }
}
