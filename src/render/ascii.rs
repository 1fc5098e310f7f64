//! `--ascii`: a stand-in of the same width for every other character, so that layouts hold.

use unicode_width::UnicodeWidthChar;

pub fn transliterate(text: &str) -> String {
    escape(text, |c| stand_in(c).map_or_else(|| "?".repeat(c.width().unwrap_or(0)), String::from))
}

/// For formats that can spell any character in ASCII, and so lose nothing.
pub fn escape(text: &str, spell: impl Fn(char) -> String) -> String {
    let mut plain = String::with_capacity(text.len());
    for c in text.chars() {
        if c.is_ascii() { plain.push(c) } else { plain.push_str(&spell(c)) }
    }
    plain
}

pub fn in_json(c: char) -> String {
    c.encode_utf16(&mut [0; 2]).iter().map(|unit| format!("\\u{unit:04x}")).collect()
}

fn stand_in(c: char) -> Option<char> {
    Some(match c {
        '×' => 'x',
        '·' | '┅' => '.',
        '•' | '●' | '○' => 'o',
        '■' | '▏' | '█' | '▄' | '▀' => '#',
        '…' | '┄' => '~',
        '┆' | '┇' => ':',
        '━' => '=',
        '┃' => 'H',
        '▼' => 'V',
        '─' | '–' | '—' | '−' => '-',
        '│' => '|',
        '┌' | '┬' | '┐' | '├' | '┼' | '┤' | '└' | '┴' | '┘' => '+',
        '→' | '▸' | '►' => '>',
        '←' | '⏎' | '◄' => '<',
        '↓' => 'v',
        '↑' | '▲' => '^',
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        '\u{a0}' => ' ',
        _ => return None,
    })
}
