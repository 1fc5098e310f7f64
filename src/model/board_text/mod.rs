//! Reads boards as people save them, streaming. docs/boards.md gives the rules in prose.
//!
//! ```text
//! bytes ─lines→ text ─classify (one_line, brackets, row)→ items ─assemble (frame)→ marks ─symbols→ board
//! ```
//!
//! What keeps it honest is counting: a line taken for a title by mistake leaves its grid a row
//! short, and that is reported. Nothing is ever padded.

mod assemble;
mod brackets;
mod classify;
mod frame;
mod lines;
mod mark;
mod one_line;
#[cfg(test)]
mod property_tests;
mod row;
mod symbols;
#[cfg(test)]
mod tests;

use std::io::{self, Read};

use sudoku_explain::{Board, Shape};

use self::assemble::Assembler;
use self::classify::Classifier;
use self::lines::{Lines, Next};
use self::row::Row;
pub use self::symbols::Symbols;
use crate::model::sizes;

/// What the user said about the boards, so that it need not be worked out.
#[derive(Debug, Clone, Copy, Default)]
pub struct Options {
    pub shape: Option<Shape>,
    pub symbols: Option<Symbols>,
}

/// A board, and how it was written.
#[derive(Debug, Clone, PartialEq)]
pub struct Reading {
    pub board: Board,
    pub symbols: Symbols,
    /// Whether row labels, column labels or an empty margin were left out.
    pub unframed: bool,
}

/// What was found at a line: a board, or the reason that something there is not one.
#[derive(Debug, Clone, PartialEq)]
pub struct Entry {
    pub line: usize,
    pub reading: Result<Reading, String>,
}

/// What one line, or one list in pasted code, turned out to be.
#[derive(Debug, Clone)]
enum Item {
    Row(Row),
    /// A whole board on one line.
    Whole(Row),
    Problem(usize, String),
    /// An empty line or a comment: it may lie between two bands of one grid.
    Gap,
    /// A title or other words: it ends any grid.
    Text,
}

/// Hands each entry to `found`, in order. The first error from `found` stops the reading.
pub fn read<E: From<io::Error>>(
    source: impl Read,
    options: Options,
    mut found: impl FnMut(Entry) -> Result<(), E>,
) -> Result<(), E> {
    let mut lines = Lines::new(source)?;
    let mut classifier = Classifier::default();
    let mut assembler = Assembler::new(options);
    let nine = options.shape.unwrap_or(sizes::usual(9));
    let may_hurry = nine.size() == 9 && options.symbols.is_none_or(|s| s == Symbols::Decimal);
    let mut line = 0;
    let ending = loop {
        line += 1;
        if may_hurry && let Some(board) = lines.next_if(|line| plain_81(line, nine)) {
            assembler.before_whole_board(&mut found)?;
            let reading = Ok(Reading { board, symbols: Symbols::Decimal, unframed: false });
            found(Entry { line, reading })?;
            continue;
        }
        let bytes = match lines.next()? {
            Next::Line(bytes) => bytes,
            Next::End => break classifier.finish(),
            Next::Refused(why) => break Some(Item::Problem(line, why.into())),
        };
        let text = String::from_utf8_lossy(bytes);
        let mut spaced = row::with_spaces_as_blanks(line, &text);
        let mut outcome = Ok(());
        let refusal = classifier.classify(line, &text, &mut |item| {
            if outcome.is_ok() {
                outcome = assembler.push(item, spaced.take(), &mut found);
            }
        });
        outcome?;
        if let Err(why) = refusal {
            break Some(Item::Problem(line, why));
        }
    };
    assembler.finish(ending, &mut found)
}

/// The one board in a text.
pub fn read_one(text: &str, options: Options) -> Result<Reading, String> {
    let mut entries = Vec::new();
    let keep = |entry: Entry| {
        entries.push(entry.reading);
        Ok::<_, io::Error>(())
    };
    read(text.as_bytes(), options, keep).map_err(|error| error.to_string())?;
    let mut readings = entries.into_iter().collect::<Result<Vec<_>, _>>()?;
    match readings.len() {
        1 => Ok(readings.remove(0)),
        0 => Err("there is no board here".into()),
        count => Err(format!("there are {count} boards here, and room for one")),
    }
}

/// The fast path, for the way that large collections are saved. A property test ties it to the rest.
#[inline(always)]
fn plain_81(line: &[u8; 81], shape: Shape) -> Option<Board> {
    // No early exit and no branch, so that both loops vectorize.
    let plain = line.iter().fold(true, |plain, &b| plain & (b.is_ascii_digit() | (b == b'.')));
    let values = plain.then(|| line.iter().map(|b| b.saturating_sub(b'0')).collect())?;
    Board::new(shape, values).ok()
}
