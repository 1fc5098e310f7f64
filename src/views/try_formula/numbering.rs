//! A formula that says which box a cell is in: each cell's number, and what is wrong with them.

use std::collections::BTreeSet;

use crate::model::Pos;
use crate::model::formula::{Axis, Formula};
use crate::model::judge::mistakes::numbered_downwards;
use crate::model::judge::{Correctness, FormulaStep, Run};
use crate::scene::{Grid, Role, Text, say};
use crate::views::widgets::working::pair;

/// `5`, or a key as `12`, or as `1,12` where that would be unclear.
fn label(formula: &Formula, step: &FormulaStep) -> String {
    let short = |&axis: &Axis| {
        let printed = step.printed(axis).trim_end_matches(".0").to_string();
        let Ok(value) = step.value(axis) else { return printed };
        let x = value.as_float();
        match value.whole() {
            Some(-99..=999) => printed,
            None if (0.0..9.0).contains(&x) && !formula.is_key() => {
                format!("{:.1}", (x * 10.0).floor() / 10.0)
            }
            _ => "…".into(),
        }
    };
    let parts = Vec::from_iter(formula.axes().iter().map(short));
    parts.join(if parts.iter().all(|part| part.chars().count() == 1) { "" } else { "," })
}

/// The numbers of the `first` cells. One number has one tint, so merged boxes look merged.
pub fn grid(formula: &Formula, run: &Run, first: usize) -> Grid {
    let labels = Vec::from_iter(run.steps.iter().map(|step| label(formula, step)));
    let width = labels.iter().map(|label| label.chars().count()).max().unwrap_or(0);
    let mut grid = Grid::new(run.shape, width.max(2));
    for (step, label) in run.steps.iter().zip(labels).take(first) {
        grid.set(step.variables.cell(), label, Role::Surplus);
    }
    for visit in run.visits.in_order.iter().filter(|visit| visit.at.index(run.shape) < first) {
        if run.steps[visit.at.index(run.shape)].trouble().is_none() {
            grid.cell_mut(visit.at).role = Role::Tint(visit.group);
        }
    }
    grid
}

/// The first cell that shares its number with another box, or not with its own; and the earlier cell
/// that shows it.
pub fn first_clash(run: &Run) -> Option<[&FormulaStep; 2]> {
    run.steps.iter().enumerate().find_map(|(n, step)| {
        let clashes = |earlier: &&FormulaStep| {
            let same_box = earlier.variables.cube_index == step.variables.cube_index;
            same_box != (earlier.numbers() == step.numbers())
        };
        Some([run.steps[..n].iter().find(clashes)?, step])
    })
}

/// What is wrong, or else different, about a numbering in which every cell has a number.
pub fn findings(formula: &Formula, run: &Run) -> Text {
    let (shape, groups) = (run.shape, run.visits.groups());
    let number = |at: Pos| pair(run.steps[at.index(shape)].shown());
    let downwards = |step: &FormulaStep| {
        step.index(Axis::Row).map(|n| numbered_downwards(shape, n))
            == Some(step.variables.cube_index)
    };
    match (run.verdict, first_clash(run)) {
        (Correctness::Correct, _) if formula.is_key() => {
            say!("Each box has a key of its own: how far down, and how far across.")
        }
        (Correctness::Correct, _) => {
            say!("Every cell gets the number of its box, as the walk counts them.")
        }
        (_, None) if formula.is_key() => {
            say!("Each box has a key of its own, which is all that a checker needs.")
        }
        (_, None) if run.steps.iter().all(downwards) => {
            say!(
                "Each box has a number of its own. They run down the columns instead of along the rows."
            )
        }
        (_, None) if run.steps.iter().all(|step| step.index(Axis::Row).is_some()) => {
            say!("Each box has a number of its own, in another order than the walk's.")
        }
        (_, None) => {
            let [least, most] = [0, groups.len() - 1].map(|group| number(groups[&group][0]));
            let n = shape.size();
            say!(
                "Each box has a number of its own, from {least} to {most}. They suit a dictionary, but not a list of {n}.",
                least,
                most,
                n
            )
        }
        (_, Some([earlier, step])) => {
            let [a, b] = [earlier, step].map(|step| step.variables.cell());
            let (x, y, n) = (number(a), number(b), Role::Cube.on(b.cube(shape)));
            let (first, all) = (Role::Cube.on(a.cube(shape)), shape.size());
            let boxes = |cells: &[Pos]| BTreeSet::from_iter(cells.iter().map(|at| at.cube(shape)));
            let has_whole_boxes =
                groups.values().all(|cells| cells.len() == all * boxes(cells).len());
            say!(when (first == n, has_whole_boxes) => {
                (true, _) => "Box {n} is split: {a} gets {x}, but {b} gets {y}.",
                (false, true) => "Boxes {first} and {n} are merged: both get {x}. The {all} boxes make only {made} [group|groups].",
                (false, false) => "{a} in box {first} and {b} in box {n} both get {x}.",
            }, a, b, x, y, first, n, all, made = groups.len())
        }
    }
}
