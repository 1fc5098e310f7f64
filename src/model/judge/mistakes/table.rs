//! The one table of mistakes. A new mistake is an id and an entry.
//!
//! A mistake is described by formulas that behave like it, written with `h` and `w` so that they
//! serve every shape, and with `b` for `cube_index`. The first one for each axis is its typical form.

use super::{Mistake, MistakeId, NO_WORDS, Retelling, Scope};
use crate::locale::phrase;
use crate::model::formula::Name::*;

const PLAIN: Mistake = Mistake {
    id: MistakeId::ForgotMultiply,
    name: NO_WORDS,
    hint: NO_WORDS,
    scope: Scope::PerAxis,
    rows: &[],
    cols: &[],
    needs: None,
    retold: &[],
};
const SAME: Retelling =
    Retelling { with: Unread, name: NO_WORDS, hint: NO_WORDS, rows: &[], cols: &[], numbers: &[] };

pub const MISTAKES: &[Mistake] = &[
    Mistake {
        id: MistakeId::ForgotMultiply,
        name: phrase!("forgot to multiply by the box size"),
        hint: phrase!(
            "Dividing up `cube_index` counts boxes, not cells. How many cells does one box span?"
        ),
        rows: &["b // h + i"],
        cols: &["b % h + j"],
        needs: Some(CubeIndex),
        retold: &[
            Retelling {
                with: CubeRow,
                hint: phrase!(
                    "`cube_row` and `cube_col` count boxes, not cells. How many cells does one box span?"
                ),
                ..SAME
            },
            Retelling {
                with: CellRow,
                hint: phrase!(
                    "Dividing `cell_row` or `cell_col` counts boxes, not cells. How many cells does one box span?"
                ),
                ..SAME
            },
            Retelling {
                with: Row,
                name: phrase!("forgot to multiply by the boxes in a row"),
                hint: phrase!(
                    "One box down and one box across both add 1. How many boxes does a step down pass?"
                ),
                numbers: &["row // h + col // w"],
                ..SAME
            },
        ],
        ..PLAIN
    },
    Mistake {
        id: MistakeId::DivOnBoth,
        name: phrase!("`//` on both axes"),
        hint: phrase!(
            "Box 1 is beside box 0, not under it. What changes from one box to the very next?"
        ),
        cols: &["w * (b // h) + j", "w * (b // w) + j"],
        needs: Some(CubeIndex),
        retold: &[
            Retelling { with: CubeRow, name: phrase!("`cube_row` on both axes"), ..SAME },
            Retelling {
                with: CellRow,
                name: phrase!("`cell_row` on both axes"),
                hint: phrase!("The box is always on the diagonal. What says how far across it is?"),
                ..SAME
            },
            Retelling {
                with: Index,
                hint: phrase!(
                    "It keeps to the diagonal. What changes from one cell to the very next?"
                ),
                cols: &["index // n"],
                ..SAME
            },
        ],
        ..PLAIN
    },
    Mistake {
        id: MistakeId::ModOnBoth,
        name: phrase!("`%` on both axes"),
        hint: phrase!(
            "Boxes 0 and 1 start in the same row. What stays the same for a whole row of boxes?"
        ),
        rows: &["h * (b % h) + i"],
        needs: Some(CubeIndex),
        retold: &[
            Retelling { with: CubeCol, name: phrase!("`cube_col` on both axes"), ..SAME },
            Retelling {
                with: CellCol,
                name: phrase!("`cell_col` on both axes"),
                hint: phrase!("The box is always on the diagonal. What says how far down it is?"),
                ..SAME
            },
            Retelling {
                with: Index,
                hint: phrase!("It keeps to the diagonal. What stays the same along a whole row?"),
                rows: &["index % n"],
                ..SAME
            },
        ],
        ..PLAIN
    },
    Mistake {
        id: MistakeId::IOnBoth,
        name: phrase!("`i` on both axes"),
        hint: phrase!("Row and column move together, along the diagonal. Which loop moves across?"),
        cols: &["w * (b % h) + i"],
        needs: Some(I),
        retold: &[Retelling {
            with: Counter,
            name: phrase!("`counter` is divided on both axes"),
            hint: phrase!(
                "Row and column move together, along the diagonal. What changes at every step?"
            ),
            ..SAME
        }],
        ..PLAIN
    },
    Mistake {
        id: MistakeId::JOnBoth,
        name: phrase!("`j` on both axes"),
        hint: phrase!("Row and column move together, along the diagonal. Which loop moves down?"),
        rows: &["h * (b // h) + j"],
        needs: Some(J),
        retold: &[Retelling {
            with: Counter,
            name: phrase!("the remainder of `counter` on both axes"),
            hint: phrase!(
                "Row and column move together, along the diagonal. What stays the same along a row?"
            ),
            ..SAME
        }],
        ..PLAIN
    },
    Mistake {
        id: MistakeId::MissingParentheses,
        name: phrase!("missing parentheses"),
        hint: phrase!(
            "`*`, `//` and `%` run from left to right. Which of them has to happen first?"
        ),
        rows: &["h * b // h + i"],
        cols: &["w * b % h + j"],
        retold: &[
            Retelling {
                with: CellRow,
                rows: &["h * cell_row // h + i"],
                cols: &["w * cell_col // w + j"],
                ..SAME
            },
            Retelling { with: Row, numbers: &["h * row // h + col // w"], ..SAME },
        ],
        ..PLAIN
    },
    Mistake {
        id: MistakeId::TrueDivision,
        name: phrase!("true division"),
        hint: phrase!(
            "Here `/` keeps the fraction, and there is no half a box. How do you count whole groups?"
        ),
        scope: Scope::TrueDivision,
        rows: &["h * (b / h) + i", "h * b / h + i"],
        retold: &[
            Retelling { with: Row, ..SAME },
            Retelling {
                with: Index,
                hint: phrase!(
                    "Here `/` keeps the fraction, and there is no half a row. How do you count whole groups?"
                ),
                ..SAME
            },
        ],
        ..PLAIN
    },
    Mistake {
        id: MistakeId::CountedFromOne,
        name: phrase!("counted from 1"),
        hint: phrase!(
            "Boxes, rows and columns all start at 0. Where should the very first step land?"
        ),
        rows: &[
            "h * (b // h) + i + 1",
            "h * (b // h) + i - 1",
            "h * ((b - 1) // h) + i",
            "h * ((b - 1) // h) + i - 1",
            "h * ((b - 1) // h) + i + 1",
            "h * ((b + 1) // h) + i",
            "h * (b // h + 1) + i",
            "h * (b // h - 1) + i",
        ],
        cols: &[
            "w * (b % h) + j + 1",
            "w * (b % h) + j - 1",
            "w * ((b - 1) % h) + j",
            "w * ((b - 1) % h) + j - 1",
            "w * ((b - 1) % h) + j + 1",
            "w * ((b + 1) % h) + j",
            "w * (b % h + 1) + j",
            "w * (b % h - 1) + j",
        ],
        retold: &[
            Retelling {
                with: CellRow,
                rows: &["h * ((cell_row - 1) // h) + i"],
                cols: &["w * ((cell_col - 1) // w) + j"],
                ..SAME
            },
            Retelling { with: Row, numbers: &["h * ((row - 1) // h) + (col - 1) // w"], ..SAME },
        ],
        ..PLAIN
    },
    Mistake {
        id: MistakeId::HardCoded2,
        name: phrase!("a hard-coded 2"),
        hint: phrase!("That 2 belongs to the 4×4 board. What did it measure there?"),
        scope: Scope::Square,
        rows: &["2 * (b // 2) + i", "2 * (b // h) + i", "h * (b // 2) + i"],
        cols: &["2 * (b % 2) + j", "2 * (b % h) + j", "w * (b % 2) + j"],
        retold: &[Retelling { with: Row, ..SAME }],
        ..PLAIN
    },
    Mistake {
        id: MistakeId::HardCoded3,
        name: phrase!("a hard-coded 3"),
        hint: phrase!("That 3 belongs to the 9×9 board. What did it measure there?"),
        scope: Scope::Square,
        rows: &["3 * (b // 3) + i", "3 * (b // h) + i", "h * (b // 3) + i"],
        cols: &["3 * (b % 3) + j", "3 * (b % h) + j", "w * (b % 3) + j"],
        retold: &[Retelling { with: Row, ..SAME }],
        ..PLAIN
    },
    Mistake {
        id: MistakeId::BoardSize,
        name: phrase!("the board's size in place of the box's"),
        hint: phrase!(
            "How many boxes stand side by side, and how far is it from one box to the next?"
        ),
        rows: &["n * (b // h) + i", "n * (b // n) + i", "h * (b // n) + i"],
        cols: &["n * (b % h) + j", "n * (b % n) + j", "w * (b % n) + j"],
        retold: &[Retelling {
            with: Row,
            rows: &["row // n"],
            cols: &["col // n"],
            numbers: &["h * (row // n) + col // n", "n * (row // n) + col // n"],
            ..SAME
        }],
        ..PLAIN
    },
    Mistake {
        id: MistakeId::HeightWidthSwapped,
        name: phrase!("height and width swapped"),
        hint: phrase!(
            "Count how tall a box is, how wide it is, and how many boxes stand side by side."
        ),
        scope: Scope::Oblong,
        rows: &["w * (b // w) + i", "h * (b // w) + i", "w * (b // h) + i"],
        cols: &["h * (b % w) + j", "w * (b % w) + j", "h * (b % h) + j"],
        retold: &[
            Retelling {
                with: Counter,
                rows: &["h * (b // h) + counter // h", "w * (b // w) + counter // w"],
                cols: &["w * (b % h) + counter % h", "w * (b % w) + counter % w"],
                ..SAME
            },
            Retelling {
                with: CellRow,
                rows: &["w * (cell_row // w) + i"],
                cols: &["h * (cell_col // h) + j"],
                ..SAME
            },
            Retelling {
                with: Row,
                rows: &["row // w"],
                cols: &["col // h"],
                numbers: &["w * (row // w) + col // h", "h * (row // w) + col // h"],
                ..SAME
            },
        ],
        ..PLAIN
    },
    Mistake {
        id: MistakeId::NoI,
        name: phrase!("no `i`"),
        hint: phrase!("It finds the top of the box and stays there. What moves down inside a box?"),
        rows: &["h * (b // h)"],
        needs: Some(I),
        retold: &[Retelling { with: Counter, name: phrase!("it never moves down"), ..SAME }],
        ..PLAIN
    },
    Mistake {
        id: MistakeId::NoJ,
        name: phrase!("no `j`"),
        hint: phrase!(
            "It finds the left edge of the box and stays there. What moves across inside a box?"
        ),
        cols: &["w * (b % h)"],
        needs: Some(J),
        retold: &[Retelling { with: Counter, name: phrase!("it never moves across"), ..SAME }],
        ..PLAIN
    },
    Mistake {
        id: MistakeId::NoCubeIndex,
        name: phrase!("the box's number is never used"),
        hint: phrase!(
            "That is right for box 0, but it never leaves it. What tells one box from another?"
        ),
        rows: &["i"],
        cols: &["j"],
        needs: Some(CubeIndex),
        retold: &[
            Retelling { with: CubeRow, name: phrase!("it never leaves box 0"), ..SAME },
            Retelling { with: CellRow, name: phrase!("it never leaves box 0"), ..SAME },
        ],
        ..PLAIN
    },
    Mistake {
        id: MistakeId::WholeCubeIndex,
        name: phrase!("the box's number is used whole"),
        hint: phrase!(
            "`cube_index` holds two things: how far down, and how far across. How can you split it?"
        ),
        rows: &["b + i", "h * b + i"],
        cols: &["b + j", "w * b + j"],
        needs: Some(CubeIndex),
        ..PLAIN
    },
    Mistake {
        id: MistakeId::RowColSwapped,
        name: phrase!("row and column swapped"),
        hint: phrase!("A cell's address gives the row first."),
        scope: Scope::Swap,
        rows: &["w * (b % h) + j"],
        cols: &["h * (b // h) + i"],
        ..PLAIN
    },
    Mistake {
        id: MistakeId::IJSwapped,
        name: phrase!("`i` and `j` swapped"),
        hint: phrase!("Inside a box, `i` goes down and `j` goes across."),
        scope: Scope::Swap,
        rows: &["h * (b // h) + j"],
        cols: &["w * (b % h) + i"],
        ..PLAIN
    },
    Mistake {
        id: MistakeId::DivModSwapped,
        name: phrase!("`//` and `%` swapped"),
        hint: phrase!("The boxes are numbered along the top first, the way you read."),
        scope: Scope::Swap,
        rows: &["h * (b % h) + i"],
        cols: &["w * (b // h) + j"],
        ..PLAIN
    },
    Mistake {
        id: MistakeId::WholeCounter,
        name: phrase!("the counter is used whole"),
        hint: phrase!(
            "`counter` holds two things: how far down, and how far across. How can you split it?"
        ),
        retold: &[Retelling {
            with: Counter,
            rows: &["h * (b // h) + counter"],
            cols: &["w * (b % h) + counter"],
            ..SAME
        }],
        ..PLAIN
    },
    Mistake {
        id: MistakeId::NoCorner,
        name: phrase!("it starts at the cell, not at the corner of its box"),
        hint: phrase!("The cell may be anywhere in its box. How far past the corner is it?"),
        retold: &[Retelling {
            with: CellRow,
            rows: &["cell_row + i"],
            cols: &["cell_col + j"],
            ..SAME
        }],
        ..PLAIN
    },
    Mistake {
        id: MistakeId::ModForDiv,
        name: phrase!("`%` in place of `//`"),
        hint: phrase!(
            "`%` gives a cell's place inside its box. What is the same for every cell of a box?"
        ),
        retold: &[
            Retelling {
                with: CellRow,
                rows: &["h * (cell_row % h) + i", "cell_row % h + i"],
                cols: &["w * (cell_col % w) + j", "cell_col % w + j"],
                ..SAME
            },
            Retelling {
                with: Row,
                rows: &["row % h"],
                cols: &["col % w"],
                numbers: &[
                    "w * (row % h) + col % w",
                    "h * (row // h) + col % w",
                    "h * (row % h) + col // w",
                ],
                ..SAME
            },
        ],
        ..PLAIN
    },
];
