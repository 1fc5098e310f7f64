//! Rows, columns and boxes, as three kinds.

use std::collections::BTreeSet;

use sudoku_explain::Unit;

use super::case::Case;

/// A kind of unit.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Family {
    Rows,
    Columns,
    Boxes,
}

impl Family {
    pub const ALL: [Self; 3] = [Self::Rows, Self::Columns, Self::Boxes];

    pub fn of(unit: Unit) -> (Self, usize) {
        match unit {
            Unit::Row(index) => (Self::Rows, index),
            Unit::Col(index) => (Self::Columns, index),
            Unit::Cube(index) => (Self::Boxes, index),
        }
    }

    pub fn unit(self, index: usize) -> Unit {
        match self {
            Self::Rows => Unit::Row(index),
            Self::Columns => Unit::Col(index),
            Self::Boxes => Unit::Cube(index),
        }
    }

    /// The bad units of a board that has no other kind.
    pub fn only(self, case: &Case) -> Option<BTreeSet<usize>> {
        let units = case.repeats.iter().map(|&(unit, _)| Self::of(unit));
        let indices: Option<BTreeSet<usize>> =
            units.map(|(family, index)| (family == self).then_some(index)).collect();
        indices.filter(|indices| !indices.is_empty())
    }
}
