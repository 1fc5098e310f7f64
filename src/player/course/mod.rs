//! Around a lesson: the menu before it, the score after it, and the walk to step out to.

mod paged;

use std::rc::Rc;
use std::time::Duration;

use super::detour::Detour;
use super::lesson::{Edge, LessonScreen, Mode};
use super::{Action, Hint, Key, Paged, Screen, Stepper, hint};
use crate::course::lesson::{Lesson, handout};
use crate::course::overview;
use crate::course::progress::{Progress, Record};
use crate::model::formula::Lang;
use crate::scene::{Pane, Role, Scene, Text, say};

pub struct Course {
    /// `None` for the built-in course.
    own_title: Option<String>,
    lessons: Vec<Rc<Lesson>>,
    mode: Mode,
    pub progress: Progress,
    selected: usize,
    /// The selected lesson, as it was last opened.
    open: LessonScreen,
    showing: Showing,
    /// Whether a class that reaches the end of a lesson goes straight on to the next.
    runs_on: bool,
    last_news: Option<(String, Record)>,
    /// Shown above the slide.
    pub notice: Option<Text>,
}

enum Showing {
    Menu,
    Slide,
    /// The slide, with a number being typed for `g`, `b` or `s`.
    SlideNumber(usize),
    Score,
    Detour {
        walk: Detour,
        from_score: bool,
    },
}

impl Course {
    /// Opens lesson `start`, or the menu.
    pub fn new(lessons: Vec<Lesson>, start: Option<usize>, mode: Mode, progress: Progress) -> Self {
        let lessons: Vec<Rc<Lesson>> = lessons.into_iter().map(Rc::new).collect();
        let is_done = |lesson: &Lesson| {
            progress.lessons.get(&lesson.key).is_some_and(|record| record.finished)
        };
        let selected = start.or(lessons.iter().position(|lesson| !is_done(lesson))).unwrap_or(0);
        let open = LessonScreen::new(&lessons[selected], mode, &progress);
        let showing = if start.is_some() { Showing::Slide } else { Showing::Menu };
        Self {
            own_title: None,
            lessons,
            mode,
            progress,
            selected,
            open,
            showing,
            runs_on: start.is_none(),
            last_news: None,
            notice: None,
        }
    }

    pub fn titled(self, own_title: Option<String>) -> Self {
        Self { own_title, ..self }
    }

    /// The open lesson's key and what has been done in it, if that is worth saving.
    pub(super) fn record(&self) -> Option<(&str, &Record)> {
        let counts = self.mode == Mode::Alone && !matches!(self.showing, Showing::Menu);
        counts.then_some((&self.open.lesson.key, &self.open.record))
    }

    /// The same, if it has changed since this was last asked.
    pub fn take_news(&mut self) -> Option<(String, Record)> {
        let now = self.record().map(|(key, record)| (key.to_owned(), record.clone()))?;
        if self.last_news.as_ref() == Some(&now) {
            return None;
        }
        self.last_news = Some(now.clone());
        Some(now)
    }

    /// Replaces a lesson, counted from 0, with a new version of itself.
    pub fn reload(&mut self, index: usize, lesson: Lesson) {
        let old = std::mem::replace(&mut self.lessons[index], Rc::new(lesson));
        if Rc::ptr_eq(&old, &self.open.lesson) {
            self.open.reload(Rc::clone(&self.lessons[index]));
        }
    }

    fn open(&mut self, index: usize) {
        let lesson = &self.lessons[index];
        let is_under_way =
            Rc::ptr_eq(lesson, &self.open.lesson) && self.open.record.place.is_some();
        // A look at the contents must not discard what a learner has typed.
        let stays_open = self.is_scored() && is_under_way && self.open.has_unfinished_answer();
        if !stays_open {
            self.open = LessonScreen::new(lesson, self.mode, &self.progress);
        }
        (self.selected, self.showing) = (index, Showing::Slide);
    }

    /// Every pass through the open lesson, as it is saved and handed in.
    fn best_record(&self) -> &Record {
        self.progress.lessons.get(&self.open.lesson.key).unwrap_or(&self.open.record)
    }

    fn score(&self) -> Scene {
        let best = self.best_record();
        let mut scene =
            overview::score(&self.open.lesson, best, self.next_lesson(), self.has_menu());
        if best.answers != self.open.record.answers {
            scene.below.push(Pane::message(say!("The score counts your earlier tries too.")));
        }
        scene
    }

