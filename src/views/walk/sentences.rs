//! The sentences of the walk.

use sudoku_explain::Method;

use crate::model::Pos;
use crate::model::formula::{Axis, Formula, Lang, Name, Variables};
use crate::scene::{Role, Text, say};
use crate::views::widgets::grids::{self, box_counter};
use crate::views::widgets::working::{self, ZoomStage, binding};

/// Why this step reaches this cell.
pub fn why(variables: Variables, formula: &Formula, method: Method) -> Text {
    let [i, j] = working::offsets(variables);
    match (variables.cube_index, variables.i, variables.j) {
        (0, 0, 0) => say!(
            "A box is called a cube in the code. Box <cube>0</> starts at the top left, \
             in row 0 and column 0, so we write {label} there.",
            label = grids::address(variables.shape, variables.cell())
        ),
        (_, 0, 0) => where_box_is(variables, formula, method),
        (n, ..) => say!(
            "Box <cube>{n}</> is {down} [box|boxes] down and {across} across, so its corner is {corner}. \
             From there, go {i} down and {j} across.",
            n,
            down = variables.get(Name::CubeRow),
            across = variables.get(Name::CubeCol),
            corner = variables.corner(),
            i,
            j
        ),
    }
}

/// How the box's number leads to its corner.
pub fn where_box_is(variables: Variables, formula: &Formula, method: Method) -> Text {
    let (n, corner) = (Role::Cube.on(variables.cube_index), variables.corner());
    if method == Method::Nested {
        let [down, across] = [Name::CubeRow, Name::CubeCol].map(|name| binding(name, variables));
        return say!(
            "Box {n} is {down} down and {across} across, counting whole boxes, so its corner is {corner}.",
            n,
            down,
            across,
            corner
        );
    }
    let [down, across] = Axis::BOTH.map(|axis| {
        let counter = box_counter(formula, axis).with_values(variables, Name::ALL);
        working::expr(&counter, formula.lang)
    });
    say!(
        "Boxes come <size>{h}</> to a row, so box {n} has {rows} full [row|rows] above it ({down}) \
         and {left} [box|boxes] to its left ({across}). Its corner is {corner}.",
        h = variables.shape.height(),
        n,
        rows = variables.get(Name::CubeRow),
        down,
        left = variables.get(Name::CubeCol),
        across,
        corner
    )
}

/// One operation, and what its result means on the board.
pub fn zoomed(variables: Variables, formula: &Formula, stage: ZoomStage) -> Text {
    let (Pos { row, col }, Pos { row: top, col: left }) = (variables.cell(), variables.corner());
    let [i, j] = working::offsets(variables);
    let [h, w] = [Name::Height, Name::Width].map(|side| Role::Size.on(variables.get(side)));
    let n = variables.get(stage.axis.pick((Name::CubeRow, Name::CubeCol)));
    let operation = stage.operation(formula, variables);
    let meaning = match (stage.remaining, stage.axis) {
        (0, Axis::Row) => say!("Go {i} more down, to row {row}.", i, row),
        (0, Axis::Col) => say!("Go {j} more across, to column {col}. That is the cell.", j, col),
        (1, Axis::Row) => {
            say!("Each box is {h} cells tall, so this one starts at row {top}.", h, top)
        }
        (1, Axis::Col) => {
            say!("Each box is {w} cells wide, so this one starts at column {left}.", w, left)
        }
        (2, Axis::Row) => say!("So the box is {n} [box|boxes] down, somewhere in these rows.", n),
        (2, Axis::Col) => {
            say!("So the box is {n} [box|boxes] across, somewhere in these columns.", n)
        }
        _ if stage.done > 0 && formula.lang == Lang::Javascript => {
            say!("JavaScript keeps any fraction, so it must be rounded down.")
        }
        _ => return operation,
    };
    Text::join([operation, meaning], " ")
}

pub fn narration(variables: Variables) -> String {
    let Variables { cube_index, i, j, .. } = variables;
    let (Pos { row: top, col: left }, Pos { row, col }) = (variables.corner(), variables.cell());
    format!(
        "Box {cube_index} starts at row {top}, column {left}, so i = {i} down and j = {j} across \
         reach row {row}, column {col}."
    )
}
