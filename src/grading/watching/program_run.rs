//! A recording, laid on its board.

use sudoku_explain::Shape;

use super::groups::{self, Group};
use super::observation::{Observation, Read};
use super::recording::Recording;
use crate::grading::calling::call::Call;
use crate::model::generate::Draft;
use crate::model::visits::{Visit, Visits};

#[derive(Debug, Clone)]
pub struct ProgramRun {
    pub recording: Recording,
    pub board: Draft,
    /// In the order in which they were begun.
    pub groups: Vec<Group>,
    /// For each read, the groups that it joined.
    pub joined: Vec<Vec<usize>>,
}

impl ProgramRun {
    /// It ran on the board that it was `given`, unless it has one of its own.
    pub fn observed(seen: Observation, call: &Call, given: &Draft) -> Self {
        let mut board = given.clone();
        if let Some(own) = &seen.own_board {
            if own.rows.len() != given.shape.size() {
                board.shape = Shape::for_size(own.rows.len()).unwrap_or(given.shape);
            }
            board.values = own.rows.concat();
        }
        Self::new(Recording::new(seen, call, &board), board)
    }

    pub fn new(recording: Recording, board: Draft) -> Self {
        let groups = groups::judged(&recording, &board);
        let mut joined = vec![Vec::new(); recording.reads.len()];
        for (n, group) in groups.iter().enumerate() {
            group.members.iter().for_each(|&(read, _)| joined[read].push(n));
        }
        Self { recording, board, groups, joined }
    }

    /// The reads that reached a cell, each in the first group that it joined.
    pub fn visits(&self) -> Visits {
        let visit = |(read, joined): (&Read, &Vec<usize>)| {
            let group = joined.first().copied().unwrap_or(self.groups.len());
            Some(Visit { at: read.cell(self.board.shape)?, group, line: Some(read.line) })
        };
        let in_order = self.recording.reads.iter().zip(&self.joined).filter_map(visit).collect();
        Visits { shape: self.board.shape, in_order }
    }

    /// The reads at which a group stops being a row, a column or a box, or the board is missed.
    pub fn troubles(&self) -> Vec<usize> {
        let reads = self.recording.reads.iter().enumerate();
        let misses = reads.filter(|(_, read)| read.missed).map(|(n, _)| n);
        let mut troubles: Vec<usize> =
            self.groups.iter().filter_map(|group| Some(group.flaw?.0)).chain(misses).collect();
        troubles.sort_unstable();
        troubles.dedup();
        troubles
    }
}
