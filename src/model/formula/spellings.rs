//! The functions and casts that a formula may use, and which languages really have each spelling.

use super::Lang::{self, C, Csharp, Java, Javascript, Python, Rust};
use super::Name;
use super::lexer::is_letter;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum MathFunction {
    Int,
    Trunc,
    Floor,
    Ceil,
    Sqrt,
    Isqrt,
    /// Rust's `floor` and `ceil`, whose results are still floats.
    FloatFloor,
    FloatCeil,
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

impl MathFunction {
    /// In Java, C# and C. Here it counts as an integer, with a warning.
    pub(super) fn rounds_to_a_double(self) -> bool {
        matches!(self, Floor | Ceil | Trunc)
    }
}

const CALLS: &[(&str, MathFunction, &[Lang])] = &[
    ("int", Int, &[Python]),
    ("parseInt", Int, &[Javascript]),
    ("Number.parseInt", Int, &[Javascript]),
    ("math.floor", Floor, &[Python]),
    ("Math.floor", Floor, &[Javascript, Java]),
    ("floor", Floor, &[Python, C]),
    ("Math.Floor", Floor, &[Csharp]),
    ("math.ceil", Ceil, &[Python]),
    ("Math.ceil", Ceil, &[Javascript, Java]),
    ("ceil", Ceil, &[Python, C]),
    ("Math.Ceiling", Ceil, &[Csharp]),
    ("math.trunc", Trunc, &[Python]),
    ("Math.trunc", Trunc, &[Javascript]),
    ("trunc", Trunc, &[Python, C]),
    ("Math.Truncate", Trunc, &[Csharp]),
    ("math.sqrt", Sqrt, &[Python]),
    ("Math.sqrt", Sqrt, &[Javascript, Java]),
    ("sqrt", Sqrt, &[Python, C]),
    ("Math.Sqrt", Sqrt, &[Csharp]),
    ("math.isqrt", Isqrt, &[Python]),
    ("isqrt", Isqrt, &[Python]),
    ("divmod", Quotient, &[Python]),
    ("Math.floorDiv", Quotient, &[Java]),
    ("Math.floorMod", Modulo, &[Java]),
    ("pow", Power, &[Python]),
    ("pow", FloatPower, &[C]),
    ("math.pow", FloatPower, &[Python]),
    ("Math.pow", FloatPower, &[Javascript, Java]),
    ("Math.Pow", FloatPower, &[Csharp]),
];

/// Understood in every language, with or without `math.` or `Math.`.
const EVERYWHERE: [(&str, MathFunction); 6] = [
    ("int", Int),
    ("trunc", Trunc),
    ("floor", Floor),
    ("ceil", Ceil),
    ("sqrt", Sqrt),
    ("isqrt", Isqrt),
];

pub(super) const METHODS: [(&str, MathFunction); 4] =
    [("floor", FloatFloor), ("ceil", FloatCeil), ("sqrt", Sqrt), ("isqrt", Isqrt)];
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
            Java | Csharp | C | Rust => format!("({left} / {right})"),
        }
    }

    /// A name of ours as this language writes its variables: `cube_index`, or `cubeIndex`.
    pub fn variable(self, name: &str) -> String {
        if !matches!(self, Java | Csharp) {
            return name.into();
        }
        let mut parts = name.split('_');
        let first = parts.next().unwrap_or_default().to_owned();
        parts.fold(first, |name, part| name + &crate::words::capitalized(part))
    }

    /// The sign that counts full groups. JavaScript's also needs rounding down.
    pub fn division_sign(self) -> &'static str {
        if self == Python { "//" } else { "/" }
    }

    /// Code that we wrote for Python, with this language's division, names and truth values.
    pub fn respelled(self, code: &str) -> String {
        if self == Python {
            return code.into();
        }
        let word = |letters: &[char]| match String::from_iter(letters) {
            word if word == "True" || word == "False" => word.to_lowercase(),
            word if Name::spelled(&word).is_some() => self.variable(&word),
            other => other,
        };
        let letters = Vec::from_iter(code.replace("//", "/").chars());
        letters.chunk_by(|&one, &next| is_letter(one) == is_letter(next)).map(word).collect()
    }

    /// The same for the code in a sentence, which is between backticks.
    pub fn respelled_in_prose(self, prose: &str) -> String {
        let part = |(n, part): (usize, &str)| {
            if n % 2 == 1 { self.respelled(part) } else { part.into() }
        };
        Vec::from_iter(prose.split('`').enumerate().map(part)).join("`")
    }

    pub fn operators(self) -> &'static str {
        if self == Python { "+ - * / // %" } else { "+ - * / %" }
    }

    /// How this language writes one of the functions that are understood everywhere.
    pub fn call_of(self, function: MathFunction, x: &str) -> String {
        let operand = if x.contains(' ') { format!("({x})") } else { x.into() };
        match (self, function) {
            (Python, Floor) => format!("math.floor({x})"),
            (Python, Ceil) => format!("math.ceil({x})"),
            (Javascript, Ceil) => format!("Math.ceil({x})"),
            (Java, Ceil) => format!("(int) Math.ceil({x})"),
            (Csharp, Ceil) => format!("(int) Math.Ceiling({x})"),
            (C, Ceil) => format!("(int) ceil({x})"),
            (Rust, Ceil) => format!("{operand}.ceil() as usize"),
            (Python, Sqrt) => format!("math.sqrt({x})"),
            (Python, Isqrt) => format!("math.isqrt({x})"),
            (Python, _) => format!("int({x})"),
            (Javascript, Floor) => format!("Math.floor({x})"),
            (Javascript | Java, Sqrt) => format!("Math.sqrt({x})"),
            (Javascript, Isqrt) => format!("Math.floor(Math.sqrt({x}))"),
            (Javascript, _) => format!("Math.trunc({x})"),
            (Java, Floor) => format!("(int) Math.floor({x})"),
            (Java, Isqrt) => format!("(int) Math.sqrt({x})"),
            (Csharp, Floor) => format!("(int) Math.Floor({x})"),
            (Csharp, Sqrt) => format!("Math.Sqrt({x})"),
            (Csharp, Isqrt) => format!("(int) Math.Sqrt({x})"),
            (C, Floor) => format!("(int) floor({x})"),
            (C, Sqrt) => format!("sqrt({x})"),
            (C, Isqrt) => format!("(int) sqrt({x})"),
            (Java | Csharp | C, _) => format!("(int) ({x})"),
            (Rust, Sqrt) => format!("({operand} as f64).sqrt()"),
            (Rust, Isqrt) => format!("{operand}.isqrt()"),
            (Rust, _) => format!("{operand} as usize"),
        }
    }
}

pub(super) fn is_float(type_name: &str) -> bool {
    matches!(type_name, "double" | "float" | "f32" | "f64")
}
