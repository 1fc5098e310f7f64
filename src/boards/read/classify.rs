//! Decides what one line is: whole boards, a row, a rule, code, or words.

use super::Item;
use super::brackets::Brackets;
use super::mark::{self, EMPTY, Mark};
use super::row::{self, Row};
use crate::sizes::LARGEST_DRAWN;

/// Any wider and a row cannot be a row, even with labels and margins around it.
const WIDEST_ROW: usize = LARGEST_DRAWN + 4;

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
        let long = long_boards(line, text);
        let was_in_list = self.brackets.in_list();
        let mut handled = !long.is_empty();
        if was_in_list || text.contains(['[', '{', '(', ']', '}', ')']) {
            self.brackets.scan(line, text, &mut |item| {
                if long.is_empty() {
                    handled = true;
                    emit(by_width(item));
                }
            })?;
        }
        long.into_iter().for_each(|item| emit(by_width(item)));
        if handled || was_in_list {
            return Ok(());
        }
        match &short_boards(line, text)[..] {
            [] => plain_line(line, text).into_iter().for_each(|item| emit(by_width(item))),
            [only] => emit(Item::Row(only.clone())),
            several => several.iter().for_each(|row| emit(Item::Whole(row.clone()))),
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

fn words(text: &str) -> impl Iterator<Item = &str> {
    let separates = |c: char| {
        c.is_whitespace() || row::is_bar(c) || mark::is_quote(c) || ",;:=/&<>[]{}()".contains(c)
    };
    text.split(separates).filter(|word| !word.is_empty())
}

/// Boards from 8×8 up, each one long word, whatever stands around them.
fn long_boards(line: usize, text: &str) -> Vec<Item> {
    if let Some(word) =
        text.split([',', ';', '\t']).map(mark::unquoted).find(|field| is_rounded(field))
        && !words(text).any(|word| word.len() > WIDEST_ROW)
    {
        let why = format!(
            "{word} looks like a board that a spreadsheet rounded to a number. Import that column as text"
        );
        return vec![Item::Problem(line, why)];
    }
    let boardlike = |word: &str| {
        let row = row::packed(line, &[word]).filter(|_| !is_rule(word) && !is_hash(word))?;
        let figures = row.marks.iter().filter(|mark| mark.is_figure()).count();
        let symbols =
            row.marks.iter().filter(|mark| mark.least_size() <= row.width().isqrt() + 1).count();
        let like = match row.width() {
            ..=WIDEST_ROW => figures == row.width(),
            width => {
                4 * figures >= 3 * width && word.contains(|c: char| c.is_ascii_digit())
                    || 20 * symbols >= 19 * width
            }
        };
        like.then_some(row)
    };
    // Twenty digits are too many for an id, so beside a board they are a board cut short.
    let found: Vec<Row> =
        words(text).filter(|word| word.chars().nth(19).is_some()).filter_map(boardlike).collect();
    let mut items: Vec<Item> = Vec::new();
    if found.iter().any(|row| row.width() > WIDEST_ROW) {
        items.extend(found.into_iter().map(Item::Whole));
        let rounded = words(text).find(|word| is_rounded(word));
        items.extend(rounded.map(|word| long_boards(line, word)).into_iter().flatten());
    }
    items
}

/// 4×4 and 6×6 boards with other columns around them.
fn short_boards(line: usize, text: &str) -> Vec<Row> {
    let boardlike = |word: &str| {
        let row = row::packed(line, &[word]).filter(|_| !is_rule(word) && !is_hash(word))?;
        let size = if row.width() <= 20 { 4 } else { 6 };
        let strays = row.marks.iter().filter(|mark| mark.least_size() > size).count();
        let exact = row.width() == size * size;
        (strays == 0
            || exact && (strays <= 2 || row.firm && !row.marks.iter().all(Mark::is_figure)))
        .then_some(row)
    };
    let is_fraction = |word: &str| word.starts_with("0.") && word.parse::<f64>().is_ok();
    let near = |word: &&str| {
        matches!(word.chars().count(), 12..=20 | 27..=WIDEST_ROW) && !is_fraction(word)
    };
    if words(text).nth(1).is_none() {
        Vec::new()
    } else {
        words(text).filter(near).filter_map(boardlike).collect()
    }
}

fn plain_line(line: usize, text: &str) -> Option<Item> {
    if text.chars().all(|c| c.is_whitespace() && c != '\t') {
        return Some(Item::Gap);
    }
    let row = row::split(line, text);
    if !is_rule(text) {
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

/// A border or divider. Dots alone are blanks.
fn is_rule(text: &str) -> bool {
    let is_drawn = |c: char| "-=_*~+".contains(c) || ('─'..='╿').contains(&c) && !row::is_bar(c);
    !text.contains(char::is_alphanumeric) && (!text.contains(['.', '·']) || text.contains(is_drawn))
}

/// A checksum or a UUID.
fn is_hash(word: &str) -> bool {
    let lengths: Vec<usize> = word.split('-').take(6).map(str::len).collect();
    matches!(lengths[..], [32] | [40] | [64] | [128] | [8, 4, 4, 4, 12])
        && word.bytes().all(|b| b.is_ascii_hexdigit() || b == b'-')
        && word.bytes().filter(u8::is_ascii_lowercase).count() >= 3
        && word.bytes().filter(u8::is_ascii_digit).count() >= 3
}

/// `4.30021E+78`
fn is_rounded(field: &str) -> bool {
    field.len() < 30
        && field.split_once(['E', 'e']).is_some_and(|(digits, power)| {
            power.starts_with('+')
                && power.parse::<u32>().is_ok_and(|power| power >= 12)
                && digits.replace(',', ".").parse::<f64>().is_ok()
        })
}
