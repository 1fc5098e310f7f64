//! What a mistake is, and what can be asked of the table.

mod table;

use std::sync::LazyLock;

use sudoku_explain::Shape;

pub use self::table::MISTAKES;
use super::FormulaStep;
use crate::locale::Phrase;
use crate::model::Pos;
use crate::model::formula::{Axis, Expr, Form, Formula, Lang, Name, Reading, Variables};

const NO_WORDS: Phrase = Phrase("");

/// Its kebab-case spelling appears in `--format jsonl`, so it never changes. In the table's order.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum MistakeId {
    ForgotMultiply,
    DivOnBoth,
    ModOnBoth,
    IOnBoth,
    JOnBoth,
    MissingParentheses,
    TrueDivision,
    CountedFromOne,
    #[serde(rename = "hard-coded-2")]
    HardCoded2,
    #[serde(rename = "hard-coded-3")]
    HardCoded3,
    BoardSize,
    HeightWidthSwapped,
    NoI,
    NoJ,
    NoCubeIndex,
    WholeCubeIndex,
    RowColSwapped,
    IJSwapped,
    DivModSwapped,
    WholeCounter,
    NoCorner,
    ModForDiv,
}

#[derive(Debug)]
pub struct Mistake {
    pub id: MistakeId,
    pub name: Phrase,
    /// Points the way without giving the answer.
    pub hint: Phrase,
    pub scope: Scope,
    pub rows: &'static [&'static str],
    pub cols: &'static [&'static str],
    /// The variable that its words speak of. A form without it needs a retelling.
    needs: Option<Name>,
    retold: &'static [Retelling],
}

/// The same mistake in the forms that have another variable.
#[derive(Debug)]
struct Retelling {
    with: Name,
    /// [`NO_WORDS`] where the usual words serve.
    name: Phrase,
    hint: Phrase,
    /// More formulas that behave like it. For a box's key, they are its two parts.
    rows: &'static [&'static str],
    cols: &'static [&'static str],
    /// The same for a box's number.
    numbers: &'static [&'static str],
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    /// One axis can have it without the other.
    PerAxis,
    /// The same, but only told apart from other mistakes on boards of these proportions.
    Square,
    Oblong,
    /// Also recognised by a fraction in the result, or by being right once `/` is whole division.
    TrueDivision,
    /// Takes both axes. It gives a wrong prediction, though it may be a correct checker.
    Swap,
}

/// The table's formulas, parsed once: `[mistake].(rows, cols)`.
static PARSED: LazyLock<Vec<(Vec<Expr>, Vec<Expr>)>> = LazyLock::new(|| {
    let parse = |sources: &[&str]| {
        sources.iter().map(|source| Expr::builtin(&source.replace('b', "cube_index"))).collect()
    };
    MISTAKES.iter().map(|mistake| (parse(mistake.rows), parse(mistake.cols))).collect()
});

impl MistakeId {
    pub fn mistake(self) -> &'static Mistake {
        &MISTAKES[self as usize]
    }
}

impl Mistake {
    pub fn forms(&self, axis: Axis) -> &'static [Expr] {
        let (rows, cols) = &PARSED[self.id as usize];
        axis.pick((rows, cols))
    }

    fn retellings(&self, form: &Form) -> impl Iterator<Item = &'static Retelling> {
        self.retold.iter().filter(|retelling| form.has(retelling.with))
    }

    pub fn can_occur_in(&self, form: &Form) -> bool {
        let as_it_stands = !form.goes_by_rows() && self.needs.is_none_or(|name| form.has(name));
        self.scope != Scope::Swap && (as_it_stands || self.retellings(form).next().is_some())
    }

    /// Its name and its hint for someone who writes in this form.
    pub fn words(&self, form: &Form) -> (Phrase, Phrase) {
        let own = |words: fn(&Retelling) -> Phrase| {
            self.retellings(form).map(words).find(|&words| words != NO_WORDS)
        };
        (own(|told| told.name).unwrap_or(self.name), own(|told| told.hint).unwrap_or(self.hint))
    }

    /// What behaves like it on one line of a formula.
    pub fn lookalikes(&self, formula: &Formula, axis: Axis) -> Vec<Expr> {
        let form = formula.form();
        let usual = self.forms(axis).iter().filter(|_| !form.goes_by_rows()).cloned();
        let own = self.retellings(form).flat_map(|told| match formula.lines.len() {
            1 => told.numbers,
            _ => axis.pick((told.rows, told.cols)),
        });
        usual.chain(own.map(|source| Expr::builtin(source))).collect()
    }

    /// The number that stands where the side of a box belongs.
    pub fn hard_coded(&self) -> Option<usize> {
        match self.id {
            MistakeId::HardCoded2 => Some(2),
            MistakeId::HardCoded3 => Some(3),
            _ => None,
        }
    }

    /// Whether it makes sense to someone who has only seen the grid.
    pub fn needs_no_formula(&self) -> bool {
        use MistakeId::*;
        matches!(self.id, RowColSwapped | IJSwapped | CountedFromOne)
    }

    pub fn can_occur_on(&self, shape: Shape) -> bool {
        match self.scope {
            Scope::Square => shape.is_square(),
            Scope::Oblong => !shape.is_square(),
            _ => true,
        }
    }

    /// The formula of someone who makes this mistake, in its typical form, on these axes.
    pub fn committed(&self, shape: Shape, axes: &[Axis]) -> Formula {
        let right = Formula::taught(shape, Lang::Python);
        let lines = Axis::BOTH.map(|axis| {
            let form = self.forms(axis).first().filter(|_| axes.contains(&axis));
            let constants = [Name::Height, Name::Width, Name::BoardSize];
            form.unwrap_or(right.axis(axis)).with_values(Variables::first(shape), &constants)
        });
        Formula::new(lines, Lang::Python, Reading::usual())
    }

    /// Whether it leads to `cell` at this step, made on both axes or on one.
    fn leads_to(&self, variables: Variables, cell: Pos) -> bool {
        let ways: &[&[Axis]] = match self.scope {
            // Nobody predicts a fraction, and rounding it hides the mistake.
            Scope::TrueDivision => &[],
            Scope::Swap => &[&Axis::BOTH],
            _ => &[&Axis::BOTH, &[Axis::Row], &[Axis::Col]],
        };
        let lands = |axes: &&[Axis]| {
            FormulaStep::new(&self.committed(variables.shape, axes), variables).cell()
        };
        self.can_occur_on(variables.shape) && ways.iter().any(|axes| lands(axes) == Some(cell))
    }
}

/// The box that someone means who counts down the columns instead of along the rows.
pub fn numbered_downwards(shape: Shape, cube_index: usize) -> usize {
    cube_index % shape.width() * shape.height() + cube_index / shape.width()
}

/// The mistake behind a wrong prediction, if exactly one leads there.
pub fn behind(variables: Variables, predicted: Pos) -> Option<&'static Mistake> {
    the_only(MISTAKES.iter().filter(|mistake| mistake.leads_to(variables, predicted)))
}

pub fn the_only<T>(items: impl IntoIterator<Item = T>) -> Option<T> {
    let mut items = items.into_iter();
    let first = items.next()?;
    items.next().is_none().then_some(first)
}
