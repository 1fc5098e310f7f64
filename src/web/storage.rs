//! Progress in the browser's storage. The script reads it for every message, so tabs lose nothing.

use crate::course::progress::{Progress, UnreadableProgress};
use crate::player::Course;
use crate::scene::{Text, say};

/// script/page.js reads this key.
const PROGRESS: &str = "sudoku-explain.progress";
const SET_ASIDE: &str = "sudoku-explain.progress.damaged";

#[derive(Default)]
pub struct Storage {
    has_warned: bool,
}

pub fn read(stored: Option<&str>) -> Result<Progress, UnreadableProgress> {
    stored.map_or(Ok(Progress::default()), |text| Progress::parse(text.as_bytes()))
}

impl Storage {
    /// Merges both ways. Returns what to store, by key.
    pub fn merge(
        &mut self,
        course: &mut Course,
        stored: Option<&str>,
    ) -> Vec<(&'static str, String)> {
        let mut writes = Vec::new();
        let saved = match read(stored) {
            Ok(saved) => Some(saved),
            Err(UnreadableProgress::Newer) => {
                self.warn(course, say!("A newer explain has kept progress in this browser, so this page keeps none. Use \"Save my results\" before you close it."));
                return writes;
            }
            Err(UnreadableProgress::Damaged) => {
                self.warn(
                    course,
                    say!("The progress kept in this browser was damaged, so it starts again."),
                );
                writes.push((SET_ASIDE, stored.unwrap_or_default().into()));
                None
            }
        };
        if let Some(saved) = &saved {
            course.progress.catch_up(saved);
        }
        // The place is this tab's only when it has moved, or two tabs would overwrite it by turns.
        if let Some((key, record)) = &course.take_news() {
            course.progress.merge(key, record);
        }
        if saved.as_ref() != Some(&course.progress) {
            writes.extend(serde_json::to_string(&course.progress).map(|text| (PROGRESS, text)));
        }
        writes
    }

    pub fn report_blocked(&mut self, course: &mut Course) {
        self.warn(course, say!("This browser will not keep your progress. Use \"Save my results\" before you close the page."));
    }

    fn warn(&mut self, course: &mut Course, warning: Text) {
        if !self.has_warned {
            self.has_warned = true;
            course.notice = Some(warning);
        }
    }
}
