//! Reads a learner's answer, and replies to it without giving the right one away.

use std::rc::Rc;

use sudoku_explain::Shape;

use super::{Asks, Question};
use crate::model::Pos;
use crate::model::formula::{Formula, Lang, Name, Op, Variables};
use crate::model::judge::{Correctness, Judgement, every_step, mistakes};
use crate::scene::{Role, Text, say};
use crate::views::try_formula::report;
use crate::views::widgets::working;

#[derive(Debug, Clone, Default)]
pub struct Reply {
    pub right: bool,
    pub words: Vec<Text>,
    /// Where a wrong answer lands on the grid.
    pub cell: Option<Pos>,
    /// What a wrong formula does.
    pub judgement: Option<Rc<Judgement>>,
}

impl Reply {
    /// Something said that is no verdict: a hint, or how to write an answer.
    pub fn remark(words: Text) -> Self {
        Self { words: vec![words], ..Self::default() }
    }

    pub fn praise() -> Text {
        Role::Good.on("Right!")
    }

    fn right(words: Text) -> Self {
        let words =
            if words.is_empty() { Self::praise() } else { say!("<good>Right!</> {words}", words) };
        Self { right: true, ..Self::remark(words) }
    }

    pub fn wrong(words: Text) -> Self {
        Self::remark(say!("<bad>Not yet.</> {words}", words))
    }

    pub fn to_formula(formula: Formula, shape: Option<Shape>) -> Self {
        let judgement = Judgement::new(formula, shape);
        match judgement.verdict() {
            Correctness::Correct => Self::right(Text::default()),
            Correctness::Reordered => Self::right(report::findings(judgement.deciding())),
            Correctness::Wrong => {
                let mut words = vec![report::headline(&judgement)];
                words.extend(report::named_mistakes(&judgement));
                if judgement.mistakes.is_empty() {
                    words.push(report::findings(judgement.deciding()));
                }
                Self { words, judgement: Some(Rc::new(judgement)), ..Self::default() }
            }
        }
    }
}

impl Question {
    /// `None` for text that is not an answer at all, which costs no attempt.
    pub fn reply(&self, typed: &str) -> Option<Reply> {
        match &self.asks {
            Asks::Cell(step) => {
                let [row, col] = numbers(typed, *step)?;
                (row.max(col) < step.shape.size()).then(|| self.judge_cell(*step, Pos { row, col }))
            }
            Asks::Box(step) => {
                let [cube_index, i, j] = numbers(typed, *step)?;
                let shape = step.shape;
                let exists = cube_index < shape.size() && i < shape.height() && j < shape.width();
                exists.then(|| self.judge_step(*step, Variables { shape, cube_index, i, j }))
            }
            Asks::Value { .. } => {
                let typed = typed.trim().replace('−', "-").replace(',', ".");
                let number: f64 =
                    typed.parse().ok().filter(|_| !typed.contains(char::is_alphabetic))?;
                let mut known = self.known_values().into_iter();
                let near = known.find(|(value, within, _)| (value - number).abs() <= *within);
                Some(near.map_or_else(Self::other_value, |(.., reply)| reply))
            }
            Asks::Choice(options) => {
                let typed = typed.trim().trim_matches(['(', ')', '.']).to_lowercase();
                let n = (options.iter().zip(1_usize..)).position(|(option, number)| {
                    typed == option.letter.to_string() || typed == number.to_string()
                })?;
                let feedback = options[n].feedback.clone();
                Some(if options[n].right { Reply::right(feedback) } else { Reply::wrong(feedback) })
            }
            Asks::Formula { .. } => None,
        }
    }

    fn judge_cell(&self, asked: Variables, given: Pos) -> Reply {
        if given == asked.cell() {
            return Reply::right(Text::default());
        }
        let there = Variables::reaching(asked.shape, given);
        let [i, j] = [Name::I, Name::J].map(|name| working::binding(name, there));
        let (cell, cube) = (working::pair(given), there.cube_index);
        let place = say!("{cell} is in box <cube>{cube}</>, at {i}, {j}.", cell, cube, i, j);
        self.missed(place, given, mistakes::behind(asked, given))
    }

    fn judge_step(&self, asked: Variables, given: Variables) -> Reply {
        if given.cell() == asked.cell() {
            return Reply::right(Text::default());
        }
        let (step, cell) = (working::triple(given), working::pair(given.cell()));
        let place = say!("{step} reaches {cell}.", step, cell);
        // Only a swap undoes itself, and so explains an answer on the way back.
        let mistake = mistakes::behind(asked, given.cell())
            .filter(|mistake| mistake.scope == mistakes::Scope::Swap);
        self.missed(place, given.cell(), mistake)
    }

