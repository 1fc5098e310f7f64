//! Stepping through a formula, zoomed in or out: the part that the walk and a learner's formula share.

use std::ops::Range;

use sudoku_explain::{Method, Shape, Trace, Unit};

use super::listing::{self, Extent};
use super::working::{self, ZoomStage};
use super::{places, trail};
use crate::model::formula::Turn;
use crate::model::formula::{Formula, Variables};
use crate::scene::{Mapping, Pane, Part, Setting, Text};

#[derive(Debug, Clone)]
pub struct Steps {
    pub shape: Shape,
    pub method: Method,
    pub formula: Formula,
    /// The one box to walk, if not all.
    pub only: Option<usize>,
    pub zoom: bool,
}

impl Steps {
    pub fn cubes(&self) -> Range<usize> {
        self.only.map_or(0..self.shape.size(), |cube_index| cube_index..cube_index + 1)
    }

    pub fn count(&self) -> usize {
        self.cubes().len() * self.shape.size()
    }

    pub fn frames_per_step(&self) -> usize {
        if self.zoom { ZoomStage::per_step(&self.formula) } else { 1 }
    }

    pub fn frames(&self) -> usize {
        self.count() * self.frames_per_step()
    }

    /// The variables at the `n`th step that is walked.
    pub fn variables(&self, n: usize) -> Variables {
        let step = Trace::new(self.shape, self.method).step(self.first_step() + n);
        step.map_or(Variables::first(self.shape), |step| Variables::at(self.shape, step))
    }

    pub fn first_step(&self) -> usize {
        self.cubes().start * self.shape.size()
    }

    pub fn at(&self, frame: usize) -> (Variables, Option<ZoomStage>) {
        let per_step = self.frames_per_step();
        let stage = self.zoom.then(|| ZoomStage::nth(&self.formula, frame % per_step));
        (self.variables(frame / per_step), stage)
    }

    /// The code, the variables and the arithmetic of a formula, which may be a part of this one.
    pub fn panes(&self, frame: usize, formula: &Formula, turn: Turn) -> Vec<Pane> {
        let (computing, arithmetic) = match self.at(frame).1 {
            Some(stage) => (&[stage.axis][..], stage.pane(formula, turn)),
            None => (formula.axes(), Pane::working(working::worked_axes(formula, turn))),
        };
        vec![
            Pane::new(Part::Code, listing::code(formula, turn, Extent::Loops, computing)),
            Pane::lines(Part::Variables, working::bindings(formula, turn)),
            arithmetic,
        ]
    }

    /// The last few steps, by their numbers from 0. Zoomed, the last is `?` until it is worked out.
    pub fn trail(&self, frame: usize, heading: Mapping, step: impl Fn(usize) -> Mapping) -> Pane {
        let (current, stage) = (frame / self.frames_per_step(), self.at(frame).1);
        let mut steps = Vec::from_iter((current.saturating_sub(trail::RECENT)..=current).map(step));
        if let Some(last) = steps.last_mut().filter(|_| stage.is_some_and(|it| !it.ends_step())) {
            last.to = "?".into();
        }
        trail::recent(heading, steps)
    }

    pub fn place(&self, frame: usize, cube_index: usize) -> String {
        let step = places::step(frame / self.frames_per_step(), self.count());
        places::within(Text::from(Unit::Cube(cube_index)), step)
    }

    pub fn box_starts(&self) -> impl Iterator<Item = usize> + use<> {
        (0..self.frames()).step_by(self.shape.size() * self.frames_per_step())
    }

    pub fn frame_of_step(&self, number: usize) -> usize {
        (number.clamp(1, self.count()) - 1) * self.frames_per_step()
    }

    /// The frame here that is nearest to `frame` in `other`: the same box, `i` and `j` if they exist.
    pub fn frame_matching(&self, other: &Self, frame: usize) -> usize {
        let (old, _) = other.at(frame);
        let shape = self.shape;
        let new = Variables {
            shape,
            cube_index: old.cube_index.clamp(self.cubes().start, self.cubes().end - 1),
            i: old.i.min(shape.height() - 1),
            j: old.j.min(shape.width() - 1),
        };
        let same_stages = self.frames_per_step() == other.frames_per_step();
        let stage = if same_stages { frame % self.frames_per_step() } else { 0 };
        (new.step_number() - self.first_step()) * self.frames_per_step() + stage
    }

    pub fn setting(&self) -> Setting {
        Setting { shape: self.shape, method: self.method, only: self.only, zoom: self.zoom }
    }
}
