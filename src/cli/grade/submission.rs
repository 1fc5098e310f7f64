//! A learner's file, and the temporary folder in which it is built and run.

use std::ffi::OsStr;
use std::fs;
use std::io;
use std::path::{Component, Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use serde::de::DeserializeOwned;
use tempfile::TempDir;

use super::languages::Language;
use super::refusal::Refusal;
use crate::cli::files;
use crate::model::checker::Notebook;
use crate::model::checker::Transcript;

pub const LARGEST_FILE: u64 = 1 << 20;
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
        let bytes = read(file)?;
        let language = match Language::of(file) {
            None if Language::is_another(file) => Err(Refusal::UnknownLanguage(name.clone()))?,
            language => language.unwrap_or(Language::Python),
        };
        let mut text = encoding_rs::UTF_8.decode(&bytes).0.into_owned();
        let mut notebook = None;
        if file.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("ipynb")) {
            let read =
                Notebook::read(&text).map_err(|why| Refusal::NotANotebook(name.clone(), why))?;
            (notebook, text) = (Some(read.0), read.1);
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
            let bytes = read(&self.home().join(name)).or_else(|_| read(name)).ok()?;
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

/// Looked at before it is opened, since opening a pipe can block.
fn read(file: &Path) -> Result<Vec<u8>, Refusal> {
    let unreadable = |cause| Refusal::Unreadable(files::name(file), cause);
    match fs::metadata(file).map_err(unreadable)? {
        metadata if !metadata.is_file() => Err(Refusal::NotAFile(files::name(file))),
        metadata if metadata.len() > LARGEST_FILE => Err(Refusal::TooLarge(files::name(file))),
        _ => fs::read(file).map_err(unreadable),
    }
}
