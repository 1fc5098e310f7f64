//! Splits C, C++ or Java into words and signs. Comments and preprocessor lines are left out.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct SourceToken<'a> {
    pub text: &'a str,
    /// In bytes from the start of the source.
    pub at: usize,
}

pub fn is_word(text: &str) -> bool {
    text.starts_with(is_word_character)
}

fn is_word_character(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == '$'
}

pub fn tokens(source: &str) -> Vec<SourceToken<'_>> {
    let (mut found, mut at) = (Vec::new(), 0);
    while let Some(first) = source[at..].chars().next() {
        let rest = &source[at..];
        let through = |start: usize, end: &str| {
            rest[start..].find(end).map_or(rest.len(), |n| start + n + end.len())
        };
        let (length, is_token) = match first {
            '/' if rest.starts_with("//") => (through(2, "\n"), false),
            '/' if rest.starts_with("/*") => (through(2, "*/"), false),
            '#' => (directive(rest), false),
            '"' if rest.starts_with("\"\"\"") => (through(3, "\"\"\""), true),
            '"' | '\'' => (quoted(rest, first), true),
            ':' if rest.starts_with("::") => (2, true),
            _ if is_word_character(first) => {
                (rest.find(|c| !is_word_character(c)).unwrap_or(rest.len()), true)
            }
            _ => (first.len_utf8(), !first.is_whitespace()),
        };
        if is_token {
            found.push(SourceToken { text: &rest[..length], at });
        }
        at += length;
    }
    found
}

/// A backslash at the end of a line carries it on. A comment that starts in it may be longer.
fn directive(text: &str) -> usize {
    let mut length = 0;
    for line in text.split_inclusive('\n') {
        length += line.len();
        if !line.trim_end().ends_with('\\') {
            break;
        }
    }
    text[..length].find("/*").unwrap_or(length)
}

/// A quote that is never closed ends with its line.
fn quoted(text: &str, quote: char) -> usize {
    let mut is_escaped = false;
    for (at, c) in text.char_indices().skip(1) {
        if !is_escaped && (c == quote || c == '\n') {
            return at + 1;
        }
        is_escaped = !is_escaped && c == '\\';
    }
    text.len()
}
