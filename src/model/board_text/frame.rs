//! Turns a run of rows into square grids, by leaving out dividers, labels and margins but never a cell.

use std::collections::HashSet;

use sudoku_explain::Shape;

use super::mark::{self, EMPTY, Mark};
use super::row::Row;
use super::{Entry, Options, Reading, symbols};
use crate::words;

/// `above` is a doubtful row just before the run, which a grid that is one row short takes back.
pub fn boards(rows: Vec<Row>, width: usize, above: Option<Row>, options: Options) -> Vec<Entry> {
    // A spreadsheet may save hundreds of empty rows, and they are not empty boards.
    if rows.len() != width && rows.iter().all(|row| row.filler().is_some()) {
        return Vec::new();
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
        return inner
            .chunks(inner[0].width())
            .map(|grid| symbols::from_rows(grid, options, true))
            .collect();
    }
    if let Some(above) =
        above.filter(|above| above.width().abs_diff(width) <= 2 || above.resembles_cells())
        && choices.iter().any(|rows| (rows.len() + 1).is_multiple_of(width) && rows.len() > 1)
    {
        return boards([above].into_iter().chain(rows).collect(), width, None, options);
    }
    choices.iter().find_map(|rows| miscounted(rows, width)).into_iter().collect()
}

fn square(rows: &[Row], options: Options) -> Entry {
    let size = rows.len();
    let small = size.isqrt();
    let undecided = |row: &Row| row.width() == size && is_small_board(row).is_none();
    if options.shape.is_none() && matches!(size, 16 | 36) && rows.iter().all(undecided) {
        let why = format!(
            "these {size} lines could be {size} boards of {small}×{small}, or one of {size}×{size}. \
             Say which, with --size {small} or --size {size}"
        );
        return Entry { line: rows[0].line, reading: Err(why) };
    }
    let entry = symbols::from_rows(rows, options, false);
    match square_by_accident(rows, &entry) {
        Some(why) => Entry { line: rows[0].line, reading: Err(why.into()) },
        None => entry,
    }
}

/// A row too many can square a grid with its margin, and a row too few can square it with its heading.
fn square_by_accident(rows: &[Row], read: &Entry) -> Option<&'static str> {
    let size = rows.len();
    if rows.iter().any(|row| row.width() != size) {
        return None;
    }
    let column = |col: usize| rows.iter().map(move |row| &row.marks[col]);
    let rest = || rows.iter().flat_map(|row| &row.marks[1..]);
    let has_written_blanks =
        rest().any(|mark| mark.least_size() == 0 && *mark != Mark::Blank(EMPTY));
    let has_margin = has_written_blanks && column(size - 1).all(|mark| *mark == Mark::Blank(EMPTY));
    let has_labels =
        size > 9 && mark::is_counting(column(0)) && rest().all(|mark| mark.least_size() < size);
    let top_row_clashes = |reading: &Reading| {
        reading.board.conflicts().iter().any(|conflict| conflict.cells[0].0 == 0)
    };
    if has_margin || has_labels {
        Some("without its labels or its empty last column, this board has 1 row too many")
    } else if rows[0].marks[0] == Mark::Number(0)
        && mark::is_counting(&rows[0].marks)
        && read.reading.as_ref().is_ok_and(top_row_clashes)
    {
        Some("this line looks like column labels, and then 1 row is missing")
    } else {
        None
    }
}

/// Whether 16 or 36 cells look like a whole small board or like one long row. `None` if they could be either.
pub fn is_small_board(row: &Row) -> Option<bool> {
    let values: Vec<usize> =
        row.marks.iter().map(Mark::least_size).filter(|&size| size > 0).collect();
    let repeats = values.len() - values.iter().collect::<HashSet<_>>().len();
    let large = values.iter().filter(|&&value| value > row.width().isqrt()).count();
    (repeats + large > 0).then_some(repeats > large)
}

/// Whether a line such as `---------` could be an empty row here: only if other rows use that blank.
pub fn counts_fillers(rows: &[Row]) -> bool {
    let mut solid =
        rows.iter().filter(|row| row.filler().is_none()).flat_map(|row| &row.marks).peekable();
    let Some(filler) = rows.iter().find_map(Row::filler) else { return false };
    filler == EMPTY && solid.clone().all(|mark| !matches!(mark, Mark::Blank('.') | Mark::Number(0)))
        || solid.peek().is_none()
        || solid.any(|mark| *mark == Mark::Blank(filler))
}

