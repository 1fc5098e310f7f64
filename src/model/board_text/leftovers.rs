//! Keeps account of the lines that are thick with cells, knowing nothing of layouts. Whatever no
//! finding covers in the end was passed over, so a board that no reader knows still gets a note,
//! and a whole board on one line gets an error.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::{BoardFinding, BoardProblem, Passed, Reader};

const WHOLE_BOARD: usize = 81;
/// Half of a 9×9 board.
pub const NOTICED: usize = 41;
/// A line is settled once this many more wait after it, which is further than any reader looks ahead.
const SETTLED: usize = 2000;

pub struct Leftovers {
    /// A line of rules or brackets has no cells, and does not end a stretch.
    waiting: BTreeMap<usize, UnclaimedLine>,
    stretch: UnclaimedStretch,
    /// Programs and JSON hold other numbers, so there a long list need be no board.
    holds_only_boards: bool,
}

#[derive(Default)]
struct UnclaimedLine {
    cells: usize,
    /// Runs of just 81 digits and dots.
    boards: usize,
}

/// The lines close together that are being settled.
#[derive(Default)]
struct UnclaimedStretch {
    first_line: usize,
    last_line: usize,
    cells: usize,
}

impl Leftovers {
    pub fn new(reader: Reader) -> Self {
        Self {
            waiting: BTreeMap::new(),
            stretch: UnclaimedStretch::default(),
            holds_only_boards: matches!(reader, Reader::Table | Reader::Plain),
        }
    }

    pub fn count(&mut self, line: usize, text: &str) {
        let cells = cells_in(text);
        // Even the tags of an HTML table leave one character in six a cell.
        if 6 * cells >= text.matches(char::is_alphanumeric).count() {
            self.add(line, if text.contains(char::is_numeric) { cells } else { 0 });
        }
        let boards = boards_in(text);
        if boards > 0 {
            self.waiting.entry(line).or_default().boards += boards;
        }
    }

    pub fn add(&mut self, line: usize, cells: usize) {
        self.waiting.entry(line).or_default().cells += cells;
    }

    /// This part of a line is a comment or the like, so a board in it is no error.
    pub fn excuse(&mut self, line: usize, text: &str) {
        if let Some(unclaimed) = self.waiting.get_mut(&line) {
            // Enough are kept for a note.
            let excess = cells_in(text).saturating_sub(NOTICED);
            unclaimed.cells = unclaimed.cells.saturating_sub(excess);
            unclaimed.boards = unclaimed.boards.saturating_sub(boards_in(text));
        }
    }

    /// Something on these lines has been reported. `width` is that of its first row, since a line
    /// may hold several boards, and each must be claimed.
    pub fn cover(&mut self, lines: RangeInclusive<usize>, width: usize) {
        let is_claimed = |_: &usize, unclaimed: &mut UnclaimedLine| {
            unclaimed.cells = 0;
            unclaimed.boards = unclaimed.boards.saturating_sub(width / WHOLE_BOARD);
            unclaimed.boards == 0
        };
        self.waiting.extract_if(lines, is_claimed).for_each(drop);
    }

    /// The next line with a whole board, or the first line of the next stretch with enough cells.
    pub fn settle(&mut self, is_ended: bool) -> Option<(usize, BoardFinding)> {
        while is_ended || self.waiting.len() > SETTLED {
            let (line, UnclaimedLine { cells, boards }) = self.waiting.pop_first()?;
            if boards > 0 || (self.holds_only_boards && cells >= WHOLE_BOARD) {
                return Some((line, BoardFinding::Problem(BoardProblem::Unchecked)));
            }
            let stretch = &mut self.stretch;
            let goes_on = line <= stretch.last_line + 2 && stretch.cells > 0;
            if !goes_on {
                *stretch = UnclaimedStretch { first_line: line, ..UnclaimedStretch::default() };
            }
            let was_noticed = stretch.cells >= NOTICED;
            stretch.last_line = line;
            stretch.cells += cells;
            if !was_noticed && stretch.cells >= NOTICED {
                return Some((stretch.first_line, BoardFinding::Passed(Passed::NoBoard)));
            }
        }
        None
    }
}

fn boards_in(text: &str) -> usize {
    let runs = text.as_bytes().split(|byte| !byte.is_ascii_digit() && *byte != b'.');
    runs.filter(|run| run.len() == WHOLE_BOARD && run.iter().any(u8::is_ascii_digit)).count()
}

fn cells_in(text: &str) -> usize {
    let is_cell = |c: char| c.is_ascii_digit() || ".*_x-".contains(c);
    let is_packed = |word: &str| {
        word.contains(char::is_numeric)
            && !word.starts_with("0x")
            && word.chars().all(|c| is_cell(c) || ('A'..='P').contains(&c))
    };
    // Other numbers, and runs of one sign, are more often something else.
    let cells_in_word = |word: &str| match word.len() {
        1 => usize::from(word.starts_with(is_cell)),
        2 => usize::from(matches!(word.parse(), Ok(10..=25))),
        length @ 8.. if is_packed(word) => length,
        _ => 0,
    };
    let words = text.split(|c: char| !c.is_alphanumeric() && !is_cell(c));
    let is_index = |three: &&[u8]| matches!(three, [b'[', b'0'..=b'9', b']']);
    let indices = text.as_bytes().windows(3).filter(is_index).count();
    words.map(cells_in_word).sum::<usize>() - indices
}
