//! The middle of a large window, and how far the pictures grow there.
//!
//! Both are judged by the pictures alone, so that a longer sentence moves nothing.

use super::Window;
use super::grid::Density;
use super::layout::{EASY_COLUMN, FIGURE_GAP, TIGHT_COLUMN};
use super::pictures;
use super::plot::{Plot, Surround};
use super::wrap::widest;
use crate::scene::{Block, Grid, Part, Scene, Text};

/// What a projector shows, so no scene is given less.
const NARROWEST: usize = 78;
const SHORTEST: usize = 18;
/// The column beside a grid, with its gap, at which no listing wraps.
const WIDE_COLUMN: usize = 62;

/// The part of the window that a scene is laid out in.
#[derive(Debug, Clone, Copy)]
pub struct Area {
    pub width: usize,
    pub height: usize,
    /// The columns at its right that are seldom used, and do not count when it is centred.
    pub slack: usize,
    /// Whether the window has room for pictures of this density, and for words too.
    pub is_ample: bool,
}

impl Area {
    pub fn new(scene: &Scene, density: Density, surround: Surround, window: Window) -> Self {
        let room = window.text_width();
        let sizes = scene
            .figures
            .iter()
            .filter_map(|figure| size(figure.first()?, density, surround, room));
        let (widths, heights): (Vec<usize>, Vec<usize>) = sizes.unzip();
        let width = widths.iter().sum::<usize>() + FIGURE_GAP * widths.len().saturating_sub(1);
        let height = heights.into_iter().max().unwrap_or(0);
        let has_column = scene.figures.len() == 1 && scene.grids().next().is_some();
        let column =
            if scene.grids().any(Grid::has_rulers) { TIGHT_COLUMN } else { EASY_COLUMN + 2 };
        let (needed, wanted) =
            if has_column { (column, WIDE_COLUMN.max(room * 2 / 5)) } else { (0, 0) };
        // The lines kept for words. Two pictures leave no column, so all of theirs go underneath.
        let (usual_words, words) = if scene.figures.len() > 1 { (12, 12) } else { (6, 8) };
        let rows = match density {
            Density::Tiled(_) => (height + words + 4).max(28),
            _ => height + words + 2,
        };
        let is_ample = width + needed <= room && rows <= window.rows;
        // What is typed above a picture can change its size, and the typing must not move.
        if scene.above.iter().any(|pane| pane.part == Part::Prompt) {
            let width = (room * 5 / 6).max(NARROWEST).min(room);
            return Self { width, height: window.rows * 5 / 6, slack: 0, is_ample };
        }
        Self {
            width: (width + wanted).max(NARROWEST).min(room),
            height: (height + usual_words).max(SHORTEST),
            slack: wanted / 6,
            is_ample,
        }
    }
}

/// The width and height of a block that can grow.
fn size(
    block: &Block,
    density: Density,
    surround: Surround,
    room: usize,
) -> Option<(usize, usize)> {
    let measured = |lines: Vec<Text>| Some((widest(&lines), lines.len()));
    match block {
        Block::Grid(grid) => Some(Plot::new(grid, density, surround).steady_size()),
        Block::Strip(cells) => measured(pictures::strip(cells, density)),
        Block::Counters(counters) => measured(pictures::counters(*counters, density, room)),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_being_typed_stays_put_when_the_board_changes() {
        use crate::scene::Pane;

        let typed_at = |size, window| {
            let grid = Grid::new(crate::model::sizes::usual(size), 2);
            let above = vec![Pane::lines(Part::Prompt, ["row = i".into()])];
            crate::testing::on_screen(&Scene { above, ..Scene::of_grid("", grid) }, window)
                .find("row")
        };
        for window in [Window { cols: 120, rows: 36 }, Window { cols: 160, rows: 48 }] {
            assert_eq!(typed_at(4, window).unwrap(), typed_at(9, window).unwrap());
        }
    }
}