    /// Goes to the score of a finished lesson, with its questions answered behind it.
    fn return_to_score(&mut self) {
        let record = self.best_record().clone();
        self.open = LessonScreen::carrying_on(&self.open.lesson, self.mode, record);
        self.open.enter(usize::MAX);
        (self.open.record.place, self.showing) = (None, Showing::Score);
    }

    pub fn lessons(&self) -> impl Iterator<Item = &Lesson> {
        self.lessons.iter().map(Rc::as_ref)
    }

    pub fn is_scored(&self) -> bool {
        self.mode == Mode::Alone
    }

    pub fn shows_menu(&self) -> bool {
        matches!(self.showing, Showing::Menu)
    }

    pub fn shows_score(&self) -> bool {
        matches!(self.showing, Showing::Score)
    }

    /// The teacher's notes for the slide on screen. The first has the lesson's too.
    pub fn notes(&self) -> Option<Pane> {
        let Showing::Slide = self.showing else { return None };
        let (lesson, (slide, _)) = (&self.open.lesson, self.open.place());
        let of_lesson = if slide == 0 { &lesson.notes[..] } else { &[] };
        handout::notes(&[of_lesson, &lesson.slides[slide].notes].concat())
    }

    pub fn has_menu(&self) -> bool {
        self.lessons.len() > 1
    }

    fn next_lesson(&self) -> Option<&Lesson> {
        self.lessons.get(self.selected + 1).map(Rc::as_ref)
    }

    /// Whether a class passes through a lesson: one that is following the plan keeps to it.
    fn is_on_the_way(&self, index: usize) -> bool {
        self.runs_on && (!self.lessons[index].is_extra || self.open.lesson.is_extra)
    }

    fn act_in_menu(&mut self, action: Action) {
        let last = self.lessons.len() - 1;
        match action {
            Action::Next | Action::Confirm => self.open(self.selected),
            Action::NextChapter => self.selected = last.min(self.selected + 1),
            // A clicker has no other way down the list.
            Action::Back if self.selected == 0 => self.selected = last,
            Action::PreviousChapter | Action::Back => {
                self.selected = self.selected.saturating_sub(1)
            }
            Action::First => self.selected = 0,
            Action::Last => self.selected = last,
            Action::Digit(number @ 1..) => self.selected = last.min(number - 1),
            _ => {}
        }
    }

    fn act_on_slide(&mut self, action: Action) {
        self.showing = Showing::Slide;
        match (self.mode, self.open.act(action)) {
            (Mode::Alone, Some(Edge::End)) => {
                (self.open.record.finished, self.open.record.place) = (true, None);
                self.showing = Showing::Score;
            }
            (Mode::Present, Some(Edge::End)) => {
                let mut later = self.selected + 1..self.lessons.len();
                if let Some(index) = later.find(|&index| self.is_on_the_way(index)) {
                    self.open(index);
                }
            }
            (Mode::Present, Some(Edge::Start)) if self.runs_on => {
                match (0..self.selected).rfind(|&index| self.is_on_the_way(index)) {
                    Some(index) => {
                        self.open(index);
                        self.open.come_back();
                    }
                    None => self.showing = Showing::Menu,
                }
            }
            _ => {}
        }
    }
}

impl Screen for Course {
    fn lang(&self) -> Lang {
        self.lessons().next().map(|lesson| lesson.lang).unwrap_or_default()
    }

    fn scene(&self) -> Scene {
        let mut scene = match &self.showing {
            Showing::Menu => overview::menu(
                self.own_title.as_deref(),
                self.lessons(),
                &self.progress,
                Some(self.selected),
            ),
            Showing::Slide | Showing::SlideNumber(_) => self.open.scene(),
            Showing::Score => self.score(),
            Showing::Detour { walk, .. } => walk.scene(),
        };
        scene
            .above
            .splice(..0, self.notice.iter().map(|notice| Pane::message(Role::Bad.on(notice))));
        scene
    }

