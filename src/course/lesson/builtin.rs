//! The course, embedded in the binary. A test compares this list with the folder.

use super::Lesson;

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

pub fn course() -> Vec<Lesson> {
    let lesson = |(source, number)| {
        let lesson = Lesson::parse(source).expect("the built-in lessons are linted by the tests");
        // A teacher's copy of a built-in lesson keeps the prefix, and so its own progress.
        Lesson {
            key: lesson.key.trim_start_matches("file:").into(),
            number: Some(number),
            is_extra: !PLAN.contains(&number),
            ..lesson
        }
    };
    SOURCES.into_iter().zip(1..).map(lesson).collect()
}
