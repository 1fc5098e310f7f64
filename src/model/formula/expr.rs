//! The expression tree, and how it is written out again.

use sudoku_explain::Shape;

use super::{Lang, MathFunction, Name, Value};
use crate::model::sizes::SizeError;

#[derive(Debug, Clone, PartialEq)]
pub enum Expr {
    /// A number, and the name that it stands in for, so that it can keep that name's colour.
    Number(Value, Option<Name>),
    /// A name, and its spelling.
    Variable(Name, String),
    Negate(Box<Expr>),
    Binary(Box<Expr>, Op, Box<Expr>),
    /// A function, the text before, between and after its operands, and those operands.
    /// So `divmod(b, 3)[0]`, `(int) x` and `x | 0` are all calls.
    Call(MathFunction, Vec<String>, Vec<Expr>),
    /// Parentheses are kept, so that learners see their formula as they wrote it.
    Group(Box<Expr>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Op {
    Add,
    Subtract,
    Multiply,
    Divide,
    FloorDivide,
    Remainder,
}

/// A run of an expression's text.
#[derive(Debug, Clone, PartialEq)]
pub struct Piece {
    pub text: String,
    pub name: Option<Name>,
    /// Part of the operation that is carried out next.
    pub next: bool,
}

impl Op {
    pub fn symbol(self) -> &'static str {
        match self {
            Self::Add => "+",
            Self::Subtract => "-",
            Self::Multiply => "*",
            Self::Divide => "/",
            Self::FloorDivide => "//",
            Self::Remainder => "%",
        }
    }

    pub fn divides(self) -> bool {
        matches!(self, Self::Divide | Self::FloorDivide | Self::Remainder)
    }
}

impl Expr {
    pub(super) fn children(&self) -> impl Iterator<Item = &Expr> {
        let (first, second) = match self {
            Self::Number(..) | Self::Variable(..) => (None, None),
            Self::Negate(inner) | Self::Group(inner) => (Some(&**inner), None),
            Self::Binary(left, _, right) => (Some(&**left), Some(&**right)),
            Self::Call(_, _, operands) => (operands.first(), operands.get(1)),
        };
        first.into_iter().chain(second)
    }

    /// Visits every part, the innermost first.
    pub fn each<'a>(&'a self, visit: &mut impl FnMut(&'a Expr)) {
        self.children().for_each(|child| child.each(visit));
        visit(self);
    }

    /// The same operation on changed operands.
    pub(super) fn map_children(&self, mut change: impl FnMut(&Expr) -> Expr) -> Expr {
        let mut change = |child: &Expr| Box::new(change(child));
        match self {
            Self::Number(..) | Self::Variable(..) => self.clone(),
            Self::Negate(inner) => Self::Negate(change(inner)),
            Self::Binary(left, op, right) => Self::Binary(change(left), *op, change(right)),
            Self::Call(function, around, operands) => {
                let operands = operands.iter().map(|operand| *change(operand));
                Self::Call(*function, around.clone(), operands.collect())
            }
            Self::Group(inner) => match *change(inner) {
                number @ Self::Number(..) => number,
                inner => Self::Group(Box::new(inner)),
            },
        }
    }

    /// The same expression with `new` in place of every `old`.
    pub fn with_op(&self, old: Op, new: Op) -> Expr {
        match self.map_children(|child| child.with_op(old, new)) {
            Self::Binary(left, op, right) if op == old => Self::Binary(left, new, right),
            other => other,
        }
    }

    /// The same expression with the two sides of every division changing places.
    pub fn with_divisions_reversed(&self) -> Expr {
        let enclosed = |side: Box<Expr>| match *side {
            Self::Binary(..) => Box::new(Self::Group(side)),
            _ => side,
        };
        match self.map_children(Self::with_divisions_reversed) {
            Self::Binary(left, op, right) if op.divides() => {
                Self::Binary(right, op, enclosed(left))
            }
            other => other,
        }
    }

    /// The same expression with its words read as these names.
    pub fn with_meanings(&self, meaning: &impl Fn(&str) -> Option<Name>) -> Expr {
        match self {
            Self::Variable(name, word) => {
                Self::Variable(meaning(word).unwrap_or(*name), word.clone())
            }
            Self::Group(inner) => Self::Group(Box::new(inner.with_meanings(meaning))),
            _ => self.map_children(|child| child.with_meanings(meaning)),
        }
    }

    /// The same expression with something else in place of some names.
    pub fn replacing(&self, other: &impl Fn(Name) -> Option<Expr>) -> Expr {
        match self {
            Self::Variable(name, _) => other(*name).unwrap_or_else(|| self.clone()),
            _ => self.map_children(|child| child.replacing(other)),
        }
    }

