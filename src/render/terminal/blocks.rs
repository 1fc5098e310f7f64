//! Each kind of block as lines of a given width.

use super::grid::Density;
use super::layout::Squeeze;
use super::plot::{Plot, Surround};
use super::wrap::{self, padded, spaces, width};
use super::{pictures, rulers};
use crate::scene::{Block, Mapping, Role, Table, Text, Trail, text};

pub fn lines(block: &Block, room: usize, squeeze: Squeeze) -> Vec<Text> {
    match block {
        Block::Grid(grid) => Plot::new(grid, Density::Normal, Surround::Full).lines(),
        Block::Strip(cells) => pictures::strip(cells, Density::Normal),
        Block::Counters(counters) => pictures::counters(*counters, Density::Normal, room),
        Block::Table(table) => table_lines(table, room),
        Block::Code { lines, active } => code_lines(lines, active, room, squeeze),
        Block::Source(source) => super::source::lines(source, room, usize::MAX),
        Block::Trail(trail) => trail_lines(trail, room, squeeze),
        Block::Lines(lines) => {
            let wrapped = lines.iter().flat_map(|line| wrap::code(line, room));
            wrapped.flat_map(|line| with_terms_marked(line, squeeze)).collect()
        }
        Block::Input(lines) => {
            lines.iter().flat_map(|line| wrap::code(&line.as_text(), room)).collect()
        }
        Block::Prose(paragraphs) => prose_lines(paragraphs, room, squeeze >= Squeeze::BetweenPanes),
        Block::List(items) => prose_lines(items, room, true),
    }
}

/// A formula's terms get their arrows' strokes on a line of their own, or else an underline.
fn with_terms_marked(line: Text, squeeze: Squeeze) -> Vec<Text> {
    if !line.has_terms() {
        vec![line]
    } else if squeeze < Squeeze::Strokes {
        let strokes = rulers::under_terms(&line);
        vec![line, strokes]
    } else {
        vec![line.restyled(|style| style.underlined |= style.term.is_some())]
    }
}

fn trail_lines(trail: &Trail, room: usize, squeeze: Squeeze) -> Vec<Text> {
    let rows = match squeeze {
        Squeeze::Utterly => 1,
        Squeeze::BetweenPanes | Squeeze::Everything => 2,
        Squeeze::OldSteps | Squeeze::Strokes => 3,
        _ => trail.room,
    };
    let shown = &trail.steps[trail.steps.len().saturating_sub(rows)..];
    let column = width(&trail.heading.from).min(room.saturating_sub(width(&trail.heading.to) + 4));
    let line = |(n, step): (usize, &Mapping)| {
        let is_current = trail.marks_last && n + 1 == shown.len();
        let marker = if is_current { Role::Current.on("▸").and(" ") } else { Text::default() };
        text![
            spaces(column.saturating_sub(width(&marker) + width(&step.from))),
            marker,
            step.line()
        ]
    };
    let heading = (squeeze < Squeeze::Utterly).then(|| trail.heading.line());
    let mut lines = Vec::from_iter(heading.into_iter().chain(shown.iter().enumerate().map(line)));
    lines.extend((shown.len()..rows.min(trail.room)).map(|_| Text::default()));
    let wrapped = |line: Text| wrap::code(&line, room);
    lines.into_iter().flat_map(wrapped).collect()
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

fn code_lines(code: &[Text], active: &[usize], room: usize, squeeze: Squeeze) -> Vec<Text> {
    // A formula is inside its loops, so its marker can stand in its indentation.
    let gutter = if active.is_empty() || code.iter().any(Text::has_terms) { 0 } else { 2 };
    // A formula that wraps loses the lines under its terms, so the indents give way first.
    let wraps = |line: &Text| line.has_terms() && width(line) > room;
    let narrow = || Vec::from_iter(code.iter().map(with_half_its_indent));
    let narrow = code.iter().any(wraps).then(narrow).filter(|narrow| !narrow.iter().any(wraps));
    let mut lines = Vec::new();
    for (number, line) in narrow.as_deref().unwrap_or(code).iter().enumerate() {
        let is_active = active.contains(&number);
        let parts = wrap::code(line, room.saturating_sub(gutter).max(1));
        for (n, part) in parts.into_iter().enumerate() {
            let part = spaces(gutter).and(if is_active { part.strong() } else { part });
            let part = if is_active && n == 0 { with_marker(&part) } else { part };
            lines.extend(with_terms_marked(part, squeeze));
        }
    }
    lines
}

fn with_half_its_indent(line: &Text) -> Text {
    let letters = wrap::letters(line);
    let indent = letters.iter().take_while(|letter| letter.0 == ' ').count();
    wrap::joined(&letters[indent / 2..])
}

fn with_marker(line: &Text) -> Text {
    let letters = wrap::letters(line);
    let indent = usize::from(letters.first().is_some_and(|letter| letter.0 == ' '));
    Role::Current.on("▸").and(wrap::joined(&letters[indent..]))
}

/// A table that is too wide continues underneath, with its headings repeated.
fn table_lines(table: &Table, room: usize) -> Vec<Text> {
    const GAP: usize = 2;
    let columns = table.rows.iter().map(Vec::len).max().unwrap_or(0);
    if columns == 1 {
        return table.rows.concat();
    }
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
