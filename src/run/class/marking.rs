//! Marks a class, a student on each core.

use std::collections::BTreeMap;
use std::io;
use std::num::NonZero;
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc;
use std::thread;

use anyhow::{Result, bail};

use super::roster::HandIn;
use super::sorting::is_helper;
use crate::grading::assessment::GradeReport;
use crate::run::grader::Grader;
use crate::run::refusal::Ungradable;
use crate::words;

/// Of the files in one student's folder.
const MOST_TRIED: usize = 20;

pub struct BestFile<'a> {
    pub file: &'a Path,
    pub report: GradeReport,
    /// How many of the student's files could be graded.
    pub out_of: usize,
}

/// A folder also holds helpers and tests, so its best file stands for it.
pub fn best_file<'a>(grader: &Grader, hand_in: &'a HandIn) -> Result<BestFile<'a>> {
    let unreadable =
        |error: &io::Error| Ungradable::Unreadable(words::path(&hand_in.path), error.kind().into());
    let files = hand_in.files.as_ref().map_err(unreadable)?;
    let files = &files[..files.len().min(MOST_TRIED)];
    let merit = |file: &Path, report: &GradeReport| {
        (report.assessment.score().total, !is_helper(file, files), report.assessment.has_answers())
    };
    let (mut best, mut first_error, mut out_of) = (None::<(&Path, GradeReport)>, None, 0);
    for file in files {
        match grader.file(file) {
            Ok(report) => {
                out_of += 1;
                if best.as_ref().is_none_or(|(rival, its)| merit(file, &report) > merit(rival, its))
                {
                    best = Some((file, report));
                }
            }
            // A file that cannot be run here may be the real one, so nothing else is marked.
            Err(error) if error.downcast_ref().is_some_and(Ungradable::is_missing_tool) => {
                return Err(error);
            }
            Err(error) => first_error = first_error.or(Some(error)),
        }
    }
    match (best, first_error) {
        (Some((file, report)), _) => Ok(BestFile { file, report, out_of }),
        (None, Some(error)) => Err(error),
        (None, None) => bail!(Ungradable::not_source(&hand_in.path)),
    }
}

/// Does `work` for each number below `count`, on every core. `take` gets the results in order,
/// whichever finishes first. The first error ends it all.
pub fn in_order<T: Send>(
    count: usize,
    work: impl Fn(usize) -> Result<T> + Sync,
    mut take: impl FnMut(T) -> Result<()>,
) -> Result<()> {
    let (next, work) = (&AtomicUsize::new(0), &work);
    thread::scope(|scope| {
        let (sender, finished) = mpsc::channel();
        for _ in 0..thread::available_parallelism().map_or(1, NonZero::get) {
            let sender = sender.clone();
            scope.spawn(move || {
                loop {
                    let n = next.fetch_add(1, Relaxed);
                    // Sending fails once the run has ended in an error.
                    if n >= count || sender.send((n, work(n))).is_err() {
                        break;
                    }
                }
            });
        }
        drop(sender);
        let (mut waiting, mut due) = (BTreeMap::new(), 0);
        for (n, result) in finished {
            waiting.insert(n, result?);
            while let Some(result) = waiting.remove(&due) {
                take(result)?;
                due += 1;
            }
        }
        Ok(())
    })
}
