//! The right formulas, as text for the screen. Tests tie them to the geometry.

use sudoku_explain::{Method, Shape};

use super::{Expr, Formula, Lang, Name, Reading, Terms, Variables};

impl Expr {
    /// Parses one of the program's own expressions.
    pub fn builtin(source: &str) -> Self {
        Self::parse(source, Name::ALL, Lang::Python).expect("the program's own expressions parse")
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
        let line = |source: String| Expr::parse(&source, Name::ALL, lang).expect("it is our own");
        Self::new([line(row), line(col)], lang, Reading::usual())
    }

    /// The right formula for every shape, in the form and the words of a reading.
    pub fn right(reading: Reading, lang: Lang) -> Self {
        let own = |name| Some(Expr::Variable(name, reading.word(name)));
        let line = |source: &&str| Expr::builtin(source).replacing(&own).in_language(lang);
        Self::new(Vec::from_iter(reading.form.right.iter().map(line)), lang, reading)
    }

    /// The answer to show in a form: with numbers for one board, or with `k` for any square boxes.
    pub fn answer(terms: &Terms, shape: Option<Shape>) -> Self {
        let side = |name| {
            Name::SIDES
                .contains(&name)
                .then(|| Expr::Variable(Name::CubeSize, terms.reading().word(Name::CubeSize)))
        };
        Self::right(terms.reading(), terms.lang).map(|line| match shape {
            Some(shape) => line.with_values(Variables::first(shape), Name::SIDES),
            None => line.replacing(&side),
        })
    }

    /// The formula for one board, with its box's sides as numbers.
    pub fn concrete(shape: Shape, method: Method, lang: Lang) -> Self {
        let general = Self::general(shape.is_square(), method, lang);
        general.map(|line| line.with_values(Variables::first(shape), Name::SIDES))
    }

    /// The formula of the lessons: Python, with `//` and `%`.
    pub fn taught(shape: Shape) -> Self {
        Self::concrete(shape, Method::Divmod, Lang::Python)
    }
}

/// From `row` and `col` back to each loop variable, in Python.
pub fn way_back(shape: Shape) -> [(&'static str, Expr); 3] {
    let expr = |source| Expr::builtin(source).with_values(Variables::first(shape), Name::SIDES);
    [
        ("cube_index", expr("h * (row // h) + col // w")),
        ("i", expr("row % h")),
        ("j", expr("col % w")),
    ]
}
