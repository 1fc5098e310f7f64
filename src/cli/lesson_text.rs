//! Reads a teacher's lesson file, or a folder of them.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail};

use super::authored::{AuthoredFile, Remark};
use super::{WithCarets, files};
use crate::course::lesson::{self, Lesson, LessonOrigin, Problem, Rejection};
use crate::model::formula::Lang;

const MOST_LESSONS: usize = 100;

pub struct LessonText {
    pub path: PathBuf,
    pub file: AuthoredFile,
    /// The language that was asked for.
    pub lang: Option<Lang>,
    pub origin: LessonOrigin,
}

pub fn remark(problem: &Problem) -> Remark<'_> {
    (&problem.span, &problem.message, &problem.help)
}

impl LessonText {
    pub fn read(path: &Path, lang: Option<Lang>, origin: LessonOrigin) -> Result<Self> {
        let Some(file) = AuthoredFile::read(path, lesson::LARGEST_FILE)? else {
            let name = files::name(path);
            bail!("{name} is larger than 1 MiB, the limit for a lesson. Split it into several.");
        };
        Ok(Self { path: path.into(), file, lang, origin })
    }

    /// One file, or those of a folder in the order of their names.
    pub fn read_all(path: &Path, lang: Option<Lang>) -> Result<Vec<Self>> {
        if !path.is_dir() {
            return Ok(vec![Self::read(path, lang, LessonOrigin::LoneFile)?]);
        }
        let read = |(file, n): (PathBuf, _)| Self::read(&file, lang, LessonOrigin::InFolder(n));
        files_in(path)?.into_iter().zip(1..).map(read).collect()
    }

    /// The outer error refuses the file; the inner one lists what its author should fix.
    pub fn unless_refused<T>(&self, read: Result<T, Rejection>) -> Result<Result<T, Vec<Problem>>> {
        match read {
            Ok(read) => Ok(Ok(read)),
            Err(Rejection::Problems(problems)) => Ok(Err(problems)),
            Err(Rejection::Refused(why)) => bail!("{}: {why}.", self.file.name),
        }
    }

    fn parse(&self) -> Result<Result<Lesson, Vec<Problem>>> {
        let lesson = Lesson::parse(&self.file.text, self.lang);
        self.unless_refused(lesson.map(|lesson| lesson.placed(self.origin)))
    }

    fn lesson(&self) -> Result<Lesson> {
        self.parse()?
            .map_err(|problems| WithCarets(self.file.errors(problems.iter().map(remark))).into())
    }

    /// The same with a one-line error, for a notice on screen.
    pub fn lesson_or_notice(&self) -> Result<Lesson> {
        self.parse()?.map_err(|problems| {
            let Problem { message, help, .. } = &problems[0];
            let help = if help.is_empty() { String::new() } else { format!(" ({help})") };
            anyhow!("line {}: {message}{help}", problems[0].line(&self.file.text))
        })
    }
}

/// Refuses two that would share their progress.
pub fn course_of(texts: &[LessonText]) -> Result<Vec<Lesson>> {
    let lessons: Vec<Lesson> = texts.iter().map(LessonText::lesson).collect::<Result<_>>()?;
    let mut owners = HashMap::new();
    for (text, lesson) in texts.iter().zip(&lessons) {
        if let Some(other) = owners.insert(&lesson.key, &text.file.name) {
            bail!(
                "{other} and {} have the same id, or no id and the same title. Progress is saved under it, so give one another id.",
                text.file.name
            );
        }
    }
    Ok(lessons)
}

pub fn files_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let name = files::name(folder);
    let entries =
        fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<PathBuf> = entries.with_context(|| format!("cannot read {name}"))?;
    let file_name =
        |path: &PathBuf| path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    paths.retain(|path| files::ending(path) == "toml" && !file_name(path).starts_with('.'));
    paths.sort_by_cached_key(|path| with_long_numbers(&file_name(path)));
    match paths.len() {
        0 => bail!("{name} holds no lesson file, whose name ends in .toml."),
        count if count > MOST_LESSONS => {
            bail!("{name} holds {count} lessons, and the limit is {MOST_LESSONS}.")
        }
        _ => Ok(paths),
    }
}

/// So that 2 sorts before 10.
fn with_long_numbers(name: &str) -> String {
    let letters = Vec::from_iter(name.chars());
    let padded = |run: &[char]| {
        let text = String::from_iter(run);
        if run[0].is_ascii_digit() { format!("{text:0>20}") } else { text }
    };
    letters.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()).map(padded).collect()
}
