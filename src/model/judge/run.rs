//! One formula run through every step of one board.

use sudoku_explain::{Method, Shape, Trace};

use crate::model::Pos;
use crate::model::formula::{Axis, Fault, Formula, Lang, Value, Variables};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Correctness {
    /// The same steps as the right formula.
    Correct,
    /// Every box whole, in another order: still a correct checker.
    Reordered,
    Wrong,
}

/// Where one step of the formula comes down.
#[derive(Debug, Clone, Copy)]
pub struct FormulaStep {
    pub variables: Variables,
    values: (Result<Value, Fault>, Result<Value, Fault>),
    lang: Lang,
}

/// Why a step cannot read a cell, the gravest first.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Trouble {
    Fault(Fault),
    Fraction,
    OffBoard,
    /// A whole number such as 2.0, which the language refuses as an index.
    Float,
}

impl FormulaStep {
    pub fn new(formula: &Formula, variables: Variables) -> Self {
        let [row, col] =
            Axis::BOTH.map(|axis| formula.axis(axis).evaluate(variables, formula.lang));
        Self { variables, values: (row, col), lang: formula.lang }
    }

    pub fn value(&self, axis: Axis) -> Result<Value, Fault> {
        axis.pick(self.values)
    }

    /// The row or the column, if it is on the board.
    pub fn index(&self, axis: Axis) -> Option<usize> {
        let index = usize::try_from(self.value(axis).ok()?.whole()?).ok()?;
        (index < self.variables.shape.size()).then_some(index)
    }

    pub fn cell(&self) -> Option<Pos> {
        Some(Pos::new(self.index(Axis::Row)?, self.index(Axis::Col)?))
    }

    pub fn trouble(&self) -> Option<Trouble> {
        let values = match self.values {
            (Err(fault), _) | (_, Err(fault)) => return Some(Trouble::Fault(fault)),
            (Ok(row), Ok(col)) => [row, col],
        };
        if values.iter().any(|value| value.as_float().fract() != 0.0) {
            Some(Trouble::Fraction)
        } else if self.cell().is_none() {
            Some(Trouble::OffBoard)
        } else {
            values.iter().any(|&value| !self.lang.can_index_with(value)).then_some(Trouble::Float)
        }
    }

    /// The row or the column as the language would print it, with `?` for no value.
    pub fn printed(&self, axis: Axis) -> String {
        self.value(axis).map_or("?".into(), |value| self.lang.show(value))
    }

    /// `(5, 7)`, or `(1.5, ?)`.
    pub fn shown(&self) -> String {
        format!("({}, {})", self.printed(Axis::Row), self.printed(Axis::Col))
    }

    pub fn misses(&self) -> bool {
        self.cell() != Some(self.variables.cell())
    }
}

#[derive(Debug, Clone)]
pub struct Run {
    pub shape: Shape,
    pub steps: Vec<FormulaStep>,
    pub verdict: Correctness,
}

impl Run {
    pub fn new(formula: &Formula, shape: Shape) -> Self {
        let steps =
            every_step(shape).map(|variables| FormulaStep::new(formula, variables)).collect();
        let mut run = Self { shape, steps, verdict: Correctness::Wrong };
        let usable = run.steps.iter().all(|step| step.trouble().is_none());
        if usable && !run.steps.iter().any(FormulaStep::misses) {
            run.verdict = Correctness::Correct;
        } else if usable && run.covers_board() && run.box_order().iter().all(Option::is_some) {
            run.verdict = Correctness::Reordered;
        }
        run
    }

    /// How often each cell is reached in the first `steps` steps, in reading order.
    pub fn visits(&self, steps: usize) -> Vec<usize> {
        let size = self.shape.size();
        let mut visits = vec![0; size * size];
        for at in self.steps.iter().take(steps).filter_map(FormulaStep::cell) {
            visits[at.index(self.shape)] += 1;
        }
        visits
    }

    pub fn covers_board(&self) -> bool {
        self.visits(usize::MAX).iter().all(|&times| times == 1)
    }

    /// The cells that the formula collects for each `cube_index`.
    pub fn groups(&self) -> impl Iterator<Item = Vec<Pos>> {
        let steps = self.steps.chunks(self.shape.size());
        steps.map(|steps| steps.iter().filter_map(FormulaStep::cell).collect())
    }

    /// For each `cube_index`, the real box that all its cells are in, if there is one.
    pub fn box_order(&self) -> Vec<Option<usize>> {
        let cube = |at: &Pos| at.cube(self.shape);
        let only_box = |cells: Vec<_>| {
            cells.first().map(cube).filter(|&first| cells.iter().all(|at| cube(at) == first))
        };
        self.groups().map(only_box).collect()
    }

    /// The first step with other numbers than the right formula's; failing that, the first in trouble.
    pub fn first_wrong(&self) -> Option<&FormulaStep> {
        let in_trouble = || self.steps.iter().find(|step| step.trouble().is_some());
        self.steps.iter().find(|step| step.misses()).or_else(in_trouble)
    }
}

pub fn every_step(shape: Shape) -> impl Iterator<Item = Variables> {
    Trace::new(shape, Method::Divmod).steps().map(move |step| Variables::at(shape, step))
}
