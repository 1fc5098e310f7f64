//! Tables with one delimiter: a cell a field, or boards in some columns.

use std::collections::VecDeque;
use std::io::{self, Read};

use super::grids::{GridGatherer, Trust};
use super::lines::{LONGEST, Lines};
use super::row::{self, Row, WIDEST_ROW};
use super::{BoardProblem, CellMark, Passed, one_line, plain, quick};
use crate::model::sizes::LARGEST_DRAWN;

/// Gives `csv` a line at a time, so that it never reads past its record and lines keep their numbers.
struct Feed<'a> {
    lines: Lines<'a>,
    waiting: VecDeque<u8>,
    record_length: usize,
}

impl Read for Feed<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.waiting.is_empty() && self.record_length > LONGEST {
            self.lines.sink.refuse(self.lines.number, BoardProblem::TooLong);
        } else if self.waiting.is_empty() {
            let line = self.lines.next()?.map(|text| text + "\n");
            self.waiting = line.unwrap_or_default().into_bytes().into();
        }
        self.waiting.read(buffer).inspect(|count| self.record_length += count)
    }
}

pub fn read(lines: Lines, delimiter: char) -> io::Result<()> {
    let mut grids = GridGatherer::new(lines.sink, Trust::Full);
    let mut aside = GridGatherer::new(lines.sink, Trust::Likely);
    let mut table = csv::ReaderBuilder::new()
        .delimiter(delimiter as u8)
        .has_headers(false)
        .flexible(true)
        .from_reader(Feed { lines, waiting: VecDeque::new(), record_length: 0 });
    let mut record = csv::StringRecord::new();
    let mut index_width = None;
    while let Some(text) = quick::next_line(&mut table.get_mut().lines, &mut grids)? {
        let feed = table.get_mut();
        let line = feed.lines.number;
        let (before, comment) = plain::split_comment(&text);
        if text.is_empty() || is_comment(before, comment, delimiter) {
            grids.line(line, before);
            aside.pass_over(line, comment, Passed::Comment);
            continue;
        }
        feed.waiting = (text + "\n").into_bytes().into();
        feed.record_length = 0;
        table.read_record(&mut record)?;
        let mut fields: Vec<&str> = record.iter().collect();
        if heads_an_index(&fields) {
            index_width = Some(fields.len());
            continue;
        }
        if index_width == Some(fields.len()) {
            fields.remove(0);
        }
        read_record(&mut grids, line, &fields, delimiter);
    }
    Ok(())
}

/// After a word or a quote, or before a board in a later field, a `#` is part of a field.
fn is_comment(before: &str, comment: &str, delimiter: char) -> bool {
    let follows_words = before.contains(|c: char| c == '"' || (c.is_lowercase() && c != 'x'));
    let has_board_after = || comment.split(delimiter).skip(1).any(is_large_board);
    let is_in_field = follows_words || (!before.trim().is_empty() && has_board_after());
    !comment.is_empty() && !is_in_field
}

fn is_large_board(field: &str) -> bool {
    field.len() > WIDEST_ROW && one_line::long(0, field).next().is_some()
}

fn read_record(grids: &mut GridGatherer, mut line: usize, fields: &[&str], delimiter: char) {
    let is_spaced_board = |field: &str| {
        row::split(line, field)
            .is_some_and(|row| row.width() >= 16 && field.len() > row.width() + 14)
    };
    let holds_grid =
        |field: &&str| field.contains('\n') || (fields.len() > 1 && is_spaced_board(field));
    if fields.iter().any(holds_grid) {
        for field in fields {
            (line..).zip(field.lines()).for_each(|(line, text)| grids.line(line, text));
            line += field.matches('\n').count();
            grids.end();
        }
        return;
    }
    // However many small numbers stand beside a board, they make no row with it.
    let is_board = |field: &str| {
        is_large_board(field) || (fields.len() <= WIDEST_ROW && one_line::is_small_board(field))
    };
    let others: Vec<&str> = fields.iter().copied().filter(|field| !is_board(field)).collect();
    let has_boards = others.len() < fields.len();
    // They may be a board of their own, a cell a field, with one field to spare.
    let spare = others.len() - others.len().isqrt().pow(2);
    let may_be_cells = !has_boards || (others.len() >= 64 && spare <= 1);
    let marks = row::of_fields(&others).filter(|_| may_be_cells);
    let is_all_read = marks.is_some() && !has_boards;
    if let Some(marks) = marks {
        grids.push(Row::new(line, marks));
    }
    if !is_all_read {
        // A title that is alone in its record is not cut again at its own commas.
        let is_alone = fields.iter().filter(|field| !field.is_empty()).count() == 1;
        let between = if is_alone { String::new() } else { delimiter.to_string() };
        grids.line(line, &fields.join(&between));
    }
}

/// Whether it is a heading such as `id,c0,…,c80`, under which a record is its label and then 81 cells.
fn heads_an_index(fields: &[&str]) -> bool {
    let is_numbered = |field: &str| field.trim().ends_with(|c: char| c.is_ascii_digit());
    let is_no_value = |field: &str| CellMark::of_field(field).least_size() > LARGEST_DRAWN;
    let names = fields.iter().filter(|field| is_numbered(field) && is_no_value(field));
    // One more field may be what a trailing delimiter leaves.
    matches!(fields.len(), 82 | 83) && !is_numbered(fields[0]) && 2 * names.count() > 81
}
