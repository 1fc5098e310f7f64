//! A Pratt parser for this grammar:
//!
//! ```text
//! formula = [{word} "="] sum [";"]
//! sum     = product {("+" | "-") product}
//! product = operand {("*" | "/" | "//" | "%") operand}
//! operand = number | name | ("-" | "+") operand | [function] "(" sum ")"
//! ```

use std::ops::Range;

use super::error::{Cause, Known};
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
            return Err(
                Cause::OtherAxis { place: axis, target: target.to_string() }.at(span.clone())
            );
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
            Token::End if self.tokens.len() == 1 => Err(Cause::Empty.at(span)),
            Token::End => Err(Cause::StopsEarly.at(span)),
            _ => Err(Cause::NoOperand.at(span)),
        }
    }

    fn nested(
        &mut self,
        span: Range<usize>,
        parse: impl FnOnce(&mut Self) -> Result<Expr, SyntaxError>,
    ) -> Result<Expr, SyntaxError> {
        if self.depth == MAX_DEPTH {
            return Err(Cause::TooDeep(MAX_DEPTH).at(span));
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
            (Token::End, _) => Err(Cause::Unclosed.at(open)),
            other => Err(unexpected_after_operand(other)),
        }
    }

    fn word(&mut self, word: &str, span: Range<usize>) -> Result<Expr, SyntaxError> {
        let bare = word.strip_prefix("math.").or(word.strip_prefix("Math.")).unwrap_or(word);
        if let Some(&(_, function)) = FUNCTIONS.iter().find(|(spelling, _)| *spelling == bare) {
            let (Token::Open, open) = self.take() else {
                return Err(Cause::BareFunction(word.into()).at(span));
            };
            return Ok(Expr::Call(function, word.into(), self.until_closed(open)?));
        }
        if let Some(name) = Name::spelled(word).filter(|name| self.names.contains(name)) {
            return Ok(Expr::Variable(name, word.into()));
        }
        let known =
            |usual, all| words::closest(bare, all).map_or(Known::AnyOf(usual), Known::Close);
        let cause = if self.peek() == Token::Open {
            let all = FUNCTIONS.map(|(spelling, _)| spelling).to_vec();
            Cause::UnknownFunction(word.into(), known(all.clone(), all))
        } else {
            let all = self.names.iter().map(|name| name.spellings());
            let usual = all.clone().map(|spellings| spellings[0]).collect();
            Cause::UnknownName(word.into(), known(usual, all.flatten().copied().collect()))
        };
        Err(cause.at(span))
    }
}

fn unexpected_after_operand((token, span): Spanned) -> SyntaxError {
    match token {
        Token::Close => Cause::Unopened,
        Token::Equals => Cause::Stray("=".into()),
        Token::Word(word @ ("mod" | "div")) => Cause::Stray(word.into()),
        _ => Cause::NoOperator,
    }
    .at(span)
}
