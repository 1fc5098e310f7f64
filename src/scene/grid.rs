//! A board's picture, as data.

use sudoku_explain::Shape;

use super::Role;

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
    pub focus: (usize, usize),
    /// Boxes that show their number.
    pub named: Vec<usize>,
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
            focus: (0, 0),
            named: Vec::new(),
        }
    }

    pub fn cell(&self, (row, col): (usize, usize)) -> &Cell {
        &self.cells[row * self.shape.size() + col]
    }

    pub fn cell_mut(&mut self, (row, col): (usize, usize)) -> &mut Cell {
        &mut self.cells[row * self.shape.size() + col]
    }

    pub fn set(&mut self, at: (usize, usize), label: impl Into<String>, role: Role) {
        *self.cell_mut(at) = Cell { label: label.into(), role };
    }

    /// The tint of the box that a cell is in.
    pub fn tint(&self, (row, col): (usize, usize)) -> Role {
        Role::Tint(self.shape.locate(row, col).0)
    }

    /// Makes a cell the one to look at.
    pub fn point_at(&mut self, at: (usize, usize)) {
        self.cell_mut(at).role = Role::Current;
        (self.marked_row, self.marked_col) = (Some(at.0), Some(at.1));
        self.focus = at;
    }

    /// Every `(row, col)`, in reading order.
    pub fn positions(&self) -> impl Iterator<Item = (usize, usize)> + use<> {
        let size = self.shape.size();
        (0..size * size).map(move |n| (n / size, n % size))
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
