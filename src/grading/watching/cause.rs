//! Why a checker fails, and at which line. Two kinds of evidence count: its reads follow a mistake
//! in the table, or one small change to it gets every board right.

use serde::{Deserialize, Serialize};

use super::{Index, ProgramRun, Read, Site, Walk};
use crate::model::formula::{Axis, FORMS, Form, Formula, Goal, Lang, Name, Names, Terms};
use crate::model::judge::mistakes::{MistakeId, the_only};
use crate::model::judge::{self, Judgement};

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
    NotCalled,
    SharedContainer,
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
    /// The formula that has those mistakes, in the learner's own words.
    pub formula: Option<Formula>,
    pub compares_first_only: bool,
    pub line: Option<usize>,
}

impl Cause {
    pub fn new(run: Option<ProgramRun>, mut repairs: Vec<Repair>) -> Self {
        // A loop with the wrong step can read the very cells that a wrong formula would.
        let may_be_an_index = repairs.is_empty()
            || repairs.iter().any(|repair| matches!(repair.slip, Slip::Index | Slip::SameIndex));
        let Named { mistakes, formula, line: computed_at } =
            run.as_ref().filter(|_| may_be_an_index).and_then(first_named).unwrap_or_default();
        if repairs.iter().any(|repair| Some(repair.line) == computed_at) {
            repairs.retain(|repair| Some(repair.line) == computed_at);
        }
        let first_only = run.as_ref().and_then(|run| run.recording.compares_first_only);
        let line = match repairs[..] {
            [] => computed_at.or(first_only),
            [only] => Some(only.line),
            _ => None,
        };
        let compares_first_only = first_only.is_some() && mistakes.is_empty();
        Self { run, repairs, mistakes, formula, compares_first_only, line }
    }

    /// The name and the hint that suit the form of the learner's loops.
    pub fn words_for(&self, id: MistakeId) -> (&'static str, &'static str) {
        id.mistake().words(self.formula.as_ref().map_or(Form::DIVMOD, Formula::form))
    }

    pub fn slip(&self) -> Option<Slip> {
        the_only(&self.repairs).map(|repair| repair.slip)
    }
}

#[derive(Default)]
struct Named {
    mistakes: Vec<(Axis, MistakeId)>,
    formula: Option<Formula>,
    line: Option<usize>,
}

/// From the first `board[…][…]` in the source that is a box formula with a mistake.
fn first_named(run: &ProgramRun) -> Option<Named> {
    run.recording.sites.iter().enumerate().find_map(|(n, Site { origins, walk })| {
        let reads = Vec::from_iter(run.recording.reads.iter().filter(|read| read.site == Some(n)));
        let last = reads.last()?;
        let is_a_quotient = |axis: &Axis| {
            matches!(axis.pick((last.row, last.col)), Some(Index::Float(_)))
                && axis.pick(*origins).divides
        };
        let mut mistakes = Vec::from_iter(
            Axis::BOTH.into_iter().filter(is_a_quotient).map(|it| (it, MistakeId::TrueDivision)),
        );
        let formula = walk.as_ref().and_then(|walk| formula_behind(&reads, walk, run));
        if let Some(formula) = formula.clone().filter(|_| mistakes.is_empty()) {
            let judged = Judgement::new(formula, Some(run.board.shape)).mistakes;
            mistakes.extend(judged.into_iter().map(|(axis, mistake)| (axis, mistake.id)));
        }
        Some(Named { line: mistakes.first()?.0.pick(*origins).line, mistakes, formula })
    })
}

/// A checker stops at its first bad box, and so few reads fit many mistakes. It is the formula that
/// is judged, provided that its loops are those of a walk through the boxes, and it gives these reads.
fn formula_behind(reads: &[&Read], walk: &Walk, run: &ProgramRun) -> Option<Formula> {
    let (shape, Walk { lines, counters, rounds }) = (run.board.shape, walk);
    let form = FORMS.iter().find(|form| {
        let mut loops = form.names().zip(rounds);
        form.goal == Goal::Walk
            && form.variables.len() == counters.len()
            && loops.all(|(name, count)| count.is_none_or(|count| count == name.range(shape).0))
    })?;
    // Where the loops are out of sight, `top + i` may be right, and so may a formula for one box.
    let has_left_box_0 = reads.len() > shape.size() || !run.troubles().is_empty();
    if rounds.contains(&None) && (form.has(Name::CubeRow) || !has_left_box_0) {
        return None;
    }
    let names = Names { variables: counters.clone(), sizes: Vec::new() };
    let terms = Terms { lang: Lang::Python, form: Some(form), names };
    let lines = [(Axis::Row, &lines.0), (Axis::Col, &lines.1)];
    let formula = judge::read(&lines, &terms, Some(shape)).ok()?;
    let mut given = form.every_turn(shape).map(|turn| {
        let index = |axis| formula.axis(axis).evaluate(turn, Lang::Python).ok()?.whole();
        index(Axis::Row).zip(index(Axis::Col))
    });
    reads.iter().all(|read| given.next() == Some(read.whole_indices())).then_some(formula)
}
