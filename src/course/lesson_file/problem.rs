//! What can be wrong with a lesson file.

use std::ops::Range;

use toml::Spanned;

use super::keys::FORMAT;
use crate::model::formula::Lang;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Problem {
    pub span: Range<usize>,
    pub message: String,
    pub help: String,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Rejection {
    /// Things for the author to fix. There is at least one.
    Problems(Vec<Problem>),
    Refused(LessonRefusal),
}

/// The file cannot be shown as it was asked for, whether or not it is sound.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum LessonRefusal {
    #[error(
        "it is in format {0}, and this explain reads up to format {FORMAT}. Install a newer explain"
    )]
    Newer(i64),
    #[error("it has {0} slides, and the limit is 1,000. Split it into several lessons")]
    TooManySlides(usize),
    #[error("it has no {0} version. Leave out --lang, or add \"{id}\" to the lesson's `langs`", id = .0.id())]
    OtherLanguage(Lang),
}

impl Problem {
    pub fn new(span: Range<usize>, message: impl ToString) -> Self {
        Self { span, message: message.to_string(), help: String::new() }
    }

    pub fn at<T>(value: &Spanned<T>, message: impl ToString) -> Self {
        Self::new(value.span(), message)
    }

    pub fn help(self, help: impl Into<String>) -> Self {
        Self { help: help.into(), ..self }
    }

    pub fn line(&self, source: &str) -> usize {
        1 + source.bytes().take(self.span.start).filter(|&b| b == b'\n').count()
    }

    /// Word processors change quotes and spaces unasked, and TOML's own message would not say so.
    pub fn of_toml(error: &toml::de::Error, source: &str) -> Self {
        let span = error.span().unwrap_or(0..0);
        let start =
            source[..source.floor_char_boundary(span.start)].rfind('\n').map_or(0, |at| at + 1);
        let line = source[start..].lines().next().unwrap_or_default();
        // Inside straight quotes they are ordinary text.
        let outside = without_closed_strings(line);
        let culprit = |chars: &[char]| {
            outside.match_indices(chars).next().map(|(at, c)| start + at..start + at + c.len())
        };
        if let Some(span) = culprit(&['“', '”', '‘', '’', '„', '«', '»']) {
            return Self::new(span, "curly quotes cannot open or close text")
                .help("use straight quotes, \" or ', and turn off smart quotes in your editor");
        }
        if let Some(span) = culprit(&['\u{a0}', '\u{3000}', '\u{200b}', '\u{200e}', '\u{200f}']) {
            return Self::new(span, "this is a special space or an invisible mark")
                .help("replace it with an ordinary space");
        }
        let has_inner_quote = line.matches('"').count() % 2 == 1
            && source.get(..span.start).is_some_and(|before| before.ends_with('"'));
        if has_inner_quote && !line.contains("\"\"\"") {
            return Self::new(span, "the text has ended at the quote before this")
                .help("for a quote inside it, write \\\"");
        }
        // serde's wording is for programmers, and toml passes it on only as text.
        let message = (error.message().replace("unknown variant", "unknown value"))
            .replace("missing field", "this needs");
        let plainer = |text: String, name| text.replace(name, "a whole number from 0 up");
        Self::new(span, ["usize", "u16", "u64"].into_iter().fold(message, plainer))
    }
}

/// The line with each closed string blanked out, byte for byte.
fn without_closed_strings(line: &str) -> String {
    let parts: Vec<&str> = line.split('"').collect();
    let blanked = |(n, part): (usize, &&str)| {
        if n % 2 == 1 && n + 1 < parts.len() { " ".repeat(part.len()) } else { part.to_string() }
    };
    parts.iter().enumerate().map(blanked).collect::<Vec<_>>().join("\"")
}

impl From<Problem> for Rejection {
    fn from(problem: Problem) -> Self {
        Self::Problems(vec![problem])
    }
}

/// Turns an error about a value into a problem at that value.
pub trait Blame<T> {
    fn blame<V>(self, value: &Spanned<V>) -> Result<T, Problem>;
}

impl<T, E: ToString> Blame<T> for Result<T, E> {
    fn blame<V>(self, value: &Spanned<V>) -> Result<T, Problem> {
        self.map_err(|error| Problem::at(value, error))
    }
}
