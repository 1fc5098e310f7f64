//! Works out what a board's marks mean, and makes the board.

use sudoku_explain::{Board, Shape};

use super::mark::{self, CellMark};
use super::row::{MOST_CELLS, Row};
use super::{BoardProblem, BoardReading, Options, finding::Attempt};
use crate::model::{Pos, sizes};

/// How the values from 1 to N are written.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Symbols {
    /// 1, 2, 3... 10, 11, with 0 as a blank
    Decimal,
    /// 1-9 and then A, B, C, with 0 as a blank
    FromOne,
    /// 0-9 and then A, B, C: 0 is a value
    FromZero,
    /// A, B, C...
    Letters,
}

impl Symbols {
    pub fn write(self, value: u8) -> String {
        let digit = match self {
            Self::Decimal => None,
            Self::FromOne => char::from_digit(value.into(), 36),
            Self::FromZero => char::from_digit(u32::from(value) - 1, 36),
            Self::Letters => char::from_digit(u32::from(value) + 9, 36),
        };
        digit.map_or_else(|| value.to_string(), |digit| digit.to_ascii_uppercase().into())
    }

    /// `1 to 9`, `0 to F`.
    pub fn range(self, size: usize) -> String {
        format!("{} to {}", self.write(1), self.write(size as u8))
    }

    /// The value of a mark, with 0 for a blank. It may be too large for the board.
    fn value(self, mark: &CellMark) -> Option<usize> {
        let past_nine = |letter| mark::letter_number(letter) + 9;
        match (self, mark) {
            (_, CellMark::Blank(_)) | (Self::Letters, CellMark::Number(0)) => Some(0),
            (Self::Decimal | Self::FromOne, CellMark::Number(n)) => Some(*n as usize),
            (Self::FromZero, CellMark::Number(n)) => Some(*n as usize + 1),
            (Self::FromOne, CellMark::Letter(c)) => Some(past_nine(*c)),
            (Self::FromZero, CellMark::Letter(c)) => Some(past_nine(*c) + 1),
            (Self::Letters, CellMark::Letter(c)) => Some(mark::letter_number(*c)),
            _ => None,
        }
    }

    fn detect(marks: &[&CellMark], size: usize) -> Result<Self, BoardProblem> {
        let count =
            |test: &dyn Fn(&CellMark) -> bool| marks.iter().filter(|mark| test(mark)).count();
        let is_x = |mark: &CellMark| matches!(mark, CellMark::Letter('x' | 'X'));
        let letters =
            count(&|mark| matches!(mark, CellMark::Letter(_)) && (size >= 24 || !is_x(mark)));
        let real_letters = count(&|mark| matches!(mark, CellMark::Letter(_)) && !is_x(mark));
        let digits = count(&|mark| matches!(mark, CellMark::Number(1..)));
        let two_digits = count(&|mark| matches!(mark, CellMark::Number(10..)));
        // A stray digit among letters, or the other way round, is a slip and not another alphabet.
        let mostly_letters =
            digits == 0 || (size <= 9 && letters > digits) || 20 * digits < letters;
        let zeros = count(&|mark| *mark == CellMark::Number(0));
        let blanks = count(&|mark| matches!(mark, CellMark::Blank(_)) || (size < 33 && is_x(mark)));
        let only_digits = real_letters == 0 && (zeros == 0 || blanks == 0);
        let tops = count(&|mark| !is_x(mark) && Self::FromOne.value(mark) == Some(size));
        // As a value, 0 stands about once a row. As a blank it is usually far more common.
        let zero_is_value = blanks > 0 || zeros <= size + size / 4;
        let tops_are_values = tops > size / 4 && (blanks == 0 || zeros > size + size / 4);
        if real_letters > 0 && size <= 26 && mostly_letters {
            Ok(Self::Letters)
        } else if size <= 9 || two_digits > real_letters || only_digits {
            Ok(Self::Decimal)
        } else if size == 36 || (zeros > 0 && tops == 0 && zero_is_value) {
            Ok(Self::FromZero)
        } else if zeros == 0 || !zero_is_value || tops_are_values {
            Ok(Self::FromOne)
        } else {
            Err(BoardProblem::ZeroAndTop { size })
        }
    }
}

pub fn from_line(row: &Row, options: Options) -> Attempt {
    let size = row.width().isqrt();
    if size * size != row.width() || Shape::for_size(size).is_err() {
        let mut sizes = (4..=sizes::LARGEST_DRAWN).filter(|&size| Shape::for_size(size).is_ok());
        // A line that is close to no size most likely belongs to the commonest.
        let nearest = sizes.find(|size| (size * size).abs_diff(row.width()) <= 2);
        let size = options.shape.map(Shape::size).or(nearest).unwrap_or(9);
        let found = Some(row.width()).filter(|&width| width < MOST_CELLS);
        return (row.line, Err(BoardProblem::CellCount { found, size }));
    }
    let rows: Vec<_> =
        row.marks.chunks(size).map(|cells| Row::new(row.line, cells.into())).collect();
    from_rows(&rows, options, false)
}

pub fn from_rows(rows: &[Row], options: Options, unframed: bool) -> Attempt {
    let size = rows.len();
    if let Some(row) = rows.iter().find(|row| row.width() != size) {
        return (row.line, Err(BoardProblem::RowWidth { found: row.width(), size }));
    }
    let marks: Vec<&CellMark> = rows.iter().flat_map(|row| &row.marks).collect();
    match interpret(&marks, size, options) {
        Err(problem @ BoardProblem::Cell { at, .. }) => (rows[at.row].line, Err(problem)),
        read => (rows[0].line, read.map(|reading| BoardReading { unframed, ..reading })),
    }
}

fn interpret(
    marks: &[&CellMark],
    size: usize,
    options: Options,
) -> Result<BoardReading, BoardProblem> {
    let shape = match options.shape {
        Some(asked) if asked.size() != size => return Err(BoardProblem::OtherSize { size, asked }),
        Some(asked) => asked,
        None => Shape::for_size(size).map_err(BoardProblem::Shape)?,
    };
    let symbols = options.symbols.map_or_else(|| Symbols::detect(marks, size), Ok)?;
    let has = |from, to| {
        marks.iter().any(
            |m| matches!(m, CellMark::Letter(c) if (from..=to).contains(c) && !"xX".contains(*c)),
        )
    };
    let cases = [has('a', 'z'), has('A', 'Z')];
    let value = |(n, &mark): (usize, &&CellMark)| match (mark, symbols.value(mark)) {
        // An x is a blank unless it is a value of this board, in the case of the other letters.
        (CellMark::Letter(x @ ('x' | 'X')), _) if !cases[usize::from(*x == 'X')] => Ok(0),
        (_, Some(value)) if value <= size => Ok(value as u8),
        (CellMark::Letter('x' | 'X'), _) => Ok(0),
        (_, value) => {
            let (at, too_large) = (Pos { row: n / size, col: n % size }, value.is_some());
            Err(BoardProblem::Cell { mark: mark.clone(), at, size, symbols, too_large })
        }
    };
    let values = marks.iter().enumerate().map(value).collect::<Result<_, _>>()?;
    let board = Board::new(shape, values).map_err(BoardProblem::Board)?;
    Ok(BoardReading { board, symbols, unframed: false, reader: options.reader })
}
