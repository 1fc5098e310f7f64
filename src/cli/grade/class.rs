//! Marks a class, a student on each core.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::num::NonZero;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc;
use std::thread;

use anyhow::{Error, Result};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::feedback::Feedback;
use super::grader::Grader;
use super::records;
use super::refusal::Refusal;
use super::roster::{self, Roster, Student};
use crate::cli::format::Format;
use crate::cli::output::Output;
use crate::cli::output::write_scenes;
use crate::cli::{Exit, complain, files};
use crate::course::lesson::course;
use crate::model::checker::Task;
use crate::views::grade::Report;
use crate::views::grade::class::{self, Mark, Outcome};
use crate::words;

/// Of the files in one student's folder.
const MOST_TRIED: usize = 20;
const MOST_NAMED: usize = 10;

pub struct Class<'a> {
    pub grader: &'a Grader<'a>,
    pub roster: &'a Roster,
    pub feedback: Option<Feedback>,
    pub format: Format,
    pub output: &'a Output,
}

/// All that is kept of a student, once their boards and traces have been dropped.
struct Marked {
    mark: Mark,
    exit: Exit,
    /// Their line of CSV or JSON.
    record: Vec<u8>,
}

impl Class<'_> {
    pub fn mark(&self) -> Result<Exit> {
        let (mut exit, mut marks) = (Exit::Fine, Vec::new());
        let is_data = matches!(self.format, Format::Csv | Format::Jsonl);
        self.output.write(|out| {
            if self.format == Format::Csv {
                records::csv_heading(out, self.output)?;
            }
            self.in_order(|marked| {
                exit = exit.max(marked.exit);
                out.write_all(&marked.record)?;
                match &marked.mark.outcome {
                    _ if !is_data => marks.push(marked.mark),
                    Outcome::Refused { why } => complain(&format!("note: {why}")),
                    Outcome::Graded { .. } => {}
                }
                Ok(())
            })?;
            if is_data { Ok(()) } else { self.report(out, &marks) }
        })?;
        if let left_out @ [_, ..] = &self.roster.left_out[..] {
            let mut names: Vec<String> =
                left_out.iter().take(MOST_NAMED).map(|file| files::name(file)).collect();
            names.extend(
                (left_out.len() > MOST_NAMED)
                    .then(|| format!("{} more", left_out.len() - MOST_NAMED)),
            );
            complain(&format!(
                "note: taken for notes or data, so not marked: {}",
                words::list(names, "and")
            ));
        }
        Ok(exit)
    }

    fn report(&self, out: &mut dyn Write, marks: &[Mark]) -> Result<()> {
        let lessons: Vec<String> = course().into_iter().map(|lesson| lesson.title).collect();
        let task = self.grader.task.unwrap_or(Task::Full);
        let scenes = class::scenes(marks, task, self.grader.suites.shape, &lessons);
        write_scenes(out, self.format, scenes, self.output.ink())
    }

    /// Hands over each student's result in the roster's order, whichever finishes first.
    fn in_order(&self, mut take: impl FnMut(Marked) -> Result<()>) -> Result<()> {
        let (students, next) = (&self.roster.students, &AtomicUsize::new(0));
        let style = ProgressStyle::with_template("Marking {pos} of {len}  [{bar:30}]")?
            .progress_chars("=> ");
        let progress = ProgressBar::new(students.len() as u64)
            .with_style(style)
            .with_finish(ProgressFinish::AndClear);
        progress.tick();
        thread::scope(|scope| {
            let (sender, finished) = mpsc::channel();
            for _ in 0..thread::available_parallelism().map_or(1, NonZero::get) {
                let sender = sender.clone();
                scope.spawn(move || {
                    let turns = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
                    // Sending fails once the run has ended in an error.
                    turns
                        .take_while(|&n| n < students.len())
                        .all(|n| sender.send((n, self.marked(n))).is_ok())
                });
            }
            drop(sender);
            let (mut waiting, mut due) = (BTreeMap::new(), 0);
            for (n, marked) in finished {
                progress.inc(1);
                waiting.insert(n, marked?);
                while let Some(marked) = waiting.remove(&due) {
                    progress.suspend(|| take(marked))?;
                    due += 1;
                }
            }
            Ok(())
        })
    }

    fn marked(&self, n: usize) -> Result<Marked> {
        let student = &self.roster.students[n];
        let graded = self.best_of(student);
        self.grader.interrupts.check()?;
        let (mut record, ascii) = (Vec::new(), self.output.ascii);
        let (mark, exit, scenes) = match graded {
            Ok((file, report, checkers)) => {
                if self.format == Format::Jsonl {
                    records::jsonl(
                        &mut record,
                        Some(&file.to_string_lossy()),
                        &report.assessment,
                        ascii,
                    )?;
                }
                let exit = Exit::wrong_if(!report.assessment.grade.passes());
                (
                    Mark::of(&report, checkers),
                    exit,
                    self.feedback.as_ref().map(|_| report.feedback()),
                )
            }
            Err(error) => {
                let refusal = error.downcast_ref::<Refusal>();
                let (id, why) = (refusal.map_or("error", Refusal::id), format!("{error:#}"));
                if self.format == Format::Jsonl {
                    records::jsonl_refusal(
                        &mut record,
                        &student.path.to_string_lossy(),
                        id,
                        &why,
                        ascii,
                    )?;
                }
                let exit = if refusal.is_some_and(Refusal::is_missing_tool) {
                    Exit::Failed
                } else {
                    Exit::Wrong
                };
                let scenes = vec![class::refusal(&why)];
                (Mark::refused(files::name(&student.path), id, why), exit, Some(scenes))
            }
        };
        if let Some((feedback, scenes)) = self.feedback.as_ref().zip(scenes) {
            feedback.write(n, scenes)?;
        }
        if self.format == Format::Csv {
            records::csv(&mut record, &mark, ascii)?;
        }
        Ok(Marked { mark, exit, record })
    }

    /// A folder also holds helpers and tests, so its best file stands for it. The last value is the
    /// number of files that could be graded.
    fn best_of<'s>(&self, student: &'s Student) -> Result<(&'s PathBuf, Report, usize)> {
        let unreadable = |error: &io::Error| {
            Refusal::Unreadable(files::name(&student.path), error.kind().into())
        };
        let files = student.files.as_ref().map_err(unreadable)?;
        let files = &files[..files.len().min(MOST_TRIED)];
        let (mut best, mut refusal, mut count) = (None::<(_, &PathBuf, Report)>, None::<Error>, 0);
        for file in files {
            match self.grader.file(file) {
                Ok(report) => {
                    count += 1;
                    let (score, has_answers) = report.assessment.merit();
                    let merit = (score, !roster::is_helper(file, files), has_answers);
                    if best.as_ref().is_none_or(|(highest, ..)| merit > *highest) {
                        best = Some((merit, file, report));
                    }
                }
                // A file that cannot be run here may be the real one, so nothing else is marked.
                Err(error) if error.downcast_ref().is_some_and(Refusal::is_missing_tool) => {
                    return Err(error);
                }
                Err(error) => refusal = refusal.or(Some(error)),
            }
        }
        let best = best.map(|(_, file, report)| (file, report, count));
        best.ok_or_else(|| refusal.unwrap_or_else(|| Refusal::not_source(&student.path).into()))
    }
}
