//! What the pattern of failures shows. A claim is made only when every board that bears on it agrees.

use std::collections::BTreeSet;

use sudoku_explain::Unit;

use super::case::BoardKind;
use super::{Case, Grade, Mishap, Task};
use crate::model::formula::Axis;
use crate::model::judge::mistakes::MistakeId;

/// A kind of unit.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Family {
    Rows,
    Columns,
    Boxes,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Finding {
    Mishap(Mishap),
    KeepsState,
    AlwaysTrue,
    /// It is always true because the starter's function is as we wrote it.
    Unwritten,
    AlwaysFalse,
    Backwards,
    BlanksAsRepeats,
    RejectsBlanks,
    StopsAtBlank,
    WrongGroups,
    RejectsSolved,
    Adds(Vec<Family>),
    NoRangeCheck,
    MissesValues(Vec<u8>),
    /// It checks the first unit of these families, and no other.
    ReturnsTooEarly(Vec<Family>),
    NeverChecks(Family),
    Misses(Family, BTreeSet<usize>),
    /// It is right on 9×9, and this is another size.
    FixedSize,
    FirstCellOnly,
    Formula(Vec<Axis>, MistakeId),
}

impl Finding {
    /// Appears in `--format jsonl`, so it never changes.
    pub fn id(&self) -> String {
        match self {
            Self::Formula(_, id) => {
                return serde_json::json!(id).as_str().unwrap_or_default().into();
            }
            Self::FixedSize => "fixed-size",
            Self::FirstCellOnly => "first-cell-only",
            Self::Mishap(Mishap::WontLoad(_) | Mishap::Crash { .. } | Mishap::NoNumpy) => "crash",
            Self::Mishap(Mishap::Hang(_)) => "hang",
            Self::Mishap(Mishap::TooMuchMemory) => "too-much-memory",
            Self::Mishap(Mishap::TooFew) => "too-few-answers",
            Self::Mishap(Mishap::TooMany) => "too-many-answers",
            Self::Mishap(Mishap::NotAnAnswer(_)) => "not-a-bool",
            Self::KeepsState => "keeps-state",
            Self::AlwaysTrue | Self::Unwritten => "always-true",
            Self::AlwaysFalse => "always-false",
            Self::Backwards => "answers-backwards",
            Self::BlanksAsRepeats => "blanks-as-repeats",
            Self::RejectsBlanks => "rejects-blanks",
            Self::StopsAtBlank => "stops-at-blank",
            Self::WrongGroups => "wrong-groups",
            Self::RejectsSolved => "rejects-solved",
            Self::Adds(_) => "adds-instead-of-comparing",
            Self::NoRangeCheck => "no-range-check",
            Self::MissesValues(_) => "misses-value",
            Self::ReturnsTooEarly(_) => "returns-too-early",
            Self::NeverChecks(Family::Rows) => "never-checks-rows",
            Self::NeverChecks(Family::Columns) => "never-checks-columns",
            Self::NeverChecks(Family::Boxes) => "never-checks-boxes",
            Self::Misses(Family::Rows, _) => "misses-row",
            Self::Misses(Family::Columns, _) => "misses-column",
            Self::Misses(Family::Boxes, _) => "misses-box",
        }
        .into()
    }

    /// Whether a wrong answer to this board is an example of it.
    pub fn shows_on(&self, case: &Case) -> bool {
        let is_only_in =
            |families: &[Family]| families.iter().any(|family| family.only(case).is_some());
        match self {
            Self::BlanksAsRepeats
            | Self::RejectsBlanks
            | Self::WrongGroups
            | Self::RejectsSolved => case.expected,
            Self::Adds(families) => case.kind == BoardKind::SameSum && is_only_in(families),
            Self::NoRangeCheck => case.kind == BoardKind::WrongValues,
            Self::MissesValues(values) => {
                case.repeats.iter().any(|(_, value)| values.contains(value))
            }
            Self::ReturnsTooEarly(families) => is_only_in(families),
            Self::NeverChecks(family) => is_only_in(&[*family]),
            Self::Misses(family, missed) => {
                family.only(case).is_some_and(|bad| bad.is_subset(missed))
            }
            _ => true,
        }
    }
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
    pub(super) fn only(self, case: &Case) -> Option<BTreeSet<usize>> {
        let units = case.repeats.iter().map(|&(unit, _)| Self::of(unit));
        let indices: Option<BTreeSet<usize>> =
            units.map(|(family, index)| (family == self).then_some(index)).collect();
        indices.filter(|indices| !indices.is_empty())
    }
}

pub fn of(grade: &Grade) -> Vec<Finding> {
    let evidence = Evidence(grade);
    match &grade.transcript.mishap {
        Some(mishap) => vec![Finding::Mishap(mishap.clone())],
        None if grade.passes() => Vec::new(),
        _ if evidence.all(true, |_| true) => vec![Finding::AlwaysTrue],
        _ if evidence.all(false, |_| true) => vec![Finding::AlwaysFalse],
        _ if evidence.all(false, |case| case.expected)
            && evidence.all(true, |case| !case.repeats.is_empty()) =>
        {
            vec![Finding::Backwards]
        }
        _ => [
            evidence.blanks(),
            evidence.unrelated(),
            evidence.solved(),
            evidence.sums(),
            evidence.range(),
            evidence.values(),
        ]
        .into_iter()
        .flatten()
        .chain(evidence.units())
        .collect(),
    }
}

