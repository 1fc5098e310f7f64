//! The box at which a wrong formula first fails, told without the right cell.

use std::collections::BTreeSet;

use crate::model::formula::Axis;
use crate::model::judge::{FormulaStep, Run, Trouble};
use crate::scene::{Role, Text, say};
use crate::views::widgets::working::pair;

/// A turn of the box loop has not failed if it gathers a whole new box, whichever that is.
pub fn first_failure(run: &Run) -> Option<(usize, Text)> {
    let mut done = BTreeSet::new();
    let mut gathers_new_box = |steps: &[FormulaStep]| {
        let sound = steps.iter().filter(|step| step.trouble().is_none());
        let cells = BTreeSet::from_iter(sound.filter_map(FormulaStep::cell));
        let boxes = BTreeSet::from_iter(cells.iter().map(|at| at.cube(run.shape)));
        cells.len() == run.shape.size() && boxes.len() == 1 && done.insert(boxes)
    };
    let mut turns = run.steps.chunks(run.shape.size()).enumerate();
    let (cube_index, steps) = turns.find(|(_, steps)| !gathers_new_box(steps))?;
    Some((cube_index, sentence(cube_index, steps)?))
}

fn sentence(cube_index: usize, steps: &[FormulaStep]) -> Option<Text> {
    let (n, shape) = (Role::Cube.on(cube_index), steps[0].variables.shape);
    if let Some((trouble, step)) = steps.iter().find_map(|step| Some((step.trouble()?, step))) {
        let at = pair(step.shown());
        return Some(match trouble {
            Trouble::Fault(why) => say!("It first fails at box {n}, with {why}.", n, why),
            Trouble::Fraction => say!("It first fails at box {n}: {at} has a fraction.", n, at),
            Trouble::Float => say!("It first fails at box {n}: {at} has a float.", n, at),
            Trouble::OffBoard if step.index(Axis::Row).is_some() => say!(
                "It first fails at box {n}: column {col} is off the board.",
                n,
                col = step.printed(Axis::Col)
            ),
            Trouble::OffBoard => say!(
                "It first fails at box {n}: row {row} is off the board.",
                n,
                row = step.printed(Axis::Row)
            ),
        });
    }
    let mut cells = steps.iter().filter_map(FormulaStep::cell);
    if let Some(at) = cells.clone().find(|at| at.cube(shape) != cube_index) {
        let other = Role::Cube.on(at.cube(shape));
        return Some(say!(
            "It first fails at box {n}: it reaches {at}, in box {other}.",
            n,
            at,
            other
        ));
    }
    let mut seen = BTreeSet::new();
    // With no repeat here, an earlier turn has been to this whole box.
    let at = cells.clone().find(|&at| !seen.insert(at)).or(cells.next())?;
    Some(say!("It first fails at box {n}: it comes back to {at}.", n, at))
}
