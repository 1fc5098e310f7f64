//! What `explain` opens: the walk, its one question, and the ways on to the course and the editor.

use std::time::Duration;

use sudoku_explain::Shape;

use super::prediction::{Predicted, Prediction};
use super::{Action, Controls, Course, Hint, Key, Mode, Paged, Screen, Stepper, TryEditor, hint};
use crate::course::lesson::LessonSource;
use crate::course::progress::Progress;
use crate::model::formula::Lang;
use crate::model::sizes;
use crate::scene::{Pane, Part, Scene, say};

/// In an address, what comes before a place in the course, and one in the editor.
const COURSE: &str = "course/";
const EDITOR: &str = "try/";

pub struct Tour {
    walk: Stepper,
    lang: Lang,
    prediction: Prediction,
    /// Shown with the step that answers it.
    predicted: Option<Predicted>,
    stop: TourStop,
    /// What the course is opened from. Reading it waits until it is asked for.
    lessons: Vec<LessonSource>,
    progress: Progress,
    course: Option<Box<Course>>,
    editor: Option<Box<TryEditor>>,
    edited_shape: Option<Shape>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum TourStop {
    Walk,
    Course,
    Editor,
}

impl Tour {
    pub fn new(walk: Stepper, lang: Lang, lessons: Vec<LessonSource>, progress: Progress) -> Self {
        let (prediction, stop) = (Prediction::default(), TourStop::Walk);
        Self {
            walk,
            lang,
            prediction,
            predicted: None,
            stop,
            lessons,
            progress,
            course: None,
            editor: None,
            edited_shape: None,
        }
    }

    /// The screen that has been opened from the walk.
    fn away(&self) -> Option<&dyn Paged> {
        match self.stop {
            TourStop::Walk => None,
            TourStop::Course => self.course.as_deref().map(|course| course as _),
            TourStop::Editor => self.editor.as_deref().map(|editor| editor as _),
        }
    }

    fn current_mut(&mut self) -> &mut dyn Paged {
        match (self.stop, &mut self.course, &mut self.editor) {
            (TourStop::Course, Some(course), _) => &mut **course,
            (TourStop::Editor, _, Some(editor)) => &mut **editor,
            _ => &mut self.walk,
        }
    }

    fn current(&self) -> &dyn Paged {
        self.away().unwrap_or(&self.walk)
    }

    /// Whether Esc has nothing nearer to close, and so leads back to the walk.
    fn is_at_a_door(&self) -> bool {
        match self.stop {
            TourStop::Walk => false,
            TourStop::Course => self.course.as_ref().is_some_and(|course| course.shows_menu()),
            TourStop::Editor => self.current().is_typing(),
        }
    }

    fn is_asking(&self) -> bool {
        self.stop == TourStop::Walk && self.walk.prediction().is_some()
    }

    fn open_course(&mut self) {
        if self.course.is_none() {
            let lessons = self.lessons.iter().map(|source| source.lesson().ok());
            let Some(lessons) = lessons.collect::<Option<Vec<_>>>().filter(|all| !all.is_empty())
            else {
                return;
            };
            let progress = std::mem::take(&mut self.progress);
            self.course = Some(Box::new(Course::new(lessons, None, Mode::Alone, progress)));
        }
        self.stop = TourStop::Course;
    }

    /// The 4×4 walk ends on another board than its own.
    fn shown_shape(&self) -> Shape {
        self.walk.scene().grids().next().map_or(sizes::usual(4), |grid| grid.shape)
    }

    /// What was typed there is kept, unless the walk has gone on to another board.
    fn open_editor(&mut self) {
        let shape = self.shown_shape();
        if self.edited_shape != Some(shape) {
            self.editor = Some(Box::new(TryEditor::on_right_formula(shape, self.lang)));
            self.edited_shape = Some(shape);
        }
        self.stop = TourStop::Editor;
    }

    fn act_on_walk(&mut self, action: Action) {
        self.predicted = None;
        match action {
            Action::Contents => self.open_course(),
            Action::EditFormula => self.open_editor(),
            _ if self.is_asking() => self.act_on_question(action),
            _ => self.walk.act(action),
        }
    }

    fn act_on_question(&mut self, action: Action) {
        let said = self.prediction.cell(self.shown_shape());
        match action {
            Action::Edit(edit) => return self.prediction.edit(edit),
            Action::Focus(_) => return,
            Action::Confirm if said.is_none() && !self.prediction.is_blank() => {
                return self.prediction.ask_again();
            }
            Action::Confirm | Action::Next => {
                let both = said.zip(self.walk.prediction());
                self.predicted = both.map(|(said, right)| Predicted { said, right });
            }
            _ => {}
        }
        self.prediction = Prediction::default();
        self.walk.act(action);
    }

