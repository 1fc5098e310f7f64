//! The line to fix, and what the checker did on the board that it gets wrong.

use crate::grading::grade::Grade;
use crate::grading::watching::cause::FailureCause;
use crate::grading::watching::repair::CodeSlip;
use crate::scene::{Pane, Text, say};
use crate::views::watch::{self, sentences};
use crate::words;

pub fn panes(grade: &Grade) -> Vec<Pane> {
    let FailureCause { run: Some(run), repairs, line, .. } = &grade.cause else {
        let known = grade.cause.slip().zip(grade.cause.line);
        return Vec::from_iter(known.map(|(slip, line)| Pane::message(advice(slip, line))));
    };
    let seen = sentences::first_trouble(run)
        .map_or_else(|| sentences::coverage(run), |trouble| vec![trouble]);
    let story = Text::join(seen.into_iter().chain(sentences::ending(run)), " ");
    let mut panes = vec![Pane::message(say!("Watched on that board: {story}", story))];
    let lines =
        line.map_or_else(|| repairs.iter().map(|repair| repair.line).collect(), |line| vec![line]);
    let lead = match (&lines[..], grade.cause.slip()) {
        ([], _) => return panes,
        (&[line], Some(slip)) => advice(slip, line),
        (&[line], None) if grade.cause.compares_first_only => {
            say!("**The line to fix is line {line},** where they are compared.", line)
        }
        (&[line], None) => {
            say!("**The line to fix is line {line},** where the wrong index is computed.", line)
        }
        _ => say!(
            "**Look at line {lines}.** A small change to any one of them gets every board right.",
            lines = words::list(&lines, "or"),
        ),
    };
    panes.push(Pane::message(lead));
    panes.extend(lines.iter().map(|&line| watch::quoted(&run.recording.source, line)));
    panes
}

/// Each points the way without giving the answer.
fn advice(slip: CodeSlip, line: usize) -> Text {
    let hint = match slip {
        CodeSlip::Index => say!("The wrong index is worked out there."),
        CodeSlip::SameIndex => say!(
            "It uses one index for both the row and the column, so it reads only the diagonal."
        ),
        CodeSlip::LoopBound => say!("Where does this loop start and stop, and what is its step?"),
        CodeSlip::IndentedTooLittle => {
            say!("It is indented too little: which block does it belong in?")
        }
        CodeSlip::IndentedTooFar => {
            say!("It is indented too far: which block does it belong after?")
        }
        CodeSlip::EarlyExit => say!("It leaves before everything has been checked."),
        CodeSlip::FlagOverwritten => {
            say!("It overwrites the flag, so an earlier failure is forgotten.")
        }
        CodeSlip::ResetTooOften => say!("It runs too often: which loop should it come before?"),
        CodeSlip::ResetTooSeldom => say!("It runs too seldom: which loop needs it on every round?"),
        CodeSlip::FixedSize => say!("It has a number that suits only 9×9."),
        CodeSlip::NotCalled => say!("It names a function, and never calls it."),
        CodeSlip::SharedContainer => say!(
            "Wherever `*` repeats a set, list or dict, all the places share that one. How can each get its own?"
        ),
        CodeSlip::NoReturn => {
            return say!(
                "**The line to fix is line {line}:** the function ends after it with no `return`.",
                line
            );
        }
        CodeSlip::Other => {
            return say!(
                "**The line to fix is line {line}:** one small change there gets every board right.",
                line
            );
        }
    };
    say!("**The line to fix is line {line}.** {hint}", line, hint)
}
