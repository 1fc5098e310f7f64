//! Tries the ways to read a formula's words, and ranks them by how it then behaves.

use std::cmp::Reverse;

use sudoku_explain::Shape;

use super::mistakes::MISTAKES;
use super::read::{TypedLines, is_right};
use crate::model::Pos;
use crate::model::formula::{
    Axis, Basis, Expr, Form, Formula, Function, Goal, Lang, Name, Op, Turn, Variables, vocabulary,
};

/// The readings of one form that are tried, times the formula's operations. A real formula has
/// about ten operations and under a hundred readings.
const MOST_WORK: usize = 2000;
/// The readings that are run on the whole board.
const MOST_RUNS: usize = 6;
const SAMPLES: usize = 8;

type Values = [Option<f64>; SAMPLES];

pub(super) struct Search<'a> {
    draft: &'a TypedLines<'a>,
    shape: Shape,
    readings: Vec<Candidate>,
    forms_open: usize,
}

struct Candidate {
    form: &'static Form,
    /// One for each word.
    meanings: Vec<Name>,
    /// How well the words themselves suit those meanings.
    fit: i32,
}

/// A word, and what its place in the formula allows.
struct Word<'a> {
    text: &'a str,
    suggests: &'static [Name],
    is_factor: bool,
    is_divisor: bool,
    is_rooted: bool,
}

impl<'a> Word<'a> {
    fn new(text: &'a str, draft: &TypedLines) -> Self {
        let is_it = |expr: &Expr| matches!(expr, Expr::Variable(_, word) if word == text);
        let anywhere = |test: &dyn Fn(&Expr) -> bool| {
            draft.parts().any(|(_, part)| part.contains(&|expr| test(expr)))
        };
        let is_root = |f| {
            matches!(f, Function::Sqrt | Function::Isqrt | Function::Power | Function::FloatPower)
        };
        Self {
            text,
            suggests: vocabulary::suggestions(text),
            is_factor: anywhere(
                &|expr| matches!(expr, Expr::Binary(a, Op::Multiply, b) if is_it(a) || is_it(b)),
            ),
            is_divisor: anywhere(&|expr| {
                expr.as_binary().is_some_and(|(_, op, by)| op.divides() && is_it(by))
            }),
            is_rooted: anywhere(
                &|expr| matches!(expr, Expr::Call(f, ..) if is_root(*f) && expr.contains(&is_it)),
            ),
        }
    }

    /// `ours` is for a formula with only the course's names, in which a size stays that size: else
    /// the board's size in place of the box's, or `h` for `w`, could never be a mistake.
    fn may_be(&self, form: &Form, draft: &TypedLines, shape: Shape, ours: bool) -> Vec<Name> {
        let (names, spelled) = (&draft.terms.names, Name::spelled(self.text));
        let sizes = names.sizes.iter().map(|(name, word)| (*name, word));
        let told = || form.names().zip(&names.variables).chain(sizes.clone());
        if let Some((name, _)) = told().find(|(_, word)| *word == self.text) {
            return vec![name];
        }
        // Half a formula cannot show that a familiar word means something else.
        let usual =
            form.names().find(|&name| spelled == Some(name) || form.usual_word(name) == self.text);
        if let Some(name) = usual.filter(|_| draft.is_partial()) {
            return vec![name];
        }
        let own_size = spelled.filter(|name| name.is_size());
        let counts =
            !self.is_divisor && !self.is_rooted && (own_size.is_none() || self.text.len() == 1);
        let mut all =
            Vec::from_iter(form.names().filter(|&name| counts && !self.contradicts(name)));
        all.extend(own_size);
        let keeps_size =
            ours || matches!(own_size, Some(Name::CubeSize | Name::Height | Name::Width));
        if !keeps_size && (self.is_factor || self.is_divisor) {
            all.extend(if shape.is_square() { &Name::SIDES[..1] } else { &Name::SIDES[1..] });
        }
        if own_size.is_none() && (self.is_rooted || vocabulary::suggests_a_size(self.text)) {
            all.push(Name::BoardSize);
        }
        all.retain(|name| told().all(|(taken, _)| taken != *name));
        all.sort_by_key(|&name| Reverse(self.fit(name, form)));
        all
    }

    /// `c` is never the given cell's row: that would pass a formula that goes to another box.
    fn contradicts(&self, name: Name) -> bool {
        matches!(
            (name, self.suggests.first()),
            (Name::CellRow, Some(Name::CellCol)) | (Name::CellCol, Some(Name::CellRow))
        )
    }

