//! Words for what the reader of boards could not read, or passed over.

use std::fmt;

use unicode_width::UnicodeWidthChar;

use crate::model::board_text::{BoardProblem, CellMark, Passed, Reader, Symbols};
use crate::scene::{Text, in_english};
use crate::words;

/// A character that takes no room is spelled out, or the message would blame its neighbour.
fn visible(text: &str) -> String {
    let spelled =
        |c: char| if c.width() == Some(0) { c.escape_unicode().to_string() } else { c.into() };
    words::printable(&String::from_iter(text.chars().map(spelled)))
}

/// What a file was taken for.
pub fn kind_of_file(reader: Reader) -> &'static str {
    match reader {
        Reader::Json => "JSON",
        Reader::Notebook => "a notebook",
        Reader::Table => "a table",
        Reader::Code => "source code",
        Reader::Plain => "plain text",
    }
}

pub fn passed(why: Passed) -> &'static str {
    match why {
        Passed::Comment => "this looks like a board, but it is in a comment, so it is not checked",
        Passed::Section => {
            "this looks like a board, but it is outside the [Puzzle] section, so it is not checked"
        }
        Passed::NotCode => {
            "this looks like a board, but it is in a text cell or an output, so it is not checked"
        }
        Passed::NoBoard => {
            "these could be cells, but they are not written out as a whole board, so they are not checked"
        }
    }
}

impl std::error::Error for BoardProblem {}

impl fmt::Display for BoardProblem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::CellCount { found, size } => {
                in_english!(when found => {
                    Some(_) => "this board has {found} cells, and a {size}×{size} board has {needed}",
                    None => "this board has too many cells, and a {size}×{size} board has {needed}",
                }, found = found.unwrap_or_default(), size, needed = size * size)
                .fmt(f)
            }
            Self::RowWidth { found, size } => {
                in_english!("this row has {found} [cell|cells], and the others in its board have {size}", found, size).fmt(f)
            }
            Self::RowCount { rows, width, last_line } => row_count(rows, width, last_line).fmt(f),
            Self::SideBySide { size } => write!(
                f,
                "these look like {size}×{size} grids side by side, which are not read. Put one under the other"
            ),
            Self::RowBesideMargin => {
                f.write_str("without its labels or its empty column, this board has 1 row too many")
            }
            Self::LabelsForRow => f.write_str("this line looks like column labels, and then 1 row is missing"),
            Self::SmallOrLarge { size } => write!(
                f,
                "these {size} lines could be {size} boards of {small}×{small}, or one of {size}×{size}. \
                 Say which, with --size {small} or --size {size}",
                small = size.isqrt()
            ),
            Self::ZeroAndTop { size } => write!(
                f,
                "this board has both 0 and {top}. If its values are {from_one} and 0 is a blank, add --symbols from-1; \
                 if they are {from_zero}, add --symbols from-0",
                top = Symbols::FromOne.write(size as u8),
                from_one = Symbols::FromOne.range(size),
                from_zero = Symbols::FromZero.range(size),
            ),
            Self::OtherSize { size, asked } => {
                let asked = words::board(asked);
                write!(f, "this board is {size}×{size}, but {asked} was asked for")
            }
            Self::Shape(ref error) => error.fmt(f),
            Self::Board(ref error) => error.fmt(f),
            Self::Cell { ref mark, at, size, symbols, too_large } => {
                let range = symbols.range(size);
                let written = match mark {
                    CellMark::Number(number) => number.to_string(),
                    CellMark::Letter(sign) | CellMark::Blank(sign) => sign.to_string(),
                    CellMark::Unknown(text) => visible(text),
                };
                if too_large {
                    write!(f, "`{written}` at {at} is too large: this {size}×{size} board holds {range}")
                } else {
                    write!(
                        f,
                        "`{written}` at {at} is not a value or a blank: this {size}×{size} board holds {range}"
                    )
                }
            }
            Self::BrokenBy { sign, line, ref problem } => {
                let sign = visible(&sign.to_string());
                write!(f, "{problem}. `{sign}` on line {line} is not a value or a blank")
            }
            Self::Unchecked => f.write_str(
                "this line has enough cells for a board, but they could not be told from what is around them, \
                 so they are not checked. Put the board on a line or in a column of its own",
            ),
            Self::Rounded(ref number) => write!(
                f,
                "{number} looks like a board that a spreadsheet rounded to a number. Import that column as text"
            ),
            Self::Unclosed => f.write_str("a bracket is never closed. Was the file cut short?"),
            Self::NotJson => f.write_str(
                "this is not valid JSON, so the file is not read further. --reader code is less strict",
            ),
            Self::TooLong => {
                f.write_str("this line or value is longer than 1 MiB, so the file is not read further")
            }
            Self::TooDeep => f.write_str("brackets nest more than 16 deep, so the file is not read further"),
            Self::NotText => f.write_str("this is not a text file. Save the board as text or CSV"),
            Self::NotOne(0) => f.write_str("there is no board here"),
            Self::NotOne(count) => write!(f, "there are {count} boards here, and room for one"),
        }
    }
}

fn row_count(rows: usize, width: usize, last: usize) -> Text {
    let n = rows.abs_diff(width);
    let found = in_english!("found {rows} [row|rows] of {width} [cell|cells]", rows, width);
    in_english!(when rows => {
        1 => "{found}: a board on one line has 16, 36, 81 or another square number of cells",
        _ if rows < width => "{found}, ending on line {last}: {n} [row is|rows are] missing",
        _ if n == 1 || n < width - 1 => "{found}, ending on line {last}: {n} [row is|rows are] too many",
        _ => "{found}, ending on line {last}: a row is missing or doubled somewhere. Put an empty line between the boards",
    }, found, last, n)
}
