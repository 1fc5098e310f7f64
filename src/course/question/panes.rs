//! A question on screen, before and after its answer.

use super::formula::OwnFormula;
use super::{Asks, Question, Reply};
use crate::model::formula::Axis;
use crate::scene::{Block, InputLine, Pane, Part, Role, Text, say, text};
use crate::views::topic::TypedFormula;

/// How far a question has got.
#[derive(Debug, Clone, Default)]
pub struct Answering {
    pub revealed: bool,
    /// The input lines, if the answer is being typed.
    pub input: Vec<InputLine>,
    pub reply: Option<Reply>,
}

impl Answering {
    pub fn revealed() -> Self {
        Self { revealed: true, ..Self::default() }
    }
}

pub fn panes(question: &Question, answering: &Answering) -> Vec<Pane> {
    let mut panes =
        vec![Pane::prose(Part::Message, question.prompt.iter().cloned().map(Text::strong))];
    if let Asks::Choice(options) = &question.asks {
        let lines = options.iter().map(|option| {
            let letter = format!("{})", option.label);
            let tried = answering.reply.as_ref().and_then(|reply| reply.option);
            let label = if answering.revealed && option.right {
                Role::Good.on(letter)
            } else if tried == Some(option.letter) {
                Role::Clash.on(format!("{}!", option.label))
            } else {
                Text::from(letter).strong()
            };
            text![label, " ", &option.text]
        });
        panes.push(Pane::new(Part::Options, Block::List(lines.collect())));
    }
    let earned = answering.reply.as_ref().filter(|reply| answering.revealed && reply.right);
    if let Some(reply) = earned
        && let Some(own) = &reply.own_formula
    {
        panes.extend(own_resolution(question, reply, own));
        return panes;
    }
    // A formula to fix stays in view beside its answer.
    let shows_start = answering.revealed || answering.input.is_empty();
    if shows_start && let Asks::Formula(TypedFormula { lines, terms, .. }) = &question.asks {
        let line = |(axis, start): &(Axis, String)| {
            let start = if start.is_empty() { "?" } else { start };
            Text::code(&format!("{} = {start}", terms.shown_form().label(*axis)))
        };
        let shown = lines.iter().filter(|(_, start)| !answering.revealed || !start.is_empty());
        panes.push(Pane::lines(Part::Message, shown.map(line)));
    }
    if answering.revealed {
        panes.extend(resolution(question, earned));
        return panes;
    }
    let words = match &answering.reply {
        Some(reply) => reply.words.clone(),
        // On paper there is nowhere to type.
        None if answering.input.is_empty() => return panes,
        None => vec![Role::Quiet.on(question.instructions())],
    };
    panes.push(Pane::input(answering.input.clone()));
    panes.push(Pane::new(Part::Prompt, Block::List(words)));
    panes
}

/// The learner's own right formula, and the lesson's if that is another.
fn own_resolution(question: &Question, reply: &Reply, own: &OwnFormula) -> Vec<Pane> {
    let mut headline = reply.words.clone();
    let mut lessons = Vec::new();
    if !own.is_the_lessons {
        headline.push(say!("Another way to write it:"));
        (_, lessons) = question.solution();
    }
    vec![
        Pane::lines(Part::Message, own.lines.clone()),
        Pane::prose(Part::Answer, [Text::sentences(headline)]),
        Pane::lines(Part::Message, lessons),
        Pane::prose(Part::Message, question.explanation.clone()),
    ]
}

/// The answer with its working and explanation, after the learner's own right reply if there was one.
fn resolution(question: &Question, earned: Option<&Reply>) -> [Pane; 3] {
    let (answer, mut working) = question.solution();
    working.retain(|_| question.working);
    let answer = if answer.is_empty() {
        say!("One way to write it:")
    } else {
        say!("The answer is **{answer}**.", answer)
    };
    let headline = match (&question.asks, earned) {
        (Asks::Choice(_), Some(reply)) => Text::sentences(reply.words.clone()),
        (Asks::Choice(options), None) => {
            let right = options.iter().filter(|option| option.right);
            Text::sentences([answer].into_iter().chain(right.map(|option| option.feedback.clone())))
        }
        (_, Some(reply)) => Text::sentences(reply.words.iter().cloned().chain([answer])),
        (_, None) => answer,
    };
    [
        Pane::prose(Part::Answer, [headline]),
        Pane::lines(Part::Message, working),
        Pane::prose(Part::Message, question.explanation.clone()),
    ]
}
