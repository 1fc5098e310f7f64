//! Between boxes 1 and 2: the obvious formula fails, and shows what `%` and then `//` are for.

use sudoku_explain::Unit;

use super::building::formula_of;
use crate::model::Pos;
use crate::model::distance::Reckoned;
use crate::model::formula::{Axis, Formula, Name, Variables};
use crate::model::judge::FormulaStep;
use crate::scene::{Block, Grid, Mapping, Pane, Part, Scene, Text, say, text};
use crate::views::walk::Walk;
use crate::views::widgets::grids::{self, box_counter};
use crate::views::widgets::{distances, trail, working};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Need {
    Guess,
    FallsOff,
    Remainder,
    Division,
}

impl Need {
    pub const ALL: [Self; 4] = [Self::Guess, Self::FallsOff, Self::Remainder, Self::Division];

    pub fn scene(self, walk: &Walk) -> Scene {
        let guess = formula_of(walk, "i", "w * cube_index + j");
        let mended = formula_of(walk, "i", "w * (cube_index % h) + j");
        let corner = |cube_index| Variables { cube_index, ..Variables::first(walk.steps.shape) };
        match self {
            Self::Guess => guessing(&guess, corner(1)),
            Self::FallsOff => falling_off(&guess, corner(2)),
            Self::Remainder => coming_back(&mended, &walk.steps.formula, corner(2)),
            Self::Division => overlapping(&mended, &walk.steps.formula, corner(2)),
        }
    }
}

fn guessing(guess: &Formula, corner: Variables) -> Scene {
    let jump_of = |cube_index| {
        let line = guess
            .axis(Axis::Col)
            .with_values(Variables { cube_index, ..corner }, &[Name::CubeIndex]);
        let line = text!["col = ", working::expr(&line, guess.lang)].as_code();
        text![say!("box <cube>{n}</>", n = cube_index), ":  ", line]
    };
    let sentence = say!(
        "To reach box <cube>0</> we jump 0 boxes across, and to reach box <cube>1</> we jump 1. \
         So perhaps the jump is just the box's number. Will that work for box <cube>2</>?"
    );
    let beside =
        vec![column_line(guess), Pane::working([0, 1].map(jump_of)), steps_of(guess, corner)];
    page(say!("A guess"), top_boxes(guess, corner), beside, sentence)
}

fn falling_off(guess: &Formula, corner: Variables) -> Scene {
    let mut grid = top_boxes(guess, corner);
    for (row, col) in cells_of(guess, corner).filter_map(|step| step.place()) {
        grid.set_outside((row, col), format!("{row}{col}"));
    }
    grid.beyond.name = Some(say!("<cube>box {n}?</>", n = corner.cube_index));
    let sentence = say!(
        "No. We jump 2 boxes across, and box <cube>2</> <bad>falls off the board</>. \
         We need a count that starts again at 0 whenever a row of boxes is full."
    );
    let sum = working::worked("col", guess.axis(Axis::Col), corner, guess.lang);
    // The box that fell off leaves no room for a trail's heading.
    let steps = Pane::lines(Part::List, mappings(guess, corner).map(|step| step.line()));
    let beside = vec![column_line(guess), Pane::working([sum]), steps];
    page(say!("Off the board"), grid, beside, sentence)
}

fn coming_back(mended: &Formula, right: &Formula, corner: Variables) -> Scene {
    let mut grid = top_boxes(mended, corner);
    let landed = landing(mended, corner);
    grids::light(&mut grid, |at| landed.contains(&at));
    grid.point_at(landed[0]);
    grid.named.clear();
    let sentence = say!(
        "`%` is not percent. Said \"mod\", it is the remainder: **what is left over** after making full \
         rows of 2. The 2 boxes before box <cube>2</> make one full row, with 0 left over. \
         So box <cube>2</> makes no jump, and is back on the board."
    );
    let beside =
        vec![column_line(mended), dealing(right, Axis::Col, corner), steps_of(mended, corner)];
    page(say!("`%` brings it back"), grid, beside, sentence)
}

