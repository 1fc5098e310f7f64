//! The scenes around the slides: the list of lessons, and the score.

use super::lesson::Lesson;
use super::progress::{Outcome, Progress, Record, Status};
use crate::scene::{Block, Pane, Part, Role, Scene, Table, Text, say, text};

/// `own` is that of a teacher's course.
pub fn course_title(own: Option<&str>) -> Text {
    own.map_or_else(|| say!("The boxes of a sudoku"), Text::from)
}

pub fn menu<'a>(
    own_title: Option<&str>,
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
        let minutes = lesson.minutes.map(|minutes| {
            let time = say!(if lesson.is_extra => "{n} min, extra", else "{n} min", n = usize::from(minutes));
            text![if minutes < 10 { " " } else { "" }, time]
        });
        let (slides, total) = (lesson.slides.len(), lesson.questions().count());
        let status = match progress.status(lesson) {
            Status::Unopened => Text::default(),
            Status::At { slide } => say!("at slide {slide} of {slides}", slide, slides),
            Status::Done { right } => say!("<good>done, {right} of {total} right</>", right, total),
        };
        [name, Role::Quiet.on(minutes.unwrap_or_default()), status]
            .into_iter()
            .filter(|c| !c.is_empty())
            .collect()
    };
    let rows = lessons.iter().enumerate().map(row).collect();
    let footnote = match selected {
        Some(selected) => lessons[selected].goal.clone(),
        None if own_title.is_some() => Text::default(),
        None => {
            let lang = lessons.first().map(|lesson| lesson.lang.flag()).unwrap_or_default();
            say!("To start: `explain lesson 1{lang}`", lang)
        }
    };
    let introduction = own_title.is_none().then(|| {
        Pane::sentence(say!("Rows and columns are easy to check. These lessons find the formula for the boxes, one small step at a time."))
    });
    let list = Pane::new(Part::Options, Block::Table(Table { rows, numeric: false }));
    let below = introduction.into_iter().chain([list, Pane::message(footnote)]).collect();
    Scene { below, ..Scene::titled(course_title(own_title)) }.narrated()
}

pub fn score(lesson: &Lesson, record: &Record, next: Option<&Lesson>, is_in_course: bool) -> Scene {
    let total = lesson.questions().count();
    let (right, first) = (record.right(lesson), record.count(lesson, Outcome::RightFirstTime));
    let marks = lesson.questions().map(|question| match record.answers.get(&question.key) {
        Some(Outcome::RightFirstTime | Outcome::RightLater) => Role::Good.on("■"),
        _ => Role::Quiet.on("·"),
    });
    let end = if is_in_course && next.is_none() {
        say!("That is the end of the course.")
    } else {
        say!("That is the end of this lesson.")
    };
    let mut lines = vec![end];
    if total > 0 {
        let score = say!(
            "**Score: {right} of {total} right**, {first} at the first try.",
            right,
            total,
            first
        );
        lines.push(text![score, "   ", Text::join(marks, " ")]);
    }
    lines.extend(match total - right {
        0 => None,
        1 => {
            Some(say!("Take the lesson again any time, to have another go at the other question."))
        }
        n => Some(say!(
            "Take the lesson again any time, to have another go at the other {n} [question|questions].",
            n
        )),
    });
    let leads_to_homework = is_in_course && next.is_none() && lesson.is_built_in();
    lines.extend(leads_to_homework.then(|| {
        say!("If you have not done the **homework** yet, open it now, and write the whole checker.")
    }));
    lines.extend(
        next.map(|next| {
            say!("Next is **{name}**. {goal}", name = next.heading(), goal = &next.goal)
        }),
    );
    let below = vec![Pane::prose(Part::Message, lines)];
    Scene { place: say!("score").to_string(), below, ..Scene::titled(lesson.heading()) }
}
