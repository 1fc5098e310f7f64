//! Each mistake as a teacher would name it, and the lesson that covers it.

use crate::model::checker::{Assessment, Family, Finding, Mishap};
use crate::model::judge::mistakes::MistakeId;
use crate::model::program::{Cause, Slip};
use crate::scene::Text;

/// The lessons of the built-in course, by number.
const THE_TASK: usize = 1;
const TWO_TOOLS: usize = 3;
const ONE_BOX: usize = 4;
const ANY_SIZE: usize = 5;
const WHOLE_CHECKER: usize = 7;
const FIND_THE_BUG: usize = 8;
const FURTHER: usize = 9;

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Reteach {
    /// `None` for what is no matter of sudoku, such as a syntax error.
    pub lesson: Option<usize>,
    pub name: String,
}

fn topic(name: &str, lesson: impl Into<Option<usize>>) -> Reteach {
    Reteach { name: name.into(), lesson: lesson.into() }
}

/// One mistake is counted once: under its cause if that is known, and else under what it does.
pub fn topics(assessment: &Assessment) -> Vec<Reteach> {
    let grade = assessment.diagnosis();
    if !assessment.has_a_mistake() {
        let passes_with = |flags| topic(&format!("passes only with {flags}"), THE_TASK);
        return assessment.flags_to_pass().map(passes_with).into_iter().collect();
    }
    let is_cause = |finding: &&Finding| {
        matches!(finding, Finding::Formula(..) | Finding::FixedSize | Finding::FirstCellOnly)
    };
    let of_finding = |finding| of_finding(finding, &grade.cause);
    let mut topics: Vec<Reteach> = grade.findings.iter().filter(is_cause).map(of_finding).collect();
    if topics.is_empty() {
        topics.extend(grade.cause.slip().and_then(of_slip));
    }
    if topics.is_empty() {
        topics.extend(grade.findings.iter().map(of_finding));
    }
    if topics.is_empty() {
        topics.push(topic("wrong answers, with no cause found", FIND_THE_BUG));
    }
    topics
}

fn of_slip(slip: Slip) -> Option<Reteach> {
    Some(match slip {
        Slip::Index => topic("a wrong index", ONE_BOX),
        Slip::SameIndex => topic("one index for both row and column", THE_TASK),
        Slip::LoopBound => topic("a loop's bound or step", WHOLE_CHECKER),
        Slip::IndentedTooLittle | Slip::IndentedTooFar => {
            topic("a line in the wrong block", FIND_THE_BUG)
        }
        Slip::EarlyExit => topic("stops too early", FIND_THE_BUG),
        Slip::FlagOverwritten => topic("overwrites its flag", WHOLE_CHECKER),
        Slip::ResetTooOften | Slip::ResetTooSeldom => {
            topic("sets a variable in the wrong place", FIND_THE_BUG)
        }
        Slip::FixedSize => topic("works on 9×9, but not on this size", ANY_SIZE),
        Slip::NoReturn => topic("gives no true or false", WHOLE_CHECKER),
        Slip::NotCalled => topic("names a function without calling it", None),
        Slip::SharedContainer => topic("repeats one set or list with *", None),
        Slip::Other => return None,
    })
}

fn of_finding(finding: &Finding, cause: &Cause) -> Reteach {
    match finding {
        Finding::Formula(_, id) => {
            let lesson = match id {
                MistakeId::DivOnBoth | MistakeId::ModOnBoth | MistakeId::DivModSwapped => TWO_TOOLS,
                MistakeId::HardCoded2 | MistakeId::HardCoded3 | MistakeId::BoardSize => ANY_SIZE,
                MistakeId::TrueDivision => FIND_THE_BUG,
                MistakeId::HeightWidthSwapped => FURTHER,
                _ => ONE_BOX,
            };
            topic(&Text::markup(cause.words_for(*id).0).to_string(), lesson)
        }
        Finding::FixedSize => topic("works on 9×9, but not on this size", ANY_SIZE),
        Finding::FirstCellOnly => topic("compares with the first cell only", WHOLE_CHECKER),
        Finding::Mishap(Mishap::WontLoad(_) | Mishap::NoNumpy) => {
            topic("does not compile or load", None)
        }
        Finding::Mishap(Mishap::Crash { .. }) => topic("crashes", FIND_THE_BUG),
        Finding::Mishap(Mishap::Hang(_) | Mishap::TooMuchMemory) => topic("never finishes", None),
        Finding::Mishap(Mishap::TooFew | Mishap::TooMany | Mishap::NotAnAnswer(_)) => {
            topic("gives no true or false", WHOLE_CHECKER)
        }
        Finding::KeepsState => topic("keeps state between boards", FIND_THE_BUG),
        Finding::AlwaysTrue => topic("says true to every board", WHOLE_CHECKER),
        Finding::Unwritten => topic("leaves the starter's function unwritten", WHOLE_CHECKER),
        Finding::AlwaysFalse => topic("says false to every board", WHOLE_CHECKER),
        Finding::Backwards => topic("has its answers backwards", WHOLE_CHECKER),
        Finding::BlanksAsRepeats | Finding::RejectsBlanks | Finding::StopsAtBlank => {
            topic("mishandles blanks", WHOLE_CHECKER)
        }
        Finding::WrongGroups => topic("compares cells that share no unit", FURTHER),
        Finding::RejectsSolved => topic("rejects solved boards", ONE_BOX),
        Finding::Adds(_) => topic("adds instead of comparing", FIND_THE_BUG),
        Finding::NoRangeCheck => topic("allows values out of range", FIND_THE_BUG),
        Finding::MissesValues(_) => topic("misses a value", WHOLE_CHECKER),
        Finding::ReturnsTooEarly(_) => {
            topic("checks only the first row, column or box", FIND_THE_BUG)
        }
        Finding::NeverChecks(Family::Rows) => topic("never checks rows", THE_TASK),
        Finding::NeverChecks(Family::Columns) => topic("never checks columns", THE_TASK),
        Finding::NeverChecks(Family::Boxes) => topic("never checks boxes", THE_TASK),
        Finding::Misses(Family::Boxes, _) => topic("misses some boxes", ONE_BOX),
        Finding::Misses(..) => topic("misses some rows or columns", WHOLE_CHECKER),
    }
}
