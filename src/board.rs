//! The checker: rows and columns, then the boxes.

use std::fmt;

use crate::{Shape, Unit};

/// A board of values from 1 to its size, with 0 for a blank.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Board {
    shape: Shape,
    values: Vec<u8>,
}

/// What the check found.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Verdict {
    /// Every unit holds every value once.
    Solved,
    /// There are blanks and nothing repeats. This does not mean that it can be solved.
    Incomplete,
    /// Some unit repeats a value.
    Conflict,
}

/// One value that stands more than once in one unit.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Conflict {
    /// The row, column or box.
    pub unit: Unit,
    /// The value that repeats.
    pub value: u8,
    /// Each `(row, col)` of the unit that holds it, in reading order.
    pub cells: Vec<(usize, usize)>,
}

/// Why some values are not a board.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say what each field is")]
pub enum BoardError {
    #[error("boards are checked up to {max}×{max}, and this one is {size}×{size}", max = Board::MAX_SIZE)]
    TooLarge { size: usize },
    #[error("the board needs {expected} cells, and has {found}")]
    CellCount { expected: usize, found: usize },
    #[error("the value {value} at ({row}, {col}) is too large for size {size}")]
    OutOfRange { value: u8, row: usize, col: usize, size: usize },
}

impl Board {
    /// The longest side that can be checked.
    pub const MAX_SIZE: usize = 36;

    /// A board from its values, row after row.
    pub fn new(shape: Shape, values: Vec<u8>) -> Result<Self, BoardError> {
        let size = shape.size();
        if size > Self::MAX_SIZE {
            return Err(BoardError::TooLarge { size });
        }
        if values.len() != size * size {
            return Err(BoardError::CellCount { expected: size * size, found: values.len() });
        }
        // A maximum has no early exit, so it vectorizes; only a bad board pays for the search.
        let value = values.iter().fold(0, |largest, &value| value.max(largest));
        if usize::from(value) > size {
            let at = values.iter().take_while(|&&other| other != value).count();
            return Err(BoardError::OutOfRange { value, row: at / size, col: at % size, size });
        }
        Ok(Self { shape, values })
    }

    /// The shape of its boxes.
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// Its values, row after row.
    pub fn values(&self) -> &[u8] {
        &self.values
    }

    /// The value in a cell. `None` for a blank, and off the board.
    pub fn value(&self, row: usize, col: usize) -> Option<u8> {
        let size = self.shape.size();
        (row < size && col < size).then(|| self.values[row * size + col]).filter(|&value| value > 0)
    }

    /// Every conflict, in the order of [`Shape::units`] and then by value.
    pub fn conflicts(&self) -> Vec<Conflict> {
        self.shape.units().flat_map(|unit| self.conflicts_in(unit)).collect()
    }

    fn conflicts_in(&self, unit: Unit) -> impl Iterator<Item = Conflict> {
        let mut seen = [0; Self::MAX_SIZE + 1];
        for value in self.shape.cells(unit).filter_map(|(row, col)| self.value(row, col)) {
            seen[usize::from(value)] += 1;
        }
        let repeated = (0..).zip(seen).filter(|&(_, times)| times > 1);
        repeated.map(move |(value, _)| {
            let cells = self.shape.cells(unit);
            let cells = cells.filter(|&(row, col)| self.value(row, col) == Some(value)).collect();
            Conflict { unit, value, cells }
        })
    }

    /// The verdict alone. It agrees with [`Board::conflicts`] and is much faster.
    pub fn verdict(&self) -> Verdict {
        // Constant sides let the compiler unroll the loops for the common board.
        match (self.shape.height(), self.shape.width()) {
            (3, 3) => bitmask_verdict::<9>(&self.values, 3, 3),
            (h, w) => bitmask_verdict::<{ Self::MAX_SIZE }>(&self.values, h, w),
        }
    }
}

/// Gives each value one bit. Within a unit, adding the bits equals or-ing them only if none repeats.
/// A sum is never below its or, so one grand total of each decides for all units at once.
#[inline(always)]
fn bitmask_verdict<const ROOM: usize>(values: &[u8], h: usize, w: usize) -> Verdict {
    let size = h * w;
    let (mut sum, mut ored) = (0u64, 0u64);
    let mut cols = [0u64; ROOM];
    for band in values[..size * size].chunks_exact(h * size) {
        let mut cubes = [0u64; ROOM];
        for row in band.chunks_exact(size) {
            let mut in_row = 0;
            for (stack, cube) in cubes[..h].iter_mut().enumerate() {
                for col in stack * w..(stack + 1) * w {
                    let bit = (1u64 << row[col]) >> 1;
                    sum += bit;
                    in_row |= bit;
                    cols[col] |= bit;
                    *cube |= bit;
                }
            }
            ored += in_row;
        }
        ored += cubes.iter().sum::<u64>();
    }
    ored += cols.iter().sum::<u64>();
    if ored != 3 * sum {
        Verdict::Conflict
    } else if sum == size as u64 * ((1 << size) - 1) {
        Verdict::Solved
    } else {
        Verdict::Incomplete
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Solved => "solved",
            Self::Incomplete => "incomplete",
            Self::Conflict => "conflict",
        })
    }
}
