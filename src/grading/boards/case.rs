//! One test board, labelled by our own checker.

use sudoku_explain::{Unit, Verdict};

use crate::model::Pos;
use crate::model::generate::Draft;

#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Task {
    /// True when every unit holds each of 1..N exactly once
    Full,
    /// True when no filled value repeats
    Partial,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum BoardKind {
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
    Zigzag,
    SameSum,
    WrongValues,
}

#[derive(Debug, Clone)]
pub struct Case {
    pub kind: BoardKind,
    pub draft: Draft,
    pub expected: bool,
    /// The units that repeat a value, and the values that they repeat.
    pub repeats: Vec<(Unit, u8)>,
}

impl Case {
    pub(super) fn new(task: Task, kind: BoardKind, draft: Draft) -> Self {
        let board = draft.board();
        let verdict = board.as_ref().map(|board| board.verdict());
        let expected = verdict == Some(Verdict::Solved)
            || (task == Task::Partial && verdict == Some(Verdict::Incomplete));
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

    /// Whether its values add up to those of a solved board.
    pub fn has_right_total(&self) -> bool {
        let size = self.draft.shape.size();
        let total: usize = self.draft.values.iter().map(|&value| usize::from(value)).sum();
        total == size * size * (size + 1) / 2
    }

    /// Smaller is easier to think about.
    pub fn complexity(&self) -> (usize, usize) {
        let filled = self.draft.values.iter().filter(|&&value| value > 0).count();
        (
            if self.kind == BoardKind::WrongValues { self.draft.values.len() } else { filled },
            self.repeats.len(),
        )
    }

    /// One board tests many pairs of unrelated cells at once. These are its pairs, a board each.
    pub fn simpler(&self) -> Vec<Self> {
        let cells = if self.kind == BoardKind::Unrelated { self.filled() } else { Vec::new() };
        let alone = |[a, b]: [Pos; 2]| Draft::with(self.draft.shape, self.draft.get(a), &[a, b]);
        pairs(&cells).map(|pair| Self::new(Task::Partial, self.kind, alone(pair))).collect()
    }
}

pub fn pairs<T: Copy>(items: &[T]) -> impl Iterator<Item = [T; 2]> {
    (0..items.len()).flat_map(move |a| (a + 1..items.len()).map(move |b| [items[a], items[b]]))
}
