//! A cell's address. The public library spells it as a tuple.

use serde::{Deserialize, Serialize};
use std::fmt;

use sudoku_explain::{Board, Shape, Unit};

/// Ordered as one reads, shown as `(5, 7)` and stored as `[5, 7]`.
#[derive(
    Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(into = "(usize, usize)", from = "(usize, usize)")]
pub struct Pos {
    pub row: usize,
    pub col: usize,
}

impl Pos {
    pub fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// Every cell of a board, in reading order.
    pub fn all(shape: Shape) -> impl Iterator<Item = Self> {
        (0..shape.size().pow(2)).map(move |n| Self::new(n / shape.size(), n % shape.size()))
    }

    pub fn in_unit(shape: Shape, unit: Unit) -> impl Iterator<Item = Self> {
        shape.cells(unit).map(Self::from)
    }

    /// Its place in a flat array.
    pub fn index(self, shape: Shape) -> usize {
        self.row * shape.size() + self.col
    }

    pub fn cube(self, shape: Shape) -> usize {
        shape.locate(self.row, self.col).0
    }

    pub fn units(self, shape: Shape) -> [Unit; 3] {
        [Unit::Row(self.row), Unit::Col(self.col), Unit::Cube(self.cube(shape))]
    }

    pub fn value(self, board: &Board) -> Option<u8> {
        board.value(self.row, self.col)
    }
}

impl From<(usize, usize)> for Pos {
    fn from((row, col): (usize, usize)) -> Self {
        Self { row, col }
    }
}

impl From<Pos> for (usize, usize) {
    fn from(at: Pos) -> Self {
        (at.row, at.col)
    }
}

impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.row, self.col)
    }
}
