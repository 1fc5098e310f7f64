//! Whether each group that a program gathered is a row, a column or a box.

use std::collections::BTreeSet;

use sudoku_explain::{Shape, Unit, Verdict};

use super::observation::RunEnding;
use super::recording::Recording;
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
    /// The units that hold it, and have no filled cell outside it.
    fn filled_units(&self, board: &Draft) -> impl Iterator<Item = Unit> {
        let is_covered = |at| board.get(at) == 0 || self.members.iter().any(|&(_, own)| own == at);
        let units = self.within.iter().copied();
        units.filter(move |&unit| Pos::in_unit(board.shape, unit).all(is_covered))
    }
}

pub fn judged(recording: &Recording, board: &Draft) -> Vec<Group> {
    let member = |&read: &usize| Some((read, recording.reads.get(read)?.cell(board.shape)?));
    let members =
        recording.groups.iter().map(|reads| Vec::from_iter(reads.iter().filter_map(member)));
    let mut groups: Vec<Group> = members
        .filter(|members| !members.is_empty())
        .map(|members| judge(members, board))
        .collect();
    if !may_have_stopped_early(recording, board, &groups) {
        for group in &mut groups {
            if group.filled_units(board).next().is_none() {
                group.flaw = group.members.last().map(|&(read, _)| (read, Flaw::Short));
            }
        }
    }
    groups
}

/// A group may be cut short for a good reason: a repeat was found, or the program stopped.
fn may_have_stopped_early(recording: &Recording, board: &Draft, groups: &[Group]) -> bool {
    board.board().is_none_or(|board| board.verdict() == Verdict::Conflict)
        || !matches!(recording.ending, RunEnding::Returned { .. })
        || recording.lost.is_some()
        || recording.reads.iter().any(|read| read.missed)
        || groups.iter().any(|group| group.flaw.is_some())
}

fn judge(members: Vec<(usize, Pos)>, board: &Draft) -> Group {
    let (shape, (first_read, first_cell)) = (board.shape, members[0]);
    let (mut within, mut cells, mut flaw) =
        (first_cell.units(shape).to_vec(), BTreeSet::new(), None);
    for &(read, at) in &members {
        let shared: Vec<Unit> =
            within.iter().copied().filter(|unit| at.units(shape).contains(unit)).collect();
        if shared.is_empty() && is_box_shaped(&members, shape) {
            flaw = Some((first_read, Flaw::Misplaced));
        } else if shared.is_empty() {
            flaw = Some((read, Flaw::Stray));
        } else if !cells.insert(at) {
            flaw = Some((read, Flaw::Twice));
        }
        if flaw.is_some() {
            break;
        }
        within = shared;
    }
    let mut group = Group { members, within, whole: None, flaw };
    if flaw.is_none() && group.members.len() > 1 {
        group.whole = the_only(group.filled_units(board));
    }
    group
}

fn is_box_shaped(members: &[(usize, Pos)], shape: Shape) -> bool {
    let (_, corner) = members[0];
    let mut cells: Vec<Pos> = members.iter().map(|&(_, at)| at).collect();
    cells.sort_unstable();
    Pos::in_unit(shape, Unit::Cube(0))
        .map(|at| Pos::new(corner.row + at.row, corner.col + at.col))
        .eq(cells)
}
