//! Lessons on paper: a handout, or the teacher's key.

use super::{Audience, Lesson, Slide};
use crate::course::question::{Answering, Asks, Question};
use crate::scene::{Block, Pane, Part, Scene, Text, say};

/// Earlier frames of a picture are told in a sentence each, if there are no more than this.
const MOST_TOLD: usize = 16;

pub fn pages(lesson: &Lesson, with_answers: bool) -> Vec<Scene> {
    let slides = lesson.slides.iter().zip(1_usize..).map(|(slide, n)| {
        let mut page = page(slide, with_answers);
        let in_class =
            lesson.number_of(n - 1, Audience::Class).filter(|&other| with_answers && other != n);
        page.title = say!(when (slide.title.is_empty(), in_class) => {
            (true, None) => "Slide {n}",
            (false, None) => "Slide {n}: {title}",
            (true, Some(_)) => "Slide {n} (slide {other} in class)",
            (false, Some(_)) => "Slide {n}: {title} (slide {other} in class)",
        }, n, title = &slide.title, other = in_class.unwrap_or(n));
        page.announced()
    });
    [cover(lesson, with_answers)].into_iter().chain(slides).collect()
}

fn cover(lesson: &Lesson, with_notes: bool) -> Scene {
    let time = lesson.minutes.map(usize::from);
    let time = time.map(|n| say!("<quiet>About {n} [minute|minutes].</>", n));
    let mut above = vec![Pane::message(Text::sentences(
        [lesson.goal.clone()].into_iter().filter(|goal| !goal.is_empty()).chain(time),
    ))];
    above.extend(with_notes.then(|| notes(&lesson.notes)).flatten());
    Scene { above, ..Scene::titled(lesson.heading()) }.narrated().announced()
}

pub fn notes(notes: &[Text]) -> Option<Pane> {
    let (first, rest) = notes.split_first()?;
    let first = say!("**For the teacher:** {first}", first);
    Some(Pane::prose(Part::Message, [first].into_iter().chain(rest.iter().cloned())))
}

fn page(slide: &Slide, with_answers: bool) -> Scene {
    let last = slide.frames() - 1;
    let answering = if with_answers { Answering::revealed() } else { Answering::default() };
    let mut page = slide.scene(last, &answering);
    let earlier: Vec<String> =
        (0..last).filter(|_| last <= MOST_TOLD).flat_map(|frame| slide.told(frame)).collect();
    let list = Block::List(earlier.iter().map(Text::from).collect());
    page.above.insert(1, Pane::new(Part::Sentence, list));
    let said = page.above[0].block.spoken().len();
    page.narration.splice(said..said, earlier);
    if with_answers {
        for pane in slide.question.iter().map(teaching_aids).chain(notes(&slide.notes)) {
            page.narration.extend(pane.block.spoken());
            page.below.push(pane);
        }
    }
    page
}

/// What the learner would be told on the way: the hints, and why each wrong option is wrong.
fn teaching_aids(question: &Question) -> Pane {
    let mut aids: Vec<Text> = question.hints.clone();
    if let Asks::Choice(options) = &question.asks {
        let wrong = options.iter().filter(|option| !option.right && !option.feedback.is_empty());
        aids.extend(wrong.map(|option| {
            say!("**Not {letter}:** {why}", letter = &option.label, why = &option.feedback)
        }));
    }
    Pane::list(aids)
}
