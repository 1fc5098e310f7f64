//! The board that a checker gets wrong.

use sudoku_explain::{Board, Shape};

use crate::grading::boards::case::{BoardKind, Case, Task};
use crate::grading::grade::{Counterexample, Grade};
use crate::model::Pos;
use crate::model::board_text::{BoardReading, Symbols};
use crate::scene::{Block, Grid, Role, Scene, Text, say};
use crate::views::check::{self, Check};
use crate::views::widgets::{diagrams, grids, working};

/// For the check player. `None` if it has values that no board can hold.
pub fn as_check(case: &Case) -> Option<Check> {
    let reading = |board: Board| BoardReading {
        board,
        symbols: Symbols::Decimal,
        unframed: false,
        reader: None,
    };
    case.draft.board().map(|board| Check {
        reading: reading(board),
        lang: Default::default(),
        title: say!("The board that breaks your checker").to_string(),
    })
}

/// With its fault marked. `None` where any board of the kind would do, and so none is worth a look.
pub fn grid(grade: &Grade, example: &Counterexample) -> Option<Grid> {
    let case = &example.case;
    if matches!(case.kind, BoardKind::Solved | BoardKind::Empty) {
        return None;
    }
    let mut grid = grids::values(grade.shape, &case.draft.values, |value| value.to_string());
    let strays = strays(grade, case);
    for &at in &strays {
        grid.set(at, case.draft.get(at).to_string(), Role::Clash);
    }
    if let Some(check) = as_check(case).filter(|_| strays.is_empty()) {
        grid = check.with_conflicts(grid);
    }
    if let (true, &[a, b]) = (case.expected, &case.filled()[..]) {
        [a, b].into_iter().for_each(|at| grid.cell_mut(at).role = Role::Current);
    }
    Some(grid)
}

/// In lines of a terminal: its rows, its borders and the numbers of its columns.
pub fn height(shape: Shape) -> usize {
    shape.size() + shape.size() / shape.height() + 2
}

pub fn beside(grid: Grid, mut scene: Scene) -> Scene {
    scene.narration.push(say!("The board that it gets wrong:").to_string());
    scene.narration.extend(diagrams::spoken(&grid));
    scene.showing(Block::Grid(grid))
}

/// What it said to the board, and why that is wrong.
pub fn reason(grade: &Grade, example: &Counterexample) -> Option<Text> {
    let Counterexample { case, got, fine_alone, .. } = example;
    if got.is_none() && *fine_alone {
        return Some(say!(
            "Alone, the board where it stopped gets the right answer. Either earlier boards leave something behind, or unflushed answers hid a later board."
        ));
    }
    if case.expected {
        return Some(match (got, &case.filled()[..]) {
            (None, _) => say!("It gave no answer to a good board."),
            (_, &[one, other]) => say!(
                "It said false to a board with only {one} and {other} filled, which share no row, column or box.",
                one = working::pair(one),
                other = working::pair(other),
            ),
            _ if case.kind == BoardKind::Solved => say!("It said false to a solved board."),
            _ => say!("It said false to a board with blanks, and no repeat."),
        });
    }
    let fault = match strays(grade, case).first() {
        Some(&at) => say!(
            "{cell} holds {value}, which is not one of 1 to {size}.",
            cell = working::pair(at),
            value = case.draft.get(at).to_string(),
            size = grade.shape.size()
        ),
        None => {
            let reading = as_check(case)?.reading;
            check::conflict_in_words(&reading, reading.board.conflicts().first()?)
        }
    };
    let said = say!(if got.is_some() =>
        "It said true to a bad board.", else "It gave no answer to a bad board.");
    Some(Text::join([said, fault], " "))
}

fn strays(grade: &Grade, case: &Case) -> Vec<Pos> {
    let is_stray = |&at: &Pos| {
        let value = usize::from(case.draft.get(at));
        value > grade.shape.size() || (grade.task == Task::Full && value == 0)
    };
    Pos::all(grade.shape).filter(is_stray).collect()
}
