//! A real board on which a checker that compares the cells of each group gives the wrong answer.
//!
//! If a group has two cells that may be equal, some solved board is rejected. If none has, look for
//! a conflict that is accepted, first in the unchecked boxes: those boards keep their rows and
//! columns clean, so it makes no difference whether the checker looks at them too.

use sudoku_explain::{Board, Unit};

use crate::model::Pos;
use crate::model::generate::{Dice, Draft, Ring, share_a_unit};
use crate::model::visits::Visits;

#[derive(Debug, Clone)]
pub struct Fooled {
    pub board: Board,
    /// The cells that the checker gets wrong. The same cell twice, if it meets itself.
    pub cells: [Pos; 2],
    /// For a clean board that is rejected: the group in which that happens.
    pub rejected_at: Option<usize>,
}

impl Fooled {
    pub fn find(visits: &Visits) -> Option<Self> {
        let (shape, dice) = (visits.shape, &mut Dice::new(0));
        let fools = |draft: Draft| Self::verified(visits, draft.board()?);
        match first_pair(visits, |a, b| a == b || !share_a_unit(shape, a, b)) {
            Some((_, [a, b])) if a == b => return fools(Draft::solved(shape, dice)),
            Some((_, [a, b])) => return fools(Draft::solved_with_twins(shape, a, b, dice)),
            None => {}
        }
        let checked: Vec<Unit> = visits.units().flatten().collect();
        let open = |cube_index| !checked.contains(&Unit::Cube(cube_index));
        let ring = (2..=shape.height()).flat_map(|length| Ring::all(shape, length, &open)).next();
        let full = ring.map(|ring| Draft::with_bad_ring(shape, &ring, (0, 0), dice));
        // With no ring, good rows, columns and other boxes force these boxes to be good on a full board.
        let diagonals = (0..shape.size())
            .filter(|&n| open(n))
            .map(|n| [shape.cell(n, 0, 0), shape.cell(n, 1, 1)]);
        let others = shape.units().filter(|unit| !checked.contains(unit)).flat_map(|unit| {
            shape.cells(unit).flat_map(move |b| {
                shape.cells(unit).take_while(move |&a| a != b).map(move |a| [a, b])
            })
        });
        let sparse = diagonals.chain(others).map(|pair| Draft::with(shape, 1, &pair));
        full.into_iter().chain(sparse).find_map(fools)
    }

    /// Runs the learner's checker and ours on the board, and keeps it only if they disagree.
    fn verified(visits: &Visits, board: Board) -> Option<Self> {
        let equal =
            |a: Pos, b: Pos| a.value(&board).is_some() && a.value(&board) == b.value(&board);
        let (cells, rejected_at) = match (first_pair(visits, equal), board.conflicts().first()) {
            (Some((group, cells)), None) => (cells, Some(group)),
            (None, Some(conflict)) => ([0, 1].map(|n| conflict.cells[n].into()), None),
            _ => return None,
        };
        Some(Self { board, cells, rejected_at })
    }
}

/// The first two visits of one group whose cells pass the test.
fn first_pair(visits: &Visits, test: impl Fn(Pos, Pos) -> bool) -> Option<(usize, [Pos; 2])> {
    visits.groups().into_iter().find_map(|(group, cells)| {
        let mut pairs = (0..cells.len()).flat_map(|b| (0..b).map(move |a| (a, b)));
        let (a, b) = pairs.find(|&(a, b)| test(cells[a], cells[b]))?;
        Some((group, [cells[a], cells[b]]))
    })
}
