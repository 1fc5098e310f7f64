//! One lesson being taken or taught.

use std::collections::HashMap;
use std::ops::Range;
use std::rc::Rc;

use super::detour::Detour;
use super::effort::{Effort, Marking};
use crate::course::lesson::{Audience, Lesson, Slide};
use crate::course::progress::{Outcome, Progress, Record};
use crate::course::question::Question;
use crate::player::{Action, Controls, Edit, Hint, Key, hint};
use crate::scene::{Pane, Part, Scene, Text, say};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    /// Answers are typed, scored and saved.
    Alone,
    /// A click shows a question and the next its answer. The room's answers can be tried in between.
    Present,
}

/// The end of the lesson that a key tried to move past.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Edge {
    Start,
    End,
}

pub struct LessonScreen {
    pub lesson: Rc<Lesson>,
    /// The outcomes of this pass, which may be worse than the best ever saved.
    pub record: Record,
    mode: Mode,
    slide: usize,
    frame: usize,
    /// By question key, so that they outlast a reload.
    efforts: HashMap<String, Effort>,
    /// Where the learner was, while the file lacks that slide. An editor may be halfway through saving it.
    lost_place: Option<Place>,
}

struct Place {
    key: String,
    slide: usize,
    frame: usize,
}

impl LessonScreen {
    /// Resumes at the saved slide. In a lesson that was finished before, the questions ahead are open again.
    pub fn new(lesson: &Rc<Lesson>, mode: Mode, progress: &Progress) -> Self {
        let saved = progress.lessons.get(&lesson.key).filter(|_| mode == Mode::Alone);
        let mut record = saved.cloned().unwrap_or_default();
        if record.finished {
            let slides_behind = &lesson.slides[..record.slide(lesson)];
            let behind = Vec::from_iter(slides_behind.iter().flat_map(|slide| &slide.question));
            record.answers.retain(|key, _| behind.iter().any(|question| question.key == *key));
        }
        Self::carrying_on(lesson, mode, record)
    }

    /// Opens at the record's place. The questions that it has settled show their answers.
    pub fn carrying_on(lesson: &Rc<Lesson>, mode: Mode, record: Record) -> Self {
        let (slide, lesson) = (record.slide(lesson), Rc::clone(lesson));
        let settled = record.answers.iter().filter(|(_, outcome)| **outcome > Outcome::Missed);
        let efforts = settled.map(|(key, _)| (key.clone(), Effort::revealed(true))).collect();
        let mut screen = Self { lesson, record, mode, slide, frame: 0, efforts, lost_place: None };
        match screen.record.place.clone() {
            Some(key) => screen.return_to(Place { key, slide, frame: 0 }),
            None => screen.go(screen.stops(0..usize::MAX).min().unwrap_or(0), 0),
        }
        screen
    }

    /// Takes a new version of the lesson, and stays on the same slide if it is still there.
    pub fn reload(&mut self, lesson: Rc<Lesson>) {
        let here = Place { key: self.current().key.clone(), slide: self.slide, frame: self.frame };
        let place = self.lost_place.take().unwrap_or(here);
        self.lesson = lesson;
        self.efforts.values_mut().for_each(Effort::forget_question);
        self.return_to(place);
    }

    fn return_to(&mut self, place: Place) {
        let same = self.lesson.slides.iter().position(|slide| slide.key == place.key);
        self.go(same.unwrap_or(place.slide).min(self.lesson.slides.len() - 1), place.frame);
        if same.is_none() {
            // A slide that stands where the lost one stood is most likely that one, renamed.
            if self.slide != place.slide || place.slide == 0 {
                self.record.place = Some(place.key.clone());
            }
            self.lost_place = Some(place);
        }
    }

    fn current(&self) -> &Slide {
        &self.lesson.slides[self.slide]
    }

    pub fn detour(&self) -> Detour {
        let is_open = |question: &Question| {
            self.efforts.get(&question.key).is_none_or(|effort| !effort.is_revealed)
        };
        let slide = self.current();
        Detour::new(slide.excursion(self.frame, slide.question.as_ref().is_some_and(is_open)))
    }

    /// The question on screen, and its state.
    fn question(&self) -> Option<(&Question, &Effort)> {
        let question = self
            .current()
            .question
            .as_ref()
            .filter(|_| self.frame + 1 == self.current().frames())?;
        Some((question, self.efforts.get(&question.key)?))
    }

    fn open_question(&self) -> Option<&Question> {
        self.question().filter(|(_, effort)| !effort.is_revealed).map(|(question, _)| question)
    }

    pub fn is_typing(&self) -> bool {
        self.open_question().is_some()
    }

    pub fn shows_answer(&self) -> bool {
        self.question().is_some_and(|(_, effort)| effort.is_revealed)
    }

