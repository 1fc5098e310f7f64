//! A learner's formula: its verdict, then its steps.

pub mod report;

use std::rc::Rc;

use sudoku_explain::{Method, Shape};

use crate::model::formula::Axis;
use crate::model::judge::{FormulaStep, Judgement, Run, Trouble};
use crate::scene::{Adjust, Adjusted, Grid, Pane, Scene, Text, Timeline, say};
use crate::views::widgets::steps::Steps;
use crate::views::widgets::working::{self, ZoomStage, pair};
use crate::views::widgets::{grids, visits};

pub struct TryView {
    judgement: Rc<Judgement>,
    steps: Steps,
    /// The board that the view was opened with.
    home: Shape,
}

impl TryView {
    pub fn new(judgement: Rc<Judgement>, zoom: bool) -> Self {
        let (shape, formula) = (judgement.shown().shape, judgement.formula.clone());
        let steps = Steps { shape, method: Method::Divmod, formula, only: None, zoom };
        Self { judgement, steps, home: shape }
    }

    fn run(&self) -> &Run {
        self.judgement.shown()
    }

    /// The frames before the first step: the verdict, and the board that fools the formula.
    fn opening(&self) -> usize {
        1 + usize::from(self.judgement.fooled.is_some())
    }

    fn step_frame(&self, frame: usize) -> Option<usize> {
        frame.checked_sub(self.opening()).filter(|&frame| frame < self.steps.frames())
    }

    fn sentence(&self, frame: usize) -> Text {
        match self.steps.at(frame) {
            (variables, Some(stage)) if !stage.ends_step() => {
                stage.operation(&self.steps.formula, variables)
            }
            (variables, _) => outcome(&self.run().steps[variables.step_number()]),
        }
    }

    fn step_scene(&self, frame: usize) -> Scene {
        let (variables, stage) = self.steps.at(frame);
        let (step, sentence) = (&self.run().steps[variables.step_number()], self.sentence(frame));
        Scene {
            place: self.steps.place(frame),
            beside: self.steps.panes(frame, step.shown()),
            narration: vec![sentence.to_string()],
            below: vec![Pane::sentence(sentence)],
            ..Scene::of_grid(report::title(self.steps.shape), self.grid(step, stage))
        }
    }

    fn grid(&self, step: &FormulaStep, stage: Option<ZoomStage>) -> Grid {
        let unfinished = stage.filter(|stage| !stage.ends_step());
        let steps = step.variables.step_number() + usize::from(unfinished.is_none());
        let reached = self.run().steps[..steps].iter().filter_map(FormulaStep::visit).count();
        let mut grid = visits::grid(&self.run().visits, reached);
        grid.named.push(step.variables.cube_index);
        grid.focus = step.cell().unwrap_or(step.variables.cell());
        match unfinished {
            Some(stage) if stage.axis == Axis::Col || stage.remaining == 0 => {
                grid.marked_row = step.index(Axis::Row);
                grids::light(&mut grid, |at| Some(at.row) == step.index(Axis::Row));
            }
            Some(_) => {}
            None => {
                grids::light(&mut grid, |at| at == step.variables.cell());
                if let Some(at) = step.cell() {
                    grid.point_at(at);
                }
            }
        }
        grid
    }
}

fn outcome(step: &FormulaStep) -> Text {
    let (at, yours) = (working::triple(step.variables), pair(step.shown()));
    let yours = match step.trouble() {
        None if !step.misses() => {
            return say!("At {at} your formula reaches {yours}, just as the walk does.", at, yours);
        }
        None => say!("At {at} your formula reaches {yours}.", at, yours),
        Some(Trouble::Fault(fault)) => {
            say!("At {at} your formula stops with <bad>{fault}</>.", at, fault)
        }
        Some(Trouble::Fraction) => say!(
            "At {at} your formula gives {yours}, and <bad>a fraction is no cell</>.",
            at,
            yours
        ),
        Some(Trouble::OffBoard) => {
            say!("At {at} your formula gives {yours}, which is <bad>off the board</>.", at, yours)
        }
        Some(Trouble::Float) => say!(
            "At {at} your formula gives {yours}, and <bad>a float cannot index a list</>.",
            at,
            yours
        ),
    };
    say!("{yours} The walk goes to {right} here.", yours, right = step.variables.cell())
}

impl Timeline for TryView {
    /// It ends where it began, on the verdict.
    fn len(&self) -> usize {
        self.opening() + self.steps.frames() + 1
    }

    fn scene(&self, frame: usize) -> Scene {
        match (self.step_frame(frame), &self.judgement.fooled) {
            (Some(frame), _) => self.step_scene(frame),
            (None, Some(fooled)) if frame == 1 => report::fooled_scene(&self.judgement, fooled),
            (None, _) => report::scene(&self.judgement),
        }
    }

    fn narration(&self, frame: usize) -> Vec<String> {
        match self.step_frame(frame) {
            Some(frame) => vec![self.sentence(frame).to_string()],
            None => self.scene(frame).narration,
        }
    }

    fn handout(&self) -> Vec<Scene> {
        (0..self.opening()).map(|frame| self.scene(frame)).collect()
    }

    fn chapters(&self) -> Option<(&'static str, Vec<usize>)> {
        Some(("box", self.steps.box_starts().map(|frame| frame + self.opening()).collect()))
    }

    fn landmarks(&self) -> Option<(&'static str, Vec<usize>)> {
        let steps = self.run().steps.iter().enumerate();
        let misses = steps.filter(|(_, step)| step.misses());
        let frames: Vec<usize> = misses.map(|(n, _)| self.frame_of_step(n + 1)).collect();
        (!frames.is_empty()).then_some(("difference", frames))
    }

    fn frame_of_step(&self, number: usize) -> usize {
        self.opening() + self.steps.frame_of_step(number)
    }

    fn adjust(&self, frame: usize, change: Adjust) -> Adjusted {
        let zoom = self.steps.zoom;
        let changed = match change {
            Adjust::Method => return None,
            Adjust::Zoom => Self::new(Rc::clone(&self.judgement), !zoom),
            Adjust::Box(n) if n < self.steps.shape.size() => {
                Self::new(Rc::clone(&self.judgement), zoom)
            }
            Adjust::Bigger | Adjust::Smaller | Adjust::Size(_) | Adjust::Box(_) => {
                let shape = change.board(self.steps.shape, self.home)?;
                self.steps.formula.suits(shape).ok()?;
                Self::new(Rc::new(Judgement::new(self.steps.formula.clone(), Some(shape))), zoom)
            }
        };
        let frame = match self.step_frame(frame) {
            _ if let Adjust::Box(n) = change => {
                changed.frame_of_step(n * changed.steps.shape.size() + 1)
            }
            Some(frame) => changed.opening() + changed.steps.frame_matching(&self.steps, frame),
            None if frame < self.opening() => frame.min(changed.opening() - 1),
            None => changed.len() - 1,
        };
        Some((Box::new(Self { home: self.home, ..changed }), frame))
    }

    fn variant(&self) -> String {
        self.steps.variant()
    }
}
