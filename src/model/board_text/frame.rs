//! Turns a run of rows into square grids, by leaving out dividers, labels and margins but never a cell.

use sudoku_explain::Shape;

use super::mark::{self, CellMark, EMPTY};
use super::row::{Row, column, marks};
use super::{BoardProblem, BoardReading, Options, finding::Attempt, margins, symbols};

/// `above` is a doubtful row just before the run, which a grid that is one row short takes back.
pub fn boards(rows: &[Row], width: usize, above: Option<Row>, options: Options) -> Vec<Attempt> {
    let near =
        above.clone().filter(|row| row.resembles_cells() && row.width().abs_diff(width) <= 2);
    let with_cause = |(line, attempt): Attempt| {
        let suspects = match attempt {
            Err(BoardProblem::RowCount { .. }) => near.iter().chain(rows).collect(),
            Err(BoardProblem::RowWidth { .. }) => {
                rows.iter().filter(|row| row.line == line).collect()
            }
            _ => Vec::new(),
        };
        match (attempt, stray_sign(&suspects, rows)) {
            (Err(problem), Some((at, sign))) => {
                (line, Err(BoardProblem::BrokenBy { sign, line: at, problem: Box::new(problem) }))
            }
            (attempt, _) => (line, attempt),
        }
    };
    cut_into_boards(rows, width, above, options).into_iter().map(with_cause).collect()
}

/// A sign in these rows that is no cell, and its line. A label such as `1:` is not one.
fn stray_sign(suspects: &[&Row], run: &[Row]) -> Option<(usize, char)> {
    suspects.iter().find_map(|row| {
        let is_label = |mark: &CellMark| !mark.is_plausible();
        let has_labels = || run.iter().all(|row| row.marks.first().is_some_and(is_label));
        let (at, sign) =
            row.marks.iter().enumerate().rev().find_map(|(at, mark)| Some((at, mark.sign()?)))?;
        (at > 0 || !has_labels()).then_some((row.line, sign))
    })
}

fn cut_into_boards(
    rows: &[Row],
    width: usize,
    above: Option<Row>,
    options: Options,
) -> Vec<Attempt> {
    // A spreadsheet may save hundreds of empty rows, and they are not empty boards.
    if rows.len() != width && rows.iter().all(|row| row.filler().is_some()) {
        return Vec::new();
    }
    // A board on one line may be wrapped, a band to a line.
    if rows.iter().map(Row::width).eq([27; 3]) {
        let whole = Row::new(rows[0].line, marks(rows).cloned().collect());
        return vec![symbols::from_line(&whole, options)];
    }
    let choices = with_and_without_fillers(rows, width);
    let framed = |rows, top| {
        Some(
            margins::grids_inside(rows, top)?
                .iter()
                .map(|it| symbols::from_rows(it, options, true))
                .collect(),
        )
    };
    let squares = |rows: &Vec<Row>| {
        let is_whole = !rows.is_empty() && rows.len().is_multiple_of(width);
        is_whole.then(|| rows.chunks(width).map(|grid| square(grid, options)).collect())
    };
    let read = choices.iter().find_map(|rows| framed(rows, 1).or_else(|| squares(rows)));
    let is_short = |rows: &Vec<Row>| rows.len() > 1 && (rows.len() + 1).is_multiple_of(width);
    // Words, a count or a year are a title all the same, and it is a row that is missing.
    let is_like = |above: &Row| {
        let is_cells =
            above.resembles_cells() || above.count(|mark| mark.least_size() > width) <= 1;
        is_cells && above.width() > 2 && (!above.numeric || above.width().abs_diff(width) <= 2)
    };
    match (read.or_else(|| choices.iter().find_map(|rows| framed(rows, 0))), above.filter(is_like))
    {
        (Some(attempts), _) => attempts,
        (_, Some(row)) if choices.iter().any(is_short) => {
            cut_into_boards(&[&[row], rows].concat(), width, None, options)
        }
        _ => choices.iter().find_map(|rows| miscounted(rows, width)).into_iter().collect(),
    }
}

/// A row too many can square a grid with its margin, and a row too few can square it with its heading.
fn square(rows: &[Row], options: Options) -> Attempt {
    let (size, top, attempt) = (rows.len(), &rows[0], symbols::from_rows(rows, options, false));
    if rows.iter().any(|row| row.width() != size) {
        return attempt;
    }
    // An empty column may be blanks, unless blanks are written out, or a 9×9 board is beside it.
    let has_blanks =
        marks(rows).any(|mark| mark.least_size() == 0 && *mark != CellMark::Blank(EMPTY));
    let is_empty = |col| column(rows, col).all(|mark| *mark == CellMark::Blank(EMPTY));
    let has_margin = (has_blanks || size == 10) && (is_empty(0) || is_empty(size - 1));
    let has_labels = size > 9 && mark::is_counting(column(rows, 0));
    let is_smaller =
        rows.iter().flat_map(|row| &row.marks[1..]).all(|mark| mark.least_size() < size);
    let has_heading = top.marks[0] == CellMark::Number(0) && mark::is_counting(&top.marks);
    let top_clashes =
        |read: &BoardReading| read.board.conflicts().iter().any(|c| c.cells[0].0 == 0);
    let is_open = options.shape.is_none() && matches!(size, 16 | 36);
    if is_open && rows.iter().all(|row| is_small_board(row).is_none()) {
        (top.line, Err(BoardProblem::SmallOrLarge { size }))
    } else if is_smaller
        && (has_labels || has_margin && column(rows, 0).all(|it| it.least_size() < size))
    {
        (top.line, Err(BoardProblem::RowBesideMargin))
    } else if has_heading && attempt.1.as_ref().is_ok_and(top_clashes) {
        (top.line, Err(BoardProblem::LabelsForRow))
    } else {
        attempt
    }
}

