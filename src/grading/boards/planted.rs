//! Full boards whose fault lies in cells of our choosing. Each needs a solved board with the
//! smallest and largest values in those cells. That is searched for, so they stop at 9×9.

use sudoku_explain::{Shape, Unit};

use super::case::{BoardKind, pairs};
use crate::model::Pos;
use crate::model::generate::{Dice, Draft};

const LARGEST_SIZE: usize = 9;

pub fn boards(shape: Shape, dice: &mut Dice, add: &mut dyn FnMut(BoardKind, Draft)) {
    if shape.size() <= LARGEST_SIZE {
        pairs_in_lines(shape, dice, add);
        pairs_in_boxes(shape, dice, add);
        zigzags(shape, dice, add);
    }
}

/// A solved board in which these cells hold 1, N, 1, N and so on.
fn alternating(shape: Shape, cells: &[Pos], dice: &mut Dice) -> Option<Draft> {
    let values = [1, shape.size() as u8].into_iter().cycle();
    let givens: Vec<(Pos, u8)> = cells.iter().copied().zip(values).collect();
    Draft::solved_around(shape, &givens, dice)
}

/// Turns each 1 in these cells into N, and each N into 1.
fn flipped(mut draft: Draft, cells: &[Pos]) -> Draft {
    let sum = draft.shape.size() as u8 + 1;
    cells.iter().for_each(|&at| draft.set(at, sum - draft.get(at)));
    draft
}

/// For every two places in a line, a board whose repeats are all between those places. A loop in a
/// loop that stops one short misses just one such pair.
fn pairs_in_lines(shape: Shape, dice: &mut Dice, add: &mut dyn FnMut(BoardKind, Draft)) {
    let (size, h, w) = (shape.size(), shape.height(), shape.width());
    let places: Vec<usize> = (0..size).collect();
    // A box holds `lines` lines, and `length` places of each.
    for (kind, lines, length) in [(BoardKind::TwoRows, h, w), (BoardKind::TwoCols, w, h)] {
        let cell = |line, place| {
            Pos::from(if kind == BoardKind::TwoRows { (line, place) } else { (place, line) })
        };
        for [p, q] in pairs(&places) {
            let are_in_one_box = p / length == q / length;
            let start = (p + q) % length * lines;
            let [a, b] = if are_in_one_box {
                // On these rows they are places p and q of their box too.
                let line = start + p / length;
                [line, (line + lines) % size]
            } else {
                [start + p % lines, start + (p + 1) % lines]
            };
            let corners = [cell(a, p), cell(b, p), cell(b, q), cell(a, q)];
            let Some(solved) = alternating(shape, &corners, dice) else { continue };
            let kind = if are_in_one_box { BoardKind::Exchange } else { kind };
            add(kind, flipped(solved.clone(), &corners[..2]));
            // With 0 for 1 and N + 1 for N, nothing repeats and every sum is right.
            let mut strays = solved;
            for (at, value) in corners.into_iter().zip([0, size as u8 + 1].into_iter().cycle()) {
                strays.set(at, value);
            }
            add(BoardKind::WrongValues, strays);
        }
    }
}

/// The same for every two places in a box that share no line.
fn pairs_in_boxes(shape: Shape, dice: &mut Dice, add: &mut dyn FnMut(BoardKind, Draft)) {
    let h = shape.height();
    let places: Vec<Pos> = Pos::in_unit(shape, Unit::Cube(0)).collect();
    for [p, q] in pairs(&places).filter(|[p, q]| p.row != q.row && p.col != q.col) {
        let in_cubes = |place: Pos, cubes: [usize; 4]| {
            cubes.map(|cube| Pos::from(shape.cell(cube, place.row, place.col)))
        };
        // Round the same four boxes, one step apart, so that p and q differ in each.
        let (at_p, at_q) = (in_cubes(p, [0, 1, h + 1, h]), in_cubes(q, [1, h + 1, h, 0]));
        if let Some(solved) = alternating(shape, &[at_p, at_q].concat(), dice) {
            add(BoardKind::Rectangle, flipped(solved, &at_p));
        }
    }
}

/// Two values change places along a path that turns in each box. That spoils those boxes, and only
/// the lines at its two ends. The ends are first or last lines, which a loop that is off by one skips.
fn zigzags(shape: Shape, dice: &mut Dice, add: &mut dyn FnMut(BoardKind, Draft)) {
    let (size, last) = (shape.size(), shape.size() - 1);
    // One line through each band, and one through each stack.
    let every = |step| (0..size - step).step_by(step).chain([last]);
    let lines: Vec<Unit> =
        every(shape.height()).map(Unit::Row).chain(every(shape.width()).map(Unit::Col)).collect();
    let edges = [Unit::Row(0), Unit::Row(last), Unit::Col(0), Unit::Col(last)];
    for [start, end] in pairs(&edges) {
        for path in paths(&[start], end, &lines) {
            let turns: Vec<Pos> =
                path.windows(2).flat_map(|two| crossing(two[0], two[1])).collect();
            // Shorter ones are a changed cell and an exchange, which are tested everywhere.
            if turns.len() >= 3
                && let Some(solved) = alternating(shape, &turns, dice)
            {
                add(BoardKind::Zigzag, flipped(solved, &turns));
            }
        }
    }
}

/// Every way to go on to `end` by lines that cross, using none twice.
fn paths(so_far: &[Unit], end: Unit, lines: &[Unit]) -> Vec<Vec<Unit>> {
    let here = so_far[so_far.len() - 1];
    if here == end {
        return vec![so_far.to_vec()];
    }
    let is_open = |line: &&Unit| !so_far.contains(line) && crossing(here, **line).is_some();
    let onward = |&line: &Unit| paths(&[so_far, &[line]].concat(), end, lines);
    lines.iter().filter(is_open).flat_map(onward).collect()
}

fn crossing(first: Unit, second: Unit) -> Option<Pos> {
    match (first, second) {
        (Unit::Row(row), Unit::Col(col)) | (Unit::Col(col), Unit::Row(row)) => {
            Some((row, col).into())
        }
        _ => None,
    }
}