    fn act(&mut self, action: Action) {
        use Showing::{Detour, Menu, Score, Slide, SlideNumber};
        let (has_menu, has_next) = (self.has_menu(), self.next_lesson().is_some());
        match (&mut self.showing, action) {
            (Detour { walk, from_score }, _) if walk.is_left_by(action) => {
                self.showing = if *from_score { Score } else { Slide }
            }
            (Detour { walk, .. }, _) => walk.act(action),
            (Menu, _) => self.act_in_menu(action),
            (_, Action::Contents) if has_menu => self.showing = Menu,
            (from, Action::Explore) => {
                *from = Detour { walk: self.open.detour(), from_score: matches!(from, Score) }
            }
            (Score, Action::Next | Action::Confirm) if has_next => self.open(self.selected + 1),
            (Score, Action::Back | Action::PreviousChapter) => self.showing = Slide,
            (_, Action::Seek(slide)) => {
                self.open.enter(slide);
                self.showing = Slide;
            }
            (Score, _) => {}
            (Slide, Action::Digit(digit)) => self.showing = SlideNumber(digit),
            (SlideNumber(number), Action::Digit(digit)) => {
                *number = Stepper::with_digit(*number, digit)
            }
            (SlideNumber(number), Action::GoToBox | Action::GoToSize) => {
                let mut walk = self.open.detour();
                [Action::Digit(*number), action].into_iter().for_each(|action| walk.act(action));
                self.showing = Detour { walk, from_score: false };
            }
            // An answer that comes too late must not move the slide.
            (SlideNumber(_), Action::Next | Action::Confirm) if self.open.shows_answer() => {
                self.showing = Slide
            }
            (SlideNumber(number), Action::Go | Action::Confirm) => {
                self.open.enter_numbered(*number);
                self.showing = Slide;
            }
            (Slide | SlideNumber(_), _) => self.act_on_slide(action),
        }
        if self.record().is_some() {
            self.progress.merge(&self.open.lesson.key, &self.open.record);
        }
    }

    fn paste(&mut self, text: &str) {
        match &mut self.showing {
            Showing::Detour { walk, .. } => walk.paste(text),
            _ => self.open.paste(text),
        }
    }

    fn is_typing(&self) -> bool {
        match &self.showing {
            Showing::Slide => self.open.is_typing(),
            Showing::Detour { walk, .. } => walk.is_typing(),
            _ => false,
        }
    }

    fn takes_as_text(&self, key: Key) -> bool {
        let is_spared = matches!(self.showing, Showing::Slide) && self.open.spares(key);
        self.is_typing() && !is_spared
    }

    fn next_tick(&self) -> Option<Duration> {
        let Showing::Detour { walk, .. } = &self.showing else { return None };
        walk.next_tick()
    }

    fn hints(&self) -> Vec<Hint> {
        use Action::*;
        let mut hints = match &self.showing {
            Showing::Menu => {
                return vec![
                    hint([NextChapter, PreviousChapter], say!("choose")),
                    hint([Confirm], say!("start")),
                ];
            }
            Showing::SlideNumber(number) => {
                let [to_box, to_size] = Stepper::box_and_size_hints(*number);
                let to_slide = hint([Go], say!("go to slide {number}", number = *number));
                return vec![to_slide, to_box, to_size, hint([Close], say!("cancel"))];
            }
            Showing::Detour { walk, .. } => return walk.hints(),
            Showing::Score => vec![hint([Next], say!("next lesson")), hint([Back], say!("back"))],
            Showing::Slide => self.open.hints(),
        };
        hints.extend((!self.is_typing()).then(|| hint([Contents], say!("all lessons"))));
        let works = self.controls().works;
        hints.retain(|hint| works.contains(&hint.actions[0]));
        hints
    }

    fn help(&self) -> Vec<Hint> {
        use Action::*;
        if let Showing::Detour { walk, .. } = &self.showing {
            return walk.help();
        }
        let mut hints = if self.is_typing() {
            vec![
                hint([Confirm], say!("answer")),
                hint([Edit(super::Edit::Clear)], say!("clear the line")),
                hint([Next], say!("show the question's answer")),
            ]
        } else {
            vec![hint([Next, Confirm], say!("next"))]
        };
        hints.extend([
            hint([Back], say!("back")),
            hint([NextChapter, PreviousChapter], say!("next, previous slide")),
            hint([First, Last], say!("first, last slide")),
            hint([Go], say!("go to that slide")),
            hint([GoToBox, GoToSize], say!("step out to that box; that size of board")),
            hint([Tab], say!("a hint for the question")),
            hint([Explore], say!("step out to try another box, size or formula")),
        ]);
        hints.extend(self.has_menu().then(|| hint([Contents], say!("all lessons"))));
        hints
    }
}
