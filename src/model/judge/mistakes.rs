//! The one table of mistakes. A new mistake is an id and an entry.
//!
//! A mistake is described by formulas that behave like it, written with `h` and `w` so that they
//! serve every shape, and with `b` for `cube_index`. The first one for each axis is its typical form.

use std::sync::LazyLock;

use sudoku_explain::Shape;

use super::FormulaStep;
use crate::model::Pos;
use crate::model::formula::{Axis, Expr, Formula, Lang, Name, Variables};

/// Its kebab-case spelling appears in `--format jsonl`, so it never changes. In the table's order.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum MistakeId {
    ForgotMultiply,
    DivOnBoth,
    ModOnBoth,
    IOnBoth,
    JOnBoth,
    MissingParentheses,
    TrueDivision,
    CountedFromOne,
    #[serde(rename = "hard-coded-2")]
    HardCoded2,
    #[serde(rename = "hard-coded-3")]
    HardCoded3,
    BoardSize,
    HeightWidthSwapped,
    NoI,
    NoJ,
    NoCubeIndex,
    WholeCubeIndex,
    RowColSwapped,
    IJSwapped,
    DivModSwapped,
}

#[derive(Debug)]
pub struct Mistake {
    pub id: MistakeId,
    pub name: &'static str,
    /// Points the way without giving the answer.
    pub hint: &'static str,
    pub scope: Scope,
    pub rows: &'static [&'static str],
    pub cols: &'static [&'static str],
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    /// One axis can have it without the other.
    PerAxis,
    /// The same, but only told apart from other mistakes on boards of these proportions.
    Square,
    Oblong,
    /// Also recognised by a fraction in the result, or by being right once `/` is whole division.
    TrueDivision,
    /// Takes both axes. It gives a wrong prediction, though it may be a correct checker.
    Swap,
}

pub const MISTAKES: &[Mistake] = &[
    Mistake {
        id: MistakeId::ForgotMultiply,
        name: "forgot to multiply by the box size",
        hint: "Dividing up `cube_index` counts boxes, not cells. How many cells does one box span?",
        scope: Scope::PerAxis,
        rows: &["b // h + i"],
        cols: &["b % h + j"],
    },
    Mistake {
        id: MistakeId::DivOnBoth,
        name: "`//` on both axes",
        hint: "Box 1 is beside box 0, not under it. What changes from one box to the very next?",
        scope: Scope::PerAxis,
        rows: &[],
        cols: &["w * (b // h) + j", "w * (b // w) + j"],
    },
    Mistake {
        id: MistakeId::ModOnBoth,
        name: "`%` on both axes",
        hint: "Boxes 0 and 1 start in the same row. What stays the same for a whole row of boxes?",
        scope: Scope::PerAxis,
        rows: &["h * (b % h) + i"],
        cols: &[],
    },
    Mistake {
        id: MistakeId::IOnBoth,
        name: "`i` on both axes",
        hint: "Row and column move together, along the diagonal. Which loop moves across?",
        scope: Scope::PerAxis,
        rows: &[],
        cols: &["w * (b % h) + i"],
    },
    Mistake {
        id: MistakeId::JOnBoth,
        name: "`j` on both axes",
        hint: "Row and column move together, along the diagonal. Which loop moves down?",
        scope: Scope::PerAxis,
        rows: &["h * (b // h) + j"],
        cols: &[],
    },
    Mistake {
        id: MistakeId::MissingParentheses,
        name: "missing parentheses",
        hint: "`*`, `//` and `%` run from left to right. Which of them has to happen first?",
        scope: Scope::PerAxis,
        rows: &["h * b // h + i"],
        cols: &["w * b % h + j"],
    },
    Mistake {
        id: MistakeId::TrueDivision,
        name: "true division",
        hint: "Here `/` keeps the fraction, and there is no half a box. How do you count whole groups?",
        scope: Scope::TrueDivision,
        rows: &["h * (b / h) + i", "h * b / h + i"],
        cols: &[],
    },
    Mistake {
        id: MistakeId::CountedFromOne,
        name: "counted from 1",
        hint: "Boxes, rows and columns all start at 0. Where should the very first step land?",
        scope: Scope::PerAxis,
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
    },
    Mistake {
        id: MistakeId::HardCoded2,
        name: "a hard-coded 2",
        hint: "That 2 belongs to the 4×4 board. What did it measure there?",
        scope: Scope::Square,
        rows: &["2 * (b // 2) + i", "2 * (b // h) + i", "h * (b // 2) + i"],
        cols: &["2 * (b % 2) + j", "2 * (b % h) + j", "w * (b % 2) + j"],
    },
    Mistake {
        id: MistakeId::HardCoded3,
        name: "a hard-coded 3",
        hint: "That 3 belongs to the 9×9 board. What did it measure there?",
        scope: Scope::Square,
        rows: &["3 * (b // 3) + i", "3 * (b // h) + i", "h * (b // 3) + i"],
        cols: &["3 * (b % 3) + j", "3 * (b % h) + j", "w * (b % 3) + j"],
    },
    Mistake {
        id: MistakeId::BoardSize,
        name: "the board's size in place of the box's",
        hint: "How many boxes stand side by side, and how far is it from one box to the next?",
        scope: Scope::PerAxis,
        rows: &["n * (b // h) + i", "n * (b // n) + i", "h * (b // n) + i"],
        cols: &["n * (b % h) + j", "n * (b % n) + j", "w * (b % n) + j"],
    },
    Mistake {
        id: MistakeId::HeightWidthSwapped,
        name: "height and width swapped",
        hint: "Count how tall a box is, how wide it is, and how many boxes stand side by side.",
        scope: Scope::Oblong,
        rows: &["w * (b // w) + i", "h * (b // w) + i", "w * (b // h) + i"],
        cols: &["h * (b % w) + j", "w * (b % w) + j", "h * (b % h) + j"],
    },
    Mistake {
        id: MistakeId::NoI,
        name: "no `i`",
        hint: "It finds the top of the box and stays there. What moves down inside a box?",
        scope: Scope::PerAxis,
        rows: &["h * (b // h)"],
        cols: &[],
    },
    Mistake {
        id: MistakeId::NoJ,
        name: "no `j`",
        hint: "It finds the left edge of the box and stays there. What moves across inside a box?",
        scope: Scope::PerAxis,
        rows: &[],
        cols: &["w * (b % h)"],
    },
    Mistake {
        id: MistakeId::NoCubeIndex,
        name: "the box's number is never used",
        hint: "That is right for box 0, but it never leaves it. What tells one box from another?",
        scope: Scope::PerAxis,
        rows: &["i"],
        cols: &["j"],
    },
    Mistake {
        id: MistakeId::WholeCubeIndex,
        name: "the box's number is used whole",
        hint: "`cube_index` holds two things: how far down, and how far across. How can you split it?",
        scope: Scope::PerAxis,
        rows: &["b + i", "h * b + i"],
        cols: &["b + j", "w * b + j"],
    },
    Mistake {
        id: MistakeId::RowColSwapped,
        name: "row and column swapped",
        hint: "A cell's address gives the row first.",
        scope: Scope::Swap,
        rows: &["w * (b % h) + j"],
        cols: &["h * (b // h) + i"],
    },
    Mistake {
        id: MistakeId::IJSwapped,
        name: "`i` and `j` swapped",
        hint: "Inside a box, `i` goes down and `j` goes across.",
        scope: Scope::Swap,
        rows: &["h * (b // h) + j"],
        cols: &["w * (b % h) + i"],
    },
    Mistake {
        id: MistakeId::DivModSwapped,
        name: "`//` and `%` swapped",
        hint: "The boxes are numbered along the top first, the way you read.",
        scope: Scope::Swap,
        rows: &["h * (b % h) + i"],
        cols: &["w * (b // h) + j"],
    },
];

