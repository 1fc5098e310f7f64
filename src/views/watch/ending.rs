//! The last screen's words: how the run ended, whether that was right, and why not.

use sudoku_explain::Verdict;

use super::{cause, evidence, sentences, source};
use crate::grading::watching::appraisal::{AnswerStanding, RunAppraisal};
use crate::grading::watching::cause::FailureCause;
use crate::grading::watching::evidence::clue::WrongOutcome;
use crate::grading::watching::observation::RunEnding;
use crate::grading::watching::program_run::ProgramRun;
use crate::scene::{Pane, Part, Text, say};

pub struct Ending<'a> {
    pub run: &'a ProgramRun,
    pub appraisal: &'a RunAppraisal,
    pub cause: &'a FailureCause,
    pub file: &'a str,
}

impl Ending<'_> {
    /// Whether there is more to tell than what it read and returned.
    pub fn has_a_finding(&self) -> bool {
        self.cause.evidence.is_some()
            || self.cause.line.is_some()
            || !self.cause.mistakes.is_empty()
    }

    /// A short paragraph each: how it ended, whether that was right, and what was seen.
    pub fn story(&self) -> Vec<Text> {
        let (run, caveats) = (self.run, sentences::caveats(self.run));
        let seen = match &self.cause.evidence {
            Some(found) => {
                // For these, the first sentence only says again how it ended.
                let has_stopped = matches!(
                    found.outcome,
                    WrongOutcome::Crashed { .. } | WrongOutcome::Hung { .. }
                );
                let said = evidence::in_words(found, Some(run));
                [&said[usize::from(has_stopped)..], &caveats].concat()
            }
            None => [caveats, sentences::coverage(run)].concat(),
        };
        let paragraphs = [Some(sentences::ended(run)), self.verdict(), Some(Text::join(seen, " "))];
        paragraphs.into_iter().flatten().filter(|paragraph| !paragraph.is_empty()).collect()
    }

    fn verdict(&self) -> Option<Text> {
        let (got, expected) = match self.appraisal.answer? {
            AnswerStanding::Judged { got, expected } => (got, expected),
            AnswerStanding::DependsOnTask { got } => {
                return Some(say!(if got =>
                    "That is right if blanks are allowed, and wrong if the board must be solved.",
                    else "That is right if the board must be solved, and wrong if blanks are allowed."));
            }
        };
        let shows_a_repeat = self
            .cause
            .evidence
            .as_ref()
            .is_some_and(|it| matches!(it.outcome, WrongOutcome::AcceptedRepeat { .. }));
        // A board with both faults is known by the one that is marked on it.
        let board = self
            .run
            .board
            .board()
            .map(|board| board.verdict())
            .or(shows_a_repeat.then_some(Verdict::Conflict));
        Some(say!(when (got == expected, board) => {
            (true, Some(Verdict::Solved)) => "<good>That is right:</> this board is solved.",
            (false, Some(Verdict::Solved)) => "<bad>That is wrong:</> this board is solved.",
            (true, Some(Verdict::Conflict)) => "<good>That is right:</> this board has a repeat.",
            (false, Some(Verdict::Conflict)) => "<bad>That is wrong:</> this board has a repeat.",
            (true, Some(_)) if expected => "<good>That is right:</> this board has no repeat, and blanks are allowed.",
            (false, Some(_)) if expected => "<bad>That is wrong:</> this board has no repeat, and blanks are allowed.",
            (true, Some(_)) => "<good>That is right:</> this board is not filled in.",
            (false, Some(_)) => "<bad>That is wrong:</> this board is not filled in.",
            (true, None) => "<good>That is right:</> this board has a value above {size}.",
            (false, None) => "<bad>That is wrong:</> this board has a value above {size}.",
        }, size = self.run.board.shape.size()))
    }

    /// The mistake and the fix, over the lines that they name. Failing those, the lines that the
    /// evidence names, or else the line at which it ended.
    pub fn lines_to_see(&self) -> Vec<Pane> {
        let mut said = [cause::mistakes(self.cause), cause::fix(self.cause)].concat();
        let mut lines = cause::lines_to_fix(self.cause);
        if lines.is_empty() {
            lines = self.cause.look_at();
            lines.sort_unstable();
            said.extend((!lines.is_empty()).then(|| say!("**Where to look:**")));
        }
        if lines.is_empty() {
            lines.extend(sentences::last_line(self.run));
        }
        let said = (!said.is_empty()).then(|| Pane::message(Text::join(said, " ")));
        let quoted = source::excerpts(&self.run.recording.source, &lines, self.cause);
        let quoted = (!quoted.is_empty()).then(|| Pane::lines(Part::Message, quoted));
        said.into_iter().chain(quoted).collect()
    }

    /// What to type, where this run leaves a question open. A page leaves it out.
    pub fn next_step(&self) -> Option<Pane> {
        let (recording, board) = (&self.run.recording, &self.run.board);
        let is_solved = board.board().is_some_and(|board| board.verdict() == Verdict::Solved);
        let is_a_checker =
            !recording.is_bare_loops() && recording.ending != RunEnding::TooManyReads;
        let is_known_to_fail =
            self.appraisal.evidence.is_some() || self.appraisal.mending.is_some();
        let advice = match self.appraisal.answer {
            Some(AnswerStanding::DependsOnTask { .. }) => {
                say!(
                    "If blanks are allowed, add **`--task partial`**. If not, add **`--task full`**."
                )
            }
            _ if is_solved && is_a_checker && !is_known_to_fail => {
                let file = self.file;
                let file = if file.contains(' ') { format!("\"{file}\"") } else { file.into() };
                say!(if board.shape.size() == 9 =>
                    "Does it catch bad boards too? Next: **`explain grade {file} --steps`**",
                    else "Does it catch bad boards too? Next: **`explain grade {file} --size {size} --steps`**",
                    file, size = board.shape.size())
            }
            _ => return None,
        };
        Some(Pane::prose(Part::Pointer, [advice]))
    }
}
