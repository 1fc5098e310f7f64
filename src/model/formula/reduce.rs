//! Evaluation: all at once, or one operation at a time.

use super::{Expr, Fault, Lang, Name, Value, Variables};

impl Expr {
    pub fn evaluate(&self, variables: Variables, lang: Lang) -> Result<Value, Fault> {
        let value = |expr: &Expr| expr.evaluate(variables, lang);
        match self {
            Self::Number(Value::Int(n), _) => lang.int(Some(*n)),
            Self::Number(float, _) => Ok(*float),
            Self::Variable(name, _) => Ok(Value::Int(variables.get(*name) as i64)),
            Self::Negate(inner) => lang.negate(value(inner)?),
            Self::Binary(left, op, right) => lang.apply(*op, value(left)?, value(right)?),
            Self::Call(function, _, inner) => lang.call(*function, value(inner)?),
            Self::Group(inner) => value(inner),
        }
    }

    /// The same expression with numbers in place of `names`.
    pub fn with_values(&self, variables: Variables, names: &[Name]) -> Expr {
        match self {
            Self::Variable(name, _) if names.contains(name) => {
                Self::Number(Value::Int(variables.get(*name) as i64), Some(*name))
            }
            _ => self.map_children(|child| child.with_values(variables, names)),
        }
    }

    /// The numbers put in and `wanted` operations carried out, in one pass. Also how many could be,
    /// which is fewer if one has no value.
    pub fn stage(&self, wanted: usize, variables: Variables, lang: Lang) -> (Expr, usize) {
        let mut reduction = Reduction { variables, lang, wanted, done: 0 };
        (reduction.reduce(self), reduction.done)
    }

    /// The numbers put in, then what is left after each operation.
    pub fn stages(&self, variables: Variables, lang: Lang) -> impl Iterator<Item = Expr> {
        let (_, last) = self.stage(usize::MAX, variables, lang);
        (0..=last).map(move |done| self.stage(done, variables, lang).0)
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
    variables: Variables,
    lang: Lang,
    wanted: usize,
    done: usize,
}

impl Reduction {
    fn reduce(&mut self, expr: &Expr) -> Expr {
        let expr = match expr {
            Expr::Variable(..) => expr.with_values(self.variables, Name::ALL),
            _ => expr.map_children(|child| self.reduce(child)),
        };
        if self.done < self.wanted && expr.is_operation() {
            if let Ok(value) = expr.evaluate(self.variables, self.lang) {
                self.done += 1;
                return Expr::Number(value, None);
            }
            self.wanted = self.done;
        }
        expr
    }
}
