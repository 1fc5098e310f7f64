//! A Pratt parser for this grammar:
//!
//! ```text
//! formula = [{word} "="] sum [";"]
//! sum     = product {("+" | "-") product}
//! product = operand {("*" | "/" | "//" | "%") operand}
//! operand = number | name | ("-" | "+") operand | [function] "(" sum ")"
//! ```

use std::ops::Range;

use super::expr::Function;
use super::lexer::{self, Spanned, Token};
use super::{Axis, Expr, Name, Op, SyntaxError, Value};
use crate::words;

const MAX_DEPTH: usize = 64;
const FUNCTIONS: [(&str, Function); 5] = [
    ("int", Function::Int),
    ("trunc", Function::Int),
    ("floor", Function::Floor),
    ("sqrt", Function::Sqrt),
    ("isqrt", Function::Isqrt),
];

impl Expr {
    /// Parses an expression that may read `names`.
    pub fn parse(source: &str, names: &[Name]) -> Result<Self, SyntaxError> {
        Parser { tokens: lexer::tokens(source)?, at: 0, depth: 0, names }.finish()
    }

    /// Parses a learner's formula for one axis, with or without `row =` in front.
    pub fn parse_for(axis: Axis, source: &str) -> Result<Self, SyntaxError> {
        let tokens = lexer::tokens(source)?;
        let words = tokens.iter().take_while(|(token, _)| matches!(token, Token::Word(_))).count();
        let assigns = words > 0 && tokens[words].0 == Token::Equals;
        let other = axis.pick((Name::Col, Name::Row));
        if assigns
            && let (Token::Word(target), span) = &tokens[words - 1]
            && Name::spelled(target) == Some(other)
        {
            let message = format!("this is the {}'s place, but it sets `{target}`", axis.noun());
            return Err(SyntaxError::new(span.clone(), message, "are the two formulas swapped?"));
        }
        let at = if assigns { words + 1 } else { 0 };
        Parser { tokens, at, depth: 0, names: Name::INPUTS }.finish()
    }
}

struct Parser<'a> {
    tokens: Vec<Spanned<'a>>,
    at: usize,
    depth: usize,
    names: &'a [Name],
}

impl<'a> Parser<'a> {
    fn finish(mut self) -> Result<Expr, SyntaxError> {
        let expr = self.expression(0)?;
        match self.take() {
            (Token::End, _) => Ok(expr),
            other => Err(unexpected_after_operand(other)),
        }
    }

    fn peek(&self) -> Token<'a> {
        self.tokens[self.at].0
    }

    fn take(&mut self) -> Spanned<'a> {
        let taken = self.tokens[self.at].clone();
        self.at = (self.at + 1).min(self.tokens.len() - 1);
        taken
    }

    fn expression(&mut self, weakest: u8) -> Result<Expr, SyntaxError> {
        let mut left = self.operand()?;
        while let Token::Op(op) = self.peek() {
            let strength = if matches!(op, Op::Add | Op::Subtract) { 0 } else { 1 };
            if strength < weakest {
                break;
            }
            self.take();
            left = Expr::Binary(Box::new(left), op, Box::new(self.expression(strength + 1)?));
        }
        Ok(left)
    }

    fn operand(&mut self) -> Result<Expr, SyntaxError> {
        let (token, span) = self.take();
        match token {
            Token::Number(n) => Ok(Expr::Number(Value::Int(n), None)),
            Token::Word(word) => self.word(word, span),
            Token::Op(Op::Add) => self.nested(span, Self::operand),
            Token::Op(Op::Subtract) => {
                Ok(Expr::Negate(Box::new(self.nested(span, Self::operand)?)))
            }
            Token::Open => Ok(Expr::Group(self.until_closed(span)?)),
            Token::End if self.tokens.len() == 1 => {
                Err(SyntaxError::new(span, "the formula is empty", "start with i or j"))
            }
            Token::End => {
                Err(SyntaxError::new(span, "the formula stops early", "add a number or a name"))
            }
            _ => Err(SyntaxError::new(span, "something is missing here", "add a number or a name")),
        }
    }

    fn nested(
        &mut self,
        span: Range<usize>,
        parse: impl FnOnce(&mut Self) -> Result<Expr, SyntaxError>,
    ) -> Result<Expr, SyntaxError> {
        if self.depth == MAX_DEPTH {
            let message = format!("the formula nests more than {MAX_DEPTH} levels deep");
            return Err(SyntaxError::new(span, message, "one level is enough"));
        }
        self.depth += 1;
        let inner = parse(self);
        self.depth -= 1;
        inner
    }

    fn until_closed(&mut self, open: Range<usize>) -> Result<Box<Expr>, SyntaxError> {
        let inner = self.nested(open.clone(), |parser| parser.expression(0))?;
        match self.take() {
            (Token::Close, _) => Ok(Box::new(inner)),
            (Token::End, _) => Err(SyntaxError::new(open, "this `(` is never closed", "add a `)`")),
            other => Err(unexpected_after_operand(other)),
        }
    }

    fn word(&mut self, word: &str, span: Range<usize>) -> Result<Expr, SyntaxError> {
        let bare = word.strip_prefix("math.").or(word.strip_prefix("Math.")).unwrap_or(word);
        if let Some(&(_, function)) = FUNCTIONS.iter().find(|(spelling, _)| *spelling == bare) {
            let (Token::Open, open) = self.take() else {
                let help = format!("write {word}(cube_index / k)");
                return Err(SyntaxError::new(span, format!("`{word}` needs parentheses"), &help));
            };
            return Ok(Expr::Call(function, word.into(), self.until_closed(open)?));
        }
        if let Some(name) = Name::spelled(word).filter(|name| self.names.contains(name)) {
            return Ok(Expr::Variable(name, word.into()));
        }
        let (kind, usual, all): (_, Vec<_>, Vec<_>) = if self.peek() == Token::Open {
            let functions = FUNCTIONS.map(|(spelling, _)| spelling);
            ("function", functions.into(), functions.into())
        } else {
            let spellings = self.names.iter().map(|name| name.spellings());
            (
                "name",
                spellings.clone().map(|s| s[0]).collect(),
                spellings.flatten().copied().collect(),
            )
        };
        let help = match words::closest(bare, all) {
            Some(meant) => format!("did you mean `{meant}`?"),
            None if usual.is_empty() => "use numbers only".into(),
            None => format!("you can use {}", words::list(usual, "and")),
        };
        Err(SyntaxError::new(span, format!("unknown {kind} `{}`", words::excerpt(word)), &help))
    }
}

fn unexpected_after_operand((token, span): Spanned) -> SyntaxError {
    let (message, help) = match token {
        Token::Close => ("this `)` closes nothing", "remove it, or add a `(` before it"),
        Token::Equals => ("`=` has no meaning here", "give only what comes after the `=`"),
        Token::Word("mod") => ("`mod` has no meaning here", "the remainder is written %"),
        Token::Word("div") => ("`div` has no meaning here", "whole division is written //"),
        _ => ("an operator is missing here", "to multiply, write *"),
    };
    SyntaxError::new(span, message, help)
}
