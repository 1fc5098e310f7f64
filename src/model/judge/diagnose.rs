//! Finds the mistake in the table that behaves like each axis of a formula.

use sudoku_explain::Shape;

use super::mistakes::{MISTAKES, Mistake, Scope, numbered_downwards, the_only};
use super::run::every_step;
use crate::model::formula::{Axis, Expr, Formula, Lang, Name, Value, Variables};
use crate::model::sizes;

/// One of the orders that a correct checker may take. A mistake is named against the order that the
/// learner seems to have chosen, so that a fair choice is never called the mistake.
#[derive(Debug, Clone, Copy)]
struct Order {
    boxes_down_first: bool,
    cells_down_first: bool,
}

impl Order {
    /// The usual step that does what this order does at `variables`.
    fn usual(self, variables: Variables) -> Variables {
        let Variables { shape, mut cube_index, mut i, mut j } = variables;
        if self.boxes_down_first {
            cube_index = numbered_downwards(shape, cube_index);
        }
        if self.cells_down_first {
            (i, j) = (j, i);
        }
        Variables { shape, cube_index, i, j }
    }
}

pub fn mistakes(formula: &Formula, shape: Shape) -> Vec<(Axis, &'static Mistake)> {
    let choices: &[(bool, bool)] = match shape.is_square() {
        // The usual order is last, and so wins a tie.
        true => &[(true, true), (false, true), (true, false), (false, false)],
        false => &[(false, false)],
    };
    let readings = choices.iter().map(|&(boxes_down_first, cells_down_first)| {
        let order = Order { boxes_down_first, cells_down_first };
        let suspects = Axis::BOTH.map(|axis| Suspect { formula, axis, order });
        let wrong: Vec<_> = suspects.iter().filter(|s| !s.is_right(shape, formula.lang)).collect();
        let named: Vec<_> =
            wrong.iter().filter_map(|s| Some((s.axis, s.mistake(shape)?))).collect();
        // A right axis speaks for an order more than a named mistake does.
        (2 * (2 - wrong.len()) + named.len(), named)
    });
    readings.max_by_key(|(evidence, _)| *evidence).map(|(_, named)| named).unwrap_or_default()
}

struct Suspect<'a> {
    formula: &'a Formula,
    axis: Axis,
    order: Order,
}

impl Suspect<'_> {
    fn expr(&self) -> &Expr {
        self.formula.axis(self.axis)
    }

    fn is_right(&self, shape: Shape, lang: Lang) -> bool {
        every_step(shape).all(|variables| {
            let right = self.axis.of(self.order.usual(variables).cell()) as i64;
            let value = self.expr().evaluate(variables, lang);
            value.is_ok_and(|value| lang.can_index_with(value) && value.whole() == Some(right))
        })
    }

    fn behaves_like(&self, form: &Expr, shape: Shape) -> bool {
        let lang = self.formula.lang;
        every_step(shape).all(|variables| {
            self.expr().evaluate(variables, lang)
                == form.evaluate(self.order.usual(variables), lang)
        })
    }

    fn keeps_fractions(&self, shape: Shape) -> bool {
        let lang = self.formula.lang;
        let is_fraction = |value: Value| value.as_float().fract() != 0.0;
        let values =
            || every_step(shape).flat_map(|variables| self.expr().evaluate(variables, lang));
        let gives_floats = values().any(|value| matches!(value, Value::Float(_)));
        !lang.truncates()
            && gives_floats
            && (self.is_right(shape, Lang::C) || values().any(is_fraction))
    }

    fn mistake(&self, shape: Shape) -> Option<&'static Mistake> {
        let possible = MISTAKES.iter().filter(|m| m.scope != Scope::Swap && m.can_occur_on(shape));
        let mut fits: Vec<(&Mistake, &Expr)> = Vec::new();
        for mistake in possible {
            if mistake.scope == Scope::TrueDivision && self.keeps_fractions(shape) {
                return Some(mistake);
            }
            // Where `/` truncates, the forms of true division are simply other formulas.
            if mistake.scope != Scope::TrueDivision || !self.formula.lang.truncates() {
                let forms = mistake.forms(self.axis).iter();
                fits.extend(
                    forms.filter(|form| self.behaves_like(form, shape)).map(|form| (mistake, form)),
                );
            }
        }
        // `k * cube_index % k + j` gives the same numbers as plain `j`, by quite another road.
        let road = |expr: &Expr| (expr.reads(Name::CubeIndex), expr.divides());
        // And on a small board, different mistakes can give the same numbers by chance.
        let larger = sizes::usual(if shape.is_square() { 16 } else { 12 });
        // Each test narrows the fits that the one before it left.
        let tests: [&dyn Fn(&Expr) -> bool; 3] =
            [&|_| true, &|form| road(form) == road(self.expr()), &|form| {
                self.behaves_like(form, larger)
            }];
        tests.into_iter().find_map(|test| {
            fits.retain(|(_, form)| test(form));
            the_only(fits.chunk_by(|a, b| a.0.id == b.0.id)).map(|same| same[0].0)
        })
    }
}