    /// The same expression with the board's own sizes in place of `side` and its square.
    pub fn generalized(&self, side: usize) -> Expr {
        let named = |name: Name| Self::Variable(name, name.spellings()[0].into());
        match self {
            Self::Number(..) if self.has_literal(side) => named(Name::CubeSize),
            Self::Number(..) if self.has_literal(side * side) => named(Name::BoardSize),
            _ => self.map_children(|child| child.generalized(side)),
        }
    }

    /// The same expression with each `//` as `lang` spells it.
    pub fn in_language(&self, lang: Lang) -> Expr {
        match (lang, self.map_children(|child| child.in_language(lang))) {
            (Lang::Python, same) => same,
            (Lang::Javascript, Self::Binary(left, Op::FloorDivide, right)) => {
                let around = vec!["Math.floor(".into(), ")".into()];
                Self::Call(MathFunction::Floor, around, vec![Self::Binary(left, Op::Divide, right)])
            }
            (_, Self::Binary(left, Op::FloorDivide, right)) => {
                Self::Binary(left, Op::Divide, right)
            }
            (_, Self::Group(inner)) if matches!(*inner, Self::Call(MathFunction::Floor, ..)) => {
                *inner
            }
            (_, other) => other,
        }
    }

    pub fn contains(&self, wanted: &impl Fn(&Expr) -> bool) -> bool {
        wanted(self) || self.children().any(|child| child.contains(wanted))
    }

    pub fn reads(&self, name: Name) -> bool {
        self.contains(&|expr| matches!(expr, Self::Variable(read, _) if *read == name))
    }

    pub fn has_literal(&self, number: usize) -> bool {
        self.contains(
            &|expr| matches!(expr, Self::Number(value, None) if value.as_float() == number as f64),
        )
    }

    /// Its two operands and its operator, however that is spelled.
    pub fn as_binary(&self) -> Option<(&Expr, Op, &Expr)> {
        match self {
            Self::Binary(left, op, right) => Some((left, *op, right)),
            Self::Call(MathFunction::Quotient, _, both) => {
                Some((&both[0], Op::FloorDivide, &both[1]))
            }
            Self::Call(MathFunction::Modulo, _, both) => Some((&both[0], Op::Remainder, &both[1])),
            _ => None,
        }
    }

    pub fn divides(&self) -> bool {
        self.contains(&|expr| expr.as_binary().is_some_and(|(_, op, _)| op.divides()))
    }

    /// Refuses `k` on boxes that have two different sides.
    pub fn suits(&self, shape: Shape) -> Result<(), SizeError> {
        if !shape.is_square() && self.reads(Name::CubeSize) {
            return Err(SizeError::NotSquare(shape));
        }
        Ok(())
    }

    pub fn text(&self, lang: Lang) -> String {
        self.pieces(lang).into_iter().map(|piece| piece.text).collect()
    }

    pub fn pieces(&self, lang: Lang) -> Vec<Piece> {
        let mut writer = Writer { lang, next: self.next_operation(), pieces: Vec::new() };
        writer.write(self, false);
        writer.pieces
    }
}

struct Writer<'a> {
    lang: Lang,
    next: Option<&'a Expr>,
    pieces: Vec<Piece>,
}

impl Writer<'_> {
    fn write(&mut self, expr: &Expr, inside_next: bool) {
        let next = inside_next || self.next.is_some_and(|next| std::ptr::eq(next, expr));
        match expr {
            Expr::Number(value, name) => self.push(self.lang.show(*value), *name, next),
            Expr::Variable(name, spelling) => self.push(spelling, Some(*name), next),
            Expr::Negate(inner) => {
                self.push("-", None, next);
                self.operand(inner, next);
            }
            Expr::Binary(left, op, right) => {
                self.write(left, next);
                self.push(format!(" {} ", op.symbol()), None, next);
                self.operand(right, next);
            }
            Expr::Call(_, around, operands) => {
                self.push(&around[0], None, next);
                for (operand, after) in operands.iter().zip(&around[1..]) {
                    if around[0].ends_with('(') {
                        self.write(operand, next)
                    } else {
                        self.operand(operand, next)
                    }
                    self.push(after, None, next);
                }
            }
            Expr::Group(inner) => self.parenthesized(inner, next),
        }
    }

    /// `3 - (-1)` is easier to read than `3 - -1`.
    fn operand(&mut self, expr: &Expr, next: bool) {
        match expr {
            Expr::Number(value, _) if value.as_float() < 0.0 => self.parenthesized(expr, next),
            _ => self.write(expr, next),
        }
    }

    fn parenthesized(&mut self, expr: &Expr, next: bool) {
        self.push("(", None, next);
        self.write(expr, next);
        self.push(")", None, next);
    }

    fn push(&mut self, text: impl Into<String>, name: Option<Name>, next: bool) {
        self.pieces.push(Piece { text: text.into(), name, next });
    }
}
