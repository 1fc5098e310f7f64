//! Reads boards as people save them, streaming. docs/boards.md gives the rules in prose.
//!
//! `choose` picks one reader for a file: `json`, `code`, `table` or `plain`. Each finds rows, which
//! `grids` and `frame` make into squares of marks, and `symbols` into boards. What keeps it honest
//! is counting: a line wrongly taken for a title leaves its grid a row short, and that is reported.

mod choose;
mod code;
mod finding;
mod frame;
mod grids;
mod json;
mod lines;
mod literals;
mod mark;
mod one_line;
mod plain;
mod row;
mod symbols;
mod table;
#[cfg(test)]
mod tests;

use std::cell::{Cell, RefCell};
use std::io::{self, Read};

use sudoku_explain::Shape;

pub use self::finding::{Finding, Passed, Problem, Reading};
pub use self::{choose::Reader, mark::Mark, symbols::Symbols};

/// What the user said about the boards, so that it need not be worked out.
#[derive(Debug, Clone, Copy, Default)]
pub struct Options {
    pub shape: Option<Shape>,
    pub symbols: Option<Symbols>,
    pub reader: Option<Reader>,
}

/// Takes each finding with its line, and answers whether to read on.
type Found<'a> = &'a mut dyn FnMut(usize, Finding) -> bool;

/// Where every reader sends what it finds. Once it is stopped, the input seems to end.
struct Sink<'a> {
    options: Options,
    found: RefCell<Found<'a>>,
    stopped: Cell<bool>,
}

impl Sink<'_> {
    fn send(&self, line: usize, finding: Finding) {
        self.stopped.set(!self.found.borrow_mut()(line, finding) || self.stopped.get());
    }

    fn refuse(&self, line: usize, problem: Problem) {
        if !self.stopped.replace(true) {
            self.send(line, Finding::Problem(problem));
        }
    }
}

pub fn read(source: impl Read, options: Options, found: Found) -> io::Result<Reader> {
    read_decoded(lines::decode(source)?, options, found)
}

fn read_decoded(
    (head, text): (String, lines::Text),
    options: Options,
    found: Found,
) -> io::Result<Reader> {
    let reader = options.reader.unwrap_or_else(|| choose::reader(&head));
    let options = Options { reader: Some(reader), ..options };
    let sink = &Sink { options, found: RefCell::new(found), stopped: Cell::new(false) };
    let lines = lines::Lines { text, number: 0, sink };
    match reader {
        Reader::Json | Reader::Notebook => json::read(lines.text, sink)?,
        Reader::Table => table::read(lines, choose::delimiter(&head).0)?,
        Reader::Code => code::read(lines)?,
        Reader::Plain => plain::read(lines)?,
    }
    Ok(reader)
}

/// The one board in a text that is not a file of its own.
pub fn read_one(text: &str, options: Options) -> Result<Reading, Problem> {
    only_board(lines::of_text(text), options)
}

/// The one board in a file.
pub fn read_one_saved(bytes: &[u8], options: Options) -> Result<Reading, Problem> {
    only_board(lines::decode(bytes).map_err(|_| Problem::NotText)?, options)
}

fn only_board(text: (String, lines::Text), options: Options) -> Result<Reading, Problem> {
    let (mut boards, mut problem) = (Vec::new(), None);
    let outcome = read_decoded(text, options, &mut |_, finding| {
        match finding {
            Finding::Board(reading) => boards.push(Reading { reader: None, ..reading }),
            Finding::Problem(found) => _ = problem.get_or_insert(found),
            Finding::Passed(_) => {}
        }
        true
    });
    match (problem, boards.len()) {
        (None, 1) if outcome.is_ok() => Ok(boards.remove(0)),
        (problem, count) => Err(problem.unwrap_or(Problem::NotOne(count))),
    }
}
