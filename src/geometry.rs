//! The box formula, and its inverse.

use std::fmt;
use std::str::FromStr;

/// The height and width of one box. The board's side is their product.
///
/// It is written and parsed as `2x3`: 2 cells tall, 3 wide.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Shape {
    height: usize,
    width: usize,
}

/// A group of cells that must not repeat a value.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Unit {
    /// A row, counted from the top.
    Row(usize),
    /// A column, counted from the left.
    Col(usize),
    /// A box, counted left to right and then top to bottom.
    Cube(usize),
}

/// Why there is no such board.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ShapeError {
    /// The size is prime, or below 4.
    #[error("a board of size {0} cannot be cut into boxes at least 2 cells tall and wide")]
    NoBoxes(usize),
    /// One side of the box is below 2.
    #[error("a box must be at least 2 cells tall and 2 wide, or it is only a row or a column")]
    Thin,
    /// The board's side would pass [`Shape::MAX_SIZE`].
    #[error("the largest board is {max}×{max}", max = Shape::MAX_SIZE)]
    TooLarge,
    /// The text is not of the form `2x3`.
    #[error("a shape is a box's height and width, such as 2x3")]
    Syntax,
}

impl Shape {
    /// The longest side that a board may have.
    pub const MAX_SIZE: usize = 10_000;

    /// Boxes `height` cells tall and `width` cells wide.
    pub fn new(height: usize, width: usize) -> Result<Self, ShapeError> {
        if height < 2 || width < 2 {
            Err(ShapeError::Thin)
        } else if height.saturating_mul(width) > Self::MAX_SIZE {
            Err(ShapeError::TooLarge)
        } else {
            Ok(Self { height, width })
        }
    }

    /// The usual boxes of a `size`×`size` board: as square as possible, and never taller than wide.
    pub fn for_size(size: usize) -> Result<Self, ShapeError> {
        if size > Self::MAX_SIZE {
            return Err(ShapeError::TooLarge);
        }
        let height = (2..=size.isqrt()).rev().find(|&height| size.is_multiple_of(height));
        let height = height.ok_or(ShapeError::NoBoxes(size))?;
        Self::new(height, size / height)
    }

    /// How many cells tall a box is. This is also how many boxes stand side by side.
    pub fn height(self) -> usize {
        self.height
    }

    /// How many cells wide a box is. This is also how many boxes stand on top of each other.
    pub fn width(self) -> usize {
        self.width
    }

    /// The board's side, the number of boxes, and the number of cells in each.
    pub fn size(self) -> usize {
        self.height * self.width
    }

    /// Whether a box is as tall as it is wide.
    pub fn is_square(self) -> bool {
        self.height == self.width
    }

    /// The `(row, col)` that lies `i` down and `j` across inside box `cube_index`.
    ///
    /// It is on the board when `cube_index < size`, `i < height` and `j < width`.
    #[inline]
    pub fn cell(self, cube_index: usize, i: usize, j: usize) -> (usize, usize) {
        let Self { height: h, width: w } = self;
        let row = h * (cube_index / h) + i;
        let col = w * (cube_index % h) + j;
        (row, col)
    }

    /// The way back: the `(cube_index, i, j)` that reaches a cell of the board.
    #[inline]
    pub fn locate(self, row: usize, col: usize) -> (usize, usize, usize) {
        let Self { height: h, width: w } = self;
        (h * (row / h) + col / w, row % h, col % w)
    }

    /// Every unit in the order of checking: row 0, column 0, row 1, column 1, and so on, then the boxes.
    pub fn units(self) -> impl Iterator<Item = Unit> {
        let lines = (0..self.size()).flat_map(|i| [Unit::Row(i), Unit::Col(i)]);
        lines.chain((0..self.size()).map(Unit::Cube))
    }

    /// The `(row, col)` of each cell in a unit, in reading order.
    pub fn cells(self, unit: Unit) -> impl Iterator<Item = (usize, usize)> {
        (0..self.size()).map(move |n| match unit {
            Unit::Row(row) => (row, n),
            Unit::Col(col) => (n, col),
            Unit::Cube(cube_index) => self.cell(cube_index, n / self.width, n % self.width),
        })
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.height, self.width)
    }
}

impl FromStr for Shape {
    type Err = ShapeError;

    fn from_str(text: &str) -> Result<Self, ShapeError> {
        let (height, width) = text.split_once(['x', 'X', '×']).ok_or(ShapeError::Syntax)?;
        let side = |text: &str| text.trim().parse().map_err(|_| ShapeError::Syntax);
        Self::new(side(height)?, side(width)?)
    }
}

impl fmt::Display for Unit {
    /// As it is spoken: `row 3`, `column 0`, `box 5`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Row(row) => write!(f, "row {row}"),
            Self::Col(col) => write!(f, "column {col}"),
            Self::Cube(cube_index) => write!(f, "box {cube_index}"),
        }
    }
}
