//! Reads a learner's answer, and replies to it without giving the right one away.

use std::rc::Rc;

use super::formula::OwnFormula;
use super::{Asks, Question, typed, wrong_number};
use crate::model::Pos;
use crate::model::formula::{Name, Value, Variables};
use crate::model::judge::{Judgement, every_step, mistakes};
use crate::scene::{Text, say};
use crate::views::widgets::working;
use crate::words;

#[derive(Debug, Clone, Default)]
pub struct Reply {
    pub right: bool,
    pub words: Vec<Text>,
    /// Where a wrong answer lands on the grid.
    pub cell: Option<Pos>,
    /// The letter of a wrong option.
    pub option: Option<char>,
    /// What a wrong formula does.
    pub judgement: Option<Rc<Judgement>>,
    /// The box at which it first fails.
    pub failing_box: Option<usize>,
    pub own_formula: Option<OwnFormula>,
    /// Whether it can say no more than that the answer is wrong.
    pub needs_hint: bool,
}

impl Reply {
    /// Something said that is no verdict: a hint, or how to write an answer.
    pub fn remark(words: Text) -> Self {
        Self { words: vec![words], ..Self::default() }
    }

    pub(super) fn right(words: Text) -> Self {
        let verdict = say!("<good>Right!</>");
        let words = if words.is_empty() { verdict } else { Text::sentences([verdict, words]) };
        Self { right: true, ..Self::remark(words) }
    }

    pub fn wrong(words: Text) -> Self {
        Self::remark(Text::sentences([say!("<bad>Not yet.</>"), words]))
    }
}

pub struct KnownValue {
    value: f64,
    /// How close an answer must come to it.
    tolerance: f64,
    pub reply: Reply,
}

impl Question {
    /// `None` for text that is not an answer at all, which costs no attempt.
    pub fn reply(&self, typed: &str) -> Option<Reply> {
        match &self.asks {
            Asks::Cell(step) => {
                let [row, col] = typed::numbers(typed, [Name::Row, Name::Col], step.shape)?;
                (row.max(col) < step.shape.size()).then(|| self.judge_cell(*step, Pos { row, col }))
            }
            Asks::Box(step) => {
                let (shape, names) = (step.shape, [Name::CubeIndex, Name::I, Name::J]);
                let [cube_index, i, j] = typed::numbers(typed, names, shape)?;
                let exists = cube_index < shape.size() && i < shape.height() && j < shape.width();
                exists.then(|| self.judge_step(*step, Variables { shape, cube_index, i, j }))
            }
            Asks::Value { expr, value, called, lang, .. } => {
                // What the question gives is not what it asks for.
                let fits = |name| called.map_or(!expr.reads(name), |called| called == name);
                let (number, quoted) = typed::number(typed, fits)?;
                let is_near = |known: &KnownValue| (known.value - number).abs() <= known.tolerance;
                let known = self.known_values(Some(quoted)).into_iter().find(is_near);
                // `5,7` is more likely a cell than a decimal, unless this question leads to that fraction.
                let is_known_fraction = known.is_some() && number.fract() != 0.0;
                if quoted.contains(',') && !is_known_fraction {
                    return None;
                }
                let is_an_int = lang.has_doubles() && matches!(value, Value::Int(_));
                if is_an_int
                    && quoted.contains('.')
                    && known.as_ref().is_some_and(|it| it.reply.right)
                {
                    let n = words::excerpt(quoted);
                    return Some(Reply::wrong(say!(
                        "{n} is a `double`, and whole numbers give an `int`.",
                        n
                    )));
                }
                if let Some(known) = known {
                    return Some(known.reply);
                }
                let unexplained = Reply::wrong(wrong_number::unexplained(quoted, number, *value));
                Some(Reply { needs_hint: true, ..unexplained })
            }
            Asks::Choice(options) => {
                let option = typed::option(typed, options)?;
                Some(match (option.right, option.feedback.clone()) {
                    (true, why) => Reply::right(why),
                    (false, why) => Reply { option: Some(option.letter), ..Reply::wrong(why) },
                })
            }
            Asks::Formula(_) => None,
        }
    }

    fn judge_cell(&self, asked: Variables, given: Pos) -> Reply {
        if given == asked.cell() {
            return Reply::right(Text::default());
        }
        let there = Variables::reaching(asked.shape, given);
        let [i, j] = working::offsets(there);
        let (cell, cube) = (working::pair(given), there.cube_index);
        let place = say!("{cell} is in box <cube>{cube}</>, at {i}, {j}.", cell, cube, i, j);
        self.missed(place, given, mistakes::behind(asked, given))
    }

