//! A class's marks and reports, written as they come.

use std::fs::File;
use std::io::{self, Seek, Write};

use anyhow::{Context, Result};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::feedback::Feedback;
use super::records;
use crate::cli::format::Format;
use crate::cli::output::{Output, write_scenes};
use crate::cli::{Exit, complain, files};
use crate::course::lesson::course;
use crate::grading::best_file::Ownership;
use crate::grading::boards::case::Task;
use crate::grading::student::Obstacle;
use crate::run::class::hand_in::HandIn;
use crate::run::class::marking::{self, BestFile, NotMarked};
use crate::run::class::parallel;
use crate::run::class::roster::Roster;
use crate::run::grader::Grader;
use crate::scene::in_english;
use crate::views::grade::class::{self, LayoutGuess, LessonName};
use crate::views::grade::student_mark::{MarkOutcome, StudentMark};
use crate::views::grade::unmarked;

pub struct Class<'a> {
    pub grader: &'a Grader<'a>,
    pub roster: &'a Roster<'a>,
    pub feedback: Option<Feedback>,
    pub format: Format,
    pub output: &'a Output,
}

/// All that is kept of a student, once their boards and traces have been dropped.
struct Marked {
    mark: StudentMark,
    exit: Exit,
    /// Their line of JSON, if that is the format.
    record: Vec<u8>,
}

impl Class<'_> {
    pub fn mark(&self) -> Result<Exit> {
        let mut exit = Exit::Fine;
        self.output.write(|out| {
            exit = match self.format {
                Format::Csv => self.csv(out)?,
                Format::Jsonl => self.mark_as_data(|marked| Ok(out.write_all(&marked.record)?))?,
                _ => self.report(out)?,
            };
            Ok(())
        })?;
        Ok(exit)
    }

    /// Rows for review are written as they come. The others wait in a file, and not in memory.
    fn csv(&self, out: &mut dyn Write) -> Result<Exit> {
        let mut settled: File = tempfile::tempfile().context("cannot make a temporary file")?;
        records::csv_heading(out, self.output)?;
        let exit = self.mark_as_data(|Marked { mark, .. }| {
            let place: &mut dyn Write = if mark.review.is_some() { out } else { &mut settled };
            records::csv(place, &mark, self.output.ascii)
        })?;
        settled.rewind()?;
        io::copy(&mut settled, out)?;
        Ok(exit)
    }

    /// What the report would say beside the rows goes to standard error.
    fn mark_as_data(&self, mut write: impl FnMut(Marked) -> Result<()>) -> Result<Exit> {
        self.layout().iter().for_each(|guess| complain(&format!("note: {}", guess.in_words())));
        let mut to_review = 0;
        let exit = self.mark_each(|marked| {
            if let (MarkOutcome::Refused, Some(why)) = (&marked.mark.outcome, &marked.mark.review) {
                complain(&format!("note: {why}"));
            }
            to_review += usize::from(marked.mark.review.is_some());
            write(marked)
        })?;
        if let Some(file) = self.output.file() {
            let (rows, name) = (self.roster.students.len(), files::name(file));
            let total = in_english!(
                "{name} has {rows} [row|rows], with {to_review} for you to review.",
                name,
                rows,
                to_review
            );
            complain(&total.to_string());
        }
        Ok(exit)
    }

    fn report(&self, out: &mut dyn Write) -> Result<Exit> {
        let mut marks = Vec::new();
        let exit = self.mark_each(|marked| {
            marks.push(marked.mark);
            Ok(())
        })?;
        let rubric = &self.grader.rubric;
        let (task, shape) = (rubric.task.unwrap_or(Task::Full), rubric.suites.shape);
        let scenes = class::scenes(&marks, &self.layout(), task, shape, &lesson_names());
        write_scenes(out, self.format, scenes, self.output.ink())?;
        Ok(exit)
    }

    fn layout(&self) -> Vec<LayoutGuess> {
        let classes = self.roster.wrappers.iter().map(|it| LayoutGuess::Class(files::name(it)));
        let is_guessed = |student: &&HandIn| {
            student.ownership == Ownership::Assumed && student.parts[0].item.leaves().len() > 1
        };
        let projects = self.roster.students.iter().filter(is_guessed);
        classes
            .chain(projects.map(|it| LayoutGuess::OneStudent(files::name(it.known_as()))))
            .collect()
    }

    /// Hands over each student's result in the roster's order, with a bar to show how far it is.
    fn mark_each(&self, mut take: impl FnMut(Marked) -> Result<()>) -> Result<Exit> {
        let count = self.roster.students.len();
        let style = ProgressStyle::with_template("Marking {pos} of {len}  [{bar:30}]")?;
        let progress = ProgressBar::new(count as u64)
            .with_style(style.progress_chars("=> "))
            .with_finish(ProgressFinish::AndClear);
        progress.tick();
        let work = |student| self.mark_one(student).inspect(|_| progress.inc(1));
        let mut exit = Exit::Fine;
        parallel::in_order(count, work, |marked| {
            exit = exit.max(marked.exit);
            progress.suspend(|| take(marked))
        })?;
        Ok(exit)
    }

    fn mark_one(&self, student: usize) -> Result<Marked> {
        let best = marking::mark(self.grader, &self.roster.students[student]);
        self.grader.limits.interrupts.check()?;
        match best {
            Ok(best) => self.graded(student, &best),
            Err(refusal) => self.refused(student, &refusal),
        }
    }

    fn graded(&self, student: usize, best: &BestFile) -> Result<Marked> {
        let BestFile { known_as, report, out_of, doubt } = best;
        let identity = self.roster.students[student].student.clone();
        let mark = StudentMark::of(report, identity, *out_of, doubt.as_ref());
        let mut record = Vec::new();
        if self.format == Format::Jsonl {
            let file = known_as.to_string_lossy();
            records::jsonl(&mut record, Some(&file), &report.assessment, &mark, self.output.ascii)?;
        }
        if let Some(feedback) = &self.feedback {
            feedback.write(student, || {
                let caveat = doubt.as_ref().map(|_| unmarked::may_be_another_file());
                report.feedback().into_iter().chain(caveat).collect()
            })?;
        }
        let exit = Exit::wrong_if(!report.assessment.grade.passes());
        Ok(Marked { mark, exit, record })
    }

    fn refused(&self, student: usize, refusal: &NotMarked) -> Result<Marked> {
        let NotMarked { known_as, id, why, obstacle } = refusal;
        let identity = self.roster.students[student].student.clone();
        let mark = StudentMark::refused(files::name(known_as), identity, id, why);
        let mut record = Vec::new();
        if self.format == Format::Jsonl {
            let file = known_as.to_string_lossy();
            records::jsonl_refusal(&mut record, &file, why, &mark, self.output.ascii)?;
        }
        if let Some(feedback) = &self.feedback {
            feedback.write(student, || vec![unmarked::not_marked(&mark.file, *obstacle)])?;
        }
        let exit = if *obstacle == Obstacle::NoTool { Exit::Failed } else { Exit::Wrong };
        Ok(Marked { mark, exit, record })
    }
}

fn lesson_names() -> Vec<LessonName> {
    course(Default::default())
        .into_iter()
        .map(|lesson| LessonName { id: lesson.key, title: lesson.title })
        .collect()
}

#[cfg(test)]
mod tests {
    use crate::views::grade::reteach::LESSON_IDS;

    #[test]
    fn every_lesson_to_teach_again_is_in_the_course() {
        let lessons = super::lesson_names();
        for id in LESSON_IDS {
            assert!(lessons.iter().any(|lesson| lesson.id == id), "{id}");
        }
    }
}
