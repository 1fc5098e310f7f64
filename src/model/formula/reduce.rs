//! Evaluation: all at once, or one operation at a time.

use super::{Expr, Fault, Lang, Name, Value, Variables};

/// An expression on its way to a number.
#[derive(Debug, Clone)]
pub struct Working {
    /// The numbers put in, then what is left after each operation.
    pub stages: Vec<Expr>,
    pub result: Result<Value, Fault>,
}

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

    pub fn working(&self, variables: Variables, lang: Lang) -> Working {
        let mut stages = Vec::new();
        let mut current = Some(self.with_values(variables, Name::ALL));
        while let Some(stage) = current {
            current = stage.next_operation().and_then(|operation| {
                let value = operation.evaluate(variables, lang).ok()?;
                Some(stage.replacing(operation, value))
            });
            stages.push(stage);
        }
        Working { stages, result: self.evaluate(variables, lang) }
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

    fn replacing(&self, operation: &Expr, value: Value) -> Expr {
        if std::ptr::eq(self, operation) {
            return Self::Number(value, None);
        }
        self.map_children(|child| child.replacing(operation, value))
    }
}
