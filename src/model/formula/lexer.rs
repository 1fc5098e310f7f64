//! Cuts an expression into tokens, forgiving what people paste.

use std::ops::Range;

use super::Op;
use super::error::{Cause, SyntaxError};

pub const MAX_LENGTH: usize = 1000;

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
        return Err(Cause::TooLong.at(at..at));
    }
    let code = source.split('#').next().unwrap_or(source);
    let code = code.trim_end_matches(|c: char| c == ';' || c.is_whitespace());
    let mut tokens = Vec::new();
    let mut rest = code.trim_start();
    while !rest.is_empty() {
        let start = code.len() - rest.len();
        let (token, length) =
            first_token(rest).map_err(|(cause, length)| cause.at(start..start + length))?;
        tokens.push((token, start..start + length));
        rest = rest[length..].trim_start();
    }
    tokens.push((Token::End, code.len()..code.len()));
    Ok(tokens)
}

/// A token and its length, or the trouble and its length.
fn first_token(text: &str) -> Result<(Token<'_>, usize), (Cause, usize)> {
    let run = |belongs: fn(char) -> bool| &text[..text.find(|c| !belongs(c)).unwrap_or(text.len())];
    let first = text.chars().next().unwrap_or_default();
    let stray = |length: usize| Err((Cause::Stray(text[..length].into()), length));
    let token = match first {
        '0'..='9' => {
            let digits = run(|c| c.is_ascii_digit() || c == '.');
            return match digits.parse() {
                Ok(number) => Ok((Token::Number(number), digits.len())),
                Err(_) if digits.contains('.') => Err((Cause::Decimal, digits.len())),
                Err(_) => Err((Cause::HugeNumber, digits.len())),
            };
        }
        _ if first.is_alphabetic() || first == '_' => {
            let word = run(|c| c.is_alphanumeric() || c == '_' || c == '.');
            return Ok((Token::Word(word), first.len_utf8().max(word.len())));
        }
        '/' if text.starts_with("//") => return Ok((Token::Op(Op::FloorDivide), 2)),
        '*' if text.starts_with("**") => return stray(2),
        '+' => Token::Op(Op::Add),
        '-' | '−' | '–' => Token::Op(Op::Subtract),
        '*' | '×' | '·' => Token::Op(Op::Multiply),
        '/' | '÷' => Token::Op(Op::Divide),
        '%' => Token::Op(Op::Remainder),
        '(' => Token::Open,
        ')' => Token::Close,
        '=' => Token::Equals,
        _ => return stray(first.len_utf8()),
    };
    Ok((token, first.len_utf8()))
}
