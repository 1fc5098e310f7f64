//! Around a sitting: the menu before it, the score after it, and the walk to step out to.

use std::rc::Rc;
use std::time::Duration;

use super::lesson::{Beyond, LessonScreen, Mode};
use crate::course::lesson::Lesson;
use crate::course::overview;
use crate::course::progress::{Progress, Record};
use crate::player::{Action, Hint, Screen, Stepper, hints};
use crate::scene::{Pane, Role, Scene};

pub struct Course {
    lessons: Vec<Rc<Lesson>>,
    mode: Mode,
    progress: Progress,
    selected: usize,
    /// `None` while the menu shows.
    sitting: Option<LessonScreen>,
    /// Whether a class that reaches the end of a lesson goes straight on to the next.
    runs_on: bool,
    scoring: bool,
    detour: Option<Stepper>,
    /// The digits typed so far, waiting for `g`.
    typed: Option<usize>,
    /// Shown above the slide.
    pub notice: Option<String>,
}

impl Course {
    /// Opens lesson `start`, or the menu.
    pub fn new(lessons: Vec<Lesson>, start: Option<usize>, mode: Mode, progress: Progress) -> Self {
        let is_done = |lesson: &Lesson| {
            progress.lessons.get(&lesson.key).is_some_and(|record| record.finished)
        };
        let selected = lessons.iter().position(|lesson| !is_done(lesson)).unwrap_or(0);
        let mut course = Self {
            lessons: lessons.into_iter().map(Rc::new).collect(),
            mode,
            progress,
            selected,
            sitting: None,
            runs_on: start.is_none(),
            scoring: false,
            detour: None,
            typed: None,
            notice: None,
        };
        start.into_iter().for_each(|index| course.open(index));
        course
    }

    /// The open lesson's key and what has been done in it, if that is worth saving.
    pub fn record(&self) -> Option<(&str, &Record)> {
        let sitting = self.sitting.as_ref().filter(|_| self.mode == Mode::Alone)?;
        Some((&sitting.lesson.key, &sitting.record))
    }

    /// Replaces the open lesson with a new version of itself.
    pub fn reload(&mut self, lesson: Lesson) {
        self.lessons[self.selected] = Rc::new(lesson);
        if let Some(sitting) = &mut self.sitting {
            sitting.reload(Rc::clone(&self.lessons[self.selected]));
        }
    }

    fn open(&mut self, index: usize) {
        let lesson = &self.lessons[index];
        self.sitting = Some(LessonScreen::new(
            Rc::clone(lesson),
            self.mode,
            self.progress.lessons.get(&lesson.key),
        ));
        (self.selected, self.scoring) = (index, false);
    }

    fn has_menu(&self) -> bool {
        self.lessons.len() > 1
    }

    fn choose(&mut self, action: Action) {
        let last = self.lessons.len() - 1;
        match action {
            Action::Next | Action::Confirm => self.open(self.selected),
            Action::NextChapter => self.selected = last.min(self.selected + 1),
            Action::PreviousChapter | Action::Back => {
                self.selected = self.selected.saturating_sub(1)
            }
            Action::First => self.selected = 0,
            Action::Last => self.selected = last,
            Action::Digit(number @ 1..) => self.selected = last.min(number - 1),
            _ => {}
        }
    }

    fn pass(&mut self, end: Beyond) {
        let next = self.selected + 1;
        match (self.mode, end, &mut self.sitting) {
            (Mode::Alone, Beyond::End, Some(sitting)) => {
                (sitting.record.finished, sitting.record.place) = (true, None);
                self.scoring = true;
            }
            (Mode::Present, Beyond::End, _) if self.runs_on && next < self.lessons.len() => {
                self.open(next)
            }
            (Mode::Present, Beyond::Start, _) if self.runs_on && self.selected > 0 => {
                self.open(self.selected - 1);
                self.sitting.iter_mut().for_each(|sitting| sitting.re_enter(usize::MAX));
            }
            _ => {}
        }
    }
}

