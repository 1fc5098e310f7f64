//! The patterns that bad boxes can make.

use sudoku_explain::Shape;

/// Boxes in a closed chain, two in each band and two in each stack that it passes. The smallest is a
/// rectangle. On a full board with good rows and columns, the bad boxes always contain a ring.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Ring {
    /// Band `n` joins stack `n` to the next stack.
    pub(super) bands: Vec<usize>,
    stacks: Vec<usize>,
}

impl Ring {
    /// Every ring through `length` bands whose boxes are all `allowed`.
    pub fn all(shape: Shape, length: usize, allowed: &impl Fn(usize) -> bool) -> Vec<Self> {
        let start = |stack| Self { bands: Vec::new(), stacks: vec![stack] };
        let mut chains: Vec<Self> = (0..shape.height()).map(start).collect();
        for added in 1..=length {
            let closes = added == length;
            chains = chains.iter().flat_map(|chain| chain.longer(shape, closes, allowed)).collect();
        }
        chains
    }

    /// Each way to go along one more band: to a new stack, or, if it `closes`, back to the first.
    fn longer(&self, shape: Shape, closes: bool, allowed: &impl Fn(usize) -> bool) -> Vec<Self> {
        let (h, w) = (shape.height(), shape.width());
        let (first, last) = (self.stacks[0], self.stacks[self.stacks.len() - 1]);
        let mut chains = Vec::new();
        for band in (0..w).filter(|band| !self.bands.contains(band)) {
            for stack in 0..h {
                // A ring starts at its lowest stack and runs one way round, so it is found once.
                let may_go_there = if closes {
                    stack == first && self.bands.first().is_some_and(|&start| band > start)
                } else {
                    stack > first && !self.stacks.contains(&stack)
                };
                if may_go_there && allowed(band * h + last) && allowed(band * h + stack) {
                    let mut chain = self.clone();
                    chain.bands.push(band);
                    if !closes {
                        chain.stacks.push(stack);
                    }
                    chains.push(chain);
                }
            }
        }
        chains
    }

    /// Each band, with the two stacks that it joins.
    pub(super) fn sides(&self) -> impl Iterator<Item = (usize, usize, usize)> {
        let next = |n: usize| self.stacks[(n + 1) % self.stacks.len()];
        (0..self.bands.len()).map(move |n| (self.bands[n], self.stacks[n], next(n)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::sizes;

    #[test]
    fn rings_are_counted_as_combinatorics_says() {
        // Cycles of length 2m in K(k,k): C(k,m)² · m! · (m−1)! / 2.
        let count = |size, length| Ring::all(sizes::usual(size), length, &|_| true).len();
        assert_eq!([count(4, 2), count(9, 2), count(9, 3)], [1, 9, 6]);
        assert_eq!([count(16, 2), count(16, 3), count(16, 4)], [36, 96, 72]);
    }
}
