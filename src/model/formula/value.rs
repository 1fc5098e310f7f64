//! Arithmetic as each language really does it.

use std::fmt;

use super::Op;
use super::spellings::{MathFunction, is_float};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, serde::Deserialize, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Lang {
    #[default]
    Python,
    Javascript,
    Java,
    Csharp,
    C,
    Rust,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Value {
    Int(i64),
    /// Came from `/` or `sqrt`. JavaScript has no such type, but the origin explains mistakes.
    Float(f64),
}

/// Why an expression has no value.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Fault {
    DivisionByZero,
    Overflow,
    NegativeRoot,
    FloatRoot,
}

impl Value {
    pub fn as_float(self) -> f64 {
        match self {
            Self::Int(n) => n as f64,
            Self::Float(x) => x,
        }
    }

    /// The whole number that it equals, whatever its type.
    pub fn whole(self) -> Option<i64> {
        match self {
            Self::Int(n) => Some(n),
            Self::Float(x) => (x.fract() == 0.0 && x.abs() < 2f64.powi(63)).then_some(x as i64),
        }
    }
}

impl Lang {
    pub const ALL: &[Self] =
        &[Self::Python, Self::Javascript, Self::Java, Self::Csharp, Self::C, Self::Rust];

    /// Those that a lesson can be taught in.
    pub const TAUGHT: [Self; 3] = [Self::Python, Self::Java, Self::Csharp];

