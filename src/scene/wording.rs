//! The few words that every view needs, in the learner's language.

use sudoku_explain::{Shape, Unit};

use super::{Text, say};
use crate::model::formula::Fault;
use crate::words;

impl Text {
    /// `a`, `a and b`, `a, b and c`.
    pub fn all_of(items: impl IntoIterator<Item = impl Into<Text>>) -> Self {
        listed(items, |others, last| say!("{others} and {last}", others, last))
    }

    /// `a`, `a or b`, `a, b or c`.
    pub fn one_of(items: impl IntoIterator<Item = impl Into<Text>>) -> Self {
        listed(items, |others, last| say!("{others} or {last}", others, last))
    }

    /// `a, b, c`.
    pub fn with_commas(items: impl IntoIterator<Item = impl Into<Text>>) -> Self {
        let items = items.into_iter().map(Into::into);
        items.reduce(|others, next| say!("{others}, {next}", others, next)).unwrap_or_default()
    }

    /// `9×9 board, 3×3 boxes`.
    pub fn board_and_boxes(shape: Shape) -> Self {
        let (board, h, w) = (words::board(shape), shape.height(), shape.width());
        say!("{board} board, {h}×{w} boxes", board, h, w)
    }
}

fn listed(items: impl IntoIterator<Item = impl Into<Text>>, end: fn(Text, Text) -> Text) -> Text {
    let mut items = Vec::from_iter(items.into_iter().map(Into::into));
    match items.pop() {
        Some(last) if !items.is_empty() => end(Text::with_commas(items), last),
        only => only.unwrap_or_default(),
    }
}

/// As a label, or an item of a list. A sentence about a unit has a template for each kind.
impl From<Unit> for Text {
    fn from(unit: Unit) -> Self {
        let (Unit::Row(n) | Unit::Col(n) | Unit::Cube(n)) = unit;
        say!(when unit => {
            Unit::Row(_) => "row {n}",
            Unit::Col(_) => "column {n}",
            Unit::Cube(_) => "box {n}",
        }, n)
    }
}

/// The name of the error, as a label.
impl From<Fault> for Text {
    fn from(fault: Fault) -> Self {
        say!(when fault => {
            Fault::DivisionByZero => "division by zero",
            Fault::Overflow => "overflow",
            Fault::NegativeRoot => "the square root of a negative number",
            Fault::FloatRoot => "isqrt of a float",
        })
    }
}
