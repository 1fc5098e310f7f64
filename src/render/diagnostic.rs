//! An error in someone's text, with a caret under the place.

use std::ops::Range;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};

use crate::words;

pub struct Diagnostic<'a> {
    /// The file or flag that the text came from.
    pub origin: &'a str,
    pub source: &'a str,
    pub span: Range<usize>,
    pub message: &'a str,
    pub help: &'a str,
}

impl Diagnostic<'_> {
    pub fn render(&self) -> String {
        self.render_as(Level::ERROR)
    }

    pub fn render_as_warning(&self) -> String {
        self.render_as(Level::WARNING)
    }

    fn render_as(&self, level: Level) -> String {
        // Cleaning changes lengths, so the span is measured again on the cleaned parts.
        let start = self.source.floor_char_boundary(self.span.start);
        let end = self.source.ceil_char_boundary(self.span.end).max(start);
        let [before, inside, after] =
            [&self.source[..start], &self.source[start..end], &self.source[end..]].map(clean);
        let span = before.len()..before.len() + inside.len();
        let snippet = Snippet::source(before + &inside + &after)
            .path(words::printable(self.origin))
            .annotation(AnnotationKind::Primary.span(span));
        let mut report = level.primary_title(words::printable(self.message)).element(snippet);
        if !self.help.is_empty() {
            report = report.element(Level::HELP.message(words::printable(self.help)));
        }
        Renderer::plain().term_width(100).render(&[report])
    }
}

/// Makes every line printable, and keeps the line breaks.
pub fn clean(text: &str) -> String {
    let lines = text.split('\n').map(|line| words::printable(line.trim_end_matches('\r')));
    lines.collect::<Vec<_>>().join("\n")
}
