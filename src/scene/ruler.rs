//! Distances along a grid's edges, and the cells that land beyond them, as data.

use super::{Cell, Role, Text};
use crate::model::formula::Axis;

/// What an arrow measures. The term of the code that it stands for is marked with the same stroke.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stroke {
    Jump,
    Step(Axis),
    /// A line that is not a jump and a step.
    Whole,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Arrow {
    pub stroke: Stroke,
    /// Rows or columns, which may be off the board.
    pub from: i64,
    pub to: i64,
    /// It has a head after every so many cells, so that they can be counted.
    pub hop: i64,
    /// The boxes have been counted, but not yet turned into cells.
    pub is_dotted: bool,
    pub label: Text,
}

/// The arrows along one edge, from the first row or column on. One with none only keeps its room.
#[derive(Debug, Clone, PartialEq, Default)]
pub struct Ruler {
    pub arrows: Vec<Arrow>,
}

/// What has landed off the board.
#[derive(Debug, Clone, PartialEq, Default)]
pub struct Beyond {
    pub strays: Vec<Stray>,
    /// Every place that a stray will have, so that the picture holds still while they arrive.
    pub reach: Vec<(i64, i64)>,
    /// The place to keep in view.
    pub focus: Option<(i64, i64)>,
    /// What to call the strays, if they are one box.
    pub name: Option<Text>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Stray {
    pub at: (i64, i64),
    pub cell: Cell,
}

/// The rows or the columns that are drawn, in order.
#[derive(Debug, Clone, PartialEq)]
pub struct Lanes {
    pub before: Vec<i64>,
    pub on_board: std::ops::Range<usize>,
    pub after: Vec<i64>,
}

impl Stroke {
    pub fn role(self) -> Role {
        match self {
            Self::Jump => Role::Cube,
            Self::Step(axis) => axis.pick((Role::I, Role::J)),
            Self::Whole => Role::Plain,
        }
    }
}

impl Arrow {
    pub fn goes_back(&self) -> bool {
        self.to < self.from
    }

    pub fn has_head_at(&self, index: i64) -> bool {
        let is_on_the_way = (self.from.min(self.to)..=self.from.max(self.to)).contains(&index);
        let ends_a_hop = index.abs_diff(self.from).is_multiple_of(self.hop.unsigned_abs());
        is_on_the_way && index != self.from && ends_a_hop
    }
}

impl Beyond {
    /// A board's `size` lanes, and up to `most` more on each side: those at the focus, or else the nearest.
    pub fn lanes(&self, axis: Axis, size: usize, most: usize) -> Lanes {
        let mut indices = Vec::from_iter(self.reach.iter().map(|&at| axis.pick(at)));
        indices.sort_unstable();
        indices.dedup();
        let focus = self.focus.map(|at| axis.pick(at));
        let shown = |outwards: Vec<i64>| {
            let focused = outwards.iter().position(|&index| Some(index) == focus).unwrap_or(0);
            let count = most.min(outwards.len());
            let first = (focused - focused % most.max(1)).min(outwards.len() - count);
            outwards[first..first + count].to_vec()
        };
        let mut before = shown(indices.iter().rev().copied().filter(|&index| index < 0).collect());
        before.reverse();
        let after = shown(indices.iter().copied().filter(|&index| index >= size as i64).collect());
        Lanes { before, on_board: 0..size, after }
    }

    pub fn stray_at(&self, at: (i64, i64)) -> Option<&Cell> {
        self.strays.iter().find(|stray| stray.at == at).map(|stray| &stray.cell)
    }
}

impl Lanes {
    pub fn all(&self) -> impl Iterator<Item = i64> {
        let on_board = self.on_board.clone().map(|index| index as i64);
        self.before.iter().copied().chain(on_board).chain(self.after.iter().copied())
    }

    pub fn off_board(&self) -> impl Iterator<Item = i64> {
        self.before.iter().chain(&self.after).copied()
    }

    /// The lane of an index. One that is not drawn gives the lane that it would stand before.
    pub fn find(&self, index: i64) -> Result<usize, usize> {
        Vec::from_iter(self.all()).binary_search(&index)
    }

    /// Whether lanes are left out just before this one.
    pub fn skips_to(&self, index: i64) -> bool {
        let is_first = self.all().next() == Some(index);
        !is_first && self.find(index.saturating_sub(1)).is_err()
    }

    /// The number that heads a lane.
    pub fn heading(index: i64) -> String {
        if (-99..=999).contains(&index) { index.to_string() } else { "…".into() }
    }
}