    /// Whether a key does for a presenter what it does on other slides, because it begins no answer.
    pub fn spares(&self, key: Key) -> bool {
        let Some((question, effort)) = self.question().filter(|_| self.mode == Mode::Present)
        else {
            return false;
        };
        let is_idle = !effort.is_touched || effort.is_blank();
        let is_fresh = !effort.is_touched && effort.is_blank();
        match key {
            Key::Char('e') => is_idle && !question.has_option('e'),
            Key::Char('.' | 'q') | Key::Right => is_idle,
            Key::Char(' ') | Key::Left | Key::Home | Key::End => is_fresh,
            _ => false,
        }
    }

    /// The slides in a range at which Next and Back stop. A class passes over those for practice.
    fn stops(&self, range: Range<usize>) -> impl Iterator<Item = usize> {
        let slides = &self.lesson.slides;
        (range.start..range.end.min(slides.len()))
            .filter(move |&slide| self.mode == Mode::Alone || !slides[slide].is_practice)
    }

    fn audience(&self) -> Audience {
        if self.mode == Mode::Present { Audience::Class } else { Audience::Learner }
    }

    /// Arrives at the slide that is shown with this number.
    pub fn enter_numbered(&mut self, number: usize) {
        self.enter(self.lesson.slide_numbered(number, self.audience()));
    }

    /// The slide and its frame, both counted from 0.
    pub fn place(&self) -> (usize, usize) {
        (self.slide, self.frame)
    }

    pub fn go(&mut self, slide: usize, frame: usize) {
        (self.slide, self.lost_place) = (slide, None);
        self.frame = frame.min(self.current().frames() - 1);
        self.record.place = Some(self.current().key.clone());
        let Some(question) = &self.lesson.slides[slide].question else { return };
        self.efforts.entry(question.key.clone()).or_default().prepare(question);
    }

    /// Arrives at the start of a slide. A class meets its question afresh each time.
    pub fn enter(&mut self, slide: usize) {
        self.go(slide.min(self.lesson.slides.len() - 1), 0);
        self.present_answer(false);
    }

    /// Arrives at the end of the lesson, coming back from the next.
    pub fn come_back(&mut self) {
        self.re_enter(self.stops(0..usize::MAX).max().unwrap_or(0));
    }

    /// Arrives at the end of a slide, coming back from what follows it.
    fn re_enter(&mut self, slide: usize) {
        self.go(slide.min(self.lesson.slides.len() - 1), usize::MAX);
        self.present_answer(true);
    }

    fn present_answer(&mut self, is_revealed: bool) {
        let Some(question) = &self.lesson.slides[self.slide].question else { return };
        if self.mode == Mode::Present {
            let mut effort = Effort::revealed(is_revealed);
            effort.prepare(question);
            self.efforts.insert(question.key.clone(), effort);
        }
    }

    pub fn act(&mut self, action: Action) -> Option<Edge> {
        if self.answer(action) {
            return None;
        }
        let (slide, frame) = (self.slide, self.frame);
        match action {
            Action::Next | Action::Confirm if frame + 1 < self.current().frames() => {
                self.go(slide, frame + 1)
            }
            Action::Next | Action::Confirm => match self.stops(slide + 1..usize::MAX).min() {
                Some(next) => self.enter(next),
                None => return Some(Edge::End),
            },
            Action::NextChapter if slide + 1 == self.lesson.slides.len() => return Some(Edge::End),
            Action::NextChapter => self.enter(slide + 1),
            Action::Back if self.mode == Mode::Present && self.shows_answer() => {
                self.present_answer(false)
            }
            Action::Back | Action::Edit(Edit::Left) if frame > 0 => self.go(slide, frame - 1),
            Action::Back | Action::Edit(Edit::Left) => match self.stops(0..slide).max() {
                Some(previous) => self.re_enter(previous),
                None => return Some(Edge::Start),
            },
            Action::PreviousChapter if slide == 0 => return Some(Edge::Start),
            Action::PreviousChapter => self.enter(slide - 1),
            Action::First => self.enter(0),
            Action::Last => self.enter(usize::MAX),
            _ => {}
        }
        None
    }

