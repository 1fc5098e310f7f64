//! Checks a slide's `ask`, and works out its answer.

use sudoku_explain::Shape;
use toml::Spanned;

use super::{Asks, Choice};
use crate::course::lesson_file::values::{self, required};
use crate::course::lesson_file::{self as file, Ask, Blame, Number, Problem, QuestionKind, Write};
use crate::locale::{Phrase, phrase};
use crate::model::formula::{Axis, Expr, Lang, Name, Variables};
use crate::model::sizes;
use crate::scene::Text;
use crate::views::topic::TypedFormula;

const MOST_OPTIONS: usize = 9;
const OPTION_LETTERS: Phrase = phrase!("a b c d e f g h i");

impl Asks {
    pub(super) fn new(
        ask: &Spanned<Ask>,
        pictured: Option<Shape>,
        usual: Lang,
    ) -> Result<Self, Problem> {
        let span = &ask.span();
        let board = |size, shape| {
            values::shape(size, shape).map(|shape| shape.or(pictured).unwrap_or(sizes::usual(4)))
        };
        match &ask.get_ref().kind {
            QuestionKind::Cell { size, shape, cube, i, j, .. } => {
                let step = step(board(size, shape)?, cube, i, j)?;
                for (value, key) in [(cube, "cube"), (i, "i"), (j, "j")] {
                    required(value, key, span)?;
                }
                Ok(Self::Cell(step))
            }
            QuestionKind::Box { size, shape, cell, .. } => {
                let shape = board(size, shape)?;
                let cell = values::cell(shape, required(cell, "cell", span)?)?;
                Ok(Self::Box(Variables::reaching(shape, cell)))
            }
            QuestionKind::Value { expr, lang, size, shape, cube, i, j, called } => {
                let variables = step(board(size, shape)?, cube, i, j)?;
                let (source, lang) = (required(expr, "expr", span)?, lang.unwrap_or(usual));
                let expr = Expr::parse(source.get_ref(), Name::INPUTS, lang)
                    .map_err(|error| Problem::at(source, error.to_string()).help(error.help()))?;
                for &name in Name::INPUTS.iter().filter(|&&name| expr.reads(name)) {
                    let (key, is_given) = match name {
                        Name::CubeIndex => ("cube", cube.is_some()),
                        Name::I => ("i", i.is_some()),
                        Name::J => ("j", j.is_some()),
                        _ => ("size", size.is_some() || shape.is_some()),
                    };
                    if !is_given {
                        let message = format!("`{}` has no value here", name.spellings()[0]);
                        return Err(Problem::at(source, message).help(format!("add `{key}`")));
                    }
                }
                expr.suits(variables.shape).blame(source)?;
                let value = (expr.evaluate(variables, lang)).map_err(|fault| {
                    Problem::at(source, format!("this has no value: {}", Text::from(fault)))
                })?;
                Ok(Self::Value { expr, variables, lang, value, called: called.map(Name::from) })
            }
            QuestionKind::Formula { size, shape, lang, write, row, col, r#box, form, names } => {
                let terms = values::terms(lang.unwrap_or(usual), form, names, r#box.is_some())?;
                let line = |axis: Axis| (axis, axis.pick((row, col)).clone().unwrap_or_default());
                let lines = if terms.shown_form().asks_which_box() {
                    if row.is_some() || col.is_some() || write.is_some() {
                        let message = "the box form has no `row`, `col` or `write`";
                        return Err(Problem::new(span.clone(), message));
                    }
                    vec![(Axis::Row, r#box.clone().unwrap_or_default())]
                } else {
                    match write {
                        Some(Write::Row) => vec![line(Axis::Row)],
                        Some(Write::Col) => vec![line(Axis::Col)],
                        Some(Write::Both) | None => Axis::BOTH.map(line).into(),
                    }
                };
                Ok(Self::Formula(TypedFormula { lines, shape: values::shape(size, shape)?, terms }))
            }
            QuestionKind::Choice { options } => Self::choice(required(options, "options", span)?),
        }
    }

    fn choice(options: &Spanned<Vec<file::WrittenOption>>) -> Result<Self, Problem> {
        if !(2..=MOST_OPTIONS).contains(&options.get_ref().len()) {
            return Err(Problem::at(options, format!("a choice has 2 to {MOST_OPTIONS} options")));
        }
        if !options.get_ref().iter().any(|option| option.right) {
            return Err(Problem::at(options, "this choice has no right option")
                .help("mark one with right = true"));
        }
        let alphabet = OPTION_LETTERS.translated();
        let mut labels = alphabet.split_whitespace();
        let choice = |(letter, option): (char, &file::WrittenOption)| Choice {
            letter,
            label: labels.next().map_or(letter.into(), String::from),
            text: Text::run_on(&option.text),
            right: option.right,
            feedback: Text::run_on(&option.feedback),
        };
        Ok(Self::Choice(('a'..).zip(options.get_ref()).map(choice).collect()))
    }
}

fn step(shape: Shape, cube: &Number, i: &Number, j: &Number) -> Result<Variables, Problem> {
    let cube_index = cube.as_ref().map_or(Ok(0), |cube| values::cube(shape, cube))?;
    let (i, j) = (values::offset(shape, Axis::Row, i)?, values::offset(shape, Axis::Col, j)?);
    Ok(Variables { shape, cube_index, i: i.unwrap_or(0), j: j.unwrap_or(0) })
}
