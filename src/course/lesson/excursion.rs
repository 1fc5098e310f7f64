//! Where a slide steps out to.

use sudoku_explain::{Shape, Unit};

use crate::model::formula::{Lang, Variables};
use crate::scene::{Adjust, Adjusted, Pane, Scene, Setting, Text, Timeline, say};
use crate::views::walk::{Walk, WalkOptions};
use crate::views::widgets::grids;

pub struct Excursion {
    pub timeline: Box<dyn Timeline>,
    pub frame: usize,
    pub lang: Lang,
    pub shows_formula: bool,
}

impl Excursion {
    pub(super) fn to_walk(step: Variables, style: WalkOptions) -> Self {
        let walk = Walk::new(step.shape, style);
        let frame = walk.frame_of_step(step.step_number() + 1);
        Self { timeline: Box::new(walk), frame, lang: style.lang, shows_formula: true }
    }

    /// The walk's code, arithmetic and place could each be the answer to an open question.
    pub(super) fn to_bare_board(shape: Shape, lang: Lang) -> Self {
        let timeline = Box::new(BareBoard { shape, home: shape });
        Self { timeline, frame: 0, lang, shows_formula: false }
    }
}

/// A board's boxes, one to a frame, with no formula.
struct BareBoard {
    shape: Shape,
    /// The board that it was opened with.
    home: Shape,
}

impl Timeline for BareBoard {
    fn len(&self) -> usize {
        self.shape.size()
    }

    fn scene(&self, frame: usize) -> Scene {
        let why = say!("The question is still open, so this board comes without its formula.");
        Scene {
            place: Text::from(Unit::Cube(frame)).to_string(),
            below: vec![Pane::sentence(why)],
            ..Scene::of_grid(Text::board_and_boxes(self.shape), grids::boxes(self.shape, [frame]))
        }
        .narrated()
    }

    fn setting(&self) -> Option<Setting> {
        Some(Setting { shape: self.shape, method: Default::default(), only: None, zoom: false })
    }

    fn adjust(&self, frame: usize, change: Adjust) -> Adjusted {
        let shape = change.board(self.shape, self.home)?;
        let frame = if let Adjust::Box(n) = change { n } else { frame.min(shape.size() - 1) };
        Some((Box::new(Self { shape, ..*self }), frame))
    }
}
