//! Why a formula cannot be read, and what to do about it.

use std::ops::Range;

use super::Axis;
use crate::words;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{cause}")]
pub struct SyntaxError {
    pub cause: Cause,
    /// In bytes.
    pub span: Range<usize>,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Cause {
    #[error("the formula is empty")]
    Empty,
    #[error("the formula is longer than 1,000 characters")]
    TooLong,
    #[error("the formula nests more than {0} levels deep")]
    TooDeep(usize),
    #[error("the formula stops early")]
    StopsEarly,
    #[error("something is missing here")]
    NoOperand,
    #[error("an operator is missing here")]
    NoOperator,
    #[error("this `(` is never closed")]
    Unclosed,
    #[error("this `)` closes nothing")]
    Unopened,
    #[error("this number has a point")]
    Decimal,
    #[error("this number is too large")]
    HugeNumber,
    #[error("`{}` has no meaning here", words::printable(.0))]
    Stray(String),
    #[error("`{0}` needs parentheses")]
    BareFunction(String),
    #[error("unknown function `{}`", words::excerpt(.0))]
    UnknownFunction(String, Known),
    #[error("unknown name `{}`", words::excerpt(.0))]
    UnknownName(String, Known),
    #[error("this is the {}'s place, but it sets `{target}`", .place.noun())]
    OtherAxis { place: Axis, target: String },
}

/// What could stand in place of an unknown word.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Known {
    Close(&'static str),
    AnyOf(Vec<&'static str>),
}

impl Cause {
    pub(super) fn at(self, span: Range<usize>) -> SyntaxError {
        SyntaxError { cause: self, span }
    }
}

impl SyntaxError {
    pub fn help(&self) -> String {
        use Cause::*;
        match &self.cause {
            Empty => "start with i or j",
            TooLong => "the right one needs about 25",
            TooDeep(_) => "one level is enough",
            StopsEarly | NoOperand => "add a number or a name",
            NoOperator => "to multiply, write *",
            Unclosed => "add a `)`",
            Unopened => "remove it, or add a `(` before it",
            Decimal => "use whole numbers",
            HugeNumber => "a formula needs only small numbers",
            Stray(typed) => match typed.as_str() {
                "**" | "^" => "for a square, write k * k",
                "[" | "]" | "{" | "}" => "group with round parentheses, ( and )",
                "," | ";" => "give the row and the column as two separate formulas",
                "=" => "give only what comes after the `=`",
                "mod" => "the remainder is written %",
                "div" => "whole division is written //",
                _ => "the operators are + - * / // and %",
            },
            BareFunction(word) => return format!("write {word}(cube_index / k)"),
            UnknownFunction(_, known) | UnknownName(_, known) => match known {
                Known::Close(meant) => return format!("did you mean `{meant}`?"),
                Known::AnyOf(all) if all.is_empty() => "use numbers only",
                Known::AnyOf(all) => return format!("you can use {}", words::list(all, "and")),
            },
            OtherAxis { .. } => "are the two formulas swapped?",
        }
        .into()
    }

    /// The message and the help, for places with no room for a caret.
    pub fn sentence(&self) -> String {
        let asks = matches!(
            self.cause,
            Cause::OtherAxis { .. }
                | Cause::UnknownFunction(_, Known::Close(_))
                | Cause::UnknownName(_, Known::Close(_))
        );
        format!("{}: {}{}", words::capitalized(self), self.help(), if asks { "" } else { "." })
    }
}
