//! A learner's Python file, run through the harness.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, bail};
use tempfile::TempDir;

use crate::cli::files;
use crate::words;

/// The harness's exit codes.
const NOT_FOUND: i32 = 96;
pub const WONT_LOAD: i32 = 97;
const INTERPRETERS: [&str; 3] = ["python3", "python", "py"];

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
    pub fn prepare(file: &Path, function: Option<&str>) -> Result<Self> {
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
            let output = match python.harness("find").args(function).stdin(Stdio::null()).output() {
                Err(error) if error.kind() == io::ErrorKind::NotFound => continue,
                output => output.with_context(|| format!("cannot run {interpreter}"))?,
            };
            let said = words::printable(String::from_utf8_lossy(&output.stdout).trim());
            match output.status.code() {
                Some(0) => return Ok(Self { function: said, ..python }),
                Some(NOT_FOUND) => bail!("{name}: {said}"),
                // Python 2, or the stand-in that Windows ships.
                _ => {}
            }
        }
        bail!(
            "no working Python 3 was found as {}. Install it, or give a command: explain grade -- COMMAND",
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
