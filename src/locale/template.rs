//! The marks in a sentence's template. Filling one and checking its translation read it alike.

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum TemplatePiece<'a> {
    Words(&'a str),
    /// `{name}`
    Hole(&'a str),
    /// Between backticks. It may have holes.
    Code(&'a str),
    /// `**`, which both opens and closes.
    Bold,
    /// `<name>`, or `</>`, whose name is `/`.
    Tag(&'a str),
    /// `[one|many]` goes by the last hole before it, and `[n:one|many]` by the hole `n`.
    Plural {
        counted: Option<&'a str>,
        forms: Vec<&'a str>,
    },
}

pub fn pieces(mut rest: &str) -> impl Iterator<Item = TemplatePiece<'_>> {
    std::iter::from_fn(move || {
        let start = rest.chars().next()?.len_utf8();
        let (piece, after) = mark(rest).unwrap_or_else(|| {
            let end = rest[start..].find(['{', '[', '`', '*', '<']);
            let (words, after) = rest.split_at(end.map_or(rest.len(), |end| start + end));
            (TemplatePiece::Words(words), after)
        });
        rest = after;
        Some(piece)
    })
}

/// The same for what is between backticks, where only holes mean anything.
pub fn pieces_of_code(code: &str) -> impl Iterator<Item = TemplatePiece<'_>> {
    let mut rest = code;
    std::iter::from_fn(move || {
        let start = rest.chars().next()?.len_utf8();
        let (piece, after) = hole(rest).unwrap_or_else(|| {
            let end = rest[start..].find('{').map_or(rest.len(), |end| start + end);
            (TemplatePiece::Words(&rest[..end]), &rest[end..])
        });
        rest = after;
        Some(piece)
    })
}

/// The mark that a text begins with, and what follows it.
fn mark(text: &str) -> Option<(TemplatePiece<'_>, &str)> {
    match text.as_bytes()[0] {
        b'{' => hole(text),
        b'`' => text[1..].split_once('`').map(|(code, after)| (TemplatePiece::Code(code), after)),
        b'*' => text.strip_prefix("**").map(|after| (TemplatePiece::Bold, after)),
        b'<' => {
            let (name, after) = text[1..].split_once('>')?;
            (name == "/" || is_name(name)).then_some((TemplatePiece::Tag(name), after))
        }
        b'[' => {
            let (inside, after) = text[1..].split_once(']').filter(|it| it.0.contains('|'))?;
            let (counted, forms) = match inside.split_once(':') {
                Some((name, forms)) if is_name(name) => (Some(name), forms),
                _ => (None, inside),
            };
            Some((TemplatePiece::Plural { counted, forms: forms.split('|').collect() }, after))
        }
        _ => None,
    }
}

fn hole(text: &str) -> Option<(TemplatePiece<'_>, &str)> {
    let (name, after) = text.strip_prefix('{')?.split_once('}')?;
    is_name(name).then_some((TemplatePiece::Hole(name), after))
}

fn is_name(name: &str) -> bool {
    name.starts_with(|c: char| c.is_ascii_lowercase())
        && name.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_'))
}
