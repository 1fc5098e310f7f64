//! A view is a timeline: a length, and the scene at each frame.

use sudoku_explain::{Method, Shape};

use super::Scene;
use crate::model::{Pos, sizes};

/// A change of view that keeps the place.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Adjust {
    Zoom,
    Bigger,
    Smaller,
    Method,
    /// To this board.
    Size(Shape),
    /// To the start of this box, on a larger board if this one lacks it.
    Box(usize),
}

impl Adjust {
    /// The board that it leads to from `shape`, if it is about boards. Up and down go by square
    /// boards, and `home`, where the user began, is a stop on the way.
    pub fn board(self, shape: Shape, home: Shape) -> Option<Shape> {
        let squares = (2..).map(|k| k * k).take_while(|&size| size <= sizes::LARGEST_DRAWN);
        let stops = squares.filter(|&size| size != home.size()).map(sizes::usual).chain([home]);
        let above = |n| stops.clone().filter(|stop| stop.size() > n).min_by_key(|stop| stop.size());
        match self {
            Self::Zoom | Self::Method => None,
            Self::Bigger => above(shape.size()),
            Self::Smaller => {
                stops.filter(|stop| stop.size() < shape.size()).max_by_key(|stop| stop.size())
            }
            Self::Size(chosen) => Some(chosen),
            Self::Box(n) if n < shape.size() => Some(shape),
            Self::Box(n) => above(n),
        }
    }
}

/// What [`Adjust`] changes, as it stands.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Setting {
    pub shape: Shape,
    pub method: Method,
    /// The one box that is walked, if not all.
    pub only: Option<usize>,
    pub zoom: bool,
}

/// What ↓ and ↑ move by.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Chapter {
    Box,
    Row,
    Unit,
    Group,
}

/// What `c` jumps to.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Landmark {
    Conflict,
    Difference,
    Trouble,
}

/// The changed view, and the frame in it that matches the old one.
pub type Adjusted = Option<(Box<dyn Timeline>, usize)>;

impl Timeline for Vec<Scene> {
    fn len(&self) -> usize {
        self.as_slice().len()
    }

    fn scene(&self, frame: usize) -> Scene {
        self[frame].clone()
    }
}

pub trait Timeline {
    /// How many frames there are: at least one.
    fn len(&self) -> usize;

    fn scene(&self, frame: usize) -> Scene;

    /// A frame in words. A view whose scenes are costly can say it without drawing.
    fn narration(&self, frame: usize) -> Vec<String> {
        self.scene(frame).narration
    }

    /// The story as it reads on paper.
    fn handout(&self) -> Vec<Scene> {
        (0..self.len()).map(|frame| self.scene(frame)).collect()
    }

    /// The frame at which each one starts.
    fn chapters(&self) -> Option<(Chapter, Vec<usize>)> {
        None
    }

    /// The frames that show one.
    fn landmarks(&self) -> Option<(Landmark, Vec<usize>)> {
        None
    }

    /// The frame at which the step that is shown as `number` begins.
    fn frame_of_step(&self, number: usize) -> usize {
        number.saturating_sub(1)
    }

    fn adjust(&self, _frame: usize, _change: Adjust) -> Adjusted {
        None
    }

    /// The cell that a frame invites the learner to predict. The next frame shows it.
    fn prediction(&self, _frame: usize) -> Option<Pos> {
        None
    }

    /// `None` for a view that [`Timeline::adjust`] does not change.
    fn setting(&self) -> Option<Setting> {
        None
    }
}
