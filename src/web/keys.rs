//! The browser's key events as the player's keys.

use serde::Deserialize;

use crate::player::Key;

/// The fields of a `KeyboardEvent`.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default)]
pub struct KeyEvent {
    /// What the key types, or its name.
    pub key: String,
    /// Where the key is, by what it types in the United States.
    pub code: String,
    pub ctrl: bool,
    pub alt: bool,
    pub meta: bool,
}

/// Tab moves between a page's controls, a page cannot quit, and most of Ctrl is the browser's.
pub fn is_in_page(key: Key) -> bool {
    match key {
        Key::Tab | Key::Char('q') => false,
        Key::Ctrl(letter) => matches!(letter, 'e' | 'u'),
        _ => true,
    }
}

impl KeyEvent {
    /// `None` for a key that is the browser's own. `is_text` says whether a letter is meant as itself.
    pub fn key(&self, is_text: impl Fn(char) -> bool) -> Option<Key> {
        if self.meta {
            return None;
        }
        let Ok(typed) = self.key.parse::<char>() else {
            return self.named().filter(|_| !self.ctrl && !self.alt);
        };
        let latin = self.by_position().filter(|_| !typed.is_ascii()).unwrap_or(typed);
        if self.alt {
            // Alt with a letter or a digit is a shortcut. Option and AltGr type signs such as `[`.
            (!typed.is_ascii_alphanumeric()).then_some(Key::Char(typed))
        } else if self.ctrl {
            Some(Key::Ctrl(latin)).filter(|&key| is_in_page(key))
        } else {
            Some(Key::Char(if is_text(typed) { typed } else { latin }))
        }
    }

    fn named(&self) -> Option<Key> {
        Some(match self.key.as_str() {
            "Enter" => Key::Enter,
            "Escape" => Key::Esc,
            "Backspace" => Key::Backspace,
            "Delete" => Key::Delete,
            "ArrowLeft" => Key::Left,
            "ArrowRight" => Key::Right,
            "ArrowUp" => Key::Up,
            "ArrowDown" => Key::Down,
            "Home" => Key::Home,
            "End" => Key::End,
            "PageUp" => Key::PageUp,
            "PageDown" => Key::PageDown,
            _ => return None,
        })
    }

    /// A browser says where a key is, so this serves every script.
    fn by_position(&self) -> Option<char> {
        match self.code.as_str() {
            "BracketLeft" => Some('['),
            "BracketRight" => Some(']'),
            "Period" => Some('.'),
            "Minus" => Some('-'),
            "Equal" => Some('+'),
            "Slash" => Some('?'),
            code => {
                let name = code.strip_prefix("Key").or(code.strip_prefix("Digit"))?;
                name.chars().next().map(|c| c.to_ascii_lowercase())
            }
        }
    }
}
