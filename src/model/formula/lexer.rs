//! Cuts an expression into tokens, forgiving what people paste.

use std::ops::Range;

use super::Op;
use crate::words;

pub const MAX_LENGTH: usize = 1000;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct SyntaxError {
    pub message: String,
    pub help: String,
    /// In bytes.
    pub span: Range<usize>,
}

impl SyntaxError {
    pub(super) fn new(span: Range<usize>, message: impl Into<String>, help: &str) -> Self {
        Self { message: message.into(), help: help.into(), span }
    }

    /// The message and the help, for places with no room for a caret.
    pub fn sentence(&self) -> String {
        format!("{}: {}.", words::capitalized(&self.message), self.help).replace("?.", "?")
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Token<'a> {
    Number(i64),
    Word(&'a str),
    Op(Op),
    Open,
    Close,
    Equals,
    End,
}

pub(super) type Spanned<'a> = (Token<'a>, Range<usize>);

/// The tokens of `source`, always ending with [`Token::End`].
pub(super) fn tokens(source: &str) -> Result<Vec<Spanned<'_>>, SyntaxError> {
    if let Some((at, _)) = source.char_indices().nth(MAX_LENGTH) {
        let message = "the formula is longer than 1,000 characters";
        return Err(SyntaxError::new(at..at, message, "the right one needs about 25"));
    }
    let code = source.split('#').next().unwrap_or(source);
    let code = code.trim_end_matches(|c: char| c == ';' || c.is_whitespace());
    let mut tokens = Vec::new();
    let mut rest = code.trim_start();
    while !rest.is_empty() {
        let start = code.len() - rest.len();
        let (token, length) = first_token(rest).map_err(|(length, message, help)| {
            SyntaxError::new(start..start + length, message, help)
        })?;
        tokens.push((token, start..start + length));
        rest = rest[length..].trim_start();
    }
    tokens.push((Token::End, code.len()..code.len()));
    Ok(tokens)
}

/// A token and its length, or the length of the trouble with a message and help.
fn first_token(text: &str) -> Result<(Token<'_>, usize), (usize, String, &'static str)> {
    let run = |belongs: fn(char) -> bool| &text[..text.find(|c| !belongs(c)).unwrap_or(text.len())];
    let first = text.chars().next().unwrap_or_default();
    let unknown = |length: usize, help| {
        Err((length, format!("`{}` has no meaning here", words::printable(&text[..length])), help))
    };
    let token = match first {
        '0'..='9' => {
            let digits = run(|c| c.is_ascii_digit() || c == '.');
            let trouble = |what, help| Err((digits.len(), format!("this number {what}"), help));
            return match digits.parse() {
                Ok(number) => Ok((Token::Number(number), digits.len())),
                Err(_) if digits.contains('.') => trouble("has a point", "use whole numbers"),
                Err(_) => trouble("is too large", "a formula needs only small numbers"),
            };
        }
        _ if first.is_alphabetic() || first == '_' => {
            let word = run(|c| c.is_alphanumeric() || c == '_' || c == '.');
            return Ok((Token::Word(word), first.len_utf8().max(word.len())));
        }
        '/' if text.starts_with("//") => return Ok((Token::Op(Op::FloorDivide), 2)),
        '*' if text.starts_with("**") => return unknown(2, "for a square, write k * k"),
        '^' => return unknown(1, "for a square, write k * k"),
        '[' | ']' | '{' | '}' => return unknown(1, "group with round parentheses, ( and )"),
        ',' | ';' => return unknown(1, "give the row and the column as two separate formulas"),
        '+' => Token::Op(Op::Add),
        '-' | '−' | '–' => Token::Op(Op::Subtract),
        '*' | '×' | '·' => Token::Op(Op::Multiply),
        '/' | '÷' => Token::Op(Op::Divide),
        '%' => Token::Op(Op::Remainder),
        '(' => Token::Open,
        ')' => Token::Close,
        '=' => Token::Equals,
        _ => return unknown(first.len_utf8(), "the operators are + - * / // and %"),
    };
    Ok((token, first.len_utf8()))
}