    fn judge_step(&self, asked: Variables, given: Variables) -> Reply {
        if given.cell() == asked.cell() {
            return Reply::right(Text::default());
        }
        let (step, cell) = (self.step_name(given), working::pair(given.cell()));
        let place = say!("Your answer, {step}, leads to {cell}.", step, cell);
        // Only a swap undoes itself, and so explains an answer on the way back.
        let mistake = mistakes::behind(asked, given.cell())
            .filter(|mistake| mistake.scope == mistakes::Scope::Swap);
        self.missed(place, given.cell(), mistake)
    }

    fn missed(&self, place: Text, cell: Pos, mistake: Option<&mistakes::Mistake>) -> Reply {
        let mut reply = Reply { cell: Some(cell), ..Reply::wrong(place) };
        let mistake = mistake.filter(|mistake| self.working || mistake.needs_no_formula());
        reply.words.extend(mistake.map(|m| {
            let [name, hint] = [m.name, m.hint]
                .map(|it| Text::markup(&self.lang.respelled_in_prose(&it.translated())));
            say!("It looks like this mistake: **{name}**. {hint}", name, hint)
        }));
        reply
    }

    /// The numbers that get a reply of their own. It quotes the number as it was `typed`, if it was.
    pub fn known_values(&self, typed: Option<&str>) -> Vec<KnownValue> {
        let Asks::Value { expr, variables, lang, value, .. } = &self.asks else {
            return Vec::new();
        };
        let known = |value: f64, reply| {
            // Two decimal places will do for a fraction.
            let tolerance = if value.fract() == 0.0 { 0.0 } else { 0.0099 };
            KnownValue { value, tolerance, reply }
        };
        let mut values = vec![known(value.as_float(), Reply::right(Text::default()))];
        for mix_up in wrong_number::mix_ups(expr, *variables, *lang) {
            if mix_up.value.as_float() != value.as_float() {
                values.push(known(mix_up.value.as_float(), Reply::wrong(mix_up.reason(typed))));
            }
        }
        values
    }

    /// Every way to answer, for questions with few enough to list: numbers with commas, or a letter.
    pub fn possible_answers(&self) -> Vec<String> {
        let spelled = |step: &Variables, numbers: fn(Variables) -> String| {
            let mut spellings = Vec::new();
            for with_commas in every_step(step.shape).map(numbers) {
                if typed::packs(step.shape) {
                    spellings.push(with_commas.replace(',', ""));
                }
                spellings.push(with_commas);
            }
            spellings
        };
        match &self.asks {
            Asks::Cell(step) => spelled(step, |s| format!("{},{}", s.cell().row, s.cell().col)),
            Asks::Box(step) => spelled(step, |s| format!("{},{},{}", s.cube_index, s.i, s.j)),
            Asks::Choice(options) => (options.iter().enumerate())
                .flat_map(|(n, option)| [option.letter.to_string(), (n + 1).to_string()])
                .collect(),
            Asks::Value { .. } | Asks::Formula(_) => Vec::new(),
        }
    }

    /// How to write an answer. It has no example, which might be the answer.
    pub fn instructions(&self) -> Text {
        match &self.asks {
            Asks::Cell(step) => say!(
                "Type the row and the column, each from 0 to {last}.",
                last = step.shape.size() - 1
            ),
            Asks::Box(Variables { shape, .. }) => say!(
                "Type three numbers: the box (0 to {boxes}), `i` (0 to {down}) and `j` (0 to {across}).",
                boxes = shape.size() - 1,
                down = shape.height() - 1,
                across = shape.width() - 1
            ),
            Asks::Value { .. } => say!("Type a number."),
            Asks::Formula(asked) => {
                let offered = asked.terms.words_to_use(asked.shape);
                say!(
                    "Type it with {names}.",
                    names = Text::all_of(offered.iter().map(|word| Text::code(word)))
                )
            }
            Asks::Choice(options) => {
                say!(if options.len() == 2 => "Type a letter: {first} or {last}.",
                else "Type a letter, from {first} to {last}.",
                first = &options[0].label, last = &options[options.len() - 1].label)
            }
        }
    }
}
