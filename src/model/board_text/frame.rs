//! Turns a run of rows into square grids, by leaving out dividers, labels and margins but never a cell.

use sudoku_explain::Shape;

use super::mark::{self, EMPTY, Mark};
use super::{Options, Problem, Reading, finding::Attempt, row::Row, symbols};

/// `above` is a doubtful row just before the run, which a grid that is one row short takes back.
pub fn boards(rows: Vec<Row>, width: usize, above: Option<Row>, options: Options) -> Vec<Attempt> {
    // A spreadsheet may save hundreds of empty rows, and they are not empty boards.
    if rows.len() != width && rows.iter().all(|row| row.filler().is_some()) {
        return Vec::new();
    }
    // A board on one line may be wrapped, a band to a line.
    if (rows.len(), even_width(&rows)) == (3, Some(27)) {
        let whole = Row::new(rows[0].line, marks(&rows).cloned().collect());
        return vec![symbols::from_line(&whole, options)];
    }
    let choices = with_and_without_fillers(&rows, width);
    for rows in &choices {
        if let Some(inner) = without_labels(rows) {
            return vec![symbols::from_rows(&inner, options, true)];
        }
        if !rows.is_empty() && rows.len().is_multiple_of(width) {
            return rows.chunks(width).map(|grid| square(grid, options)).collect();
        }
    }
    if let Some(inner) = choices.iter().find_map(|rows| without_margins(rows)) {
        let grids = inner.chunks(inner[0].width());
        return grids.map(|grid| symbols::from_rows(grid, options, true)).collect();
    }
    let is_short = |rows: &Vec<Row>| rows.len() > 1 && (rows.len() + 1).is_multiple_of(width);
    match above.filter(|above| above.width().abs_diff(width) <= 2 || above.resembles_cells()) {
        Some(row) if choices.iter().any(is_short) => {
            boards([vec![row], rows].concat(), width, None, options)
        }
        _ => choices.iter().find_map(|rows| miscounted(rows, width)).into_iter().collect(),
    }
}

fn marks(rows: &[Row]) -> impl Iterator<Item = &Mark> {
    rows.iter().flat_map(|row| &row.marks)
}

fn column(rows: &[Row], col: usize) -> impl Iterator<Item = &Mark> {
    rows.iter().map(move |row| &row.marks[col])
}

/// The width of the rows, if they all have the same.
fn even_width(rows: &[Row]) -> Option<usize> {
    rows.first().map(Row::width).filter(|&width| rows.iter().all(|row| row.width() == width))
}

/// A row too many can square a grid with its margin, and a row too few can square it with its heading.
fn square(rows: &[Row], options: Options) -> Attempt {
    let (size, top, attempt) = (rows.len(), &rows[0], symbols::from_rows(rows, options, false));
    let Some(last) = even_width(rows).filter(|&width| width == size).map(|width| width - 1) else {
        return attempt;
    };
    let is_empty = |mark: &Mark| *mark == Mark::Blank(EMPTY);
    let is_small = |mark: &Mark| mark.least_size() < size;
    let rest = || rows.iter().flat_map(|row| &row.marks[1..]);
    let has_written_blanks = rest().any(|mark| mark.least_size() == 0 && !is_empty(mark));
    let has_margin = has_written_blanks && column(rows, last).all(is_empty);
    let has_labels = size > 9 && mark::is_counting(column(rows, 0));
    let has_heading = top.marks[0] == Mark::Number(0) && mark::is_counting(&top.marks);
    let top_clashes = |read: &Reading| read.board.conflicts().iter().any(|c| c.cells[0].0 == 0);
    let is_open = options.shape.is_none() && matches!(size, 16 | 36);
    if is_open && rows.iter().all(|row| is_small_board(row).is_none()) {
        (top.line, Err(Problem::SmallOrLarge { size }))
    } else if has_margin && marks(rows).all(is_small) || has_labels && rest().all(is_small) {
        (top.line, Err(Problem::RowBesideMargin))
    } else if has_heading && attempt.1.as_ref().is_ok_and(top_clashes) {
        (top.line, Err(Problem::LabelsForRow))
    } else {
        attempt
    }
}

/// Whether 16 or 36 cells look like a whole small board or like one long row. `None` if they could be either.
pub fn is_small_board(row: &Row) -> Option<bool> {
    let values: Vec<usize> = row.marks.iter().map(Mark::least_size).filter(|&n| n > 0).collect();
    let repeats = (0..values.len()).filter(|&at| values[..at].contains(&values[at])).count();
    let large = values.iter().filter(|&&value| value > row.width().isqrt()).count();
    (repeats + large > 0).then_some(repeats > large)
}

/// Whether a line such as `---------` could be an empty row here: only if other rows use that blank.
pub fn counts_fillers(rows: &[Row]) -> bool {
    let solid = || rows.iter().filter(|row| row.filler().is_none()).flat_map(|row| &row.marks);
    let Some(filler) = rows.iter().find_map(Row::filler) else { return false };
    let has_others = solid().any(|mark| matches!(mark, Mark::Blank('.') | Mark::Number(0)));
    filler == EMPTY && !has_others
        || solid().count() == 0
        || solid().any(|m| *m == Mark::Blank(filler))
}

