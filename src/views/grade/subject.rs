//! Every guess that was made about a checker: how it is called, and which exercise it is for.

use crate::grading::answers::CheckerReply;
use crate::grading::assessment::{Assessment, GradeReport};
use crate::grading::boards::case::{BoardKind, Task};
use crate::grading::boards::exercise::{CheckerExercise, ValueRange};
use crate::grading::calling::call::{BoardForm, Entry};
use crate::grading::score::Score;
use crate::model::formula::Lang;
use crate::scene::{Text, say};

pub fn how_it_was_run(report: &GradeReport) -> Vec<Text> {
    let Assessment { call, exercise, better_fit, .. } = &report.assessment;
    let grade = report.assessment.diagnosis();
    let set = &report.assessment.grade;
    let tally = say!(when (exercise.task, set.misjudged().count()) => {
        (Task::Full, 0) => "Task full.",
        (Task::Partial, 0) => "Task partial.",
        (Task::Full, _) => "Task full: {wrong} of {boards} answers are wrong.",
        (Task::Partial, _) => "Task partial: {wrong} of {boards} answers are wrong.",
    }, wrong = set.misjudged().count(), boards = set.transcript.answers.len());
    let stopped = set.stopped_at().filter(|_| report.assessment.has_answers()).map(|case| {
        say!(if case.kind == BoardKind::WrongValues =>
            "It then stopped, at a board with a value out of range.",
            else "It then stopped, before the last board.")
    });
    let stopped = stopped.filter(|_| grade.transcript.mishap.is_none());
    let promise = exercise.values.map(|ValueRange { low, high }| {
        say!(
            "Only boards of the values {low} to {high} are given.",
            low = usize::from(low),
            high = usize::from(high)
        )
    });
    let for_blanks = better_fit.as_ref().filter(|(fit, _)| fit.task != exercise.task).map(|_| {
        say!(
            "It seems to be written for boards with blanks, so this is what `--task partial` finds."
        )
    });
    let has_no_ten = call.one_digit
        && grade.task == Task::Full
        && grade.shape.size() == 9
        && exercise.values.is_none();
    let sentences = [
        Some(tally),
        stopped,
        promise,
        for_blanks,
        Some(calling(report)),
        has_no_ten.then(|| say!("A cell is one character, so the boards with a 10 are left out.")),
        answers(&report.assessment),
    ];
    sentences.into_iter().flatten().chain(what_was_left_out(report)).collect()
}

pub fn what_was_left_out(report: &GradeReport) -> Vec<Text> {
    let grade = report.assessment.diagnosis();
    let (cells, lines) = match &report.notebook {
        Some(notebook) => notebook.cells_among(&grade.transcript.skipped),
        None => (Vec::new(), grade.transcript.skipped.clone()),
    };
    let skipped_cells = match &cells[..] {
        [] => None,
        &[cell] => {
            Some(say!("Code cell {cell} could not be run, so it is graded without that.", cell))
        }
        cells => Some(say!(
            "Code cells {cells} could not be run, so it is graded without those.",
            cells = Text::all_of(cells.iter().copied()),
        )),
    };
    let skipped = match &lines[..] {
        [] => None,
        &[line] => Some(say!(
            "Line {line} failed while the file loaded, so it is graded without that.",
            line
        )),
        lines => Some(say!(
            "Lines {lines} failed while the file loaded, so it is graded without those.",
            lines = Text::all_of(lines.iter().copied()),
        )),
    };
    skipped_cells.into_iter().chain(skipped).collect()
}

fn calling(report: &GradeReport) -> Text {
    let call = &report.assessment.call;
    say!(when (&call.entry, call.form) => {
        (Entry::Nothing, _) => "Loading {file}.",
        (Entry::Program, _) => "Running {file}, and giving it one board after another.",
        (Entry::Script, BoardForm::Rows) => "Running {file} on each board. Each line of its input is one row of digits.",
        (Entry::Script, BoardForm::Strings) => "Running {file} on each board. Each line of its input is one row of digits, with \".\" for a blank.",
        (Entry::Script, _) => "Running {file} on each board. Each line of its input is one row, with spaces between the numbers.",
        (_, BoardForm::Numbers) if report.lang == Some(Lang::Java) => "Calling {function} in {file} with a two-dimensional array of numbers.",
        (_, BoardForm::Numbers) => "Calling {function} in {file} with a list of lists of numbers.",
        (_, BoardForm::Strings) if report.is_leetcode => "Calling {function} in {file}, as LeetCode does: strings, and \".\" for a blank.",
        (_, BoardForm::Strings) => "Calling {function} in {file} with one-character strings, and \".\" for a blank (`--board-as strings`).",
        (_, BoardForm::Rows) => "Calling {function} in {file} with rows as digit strings (`--board-as rows`).",
        (_, BoardForm::Numpy) => "Calling {function} in {file} with a NumPy array (`--board-as numpy`).",
    }, function = call.name(), file = Text::from(&report.name).left_to_right_name())
}

fn answers(assessment: &Assessment) -> Option<Text> {
    let shown = |reply: &Option<CheckerReply>| match reply.as_ref()? {
        CheckerReply::Bool(_) => None,
        CheckerReply::Word(word) => Some(format!("\"{word}\"")),
        other => Some(other.text().into()),
    };
    Some(match (shown(&assessment.vocabulary.yes), shown(&assessment.vocabulary.no)) {
        (Some(yes), Some(no)) => {
            say!("Reading {yes} as true and {no} as false (`--answers`).", yes, no)
        }
        (Some(yes), None) => say!("Reading {yes} as true (`--answers`).", yes),
        (None, Some(no)) => say!("Reading {no} as false (`--answers`).", no),
        (None, None) => return None,
    })
}

/// For a checker that fails only because it was written for something else.
pub fn right_for_another_exercise(assessment: &Assessment) -> Option<Text> {
    let other = assessment.passes_with.filter(|_| !assessment.has_a_mistake())?;
    let ValueRange { low, high } = other.values.unwrap_or(ValueRange { low: 0, high: 0 });
    Some(say!(when other => {
        CheckerExercise { task: Task::Partial, .. } => "**It is a right checker for boards with blanks.** If that is the exercise, add `{flags}`.",
        CheckerExercise { values: None, .. } => "**It is a right checker for finished boards.** If that is the exercise, add `{flags}`.",
        _ => "**It is right only if every cell holds {low} to {high}.** If the exercise promises that, add `{flags}`. If not, make it refuse other values.",
    }, low = usize::from(low), high = usize::from(high), flags = other.flags_from(assessment.exercise)))
}

/// Why a checker that gets most boards wrong can have a high score.
pub fn credit(assessment: &Assessment) -> Option<Text> {
    let is_for_slips = assessment.score().total > Score::of(&assessment.grade).total;
    (is_for_slips && assessment.doubt.is_none())
        .then(|| say!("The score gives credit for code that needs only a small fix."))
}
