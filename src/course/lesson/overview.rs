//! The scenes around the slides: the list of lessons, and the score.

use super::Lesson;
use super::progress::{Outcome, Progress, Record};
use crate::scene::{Block, Pane, Part, Role, Scene, Table, Text, text};
use crate::words;

pub const COURSE_TITLE: &str = "The boxes of a sudoku";

pub fn menu<'a>(
    lessons: impl Iterator<Item = &'a Lesson>,
    progress: &Progress,
    selected: Option<usize>,
) -> Scene {
    let lessons: Vec<&Lesson> = lessons.collect();
    let row = |(n, lesson): (usize, &&Lesson)| {
        let name = match selected {
            Some(selected) if selected == n => {
                text![Role::Current.on("▸"), " ", lesson.heading().strong()]
            }
            Some(_) => text!["  ", lesson.heading()],
            None => lesson.heading(),
        };
        let minutes = lesson.minutes.map(|minutes| format!("{minutes:>2} min")).unwrap_or_default();
        let status = progress.status(lesson);
        let role = if status.starts_with("done") { Role::Good } else { Role::Plain };
        [name, Role::Quiet.on(minutes), role.on(status)]
            .into_iter()
            .filter(|cell| !cell.is_empty())
            .collect()
    };
    let rows = lessons.iter().enumerate().map(row).collect();
    let footnote = match selected {
        Some(selected) => lessons[selected].goal.clone(),
        None => Text::markup("To start: `explain lesson 1`"),
    };
    let below = vec![
        Pane::sentence("Rows and columns are easy to check. These lessons find the formula for the boxes, one small step at a time.".into()),
        Pane::new(Part::Message, Block::Table(Table { rows, numeric: false })),
        Pane::message(footnote),
    ];
    Scene { below, ..Scene::titled(COURSE_TITLE) }.narrated()
}

pub fn score(lesson: &Lesson, record: &Record, next: Option<&Lesson>) -> Scene {
    let total = lesson.questions().count();
    let [first, later] =
        [Outcome::RightFirstTime, Outcome::RightLater].map(|outcome| record.count(lesson, outcome));
    let marks = lesson.questions().map(|question| match record.answers.get(&question.key) {
        Some(Outcome::RightFirstTime | Outcome::RightLater) => Role::Good.on("■"),
        _ => Role::Quiet.on("·"),
    });
    let mut lines = vec![Text::from("That is the end of this lesson.")];
    if total > 0 {
        let score = Text::from(format!("Score: {} of {total} right", first + later)).strong();
        lines.push(text![score, format!(", {first} at the first try.   "), Text::join(marks, " ")]);
    }
    if first + later < total {
        let missed = words::count(total - first - later, "question");
        lines.push(
            format!("Take the lesson again any time, to have another go at the other {missed}.")
                .replace(" 1 question", " question")
                .into(),
        );
    }
    lines.push(match next {
        Some(next) => text!["Next is ", next.heading().strong(), ". ", next.goal.clone()],
        None => Text::markup("Next, write a whole checker and test it: `explain grade --starter`"),
    });
    Scene {
        place: "score".into(),
        below: vec![Pane::prose(Part::Message, lines)],
        ..Scene::titled(lesson.heading())
    }
}