/// The run with its fillers as dividers and as rows, the likelier first.
fn with_and_without_fillers(rows: &[Row], width: usize) -> Vec<Vec<Row>> {
    let is_solid = |row: &Row| row.filler().is_none();
    let solid: Vec<Row> = rows.iter().filter(|row| is_solid(row)).cloned().collect();
    if !counts_fillers(rows) {
        return vec![solid];
    }
    // How many other rows stand before each filler that is not at the edge of a grid.
    let before = |at: usize| rows[..at].iter().filter(|row| is_solid(row)).count() % width;
    let fillers = (0..rows.len()).filter(|&at| !is_solid(&rows[at]));
    let inside: Vec<usize> = fillers.map(before).filter(|&count| count > 0).collect();
    let Some(&band) = inside.first() else { return vec![solid, rows.to_vec()] };
    let [first, last] = [rows.iter().position(is_solid), rows.iter().rposition(is_solid)];
    // Inside a grid they can be rules only if there is one after every band.
    let rules: Vec<usize> = (band..width).step_by(band).collect();
    let are_rules = width.is_multiple_of(band) && inside.chunks(rules.len()).all(|at| at == rules);
    let choices = [rows.to_vec(), rows[first.unwrap_or(0)..=last.unwrap_or(0)].to_vec()];
    choices.into_iter().chain(are_rules.then_some(solid)).collect()
}

/// One grid without its row labels, its column labels, or both.
fn without_labels(rows: &[Row]) -> Option<Vec<Row>> {
    let width = even_width(rows)?;
    // A bullet before each row is like a label, unless it is also the board's blank.
    let bullet = &rows[0].marks[0];
    let has_bullets = matches!(bullet, Mark::Blank('-' | '*'))
        && marks(rows).filter(|&mark| mark == bullet).count() == rows.len();
    let labelled = |rows| {
        mark::is_counting(column(rows, 0))
            || column(rows, 0).all(|mark| !mark.is_plausible() || has_bullets && mark == bullet)
    };
    let heads = |skip: usize| mark::is_counting(&rows[0].marks[skip..]);
    let corner_is_empty = !matches!(rows[0].marks[0], Mark::Number(_) | Mark::Letter(_));
    let (top, left) = match rows.len() as isize - width as isize {
        0 if corner_is_empty && heads(1) && labelled(&rows[1..]) => (1, 1),
        -1 if labelled(rows) => (0, 1),
        1 if heads(0) && is_heading(&rows[0], &rows[1..]) => (1, 0),
        _ => return None,
    };
    Shape::for_size(width - left).ok()?;
    Some(rows[top..].iter().map(|row| Row::new(row.line, row.marks[left..].to_vec())).collect())
}

/// 1 to N is also a common first row. It is a heading over a puzzle, or over a board that repeats all of it.
fn is_heading(head: &Row, below: &[Row]) -> bool {
    let has_blanks = marks(below).any(|mark| mark.least_size() == 0);
    let repeated = |col: usize| below.iter().any(|row| row.marks[col] == head.marks[col]);
    head.marks[0] != Mark::Number(1)
        || below.iter().all(|row| row.marks != head.marks)
            && (has_blanks || (0..head.width()).all(repeated))
}

/// Grids without the empty columns that a spreadsheet or a trailing delimiter leaves beside them.
fn without_margins(rows: &[Row]) -> Option<Vec<Row>> {
    let width = even_width(rows)?;
    let is_unused = |mark: &Mark| *mark == Mark::Blank(EMPTY) || !mark.is_plausible();
    let is_margin = |&col: &usize| column(rows, col).all(is_unused);
    let left = (0..width).take_while(is_margin).count();
    let right = (left..width).rev().take_while(is_margin).count();
    // The board's own last column may be empty too, if its largest value shows that it has one.
    let (used, count) = (width - left - right, rows.len());
    let is_wider =
        used < count && count <= width - left && marks(rows).any(|mark| mark.least_size() == count);
    let size = Shape::for_size(if is_wider { count } else { used }).ok()?.size();
    let cut = |row: &Row| Row::new(row.line, row.marks[left..left + size].to_vec());
    let inner: Vec<Row> = rows.iter().map(cut).collect();
    let fits = marks(&inner).all(|mark| mark.least_size() <= size);
    (fits && size < width && rows.len().is_multiple_of(size)).then_some(inner)
}

fn miscounted(rows: &[Row], width: usize) -> Option<Attempt> {
    let (first, last_line, size) = (rows.first()?.line, rows.last()?.line, rows.len());
    // In a spreadsheet, an empty column stands between the grids.
    let repeats = width.is_multiple_of(size) || (width + 1).is_multiple_of(size + 1);
    let fits = Shape::for_size(size).is_ok() && marks(rows).all(|mark| mark.least_size() <= size);
    let count = Problem::RowCount { rows: size, width, last_line };
    Some((first, Err(if repeats && fits { Problem::SideBySide { size } } else { count })))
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
        row.width() > 3 && row.marks.iter().all(|mark| mark.least_size() <= row.width())
    };
    rows.len() > 3 && rows.iter().all(fits) && marks(rows).any(|mark| mark.least_size() > 1)
}
