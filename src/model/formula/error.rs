//! Why a formula cannot be read.

use std::ops::Range;

use super::{Axis, Lang};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SyntaxError {
    pub cause: SyntaxCause,
    /// In bytes.
    pub span: Range<usize>,
    pub lang: Lang,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum SyntaxCause {
    Empty,
    TooLong,
    TooDeep(usize),
    StopsEarly,
    NoOperand,
    NoOperator,
    Unclosed,
    Unopened,
    NoNumber,
    NoType,
    LongKey,
    OnlyText,
    WholeDivmod,
    TwoOperands(String),
    Indexed(String),
    OtherLanguage {
        typed: String,
        owner: Lang,
        purpose: Purpose,
    },
    SpareName(String),
    /// With the words that do have one.
    NoValue(String, Vec<String>),
    NotOneNumber,
    HugeNumber,
    Stray(String),
    BareFunction(String),
    UnknownFunction(String, Known),
    UnknownName(String, Known),
    OtherAxis {
        place: Axis,
        target: String,
    },
}

/// What could stand in place of an unknown word.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Known {
    Close(&'static str),
    AnyOf(Vec<&'static str>),
}

/// What another language's spelling was most likely there for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Divide,
    Remainder,
    Cast,
    Power,
    Text,
}
