//! Keeps account of the lines that are thick with cells, knowing nothing of layouts. Whatever no
//! finding covers in the end was passed over, so a board that no reader knows still gets a note.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

/// Half of a 9×9 board.
pub const NOTICED: usize = 41;
/// A line is settled once this many more wait after it, which is further than any reader looks ahead.
const SETTLED: usize = 2000;

#[derive(Default)]
pub struct Leftovers {
    /// The cells on each line. A line of rules or brackets has none, and does not end a run.
    waiting: BTreeMap<usize, usize>,
    /// The first line, the last line and the cells of the run that is being settled.
    run: (usize, usize, usize),
}

impl Leftovers {
    pub fn count(&mut self, line: usize, text: &str) {
        let is_cell = |c: char| c.is_ascii_digit() || ".*_x-".contains(c);
        let is_packed = |word: &str| {
            word.contains(char::is_numeric)
                && !word.starts_with("0x")
                && word.chars().all(|c| is_cell(c) || ('A'..='P').contains(&c))
        };
        // Other numbers, and runs of one sign, are more often something else.
        let cells_in = |word: &str| match word.len() {
            1 => usize::from(word.starts_with(is_cell)),
            2 => usize::from(matches!(word.parse(), Ok(10..=25))),
            length @ 8.. if is_packed(word) => length,
            _ => 0,
        };
        let words = text.split(|c: char| !c.is_alphanumeric() && !is_cell(c));
        let is_index = |three: &&[u8]| matches!(three, [b'[', b'0'..=b'9', b']']);
        let cells = words.map(cells_in).sum::<usize>()
            - text.as_bytes().windows(3).filter(is_index).count();
        // Even the tags of an HTML table leave one character in six a cell.
        if 6 * cells >= text.matches(char::is_alphanumeric).count() {
            self.add(line, if text.contains(char::is_numeric) { cells } else { 0 });
        }
    }

    pub fn add(&mut self, line: usize, cells: usize) {
        *self.waiting.entry(line).or_default() += cells;
    }

    pub fn cover(&mut self, lines: RangeInclusive<usize>) {
        self.waiting.extract_if(lines, |_, _| true).for_each(drop);
    }

    /// The first line of the next run that has enough cells to be noticed.
    pub fn settle(&mut self, is_ended: bool) -> Option<usize> {
        while is_ended || self.waiting.len() > SETTLED {
            let ((line, cells), (first, last, before)) = (self.waiting.pop_first()?, self.run);
            let (first, before) =
                if line <= last + 2 && before > 0 { (first, before) } else { (line, 0) };
            self.run = (first, line, before + cells);
            if before < NOTICED && before + cells >= NOTICED {
                return Some(first);
            }
        }
        None
    }
}