/// The table's formulas, parsed once: `[mistake].(rows, cols)`.
static PARSED: LazyLock<Vec<(Vec<Expr>, Vec<Expr>)>> = LazyLock::new(|| {
    let parse = |sources: &[&str]| {
        sources.iter().map(|source| Expr::builtin(&source.replace('b', "cube_index"))).collect()
    };
    MISTAKES.iter().map(|mistake| (parse(mistake.rows), parse(mistake.cols))).collect()
});

impl MistakeId {
    pub fn mistake(self) -> &'static Mistake {
        &MISTAKES[self as usize]
    }
}

impl Mistake {
    pub fn forms(&self, axis: Axis) -> &'static [Expr] {
        let (rows, cols) = &PARSED[self.id as usize];
        axis.pick((rows, cols))
    }

    /// Whether it makes sense to someone who has only seen the grid.
    pub fn needs_no_formula(&self) -> bool {
        use MistakeId::*;
        matches!(self.id, RowColSwapped | IJSwapped | CountedFromOne)
    }

    pub fn can_occur_on(&self, shape: Shape) -> bool {
        match self.scope {
            Scope::Square => shape.is_square(),
            Scope::Oblong => !shape.is_square(),
            _ => true,
        }
    }

    /// The formula of someone who makes this mistake, in its typical form, on these axes.
    pub fn committed(&self, shape: Shape, axes: &[Axis]) -> Formula {
        let right = Formula::taught(shape);
        let [row, col] = Axis::BOTH.map(|axis| {
            let form = self.forms(axis).first().filter(|_| axes.contains(&axis));
            let constants = [Name::Height, Name::Width, Name::BoardSize];
            form.unwrap_or(right.axis(axis)).with_values(Variables::first(shape), &constants)
        });
        Formula { row, col, lang: Lang::Python }
    }

    /// Whether it leads to `cell` at this step, made on both axes or on one.
    fn leads_to(&self, variables: Variables, cell: Pos) -> bool {
        let ways: &[&[Axis]] = match self.scope {
            // Nobody predicts a fraction, and rounding it hides the mistake.
            Scope::TrueDivision => &[],
            Scope::Swap => &[&Axis::BOTH],
            _ => &[&Axis::BOTH, &[Axis::Row], &[Axis::Col]],
        };
        let lands = |axes: &&[Axis]| {
            FormulaStep::new(&self.committed(variables.shape, axes), variables).cell()
        };
        self.can_occur_on(variables.shape) && ways.iter().any(|axes| lands(axes) == Some(cell))
    }
}

/// The box that someone means who counts down the columns instead of along the rows.
pub fn numbered_downwards(shape: Shape, cube_index: usize) -> usize {
    cube_index % shape.width() * shape.height() + cube_index / shape.width()
}

/// The mistake behind a wrong prediction, if exactly one leads there.
pub fn behind(variables: Variables, predicted: Pos) -> Option<&'static Mistake> {
    the_only(MISTAKES.iter().filter(|mistake| mistake.leads_to(variables, predicted)))
}

pub fn the_only<T>(items: impl IntoIterator<Item = T>) -> Option<T> {
    let mut items = items.into_iter();
    items.next().filter(|_| items.next().is_none())
}
