//! Chooses each sheet's inputs, so that the common mistakes give different answers.

use std::collections::BTreeMap;

use sudoku_explain::Shape;

use crate::model::Pos;
use crate::model::formula::{Axis, Variables};
use crate::model::generate::Dice;
use crate::model::judge::mistakes::{Mistake, MistakeId, Scope, numbered_downwards};
use crate::model::judge::{FormulaStep, every_step};
use crate::model::sizes;

/// By id, so that a new entry in the table of mistakes changes no sheet.
const COMMON: [MistakeId; 6] = [
    MistakeId::ForgotMultiply,
    MistakeId::IJSwapped,
    MistakeId::DivModSwapped,
    MistakeId::RowColSwapped,
    MistakeId::DivOnBoth,
    MistakeId::ModOnBoth,
];
const BUGS: [(MistakeId, Axis); 9] = [
    (MistakeId::ForgotMultiply, Axis::Row),
    (MistakeId::ForgotMultiply, Axis::Col),
    (MistakeId::DivOnBoth, Axis::Col),
    (MistakeId::ModOnBoth, Axis::Row),
    (MistakeId::IOnBoth, Axis::Col),
    (MistakeId::JOnBoth, Axis::Row),
    (MistakeId::MissingParentheses, Axis::Col),
    (MistakeId::BoardSize, Axis::Row),
    (MistakeId::TrueDivision, Axis::Row),
];
const TABLE_COLUMNS: usize = 7;

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Sheet {
    pub shape: Shape,
    /// The boxes of the table, and the one of them that is filled in as an example.
    pub table: Vec<usize>,
    pub example: usize,
    pub forward: Variables,
    pub backward: Variables,
    pub shaded: usize,
    pub other_board: Shape,
    pub bug: (MistakeId, Axis),
}

/// Each wrong answer, and the common mistakes that lead to it.
pub type Meanings<T> = BTreeMap<T, Vec<&'static Mistake>>;

pub struct Chooser {
    shape: Shape,
    dice: Dice,
    forward: Vec<Variables>,
    backward: Vec<Variables>,
}

impl Chooser {
    pub fn new(shape: Shape, seed: u64) -> Self {
        let forward = most_telling(shape, |step| wrong_cells(step).len());
        let backward = most_telling(shape, |step| wrong_steps(step).len());
        Self { shape, dice: Dice::new(seed), forward, backward }
    }

    pub fn sheet(&mut self) -> Sheet {
        let (shape, dice) = (self.shape, &mut self.dice);
        let mut table = dice.order(shape.size());
        table.truncate(TABLE_COLUMNS);
        // Never box 0, whose zeros show nothing.
        let example = table[0].max(table[1]);
        table.sort_unstable();
        let forward = *dice.pick(&self.forward);
        // The two must not answer each other.
        let backward: Vec<_> =
            self.backward.iter().filter(|step| step.cube_index != forward.cube_index).collect();
        let backward = **dice.pick(&backward);
        let shadable: Vec<usize> =
            (1..shape.size()).filter(|&cube| numbered_downwards(shape, cube) != cube).collect();
        let mut others = if shape.is_square() {
            vec![4, 9, 16, 25, 36, 49, 64, 81, 100]
        } else {
            vec![6, 8, 9, 10, 12, 15, 16, 20]
        };
        others.retain(|&size| size != shape.size());
        let (shaded, other_board) = (*dice.pick(&shadable), sizes::usual(*dice.pick(&others)));
        let bug = *dice.pick(&BUGS);
        Sheet { shape, table, example, forward, backward, shaded, other_board, bug }
    }
}

/// The steps that tell the most mistakes apart. There are enough to span at least two boxes.
fn most_telling(shape: Shape, told_apart: impl Fn(Variables) -> usize) -> Vec<Variables> {
    let scored: Vec<(usize, Variables)> =
        every_step(shape).map(|step| (told_apart(step), step)).collect();
    let at_least = |score| {
        scored.iter().filter(|(told, _)| *told >= score).map(|&(_, step)| step).collect::<Vec<_>>()
    };
    let varied = |steps: &Vec<Variables>| {
        steps.len() >= 4 && steps.iter().any(|step| step.cube_index != steps[0].cube_index)
    };
    (0..=COMMON.len()).rev().map(at_least).find(varied).unwrap_or_default()
}

fn common() -> impl Iterator<Item = &'static Mistake> {
    COMMON.into_iter().map(MistakeId::mistake)
}

fn lands(mistake: &Mistake, step: Variables) -> Option<Pos> {
    FormulaStep::new(&mistake.committed(step.shape, &Axis::BOTH), step).cell()
}

pub fn wrong_cells(step: Variables) -> Meanings<Pos> {
    let mut meanings = Meanings::new();
    for mistake in common() {
        if let Some(cell) = lands(mistake, step).filter(|&cell| cell != step.cell()) {
            meanings.entry(cell).or_default().push(mistake);
        }
    }
    meanings
}

/// On the way back only swaps apply, and a swap undoes itself wherever it leaves the steps on the board.
pub fn wrong_steps(step: Variables) -> Meanings<(usize, usize, usize)> {
    let mut meanings = Meanings::new();
    for mistake in common().filter(|mistake| mistake.scope == Scope::Swap) {
        let swapped = lands(mistake, step).map(|cell| Variables::reaching(step.shape, cell));
        if let Some(other) =
            swapped.filter(|&other| other != step && lands(mistake, other) == Some(step.cell()))
        {
            meanings.entry((other.cube_index, other.i, other.j)).or_default().push(mistake);
        }
    }
    meanings
}
