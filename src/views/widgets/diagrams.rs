//! Still pictures for lessons and worksheets: groups of things, one unit, a labelled grid.

use sudoku_explain::{Shape, Unit};

use super::{distances, grids, visits, working};
use crate::model::Pos;
use crate::model::distance::Reckoned;
use crate::model::formula::{Axis, Expr, Formula, Lang, Variables};
use crate::model::judge::every_step;
use crate::model::judge::{FormulaStep, Run};
use crate::model::sizes;
use crate::scene::{Block, Cell, Counters, Grid, Role, Scene, Table, Text, say, text};
use crate::words;

/// Things dealt into groups, and perhaps the `//` and `%` that say so, and those of every smaller count.
pub fn groups(counters: Counters, with_working: bool, with_table: bool, lang: Lang) -> Scene {
    let Counters { things, group, .. } = counters;
    let (full, left) = (counters.full_groups(), counters.left_over());
    let mut figure = vec![Block::Counters(counters)];
    let mut said = vec![say!("{things} [thing|things] in groups of {group}.", things, group)];
    if with_working {
        let sum = |sign: &str| {
            let expr = Expr::builtin(&format!("{things} {sign} {group}")).respelled(lang);
            working::worked("", &expr, Variables::first(sizes::usual(4)), lang).strong()
        };
        said.push(say!("That is {full} full [group|groups] and {left} left over.", full, left));
        let gap = " ".repeat(lang.division_sign().len() - 1);
        figure.push(Block::Lines(vec![
            text![sum("//"), "    ", say!("{full} full [group|groups]", full)],
            text![sum("%"), gap, "    ", say!("{left} left over", left)],
        ]));
    }
    figure.extend(with_table.then(|| counted_so_far(counters, lang)));
    let narration = vec![Text::join(said, " ").to_string()];
    Scene { narration, figures: vec![figure], ..Scene::default() }
}

/// `//` and `%` for every count from 0 up to this one, which is picked out.
fn counted_so_far(Counters { things, group, .. }: Counters, lang: Lang) -> Block {
    let row = |heading: Text, source: &dyn Fn(usize) -> usize| {
        let entry = |n| if n == things { Role::Current } else { Role::Plain }.on(source(n));
        [heading].into_iter().chain((0..=things).map(entry)).collect()
    };
    let [full, left] =
        grids::sign_headings([say!("full groups"), say!("left over")], group.into(), lang);
    let rows =
        vec![row(say!("counters"), &|n| n), row(full, &|n| n / group), row(left, &|n| n % group)];
    Block::Table(Table { rows, numeric: true })
}

/// A formula's visits after so many `boxes`, over what one of its lines gave in each. That line
/// is drawn where it first goes wrong, or else at the corner of the last box.
pub fn box_by_box(formula: &Formula, run: &Run, axis: Axis, boxes: usize) -> Scene {
    let steps = &run.steps[..boxes * run.shape.size()];
    let given = |turn: &[FormulaStep]| {
        let mut numbers = Vec::new();
        for step in turn {
            let number = match step.index(axis) {
                Some(_) => step.printed(axis).into(),
                None => Role::Clash.on(format!("{}!", step.printed(axis))),
            };
            if !numbers.contains(&number) {
                numbers.push(number);
            }
        }
        Text::join(numbers, " ")
    };
    let names = (0..boxes).map(|n| say!("box <cube>{n}</>", n));
    let numbers = steps.chunks(run.shape.size()).map(given);
    let rows = vec![
        [Text::default()].into_iter().chain(names).collect(),
        [Text::code(axis.variable())].into_iter().chain(numbers).collect(),
    ];
    let table = Block::Table(Table { rows, numeric: true });
    let mut grid = visits::grid(&run.visits, steps.iter().filter_map(FormulaStep::visit).count());
    visits::add_strays(&mut grid, run, steps.len());
    let last_corner = &steps[steps.len() - run.shape.size()];
    let drawn = steps.iter().find(|step| step.misses_on(axis)).unwrap_or(last_corner);
    grid.rulers[axis as usize] =
        Some(distances::ruler(formula, axis, drawn.turn(), Reckoned::Everything));
    grid.beyond.reach = grid.beyond.strays.iter().map(|stray| stray.at).collect();
    let has_fallen = |turn: &[FormulaStep]| turn.iter().all(|step| step.cell().is_none());
    let (fallen, named): (Vec<_>, Vec<_>) =
        (0..boxes).partition(|&n| has_fallen(&steps[n * run.shape.size()..][..run.shape.size()]));
    grid.named = named;
    if let [n] = fallen[..] {
        grid.beyond.name = Some(say!("<cube>box {n}?</>", n));
    }
    Scene {
        narration: table.spoken(),
        figures: vec![vec![Block::Grid(grid), table]],
        ..Scene::default()
    }
}

