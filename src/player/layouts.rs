//! Keyboards in other scripts. A letter counts as the Latin one in the same position.

use super::Key;

const QWERTY: &str = "qwertyuiop[]asdfghjklzxcvbnm./";
/// What those keys type, with a space where there is nothing to map.
const LAYOUTS: [&str; 5] = [
    "йцукенгшщзхъфывапролдячсмитью ", // Russian
    "йцукенгшщзхїфівапролдячсмитью ", // Ukrainian
    "/'קראטוןםפ  שדגכעיחלךזסבהנמצץ ", // Hebrew
    ";ςερτυθιοπ  ασδφγηξκλζχψωβνμ  ", // Greek
    "ضصثقفغعهخحجدشسيبلاتنمئءؤر ىةزظ",  // Arabic
];

#[derive(Default)]
pub struct Keyboard {
    /// The layout of the last letter. Hebrew and Greek have a sign on Q, which only this tells apart.
    layout: Option<&'static str>,
}

impl Keyboard {
    pub fn in_latin(&mut self, key: Key) -> Key {
        match key {
            Key::Char(c) => Key::Char(self.latin(c)),
            // Windows sends Ctrl with the local letter. In an unknown script it may be Ctrl-C.
            Key::Ctrl(c) => Key::Ctrl(Some(self.latin(c)).filter(char::is_ascii).unwrap_or('c')),
            other => other,
        }
    }

    fn latin(&mut self, typed: char) -> char {
        let c = typed.to_lowercase().next().unwrap_or(typed);
        if c.is_alphabetic() {
            self.layout = LAYOUTS.into_iter().find(|layout| layout.contains(c));
        }
        let mut positions = self.layout.unwrap_or_default().chars().zip(QWERTY.chars());
        positions.find(|&(local, _)| local == c && c != ' ').map_or(c, |(_, latin)| latin)
    }
}
