//! Boards with blanks. Every pair of cells is tested: as a conflict if it shares a unit, as harmless if not.

use std::collections::HashMap;

use sudoku_explain::{Shape, Unit};

use super::case::{BoardKind, pairs};
use super::full;
use crate::model::Pos;
use crate::model::generate::{Dice, Draft, share_a_unit};

pub fn boards(shape: Shape, dice: &mut Dice, add: &mut dyn FnMut(BoardKind, Draft)) {
    let size = shape.size();
    let cells: Vec<Pos> = Pos::all(shape).collect();
    add(BoardKind::Empty, Draft::empty(shape));
    for _ in 0..10 {
        let solved = Draft::solved(shape, dice);
        let [mut one_blank, mut puzzle, mut rows, mut cols] = [(); 4].map(|()| solved.clone());
        one_blank.set(*dice.pick(&cells), 0);
        dice.order(cells.len())
            .into_iter()
            .take(cells.len() / 2)
            .for_each(|n| puzzle.set(cells[n], 0));
        let cube_index = dice.below(size);
        rows.swap(shape.cell(cube_index, 0, 0), shape.cell(cube_index, 1, 0));
        cols.swap(shape.cell(cube_index, 0, 0), shape.cell(cube_index, 0, 1));
        let kinds = [
            BoardKind::Solved,
            BoardKind::OneBlank,
            BoardKind::Puzzle,
            BoardKind::TwoRows,
            BoardKind::TwoCols,
        ];
        kinds
            .into_iter()
            .zip([solved, one_blank, puzzle, rows, cols])
            .for_each(|(kind, draft)| add(kind, draft));
    }
    unrelated(shape, &cells, dice, add);
    lone_repeats(shape, &cells, add);
    for value in 1..=size as u8 {
        for other in [(0, size - 1), (size - 1, 0), (1, 1)] {
            add(BoardKind::EachValue, Draft::with(shape, value, &[(0, 0), other]));
        }
    }
    let (h, w) = (shape.height(), shape.width());
    if h > 2 && w > 2 {
        for step in [(0, w), (h, 0), (1, 1)] {
            add(
                BoardKind::Triple,
                Draft::with(shape, 1, &[0, 1, 2].map(|n| (n * step.0, n * step.1))),
            );
        }
    }
    full::same_sums(shape, dice, add);
    full::latin_squares(shape, dice, add);
    let solved = Draft::solved(shape, dice);
    add(BoardKind::Solved, solved.clone());
    full::each_value_in_each_cell(&solved, add);
}

/// A board for every two cells that share a unit. In each unit, every value has a turn among the
/// pairs that no other unit could catch.
fn lone_repeats(shape: Shape, cells: &[Pos], add: &mut dyn FnMut(BoardKind, Draft)) {
    let size = shape.size();
    let mut turns_taken: HashMap<Vec<Unit>, usize> = HashMap::new();
    for [a, b] in pairs(cells).filter(|&[a, b]| share_a_unit(shape, a, b)) {
        let kind = if a.row == b.row {
            BoardKind::RowPair
        } else if a.col == b.col {
            BoardKind::ColPair
        } else {
            BoardKind::BoxPair
        };
        let units = |at: Pos| [Unit::Row(at.row), Unit::Col(at.col), Unit::Cube(at.cube(shape))];
        let shared = units(a).into_iter().filter(|unit| units(b).contains(unit)).collect();
        let turn = turns_taken.entry(shared).or_default();
        // A box of 4×4 has only two such pairs, so each takes two values.
        let turns_needed = if size == 4 && kind == BoardKind::BoxPair { 2 } else { 1 };
        for _ in 0..turns_needed {
            add(kind, Draft::with(shape, (*turn % size + 1) as u8, &[a, b]));
            *turn += 1;
        }
    }
}

/// Each board keeps one value of a solved board, and so tests all the pairs among its cells.
fn unrelated(shape: Shape, cells: &[Pos], dice: &mut Dice, add: &mut dyn FnMut(BoardKind, Draft)) {
    let slot = |[a, b]: [Pos; 2]| a.index(shape) * cells.len() + b.index(shape);
    let mut covered = vec![false; cells.len().pow(2)];
    for [a, b] in pairs(cells).filter(|&[a, b]| !share_a_unit(shape, a, b)) {
        if !covered[slot([a, b])] {
            let solved = Draft::solved_with_twins(shape, a, b, dice);
            let kept: Vec<_> =
                cells.iter().copied().filter(|&at| solved.get(at) == solved.get(a)).collect();
            pairs(&kept).for_each(|pair| covered[slot(pair)] = true);
            add(BoardKind::Unrelated, Draft::with(shape, solved.get(a), &kept));
        }
    }
}
