//! The facts that a guest reports of one run. A read is known by its place in `reads`.

use std::fmt;

use serde::{Deserialize, Serialize};
use sudoku_explain::Shape;

use crate::model::Pos;

/// The most reads that are recorded.
pub const MOST_READS: usize = 100_000;

#[derive(Debug, Deserialize)]
pub struct Observation {
    pub source: Vec<String>,
    pub own_board: Option<OwnBoard>,
    pub reads: Vec<Read>,
    /// The values of its `row` and `col`, up to its first read.
    pub index_steps: Vec<Read>,
    pub gatherings: Vec<Gathering>,
    /// Each is the reads of one slice of a row, or of one loop along it.
    pub runs: Vec<Vec<usize>>,
    pub comparisons: Vec<CellComparison>,
    pub sites: Vec<Site>,
    /// The line that changed a row, if a later read saw the change.
    pub changed_at: Option<usize>,
    pub lost: Option<LostSight>,
    /// From a run without tracing.
    pub ending: RunEnding,
}

/// A board that bare loops have in their own source.
#[derive(Debug, Clone, Deserialize, Serialize)]
pub struct OwnBoard {
    pub line: usize,
    pub rows: Vec<Vec<u8>>,
}

#[derive(Debug, Clone, Deserialize, Serialize)]
pub struct Read {
    pub line: usize,
    /// The indices as the program gave them. `None` for what is no number.
    pub row: Option<Index>,
    pub col: Option<Index>,
    /// They reach no cell.
    pub missed: bool,
    pub site: Option<usize>,
    /// Each as `name = value`.
    pub variables: Vec<String>,
    /// What it found, if that is not what the board was given with.
    pub new_value: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Deserialize, Serialize)]
#[serde(untagged)]
pub enum Index {
    Whole(i64),
    Float(f64),
}

/// The reads that met in one list, set or dict.
#[derive(Debug, Deserialize)]
pub struct Gathering {
    pub added: Vec<usize>,
    /// Those of cells that were looked for in it, and not then added.
    pub sought: Vec<usize>,
}

/// Two reads whose values were compared.
#[derive(Debug, Deserialize)]
pub struct CellComparison {
    pub first: usize,
    pub second: usize,
    pub line: usize,
}

/// An `a[row][col]` in the source.
#[derive(Debug, Clone, Deserialize, Serialize)]
pub struct Site {
    pub row: IndexOrigin,
    pub col: IndexOrigin,
    pub formulas: Option<IndexFormulas>,
}

#[derive(Debug, Clone, Copy, Deserialize, Serialize)]
pub struct IndexOrigin {
    /// `None` unless one line does all the arithmetic.
    pub line: Option<usize>,
    pub divides: bool,
}

/// The two indices, written out in the variables of the loops around them.
#[derive(Debug, Clone, Deserialize, Serialize)]
pub struct IndexFormulas {
    pub row: String,
    pub col: String,
    /// The outermost first.
    pub counters: Vec<LoopCounter>,
}

#[derive(Debug, Clone, Deserialize, Serialize)]
pub struct LoopCounter {
    pub name: String,
    /// How far it counts, where its loop says so.
    pub rounds: Option<usize>,
}

/// From this line on, some of what the program did cannot be seen.
#[derive(Debug, Clone, Copy, Deserialize, Serialize)]
pub struct LostSight {
    pub why: Blindness,
    pub line: usize,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Blindness {
    Arrays,
    Strings,
    /// Its board is a NumPy array from the start.
    GivenArray,
    /// Its rows are strings from the start.
    GivenText,
    /// It behaves differently when it is traced.
    Changed,
}

#[derive(Debug, Clone, PartialEq, Eq, Deserialize, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum RunEnding {
    /// `value` is as its language writes it.
    Returned {
        value: String,
        line: Option<usize>,
    },
    /// A script that reads a board, and the last line that it printed.
    Printed {
        value: Option<String>,
    },
    Raised {
        error: String,
        line: Option<usize>,
    },
    StillRunning {
        line: usize,
    },
    TooManyReads,
}

impl Read {
    /// Python counts a negative index from the end.
    pub fn cell(&self, shape: Shape) -> Option<Pos> {
        if self.missed {
            return None;
        }
        let wrapped = |index| match index {
            Index::Whole(n) => n.rem_euclid(shape.size() as i64) as usize,
            Index::Float(x) => x as usize,
        };
        Some(Pos::new(wrapped(self.row?), wrapped(self.col?)))
    }

    pub fn whole_indices(&self) -> Option<(i64, i64)> {
        match (self.row?, self.col?) {
            (Index::Whole(row), Index::Whole(col)) => Some((row, col)),
            _ => None,
        }
    }

    pub fn has_float(&self) -> bool {
        [self.row, self.col].iter().any(|index| matches!(index, Some(Index::Float(_))))
    }
}

impl fmt::Display for Index {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Whole(n) => write!(f, "{n}"),
            Self::Float(x) => write!(f, "{x:?}"),
        }
    }
}
