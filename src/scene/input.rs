//! A line that the user types in, as data.

use super::{Role, Text, text};

#[derive(Debug, Clone, PartialEq, Default)]
pub struct InputLine {
    /// The name that a formula's line assigns to. Empty for any other answer.
    pub label: String,
    pub typed: String,
    /// What is typed, with its caret, and any fault underlined.
    pub shown: Text,
    pub focused: bool,
}

impl InputLine {
    /// For an output that has only characters.
    pub fn as_text(&self) -> Text {
        let marker = if self.focused { Role::Current.on("▸") } else { " ".into() };
        match self.label.as_str() {
            "" => text![marker, " ", &self.shown],
            label => text![marker, " ", Text::code(label).strong(), " = ", &self.shown],
        }
    }
}
