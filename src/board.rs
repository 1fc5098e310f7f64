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
    #[inline]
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

    /// The verdict alone. It agrees with [`Board::conflicts`], and on 9×9 is much faster.
    #[inline]
    pub fn verdict(&self) -> Verdict {
        let (repeats, full) = match self.values.as_slice().try_into() {
            Ok(nine_by_nine) => count_in_nibbles(nine_by_nine),
            Err(_) => (self.has_conflict(), !self.values.contains(&0)),
        };
        match (repeats, full) {
            (true, _) => Verdict::Conflict,
            (false, true) => Verdict::Solved,
            (false, false) => Verdict::Incomplete,
        }
    }

    fn has_conflict(&self) -> bool {
        self.shape.units().any(|unit| self.conflicts_in(unit).next().is_some())
    }
}

/// The fast path: whether a 9×9 board repeats a value, and if not, whether it is full.
///
/// A unit's tally is one number with a four-bit counter for each value, so counting is only adding.
fn count_in_nibbles(values: &[u8; 81]) -> (bool, bool) {
    const ONE_OF_EACH: u64 = 0x1_1111_1111;
    // An entry for every byte, so that a look-up needs no bounds check.
    static ONE_OF: [u64; 256] = {
        let (mut table, mut value) = ([0; 256], 1);
        while value <= 9 {
            table[value] = 1 << (4 * (value - 1));
            value += 1;
        }
        table
    };
    let (mut cols, mut tallies) = ([0; 9], 0);
    for band in values.as_chunks::<27>().0 {
        let mut rows = [0; 3];
        for left in [0, 3, 6] {
            let mut cube = 0;
            for col in left..left + 3 {
                let one = |i: usize| ONE_OF[usize::from(band[9 * i + col])];
                let (a, b, c) = (one(0), one(1), one(2));
                rows = [rows[0] + a, rows[1] + b, rows[2] + c];
                cols[col] += a + b + c;
                cube += a + b + c;
            }
            tallies |= cube;
        }
        tallies |= rows[0] | rows[1] | rows[2];
    }
    let repeats = cols.iter().fold(tallies, |all, col| all | col) & !ONE_OF_EACH != 0;
    (repeats, cols.iter().sum::<u64>() == 9 * ONE_OF_EACH)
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