    /// As `--lang` and lesson files spell it.
    pub fn id(self) -> &'static str {
        match self {
            Self::Python => "python",
            Self::Javascript => "javascript",
            Self::Java => "java",
            Self::Csharp => "csharp",
            Self::C => "c",
            Self::Rust => "rust",
        }
    }

    /// What to add to a command so that it keeps to this language.
    pub fn flag(self) -> String {
        if self == Self::default() { String::new() } else { format!(" --lang {}", self.id()) }
    }

    /// The language of the course, for someone who works in this one.
    pub fn of_course(self) -> Self {
        if Self::TAUGHT.contains(&self) { self } else { Self::default() }
    }

    /// Whether `/` on two integers is integer division.
    pub fn truncates(self) -> bool {
        matches!(self, Self::Java | Self::Csharp | Self::C | Self::Rust)
    }

    /// Whether a number with a point is a `double`, which the compiler refuses as an index.
    pub fn has_doubles(self) -> bool {
        matches!(self, Self::Java | Self::Csharp | Self::C)
    }

    /// Whether `list[value]` is legal, as far as the value's type goes.
    pub fn can_index_with(self, value: Value) -> bool {
        matches!(value, Value::Int(_)) || (self == Self::Javascript && value.whole().is_some())
    }

    pub fn show(self, value: Value) -> String {
        match (value, value.whole()) {
            (Value::Int(n), _) => n.to_string(),
            (_, Some(n)) if self == Self::Javascript => n.to_string(),
            (Value::Float(x), Some(_)) => format!("{x:?}"),
            (Value::Float(x), None) => {
                let digits = x.to_string();
                match digits.find('.') {
                    Some(point) if digits.len() > point + 4 => format!("{}…", &digits[..point + 4]),
                    _ => digits,
                }
            }
        }
    }

    /// An integer, if it fits the type that this language's listing uses.
    pub(super) fn int(self, n: Option<i64>) -> Result<Value, Fault> {
        let fits = |n: &i64| match self {
            Self::Python => true,
            Self::Javascript => n.unsigned_abs() < 1 << 53,
            Self::Java | Self::Csharp | Self::C | Self::Rust => i32::try_from(*n).is_ok(),
        };
        n.filter(fits).map(Value::Int).ok_or(Fault::Overflow)
    }

    pub(super) fn negate(self, value: Value) -> Result<Value, Fault> {
        match value {
            Value::Int(n) => self.int(n.checked_neg()),
            Value::Float(x) => Ok(Value::Float(-x)),
        }
    }

    pub(super) fn apply(self, op: Op, left: Value, right: Value) -> Result<Value, Fault> {
        if op.divides() && right.as_float() == 0.0 {
            return Err(Fault::DivisionByZero);
        }
        match (left, right) {
            (Value::Int(a), Value::Int(b)) if op != Op::Divide || self.truncates() => {
                self.int(self.apply_to_ints(op, a, b))
            }
            _ => {
                let x = self.apply_to_floats(op, left.as_float(), right.as_float());
                x.is_finite().then_some(Value::Float(x)).ok_or(Fault::Overflow)
            }
        }
    }

    fn apply_to_ints(self, op: Op, a: i64, b: i64) -> Option<i64> {
        let rounded_up = || a.wrapping_rem(b) != 0 && (a < 0) != (b < 0);
        match op {
            Op::Add => a.checked_add(b),
            Op::Subtract => a.checked_sub(b),
            Op::Multiply => a.checked_mul(b),
            Op::FloorDivide if !self.truncates() && rounded_up() => Some(a / b - 1),
            Op::Divide | Op::FloorDivide => a.checked_div(b),
            Op::Remainder if self == Self::Python && rounded_up() => Some(a % b + b),
            Op::Remainder => Some(a.wrapping_rem(b)),
        }
    }

    fn apply_to_floats(self, op: Op, a: f64, b: f64) -> f64 {
        let rounded_up = a % b != 0.0 && (a < 0.0) != (b < 0.0);
        // Flooring a / b can be one too high, as in 1 // 0.1; the exact remainder cannot.
        let toward_zero = ((a - a % b) / b).round();
        match op {
            Op::Add => a + b,
            Op::Subtract => a - b,
            Op::Multiply => a * b,
            Op::Divide => a / b,
            Op::FloorDivide if !self.truncates() && rounded_up => toward_zero - 1.0,
            Op::FloorDivide => toward_zero,
            Op::Remainder if self == Self::Python && rounded_up => a % b + b,
            Op::Remainder => a % b,
        }
    }

    pub(super) fn call(self, function: MathFunction, value: Value) -> Result<Value, Fault> {
        use MathFunction::*;
        let x = value.as_float();
        match (function, value) {
            (Cast(name), _) if is_float(name) => Ok(Value::Float(x)),
            // Rust turns a negative float into 0, and wraps an integer that does not fit.
            (Cast(name), Value::Float(_)) if name.starts_with('u') && x < 0.0 => Ok(Value::Int(0)),
            (Cast(name), _) if name.starts_with('u') && x < 0.0 => Err(Fault::Overflow),
            (Cast("u8"), _) if x >= 256.0 => Err(Fault::Overflow),
            (Int | Trunc | Floor | Ceil | Cast(_), Value::Int(_)) => Ok(value),
            (Int | Trunc | Cast(_), _) => self.int(Value::Float(x.trunc()).whole()),
            (Floor, _) => self.int(Value::Float(x.floor()).whole()),
            (Ceil, _) => self.int(Value::Float(x.ceil()).whole()),
            (FloatCeil, _) => Ok(Value::Float(x.ceil())),
            (FloatFloor, _) => Ok(Value::Float(x.floor())),
            _ if x < 0.0 => Err(Fault::NegativeRoot),
            (Isqrt, Value::Int(n)) => Ok(Value::Int(n.isqrt())),
            (Isqrt, Value::Float(_)) => Err(Fault::FloatRoot),
            _ => Ok(Value::Float(x.sqrt())),
        }
    }

    /// A function of two operands.
    pub(super) fn combine(
        self,
        function: MathFunction,
        a: Value,
        b: Value,
    ) -> Result<Value, Fault> {
        use MathFunction::*;
        // JavaScript's bit operators work on the low 32 bits.
        let bits = |value: Value| value.as_float() as i64 as i32;
        match (function, a, b) {
            (Quotient, ..) => Self::Python.apply(Op::FloorDivide, a, b),
            (Modulo, ..) => Self::Python.apply(Op::Remainder, a, b),
            (BitOr, ..) => Ok(Value::Int((bits(a) | bits(b)).into())),
            (ShiftRight, ..) => Ok(Value::Int(bits(a).wrapping_shr(bits(b) as u32).into())),
            (Power, Value::Int(a), Value::Int(b)) if b >= 0 => {
                self.int(u32::try_from(b).ok().and_then(|b| a.checked_pow(b)))
            }
            _ => match a.as_float().powf(b.as_float()) {
                x if x.is_finite() => Ok(Value::Float(x)),
                x if x.is_nan() => Err(Fault::NegativeRoot),
                _ if a.as_float() == 0.0 => Err(Fault::DivisionByZero),
                _ => Err(Fault::Overflow),
            },
        }
    }
}

impl fmt::Display for Lang {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Python => "Python",
            Self::Javascript => "JavaScript",
            Self::Java => "Java",
            Self::Csharp => "C#",
            Self::C => "C",
            Self::Rust => "Rust",
        })
    }
}
