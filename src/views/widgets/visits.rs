//! Visits, as a grid of counts and in words.

use std::collections::BTreeMap;

use crate::model::Pos;
use crate::model::judge::mistakes::numbered_downwards;
use crate::model::judge::{FormulaStep, Run};
use crate::model::visits::Visits;
use crate::scene::{Cell, Grid, Role, Stray, Text, say};

/// How often the `first` visits reach each cell.
pub fn grid(visits: &Visits, first: usize) -> Grid {
    let (shape, most) = (visits.shape, visits.counts(usize::MAX).into_iter().max().unwrap_or(0));
    // On a projector, 9×9 has no room for the sign beside two digits.
    let width = if shape.size() == 9 { 2 } else { most.to_string().len() + 1 };
    let mut grid = Grid::new(shape, width);
    for (at, times) in Pos::all(shape).zip(visits.counts(first)).filter(|&(_, times)| times > 0) {
        let role = if times == 1 { grid.tint(at) } else { Role::Surplus };
        grid.set(at, label(times, width), role);
    }
    grid
}

fn label(times: usize, width: usize) -> String {
    let sign = if times.to_string().len() < width { "×" } else { "" };
    format!("{sign}{times}")
}

/// Draws those of a run's `first` steps that land off the board, and keeps room for the rest.
pub fn add_strays(grid: &mut Grid, run: &Run, first: usize) {
    let mut counts = BTreeMap::<_, usize>::new();
    for at in off_board(&run.steps[..first]) {
        *counts.entry(at).or_default() += 1;
    }
    let stray = |(at, times)| Stray {
        at,
        cell: Cell { label: label(times, grid.label_width), role: Role::Clash },
    };
    grid.beyond.strays = counts.into_iter().map(stray).collect();
    grid.beyond.reach = off_board(&run.steps).collect();
}

fn off_board(steps: &[FormulaStep]) -> impl Iterator<Item = (i64, i64)> {
    steps.iter().filter(|step| step.cell().is_none()).filter_map(FormulaStep::place)
}

/// How they fall short of each box once, if they do.
pub fn coverage(visits: &Visits) -> Option<Text> {
    let (m, r) = visits.missed_and_repeated();
    (m + r > 0 || visits.box_order().is_none()).then_some(say!(when (m, r) => {
        (0, 0) => "Every cell is visited once, but the groups are not the boxes.",
        (0, _) => "{r} [cell is|cells are] visited more than once.",
        (_, 0) => "{m} [cell is|cells are] never visited.",
        _ => "{m} [cell is|cells are] never visited and {r} [is|are] visited more than once.",
    }, m, r))
}

/// How the order of whole boxes differs from the walk's.
pub fn reordering(visits: &Visits) -> Text {
    let (order, groups) = (visits.box_order().unwrap_or_default(), visits.groups());
    let mut said = vec![say!("Every box is visited whole.")];
    if (0..order.len()).all(|n| order[n] == numbered_downwards(visits.shape, n)) {
        said.push(say!("The boxes are numbered down the columns instead of along the rows."));
    } else if !order.is_sorted() {
        said.push(say!(if order.len() > 9 => "The boxes come in the order {order}…",
            else "The boxes come in the order {order}.",
            order = Text::with_commas(order.iter().copied().take(9))));
    }
    if groups.values().all(|cells| cells.is_sorted_by_key(|at| (at.col, at.row))) {
        said.push(say!("The cells of each box come column by column instead of row by row."));
    } else if !groups.values().all(|cells| cells.is_sorted()) {
        said.push(say!("The cells inside a box come in another order."));
    }
    Text::sentences(said)
}
