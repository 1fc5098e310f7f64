//! Ties the pure course to the disk: the progress file, and the lesson file being edited.

use std::path::Path;
use std::time::Duration;

use super::author::Source;
use super::store::Store;
use crate::course::progress::Record;
use crate::player::Course;
use crate::player::{Action, Hint, Screen};
use crate::scene::Scene;

const RELOAD_EVERY: Duration = Duration::from_millis(300);

/// The course, with its progress saved and its file reloaded.
pub struct Live<'a> {
    course: Course,
    watched: Option<Watched<'a>>,
    saved: Option<(String, Record)>,
    /// False after the first failure, which is the one warning given.
    saving: bool,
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
        let mut live = Self { course, watched, saved: None, saving: true, broken: None };
        live.save();
        live
    }

    fn save(&mut self) {
        let current = self.course.record().map(|(key, record)| (key.to_owned(), record.clone()));
        let Some((key, record)) = current.as_ref().filter(|_| self.saving && current != self.saved)
        else {
            return;
        };
        let result =
            Store::locate().and_then(|store| store.update(|progress| progress.merge(key, record)));
        self.saving = result.is_ok();
        let warning = result
            .unwrap_or_else(|error| Some(format!("Warning: progress cannot be saved: {error:#}")));
        self.course.notice = warning.or(self.course.notice.take());
        self.saved = current;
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

    fn is_typing(&self) -> bool {
        self.course.is_typing()
    }

    fn next_tick(&self) -> Option<Duration> {
        self.course.next_tick().or(self.watched.is_some().then_some(RELOAD_EVERY))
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
        }
    }
}
