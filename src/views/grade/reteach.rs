//! Each mistake as a teacher would name it, and the lesson that covers it.

use crate::grading::assessment::Assessment;
use crate::grading::boards::family::Family;
use crate::grading::finding::CheckerFinding;
use crate::grading::mishap::Mishap;
use crate::grading::watching::cause::FailureCause;
use crate::grading::watching::repair::CodeSlip;
use crate::model::judge::mistakes::MistakeId;
use crate::scene::Text;

const THE_TASK: &str = "the-task";
const TWO_TOOLS: &str = "two-tools";
const ONE_BOX: &str = "one-box-at-a-time";
const ANY_SIZE: &str = "any-size";
const WHOLE_CHECKER: &str = "the-whole-checker";
const FIND_THE_BUG: &str = "find-the-bug";
const FURTHER: &str = "further";
/// A test looks for each in the built-in course.
#[cfg(test)]
pub const LESSON_IDS: [&str; 7] =
    [THE_TASK, TWO_TOOLS, ONE_BOX, ANY_SIZE, WHOLE_CHECKER, FIND_THE_BUG, FURTHER];

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Reteach {
    pub name: String,
    /// The lesson's id. `None` for what is no matter of sudoku, such as a syntax error.
    pub lesson: Option<&'static str>,
}

fn topic(name: &str, lesson: impl Into<Option<&'static str>>) -> Reteach {
    Reteach { name: name.into(), lesson: lesson.into() }
}

/// One mistake is counted once: under its cause if that is known, and else under what it does.
pub fn topics(assessment: &Assessment) -> Vec<Reteach> {
    let grade = assessment.diagnosis();
    if !assessment.has_a_mistake() {
        let passes_with = |flags| topic(&format!("passes only with {flags}"), THE_TASK);
        return assessment.flags_to_pass().map(passes_with).into_iter().collect();
    }
    let mut topics = known_causes(assessment);
    if topics.is_empty() {
        topics.extend(grade.findings.iter().map(|finding| of_finding(finding, &grade.cause)));
    }
    if topics.is_empty() {
        topics.push(topic("wrong answers, with no cause found", FIND_THE_BUG));
    }
    topics
}

/// Those of its [`topics`] that hold even if its score hides work that is right.
pub fn sure_topics(assessment: &Assessment) -> Vec<Reteach> {
    let does_not_load = matches!(assessment.grade.transcript.mishap, Some(Mishap::WontLoad(_)));
    if does_not_load || !assessment.has_a_mistake() {
        return topics(assessment);
    }
    known_causes(assessment)
}

/// Those that were found in its code, and not inferred from its answers.
fn known_causes(assessment: &Assessment) -> Vec<Reteach> {
    let grade = assessment.diagnosis();
    let is_cause = |finding: &&CheckerFinding| {
        matches!(
            finding,
            CheckerFinding::Formula(..)
                | CheckerFinding::FixedSize
                | CheckerFinding::FirstCellOnly
                | CheckerFinding::TwoSlashes(_)
        )
    };
    let of_finding = |finding| of_finding(finding, &grade.cause);
    let mut causes: Vec<Reteach> = grade.findings.iter().filter(is_cause).map(of_finding).collect();
    if causes.is_empty() {
        causes.extend(grade.cause.slip().and_then(of_slip));
    }
    causes
}

fn of_slip(slip: CodeSlip) -> Option<Reteach> {
    Some(match slip {
        CodeSlip::Index => topic("a wrong index", ONE_BOX),
        CodeSlip::SameIndex => topic("one index for both row and column", THE_TASK),
        CodeSlip::LoopBound => topic("a loop's bound or step", WHOLE_CHECKER),
        CodeSlip::IndentedTooLittle | CodeSlip::IndentedTooFar => {
            topic("a line in the wrong block", FIND_THE_BUG)
        }
        CodeSlip::EarlyExit => topic("stops too early", FIND_THE_BUG),
        CodeSlip::FlagOverwritten => topic("overwrites its flag", WHOLE_CHECKER),
        CodeSlip::ResetTooOften | CodeSlip::ResetTooSeldom => {
            topic("sets a variable in the wrong place", FIND_THE_BUG)
        }
        CodeSlip::FixedSize => topic("works on 9×9, but not on this size", ANY_SIZE),
        CodeSlip::NoReturn => topic("gives no true or false", WHOLE_CHECKER),
        CodeSlip::NotCalled => topic("names a function without calling it", None),
        CodeSlip::SharedContainer => topic("repeats one set or list with *", None),
        CodeSlip::Other => return None,
    })
}

