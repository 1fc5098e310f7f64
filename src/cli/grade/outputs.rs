//! Marks and reports may be written into a class's folder, but never over a student or in their place.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

use crate::cli::{complain, files, work};
use crate::run::class::download::HandedItem;
use crate::run::class::hand_in::HandIn;
use crate::run::class::roster::OwnOutput;
use crate::run::class::sorting::{SIGNATURE, is_notes, is_source};
use crate::run::submission::glance;

/// How the marks begin: as csv, and as jsonl.
const MARKS_OPENERS: [&str; 3] = ["file,verdict,", "{\"verdict\":", "{\"file\":"];
/// Besides those of notes, the endings that marks in plain text may have had.
const TEXT_ENDINGS: [&str; 3] = ["text", "prose", "out"];

/// Where a run on a class writes.
pub struct ClassOutputs<'a> {
    /// The paths that were named.
    pub class: &'a [PathBuf],
    pub marks: Option<&'a Path>,
    pub feedback: Option<&'a Path>,
}

impl ClassOutputs<'_> {
    /// `None` for an entry of the class's folder that `explain` did not write, and is not about to.
    pub fn recognise(&self, entry: &Path) -> Option<OwnOutput> {
        let is_entry = |output: &Path| files::are_same(entry, output);
        let takes_reports = self.feedback.is_some_and(is_entry) && may_take_reports(entry);
        let takes_marks = self.marks.is_some_and(is_entry) && may_take_marks(entry);
        if takes_reports || takes_marks {
            return Some(OwnOutput::OfThisRun);
        }
        let is_earlier = is_folder_of_reports(entry) || (holds_marks(entry) && !is_source(entry));
        is_earlier.then_some(OwnOutput::OfAnEarlierRun)
    }

    /// Refuses outputs that would replace anyone's file, or that would be among a student's.
    pub fn check(&self, students: &[HandIn]) -> Result<()> {
        let handed_in = students.iter().flat_map(|student| &student.parts).map(|part| part.item);
        let handed_in = Vec::from_iter(handed_in);
        self.feedback.map_or(Ok(()), |folder| self.check_feedback(folder, &handed_in))?;
        let replaced = self.marks.filter(|marks| files::would_be_replaced(marks));
        replaced.map_or(Ok(()), |marks| self.check_marks(marks, &handed_in))
    }

    fn check_feedback(&self, folder: &Path, handed_in: &[&HandedItem]) -> Result<()> {
        let name = files::name(folder);
        // Someone who marks their own project may keep the report in it.
        let others = handed_in.iter().filter(|item| !self.class.contains(&item.path));
        let nearest = nearest_existing(folder);
        let holds_it = |item: &&&HandedItem| {
            item.path.canonicalize().is_ok_and(|theirs| nearest.starts_with(theirs))
        };
        if let Some(item) = others.filter(|item| item.is_folder()).find(holds_it) {
            bail!(
                "{} is a student's folder, and --feedback {name} would put the class's reports in it. Choose a new folder for them.",
                files::name(&item.known_as)
            );
        }
        if folder.is_dir() && visible_entries(folder).is_empty() && self.is_in_the_class(folder) {
            complain(&format!("note: {name} is empty, so it gets the reports and is no student."));
        }
        Ok(())
    }

    fn check_marks(&self, marks: &Path, handed_in: &[&HandedItem]) -> Result<()> {
        if holds_marks(marks) {
            return Ok(());
        }
        let name = files::name(marks);
        let is_named_marks = marks.file_stem().is_some_and(|stem| stem == "marks");
        let holds_it = |item: &&HandedItem| {
            files::are_same(&item.path, marks) || (!is_named_marks && is_inside(marks, &item.path))
        };
        if handed_in.iter().any(holds_it) {
            bail!("-o {name} would overwrite a student's work. Choose another name.");
        }
        let is_a_table = files::ending(marks) == "csv" && !work::opening(marks).trim().is_empty();
        if is_a_table && self.is_in_the_class(marks) {
            bail!(
                "-o {name} would overwrite a table in the class's folder that explain did not write. Choose another name."
            );
        }
        Ok(())
    }

    fn is_in_the_class(&self, path: &Path) -> bool {
        self.class.iter().any(|folder| is_inside(path, folder))
    }
}

/// One student's grade must not take the place of a whole class's.
pub fn keep_class_marks(output: Option<&Path>) -> Result<()> {
    let Some(marks) = output.filter(|marks| holds_marks(marks)) else { return Ok(()) };
    if glance(marks).lines().filter(|row| !row.contains(MARKS_OPENERS[0])).count() > 1 {
        bail!(
            "-o {} would replace a class's marks with this one. Leave -o out, and type the score into their row.",
            files::name(marks)
        );
    }
    Ok(())
}

fn may_take_marks(file: &Path) -> bool {
    let is_paper = is_notes(file) || TEXT_ENDINGS.contains(&&*files::ending(file));
    holds_marks(file) || (is_paper && !is_source(file))
}

/// A folder that an earlier run wrote reports into may have gained the teacher's notes.
fn may_take_reports(folder: &Path) -> bool {
    let inside = visible_entries(folder);
    let is_paper = |file: &PathBuf| file.is_file() && is_notes(file) && !is_source(file);
    let has_reports = inside.iter().any(|file| is_report(file));
    let is_no_work = |file: &PathBuf| holds_marks(file) || (has_reports && is_paper(file));
    folder.is_dir() && inside.iter().all(is_no_work)
}

/// The real path of a folder, or else of the one in which it would be made.
fn nearest_existing(folder: &Path) -> PathBuf {
    folder
        .ancestors()
        .chain([Path::new(".")])
        .find_map(|it| it.canonicalize().ok())
        .unwrap_or_default()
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
    ["txt", "html"].contains(&&*files::ending(file)) && glance(file).contains(SIGNATURE)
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
