//! The functions and casts that a formula may use, and which languages really have each spelling.

use super::Lang::{self, C, Java, Javascript, Python, Rust};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum MathFunction {
    Int,
    Trunc,
    Floor,
    Sqrt,
    Isqrt,
    /// Rust's `floor`, whose result is still a float.
    FloatFloor,
    /// To the type of this name.
    Cast(&'static str),
    /// Division that rounds down, and its remainder.
    Quotient,
    Modulo,
    Power,
    FloatPower,
    BitOr,
    ShiftRight,
}

use MathFunction::*;

const CALLS: &[(&str, MathFunction, &[Lang])] = &[
    ("int", Int, &[Python]),
    ("parseInt", Int, &[Javascript]),
    ("Number.parseInt", Int, &[Javascript]),
    ("math.floor", Floor, &[Python]),
    ("Math.floor", Floor, &[Javascript, Java]),
    ("floor", Floor, &[Python, C]),
    ("math.trunc", Trunc, &[Python]),
    ("Math.trunc", Trunc, &[Javascript]),
    ("trunc", Trunc, &[Python, C]),
    ("math.sqrt", Sqrt, &[Python]),
    ("Math.sqrt", Sqrt, &[Javascript, Java]),
    ("sqrt", Sqrt, &[Python, C]),
    ("math.isqrt", Isqrt, &[Python]),
    ("isqrt", Isqrt, &[Python]),
    ("divmod", Quotient, &[Python]),
    ("Math.floorDiv", Quotient, &[Java]),
    ("Math.floorMod", Modulo, &[Java]),
    ("pow", Power, &[Python]),
    ("pow", FloatPower, &[C]),
    ("math.pow", FloatPower, &[Python]),
    ("Math.pow", FloatPower, &[Javascript, Java]),
];

/// Understood in every language, with or without `math.` or `Math.`.
const EVERYWHERE: [(&str, MathFunction); 5] =
    [("int", Int), ("trunc", Trunc), ("floor", Floor), ("sqrt", Sqrt), ("isqrt", Isqrt)];

pub(super) const METHODS: [(&str, MathFunction); 3] =
    [("floor", FloatFloor), ("sqrt", Sqrt), ("isqrt", Isqrt)];
pub(super) const C_TYPES: [&str; 4] = ["int", "long", "double", "float"];
pub(super) const RUST_TYPES: [&str; 9] =
    ["usize", "u8", "u32", "u64", "isize", "i32", "i64", "f32", "f64"];

/// The function that a word means in `lang`; failing that, the language that has it, if any does.
pub(super) fn function(word: &str, lang: Lang) -> Result<MathFunction, Option<Lang>> {
    let bare = word.strip_prefix("math.").or(word.strip_prefix("Math.")).unwrap_or(word);
    let mut calls = CALLS.iter().filter(|(spelling, ..)| *spelling == word);
    if let Some(&(_, own, _)) = calls.clone().find(|(.., owners)| owners.contains(&lang)) {
        return Ok(own);
    }
    if let Some(&(_, shared)) = EVERYWHERE.iter().find(|(spelling, _)| *spelling == bare) {
        return Ok(shared);
    }
    Err(calls.next().map(|(.., owners)| owners[0]))
}

impl Lang {
    /// The functions that this language calls by name.
    pub(super) fn functions(self) -> impl Iterator<Item = &'static str> + Clone {
        let own = CALLS.iter().filter(move |(.., owners)| owners.contains(&self));
        own.map(|&(spelling, ..)| spelling)
    }

    /// This language's integer division, safe to use as a factor.
    pub fn quotient(self, left: &str, right: &str) -> String {
        match self {
            Python => format!("({left} // {right})"),
            Javascript => format!("Math.floor({left} / {right})"),
            Java | C | Rust => format!("({left} / {right})"),
        }
    }

    pub fn operators(self) -> &'static str {
        if self == Python { "+ - * / // %" } else { "+ - * / %" }
    }

    /// How this language writes one of the functions that are understood everywhere.
    pub(super) fn call_of(self, function: MathFunction, x: &str) -> String {
        let operand = if x.contains(' ') { format!("({x})") } else { x.into() };
        match (self, function) {
            (Python, Floor) => format!("math.floor({x})"),
            (Python, Sqrt) => format!("math.sqrt({x})"),
            (Python, Isqrt) => format!("math.isqrt({x})"),
            (Python, _) => format!("int({x})"),
            (Javascript, Floor) => format!("Math.floor({x})"),
            (Javascript | Java, Sqrt) => format!("Math.sqrt({x})"),
            (Javascript, Isqrt) => format!("Math.floor(Math.sqrt({x}))"),
            (Javascript, _) => format!("Math.trunc({x})"),
            (Java, Floor) => format!("(int) Math.floor({x})"),
            (Java, Isqrt) => format!("(int) Math.sqrt({x})"),
            (C, Floor) => format!("(int) floor({x})"),
            (C, Sqrt) => format!("sqrt({x})"),
            (C, Isqrt) => format!("(int) sqrt({x})"),
            (Java | C, _) => format!("(int) ({x})"),
            (Rust, Sqrt) => format!("({operand} as f64).sqrt()"),
            (Rust, Isqrt) => format!("{operand}.isqrt()"),
            (Rust, _) => format!("{operand} as usize"),
        }
    }
}

pub(super) fn is_float(type_name: &str) -> bool {
    matches!(type_name, "double" | "float" | "f32" | "f64")
}
