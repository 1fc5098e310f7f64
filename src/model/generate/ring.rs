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
        let (h, w) = (shape.height(), shape.width());
        let mut chains: Vec<Self> =
            (0..h).map(|stack| Self { bands: vec![], stacks: vec![stack] }).collect();
        for added in 1..=length {
            let longer = |chain: Self| {
                let (first, last) = (chain.stacks[0], chain.stacks[added - 1]);
                let steps = (0..w).flat_map(|band| (0..h).map(move |stack| (band, stack)));
                let free = |&(band, stack): &(usize, usize)| {
                    // A ring starts at its lowest stack and runs one way round, so it is found once.
                    let goes_on = stack > first && !chain.stacks.contains(&stack);
                    let closes =
                        stack == first && chain.bands.first().is_some_and(|&start| band > start);
                    (if added == length { closes } else { goes_on })
                        && !chain.bands.contains(&band)
                        && allowed(band * h + last)
                        && allowed(band * h + stack)
                };
                let extended = |(band, stack)| Self {
                    bands: [&chain.bands[..], &[band]].concat(),
                    stacks: chain
                        .stacks
                        .iter()
                        .copied()
                        .chain((added < length).then_some(stack))
                        .collect(),
                };
                steps.filter(free).map(extended).collect::<Vec<_>>()
            };
            chains = chains.into_iter().flat_map(longer).collect();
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
