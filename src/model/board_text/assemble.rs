//! Gathers rows into grids. It looks ahead a bounded way, so that a grid is judged as a whole.

use std::collections::VecDeque;

use super::mark::{self, Mark};
use super::row::Row;
use super::{Entry, Item, Options, frame, symbols};

/// Items kept in view: several of the largest grids, with an empty line after every row.
const LOOKAHEAD: usize = 400;

pub struct Assembler {
    options: Options,
    /// Each item, and its line read with spaces as blanks if it can be.
    queue: VecDeque<(Item, Option<Row>)>,
    /// A doubtful row just passed over, in case the next grid turns out to need it.
    passed: Option<Row>,
    /// Whether the last thing read was a board on one line.
    after_whole: bool,
}

impl Assembler {
    pub fn new(options: Options) -> Self {
        Self { options, queue: VecDeque::new(), passed: None, after_whole: false }
    }

    pub fn push<E>(
        &mut self,
        item: Item,
        spaced: Option<Row>,
        found: &mut impl FnMut(Entry) -> Result<(), E>,
    ) -> Result<(), E> {
        let keep = if matches!(item, Item::Whole(_) | Item::Problem(..)) { 0 } else { LOOKAHEAD };
        self.queue.push_back((item, spaced));
        self.drain(keep, found)
    }

    #[inline]
    pub fn before_whole_board<E>(
        &mut self,
        found: &mut impl FnMut(Entry) -> Result<(), E>,
    ) -> Result<(), E> {
        self.drain(0, found)?;
        (self.after_whole, self.passed) = (true, None);
        Ok(())
    }

    pub fn finish<E>(
        mut self,
        ending: Option<Item>,
        found: &mut impl FnMut(Entry) -> Result<(), E>,
    ) -> Result<(), E> {
        self.queue.extend(ending.map(|item| (item, None)));
        self.drain(0, found)
    }

    #[inline]
    fn drain<E>(
        &mut self,
        keep: usize,
        found: &mut impl FnMut(Entry) -> Result<(), E>,
    ) -> Result<(), E> {
        while self.queue.len() > keep {
            let (used, entries) = self.take_from_front(keep > 0);
            self.queue.drain(..used);
            entries.into_iter().try_for_each(&mut *found)?;
        }
        Ok(())
    }

    fn row(&self, at: usize) -> Option<&Row> {
        match self.queue.get(at) {
            Some((Item::Row(row), _)) => Some(row),
            _ => None,
        }
    }

    /// The rows from `at` up to the next item of another kind, without those that may be dividers.
    fn chunk(&self, at: usize) -> impl Iterator<Item = &Row> {
        (at..).map_while(|at| self.row(at)).filter(|row| row.filler().is_none())
    }

    /// How many items the thing at the front takes up, and the entries that it makes.
    fn take_from_front(&mut self, more_to_come: bool) -> (usize, Vec<Entry>) {
        let passed = self.passed.take();
        let after_whole = std::mem::take(&mut self.after_whole);
        if let Some(rows) = self.spaced_grid() {
            return (rows.len(), vec![symbols::from_rows(&rows, self.options, false)]);
        }
        let head = match &self.queue[0].0 {
            Item::Gap => {
                self.after_whole = after_whole;
                return (1, Vec::new());
            }
            Item::Text => return (1, Vec::new()),
            Item::Problem(line, why) => {
                return (1, vec![Entry { line: *line, reading: Err(why.clone()) }]);
            }
            Item::Whole(row) => {
                self.after_whole = true;
                return (1, vec![symbols::from_line(row, self.options)]);
            }
            Item::Row(row) => row,
        };
        if self.is_one_line(head, after_whole) {
            self.after_whole = true;
            return (1, vec![symbols::from_line(head, self.options)]);
        }
        if self.is_title(head) {
            self.passed = head.filler().map_or(Some(head.clone()), |_| passed);
            return (1, Vec::new());
        }
        let width = self.width();
        let is_plain = |at| {
            self.row(at)
                .is_some_and(|row| row.firm && row.width() == width && row.filler().is_none())
        };
        if more_to_come && (0..self.queue.len()).all(is_plain) {
            // The run goes on past the horizon, so it cannot be judged whole. One grid is taken off.
            let rows = (0..width).filter_map(|at| self.row(at)).cloned().collect();
            return (width, frame::boards(rows, width, None, self.options));
        }
        let (mut used, mut rows) = self.gather(width);
        if more_to_come && used == self.queue.len() && used == rows.len() {
            // The same, with a damaged row in view: it must not shift the grids after it.
            used -= used % width;
            rows.truncate(used);
        }
        (used, frame::boards(rows, width, passed, self.options))
    }

