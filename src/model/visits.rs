//! The cells that something reached, whether it was the walk, a formula or a program.

use std::collections::{BTreeMap, BTreeSet};

use sudoku_explain::{Method, Shape, Step, Trace, Unit};

use super::Pos;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Visit {
    /// Always on the board.
    pub at: Pos,
    /// The cells of one group are checked against each other. Groups may interleave.
    pub group: usize,
    /// The line of source that reached it, counted from 1.
    pub line: Option<usize>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Visits {
    pub shape: Shape,
    pub in_order: Vec<Visit>,
}

impl Visits {
    pub fn of_walk(shape: Shape) -> Self {
        let visit = |s: Step| Visit { at: Pos::new(s.row, s.col), group: s.cube_index, line: None };
        Self { shape, in_order: Trace::new(shape, Method::Divmod).steps().map(visit).collect() }
    }

    /// How often the `first` visits reach each cell, in reading order.
    pub fn counts(&self, first: usize) -> Vec<usize> {
        let mut counts = vec![0; self.shape.size().pow(2)];
        self.in_order.iter().take(first).for_each(|visit| counts[visit.at.index(self.shape)] += 1);
        counts
    }

    /// How many cells are never reached, and how many more than once.
    pub fn missed_and_repeated(&self) -> (usize, usize) {
        let counts = self.counts(usize::MAX);
        (counts.iter().filter(|&&n| n == 0).count(), counts.iter().filter(|&&n| n > 1).count())
    }

    pub fn groups(&self) -> BTreeMap<usize, Vec<Pos>> {
        let mut groups = BTreeMap::<_, Vec<_>>::new();
        self.in_order
            .iter()
            .for_each(|visit| groups.entry(visit.group).or_default().push(visit.at));
        groups
    }

    /// For each group, the row, column or box that has exactly its cells.
    pub fn units(&self) -> impl Iterator<Item = Option<Unit>> {
        self.groups().into_values().map(|cells| {
            let units = cells[0].units(self.shape);
            let cells = BTreeSet::from_iter(cells);
            units.into_iter().find(|&unit| Pos::in_unit(self.shape, unit).eq(cells.iter().copied()))
        })
    }

    /// The box that each group is, if all of them are boxes.
    pub fn box_order(&self) -> Option<Vec<usize>> {
        self.units().map(|unit| if let Unit::Cube(n) = unit? { Some(n) } else { None }).collect()
    }
}
