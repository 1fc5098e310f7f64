//! Which of a program's lists and sets count as groups. Many are only a stage on the way to another.

use std::collections::{BTreeSet, HashMap};

use super::observation::{Gathering, Observation};
use crate::model::Pos;
use crate::model::generate::Draft;

type ReadSet = BTreeSet<usize>;

/// Each group as its reads, in the order in which they were begun.
pub fn groups(observation: &Observation, board: &Draft) -> Vec<Vec<usize>> {
    let cells = observation.reads.iter().map(|read| read.cell(board.shape)).collect();
    let sifter = GroupSifter { board, cells };
    let mut groups = sifter.with_sought_cells(&observation.gatherings);
    groups.retain(|group| !sifter.is_the_board(group));
    groups.extend(sifter.runs_that_are_checked(&observation.runs, &groups));
    let groups = sifter.without_stages(&sifter.without_bands(&groups));
    groups.into_iter().map(Vec::from_iter).collect()
}

struct GroupSifter<'a> {
    board: &'a Draft,
    /// The cell of each read.
    cells: Vec<Option<Pos>>,
}

impl GroupSifter<'_> {
    fn cell(&self, read: usize) -> Option<Pos> {
        self.cells.get(read).copied().flatten()
    }

    fn cells_of(&self, reads: &ReadSet) -> Vec<Pos> {
        reads.iter().filter_map(|&read| self.cell(read)).collect()
    }

    /// Whether the reads are of each cell of one row, column or box, once.
    fn is_a_unit(&self, reads: &ReadSet) -> bool {
        let shape = self.board.shape;
        if reads.len() != shape.size() {
            return false;
        }
        let mut cells = self.cells_of(reads);
        cells.sort_unstable();
        let mut units = cells.first().into_iter().flat_map(|first| first.units(shape));
        units.any(|unit| Pos::in_unit(shape, unit).eq(cells.iter().copied()))
    }

    /// Whether they go through the board in order, taking at least as many cells as are filled.
    fn is_the_board(&self, reads: &ReadSet) -> bool {
        let filled = self.board.values.iter().filter(|&&value| value > 0).count();
        let is_long_enough = reads.len() >= filled && reads.len() > self.board.shape.size();
        is_long_enough && self.cells_of(reads).is_sorted_by(|first, next| first < next)
    }

    /// A cell that was looked for in a group was checked against it, and so belongs to it.
    fn with_sought_cells(&self, gatherings: &[Gathering]) -> BTreeSet<ReadSet> {
        let added = |gathering: &Gathering| ReadSet::from_iter(gathering.added.iter().copied());
        let all_added: BTreeSet<ReadSet> = gatherings.iter().map(added).collect();
        let holders = GroupsByRead::of(&all_added);
        let completed = |gathering: &Gathering| {
            let mut group = added(gathering);
            // `seen = seen + [cell]` adds what was sought to a new list, which stands for both.
            let one_longer = holders.larger_than(&group).filter(|it| it.len() == group.len() + 1);
            let newcomers = one_longer.flat_map(|longer| longer.difference(&group));
            let added_later = BTreeSet::from_iter(newcomers.map(|&read| self.cell(read)));
            let sought = gathering.sought.iter().copied();
            group.extend(sought.filter(|&read| !added_later.contains(&self.cell(read))));
            group
        };
        gatherings.iter().filter(|it| !it.added.is_empty()).map(completed).collect()
    }

    /// A whole row that was read in one go is a group, unless its cells went on into other groups,
    /// as those of the rows that `zip(*board)` runs along do.
    fn runs_that_are_checked(
        &self,
        runs: &[Vec<usize>],
        groups: &BTreeSet<ReadSet>,
    ) -> Vec<ReadSet> {
        let holders = GroupsByRead::of(groups);
        let keeps_to_itself = |run: &ReadSet| {
            run.iter().flat_map(|&read| holders.holding(read)).all(|group| group.is_subset(run))
        };
        let runs = runs.iter().map(|run| ReadSet::from_iter(run.iter().copied()));
        runs.filter(|run| self.is_a_unit(run) && keeps_to_itself(run)).collect()
    }

    /// Leaves out a group that is then cut into units, as a band is into boxes.
    fn without_bands(&self, groups: &BTreeSet<ReadSet>) -> BTreeSet<ReadSet> {
        let units = GroupsByRead::of(groups.iter().filter(|group| self.is_a_unit(group)));
        let is_cut_up = |group: &ReadSet| {
            group.iter().all(|&read| units.holding(read).any(|unit| is_part_of(unit, group)))
        };
        groups.iter().filter(|group| !is_cut_up(group)).cloned().collect()
    }

    /// Leaves out a group that is no unit, and goes whole into a larger one.
    fn without_stages(&self, groups: &BTreeSet<ReadSet>) -> BTreeSet<ReadSet> {
        let holders = GroupsByRead::of(groups);
        let is_a_stage =
            |group: &ReadSet| !self.is_a_unit(group) && holders.larger_than(group).next().is_some();
        groups.iter().filter(|group| !is_a_stage(group)).cloned().collect()
    }
}

fn is_part_of(part: &ReadSet, whole: &ReadSet) -> bool {
    part.len() < whole.len() && part.is_subset(whole)
}

/// There can be thousands of groups, so none is compared with all the others.
struct GroupsByRead<'a>(HashMap<usize, Vec<&'a ReadSet>>);

impl<'a> GroupsByRead<'a> {
    fn of(groups: impl IntoIterator<Item = &'a ReadSet>) -> Self {
        let mut by_read = HashMap::<usize, Vec<&ReadSet>>::new();
        for group in groups {
            for &read in group {
                by_read.entry(read).or_default().push(group);
            }
        }
        Self(by_read)
    }

    fn holding(&self, read: usize) -> impl Iterator<Item = &'a ReadSet> {
        self.0.get(&read).into_iter().flatten().copied()
    }

    /// Those that hold all of this group, and more.
    fn larger_than(&self, group: &ReadSet) -> impl Iterator<Item = &'a ReadSet> {
        let sharing = group.first().into_iter().flat_map(|&read| self.holding(read));
        sharing.filter(move |other| is_part_of(group, other))
    }
}
