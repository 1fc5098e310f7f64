//! Why a checker fails, and at which line. Two kinds of evidence count: its reads follow a mistake
//! in the table, or a few small changes mend it.

use super::evidence::clue::{RunEvidence, first_few};
use super::formulas::{self, IndexPlace, MistakenFormula};
use super::program_run::ProgramRun;
use super::repair::{CodeSlip, Mending, Repair};
use crate::locale::Phrase;
use crate::model::formula::{Axis, Form, Formula};
use crate::model::judge::mistakes::MistakeId;

#[derive(Debug, Clone, Default)]
pub struct FailureCause {
    /// The checker's run on the board that it gets wrong.
    pub run: Option<ProgramRun>,
    /// What that run shows, or else what its error does.
    pub evidence: Option<RunEvidence>,
    pub mending: Mending,
    /// It was diagnosed on an exercise that fits it better than the one that was set.
    pub is_of_another_exercise: bool,
    /// At most one for each axis.
    pub mistakes: Vec<(Axis, MistakeId)>,
    /// The formula that has those mistakes, in the learner's own words.
    pub formula: Option<Formula>,
    pub compares_first_only: bool,
    /// Where the indices with those mistakes are computed, the row's first.
    pub formula_places: Vec<IndexPlace>,
    /// A line that seems to divide with Python's `//`.
    pub two_slashes: Option<usize>,
    /// The first line to fix.
    pub line: Option<usize>,
}

impl FailureCause {
    pub fn new(run: Option<ProgramRun>, mut mending: Mending) -> Self {
        let repairs = match &mending {
            Mending::Doubtful(_) => &[],
            other => other.repairs(),
        };
        // A loop with the wrong step can read the very cells that a wrong formula would.
        let is_of_an_index = |it: &Repair| matches!(it.slip, CodeSlip::Index | CodeSlip::SameIndex);
        let may_be_an_index = repairs.is_empty() || repairs.iter().any(is_of_an_index);
        let mistaken = run.as_ref().filter(|_| may_be_an_index).and_then(formulas::first_mistaken);
        let MistakenFormula { mistakes, formula, places } = mistaken.unwrap_or_default();
        let computed_at = places.iter().map(|place| place.line).min();
        if let Mending::AnyOneOf(rivals) = &mending
            && let Some(&agreeing) = rivals.iter().find(|rival| Some(rival.line) == computed_at)
        {
            mending = Mending::Whole(vec![agreeing]);
        }
        let first_only = run.as_ref().and_then(|run| run.recording.compares_first_only);
        let line = match &mending {
            Mending::Doubtful(_) => computed_at.or(first_only),
            proved => proved.slips().first().map(|repair| repair.line),
        };
        let compares_first_only = first_only.is_some() && mistakes.is_empty();
        Self {
            run,
            mending,
            mistakes,
            formula,
            formula_places: places,
            compares_first_only,
            line,
            ..Self::default()
        }
    }

    /// Every line to fix, in the order of the file.
    pub fn lines(&self) -> Vec<usize> {
        let mut lines = match &self.mending {
            Mending::Doubtful(_) => Vec::from_iter(self.formula_lines().chain(self.line)),
            proved => Vec::from_iter(proved.slips().iter().map(|repair| repair.line)),
        };
        lines.sort_unstable();
        lines.dedup();
        lines
    }

    /// The line that the run points to first, if that is not among the lines to fix, and those were
    /// not proved to be enough.
    pub fn points_elsewhere(&self) -> Option<usize> {
        let (to_fix, seen) = (self.lines(), *self.evidence.as_ref()?.lines.first()?);
        let is_open = self.proved_slips().is_none() && !to_fix.is_empty();
        (is_open && !to_fix.contains(&seen)).then_some(seen)
    }

    pub fn formula_lines(&self) -> impl Iterator<Item = usize> {
        self.formula_places.iter().map(|place| place.line)
    }

    /// Several lines, of which a change to any one would do.
    pub fn rivals(&self) -> &[Repair] {
        match &self.mending {
            Mending::AnyOneOf(rivals) => rivals,
            _ => &[],
        }
    }

    /// How many changes get every board of the diagnosed exercise right, if that was proved. A check
    /// of the range that is still missing counts as one.
    pub fn proved_slips(&self) -> Option<usize> {
        match &self.mending {
            Mending::Whole(all) => Some(all.len()),
            Mending::AllButRange(all) => Some(all.len() + 1),
            Mending::AnyOneOf(_) => Some(1),
            Mending::Part(_) | Mending::Doubtful(_) => None,
        }
    }

    /// Whether "this gets every board right" may be promised: it holds for the exercise that was set.
    pub fn gets_every_board_right(&self) -> bool {
        matches!(self.mending, Mending::Whole(_) | Mending::AnyOneOf(_))
            && !self.is_of_another_exercise
    }

    /// Up to three lines, best first: proved fixes, a formula's mistake, and what the run shows.
    pub fn look_at(&self) -> Vec<usize> {
        let lines_of = |repairs: &[Repair]| Vec::from_iter(repairs.iter().map(|it| it.line));
        let proved = lines_of(self.mending.slips()).into_iter().chain(lines_of(self.rivals()));
        let seen = self.evidence.as_ref().map_or(&[][..], |evidence| &evidence.lines);
        let (likeliest, others) = seen.split_at(seen.len().min(2));
        let unproved = [likeliest, &lines_of(self.mending.repairs()), others].concat();
        first_few(
            self.two_slashes
                .into_iter()
                .chain(self.line)
                .chain(proved)
                .chain(self.formula_lines())
                .chain(unproved),
        )
    }

    /// The name and the hint that suit the form of the learner's loops.
    pub fn words_for(&self, id: MistakeId) -> (Phrase, Phrase) {
        id.mistake().words(self.formula.as_ref().map_or(Form::DIVMOD, Formula::form))
    }

    /// The slip at `line`.
    pub fn slip(&self) -> Option<CodeSlip> {
        self.mending.slips().first().map(|repair| repair.slip)
    }
}
