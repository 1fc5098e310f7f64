//! Boards written with a cell on each line. Only their values show where one ends.

use sudoku_explain::Shape;

use super::mark::CellMark;
use crate::model::sizes::LARGEST_DRAWN;

/// The cells of the smallest board.
pub const FEWEST: usize = 16;
/// Lines kept in view: enough to see that the largest board has ended.
pub const LOOKAHEAD: usize = LARGEST_DRAWN * LARGEST_DRAWN;

/// How many of these cells make the first board. `asked` is the size that the user gave.
pub fn in_first_board(cells: &[CellMark], asked: Option<usize>) -> usize {
    let count = cells.len();
    let comes_out = |size: &usize| count > LOOKAHEAD || count.is_multiple_of(size * size);
    let by_values = size_shown(cells);
    let is_one_large_board = by_values > 9 && count.isqrt().pow(2) == count;
    let size = match asked {
        Some(size) => Some(size).filter(comes_out),
        None if Shape::for_size(by_values).is_ok() && comes_out(&by_values) => Some(by_values),
        None if is_one_large_board => None,
        None => Some(9).filter(comes_out),
    };
    size.map_or(count, |size| size * size)
}

/// The least size that has room for the values. In a long run, a rare one is taken for a slip.
fn size_shown(cells: &[CellMark]) -> usize {
    let mut values: Vec<&CellMark> = Vec::new();
    for cell in cells.iter().filter(|cell| (1..=LARGEST_DRAWN).contains(&cell.least_size())) {
        if !values.contains(&cell) {
            values.push(cell);
        }
    }
    values.retain(|&value| cells.iter().filter(|&cell| cell == value).count() > cells.len() / 400);
    let is_letter = |value: &&CellMark| matches!(value, CellMark::Letter(_));
    let numbers = values.iter().filter(|value| !is_letter(value));
    let largest = numbers.map(|number| number.least_size()).max().unwrap_or(0);
    // Written from 0 to F, a board has one value more than those counted here.
    let starts_at_zero = values.iter().any(is_letter)
        && cells.contains(&CellMark::Number(0))
        && matches!(values.len(), 15 | 35);
    largest.max(values.len() + usize::from(starts_at_zero))
}
