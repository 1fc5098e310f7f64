//! One student's row in a class's marks, and why a person should look at it.

use super::reteach::{self, Reteach};
use crate::grading::answers::CheckerReply;
use crate::grading::assessment::GradeReport;
use crate::grading::best_file::ChoiceDoubt;
use crate::grading::boards::case::Task;
use crate::grading::calling::call::{BoardForm, Entry};
use crate::grading::score::Score;
use crate::grading::student::StudentIdentity;
use crate::scene::{Role, Text, in_english, text};
use crate::words;

/// It holds no board, so a class of any size is small.
pub struct StudentMark {
    pub file: String,
    pub student: StudentIdentity,
    pub outcome: MarkOutcome,
    pub ids: Vec<String>,
    /// Why a person should look before this counts as a mark.
    pub review: Option<Text>,
    topics: Vec<Reteach>,
    /// Those of its topics that are sure enough to count for the class.
    pub(super) to_reteach: Vec<Reteach>,
    pub(super) guesses: Vec<Assumption>,
}

pub enum MarkOutcome {
    Graded { passes: bool, score: Score, line: Option<usize> },
    Refused,
}

/// What was assumed about a submission, beyond a function that takes numbers and returns a bool.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Assumption {
    Leetcode,
    Script,
    Strings,
    Rows,
    Numpy,
    Words,
    Skipped,
    BestFile,
}

impl StudentMark {
    /// `checkers` is the number of files that this one was the best of.
    pub fn of(
        report: &GradeReport,
        student: StudentIdentity,
        checkers: usize,
        doubt: Option<&ChoiceDoubt>,
    ) -> Self {
        let assessment = &report.assessment;
        let (grade, diagnosis, call) =
            (&assessment.grade, assessment.diagnosis(), &assessment.call);
        let is_function = matches!(call.entry, Entry::Function(_));
        let guesses = [
            (Assumption::Leetcode, report.is_leetcode && grade.task == Task::Partial),
            (Assumption::Script, call.entry == Entry::Script),
            (Assumption::Strings, is_function && call.form == BoardForm::Strings),
            (Assumption::Rows, is_function && call.form == BoardForm::Rows),
            (Assumption::Numpy, is_function && call.form == BoardForm::Numpy),
            (
                Assumption::Words,
                !matches!(grade.transcript.replies.first(), None | Some(CheckerReply::Bool(_)))
                    && !grade.transcript.answers.is_empty(),
            ),
            (Assumption::Skipped, !grade.transcript.skipped.is_empty()),
            (Assumption::BestFile, checkers > 1),
        ];
        let reasons = Vec::from_iter(doubt.map(doubt_in_words).into_iter().chain(report.review()));
        let review = (!reasons.is_empty()).then(|| Text::join(reasons, " "));
        let topics = reteach::topics(assessment);
        let to_reteach = match (doubt, &review) {
            (Some(_), _) => Vec::new(),
            (None, Some(_)) => reteach::sure_topics(assessment),
            (None, None) => topics.clone(),
        };
        Self {
            file: report.name.clone(),
            student,
            outcome: MarkOutcome::Graded {
                passes: grade.passes(),
                score: assessment.score(),
                line: diagnosis.line(),
            },
            ids: if assessment.passes_with.is_some() && !assessment.has_a_mistake() {
                vec!["other-exercise".into()]
            } else {
                diagnosis.findings.iter().map(|finding| finding.id()).collect()
            },
            review,
            topics,
            to_reteach,
            guesses: guesses
                .into_iter()
                .filter_map(|(guess, holds)| holds.then_some(guess))
                .collect(),
        }
    }

    pub fn refused(file: String, student: StudentIdentity, id: &str, why: &str) -> Self {
        Self {
            file,
            student,
            outcome: MarkOutcome::Refused,
            ids: vec![id.into()],
            review: Some(why.into()),
            topics: Vec::new(),
            to_reteach: Vec::new(),
            guesses: Vec::new(),
        }
    }

    /// Their name if a site gave it, and else their file.
    pub(super) fn who(&self) -> String {
        let name = &self.student.name;
        if name.is_empty() { self.file.clone() } else { name.clone() }
    }

    /// The name follows the numbers, so that neither its length nor its direction can disturb them.
    pub(super) fn lines(&self) -> Vec<Text> {
        let (result, mistakes) = match self.outcome {
            MarkOutcome::Refused => (text![Role::Bad.on("error"), "      "], None),
            MarkOutcome::Graded { passes: true, score, .. } => {
                (text![Role::Good.on("pass"), format!(" {:>4}  ", score.total)], None)
            }
            MarkOutcome::Graded { score, line, .. } => {
                (text![Role::Bad.on("fail"), format!(" {:>4}  ", score.total)], self.mistakes(line))
            }
        };
        let StudentIdentity { name, id, is_late } = &self.student;
        let who = in_english!(when (id.is_empty(), *is_late == Some(true)) => {
            (true, _) => "{who}",
            (false, false) => "{who} <quiet>({id})</>",
            (false, true) => "{who} <quiet>({id})</>, late",
        }, who = self.who(), id);
        // A refusal begins with the file's name.
        let is_graded = matches!(self.outcome, MarkOutcome::Graded { .. });
        let needs_file =
            is_graded && !name.is_empty() && (mistakes.is_some() || self.review.is_some());
        let file = needs_file.then(|| Role::Quiet.on(&self.file));
        let details = [mistakes, file, self.review.clone()].into_iter().flatten();
        let details = details.map(|detail| text![" ".repeat(13), detail]);
        [text![result, who]].into_iter().chain(details).collect()
    }

    fn mistakes(&self, line: Option<usize>) -> Option<Text> {
        let mistakes = words::list(self.topics.iter().map(|topic| &topic.name), "and");
        let mistakes = match line {
            Some(line) => in_english!("<quiet>{mistakes}, at line {line}</>", mistakes, line),
            None => Role::Quiet.on(mistakes),
        };
        (!mistakes.is_empty()).then_some(mistakes)
    }
}

fn doubt_in_words(doubt: &ChoiceDoubt) -> Text {
    match *doubt {
        ChoiceDoubt::MayBeSeveralStudents(checkers) => in_english!(
            "This is the best of {checkers} separate checkers. If they are by different students, give grade the folder that holds them.",
            checkers
        ),
        ChoiceDoubt::FailingRival(ref other) => in_english!(
            "{other} fails too, and could as well be the checker. To settle it, grade the right file alone.",
            other
        ),
        ChoiceDoubt::UngradedRival(ref other) => in_english!(
            "{other} could be the checker, and could not be graded. To see why, grade it alone.",
            other
        ),
        ChoiceDoubt::OnlyAHelper => in_english!(
            "Another file imports this one, so it may be only a helper. To settle it, grade the right file alone."
        ),
        ChoiceDoubt::Untried(files) => in_english!(
            "{files} more [file was|files were] not tried. If one is the checker, grade it alone.",
            files
        ),
    }
}
