//! Gathers rows into grids. It looks ahead a bounded way, so that a grid is judged as a whole.

use std::mem::take;
use std::ops::Range;

use super::finding::Attempt;
use super::leftovers::NOTICED;
use super::mark::CellMark;
use super::row::{Row, WIDEST_ROW};
use super::{BoardFinding, Passed, Sink};
use super::{frame, front, lone_cells, near_miss, one_line, runs, symbols};

/// Rows kept in view: several of the largest grids.
const LOOKAHEAD: usize = 400;

#[derive(Clone, Copy, PartialEq)]
pub enum Trust {
    /// All that is not a board is a problem.
    Full,
    /// Programs hold other numbers too, so only a near miss is.
    Likely,
    /// A board here is only mentioned.
    Aside(Passed),
}

pub struct GridGatherer<'a> {
    pub sink: &'a Sink<'a>,
    trust: Trust,
    /// Lines of one length, in which a space may yet turn out to be a blank.
    held: Vec<(usize, String)>,
    rows: Vec<Row>,
    /// A doubtful row just passed over, in case the next grid turns out to need it.
    passed: Option<Row>,
    /// Whether the last thing read was an empty line, and whether it was a board on one line.
    pub after_gap: bool,
    pub after_whole: bool,
}

/// However a reader stops, the rows that wait here are still judged.
impl Drop for GridGatherer<'_> {
    fn drop(&mut self) {
        self.end();
    }
}

impl<'a> GridGatherer<'a> {
    pub fn new(sink: &'a Sink<'a>, trust: Trust) -> Self {
        let (held, rows) = (Vec::new(), Vec::new());
        Self { sink, trust, held, rows, passed: None, after_gap: false, after_whole: false }
    }

    pub fn line(&mut self, line: usize, text: &str) {
        let size = text.len();
        let is_cell =
            |b: u8| b == b' ' || b.is_ascii_digit() || (size > 9 && b.is_ascii_uppercase());
        if !(4..=36).contains(&size) || !text.bytes().all(is_cell) {
            self.release();
            return one_line::read(self, line, text);
        }
        let is_another_length = self.held.first().is_some_and(|(_, first)| first.len() != size);
        if is_another_length || self.held.len() == 10 * size {
            self.release();
        }
        self.held.push((line, text.into()));
    }

    /// Spaces are blanks in N lines of N characters, unless they are in the same places on every line.
    fn release(&mut self) {
        let held = take(&mut self.held);
        let spaces = |(_, text): &(usize, String)| text.bytes().map(|b| b == b' ').collect();
        let mut patterns: Vec<Vec<_>> = held.iter().map(spaces).collect();
        patterns.retain(|pattern| pattern.contains(&false));
        patterns.dedup();
        // A small grid may be damaged. In longer lines, spaces more often line up numbers of two digits.
        let is_grid = |size| held.len().is_multiple_of(size) || (size <= 9 && held.len() > 2);
        let is_spaced = patterns.len() > 1 && is_grid(held[0].1.len());
        for (line, text) in held {
            one_line::read(self, line, &if is_spaced { text.replace(' ', ".") } else { text });
        }
    }

    /// Watches text that is not read, so that no board in it is passed over in silence.
    pub fn pass_over(&mut self, line: usize, text: &str, why: Passed) {
        if self.trust != Trust::Aside(why) {
            self.end();
            self.trust = Trust::Aside(why);
        }
        self.sink.leftovers.borrow_mut().excuse(line, text);
        self.line(line, text.trim_start().trim_start_matches(['#', '/', '*']));
    }

    pub fn push(&mut self, row: Row) {
        self.release();
        if row.width() <= WIDEST_ROW {
            self.rows.push(Row { after_gap: take(&mut self.after_gap), ..row });
            self.drain(true);
        } else {
            self.end();
            one_line::unlabelled(row).into_iter().for_each(|row| self.whole(row));
        }
    }

