//! Finds the values in a sentence that runs right to left, so that each can be isolated. The
//! browser orders all the rest. Left to it, `7 // 3 = 2` would show as `2 = 3 // 7`.
//!
//! ```text
//! value    operand (sign operand)*          7 // 3 = 2, 2×3
//! operand  a number, a Latin name, marked code, or brackets that hold only such things
//! ```

use std::ops::Range;

use crate::locale::is_right_to_left;
use crate::scene::{Span, Text};

/// Stands for each byte of what is code, or one value, already.
const MARKED: char = '\0';
const SIGNS: &str = "+-−*/%=×÷<>→^&|";

pub fn values(text: &Text) -> Vec<Range<usize>> {
    let outline = String::from_iter(
        text.spans().chunk_by(|a, b| a.style.apart == b.style.apart).map(outline),
    );
    let (mut found, mut at) = (Vec::new(), 0);
    while let Some(next) = outline[at..].chars().next() {
        // A hyphen straight after a letter joins a prefix, as in ב-3, and is no minus.
        let is_hyphen = next == '-' && outline[..at].ends_with(is_right_to_left);
        match value(&outline[at..]).filter(|_| !is_hyphen) {
            Some(length) => {
                found.push(at..at + length);
                at += length;
            }
            None => at += next.len_utf8(),
        }
    }
    found
}

/// The spaces at the ends of what is set apart belong to the sentence.
fn outline(spans: &[Span]) -> String {
    let marked = |text: &str| MARKED.to_string().repeat(text.len());
    if !spans[0].style.apart {
        let outlined =
            |span: &Span| if span.style.code { marked(&span.text) } else { span.text.to_string() };
        return spans.iter().map(outlined).collect();
    }
    let text = String::from_iter(spans.iter().map(|span| span.text.as_str()));
    text.replacen(text.trim(), &marked(text.trim()), 1)
}

/// The length of the value that a text begins with.
fn value(text: &str) -> Option<usize> {
    let mut length = operand(text)?;
    while let Some(link) = link(&text[..length], &text[length..])
        && let Some(next) = operand(&text[length + link..]).or(unknown(text, length + link))
    {
        length += link + next;
    }
    Some(length)
}

/// The `?` of `2 + 3 = ?`, if it stands at `at`.
fn unknown(text: &str, at: usize) -> Option<usize> {
    (text[at..].starts_with('?') && text[..at].ends_with(' ')).then_some(1)
}

/// The length of what joins two operands: a sign, or the space between two Latin words.
fn link(before: &str, rest: &str) -> Option<usize> {
    let spaced = rest.trim_start_matches(' ');
    // With a space on each side, a colon divides, as it does in school.
    let signed = rest.strip_prefix(" : ").or(spaced.strip_prefix("!="));
    let signed = signed.unwrap_or(spaced.trim_start_matches(|c| SIGNS.contains(c)));
    let after = signed.trim_start_matches(' ');
    let joins_words =
        before.ends_with(char::is_alphabetic) && after.starts_with(char::is_alphabetic);
    (after.len() < rest.len() && (signed.len() < spaced.len() || joins_words))
        .then_some(rest.len() - after.len())
}

fn operand(text: &str) -> Option<usize> {
    let start = text.len() - text.trim_start_matches(['-', '−', '×', '+']).len();
    let mut end = start;
    while let Some(length) = name(&text[end..]).or_else(|| brackets(&text[end..])) {
        end += length;
    }
    let is_stepped = text[end..].starts_with("++") || text[end..].starts_with("--");
    (end > start).then_some(if is_stepped { end + 2 } else { end })
}

/// Such as `3.5`, `1,000`, `checker.py` or `C#`. A mark at its end belongs to the sentence.
fn name(text: &str) -> Option<usize> {
    let is_in_name =
        |c: char| (c.is_alphanumeric() && !is_right_to_left(c)) || matches!(c, MARKED | '_');
    let end = text.find(|c| !is_in_name(c) && !".,:'#%".contains(c)).unwrap_or(text.len());
    let name = text[..end].trim_end_matches(['.', ',', ':', '\'']);
    name.starts_with(is_in_name).then_some(name.len())
}

fn brackets(text: &str) -> Option<usize> {
    let mut depth = 0;
    for (at, c) in text.char_indices() {
        match c {
            '(' | '[' | '{' => depth += 1,
            _ if depth == 0 || is_right_to_left(c) => return None,
            ')' | ']' | '}' if depth == 1 => return Some(at + 1),
            ')' | ']' | '}' => depth -= 1,
            _ => {}
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    fn found(markup: &str) -> Vec<String> {
        let text = Text::markup(markup);
        values(&text).into_iter().map(|bytes| text.part(bytes).to_string()).collect()
    }

    #[test]
    fn arithmetic_is_one_value() {
        assert_eq!(found("התא (2, 1) בלוח 2×3."), ["(2, 1)", "2×3"]);
        assert_eq!(found("(ראו 7 // 3 = 2), ב-3 או -1?"), ["7 // 3 = 2", "3", "-1"]);
        assert_eq!(found("כתבו 3 * (i + 1), ואז board[i][j]"), ["3 * (i + 1)", "board[i][j]"]);
        assert_eq!(found("עם `k` = 2.5 ב-Visual Studio"), ["k = 2.5", "Visual Studio"]);
        assert_eq!(found("כותבים i++ ואז --j ב-C++."), ["i++", "--j", "C++"]);
        assert_eq!(found("וגם 10 : 2 = 5, או 2 + 3 = ? נסו"), ["10 : 2 = 5", "2 + 3 = ?"]);
    }

    #[test]
    fn a_sentence_s_own_marks_join_nothing() {
        assert_eq!(found("בקבוצות של 3. 2 קבוצות"), ["3", "2"]);
        assert_eq!(found("את `row`. `col` בא"), ["row", "col"]);
        assert_eq!(found("בלוח 4×4, 3 בלוח"), ["4×4", "3"]);
        assert_eq!(found("בקוביה 5, `i = 2` ואז `k` 3 (2 תאים)"), ["5", "i = 2", "k", "3", "2"]);
    }
}
