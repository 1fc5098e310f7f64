//! What a page opens: the only part of it that `explain` works out when it writes one.

use serde::{Deserialize, Serialize};

use crate::course::lesson::LessonSource;
use crate::course::progress::Progress;
use crate::player::{Course, FormulaFields, Mode, Paged, Stepper, TryEditor};
use crate::views::topic::{Topic, TypedFormula};

#[derive(Serialize, Deserialize)]
pub enum Opening {
    Steps { topic: Topic, speed: f64, play: bool },
    Editor(TypedFormula),
    Course { lessons: Vec<LessonSource>, present: bool },
}

pub enum Opened {
    Steps(Stepper),
    Editor(Box<TryEditor>),
    Course(Box<Course>),
}

impl Opening {
    /// `None` if the page has been changed since it was written.
    pub fn open(self, progress: Progress) -> Option<Opened> {
        Some(match self {
            Self::Steps { topic, speed, play } => {
                Opened::Steps(Stepper::new(topic.timeline().ok()?).with_speed(speed, play))
            }
            Self::Editor(typed) => {
                let fields = FormulaFields::new(typed.lines(), typed.terms.clone());
                Opened::Editor(Box::new(TryEditor::new(fields, typed.shape)))
            }
            Self::Course { lessons, present } => {
                let lessons = lessons.iter().map(|source| source.lesson().ok());
                let lessons: Vec<_> = lessons.collect::<Option<_>>()?;
                let start = (lessons.len() == 1).then_some(0);
                Opened::Course(Box::new(match present {
                    true => Course::new(lessons, start, Mode::Present, Progress::default()),
                    false => Course::new(lessons, start, Mode::Alone, progress),
                }))
            }
        })
    }
}

impl std::ops::Deref for Opened {
    type Target = dyn Paged;

    fn deref(&self) -> &Self::Target {
        match self {
            Self::Steps(stepper) => stepper,
            Self::Editor(editor) => &**editor,
            Self::Course(course) => &**course,
        }
    }
}

impl std::ops::DerefMut for Opened {
    fn deref_mut(&mut self) -> &mut Self::Target {
        match self {
            Self::Steps(stepper) => stepper,
            Self::Editor(editor) => &mut **editor,
            Self::Course(course) => &mut **course,
        }
    }
}
