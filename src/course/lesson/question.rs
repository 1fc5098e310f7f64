//! A slide's `ask`. Every answer that can be computed is.

use std::ops::Range;

use sudoku_explain::{Method, Shape};
use toml::Spanned;

use super::file::{self, Ask, Write, required};
use super::problem::{Blame, Problem};
use crate::model::formula::{Axis, Expr, Formula, Lang, Name, Value, Variables};
use crate::model::judge::{Judgement, Run};
use crate::model::sizes;
use crate::scene::{Role, Text, text};
use crate::views::cell;
use crate::views::widgets::working;

const MOST_OPTIONS: usize = 9;

pub struct Question {
    /// What progress is saved under. It depends on what is asked, not on where.
    pub key: String,
    pub kind: Kind,
    pub prompt: Vec<Text>,
    /// Each with its label, such as `Hint 1 of 2:`.
    pub hints: Vec<Text>,
    pub explanation: Vec<Text>,
    /// Whether replies and the answer may use the formula. Early lessons have not met it yet.
    pub working: bool,
}

pub enum Kind {
    /// Which cell does this step reach?
    Cell(Variables),
    /// Which step reaches this cell?
    Box(Variables),
    Value {
        expr: Expr,
        variables: Variables,
        lang: Lang,
        value: Value,
    },
    /// Write or fix these lines, each starting with its text.
    Formula {
        lines: Vec<(Axis, String)>,
        shape: Option<Shape>,
        lang: Lang,
    },
    Choice(Vec<Choice>),
}

pub struct Choice {
    pub letter: char,
    pub text: Text,
    pub right: bool,
    pub feedback: Text,
}

impl Question {
    /// `pictured` is the board on the slide, which a question about a cell means unless it says otherwise.
    pub fn new(ask: &Spanned<Ask>, pictured: Option<Shape>) -> Result<Self, Problem> {
        let (table, ask) = (ask.span(), ask.get_ref());
        let kind = Kind::new(ask, &table, pictured)?;
        let own_prompt = Text::paragraphs(&ask.prompt);
        Ok(Self {
            key: ask.id.as_ref().map_or_else(|| kind.key(), |id| id.get_ref().clone()),
            prompt: if own_prompt.is_empty() { vec![kind.prompt()] } else { own_prompt },
            hints: numbered(&ask.hints),
            explanation: Text::paragraphs(&ask.explain),
            working: ask.working.unwrap_or(true),
            kind,
        })
    }

    /// The right answer, and the arithmetic that gives it.
    pub fn solution(&self) -> (Text, Vec<Text>) {
        match &self.kind {
            Kind::Cell(step) => (
                working::pair(step.cell()),
                working::worked_axes(&Formula::taught(step.shape), *step).into(),
            ),
            Kind::Box(step) => (working::triple(*step), cell::way_back(*step).into()),
            Kind::Value { expr, variables, lang, value } => {
                let working = (expr.operations() > 1)
                    .then(|| working::worked_in_full("", expr, *variables, *lang));
                (lang.show(*value).into(), working.into_iter().collect())
            }
            Kind::Formula { lines, shape, lang } => {
                let formula = match shape {
                    Some(shape) => Formula::concrete(*shape, Method::Divmod, *lang),
                    None => Formula::general(true, Method::Divmod, *lang),
                };
                (
                    Text::default(),
                    lines.iter().map(|(axis, _)| working::assignment(&formula, *axis)).collect(),
                )
            }
            Kind::Choice(options) => {
                let right = options.iter().filter(|option| option.right);
                (
                    Text::join(right.map(|option| option.letter.to_string().into()), " or "),
                    Vec::new(),
                )
            }
        }
    }

    /// For a formula to fix: what it does on the board where it fails, as it stands or once it is `fixed`.
    pub fn run_to_fix(&self, fixed: bool) -> Option<Run> {
        let Kind::Formula { lines, shape, lang } = &self.kind else { return None };
        let right = Formula::general(false, Method::Divmod, *lang);
        let mut broken = right.clone();
        for (axis, start) in lines {
            *axis.pick((&mut broken.row, &mut broken.col)) = Expr::parse_for(*axis, start).ok()?;
        }
        let shape = Judgement::new(broken.clone(), *shape).shown().shape;
        Some(Run::new(if fixed { &right } else { &broken }, shape))
    }

    /// The board that the question is about.
    pub fn shape(&self) -> Option<Shape> {
        match self.kind {
            Kind::Cell(step) | Kind::Box(step) => Some(step.shape),
            Kind::Formula { shape, .. } => shape,
            _ => None,
        }
    }
}

fn numbered(hints: &[String]) -> Vec<Text> {
    let labelled = |(hint, number): (&String, usize)| {
        let label = match hints.len() {
            1 => "Hint:".into(),
            count => format!("Hint {number} of {count}:"),
        };
        text![Text::from(label).strong(), " ", Text::run_on(hint)]
    };
    hints.iter().zip(1..).map(labelled).collect()
}

