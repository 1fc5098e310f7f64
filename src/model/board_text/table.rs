//! Tables with one delimiter: a cell a field, or boards in some columns.

use std::collections::VecDeque;
use std::io::{self, Read};

use super::grids::{GridGatherer, Trust};
use super::lines::{LONGEST, Lines};
use super::{BoardProblem, CellMark, Passed, plain, quick, row};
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
            self.waiting = self.lines.next()?.map_or_else(Vec::new, |l| (l + "\n").into()).into();
        }
        self.waiting.read(buffer).inspect(|count| self.record_length += count)
    }
}

pub fn read(lines: Lines, delimiter: char) -> io::Result<()> {
    let [mut aside, mut grids] =
        [Trust::Likely, Trust::Full].map(|t| GridGatherer::new(lines.sink, t));
    let (mut builder, mut record) = (csv::ReaderBuilder::new(), csv::StringRecord::new());
    builder.delimiter(delimiter as u8).has_headers(false).flexible(true);
    let mut index_width = None;
    let mut table = builder.from_reader(Feed { lines, waiting: [].into(), record_length: 0 });
    while let Some(text) = quick::next_line(&mut table.get_mut().lines, &mut grids)? {
        let (feed, (before, comment)) = (table.get_mut(), plain::split_comment(&text));
        let mut line = feed.lines.number;
        // After a word or a quote, a `#` is part of a field.
        let in_field = before.contains(|c: char| c == '"' || c.is_lowercase() && c != 'x');
        if text.is_empty() || !comment.is_empty() && !in_field {
            grids.line(line, before);
            aside.pass_over(line, comment, Passed::Comment);
            continue;
        }
        (feed.waiting, feed.record_length) = ((text + "\n").into_bytes().into(), 0);
        table.read_record(&mut record)?;
        let mut fields: Vec<&str> = record.iter().collect();
        if heads_an_index(&fields) {
            index_width = Some(fields.len());
            continue;
        } else if index_width == Some(fields.len()) {
            fields.remove(0);
        }
        let holds_grid = |field: &&str| {
            field.contains('\n')
                || fields.len() > 1
                    && row::split(line, field)
                        .is_some_and(|row| row.width() >= 16 && field.len() > row.width() + 14)
        };
        if fields.iter().any(holds_grid) {
            for field in fields {
                (line..).zip(field.lines()).for_each(|(line, text)| grids.line(line, text));
                line += field.matches('\n').count();
                grids.end();
            }
        } else if let Some(marks) = row::of_fields(&fields) {
            grids.push(row::Row::new(line, marks));
        } else {
            // A title that is alone in its record is not cut again at its own commas.
            let is_alone = fields.iter().filter(|field| !field.is_empty()).count() == 1;
            grids
                .line(line, &fields.join(&if is_alone { String::new() } else { delimiter.into() }));
        }
    }
    Ok(())
}

/// Whether it is a heading such as `id,c0,…,c80`, under which a record is its label and then 81 cells.
fn heads_an_index(fields: &[&str]) -> bool {
    let is_numbered = |field: &str| field.trim().ends_with(|c: char| c.is_ascii_digit());
    let is_no_value = |field: &str| CellMark::of_field(field).least_size() > LARGEST_DRAWN;
    let names = fields.iter().filter(|field| is_numbered(field) && is_no_value(field));
    // One more field may be what a trailing delimiter leaves.
    matches!(fields.len(), 82 | 83) && !is_numbered(fields[0]) && 2 * names.count() > 81
}
