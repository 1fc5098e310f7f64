//! How a checker did on each kind of board.

use crate::grading::assessment::Assessment;
use crate::grading::boards::case::{BoardKind, Case, Task};
use crate::grading::grade::Grade;
use crate::scene::{Block, Pane, Part, Role, Scene, Table, Text, say, text};
use crate::words;

const MOST_ERROR_LINES: usize = 20;

pub fn scene(assessment: &Assessment) -> Scene {
    let grade = &assessment.grade;
    let rule = say!(when grade.task => {
        Task::Full => "**Task full**, on {board}: true when every row, column and box holds each of 1..{size} exactly once.",
        Task::Partial => "**Task partial**, on {board}: true when no row, column or box repeats a filled value.",
    }, board = words::board(grade.shape), size = grade.shape.size());
    let answers = &grade.transcript.answers;
    let mut asked =
        Vec::from_iter(grade.cases.iter().enumerate().map(|(n, case)| (case, answers.get(n))));
    asked.sort_by_key(|(case, _)| case.kind as u8);
    let row = |alike: &[(&Case, Option<&bool>)]| {
        let (first, _) = alike[0];
        let right = alike.iter().filter(|(case, got)| *got == Some(&case.expected)).count();
        let mark = match alike.iter().filter(|(_, got)| got.is_some()).count() {
            _ if right == alike.len() => say!("<good>ok</>"),
            answered if answered > right => say!("<bad>FAIL</>"),
            _ => say!("<quiet>no answer</>"),
        };
        let expected =
            say!(if first.expected => "<quiet>should be true</>", else "<quiet>should be false</>");
        vec![
            name(first.kind),
            expected,
            say!("{right} of {all}", right = format!("{right:>4}"), all = alike.len()),
            mark,
        ]
    };
    let rows = asked.chunk_by(|(a, _), (b, _)| a.kind == b.kind).map(row).collect();
    let mut above = vec![Pane::message(rule)];
    if !answers.is_empty() {
        above.push(Pane::new(Part::Message, Block::Table(Table { rows, numeric: false })));
    }
    let errors = errors(grade, MOST_ERROR_LINES);
    if grade.transcript.mishap.is_some() && !errors.is_empty() {
        above.push(Pane::lines(Part::Message, errors));
    }
    Scene { above, ..Scene::default() }.narrated()
}

/// The last lines of its standard error.
pub fn errors(grade: &Grade, most: usize) -> Vec<Text> {
    let all = Vec::from_iter(grade.transcript.errors.lines());
    let last = &all[all.len().saturating_sub(most)..];
    last.iter().map(|&line| text![Role::Quiet.on("│ "), line]).collect()
}

fn name(kind: BoardKind) -> Text {
    say!(when kind => {
        BoardKind::Solved => "solved",
        BoardKind::Empty => "empty",
        BoardKind::OneBlank => "solved but for one blank",
        BoardKind::Puzzle => "half filled, with no repeat",
        BoardKind::Unrelated => "equal values that share no unit",
        BoardKind::RowPair => "one repeat, in a row",
        BoardKind::ColPair => "one repeat, in a column",
        BoardKind::BoxPair => "one repeat, only in a box",
        BoardKind::EachValue => "each value as the repeat",
        BoardKind::Triple => "one value three times in a unit",
        BoardKind::TwoRows => "only two rows bad",
        BoardKind::TwoCols => "only two columns bad",
        BoardKind::Rectangle => "only a rectangle of four boxes bad",
        BoardKind::Ring => "only a longer ring of boxes bad",
        BoardKind::Latin => "Latin squares",
        BoardKind::OneCell => "one cell changed",
        BoardKind::Exchange => "two cells exchanged",
        BoardKind::Zigzag => "only two rows or columns and some boxes bad",
        BoardKind::SameSum => "bad, but every unit has the right sum",
        BoardKind::WrongValues => "no repeat, but values out of range",
    })
}
