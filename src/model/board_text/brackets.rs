//! Pasted code, in any language: each innermost list is a row, and so is each string of cells.

use super::Item;
use super::mark::{self, Mark};
use super::row::{self, MOST_CELLS, Row};

const DEEPEST: usize = 16;

/// The lists that are open, which may span lines.
#[derive(Default)]
pub struct Brackets {
    open: Vec<List>,
}

#[derive(Default)]
struct List {
    line: usize,
    marks: Vec<Mark>,
    holds_rows: bool,
    /// It has keys, so its values are no row.
    is_object: bool,
}

impl List {
    /// A block of statements or a remark in parentheses, rather than data.
    fn is_wordy(&self) -> bool {
        self.marks.first().is_some_and(|first| !first.is_plausible())
            && row::mostly_cells(self.marks.clone()).is_none()
    }
}

impl Brackets {
    /// Whether the next line continues a list, with or without a bracket of its own.
    pub fn in_list(&self) -> bool {
        self.open.last().is_some_and(|list| list.is_object || !list.is_wordy())
    }

    /// The line of a list of cells that never closed.
    pub fn unclosed(&self) -> Option<usize> {
        let list = self.open.last()?;
        (!list.is_object && !list.is_wordy() && list.marks.len() > 1).then_some(list.line)
    }

    pub fn scan(
        &mut self,
        line: usize,
        text: &str,
        emit: &mut dyn FnMut(Item),
    ) -> Result<(), String> {
        let mut rest = text;
        while let Some(first) = rest.chars().next() {
            let after = &rest[first.len_utf8()..];
            rest = match first {
                '[' | '{' | '(' if self.open.len() == DEEPEST => {
                    return Err(format!(
                        "brackets nest more than {DEEPEST} deep, so the file is not read further"
                    ));
                }
                '[' | '{' | '(' => {
                    self.open.push(List { line, ..List::default() });
                    after
                }
                ']' | '}' | ')' => {
                    self.close(first, emit);
                    after
                }
                ':' => {
                    self.open.last_mut().into_iter().for_each(|list| list.is_object = true);
                    after
                }
                '/' if after.starts_with('*') => {
                    after.split_once("*/").map_or("", |(_, rest)| rest)
                }
                _ if ends_word(first) => after,
                _ => self.element(line, rest, emit),
            };
        }
        // A remark with no closing bracket must not swallow the lines after it.
        self.open.pop_if(|list| {
            list.line == line && !list.holds_rows && !list.is_object && list.is_wordy()
        });
        Ok(())
    }

    /// Takes one string or bare word from the start of `text`, and returns the rest.
    fn element<'a>(&mut self, line: usize, text: &'a str, emit: &mut dyn FnMut(Item)) -> &'a str {
        let string = quoted(text);
        let (element, rest) =
            string.unwrap_or_else(|| text.split_at(text.find(ends_word).unwrap_or(text.len())));
        let Some(list) = self.open.last_mut() else { return rest };
        let mark = Mark::of_field(element);
        let is_row = string.is_some() && element.len() >= 4 && mark != Mark::Blank(mark::EMPTY);
        match is_row.then(|| row::split(line, element)).flatten() {
            // An object's strings are ids and dates too, so only one as long as a board counts.
            Some(row)
                if (row.firm || row.resembles_cells())
                    && (!list.is_object || row.width() >= 15 && row.firm) =>
            {
                list.holds_rows |= !list.is_object;
                emit(Item::Row(row));
            }
            _ if list.marks.len() < MOST_CELLS => list.marks.push(mark),
            _ => {}
        }
        rest
    }

    fn close(&mut self, bracket: char, emit: &mut dyn FnMut(Item)) {
        let Some(list) = self.open.pop() else { return };
        if list.holds_rows {
            emit(Item::Text);
        } else if let (')', [only]) = (bracket, &list.marks[..])
            && let Some(name) = self.open.last_mut().and_then(|parent| parent.marks.last_mut())
            && only.is_plausible()
            && !name.is_plausible()
        {
            // A wrapped number, such as `np.int64(5)`.
            *name = only.clone();
        } else if !list.is_object
            // A list of one or two is a declaration, such as `board[9][9]` or `reshape(9, 9)`.
            && list.marks.len() > 2
            && let Some(marks) = row::mostly_cells(list.marks)
        {
            emit(Item::Row(Row::new(list.line, marks)));
            self.open.last_mut().into_iter().for_each(|parent| parent.holds_rows = true);
        }
    }
}

fn ends_word(c: char) -> bool {
    c.is_whitespace() || ",;:[]{}()".contains(c)
}

/// The string that `text` starts with, and what follows it.
fn quoted(text: &str) -> Option<(&str, &str)> {
    let opening = text.chars().next().filter(|&c| mark::is_quote(c))?;
    let inside = &text[opening.len_utf8()..];
    let mut escaped = false;
    let closes = |c: char| {
        let closes = !escaped
            && (c == opening || (!opening.is_ascii() && !c.is_ascii() && mark::is_quote(c)));
        escaped = !escaped && c == '\\';
        closes
    };
    inside.split_once(closes)
}
