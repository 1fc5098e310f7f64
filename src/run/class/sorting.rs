//! Tells work from notes, and a checker from its helpers, without running anything.

use std::path::{Path, PathBuf};

use crate::run::file_kind::SourceLanguage;
use crate::run::submission::glance;

/// How the last line of each student's report begins.
pub const SIGNATURE: &str = "Written by explain grade. Checksum ";
/// The endings of notes, data and what tools leave behind.
const NOTES: &str =
    "txt md csv tsv xls xlsx ods json jsonl toml yaml yml log dat sdk ini db pyc class h hpp";
/// The names of what a teacher keeps beside the work.
const PAPERS: [&str; 5] = ["readme", "assignment", "instructions", "rubric", "marks"];

/// Plain text counts if it looks like Python. Our own `ann.py.txt` is a report.
pub fn is_source(file: &Path) -> bool {
    if file.extension().is_some_and(|last| !last.eq_ignore_ascii_case("txt")) {
        return SourceLanguage::by_ending(file).is_some();
    }
    let is_python = |line: &str| line.trim_start().starts_with("def ") || line.contains("input(");
    let text = glance(file);
    !text.contains(SIGNATURE)
        && !PAPERS.contains(&&*stem(file))
        && (SourceLanguage::by_ending(file).is_some() || text.lines().any(is_python))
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
pub fn unlikelihood(file: &Path) -> (bool, bool) {
    let name = stem(file);
    let says = |word: &&str| name.contains(word);
    (says(&"test"), !["sudoku", "check", "valid", "solution"].iter().any(says))
}
