//! A learner's formula as code, in their own loops and their own words.

use std::fmt::Display;

use crate::model::formula::{Axis, Formula, Goal, Lang, Name, Reading, Turn};
use crate::scene::{Block, Role, Text, text};
use crate::views::widgets::listing::{Source, dialect};
use crate::views::widgets::working::{self, pair};

/// The learner's word for a name, in that name's colour.
pub fn word(reading: &Reading, name: Name) -> Text {
    Role::of(name).on(reading.word(name)).as_code()
}

/// Typed code, with each word in the colour of what it was read as.
pub fn coloured(typed: &str, reading: &Reading) -> Text {
    Text::coloured(typed, |word| Some(reading.words.iter().find(|(_, own)| own == word)?.0))
}

/// One of the program's own sentences, with each name in its code as the learner spells it.
pub fn in_their_words(sentence: &str, formula: &Formula) -> Text {
    let part = |(n, part): (usize, &str)| match Name::spelled(part) {
        _ if n % 2 == 0 => Text::from(part),
        Some(name) => word(&formula.reading, name),
        None if formula.lang == Lang::Python => Text::code(part),
        None => Text::code(&part.replace("//", "/")),
    };
    sentence.split('`').enumerate().map(part).collect()
}

/// Each statement, with the axes that it computes.
pub fn statements(formula: &Formula) -> Vec<(&'static [Axis], Text)> {
    if formula.is_key() {
        let [down, across] = Axis::BOTH.map(|axis| working::expr(formula.axis(axis), formula.lang));
        let (open, close) = match formula.lang {
            Lang::Python | Lang::Rust => ("(", ")"),
            Lang::Javascript => ("[", "]"),
            Lang::Java | Lang::C => ("{", "}"),
        };
        let key = text![formula.target(Axis::Row), " = ", open, down, ", ", across, close];
        return vec![(formula.axes(), key.as_code())];
    }
    formula.axes().chunks(1).map(|axis| (axis, working::assignment(formula, axis[0]))).collect()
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

fn binding(reading: &Reading, name: Name, turn: Turn) -> Text {
    Role::of(name).on(format!("{} = {}", reading.word(name), turn.get(name))).as_code()
}

/// `b = 5   p = 7`, and any size that has a word of the learner's own.
pub fn bindings(formula: &Formula, turn: Turn) -> Text {
    let reading = &formula.reading;
    let names = Vec::from_iter(reading.form.names().chain(reading.own_sizes()));
    let gap = if names.len() > 3 { "  " } else { "   " };
    Text::join(names.into_iter().map(|name| binding(reading, name, turn)), gap)
}

/// The form's loops, with a mark on the lines that compute these axes.
pub fn loops(formula: &Formula, turn: Turn, computing: &[Axis]) -> Block {
    let (reading, lang, shape) = (&formula.reading, formula.lang, turn.variables.shape);
    let (dialect, goal) = (dialect(lang), reading.form.goal);
    let end = if lang == Lang::Python { "" } else { ";" };
    let own = |code: &str| {
        code.replace("cube", &reading.unused("cube")).replace("SIZE", &shape.size().to_string())
    };
    let mut source = Source::new(lang);
    for name in reading.form.names() {
        // Only the course's own loops gather a list, so as to look just like the walk.
        if name == Name::I && reading.is_usual() {
            source.plain(&own(dialect.new_list));
        }
        match name {
            Name::CellRow | Name::CellCol if goal == Goal::OwnBox => {
                source.push(None, text![dialect.declare, binding(reading, name, turn), end]);
            }
            _ => {
                let (limit, stride) = name.range(shape);
                let role = if limit < shape.size() { Role::Size } else { Role::Plain };
                source.open_strided_loop(word(reading, name), role.on(limit), stride);
            }
        }
    }
    let declare = match lang {
        Lang::Java if formula.is_key() => "int[] ",
        Lang::C if formula.is_key() => "Cell ",
        _ => dialect.declare,
    };
    for (axes, statement) in statements(formula) {
        let marked = axes.iter().find(|axis| computing.contains(axis));
        source.push(marked.copied(), text![declare, statement, end]);
    }
    if reading.is_usual() {
        let [row, col] = Axis::BOTH.map(|axis| formula.target(axis));
        source.plain(
            &dialect
                .append
                .replace("cube", &reading.unused("cube"))
                .replace("row, col", &format!("{row}, {col}")),
        );
    }
    source.close_to(0);
    source.marking(computing)
}
