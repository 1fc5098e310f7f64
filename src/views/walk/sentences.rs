//! The sentences of the walk.

use sudoku_explain::Method;

use crate::model::Pos;
use crate::model::formula::{Axis, Formula, Lang, Name, Variables};
use crate::scene::{Role, Text, say};
use crate::views::widgets::grids::{self, box_counter};
use crate::views::widgets::working::{self, ZoomStage, binding};

/// What there is to say at the first step of a box.
pub fn on_arriving(variables: Variables, formula: &Formula, method: Method) -> Option<Text> {
    match (variables.cube_index, variables.i, variables.j) {
        (0, 0, 0) => Some(first_step(variables)),
        (_, 0, 0) => Some(where_box_is(variables, formula, method)),
        _ => None,
    }
}

pub fn first_step(variables: Variables) -> Text {
    say!(
        "A box is called a cube in the code. Box {n} starts at the top left, in row 0 and column 0, \
         so we write {label} there.",
        n = Role::Cube.on(variables.cube_index),
        label = grids::address(variables.shape, variables.corner())
    )
}

/// The two arrows of each ruler, in words.
pub fn jump_and_step(variables: Variables) -> Text {
    let [i, j] = working::offsets(variables);
    let [down, across] = [Name::CubeRow, Name::CubeCol].map(|name| variables.get(name));
    say!(
        "Jump {down} [box|boxes] down and {across} across, to the corner {corner}. \
         Then step {i} down and {j} across.",
        down,
        across,
        corner = variables.corner(),
        i,
        j
    )
}

/// How the box's number leads to its corner.
pub fn where_box_is(variables: Variables, formula: &Formula, method: Method) -> Text {
    let (n, h) = (Role::Cube.on(variables.cube_index), Role::Size.on(variables.shape.height()));
    let [rows, left] = [Name::CubeRow, Name::CubeCol].map(|name| variables.get(name));
    let [down, across] = Axis::BOTH.map(|axis| match method {
        Method::Nested => {
            binding(axis.pick((Name::CubeRow, Name::CubeCol)), variables, formula.lang)
        }
        _ => working::expr(
            &box_counter(formula, axis).with_values(variables, Name::ALL),
            formula.lang,
        ),
    });
    say!(when method => {
        Method::Nested => "Box {n} is {down} down and {across} across, counting whole boxes, so its corner is {corner}.",
        _ => "Boxes come {h} to a row, so box {n} has {rows} full [row|rows] above it ({down}) \
            and {left} [box|boxes] to its left ({across}). Its corner is {corner}.",
    }, n, h, rows, left, down, across, corner = variables.corner())
}

/// One operation, and what its result means on the board.
pub fn zoomed(variables: Variables, formula: &Formula, stage: ZoomStage) -> Text {
    let (Pos { row, col }, Pos { row: top, col: left }) = (variables.cell(), variables.corner());
    let [i, j] = working::offsets(variables);
    let [h, w] = [Name::Height, Name::Width].map(|side| Role::Size.on(variables.get(side)));
    let n = variables.get(stage.axis.pick((Name::CubeRow, Name::CubeCol)));
    let operation = stage.operation(formula, variables);
    let is_rounded = stage.done > 0 && formula.lang == Lang::Javascript;
    if stage.remaining > 2 && !is_rounded {
        return operation;
    }
    let meaning = say!(when (stage.remaining, stage.axis) => {
        (0, Axis::Row) => "Step {i} down, to row {row}.",
        (0, Axis::Col) => "Step {j} across, to column {col}. That is the cell.",
        (1, Axis::Row) => "Each box is {h} cells tall, so the jump ends at row {top}.",
        (1, Axis::Col) => "Each box is {w} cells wide, so the jump ends at column {left}.",
        (2, Axis::Row) => "So the box is {n} [box|boxes] down, somewhere in these rows.",
        (2, Axis::Col) => "So the box is {n} [box|boxes] across, somewhere in these columns.",
        _ => "JavaScript keeps any fraction, so it must be rounded down.",
    }, i, j, row, col, h, w, top, left, n);
    Text::sentences([operation, meaning])
}

pub fn narration(variables: Variables) -> String {
    let Variables { cube_index, i, j, .. } = variables;
    let (Pos { row: top, col: left }, Pos { row, col }) = (variables.corner(), variables.cell());
    say!(
        "Box {cube_index} starts at row {top}, column {left}, so i = {i} down and j = {j} across \
         reach row {row}, column {col}.",
        cube_index,
        top,
        left,
        i,
        j,
        row,
        col
    )
    .to_string()
}
