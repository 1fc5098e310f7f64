//! Someone's source code: numbered, and scrolled to the line that is running.

use super::wrap::{self, spaces};
use crate::scene::{Role, Source, Text, text};

/// At most `rows` lines. The view moves half a page at a time, so that it holds still inside a loop.
pub fn lines(source: &Source, room: usize, rows: usize) -> Vec<Text> {
    let digits = (source.first + source.lines.len()).saturating_sub(1).to_string().len();
    let (mut lines, mut running) = (Vec::new(), 0..0);
    for (number, line) in (source.first..).zip(&source.lines) {
        let is_active = source.active == Some(number);
        let parts = wrap::code(line, room.saturating_sub(digits + 2).max(1));
        if is_active {
            running = lines.len()..lines.len() + parts.len();
        }
        for (n, part) in parts.into_iter().enumerate() {
            let gutter = match n {
                0 if is_active => Role::Current.on(format!("{number:>digits$}▸")),
                0 => Role::Quiet.on(format!("{number:>digits$} ")),
                _ => spaces(digits + 1),
            };
            lines.push(text![gutter, " ", if is_active { part.strong() } else { part }]);
        }
    }
    let start = (running.end + 1).saturating_sub(rows).next_multiple_of(rows.div_ceil(2));
    let start = start.min(running.start).min(lines.len().saturating_sub(rows));
    lines.into_iter().skip(start).take(rows).collect()
}
