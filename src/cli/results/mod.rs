//! `explain lesson --results`.

mod collecting;

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::io::Write;
use std::path::PathBuf;

use anyhow::{Result, bail};

use super::format::Format;
use super::output::Output;
use super::{AlreadyReported, Exit, complain, downloads, files, spreadsheet};
use crate::course::class_results::{CAVEAT, ClassResults};
use crate::course::lesson::Lesson;
use crate::course::progress::Outcome;
use crate::course::results::Results;
use crate::run::class::download::Download;
use crate::words;

/// With `only`, the other lessons in each file are left out.
pub fn run(paths: &[PathBuf], only: Option<&[Lesson]>, output: &Output) -> Result<Exit> {
    let format = output.format("lesson --results", &[Format::Text, Format::Prose, Format::Csv])?;
    paths.iter().try_for_each(|path| output.protect(path))?;
    let (read, exit) = read_all(&Download::open(paths)?, only, output)?;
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

/// Each with the name of its file. What cannot be read is reported, and sets the exit code.
fn read_all(
    download: &Download,
    only: Option<&[Lesson]>,
    output: &Output,
) -> Result<(Vec<(String, Results)>, Exit)> {
    downloads::note_what_was_left_packed(download);
    let (mut firsts, mut exit) = (HashMap::<_, (usize, String)>::new(), Exit::Fine);
    for file in collecting::files_in(download)? {
        output.protect(&file.item.path)?;
        download.check_interrupts()?;
        let name = files::name(&file.item.known_as);
        let found = file.read().unwrap_or_else(|error| vec![Err(error)]);
        let holds_several = found.len() > 1;
        for (results, part) in found.into_iter().zip(1..) {
            let name = if holds_several { format!("{name}, part {part}") } else { name.clone() };
            let place = firsts.len();
            // Two students whom a site tells apart may well have given the same answers.
            let key = results.and_then(|it| Ok((file.student.clone(), narrowed(it, only)?)));
            match key.map(|key| firsts.entry(key)) {
                Ok(Entry::Vacant(first)) => _ = first.insert((place, name)),
                Ok(Entry::Occupied(first)) => {
                    let (_, first) = first.get();
                    complain(&format!("note: {name} is the same as {first}, and counts once."));
                }
                Err(error) => {
                    complain(&format!("error: {name}: {error}."));
                    exit = Exit::Failed;
                }
            }
        }
    }
    let mut read = Vec::from_iter(firsts);
    read.sort_by_key(|(_, (place, _))| *place);
    Ok((read.into_iter().map(|((_, results), (_, name))| (name, results)).collect(), exit))
}

fn narrowed(mut results: Results, only: Option<&[Lesson]>) -> Result<Results> {
    if let Some(only) = only {
        results.lessons.retain(|lesson| only.iter().any(|wanted| wanted.key == lesson.key));
        if results.lessons.is_empty() {
            let wanted = words::list(only.iter().map(Lesson::heading), "or");
            bail!("it comes from a page without the lesson {wanted}");
        }
    }
    Ok(results)
}

fn csv(out: &mut dyn Write, class: &ClassResults, output: &Output) -> Result<()> {
    let as_text = |text: &str| spreadsheet::as_text(text, output.ascii);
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
