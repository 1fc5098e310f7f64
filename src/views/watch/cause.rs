//! The mistake that a run shows, and the line to fix, in words.

use crate::grading::watching::cause::FailureCause;
use crate::grading::watching::repair::{CodeSlip, Mending, Repair};
use crate::model::formula::Axis;
use crate::model::judge::mistakes::MistakeId;
use crate::scene::{Text, say};
use crate::views::try_formula::code;

/// Each mistake that the run itself names. The same one on both axes is told once.
pub fn mistakes(cause: &FailureCause) -> Vec<Text> {
    let of_formula = cause.mistakes.chunk_by(|(_, one), (_, other)| one == other).map(|alike| {
        let axes = Vec::from_iter(alike.iter().map(|&(axis, _)| axis));
        formula_mistake(cause, &axes, alike[0].1)
    });
    cause.compares_first_only.then(first_cell_only).into_iter().chain(of_formula).collect()
}

/// Its name and its hint, in the learner's own words.
pub fn formula_mistake(cause: &FailureCause, axes: &[Axis], id: MistakeId) -> Text {
    let (name, hint) = cause.words_for(id);
    let [name, hint] = [name, hint].map(|words| match &cause.formula {
        Some(formula) => code::in_their_words(words, formula),
        None => words.into(),
    });
    say!(when axes => {
        [Axis::Row] => "**Row: {name}.** {hint}",
        [Axis::Col] => "**Column: {name}.** {hint}",
        _ => "**Row and column: {name}.** {hint}",
    }, name, hint)
}

pub fn first_cell_only() -> Text {
    say!(
        "**It compares only the first cell of a unit with the others.** A repeat between two later cells gets through."
    )
}

/// Where to fix it, if that is known, and what that is proved to do.
pub fn fix(cause: &FailureCause) -> Vec<Text> {
    let slips = cause.mending.slips();
    let mut said = Vec::new();
    if !cause.rivals().is_empty() {
        let lines = Text::one_of(lines_to_fix(cause));
        said.push(say!("**Look at line {lines}.** Any one of them could be at fault.", lines));
    } else if !slips.is_empty() || cause.run.is_some() {
        // Otherwise it is a line at which the file fails to load, and is named with that failure.
        said.extend(naming(&cause.lines()));
    }
    // A mistake in the formula has a hint of its own.
    let needs_a_hint = |it: &&Repair| cause.formula_lines().all(|line| line != it.line);
    let unexplained = Vec::from_iter(slips.iter().filter(needs_a_hint));
    for alike in unexplained.chunk_by(|one, other| one.slip == other.slip) {
        let mut lines = Vec::from_iter(alike.iter().map(|repair| repair.line));
        lines.dedup();
        if lines.len() == 1 && cause.lines().len() == 1 {
            said.push(hint(alike[0].slip));
            continue;
        }
        said.push(say!(when (lines.len(), cause.lines().len()) => {
            (1, _) => "Line {lines}: {hint}",
            (these, all) if these == all => "In each: {hint}",
            _ => "Lines {lines}: {hint}",
        }, hint = hint(alike[0].slip), lines = Text::all_of(lines.iter().copied())));
    }
    if cause.gets_every_board_right() {
        said.push(say!("Mending that gets every board right."));
    } else if matches!(cause.mending, Mending::AllButRange(_)) {
        said.push(say!("After that, it still has to refuse values that are out of range."));
    } else if !said.is_empty() && cause.points_elsewhere().is_some() {
        said.push(say!("There may be more to fix."));
    }
    said
}

fn naming(lines: &[usize]) -> Option<Text> {
    (!lines.is_empty()).then(|| {
        say!(if lines.len() == 1 => "**The line to fix is line {lines}.**",
            else "**The lines to fix are {lines}.**", lines = Text::all_of(lines.iter().copied()))
    })
}

/// The lines that [`fix`] names, and one to which the run points if those may not be all.
pub fn lines_to_fix(cause: &FailureCause) -> Vec<usize> {
    let rivals = cause.rivals().iter().map(|rival| rival.line);
    let mut lines =
        Vec::from_iter(cause.lines().into_iter().chain(rivals).chain(cause.points_elsewhere()));
    lines.sort_unstable();
    lines
}

/// Each points the way without giving the answer.
fn hint(slip: CodeSlip) -> Text {
    match slip {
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
            say!("The function can run past it to its end, and no `return` is there.")
        }
        CodeSlip::Other => say!("It needs one small change."),
    }
}
