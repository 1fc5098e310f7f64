//! What a learner's program did on one board, and what that shows.

#[path = "../../grading/watching/cause.rs"]
mod cause;
#[path = "../../grading/watching/groups.rs"]
mod groups;

use serde::Deserialize;
use sudoku_explain::Shape;

pub use self::cause::{Cause, Repair, Slip};
pub use self::groups::{Flaw, Group};
use super::Pos;
use super::checker::Form;
use super::generate::Draft;
use super::visits::{Visit, Visits};

/// The most reads that are recorded.
pub const MOST_READS: usize = 100_000;

/// As the tracer reports it.
#[derive(Debug, Clone, Deserialize, serde::Serialize)]
pub struct Recording {
    /// `None` for a file of bare loops.
    pub function: Option<String>,
    /// How it was given its board.
    pub form: Form,
    /// All that seemed worth calling, this first.
    pub entries: Vec<String>,
    pub source: Vec<String>,
    /// The line and the rows of a board that bare loops have in their own source.
    pub own_board: Option<(usize, Vec<Vec<u8>>)>,
    pub reads: Vec<Read>,
    /// The program never read the board, so `reads` are the values of its `row` and `col`.
    #[serde(default)]
    pub of_indices: bool,
    /// Each is the reads that ended up in one list or set.
    groups: Vec<Vec<usize>>,
    sites: Vec<Site>,
    /// The line that changed a row, if a later read saw the change.
    pub changed_at: Option<usize>,
    pub lost: Option<(Blindness, usize)>,
    /// The line at which each group's first cell, and no other, is compared with the rest.
    compares_first_only: Option<usize>,
    /// From a run without tracing.
    pub ending: Ending,
}

#[derive(Debug, Clone, Deserialize, serde::Serialize)]
pub struct Read {
    pub line: usize,
    /// The indices as the program gave them. `None` for what is no number.
    pub row: Option<Index>,
    pub col: Option<Index>,
    /// They reach no cell.
    pub missed: bool,
    site: Option<usize>,
    /// Each as `name = value`.
    pub variables: Vec<String>,
    /// What it found, if that is not what the board was given with.
    pub new_value: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Deserialize, serde::Serialize)]
#[serde(untagged)]
pub enum Index {
    Whole(i64),
    Float(f64),
}

/// An `a[x][y]` in the source.
#[derive(Debug, Clone, Deserialize, serde::Serialize)]
struct Site {
    origins: (Origin, Origin),
    walk: Option<Walk>,
}

/// x and y as formulas, in the variables of the loops around them.
#[derive(Debug, Clone, Deserialize, serde::Serialize)]
struct Walk {
    lines: (String, String),
    /// The outermost first.
    counters: Vec<String>,
    /// How far each counts, where its loop says so.
    rounds: Vec<Option<usize>>,
}

#[derive(Debug, Clone, Copy, Deserialize, serde::Serialize)]
struct Origin {
    /// `None` unless one line does all the arithmetic.
    line: Option<usize>,
    divides: bool,
}

/// Why some of what the program did cannot be seen.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, serde::Serialize)]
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

#[derive(Debug, Clone, PartialEq, Eq, Deserialize, serde::Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Ending {
    /// `value` is as Python writes it.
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

/// A recording, laid on its board.
#[derive(Debug, Clone)]
pub struct ProgramRun {
    pub recording: Recording,
    pub board: Draft,
    /// In the order in which they were begun.
    pub groups: Vec<Group>,
    /// For each read, the groups that it joined.
    pub joined: Vec<Vec<usize>>,
}

impl Read {
    /// Python counts a negative index from the end.
    pub fn cell(&self, shape: Shape) -> Option<Pos> {
        let wrapped = |index| match index? {
            Index::Whole(n) => Some(n.rem_euclid(shape.size() as i64) as usize),
            Index::Float(x) => Some(x as usize),
        };
        (!self.missed).then(|| Some(Pos::new(wrapped(self.row)?, wrapped(self.col)?)))?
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

impl std::fmt::Display for Index {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Whole(n) => write!(f, "{n}"),
            Self::Float(x) => write!(f, "{x:?}"),
        }
    }
}

impl ProgramRun {
    pub fn new(recording: Recording, mut board: Draft) -> Self {
        if let Some((_, rows)) = &recording.own_board {
            let other =
                Shape::for_size(rows.len()).ok().filter(|_| rows.len() != board.shape.size());
            board = Draft { shape: other.unwrap_or(board.shape), values: rows.concat() };
        }
        let groups = groups::judged(&recording, &board);
        let mut joined = vec![Vec::new(); recording.reads.len()];
        for (n, group) in groups.iter().enumerate() {
            group.members.iter().for_each(|&(read, _)| joined[read].push(n));
        }
        Self { recording, board, groups, joined }
    }

    /// The reads that reached a cell, each in the first group that it joined.
    pub fn visits(&self) -> Visits {
        let visit = |(read, joined): (&Read, &Vec<usize>)| {
            let group = joined.first().copied().unwrap_or(self.groups.len());
            Some(Visit { at: read.cell(self.board.shape)?, group, line: Some(read.line) })
        };
        let in_order = self.recording.reads.iter().zip(&self.joined).filter_map(visit).collect();
        Visits { shape: self.board.shape, in_order }
    }

    /// The reads at which a group stops being a row, a column or a box, or the board is missed.
    pub fn troubles(&self) -> Vec<usize> {
        let reads = self.recording.reads.iter().enumerate();
        let misses = reads.filter(|(_, read)| read.missed).map(|(n, _)| n);
        let mut troubles: Vec<usize> =
            self.groups.iter().filter_map(|group| Some(group.flaw?.0)).chain(misses).collect();
        troubles.sort_unstable();
        troubles.dedup();
        troubles
    }
}