    fn fit(&self, name: Name, form: &Form) -> i32 {
        let axis = |name| match name {
            Name::I | Name::Row | Name::CubeRow | Name::CellRow | Name::StartRow => Some(Axis::Row),
            Name::J | Name::Col | Name::CubeCol | Name::CellCol | Name::StartCol => Some(Axis::Col),
            _ => None,
        };
        match (self.suggests.first().and_then(|&first| axis(first)), axis(name)) {
            _ if self.suggests.contains(&name) => 2,
            _ if form.usual_word(name) == self.text => 1,
            (Some(suggested), Some(read)) if suggested != read => -2,
            (Some(_), Some(_)) => 0,
            _ if self.suggests.is_empty() => 0,
            _ => -1,
        }
    }
}

impl TypedLines<'_> {
    fn parts(&self) -> impl Iterator<Item = (Axis, &Expr)> {
        self.lines.iter().flat_map(|(axis, typed)| {
            Axis::BOTH[*axis as usize..].iter().copied().zip(&typed.parts)
        })
    }
}

/// Adds each way to give the remaining words different meanings, until there are `most`.
fn assign(options: &[Vec<Name>], chosen: &mut Vec<Name>, all: &mut Vec<Vec<Name>>, most: usize) {
    let Some(open) = options.get(chosen.len()) else { return all.push(chosen.clone()) };
    for &name in open {
        if all.len() < most && !chosen.contains(&name) {
            chosen.push(name);
            assign(options, chosen, all, most);
            chosen.pop();
        }
    }
}

