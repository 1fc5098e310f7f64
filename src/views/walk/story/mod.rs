//! The walk for someone who has just arrived. On 4×4 it opens on the problem, brings in each piece
//! of code when a box needs it, and ends by growing to 9×9. Lessons show the plain [`Walk`].

mod building;
mod needing;
mod opening;
mod payoff;

use sudoku_explain::Method;

use self::needing::Need;
use self::payoff::Payoff;
use super::Walk;
use crate::model::Pos;
use crate::scene::{Adjust, Adjusted, Block, Chapter, Part, Scene, Setting, Timeline, say};

pub struct Story {
    walk: Walk,
    beats: Vec<Beat>,
}

/// What one key press shows.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Beat {
    Problem,
    Addresses,
    /// A frame of the plain walk.
    Walk(usize),
    /// A step of 4×4, with only the code that has been needed so far.
    Building(usize),
    Needing(Need),
    Prediction,
    Payoff(Payoff),
}

/// The steps of 4×4, counted from 0, at which boxes 2 and 3 begin.
const BOX_2: usize = 8;
const BOX_3: usize = 12;

impl Story {
    pub fn new(walk: Walk) -> Self {
        let steps = 0..walk.steps.frames();
        if !walk.is_whole_4x4() {
            return Self { beats: (0..walk.len()).map(Beat::Walk).collect(), walk };
        }
        let mut beats = vec![Beat::Problem, Beat::Addresses];
        if builds_up(&walk) {
            beats.extend((0..BOX_2).map(Beat::Building));
            beats.extend(Need::ALL.map(Beat::Needing));
            beats.extend((BOX_2..BOX_3).map(Beat::Building));
            beats.push(Beat::Prediction);
            beats.extend((BOX_3..steps.end).map(Beat::Building));
        } else {
            beats.extend(steps.map(Beat::Walk));
        }
        beats.extend(Payoff::all().map(Beat::Payoff));
        Self { walk, beats }
    }

    /// The frame of the plain walk that a beat shows, or leads up to.
    fn walk_frame(&self, beat: Beat) -> usize {
        match beat {
            Beat::Problem | Beat::Addresses => 0,
            Beat::Walk(frame) | Beat::Building(frame) => frame,
            Beat::Needing(_) => BOX_2,
            Beat::Prediction => BOX_3,
            Beat::Payoff(_) => self.walk.steps.frames(),
        }
    }

    /// The frame that shows a frame of the plain walk.
    fn showing(&self, walk_frame: usize) -> usize {
        let shows = |beat: &Beat| match *beat {
            Beat::Walk(frame) | Beat::Building(frame) => frame == walk_frame,
            beat => matches!(beat, Beat::Payoff(_)),
        };
        let is_plain = !self.walk.is_whole_4x4();
        if is_plain { walk_frame } else { self.beats.iter().position(shows).unwrap_or(0) }
    }

    fn scene_of(&self, beat: Beat) -> Scene {
        let walk = &self.walk;
        let mut scene = match beat {
            Beat::Problem => opening::problem(),
            Beat::Addresses => opening::addresses(),
            Beat::Walk(frame) => walk.scene(frame),
            Beat::Building(step) => building::step(walk, step),
            Beat::Needing(need) => need.scene(walk),
            Beat::Prediction => building::prediction(walk, BOX_3),
            Beat::Payoff(payoff) => payoff.scene(walk.options),
        };
        // The trail names these three and gives their values.
        if walk.options.method == Method::Divmod {
            scene.hide(&[Part::Variables]);
        }
        scene
    }

    /// A beat for paper, where the only steps listed are those of the boxes' own pages.
    fn page(&self, beat: Beat) -> Scene {
        let mut page = self.scene_of(beat);
        page.beside
            .retain(|pane| pane.part != Part::List && !matches!(pane.block, Block::Trail(_)));
        page
    }
}

/// Whoever zooms in or picks the other method has asked to see all of the code.
fn builds_up(walk: &Walk) -> bool {
    !walk.options.zoom && walk.options.method == Method::Divmod
}

impl Timeline for Story {
    fn len(&self) -> usize {
        self.beats.len()
    }

    fn scene(&self, frame: usize) -> Scene {
        self.scene_of(self.beats[frame])
    }

    fn handout(&self) -> Vec<Scene> {
        let walk = &self.walk;
        if !walk.is_whole_4x4() {
            return walk.handout();
        }
        let mut pages = vec![self.page(Beat::Problem), self.page(Beat::Addresses)];
        if builds_up(walk) {
            pages.extend([0, 1].map(|cube_index| building::box_page(walk, cube_index)));
            pages.extend(Need::ALL.map(|need| self.page(Beat::Needing(need))));
            pages.push(building::box_page(walk, 2));
            pages.push(Scene { title: say!("Your turn"), ..self.page(Beat::Prediction) });
            pages.push(building::box_page(walk, 3));
        } else {
            pages.extend(walk.steps.cubes().map(|cube_index| walk.box_page(cube_index)));
        }
        pages.push(Scene { title: say!("The whole program"), ..walk.program_page() });
        pages.extend(Payoff::ON_PAPER.map(|payoff| self.page(Beat::Payoff(payoff))));
        pages
    }

    fn chapters(&self) -> Option<(Chapter, Vec<usize>)> {
        let (name, starts) = self.walk.chapters()?;
        Some((name, starts.into_iter().map(|start| self.showing(start)).collect()))
    }

    fn frame_of_step(&self, number: usize) -> usize {
        self.showing(self.walk.frame_of_step(number))
    }

    fn adjust(&self, frame: usize, change: Adjust) -> Adjusted {
        let beat = self.beats[frame];
        // The ending shows 9×9, and up and down go from the board that is on screen.
        let shown =
            if let Beat::Payoff(payoff) = beat { payoff.shape() } else { self.walk.steps.shape };
        let change = match change {
            Adjust::Bigger | Adjust::Smaller => Adjust::Size(change.board(shown, self.walk.home)?),
            other => other,
        };
        let (walk, at) = self.walk.adjusted(self.walk_frame(beat), change)?;
        let changed = Self::new(walk);
        let stays = matches!((beat, change), (Beat::Payoff(_), Adjust::Method));
        let same = changed.beats.iter().position(|&other| stays && other == beat);
        let frame = same.unwrap_or_else(|| changed.showing(at));
        Some((Box::new(changed), frame))
    }

    fn setting(&self) -> Option<Setting> {
        self.walk.setting()
    }

    fn prediction(&self, frame: usize) -> Option<Pos> {
        (self.beats[frame] == Beat::Prediction).then(|| self.walk.steps.variables(BOX_3).cell())
    }
}
