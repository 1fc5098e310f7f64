//! Who is in the class: each file that was handed in is a student, and so is each subfolder.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use super::sorting::{is_notes, is_source, unlikelihood};
use crate::words;

const MOST_FILES: usize = 10_000;
const MOST_DEPTH: usize = 12;
/// Folders that tools make, which hold nobody's work.
const MADE_BY_TOOLS: [&str; 5] =
    ["__pycache__", "__MACOSX", "node_modules", "venv", "site-packages"];

/// Something in a class's folder that `explain` wrote, and so no student.
pub enum OwnOutput {
    OfThisRun,
    OfAnEarlierRun,
}

pub struct HandIn {
    /// Their file, or their folder.
    pub path: PathBuf,
    /// The files that may hold their checker.
    pub files: io::Result<Vec<PathBuf>>,
}

#[derive(Default)]
pub struct Roster {
    pub students: Vec<HandIn>,
    /// Files in a class's folder that are nobody's work.
    pub left_out: Vec<PathBuf>,
    seen: usize,
}

impl Roster {
    pub fn of(
        paths: &[PathBuf],
        recognise: impl Fn(&Path) -> Result<Option<OwnOutput>>,
    ) -> Result<Self> {
        let mut roster = Self::default();
        for path in paths {
            if !path.is_dir() {
                roster.seen += 1;
                roster.add_file(path.clone());
                continue;
            }
            let entries =
                roster.list(path).with_context(|| format!("cannot read {}", words::path(path)))?;
            for entry in entries {
                match recognise(&entry)? {
                    Some(OwnOutput::OfThisRun) => {}
                    Some(OwnOutput::OfAnEarlierRun) => roster.left_out.push(entry),
                    None => roster.add_entry(entry),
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
                words::path(&paths[0])
            );
        }
        Ok(roster)
    }

    fn add_entry(&mut self, path: PathBuf) {
        if path.is_dir() {
            let files = self.sources_under(&path, MOST_DEPTH);
            self.students.push(HandIn { path, files });
        } else if is_source(&path) {
            self.add_file(path);
        } else if is_notes(&path) {
            self.left_out.push(path);
        } else {
            self.students.push(HandIn { path, files: Ok(Vec::new()) });
        }
    }

    fn add_file(&mut self, path: PathBuf) {
        self.students.push(HandIn { files: Ok(vec![path.clone()]), path });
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
            } else if is_source(&path) {
                found.push(path);
            }
        }
        found.sort_by_key(|file| unlikelihood(file));
        Ok(found)
    }
}
