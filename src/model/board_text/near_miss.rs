//! Programs hold other numbers too. These tell a board with a slip in it from those.

use sudoku_explain::Shape;

use super::row::{Row, marks};
use crate::model::sizes::LARGEST_DRAWN;

/// Whether rows in a program nearly make a board, and so are not just numbers.
pub fn is_near_miss(rows: &[Row]) -> bool {
    let Some(middle) = rows.get(rows.len() / 2) else { return true };
    let (count, width, cells) = (rows.len(), middle.width(), marks(rows).count());
    // One unknown sign, such as `?`, may be someone's blank.
    let sign = marks(rows).find(|mark| mark.is_figure() && !mark.is_plausible());
    let values_fit = |size: usize| {
        let strays = marks(rows).filter(|&m| m.least_size() > size && Some(m) != sign).count();
        let has_values = marks(rows).any(|mark| (1..=size).contains(&mark.least_size()));
        Shape::for_size(size).is_ok() && has_values && 8 * strays <= cells
    };
    let count_fits = |size: usize| {
        let may_be_a_row_out = width == size || (count == 1 && size > 4);
        let slack = if may_be_a_row_out { size + size / 4 } else { 1 };
        cells.abs_diff(size * size) <= slack
    };
    let are_whole_grids = count > 1 && count.is_multiple_of(width);
    (4..=LARGEST_DRAWN).any(|size| count_fits(size) && values_fit(size))
        || (are_whole_grids && values_fit(width))
}

/// Such a board has too few cells to be noticed by their number.
pub fn may_be_small_board(rows: &[Row]) -> bool {
    let fits = |row: &Row| {
        row.width() > 3
            && row.marks.iter().all(|it| it.is_figure() && it.least_size() <= row.width())
    };
    rows.iter().filter(|row| fits(row)).count() > 3 && marks(rows).any(|mark| mark.least_size() > 1)
}
