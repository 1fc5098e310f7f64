//! Full boards: solved ones, and ones broken in the smallest ways that exist.

use sudoku_explain::Shape;

use super::case::{BoardKind, pairs};
use crate::model::Pos;
use crate::model::generate::{Dice, Draft, Ring};

const SOLVED: usize = 60;

pub fn boards(shape: Shape, dice: &mut Dice, add: &mut dyn FnMut(BoardKind, Draft)) {
    let solved: Vec<Draft> = (0..SOLVED).map(|_| Draft::solved(shape, dice)).collect();
    solved.iter().for_each(|draft| add(BoardKind::Solved, draft.clone()));
    let mut bases = solved.iter().cycle().cloned();
    let mut next = || bases.next().unwrap_or_else(|| Draft::empty(shape));
    exchanges(shape, &mut next, add);
    bad_boxes(shape, dice, add);
    latin_squares(shape, dice, add);
    let top = shape.size() as u8;
    for at in Pos::all(shape) {
        let mut draft = next();
        draft.set(at, draft.get(at) % top + 1);
        add(BoardKind::OneCell, draft);
    }
    same_sums(shape, dice, add);
    for value in 1..=top {
        for wrong in [0, top + 1] {
            add(
                BoardKind::WrongValues,
                next().map(|held| if held == value { wrong } else { held }),
            );
        }
    }
    add(BoardKind::WrongValues, next().map(|held| held + 1));
    add(BoardKind::WrongValues, next().map(|held| held - 1));
    // Still all different, and still the right sum.
    add(
        BoardKind::WrongValues,
        next().map(|held| if held == 1 { 0 } else { held + u8::from(held == top) }),
    );
}

/// Two cells of one line change places. Inside a box, that spoils the two crossing lines and no more.
fn exchanges(shape: Shape, next: &mut dyn FnMut() -> Draft, add: &mut dyn FnMut(BoardKind, Draft)) {
    let indices: Vec<usize> = (0..shape.size()).collect();
    for [a, b] in pairs(&indices) {
        for (side, kind) in
            [(shape.height(), BoardKind::TwoRows), (shape.width(), BoardKind::TwoCols)]
        {
            // Between boxes, one line through each pair of boxes is enough.
            let (same_box, across) = (a / side == b / side, shape.size() / side);
            for &line in
                indices.iter().filter(|&&line| same_box || line % across == (a + b) % across)
            {
                let mut draft = next();
                match kind {
                    BoardKind::TwoRows => draft.swap((a, line), (b, line)),
                    _ => draft.swap((line, a), (line, b)),
                }
                add(if same_box { kind } else { BoardKind::Exchange }, draft);
            }
        }
    }
}

/// Boards that only a box check can catch.
fn bad_boxes(shape: Shape, dice: &mut Dice, add: &mut dyn FnMut(BoardKind, Draft)) {
    let (size, w) = (shape.size(), shape.width());
    for (length, kind) in [(2, BoardKind::Rectangle), (3, BoardKind::Ring)] {
        for (n, ring) in Ring::all(shape, length, &|_| true).iter().enumerate() {
            // Each rectangle has its fault in every cell of a box in turn, for checkers blind to one.
            let places = if kind == BoardKind::Rectangle && size <= 16 {
                0..size
            } else {
                n % size..n % size + 1
            };
            places.for_each(|place| {
                add(kind, Draft::with_bad_ring(shape, ring, (place / w, place % w), dice))
            });
        }
    }
}

/// The simplest one, and solved boards with their rows shuffled.
pub fn latin_squares(shape: Shape, dice: &mut Dice, add: &mut dyn FnMut(BoardKind, Draft)) {
    add(BoardKind::Latin, Draft::latin(shape));
    for _ in 0..5 {
        let (rows, solved) = (dice.order(shape.size()), Draft::solved(shape, dice));
        add(
            BoardKind::Latin,
            Draft {
                shape,
                values: rows.iter().flat_map(|&row| solved.rows()[row].to_vec()).collect(),
            },
        );
    }
}

pub fn same_sums(shape: Shape, dice: &mut Dice, add: &mut dyn FnMut(BoardKind, Draft)) {
    let solved: Vec<Draft> = (0..SOLVED).map(|_| Draft::solved(shape, dice)).collect();
    let top = shape.size() as u8;
    let renamed = |changes: &[(u8, u8)]| {
        solved[0]
            .clone()
            .map(|held| changes.iter().find(|(from, _)| *from == held).map_or(held, |&(_, to)| to))
    };
    add(BoardKind::SameSum, renamed(&[(1, 2), (top, top - 1)]));
    add(BoardKind::SameSum, renamed(&[(2, 3), (top, top - 1)]));
    if top % 2 == 1 {
        add(BoardKind::SameSum, solved[0].clone().map(|_| top.div_ceil(2)));
    }
    if top >= 9 {
        // The product is right too: 3·6·8 = 4·4·9.
        add(BoardKind::SameSum, renamed(&[(3, 4), (6, 4), (8, 9)]));
    }
    for ring in Ring::all(shape, 2, &|_| true).iter().take(9) {
        add(BoardKind::SameSum, Draft::with_balanced_bad_ring(shape, ring, dice));
    }
    // Two exchanges between the same two lines, whose differences cancel.
    let indices: Vec<usize> = (0..shape.size()).collect();
    for cell in
        [|line, n| (line, n), |line, n| (n, line)] as [fn(usize, usize) -> (usize, usize); 2]
    {
        let balanced = |draft: &Draft| {
            let gain = |n| i32::from(draft.get(cell(0, n))) - i32::from(draft.get(cell(1, n)));
            let cancels = |&[a, b]: &[usize; 2]| {
                gain(a) + gain(b) == 0 && draft.get(cell(0, a)) != draft.get(cell(1, b))
            };
            let mut draft_out = draft.clone();
            pairs(&indices)
                .find(cancels)?
                .into_iter()
                .for_each(|n| draft_out.swap(cell(0, n), cell(1, n)));
            Some(draft_out)
        };
        solved.iter().filter_map(balanced).take(4).for_each(|draft| add(BoardKind::SameSum, draft));
    }
}
