//! Who is in the class: each source file is a student, and so is each subfolder.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use super::languages::Language;
use crate::cli::files;

const MOST_FILES: usize = 10_000;
const MOST_DEPTH: usize = 12;
/// Folders that tools make, which hold nobody's work.
const MADE_BY_TOOLS: [&str; 5] =
    ["__pycache__", "__MACOSX", "node_modules", "venv", "site-packages"];

pub struct Student {
    /// Their file, or their folder.
    pub path: PathBuf,
    /// The files that may hold their checker.
    pub files: io::Result<Vec<PathBuf>>,
}

#[derive(Default)]
pub struct Roster {
    pub students: Vec<Student>,
    /// Files in a class's folder that are not source code.
    pub left_out: Vec<PathBuf>,
    seen: usize,
}

impl Roster {
    /// `ours` are the places that this run writes to, which may be in the class's folder.
    pub fn of(paths: &[PathBuf], ours: &[&Path]) -> Result<Self> {
        let mut roster = Self::default();
        let is_ours = |path: &Path| {
            let may_be_opened = path.is_file() || path.is_dir();
            may_be_opened
                && ours.iter().any(|ours| {
                    ours.file_name() == path.file_name()
                        && same_file::is_same_file(ours, path).unwrap_or(false)
                })
        };
        for path in paths {
            if !path.is_dir() {
                roster.seen += 1;
                roster.add_file(path.clone());
                continue;
            }
            let entries =
                roster.list(path).with_context(|| format!("cannot read {}", files::name(path)))?;
            for entry in entries.into_iter().filter(|entry| !is_ours(entry)) {
                if entry.is_dir() {
                    let files = roster.sources_under(&entry, MOST_DEPTH);
                    roster.students.push(Student { path: entry, files });
                } else if Language::of(&entry).is_some() || Language::is_unsupported(&entry) {
                    roster.add_file(entry);
                } else {
                    roster.left_out.push(entry);
                }
            }
        }
        if roster.seen > MOST_FILES {
            bail!(
                "that is more than 10,000 files, which is too many for a class. Is it the right folder?"
            );
        }
        if roster.students.is_empty() {
            bail!(
                "there is no file in Python, JavaScript, Java, C, C++ or Rust in {}.",
                files::name(&paths[0])
            );
        }
        Ok(roster)
    }

    fn add_file(&mut self, path: PathBuf) {
        self.students.push(Student { files: Ok(vec![path.clone()]), path });
    }

    /// In order of name, and cut short once there are too many to go on.
    fn list(&mut self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        let is_work = |entry: &io::Result<fs::DirEntry>| {
            let name = entry.as_ref().map(fs::DirEntry::file_name).unwrap_or_default();
            !name.as_encoded_bytes().starts_with(b".")
                && !MADE_BY_TOOLS.iter().any(|made| name == *made)
        };
        let entries =
            fs::read_dir(folder)?.filter(is_work).take((MOST_FILES + 1).saturating_sub(self.seen));
        let mut paths = entries.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
        self.seen += paths.len();
        paths.sort();
        Ok(paths)
    }

    fn sources_under(&mut self, folder: &Path, depth: usize) -> io::Result<Vec<PathBuf>> {
        let mut found = Vec::new();
        for path in self.list(folder)? {
            // A link to a folder could lead round in a circle, or to a classmate's work.
            if path.is_dir() && !path.is_symlink() && depth > 0 {
                found.extend(self.sources_under(&path, depth - 1)?);
            } else if Language::of(&path).is_some() {
                found.push(path);
            }
        }
        found.sort_by_key(|file| unlikelihood(file));
        Ok(found)
    }
}

/// By its name, how unlikely a file is to hold the checker.
fn unlikelihood(file: &Path) -> (bool, bool) {
    let name = file.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let says = |word: &&str| name.contains(word);
    (says(&"test"), !["sudoku", "check", "valid", "solution"].iter().any(says))
}
