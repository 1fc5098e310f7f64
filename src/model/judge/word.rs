//! One of a learner's words: what it may stand for, and how well each meaning suits it.

use std::cmp::Reverse;

use sudoku_explain::Shape;

use super::read::TypedLines;
use crate::model::formula::{Axis, Expr, Form, MathFunction, Name, Op, vocabulary};

/// How far a reading may stray from the meanings that the manual gives to names.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Latitude {
    /// A word keeps its meaning, and no size becomes another. A letter may count a loop of the
    /// learner's own.
    Manual,
    /// For a reading that is reported beside the one that decides.
    Free,
}

/// A word, and what its place in the formula allows.
pub(super) struct Word<'a> {
    text: &'a str,
    pub suggests: &'static [Name],
    /// What the manual says that it means, unless the learner has said otherwise.
    pub defined: Option<Name>,
    is_factor: bool,
    is_divisor: bool,
    is_rooted: bool,
}

impl<'a> Word<'a> {
    pub fn new(text: &'a str, draft: &TypedLines) -> Self {
        let is_it = |expr: &Expr| matches!(expr, Expr::Variable(_, word) if word == text);
        let multiplies_it = |expr: &Expr| match expr {
            Expr::Binary(left, Op::Multiply, right) => is_it(left) || is_it(right),
            _ => false,
        };
        let divides_by_it =
            |expr: &Expr| expr.as_binary().is_some_and(|(_, op, by)| op.divides() && is_it(by));
        let takes_its_root = |expr: &Expr| {
            use MathFunction::{FloatPower, Isqrt, Power, Sqrt};
            matches!(expr, Expr::Call(Sqrt | Isqrt | Power | FloatPower, ..))
                && expr.contains(&is_it)
        };
        Self {
            text,
            suggests: vocabulary::suggestions(text),
            defined: vocabulary::defined(text).filter(|_| !draft.is_told(text)),
            is_factor: draft.parts().any(|(_, part)| part.contains(&multiplies_it)),
            is_divisor: draft.parts().any(|(_, part)| part.contains(&divides_by_it)),
            is_rooted: draft.parts().any(|(_, part)| part.contains(&takes_its_root)),
        }
    }

    /// Its possible meanings in a form, the most fitting first.
    pub fn may_be(
        &self,
        form: &Form,
        draft: &TypedLines,
        shape: Shape,
        latitude: Latitude,
    ) -> Vec<Name> {
        let names = &draft.terms.names;
        let told_sizes = names.sizes.iter().map(|(name, word)| (*name, word));
        let told = Vec::from_iter(form.names().zip(&names.variables).chain(told_sizes));
        if let Some(&(name, _)) = told.iter().find(|(_, word)| *word == self.text) {
            return vec![name];
        }
        // Half a formula cannot show that a familiar word means something else.
        let is_familiar = |&name: &Name| {
            Name::spelled(self.text) == Some(name) || form.usual_word(name) == self.text
        };
        if draft.is_partial()
            && let Some(name) = form.names().find(is_familiar)
        {
            return vec![name];
        }
        let mut meanings = Vec::from_iter(form.names().filter(|&name| self.may_count(name)));
        meanings.extend(self.sizes(shape, latitude));
        if latitude == Latitude::Manual && self.defined.is_some() && !self.is_letter() {
            meanings.retain(|&name| self.defined == Some(name));
        }
        meanings.retain(|name| told.iter().all(|(taken, _)| taken != name));
        meanings.sort_by_key(|&name| Reverse(self.fit(name, form)));
        meanings
    }

    fn is_letter(&self) -> bool {
        self.text.len() == 1
    }

    fn own_size(&self) -> Option<Name> {
        self.defined.filter(|name| name.is_size())
    }

    /// Whether it may be the variable of this loop.
    fn may_count(&self, name: Name) -> bool {
        let names_a_size = self.own_size().is_some() && !self.is_letter();
        let is_a_size = self.is_divisor || self.is_rooted || names_a_size;
        // `c` is never the given cell's row: that would pass a formula that goes to another box.
        let is_other_axis = matches!(
            (name, self.suggests.first()),
            (Name::CellRow, Some(Name::CellCol)) | (Name::CellCol, Some(Name::CellRow))
        );
        !is_a_size && !is_other_axis
    }

    /// The sizes that it may be.
    fn sizes(&self, shape: Shape, latitude: Latitude) -> Vec<Name> {
        let mut sizes = Vec::from_iter(self.own_size());
        // If a size could be another, `n` for `k` or `h` for `w` would never be a mistake.
        let may_be_a_side = match self.own_size() {
            None => true,
            Some(size) => size == Name::BoardSize && latitude == Latitude::Free,
        };
        if may_be_a_side && (self.is_factor || self.is_divisor) {
            sizes.extend(Name::sides_of(shape));
        }
        let looks_like_a_size = self.is_rooted || vocabulary::suggests_a_size(self.text);
        if self.own_size().is_none() && looks_like_a_size {
            sizes.push(Name::BoardSize);
        }
        sizes
    }

    /// From 2, for what the word itself suggests, down to -2, for the other axis.
    pub fn fit(&self, name: Name, form: &Form) -> i32 {
        if self.suggests.contains(&name) {
            return 2;
        }
        if form.usual_word(name) == self.text {
            return 1;
        }
        let Some(&suggested) = self.suggests.first() else { return 0 };
        match (axis_of(suggested), axis_of(name)) {
            (Some(suggested), Some(read)) if suggested == read => 0,
            (Some(_), Some(_)) => -2,
            _ => -1,
        }
    }
}

fn axis_of(name: Name) -> Option<Axis> {
    match name {
        Name::I | Name::Row | Name::CubeRow | Name::CellRow | Name::StartRow => Some(Axis::Row),
        Name::J | Name::Col | Name::CubeCol | Name::CellCol | Name::StartCol => Some(Axis::Col),
        _ => None,
    }
}