/// `i` and `j` on a grid each, since together in one cell they would pass for its address.
pub fn i_and_j(i: Grid, j: Grid) -> Scene {
    let captions = [say!("`i`: steps down"), say!("`j`: steps across")];
    let mut scene = Scene::default();
    for (grid, caption) in [i, j].into_iter().zip(captions) {
        scene.narration.extend([format!("{caption}.")].into_iter().chain(spoken(&grid)));
        scene.figures.push(vec![Block::Grid(grid), Block::Lines(vec![caption])]);
    }
    scene
}

/// One row, column or box as a strip of values. With `judged`, what is wrong in it is marked.
pub fn unit(values: &[usize], judged: bool) -> Scene {
    let is_bad = |value: &usize| {
        !(1..=values.len()).contains(value) || values.iter().filter(|v| *v == value).count() > 1
    };
    let cell = |value: &usize| Cell {
        label: value.to_string(),
        role: if judged && is_bad(value) { Role::Clash } else { Role::Tint(0) },
    };
    let narration = vec![
        say!("The values are {values}.", values = Text::all_of(values.iter().copied())).to_string(),
    ];
    Scene { narration, ..Scene::default().showing(Block::Strip(values.iter().map(cell).collect())) }
}

/// A grid in which the cells that `filled` picks have a label.
pub fn labelled(
    shape: Shape,
    label: fn(Variables) -> String,
    filled: impl Fn(Variables) -> bool,
) -> Grid {
    let mut grid = grids::address_grid(shape);
    grid.label_width = every_step(shape).map(|step| label(step).len()).fold(2, usize::max);
    grid.abbreviates &= grid.label_width > 2;
    for step in every_step(shape).filter(|&step| filled(step)) {
        grid.set(step.cell(), label(step), Role::Tint(step.cube_index));
    }
    grid
}

/// Makes some units the only coloured thing on a grid.
pub fn spotlight(grid: &mut Grid, units: &[Unit]) {
    let shape = grid.shape;
    if let Some(&first) = units.first() {
        Pos::all(shape).for_each(|at| grid.cell_mut(at).role = Role::Plain);
        grid.focus = Pos::in_unit(shape, first).next().unwrap_or_default();
    }
    for &unit in units {
        grids::light(grid, |at| Pos::in_unit(shape, unit).any(|cell| cell == at));
        match unit {
            Unit::Row(row) => grid.marked_row = Some(row),
            Unit::Col(col) => grid.marked_col = Some(col),
            Unit::Cube(cube_index) => grid.named.push(cube_index),
        }
    }
}

/// A grid for someone who cannot see it: its rows, read out.
pub fn spoken(grid: &Grid) -> Vec<String> {
    let (board, h, w) = (words::board(grid.shape), grid.shape.height(), grid.shape.width());
    let mut lines = vec![say!("A {board} board, {h}×{w} boxes.", board, h, w)];
    for row in 0..grid.shape.size() {
        let labels = || Pos::in_unit(grid.shape, Unit::Row(row)).map(|at| &*grid.cell(at).label);
        if labels().any(|label| !label.is_empty()) {
            let said = |label: &str| if label.is_empty() { say!("blank") } else { label.into() };
            lines.push(say!(
                "Row {row} reads {cells}.",
                row,
                cells = Text::join(labels().map(said), ", ")
            ));
        }
    }
    lines.iter().map(Text::to_string).collect()
}
