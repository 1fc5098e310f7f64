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
        let may_be_equal = |a, b| a == b || !share_a_unit(shape, a, b);
        let solved = match first_pair(visits, may_be_equal) {
            Some((_, [a, b])) if a == b => Draft::solved(shape, dice),
            Some((_, [a, b])) => Draft::solved_with_twins(shape, a, b, dice),
            None => return Self::by_a_conflict(visits, dice),
        };
        Self::verified(visits, solved.board()?)
    }

    /// A board with a conflict in a unit that is never checked.
    fn by_a_conflict(visits: &Visits, dice: &mut Dice) -> Option<Self> {
        let shape = visits.shape;
        let checked: Vec<Unit> = visits.units().flatten().collect();
        let is_open = |cube_index| !checked.contains(&Unit::Cube(cube_index));
        let mut rings = (2..=shape.height()).flat_map(|length| Ring::all(shape, length, &is_open));
        let full = rings.next().map(|ring| Draft::with_bad_ring(shape, &ring, (0, 0), dice));

        // With no ring, good rows, columns and other boxes force these boxes to be good on a full board.
        let open_boxes = (0..shape.size()).filter(|&n| is_open(n));
        let diagonals = open_boxes.map(|n| [shape.cell(n, 0, 0), shape.cell(n, 1, 1)]);
        let pairs_in = move |unit| {
            let with_earlier =
                move |b| shape.cells(unit).take_while(move |&a| a != b).map(move |a| [a, b]);
            shape.cells(unit).flat_map(with_earlier)
        };
        let unchecked = shape.units().filter(|unit| !checked.contains(unit));
        let pairs = diagonals.chain(unchecked.flat_map(pairs_in));
        let sparse = pairs.map(|pair| Draft::with(shape, 1, &pair));
        full.into_iter().chain(sparse).find_map(|draft| Self::verified(visits, draft.board()?))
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
