//! The search for a line at which one small change makes a checker pass. A guest makes the changes.

use serde::{Deserialize, Serialize};
use sudoku_explain::Shape;

use crate::grading::answers::AnswerKey;
use crate::grading::calling::call::Call;
use crate::grading::mishap::LoadFault;
use crate::model::generate::Draft;

pub struct RepairSearch<'a> {
    pub call: &'a Call,
    pub shape: Shape,
    /// What a mended checker must say.
    pub boards: Vec<KnownAnswer<'a>>,
    /// What this one said.
    pub answered: Vec<KnownAnswer<'a>>,
    pub key: AnswerKey,
    /// Why it did not load, if it did not.
    pub fault: Option<&'a LoadFault>,
}

#[derive(Serialize)]
pub struct KnownAnswer<'a> {
    values: &'a [u8],
    answer: bool,
}

impl<'a> KnownAnswer<'a> {
    pub fn new(board: &'a Draft, answer: bool) -> Self {
        Self { values: &board.values, answer }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
pub struct Repair {
    pub line: usize,
    pub slip: CodeSlip,
}

/// What a repair undoes. Its kebab-case spelling appears in `--format jsonl`, so it never changes.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum CodeSlip {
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