    /// Handles an action aimed at an open question. Returns whether it was one.
    fn answer(&mut self, action: Action) -> bool {
        let is_open = self.is_typing();
        let Some(question) = self.lesson.slides[self.slide].question.as_ref().filter(|_| is_open)
        else {
            return false;
        };
        let effort = self.efforts.entry(question.key.clone()).or_default();
        let (is_blank, was_touched) = (effort.is_blank(), effort.is_touched);
        effort.is_touched |= matches!(action, Action::Edit(_));
        match action {
            Action::Edit(Edit::Left) if is_blank => return false,
            // Someone paging with Space or → must not be left wondering why nothing moves.
            Action::Edit(Edit::Right | Edit::Insert(' ')) if is_blank => {
                let way_on = say!("Or press PageDown to see the answer.");
                effort.remind(Text::join([question.instructions(), way_on], " "));
            }
            Action::Edit(edit) => effort.edit(edit),
            _ if effort.changes_line(action) => {}
            // One ↓ or ↑ too many, in the middle of an answer, must not leave the slide.
            Action::NextChapter | Action::PreviousChapter if was_touched && !is_blank => {}
            Action::Tab => effort.hint(question),
            Action::Confirm => match effort.check(question, self.mode) {
                Marking::Right => self.record.note(&question.key, Outcome::RightFirstTime),
                Marking::Wrong => self.record.note(&question.key, Outcome::Missed),
                Marking::Unread => {}
            },
            Action::Next => {
                let had_it = effort.reveal(question, self.mode);
                let outcome = if had_it { Outcome::RightFirstTime } else { Outcome::Shown };
                self.record.note(&question.key, outcome);
            }
            _ => return false,
        }
        true
    }

    pub fn paste(&mut self, text: &str) {
        let key = self.question().map(|(question, _)| question.key.clone());
        if let Some(effort) = key.and_then(|key| self.efforts.get_mut(&key)) {
            effort.paste(text);
        }
    }

    /// Whether an open question has something typed in it.
    pub fn has_unfinished_answer(&self) -> bool {
        self.efforts.values().any(|effort| !effort.is_revealed && effort.has_own_text())
    }

    pub fn scene(&self) -> Scene {
        let effort = self.question().map(|(_, effort)| effort);
        let answering = effort.map(Effort::answering).unwrap_or_default();
        let mut scene = self.current().scene_in(&self.lesson, self.frame, &answering);
        scene.place = self.lesson.place(self.slide, self.frame, self.audience());
        if let Some(typed) = effort.and_then(Effort::given_up) {
            put_before_answer(&mut scene, Pane::message(typed));
        }
        scene
    }

    /// Only what moves within the lesson.
    pub fn controls(&self) -> Controls {
        let (open, slides) = (self.open_question(), self.lesson.slides.len());
        let mut controls = Controls {
            is_asking: open.is_some(),
            position: Some((self.slide, slides)),
            ..Controls::default()
        };
        let slide_has_more = open.is_some() || self.frame + 1 < self.current().frames();
        let has_later_slide = self.stops(self.slide + 1..slides).next().is_some();
        let has_earlier_slide = self.stops(0..self.slide).next().is_some();
        let can_ask_again = self.mode == Mode::Present && self.shows_answer();
        let has_text = self.question().is_some_and(|(_, effort)| !effort.is_blank());
        controls.allow(Action::Next, slide_has_more || has_later_slide);
        controls.allow(Action::Back, can_ask_again || self.frame > 0 || has_earlier_slide);
        controls.allow(Action::NextChapter, self.slide + 1 < slides);
        controls.allow(Action::Confirm, true);
        controls.allow(Action::Edit(Edit::Clear), has_text);
        controls.allow(Action::Tab, open.is_some_and(|question| !question.hints.is_empty()));
        controls
    }

    /// The course keeps those that would do something.
    pub fn hints(&self) -> Vec<Hint> {
        use Action::{Back, Confirm, Explore, Next, NextChapter, Tab};
        let (help, clear) =
            (hint([Tab], say!("hint")), hint([Action::Edit(Edit::Clear)], say!("clear")));
        let (back, explore) = (hint([Back], say!("back")), hint([Explore], say!("explore")));
        match (self.is_typing(), self.mode) {
            (true, Mode::Alone) => {
                vec![
                    hint([Confirm], say!("answer")),
                    help,
                    hint([Next], say!("show me")),
                    clear,
                    back,
                    explore,
                ]
            }
            (true, Mode::Present) => {
                vec![
                    hint([Next], say!("show answer")),
                    help,
                    hint([Confirm], say!("check")),
                    clear,
                    explore,
                ]
            }
            (false, Mode::Present) if self.shows_answer() => {
                vec![hint([Next], say!("next")), hint([Back], say!("ask again")), explore]
            }
            _ => vec![
                hint([Next], say!("next")),
                back,
                hint([NextChapter], say!("next slide")),
                explore,
            ],
        }
    }
}

fn put_before_answer(scene: &mut Scene, pane: Pane) {
    for panes in [&mut scene.beside, &mut scene.below] {
        if let Some(answer) = panes.iter().position(|pane| pane.part == Part::Answer) {
            return panes.insert(answer, pane);
        }
    }
}
