//! The ending: the 2s turn into 3s where they stand, and the new formula fills the 9×9 board.

use sudoku_explain::{Shape, Unit};

use crate::model::Pos;
use crate::model::formula::{Formula, Variables};
use crate::model::sizes;
use crate::scene::{Block, Grid, Pane, Part, Role, Scene, Style, Text, say};
use crate::views::compare::what_next;
use crate::views::walk::{WalkOptions, sentences};
use crate::views::widgets::listing::{self, Extent};
use crate::views::widgets::{distances, grids, places, trail, working};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Payoff {
    SmallBoardDone,
    /// The large board, with the small one's code.
    Outgrown,
    /// The large board's own code has filled the boxes up to this one.
    Filling(usize),
    AnySize,
}

impl Payoff {
    pub const ON_PAPER: [Self; 2] = [Self::Outgrown, Self::AnySize];

    pub fn all() -> impl Iterator<Item = Self> {
        let filling = (0..large().size()).map(Self::Filling);
        [Self::SmallBoardDone, Self::Outgrown].into_iter().chain(filling).chain([Self::AnySize])
    }

    pub fn scene(self, options: WalkOptions) -> Scene {
        let (grid, sentence) = (self.grid(options), self.sentence(options));
        let mut scene = Scene {
            place: self.place(),
            beside: vec![Pane::new(Part::Code, self.code(options))],
            narration: vec![sentence.to_string()],
            below: vec![Pane::sentence(sentence)],
            ..Scene::of_grid(say!("From 4×4 to 9×9"), grid)
        };
        match self {
            Self::SmallBoardDone | Self::Outgrown => {}
            Self::Filling(last) => {
                let corners = (0..=last).map(|cube_index| trail::walk_step(corner(cube_index)));
                scene
                    .beside
                    .push(trail::recent(trail::walk_heading(options.lang), corners.collect()));
            }
            Self::AnySize => {
                let general = Formula::general(true, options.method, options.lang);
                let heading = say!("On any board, with boxes of side `k`:");
                let lines =
                    Pane::working([heading].into_iter().chain(working::assignments(&general)));
                scene.narration.extend(lines.block.spoken());
                scene.beside.push(lines);
                scene.below.push(what_next(options.lang));
            }
        }
        scene
    }

    pub fn shape(self) -> Shape {
        if self == Self::SmallBoardDone { small() } else { large() }
    }

    fn place(self) -> String {
        match self {
            Self::SmallBoardDone => say!("4×4 is done").to_string(),
            Self::Outgrown => say!("a bigger board").to_string(),
            Self::Filling(cube_index) => places::within("9×9", Text::from(Unit::Cube(cube_index))),
            Self::AnySize => say!("any size").to_string(),
        }
    }

    fn grid(self, options: WalkOptions) -> Grid {
        match self {
            Self::SmallBoardDone => grids::boxes(small(), 0..small().size()).with_room_for_rulers(),
            Self::Outgrown => {
                let mut grid = grids::address_grid(large()).with_room_for_rulers();
                for at in Pos::all(small()) {
                    grid.set(at, grids::address(large(), at), Role::Tint(at.cube(small())));
                }
                grid
            }
            Self::Filling(cube_index) => {
                let mut grid = grids::boxes(large(), 0..=cube_index);
                grid.point_at(corner(cube_index).cell());
                distances::measure(&mut grid, &formula(large(), options), corner(cube_index), None);
                grid
            }
            Self::AnySize => grids::boxes(large(), 0..large().size()).with_room_for_rulers(),
        }
    }

    /// The numbers that depend on the board are lit just before they change, and just after.
    fn code(self, options: WalkOptions) -> Block {
        let [old, new] = [small(), large()].map(|shape| {
            let first = Variables::first(shape).into();
            listing::lines(&formula(shape, options), first, Extent::Loops)
        });
        let lit = |shown: &[Text], other: &[Text]| {
            shown.iter().zip(other).map(|(line, twin)| with_changes_lit(line, twin)).collect()
        };
        let lines = match self {
            Self::SmallBoardDone | Self::Outgrown => lit(&old, &new),
            Self::Filling(0) => lit(&new, &old),
            Self::Filling(_) | Self::AnySize => new,
        };
        Block::Code { lines, active: Vec::new() }
    }

    fn sentence(self, options: WalkOptions) -> Text {
        match self {
            Self::SmallBoardDone => say!(
                "All 16 cells were reached, each once. Now look at the 2s in the code. \
                 **Every one of them is the side of a box.**"
            ),
            Self::Outgrown => say!(
                "On a full-size board, that code reaches only this corner, and cuts across its boxes. \
                 **What must each 2 become?**"
            ),
            Self::Filling(0) => say!(
                "A box here has a side of <size>3</>, so **every 2 turns into a 3**, and there are \
                 9 boxes in place of 4. Nothing else changes."
            ),
            Self::Filling(cube_index) => sentences::where_box_is(
                corner(cube_index),
                &formula(large(), options),
                options.method,
            ),
            Self::AnySize => say!(
                "With 3s for 2s, it finds all nine boxes. That is the habit to keep: \
                 **shrink the problem, find the pattern, and grow it back.**"
            ),
        }
    }
}

fn small() -> Shape {
    sizes::usual(4)
}

fn large() -> Shape {
    sizes::usual(9)
}

fn formula(shape: Shape, options: WalkOptions) -> Formula {
    Formula::concrete(shape, options.method, options.lang)
}

fn corner(cube_index: usize) -> Variables {
    Variables { cube_index, ..Variables::first(large()) }
}

/// The two lines differ only in single digits.
fn with_changes_lit(line: &Text, twin: &Text) -> Text {
    let letters = line.spans().iter().flat_map(|span| span.text.chars().map(|c| (c, span.style)));
    let mut lit = Text::default();
    for ((letter, style), other) in letters.zip(twin.to_string().chars()) {
        let role = if letter == other { style.role } else { Role::Current };
        lit.push(letter.encode_utf8(&mut [0; 4]), Style { role, ..style });
    }
    lit
}
