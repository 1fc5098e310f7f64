//! Turns a run of rows into square grids, by leaving out dividers, labels and margins but never a cell.

use sudoku_explain::Shape;

use super::mark::{self, CellMark, EMPTY};
use super::row::{Row, column, marks};
use super::{BoardProblem, BoardReading, Options, finding::Attempt, margins, symbols};

/// `above` is a doubtful row just before the run, which a grid that is one row short takes back.
pub fn boards(rows: &[Row], width: usize, above: Option<Row>, options: Options) -> Vec<Attempt> {
    let attempts = cut_into_boards(rows, width, above.as_ref(), options);
    let above = above.filter(|row| row.resembles_cells() && row.width().abs_diff(width) <= 2);
    let explained = |(line, attempt): Attempt| {
        (line, attempt.map_err(|problem| with_stray_sign(problem, line, rows, above.as_ref())))
    };
    attempts.into_iter().map(explained).collect()
}

/// Where the rows do not come out, adds a sign among them that is no cell.
fn with_stray_sign(
    problem: BoardProblem,
    line: usize,
    run: &[Row],
    above: Option<&Row>,
) -> BoardProblem {
    let suspects: Vec<&Row> = match problem {
        BoardProblem::RowCount { .. } => above.into_iter().chain(run).collect(),
        BoardProblem::RowWidth { .. } => run.iter().filter(|row| row.line == line).collect(),
        _ => return problem,
    };
    // A label such as `1:` breaks nothing.
    let has_labels = run.iter().all(|row| row.marks.first().is_some_and(|it| !it.is_plausible()));
    for row in suspects {
        let mut cells = row.marks.iter().skip(usize::from(has_labels));
        if let Some(sign) = cells.find_map(CellMark::sign) {
            return BoardProblem::BrokenBy { sign, line: row.line, problem: Box::new(problem) };
        }
    }
    problem
}

fn cut_into_boards(
    rows: &[Row],
    width: usize,
    above: Option<&Row>,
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
    for choice in &choices {
        if let Some(attempts) = inside_margins(choice, 1, options) {
            return attempts;
        }
        if !choice.is_empty() && choice.len().is_multiple_of(width) {
            return choice.chunks(width).map(|grid| square(grid, options)).collect();
        }
    }
    if let Some(attempts) = choices.iter().find_map(|choice| inside_margins(choice, 0, options)) {
        return attempts;
    }
    let is_one_short = |rows: &Vec<Row>| rows.len() > 1 && (rows.len() + 1).is_multiple_of(width);
    if let Some(above) = above
        && may_be_first_row(above, width)
        && choices.iter().any(is_one_short)
    {
        let with_above = [std::slice::from_ref(above), rows].concat();
        return cut_into_boards(&with_above, width, None, options);
    }
    choices.iter().find_map(|choice| miscounted(choice, width)).into_iter().collect()
}

/// The boards of a run in which each grid has margins, and `top` rows of column labels.
fn inside_margins(rows: &[Row], top: usize, options: Options) -> Option<Vec<Attempt>> {
    let grids = margins::grids_inside(rows, top)?;
    Some(grids.iter().map(|grid| symbols::from_rows(grid, options, true)).collect())
}

/// Words, a count or a year are a title, even above a grid that has a row missing.
fn may_be_first_row(row: &Row, width: usize) -> bool {
    let is_cells = row.resembles_cells() || row.count(|mark| mark.least_size() > width) <= 1;
    let is_a_number = row.numeric && row.width().abs_diff(width) > 2;
    is_cells && row.width() > 2 && !is_a_number
}

/// Reads as many rows as each has cells, unless they are square only by accident.
fn square(rows: &[Row], options: Options) -> Attempt {
    let size = rows.len();
    let attempt = symbols::from_rows(rows, options, false);
    if rows.iter().any(|row| row.width() != size) {
        return attempt;
    }
    let problem = if options.shape.is_none() && could_be_small_boards(rows) {
        BoardProblem::SmallOrLarge { size }
    } else if is_smaller_board_with_margin(rows) {
        BoardProblem::RowBesideMargin
    } else if attempt.1.as_ref().is_ok_and(|read| has_heading_for_a_row(&rows[0], read)) {
        BoardProblem::LabelsForRow
    } else {
        return attempt;
    };
    (rows[0].line, Err(problem))
}

/// Whether nothing shows if each line is a row or a whole small board.
fn could_be_small_boards(rows: &[Row]) -> bool {
    matches!(rows.len(), 16 | 36) && rows.iter().all(|row| is_small_board(row).is_none())
}

/// A row too many squares a grid with its labels, or with an empty column beside it.
fn is_smaller_board_with_margin(rows: &[Row]) -> bool {
    let size = rows.len();
    let fits_smaller = |mark: &CellMark| mark.least_size() < size;
    if !rows.iter().flat_map(|row| &row.marks[1..]).all(fits_smaller) {
        return false;
    }
    let has_labels = size > 9 && mark::is_counting(column(rows, 0));
    let is_empty = |mark: &CellMark| *mark == CellMark::Blank(EMPTY);
    let has_empty_edge = column(rows, 0).all(is_empty) || column(rows, size - 1).all(is_empty);
    // An empty column may be blanks, unless blanks are written out, or a 9×9 board is beside it.
    let writes_blanks = marks(rows).any(|mark| mark.least_size() == 0 && !is_empty(mark));
    let has_margin = has_empty_edge && (writes_blanks || size == 10);
    has_labels || (has_margin && column(rows, 0).all(fits_smaller))
}

/// A row too few squares a grid with its heading 0, 1, 2…, which then clashes with the rows below.
fn has_heading_for_a_row(top: &Row, read: &BoardReading) -> bool {
    let counts_from_zero = top.marks[0] == CellMark::Number(0) && mark::is_counting(&top.marks);
    counts_from_zero && read.board.conflicts().iter().any(|conflict| conflict.cells[0].0 == 0)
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
            || (is_alike && uses(CellMark::Blank(blank)))
            || (blank == EMPTY && !has_others())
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