    /// N lines of exactly N characters, with spaces that are not in the same places on every line.
    fn spaced_grid(&self) -> Option<Vec<Row>> {
        let size = self.queue[0].1.as_ref()?.width();
        let run = self
            .queue
            .iter()
            .map_while(|(_, spaced)| spaced.as_ref().filter(|row| row.width() == size));
        let rows: Vec<&Row> = run.collect();
        let gaps = |row: &&Row| {
            row.marks.iter().map(|mark| matches!(mark, Mark::Blank(_))).collect::<Vec<_>>()
        };
        let mut patterns = rows.iter().take(size).map(gaps).filter(|gaps| gaps.contains(&false));
        let first = patterns.next()?;
        let whole = rows.len().is_multiple_of(size) || rows.len() >= LOOKAHEAD;
        (whole && patterns.any(|gaps| gaps != first))
            .then(|| rows[..size].iter().map(|&row| row.clone()).collect())
    }

    /// Whether the row at the front is a board on one line, sound or damaged, rather than part of a grid.
    fn is_one_line(&self, head: &Row, after_whole: bool) -> bool {
        if head.filler().is_some() || !head.firm && !head.resembles_cells() {
            return false;
        }
        if !matches!(head.width(), 16 | 36) {
            // Among boards on one line, a stray row is one of them, cut short or run on.
            let alone =
                self.chunk(0).take(3).filter(|row| row.width() == head.width()).count() == 1;
            let among_lines = match self.width() {
                16 | 36 => self.holds_lines(1) == Some(true),
                width => after_whole && width == head.width(),
            };
            return head.firm && alone && among_lines && (after_whole || !head.numeric);
        }
        // Sixteen cells are a 4×4 board or a row of a 16×16, and likewise 36.
        match (self.options.shape, self.holds_lines(0)) {
            (Some(shape), _) => shape.size() != head.width(),
            (None, Some(lines)) => lines,
            (None, None) => after_whole || self.gather(head.width()).1.len() != head.width(),
        }
    }

    /// Whether the rows from `at` are small boards rather than a large grid, if they show it at all.
    fn holds_lines(&self, at: usize) -> Option<bool> {
        let width = self.chunk(at).next()?.width();
        let rows = self.queue.iter().skip(at).map_while(|(item, _)| match item {
            Item::Row(row) => Some(Some(row)),
            Item::Gap => Some(None),
            _ => None,
        });
        let rows = rows.flatten().filter(|row| row.width() == width).take(width);
        let votes: Vec<bool> = rows.filter_map(frame::is_small_board).collect();
        (!votes.is_empty()).then(|| 2 * votes.iter().filter(|&&small| small).count() > votes.len())
    }

    fn is_title(&self, head: &Row) -> bool {
        let is_like = |row: &&Row| row.width() == head.width();
        if head.filler().is_some() {
            return self.gather(head.width()).1.iter().filter(is_like).count() < head.width();
        }
        if !head.firm {
            // Three doubtful rows alike are a board with something wrong in it, not three titles.
            let doubtful = self
                .chunk(0)
                .take(3)
                .filter(is_like)
                .filter(|row| !row.firm && row.resembles_cells());
            return head.width() < 4 || doubtful.count() < 3;
        }
        let heads_a_grid = self.chunk(0).skip(1).take(2).any(|row| is_like(&row));
        let labels_columns = mark::is_counting(&head.marks) && self.width() == head.width() + 1;
        !heads_a_grid && (head.numeric || labels_columns)
    }

    /// The width of the grid at the front: the first row's, unless the next two outvote it.
    fn width(&self) -> usize {
        let widths: Vec<usize> = self.chunk(0).take(3).map(Row::width).collect();
        match widths[..] {
            [_, second, third] if second == third => second,
            [first, ..] => first,
            [] => self.row(0).map_or(0, Row::width),
        }
    }

    /// Whether the rows after a gap are the next band of a grid that has `so_far` of them.
    fn goes_on_after(&self, gap: usize, width: usize, so_far: usize) -> bool {
        let next = self.chunk(gap + 1).take(width + 1);
        let (fitting, others): (Vec<_>, Vec<_>) = next.partition(|row| row.width() == width);
        so_far + fitting.len() <= width
            && others.len() <= fitting.len()
            && (fitting.is_empty() || fitting.iter().any(|row| row.firm))
    }

    /// The rows of the grid at the front, and of any that follow it with no break.
    fn gather(&self, width: usize) -> (usize, Vec<Row>) {
        let mut rows: Vec<Row> = Vec::new();
        let (mut used, mut solid) = (0, 0);
        for (at, (item, _)) in self.queue.iter().enumerate() {
            let complete = |count: usize| count > 0 && count.is_multiple_of(width);
            let is_complete =
                complete(solid) || complete(rows.len()) && frame::counts_fillers(&rows);
            match item {
                Item::Row(row) if row.filler().is_some() && row.width() != width => {}
                Item::Row(row) if row.width() == width && (row.firm || !is_complete) => {
                    rows.push(row.clone())
                }
                Item::Row(_) if is_complete => break,
                // A misfit with no grid under it is the title or the first row of something else.
                Item::Row(row) if !rows.is_empty() && !row.firm && !row.resembles_cells() => break,
                Item::Row(row) => rows.push(row.clone()),
                Item::Gap if !is_complete && self.goes_on_after(at, width, solid) => {}
                _ => break,
            }
            used = at + 1;
            solid += usize::from(self.row(at).is_some_and(|row| row.filler().is_none()));
        }
        (used.max(1), rows)
    }
}
