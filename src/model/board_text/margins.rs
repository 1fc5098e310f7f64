//! Finds grids inside their labels and margins.

use std::ops::Range;

use sudoku_explain::Shape;

use super::mark::{self, CellMark, EMPTY};
use super::row::{Row, column, marks};

/// The largest grids that a run is made of, each under `top` rows of column labels, and all in the same columns.
pub fn grids_inside(run: &[Row], top: usize) -> Option<Vec<Vec<Row>>> {
    let width =
        run.first().map(Row::width).filter(|&width| run.iter().all(|it| it.width() == width))?;
    let fits =
        |&size: &usize| Shape::for_size(size).is_ok() && run.len().is_multiple_of(top + size);
    let sizes = (4..=width).rev().filter(fits);
    let places = sizes.flat_map(|size| (0..=width - size).map(move |left| left..left + size));
    // An empty column at the board's edge is its own if its largest value shows so, and it can lie only one way.
    let is_filled = |cols: &Range<usize>| {
        let has_filled_edges = !is_margin(run, cols.start) && !is_margin(run, cols.end - 1);
        let has_largest = marks(run).any(|mark| mark.least_size() == cols.len());
        let could_lie_two_ways = is_margin(run, 0) && is_margin(run, width - 1);
        has_filled_edges || (has_largest && !could_lie_two_ways)
    };
    places.filter(|cols| top > 0 || is_filled(cols)).find_map(|cols| {
        run.chunks(top + cols.len()).map(|grid| inside(grid, top, &cols)).collect()
    })
}

fn is_margin(rows: &[Row], col: usize) -> bool {
    column(rows, col).all(|mark| *mark == CellMark::Blank(EMPTY) || !mark.is_plausible())
}

/// These columns of a grid, if all that is around them is labels and margins.
fn inside(grid: &[Row], top: usize, cols: &Range<usize>) -> Option<Vec<Row>> {
    if top > 0 && !mark::is_counting(&grid[0].marks[cols.clone()]) {
        return None;
    }
    let cut = |row: &Row| Row::new(row.line, row.marks[cols.clone()].to_vec());
    let body = &grid[top..];
    let inner: Vec<Row> = body.iter().map(cut).collect();
    // A bullet before each row is like a label, unless it is also the board's blank.
    let is_bullet = |mark: &CellMark| {
        matches!(mark, CellMark::Blank('-' | '*')) && !marks(&inner).any(|it| it == mark)
    };
    let has_labels = |col| mark::is_counting(column(body, col)) || column(body, col).all(is_bullet);
    let is_unused = |col| is_margin(body, col) || (col + 1 == cols.start && has_labels(col));
    let has_heading = || match cols.start.checked_sub(1).filter(|&col| !is_margin(grid, col)) {
        Some(labels) => !matches!(grid[0].marks[labels], CellMark::Number(_) | CellMark::Letter(_)),
        None => is_heading(&cut(&grid[0]), &inner),
    };
    let is_framed = (0..grid[0].width()).all(|col| cols.contains(&col) || is_unused(col));
    (is_framed && (top == 0 || has_heading())).then_some(inner)
}

/// 1 to N is also a common first row. It is a heading over a puzzle, or over a board that repeats all of it.
fn is_heading(head: &Row, below: &[Row]) -> bool {
    let has_blanks = marks(below).any(|mark| mark.least_size() == 0);
    let repeated = |col: usize| below.iter().any(|row| row.marks[col] == head.marks[col]);
    if head.marks[0] != CellMark::Number(1) {
        return true;
    }
    let is_doubled_row = below.iter().any(|row| row.marks == head.marks);
    !is_doubled_row && (has_blanks || (0..head.width()).all(repeated))
}
