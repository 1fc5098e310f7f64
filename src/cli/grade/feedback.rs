//! Each student's own report, in a folder where nothing else is ever overwritten.

use std::collections::HashSet;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use crate::cli::output::Output;
use crate::cli::{files, page};
use crate::grading::student::StudentIdentity;
use crate::locale::Locale;
use crate::render::html;
use crate::render::terminal::{self, Ink};
use crate::run::class::hand_in::HandIn;
use crate::run::class::sorting::SIGNATURE;
use crate::scene::Scene;
use crate::words;

/// In characters. A group's names together could be more than a file's name may be.
const LONGEST_NAME: usize = 40;

pub struct Feedback {
    /// One for each student, in order.
    files: Vec<PathBuf>,
    ascii: bool,
    /// In any language but English, a report is a page, which shows every script in order.
    locale: Locale,
}

impl Feedback {
    /// Refuses now, before any marking, if a file is in the way.
    pub fn plan(
        folder: &Path,
        students: &[HandIn],
        locale: &Locale,
        output: &Output,
    ) -> Result<Self> {
        let ending = if locale.is_english() { "txt" } else { "html" };
        let files: Vec<PathBuf> =
            report_names(students, ending).iter().map(|name| folder.join(name)).collect();
        files.iter().try_for_each(|file| refuse_unless_ours(file))?;
        fs::create_dir_all(folder)
            .with_context(|| format!("cannot make the folder {}", files::name(folder)))?;
        if let Some(marks) = output.file()
            && files::are_same(files::folder_of(marks), folder)
            && files.iter().any(|file| file.file_name() == marks.file_name())
        {
            bail!(
                "-o {} would overwrite a student's report. Choose another name.",
                files::name(marks)
            );
        }
        Ok(Self { files, ascii: output.ascii, locale: locale.clone() })
    }

    fn report(&self, scenes: Vec<Scene>) -> io::Result<Vec<u8>> {
        if !self.locale.is_english() {
            let page = page::report(&scenes);
            return Ok(if self.ascii { html::in_ascii(&page) } else { page }.into_bytes());
        }
        let mut report = Vec::new();
        terminal::print(&mut report, scenes, Ink { color: false, ascii: self.ascii })?;
        report.push(b'\n');
        Ok(report)
    }

    pub fn write(&self, student: usize, scenes: impl FnOnce() -> Vec<Scene>) -> Result<()> {
        let file = &self.files[student];
        let mut report = self.locale.during(|| self.report(scenes()))?;
        report.extend(signature(file, &report).bytes());
        refuse_unless_ours(file)?;
        files::replace(file, &report).with_context(|| format!("cannot write {}", files::name(file)))
    }
}

/// One for each student, and no two alike even where case is ignored.
fn report_names(students: &[HandIn], ending: &str) -> Vec<String> {
    let last_part =
        |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let mut seen = HashSet::new();
    let own_names = students.iter().map(|student| last_part(student.known_as()));
    let shared: HashSet<String> =
        own_names.filter(|own| !seen.insert(own.to_lowercase())).collect();
    let mut taken = HashSet::new();
    let name_for = |student: &HandIn| {
        let own = last_part(student.known_as());
        // Where the files are all called checker.py, their folders tell them apart.
        let stem = match student.known_as().parent().map(last_part) {
            Some(parent) if shared.contains(&own) && !parent.is_empty() => {
                format!("{parent}-{own}")
            }
            _ => own,
        };
        let stem = name_and_id(&student.student).unwrap_or(stem);
        let (mut name, mut number) = (format!("{stem}.{ending}"), 1);
        while !taken.insert(name.to_lowercase()) {
            number += 1;
            name = format!("{stem}-{number}.{ending}");
        }
        name
    };
    students.iter().map(name_for).collect()
}

/// Such as `Ann Levi_1234`, in characters that every system allows. `None` if no site named them.
fn name_and_id(student: &StudentIdentity) -> Option<String> {
    let is_unsafe = |c: char| "/\\<>:\"|?*".contains(c) || words::is_unprintable(c);
    let safe = |part: &String| {
        let kept = part.trim_matches(['.', ' ']).chars().take(LONGEST_NAME);
        String::from_iter(kept.map(|c| if is_unsafe(c) { '-' } else { c }))
    };
    let parts = [&student.name, &student.id].map(safe);
    let parts = Vec::from_iter(parts.into_iter().filter(|part| !part.is_empty()));
    (!parts.is_empty()).then(|| parts.join("_"))
}

/// The last line. Its number changes with any edit above it, so a teacher's comments are safe too.
fn signature(file: &Path, report: &[u8]) -> String {
    let line = format!("{SIGNATURE}{:08x}.", crc32fast::hash(report));
    if files::ending(file) == "html" { format!("<!-- {line} -->\n") } else { format!("{line}\n") }
}

fn refuse_unless_ours(file: &Path) -> Result<()> {
    let is_signed = |bytes: Vec<u8>| {
        let (report, last_line) =
            bytes.split_at(bytes.len().saturating_sub(signature(file, &[]).len()));
        last_line == signature(file, report).as_bytes()
    };
    match fs::symlink_metadata(file) {
        Err(error)
            if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) =>
        {
            Ok(())
        }
        Ok(metadata) if metadata.is_file() && fs::read(file).is_ok_and(is_signed) => Ok(()),
        _ => bail!(
            "{} is not a report as explain wrote it, and --feedback never overwrites such a file. Move it, or choose another folder.",
            files::name(file)
        ),
    }
}
