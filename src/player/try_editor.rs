//! `explain try` with no formula: input lines over a grid that follows the typing.

use std::cell::OnceCell;
use std::rc::Rc;
use std::time::Duration;

use sudoku_explain::{Method, Shape};

use super::formula_fields::{FormulaFields, Obstacle};
use super::try_terms;
use crate::model::formula::{Axis, Formula, Lang, Terms};
use crate::model::judge::{Correctness, Judgement, UnreadableFormula};
use crate::player::{Action, Controls, DropDown, Edit, Hint, Paged, Screen, Stepper, hint};
use crate::scene::{Block, Pane, Part, Scene, say};
use crate::views::topic::TypedFormula;
use crate::views::try_formula::{TryView, readings, report, unfinished};

pub struct TryEditor {
    fields: FormulaFields,
    opened: TypedFormula,
    /// Whether it began on the steps of a whole formula, and not on the input lines.
    opened_on_steps: bool,
    zoom: bool,
    /// Judged when it is next shown, so that a paste is judged once and not at every character.
    judged: OnceCell<Result<Rc<Judgement>, Obstacle>>,
    /// Listed only when asked for, since that takes a search in every form.
    readings: OnceCell<Vec<Terms>>,
    /// Open while the learner steps through what they typed.
    stepper: Option<Stepper>,
}

impl TryEditor {
    pub fn new(typed: &TypedFormula) -> Self {
        Self {
            fields: FormulaFields::new(typed),
            opened: typed.clone(),
            opened_on_steps: false,
            zoom: false,
            judged: OnceCell::new(),
            readings: OnceCell::new(),
            stepper: None,
        }
    }

    /// Begins on the verdict of a whole formula, with its steps to follow.
    pub fn on_steps(typed: &TypedFormula, zoom: bool, speed: f64, play: bool) -> Self {
        let mut editor = Self { opened_on_steps: true, zoom, ..Self::new(typed) };
        editor.stepper = editor.steps().map(|steps| steps.with_speed(speed, play));
        editor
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

    fn forget_judgement(&mut self) {
        (self.judged, self.readings) = (OnceCell::new(), OnceCell::new());
    }

    fn steps(&self) -> Option<Stepper> {
        let judgement = Rc::clone(self.judged().as_ref().ok()?);
        Some(Stepper::new(Box::new(TryView::new(judgement, self.zoom))))
    }

    /// The readings on offer, and the place of the one in use.
    fn readings(&self) -> (&[Terms], usize) {
        let list = || try_terms::readings(&self.fields.typed(), &self.opened.terms);
        let readings = self.readings.get_or_init(list);
        (readings, readings.iter().position(|terms| *terms == self.fields.terms).unwrap_or(0))
    }

    /// Its place in [`Lang::ALL`].
    fn language(&self) -> usize {
        Lang::ALL.iter().position(|&lang| lang == self.fields.terms.lang).unwrap_or(0)
    }

    fn terms_chosen_by(&self, action: Action) -> Option<Terms> {
        let in_language = |n| Some(Terms { lang: *Lang::ALL.get(n)?, ..self.fields.terms.clone() });
        match action {
            Action::ChooseReading(n) => self.readings().0.get(n).cloned(),
            Action::NextReading => {
                let (readings, chosen) = self.readings();
                Some(readings[(chosen + 1) % readings.len()].clone())
            }
            Action::ChooseLanguage(n) => in_language(n),
            Action::NextLanguage => in_language((self.language() + 1) % Lang::ALL.len()),
            _ => None,
        }
    }

    /// Steps that were open begin again, at the new verdict.
    fn set_terms(&mut self, terms: Terms) {
        self.fields.set_terms(terms);
        self.forget_judgement();
        if self.stepper.is_some() {
            self.stepper = self.steps();
        }
    }

    /// Puts a line of text in each field, and returns the line after those.
    fn fill<'a>(&mut self, mut lines: impl Iterator<Item = &'a str>) -> Option<&'a str> {
        for (n, typed) in (0..self.fields.typed().lines.len()).zip(&mut lines) {
            let edits = [Edit::Clear].into_iter().chain(typed.chars().map(Edit::Insert));
            self.act(Action::Focus(n));
            edits.for_each(|edit| self.act(Action::Edit(edit)));
        }
        lines.next()
    }
}

/// Pointers name commands and flags. An editor has controls for those, and may be in a page.
fn without_flags(mut scene: Scene) -> Scene {
    let has_pointer = scene.panes().any(|pane| pane.part == Part::Pointer);
    scene.hide(&[Part::Pointer]);
    if has_pointer { scene.narrated() } else { scene }
}

impl Screen for TryEditor {
    fn lang(&self) -> Lang {
        self.fields.terms.lang
    }

    fn scene(&self) -> Scene {
        if let Some(stepper) = &self.stepper {
            return without_flags(stepper.scene());
        }
        let (lines, terms) = (Pane::input(self.fields.lines()), &self.fields.terms);
        let under_lines = |scene| Scene { above: vec![lines.clone()], ..scene };
        let mut scene = match self.judged() {
            Ok(judgement) => {
                let mut scene = without_flags(report::verdict(judgement, lines));
                // The lines stay where they are, whatever warning comes and goes during the typing.
                scene.above.reverse();
                scene.below.extend(readings::choosing(judgement));
                scene.narrated()
            }
            Err(Obstacle::Unreadable(UnreadableFormula::OneSide(formula, shape))) => {
                under_lines(unfinished::one_side(formula, *shape))
            }
            Err(obstacle) => {
                let (half, why) = (self.fields.half(), obstacle.in_words());
                under_lines(unfinished::typing(self.fields.shape, terms, half, why))
            }
        };
        // Arrows come and go with each key, and must not move the grid.
        if let [figure] = &mut scene.figures[..]
            && let Some(Block::Grid(grid)) = figure.first_mut()
            && terms.shown_form().reaches_cells()
        {
            grid.keep_room_for_rulers();
        }
        Scene { place: terms.lang.to_string(), ..scene }
    }

