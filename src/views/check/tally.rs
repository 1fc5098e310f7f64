//! Many boards: a line for each, and the totals.

use sudoku_explain::Verdict;

use crate::model::board_text::{BoardReading, VerdictCounts};
use crate::scene::{Role, Text, say, text};
use crate::views::check;

#[derive(Debug, Clone, Copy, Default, serde::Serialize)]
pub struct Tally {
    pub boards: usize,
    pub solved: usize,
    pub incomplete: usize,
    pub conflict: usize,
    /// Places that held something other than a readable board.
    pub unreadable: usize,
}

impl Tally {
    pub fn add(&mut self, verdict: Verdict) {
        self.boards += 1;
        *match verdict {
            Verdict::Solved => &mut self.solved,
            Verdict::Incomplete => &mut self.incomplete,
            Verdict::Conflict => &mut self.conflict,
        } += 1;
    }

    pub fn add_all(&mut self, counts: VerdictCounts) {
        self.boards += counts.boards();
        self.solved += counts.solved;
        self.incomplete += counts.incomplete;
        self.conflict += counts.conflict;
    }

    pub fn line(&self) -> Text {
        let Self { boards, solved, incomplete, conflict, unreadable } = *self;

        say!(when unreadable => {
            0 => "**{boards} [board|boards]: {solved} solved, {incomplete} incomplete, {conflict} conflict.**",
            _ => "**{boards} [board|boards]: {solved} solved, {incomplete} incomplete, {conflict} conflict.**\
                <bad> {unreadable} could not be read.</>",
        }, boards, solved, incomplete, conflict, unreadable)
    }

    /// What to know or do next, after a list of boards.
    pub fn advice(&self) -> impl Iterator<Item = Text> {
        let solvable = (self.incomplete > 0).then(|| say!("No conflict does not mean solvable."));
        let draw = (self.conflict > 0)
            .then(|| say!("To see one board drawn, add --board and its number."));
        solvable.into_iter().chain(draw).map(|advice| Role::Quiet.on(advice))
    }
}

pub fn board_line(number: usize, place: &str, reading: &BoardReading) -> Text {
    let board = &reading.board;
    let finding = match board.verdict() {
        Verdict::Solved => say!("<good>solved</>"),
        Verdict::Incomplete => say!("incomplete, {n} [blank|blanks]", n = check::blanks(board)),
        Verdict::Conflict => {
            let conflicts = board.conflicts();
            let each = conflicts.iter().map(|conflict| check::conflict_in_words(reading, conflict));
            let found = say!("<bad>conflict.</> {each}", each = Text::join(each, " "));
            match check::kinder_shape(board) {
                Some(shape) => {
                    Text::sentences([found, say!("It is clean with --shape {shape}.", shape)])
                }
                None => found,
            }
        }
    };
    text![Role::Quiet.on(format!("{number:>3}  {place}:")), " ", finding]
}