impl<'a> Search<'a> {
    pub fn new(draft: &'a TypedLines, forms: &[&'static Form], shape: Shape, ours: bool) -> Self {
        let mut search = Self { draft, shape, readings: Vec::new(), forms_open: forms.len() };
        // Four variables and four sizes are all that there can be.
        if draft.words.len() > 8 {
            return search;
        }
        let words = Vec::from_iter(draft.words.iter().map(|word| Word::new(word, draft)));
        let operations: usize = draft.parts().map(|(_, part)| part.operations() + 1).sum();
        for &form in forms {
            let options =
                Vec::from_iter(words.iter().map(|word| word.may_be(form, draft, shape, ours)));
            let mut all = Vec::new();
            assign(&options, &mut Vec::new(), &mut all, MOST_WORK.div_ceil(operations + 1));
            for meanings in all {
                let read = || words.iter().zip(&meanings);
                let is_named = read().any(|(word, name)| {
                    *name == form.variables[0].0 && word.suggests.contains(name)
                });
                let unused = form.names().filter(|name| !meanings.contains(name)).count() as i32;
                let fit =
                    read().map(|(word, &name)| word.fit(name, form)).sum::<i32>() - 2 * unused;
                if !form.needs_telling || is_named || forms.len() == 1 {
                    search.readings.push(Candidate { form, meanings, fit });
                }
            }
        }
        search.readings.sort_by_key(|reading| Reverse(reading.fit));
        search
    }

    /// The reading that is right on this board, and best suits the words. One that follows the walk
    /// is better than one that reorders it.
    pub fn right(&self) -> Option<Formula> {
        let mut hopeful =
            Vec::from_iter(self.readings.iter().filter(|reading| self.gathers_a_box(reading)));
        hopeful.sort_by_cached_key(|reading| Reverse((reading.fit, self.agreement(reading))));
        let mut formulas = hopeful.into_iter().take(MOST_RUNS).map(|reading| self.formula(reading));
        formulas.find(|formula| is_right(formula, self.shape))
    }

    /// The reading in which the most is right, or else a known mistake.
    pub fn nearest(&self) -> Option<Formula> {
        let mut known: Vec<(&Form, Vec<Vec<Values>>)> = Vec::new();
        let mut nearness = |reading: &Candidate| {
            let at = known.iter().position(|known| known.0 == reading.form).unwrap_or_else(|| {
                known.push((reading.form, self.mistaken_values(reading)));
                known.len() - 1
            });
            let evidence = |((axis, part), mistaken): ((Axis, &Expr), &Vec<Values>)| {
                let right = self.right_values(reading.form, axis);
                match self.values(reading, part, self.draft.terms.lang) {
                    values if values == right => 6,
                    values if mistaken.contains(&values) => 4,
                    _ if self.values(reading, part, Lang::C) == right => 4,
                    _ => 0,
                }
            };
            self.draft.parts().zip(&known[at].1).map(evidence).sum::<i32>() + reading.fit
        };
        let scored =
            Vec::from_iter(self.readings.iter().map(|reading| (nearness(reading), reading)));
        let best = scored.iter().map(|&(score, _)| score).max()?;
        let tied =
            scored.into_iter().filter(|&(score, _)| score == best).map(|(_, reading)| reading);
        tied.min_by_key(|reading| Reverse(self.agreement(reading)))
            .map(|reading| self.formula(reading))
    }

    fn formula(&self, Candidate { form, meanings, .. }: &Candidate) -> Formula {
        let is_certain = |(word, &name): (&String, &Name)| {
            let is_usual = self.forms_open == 1 && form.usual_word(name) == word;
            self.draft.is_told(word) || is_usual || Name::spelled(word) == Some(name)
        };
        let knows_form = self.forms_open == 1 || self.draft.terms.names.variables.is_empty();
        let is_told = knows_form && self.draft.words.iter().zip(meanings).all(is_certain);
        self.draft.bound(form, meanings, if is_told { Basis::Told } else { Basis::Guessed })
    }

    fn value(&self, reading: &Candidate, part: &Expr, turn: Turn, lang: Lang) -> Option<f64> {
        let lookup = |_, word: &str| {
            let at = self.draft.words.iter().position(|own| own == word);
            at.map_or(0, |at| turn.get(reading.meanings[at]))
        };
        part.evaluate_with(&lookup, lang).ok().map(|value| value.as_float())
    }

    /// A quick test that every right reading passes: in the last round's last box, the first steps
    /// reach different cells of one box.
    fn gathers_a_box(&self, reading: &Candidate) -> bool {
        let (shape, lang) = (self.shape, self.draft.terms.lang);
        if reading.form.goal == Goal::WhichBox || self.draft.is_partial() {
            return true;
        }
        let given = Pos::new(shape.height() - 1, 0);
        let mut reached: Vec<Pos> = Vec::new();
        reading.form.names().all(|name| reading.meanings.contains(&name))
            && (0..shape.size().min(2 * SAMPLES)).all(|place| {
                let (i, j) = (place / shape.width(), place % shape.width());
                let turn = Turn {
                    variables: Variables { shape, cube_index: shape.size() - 2, i, j },
                    given,
                };
                let mut indices = self.draft.parts().map(|(_, part)| {
                    let x = self.value(reading, part, turn, lang)?;
                    (0.0..shape.size() as f64).contains(&x).then_some(x as usize)
                });
                let Some(at) =
                    indices.next().flatten().zip(indices.next().flatten()).map(Pos::from)
                else {
                    return false;
                };
                let is_new =
                    reached.iter().all(|&other| other != at && other.cube(shape) == at.cube(shape));
                reached.push(at);
                is_new
            })
    }

    /// Turns that are spread over the boxes, the places in them and the given cells.
    fn samples(&self) -> [Turn; SAMPLES] {
        let (shape, n, w) = (self.shape, self.shape.size(), self.shape.width());
        [(1, 5, 2), (5, 7, 0), (7, 1, 4), (2, 3, 7), (3, 2, 5), (8, 6, 1), (6, 4, 6), (0, 0, 3)]
            .map(|(cube, place, given)| Turn {
                variables: Variables {
                    shape,
                    cube_index: cube % n,
                    i: place % n / w,
                    j: place % w,
                },
                given: Pos::new(given % n / w, given % w),
            })
    }

    fn values(&self, reading: &Candidate, part: &Expr, lang: Lang) -> Values {
        self.samples().map(|turn| self.value(reading, part, turn, lang))
    }

    fn right_values(&self, form: &Form, axis: Axis) -> Values {
        let sought = form.sought(axis, self.draft.parts().count());
        self.samples().map(|turn| Some(turn.get(sought) as f64))
    }

    /// For each part, what the table's mistakes give in this reading's form.
    fn mistaken_values(&self, reading: &Candidate) -> Vec<Vec<Values>> {
        let (formula, samples) = (self.formula(reading), self.samples());
        let values = |expr: Expr| {
            samples.map(|turn| Some(expr.evaluate(turn, formula.lang).ok()?.as_float()))
        };
        let possible = || {
            MISTAKES.iter().filter(|m| m.can_occur_in(reading.form) && m.can_occur_on(self.shape))
        };
        let of_part =
            |(axis, _)| possible().flat_map(|m| m.lookalikes(&formula, axis)).map(values).collect();
        self.draft.parts().map(of_part).collect()
    }

    /// How many of the sample values are the walk's.
    fn agreement(&self, reading: &Candidate) -> usize {
        let agreeing = |(axis, part)| {
            let values = self.values(reading, part, self.draft.terms.lang).into_iter();
            values.zip(self.right_values(reading.form, axis)).filter(|(a, b)| a == b).count()
        };
        self.draft.parts().map(agreeing).sum()
    }
}
