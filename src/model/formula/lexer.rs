//! Cuts an expression into tokens, forgiving what people paste.

use std::ops::Range;

use super::error::Cause;
use super::{Lang, Name, Op, spellings, vocabulary};

pub const MAX_LENGTH: usize = 1000;

/// Signs that only some languages have, or that only some places allow. The longest come first.
const SIGNS: [&str; 9] = ["**", "~~", ">>", "|", ",", "[", "]", ".", "="];

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Token<'a> {
    Number(i64),
    Decimal(f64),
    Word(&'a str),
    Op(Op),
    Sign(&'static str),
    Open,
    Close,
    End,
}

pub(super) type Spanned<'a> = (Token<'a>, Range<usize>);

/// What stands in the way, and where.
pub(super) type Snag = (Cause, Range<usize>);

/// Where the word that `int row =`, `let row: usize =` or `row:` sets is, and where the expression starts.
pub(super) fn assignment(code: &str) -> (Option<Range<usize>>, usize) {
    let is_plain = |c: char| is_letter(c) || c.is_whitespace() || ".:".contains(c);
    let head = code
        .split_once('=')
        .or(code.split_once(':'))
        .map(|(head, _)| head)
        .filter(|head| head.chars().all(is_plain));
    let declared = head.and_then(|head| head.split(':').next()).unwrap_or_default().trim_end();
    match (head, declared.split_whitespace().last()) {
        (Some(head), Some(word)) if !word.starts_with(|c: char| c.is_ascii_digit()) => {
            (Some(declared.len() - word.len()..declared.len()), head.len() + 1)
        }
        _ => {
            let returned = code.trim_start().strip_prefix("return ");
            (None, returned.map_or(0, |rest| code.len() - rest.len()))
        }
    }
}

/// The source up to its comment.
pub(super) fn code(source: &str, lang: Lang) -> &str {
    let opens_comment = |&(at, _): &(usize, char)| match source[at..].split_at_checked(2) {
        _ if source[at..].starts_with('#') => true,
        _ if lang == Lang::Python => false,
        Some(("/*", rest)) => {
            rest.split_once("*/").is_some_and(|(_, after)| bare(after).is_empty())
        }
        Some(("//", rest)) => is_prose(&source[..at], rest),
        _ => false,
    };
    &source[..source.char_indices().find(opens_comment).map_or(source.len(), |(at, _)| at)]
}

/// Whether `//` leads to words for people. In `b // 3 + i` it was surely meant to divide.
fn is_prose(before: &str, after: &str) -> bool {
    let after = after.trim_start();
    let (first, rest) = after.split_at(after.find(|c| !is_letter(c)).unwrap_or(after.len()));
    let next = rest.trim_start();
    match first.chars().next() {
        _ if before.trim_end().ends_with(';') => true,
        None => !after.is_empty() && !after.starts_with(['(', '-', '−', '+', '~']),
        Some('0'..='9') => {
            first.contains('x') || next.chars().take(3).filter(|c| c.is_alphabetic()).count() == 3
        }
        _ if next.starts_with(is_letter) => !next.starts_with("as "),
        _ if rest.starts_with(['(', '.']) && rest.len() > 1 => false,
        _ if !next.is_empty()
            && (Name::spelled(first).is_some() || spellings::function(first, Lang::C).is_ok()) =>
        {
            false
        }
        _ => {
            let divides_too = before
                .split('/')
                .skip(1)
                .any(|by| by.trim_start().split(|c| !is_letter(c)).next() == Some(first));
            let is_operand = first.len() == 1 || divides_too || vocabulary::suggests_a_size(first);
            !is_operand && !next.starts_with(['*', '/', '%', '+', ')'])
        }
    }
}

fn bare(code: &str) -> &str {
    code.trim_end_matches(|c: char| c == ';' || c == ',' || c.is_whitespace())
}

pub(super) fn is_letter(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

/// The tokens of `code` from `start` on, always ending with [`Token::End`].
pub(super) fn tokens(code: &str, start: usize, lang: Lang) -> Result<Vec<Spanned<'_>>, Snag> {
    let end = start + bare(&code[start..]).len();
    let mut tokens = Vec::new();
    let mut rest = code[start..end].trim_start();
    while !rest.is_empty() {
        let start = end - rest.len();
        let (token, length) = first_token(rest, lang);
        let span = start..start + length;
        tokens.push((token.map_err(|cause| (cause, span.clone()))?, span));
        rest = rest[length..].trim_start();
    }
    tokens.push((Token::End, end..end));
    Ok(tokens)
}

/// A token or the trouble, and its length.
fn first_token(text: &str, lang: Lang) -> (Result<Token<'_>, Cause>, usize) {
    let run = |belongs: fn(char) -> bool| &text[..text.find(|c| !belongs(c)).unwrap_or(text.len())];
    let first = text.chars().next().unwrap_or_default();
    let digits = run(|c| c.is_ascii_digit() || c == '.');
    if first.is_ascii_digit() || (digits.len() > 1 && lang != Lang::Rust) {
        let number = match digits.contains('.') {
            true => digits.parse().map(Token::Decimal).map_err(|_| Cause::NoNumber),
            false => digits.parse().map(Token::Number).map_err(|_| Cause::HugeNumber),
        };
        let is_huge = matches!(number, Ok(Token::Decimal(x)) if x.is_infinite());
        return (if is_huge { Err(Cause::HugeNumber) } else { number }, digits.len());
    }
    if first.is_alphabetic() || first == '_' {
        let word = word(text, run(|c| is_letter(c) || c == '.'), lang);
        return (Ok(Token::Word(word)), word.len());
    }
    if let Some(sign) = SIGNS.into_iter().find(|sign| text.starts_with(sign)) {
        return (Ok(Token::Sign(sign)), sign.len());
    }
    let token = match first {
        '/' if text.starts_with("//") => return (Ok(Token::Op(Op::FloorDivide)), 2),
        '+' => Ok(Token::Op(Op::Add)),
        '-' | '−' | '–' => Ok(Token::Op(Op::Subtract)),
        '*' | '×' | '·' => Ok(Token::Op(Op::Multiply)),
        '/' | '÷' => Ok(Token::Op(Op::Divide)),
        '%' => Ok(Token::Op(Op::Remainder)),
        '(' => Ok(Token::Open),
        ')' => Ok(Token::Close),
        _ => Err(Cause::Stray(first.into())),
    };
    (token, first.len_utf8())
}

/// The word that `text` starts with, given its `dotted` run of letters.
fn word<'a>(text: &'a str, dotted: &'a str, lang: Lang) -> &'a str {
    let rest = &text[dotted.len()..];
    let argument = rest.strip_prefix('(').and_then(|rest| rest.split_once(')'));
    match (dotted.rsplit_once('.'), argument) {
        // A length, such as `len(board)` or `board.len()`, is one more name for a size.
        (None, Some((name, _)))
            if dotted == "len" && name.chars().all(|c| is_letter(c) || c == '.') =>
        {
            &text[..dotted.len() + name.len() + 2]
        }
        (Some((_, "len" | "size")), Some(("", _))) => &text[..dotted.len() + 2],
        // In `n.isqrt()`, the method is a word of its own.
        (Some((owner, _)), Some(("", _))) if lang == Lang::Rust => owner,
        _ => dotted,
    }
}
