//! From typed lines to a formula: which form it is in, and what each of its words stands for.

use sudoku_explain::Shape;

use super::search::Search;
use super::{Correctness, Run, home};
use crate::model::formula::{
    Axis, Basis, Cause, Form, Formula, Known, Name, NamesError, Reading, SyntaxError, Terms, Typed,
    vocabulary,
};
use crate::model::sizes::SizeError;

#[derive(Debug, Clone, thiserror::Error)]
pub enum Unreadable {
    #[error("{1}")]
    Syntax(Axis, SyntaxError),
    #[error(transparent)]
    Names(#[from] NamesError),
    /// It knows one side of a box, and these boxes have two.
    #[error("{}", SizeError::NotSquare(*.1))]
    OneSide(Box<Formula>, Shape),
}

/// The lines that were typed. An axis with none is taken to be right.
pub(super) struct TypedLines<'a> {
    pub lines: Vec<(Axis, Typed)>,
    /// Each once, in the order of first use.
    pub words: Vec<String>,
    pub terms: &'a Terms,
}

/// Works out whatever the terms leave open.
pub fn read(
    lines: &[(Axis, impl AsRef<str>)],
    terms: &Terms,
    shape: Option<Shape>,
) -> Result<Formula, Unreadable> {
    let forms = terms.forms()?;
    let draft = TypedLines::parse(lines, terms)?;
    draft.refuse_slips()?;
    suiting(draft.best(&forms, shape)?, shape)
}

/// Guesses nothing: the loops are those of the terms' shown form, and only their names have values.
pub fn read_offered(
    lines: &[(Axis, impl AsRef<str>)],
    terms: &Terms,
    shape: Option<Shape>,
) -> Result<Formula, Unreadable> {
    let (draft, offer) = (TypedLines::parse(lines, terms)?, terms.reading());
    let meaning = |word: &String| {
        let no_value = || Cause::NoValue(word.clone(), terms.words_to_use(shape));
        offer.offers(word).ok_or_else(|| draft.blame(word, no_value()))
    };
    let meanings: Vec<Name> = draft.words.iter().map(meaning).collect::<Result<_, _>>()?;
    let is_usual = offer.form == Form::DIVMOD && offer.words.is_empty();
    let basis = if is_usual { Basis::Usual } else { Basis::Told };
    suiting(draft.bound(offer.form, &meanings, basis), shape)
}

/// Refuses one side for boxes that have two.
fn suiting(formula: Formula, shape: Option<Shape>) -> Result<Formula, Unreadable> {
    match shape {
        Some(shape) if !shape.is_square() && formula.reads(Name::CubeSize) => {
            Err(Unreadable::OneSide(Box::new(formula), shape))
        }
        _ => Ok(formula),
    }
}

pub(super) fn is_right(formula: &Formula, shape: Shape) -> bool {
    // Most wrong readings fail at once, and a whole run is dear.
    let mut first = formula.form().every_turn(shape).step_by(shape.size() + 1).take(shape.size());
    first.all(|turn| super::FormulaStep::new(formula, turn).trouble().is_none())
        && Run::new(formula, shape).verdict != Correctness::Wrong
}

impl<'a> TypedLines<'a> {
    fn parse(lines: &[(Axis, impl AsRef<str>)], terms: &'a Terms) -> Result<Self, Unreadable> {
        let mut draft = Self { lines: Vec::new(), words: Vec::new(), terms };
        for &(axis, ref source) in lines {
            let typed = Typed::parse(source.as_ref(), axis, terms.shown_form(), terms.lang);
            let typed = typed.map_err(|error| Unreadable::Syntax(axis, error))?;
            for (word, _) in &typed.words {
                if !draft.words.contains(word) {
                    draft.words.push(word.clone());
                }
            }
            draft.lines.push((axis, typed));
        }
        Ok(draft)
    }

    /// Whether the learner has said what this word is.
    pub fn is_told(&self, word: &str) -> bool {
        let names = &self.terms.names;
        names
            .variables
            .iter()
            .chain(names.sizes.iter().map(|size| &size.1))
            .any(|told| told == word)
    }

