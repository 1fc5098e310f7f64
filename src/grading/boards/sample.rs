//! About a dozen of the test boards, for a file that tests itself.
//!
//! They are chosen to catch each of a list of flawed checks that the whole suite catches.

use std::collections::HashSet;

use sudoku_explain::Shape;

use super::case::{BoardKind, Case, Task};
use super::family::Family;
use super::suite::suite;
use crate::model::Pos;
use crate::model::formula::{Axis, Variables};
use crate::model::judge::FormulaStep;
use crate::model::judge::mistakes::MISTAKES;

pub struct BoardSample {
    pub good: Vec<Case>,
    /// On each of these, only that kind of unit is bad. The first repeat is of two cells.
    pub bad: [(Family, Vec<Case>); 3],
    /// Each has just one value that is too small or too large. The partial task has none.
    pub stray: Vec<Case>,
}

impl BoardSample {
    pub fn new(task: Task, shape: Shape) -> Self {
        let all = suite(task, shape);
        let of_kind = |kind| all.iter().filter(move |case| case.kind == kind).cloned();
        let mut good = Vec::from_iter(of_kind(BoardKind::Solved).take(1));
        match task {
            Task::Full => good.extend(of_kind(BoardKind::Solved).nth(1)),
            Task::Partial => good.extend(of_kind(BoardKind::Puzzle).next()),
        }
        let bad = Family::ALL.map(|family| {
            let is_of_use = |case: &&Case| case.expected || has_only_plain_repeats(case, family);
            let mut flawed = flawed_checks(family, task, shape);
            flawed.retain(|check| !good.iter().any(|case| check.gets_wrong(case)));
            let chosen = cover(flawed, &Vec::from_iter(all.iter().filter(is_of_use)));
            let (more_good, bad): (Vec<_>, _) = chosen.into_iter().partition(|case| case.expected);
            good.extend(more_good);
            (family, bad)
        });
        let top = shape.size() as u8;
        let with_only = |strays: &[u8]| {
            of_kind(BoardKind::WrongValues).find(|case| {
                let held = case.draft.values.iter().filter(|value| !(1..=top).contains(value));
                held.eq(strays)
            })
        };
        let stray = [with_only(&[0]), with_only(&[top + 1])].into_iter().flatten().collect();
        Self { good, bad, stray }
    }
}

fn has_only_plain_repeats(case: &Case, family: Family) -> bool {
    let Some(&(unit, value)) = case.repeats.first() else { return false };
    let holders = Pos::in_unit(case.draft.shape, unit).filter(|&at| case.draft.get(at) == value);
    family.only(case).is_some() && holders.count() == 2
}

/// Takes the board that catches the most of those still uncaught, until none catches any.
fn cover(mut uncaught: Vec<FlawedCheck>, boards: &[&Case]) -> Vec<Case> {
    let mut chosen = Vec::new();
    loop {
        let catches = |case: &Case| uncaught.iter().filter(|it| it.gets_wrong(case)).count();
        // Reversed, so that of equals the earliest is taken.
        let best = boards.iter().rev().map(|&case| (catches(case), case)).max_by_key(|it| it.0);
        let Some((1.., case)) = best else { return chosen };
        uncaught.retain(|check| !check.gets_wrong(case));
        chosen.push(case.clone());
    }
}

/// A check of one kind of unit, in a checker whose other checks are right.
struct FlawedCheck {
    groups: Vec<Vec<Pos>>,
    accepts: fn(&[u8]) -> bool,
}

impl FlawedCheck {
    fn gets_wrong(&self, case: &Case) -> bool {
        let values = |group: &[Pos]| Vec::from_iter(group.iter().map(|&at| case.draft.get(at)));
        self.groups.iter().all(|group| (self.accepts)(&values(group))) != case.expected
    }
}

fn flawed_checks(family: Family, task: Task, shape: Shape) -> Vec<FlawedCheck> {
    let size = shape.size();
    let units =
        Vec::from_iter((0..size).map(|n| Vec::from_iter(Pos::in_unit(shape, family.unit(n)))));
    let mut groupings = vec![
        Vec::new(),
        units[..1].to_vec(),
        units[1..].to_vec(),
        units[..size - 1].to_vec(),
        units[size - 1..].to_vec(),
        units.iter().map(|unit| unit[1..].to_vec()).collect(),
        units.iter().map(|unit| unit[..size - 1].to_vec()).collect(),
    ];
    if family == Family::Boxes {
        groupings.extend(mistaken_boxes(shape));
    }
    let comparisons: [fn(&[u8]) -> bool; 3] = [
        |values| {
            Vec::from_iter(values.iter().copied().filter(|&it| it > 0))
                .windows(2)
                .all(has_no_repeat)
        },
        |values| values[0] == 0 || !values[1..].contains(&values[0]),
        match task {
            Task::Full => adds_up,
            Task::Partial => |values| values.split(|&it| it == 0).take(1).all(has_no_repeat),
        },
    ];
    let regrouped =
        groupings.into_iter().map(|groups| FlawedCheck { groups, accepts: has_no_repeat });
    regrouped
        .chain(comparisons.map(|accepts| FlawedCheck { groups: units.clone(), accepts }))
        .collect()
}

/// The groups that each mistake of the table makes. One that leaves the board crashes on any.
fn mistaken_boxes(shape: Shape) -> impl Iterator<Item = Vec<Vec<Pos>>> {
    let ways: [&[Axis]; 3] = [&Axis::BOTH, &[Axis::Row], &[Axis::Col]];
    let mistakes = MISTAKES.iter().filter(move |mistake| mistake.can_occur_on(shape));
    let formulas =
        mistakes.flat_map(move |mistake| ways.map(|axes| mistake.committed(shape, axes)));
    formulas.filter_map(move |formula| {
        let reached = |at| FormulaStep::new(&formula, Variables::reaching(shape, at)).cell();
        let group = |n| Pos::in_unit(shape, Family::Boxes.unit(n)).map(reached).collect();
        (0..shape.size()).map(group).collect()
    })
}

fn has_no_repeat(values: &[u8]) -> bool {
    let mut seen = HashSet::new();
    values.iter().all(|&value| value == 0 || seen.insert(value))
}

fn adds_up(values: &[u8]) -> bool {
    let total: usize = values.iter().map(|&value| usize::from(value)).sum();
    total == values.len() * (values.len() + 1) / 2
}
