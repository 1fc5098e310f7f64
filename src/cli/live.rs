//! Ties the pure course to the disk: the progress file, and the lesson file being edited.

use std::time::Duration;

use super::complain;
use super::lesson_text::LessonText;
use super::store::Store;
use crate::course::lesson::Lesson;
use crate::course::progress::Progress;
use crate::model::formula::Lang;
use crate::player::{Action, Hint, Key, Paged, Screen};
use crate::scene::{Scene, Text};

/// How often the lesson file is read again, and a failed save tried again.
const POLL: Duration = Duration::from_millis(300);
/// How long a key waits for another window to finish saving.
const PATIENCE: Duration = Duration::from_millis(500);

/// A screen that is or leads to the course, with its progress saved and its files reloaded.
pub struct Live {
    screen: Box<dyn Paged>,
    /// One for each lesson, or none.
    watched: Vec<Watched>,
    /// Empty unless saving fails.
    unsaved: Progress,
}

struct Watched {
    last: LessonText,
    /// Why the file, as last saved, cannot be shown.
    broken: Option<String>,
    was_unreadable: bool,
}

impl Live {
    /// `files` are where the lessons came from.
    pub fn new(screen: Box<dyn Paged>, files: Vec<LessonText>) -> Self {
        // A pipe cannot be read twice.
        let can_be_watched = files.iter().all(|file| file.path.is_file());
        let watched = |last| Watched { last, broken: None, was_unreadable: false };
        let watched = files.into_iter().filter(|_| can_be_watched).map(watched).collect();
        let mut live = Self { screen, watched, unsaved: Progress::default() };
        live.save();
        live
    }

    fn give_notice(&mut self, notice: Option<String>) {
        if let Some(course) = self.screen.as_course() {
            course.notice = notice.map(Text::from);
        }
    }

    fn broken(&self) -> Option<String> {
        let watched = self.watched.iter().find(|watched| watched.broken.is_some())?;
        let file = if self.watched.len() == 1 { "the file" } else { &watched.last.file.name };
        Some(format!("Showing the last good version. In {file}, {}", watched.broken.as_ref()?))
    }

    fn has_unsaved(&self) -> bool {
        !self.unsaved.lessons.is_empty()
    }

    /// A run of failures gets one warning, and slows down only the first key.
    fn save(&mut self) {
        let was_failing = self.has_unsaved();
        if let Some((key, record)) = &self.screen.as_course().and_then(|course| course.take_news())
        {
            self.unsaved.merge(key, record);
        }
        match self.flush(if was_failing { Duration::ZERO } else { PATIENCE }) {
            Ok(Some(warning)) => self.give_notice(Some(warning)),
            Ok(None) if was_failing => self.give_notice(self.broken()),
            Err(error) if !was_failing => {
                self.give_notice(Some(format!("Warning: progress cannot be saved: {error:#}")));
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
            if let Some(course) = self.screen.as_course() {
                course.progress.catch_up(progress);
            }
        })?;
        self.unsaved.lessons.clear();
        Ok(warning)
    }

    fn reload(&mut self) {
        for index in 0..self.watched.len() {
            let Some(changed) = self.watched[index].read_again() else { continue };
            self.watched[index].broken = changed.as_ref().err().map(|error| format!("{error:#}"));
            if let (Ok(lesson), Some(course)) = (changed, self.screen.as_course()) {
                course.reload(index, lesson);
            }
            self.give_notice(self.broken());
        }
    }
}

impl Watched {
    /// `None` if nothing has changed. It compares contents, not times: editors save by renaming,
    /// and some clocks are coarse.
    fn read_again(&mut self) -> Option<anyhow::Result<Lesson>> {
        let read = LessonText::read(&self.last.path, self.last.lang, self.last.origin);
        let was_unreadable = std::mem::replace(&mut self.was_unreadable, read.is_err());
        match read {
            Ok(text) if text.file == self.last.file && !was_unreadable => None,
            Ok(text) => {
                self.last = text;
                Some(self.last.lesson_or_notice())
            }
            Err(error) => Some(Err(error)),
        }
    }
}

impl Drop for Live {
    fn drop(&mut self) {
        match self.flush(PATIENCE) {
            Ok(None) => {}
            Ok(Some(warning)) => complain(&warning),
            Err(error) => complain(&format!("note: your latest progress is not saved: {error:#}")),
        }
    }
}

impl Screen for Live {
    fn lang(&self) -> Lang {
        self.screen.lang()
    }

    fn scene(&self) -> Scene {
        self.screen.scene()
    }

    fn hints(&self) -> Vec<Hint> {
        self.screen.hints()
    }

    fn help(&self) -> Vec<Hint> {
        self.screen.help()
    }

    fn paste(&mut self, text: &str) {
        self.screen.paste(text);
    }

    fn is_typing(&self) -> bool {
        self.screen.is_typing()
    }

    fn takes_as_text(&self, key: Key) -> bool {
        self.screen.takes_as_text(key)
    }

    fn next_tick(&self) -> Option<Duration> {
        self.screen.next_tick().or((!self.watched.is_empty() || self.has_unsaved()).then_some(POLL))
    }

    fn act(&mut self, action: Action) {
        if action != Action::Tick {
            self.give_notice(self.broken());
            self.screen.act(action);
            self.save();
        } else if self.screen.next_tick().is_some() {
            self.screen.act(action);
        } else {
            self.reload();
            self.save();
        }
    }
}
