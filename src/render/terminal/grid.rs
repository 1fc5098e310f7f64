//! A board: its cells, borders and numbers. `plot.rs` adds what surrounds it.

use std::ops::Range;

use sudoku_explain::Unit;

use super::wrap::{joined, spaces, width};
use crate::model::Pos;
use crate::model::formula::Axis;
use crate::scene::{Grid, Role, Style, Text, text};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Density {
    /// Each cell is a square tile, this odd number of lines tall.
    Tiled(usize),
    /// An empty line between the rows of a box.
    Roomy,
    Normal,
    /// Dots for labels, if the grid allows it.
    Compact,
}

pub struct Drawing<'a> {
    grid: &'a Grid,
    density: Density,
    rows: Range<usize>,
    cols: Range<usize>,
}

impl<'a> Drawing<'a> {
    pub fn new(grid: &'a Grid, density: Density) -> Self {
        let size = grid.shape.size();
        Self { grid, density, rows: 0..size, cols: 0..size }
    }

    /// Keeps as many rows and columns around the focus as fit.
    pub fn scrolled(mut self, width: usize, height: usize) -> Self {
        let shape = self.grid.shape;
        while self.height() > height && self.rows.len() > 1 {
            self.rows =
                around(self.grid.focus.row, shape.height(), self.rows.len() - 1, shape.size());
        }
        while self.width() > width && self.cols.len() > 1 {
            self.cols =
                around(self.grid.focus.col, shape.width(), self.cols.len() - 1, shape.size());
        }
        self
    }

    pub fn width(&self) -> usize {
        let stacks = self.stacks().map(|stack| self.inner_width(&stack) + 1);
        self.axis_width() + 2 + stacks.sum::<usize>()
    }

    pub fn height(&self) -> usize {
        2 + self.bands().map(|band| self.inner_height(band.len()) + 1).sum::<usize>()
    }

    pub fn lines(&self) -> Vec<Text> {
        let mut lines = Vec::with_capacity(self.height());
        lines.push(self.column_axis());
        for band in self.bands() {
            lines.push(self.rule(band.start));
            for row in band.clone() {
                if self.is_roomy() && row > band.start {
                    lines.push(self.row(row, Some(row - 1)));
                }
                let padding = || (0..self.padding()).map(|_| self.row(row, Some(row)));
                lines.extend(padding().chain([self.row(row, None)]).chain(padding()));
            }
        }
        lines.push(self.rule(self.rows.end));
        lines
    }

    /// The rows or the columns that are in view.
    pub fn shown(&self, axis: Axis) -> Range<usize> {
        axis.pick((&self.rows, &self.cols)).clone()
    }

    /// For each row in view, the line of its labels.
    pub fn row_lines(&self) -> Vec<usize> {
        let (mut lines, mut rule) = (Vec::new(), 1);
        for band in self.bands() {
            lines.extend((0..band.len()).map(|n| rule + self.label_line(n)));
            rule += self.inner_height(band.len()) + 1;
        }
        lines
    }

    /// For each column in view, where its labels end.
    pub fn label_ends(&self) -> Vec<usize> {
        let (mut ends, mut inside) = (Vec::new(), self.axis_width() + 2);
        for stack in self.stacks() {
            ends.extend((0..stack.len()).map(|n| inside + self.label_end(n)));
            inside += self.inner_width(&stack) + 1;
        }
        ends
    }

    /// How many lines under a border the labels of its `n`th row stand.
    pub fn label_line(&self, n: usize) -> usize {
        1 + self.padding() + n * (1 + 2 * self.padding() + usize::from(self.is_roomy()))
    }

    /// The lines between two borders that have so many rows between them.
    pub fn inner_height(&self, rows: usize) -> usize {
        self.label_line(rows - 1) + self.padding()
    }

    pub fn is_roomy(&self) -> bool {
        self.density == Density::Roomy
    }