struct Evidence<'a>(&'a Grade);

impl Evidence<'_> {
    /// Whether there are such boards, and each got this answer.
    fn all(&self, answer: bool, such: impl Fn(&Case) -> bool) -> bool {
        let mut answers =
            self.0.answered().filter(|(case, _)| such(case)).map(|(_, got)| got).peekable();
        answers.peek().is_some() && answers.all(|got| got == answer)
    }

    fn each(&self, kind: BoardKind, answer: bool) -> bool {
        self.all(answer, |case| case.kind == kind)
    }

    fn accepted(&self) -> impl Iterator<Item = &Case> {
        self.0.answered().filter(|(case, got)| *got && !case.expected).map(|(case, _)| case)
    }

    fn blanks(&self) -> Option<Finding> {
        let rejects_blanks = self.each(BoardKind::Solved, true)
            && self.each(BoardKind::Empty, false)
            && self.each(BoardKind::Unrelated, false);
        let sparse = |case: &&Case| {
            matches!(case.kind, BoardKind::RowPair | BoardKind::ColPair | BoardKind::BoxPair)
        };
        let mostly_blind = 10 * self.accepted().filter(sparse).count()
            > 9 * self.0.cases.iter().filter(sparse).count();
        if rejects_blanks && self.each(BoardKind::OneBlank, true) {
            Some(Finding::BlanksAsRepeats)
        } else if rejects_blanks {
            Some(Finding::RejectsBlanks)
        } else if mostly_blind
            && self.all(false, |case| {
                case.kind == BoardKind::RowPair
                    && case.draft.values[..2].iter().all(|&value| value > 0)
            })
            && [BoardKind::TwoRows, BoardKind::TwoCols, BoardKind::Latin]
                .iter()
                .all(|&kind| self.each(kind, false))
        {
            Some(Finding::StopsAtBlank)
        } else {
            None
        }
    }

    fn unrelated(&self) -> Option<Finding> {
        let rejects_some =
            self.0.answered().any(|(case, got)| case.kind == BoardKind::Unrelated && !got);
        (rejects_some && self.each(BoardKind::Empty, true)).then_some(Finding::WrongGroups)
    }

    fn solved(&self) -> Option<Finding> {
        (self.0.task == Task::Full && !self.each(BoardKind::Solved, true))
            .then_some(Finding::RejectsSolved)
    }

    fn sums(&self) -> Option<Finding> {
        let adds = |family: &Family| {
            let bad = |case: &Case, balanced: bool| {
                let plain = matches!(
                    case.kind,
                    BoardKind::TwoRows | BoardKind::TwoCols | BoardKind::Rectangle
                );
                family.only(case).is_some()
                    && if balanced { case.kind == BoardKind::SameSum } else { plain }
            };
            self.all(true, |case| bad(case, true)) && self.all(false, |case| bad(case, false))
        };
        let families: Vec<Family> = Family::ALL.into_iter().filter(adds).collect();
        (!families.is_empty()).then_some(Finding::Adds(families))
    }

    fn range(&self) -> Option<Finding> {
        let lets_in = self.accepted().any(|case| case.kind == BoardKind::WrongValues);
        (lets_in && self.each(BoardKind::OneCell, false) && self.each(BoardKind::SameSum, false))
            .then_some(Finding::NoRangeCheck)
    }

    fn values(&self) -> Option<Finding> {
        let among = |case: &Case, values: &[u8]| {
            !case.repeats.is_empty() && case.repeats.iter().all(|(_, value)| values.contains(value))
        };
        let size = self.0.shape.size();
        let missed: Vec<u8> = (1..=size as u8)
            .filter(|&value| self.all(true, |case| among(case, &[value])))
            .collect();
        (self.0.task == Task::Partial
            && missed.len() < size
            && self.all(true, |case| among(case, &missed)))
        .then_some(Finding::MissesValues(missed))
    }

    /// The units of a family that it lets through, if it always does.
    fn missed(&self, family: Family) -> Option<BTreeSet<usize>> {
        let bad_units = |case: &Case| family.only(case).filter(|_| case.kind != BoardKind::SameSum);
        let missed: BTreeSet<usize> = self.accepted().filter_map(bad_units).flatten().collect();
        self.all(true, |case| bad_units(case).is_some_and(|units| units.is_subset(&missed)))
            .then_some(missed)
    }

    fn units(&self) -> Vec<Finding> {
        let size = self.0.shape.size();
        let gaps =
            Family::ALL.into_iter().filter_map(|family| Some((family, self.missed(family)?)));
        let after_first = gaps.clone().filter(|(_, missed)| missed.iter().copied().eq(1..size));
        let firsts: Vec<Family> = after_first.map(|(family, _)| family).collect();
        if !firsts.is_empty() {
            return vec![Finding::ReturnsTooEarly(firsts)];
        }
        let finding = |(family, missed): (Family, BTreeSet<usize>)| match missed.len() == size {
            true => Finding::NeverChecks(family),
            false => Finding::Misses(family, missed),
        };
        gaps.map(finding).collect()
    }
}
