//! Boards built to order, with no search: solved ones, and ones that are broken in an exact way.

use sudoku_explain::{Board, Shape};

use super::{Dice, Ring};
use crate::model::Pos;

/// A board being built. Unlike a [`Board`], it may hold values that are out of range.
#[derive(Debug, Clone, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Draft {
    #[serde(with = "crate::model::stored")]
    pub shape: Shape,
    pub values: Vec<u8>,
}

impl Draft {
    pub fn empty(shape: Shape) -> Self {
        Self { shape, values: vec![0; shape.size().pow(2)] }
    }

    /// An empty board with `value` in just these cells.
    pub fn with(shape: Shape, value: u8, cells: &[impl Into<Pos> + Copy]) -> Self {
        let mut draft = Self::empty(shape);
        cells.iter().for_each(|&at| draft.set(at, value));
        draft
    }

    /// Each row is the one above, moved one place left: good rows and columns, bad boxes.
    pub fn latin(shape: Shape) -> Self {
        let size = shape.size();
        Self {
            shape,
            values: (0..size * size).map(|n| ((n / size + n) % size + 1) as u8).collect(),
        }
    }

    pub fn solved(shape: Shape, dice: &mut Dice) -> Self {
        let mut draft = Blueprint::random(shape, dice).build();
        // A blueprint keeps the same values together along a row, and real boards do not.
        for _ in 0..2 * shape.size() {
            draft.trade_between_rows(dice);
        }
        draft
    }

    /// A solved board with one value in two cells that share no unit.
    pub fn solved_with_twins(shape: Shape, first: Pos, second: Pos, dice: &mut Dice) -> Self {
        let mut draft = Self::solved(shape, dice);
        let cube = sudoku_explain::Unit::Cube(second.cube(shape));
        let twin = Pos::in_unit(shape, cube)
            .find(|&at| draft.get(at) == draft.get(first))
            .unwrap_or(second);
        // Rows of one band may change places, and so may columns of one stack.
        for n in 0..shape.size() {
            draft.swap((twin.row, n), (second.row, n));
        }
        for n in 0..shape.size() {
            draft.swap((n, twin.col), (n, second.col));
        }
        draft
    }

    /// A full board with good rows and columns, whose bad boxes are exactly those of `ring`.
    /// In each of them, one of the two clashing cells is at `(i, j)`.
    pub fn with_bad_ring(
        shape: Shape,
        ring: &Ring,
        (i, j): (usize, usize),
        dice: &mut Dice,
    ) -> Self {
        Blueprint::random(shape, dice).spoiled(ring, (i, j), 1)
    }

    /// The same, but every box still has the right sum.
    pub fn with_balanced_bad_ring(shape: Shape, ring: &Ring, dice: &mut Dice) -> Self {
        let mut plan = Blueprint::random(shape, dice);
        // The smallest and largest values trade places with their neighbours: 1 + 9 = 2 + 8.
        let (w, last) = (shape.width(), shape.size() - 1);
        for (index, name) in [(0, 0), (1, last), (w, 1), (w + 1, last - 1)] {
            put(&mut plan.names, index, name);
        }
        plan.spoiled(ring, (0, 0), 2)
    }

    pub fn get(&self, at: impl Into<Pos>) -> u8 {
        self.values[at.into().index(self.shape)]
    }

    pub fn set(&mut self, at: impl Into<Pos>, value: u8) {
        self.values[at.into().index(self.shape)] = value;
    }

    pub fn swap(&mut self, first: impl Into<Pos>, second: impl Into<Pos>) {
        self.values.swap(first.into().index(self.shape), second.into().index(self.shape));
    }

    pub fn map(mut self, change: impl Fn(u8) -> u8) -> Self {
        self.values.iter_mut().for_each(|value| *value = change(*value));
        self
    }

    /// The same board with two values under each other's names.
    pub fn trading(self, first: u8, second: u8) -> Self {
        self.map(|held| match held {
            _ if held == first => second,
            _ if held == second => first,
            _ => held,
        })
    }

    /// The same board, renamed so that this cell holds this value.
    pub fn holding(self, at: Pos, value: u8) -> Self {
        let held = self.get(at);
        self.trading(held, value)
    }

    pub fn rows(&self) -> Vec<&[u8]> {
        self.values.chunks(self.shape.size()).collect()
    }

    /// `None` if a value is out of range.
    pub fn board(&self) -> Option<Board> {
        Board::new(self.shape, self.values.clone()).ok()
    }

    /// Exchanges two rows of one band along one closed chain of columns, which keeps the board solved.
    fn trade_between_rows(&mut self, dice: &mut Dice) {
        let (size, h) = (self.shape.size(), self.shape.height());
        let upper = dice.below(size);
        let lower = upper - upper % h + (upper + 1 + dice.below(h - 1)) % h;
        let mut next = Some(dice.below(size));
        while let Some(col) = next {
            self.swap((upper, col), (lower, col));
            next = (0..size)
                .find(|&other| other != col && self.get((upper, other)) == self.get((upper, col)));
        }
    }
}

/// Moves `value` to `index` within a permutation.
fn put(order: &mut [usize], index: usize, value: usize) {
    let from = order.iter().position(|&held| held == value).unwrap_or(index);
    order.swap(from, index);
}

