//! The problems that do not stop a lesson from running, but would spoil it on a projector.

use super::{Answering, Kind, Lesson, Problem, Question, Reply, Slide};
use crate::scene::Scene;

/// Of a long picture, only this many frames are tried, evenly spread.
const MOST_FRAMES: usize = 40;

/// `fits` says whether a scene can be shown whole at 80×24.
pub fn lint(lesson: &Lesson, fits: impl Fn(&Scene) -> bool) -> Vec<Problem> {
    let problem = |(number, slide): (usize, &Slide)| {
        let (when, _) = moments(slide).find(|(_, scene)| !fits(scene))?;
        let help =
            "shorten its text, split it in two, or drop a pane of its view with hide = [\"code\"]";
        Some(
            Problem::new(slide.span.clone(), format!("slide {} overflows 80×24{when}", number + 1))
                .help(help),
        )
    };
    lesson.slides.iter().enumerate().filter_map(problem).collect()
}

fn moments(slide: &Slide) -> impl Iterator<Item = (&'static str, Scene)> {
    let last = slide.frames() - 1;
    let frames = (0..last).step_by(last / MOST_FRAMES + 1).chain([last]);
    let plain = frames.map(|frame| ("", slide.scene(frame, &Answering::default())));
    let states = slide.question.iter().flat_map(states);
    plain.chain(states.map(move |(when, answering)| (when, slide.scene(last, &answering))))
}

fn states(question: &Question) -> Vec<(&'static str, Answering)> {
    let lines = if let Kind::Formula { lines, .. } = &question.kind { lines.len() } else { 1 };
    let typing = |reply| Answering { revealed: false, input: vec!["▸".into(); lines], reply };
    let hints = question.hints.iter().cloned().map(Reply::remark);
    let mut wrong: Vec<Reply> = question
        .possible_answers()
        .iter()
        .take(2 * 81)
        .filter_map(|typed| question.reply(typed))
        .collect();
    wrong.extend(question.known_values().into_iter().map(|known| known.2));
    let (right, wrong): (Vec<_>, Vec<_>) = wrong.into_iter().partition(|reply| reply.right);
    let longest = wrong
        .into_iter()
        .max_by_key(|reply| reply.words.iter().map(|words| words.to_string().len()).sum::<usize>());
    let mut states =
        vec![(" while it is answered", typing(None)), (" with a reply", typing(longest))];
    states.extend(hints.map(|hint| (" with a hint", typing(Some(hint)))));
    let replies = right.into_iter().map(Some).chain([None]);
    states.extend(
        replies
            .map(|reply| (" once the answer shows", Answering { reply, ..Answering::revealed() })),
    );
    states
}
