//! Decides what one line is: whole boards among other words, a row, a rule, or a title.

use super::mark::{self, CellMark, EMPTY};
use super::row::{self, Row, WIDEST_ROW};
use super::{BoardProblem, Reader, grids::GridGatherer};

pub fn read(grids: &mut GridGatherer, line: usize, text: &str) {
    // A line can hold thousands of boards, so they are found lazily.
    let mut has_long = false;
    for board in long(line, text) {
        has_long = true;
        grids.whole(board);
    }
    let is_rule = row::is_rule(text);
    let is_data = grids.sink.options.reader != Some(Reader::Code);
    let may_be_empty_row = |row: &Row| {
        row.filler().is_some() && (4..=WIDEST_ROW).contains(&row.width()) && !text.contains('+')
    };
    let could_be_row = |row: &Row| !is_rule || may_be_empty_row(row);
    if let Some(number) = words(text).find(|word| is_data && is_rounded(word)) {
        grids.end();
        grids.report((line, Err(BoardProblem::Rounded(number.into()))), &[]);
    } else if !has_long && short(line, text).nth(1).is_some() {
        short(line, text).for_each(|row| grids.whole(row));
    } else if !has_long {
        // One short board may yet be a labelled row of a large grid.
        match short(line, text).next().or_else(|| row::split(line, text).filter(could_be_row)) {
            Some(row) => grids.push(row),
            None if is_rule => grids.after_gap |= text.trim().is_empty(),
            None => grids.end(),
        }
    }
}

/// A row too wide for any grid as a whole board, unless it is a heading for one, words, or empty fields.
pub fn unlabelled(mut row: Row) -> Option<Row> {
    let is_heading = mark::is_counting(&row.marks[1..]) || mark::is_counting(&row.marks);
    // One field too many at either end is a label or a trailing delimiter, if it cannot be a value.
    let has_one_to_spare = (row.width() - 1).isqrt().pow(2) == row.width() - 1;
    if has_one_to_spare && !row.marks[0].is_plausible() {
        row.marks.remove(0);
    } else if has_one_to_spare {
        row.marks.pop_if(|last| !last.is_plausible() || *last == CellMark::Blank(EMPTY));
    }
    let is_cells = row.filler() != Some(EMPTY) && (row.firm || row.resembles_cells());
    (is_cells && !is_heading).then_some(row)
}

/// Whether what follows a `#` is a puzzle's number.
pub fn is_numbering(after: &[u8]) -> bool {
    let digits = after.iter().take(8).take_while(|b| b.is_ascii_digit()).count();
    (1..8).contains(&digits) && after.get(digits).is_some_and(|b| b" \t:,;\"|".contains(b))
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    let is_sign = |c: char| row::is_bar(c) || mark::is_quote(c) || ",;:=/&<>[]{}()".contains(c);
    text.split(move |c: char| c.is_whitespace() || is_sign(c)).filter(|word| !word.is_empty())
}

/// The words of at least `length` characters, as cells.
fn packed(line: usize, text: &str, length: usize) -> impl Iterator<Item = Row> {
    let is_fraction = |w: &str| w.len() < 27 && w.starts_with("0.") && w.parse::<f64>().is_ok();
    let long = words(text).filter(move |word| word.chars().nth(length - 1).is_some());
    let cells = long.filter(move |word| !row::is_rule(word) && !is_fraction(word));
    // Where no other blank is a dot, one after 81 cells ends a sentence.
    let stop =
        |word: &str| if word.len() == 82 && word.find('.') == Some(81) { 81 } else { word.len() };
    cells.filter_map(move |word| row::packed(line, &[&word[..stop(word)]]))
}

/// Boards from 8×8 up, sound or damaged.
pub fn long(line: usize, text: &str) -> impl Iterator<Item = Row> {
    let is_like_a_board = |row: &Row| {
        let (width, figures) = (row.width(), row.count(CellMark::is_figure));
        let has_digits = row.count(|mark| matches!(mark, CellMark::Number(_))) > 0;
        let symbols = row.count(|mark| mark.least_size() <= width.isqrt() + 1);
        let is_near = (has_digits && 4 * figures >= 3 * width) || 20 * symbols >= 19 * width;
        figures == width || (width > WIDEST_ROW && is_near)
    };
    let at_least = move |length| packed(line, text, length).filter(is_like_a_board);
    // Twenty digits are too many for an id, so beside a board they are a board cut short.
    at_least(WIDEST_ROW + 1).next().map(|_| at_least(20)).into_iter().flatten()
}

/// Whether a table's field has just the cells of a 4×4 or a 6×6 board.
pub fn is_small_board(field: &str) -> bool {
    packed(0, field, 16).any(|row| {
        let fits = |mark: &CellMark| mark.is_figure() && mark.least_size() <= row.width().isqrt();
        matches!(row.width(), 16 | 36) && row.marks.iter().all(fits)
    })
}

/// 4×4 and 6×6 boards, sound or damaged, with other columns around them.
fn short(line: usize, text: &str) -> impl Iterator<Item = Row> {
    let has_neighbours = words(text).nth(1).is_some();
    packed(line, text, 12).filter(move |row| {
        let size = if row.width() <= 20 { 4 } else { 6 };
        let strays = row.count(|mark| mark.least_size() > size);
        let is_labelled_row = row.firm && row.count(CellMark::is_figure) < row.width();
        let is_damaged = row.width() == size * size && (strays <= 2 || is_labelled_row);
        let fits = strays == 0 || is_damaged;
        has_neighbours && fits && matches!(row.width(), 0..=20 | 27..=WIDEST_ROW)
    })
}

/// A field such as `4.30021E+78`, which is all that a spreadsheet leaves of a board.
fn is_rounded(word: &str) -> bool {
    word.len() < 25 && word.contains('+') && word.parse().is_ok_and(|number: f64| number >= 1e12)
}
