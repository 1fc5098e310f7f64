//! Source code in any language: tells strings and comments from the rest, and then reads literals.

use super::grids::{GridGatherer, Trust};
use super::{Passed, Sink, lines::Lines, literals::Literals, one_line, plain};

/// What opens a string or a block comment, longer signs first, and what closes each.
const STARTS: [&str; 8] = ["/*", "\"\"\"", "'''", "`", "\"", "'", "“", "‘"];
const ENDS: [&str; 8] = ["*/", "\"\"\"", "'''", "`", "\"", "'", "”", "’"];

pub struct Code<'a> {
    pub literals: Literals<'a>,
    pub aside: GridGatherer<'a>,
    /// The sign that will end the string or comment that an earlier line began.
    inside: Option<&'static str>,
}

pub fn read(mut lines: Lines) -> std::io::Result<()> {
    let mut code = Code::new(lines.sink);
    while let Some(text) = lines.next()? {
        code.line(lines.number, &text);
    }
    code.end();
    Ok(())
}

impl<'a> Code<'a> {
    pub fn new(sink: &'a Sink<'a>) -> Self {
        Self {
            literals: Literals::new(sink),
            aside: GridGatherer::new(sink, Trust::Likely),
            inside: None,
        }
    }

    pub fn end(&mut self) {
        self.inside = None;
        self.literals.end();
    }

    pub fn line(&mut self, line: usize, text: &str) {
        let (bare, comment) = plain::split_comment(text);
        let bare = if text.starts_with("#define") { text } else { bare };
        if self.inside.is_none() && self.literals.take_if_bare(line, bare) {
            return self.aside.pass_over(line, comment, Passed::Comment);
        }
        let mut at = self.inside.map_or(0, |end| self.enclosed(line, text, end));
        while let (before, rest) = text.split_at(at)
            && let Some(first) = rest.chars().next()
        {
            let opens = |&(start, end): &(&str, &str)| {
                rest.strip_prefix(start).is_some_and(|after| encloses(before, after, end))
            };
            if is_comment(before, rest) {
                return self.aside.pass_over(line, rest, Passed::Comment);
            } else if let Some((start, end)) = STARTS.into_iter().zip(ENDS).find(opens) {
                at += start.len() + self.enclosed(line, &rest[start.len()..], end);
            } else if first.is_whitespace() || "[]{}(),:;=<>%&\\".contains(first) {
                self.literals.sign(line, first);
                at += first.len_utf8();
            } else {
                // Among so many digits, `*` is a blank.
                let is_board =
                    rest.bytes().take_while(|b| b.is_ascii_digit() || *b == b'*').count() >= 16;
                let signs = if is_board { "*" } else { "._-+" };
                let length = rest.find(|c: char| !c.is_alphanumeric() && !signs.contains(c));
                let word = &rest[..length.unwrap_or(rest.len()).max(first.len_utf8())];
                self.literals.word(line, word);
                at += word.len();
            }
        }
    }

    /// Takes a string or a comment up to `end` or the end of the line, and returns its length.
    fn enclosed(&mut self, line: usize, text: &str, end: &'static str) -> usize {
        let stop = closing(text, end);
        let inner = text[..stop.unwrap_or(text.len())].trim_end_matches('\\');
        let inner = inner.replace("\\r", "").replace("\\n", "\n").replace("\\t", "\t");
        let began_earlier = self.inside.is_some();
        self.inside = stop.is_none().then_some(end);
        if end == "*/" {
            self.aside.pass_over(line, &inner, Passed::Comment);
        } else if !began_earlier && stop.is_some() {
            self.literals.string(line, &inner);
        } else {
            self.literals.text(line, &inner, stop.is_some());
        }
        stop.map_or(text.len(), |at| at + end.len())
    }
}

fn closing(text: &str, end: &str) -> Option<usize> {
    let escapes = |at: usize| text[..at].bytes().rev().take_while(|&b| b == b'\\').count();
    text.match_indices(end).map(|(at, _)| at).find(|&at| escapes(at) % 2 == 0)
}

/// Whether a sign opens a string, and is not an apostrophe, a lifetime or part of a pattern.
fn encloses(before: &str, after: &str, end: &str) -> bool {
    match end {
        // Three of these are Markdown's fence, and what it holds is code.
        "`" => !after.starts_with('`') && !before.ends_with('`'),
        "*/" => !before.ends_with(|c: char| c.is_ascii_digit() || c == '*'),
        "\"\"\"" | "'''" => true,
        "'" if before.ends_with(['&', '<']) => false,
        _ => closing(after, end).is_some() || (end == "\"" && !after.contains([')', ';', '/'])),
    }
}

fn is_comment(before: &str, rest: &str) -> bool {
    let after_value =
        || before.trim_end().ends_with(|c: char| c.is_alphanumeric() || ")]".contains(c));
    let count = |signs: [char; 2]| rest.matches(signs).count();
    match rest.as_bytes() {
        // Taking Python's division for a comment does harm only where it cuts off a bracket.
        [b'/', b'/', ..] if before.ends_with(':') => false,
        [b'/', b'/', ..] => !after_value() || count(['(', '[']) == count([')', ']']),
        [b'#', ..] if rest.starts_with("#define") || before.ends_with(['.', 'r', '"', '(']) => {
            false
        }
        [b'#', after @ ..] => !before.is_empty() || !one_line::is_numbering(after),
        _ => false,
    }
}
