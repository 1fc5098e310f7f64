//! `explain try` with no formula: input lines over a grid that follows the typing.

use std::cell::OnceCell;
use std::rc::Rc;
use std::time::Duration;

use sudoku_explain::{Method, Shape};

use super::formula_fields::{FormulaFields, Obstacle};
use crate::model::formula::{Axis, Formula, Lang, Terms};
use crate::model::judge::{Correctness, Judgement, Unreadable};
use crate::player::{Action, Controls, Edit, Hint, Paged, Screen, Stepper, hint};
use crate::scene::{Pane, Scene};
use crate::views::topic::TypedFormula;
use crate::views::try_formula::TryView;
use crate::views::try_formula::{report, unfinished};

pub struct TryEditor {
    fields: FormulaFields,

    /// Judged when it is next shown, so that a paste is judged once and not at every character.
    judged: OnceCell<Result<Rc<Judgement>, Obstacle>>,
    /// Open while the learner steps through what they typed.
    stepper: Option<Stepper>,
}

impl TryEditor {
    pub fn new(typed: &TypedFormula) -> Self {
        Self { fields: FormulaFields::new(typed), judged: OnceCell::new(), stepper: None }
    }

    /// Opens on the walk's own formula, for a learner to change.
    pub fn on_right_formula(shape: Shape, lang: Lang) -> Self {
        let formula = Formula::concrete(shape, Method::Divmod, lang);
        let lines = Axis::BOTH.map(|axis| (axis, formula.axis(axis).text(lang))).into();
        Self::new(&TypedFormula { lines, terms: Terms::of(lang), shape: Some(shape) })
    }

    pub fn verdict(&self) -> Option<Correctness> {
        self.judged().as_ref().ok().map(|judgement| judgement.verdict())
    }

    fn judged(&self) -> &Result<Rc<Judgement>, Obstacle> {
        self.judged.get_or_init(|| {
            let formula = self.fields.formula();
            formula.map(|formula| Rc::new(Judgement::new(formula, self.fields.shape)))
        })
    }
}

impl Screen for TryEditor {
    fn scene(&self) -> Scene {
        let (lines, terms) = (Pane::input(self.fields.lines()), &self.fields.terms);
        let under_lines = |scene| Scene { above: vec![lines.clone()], ..scene };
        let scene = match (&self.stepper, self.judged()) {
            (Some(stepper), _) => return stepper.scene(),
            (None, Ok(judgement)) => {
                let mut scene = report::verdict(judgement, lines);
                // The lines stay where they are, whatever warning comes and goes during the typing.
                scene.above.reverse();
                scene
            }
            (None, Err(Obstacle::Unreadable(Unreadable::OneSide(formula, shape)))) => {
                under_lines(unfinished::one_side(formula, *shape))
            }
            (None, Err(obstacle)) => {
                let half = self.fields.half();
                under_lines(unfinished::typing(
                    self.fields.shape,
                    terms,
                    half,
                    &obstacle.to_string(),
                ))
            }
        };
        Scene { place: terms.lang.to_string(), ..scene }
    }

    fn act(&mut self, action: Action) {
        match (&mut self.stepper, action) {
            (Some(_), Action::Close | Action::Explore | Action::EditFormula) => self.stepper = None,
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
        let has_two = self.fields.terms.shown_form().axes().len() > 1;
        let other_line = Vec::from_iter(has_two.then(|| hint([Action::Tab], "other line")));
        match &self.stepper {
            Some(stepper) => [vec![hint([Action::Close], "edit")], stepper.hints()].concat(),
            None if self.judged().is_ok() => {
                [other_line, vec![hint([Action::Confirm], "step through it")]].concat()
            }
            None => other_line,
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

impl Paged for TryEditor {
    fn controls(&self) -> Controls {
        let Some(stepper) = &self.stepper else {
            let on = vec![Action::EditFormula];
            let mut controls = Controls { next: Some("Step through"), on, ..Controls::default() };
            controls.allow(Action::Next, self.judged().is_ok());
            return controls;
        };
        let mut controls = stepper.controls();
        controls.works.extend([Action::Back, Action::EditFormula]);
        controls
    }

    /// What is typed, and then the step, a line each.
    fn address(&self) -> String {
        let typed = self.fields.lines().into_iter().map(|line| line.typed);
        let lines = Vec::from_iter(typed.chain(self.stepper.iter().map(Paged::address)));
        if self.fields.is_blank() { String::new() } else { lines.join("\n") }
    }

    fn go_to(&mut self, address: &str) {
        let mut lines = address.split('\n');
        self.stepper = None;
        for (n, typed) in (0..self.fields.lines().len()).zip(&mut lines) {
            let edits = [Edit::Clear].into_iter().chain(typed.chars().map(Edit::Insert));
            self.act(Action::Focus(n));
            edits.for_each(|edit| self.act(Action::Edit(edit)));
        }
        if let Some(step) = lines.next() {
            self.act(Action::Next);
            if let Some(stepper) = &mut self.stepper {
                stepper.go_to(step);
            }
        }
    }

    fn handout(&self) -> Option<Vec<Scene>> {
        self.stepper.as_ref().map_or_else(|| Some(vec![self.scene()]), Paged::handout)
    }
}
