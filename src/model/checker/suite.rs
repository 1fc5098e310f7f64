//! The test boards, each labelled by our own checker.

use sudoku_explain::{Shape, Unit, Verdict};

use super::{full, partial};
use crate::model::Pos;
use crate::model::generate::{Dice, Draft};

#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Task {
    /// True when every unit holds each of 1..N exactly once
    Full,
    /// True when no filled value repeats
    Partial,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Solved,
    Empty,
    OneBlank,
    Puzzle,
    Unrelated,
    RowPair,
    ColPair,
    BoxPair,
    EachValue,
    Triple,
    TwoRows,
    TwoCols,
    Rectangle,
    Ring,
    Latin,
    OneCell,
    Exchange,
    SameSum,
    WrongValues,
}

#[derive(Debug, Clone)]
pub struct Case {
    pub kind: Kind,
    pub draft: Draft,
    pub expected: bool,
    /// The units that repeat a value, and the values that they repeat.
    pub repeats: Vec<(Unit, u8)>,
}

impl Task {
    pub fn rule(self) -> &'static str {
        match self {
            Self::Full => "every row, column and box holds each of 1..N exactly once",
            Self::Partial => "no row, column or box repeats a filled value",
        }
    }
}

impl Kind {
    pub fn name(self) -> &'static str {
        match self {
            Self::Solved => "solved",
            Self::Empty => "empty",
            Self::OneBlank => "solved but for one blank",
            Self::Puzzle => "half filled, with no repeat",
            Self::Unrelated => "equal values that share no unit",
            Self::RowPair => "one repeat, in a row",
            Self::ColPair => "one repeat, in a column",
            Self::BoxPair => "one repeat, only in a box",
            Self::EachValue => "each value as the repeat",
            Self::Triple => "one value three times in a unit",
            Self::TwoRows => "only two rows bad",
            Self::TwoCols => "only two columns bad",
            Self::Rectangle => "only a rectangle of four boxes bad",
            Self::Ring => "only a ring of six boxes bad",
            Self::Latin => "Latin squares",
            Self::OneCell => "one cell changed",
            Self::Exchange => "two cells exchanged between boxes",
            Self::SameSum => "bad, but every unit has the right sum",
            Self::WrongValues => "no repeat, but values out of range",
        }
    }
}

impl Case {
    fn new(task: Task, kind: Kind, draft: Draft) -> Self {
        let board = draft.board();
        let verdict = board.as_ref().map(|board| board.verdict());
        let expected = verdict == Some(Verdict::Solved)
            || task == Task::Partial && verdict == Some(Verdict::Incomplete);
        let conflicts =
            board.filter(|_| verdict == Some(Verdict::Conflict)).map(|board| board.conflicts());
        let repeats = conflicts
            .into_iter()
            .flatten()
            .map(|conflict| (conflict.unit, conflict.value))
            .collect();
        Self { kind, draft, expected, repeats }
    }

    pub fn filled(&self) -> Vec<Pos> {
        Pos::all(self.draft.shape).filter(|&at| self.draft.get(at) > 0).collect()
    }

    /// Smaller is easier to think about.
    pub fn complexity(&self) -> (usize, usize) {
        let filled = self.draft.values.iter().filter(|&&value| value > 0).count();
        (
            if self.kind == Kind::WrongValues { self.draft.values.len() } else { filled },
            self.repeats.len(),
        )
    }

    /// One board tests many pairs of unrelated cells at once. These are its pairs, a board each.
    pub fn simpler(&self) -> Vec<Self> {
        let cells = if self.kind == Kind::Unrelated { self.filled() } else { Vec::new() };
        let alone = |[a, b]: [Pos; 2]| Draft::with(self.draft.shape, self.draft.get(a), &[a, b]);
        pairs(&cells).map(|pair| Self::new(Task::Partial, self.kind, alone(pair))).collect()
    }
}

/// The same boards on every run.
pub fn suite(task: Task, shape: Shape) -> Vec<Case> {
    let mut cases = Vec::new();
    let mut add = |kind, draft| cases.push(Case::new(task, kind, draft));
    match task {
        Task::Full => full::boards(shape, &mut Dice::new(0), &mut add),
        Task::Partial => partial::boards(shape, &mut Dice::new(0), &mut add),
    }
    // A board meant to be bad can come out good by chance, and would then be under the wrong name.
    let is_good_kind = |kind| {
        matches!(kind, Kind::Solved | Kind::Empty | Kind::OneBlank | Kind::Puzzle | Kind::Unrelated)
    };
    cases.retain(|case| case.expected == is_good_kind(case.kind));
    cases.sort_by_key(|case| case.kind as u8);
    cases
}

pub fn pairs<T: Copy>(items: &[T]) -> impl Iterator<Item = [T; 2]> {
    (0..items.len()).flat_map(move |a| (a + 1..items.len()).map(move |b| [items[a], items[b]]))
}