impl Kind {
    fn new(ask: &Ask, table: &Range<usize>, pictured: Option<Shape>) -> Result<Self, Problem> {
        let chosen = file::shape(&ask.size, &ask.shape)?;
        let shape = chosen.or(pictured).unwrap_or(sizes::usual(4));
        let step = Variables {
            shape,
            cube_index: ask.cube.as_ref().map_or(Ok(0), |cube| file::cube(shape, cube))?,
            i: file::offset(shape, Axis::Row, &ask.i)?.unwrap_or(0),
            j: file::offset(shape, Axis::Col, &ask.j)?.unwrap_or(0),
        };
        match ask.kind.as_str() {
            "cell" => {
                for (value, key) in [(&ask.cube, "cube"), (&ask.i, "i"), (&ask.j, "j")] {
                    required(value, key, table)?;
                }
                Ok(Self::Cell(step))
            }
            "box" => Ok(Self::Box(Variables::reaching(
                shape,
                file::cell(shape, required(&ask.cell, "cell", table)?)?,
            ))),
            "value" => Self::value(ask, required(&ask.expr, "expr", table)?, step),
            "formula" => {
                let asked = |&axis: &Axis| ask.write != Some(axis.pick((Write::Col, Write::Row)));
                let start = |axis: Axis| {
                    axis.pick((&ask.row, &ask.col)).as_ref().map(|text| text.get_ref().clone())
                };
                let lines = Axis::BOTH
                    .into_iter()
                    .filter(asked)
                    .map(|axis| (axis, start(axis).unwrap_or_default()));
                Ok(Self::Formula { lines: lines.collect(), shape: chosen, lang: ask.lang })
            }
            _ => Self::choice(required(&ask.options, "options", table)?),
        }
    }

    fn value(ask: &Ask, source: &Spanned<String>, variables: Variables) -> Result<Self, Problem> {
        let expr = Expr::parse(source.get_ref(), Name::INPUTS)
            .map_err(|error| Problem::at(source, error.to_string()).help(error.help()))?;
        for &name in Name::INPUTS.iter().filter(|&&name| expr.reads(name)) {
            let (given, key) = match name {
                Name::CubeIndex => (ask.cube.is_some(), "cube"),
                Name::I => (ask.i.is_some(), "i"),
                Name::J => (ask.j.is_some(), "j"),
                _ => (ask.size.is_some() || ask.shape.is_some(), "size"),
            };
            if !given {
                return Err(Problem::at(
                    source,
                    format!("`{}` has no value here", name.spellings()[0]),
                )
                .help(format!("add `{key}`")));
            }
        }
        expr.suits(variables.shape).blame(source)?;
        let value = expr
            .evaluate(variables, ask.lang)
            .map_err(|fault| format!("this has no value: {fault}"))
            .blame(source)?;
        Ok(Self::Value { expr, variables, lang: ask.lang, value })
    }

    fn choice(options: &Spanned<Vec<file::Choice>>) -> Result<Self, Problem> {
        if !(2..=MOST_OPTIONS).contains(&options.get_ref().len()) {
            return Err(Problem::at(options, format!("a choice has 2 to {MOST_OPTIONS} options")));
        }
        if !options.get_ref().iter().any(|option| option.right) {
            return Err(Problem::at(options, "this choice has no right option")
                .help("mark one with right = true"));
        }
        let choice = |(letter, option): (char, &file::Choice)| Choice {
            letter,
            text: Text::run_on(&option.text),
            right: option.right,
            feedback: Text::run_on(&option.feedback),
        };
        Ok(Self::Choice(('a'..).zip(options.get_ref()).map(choice).collect()))
    }

    /// Saved in progress files, so the spelling never changes.
    fn key(&self) -> String {
        let step = |Variables { shape, cube_index, i, j }| format!("{shape} {cube_index},{i},{j}");
        match self {
            Self::Cell(variables) => format!("cell {}", step(*variables)),
            Self::Box(variables) => format!("box {}", step(*variables)),
            Self::Value { expr, variables, lang, .. } => {
                format!("value {}", expr.with_values(*variables, Name::ALL).text(*lang))
            }
            Self::Formula { lines, shape, .. } => {
                let lines: Vec<String> = lines
                    .iter()
                    .map(|(axis, start)| format!("{}={start}", axis.variable()))
                    .collect();
                format!(
                    "formula {} {}",
                    shape.map_or("any".into(), |shape| shape.to_string()),
                    lines.join(" ")
                )
            }
            Self::Choice(options) => {
                let mut texts: Vec<String> =
                    options.iter().map(|option| option.text.to_string()).collect();
                texts.sort();
                format!("choice {}", texts.join(" | "))
            }
        }
    }

    fn prompt(&self) -> Text {
        match self {
            Self::Cell(step) => text![
                "In box ",
                Role::Cube.on(step.cube_index),
                ", which cell is at ",
                working::binding(Name::I, *step),
                ", ",
                working::binding(Name::J, *step),
                "?",
            ],
            Self::Box(step) => text![
                "Which box is cell ",
                working::pair(step.cell()),
                Text::markup(" in, and what are its `i` and `j`?")
            ],
            Self::Value { expr, variables, lang, .. } => {
                let read = Name::INPUTS.iter().filter(|&&name| expr.reads(name));
                let given = Text::join(read.map(|&name| working::binding(name, *variables)), ", ");
                let when = if given.is_empty() { given } else { text![" when ", given] };
                text!["What is ", working::expr(expr, *lang), when, "?"]
            }
            Self::Formula { lines, shape, .. } => {
                let verb =
                    if lines.iter().all(|(_, start)| start.is_empty()) { "Write" } else { "Fix" };
                let board = shape.map_or("any board with square boxes".into(), crate::words::board);
                format!("{verb} the formula for {board}.").into()
            }
            Self::Choice(_) => "Which one?".into(),
        }
    }
}
