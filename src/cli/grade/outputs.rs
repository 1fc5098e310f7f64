//! Marks and reports may be written into a class's folder, but never over a student or in their place.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

use crate::cli::{complain, files, work};
use crate::run::class::roster::OwnOutput;
use crate::run::class::sorting::{SIGNATURE, is_notes, is_source};
use crate::run::submission::glance;

/// How the marks begin: as csv, and as jsonl.
const MARKS_OPENERS: [&str; 3] = ["file,verdict,", "{\"verdict\":", "{\"file\":"];
/// Besides those of notes, the endings that marks in plain text may have had.
const TEXT_ENDINGS: [&str; 3] = ["text", "prose", "out"];

/// Where a run on a class writes.
pub struct ClassOutputs<'a> {
    pub marks: Option<&'a Path>,
    pub feedback: Option<&'a Path>,
}

impl ClassOutputs<'_> {
    /// `None` for an entry of the class's folder that `explain` did not write, and is not about to.
    pub fn recognise(&self, entry: &Path) -> Result<Option<OwnOutput>> {
        if self.claim(entry)? {
            return Ok(Some(OwnOutput::OfThisRun));
        }
        let is_earlier = is_folder_of_reports(entry) || (holds_marks(entry) && !is_source(entry));
        Ok(is_earlier.then_some(OwnOutput::OfAnEarlierRun))
    }

    /// Whether an entry of the class's folder is one of the outputs, and so no student.
    /// It is an error if it is both.
    fn claim(&self, entry: &Path) -> Result<bool> {
        if let Some(folder) = self.feedback
            && entry.is_dir()
            && files::are_same(entry, folder)
        {
            refuse_a_students_folder(folder)?;
            return Ok(true);
        }
        let Some(marks) = self.marks.filter(|marks| files::would_be_replaced(marks)) else {
            return Ok(false);
        };
        let is_output = files::are_same(entry, marks);
        let is_handed_in = if is_output {
            let is_paper = is_notes(entry) || TEXT_ENDINGS.contains(&&*files::ending(entry));
            is_source(entry) || !is_paper
        } else {
            let is_named_marks = marks.file_stem().is_some_and(|stem| stem == "marks");
            entry.is_dir() && is_inside(marks, entry) && !is_named_marks
        };
        if is_handed_in && !holds_marks(marks) {
            bail!(
                "-o {} would overwrite a student's work. Choose another name.",
                files::name(marks)
            );
        }
        Ok(is_output)
    }
}

/// A folder that an earlier run wrote reports into may have gained the teacher's notes.
fn refuse_a_students_folder(folder: &Path) -> Result<()> {
    let (name, inside) = (files::name(folder), visible_entries(folder));
    let is_paper = |file: &PathBuf| file.is_file() && is_notes(file) && !is_source(file);
    let has_reports = inside.iter().any(|file| is_report(file));
    let is_no_work = |file: &PathBuf| holds_marks(file) || (has_reports && is_paper(file));
    if !inside.iter().all(is_no_work) {
        bail!(
            "{name} is a student's folder, and --feedback would leave them unmarked. Choose a new folder for the reports."
        );
    }
    if inside.is_empty() {
        complain(&format!("note: {name} is empty, so it gets the reports and is no student."));
    }
    Ok(())
}

/// Whether a folder holds what earlier runs wrote, and nothing else.
fn is_folder_of_reports(folder: &Path) -> bool {
    let is_written_by_us = |entry: &PathBuf| {
        is_report(entry)
            || holds_marks(entry)
            || (!entry.is_symlink() && is_folder_of_reports(entry))
    };
    let inside = visible_entries(folder);
    !inside.is_empty() && inside.iter().all(is_written_by_us)
}

fn visible_entries(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let visible = entries.filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    visible.map(|entry| entry.path()).collect()
}

fn is_report(file: &Path) -> bool {
    files::ending(file) == "txt" && glance(file).contains(SIGNATURE)
}

fn holds_marks(file: &Path) -> bool {
    let opens_as_marks = |text: String| MARKS_OPENERS.iter().any(|start| text.starts_with(start));
    file.is_file() && opens_as_marks(work::opening(file))
}

/// By any of its names, since a student's file may be a link, and so may the name after `-o`.
fn is_inside(file: &Path, folder: &Path) -> bool {
    let Ok(folder) = folder.canonicalize() else { return false };
    let mut homes =
        files::through_links(file).flat_map(|name| files::folder_of(&name).canonicalize());
    homes.any(|home| home.starts_with(&folder))
}
