//! Evaluation: all at once, or one operation at a time.

use super::{Expr, Fault, Lang, Name, Turn, Value};

impl Expr {
    pub fn evaluate(&self, turn: impl Into<Turn>, lang: Lang) -> Result<Value, Fault> {
        let turn = turn.into();
        self.evaluate_with(&|name, _| turn.get(name), lang)
    }

    /// `lookup` gives the value of a name, or of the word for it.
    pub fn evaluate_with(
        &self,
        lookup: &impl Fn(Name, &str) -> usize,
        lang: Lang,
    ) -> Result<Value, Fault> {
        let value = |expr: &Expr| expr.evaluate_with(lookup, lang);
        match self {
            Self::Number(Value::Int(n), _) => lang.int(Some(*n)),
            Self::Number(float, _) => Ok(*float),
            Self::Variable(name, word) => Ok(Value::Int(lookup(*name, word) as i64)),
            Self::Negate(inner) => lang.negate(value(inner)?),
            Self::Binary(left, op, right) => lang.apply(*op, value(left)?, value(right)?),
            Self::Call(function, _, operands) => match &operands[..] {
                [left, right] => lang.combine(*function, value(left)?, value(right)?),
                _ => lang.call(*function, value(&operands[0])?),
            },
            Self::Group(inner) => value(inner),
        }
    }

    /// The same expression with numbers in place of `names`.
    pub fn with_values(&self, turn: impl Into<Turn>, names: &[Name]) -> Expr {
        let turn = turn.into();
        let number = |name| Self::Number(Value::Int(turn.get(name) as i64), Some(name));
        self.replacing(&|name| names.contains(&name).then(|| number(name)))
    }

    /// The numbers put in and `wanted` operations carried out, in one pass. Also how many could be,
    /// which is fewer if one has no value.
    pub fn stage(&self, wanted: usize, turn: impl Into<Turn>, lang: Lang) -> (Expr, usize) {
        let mut reduction = Reduction { turn: turn.into(), lang, wanted, done: 0 };
        (reduction.reduce(self), reduction.done)
    }

    /// The numbers put in, then what is left after each operation.
    pub fn stages(&self, turn: impl Into<Turn>, lang: Lang) -> impl Iterator<Item = Expr> {
        let turn = turn.into();
        let (_, last) = self.stage(usize::MAX, turn, lang);
        (0..=last).map(move |done| self.stage(done, turn, lang).0)
    }

    /// How many operations it takes to reach a number.
    pub fn operations(&self) -> usize {
        usize::from(self.is_operation()) + self.children().map(Self::operations).sum::<usize>()
    }

    /// The leftmost operation whose operands are ready.
    pub fn next_operation(&self) -> Option<&Expr> {
        self.children().find_map(Self::next_operation).or(self.is_operation().then_some(self))
    }

    fn is_operation(&self) -> bool {
        matches!(self, Self::Negate(_) | Self::Binary(..) | Self::Call(..))
    }
}

struct Reduction {
    turn: Turn,
    lang: Lang,
    wanted: usize,
    done: usize,
}

impl Reduction {
    fn reduce(&mut self, expr: &Expr) -> Expr {
        let expr = match expr {
            Expr::Variable(..) => expr.with_values(self.turn, Name::ALL),
            _ => expr.map_children(|child| self.reduce(child)),
        };
        if self.done < self.wanted && expr.is_operation() {
            if let Ok(value) = expr.evaluate(self.turn, self.lang) {
                self.done += 1;
                return Expr::Number(value, None);
            }
            self.wanted = self.done;
        }
        expr
    }
}
