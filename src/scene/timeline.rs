//! A view is a timeline: a length, and the scene at each frame.

use super::Scene;

/// A change of view that keeps the place.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Adjust {
    Zoom,
    Bigger,
    Smaller,
    Method,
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

    /// What ↓ and ↑ move by (`box`, say), and the frame at which each one starts.
    fn chapters(&self) -> Option<(&'static str, Vec<usize>)> {
        None
    }

    /// What `c` jumps to (`conflict`, say), and the frames that show one.
    fn landmarks(&self) -> Option<(&'static str, Vec<usize>)> {
        None
    }

    /// The frame at which the step that is shown as `number` begins.
    fn frame_of_step(&self, number: usize) -> usize {
        number.saturating_sub(1)
    }

    fn adjust(&self, _frame: usize, _change: Adjust) -> Adjusted {
        None
    }

    /// Tells apart the views that [`Timeline::adjust`] can reach.
    fn variant(&self) -> String {
        String::new()
    }
}