    fn ways_on() -> [Hint; 2] {
        [
            hint([Action::Contents], say!("take the course")),
            hint([Action::EditFormula], say!("edit the formula")),
        ]
    }
}

impl Screen for Tour {
    fn lang(&self) -> Lang {
        self.lang
    }

    fn scene(&self) -> Scene {
        let mut scene = self.current().scene();
        if self.stop != TourStop::Walk {
            return scene;
        }
        if self.is_asking() {
            self.prediction.add_to(&mut scene);
        }
        if let Some(predicted) = self.predicted {
            predicted.add_to(&mut scene);
        }
        if self.walk.is_at_end() {
            let next = say!("Next, take the course (**t**), or edit the formula yourself (**f**).");
            scene.hide(&[Part::Pointer]);
            scene.narration.push(next.to_string());
            scene.below.push(Pane::message(next));
        }
        scene
    }

    fn act(&mut self, action: Action) {
        match action {
            Action::ToWalk => self.stop = TourStop::Walk,
            Action::Close if self.is_at_a_door() => self.stop = TourStop::Walk,
            _ if self.stop == TourStop::Walk => self.act_on_walk(action),
            _ => self.current_mut().act(action),
        }
    }

    fn paste(&mut self, text: &str) {
        if self.is_asking() { self.prediction.paste(text) } else { self.current_mut().paste(text) }
    }

    fn is_typing(&self) -> bool {
        self.is_asking() || self.current().is_typing()
    }

    fn takes_as_text(&self, key: Key) -> bool {
        if self.is_asking() {
            self.prediction.takes_as_text(key)
        } else {
            self.current().takes_as_text(key)
        }
    }

    fn next_tick(&self) -> Option<Duration> {
        self.current().next_tick()
    }

    fn hints(&self) -> Vec<Hint> {
        let mut hints = self.current().hints();
        if self.is_at_a_door() {
            hints.push(hint([Action::Close], say!("back to the walk")));
        } else if self.is_asking() {
            hints.retain(|hint| hint.actions == [Action::Back]);
            hints.insert(0, hint([Action::Next], say!("just show me")));
            if !self.prediction.is_blank() {
                hints.insert(0, hint([Action::Confirm], say!("answer")));
            }
        } else if self.stop == TourStop::Walk && self.walk.is_at_end() && !self.walk.has_digits() {
            hints.splice(..0, Self::ways_on());
        }
        hints
    }

    fn help(&self) -> Vec<Hint> {
        let mut hints = self.current().help();
        if self.stop == TourStop::Walk {
            hints.extend(Self::ways_on());
        }
        hints
    }
}

impl Paged for Tour {
    fn controls(&self) -> Controls {
        let mut controls = Controls { tour_stop: Some(self.stop), ..self.current().controls() };
        match self.stop {
            TourStop::Walk => {
                controls.works.extend([Action::Contents, Action::EditFormula]);
                if let Some(setting) = controls.setting.as_mut().filter(|it| it.shape.size() == 4) {
                    setting.shape = self.shown_shape();
                }
            }
            _ => controls.works.push(Action::ToWalk),
        }
        controls.is_predicting = self.is_asking();
        controls
    }

    /// The walk's own address. After it may come the place in the course or the editor.
    fn address(&self) -> String {
        let (walk, away) = (self.walk.address(), self.current().address());
        match self.stop {
            TourStop::Walk => walk,
            TourStop::Course => format!("{walk}/{COURSE}{away}"),
            TourStop::Editor => format!("{walk}/{EDITOR}{away}"),
        }
    }

    fn go_to(&mut self, address: &str) {
        let (walk, away) = address.split_once('/').unwrap_or((address, ""));
        self.walk.go_to(walk);
        (self.stop, self.predicted, self.prediction) =
            (TourStop::Walk, None, Prediction::default());
        if let Some(place) = away.strip_prefix(COURSE) {
            self.open_course();
            self.current_mut().go_to(place);
        } else if let Some(place) = away.strip_prefix(EDITOR) {
            self.open_editor();
            self.current_mut().go_to(place);
        }
    }

    fn handout(&self) -> Option<Vec<Scene>> {
        self.current().handout()
    }

    fn as_course(&mut self) -> Option<&mut Course> {
        self.current_mut().as_course()
    }
}
