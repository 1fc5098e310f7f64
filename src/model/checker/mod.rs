//! Tests a learner's own checker: the boards to give it, and what its answers show.
//! Running it is the command layer's job.

#[path = "../../grading/answers.rs"]
mod answers;
#[path = "../../grading/examiner.rs"]
mod assessment;
#[path = "../../grading/calling/call.rs"]
mod call;
#[path = "../../grading/boards/case.rs"]
mod case;
#[path = "../../grading/boards/exercise.rs"]
mod exercise;
#[path = "../../grading/evidence.rs"]
mod findings;
#[path = "../../grading/boards/full.rs"]
mod full;
#[cfg(test)]
#[path = "../../grading/boards/hole_tests.rs"]
mod hole_tests;
#[path = "../../grading/mishap.rs"]
mod mishap;
#[path = "../../grading/notebook.rs"]
mod notebook;
#[path = "../../grading/boards/partial.rs"]
mod partial;
#[path = "../../grading/boards/planted.rs"]
mod planted;
#[path = "../../grading/score.rs"]
mod score;
pub mod source;
#[path = "../../grading/boards/suite.rs"]
mod suite;
#[cfg(test)]
#[path = "../../grading/boards/tests.rs"]
mod tests;

use sudoku_explain::Shape;

pub use self::answers::{Reply, Vocabulary};
pub use self::assessment::{Assessment, PassesWith, Request};
pub use self::call::{Call, Entry, Form, forms_for_function, forms_for_script, looks_for_dots};
pub use self::case::{BoardKind, Case, Task};
pub use self::exercise::{Exercise, Suites, Values};
pub use self::findings::{Family, Finding};
pub use self::mishap::{LoadFault, MOST_MEMORY, Mishap};
pub use self::notebook::Notebook;
pub use self::score::Score;
use self::suite::suite;
use super::program::Cause;

/// What a program said to a list of boards.
#[derive(Debug, Clone, Default)]
pub struct Transcript {
    pub replies: Vec<Reply>,
    /// What the replies mean, up to the first that means nothing.
    pub answers: Vec<bool>,
    /// Lines of its own that failed while it loaded, and that it was graded without.
    pub skipped: Vec<usize>,
    pub mishap: Option<Mishap>,
    /// The end of its standard error.
    pub errors: String,
}

impl Transcript {
    pub fn unloadable(fault: LoadFault, errors: String) -> Self {
        Self { mishap: Some(Mishap::WontLoad(fault)), errors, ..Self::default() }
    }

    fn read_with(mut self, vocabulary: &mut Vocabulary) -> Self {
        vocabulary.learn(&self.replies);
        self.answers = self.replies.iter().map_while(|reply| vocabulary.read(reply)).collect();
        if let Some(unread) = self.replies.get(self.answers.len()) {
            self.mishap = Some(Mishap::NotAnAnswer(crate::words::excerpt(unread.text())));
        }
        self
    }
}

pub struct Grade {
    pub task: Task,
    pub shape: Shape,
    pub cases: Vec<Case>,
    pub transcript: Transcript,
    pub counterexample: Option<Counterexample>,
    pub findings: Vec<Finding>,
    pub cause: Cause,
}

pub struct Counterexample {
    pub case: Case,
    /// `None` if the program gave no answer to it.
    pub got: Option<bool>,
    /// The same board gets the right answer when it is the only one.
    pub fine_alone: bool,
}

impl Grade {
    /// `run` starts the program afresh on some boards. It is called again to narrow a failure down.
    pub fn new<E>(
        task: Task,
        shape: Shape,
        cases: Vec<Case>,
        mut run: impl FnMut(&[Case]) -> Result<Transcript, E>,
    ) -> Result<Self, E> {
        let transcript = run(&cases)?;
        let mut grade = Self {
            task,
            shape,
            cases,
            transcript,
            counterexample: None,
            findings: Vec::new(),
            cause: Cause::default(),
        };
        grade.findings = findings::of(&grade);
        if let Some((case, got)) = grade.suspect() {
            // Waiting out a second hang would double the time and tell little.
            let hung = matches!(grade.transcript.mishap, Some(Mishap::Hang(_)));
            let alone =
                if hung { Transcript::default() } else { run(std::slice::from_ref(&case))? };
            let fine_alone = alone.mishap.is_none() && alone.answers == [case.expected];
            let parts = if got.is_some() && !fine_alone { case.simpler() } else { Vec::new() };
            let answers = if parts.is_empty() { Vec::new() } else { run(&parts)?.answers };
            let simpler =
                parts.into_iter().zip(answers).find(|(part, answer)| part.expected != *answer);
            let case = simpler.map_or(case, |(part, _)| part);
            grade.counterexample = Some(Counterexample { case, got, fine_alone });
            if fine_alone && grade.transcript.mishap.is_none() {
                grade.findings = vec![Finding::KeepsState];
            }
        }
        Ok(grade)
    }

    /// Adds what tracing showed. `is_for_nine` if this is another size, and it passes on 9×9.
    pub fn explain(&mut self, cause: Cause, is_for_nine: bool) {
        if is_for_nine {
            self.findings.push(Finding::FixedSize);
        }
        if cause.compares_first_only {
            self.findings.push(Finding::FirstCellOnly);
        }
        for same in cause.mistakes.chunk_by(|a, b| a.1 == b.1) {
            self.findings
                .push(Finding::Formula(same.iter().map(|named| named.0).collect(), same[0].1));
        }
        self.cause = cause;
    }

    /// The line to fix, where the evidence is clear.
    pub fn line(&self) -> Option<usize> {
        match &self.transcript.mishap {
            Some(Mishap::WontLoad(fault)) => self.cause.line.or(fault.line()),
            _ => self.cause.line,
        }
    }

    /// The board on which it stopped, or else the simplest wrong one that shows the first finding.
    fn suspect(&self) -> Option<(Case, Option<bool>)> {
        let stopped_at = self.cases.get(self.transcript.answers.len());
        match (&self.transcript.mishap, stopped_at) {
            (Some(Mishap::WontLoad(_) | Mishap::TooMany), _) => None,
            (Some(_), Some(case)) => Some((case.clone(), None)),
            _ => {
                let wrong = self.answered().filter(|(case, got)| case.expected != *got);
                wrong
                    .min_by_key(|(case, _)| {
                        (
                            !self.findings.first().is_none_or(|first| first.shows_on(case)),
                            case.kind == BoardKind::WrongValues,
                            case.complexity(),
                        )
                    })
                    .map(|(case, got)| (case.clone(), Some(got)))
            }
        }
    }

    pub fn answered(&self) -> impl Iterator<Item = (&Case, bool)> {
        self.cases.iter().zip(self.transcript.answers.iter().copied())
    }

    /// Boards with a wrong answer or none.
    pub fn failed(&self) -> usize {
        self.cases.len() - self.answered().filter(|(case, got)| case.expected == *got).count()
    }

    pub fn passes(&self) -> bool {
        self.failed() == 0 && self.transcript.mishap.is_none()
    }
}
