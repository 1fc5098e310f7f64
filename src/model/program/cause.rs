//! Why a checker fails, and at which line. Two kinds of evidence count: its reads follow a mistake
//! in the table, or one small change to it gets every board right.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use sudoku_explain::Shape;

use super::{Index, Origin, ProgramRun, Read};
use crate::model::formula::Goal;
use crate::model::formula::{Axis, Expr, Lang, Value, Variables};
use crate::model::judge::Order;
use crate::model::judge::every_step;
use crate::model::judge::mistakes::{MISTAKES, MistakeId, Scope, the_only};

/// A line at which one small change makes the checker pass.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
pub struct Repair {
    pub line: usize,
    pub slip: Slip,
}

/// What such a change undoes. Its kebab-case spelling appears in `--format jsonl`, so it never changes.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Slip {
    Index,
    SameIndex,
    LoopBound,
    IndentedTooLittle,
    IndentedTooFar,
    EarlyExit,
    FlagOverwritten,
    ResetTooOften,
    ResetTooSeldom,
    FixedSize,
    NoReturn,
    Other,
}

#[derive(Debug, Clone, Default)]
pub struct Cause {
    /// The checker's run on the board that it gets wrong.
    pub run: Option<ProgramRun>,
    /// More than one means that the evidence does not say which line is at fault.
    pub repairs: Vec<Repair>,
    /// At most one for each axis.
    pub mistakes: Vec<(Axis, MistakeId)>,
    pub compares_first_only: bool,
    pub line: Option<usize>,
}

impl Cause {
    pub fn new(run: Option<ProgramRun>, mut repairs: Vec<Repair>) -> Self {
        // A loop with the wrong step can read the very cells that a wrong formula would.
        let may_be_an_index = repairs.is_empty()
            || repairs.iter().any(|repair| matches!(repair.slip, Slip::Index | Slip::SameIndex));
        let named =
            run.as_ref().filter(|_| may_be_an_index).map(formula_mistakes).unwrap_or_default();
        let computed_at = named.first().and_then(|named| named.origin.line);
        if repairs.iter().any(|repair| Some(repair.line) == computed_at) {
            repairs.retain(|repair| Some(repair.line) == computed_at);
        }
        let first_only = run.as_ref().and_then(|run| run.recording.compares_first_only);
        let line = match repairs[..] {
            [] => computed_at.or(first_only),
            [only] => Some(only.line),
            _ => None,
        };
        Self {
            mistakes: named.iter().map(|named| (named.axis, named.id)).collect(),
            compares_first_only: first_only.is_some() && named.is_empty(),
            run,
            repairs,
            line,
        }
    }

    pub fn slip(&self) -> Option<Slip> {
        the_only(&self.repairs).map(|repair| repair.slip)
    }
}

struct Named {
    axis: Axis,
    id: MistakeId,
    origin: Origin,
}

/// From the first `board[…][…]` in the source whose reads are those of a box formula with a mistake.
fn formula_mistakes(run: &ProgramRun) -> Vec<Named> {
    let mut by_site = BTreeMap::<usize, Vec<&Read>>::new();
    for read in &run.recording.reads {
        if let Some(site) = read.site {
            by_site.entry(site).or_default().push(read);
        }
    }
    let named = by_site.iter().map(|(&site, reads)| {
        let origins = *run.recording.sites.get(site)?;
        mistakes_at_site(reads, origins, run)
    });
    named.flatten().next().unwrap_or_default()
}

/// The program may number boxes and cells down first, so each fair order is tried. It usually stops
/// at its first bad box, so there may be only a few reads to go by.
fn mistakes_at_site(
    reads: &[&Read],
    origins: (Origin, Origin),
    run: &ProgramRun,
) -> Option<Vec<Named>> {
    let (last, shape) = (reads.last()?, run.board.shape);
    if let Some(axis) = Axis::BOTH
        .into_iter()
        .find(|axis| matches!(axis.pick((last.row, last.col)), Some(Index::Float(_))))
    {
        let origin = axis.pick(origins);
        return origin.divides.then(|| vec![Named { axis, id: MistakeId::TrueDivision, origin }]);
    }
    let indices: Vec<(i64, i64)> =
        reads.iter().map(|read| read.whole_indices()).collect::<Option<_>>()?;
    let readings = Order::fair(Goal::Walk, shape).rev().filter_map(|order| {
        let reordered = |step: Variables| order.usual(step.into()).variables;
        let steps: Vec<_> = every_step(shape).map(reordered).zip(indices.iter().copied()).collect();
        let mut named = Vec::new();
        for axis in Axis::BOTH {
            let seen: Vec<(Variables, i64)> =
                steps.iter().map(|&(step, at)| (step, axis.pick(at))).collect();
            let right =
                |&(step, index): &(Variables, i64)| axis.pick(step.cell().into()) == index as usize;
            if !seen.iter().all(right) {
                let origin = axis.pick(origins);
                let mut fits = fitting_mistakes(axis, &seen, origin, shape);
                if fits.len() > 1 && !may_use_board_size(origin, last, run) {
                    fits.retain(|&id| id != MistakeId::BoardSize);
                }
                named.push(Named { axis, id: the_only(fits)?, origin });
            }
        }
        Some(named)
    });
    let is_enough = indices.len() >= shape.size() || last.missed;
    let best = readings.min_by_key(Vec::len)?;
    (is_enough && indices.len() <= shape.size().pow(2) && !best.is_empty()).then_some(best)
}

/// Whether the board's size is used in the line that computes an index, as a number or by name.
fn may_use_board_size(origin: Origin, read: &Read, run: &ProgramRun) -> bool {
    let Some(line) = origin.line.and_then(|line| run.recording.source.get(line - 1)) else {
        return true;
    };
    let is_break = |c: char| !c.is_alphanumeric() && c != '_';
    let size = run.board.shape.size();
    let is_size = |word: &str| {
        word == "len"
            || word.parse() == Ok(size)
            || read.variables.contains(&format!("{word} = {size}"))
    };
    line.split_once('=').map_or(&**line, |(_, value)| value).split(is_break).any(is_size)
}

fn fitting_mistakes(
    axis: Axis,
    seen: &[(Variables, i64)],
    origin: Origin,
    shape: Shape,
) -> Vec<MistakeId> {
    let behaves = |form: &Expr| {
        form.divides() == origin.divides
            && seen
                .iter()
                .all(|&(step, index)| form.evaluate(step, Lang::Python) == Ok(Value::Int(index)))
    };
    let possible = MISTAKES.iter().filter(|m| m.scope != Scope::Swap && m.can_occur_on(shape));
    let fitting = possible.filter(|mistake| mistake.forms(axis).iter().any(behaves));
    fitting.map(|mistake| mistake.id).collect()
}
