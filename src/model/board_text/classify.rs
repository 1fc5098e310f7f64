//! Decides what one line is: whole boards, a row, a rule, code, or words.

use super::brackets::Brackets;
use super::mark::{self, EMPTY, Mark};
use super::row::{self, Row, WIDEST_ROW};
use super::{Item, one_line};

#[derive(Default)]
pub struct Classifier {
    brackets: Brackets,
}

impl Classifier {
    /// Hands on the line's items. An error means that the rest of the file is refused.
    pub fn classify(
        &mut self,
        line: usize,
        text: &str,
        emit: &mut dyn FnMut(Item),
    ) -> Result<(), String> {
        // A byte order mark turns up mid-file when files are joined, and Ctrl-Z ends old DOS files.
        let text = without_comment(text.trim_matches(['\u{feff}', '\u{1a}', '\u{200b}']));
        let mut long = one_line::long(line, text).peekable();
        let has_long = long.peek().is_some();
        let mut is_code = self.brackets.in_list();
        if is_code || text.contains(['[', '{', '(', ']', '}', ')']) {
            // The brackets are followed even when their boards are taken as long words.
            self.brackets.scan(line, text, &mut |item| {
                if !has_long {
                    is_code = true;
                    emit(by_width(item));
                }
            })?;
        }
        long.for_each(|row| emit(Item::Whole(row)));
        if let Some(number) = one_line::rounded(text) {
            let why = "looks like a board that a spreadsheet rounded to a number. Import that column as text";
            emit(Item::Problem(line, format!("{number} {why}")));
        } else if !has_long && !is_code && self.brackets.unclosed().is_none() {
            let mut short = one_line::short(line, text).peekable();
            match (short.next(), short.peek()) {
                (None, _) => {
                    plain_line(line, text).into_iter().for_each(|item| emit(by_width(item)))
                }
                // Alone, it may yet be a labelled row of a large grid.
                (Some(only), None) => emit(Item::Row(only)),
                (Some(first), _) => {
                    [first].into_iter().chain(short).for_each(|row| emit(Item::Whole(row)))
                }
            }
        }
        Ok(())
    }

    pub fn finish(&self) -> Option<Item> {
        let line = self.brackets.unclosed()?;
        Some(Item::Problem(line, "this list is never closed. Was the file cut short?".into()))
    }
}

/// `#` and `//` start a comment, but `#12` is a puzzle's number, `#N/A` is a spreadsheet's failed
/// cell, and `://` is part of an address.
fn without_comment(text: &str) -> &str {
    let is_cell = |c: char| c.is_ascii_digit() || "# ,".contains(c) || row::is_bar(c);
    if text.matches('#').nth(1).is_some()
        && text.contains(|c: char| c.is_ascii_digit())
        && text.chars().all(is_cell)
    {
        // Someone's blank. It is none of ours, so let it be reported.
        return text;
    }
    let is_comment = |&(at, c): &(usize, char)| {
        let after = &text[at + c.len_utf8()..];
        match c {
            '#' => {
                let digits = after.bytes().take(8).take_while(u8::is_ascii_digit).count();
                let is_number = (1..8).contains(&digits)
                    && after[digits..].starts_with([' ', '\t', ':', ',', ';']);
                let errors = ["N/A", "VALUE!", "REF!", "DIV/0!", "NAME?", "NUM!", "NULL!"];
                !is_number && !errors.iter().any(|error| after.starts_with(error))
            }
            '/' => after.starts_with('/') && !text[..at].ends_with(':'),
            _ => false,
        }
    };
    text.char_indices().find(is_comment).map_or(text, |(at, _)| &text[..at])
}

fn plain_line(line: usize, text: &str) -> Option<Item> {
    if text.chars().all(|c| c.is_whitespace() && c != '\t') {
        return Some(Item::Gap);
    }
    let row = row::split(line, text);
    if !row::is_rule(text) {
        return Some(row.map_or(Item::Text, Item::Row));
    }
    let could_be_a_row =
        |row: &Row| row.filler().is_some() && (4..=WIDEST_ROW).contains(&row.width());
    match row.filter(could_be_a_row) {
        Some(row) if !text.contains('+') => Some(Item::Row(row)),
        _ => text.trim().is_empty().then_some(Item::Gap),
    }
}

/// A row too wide for any grid is a whole board, a heading for one, or words.
fn by_width(item: Item) -> Item {
    let Item::Row(mut row) = item else { return item };
    if row.width() <= WIDEST_ROW {
        return Item::Row(row);
    }
    if mark::is_counting(row.marks.iter().skip(1))
        || mark::is_counting(&row.marks)
        || !row.resembles_cells() && !row.firm
    {
        return Item::Text;
    }
    // One field too many at either end is a label or a trailing delimiter, if it cannot be a value.
    if (row.width() - 1).isqrt().pow(2) == row.width() - 1 {
        if !row.marks[0].is_plausible() {
            row.marks.remove(0);
        } else {
            row.marks.pop_if(|last| !last.is_plausible() || *last == Mark::Blank(EMPTY));
        }
    }
    Item::Whole(row)
}
