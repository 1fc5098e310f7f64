//! The right formulas, as text for the screen. Tests tie them to the geometry.

use sudoku_explain::{Method, Shape};

use super::{Axis, Expr, Formula, Lang, Name, Variables};

impl Expr {
    /// Parses one of the program's own expressions.
    pub fn builtin(source: &str) -> Self {
        Self::parse(source, Name::ALL).expect("the program's own expressions parse")
    }
}

impl Lang {
    /// This language's integer division, safe to use as a factor.
    fn quotient(self, left: &str, right: &str) -> String {
        match self {
            Self::Python => format!("({left} // {right})"),
            Self::Javascript => format!("Math.floor({left} / {right})"),
            Self::Java | Self::C | Self::Rust => format!("({left} / {right})"),
        }
    }
}

impl Formula {
    /// The formula for every board: with `k` if its boxes are `square`, else with `h` and `w`.
    pub fn general(square: bool, method: Method, lang: Lang) -> Self {
        let (h, w) = if square { ("k", "k") } else { ("h", "w") };
        let (row, col) = match method {
            Method::Nested => (format!("cube_row * {h} + i"), format!("cube_col * {w} + j")),
            _ => (
                format!("{h} * {} + i", lang.quotient("cube_index", h)),
                format!("{w} * (cube_index % {h}) + j"),
            ),
        };
        Self { row: Expr::builtin(&row), col: Expr::builtin(&col), lang }
    }

    /// The formula for one board, with its box's sides as numbers.
    pub fn concrete(shape: Shape, method: Method, lang: Lang) -> Self {
        let general = Self::general(shape.is_square(), method, lang);
        let [row, col] = Axis::BOTH
            .map(|axis| general.axis(axis).with_values(Variables::first(shape), Name::SIDES));
        Self { row, col, lang }
    }

    /// The formula of the lessons: Python, with `//` and `%`.
    pub fn taught(shape: Shape) -> Self {
        Self::concrete(shape, Method::Divmod, Lang::Python)
    }
}

/// From `row` and `col` back to the loop variables, in Python.
pub struct WayBack {
    pub cube_index: Expr,
    pub i: Expr,
    pub j: Expr,
}

impl WayBack {
    pub fn new(shape: Shape) -> Self {
        let expr = |source| Expr::builtin(source).with_values(Variables::first(shape), Name::SIDES);
        Self {
            cube_index: expr("h * (row // h) + col // w"),
            i: expr("row % h"),
            j: expr("col % w"),
        }
    }

    pub fn parts(&self) -> [(&'static str, &Expr); 3] {
        [("cube_index", &self.cube_index), ("i", &self.i), ("j", &self.j)]
    }
}