fn overlapping(mended: &Formula, right: &Formula, corner: Variables) -> Scene {
    let mut grid = grids::boxes(corner.shape, [0, 1]).with_room_for_rulers();
    grids::clash(&mut grid, &landing(mended, corner));
    grids::light(&mut grid, |at| at.cube(corner.shape) == corner.cube_index);
    grid.named = (0..=corner.cube_index).collect();
    let divided = working::expr(box_counter(right, Axis::Row), right.lang);
    let sentence = say!(
        "But it lands <bad>on top of box 0</>. It belongs under one full row of boxes. \
         {divided} divides and rounds down, so it counts the **full rows**.",
        divided
    );
    let row_line = Pane::lines(Part::Code, [distances::assignment(mended, Axis::Row)]);
    let beside = vec![row_line, dealing(right, Axis::Row, corner), steps_of(mended, corner)];
    page(say!("The rows are still wrong"), grid, beside, sentence)
}

/// The two boxes that are done, under the jump that a formula makes for the box at `corner`.
fn top_boxes(formula: &Formula, corner: Variables) -> Grid {
    let mut grid = grids::boxes(corner.shape, [0, 1]).with_room_for_rulers();
    grid.rulers[Axis::Col as usize] =
        Some(distances::ruler(formula, Axis::Col, corner, Reckoned::Jump));
    grid
}

fn cells_of(formula: &Formula, corner: Variables) -> impl Iterator<Item = FormulaStep> {
    let cells = Pos::in_unit(corner.shape, Unit::Cube(corner.cube_index));
    cells.map(move |at| FormulaStep::new(formula, Variables::reaching(corner.shape, at)))
}

fn landing(formula: &Formula, corner: Variables) -> Vec<Pos> {
    cells_of(formula, corner).filter_map(|step| step.cell()).collect()
}

fn column_line(formula: &Formula) -> Pane {
    Pane::lines(Part::Code, [distances::assignment(formula, Axis::Col)])
}

fn mappings(formula: &Formula, corner: Variables) -> impl Iterator<Item = Mapping> {
    let mapping = |step: FormulaStep| Mapping {
        from: working::triple(step.variables),
        to: working::pair(step.shown()),
    };
    cells_of(formula, corner).map(mapping)
}

fn steps_of(formula: &Formula, corner: Variables) -> Pane {
    trail::whole(trail::walk_heading(formula.lang), mappings(formula, corner).collect())
}

/// What one of the two signs gives for each box up to the one at `corner`, and why.
fn dealing(right: &Formula, axis: Axis, corner: Variables) -> Pane {
    let line = |cube_index| {
        let variables = Variables { cube_index, ..corner };
        let sum = working::worked("", box_counter(right, axis), variables, right.lang);
        let [rows, left] = [Name::CubeRow, Name::CubeCol].map(|name| variables.get(name));
        let why = say!(when axis => {
            Axis::Row => "**{rows} full [row|rows]** of boxes",
            Axis::Col => "{rows} full [row|rows], **{left} left over**",
        }, rows, left);
        let line = text![sum, "    ", why];
        if cube_index == corner.cube_index { line.strong() } else { line }
    };
    Pane::working((0..=corner.cube_index).map(line))
}

fn page(title: Text, grid: Grid, beside: Vec<Pane>, sentence: Text) -> Scene {
    let is_list_of_steps =
        |pane: &Pane| pane.part == Part::List || matches!(pane.block, Block::Trail(_));
    let code =
        beside.iter().filter(|pane| !is_list_of_steps(pane)).flat_map(|pane| pane.block.spoken());
    Scene {
        place: say!("before box 2").to_string(),
        narration: code.chain([sentence.to_string()]).collect(),
        beside,
        below: vec![Pane::sentence(sentence)],
        ..Scene::of_grid(title, grid)
    }
}
