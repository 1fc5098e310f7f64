//! A slide's `ask`. Every answer that can be computed is.

mod first_failure;
pub mod formula;
mod from_file;
mod likely;
mod panes;
mod reply;
#[cfg(test)]
mod tests;
pub mod typed;
mod wrong_number;

use std::ops::Range;

use sudoku_explain::Shape;
use toml::Spanned;

pub use self::panes::{Answering, panes};
pub use self::reply::Reply;
use super::lesson_file::{Ask, Problem, QuestionKind};
use crate::model::formula::{Expr, Form, Formula, Lang, Name, Terms, Value, Variables};
use crate::model::judge::{Judgement, Run};
use crate::scene::{Grid, Text, say};
use crate::views::cell;
use crate::views::topic::TypedFormula;
use crate::views::try_formula::{caveats, report};
use crate::views::widgets::working;

pub struct Question {
    /// What progress is saved under. It depends on what is asked, not on where.
    pub key: String,
    /// Where it is in its file.
    pub span: Range<usize>,
    pub asks: Asks,
    pub prompt: Vec<Text>,
    /// Each with its label, such as `Hint 1 of 2:`.
    pub hints: Vec<Text>,
    pub explanation: Vec<Text>,
    /// Whether replies and the answer may use the formula. Early lessons have not met it yet.
    pub working: bool,
    /// Whether its loops and names were worked out from the formula to fix.
    pub has_guessed_names: bool,
    /// The lesson's, in which the working of a cell or a box is written.
    lang: Lang,
}

pub enum Asks {
    /// Which cell does this step reach?
    Cell(Variables),
    /// Which step reaches this cell?
    Box(Variables),
    Value {
        expr: Expr,
        variables: Variables,
        lang: Lang,
        value: Value,
        /// What the number is, if the lesson says.
        called: Option<Name>,
    },
    /// Write or fix these lines, each starting with its text.
    Formula(TypedFormula),
    Choice(Vec<Choice>),
}

pub struct Choice {
    pub letter: char,
    /// The same letter in the learner's alphabet.
    pub label: String,
    pub text: Text,
    pub right: bool,
    pub feedback: Text,
}

impl Question {
    /// `pictured` is the board on the slide, which a question about a cell means unless it says otherwise.
    pub fn new(ask: &Spanned<Ask>, pictured: Option<Shape>, lang: Lang) -> Result<Self, Problem> {
        let mut asks = Asks::new(ask, pictured, lang)?;
        let Ask { kind, id, prompt, hints, explain } = ask.get_ref();
        // The key is made from what the file says, before anything is worked out.
        let key = id.as_ref().map_or_else(|| asks.key(), |id| id.get_ref().clone());
        let mut prompt = Text::paragraphs(prompt.as_deref().unwrap_or_default());
        let mut has_guessed_names = false;
        if let Asks::Formula(asked) = &mut asks
            && let Some(terms) = formula::own_terms(asked)
        {
            asked.terms = terms;
            has_guessed_names = true;
            // An answer is held to these meanings, so they are stated whatever the prompt says.
            if let Some(last) = prompt.last_mut() {
                *last = with_meanings(last.clone(), asked);
            }
        }
        let hides_working = matches!(kind, QuestionKind::Cell { working: Some(false), .. })
            || matches!(kind, QuestionKind::Box { working: Some(false), .. });
        Ok(Self {
            key,
            prompt: if prompt.is_empty() { vec![asks.prompt()] } else { prompt },
            hints: numbered(hints.as_deref().unwrap_or_default()),
            explanation: Text::paragraphs(explain.as_deref().unwrap_or_default()),
            working: !hides_working,
            has_guessed_names,
            lang,
            span: ask.span(),
            asks,
        })
    }

    /// The right answer, and the arithmetic that gives it.
    pub fn solution(&self) -> (Text, Vec<Text>) {
        match &self.asks {
            Asks::Cell(step) => (
                Text::from(step.cell()),
                working::worked_axes(&Formula::taught(step.shape, self.lang), *step).collect(),
            ),
            Asks::Box(step) => (self.step_name(*step), cell::way_back(*step, self.lang).into()),
            Asks::Value { expr, variables, lang, value, .. } => {
                let working = (expr.operations() > 1)
                    .then(|| working::worked_in_full("", expr, *variables, *lang));
                (lang.show(*value).into(), working.into_iter().collect())
            }
            Asks::Formula(TypedFormula { lines, shape, terms }) => {
                let formula = Formula::answer(terms, *shape);
                let lines = lines.iter().map(|(axis, _)| working::assignment(&formula, *axis));
                (Text::default(), lines.collect())
            }
            Asks::Choice(options) => {
                let right = options.iter().filter(|option| option.right);
                (Text::one_of(right.map(|option| &option.label)), Vec::new())
            }
        }
    }

    /// `(3, 1, 0)`, or the same in words for a class that has not met the formula.
    fn step_name(&self, step: Variables) -> Text {
        let [i, j] = working::offsets(step);
        if self.working {
            working::triple(step)
        } else {
            say!("box <cube>{n}</>, {i}, {j}", n = step.cube_index, i, j)
        }
    }

