//! A learner's formula's names and numbers, in their own words.

use std::fmt::Display;

use crate::locale::Phrase;
use crate::model::formula::{Formula, Name, Turn};
use crate::scene::{Role, Text, text};
use crate::views::widgets::working::word;

use crate::views::widgets::working::pair;

/// One of the program's own sentences, with each name in its code as the learner spells it.
pub fn in_their_words(sentence: Phrase, formula: &Formula) -> Text {
    let code = |part: &str| match Name::spelled(part) {
        Some(name) => word(&formula.reading, name),
        None => Text::code(&formula.lang.respelled(part)),
    };
    // Every other part lies between backticks.
    let part = |(n, part): (usize, &str)| if n % 2 == 1 { code(part) } else { Text::from(part) };
    sentence.translated().split('`').enumerate().map(part).collect()
}

/// `(5, 7)`: the values of the form's variables.
pub fn counters(formula: &Formula, turn: Turn) -> Text {
    let values = formula.form().names().map(|name| Role::of(name).on(turn.get(name)));
    text!["(", Text::join(values, ", "), ")"].as_code()
}

/// `(5, 7) -> (5, 7)`
pub fn step_line(formula: &Formula, turn: Turn, reached: impl Display) -> Text {
    text![counters(formula, turn), " -> ", pair(reached).strong()].as_code()
}
