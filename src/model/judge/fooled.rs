//! A real board on which a checker built on a wrong formula gives the wrong answer.
//!
//! There always is one. If the formula puts together two cells that may be equal, some solved board
//! is rejected. If it never does, each of its groups is a row, a column or a box, so some box goes
//! unchecked, and a conflict there is accepted. The boards keep their rows and columns clean, so it
//! makes no difference whether the checker looks at those too.

use sudoku_explain::{Board, Shape, Unit, Verdict};

use super::Run;
use crate::model::Pos;
use crate::model::generate::{Dice, Draft, Ring, share_a_unit};

#[derive(Debug, Clone)]
pub struct Fooled {
    pub board: Board,
    /// The cells that the checker gets wrong. The same cell twice, if it meets itself.
    pub cells: [Pos; 2],
    /// For a clean board that is rejected: the `cube_index` at which that happens.
    pub rejected_at: Option<usize>,
}

pub fn find(run: &Run) -> Option<Fooled> {
    if run.steps.iter().any(|step| step.trouble().is_some()) {
        return None;
    }
    let (shape, dice) = (run.shape, &mut Dice::new(0));
    let board = match first_pair(run, |a, b| a == b || !share_a_unit(shape, a, b)) {
        Some((_, [a, b])) if a == b => Draft::solved(shape, dice),
        Some((_, [a, b])) => Draft::solved_with_twins(shape, a, b, dice),
        None => conflict_in_unchecked_boxes(shape, &run.box_order(), dice)?,
    };
    verified(run, board.board()?)
}

fn conflict_in_unchecked_boxes(
    shape: Shape,
    checked: &[Option<usize>],
    dice: &mut Dice,
) -> Option<Draft> {
    let unchecked = |cube_index| !checked.contains(&Some(cube_index));
    let mut rings = (2..=shape.height()).flat_map(|length| Ring::all(shape, length, &unchecked));
    if let Some(ring) = rings.next() {
        return Some(Draft::with_bad_ring(shape, &ring, (0, 0), dice));
    }
    // With no ring, good rows, columns and other boxes force these boxes to be good on a full board.
    let cube_index = (0..shape.size()).find(|&cube_index| unchecked(cube_index))?;
    Some(Draft::with(shape, 1, &[shape.cell(cube_index, 0, 0), shape.cell(cube_index, 1, 1)]))
}

/// Runs the learner's checker and ours on the board, and keeps it only if they disagree.
fn verified(run: &Run, board: Board) -> Option<Fooled> {
    let value = |at: Pos| at.value(&board);
    match (first_pair(run, |a, b| value(a).is_some() && value(a) == value(b)), board.verdict()) {
        (Some((cube_index, cells)), Verdict::Solved) => {
            Some(Fooled { board, cells, rejected_at: Some(cube_index) })
        }
        (None, Verdict::Conflict) => {
            let conflict = board.conflicts().into_iter().next()?;
            let cells = [conflict.cells[0], conflict.cells[1]].map(Pos::from);
            matches!(conflict.unit, Unit::Cube(_)).then_some(Fooled {
                board,
                cells,
                rejected_at: None,
            })
        }
        _ => None,
    }
}

/// The first two steps of one `cube_index` whose cells pass the test.
fn first_pair(run: &Run, test: impl Fn(Pos, Pos) -> bool) -> Option<(usize, [Pos; 2])> {
    run.groups().enumerate().find_map(|(cube_index, cells)| {
        let mut pairs =
            (0..cells.len()).flat_map(|later| (0..later).map(move |earlier| (earlier, later)));
        let (a, b) = pairs.find(|&(a, b)| test(cells[a], cells[b]))?;
        Some((cube_index, [cells[a], cells[b]]))
    })
}
