//! Judges a formula by what it does, never by how it is spelled.

mod diagnose;
mod fooled;
pub mod mistakes;
mod run;
#[cfg(test)]
mod tests;

use sudoku_explain::Shape;

pub use fooled::Fooled;
pub use mistakes::Mistake;
pub use run::{FormulaStep, Run, Trouble, every_step};

use crate::model::formula::{Axis, Formula};
use crate::model::sizes;
use crate::model::visits::Visits;

/// The sizes on which a formula is judged when none is given.
const USUAL_SIZES: [usize; 3] = [4, 9, 16];

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Correctness {
    /// The same steps as the walk.
    Correct,
    /// Every box whole, in another order: still a correct checker.
    Reordered,
    Wrong,
}

impl Correctness {
    /// As a way to check the boxes.
    pub fn of(visits: &Visits) -> Self {
        let (boxes, cells) =
            (visits.box_order(), visits.groups().into_values().collect::<Vec<_>>());
        match boxes.filter(|_| visits.missed_and_repeated() == (0, 0)) {
            Some(boxes) if boxes.is_sorted() && cells.iter().all(|cells| cells.is_sorted()) => {
                Self::Correct
            }
            Some(_) => Self::Reordered,
            None => Self::Wrong,
        }
    }
}

#[derive(Debug, Clone)]
pub struct Judgement {
    pub formula: Formula,
    /// One for each size, the smallest first.
    pub runs: Vec<Run>,
    /// At most one for each axis.
    pub mistakes: Vec<(Axis, &'static Mistake)>,
    pub fooled: Option<Fooled>,
}

impl Judgement {
    pub fn new(formula: Formula, shape: Option<Shape>) -> Self {
        let shapes = shape.map_or(USUAL_SIZES.map(sizes::usual).into(), |shape| vec![shape]);
        let runs = shapes.into_iter().map(|shape| Run::new(&formula, shape)).collect();
        let mut judgement = Self { formula, runs, mistakes: Vec::new(), fooled: None };
        if judgement.verdict() == Correctness::Wrong {
            let wrong = judgement.runs.iter().filter(|run| run.verdict == Correctness::Wrong);
            let mut named = wrong.map(|run| diagnose::mistakes(&judgement.formula, run.shape));
            judgement.mistakes = named.find(|named| !named.is_empty()).unwrap_or_default();
            let run = judgement.deciding();
            // A checker that crashes gives no answer at all.
            let finishes = run.steps.iter().all(|step| step.trouble().is_none());
            judgement.fooled = finishes.then(|| Fooled::find(&run.visits)).flatten();
        }
        judgement
    }

    pub fn verdict(&self) -> Correctness {
        self.deciding().verdict
    }

    /// The first size with the worst verdict. A correct formula is only decided by the last.
    pub fn deciding(&self) -> &Run {
        let worst = self.runs.iter().rev().max_by_key(|run| run.verdict);
        let worst = worst.filter(|run| run.verdict != Correctness::Correct);
        worst.unwrap_or(&self.runs[self.runs.len() - 1])
    }

    /// The size to draw: the deciding one, or a familiar one if there is nothing to point out.
    pub fn shown(&self) -> &Run {
        match self.verdict() {
            Correctness::Correct => &self.runs[self.runs.len() / 2],
            _ => self.deciding(),
        }
    }

    /// Each named mistake once, with the axes that have it.
    pub fn distinct_mistakes(&self) -> Vec<(Vec<Axis>, &'static Mistake)> {
        let same = self.mistakes.chunk_by(|(_, a), (_, b)| a.id == b.id);
        same.map(|group| (group.iter().map(|&(axis, _)| axis).collect(), group[0].1)).collect()
    }
}
