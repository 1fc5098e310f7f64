//! Whether each group that a program gathered is a row, a column or a box.

use std::collections::BTreeSet;

use sudoku_explain::{Shape, Unit, Verdict};

use super::{Ending, Recording};
use crate::model::Pos;
use crate::model::generate::Draft;
use crate::model::judge::mistakes::the_only;

#[derive(Debug, Clone)]
pub struct Group {
    /// Each read, and its cell.
    pub members: Vec<(usize, Pos)>,
    /// The units that hold all of it, or all of it up to its flaw.
    pub within: Vec<Unit>,
    /// The unit that it is, but for any blanks.
    pub whole: Option<Unit>,
    /// With the read that shows it.
    pub flaw: Option<(usize, Flaw)>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Flaw {
    /// This cell is in no unit with all those before it.
    Stray,
    /// It has a box's height and width, and starts at no box's corner.
    Misplaced,
    /// It has this cell already.
    Twice,
    /// It is finished, and lacks cells.
    Short,
}

impl Group {
    fn fills(&self, unit: Unit, board: &Draft) -> bool {
        Pos::in_unit(board.shape, unit)
            .all(|at| board.get(at) == 0 || self.members.iter().any(|member| member.1 == at))
    }
}

pub fn judged(recording: &Recording, board: &Draft) -> Vec<Group> {
    let all: Vec<usize> = (0..recording.reads.len()).collect();
    // Loops that only print have no lists, so their steps are taken a box's worth at a time.
    let reads: Vec<&[usize]> = match recording.of_indices {
        true => all.chunks(board.shape.size()).collect(),
        false => recording.groups.iter().map(Vec::as_slice).collect(),
    };
    let member = |&n: &usize| Some((n, recording.reads.get(n)?.cell(board.shape)?));
    let members =
        reads.into_iter().map(|reads| reads.iter().filter_map(member).collect::<Vec<_>>());
    let mut groups: Vec<Group> = members
        .filter(|members| !members.is_empty())
        .map(|members| judge(members, board))
        .collect();
    // A group may be cut short for a good reason: a repeat was found, or the program stopped.
    let is_clean = board.board().is_some_and(|board| board.verdict() != Verdict::Conflict);
    let is_undisturbed = matches!(recording.ending, Ending::Returned { .. })
        && recording.lost.is_none()
        && recording.reads.iter().all(|read| !read.missed)
        && groups.iter().all(|group| group.flaw.is_none());
    for group in groups.iter_mut().filter(|group| {
        is_clean && is_undisturbed && !group.within.iter().any(|&unit| group.fills(unit, board))
    }) {
        group.flaw = group.members.last().map(|&(read, _)| (read, Flaw::Short));
    }
    groups
}

fn judge(members: Vec<(usize, Pos)>, board: &Draft) -> Group {
    let shape = board.shape;
    let (mut within, mut cells) = (members[0].1.units(shape).to_vec(), BTreeSet::new());
    for &(read, at) in &members {
        let shared: Vec<Unit> =
            within.iter().copied().filter(|unit| at.units(shape).contains(unit)).collect();
        if shared.is_empty() || !cells.insert(at) {
            let flaw = match shared.is_empty() {
                true if is_box_shaped(&members, shape) => (members[0].0, Flaw::Misplaced),
                true => (read, Flaw::Stray),
                false => (read, Flaw::Twice),
            };
            return Group { members, within, whole: None, flaw: Some(flaw) };
        }
        within = shared;
    }
    let group = Group { members, within, whole: None, flaw: None };
    let whole = the_only(group.within.iter().copied().filter(|&unit| group.fills(unit, board)));
    Group { whole: whole.filter(|_| group.members.len() > 1), ..group }
}

fn is_box_shaped(members: &[(usize, Pos)], shape: Shape) -> bool {
    let (mut cells, first): (Vec<Pos>, _) =
        (members.iter().map(|&(_, at)| at).collect(), members[0].1);
    cells.sort_unstable();
    Pos::in_unit(shape, Unit::Cube(0))
        .map(|at| Pos::new(first.row + at.row, first.col + at.col))
        .eq(cells)
}
