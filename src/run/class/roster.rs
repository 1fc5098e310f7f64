//! Who is in the class: each file that was handed in is a student, and so is each subfolder.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use super::feedback::SIGNATURE;
use super::languages::Language;
use super::outputs::{self, ClassOutputs};
use super::submission::glance;
use crate::cli::files;

const MOST_FILES: usize = 10_000;
const MOST_DEPTH: usize = 12;
/// Folders that tools make, which hold nobody's work.
const MADE_BY_TOOLS: [&str; 5] =
    ["__pycache__", "__MACOSX", "node_modules", "venv", "site-packages"];
/// The endings of notes, data and what tools leave behind.
const NOTES: &str =
    "txt md csv tsv xls xlsx ods json jsonl toml yaml yml log dat sdk ini db pyc class h hpp";
/// The names of what a teacher keeps beside the work.
const PAPERS: [&str; 5] = ["readme", "assignment", "instructions", "rubric", "marks"];

pub struct Student {
    /// Their file, or their folder.
    pub path: PathBuf,
    /// The files that may hold their checker.
    pub files: io::Result<Vec<PathBuf>>,
}

#[derive(Default)]
pub struct Roster {
    pub students: Vec<Student>,
    /// Files in a class's folder that are nobody's work.
    pub left_out: Vec<PathBuf>,
    seen: usize,
}

impl Roster {
    pub fn of(paths: &[PathBuf], outputs: &ClassOutputs) -> Result<Self> {
        let mut roster = Self::default();
        for path in paths {
            if !path.is_dir() {
                roster.seen += 1;
                roster.add_file(path.clone());
                continue;
            }
            let entries =
                roster.list(path).with_context(|| format!("cannot read {}", files::name(path)))?;
            for entry in entries {
                if outputs.claim(&entry)? {
                    continue;
                }
                if outputs::is_folder_of_reports(&entry) {
                    roster.left_out.push(entry);
                } else if entry.is_dir() {
                    let files = roster.sources_under(&entry, MOST_DEPTH);
                    roster.students.push(Student { path: entry, files });
                } else if is_source(&entry) {
                    roster.add_file(entry);
                } else if is_notes(&entry) || outputs::holds_marks(&entry) {
                    roster.left_out.push(entry);
                } else {
                    roster.students.push(Student { path: entry, files: Ok(Vec::new()) });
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
            } else if is_source(&path) {
                found.push(path);
            }
        }
        found.sort_by_key(|file| unlikelihood(file));
        Ok(found)
    }
}

/// Plain text counts if it looks like Python. Our own `ann.py.txt` is a report.
pub fn is_source(file: &Path) -> bool {
    if file.extension().is_some_and(|last| !last.eq_ignore_ascii_case("txt")) {
        return Language::of(file).is_some();
    }
    let is_python = |line: &str| line.trim_start().starts_with("def ") || line.contains("input(");
    let text = glance(file);
    !text.contains(SIGNATURE)
        && !PAPERS.contains(&&*stem(file))
        && (Language::of(file).is_some() || text.lines().any(is_python))
}

pub fn is_notes(file: &Path) -> bool {
    PAPERS.contains(&&*stem(file))
        || file
            .extension()
            .is_none_or(|last| NOTES.split(' ').any(|known| last.eq_ignore_ascii_case(known)))
}

fn stem(file: &Path) -> String {
    file.file_stem().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// Whether another of a student's files imports this one. A test does not count, and nor does a
/// `main` that only runs `sudoku.py`.
pub fn is_helper(file: &Path, all: &[PathBuf]) -> bool {
    let name = stem(file);
    let imports = |line: &str| {
        let words = Vec::from_iter(line.split(|c: char| !c.is_alphanumeric() && c != '_'));
        words.contains(&&*name)
            && ["import", "require", "include"].iter().any(|it| words.contains(it))
    };
    let mut others = all.iter().filter(|other| *other != file && !stem(other).contains("test"));
    !matches!(&*name, "sudoku" | "checker" | "solution")
        && others.any(|other| glance(other).to_lowercase().lines().any(imports))
}

/// By its name, how unlikely a file is to hold the checker.
fn unlikelihood(file: &Path) -> (bool, bool) {
    let name = stem(file);
    let says = |word: &&str| name.contains(word);
    (says(&"test"), !["sudoku", "check", "valid", "solution"].iter().any(says))
}
