//! A lesson file as it is written. [`super::keys`] has already checked which keys stand where.

use std::ops::Range;

use serde::Deserialize;
use sudoku_explain::{Shape, Unit};
use toml::Spanned;

use super::problem::{Blame, Problem};
use crate::model::Pos;
use crate::model::formula::{Axis, Expr, Formula, Lang};
use crate::model::generate::Example;
use crate::model::sizes;
use crate::scene::Part;
use crate::views::widgets::diagrams::Labels;

pub type Given<T> = Option<Spanned<T>>;

#[derive(Deserialize)]
pub struct Lesson {
    pub id: Option<String>,
    pub title: Spanned<String>,
    #[serde(default)]
    pub goal: String,
    pub minutes: Option<u16>,
    #[serde(default)]
    pub notes: String,
    pub slide: Vec<Spanned<Slide>>,
}

#[derive(Deserialize, Default)]
#[serde(default, expecting = "a slide")]
pub struct Slide {
    pub title: String,
    pub say: String,
    pub notes: String,
    pub code: String,
    pub code_line: Given<usize>,
    pub show: Given<Show>,
    pub ask: Given<Ask>,
    pub reveal: Given<Show>,
}

#[derive(Deserialize, Default)]
#[serde(default, expecting = "a table such as { view = \"walk\" }")]
pub struct Show {
    pub view: String,
    pub size: Given<usize>,
    pub shape: Given<String>,
    pub sizes: Given<Vec<usize>>,
    pub cube: Given<usize>,
    pub cubes: Given<Vec<usize>>,
    pub i: Given<usize>,
    pub j: Given<usize>,
    pub cell: Given<Vec<usize>>,
    pub method: Option<Method>,
    pub lang: Lang,
    pub zoom: bool,
    pub steps: Given<toml::Value>,
    pub hide: Vec<Part>,
    pub row: Given<String>,
    pub col: Given<String>,
    pub board: Given<String>,
    pub example: Option<Example>,
    pub light: Vec<Spanned<String>>,
    pub clashes: bool,
    pub labels: Labels,
    pub names: bool,
    pub table: bool,
    pub gaps: Given<Vec<usize>>,
    pub things: Given<toml::Value>,
    pub group: Given<usize>,
    pub working: Option<bool>,
    pub values: Given<Vec<usize>>,
}

#[derive(Deserialize, Clone, Copy, PartialEq, Eq)]
#[serde(rename_all = "lowercase")]
pub enum Method {
    Divmod,
    Nested,
}

#[derive(Deserialize, Default)]
#[serde(default, expecting = "a table such as { kind = \"value\", expr = \"7 % 3\" }")]
pub struct Ask {
    pub kind: String,
    pub id: Given<String>,
    pub prompt: String,
    pub hints: Vec<String>,
    pub explain: String,
    pub size: Given<usize>,
    pub shape: Given<String>,
    pub cube: Given<usize>,
    pub i: Given<usize>,
    pub j: Given<usize>,
    pub cell: Given<Vec<usize>>,
    pub expr: Given<String>,
    pub lang: Lang,
    pub working: Option<bool>,
    pub write: Option<Write>,
    pub row: Given<String>,
    pub col: Given<String>,
    pub options: Given<Vec<Choice>>,
}

#[derive(Deserialize, Clone, Copy, PartialEq, Eq)]
#[serde(rename_all = "lowercase")]
pub enum Write {
    Row,
    Col,
    Both,
}

#[derive(Deserialize)]
#[serde(expecting = "a table such as { text = \"Yes\", right = true, feedback = \"...\" }")]
pub struct Choice {
    pub text: String,
    #[serde(default)]
    pub right: bool,
    #[serde(default)]
    pub feedback: String,
}

/// The value of a key that this view or question cannot do without.
pub fn required<'a, T>(
    value: &'a Given<T>,
    key: &str,
    table: &Range<usize>,
) -> Result<&'a Spanned<T>, Problem> {
    value.as_ref().ok_or_else(|| Problem::new(table.clone(), format!("this needs `{key}`")))
}

pub fn shape(size: &Given<usize>, shape: &Given<String>) -> Result<Option<Shape>, Problem> {
    let Some(span) = shape.as_ref().map(Spanned::span).or(size.as_ref().map(Spanned::span)) else {
        return Ok(None);
    };
    let problem = |why: &dyn ToString| Problem::new(span.clone(), why.to_string());
    let parsed = shape.as_ref().map(|text| text.get_ref().parse::<Shape>());
    sizes::resolve(
        size.as_ref().map(|n| *n.get_ref()),
        parsed.transpose().map_err(|why| problem(&why))?,
    )
    .and_then(|shape| shape.map(sizes::drawable).transpose())
    .map_err(|why| problem(&why))
}

pub fn cube(shape: Shape, cube: &Spanned<usize>) -> Result<usize, Problem> {
    sizes::on_board(shape, Unit::Cube(*cube.get_ref())).blame(cube)
}

pub fn cubes(shape: Shape, cubes: &Spanned<Vec<usize>>) -> Result<Vec<usize>, Problem> {
    cubes
        .get_ref()
        .iter()
        .map(|&cube| sizes::on_board(shape, Unit::Cube(cube)).blame(cubes))
        .collect()
}

/// `i` for the row axis, `j` for the column axis.
pub fn offset(shape: Shape, axis: Axis, offset: &Given<usize>) -> Result<Option<usize>, Problem> {
    let Some(given) = offset else { return Ok(None) };
    let n = *given.get_ref();
    let (i, j) = axis.pick(((n, 0), (0, n)));
    sizes::in_box(shape, i, j).blame(given).map(|()| Some(n))
}

pub fn cell(shape: Shape, cell: &Spanned<Vec<usize>>) -> Result<Pos, Problem> {
    let [row, col] = cell.get_ref()[..] else {
        return Err(Problem::at(cell, "a cell is a row and a column, such as [5, 7]"));
    };
    Ok(Pos::new(
        sizes::on_board(shape, Unit::Row(row)).blame(cell)?,
        sizes::on_board(shape, Unit::Col(col)).blame(cell)?,
    ))
}

pub fn formula(
    texts: [&Spanned<String>; 2],
    shape: Option<Shape>,
    lang: Lang,
) -> Result<Formula, Problem> {
    let [row, col] = [(Axis::Row, texts[0]), (Axis::Col, texts[1])].map(|(axis, text)| {
        let expr = Expr::parse_for(axis, text.get_ref())
            .map_err(|error| Problem::at(text, error.to_string()).help(error.help()))?;
        shape.map_or(Ok(()), |shape| expr.suits(shape)).blame(text).map(|()| expr)
    });
    Ok(Formula { row: row?, col: col?, lang })
}
