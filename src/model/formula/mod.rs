//! Index expressions: parsed from text, evaluated as a chosen language would, one operation at a time.

mod builtin;
mod error;
mod expr;
mod form;
mod lexer;
mod names;
mod parser;
mod reading;
mod reduce;
mod spellings;
#[cfg(test)]
mod tests;
mod text_key;
mod value;
pub mod vocabulary;
mod warnings;

pub use builtin::way_back;
pub use error::{Known, Purpose, SyntaxCause, SyntaxError};
pub use expr::{Expr, Op, Piece};
pub use form::{FORMS, Form, Goal};
pub use lexer::MAX_LENGTH;
pub use names::{Name, Turn, Variables};
pub use parser::Typed;
pub use reading::{Basis, Names, NamesError, Reading, Terms};
pub use spellings::MathFunction;
pub use value::{Fault, Lang, Value};
pub use warnings::{Warning, WarningId};

use sudoku_explain::Shape;

use super::Pos;

/// The two halves of a cell's address.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Axis {
    Row,
    Col,
}

impl Axis {
    pub const BOTH: [Self; 2] = [Self::Row, Self::Col];

    /// As the code spells it.
    pub fn variable(self) -> &'static str {
        self.pick(("row", "col"))
    }

    pub fn of(self, at: Pos) -> usize {
        self.pick(at.into())
    }

    pub fn pick<T>(self, (row, col): (T, T)) -> T {
        match self {
            Self::Row => row,
            Self::Col => col,
        }
    }
}

/// A way to compute `(row, col)`, or the box that a cell is in, in some language.
#[derive(Debug, Clone, PartialEq)]
pub struct Formula {
    /// The row and the column; or a box's number; or the two parts of a box's key.
    pub lines: Vec<Expr>,
    pub lang: Lang,
    pub reading: Reading,
    /// The word that the learner put before each line's `=`.
    pub targets: [Option<String>; 2],
    /// For a key made of text, what stands before, between and after its two numbers.
    pub key_text: Option<[String; 3]>,
    /// What only the text showed. [`Formula::warnings`] has them all.
    pub typed_warnings: Vec<Warning>,
    /// Another reading of the same words, which may have another verdict. It never decides.
    pub rival: Option<Reading>,
}

impl Formula {
    pub fn new(lines: impl Into<Vec<Expr>>, lang: Lang, reading: Reading) -> Self {
        Self {
            lines: lines.into(),
            lang,
            reading: reading.in_language(lang),
            targets: [None, None],
            key_text: None,
            typed_warnings: Vec::new(),
            rival: None,
        }
    }

    pub fn rivalled_by(self, rival: Option<Self>) -> Self {
        Self { rival: rival.map(|rival| rival.reading), ..self }
    }

    /// The same lines in the rival reading.
    pub fn rival(&self) -> Option<Self> {
        let reading = self.rival.clone()?;
        let reread = self.map(|line| line.with_meanings(&|word| reading.name_of(word)));
        Some(Self { reading, rival: None, ..reread })
    }

    /// Whether it can run on these boxes, which have no one side unless they are square.
    pub fn suits(&self, shape: Shape) -> bool {
        self.lines.iter().all(|line| line.suits(shape).is_ok())
    }

    pub fn form(&self) -> &'static Form {
        self.reading.form
    }

    /// One for each of its lines.
    pub fn axes(&self) -> &'static [Axis] {
        &Axis::BOTH[..self.lines.len()]
    }

    pub fn axis(&self, axis: Axis) -> &Expr {
        &self.lines[axis as usize]
    }

    /// Whether it names a box by a pair, such as `(r // 3, c // 3)`.
    pub fn is_key(&self) -> bool {
        self.form().asks_which_box() && self.lines.len() == 2
    }

    /// What a right line computes.
    pub fn sought(&self, axis: Axis) -> Name {
        self.form().sought(axis, self.lines.len())
    }

    /// The variable that holds the result: the learner's own, and never one that the formula reads.
    pub fn target(&self, axis: Axis) -> String {
        let (label, typed) = if self.is_key() {
            ("key", &self.targets[0])
        } else {
            (self.form().label(axis), &self.targets[axis as usize])
        };
        let is_taken = self.reading.name_of(label).is_some();
        let usual = match label {
            "key" => label,
            "box" if self.lang == Lang::Rust => "box_index",
            _ if is_taken => &label[..1],
            _ => label,
        };
        self.reading.unused(typed.as_deref().unwrap_or(usual))
    }

    pub fn reads(&self, name: Name) -> bool {
        self.lines.iter().any(|line| line.reads(name))
    }

    pub fn has_literal(&self, number: usize) -> bool {
        self.lines.iter().any(|line| line.has_literal(number))
    }

    /// The same formula with each line changed.
    pub fn map(&self, change: impl Fn(&Expr) -> Expr) -> Self {
        Self { lines: self.lines.iter().map(change).collect(), ..self.clone() }
    }
}
