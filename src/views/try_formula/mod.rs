//! A learner's formula: its verdict, then its steps.

pub mod caveats;
pub mod code;
mod numbering;
pub mod readings;
pub mod report;
mod syntax;
#[cfg(test)]
mod tests;
pub mod unfinished;

use std::rc::Rc;

use sudoku_explain::{Method, Shape};

use crate::model::formula::{Axis, Formula, Goal};
use crate::model::judge::{FormulaStep, Judgement, Run, Trouble};
use crate::scene::text;
use crate::scene::{
    Adjust, Adjusted, Chapter, Grid, Landmark, Mapping, Pane, Role, Scene, Setting, Text, Timeline,
    say,
};
use crate::views::widgets::steps::Steps;
use crate::views::widgets::working::{ZoomStage, pair};
use crate::views::widgets::{distances, grids, trail, visits};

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

    fn at(&self, frame: usize) -> (&FormulaStep, Option<ZoomStage>) {
        (&self.run().steps[frame / self.steps.frames_per_step()], self.steps.at(frame).1)
    }

    fn sentence(&self, frame: usize) -> Text {
        match self.at(frame) {
            (step, Some(stage)) if !stage.ends_step() => {
                stage.operation(&self.steps.formula, step.turn())
            }
            (step, _) => outcome(&self.steps.formula, step),
        }
    }

    fn step_scene(&self, frame: usize) -> Scene {
        let ((step, stage), sentence) = (self.at(frame), self.sentence(frame));
        let (formula, turn) = (&self.steps.formula, step.turn());
        let asks_which_box = formula.form().asks_which_box();
        let grid = if asks_which_box { self.numbers(step, stage) } else { self.visits(frame) };
        let mapping = |n: usize| {
            let step = &self.run().steps[n];
            Mapping { from: code::counters(formula, step.turn()), to: pair(step.shown()) }
        };
        let mut beside = self.steps.panes(frame, formula, turn);
        beside.push(self.steps.trail(frame, trail::heading(formula), mapping));
        Scene {
            place: self.steps.place(frame, step.variables.cube_index),
            beside,
            narration: vec![sentence.to_string()],
            below: vec![Pane::sentence(sentence)],
            ..Scene::of_grid(report::title(formula.form(), self.steps.shape), grid)
        }
    }

    fn numbers(&self, step: &FormulaStep, stage: Option<ZoomStage>) -> Grid {
        let at = step.variables.cell();
        let done = at.index(self.steps.shape) + usize::from(stage.is_none_or(ZoomStage::ends_step));
        let mut grid = numbering::grid(&self.steps.formula, self.run(), done);
        grid.point_at(at);
        grid
    }

    fn visits(&self, frame: usize) -> Grid {
        let (step, stage) = self.at(frame);
        let unfinished = stage.filter(|stage| !stage.ends_step());
        let steps = frame / self.steps.frames_per_step() + usize::from(unfinished.is_none());
        let reached = self.run().steps[..steps].iter().filter_map(FormulaStep::visit).count();
        let mut grid = visits::grid(&self.run().visits, reached);
        visits::add_strays(&mut grid, self.run(), steps);
        distances::measure(&mut grid, &self.steps.formula, step.turn(), stage);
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
                match step.cell() {
                    Some(at) => grid.point_at(at),
                    None => grid.point_outside(step.place()),
                }
            }
        }
        grid
    }
}

fn outcome(formula: &Formula, step: &FormulaStep) -> Text {
    let (at, yours) = (code::counters(formula, step.turn()), pair(step.shown()));
    let (goal, trouble) = (formula.form().goal, step.trouble());
    if trouble.is_none() && goal != Goal::WhichBox && !step.misses() {
        return say!(if goal == Goal::EveryCell => "At {at} your formula reaches {yours}, the next cell.",
            else "At {at} your formula reaches {yours}, just as the walk does.", at, yours);
    }
    let fault = if let Some(Trouble::Fault(fault)) = trouble { fault.into() } else { text![] };
    let yours = say!(when (trouble, goal) => {
        (None, Goal::WhichBox) => "Your formula gives {at} the box {yours}.",
        (None, _) => "At {at} your formula reaches {yours}.",
        (Some(Trouble::Fault(_)), _) => "At {at} your formula stops with <bad>{fault}</>.",
        (Some(Trouble::Fraction), Goal::WhichBox) => "At {at} your formula gives {yours}, and <bad>a fraction is no box</>.",
        (Some(Trouble::Fraction), _) => "At {at} your formula gives {yours}, and <bad>a fraction is no cell</>.",
        (Some(Trouble::OffBoard), _) => "At {at} your formula gives {yours}, which is <bad>off the board</>.",
        (Some(Trouble::Float), _) if formula.lang.has_doubles() => "At {at} your formula gives {yours}, and <bad>a double cannot index an array</>.",
        (Some(Trouble::Float), _) => "At {at} your formula gives {yours}, and <bad>a float cannot index a list</>.",
    }, at, yours, fault);
    let (right, n) = (step.variables.cell(), Role::Cube.on(step.variables.cube_index));
    let expected = say!(when goal => {
        Goal::Walk => "The walk goes to {right} here.",
        Goal::EveryCell => "Row after row, this cell would be {right}.",
        Goal::OwnBox => "In the box of {cell}, that place is {right}.",
        Goal::WhichBox => "The walk calls its box {n}.",
    }, right, n, cell = step.turn().given_cell());
    Text::sentences([yours, expected])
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

    fn chapters(&self) -> Option<(Chapter, Vec<usize>)> {
        let unit =
            if self.steps.formula.form().goes_by_rows() { Chapter::Row } else { Chapter::Box };
        Some((unit, self.steps.box_starts().map(|frame| frame + self.opening()).collect()))
    }

    fn landmarks(&self) -> Option<(Landmark, Vec<usize>)> {
        let steps = self.run().steps.iter().enumerate();
        let misses = steps.filter(|(_, step)| step.misses());
        let frames: Vec<usize> = misses.map(|(n, _)| self.frame_of_step(n + 1)).collect();
        (!frames.is_empty()).then_some((Landmark::Difference, frames))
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
                self.steps.formula.lines.iter().try_for_each(|line| line.suits(shape)).ok()?;
                Self::new(Rc::new(Judgement::new(self.steps.formula.clone(), Some(shape))), zoom)
            }
        };
        let frame = match (change, self.step_frame(frame)) {
            (Adjust::Box(n), _) => {
                let steps = &changed.run().steps;
                changed.frame_of_step(
                    steps.iter().position(|step| step.variables.cube_index == n)? + 1,
                )
            }
            (_, Some(frame)) => {
                changed.opening() + changed.steps.frame_matching(&self.steps, frame)
            }
            (_, None) if frame < self.opening() => frame.min(changed.opening() - 1),
            (_, None) => changed.len() - 1,
        };
        Some((Box::new(Self { home: self.home, ..changed }), frame))
    }

    fn setting(&self) -> Option<Setting> {
        Some(self.steps.setting())
    }
}
