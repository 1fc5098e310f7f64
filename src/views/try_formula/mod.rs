//! A learner's formula: its verdict, then its steps.

pub mod report;

use std::rc::Rc;

use sudoku_explain::{Method, Shape};

use crate::model::formula::Axis;
use crate::model::judge::{FormulaStep, Judgement, Run, Trouble};
use crate::scene::{Adjust, Adjusted, Block, Grid, Pane, Role, Scene, Text, Timeline, text};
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

    fn step_scene(&self, frame: usize) -> Scene {
        let formula = &self.steps.formula;
        let (variables, stage) = self.steps.at(frame);
        let step = &self.run().steps[variables.step_number()];
        let sentence = match stage.filter(|stage| !stage.ends_step()) {
            Some(stage) => stage.operation(formula, variables),
            None => outcome(step),
        };
        Scene {
            place: self.steps.place(frame),
            beside: self.steps.panes(frame, working::step_line(variables, step.shown())),
            narration: vec![sentence.to_string()],
            below: vec![Pane::sentence(sentence)],
            ..Scene::titled(report::title(self.steps.shape))
                .showing(Block::Grid(self.grid(step, stage)))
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
    let (yours, right) = (pair(step.shown()), pair(step.variables.cell()));
    let what = match step.trouble() {
        Some(Trouble::Fault(fault)) => text!["stops with ", Role::Bad.on(fault)],
        Some(Trouble::Fraction) => {
            text!["gives ", yours, ", and ", Role::Bad.on("a fraction is no cell")]
        }
        Some(Trouble::OffBoard) => {
            text!["gives ", yours, ", which is ", Role::Bad.on("off the board")]
        }
        Some(Trouble::Float) => {
            text!["gives ", yours, ", and ", Role::Bad.on("a float cannot index a list")]
        }
        None => text!["reaches ", yours],
    };
    let walk = match step.misses() || step.trouble().is_some() {
        true => text![". The walk goes to ", right, " here."],
        false => ", just as the walk does.".into(),
    };
    text!["At ", working::triple(step.variables), " your formula ", what, walk]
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
            Adjust::Bigger | Adjust::Smaller => {
                let shape = self.steps.resized(change, self.home)?;
                Self::new(Rc::new(Judgement::new(self.steps.formula.clone(), Some(shape))), zoom)
            }
        };
        let frame = match self.step_frame(frame) {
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
