//! A question with every reply worked out in advance, for an output that can only compare.

use super::Text;
use crate::model::Pos;

#[derive(Debug, Clone, Default)]
pub struct Quiz {
    /// How to write an answer. It is also the reply to text that is not one.
    pub instructions: Text,
    pub hints: Vec<Text>,
    /// By the answer: its numbers joined with commas, or its letter. Empty for think-then-reveal.
    pub replies: Vec<(String, Response)>,
    /// For a number: a value, how close an answer must come to it, and the reply. The first fit counts.
    pub near: Vec<(f64, f64, Response)>,
    /// Whether clicking a cell of the grid answers with it.
    pub takes_cells: bool,
}

#[derive(Debug, Clone, Default)]
pub struct Response {
    pub right: bool,
    pub words: Vec<Text>,
    /// A cell to mark as wrong, and what to write in it.
    pub mark: Option<(Pos, String)>,
}
