//! Where a wrong number may have come from. Each reply states a fact about it, and blames nothing.

use crate::model::formula::{Expr, Lang, Name, Op, Value, Variables};
use crate::scene::{Text, say};
use crate::views::widgets::working;
use crate::words;

#[derive(Clone, Copy)]
enum NumberSlip {
    /// The first operator, taken for the second.
    Operator(Op, Op),
    OperandsSwapped,
}

/// The likeliest first.
const SLIPS: [NumberSlip; 6] = [
    NumberSlip::Operator(Op::FloorDivide, Op::Remainder),
    NumberSlip::Operator(Op::Remainder, Op::FloorDivide),
    NumberSlip::Operator(Op::FloorDivide, Op::Divide),
    NumberSlip::Operator(Op::Remainder, Op::Divide),
    NumberSlip::Operator(Op::Divide, Op::FloorDivide),
    NumberSlip::OperandsSwapped,
];

/// What was asked, as someone who made a slip would work it out.
pub struct MixUp {
    slip: NumberSlip,
    expr: Expr,
    /// The language in which `expr` gives `value`, and the one that was asked in.
    lang: Lang,
    asked_in: Lang,
    pub value: Value,
}

pub fn mix_ups(asked: &Expr, variables: Variables, lang: Lang) -> impl Iterator<Item = MixUp> {
    let (asked, asked_in) = (asked.with_values(variables, Name::ALL), lang);
    // Between whole numbers, their `/` is Python's `//`.
    let is_whole = |it: &Expr| matches!(it.evaluate(variables, lang), Ok(Value::Int(_)));
    let counts_groups = lang.truncates() && !asked.contains(&|part| !is_whole(part));
    let asked = if counts_groups { asked.with_op(Op::Divide, Op::FloorDivide) } else { asked };
    SLIPS.into_iter().filter_map(move |slip| {
        let (expr, lang) = match slip {
            // Only some languages have a division that keeps the fraction.
            NumberSlip::Operator(op, Op::Divide) => (asked.with_op(op, Op::Divide), Lang::Python),
            NumberSlip::Operator(op, taken_for) => (asked.with_op(op, taken_for), lang),
            NumberSlip::OperandsSwapped => (asked.with_divisions_reversed(), lang),
        };
        let value = expr.evaluate(variables, lang).ok().filter(|_| expr != asked)?;
        Some(MixUp { slip, expr, lang, asked_in, value })
    })
}

impl MixUp {
    pub fn confuses_div_and_mod(&self) -> bool {
        use Op::{FloorDivide, Remainder};
        matches!(
            self.slip,
            NumberSlip::Operator(FloorDivide, Remainder)
                | NumberSlip::Operator(Remainder, FloorDivide)
        )
    }

    pub fn as_a_sum(&self) -> Text {
        let sum = working::expr(&self.expr.in_language(self.lang), self.lang);
        say!("{n}, <quiet>which is {sum}</>", n = self.lang.show(self.value), sum)
    }

    pub fn reason(&self, typed: Option<&str>) -> Text {
        let n = typed.map_or_else(|| self.lang.show(self.value), words::excerpt);
        let sum = working::expr(&self.expr.in_language(self.lang), self.lang);
        let sign = Text::code(if self.asked_in.truncates() { "/" } else { "//" });
        say!(when self.slip => {
            NumberSlip::Operator(Op::FloorDivide, Op::Remainder) => "{n} is {sum}, which uses what is left over. {sign} counts the full groups.",
            NumberSlip::Operator(Op::Remainder, Op::FloorDivide) => "{n} is {sum}, which uses the number of full groups. `%` is what is left over.",
            NumberSlip::Operator(Op::FloorDivide, _) if self.asked_in.truncates() => "A calculator gives {n} for {sum}. But on whole numbers, {lang}'s `/` drops the fraction.",
            NumberSlip::Operator(Op::Remainder, _) if self.asked_in.truncates() => "A calculator gives {n} for {sum}. `%` counts the whole things left over, with no fraction.",
            NumberSlip::Operator(Op::FloorDivide, _) => "{n} comes from {sum}. `//` counts only the full groups, and drops the fraction.",
            NumberSlip::Operator(Op::Remainder, _) => "{n} comes from {sum}. `%` counts the whole things left over, with no fraction.",
            NumberSlip::Operator(..) => "{n} is {sum}. Here `/` keeps the fraction.",
            NumberSlip::OperandsSwapped => "{n} is {sum}, with the numbers swapped. The size of a group comes second.",
        }, n, sum, sign, lang = self.asked_in.to_string())
    }
}

/// For a `number` that no slip leads to.
pub fn unexplained(typed: &str, number: f64, right: Value) -> Text {
    let n = words::excerpt(typed);
    match right {
        Value::Int(_) if number.is_finite() && number.fract() != 0.0 => {
            say!("{n} has a fraction, and this answer is a whole number.", n)
        }
        _ => say!("It is not {n}.", n),
    }
}
