//! Text in a script that runs right to left. Left alone, a browser would show `(2, 1)` in it as `(1 ,2)`.

use std::ops::Range;

pub fn is_right_to_left(c: char) -> bool {
    matches!(c, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}' | '\u{1e800}'..='\u{1efff}')
}

/// The length of what the player put before the author's words, such as `Not yet.` or `Hint 1 of 2:`.
pub fn prefix(text: &str) -> usize {
    let before = &text[..text.find(is_right_to_left).unwrap_or(0)];
    let ends = before.match_indices(['.', ':', '!']).map(|(at, _)| at + 1);
    let end = ends.rev().find(|&end| before[end..].starts_with(' '));
    end.filter(|&end| before[..end].contains(char::is_alphabetic)).unwrap_or(0)
}

/// The stretches of numbers, signs and Latin letters, which must stay left to right.
pub fn islands(text: &str) -> Vec<Range<usize>> {
    let mut islands = Vec::new();
    let mut start = 0;
    for (end, letter) in text.match_indices(is_right_to_left).chain([(text.len(), "")]) {
        islands.extend(island(&text[start..end]).map(|it| start + it.start..start + it.end));
        start = end + letter.len();
    }
    islands
}

/// Without the punctuation at its ends, which belongs to the sentence, but with brackets that pair up.
fn island(stretch: &str) -> Option<Range<usize>> {
    let mut start = stretch.find(char::is_alphanumeric)?;
    let (last, c) = stretch.char_indices().rfind(|(_, c)| c.is_alphanumeric())?;
    let mut end = last + c.len_utf8();
    // A hyphen straight after a letter joins a prefix, as in ב-3. After a space it is a minus.
    start -= usize::from(stretch[..start].ends_with(" -") || stretch[..start].ends_with("(-"));
    loop {
        let count = |signs: [char; 2]| stretch[start..end].matches(signs).count();
        let (opened, closed) = (count(['(', '[']), count([')', ']']));
        match (stretch[..start].ends_with(['(', '[']), stretch[end..].starts_with([')', ']'])) {
            (true, true) => (start, end) = (start - 1, end + 1),
            (true, false) if closed > opened => start -= 1,
            (false, true) if opened > closed => end += 1,
            _ => return Some(start..end),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn arithmetic_is_set_apart_and_the_sentence_keeps_its_punctuation() {
        let found =
            |text: &'static str| Vec::from_iter(islands(text).into_iter().map(|it| &text[it]));
        assert_eq!(found("התא (2, 1) בלוח 4×4."), ["(2, 1)", "4×4"]);
        assert_eq!(found("(ראו 7 // 3 = 2), ב-3 או -1?"), ["7 // 3 = 2", "3", "-1"]);
        assert_eq!(found("כתבו 3 * (i + 1), ואז"), ["3 * (i + 1)"]);
    }

    #[test]
    fn a_prefix_ends_with_its_sentence() {
        assert_eq!(prefix("Not yet. i הוא"), "Not yet.".len());
        assert_eq!(prefix("Hint 1 of 2: (2, 1) הוא"), "Hint 1 of 2:".len());
        assert_eq!((prefix("3. שיעור"), prefix("All. English")), (0, 0));
    }
}
