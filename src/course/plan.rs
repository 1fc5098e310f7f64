//! The teacher's plan for one class: each question that the room is asked, when, and what may come back.

use super::lesson::{Audience, Lesson, Slide};
use super::question::{Asks, Choice, Question};
use crate::scene::{Text, say};

pub struct PlannedLesson {
    /// From the start of the class.
    pub minute: usize,
    pub heading: Text,
    pub questions: Vec<PlannedQuestion>,
}

pub struct PlannedQuestion {
    pub minute: usize,
    pub question: Text,
    /// Each is a line.
    pub answer: Vec<Text>,
    pub likely_wrong: Vec<Text>,
}

/// A lesson's minutes are shared evenly among the slides that a class sees.
pub fn plan(course: &[Lesson]) -> Vec<PlannedLesson> {
    let (mut planned, mut minute) = (Vec::new(), 0);
    for lesson in course.iter().filter(|lesson| !lesson.is_extra) {
        let length = usize::from(lesson.minutes.unwrap_or_default());
        let is_shown = |&(n, _): &(usize, &Slide)| lesson.number_of(n, Audience::Class).is_some();
        let slides = Vec::from_iter(lesson.slides.iter().enumerate().filter(is_shown));
        let asked = slides.iter().enumerate().filter_map(|(turn, (_, slide))| {
            let question = slide.question.as_ref()?;
            let prompt = Text::sentences(question.prompt.iter().cloned());
            Some(PlannedQuestion {
                minute: minute + length * turn / slides.len(),
                question: say!("<quiet>Slide {n}:</> {prompt}", n = turn + 1, prompt),
                answer: answer(question),
                likely_wrong: question.likely_wrong_answer(),
            })
        });
        planned.push(PlannedLesson {
            minute,
            heading: lesson.heading(),
            questions: asked.collect(),
        });
        minute += length;
    }
    planned
}

fn answer(question: &Question) -> Vec<Text> {
    match (&question.asks, question.solution()) {
        (Asks::Choice(options), _) => {
            let right = options.iter().filter(|option| option.right);
            right.map(Choice::with_its_letter).collect()
        }
        (Asks::Formula(_), (_, lines)) => lines,
        (_, (value, _)) => vec![value],
    }
}
