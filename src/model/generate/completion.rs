//! Solves a nearly empty board, to get a solved one with chosen values in chosen cells.

use sudoku_explain::Shape;

use super::{Dice, Draft};
use crate::model::Pos;

/// A search that has gone wrong early is better begun again than continued.
const STEPS_PER_ATTEMPT: usize = 500;
const ATTEMPTS: usize = 10;

impl Draft {
    /// A solved board that has these values, or `None` if none was found. Quick up to 9×9.
    pub fn solved_around(shape: Shape, givens: &[(Pos, u8)], dice: &mut Dice) -> Option<Self> {
        (0..ATTEMPTS).find_map(|_| {
            let mut search = CompletionSearch::new(shape);
            for &(at, value) in givens {
                if search.taken_near(at) & (1 << value) != 0 {
                    return None;
                }
                search.put(at, value);
            }
            search.fill(dice).then_some(search.draft)
        })
    }
}

struct CompletionSearch {
    draft: Draft,
    /// A bit for each value in each row, then in each column, then in each box.
    taken: Vec<u64>,
    steps_left: usize,
}

impl CompletionSearch {
    fn new(shape: Shape) -> Self {
        let taken = vec![0; 3 * shape.size()];
        Self { draft: Draft::empty(shape), taken, steps_left: STEPS_PER_ATTEMPT }
    }

    fn units_of(&self, at: Pos) -> [usize; 3] {
        let shape = self.draft.shape;
        [at.row, shape.size() + at.col, 2 * shape.size() + at.cube(shape)]
    }

    fn taken_near(&self, at: Pos) -> u64 {
        let [row, col, cube] = self.units_of(at);
        self.taken[row] | self.taken[col] | self.taken[cube]
    }

    /// A value of 0 empties the cell.
    fn put(&mut self, at: Pos, value: u8) {
        let bit = |value: u8| if value == 0 { 0 } else { 1 << value };
        for unit in self.units_of(at) {
            self.taken[unit] = (self.taken[unit] & !bit(self.draft.get(at))) | bit(value);
        }
        self.draft.set(at, value);
    }

    /// Tries each value in the blank that has the fewest left.
    fn fill(&mut self, dice: &mut Dice) -> bool {
        let shape = self.draft.shape;
        let blanks = Pos::all(shape).filter(|&at| self.draft.get(at) == 0);
        let Some(at) = blanks.max_by_key(|&at| self.taken_near(at).count_ones()) else {
            return true;
        };
        let taken = self.taken_near(at);
        for value in dice.order(shape.size()).into_iter().map(|n| n as u8 + 1) {
            if taken & (1 << value) == 0 && self.steps_left > 0 {
                self.steps_left -= 1;
                self.put(at, value);
                if self.fill(dice) {
                    return true;
                }
            }
        }
        self.put(at, 0);
        false
    }
}
