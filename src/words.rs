//! Users' text made safe to print, and small pieces for the messages that are only ever English.

use std::fmt::Display;
use std::path::Path;

use sudoku_explain::Shape;

/// `a`, `a and b`, `a, b and c`, with `last` as the final joining word.
pub fn list(items: impl IntoIterator<Item = impl Display>, last: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((end, rest)) if !rest.is_empty() => format!("{} {last} {end}", rest.join(", ")),
        _ => items.concat(),
    }
}

pub fn capitalized(text: impl Display) -> String {
    let text = text.to_string();
    let mut chars = text.chars();
    chars.next().into_iter().flat_map(char::to_uppercase).chain(chars).collect()
}

/// `9×9`.
pub fn board(shape: Shape) -> String {
    format!("{0}×{0}", shape.size())
}

/// The known word that `typed` was probably meant to be.
pub fn closest<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed = typed.to_lowercase();
    let distances = known.into_iter().map(|word| (strsim::osa_distance(&typed, word), word));
    let (distance, word) = distances.min_by_key(|&(distance, _)| distance)?;
    (distance <= (word.len() + 1) / 3).then_some(word)
}

/// Spells out whatever could move the cursor, restyle the terminal or reorder the line.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            '\t' => shown.push(' '),
            _ if is_unprintable(c) => shown.extend(c.escape_default()),
            _ => shown.push(c),
        }
    }
    shown
}

/// A path as it may appear in a message.
pub fn path(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

pub fn is_unprintable(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Someone else's text, safe and short enough to repeat in a message.
pub fn excerpt(text: &str) -> String {
    shortened(text, 40)
}

pub fn shortened(text: &str, longest: usize) -> String {
    match text.char_indices().nth(longest) {
        Some((end, _)) => format!("{}…", printable(&text[..end])),
        None => printable(text),
    }
}

/// `100,000`.
pub fn thousands(n: usize) -> String {
    if n < 1000 { n.to_string() } else { format!("{},{:03}", thousands(n / 1000), n % 1000) }
}
