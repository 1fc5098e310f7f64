//! The course, embedded in the binary. A test compares this list with the folder.

use super::{Lesson, LessonOrigin, LessonSource};
use crate::model::formula::Lang;

pub const SOURCES: [&str; 9] = [
    include_str!("../../../lessons/1-the-task.toml"),
    include_str!("../../../lessons/2-start-small.toml"),
    include_str!("../../../lessons/3-two-tools.toml"),
    include_str!("../../../lessons/4-one-box-at-a-time.toml"),
    include_str!("../../../lessons/5-any-size.toml"),
    include_str!("../../../lessons/6-hindsight.toml"),
    include_str!("../../../lessons/7-the-whole-checker.toml"),
    include_str!("../../../lessons/8-find-the-bug.toml"),
    include_str!("../../../lessons/9-further.toml"),
];

/// The lessons of the 45-minute plan, by number.
const PLAN: [usize; 6] = [1, 2, 3, 4, 5, 7];

/// What `explain new` writes.
pub const TEMPLATE: &str = include_str!("template.toml");

pub fn course_sources(lang: Lang) -> Vec<LessonSource> {
    let source = |(text, number): (&str, _)| LessonSource {
        text: text.into(),
        origin: LessonOrigin::BuiltIn(number),
        lang,
    };
    SOURCES.into_iter().zip(1..).map(source).collect()
}

pub fn course(lang: Lang) -> Vec<Lesson> {
    let lessons = course_sources(lang).iter().map(LessonSource::lesson).collect::<Result<_, _>>();
    lessons.expect("the built-in lessons are linted by the tests")
}

impl Lesson {
    /// A teacher's copy of a built-in lesson keeps the prefix, and so its own progress.
    pub fn is_built_in(&self) -> bool {
        !self.key.starts_with("file:")
    }

    pub(super) fn built_in(self, number: usize) -> Self {
        Self {
            key: self.key.trim_start_matches("file:").into(),
            is_extra: !PLAN.contains(&number),
            ..self.numbered_in_course(number)
        }
    }
}
