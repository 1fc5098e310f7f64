//! `explain lesson --results`.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

use super::format::Format;
use super::output::Output;
use super::{AlreadyReported, Exit, complain, files};
use crate::course::class_results::{CAVEAT, ClassResults};
use crate::course::lesson::Lesson;
use crate::course::progress::Outcome;
use crate::course::results::Results;
use crate::render::ascii;
use crate::words;

const LARGEST_FILE: usize = 4 << 20;

/// With `only`, the other lessons in each file are left out.
pub fn run(paths: &[PathBuf], only: Option<&Lesson>, output: &Output) -> Result<Exit> {
    let format = output.format("lesson --results", &[Format::Text, Format::Prose, Format::Csv])?;
    let (mut read, mut exit) = (Vec::<(String, Results)>::new(), Exit::Fine);
    for path in with_folders_opened(paths)? {
        output.protect(&path)?;
        let name = files::name(&path);
        let found = results_in(&path).unwrap_or_else(|error| vec![Err(error)]);
        let holds_several = found.len() > 1;
        for (results, part) in found.into_iter().zip(1..) {
            let name = if holds_several { format!("{name}, part {part}") } else { name.clone() };
            match results.and_then(|results| narrowed(results, only)) {
                Ok(results) => match read.iter().find(|(_, earlier)| *earlier == results) {
                    Some((first, _)) => {
                        complain(&format!("note: {name} is the same as {first}, and counts once."))
                    }
                    None => read.push((name, results)),
                },
                Err(error) => {
                    complain(&format!("error: {name}: {error}."));
                    exit = Exit::Failed;
                }
            }
        }
    }
    if read.is_empty() {
        return Err(AlreadyReported.into());
    }
    let class = ClassResults::new(read);
    if format == Format::Csv {
        output.write(|out| csv(out, &class, output))?;
        class.most_missed().iter().for_each(|line| complain(&format!("note: {line}")));
        complain(&format!("note: {CAVEAT}"));
    } else {
        output.print(format, [class.scene()])?;
    }
    Ok(exit)
}

/// A folder stands for its `.json` files, and for the `.txt` files that results were pasted into.
fn with_folders_opened(paths: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let mut all = Vec::new();
    for path in paths {
        let Ok(entries) = fs::read_dir(path) else {
            all.push(path.clone());
            continue;
        };
        let mut inside = Vec::from_iter(entries.flatten().map(|entry| entry.path()));
        inside.sort();
        inside.retain(|path| is_handed_in(path));
        if inside.is_empty() {
            bail!("there is no .json file in {}, and no .txt file of results.", files::name(path));
        }
        all.extend(inside);
    }
    Ok(all)
}

fn is_handed_in(path: &Path) -> bool {
    let has_ending = |wanted| path.extension().is_some_and(|it| it.eq_ignore_ascii_case(wanted));
    if path.file_name().is_some_and(|name| name.to_string_lossy().starts_with('.')) {
        return false;
    }
    if !has_ending("txt") {
        return has_ending("json");
    }
    let read = files::read_text(path, LARGEST_FILE);
    let is_other_text = matches!(read, Ok(Some((text, _))) if !Results::are_in(&text));
    if is_other_text {
        complain(&format!("note: {} holds no results, and is passed over.", files::name(path)));
    }
    !is_other_text
}

/// A file that messages were pasted into may hold many, and each can be damaged by itself.
fn results_in(path: &Path) -> Result<Vec<Result<Results>>> {
    let Some((text, is_valid)) = files::read_text(path, LARGEST_FILE)? else {
        bail!("it is larger than 4 MiB, which no file of results is");
    };
    let intact = |results: Results| {
        // A message is ASCII, so the encoding of the greetings around it does not matter.
        if !is_valid && results.as_file().contains(char::REPLACEMENT_CHARACTER) {
            bail!(
                "it has been saved again, and is no longer UTF-8. Ask for the file as it was downloaded"
            );
        }
        Ok(results)
    };
    Ok(Results::parse_all(&text).into_iter().map(|results| intact(results?)).collect())
}

fn narrowed(mut results: Results, only: Option<&Lesson>) -> Result<Results> {
    if let Some(only) = only {
        results.lessons.retain(|lesson| lesson.key == only.key);
        if results.lessons.is_empty() {
            bail!("it comes from a page without the lesson {}", only.heading());
        }
    }
    Ok(results)
}

fn csv(out: &mut dyn Write, class: &ClassResults, output: &Output) -> Result<()> {
    let as_text = |text: &str| {
        let text = words::printable(text);
        let text = if output.ascii { ascii::transliterate(&text) } else { text };
        // A spreadsheet would take it for a formula.
        if text.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{text}") } else { text }
    };
    let mut table = csv::Writer::from_writer(Vec::new());
    let questions = class.questions.iter();
    let questions =
        questions.map(|asked| as_text(&format!("{}, slide {}", asked.lesson, asked.slide)));
    let totals = ["name", "file", "right", "first_try", "tried", "questions"].map(String::from);
    table.write_record(totals.into_iter().chain(questions))?;
    for student in &class.students {
        let outcome = |place| match student.outcomes.get(&place).copied().flatten() {
            None => "",
            Some(Outcome::Missed) => "missed",
            Some(Outcome::Shown) => "shown",
            Some(Outcome::RightLater) => "right-later",
            Some(Outcome::RightFirstTime) => "right-first-time",
        };
        let who = [as_text(&student.name), as_text(&student.file)];
        let outcomes = (0..class.questions.len()).map(outcome).map(String::from);
        let totals = student.totals().map(|total| total.to_string());
        table.write_record(who.into_iter().chain(totals).chain(outcomes))?;
    }
    out.write_all(output.byte_order_mark())?;
    Ok(out.write_all(&table.into_inner()?)?)
}