    /// The empty lines of a tile, above its label and again below.
    pub fn padding(&self) -> usize {
        if let Density::Tiled(lines) = self.density { lines / 2 } else { 0 }
    }

    fn abbreviated(&self) -> bool {
        self.density == Density::Compact && self.grid.abbreviates
    }

    pub fn axis_width(&self) -> usize {
        if self.grid.shape.size() > 10 { 2 } else { 1 }
    }

    pub fn label_width(&self) -> usize {
        if self.abbreviated() { 1 } else { self.grid.label_width }.max(self.axis_width())
    }

    /// The blank columns between two labels.
    pub fn gap(&self) -> usize {
        match self.density {
            Density::Tiled(lines) => 2 * (lines - 1),
            Density::Roomy => 3,
            Density::Normal | Density::Compact => 1,
        }
    }

    /// The blank columns between a border and a label.
    pub fn margin(&self) -> usize {
        self.gap().div_ceil(2)
    }

    /// Where the label of the `n`th cell in a stack ends.
    fn label_end(&self, n: usize) -> usize {
        self.margin() + self.label_width() + n * (self.label_width() + self.gap())
    }

    fn inner_width(&self, stack: &Range<usize>) -> usize {
        self.label_end(stack.len() - 1) + self.margin()
    }

    fn bands(&self) -> impl Iterator<Item = Range<usize>> + use<> {
        split(self.rows.clone(), self.grid.shape.height())
    }

    fn stacks(&self) -> impl Iterator<Item = Range<usize>> + use<> {
        split(self.cols.clone(), self.grid.shape.width())
    }

    fn column_axis(&self) -> Text {
        let mut line = spaces(self.axis_width() + 2);
        for stack in self.stacks() {
            for col in stack.clone() {
                let before = if col == stack.start { self.margin() } else { self.gap() };
                let role = if self.grid.marked_col == Some(col) { Role::J } else { Role::Quiet };
                line = line.and(role.on(format!("{col:>0$}", before + self.label_width())));
            }
            line = line.and(spaces(self.margin() + 1));
        }
        line
    }

    /// The border above `row`. It is dashed where the view is cut short.
    fn rule(&self, row: usize) -> Text {
        let shape = self.grid.shape;
        let [left, middle, right] = match row {
            0 => ["┌", "┬", "┐"],
            _ if row == shape.size() => ["└", "┴", "┘"],
            _ => ["├", "┼", "┤"],
        };
        let cut =
            (row == self.rows.start || row == self.rows.end) && !row.is_multiple_of(shape.size());
        let dashes = |count: usize| Role::Quiet.on(if cut { "┄" } else { "─" }.repeat(count));
        let mut line = spaces(self.axis_width() + 1);
        for stack in self.stacks() {
            let cube_index = shape.locate(row, stack.start).0;
            let inner = self.inner_width(&stack);
            let is_named = row < self.rows.end && self.grid.named.contains(&cube_index);
            let name = if is_named { box_name(cube_index, inner) } else { Text::default() };
            let spare = inner - width(&name);
            let corner = Role::Quiet.on(if stack.start == 0 { left } else { middle });
            line.extend([corner, dashes(spare / 2), name, dashes(spare.div_ceil(2))]);
        }
        line.and(Role::Quiet.on(if self.cols.end == shape.size() { right } else { middle }))
    }

    /// A row's labels, or the empty line that it shares with the row `towards`.
    fn row(&self, row: usize, towards: Option<usize>) -> Text {
        let spacer = towards.is_some();
        let marked = self.grid.marked_row == Some(row) && !spacer;
        let number = if spacer { String::new() } else { row.to_string() };
        let role = if marked { Role::I } else { Role::Quiet };
        let mut line = text![role.on(format!("{number:>0$}", self.axis_width())), " "];
        let border = |cut: bool| Role::Quiet.on(if cut { "┆" } else { "│" });
        for stack in self.stacks() {
            line = line.and(border(stack.start == self.cols.start && stack.start > 0));
            let slots = match towards {
                Some(other) => self.spacer([other, row], stack),
                None => self.slots(row, stack),
            };
            let letter = |(c, role)| (c, Style { role, ..Style::default() });
            line = line.and(joined(&slots.into_iter().map(letter).collect::<Vec<_>>()));
        }
        line.and(border(self.cols.end < self.grid.shape.size()))
    }

