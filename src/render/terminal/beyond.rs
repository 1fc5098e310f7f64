//! A board with the rows and columns beyond its edges, where cells that fall off it are drawn.

use std::ops::RangeInclusive;

use super::grid::Drawing;
use super::wrap::{self, Letter, joined};
use crate::model::formula::Axis;
use crate::scene::{Grid, Lanes, Role, Stray, Style, Text, text};

pub struct Ground<'a> {
    grid: &'a Grid,
    board: &'a Drawing<'a>,
    rows: Lanes,
    cols: Lanes,
}

impl<'a> Ground<'a> {
    /// It has at `most` so many rows, and so many columns, beyond each edge that is in view.
    pub fn new(grid: &'a Grid, board: &'a Drawing<'a>, most: (usize, usize)) -> Self {
        let size = grid.shape.size();
        let [rows, cols] = Axis::BOTH.map(|axis| {
            let mut lanes = grid.beyond.lanes(axis, size, axis.pick(most));
            lanes.on_board = board.shown(axis);
            lanes.before.retain(|_| lanes.on_board.start == 0);
            lanes.after.retain(|_| lanes.on_board.end == size);
            lanes
        });
        Self { grid, board, rows, cols }
    }

    pub fn lanes(&self, axis: Axis) -> &Lanes {
        axis.pick((&self.rows, &self.cols))
    }

    pub fn width(&self) -> usize {
        self.board_left() + self.board.width() + self.zone_width(self.cols.after.len())
    }

    pub fn height(&self) -> usize {
        self.board_top() + self.board.height() + self.zone_height(self.rows.after.len())
    }

    /// For each row, the line of its labels. For each column, where their last letter stands.
    pub fn places(&self, axis: Axis) -> Vec<usize> {
        let within = |n| match axis {
            Axis::Row => self.board.label_line(n) - 1,
            Axis::Col => self.board.margin() + self.label_width() - 1 + n * self.pitch(),
        };
        let (board_start, board_length, on_board) = match axis {
            Axis::Row => (self.board_top(), self.board.height(), self.board.row_lines()),
            Axis::Col => {
                let last_letters = self.board.label_ends().into_iter().map(|end| end - 1);
                (self.board_left(), self.board.width(), last_letters.collect())
            }
        };
        let lanes = self.lanes(axis);
        let before = (0..lanes.before.len()).map(within);
        let after = (0..lanes.after.len()).map(|n| board_start + board_length + within(n));
        before.chain(on_board.into_iter().map(|place| board_start + place)).chain(after).collect()
    }

    pub fn lines(&self) -> Vec<Text> {
        if self.rows.off_board().chain(self.cols.off_board()).next().is_none() {
            return self.board.lines();
        }
        let mut sheet =
            LetterSheet(vec![vec![(' ', Style::default()); self.width()]; self.height()]);
        for (n, line) in self.board.lines().iter().enumerate() {
            sheet.write(self.board_top() + n, self.board_left(), line);
        }
        self.number_lanes(&mut sheet);
        self.outline(&mut sheet);
        self.draw_strays(&mut sheet);
        sheet.0.iter().map(|line| joined(line)).collect()
    }

    fn label_width(&self) -> usize {
        let headings = self.cols.off_board().map(|col| Lanes::heading(col).chars().count());
        headings.fold(self.board.label_width(), usize::max)
    }

    fn pitch(&self) -> usize {
        self.label_width() + self.board.gap()
    }

    /// The columns that so many lanes take.
    fn zone_width(&self, lanes: usize) -> usize {
        let margins = 2 * self.board.margin() + self.outline_width();
        if lanes == 0 { 0 } else { lanes * self.pitch() - self.board.gap() + margins }
    }

    fn zone_height(&self, lanes: usize) -> usize {
        if lanes == 0 { 0 } else { self.board.inner_height(lanes) + self.outline_width() }
    }

    fn outline_width(&self) -> usize {
        usize::from(self.grid.beyond.name.is_some())
    }

    fn board_left(&self) -> usize {
        let headings = self.rows.off_board().map(|row| Lanes::heading(row).chars().count());
        let overhang = headings.max().unwrap_or(0).saturating_sub(self.board.axis_width());
        let gap = usize::from(!self.cols.before.is_empty());
        self.zone_width(self.cols.before.len()) + gap + overhang
    }

    fn board_top(&self) -> usize {
        self.zone_height(self.rows.before.len())
    }

    fn starts_box(&self, row: i64) -> bool {
        row % self.grid.shape.height() as i64 == 0
    }

    fn place(&self, (row, col): (i64, i64)) -> Option<(usize, usize)> {
        let (row, col) = (self.rows.find(row).ok()?, self.cols.find(col).ok()?);
        Some((self.places(Axis::Row)[row], self.places(Axis::Col)[col]))
    }

