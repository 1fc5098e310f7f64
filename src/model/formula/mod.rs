//! Index expressions: parsed from text, evaluated as a chosen language would, one operation at a time.

mod builtin;
mod error;
mod expr;
mod lexer;
mod names;
mod parser;
mod reduce;
#[cfg(test)]
mod tests;
mod value;

pub use builtin::WayBack;
pub use error::SyntaxError;
pub use expr::{Expr, Op, Piece};
pub use lexer::MAX_LENGTH;
pub use names::{Name, Variables};

pub use value::{Fault, Lang, Value};

use super::Pos;
use super::sizes::SizeError;

/// The two halves of a cell's address.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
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

    /// As prose spells it.
    pub fn noun(self) -> &'static str {
        self.pick(("row", "column"))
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

/// A way to compute `(row, col)`, in some language.
#[derive(Debug, Clone, PartialEq)]
pub struct Formula {
    pub row: Expr,
    pub col: Expr,
    pub lang: Lang,
}

impl Formula {
    pub fn axis(&self, axis: Axis) -> &Expr {
        axis.pick((&self.row, &self.col))
    }

    pub fn reads(&self, name: Name) -> bool {
        self.row.reads(name) || self.col.reads(name)
    }

    /// Refuses `k` on boxes that have two different sides.
    pub fn suits(&self, shape: sudoku_explain::Shape) -> Result<(), SizeError> {
        Axis::BOTH.into_iter().try_for_each(|axis| self.axis(axis).suits(shape))
    }
}
