//! Reads boards as people save them, streaming. docs/boards.md gives the rules in prose.
//!
//! `choose` picks one reader for a file: `json`, `code`, `table` or `plain`. Each finds rows, which
//! `grids` gathers, `front` and `runs` divide, `frame` and `margins` make into squares of marks, and
//! `symbols` into boards. What keeps it honest is counting: a line wrongly taken for a title leaves its
//! grid a row short, and `leftovers` notices cells that went into no grid at all.

mod choose;
mod code;
mod counting;
mod finding;
mod frame;
mod front;
mod grids;
mod json;
mod leftovers;
mod lines;
mod literals;
mod lone_cells;
mod margins;
mod mark;
mod near_miss;
mod one_line;
mod plain;
mod quick;
mod row;
mod runs;
mod symbols;
mod table;
#[cfg(test)]
mod tests;

use std::cell::{Cell, RefCell};
use std::io::{self, BufReader, Read};

use sudoku_explain::Shape;

pub use self::counting::VerdictCounts;
pub use self::finding::{BoardFinding, BoardProblem, BoardReading, Passed};
pub use self::{choose::Reader, lines::decoded, mark::CellMark, symbols::Symbols};

/// The bytes that a reader is chosen by.
const HEAD: usize = 64 * 1024;

/// What the user said about the boards, so that it need not be worked out.
#[derive(Debug, Clone, Copy, Default)]
pub struct Options {
    pub shape: Option<Shape>,
    pub symbols: Option<Symbols>,
    pub reader: Option<Reader>,
    /// Only totals are wanted, so some boards may come as [`BoardFinding::Counted`].
    pub only_counts: bool,
}

/// Takes each finding with its line, and answers whether to read on.
type OnFinding<'a> = &'a mut dyn FnMut(usize, &BoardFinding) -> bool;

/// Where every reader sends what it finds. Once it is stopped, the input seems to end.
struct Sink<'a> {
    options: Options,
    found: RefCell<OnFinding<'a>>,
    stopped: Cell<bool>,
    leftovers: RefCell<leftovers::Leftovers>,
}

impl Sink<'_> {
    #[inline]
    fn send(&self, line: usize, finding: BoardFinding) {
        let reads_on = self.found.borrow_mut()(line, &finding);
        if !reads_on {
            self.stopped.set(true);
        }
    }

    /// Every reader shows this all that it is about to read.
    fn see(&self, line: usize, text: &str) {
        self.leftovers.borrow_mut().count(line, text);
        self.settle(false);
    }

    fn settle(&self, is_ended: bool) {
        while let Some((line, finding)) = self.leftovers.borrow_mut().settle(is_ended)
            && !self.stopped.get()
        {
            self.send(line, finding);
        }
    }

    fn refuse(&self, line: usize, problem: BoardProblem) {
        if !self.stopped.replace(true) {
            self.send(line, BoardFinding::Problem(problem));
        }
    }
}

/// `text` is UTF-8, as [`decoded`] gives it.
pub fn read(mut text: impl Read, options: Options, found: OnFinding) -> io::Result<Reader> {
    let mut head = Vec::new();
    // A terminal that is read again after its end waits for more.
    let ended = text.by_ref().take(HEAD as u64).read_to_end(&mut head)? < HEAD;
    let rest = text.take(if ended { 0 } else { u64::MAX });
    let mut whole = lines::WholeLines::new(head.as_slice().chain(rest));
    let text = BufReader::with_capacity(HEAD, &mut whole as &mut dyn Read);
    let (chosen, delimiter) = choose::reader(&String::from_utf8_lossy(&head));
    let reader = options.reader.unwrap_or(chosen);
    let options = Options { reader: Some(reader), ..options };
    let (stopped, leftovers) = (Cell::new(false), RefCell::new(leftovers::Leftovers::new(reader)));
    let sink = &Sink { options, found: RefCell::new(found), stopped, leftovers };
    let lines = lines::Lines { text, number: 0, sink };
    match reader {
        Reader::Json | Reader::Notebook => json::read(lines.text, sink)?,
        Reader::Table => table::read(lines, delimiter)?,
        Reader::Code => code::read(lines)?,
        Reader::Plain => plain::read(lines)?,
    }
    sink.settle(true);
    Ok(reader)
}

pub fn read_one(text: impl Read, options: Options) -> Result<BoardReading, BoardProblem> {
    let (mut last, mut count, mut problem) = (None, 0, None);
    let outcome = read(text, options, &mut |_, finding| {
        match finding {
            BoardFinding::Board(board) => (last, count) = (Some(board.clone()), count + 1),
            BoardFinding::Problem(found) => _ = problem.get_or_insert(found.clone()),
            BoardFinding::Passed(_) | BoardFinding::Counted(_) => {}
        }
        true
    });
    if let Some(problem) = problem {
        return Err(problem);
    }
    match last {
        Some(only) if count == 1 && outcome.is_ok() => Ok(BoardReading { reader: None, ..only }),
        _ => Err(BoardProblem::NotOne(count)),
    }
}