    /// Whether a line is left for the program to fill in.
    pub fn is_partial(&self) -> bool {
        self.lines.len() < self.terms.shown_form().axes().len()
    }

    fn blame(&self, word: &str, cause: Cause) -> Unreadable {
        let mut uses = self
            .lines
            .iter()
            .flat_map(|(axis, typed)| typed.words.iter().map(move |used| (axis, used)));
        let (&axis, (_, span)) =
            uses.find(|(_, used)| used.0 == word).expect("each word is on a line");
        Unreadable::Syntax(axis, SyntaxError { cause, span: span.clone(), lang: self.terms.lang })
    }

    fn refuse_slips(&self) -> Result<(), Unreadable> {
        let all = Vec::from_iter(self.words.iter().map(String::as_str));
        let mut open = all.iter().filter(|word| !self.is_told(word));
        match open.find_map(|&word| Some((word, vocabulary::slip_for(word, &all)?))) {
            Some((word, ours)) => {
                Err(self.blame(word, Cause::UnknownName(word.into(), Known::Close(ours))))
            }
            None => Ok(()),
        }
    }

    /// The formula, with `meanings` for its words in their order.
    pub fn bound(&self, form: &'static Form, meanings: &[Name], basis: Basis) -> Formula {
        let mut words = Vec::from_iter(meanings.iter().copied().zip(self.words.iter().cloned()));
        words.extend(form.names().zip(self.terms.names.variables.iter().cloned()));
        let reading = Reading { form, words, basis };
        let meaning = |word: &str| Some(meanings[self.words.iter().position(|own| own == word)?]);
        let mut formula = if self.is_partial() {
            Formula::right(reading, self.terms.lang)
        } else {
            Formula::new([], self.terms.lang, reading)
        };
        for (axis, typed) in &self.lines {
            let parts = typed.parts.iter().map(|part| part.with_meanings(&meaning));
            let (at, count) = (*axis as usize, formula.lines.len());
            formula.lines.splice(at..count.min(at + 1), parts);
            formula.targets[at] = typed.target.clone();
            formula.typed_warnings.extend(typed.warnings.iter().cloned());
        }
        formula
    }

    /// As the course reads it, if it has only the course's names.
    fn usual(&self, forms: &[&Form]) -> Option<Formula> {
        let ours = |word: &String| {
            Name::spelled(word).filter(|name| Name::INPUTS.contains(name) && !self.is_told(word))
        };
        let meanings: Vec<Name> = self.words.iter().map(ours).collect::<Option<_>>()?;
        let is_open = forms[0] == Form::DIVMOD && self.terms.names.variables.is_empty();
        is_open.then(|| self.bound(Form::DIVMOD, &meanings, Basis::Usual))
    }

    fn best(&self, forms: &[&'static Form], shape: Option<Shape>) -> Result<Formula, Unreadable> {
        let usual = self.usual(forms);
        let home =
            home(&self.bound(forms[0], &vec![Name::Unread; self.words.len()], Basis::Guessed));
        let mut nearest = None;
        for board in shape.into_iter().chain((shape != Some(home)).then_some(home)) {
            let suits = |usual: &&Formula| board.is_square() || !usual.reads(Name::CubeSize);
            // With half a formula, another reading could only excuse a mistake.
            if let Some(usual) = usual
                .as_ref()
                .filter(|usual| self.is_partial() || (suits(usual) && is_right(usual, board)))
            {
                return Ok(usual.clone());
            }
            let search = Search::new(self, forms, board, usual.is_some());
            if let Some(right) = search.right() {
                return Ok(right);
            }
            nearest = nearest.or(Some(search));
        }
        usual.or_else(|| nearest?.nearest()).ok_or_else(|| {
            let is_strange =
                |word: &&String| !self.is_told(word) && vocabulary::suggestions(word).is_empty();
            let untold = self.words.iter().rfind(|word| !self.is_told(word));
            let spare = self.words.iter().rfind(is_strange).or(untold).unwrap_or(&self.words[0]);
            self.blame(spare, Cause::SpareName(spare.clone()))
        })
    }
}