    /// The columns that the `n`th cell of a stack colours.
    fn patch(&self, n: usize) -> Range<usize> {
        self.label_end(n) - self.label_width() - self.margin()..self.label_end(n) + self.margin()
    }

    /// The inside of one box on one row, a character at a time.
    fn slots(&self, row: usize, stack: Range<usize>) -> Vec<(char, Role)> {
        let mut slots = vec![(' ', Role::Plain); self.inner_width(&stack)];
        // Neighbours share the column between them, and the more urgent one paints it.
        let mut cols: Vec<usize> = stack.clone().collect();
        cols.sort_by_key(|&col| urgency(self.grid.cell(Pos::new(row, col)).role));
        for col in cols {
            let cell = self.grid.cell(Pos::new(row, col));
            let label =
                if self.abbreviated() && !cell.label.is_empty() { "■" } else { cell.shown() };
            let role = if cell.label.is_empty() && cell.role == Role::Plain {
                Role::Quiet
            } else {
                cell.role
            };
            slots[self.patch(col - stack.start)].iter_mut().for_each(|slot| slot.1 = role);
            let end = self.label_end(col - stack.start);
            let start = end - label.chars().count().min(self.label_width());
            slots[start..end].iter_mut().zip(label.chars()).for_each(|(slot, c)| slot.0 = c);
            match role {
                Role::Current => (slots[start - 1].0, slots[end].0) = ('[', ']'),
                Role::Clash => slots[end].0 = '!',
                _ => {}
            }
        }
        slots
    }

    /// An empty line between two rows, coloured where both are.
    fn spacer(&self, rows: [usize; 2], stack: Range<usize>) -> Vec<(char, Role)> {
        let mut slots = vec![(' ', Role::Plain); self.inner_width(&stack)];
        for col in stack.clone() {
            let [over, under] = rows.map(|row| self.grid.cell(Pos::new(row, col)).role);
            let calmer = std::cmp::min_by_key(over, under, |&role| urgency(role));
            if urgency(calmer) > 0 {
                slots[self.patch(col - stack.start)].fill((' ', calmer));
            }
        }
        slots
    }
}

fn urgency(role: Role) -> u8 {
    match role {
        Role::Current => 4,
        Role::Clash | Role::Surplus => 3,
        Role::Tint(_) => 2,
        Role::Lit => 1,
        _ => 0,
    }
}

/// Cuts a range at every multiple of `side`.
fn split(range: Range<usize>, side: usize) -> impl Iterator<Item = Range<usize>> {
    (range.start / side..range.end.div_ceil(side))
        .map(move |n| (n * side).max(range.start)..((n + 1) * side).min(range.end))
}

/// `count` indices around the focus: around its whole box if possible, so that the view rests.
fn around(focus: usize, side: usize, count: usize, size: usize) -> Range<usize> {
    let (start, length) = if count >= side { (focus - focus % side, side) } else { (focus, 1) };
    let start = start.saturating_sub((count - length) / 2).min(size - count);
    start..start + count
}

/// The longest of ` box 5 `, `box 5` and `5` that leaves a dash at each end of the box's top edge.
fn box_name(cube_index: usize, edge: usize) -> Text {
    let name = Text::from(Unit::Cube(cube_index));
    let names = [format!(" {name} "), name.to_string(), cube_index.to_string()];
    let mut names = names.into_iter().map(|name| Role::Cube.on(name));
    names.find(|name| width(name) + 2 <= edge).unwrap_or_default()
}
