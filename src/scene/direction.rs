//! Text that mixes scripts which run in opposite directions.

use super::Text;
use crate::locale::is_right_to_left;

impl Text {
    /// Whether any of its words, as against its code, is in a script such as Hebrew.
    pub fn has_right_to_left_words(&self) -> bool {
        let mut words = self.spans().iter().filter(|span| !span.style.code);
        words.any(|span| !span.text.is_ascii() && span.text.contains(is_right_to_left))
    }

    /// As one value, which keeps its own order among words that run right to left.
    pub(super) fn set_apart(self) -> Self {
        let has_own_parts = self.spans().iter().any(|span| span.style.apart);
        if has_own_parts || self.has_right_to_left_words() {
            return self;
        }
        self.restyled(|style| style.apart = true)
    }

    /// A path runs left to right, though a name in it may not.
    pub fn left_to_right_name(self) -> Self {
        if self.has_right_to_left_words() { self.as_code() } else { self }
    }

    /// Joins the parts of an English sentence. If one is an author's Hebrew, the English on each
    /// side of it is kept whole.
    pub(super) fn left_to_right(parts: Vec<Self>) -> Self {
        if !parts.iter().any(Self::has_right_to_left_words) {
            return parts.into_iter().collect();
        }
        let stretch = |parts: &[Self]| {
            let joined = Self::from_iter(parts.iter().cloned());
            let is_in_words = |text: &str| text.contains(char::is_alphabetic);
            let mut words = joined.spans().iter().filter(|span| !span.style.code);
            if words.any(|span| is_in_words(&span.text)) { joined.set_apart() } else { joined }
        };
        let run_alike =
            |a: &Self, b: &Self| a.has_right_to_left_words() == b.has_right_to_left_words();
        parts.chunk_by(run_alike).map(stretch).collect()
    }
}
