//! One formula run through every step of one board.

use sudoku_explain::{Method, Shape, Trace};

use super::Correctness;
use crate::model::Pos;
use crate::model::formula::{Axis, Fault, Formula, Lang, Value, Variables};
use crate::model::visits::{Visit, Visits};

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

    pub fn visit(&self) -> Option<Visit> {
        Some(Visit { at: self.cell()?, group: self.variables.cube_index, line: None })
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
    /// The steps that come down on the board, grouped by `cube_index`.
    pub visits: Visits,
    pub verdict: Correctness,
}

impl Run {
    pub fn new(formula: &Formula, shape: Shape) -> Self {
        let steps: Vec<_> = every_step(shape).map(|at| FormulaStep::new(formula, at)).collect();
        let visits =
            Visits { shape, in_order: steps.iter().filter_map(FormulaStep::visit).collect() };
        let verdict = if steps.iter().any(|step| step.trouble().is_some()) {
            Correctness::Wrong
        } else {
            Correctness::of(&visits)
        };
        Self { shape, steps, visits, verdict }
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
