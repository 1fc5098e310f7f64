//! `explain lint`.

use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::Args;

use super::format::Format;
use super::lesson_text::{self, LessonText, remark};
use super::locale::CatalogueFile;
use super::output::Output;
use super::{Exit, complain, files};
use crate::course::lesson::{self, LintReport};
use crate::render::terminal::{self, Window};
use crate::scene::in_english;
use crate::words;

#[derive(Debug, Args)]
pub struct LintArgs {
    /// Lesson files, folders of them, or translations (.po)
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
}

pub fn run(args: &LintArgs, output: &Output) -> Result<Exit> {
    output.format("lint", &[Format::Text])?;
    args.files.iter().try_for_each(|file| output.protect(file))?;
    let (mut exit, mut reports) = (Exit::Fine, Vec::new());
    for path in &args.files {
        let linted = if files::ending(path) == "po" { catalogue(path) } else { lessons(path) };
        match linted {
            Ok((verdict, report)) => {
                exit = exit.max(verdict);
                reports.push(report);
            }
            Err(error) => {
                complain(&format!("error: {error:#}"));
                exit = Exit::Failed;
            }
        }
    }
    if !reports.is_empty() {
        output.say(&reports.join("\n"))?;
    }
    Ok(exit)
}

fn catalogue(path: &Path) -> Result<(Exit, String)> {
    let file = CatalogueFile::read(path)?;
    Ok(match file.catalogue() {
        Ok(catalogue) => (Exit::Fine, file.report(&catalogue)),
        Err(errors) => (Exit::Wrong, errors),
    })
}

fn lessons(path: &Path) -> Result<(Exit, String)> {
    let texts = LessonText::read_all(path, None)?;
    let linted: Vec<_> = texts.iter().map(one_lesson).collect::<Result<_>>()?;
    let (verdicts, mut reports): (Vec<Exit>, Vec<String>) = linted.into_iter().unzip();
    let mut exit = verdicts.into_iter().max().unwrap_or(Exit::Fine);
    if exit == Exit::Fine
        && texts.len() > 1
        && let Err(clash) = lesson_text::course_of(&texts)
    {
        reports.push(format!("error: {clash}"));
        exit = Exit::Wrong;
    }
    Ok((exit, reports.join("\n")))
}

fn one_lesson(source: &LessonText) -> Result<(Exit, String)> {
    let file = &source.file;
    let linted = lesson::lint(&file.text, |scene| terminal::fits(scene, Window::PROJECTOR));
    let LintReport { lesson, problems, warnings } = match source.unless_refused(linted)? {
        Ok(report) => report,
        Err(problems) => return Ok((Exit::Wrong, file.errors(problems.iter().map(remark)))),
    };
    let mut report = file.warnings(warnings.iter().map(remark));
    let (name, slides, questions) = (&file.name, lesson.slides.len(), lesson.questions().count());
    let mut verdict = in_english!(when warnings.len() => {
        0 => "{name}: no problems in {slides} [slide|slides] and {questions} [question|questions].",
        _ => "{name}: no problems in {slides} [slide|slides] and {questions} [question|questions], but {n} [warning|warnings].",
    }, name, slides, questions, n = warnings.len())
    .to_string();
    if lesson.langs.len() > 1 {
        verdict += &format!(" It was checked in {}.", words::list(&lesson.langs, "and"));
    }
    report.push(if problems.is_empty() {
        verdict
    } else {
        file.errors(problems.iter().map(remark))
    });
    Ok((Exit::wrong_if(!problems.is_empty()), report.join("\n\n")))
}
