//! A learner's formula: its verdict, then its steps.

use std::rc::Rc;

use sudoku_explain::{Method, Shape};

use super::stride::Stride;
use super::working::{self, Beat, pair};
use super::{pictures, verdict};
use crate::model::formula::Axis;
use crate::model::judge::{Judgement, Landing, Run, Trouble};
use crate::scene::{Adjust, Adjusted, Block, Grid, Pane, Role, Scene, Text, Timeline, text};

pub struct Attempt {
    judgement: Rc<Judgement>,
    stride: Stride,
    /// The board that the attempt was opened with.
    home: Shape,
}

impl Attempt {
    pub fn new(judgement: Rc<Judgement>, zoom: bool) -> Self {
        let (shape, formula) = (judgement.shown().shape, judgement.formula.clone());
        let stride = Stride { shape, method: Method::Divmod, formula, only: None, zoom };
        Self { judgement, stride, home: shape }
    }

    fn run(&self) -> &Run {
        self.judgement.shown()
    }

    /// The frames before the first step: the verdict, and the board that fools the formula.
    fn opening(&self) -> usize {
        1 + usize::from(self.judgement.fooled.is_some())
    }

    fn step_frame(&self, frame: usize) -> Option<usize> {
        frame.checked_sub(self.opening()).filter(|&frame| frame < self.stride.frames())
    }

    fn step_scene(&self, frame: usize) -> Scene {
        let formula = &self.stride.formula;
        let (variables, beat) = self.stride.at(frame);
        let landing = &self.run().landings[variables.step_number()];
        let sentence = match beat.filter(|beat| !beat.ends_step()) {
            Some(beat) => beat.operation(formula, variables),
            None => outcome(landing),
        };
        Scene {
            place: self.stride.place(frame),
            beside: self.stride.panes(frame, working::step_line(variables, landing.shown())),
            narration: vec![sentence.to_string()],
            below: vec![Pane::sentence(sentence)],
            ..Scene::titled(verdict::title(self.stride.shape))
                .showing(Block::Grid(self.grid(landing, beat)))
        }
    }

    fn grid(&self, landing: &Landing, beat: Option<Beat>) -> Grid {
        let unfinished = beat.filter(|beat| !beat.ends_step());
        let steps = landing.variables.step_number() + usize::from(unfinished.is_none());
        let mut grid = verdict::visits_grid(self.run(), steps);
        grid.named.push(landing.variables.cube_index);
        grid.focus = landing.cell().unwrap_or(landing.variables.cell());
        match unfinished {
            Some(beat) if beat.axis == Axis::Col || beat.remaining == 0 => {
                grid.marked_row = landing.index(Axis::Row);
                pictures::light(&mut grid, |(row, _)| Some(row) == landing.index(Axis::Row));
            }
            Some(_) => {}
            None => {
                pictures::light(&mut grid, |at| at == landing.variables.cell());
                landing.cell().into_iter().for_each(|at| grid.point_at(at));
            }
        }
        grid
    }
}

fn outcome(landing: &Landing) -> Text {
    let (yours, right) = (pair(landing.shown()), pair(landing.variables.cell()));
    let what = match landing.trouble() {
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
    let walk = match landing.misses() || landing.trouble().is_some() {
        true => text![". The walk goes to ", right, " here."],
        false => ", just as the walk does.".into(),
    };
    text!["At ", working::triple(landing.variables), " your formula ", what, walk]
}

impl Timeline for Attempt {
    /// It ends where it began, on the verdict.
    fn len(&self) -> usize {
        self.opening() + self.stride.frames() + 1
    }

    fn scene(&self, frame: usize) -> Scene {
        match (self.step_frame(frame), &self.judgement.fooled) {
            (Some(frame), _) => self.step_scene(frame),
            (None, Some(fooled)) if frame == 1 => verdict::fooled_scene(&self.judgement, fooled),
            (None, _) => verdict::scene(&self.judgement),
        }
    }

    fn handout(&self) -> Vec<Scene> {
        (0..self.opening()).map(|frame| self.scene(frame)).collect()
    }

    fn chapters(&self) -> Option<(&'static str, Vec<usize>)> {
        Some(("box", self.stride.box_starts().map(|frame| frame + self.opening()).collect()))
    }

    fn landmarks(&self) -> Option<(&'static str, Vec<usize>)> {
        let steps = self.run().landings.iter().enumerate();
        let misses = steps.filter(|(_, landing)| landing.misses());
        let frames: Vec<usize> = misses.map(|(n, _)| self.frame_of_step(n + 1)).collect();
        (!frames.is_empty()).then_some(("difference", frames))
    }

    fn frame_of_step(&self, number: usize) -> usize {
        self.opening() + self.stride.frame_of_step(number)
    }

    fn adjust(&self, frame: usize, change: Adjust) -> Adjusted {
        let zoom = self.stride.zoom;
        let changed = match change {
            Adjust::Method => return None,
            Adjust::Zoom => Self::new(Rc::clone(&self.judgement), !zoom),
            Adjust::Bigger | Adjust::Smaller => {
                let shape = self.stride.resized(change, self.home)?;
                Self::new(Rc::new(Judgement::new(self.stride.formula.clone(), Some(shape))), zoom)
            }
        };
        let frame = match self.step_frame(frame) {
            Some(frame) => changed.opening() + changed.stride.frame_matching(&self.stride, frame),
            None if frame < self.opening() => frame.min(changed.opening() - 1),
            None => changed.len() - 1,
        };
        Some((Box::new(Self { home: self.home, ..changed }), frame))
    }

    fn variant(&self) -> String {
        self.stride.variant()
    }
}
