//! What can be found at a line of a file. `views::check::unread` words all but the boards.

use sudoku_explain::{Board, BoardError, Shape, ShapeError};

use super::{CellMark, Reader, Symbols};
use crate::model::Pos;

#[derive(Debug, Clone, PartialEq)]
pub enum BoardFinding {
    Board(BoardReading),
    /// Many boards, of which the line is the last one's.
    Counted(super::VerdictCounts),
    Problem(BoardProblem),
    Passed(Passed),
}

/// A board, and how it was written.
#[derive(Debug, Clone, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct BoardReading {
    #[serde(with = "crate::model::stored")]
    pub board: Board,
    pub symbols: Symbols,
    /// Whether row labels, column labels or an empty margin were left out.
    pub unframed: bool,
    /// The reader of its file, if it came from one.
    pub reader: Option<Reader>,
}

/// Why something that looks like a board was not checked. It is no fault of the file.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Passed {
    Comment,
    Section,
    NotCode,
    NoBoard,
}

/// Why something that was meant as a board is not one, or why the reading ended.
#[derive(Debug, Clone, PartialEq)]
pub enum BoardProblem {
    CellCount {
        found: Option<usize>,
        size: usize,
    },
    RowWidth {
        found: usize,
        size: usize,
    },
    RowCount {
        rows: usize,
        width: usize,
        last_line: usize,
    },
    SideBySide {
        size: usize,
    },
    RowBesideMargin,
    LabelsForRow,
    SmallOrLarge {
        size: usize,
    },
    ZeroAndTop {
        size: usize,
    },
    OtherSize {
        size: usize,
        asked: Shape,
    },
    Shape(ShapeError),
    Board(BoardError),
    Cell {
        mark: CellMark,
        at: Pos,
        size: usize,
        symbols: Symbols,
        too_large: bool,
    },
    /// Rows that do not come out, and a sign among them that is no cell.
    BrokenBy {
        sign: char,
        line: usize,
        problem: Box<BoardProblem>,
    },
    /// A whole board on one line, which no reader took.
    Unchecked,
    Rounded(String),
    Unclosed,
    NotJson,
    TooLong,
    TooDeep,
    NotText,
    NotOne(usize),
}

/// A line, and the board that starts there or the problem that lies there.
pub type Attempt = (usize, Result<BoardReading, BoardProblem>);
