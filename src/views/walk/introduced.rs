//! The walk for someone who has just arrived: on 4×4 it asks the question first, and then brings
//! in each piece of code at the box that needs it. Lessons show the plain [`Walk`].

use sudoku_explain::{Method, Shape};

use super::Walk;
use crate::model::formula::{Axis, Expr, Formula, Name, Variables};
use crate::scene::{Adjust, Adjusted, Pane, Part, Role, Scene, Setting, Text, Timeline, say, text};
use crate::views::widgets::grids::{self, box_counter};
use crate::views::widgets::listing::{self, Extent};
use crate::views::widgets::working;

pub struct Introduced(pub Walk);

impl Introduced {
    /// How many frames come before step 1.
    fn opening_frames(&self) -> usize {
        usize::from(self.0.is_whole_4x4())
    }

    /// Whoever zooms in or picks the other method has asked to see all of the code.
    fn builds_up(&self) -> bool {
        self.0.is_whole_4x4() && !self.0.options.zoom && self.0.options.method == Method::Divmod
    }

    fn step_scene(&self, step: usize) -> Scene {
        let (steps, mut scene) = (&self.0.steps, self.0.scene(step));
        let variables = steps.variables(step);
        if let Some(sentence) = what_is_new(variables, &steps.formula) {
            scene.below.retain(|pane| pane.part != Part::Sentence);
            scene.below.push(Pane::sentence(sentence));
        }
        // Box 0 needs neither offset, and box 1 needs only the column's.
        let (row, col) = match variables.cube_index {
            0 => (Expr::builtin("i"), Expr::builtin("j")),
            1 => (Expr::builtin("i"), steps.formula.axis(Axis::Col).clone()),
            _ => return scene,
        };
        let formula = Formula { lines: vec![row, col], ..steps.formula.clone() };
        let code = listing::code(&formula, variables.into(), Extent::OneBox, &Axis::BOTH);
        for pane in &mut scene.beside {
            match pane.part {
                Part::Code => {
                    let height = pane.block.spoken().len();
                    let shown =
                        if step == 0 { names() } else { Pane::new(Part::Code, code.clone()) };
                    *pane = shown.reserving(height);
                }
                Part::Working => *pane = Pane::working(working::worked_step(&formula, variables)),
                _ => {}
            }
        }
        scene
    }
}

fn opening(shape: Shape) -> Scene {
    let board = say!(
        "This is a small sudoku. To check it, a program must look at every row, column and box."
    );
    let addresses = say!(
        "In place of its number, each cell here shows its row and column, counted from 0. \
         So **00** is row 0, column 0, and **23** is row 2, column 3."
    );
    let boxes = say!("Rows and columns are easy to list. The four boxes are the puzzle.");
    let question = say!("**Given only the number of a box, how do we find its cells?**");
    let scene = Scene {
        place: "the question".into(),
        beside: vec![Pane::prose(Part::Message, [board, addresses])],
        below: vec![Pane::prose(Part::Message, [boxes, question])],
        ..Scene::of_grid("The boxes of a sudoku", grids::boxes(shape, 0..shape.size()))
    };
    scene.narrated()
}

/// What the three numbers of a step are, before any code uses them.
fn names() -> Pane {
    let line = |name: Name, meaning: &str| {
        text![Role::of(name).on(format!("{:<12}", name.spellings()[0])), meaning]
    };
    let lines = [
        "Three numbers lead to a cell:".into(),
        Text::default(),
        line(Name::CubeIndex, "which box"),
        line(Name::I, "how far down inside it"),
        line(Name::J, "how far across inside it"),
    ];
    Pane::lines(Part::Code, lines)
}

/// The sentence of a step that brings in an idea.
fn what_is_new(variables: Variables, formula: &Formula) -> Option<Text> {
    let [down, across] =
        Axis::BOTH.map(|axis| working::expr(box_counter(formula, axis), formula.lang));
    Some(match (variables.cube_index, variables.i, variables.j) {
        (0, 0, 1) => say!(
            "Two loops reach every cell of a box. The inner one moves first, so `j` goes one \
             across, to row 0, column 1."
        ),
        (0, 1, 0) => say!(
            "That row of the box is done, so `i` goes one down and `j` starts again: row 1, column 0."
        ),
        (0, 1, 1) => say!(
            "Box <cube>0</> is done, and `row = i` and `col = j` were enough. \
             What must change for box <cube>1</>?"
        ),
        (1, 0, 0) => say!(
            "Box <cube>1</> starts 2 columns across. {across}, what is left after dividing by 2, \
             counts the boxes to its left, and each is <size>2</> cells wide.",
            across
        ),
        (2, 0, 0) => say!(
            "Box <cube>2</> starts 2 rows down. {down}, dividing and rounding down, counts the \
             rows of boxes above it. Now one loop can serve every box.",
            down
        ),
        _ => return None,
    })
}

impl Timeline for Introduced {
    fn len(&self) -> usize {
        self.opening_frames() + self.0.len()
    }

    fn scene(&self, frame: usize) -> Scene {
        match frame.checked_sub(self.opening_frames()) {
            None => opening(self.0.steps.shape),
            Some(step) if self.builds_up() && step < self.0.steps.count() => self.step_scene(step),
            Some(frame) => self.0.scene(frame),
        }
    }

    fn handout(&self) -> Vec<Scene> {
        (0..self.opening_frames()).map(|frame| self.scene(frame)).chain(self.0.handout()).collect()
    }

    fn chapters(&self) -> Option<(&'static str, Vec<usize>)> {
        let (name, starts) = self.0.chapters()?;
        Some((name, starts.into_iter().map(|start| self.opening_frames() + start).collect()))
    }

    fn frame_of_step(&self, number: usize) -> usize {
        self.opening_frames() + self.0.frame_of_step(number)
    }

    fn adjust(&self, frame: usize, change: Adjust) -> Adjusted {
        let (walk, at) = self.0.adjusted(frame.saturating_sub(self.opening_frames()), change)?;
        let changed = Self(walk);
        let at = changed.opening_frames() + at;
        Some((Box::new(changed), at))
    }

    fn setting(&self) -> Option<Setting> {
        self.0.setting()
    }
}
