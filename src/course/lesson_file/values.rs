//! Checks the values that several views and questions share.

use std::ops::Range;

use sudoku_explain::{Shape, Unit};
use toml::Spanned;

use super::{Blame, Given, Number, Numbers, Problem};
use crate::model::Pos;
use crate::model::formula::{Axis, Expr, Formula, Lang};
use crate::model::sizes;

/// The value of a key that this view or question cannot do without.
pub fn required<'a, T>(
    value: &'a Given<T>,
    key: &str,
    table: &Range<usize>,
) -> Result<&'a Spanned<T>, Problem> {
    value.as_ref().ok_or_else(|| Problem::new(table.clone(), format!("this needs `{key}`")))
}

pub fn shape(size: &Number, shape: &Given<String>) -> Result<Option<Shape>, Problem> {
    let number = size.as_ref().map(|size| *size.get_ref());
    let resolve = |shape| sizes::resolve(number, shape)?.map(sizes::drawable).transpose();
    match (size, shape) {
        (_, Some(text)) => resolve(Some(text.get_ref().parse().blame(text)?)).blame(text),
        (Some(size), None) => resolve(None).blame(size),
        (None, None) => Ok(None),
    }
}

pub fn cube(shape: Shape, cube: &Spanned<usize>) -> Result<usize, Problem> {
    sizes::on_board(shape, Unit::Cube(*cube.get_ref())).blame(cube)
}

pub fn cubes(shape: Shape, cubes: &Numbers) -> Result<Option<Vec<usize>>, Problem> {
    let Some(cubes) = cubes else { return Ok(None) };
    cubes.get_ref().iter().map(|&n| cube(shape, &Spanned::new(cubes.span(), n)).map(Some)).collect()
}

/// `i` for the row axis, `j` for the column axis.
pub fn offset(shape: Shape, axis: Axis, offset: &Number) -> Result<Option<usize>, Problem> {
    let Some(given) = offset else { return Ok(None) };
    let n = *given.get_ref();
    let (i, j) = axis.pick(((n, 0), (0, n)));
    sizes::in_box(shape, i, j).blame(given).map(|()| Some(n))
}

pub fn cell(shape: Shape, cell: &Spanned<Vec<usize>>) -> Result<Pos, Problem> {
    let [row, col] = cell.get_ref()[..] else {
        return Err(Problem::at(cell, "a cell is a row and a column, such as [5, 7]"));
    };
    let on_board = |unit| sizes::on_board(shape, unit).blame(cell);
    Ok(Pos::new(on_board(Unit::Row(row))?, on_board(Unit::Col(col))?))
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
