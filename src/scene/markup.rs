//! The two marks that prose may use, `code` and **bold**, and the colouring of names in code.
//!
//! Full Markdown would read `i*3 + j*3` as emphasis.

use super::{Role, Span, Style, Text};
use crate::model::formula::Name;

/// Names that keep their colour in code. Aliases such as `box` are ordinary words there.
const COLOURED: [&str; 13] = [
    "cube_index",
    "cube_row",
    "cube_col",
    "cube_size",
    "cubeIndex",
    "cubeRow",
    "cubeCol",
    "cubeSize",
    "i",
    "j",
    "k",
    "h",
    "w",
];

impl Text {
    pub fn code(source: &str) -> Self {
        Self::coloured(source, |word| COLOURED.contains(&word).then(|| Name::spelled(word))?)
    }

    /// Code, with each word in the colour of the name that it stands for.
    pub fn coloured(source: &str, meaning: impl Fn(&str) -> Option<Name>) -> Self {
        let is_word = |c: char| c.is_alphanumeric() || c == '_';
        let (mut code, mut rest) = (Self::default(), source);
        while let Some(first) = rest.chars().next() {
            let end = rest.find(|c| is_word(c) != is_word(first)).unwrap_or(rest.len());
            let role = meaning(&rest[..end]).map_or(Role::Plain, Role::of);
            code.push(&rest[..end], Style { role, code: true, ..Style::default() });
            rest = &rest[end..];
        }
        code
    }

    /// One paragraph. A mark with no partner is ordinary text.
    pub fn markup(source: &str) -> Self {
        let mut marked = Self::default();
        let mut strong = false;
        let mut rest = source;
        while let Some(first) = rest.chars().next() {
            if let Some((code, after)) = rest.strip_prefix('`').and_then(|r| r.split_once('`')) {
                marked = marked.and(Self::code(code).restyled(|style| style.strong = strong));
                rest = after;
            } else if let Some(after) = rest.strip_prefix("**")
                && (strong || after.contains("**"))
            {
                strong = !strong;
                rest = after;
            } else {
                let (plain, after) = rest.split_at(first.len_utf8());
                marked.push(plain, Style { strong, ..Style::default() });
                rest = after;
            }
        }
        marked
    }

    /// For places with room for one paragraph: any more are run on.
    pub fn run_on(source: &str) -> Self {
        Self::join(Self::paragraphs(source), " ")
    }

    pub fn paragraphs(source: &str) -> Vec<Self> {
        paragraphs_in(source).iter().map(|paragraph| Self::markup(paragraph)).collect()
    }

    /// As a plain string that still shows where its code is.
    pub fn with_backticks(&self) -> String {
        let run = |spans: &[Span]| {
            let text = String::from_iter(spans.iter().map(|span| &*span.text));
            if spans[0].style.code { format!("`{text}`") } else { text }
        };
        self.spans().chunk_by(|a, b| a.style.code == b.style.code).map(run).collect()
    }
}

/// An empty line, or a line that starts with `- `, begins a paragraph. Other line ends are spaces.
pub fn paragraphs_in(source: &str) -> Vec<String> {
    let mut paragraphs = vec![Vec::new()];
    for line in source.lines().map(str::trim) {
        if line.is_empty() || line.starts_with("- ") {
            paragraphs.push(Vec::new());
        }
        if let Some(lines) = paragraphs.last_mut().filter(|_| !line.is_empty()) {
            lines.push(line);
        }
    }
    paragraphs.iter().filter(|lines| !lines.is_empty()).map(|lines| lines.join(" ")).collect()
}

/// The byte at which the words of a line's comment start. `//` after an operand is a division.
pub fn comment_in(line: &str) -> Option<usize> {
    let starts_one = |&(at, _): &(usize, &str)| {
        let before = &line[..at];
        before.trim().is_empty()
            || before.ends_with("  ")
            || before.trim_end().ends_with([';', '{', '}'])
    };
    let (at, sign) =
        line.match_indices("# ").chain(line.match_indices("// ").filter(starts_one)).min()?;
    Some(at + sign.len())
}
