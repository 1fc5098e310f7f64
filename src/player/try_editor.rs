//! `explain try` with no formula: two input lines over a grid that follows the typing.

use std::cell::OnceCell;
use std::rc::Rc;
use std::time::Duration;

use sudoku_explain::Shape;

use super::formula_fields::{FormulaFields, Obstacle};
use crate::model::formula::{Axis, Formula, Lang};
use crate::model::judge::{Correctness, Judgement};
use crate::player::{Action, Edit, Hint, Screen, Stepper, hint};
use crate::scene::{Pane, Part, Scene};
use crate::views::try_formula::TryView;
use crate::views::try_formula::report;

pub struct TryEditor {
    fields: FormulaFields,
    shape: Option<Shape>,
    lang: Lang,
    /// Judged when it is next shown, so that a paste is judged once and not at every character.
    judged: OnceCell<Result<Rc<Judgement>, Obstacle>>,
    /// Open while the learner steps through what they typed.
    stepper: Option<Stepper>,
}

impl TryEditor {
    pub fn new(fields: FormulaFields, shape: Option<Shape>, lang: Lang) -> Self {
        Self { fields, shape, lang, judged: OnceCell::new(), stepper: None }
    }

    pub fn verdict(&self) -> Option<Correctness> {
        self.judged().as_ref().ok().map(|judgement| judgement.verdict())
    }

    fn judged(&self) -> &Result<Rc<Judgement>, Obstacle> {
        self.judged.get_or_init(|| {
            let formula = self.fields.formula(self.shape, self.lang);
            formula.map(|formula| Rc::new(Judgement::new(formula, self.shape)))
        })
    }

    /// Whichever one axis parses, as a formula that can be run.
    fn half(&self) -> Option<(Axis, Formula)> {
        Axis::BOTH.into_iter().find_map(|axis| {
            let expr = self.fields.parsed(axis, self.shape).ok()??;
            Some((axis, Formula { row: expr.clone(), col: expr, lang: self.lang }))
        })
    }
}

impl Screen for TryEditor {
    fn scene(&self) -> Scene {
        let scene = match (&self.stepper, self.judged()) {
            (Some(stepper), _) => return stepper.scene(),
            (None, Ok(judgement)) => report::scene(judgement),
            (None, Err(obstacle)) => {
                report::unfinished(self.shape, self.half(), &obstacle.to_string())
            }
        };
        Scene {
            place: self.lang.to_string(),
            above: vec![Pane::lines(Part::Prompt, self.fields.lines())],
            ..scene
        }
    }

    fn act(&mut self, action: Action) {
        match (&mut self.stepper, action) {
            (Some(_), Action::Close | Action::Explore) => self.stepper = None,
            (Some(stepper), Action::Back) if stepper.is_at_start() => self.stepper = None,
            (Some(stepper), _) => stepper.act(action),
            (None, Action::Tab) => self.fields.switch(),
            (None, _) if self.fields.act(action) => self.judged = OnceCell::new(),
            (None, Action::Confirm | Action::Next) => {
                let attempt = self.judged().clone().map(|judgement| TryView::new(judgement, false));
                self.stepper =
                    attempt.ok().map(|attempt| Stepper::new(Box::new(attempt)).starting_at(1));
            }
            (None, _) => {}
        }
    }

    fn paste(&mut self, text: &str) {
        self.fields.paste(text);
        self.judged = OnceCell::new();
    }

    fn is_typing(&self) -> bool {
        self.stepper.is_none()
    }

    fn next_tick(&self) -> Option<Duration> {
        self.stepper.as_ref()?.next_tick()
    }

    fn hints(&self) -> Vec<Hint> {
        let other_line = hint([Action::Tab], "other line");
        match &self.stepper {
            Some(stepper) => [vec![hint([Action::Close], "edit")], stepper.hints()].concat(),
            None if self.judged().is_ok() => {
                vec![other_line, hint([Action::Confirm], "step through it")]
            }
            None => vec![other_line],
        }
    }

    fn help(&self) -> Vec<Hint> {
        match &self.stepper {
            Some(stepper) => {
                [vec![hint([Action::Close], "back to your formula")], stepper.help()].concat()
            }
            None => vec![
                hint([Action::Tab, Action::NextChapter, Action::PreviousChapter], "the other line"),
                hint([Action::Edit(Edit::Clear)], "clear the line"),
                hint([Action::Confirm, Action::Next], "step through your formula"),
            ],
        }
    }
}
