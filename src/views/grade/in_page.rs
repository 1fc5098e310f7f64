//! What a report says otherwise in the homework page, whose reader can add no flag.

use crate::grading::assessment::{Assessment, GradeReport};
use crate::grading::boards::case::Task;
use crate::grading::calling::choose::NoChoice;
use crate::grading::doubt::CallDoubt;
use crate::grading::finding::CheckerFinding;
use crate::grading::grade::Grade;
use crate::grading::mishap::{LoadFault, Mishap, NonAnswer};
use crate::grading::watching::observation::RunEnding;
use crate::scene::{Text, say};
use crate::views::watch::cause;

const MOST_NAMED: usize = 4;

/// A line of the learner's to mark in the editor.
#[derive(serde::Serialize)]
pub struct MarkedLine {
    pub line: usize,
    /// Python's own words, if it stopped there.
    pub error: Option<String>,
}

impl GradeReport {
    pub fn marked_lines(&self) -> Vec<MarkedLine> {
        let grade = self.assessment.diagnosis();
        let mut lines = cause::lines_to_fix(&grade.cause);
        if lines.is_empty() {
            lines = grade.cause.look_at();
        }
        let error = error_and_its_line(grade);
        lines.retain(|&line| error.as_ref().is_none_or(|it| it.line != line));
        lines.into_iter().map(|line| MarkedLine { line, error: None }).chain(error).collect()
    }
}

fn error_and_its_line(grade: &Grade) -> Option<MarkedLine> {
    let ending = grade.cause.run.as_ref().map(|run| &run.recording.ending);
    let (&line, error) = match (&grade.transcript.mishap, ending) {
        (_, Some(RunEnding::Raised { error, line: Some(line) })) => (line, error),
        (Some(Mishap::WontLoad(LoadFault::Syntax { line, message })), _) => (line, message),
        (Some(Mishap::WontLoad(LoadFault::Raised { line, error, .. })), _) => (line, error),
        _ => return None,
    };
    Some(MarkedLine { line, error: Some(error.clone()) })
}

pub fn no_function(why: &NoChoice, wanted: &str) -> Text {
    let theirs = match why {
        NoChoice::NoSuchFunction { all, .. } => {
            Text::all_of(all.iter().take(MOST_NAMED).map(|it| Text::code(it)))
        }
        _ => Text::default(),
    };
    say!(if theirs.is_empty() =>
        "<bad>Not yet:</> **there is no function `{function}`.** Test calls it by that name, and gives it the board and nothing else.",
        else "<bad>Not yet:</> **there is no function `{function}`.** Test calls it by that name, and gives it the board and nothing else. Your code has {theirs}.",
        function = format!("{wanted}(board)"), theirs)
}

/// What a beginner may not make of Python's own error.
pub fn hint(grade: &Grade) -> Option<Text> {
    let error = error_and_its_line(grade)?.error?;
    let failed_to_load =
        matches!(grade.transcript.mishap, Some(Mishap::WontLoad(LoadFault::Raised { .. })));
    if ["name 'true' is not", "name 'false' is not"].iter().any(|words| error.contains(words)) {
        Some(say!("In Python, `True` and `False` begin with a capital letter."))
    } else if error.starts_with("EOFError") {
        Some(say!("Take out `input`: Test gives your function the board."))
    } else if error == "'return' outside function" {
        Some(say!(
            "Indent the lines that belong to your function, so that they stand under its `def`."
        ))
    } else {
        failed_to_load.then(|| say!("Code outside your functions runs first. You need none there: Test calls your function for you."))
    }
}

/// In place of the score, where `grade` would give no verdict.
pub fn doubt(doubt: &CallDoubt, assessment: &Assessment) -> Text {
    let first_reply = assessment.grade.transcript.replies.first().map_or("", |it| it.text());
    let (detail, line) = match doubt {
        CallDoubt::UnreadableAnswer { reply } => (&**reply, 0),
        CallDoubt::MissingPackage { name } => (&**name, 0),
        &CallDoubt::MayNeedSkippedLine { line } => ("", line),
        _ => (first_reply, 0),
    };
    let why = say!(when doubt => {
        CallDoubt::GivesNothing => "**It returns nothing.** It must end with `return True` or `return False`. Printing the answer is not enough.",
        CallDoubt::MayAnswerByStopping { .. } => "**It stops with an error, or exits, where it should answer.** It must `return False` for a bad board.",
        CallDoubt::NeverLoads => "**The code outside your functions never finishes.** Take it out: Test calls your function for you.",
        CallDoubt::MayNeedSkippedLine { .. } => "**It crashed, and so did line {line}, outside your functions.** Take that line out: Test gives your function its boards.",
        CallDoubt::Asleep(_) => "**It pauses for too long.** Take out its `sleep`.",
        CallDoubt::MissingPackage { .. } => "**It imports `{detail}`,** which this page does not have.",
        _ => "**It answered `{detail}`.** It must return `True` for a good board, and `False` for a bad one.",
    }, detail, line);
    Text::sentences([say!("<bad>Not yet:</> **no score.**"), why])
}

/// For a checker that fails only because it was written for something else.
pub fn right_for_another_exercise(assessment: &Assessment) -> Option<Text> {
    let other = assessment.passes_with.filter(|_| !assessment.has_a_mistake())?;
    Some(say!(when assessment.exercise.task => {
        Task::Partial => "**It is a right checker for finished boards,** but here a board may have blanks, which are 0.",
        Task::Full if other.task == Task::Partial => "**It finds every repeat,** but here a board with a 0 in it is bad too.",
        Task::Full => "**It finds every repeat,** but it must also refuse any value outside 1 to {size}.",
    }, size = assessment.grade.shape.size()))
}

/// Where the usual claim would name a flag.
pub fn claim(finding: &CheckerFinding) -> Option<Text> {
    Some(match finding {
        CheckerFinding::Mishap(Mishap::Hang(time)) => say!(
            "**It was still running after {seconds} s.** Look for a loop that never ends.",
            seconds = time.as_secs_f64().to_string()
        ),
        CheckerFinding::Mishap(Mishap::NotAnAnswer(reply))
            if NonAnswer::of(reply) == NonAnswer::Other =>
        {
            say!(
                "**It answered `{detail}`.** It must return `True` for a good board, and `False` for a bad one.",
                detail = reply
            )
        }
        _ => return None,
    })
}

/// Where the usual advice would.
pub fn advice(finding: &CheckerFinding) -> Option<Text> {
    match finding {
        CheckerFinding::Unwritten => Some(say!(
            "Write your checker above the line `return True`. Nothing after that line runs."
        )),
        CheckerFinding::RejectsBlanks => Some(say!("A blank is 0. Skip those before comparing.")),
        CheckerFinding::NoRangeCheck => Some(say!("All different is not enough.")),
        _ => None,
    }
}
