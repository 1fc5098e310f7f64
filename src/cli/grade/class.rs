//! A class's marks and reports, written as they come.

use std::io::Write;

use anyhow::{Error, Result};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::feedback::Feedback;
use super::records;
use crate::cli::format::Format;
use crate::cli::output::{Output, write_scenes};
use crate::cli::{Exit, complain, files};
use crate::course::lesson::course;
use crate::grading::boards::case::Task;
use crate::run::class::marking::{self, BestFile};
use crate::run::class::roster::Roster;
use crate::run::grader::Grader;
use crate::run::refusal::Ungradable;
use crate::views::grade::class::{self, LessonName, MarkOutcome, StudentMark};
use crate::words;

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
    mark: StudentMark,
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
            self.mark_each(|marked| {
                exit = exit.max(marked.exit);
                out.write_all(&marked.record)?;
                if !is_data {
                    marks.push(marked.mark);
                } else if let MarkOutcome::Refused { why } = &marked.mark.outcome {
                    complain(&format!("note: {why}"));
                }
                Ok(())
            })?;
            if is_data { Ok(()) } else { self.report(out, &marks) }
        })?;
        self.note_what_was_left_out();
        Ok(exit)
    }

    /// Hands over each student's result in the roster's order, with a bar to show how far it is.
    fn mark_each(&self, mut take: impl FnMut(Marked) -> Result<()>) -> Result<()> {
        let count = self.roster.students.len();
        let style = ProgressStyle::with_template("Marking {pos} of {len}  [{bar:30}]")?;
        let progress = ProgressBar::new(count as u64)
            .with_style(style.progress_chars("=> "))
            .with_finish(ProgressFinish::AndClear);
        progress.tick();
        let work = |student| self.mark_one(student).inspect(|_| progress.inc(1));
        marking::in_order(count, work, |marked| progress.suspend(|| take(marked)))
    }

    fn mark_one(&self, student: usize) -> Result<Marked> {
        let best = marking::best_file(self.grader, &self.roster.students[student]);
        self.grader.limits.interrupts.check()?;
        let mut marked = match best {
            Ok(best) => self.graded(student, &best)?,
            Err(error) => self.refused(student, &error)?,
        };
        if self.format == Format::Csv {
            records::csv(&mut marked.record, &marked.mark, self.output.ascii)?;
        }
        Ok(marked)
    }

    fn graded(&self, student: usize, best: &BestFile) -> Result<Marked> {
        let (report, mut record) = (&best.report, Vec::new());
        if self.format == Format::Jsonl {
            let file = best.file.to_string_lossy();
            records::jsonl(&mut record, Some(&file), &report.assessment, self.output.ascii)?;
        }
        if let Some(feedback) = &self.feedback {
            feedback.write(student, report.feedback())?;
        }
        let exit = Exit::wrong_if(!report.assessment.grade.passes());
        Ok(Marked { mark: StudentMark::of(report, best.out_of), exit, record })
    }

    fn refused(&self, student: usize, error: &Error) -> Result<Marked> {
        let (path, mut record) = (&self.roster.students[student].path, Vec::new());
        let refusal = error.downcast_ref::<Ungradable>();
        let (id, why) = (refusal.map_or("error", Ungradable::id), format!("{error:#}"));
        if self.format == Format::Jsonl {
            records::jsonl_refusal(
                &mut record,
                &path.to_string_lossy(),
                id,
                &why,
                self.output.ascii,
            )?;
        }
        if let Some(feedback) = &self.feedback {
            feedback.write(student, vec![class::refusal(&why)])?;
        }
        let is_our_fault = refusal.is_some_and(Ungradable::is_missing_tool);
        let exit = if is_our_fault { Exit::Failed } else { Exit::Wrong };
        Ok(Marked { mark: StudentMark::refused(files::name(path), id, why), exit, record })
    }

    fn report(&self, out: &mut dyn Write, marks: &[StudentMark]) -> Result<()> {
        let rubric = &self.grader.rubric;
        let task = rubric.task.unwrap_or(Task::Full);
        let scenes = class::scenes(marks, task, rubric.suites.shape, &lesson_names());
        write_scenes(out, self.format, scenes, self.output.ink())
    }

    fn note_what_was_left_out(&self) {
        let left_out = &self.roster.left_out;
        let mut names = Vec::from_iter(left_out.iter().take(MOST_NAMED).map(|it| files::name(it)));
        if left_out.len() > MOST_NAMED {
            names.push(format!("{} more", left_out.len() - MOST_NAMED));
        }
        if !names.is_empty() {
            let names = words::list(names, "and");
            complain(&format!("note: taken for notes or data, so not marked: {names}"));
        }
    }
}

fn lesson_names() -> Vec<LessonName> {
    course().into_iter().map(|lesson| LessonName { id: lesson.key, title: lesson.title }).collect()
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