    pub fn whole(&mut self, row: Row) {
        self.end();
        self.report(symbols::from_line(&row, self.sink.options), &[row]);
        self.after_whole = true;
    }

    /// At a title or other words, which end any grid.
    #[inline]
    pub fn end(&mut self) {
        if !self.held.is_empty() || !self.rows.is_empty() {
            self.release();
            self.drain(false);
        }
        (self.passed, self.after_whole) = (None, false);
    }

    pub fn report(&self, (line, attempt): Attempt, rows: &[Row]) {
        let finding = match (attempt, self.trust) {
            (Err(_), trust) if trust != Trust::Full && !near_miss::is_near_miss(rows) => {
                if near_miss::may_be_small_board(rows) {
                    self.sink.leftovers.borrow_mut().add(line, NOTICED);
                }
                return;
            }
            (_, Trust::Aside(why)) => BoardFinding::Passed(why),
            (attempt, _) => attempt.map_or_else(BoardFinding::Problem, BoardFinding::Board),
        };
        let first_line = rows.first().map_or(line, |row| row.line);
        let last_line = rows.last().map_or(line, |row| row.last_line);
        let is_excused = matches!(self.trust, Trust::Aside(_));
        let width = rows.first().filter(|_| !is_excused).map_or(0, Row::width);
        self.sink.leftovers.borrow_mut().cover(first_line..=last_line, width);
        self.sink.send(line, finding);
    }

    /// How many rows must follow the first before it is judged.
    fn lookahead(&self) -> usize {
        let is_lone = self.rows.first().is_some_and(|row| row.lone_cell().is_some());
        if is_lone { lone_cells::LOOKAHEAD } else { LOOKAHEAD }
    }

    fn drain(&mut self, more_to_come: bool) {
        while !self.rows.is_empty() && (!more_to_come || self.rows.len() > self.lookahead()) {
            let (used, attempts) = self.take_from_front(more_to_come);
            attempts.into_iter().for_each(|attempt| self.report(attempt, &self.rows[..used]));
            self.rows.drain(..used);
        }
    }

    /// How many rows the thing at the front takes up, and what it makes.
    fn take_from_front(&mut self, more_to_come: bool) -> (usize, Vec<Attempt>) {
        let (rows, head, options) = (&self.rows[..], &self.rows[0], self.sink.options);
        let passed = self.passed.take().filter(|_| !head.after_gap);
        let size = options.shape.map(|shape| shape.size());
        let mut cells: Vec<CellMark> = rows.iter().map_while(Row::lone_cell).collect();
        if cells.len() >= lone_cells::FEWEST {
            cells.truncate(lone_cells::in_first_board(&cells, size));
            return (cells.len(), vec![symbols::from_line(&Row::new(head.line, cells), options)]);
        }
        self.after_whole = front::is_one_line(rows, size, self.after_whole);
        if self.after_whole {
            return (1, vec![symbols::from_line(head, options)]);
        }
        if front::is_title(rows) {
            self.passed = if head.filler().is_some() { passed } else { Some(head.clone()) };
            return (1, Vec::new());
        }
        let width = front::grid_width(rows);
        let (mut used, mut grid) = front::gather(rows, width);
        let ends_in_fillers = rows.iter().rev().take(2 * width).all(|row| row.filler().is_some());
        let goes_on = more_to_come && used == rows.len() && !ends_in_fillers;
        if let Some((used, parts)) = runs::between_fillers(&rows[..used], goes_on) {
            let read = |part: Range<usize>| {
                frame::boards(&without_rules(&rows[part], width), width, None, options)
            };
            return (used, parts.into_iter().flat_map(read).collect());
        }
        if goes_on {
            used = runs::whole_grids_in_view(rows, width);
            grid = without_rules(&rows[..used], width);
        }
        (used, frame::boards(&grid, width, passed, options))
    }
}

/// A filler of another width can only be a rule.
fn without_rules(rows: &[Row], width: usize) -> Vec<Row> {
    rows.iter().filter(|row| row.width() == width || row.filler().is_none()).cloned().collect()
}
