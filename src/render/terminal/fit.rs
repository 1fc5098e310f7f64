//! Fits a scene into a window by trying ever thriftier plans. It never refuses to draw.

use super::grid::{Density, Drawing};
use super::layout::{self, EASY_COLUMN, Grids, Plan, Squeeze};
use super::wrap::{self, spaces, widest, width};
use crate::scene::{Part, Scene, Text};

const SQUEEZES: [Squeeze; 6] = [
    Squeeze::Nothing,
    Squeeze::Braces,
    Squeeze::OverHints,
    Squeeze::UnderTitle,
    Squeeze::BetweenPanes,
    Squeeze::Everything,
];
/// An axis, two borders and one row.
const SHORTEST_GRID: usize = 4;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Window {
    pub cols: usize,
    pub rows: usize,
}

impl Window {
    /// A projector at a readable font size.
    pub const PROJECTOR: Self = Self { cols: 80, rows: 24 };

    fn margin(self) -> usize {
        usize::from(self.cols >= 40)
    }

    fn text_width(self) -> usize {
        (self.cols - 2 * self.margin()).max(1)
    }

    /// Whether there is room for a title line and a line of key hints.
    fn has_frame(self) -> bool {
        self.rows >= 5
    }

    fn body_rows(self) -> usize {
        if self.has_frame() { self.rows - 2 } else { self.rows }
    }
}

/// Exactly `window.rows` lines, none wider than the window. When the `hints` do not all fit, those
/// just before the last two go first.
pub fn fit(scene: &Scene, hints: &[Text], window: Window) -> Vec<Text> {
    let mut body = whole(scene, window).unwrap_or_else(|| reduced(scene, window));
    body.resize(window.body_rows(), Text::default());
    if window.has_frame() {
        body.insert(0, layout::header(scene, window.text_width()));
        body.push(footer(hints, window.text_width()));
    }
    body.into_iter().map(|line| wrap::cut(spaces(window.margin()).and(line), window.cols)).collect()
}

/// Whether all of the scene can be shown, with no pane dropped. Only a grid past 9×9 may scroll.
pub fn fits(scene: &Scene, window: Window) -> bool {
    let scrolled = Plan {
        density: Density::Compact,
        least: Part::Working,
        grids: Grids::Scrolled(2 * SHORTEST_GRID),
        ..Plan::generous(window.text_width())
    };
    whole(scene, window).is_some()
        || scene.grids().any(|grid| grid.shape.size() > 9)
            && attempt(scene, window, scrolled, &[Squeeze::Everything]).is_some()
}

fn footer(hints: &[Text], room: usize) -> Text {
    let mut hints = hints.to_vec();
    loop {
        let line = Text::join(hints.iter().cloned(), "  ");
        if width(&line) <= room || hints.len() <= 1 {
            return line;
        }
        hints.remove(hints.len().saturating_sub(3));
    }
}

fn whole(scene: &Scene, window: Window) -> Option<Vec<Text>> {
    let plan = Plan::generous(window.text_width());
    let grown = |density| {
        let plan = Plan { density, ..plan };
        is_ample(scene, window, density).then(|| attempt(scene, window, plan, &SQUEEZES[..4]))?
    };
    ([Density::Tiled(5), Density::Tiled(3), Density::Roomy].into_iter().find_map(grown))
        .or_else(|| attempt(scene, window, plan, &SQUEEZES))
        .or_else(|| attempt(scene, window, Plan { density: Density::Compact, ..plan }, &SQUEEZES))
}

/// Judged by the grids alone, so that a longer sentence does not change the grid's size.
fn is_ample(scene: &Scene, window: Window, density: Density) -> bool {
    const TEXT_ROWS: usize = 10;
    let grids = || layout::drawings(scene, density);
    let column = if scene.figures.len() > 1 { 0 } else { EASY_COLUMN };
    (density == Density::Roomy || window.rows >= 30)
        && grids().map(|grid| grid.width() + 2).sum::<usize>() + column <= window.text_width()
        && grids().all(|grid| grid.height() + TEXT_ROWS <= window.rows)
}

fn reduced(scene: &Scene, window: Window) -> Vec<Text> {
    let plan = Plan { density: Density::Compact, ..Plan::generous(window.text_width()) };
    let keeping = |least, grids, squeezes: &[Squeeze]| {
        attempt(scene, window, Plan { least, grids, ..plan }, squeezes)
    };
    let scrolled = |least, shortest: usize| {
        let tallest = layout::drawings(scene, plan.density).map(|grid| grid.height()).max()?;
        let heights = (shortest.min(tallest)..=tallest.min(window.body_rows())).rev();
        let tight = &[Squeeze::Everything];
        heights.into_iter().find_map(|height| keeping(least, Grids::Scrolled(height), tight))
    };
    [Part::Variables, Part::Code, Part::Working]
        .into_iter()
        .find_map(|least| keeping(least, Grids::Whole, &SQUEEZES))
        .or_else(|| scrolled(Part::Working, SHORTEST_GRID + 2))
        .or_else(|| scrolled(Part::Sentence, SHORTEST_GRID + 2))
        .or_else(|| scrolled(Part::Message, SHORTEST_GRID))
        .unwrap_or_else(|| words_only(scene, window, plan))
}

fn words_only(scene: &Scene, window: Window, plan: Plan) -> Vec<Text> {
    let least = Part::Working;
    let plan =
        Plan { least, grids: Grids::Hidden, squeeze: Squeeze::Everything, steady: false, ..plan };
    let mut lines = plan.body(scene);
    // The end is cut off, unless that is where the user is typing.
    if scene.beside.iter().chain(&scene.below).any(|pane| pane.part == Part::Prompt) {
        lines.drain(..lines.len().saturating_sub(window.body_rows()));
    }
    lines
}

fn attempt(scene: &Scene, window: Window, plan: Plan, squeezes: &[Squeeze]) -> Option<Vec<Text>> {
    // Measuring is cheap and drawing is not, so a hopeless grid is turned away first.
    let too_large = |grid: Drawing| grid.width() > plan.width || grid.height() > window.body_rows();
    if plan.grids == Grids::Whole && layout::drawings(scene, plan.density).any(too_large) {
        return None;
    }
    squeezes.iter().find_map(|&squeeze| {
        let mut lines = Plan { squeeze, ..plan }.body(scene);
        if squeeze < Squeeze::UnderTitle {
            lines.insert(0, Text::default());
        }
        if squeeze < Squeeze::OverHints {
            lines.push(Text::default());
        }
        (lines.len() <= window.body_rows() && widest(&lines) <= plan.width).then_some(lines)
    })
}
