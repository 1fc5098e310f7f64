//! Measuring, padding, cutting and wrapping styled lines.

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::scene::{Style, Text};

pub type Letter = (char, Style);

pub fn width(line: &Text) -> usize {
    // With no control characters, ASCII is a column a byte.
    let width = |text: &str| if text.is_ascii() { text.len() } else { text.width() };
    line.spans().iter().map(|span| width(&span.text)).sum()
}

pub fn widest(lines: &[Text]) -> usize {
    lines.iter().map(width).max().unwrap_or(0)
}

pub fn spaces(count: usize) -> Text {
    " ".repeat(count).into()
}

pub fn padded(line: Text, to: usize) -> Text {
    let missing = to.saturating_sub(width(&line));
    line.and(spaces(missing))
}

pub fn indented(lines: Vec<Text>, by: usize) -> Vec<Text> {
    lines
        .into_iter()
        .map(|line| if line.is_empty() { line } else { spaces(by).and(line) })
        .collect()
}

pub fn cut(line: Text, room: usize) -> Text {
    if width(&line) <= room {
        return line;
    }
    let letters = letters(&line);
    joined(&letters[..fitting(&letters, room)])
}

/// Breaks a paragraph at spaces, keeping code together where it can.
pub fn paragraph(text: &Text, room: usize) -> Vec<Text> {
    let hang = match text.to_string().as_bytes() {
        [b'-', b' ', ..] => 2,
        [b'a'..=b'z', b')', b' ', ..] => 3,
        _ => 0,
    };
    break_lines(text, room, hang, |letters, at, _| u8::from(!letters[at].1.code))
}

/// Breaks a line of code or arithmetic where a programmer would.
pub fn code(text: &Text, room: usize) -> Vec<Text> {
    if width(text) <= room {
        return vec![text.clone()];
    }
    let indent = text.to_string().chars().take_while(|&c| c == ' ').count();
    let merit = |letters: &[Letter], at: usize, rest_fits: &dyn Fn() -> bool| {
        let open = letters[..at].iter().map(|&(c, _)| i32::from(c == '(') - i32::from(c == ')'));
        let after = letters[at - 1].0;
        let has_before = |sign| letters[..at - 1].iter().any(|&(c, _)| c == sign);
        match open.sum::<i32>() {
            _ if letters.get(at + 1).is_some_and(|&(c, _)| c == ' ') => 6,
            _ if !rest_fits() => 0,
            0 if letters.get(at + 1).is_some_and(|&(c, _)| c == '=') && has_before('=') => 5,
            _ if after == ';' && !has_before(';') => 5,
            0 if after == '=' => 4,
            0 if after == '*' => 3,
            0 => 2,
            _ => 1,
        }
    };
    let wrappings = [4, 2, 1].map(|hang| break_lines(text, room, indent + hang, merit));
    wrappings.into_iter().min_by_key(Vec::len).unwrap_or_default()
}

/// Breaks at the best space that fits, the last of equals. `merit` may ask whether the rest would
/// then fit on one line.
fn break_lines(
    text: &Text,
    room: usize,
    hang: usize,
    merit: impl Fn(&[Letter], usize, &dyn Fn() -> bool) -> u8,
) -> Vec<Text> {
    if width(text) <= room {
        return vec![text.clone()];
    }
    let hang = hang.min(room / 2);
    let letters = letters(text);
    let mut rest = letters.as_slice();
    let mut lines = Vec::new();
    while !rest.is_empty() {
        let indent = if lines.is_empty() { 0 } else { hang };
        let most = fitting(rest, room - indent).max(1);
        let rest_fits = |at: usize| at + 1 + fitting(&rest[at + 1..], room - hang) == rest.len();
        let is_break = |&at: &usize| rest[at].0 == ' ' && rest[at - 1].0 != ' ';
        let end = if most == rest.len() {
            most
        } else {
            let breaks = (1..=most).filter(is_break);
            breaks.max_by_key(|&at| merit(rest, at, &|| rest_fits(at))).unwrap_or(most)
        };
        lines.push(spaces(indent).and(joined(&rest[..end])));
        let skipped = rest[end..].iter().take_while(|(c, _)| *c == ' ').count();
        rest = &rest[end + skipped..];
    }
    lines
}

pub fn letters(text: &Text) -> Vec<Letter> {
    text.spans().iter().flat_map(|span| span.text.chars().map(|c| (c, span.style))).collect()
}

pub fn joined(letters: &[Letter]) -> Text {
    let run =
        |run: &[Letter]| Text::styled(run.iter().map(|&(c, _)| c).collect::<String>(), run[0].1);
    letters.chunk_by(|a, b| a.1 == b.1).map(run).collect()
}

/// How many letters from the start fit in `room` columns.
fn fitting(letters: &[Letter], room: usize) -> usize {
    let mut used = 0;
    let fits = |&&(c, _): &&Letter| {
        // The emoji selector has no width of its own, but widens the letter before it.
        used += if c == '\u{fe0f}' { 1 } else { c.width().unwrap_or(0) };
        used <= room
    };
    letters.iter().take_while(fits).count()
}
