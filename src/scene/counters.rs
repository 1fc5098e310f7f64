//! Things dealt into equal groups, as data.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Counters {
    pub things: usize,
    /// How many make a full group: at least one.
    pub group: usize,
    /// Room is kept for this many things, so that the picture holds still while they arrive.
    pub most: usize,
}

impl Counters {
    pub fn full_groups(self) -> usize {
        self.things / self.group
    }

    pub fn left_over(self) -> usize {
        self.things % self.group
    }
}
