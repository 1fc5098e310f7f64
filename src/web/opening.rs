//! What a page opens: the only part of it that `explain` works out when it writes one.

use serde::{Deserialize, Serialize};

use crate::course::lesson::LessonSource;
use crate::course::progress::Progress;
use crate::player::{Course, Mode, Paged, Stepper, TryEditor};
use crate::views::topic::{Topic, TypedFormula};

#[derive(Serialize, Deserialize)]
pub enum Opening {
    Steps { topic: Topic, speed: f64, play: bool },
    Editor(TypedFormula),
    Course { lessons: Vec<LessonSource>, present: bool },
}

impl Opening {
    /// `None` if the page has been changed since it was written.
    pub fn open(&self, progress: Progress) -> Option<Box<dyn Paged>> {
        Some(match self {
            Self::Steps { topic, speed, play } => {
                Box::new(Stepper::new(topic.clone().timeline().ok()?).with_speed(*speed, *play))
            }
            Self::Editor(typed) => Box::new(TryEditor::new(typed)),
            Self::Course { lessons, present } => {
                let lessons = lessons.iter().map(|source| source.lesson().ok());
                let lessons: Vec<_> = lessons.collect::<Option<_>>()?;
                let start = (lessons.len() == 1).then_some(0);
                Box::new(match present {
                    true => Course::new(lessons, start, Mode::Present, Progress::default()),
                    false => Course::new(lessons, start, Mode::Alone, progress),
                })
            }
        })
    }
}
