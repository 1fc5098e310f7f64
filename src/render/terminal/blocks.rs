//! Each kind of block as lines of a given width.

use super::grid::{Density, Drawing};
use super::pictures;
use super::wrap::{self, padded, spaces, width};
use crate::scene::{Block, Role, Table, Text};

/// `tight` saves lines: closing braces share one, and paragraphs close up.
pub fn lines(block: &Block, room: usize, tight: bool) -> Vec<Text> {
    match block {
        Block::Grid(grid) => Drawing::new(grid, Density::Normal).lines(),
        Block::Strip(cells) => pictures::strip(cells, Density::Normal),
        Block::Counters(counters) => pictures::counters(*counters, Density::Normal, room),
        Block::Table(table) => table_lines(table, room),
        Block::Code { lines, active } => code_lines(lines, active, room, tight),
        Block::Source(source) => super::source::lines(source, room, usize::MAX),
        Block::Lines(lines) => lines.iter().flat_map(|line| wrap::code(line, room)).collect(),
        Block::Input(lines) => {
            lines.iter().flat_map(|line| wrap::code(&line.as_text(), room)).collect()
        }
        Block::Prose(paragraphs) => prose_lines(paragraphs, room, tight),
        Block::List(items) => prose_lines(items, room, true),
    }
}

fn prose_lines(paragraphs: &[Text], room: usize, tight: bool) -> Vec<Text> {
    let mut lines = Vec::new();
    for paragraph in paragraphs {
        if !lines.is_empty() && !tight && !paragraph.to_string().starts_with("- ") {
            lines.push(Text::default());
        }
        lines.extend(wrap::paragraph(paragraph, room));
    }
    lines
}

fn code_lines(code: &[Text], active: &[usize], room: usize, tight: bool) -> Vec<Text> {
    let closes = |line: &Text| tight && line.to_string().trim() == "}";
    let closers = code.iter().rev().take_while(|line| closes(line)).count();
    let folded = (closers > 0).then(|| Text::from(vec!["}"; closers].join(" ")));
    let gutter = if active.is_empty() { 0 } else { 2 };
    let mut lines = Vec::new();
    for (number, line) in code[..code.len() - closers].iter().chain(&folded).enumerate() {
        let parts = wrap::code(line, room.saturating_sub(gutter).max(1));
        for (n, part) in parts.into_iter().enumerate() {
            lines.push(match n {
                _ if !active.contains(&number) => spaces(gutter).and(part),
                0 => Role::Current.on("▸").and(" ").and(part.strong()),
                _ => spaces(gutter).and(part.strong()),
            });
        }
    }
    lines
}

/// A table that is too wide continues underneath, with its headings repeated.
fn table_lines(table: &Table, room: usize) -> Vec<Text> {
    const GAP: usize = 2;
    let columns = table.rows.iter().map(Vec::len).max().unwrap_or(0);
    let widest = |column| table.rows.iter().filter_map(|row| row.get(column)).map(width).max();
    let widths: Vec<usize> = (0..columns).filter_map(widest).collect();
    let mut lines = Vec::new();
    let mut start = 1;
    while start < columns {
        let mut used = widths[0];
        let fitting = widths[start..].iter().take_while(|&&column| {
            used += GAP + column;
            used <= room
        });
        let end = start + fitting.count().max(1);
        if start > 1 {
            lines.push(Text::default());
        }
        for row in &table.rows {
            let mut line = padded(row.first().cloned().unwrap_or_default(), widths[0]);
            for (cell, &column) in row.iter().zip(&widths).take(end).skip(start) {
                let left = if table.numeric { column - width(cell) } else { 0 };
                line = line.and(padded(spaces(GAP + left).and(cell.clone()), GAP + column));
            }
            lines.push(line);
        }
        start = end;
    }
    lines
}
