//! A board's picture, as data.

use sudoku_explain::Shape;

use super::{Beyond, Role, Ruler, Stray};
use crate::model::Pos;
use crate::model::formula::Axis;

#[derive(Debug, Clone, PartialEq)]
pub struct Grid {
    pub shape: Shape,
    cells: Vec<Cell>,
    /// Room kept for a label, so that the grid holds still while it fills.
    pub label_width: usize,
    /// Whether a dot may stand in for each label when the window is too small.
    pub abbreviates: bool,
    /// The row and column to mark on the axes.
    pub marked_row: Option<usize>,
    pub marked_col: Option<usize>,
    /// The cell to keep in view when the grid scrolls.
    pub focus: Pos,
    /// Boxes that show their number.
    pub named: Vec<usize>,
    /// Whether pointing at a cell answers the question.
    pub takes_answer: bool,
    /// Down the side, and along the top.
    pub rulers: [Option<Ruler>; 2],
    pub beyond: Beyond,
}

#[derive(Debug, Clone, PartialEq, Default)]
pub struct Cell {
    /// Empty for a blank.
    pub label: String,
    pub role: Role,
}

impl Grid {
    pub fn new(shape: Shape, label_width: usize) -> Self {
        Self {
            shape,
            cells: vec![Cell::default(); shape.size().pow(2)],
            label_width,
            abbreviates: false,
            marked_row: None,
            marked_col: None,
            focus: Pos::default(),
            named: Vec::new(),
            takes_answer: false,
            rulers: [None, None],
            beyond: Beyond::default(),
        }
    }

    pub fn cell(&self, at: Pos) -> &Cell {
        &self.cells[at.index(self.shape)]
    }

    pub fn cell_mut(&mut self, at: Pos) -> &mut Cell {
        &mut self.cells[at.index(self.shape)]
    }

    pub fn set(&mut self, at: Pos, label: impl Into<String>, role: Role) {
        *self.cell_mut(at) = Cell { label: label.into(), role };
    }

    /// The tint of the box that a cell is in.
    pub fn tint(&self, at: Pos) -> Role {
        Role::Tint(at.cube(self.shape))
    }

    pub fn ruler(&self, axis: Axis) -> Option<&Ruler> {
        self.rulers[axis as usize].as_ref()
    }

    pub fn has_rulers(&self) -> bool {
        self.rulers.iter().any(Option::is_some)
    }

    /// So that the grid stands where it will when they come.
    pub fn keep_room_for_rulers(&mut self) {
        for ruler in &mut self.rulers {
            ruler.get_or_insert_default();
        }
    }

    pub fn with_room_for_rulers(mut self) -> Self {
        self.keep_room_for_rulers();
        self
    }

    /// Draws a cell beyond the edge, in place of any that is there.
    pub fn set_outside(&mut self, at: (i64, i64), label: impl Into<String>) {
        self.beyond.strays.retain(|stray| stray.at != at);
        self.beyond
            .strays
            .push(Stray { at, cell: Cell { label: label.into(), role: Role::Clash } });
        self.beyond.reach.push(at);
    }

    /// Makes a place beyond the edge the one to look at, and keeps the nearest cell in view.
    pub fn point_outside(&mut self, place: Option<(i64, i64)>) {
        let Some(at @ (row, col)) = place else { return };
        if self.beyond.stray_at(at).is_none() {
            self.set_outside(at, "?");
        }
        let nearest = |index: i64| index.clamp(0, self.shape.size() as i64 - 1) as usize;
        self.focus = Pos::new(nearest(row), nearest(col));
        self.beyond.focus = place;
    }

    /// Makes a cell the one to look at.
    pub fn point_at(&mut self, at: Pos) {
        self.cell_mut(at).role = Role::Current;
        (self.marked_row, self.marked_col) = (Some(at.row), Some(at.col));
        self.focus = at;
    }
}

impl Cell {
    /// The label, or the dot that stands for none. Colour is never the only signal.
    pub fn shown(&self) -> &str {
        match self.role {
            _ if !self.label.is_empty() => &self.label,
            Role::Lit | Role::Current => "•",
            _ => "·",
        }
    }
}
