//! What a page opens: the only part of it that `explain` works out when it writes one.

use serde::{Deserialize, Serialize};
use sudoku_explain::Shape;

use crate::course::lesson::LessonSource;
use crate::course::progress::Progress;
use crate::model::stored;
use crate::player::{Course, Mode, Paged, Stepper, Tour, TryEditor};
use crate::views::topic::{Topic, TypedFormula};
use crate::views::walk::WalkOptions;

#[derive(Serialize, Deserialize)]
pub enum Opening {
    Steps {
        topic: Topic,
        speed: f64,
        play: bool,
    },
    /// The walk, which leads on to these lessons.
    Tour {
        #[serde(with = "stored")]
        shape: Shape,
        options: WalkOptions,
        speed: f64,
        play: bool,
        lessons: Vec<LessonSource>,
    },
    Editor(TypedFormula),
    Course {
        /// `None` for the built-in course, or one lesson.
        own_title: Option<String>,
        lessons: Vec<LessonSource>,
        present: bool,
    },
}

impl Opening {
    pub fn lessons(&self) -> &[LessonSource] {
        match self {
            Self::Tour { lessons, .. } | Self::Course { lessons, .. } => lessons,
            Self::Steps { .. } | Self::Editor(_) => &[],
        }
    }

    /// `None` if the page has been changed since it was written.
    pub fn open(&self, progress: Progress) -> Option<Box<dyn Paged>> {
        Some(match self {
            // Behind a formula's steps is the editor, with its choice of reading and language.
            Self::Steps { topic: Topic::Try { typed, zoom }, speed, play } => {
                Box::new(TryEditor::on_steps(typed, *zoom, *speed, *play))
            }
            Self::Steps { topic, speed, play } => {
                Box::new(Stepper::new(topic.clone().timeline().ok()?).with_speed(*speed, *play))
            }
            Self::Tour { shape, options, speed, play, lessons } => {
                let walk = Stepper::new(Topic::Walk(*shape, *options).timeline().ok()?);
                Box::new(Tour::new(
                    walk.with_speed(*speed, *play),
                    options.lang,
                    lessons.clone(),
                    progress,
                ))
            }
            Self::Editor(typed) => Box::new(TryEditor::new(typed)),
            Self::Course { own_title, lessons, present } => {
                let lessons = lessons.iter().map(|source| source.lesson().ok());
                let lessons: Vec<_> = lessons.collect::<Option<_>>()?;
                let start = (lessons.len() == 1).then_some(0);
                let course = if *present {
                    Course::new(lessons, start, Mode::Present, Progress::default())
                } else {
                    Course::new(lessons, start, Mode::Alone, progress)
                };
                Box::new(course.titled(own_title.clone()))
            }
        })
    }
}
