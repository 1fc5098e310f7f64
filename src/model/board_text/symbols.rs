//! Works out what a board's marks mean, and makes the board.

use sudoku_explain::{Board, Shape};

use super::mark::{self, Mark};
use super::row::{MOST_CELLS, Row};
use super::{Entry, Options, Reading};
use crate::model::sizes;
use crate::words;

/// How the values from 1 to N are written.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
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
        let digit =
            |n: u8| char::from_digit(n.into(), 36).map(|c| c.to_ascii_uppercase().to_string());
        match self {
            Self::Decimal => None,
            Self::FromOne => digit(value),
            Self::FromZero => digit(value - 1),
            Self::Letters => digit(value + 9),
        }
        .unwrap_or_else(|| value.to_string())
    }

    /// `1 to 9`, `0 to F`.
    pub fn range(self, size: usize) -> String {
        format!("{} to {}", self.write(1), self.write(size as u8))
    }

    /// The value of a mark, with 0 for a blank. It may be too large for the board.
    fn value(self, mark: &Mark) -> Option<usize> {
        let past_nine = |letter| mark::letter_number(letter) + 9;
        match (self, mark) {
            (_, Mark::Blank(_)) | (Self::Letters, Mark::Number(0)) => Some(0),
            (Self::Decimal | Self::FromOne, Mark::Number(n)) => Some(*n as usize),
            (Self::FromZero, Mark::Number(n)) => Some(*n as usize + 1),
            (Self::FromOne, Mark::Letter(c)) => Some(past_nine(*c)),
            (Self::FromZero, Mark::Letter(c)) => Some(past_nine(*c) + 1),
            (Self::Letters, Mark::Letter(c)) => Some(mark::letter_number(*c)),
            _ => None,
        }
    }

    fn detect(marks: &[&Mark], size: usize) -> Result<Self, String> {
        let count = |test: &dyn Fn(&Mark) -> bool| marks.iter().filter(|mark| test(mark)).count();
        let is_x = |mark: &Mark| matches!(mark, Mark::Letter('x' | 'X'));
        let letters = count(&|mark| matches!(mark, Mark::Letter(_)) && (size >= 24 || !is_x(mark)));
        let real_letters = count(&|mark| matches!(mark, Mark::Letter(_)) && !is_x(mark));
        let digits = count(&|mark| matches!(mark, Mark::Number(1..)));
        let two_digits = count(&|mark| matches!(mark, Mark::Number(10..)));
        // A stray digit among letters, or the other way round, is a slip and not another alphabet.
        if real_letters > 0
            && size <= 26
            && (digits == 0 || size <= 9 && letters > digits || 20 * digits < letters)
        {
            return Ok(Self::Letters);
        }
        let zeros = count(&|mark| *mark == Mark::Number(0));
        let blanks = count(&|mark| matches!(mark, Mark::Blank(_)) || size < 33 && is_x(mark));
        if size <= 9
            || two_digits > real_letters
            || real_letters == 0 && (zeros == 0 || blanks == 0)
        {
            return Ok(Self::Decimal);
        }
        let tops = count(&|mark| !is_x(mark) && Self::FromOne.value(mark) == Some(size));
        // As a value, 0 stands about once a row. As a blank it is usually far more common.
        let zero_is_value = blanks > 0 || zeros <= size + size / 4;
        match (zeros, tops) {
            _ if size == 36 => Ok(Self::FromZero),
            (0, _) => Ok(Self::FromOne),
            (_, 0) if zero_is_value => Ok(Self::FromZero),
            _ if !zero_is_value || tops > size / 4 && (blanks == 0 || zeros > size + size / 4) => {
                Ok(Self::FromOne)
            }
            _ => Err(format!(
                "this board has both 0 and {}. If its values are {} and 0 is a blank, add --symbols from-1; \
                 if they are {}, add --symbols from-0",
                Self::FromOne.write(size as u8),
                Self::FromOne.range(size),
                Self::FromZero.range(size),
            )),
        }
    }
}

pub fn from_line(row: &Row, options: Options) -> Entry {
    let size = row.width().isqrt();
    if size * size != row.width() || Shape::for_size(size).is_err() {
        let mut sizes = (4..=sizes::LARGEST_DRAWN).filter(|&size| Shape::for_size(size).is_ok());
        // A line that is close to no size most likely belongs to the commonest.
        let nearest = sizes.find(|size| (size * size).abs_diff(row.width()) <= 2);
        let size = options.shape.map(Shape::size).or(nearest).unwrap_or(9);
        let cells =
            if row.width() == MOST_CELLS { "too many".into() } else { row.width().to_string() };
        let why = format!(
            "this board has {cells} cells, and {} board has {}",
            words::a(format!("{size}×{size}")),
            size * size
        );
        return Entry { line: row.line, reading: Err(why) };
    }
    interpret(&row.marks.iter().collect::<Vec<_>>(), size, |_| row.line, options, false)
}

pub fn from_rows(rows: &[Row], options: Options, unframed: bool) -> Entry {
    let size = rows.len();
    if let Some(row) = rows.iter().find(|row| row.width() != size) {
        let why = format!(
            "this row has {}, and the others in its board have {size}",
            words::count(row.width(), "cell")
        );
        return Entry { line: row.line, reading: Err(why) };
    }
    let marks: Vec<&Mark> = rows.iter().flat_map(|row| &row.marks).collect();
    interpret(&marks, size, |row| rows[row].line, options, unframed)
}

fn interpret(
    marks: &[&Mark],
    size: usize,
    line_of: impl Fn(usize) -> usize,
    options: Options,
    unframed: bool,
) -> Entry {
    let failed = |row, why| Entry { line: line_of(row), reading: Err(why) };
    let shape = match options.shape {
        Some(shape) if shape.size() == size => Ok(shape),
        Some(shape) => {
            Err(format!("this board is {size}×{size}, but {} was asked for", words::board(shape)))
        }
        None => Shape::for_size(size).map_err(|error| error.to_string()),
    };
    let symbols = options.symbols.map_or_else(|| Symbols::detect(marks, size), Ok);
    let (shape, symbols) = match shape.and_then(|shape| Ok((shape, symbols?))) {
        Ok(both) => both,
        Err(why) => return failed(0, why),
    };
    let mut values = Vec::with_capacity(marks.len());
    let has = |case: fn(&char) -> bool| {
        marks.iter().any(|m| matches!(m, Mark::Letter(c) if case(c) && !"xX".contains(*c)))
    };
    let cases = [has(char::is_ascii_lowercase), has(char::is_ascii_uppercase)];
    for (n, mark) in marks.iter().enumerate() {
        let value = symbols.value(mark).filter(|&value| value <= size);
        values.push(match (mark, value) {
            // An x is a blank unless it is a value of this board, in the case of the other letters.
            (Mark::Letter(x @ ('x' | 'X')), _)
                if value.is_none() || !cases[usize::from(*x == 'X')] =>
            {
                0
            }
            (_, Some(value)) => value as u8,
            (_, None) => {
                let fault = if symbols.value(mark).is_some() {
                    "is too large"
                } else {
                    "is not a value or a blank"
                };
                let place = words::cell((n / size, n % size));
                let range = symbols.range(size);
                return failed(
                    n / size,
                    format!("`{mark}` at {place} {fault}: this {size}×{size} board holds {range}"),
                );
            }
        });
    }
    let reading = Board::new(shape, values).map(|board| Reading { board, symbols, unframed });
    Entry { line: line_of(0), reading: reading.map_err(|error| error.to_string()) }
}
