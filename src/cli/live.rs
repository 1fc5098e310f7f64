//! Ties the pure course to the disk: the progress file, and the lesson file being edited.

use std::path::Path;
use std::time::Duration;

use super::author::Source;
use super::complain;
use super::store::Store;
use crate::course::progress::Progress;
use crate::player::Course;
use crate::player::{Action, Hint, Key, Screen};
use crate::scene::Scene;

/// How often the lesson file is read again, and a failed save tried again.
const POLL: Duration = Duration::from_millis(300);
/// How long a key waits for another window to finish saving.
const PATIENCE: Duration = Duration::from_millis(500);

/// The course, with its progress saved and its file reloaded.
pub struct Live<'a> {
    course: Course,
    watched: Option<Watched<'a>>,

    /// Empty unless saving fails.
    unsaved: Progress,
    /// Why the file, as last saved, cannot be shown.
    broken: Option<String>,
}

struct Watched<'a> {
    path: &'a Path,
    last: Option<Source>,
}

impl<'a> Live<'a> {
    /// `file` is where the lesson came from, and what was read there.
    pub fn new(course: Course, file: Option<(&'a Path, Source)>) -> Self {
        // A pipe cannot be read twice.
        let file = file.filter(|(path, _)| path.is_file());
        let watched = file.map(|(path, source)| Watched { path, last: Some(source) });
        let mut live = Self { course, watched, unsaved: Progress::default(), broken: None };
        live.save();
        live
    }

    fn has_unsaved(&self) -> bool {
        !self.unsaved.lessons.is_empty()
    }

    /// A run of failures gets one warning, and slows down only the first key.
    fn save(&mut self) {
        let was_failing = self.has_unsaved();
        if let Some((key, record)) = &self.course.take_news() {
            self.unsaved.merge(key, record);
        }
        match self.flush(if was_failing { Duration::ZERO } else { PATIENCE }) {
            Ok(Some(warning)) => self.course.notice = Some(warning),
            Ok(None) if was_failing => self.course.notice.clone_from(&self.broken),
            Err(error) if !was_failing => {
                self.course.notice = Some(format!("Warning: progress cannot be saved: {error:#}"));
            }
            _ => {}
        }
    }

    fn flush(&mut self, patience: Duration) -> anyhow::Result<Option<String>> {
        if !self.has_unsaved() {
            return Ok(None);
        }
        let warning = Store::locate()?.update(patience, |progress| {
            self.unsaved.lessons.iter().for_each(|(key, record)| progress.merge(key, record));
        })?;
        self.unsaved.lessons.clear();
        Ok(warning)
    }

    /// Compares contents, not times: editors save by renaming, and some clocks are coarse.
    fn reload(&mut self) {
        let Some(watched) = &mut self.watched else { return };
        let result = match Source::read(watched.path) {
            Ok(source) if watched.last.as_ref() == Some(&source) => return,
            Ok(source) => watched.last.insert(source).lesson_or_notice(),
            Err(error) => {
                watched.last = None;
                Err(error)
            }
        };
        self.broken = result
            .map(|lesson| self.course.reload(lesson))
            .err()
            .map(|error| format!("Showing the last good version. In the file, {error:#}"));
        self.course.notice.clone_from(&self.broken);
    }
}

impl Drop for Live<'_> {
    fn drop(&mut self) {
        match self.flush(PATIENCE) {
            Ok(None) => {}
            Ok(Some(warning)) => complain(&warning),
            Err(error) => complain(&format!("note: your latest progress is not saved: {error:#}")),
        }
    }
}

impl Screen for Live<'_> {
    fn scene(&self) -> Scene {
        self.course.scene()
    }

    fn hints(&self) -> Vec<Hint> {
        self.course.hints()
    }

    fn help(&self) -> Vec<Hint> {
        self.course.help()
    }

    fn paste(&mut self, text: &str) {
        self.course.paste(text);
    }

    fn is_typing(&self) -> bool {
        self.course.is_typing()
    }

    fn takes_as_text(&self, key: Key) -> bool {
        self.course.takes_as_text(key)
    }

    fn next_tick(&self) -> Option<Duration> {
        self.course.next_tick().or((self.watched.is_some() || self.has_unsaved()).then_some(POLL))
    }

    fn act(&mut self, action: Action) {
        if action != Action::Tick {
            self.course.notice.clone_from(&self.broken);
            self.course.act(action);
            self.save();
        } else if self.course.next_tick().is_some() {
            self.course.act(action);
        } else {
            self.reload();
            self.save();
        }
    }
}