/// A solved board as permutations. The values form `h` groups of `w`, and each row of a box holds one group.
struct Blueprint {
    shape: Shape,
    /// `[band][stack]`: which group is in the box's top row.
    shifts: Vec<Vec<usize>>,
    /// `[stack][group][(band + member) % w]`: the member's column within the stack.
    columns: Vec<Vec<Vec<usize>>>,
    names: Vec<usize>,
}

impl Blueprint {
    fn random(shape: Shape, dice: &mut Dice) -> Self {
        let (h, w) = (shape.height(), shape.width());
        Self {
            shape,
            shifts: (0..w).map(|_| dice.order(h)).collect(),
            columns: (0..h).map(|_| (0..h).map(|_| dice.order(w)).collect()).collect(),
            names: dice.order(h * w),
        }
    }

    fn position(&self, band: usize, stack: usize, group: usize, member: usize) -> Pos {
        let (h, w) = (self.shape.height(), self.shape.width());
        let i = (group + h - self.shifts[band][stack]) % h;
        self.shape.cell(band * h + stack, i, self.columns[stack][group][(band + member) % w]).into()
    }

    /// Leads groups 0 and 1 round the ring, sharing a row in each band and their columns in each
    /// stack. Exchanging some members all the way round keeps those lines, and spoils each box.
    fn spoiled(mut self, ring: &Ring, (i, j): (usize, usize), members: usize) -> Draft {
        let (h, w) = (self.shape.height(), self.shape.width());
        for (n, (band, stack, next_stack)) in ring.sides().enumerate() {
            put(&mut self.shifts[band], stack, (h - i) % h);
            put(&mut self.shifts[band], next_stack, (h - i + 1) % h);
            let next_band = ring.bands[(n + 1) % ring.bands.len()];
            let columns = &mut self.columns[next_stack];
            put(&mut columns[0], next_band, j);
            columns[1] = (0..w).map(|at| columns[0][(at + w - band + next_band) % w]).collect();
        }
        let mut draft = self.build();
        for (band, stack, next_stack) in ring.sides() {
            for member in 0..members {
                draft.swap(
                    self.position(band, stack, 0, member),
                    self.position(band, next_stack, 1, member),
                );
            }
        }
        draft
    }

    fn build(&self) -> Draft {
        let (h, w) = (self.shape.height(), self.shape.width());
        let mut draft = Draft::empty(self.shape);
        for cube_index in 0..h * w {
            for (n, &name) in self.names.iter().enumerate() {
                draft.set(
                    self.position(cube_index / h, cube_index % h, n / w, n % w),
                    name as u8 + 1,
                );
            }
        }
        draft
    }
}

/// Whether two cells are in one row, column or box.
pub fn share_a_unit(shape: Shape, first: Pos, second: Pos) -> bool {
    first.row == second.row || first.col == second.col || first.cube(shape) == second.cube(shape)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use sudoku_explain::{Unit, Verdict};

    use super::*;
    use crate::model::sizes;

    fn shapes() -> impl Iterator<Item = Shape> {
        [4, 6, 8, 9, 12, 16].into_iter().flat_map(sizes::shapes_of)
    }

    #[test]
    fn solved_boards_are_solved_at_every_size() {
        for shape in (4..=36).flat_map(sizes::shapes_of) {
            let draft = Draft::solved(shape, &mut Dice::new(1));
            assert_eq!(draft.board().unwrap().verdict(), Verdict::Solved, "{shape}");
        }
    }

    #[test]
    fn any_two_unrelated_cells_can_be_twins() {
        let dice = &mut Dice::new(2);
        for shape in shapes().filter(|shape| shape.size() <= 9) {
            let cells: Vec<_> = Pos::all(shape).collect();
            for (&a, &b) in cells.iter().flat_map(|a| cells.iter().map(move |b| (a, b))) {
                if !share_a_unit(shape, a, b) {
                    let draft = Draft::solved_with_twins(shape, a, b, dice);
                    assert_eq!(draft.get(a), draft.get(b));
                    assert_eq!(draft.board().unwrap().verdict(), Verdict::Solved);
                }
            }
        }
    }

    #[test]
    fn a_bad_ring_spoils_its_boxes_and_nothing_else() {
        for shape in shapes() {
            for ring in (2..=4).flat_map(|length| Ring::all(shape, length, &|_| true)) {
                let board =
                    Draft::with_bad_ring(shape, &ring, (1, 1), &mut Dice::new(3)).board().unwrap();
                let bad: BTreeSet<Unit> = board.conflicts().iter().map(|c| c.unit).collect();
                let boxes =
                    ring.sides().flat_map(|(band, a, b)| [a, b].map(|s| band * shape.height() + s));
                assert_eq!(bad, boxes.map(Unit::Cube).collect());
                assert!(!board.values().contains(&0));
                let at_1_1 = |&(row, col): &(usize, usize)| {
                    (row % shape.height(), col % shape.width()) == (1, 1)
                };
                assert!(board.conflicts().iter().all(|conflict| conflict.cells.iter().any(at_1_1)));
            }
        }
    }
}
