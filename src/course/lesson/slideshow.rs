//! A lesson as a run of frames with ready-made replies, for a web page.

use super::{Lesson, handout};
use crate::course::question::{Answering, Asks, Question, Reply};
use crate::scene::{Quiz, Response, Scene, Text};
use crate::views::widgets::grids;

/// One slide's frames. A question is followed by its reveal, as when presenting.
pub fn frames(
    lesson: &Lesson,
    number: usize,
    with_notes: bool,
) -> impl Iterator<Item = (Scene, Option<Quiz>)> {
    let slide = &lesson.slides[number];
    let last = slide.frames() - 1;
    let open = (0..=last).map(|frame| (frame, Answering::default()));
    let reveal = slide.question.as_ref().map(|_| (last, Answering::revealed()));
    open.chain(reveal).map(move |(frame, answering)| {
        let mut scene = slide.scene_in(lesson, number, frame, &answering);
        if with_notes {
            let lesson_notes = if number == 0 { &lesson.notes[..] } else { &[] };
            scene.above.extend(handout::notes(&[lesson_notes, &slide.notes].concat()));
        }
        let asked = slide.question.as_ref().filter(|_| frame == last && !answering.revealed);
        (scene, asked.map(quiz))
    })
}

fn quiz(question: &Question) -> Quiz {
    let response = |Reply { right, words, cell, .. }| Response {
        right,
        // The reveal that follows a right answer gives the reasons.
        words: if right { vec![Reply::praise()] } else { words },
        mark: cell.zip(question.shape()).map(|(at, shape)| (at, grids::address(shape, at))),
    };
    let answers = question.possible_answers().into_iter();
    let replies =
        answers.filter_map(|answer| question.reply(&answer).map(|reply| (answer, response(reply))));
    let mut near = question.known_values(None);
    if !near.is_empty() {
        near.push((0.0, f64::MAX, Question::other_value()));
    }
    Quiz {
        instructions: match question.asks {
            Asks::Formula { .. } => Text::from("Write your formula on paper, then compare."),
            Asks::Cell(_) => question.instructions().and(" Or click the cell."),
            Asks::Box(_) | Asks::Value { .. } | Asks::Choice(_) => question.instructions(),
        },
        hints: question.hints.clone(),
        replies: replies.collect(),
        near: near.into_iter().map(|(x, within, reply)| (x, within, response(reply))).collect(),
        takes_cells: matches!(question.asks, Asks::Cell(_)),
    }
}
