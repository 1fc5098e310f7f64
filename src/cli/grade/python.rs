//! A learner's Python file, run through the harness.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Error, Result, anyhow, bail};
use serde::Deserialize;
use tempfile::TempDir;

use super::runner::Runner;
use crate::cli::files;
use crate::model::checker::{LoadFault, Mishap};
use crate::model::program::{Recording, Repair};
use crate::words;

const INTERPRETERS: [&str; 3] = ["python3", "python", "py"];

/// What the harness has to say, besides answers.
#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Report {
    Recording(Box<Recording>),
    Repairs {
        found: Vec<Repair>,
    },
    Functions {
        all: Vec<String>,
        likely: Vec<String>,
    },
    OutOfMemory,
    #[serde(untagged)]
    WontLoad(LoadFault),
}

impl Report {
    /// What went wrong, where the harness knows more than the exit code tells.
    pub fn mishap(self) -> Option<Mishap> {
        match self {
            Self::WontLoad(fault) => Some(Mishap::WontLoad(fault)),
            Self::OutOfMemory => Some(Mishap::TooMuchMemory),
            _ => None,
        }
    }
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
    pub fn is_another_language(file: &Path) -> bool {
        let endings = ["js", "ts", "java", "c", "cc", "cpp", "cs", "rs", "go", "exe", "sh"];
        file.extension().is_some_and(|ending| endings.iter().any(|other| ending == *other))
    }

    pub fn open(file: &Path) -> Result<Self> {
        let name = files::name(file);
        let metadata = File::open(file)
            .and_then(|file| file.metadata())
            .with_context(|| format!("cannot read {name}"))?;
        if !metadata.is_file() || Self::is_another_language(file) {
            bail!(
                "{name} is not a Python file. For another language, give the command that runs it: explain grade -- COMMAND"
            );
        }
        let folder = tempfile::tempdir().context("cannot make a temporary folder")?;
        fs::write(folder.path().join("harness.py"), include_str!("harness.py"))?;
        Ok(Self { interpreter: "", folder, file: file.into(), function: String::new() })
    }

    /// Finds an interpreter, and the function to call. None of the learner's code runs yet.
    pub fn prepare(file: &Path, function: Option<&str>, runner: &Runner) -> Result<Self> {
        let mut python = Self::open(file)?;
        match python.ask("find", function, runner)? {
            Ok(Report::Functions { likely, .. }) if likely.len() == 1 => {
                Ok(Self { function: likely.concat(), ..python })
            }
            Ok(Report::Functions { all, likely }) => {
                Err(python.no_single_function(&all, &likely, function))
            }
            _ => bail!("{}: Python could not look for its function.", files::name(file)),
        }
    }

    pub fn function(&self) -> &str {
        &self.function
    }

    pub fn no_single_function(
        &self,
        all: &[String],
        likely: &[String],
        wanted: Option<&str>,
    ) -> Error {
        let (name, choices) = (files::name(&self.file), all.join(", "));
        match (all, likely, wanted.unwrap_or_default()) {
            ([], ..) => anyhow!(
                "{name}: it has no function that takes one board. See: explain grade --starter"
            ),
            (_, [], wanted) => anyhow!(
                "{name}: it has no function {wanted} that takes one board. It has: {choices}"
            ),
            _ => anyhow!(
                "{name}: several functions could be the checker: {choices}. Choose with --function"
            ),
        }
    }

    /// Puts more modules beside the harness, and the job for them to do.
    pub fn provide(&self, modules: &[(&str, &str)], job: &serde_json::Value) -> io::Result<()> {
        let job = job.to_string();
        modules
            .iter()
            .chain([&("job.json", &*job)])
            .try_for_each(|(name, text)| fs::write(self.folder.path().join(name), text))
    }

    /// Runs the harness for its report, with the first interpreter that works.
    pub fn ask(
        &mut self,
        mode: &str,
        function: Option<&str>,
        runner: &Runner,
    ) -> Result<Result<Report, Mishap>> {
        for interpreter in INTERPRETERS {
            self.interpreter = interpreter;
            let mut command = self.harness(mode);
            command.args(function);
            let transcript = match runner.run(command, Vec::new()) {
                Err(error) if error.kind() == io::ErrorKind::NotFound => continue,
                ran => ran.with_context(|| format!("cannot run {interpreter}"))?,
            };
            // An older Python, or the stand-in that Windows ships, never gets as far as leaving this.
            if self.folder.path().join("started").exists() {
                return Ok(self.take_report().ok_or(transcript.mishap.unwrap_or(Mishap::TooFew)));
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

    pub fn mishap(&self) -> Option<Mishap> {
        self.take_report()?.mishap()
    }

    pub fn is_leetcode(&self) -> bool {
        self.function == "Solution.isValidSudoku"
    }

    pub fn command(&self) -> Command {
        let mut command = self.harness("run");
        command.arg(&self.function);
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
