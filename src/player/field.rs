//! One line of typed text.

use super::Edit;
use crate::formula::MAX_LENGTH;
use crate::scene::{Role, Text, text};
use crate::words;

#[derive(Debug, Clone, Default)]
pub struct Field {
    before: String,
    after: String,
}

impl Field {
    pub fn holding(text: &str) -> Self {
        Self { before: text.into(), after: String::new() }
    }

    pub fn text(&self) -> String {
        format!("{}{}", self.before, self.after)
    }

    pub fn is_blank(&self) -> bool {
        self.text().trim().is_empty()
    }

    pub fn edit(&mut self, edit: Edit) {
        let take_first = |text: &mut String| (!text.is_empty()).then(|| text.remove(0));
        match edit {
            // One character too many is let in, so that the parser reports the limit.
            Edit::Insert(c)
                if words::is_unprintable(c) || self.text().chars().count() > MAX_LENGTH => {}
            Edit::Insert(c) => self.before.push(c),
            Edit::Backspace => drop(self.before.pop()),
            Edit::Delete => drop(take_first(&mut self.after)),
            Edit::Clear => *self = Self::default(),
            Edit::Left => self.before.pop().into_iter().for_each(|c| self.after.insert(0, c)),
            Edit::Right => self.before.extend(take_first(&mut self.after)),
            Edit::Home => *self = Self { before: String::new(), after: self.text() },
            Edit::End => *self = Self::holding(&self.text()),
        }
    }

    /// The text, with a caret if the field has the focus.
    pub fn shown(&self, focused: bool) -> Text {
        if !focused {
            return Text::code(&self.text());
        }
        let mut after = self.after.chars();
        // A no-break space, so that wrapping never drops the caret.
        let under = after.next().filter(|&c| c != ' ').unwrap_or('\u{a0}');
        text![Text::code(&self.before), Role::Caret.on(under), Text::code(after.as_str())]
    }
}
