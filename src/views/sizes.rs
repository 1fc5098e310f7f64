//! Why there is no such board, box or cell, in words that teach.

use std::fmt;

use sudoku_explain::Shape;

use crate::locale::Locale;
use crate::model::sizes::{self, LARGEST_DRAWN, SizeError};
use crate::scene::{Text, in_english, say};
use crate::words::board;

impl std::error::Error for SizeError {}

/// For a terminal's error, so in English.
impl fmt::Display for SizeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Locale::ENGLISH.during(|| self.in_words()).fmt(f)
    }
}

impl SizeError {
    /// Those that only a flag or a lesson file can cause are not translated.
    pub fn in_words(&self) -> Text {
        match *self {
            Self::TooLarge => say!(
                "the largest board is {size}×{size}. Try a smaller size, such as 9.",
                size = Shape::MAX_SIZE
            ),
            Self::TooSmall(size) => {
                say!("there is no {size}×{size} sudoku. The smallest is size 4.", size)
            }
            Self::BoxSide { side } => say!(
                "the size is the side of the whole board, not of one box. \
                 Did you mean size {size}, which has {side}×{side} boxes?",
                size = side * side,
                side
            ),
            Self::Prime { size, ref nearby } => say!(
                "a {size}×{size} board has no boxes: {size} is prime, so the only rectangle of \
                 {size} cells is a whole row or column. Try size {sizes}.",
                size,
                sizes = Text::one_of(nearby.iter().copied())
            ),
            Self::TooLargeToDraw(shape) => say!(
                "a {board} board is too large to draw: the largest is {size}×{size}.",
                board = board(shape),
                size = LARGEST_DRAWN
            ),
            Self::NotSquare(shape) => say!(
                "k is the side of a square box, and these boxes are {height} tall and {width} wide. \
                 Use h for the height and w for the width.",
                height = shape.height(),
                width = shape.width()
            ),
            Self::Disagree { size, shape } => in_english!(
                "{shape} boxes hold {cells} cells, so they make a {board} board, not {size}×{size}. \
                 For size {size}, use the shape {shapes}.",
                shape,
                cells = shape.size(),
                board = board(shape),
                size,
                shapes = Text::one_of(sizes::shapes_of(size))
            ),
            Self::OffBoard { shape, unit } => in_english!(
                "there is no {unit} on a {board} board. Counting starts at 0, so choose from 0 to {last}.",
                unit,
                board = board(shape),
                last = shape.size() - 1
            ),
            Self::OutsideBox(shape) => in_english!(
                "inside these boxes, i runs from 0 to {down} and j from 0 to {across}.",
                down = shape.height() - 1,
                across = shape.width() - 1
            ),
        }
    }
}
