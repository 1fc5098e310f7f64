//! The one grid drawer: a board, the cells beyond its edges, and the rulers along them.

use super::beyond::Ground;
use super::grid::{Density, Drawing};
use super::rulers::{self, Scale};
use super::wrap::{padded, spaces};
use crate::model::formula::Axis;
use crate::scene::{Grid, Ruler, Text};

/// A line of labels, and one of arrows.
const TOP_RULER_HEIGHT: usize = 2;
/// An arrow, with a space after it.
const SIDE_RULER_WIDTH: usize = 2;

/// How much is drawn around a board.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Surround {
    Full,
    /// No labels down the side, and one column beyond an edge.
    Snug,
    Nothing,
}

pub struct Plot<'a> {
    grid: &'a Grid,
    board: Drawing<'a>,
    surround: Surround,
}

impl<'a> Plot<'a> {
    pub fn new(grid: &'a Grid, density: Density, surround: Surround) -> Self {
        Self { grid, board: Drawing::new(grid, density), surround }
    }

    /// Keeps as many rows and columns around the focus as fit.
    pub fn scrolled(self, width: usize, height: usize) -> Self {
        let width = width.saturating_sub(self.width() - self.board.width());
        let height = height.saturating_sub(self.height() - self.board.height());
        Self { board: self.board.scrolled(width, height), ..self }
    }

    pub fn is_surrounded(&self) -> bool {
        self.width() > self.board.width() || self.height() > self.board.height()
    }

    pub fn width(&self) -> usize {
        self.side_width() + self.ground().width()
    }

    pub fn height(&self) -> usize {
        self.top_height() + self.ground().height()
    }

    /// Its width and height without the cells beyond its edges, which come and go.
    pub fn steady_size(&self) -> (usize, usize) {
        (self.side_width() + self.board.width(), self.top_height() + self.board.height())
    }

    pub fn lines(&self) -> Vec<Text> {
        let ground = self.ground();
        let scale = |axis| Scale { lanes: ground.lanes(axis), places: ground.places(axis) };
        let mut lines = ground.lines();
        if let Some(ruler) = self.ruler(Axis::Row) {
            let side =
                rulers::down_the_side(ruler, &scale(Axis::Row), lines.len(), self.label_width());
            let joined = |(side, line)| padded(side, self.side_width()).and(line);
            lines = side.into_iter().zip(lines).map(joined).collect();
        }
        if let Some(ruler) = self.ruler(Axis::Col) {
            let top = rulers::along_the_top(ruler, &scale(Axis::Col), ground.width());
            lines.splice(..0, top.map(|line| spaces(self.side_width()).and(line)));
        }
        lines
    }

    fn ground(&self) -> Ground<'_> {
        let shape = self.grid.shape;
        let most = match self.surround {
            Surround::Full => (shape.height(), shape.width()),
            Surround::Snug => (1, 1),
            Surround::Nothing => (0, 0),
        };
        Ground::new(self.grid, &self.board, most)
    }

    fn ruler(&self, axis: Axis) -> Option<&Ruler> {
        self.grid.ruler(axis).filter(|_| self.surround != Surround::Nothing)
    }

    fn top_height(&self) -> usize {
        if self.ruler(Axis::Col).is_some() { TOP_RULER_HEIGHT } else { 0 }
    }

    /// Room for `i = 1`, or `2 boxes` under `jump`. It depends on the board alone, so that stepping moves nothing.
    fn label_width(&self) -> usize {
        match (self.surround, self.grid.shape.width()) {
            (Surround::Full, ..=10) => 7,
            (Surround::Full, _) => 8,
            _ => 0,
        }
    }

    fn side_width(&self) -> usize {
        match (self.ruler(Axis::Row), self.label_width()) {
            (None, _) => 0,
            (Some(_), 0) => SIDE_RULER_WIDTH,
            (Some(_), labels) => labels + 1 + SIDE_RULER_WIDTH,
        }
    }
}