    /// Each lane gets its number. A `…` shows where some are left out.
    fn number_lanes(&self, sheet: &mut LetterSheet) {
        let last_digit = self.board_left() + self.board.axis_width() - 1;
        let is_off = |index: i64| !(0..self.grid.shape.size() as i64).contains(&index);
        for (row, y) in self.rows.all().zip(self.places(Axis::Row)) {
            if is_off(row) {
                sheet.write_up_to(y, last_digit, &Role::Quiet.on(Lanes::heading(row)));
            }
            if self.rows.skips_to(row) {
                sheet.fill_blank(y - 1, last_digit, '…');
            }
        }
        for (col, x) in self.cols.all().zip(self.places(Axis::Col)) {
            if is_off(col) {
                sheet.write_up_to(self.board_top(), x, &Role::Quiet.on(Lanes::heading(col)));
            }
            if self.cols.skips_to(col) {
                sheet.fill_blank(self.board_top(), x - self.label_width() - 1, '…');
            }
        }
    }

    /// Neighbours share a column, so every cell is coloured before any gets its label and its sign.
    fn draw_strays(&self, sheet: &mut LetterSheet) {
        let (margin, padding) = (self.board.margin(), self.board.padding());
        let room = self.board.label_width();
        let strays = self.grid.beyond.strays.iter();
        let mut placed = Vec::from_iter(strays.filter_map(|it| Some((it, self.place(it.at)?))));
        let is_focus = |stray: &Stray| Some(stray.at) == self.grid.beyond.focus;
        placed.sort_by_key(|(stray, _)| is_focus(stray));
        for &(stray, (y, x)) in &placed {
            let below = (stray.at.0.saturating_add(1), stray.at.1);
            let joins =
                self.grid.beyond.stray_at(below).is_some() && self.place(below) == Some((y + 2, x));
            let spacer = usize::from(self.board.is_roomy() && joins && !self.starts_box(below.0));
            for line in y - padding..=y + padding + spacer {
                sheet.write_up_to(
                    line,
                    x + margin,
                    &stray.cell.role.on(" ".repeat(room + 2 * margin)),
                );
            }
        }
        for &(stray, (y, x)) in &placed {
            let label =
                if stray.cell.label.chars().count() > room { "■" } else { &stray.cell.label };
            let signed = if is_focus(stray) { format!("[{label}]") } else { format!("{label}!") };
            sheet.write_up_to(y, x + 1, &stray.cell.role.on(signed));
        }
    }

    /// A dashed border and a name, for a box that has fallen off whole to the right or below.
    fn outline(&self, sheet: &mut LetterSheet) {
        let Some(name) = &self.grid.beyond.name else { return };
        let places =
            Vec::from_iter(self.grid.beyond.strays.iter().filter_map(|it| self.place(it.at)));
        let span = |along: fn(&(usize, usize)) -> usize| -> Option<RangeInclusive<usize>> {
            Some(places.iter().map(along).min()?..=places.iter().map(along).max()?)
        };
        let (Some(ys), Some(xs)) = (span(|place| place.0), span(|place| place.1)) else { return };
        let (margin, reach) = (self.board.margin(), self.board.padding() + 1);
        let (top, bottom) = (ys.start().saturating_sub(reach), ys.end() + reach);
        let (left, right) =
            (xs.start().saturating_sub(self.label_width() + margin), xs.end() + margin + 1);
        let is_to_the_right = left + 1 >= self.board_left() + self.board.width();
        let is_below = top + 1 >= self.board_top() + self.board.height();
        if !is_to_the_right && !is_below {
            return;
        }
        for (y, x, corner) in
            [(top, left, '┌'), (top, right, '┐'), (bottom, left, '└'), (bottom, right, '┘')]
        {
            sheet.fill_blank(y, x, corner);
        }
        for x in left..right {
            sheet.fill_blank(top, x, '┄');
            sheet.fill_blank(bottom, x, '┄');
        }
        for y in top..bottom {
            sheet.fill_blank(y, left, '┆');
            sheet.fill_blank(y, right, '┆');
        }
        let room = right - left - 1;
        let names = [text![" ", name, " "], name.clone()];
        if let Some(name) = names.iter().find(|name| wrap::width(name) <= room) {
            let indent = (room - wrap::width(name)) / 2;
            sheet.write(if is_below { bottom } else { top }, left + 1 + indent, name);
        }
    }
}

struct LetterSheet(Vec<Vec<Letter>>);

impl LetterSheet {
    fn write(&mut self, y: usize, x: usize, text: &Text) {
        let room = self.0[y].iter_mut().skip(x);
        room.zip(wrap::letters(text)).for_each(|(old, new)| *old = new);
    }

    fn write_up_to(&mut self, y: usize, last: usize, text: &Text) {
        self.write(y, (last + 1).saturating_sub(wrap::width(text)), text);
    }

    fn fill_blank(&mut self, y: usize, x: usize, c: char) {
        let is_blank =
            self.0.get(y).and_then(|line| line.get(x)).is_some_and(|letter| letter.0 == ' ');
        if is_blank {
            self.write(y, x, &Role::Quiet.on(c));
        }
    }
}