impl Screen for Course {
    fn scene(&self) -> Scene {
        let mut scene = match (&self.detour, &self.sitting) {
            (Some(detour), _) => detour.scene(),
            (_, Some(sitting)) if self.scoring => overview::score(
                &sitting.lesson,
                &sitting.record,
                self.lessons.get(self.selected + 1).map(Rc::as_ref),
            ),
            (_, Some(sitting)) => sitting.scene(),
            (_, None) => overview::menu(
                self.lessons.iter().map(Rc::as_ref),
                &self.progress,
                Some(self.selected),
            ),
        };
        scene
            .above
            .splice(..0, self.notice.iter().map(|notice| Pane::message(Role::Bad.on(notice))));
        scene
    }

    fn act(&mut self, action: Action) {
        let (typed, has_menu) = (self.typed.take(), self.has_menu());
        match (&mut self.detour, &mut self.sitting, action) {
            (Some(_), _, Action::Close | Action::Explore) => self.detour = None,
            (Some(detour), _, _) => detour.act(action),
            (_, None, _) => self.choose(action),
            (_, Some(_), Action::Contents) if has_menu => self.sitting = None,
            (_, Some(sitting), Action::Explore) => self.detour = Some(sitting.detour()),
            (_, Some(_), Action::Next | Action::Confirm) if self.scoring => {
                if self.selected + 1 < self.lessons.len() {
                    self.open(self.selected + 1);
                }
            }
            (_, Some(_), _) if self.scoring => {
                self.scoring = !matches!(action, Action::Back | Action::PreviousChapter)
            }
            (_, Some(_), Action::Digit(digit)) => {
                self.typed = Some(Stepper::with_digit(typed, digit))
            }
            (_, Some(sitting), Action::Go | Action::Confirm) if typed.is_some() => {
                sitting.enter(typed.unwrap_or(1).saturating_sub(1));
            }
            (_, Some(sitting), _) => sitting.act(action).into_iter().for_each(|end| self.pass(end)),
        }
        if let Some(sitting) = self.sitting.as_ref().filter(|_| self.mode == Mode::Alone) {
            self.progress.merge(&sitting.lesson.key, &sitting.record);
        }
    }

    fn is_typing(&self) -> bool {
        self.detour.is_none()
            && !self.scoring
            && self.sitting.as_ref().is_some_and(LessonScreen::is_typing)
    }

    fn next_tick(&self) -> Option<Duration> {
        self.detour.as_ref()?.next_tick()
    }

    fn hints(&self) -> Vec<Hint> {
        let menu = (self.has_menu() && !self.is_typing()).then(|| ("t", "all lessons".into()));
        let keys = match (&self.detour, &self.sitting, self.typed) {
            (Some(detour), ..) => {
                let walking =
                    detour.hints().into_iter().filter(|(key, _)| !matches!(*key, "←" | "p"));
                return hints([("Esc", "back to lesson")]).into_iter().chain(walking).collect();
            }
            (_, None, _) => return hints([("↓ ↑", "choose"), ("Enter", "start")]),
            (.., Some(number)) => {
                return vec![("g", format!("go to slide {number}")), ("Esc", "cancel".into())];
            }
            _ if self.scoring && self.selected + 1 < self.lessons.len() => {
                hints([("→", "next lesson"), ("←", "back")])
            }
            _ if self.scoring => hints([("←", "back")]),
            (_, Some(sitting), _) => sitting.hints(),
        };
        keys.into_iter().chain(menu).collect()
    }

    fn help(&self) -> Vec<Hint> {
        if let Some(detour) = &self.detour {
            return [hints([("Esc e", "back to the lesson")]), detour.help()].concat();
        }
        let mut keys = hints([
            ("→ Space Enter PageDown l", "next"),
            ("← Backspace PageUp h", "back"),
            ("↓ ↑", "next, previous slide"),
            ("Home End", "first, last slide"),
            ("digits, then g", "go to that slide"),
            ("Tab", "a hint for the question"),
            ("PageDown", "show the question's answer"),
            ("e Ctrl-E", "step out to try another box or size"),
        ]);
        keys.extend(self.has_menu().then(|| ("t Ctrl-T", "all lessons".into())));
        keys
    }
}