    fn act(&mut self, action: Action) {
        if let Some(terms) = self.terms_chosen_by(action) {
            return self.set_terms(terms);
        }
        match (&mut self.stepper, action) {
            (Some(_), Action::Close | Action::Explore | Action::EditFormula) => self.stepper = None,
            (Some(stepper), Action::Back) if stepper.is_at_start() => self.stepper = None,
            (Some(stepper), _) => stepper.act(action),
            (None, Action::Tab) => self.fields.switch(),
            (None, _) if self.fields.act(action) => self.forget_judgement(),
            (None, Action::Confirm | Action::Next) => {
                self.stepper = self.steps().map(|steps| steps.starting_at(1));
            }
            (None, _) => {}
        }
    }

    fn paste(&mut self, text: &str) {
        self.fields.paste(text);
        self.forget_judgement();
    }

    fn is_typing(&self) -> bool {
        self.stepper.is_none()
    }

    fn next_tick(&self) -> Option<Duration> {
        self.stepper.as_ref()?.next_tick()
    }

    fn hints(&self) -> Vec<Hint> {
        if let Some(stepper) = &self.stepper {
            return [vec![hint([Action::Close], say!("edit"))], stepper.hints()].concat();
        }
        let has_two_lines = self.fields.terms.shown_form().axes().len() > 1;
        let other_line =
            Vec::from_iter(has_two_lines.then(|| hint([Action::Tab], say!("other line"))));
        let choices = vec![
            hint([Action::NextReading], say!("reading")),
            hint([Action::NextLanguage], say!("language")),
        ];
        // A narrow window keeps the first few.
        if self.judged().is_ok() {
            [vec![hint([Action::Confirm], say!("step through"))], choices, other_line].concat()
        } else {
            [other_line, choices].concat()
        }
    }

    fn help(&self) -> Vec<Hint> {
        match &self.stepper {
            Some(stepper) => {
                [vec![hint([Action::Close], say!("back to your formula"))], stepper.help()].concat()
            }
            None => vec![
                hint(
                    [Action::Tab, Action::NextChapter, Action::PreviousChapter],
                    say!("the other line"),
                ),
                hint([Action::Edit(Edit::Clear)], say!("clear the line")),
                hint([Action::Confirm, Action::Next], say!("step through your formula")),
                hint([Action::NextReading], say!("the next reading of your names and loops")),
                hint([Action::NextLanguage], say!("the next language")),
            ],
        }
    }
}

impl Paged for TryEditor {
    fn controls(&self) -> Controls {
        let mut controls = self.stepper.as_ref().map(Paged::controls).unwrap_or_default();
        if self.stepper.is_some() {
            controls.works.extend([Action::Back, Action::EditFormula]);
        } else {
            controls.next = Some(say!("Step through"));
            controls.on.push(Action::EditFormula);
            controls.allow(Action::Next, self.judged().is_ok());
        }
        let (offered, chosen) = self.readings();
        let options = offered.iter().map(readings::label).collect();
        controls.readings = Some(DropDown { options, chosen });
        let options = Lang::ALL.iter().map(|lang| lang.to_string().into()).collect();
        controls.languages = Some(DropDown { options, chosen: self.language() });
        controls
    }

    /// The terms if they have changed, what is typed, and then the step, a line each. The formula
    /// whose steps it began on needs only the step.
    fn address(&self) -> String {
        let (typed, step) = (self.fields.typed(), self.stepper.as_ref().map(Paged::address));
        if self.opened_on_steps
            && typed == self.opened
            && let Some(step) = step
        {
            return step;
        }
        let states_terms = self.opened_on_steps || typed.terms != self.opened.terms;
        if self.fields.is_blank() && !states_terms {
            return String::new();
        }
        let terms = states_terms.then(|| try_terms::address(&typed.terms));
        let lines = typed.lines.into_iter().map(|(_, line)| line);
        Vec::from_iter(terms.into_iter().chain(lines).chain(step)).join("\n")
    }

    fn go_to(&mut self, address: &str) {
        let mut lines = address.split('\n');
        let terms = lines.clone().next().and_then(try_terms::at_address);
        (self.fields, self.stepper) = (FormulaFields::new(&self.opened), None);
        self.forget_judgement();
        let step = match terms {
            Some(terms) => {
                self.set_terms(terms);
                self.fill(lines.skip(1))
            }
            None if self.opened_on_steps => lines.next(),
            None => self.fill(lines),
        };
        if let Some(step) = step
            && let Some(mut steps) = self.steps()
        {
            steps.go_to(step);
            self.stepper = Some(steps);
        }
    }

    fn handout(&self) -> Option<Vec<Scene>> {
        let Some(stepper) = &self.stepper else { return Some(vec![self.scene()]) };
        Some(stepper.handout()?.into_iter().map(without_flags).collect())
    }
}