fn of_finding(finding: &CheckerFinding, cause: &FailureCause) -> Reteach {
    match finding {
        CheckerFinding::Formula(_, id) => {
            let lesson = match id {
                MistakeId::DivOnBoth | MistakeId::ModOnBoth | MistakeId::DivModSwapped => TWO_TOOLS,
                MistakeId::HardCoded2 | MistakeId::HardCoded3 | MistakeId::BoardSize => ANY_SIZE,
                MistakeId::TrueDivision => FIND_THE_BUG,
                MistakeId::HeightWidthSwapped => FURTHER,
                _ => ONE_BOX,
            };
            topic(&Text::markup(cause.words_for(*id).0.0).to_string(), lesson)
        }
        CheckerFinding::FixedSize => topic("works on 9×9, but not on this size", ANY_SIZE),
        CheckerFinding::TwoSlashes(_) => topic("divides with Python's //", ONE_BOX),
        CheckerFinding::FirstCellOnly => topic("compares with the first cell only", WHOLE_CHECKER),
        CheckerFinding::Mishap(Mishap::WontLoad(_) | Mishap::NoNumpy) => {
            topic("does not compile or load", None)
        }
        CheckerFinding::Mishap(Mishap::Crash { .. }) => topic("crashes", FIND_THE_BUG),
        CheckerFinding::Mishap(Mishap::Hang(_) | Mishap::Asleep(_) | Mishap::TooMuchMemory) => {
            topic("never finishes", None)
        }
        CheckerFinding::Mishap(Mishap::TooFew | Mishap::TooMany | Mishap::NotAnAnswer(_)) => {
            topic("gives no true or false", WHOLE_CHECKER)
        }
        CheckerFinding::KeepsState => topic("keeps state between boards", FIND_THE_BUG),
        CheckerFinding::AlwaysTrue => topic("says true to every board", WHOLE_CHECKER),
        CheckerFinding::Unwritten => {
            topic("leaves the starter's function unwritten", WHOLE_CHECKER)
        }
        CheckerFinding::AlwaysFalse => topic("says false to every board", WHOLE_CHECKER),
        CheckerFinding::Backwards => topic("has its answers backwards", WHOLE_CHECKER),
        CheckerFinding::BlanksAsRepeats
        | CheckerFinding::RejectsBlanks
        | CheckerFinding::StopsAtBlank => topic("mishandles blanks", WHOLE_CHECKER),
        CheckerFinding::WrongGroups => topic("compares cells that share no unit", FURTHER),
        CheckerFinding::RejectsSolved => topic("rejects solved boards", ONE_BOX),
        CheckerFinding::Adds(_) => topic("adds instead of comparing", FIND_THE_BUG),
        CheckerFinding::NoRangeCheck => topic("allows values out of range", FIND_THE_BUG),
        CheckerFinding::MissesValues(_) => topic("misses a value", WHOLE_CHECKER),
        CheckerFinding::ReturnsTooEarly(_) => {
            topic("checks only the first row, column or box", FIND_THE_BUG)
        }
        CheckerFinding::NeverChecks(Family::Rows) => topic("never checks rows", THE_TASK),
        CheckerFinding::NeverChecks(Family::Columns) => topic("never checks columns", THE_TASK),
        CheckerFinding::NeverChecks(Family::Boxes) => topic("never checks boxes", THE_TASK),
        CheckerFinding::Misses(Family::Boxes, _) => topic("misses some boxes", ONE_BOX),
        CheckerFinding::Misses(..) => topic("misses some rows or columns", WHOLE_CHECKER),
    }
}
