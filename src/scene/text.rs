//! Text whose runs are tagged with what they mean, not with how they look.

use std::fmt::{self, Display};
use std::ops::Range;

use sudoku_explain::Shape;

use super::Stroke;
use crate::model::Pos;
use crate::model::formula::Name;
use crate::words;
use compact_str::{CompactString, ToCompactString};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub enum Role {
    #[default]
    Plain,
    Quiet,
    Cube,
    I,
    J,
    /// The side of a box.
    Size,
    Good,
    Bad,
    /// A cell that belongs to the box of this number.
    Tint(usize),
    /// A cell in the region under discussion.
    Lit,
    /// The one cell, or the one change, to look at.
    Current,
    /// A cell where something is wrong.
    Clash,
    /// A cell whose own label says that it has too much of something.
    Surplus,
    /// Where the next typed character goes.
    Caret,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub struct Style {
    pub role: Role,
    pub strong: bool,
    pub underlined: bool,
    /// Code stays together on a line, and runs left to right in any script.
    pub code: bool,
    /// One value, or a stretch of English, in a sentence that runs right to left.
    pub apart: bool,
    /// A term of a formula, which an arrow of this stroke draws.
    pub term: Option<Stroke>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Span {
    /// Most are a few characters, and so take no allocation.
    pub text: CompactString,
    pub style: Style,
}

/// One line or paragraph. It cannot hold a control character.
#[derive(Debug, Clone, PartialEq, Eq, Default)]
pub struct Text(Vec<Span>);

/// Joins pieces of code or layout into one [`Text`]. A sentence is written with `say!`.
macro_rules! text {
    ($($part:expr),* $(,)?) => {
        $crate::scene::Text::default()$(.and($part))*
    };
}
pub(crate) use text;

impl Role {
    pub fn of(name: Name) -> Self {
        match name {
            Name::CubeIndex | Name::CubeRow | Name::CubeCol | Name::StartRow | Name::StartCol => {
                Self::Cube
            }
            Name::I | Name::Counter | Name::Index => Self::I,
            Name::J => Self::J,
            Name::CubeSize | Name::Height | Name::Width => Self::Size,
            Name::BoardSize
            | Name::Row
            | Name::Col
            | Name::CellRow
            | Name::CellCol
            | Name::Unread => Self::Plain,
        }
    }

    /// `value`, in this role.
    pub fn on(self, value: impl Display) -> Text {
        Text::styled(value.to_compact_string(), Style { role: self, ..Style::default() })
    }
}

impl Text {
    pub fn styled(text: impl AsRef<str>, style: Style) -> Self {
        let mut styled = Self::default();
        styled.push(text.as_ref(), style);
        styled
    }

    pub fn push(&mut self, text: &str, style: Style) {
        let escaped = text.contains(words::is_unprintable).then(|| words::printable(text));
        let text = escaped.as_deref().unwrap_or(text);
        match self.0.last_mut() {
            _ if text.is_empty() => {}
            Some(last) if last.style == style => last.text.push_str(text),
            _ => self.0.push(Span { text: text.into(), style }),
        }
    }

    pub fn and(mut self, more: impl Into<Text>) -> Self {
        if self.is_empty() {
            return more.into();
        }
        self.extend([more.into()]);
        self
    }

    pub fn join(parts: impl IntoIterator<Item = Text>, separator: &str) -> Self {
        let mut parts = parts.into_iter();
        let first = parts.next().unwrap_or_default();
        parts.fold(first, |joined, part| joined.and(separator).and(part))
    }

    /// One after another, as a paragraph. They may be in different languages.
    pub fn sentences(sentences: impl IntoIterator<Item = Text>) -> Self {
        let mut sentences = Vec::from_iter(sentences);
        if sentences.iter().any(Self::has_right_to_left_words) {
            sentences = sentences.into_iter().map(Self::set_apart).collect();
        }
        Self::join(sentences, " ")
    }

    /// The text between two bytes.
    pub fn part(&self, bytes: Range<usize>) -> Self {
        let (mut part, mut at) = (Self::default(), 0);
        for span in &self.0 {
            let within = |byte: usize| byte.saturating_sub(at).min(span.text.len());
            part.push(&span.text[within(bytes.start)..within(bytes.end)], span.style);
            at += span.text.len();
        }
        part
    }

    /// For the start of a sentence. Code keeps its spelling.
    pub fn capitalized(mut self) -> Self {
        if let Some(first) = self.0.first_mut().filter(|first| !first.style.code) {
            first.text = words::capitalized(&first.text).into();
        }
        self
    }

    pub fn spans(&self) -> &[Span] {
        &self.0
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn has_terms(&self) -> bool {
        self.0.iter().any(|span| span.style.term.is_some())
    }

    pub fn restyled(mut self, change: impl Fn(&mut Style)) -> Self {
        self.0.iter_mut().for_each(|span| change(&mut span.style));
        self
    }

    pub fn strong(self) -> Self {
        self.restyled(|style| style.strong = true)
    }

    pub fn as_code(&self) -> Self {
        self.clone().restyled(|style| style.code = true)
    }
}

impl Extend<Text> for Text {
    fn extend<I: IntoIterator<Item = Text>>(&mut self, parts: I) {
        for span in parts.into_iter().flat_map(|part| part.0) {
            match self.0.last_mut() {
                Some(last) if last.style == span.style => last.text.push_str(&span.text),
                _ => self.0.push(span),
            }
        }
    }
}

impl FromIterator<Text> for Text {
    fn from_iter<I: IntoIterator<Item = Text>>(parts: I) -> Self {
        let mut joined = Self::default();
        joined.extend(parts);
        joined
    }
}

macro_rules! plain_text_from {
    ($($source:ty),*) => {$(
        impl From<$source> for Text {
            fn from(value: $source) -> Self {
                Role::Plain.on(value)
            }
        }
    )*};
}
plain_text_from!(&str, String, &String, usize, Shape);

impl From<&Text> for Text {
    fn from(text: &Text) -> Self {
        text.clone()
    }
}

impl From<Pos> for Text {
    fn from(at: Pos) -> Self {
        Self::from(at.to_string()).as_code()
    }
}

impl Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|span| f.write_str(&span.text))
    }
}