/// Whether 16 or 36 cells look like a whole small board or like one long row. `None` if they could be either.
pub fn is_small_board(row: &Row) -> Option<bool> {
    let values: Vec<usize> =
        row.marks.iter().map(CellMark::least_size).filter(|n| (1..100).contains(n)).collect();
    let repeats = (0..values.len()).filter(|&at| values[..at].contains(&values[at])).count();
    let large = values.iter().filter(|&&value| value > row.width().isqrt()).count();
    (repeats + large > 0).then_some(repeats > large)
}

/// Tells the rows of a run from its dividers. A line such as `---------` is a row if other rows use
/// that blank, and are as closely packed.
pub fn is_row_of(run: &[Row]) -> impl Fn(&Row) -> bool {
    let solid: Vec<&Row> = run.iter().filter(|row| row.filler().is_none()).collect();
    move |row| {
        let Some(blank) = row.filler() else { return true };
        let uses = |mark: CellMark| solid.iter().any(|row| row.marks.contains(&mark));
        let is_alike = !row.is_one_word || solid.iter().any(|row| row.is_one_word);
        let has_others = || uses(CellMark::Blank('.')) || uses(CellMark::Number(0));
        solid.is_empty()
            || is_alike && uses(CellMark::Blank(blank))
            || blank == EMPTY && !has_others()
    }
}

/// The run with its fillers as dividers and as rows, the likelier first.
fn with_and_without_fillers(run: &[Row], width: usize) -> Vec<Vec<Row>> {
    let is_solid = |row: &Row| row.filler().is_none();
    if run.iter().all(is_solid) {
        return vec![run.to_vec()];
    }
    let is_row = is_row_of(run);
    let rows: Vec<Row> = run.iter().filter(|row| is_row(row)).cloned().collect();
    let solid: Vec<Row> = rows.iter().filter(|row| is_solid(row)).cloned().collect();
    // How many other rows stand before each filler that is not at the edge of a grid.
    let before = |at: usize| rows[..at].iter().filter(|row| is_solid(row)).count() % width;
    let fillers = (0..rows.len()).filter(|&at| !is_solid(&rows[at]));
    let inside: Vec<usize> = fillers.map(before).filter(|&count| count > 0).collect();
    let Some(&band) = inside.first() else { return vec![solid, rows] };
    let [first, last] = [rows.iter().position(is_solid), rows.iter().rposition(is_solid)];
    // Inside a grid they can be rules only if there is one after every band.
    let rules: Vec<usize> = (band..width).step_by(band).collect();
    let are_rules = width.is_multiple_of(band) && inside.chunks(rules.len()).all(|at| at == rules);
    let trimmed = rows[first.unwrap_or(0)..=last.unwrap_or(0)].to_vec();
    [rows, trimmed].into_iter().chain(are_rules.then_some(solid)).collect()
}

fn miscounted(rows: &[Row], width: usize) -> Option<Attempt> {
    let (first, last_line, size) = (rows.first()?.line, rows.last()?.line, rows.len());
    // In a spreadsheet, an empty column stands between the grids.
    let repeats = width.is_multiple_of(size) || (width + 1).is_multiple_of(size + 1);
    let fits = Shape::for_size(size).is_ok() && marks(rows).all(|mark| mark.least_size() <= size);
    let count = BoardProblem::RowCount { rows: size, width, last_line };
    Some((first, Err(if repeats && fits { BoardProblem::SideBySide { size } } else { count })))
}

/// Whether rows in a program nearly make a board, and so are not just numbers.
pub fn is_near_miss(rows: &[Row]) -> bool {
    let Some(middle) = rows.get(rows.len() / 2) else { return true };
    let (count, width, cells) = (rows.len(), middle.width(), marks(rows).count());
    // One unknown sign, such as `?`, may be someone's blank.
    let sign = marks(rows).find(|mark| mark.is_figure() && !mark.is_plausible());
    let fits = |size: usize| {
        let strays = marks(rows).filter(|&m| m.least_size() > size && Some(m) != sign).count();
        let has_values = marks(rows).any(|mark| (1..=size).contains(&mark.least_size()));
        Shape::for_size(size).is_ok() && has_values && 8 * strays <= cells
    };
    let slack =
        |size: usize| if width == size || count == 1 && size > 4 { size + size / 4 } else { 1 };
    (4..=36).any(|size| cells.abs_diff(size * size) <= slack(size) && fits(size))
        || count > 1 && count.is_multiple_of(width) && fits(width)
}

/// Such a board has too few cells to be noticed by their number.
pub fn may_be_small_board(rows: &[Row]) -> bool {
    let fits = |row: &Row| {
        row.width() > 3
            && row.marks.iter().all(|it| it.is_figure() && it.least_size() <= row.width())
    };
    rows.iter().filter(|row| fits(row)).count() > 3 && marks(rows).any(|mark| mark.least_size() > 1)
}
