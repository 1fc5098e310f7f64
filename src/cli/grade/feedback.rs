//! Each student's own report, in a folder where nothing else is ever overwritten.

use std::collections::HashSet;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use super::roster::Student;
use crate::cli::files;
use crate::cli::output::Output;
use crate::render::terminal::{self, Ink};
use crate::scene::Scene;

/// The last line. Its number changes with any edit above it, so a teacher's comments are safe too.
pub const SIGNATURE: &str = "Written by explain grade. Checksum ";

pub struct Feedback {
    /// One for each student, in order.
    files: Vec<PathBuf>,
    ascii: bool,
}

impl Feedback {
    /// Refuses now, before any marking, if a file is in the way.
    pub fn plan(folder: &Path, students: &[Student], output: &Output) -> Result<Self> {
        let mut taken = HashSet::new();
        let file_for = |student: &Student| {
            let own = student.path.file_name().unwrap_or_default().to_string_lossy();
            // Where the files are all called checker.py, their folders tell them apart.
            let parent = student.path.parent().and_then(Path::file_name).unwrap_or_default();
            (own.into_owned(), parent.to_string_lossy().into_owned())
        };
        let names: Vec<(String, String)> = students.iter().map(file_for).collect();
        let is_shared: HashSet<&String> = names
            .iter()
            .map(|name| &name.0)
            .filter(|own| !taken.insert(own.to_lowercase()))
            .collect();
        taken.clear();
        let mut files = Vec::new();
        for (own, parent) in &names {
            let stem = if is_shared.contains(own) && !parent.is_empty() {
                format!("{parent}-{own}")
            } else {
                own.clone()
            };
            let numbered = (1..)
                .map(|n| if n == 1 { format!("{stem}.txt") } else { format!("{stem}-{n}.txt") });
            let mut free = numbered.filter(|name| taken.insert(name.to_lowercase()));
            files.extend(free.next().map(|name| folder.join(name)));
        }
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
        Ok(Self { files, ascii: output.ascii })
    }

    pub fn write(&self, student: usize, scenes: Vec<Scene>) -> Result<()> {
        let (file, mut report) = (&self.files[student], Vec::new());
        terminal::print(&mut report, scenes, Ink { color: false, ascii: self.ascii })?;
        report.push(b'\n');
        report.extend(signature(&report).bytes());
        refuse_unless_ours(file)?;
        let write = || {
            let mut replacement = files::Replacement::of(file)?;
            replacement.contents.write_all(&report)?;
            replacement.publish()
        };
        write().with_context(|| format!("cannot write {}", files::name(file)))
    }
}

fn signature(report: &[u8]) -> String {
    format!("{SIGNATURE}{:08x}.\n", crc32fast::hash(report))
}

fn refuse_unless_ours(file: &Path) -> Result<()> {
    let is_signed = |bytes: Vec<u8>| {
        let (report, last_line) = bytes.split_at(bytes.len().saturating_sub(signature(&[]).len()));
        last_line == signature(report).as_bytes()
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
