//! The sentences of the walk.

use sudoku_explain::Method;

use crate::model::Pos;
use crate::model::formula::{Axis, Formula, Lang, Name, Variables};
use crate::scene::{Role, Text, text};
use crate::views::widgets::grids::{self, box_counter};
use crate::views::widgets::working::{self, ZoomStage, binding, pair};
use crate::words;

pub fn named_box(variables: Variables) -> Text {
    text!["Box ", Role::Cube.on(variables.cube_index)]
}

/// Why this step reaches this cell.
pub fn why(variables: Variables, formula: &Formula, method: Method) -> Text {
    let (down, across) = (variables.get(Name::CubeRow), variables.get(Name::CubeCol));
    let corner = pair(variables.corner());
    if (variables.i, variables.j) != (0, 0) {
        let place = format!(" is {} down and {across} across", words::count(down, "box"));
        return text![
            named_box(variables),
            place,
            ", so its corner is ",
            corner,
            ". From there, go ",
            binding(Name::I, variables),
            " down and ",
            binding(Name::J, variables),
            " across.",
        ];
    }
    if variables.cube_index == 0 {
        let label = grids::address(variables.shape, variables.cell());
        return text![
            "A box is called a cube in the code. ",
            named_box(variables),
            " starts at the top left, in row 0 and column 0, so we write ",
            label,
            " there.",
        ];
    }
    where_box_is(variables, formula, method)
}

/// How the box's number leads to its corner.
pub fn where_box_is(variables: Variables, formula: &Formula, method: Method) -> Text {
    let corner = pair(variables.corner());
    if method == Method::Nested {
        return text![
            named_box(variables),
            " is ",
            binding(Name::CubeRow, variables),
            " down and ",
            binding(Name::CubeCol, variables),
            " across, counting whole boxes, so its corner is ",
            corner,
            ".",
        ];
    }
    let [down, across] = Axis::BOTH.map(|axis| {
        let counter = box_counter(formula, axis).with_values(variables, Name::ALL);
        working::expr(&counter, formula.lang)
    });
    text![
        "Boxes come ",
        Role::Size.on(variables.shape.height()),
        " to a row, so box ",
        Role::Cube.on(variables.cube_index),
        " has ",
        words::count(variables.get(Name::CubeRow), "full row"),
        " above it (",
        down,
        ") and ",
        words::count(variables.get(Name::CubeCol), "box"),
        " to its left (",
        across,
        "). Its corner is ",
        corner,
        ".",
    ]
}

/// One operation, and what its result means on the board.
pub fn zoomed(variables: Variables, formula: &Formula, stage: ZoomStage) -> Text {
    let axis = stage.axis;
    let (noun, way) = (axis.noun(), axis.pick(("down", "across")));
    let boxes = variables.get(axis.pick((Name::CubeRow, Name::CubeCol)));
    let side = Role::Size.on(variables.get(axis.pick((Name::Height, Name::Width))));
    let meaning = match stage.remaining {
        0 => text![
            " Go ",
            binding(axis.pick((Name::I, Name::J)), variables),
            " more ",
            way,
            ", to ",
            noun,
            " ",
            axis.of(variables.cell()),
            axis.pick((".", ". That is the cell.")),
        ],
        1 => text![
            " Each box is ",
            side,
            axis.pick((" cells tall", " cells wide")),
            ", so this one starts at ",
            noun,
            " ",
            axis.of(variables.corner()),
            ".",
        ],
        2 => text![
            " So the box is ",
            words::count(boxes, "box"),
            " ",
            way,
            ", somewhere in these ",
            noun,
            "s.",
        ],
        _ if stage.done > 0 && formula.lang == Lang::Javascript => {
            " JavaScript keeps any fraction, so it must be rounded down.".into()
        }
        _ => Text::default(),
    };
    stage.operation(formula, variables).and(meaning)
}

pub fn narration(variables: Variables) -> String {
    let Variables { cube_index, i, j, .. } = variables;
    let (Pos { row: top, col: left }, Pos { row, col }) = (variables.corner(), variables.cell());
    format!(
        "Box {cube_index} starts at row {top}, column {left}, so i = {i} down and j = {j} across \
         reach row {row}, column {col}."
    )
}