    fn missed(&self, place: Text, cell: Pos, mistake: Option<&mistakes::Mistake>) -> Reply {
        let mut reply = Reply { cell: Some(cell), ..Reply::wrong(place) };
        let mistake = mistake.filter(|mistake| self.working || mistake.needs_no_formula());
        reply.words.extend(mistake.map(|m| {
            Text::markup(&format!("It looks like this mistake: **{}**. {}", m.name, m.hint))
        }));
        reply
    }

    /// The numbers that get a reply of their own, each with how close one must come to it.
    pub fn known_values(&self) -> Vec<(f64, f64, Reply)> {
        let Asks::Value { expr, variables, lang, value } = &self.asks else { return Vec::new() };
        let known = |x: f64, reply| (x, if x.fract() == 0.0 { 0.0 } else { 0.0099 }, reply);
        let mut values = vec![known(value.as_float(), Reply::right(Text::default()))];
        let (whole, rest, exact) = (Op::FloorDivide, Op::Remainder, Op::Divide);
        let mix_ups = [
            (whole, rest, "That uses what is left over. `//` counts the full groups."),
            (rest, whole, "That uses the number of full groups. `%` is what is left over."),
            (whole, exact, "`//` counts only the full groups, and drops the fraction."),
            (exact, whole, "Here `/` keeps the fraction."),
        ];
        for (op, taken_for, words) in mix_ups {
            let lang = if taken_for == exact { Lang::Python } else { *lang };
            if let Ok(mixed) = expr.with_op(op, taken_for).evaluate(*variables, lang) {
                values.push(known(mixed.as_float(), Reply::wrong(Text::markup(words))));
            }
        }
        values.retain(|(x, _, reply)| reply.right || *x != value.as_float());
        values
    }

    pub fn other_value() -> Reply {
        Reply::wrong("That is not the number. Have another go.".into())
    }

    /// Every way to answer, for questions with few enough to list: numbers with commas, or a letter.
    pub fn possible_answers(&self) -> Vec<String> {
        let spelled = |step: &Variables, numbers: fn(Variables) -> String| {
            let spellings = every_step(step.shape).map(numbers).map(|s| [s.replace(',', ""), s]);
            spellings.flat_map(|both| both.into_iter().skip(usize::from(!packs(*step)))).collect()
        };
        match &self.asks {
            Asks::Cell(step) => spelled(step, |s| format!("{},{}", s.cell().row, s.cell().col)),
            Asks::Box(step) => spelled(step, |s| format!("{},{},{}", s.cube_index, s.i, s.j)),
            Asks::Choice(options) => (options.iter().enumerate())
                .flat_map(|(n, option)| [option.letter.to_string(), (n + 1).to_string()])
                .collect(),
            Asks::Value { .. } | Asks::Formula { .. } => Vec::new(),
        }
    }

    /// How to write an answer. It has no example, which might be the answer.
    pub fn instructions(&self) -> Text {
        Text::markup(&match &self.asks {
            Asks::Cell(step) => {
                format!("Type the row and the column, each from 0 to {}.", step.shape.size() - 1)
            }
            Asks::Box(Variables { shape, .. }) => format!(
                "Type three numbers: the box (0 to {}), `i` (0 to {}) and `j` (0 to {}).",
                shape.size() - 1,
                shape.height() - 1,
                shape.width() - 1
            ),
            Asks::Value { .. } => "Type a number.".into(),
            Asks::Formula { .. } => "Type, then press Enter.".into(),
            Asks::Choice(options) => {
                format!("Type a letter, from a to {}.", options[options.len() - 1].letter)
            }
        })
    }
}

/// Whether every index is one digit, so that `57` can mean `5 7`.
fn packs(step: Variables) -> bool {
    step.shape.size() <= 10
}

fn numbers<const N: usize>(typed: &str, step: Variables) -> Option<[usize; N]> {
    let parts = typed.split(|c: char| c.is_whitespace() || ",;()[]".contains(c));
    let parts: Vec<&str> = parts.filter(|part| !part.is_empty()).collect();
    let numbers: Option<Vec<usize>> = match parts[..] {
        [digits] if packs(step) => digits.chars().map(|c| Some(c.to_digit(10)? as usize)).collect(),
        _ => parts.iter().map(|part| part.parse().ok()).collect(),
    };
    numbers?.try_into().ok()
}