/// The run with its fillers as dividers and as rows, the likelier first.
fn with_and_without_fillers(rows: &[Row], width: usize) -> Vec<Vec<Row>> {
    let solid: Vec<Row> = rows.iter().filter(|row| row.filler().is_none()).cloned().collect();
    if !counts_fillers(rows) {
        return vec![solid];
    }
    // How many other rows stand before each filler that is not at the edge of a grid.
    let before = |at: usize| rows[..at].iter().filter(|row| row.filler().is_none()).count();
    let fillers = (0..rows.len()).filter(|&at| rows[at].filler().is_some());
    let inside: Vec<usize> =
        fillers.map(|at| before(at) % width).filter(|&count| count > 0).collect();
    let Some(&band) = inside.first() else { return vec![solid, rows.to_vec()] };
    let first = rows.iter().position(|row| row.filler().is_none()).unwrap_or(0);
    let last = rows.iter().rposition(|row| row.filler().is_none()).map_or(rows.len(), |at| at + 1);
    let mut choices = vec![rows.to_vec(), rows[first..last].to_vec()];
    // Inside a grid they can be rules only if there is one after every band.
    let rules = (band..width).step_by(band);
    if width.is_multiple_of(band)
        && inside.chunks(rules.len()).all(|grid| grid.iter().copied().eq(rules.clone()))
    {
        choices.push(solid);
    }
    choices
}

/// One grid without its row labels, its column labels, or both.
fn without_labels(rows: &[Row]) -> Option<Vec<Row>> {
    let width = rows.first()?.width();
    if rows.iter().any(|row| row.width() != width) {
        return None;
    }
    let labelled = |rows: &[Row]| {
        let firsts = || rows.iter().map(|row| &row.marks[0]);
        mark::is_counting(firsts()) || !firsts().any(Mark::is_plausible)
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
    let has_blanks = below.iter().flat_map(|row| &row.marks).any(|mark| mark.least_size() == 0);
    let repeated = |col: usize| below.iter().any(|row| row.marks[col] == head.marks[col]);
    head.marks[0] != Mark::Number(1)
        || below.iter().all(|row| row.marks != head.marks)
            && (has_blanks || (0..head.width()).all(repeated))
}

/// Grids without the empty columns that a spreadsheet or a trailing delimiter leaves beside them.
fn without_margins(rows: &[Row]) -> Option<Vec<Row>> {
    let width = rows.first()?.width();
    if rows.iter().any(|row| row.width() != width) {
        return None;
    }
    let is_margin = |&col: &usize| {
        let column = || rows.iter().map(|row| &row.marks[col]);
        column().all(|mark| *mark == Mark::Blank(EMPTY) || !mark.is_plausible())
    };
    let left = (0..width).take_while(is_margin).count();
    let right = (left..width).rev().take_while(is_margin).count();
    let size = Shape::for_size(width - left - right).ok()?.size();
    let fits =
        |row: &Row| row.marks[left..left + size].iter().all(|mark| mark.least_size() <= size);
    (size < width && rows.len().is_multiple_of(size) && rows.iter().all(fits)).then(|| {
        rows.iter().map(|row| Row::new(row.line, row.marks[left..left + size].to_vec())).collect()
    })
}

fn miscounted(rows: &[Row], width: usize) -> Option<Entry> {
    let (first, last) = (rows.first()?.line, rows.last()?.line);
    let found = format!("{} of {}", words::count(rows.len(), "row"), words::count(width, "cell"));
    let lines = if first == last { String::new() } else { format!(" (lines {first} to {last})") };
    let cause = match rows.len() {
        1 => "a board on one line has 16, 36, 81 or another square number of cells".into(),
        count if count < width => format!("{} missing", words::count_is(width - count, "row")),
        count if count < 2 * width - 1 => {
            format!("{} too many", words::count_is(count - width, "row"))
        }
        _ => "a row is missing or doubled somewhere. Put an empty line between the boards".into(),
    };
    Some(Entry { line: first, reading: Err(format!("found {found}{lines}: {cause}")) })
}
