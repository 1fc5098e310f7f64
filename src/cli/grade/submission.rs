//! A learner's file, and the temporary folder in which it is built and run.

use std::ffi::OsStr;
use std::fs;
use std::io;
use std::path::{Component, Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use serde::de::DeserializeOwned;
use tempfile::TempDir;

use super::languages::{Language, ending};
use super::refusal::Refusal;
use crate::cli::files;
use crate::model::checker::Notebook;
use crate::model::checker::Transcript;

/// In MiB.
const MOST_CODE: u64 = 1;
/// A notebook also holds its pictures.
const LARGEST_NOTEBOOK: u64 = 100;
const MOST_DATA_FILES: usize = 20;

pub struct Submission {
    /// As it may appear in a message.
    pub name: String,
    /// Absolute, because the checker runs in another folder.
    pub path: PathBuf,
    pub language: Language,
    /// For a notebook, its code cells one after another.
    pub text: String,
    pub notebook: Option<Notebook>,
    folder: TempDir,
}

impl Submission {
    pub fn open(file: &Path) -> Result<Self> {
        let name = files::name(file);
        let is_notebook = ending(file) == "ipynb";
        let language = match Language::of(file) {
            None if Language::is_another(file) => Err(Refusal::not_source(file))?,
            language => language.unwrap_or(Language::Python),
        };
        let bytes = read(file, if is_notebook { LARGEST_NOTEBOOK } else { MOST_CODE })?;
        let mut text = encoding_rs::UTF_8.decode(&bytes).0.into_owned();
        let mut notebook = None;
        if is_notebook {
            let read =
                Notebook::read(&text).map_err(|why| Refusal::NotANotebook(name.clone(), why))?;
            (notebook, text) = (Some(read.0), read.1);
            if text.len() as u64 > MOST_CODE << 20 {
                Err(Refusal::TooMuchCode(name.clone()))?;
            }
        }
        let folder = tempfile::tempdir().context("cannot make a temporary folder")?;
        fs::create_dir(folder.path().join("work"))?;
        let path = std::path::absolute(file)?;
        let submission = Self { name, path, language, text, notebook, folder };
        submission.copy_data_files();
        Ok(submission)
    }

    /// Files that it names in quotes are copied into its working folder, where it will look for them.
    fn copy_data_files(&self) {
        let is_inside = |name: &&Path| {
            name.components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir))
        };
        let quoted =
            self.text.split(['"', '\'']).filter(|text| text.contains('.') && !text.contains('\n'));
        let found = quoted.map(Path::new).filter(is_inside).filter_map(|name| {
            let bytes =
                read(&self.home().join(name), MOST_CODE).or_else(|_| read(name, MOST_CODE)).ok()?;
            Some((self.file("work").join(name), bytes))
        });
        for (copy, bytes) in found.take(MOST_DATA_FILES) {
            // Without its copy, the checker's own error will say what is missing.
            let _ = copy.parent().map(fs::create_dir_all);
            let _ = fs::write(copy, bytes);
        }
    }

    /// The learner's own folder.
    pub fn home(&self) -> &Path {
        self.path.parent().unwrap_or(&self.path)
    }

    /// A path in the temporary folder.
    pub fn file(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, files: &[(&str, &str)]) -> io::Result<()> {
        files.iter().try_for_each(|(name, text)| fs::write(self.file(name), text))
    }

    /// A command that works in the temporary folder, and leaves its own temporary files there.
    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.file("work")).env("TMPDIR", self.file("work"));
        command
    }

    /// What a runner had to say besides answers.
    pub fn take_report<T: DeserializeOwned>(&self) -> Option<T> {
        let report = fs::read(self.file("report.json")).ok()?;
        fs::remove_file(self.file("report.json")).ok()?;
        serde_json::from_slice(&report).ok()
    }

    /// Errors name the learner's file, in place of the path that we `gave` the tool.
    pub fn in_their_terms(&self, ran: Transcript, gave: impl AsRef<Path>) -> Transcript {
        let errors =
            ran.errors.replace(&*self.folder.path().join(gave).to_string_lossy(), &self.name);
        Transcript { errors: errors.replace(&*self.file("").to_string_lossy(), ""), ..ran }
    }
}

/// A file's text, for a look at what it is. Empty if it cannot be read.
pub fn glance(file: &Path) -> String {
    encoding_rs::UTF_8.decode(&read(file, MOST_CODE).unwrap_or_default()).0.into_owned()
}

/// Looked at before it is opened, since opening a pipe can block.
fn read(file: &Path, most_mib: u64) -> Result<Vec<u8>, Refusal> {
    let unreadable = |cause| Refusal::Unreadable(files::name(file), cause);
    match fs::metadata(file).map_err(unreadable)? {
        metadata if !metadata.is_file() => Err(Refusal::NotAFile(files::name(file))),
        metadata if metadata.len() > most_mib << 20 => {
            Err(Refusal::TooLarge(files::name(file), most_mib))
        }
        _ => fs::read(file).map_err(unreadable),
    }
}
