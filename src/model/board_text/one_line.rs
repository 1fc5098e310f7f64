//! Finds boards that are written as one long word, among whatever else stands on their line.
//!
//! A line can hold thousands, so they are found lazily.

use super::mark::{self, Mark};
use super::row::{self, Row, WIDEST_ROW};

fn words(text: &str) -> impl Iterator<Item = &str> {
    let separates = |c: char| {
        c.is_whitespace() || row::is_bar(c) || mark::is_quote(c) || ",;:=/&<>[]{}()".contains(c)
    };
    text.split(separates).filter(|word| !word.is_empty())
}

fn as_cells(line: usize, word: &str) -> Option<Row> {
    if row::is_rule(word) || is_hash(word) { None } else { row::packed(line, &[word]) }
}

/// Boards from 8×8 up, sound or damaged.
pub fn long(line: usize, text: &str) -> impl Iterator<Item = Row> {
    let is_like_a_board = |row: &Row| {
        let count = |test: &dyn Fn(&Mark) -> bool| row.marks.iter().filter(|m| test(m)).count();
        let (width, figures) = (row.width(), count(&Mark::is_figure));
        if width <= WIDEST_ROW {
            return figures == width;
        }
        let has_digits = count(&|mark| matches!(mark, Mark::Number(_))) > 0;
        let symbols = count(&|mark| mark.least_size() <= width.isqrt() + 1);
        has_digits && 4 * figures >= 3 * width || 20 * symbols >= 19 * width
    };
    let at_least = move |length: usize| {
        let long_words = words(text).filter(move |word| word.chars().nth(length - 1).is_some());
        long_words.filter_map(move |word| as_cells(line, word)).filter(is_like_a_board)
    };
    // Twenty digits are too many for an id, so beside a board they are a board cut short.
    at_least(WIDEST_ROW + 1).next().map(|_| at_least(20)).into_iter().flatten()
}

/// 4×4 and 6×6 boards, sound or damaged, with other columns around them.
pub fn short(line: usize, text: &str) -> impl Iterator<Item = Row> {
    let is_like_a_board = |row: &Row| {
        let size = if row.width() <= 20 { 4 } else { 6 };
        let strays = row.marks.iter().filter(|mark| mark.least_size() > size).count();
        let is_labelled_row = row.firm && !row.marks.iter().all(Mark::is_figure);
        strays == 0 || row.width() == size * size && (strays <= 2 || is_labelled_row)
    };
    let has_neighbours = words(text).nth(1).is_some();
    let is_near = move |word: &&str| {
        let is_fraction = word.starts_with("0.") && word.parse::<f64>().is_ok();
        has_neighbours && !is_fraction && matches!(word.chars().count(), 12..=20 | 27..=WIDEST_ROW)
    };
    words(text).filter(is_near).filter_map(move |word| as_cells(line, word)).filter(is_like_a_board)
}

/// A field such as `4.30021E+78`, which is all that a spreadsheet leaves of a board.
pub fn rounded(text: &str) -> Option<&str> {
    let is_rounded = |field: &&str| {
        field.split_once("E+").or(field.split_once("e+")).is_some_and(|(digits, power)| {
            power.parse::<u16>().is_ok_and(|power| power >= 12)
                && digits.len() < 20
                && digits.parse::<f64>().is_ok()
        })
    };
    text.contains('+').then(|| words(text).find(is_rounded)).flatten()
}

/// A checksum or a UUID.
fn is_hash(word: &str) -> bool {
    let lengths: Vec<usize> = word.split('-').take(6).map(str::len).collect();
    matches!(lengths[..], [32] | [40] | [64] | [128] | [8, 4, 4, 4, 12])
        && word.bytes().all(|b| b.is_ascii_hexdigit() || b == b'-')
        && word.bytes().filter(u8::is_ascii_lowercase).count() >= 3
        && word.bytes().filter(u8::is_ascii_digit).count() >= 3
}
