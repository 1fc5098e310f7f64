//! One line of typed text.

use std::ops::Range;

use crate::model::formula::MAX_LENGTH;
use crate::player::Edit;
use crate::scene::{InputLine, Role, Style, Text};
use crate::words;

/// Stands for a line break that was pasted into one line, so that `1⏎2` is never read as 12.
pub const LINE_BREAK: &str = "⏎";

/// The lines of a paste that have something on them.
pub fn pasted_lines(text: &str) -> Vec<&str> {
    let lines = text.split(['\n', '\r', '\u{2028}', '\u{2029}']);
    lines.map(str::trim).filter(|line| !line.is_empty()).collect()
}

#[derive(Debug, Clone, Default)]
pub struct Field {
    before: String,
    after: String,
    /// As in any editor: typing replaces the text, and moving the caret keeps it.
    pub is_selected: bool,
}

impl Field {
    pub fn holding(text: &str) -> Self {
        Self { before: words::printable(text), ..Self::default() }
    }

    pub fn text(&self) -> String {
        format!("{}{}", self.before, self.after)
    }

    /// As the only line of an answer.
    pub fn as_answer(&self) -> InputLine {
        InputLine {
            label: String::new(),
            typed: self.text(),
            shown: self.shown(true, None),
            focused: true,
        }
    }

    pub fn is_blank(&self) -> bool {
        self.text().trim().is_empty()
    }

    pub fn is_caret_at_end(&self) -> bool {
        self.after.is_empty()
    }

    pub fn paste(&mut self, text: &str) {
        let line = words::printable(&pasted_lines(text).join(LINE_BREAK));
        for c in line.chars().take(MAX_LENGTH + 1) {
            self.edit(Edit::Insert(c));
        }
    }

    pub fn edit(&mut self, edit: Edit) {
        let changes_text = matches!(edit, Edit::Insert(_) | Edit::Backspace | Edit::Delete);
        if std::mem::take(&mut self.is_selected) && changes_text {
            *self = Self::default();
        }
        let take_first = |text: &mut String| (!text.is_empty()).then(|| text.remove(0));
        match edit {
            // One character too many is let in, so that the parser reports the limit.
            Edit::Insert(c)
                if words::is_unprintable(c) || self.text().chars().count() > MAX_LENGTH => {}
            Edit::Insert(c) => self.before.push(c),
            Edit::Backspace => drop(self.before.pop()),
            Edit::Delete => drop(take_first(&mut self.after)),
            Edit::Clear => *self = Self::default(),
            Edit::Left => {
                self.after = self.before.pop().into_iter().chain(self.after.chars()).collect()
            }
            Edit::Right => self.before.extend(take_first(&mut self.after)),
            Edit::Home => *self = Self { after: self.text(), ..Self::default() },
            Edit::End => *self = Self::holding(&self.text()),
        }
    }

    /// The text, with a caret if the field has the focus, and the bytes at `fault` underlined.
    pub fn shown(&self, focused: bool, fault: Option<Range<usize>>) -> Text {
        self.shown_as(Text::code(&self.text()), focused, fault)
    }

    /// The same, given the text in colours of the caller's choosing.
    pub fn shown_as(&self, code: Text, focused: bool, fault: Option<Range<usize>>) -> Text {
        let mut shown = Text::default();
        let mut at = 0;
        // The space at the end gives the caret somewhere to stand.
        for span in code.and(Text::code(" ")).spans() {
            for c in span.text.chars() {
                let underlined = fault.as_ref().is_some_and(|fault| fault.contains(&at));
                let is_lit = focused && (self.is_selected || at == self.before.len());
                let role = if is_lit { Role::Caret } else { span.style.role };
                // A no-break space, so that wrapping never drops the caret.
                let shown_as = if is_lit && c == ' ' { '\u{a0}' } else { c };
                shown.push(
                    shown_as.encode_utf8(&mut [0; 4]),
                    Style { role, underlined, ..span.style },
                );
                at += c.len_utf8();
            }
        }
        shown
    }
}