    /// Whether someone who takes `//` for `%`, or `%` for `//`, still gets it right.
    pub fn forgives_swapped_signs(&self) -> bool {
        let agree = |n: usize, group: usize| n / group == n % group;
        match &self.asks {
            Asks::Cell(step) => self.working && agree(step.cube_index, step.shape.height()),
            Asks::Box(step) => {
                let (at, shape) = (step.cell(), step.shape);
                self.working && agree(at.row, shape.height()) && agree(at.col, shape.width())
            }
            Asks::Value { expr, variables, lang, value, .. } => {
                wrong_number::mix_ups(expr, *variables, *lang)
                    .any(|mix_up| mix_up.confuses_div_and_mod() && mix_up.value == *value)
            }
            Asks::Formula(_) | Asks::Choice(_) => false,
        }
    }

    pub fn has_option(&self, letter: char) -> bool {
        let Asks::Choice(options) = &self.asks else { return false };
        options.iter().any(|option| option.letter == letter)
    }

    /// For a formula to fix: what it does on the board where it fails, as it stands or once it is `fixed`.
    pub fn grid_to_fix(&self, fixed: bool) -> Option<Grid> {
        let Asks::Formula(typed) = &self.asks else { return None };
        let judgement = Judgement::new(formula::read(typed, &typed.lines).ok()?, typed.shape);
        let right = Formula::right(judgement.formula.reading.clone(), typed.terms.lang);
        let formula = if fixed { &right } else { &judgement.formula };
        Some(report::grid(formula, &Run::new(formula, judgement.deciding().shape)))
    }

    /// The board that the question is about.
    pub fn shape(&self) -> Option<Shape> {
        match self.asks {
            Asks::Cell(step) | Asks::Box(step) => Some(step.shape),
            Asks::Formula(ref typed) => typed.shape,
            Asks::Value { .. } | Asks::Choice(_) => None,
        }
    }
}

fn with_meanings(task: Text, asked: &TypedFormula) -> Text {
    let meanings = caveats::meanings(&Formula::answer(&asked.terms, asked.shape));
    Text::sentences([task, say!("Here {meanings}.", meanings)])
}

fn numbered(hints: &[String]) -> Vec<Text> {
    let count = hints.len();
    let labelled = |(hint, n): (&String, usize)| match count {
        1 => say!("**Hint:** {hint}", hint = Text::run_on(hint)),
        _ => say!("**Hint {n} of {count}:** {hint}", n, count, hint = Text::run_on(hint)),
    };
    hints.iter().zip(1..).map(labelled).collect()
}

impl Asks {
    /// Saved in progress files, so the spelling never changes.
    fn key(&self) -> String {
        let step = |Variables { shape, cube_index, i, j }| format!("{shape} {cube_index},{i},{j}");
        match self {
            Self::Cell(variables) => format!("cell {}", step(*variables)),
            Self::Box(variables) => format!("box {}", step(*variables)),
            Self::Value { expr, variables, lang, .. } => {
                format!("value {}", expr.with_values(*variables, Name::ALL).text(*lang))
            }
            Self::Formula(TypedFormula { lines, shape, terms }) => {
                let form = terms.shown_form();
                let lines =
                    lines.iter().map(|(axis, start)| format!("{}={start}", form.label(*axis)));
                let lines = lines.chain((form != Form::DIVMOD).then(|| format!("as {}", form.id)));
                let shape = shape.map_or("any".into(), |shape| shape.to_string());
                format!("formula {shape} {}", Vec::from_iter(lines).join(" "))
            }
            Self::Choice(options) => {
                let mut texts = Vec::from_iter(options.iter().map(|o| o.text.to_string()));
                texts.sort();
                format!("choice {}", texts.join(" | "))
            }
        }
    }

    fn prompt(&self) -> Text {
        match self {
            Self::Cell(step) => {
                let [i, j] = working::offsets(*step);
                say!("In box <cube>{n}</>, which cell is at {i}, {j}?", n = step.cube_index, i, j)
            }
            Self::Box(step) => {
                let cell = Text::from(step.cell());
                say!("Which box is cell {cell} in, and what are its `i` and `j`?", cell)
            }
            Self::Value { expr, variables, lang, .. } => {
                let read = Name::INPUTS.iter().filter(|&&name| expr.reads(name));
                let given =
                    Text::with_commas(read.map(|&name| working::binding(name, *variables, *lang)));
                match working::expr(expr, *lang) {
                    expr if given.is_empty() => say!("What is {expr}?", expr),
                    expr => say!("What is {expr} when {given}?", expr, given),
                }
            }
            Self::Formula(asked @ TypedFormula { lines, shape, terms }) => {
                let is_blank = lines.iter().all(|(_, start)| start.is_empty());
                let task = match (is_blank, shape.map(crate::words::board)) {
                    (true, Some(board)) => say!("Write the formula for {board}.", board),
                    (true, None) => say!("Write the formula for any board with square boxes."),
                    (false, Some(board)) => say!("Fix the formula for {board}.", board),
                    (false, None) => say!("Fix the formula for any board with square boxes."),
                };
                if *terms == Terms::of(terms.lang) { task } else { with_meanings(task, asked) }
            }
            Self::Choice(_) => say!("Which one?"),
        }
    }
}
