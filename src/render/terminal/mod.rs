//! Scenes as lines of characters: fitted to a window for the player, or flowing on for print.

mod area;
mod beyond;
mod blocks;
mod fit;
mod grid;
mod layout;
mod pictures;
mod plot;
mod rulers;
mod source;
mod theme;
mod wrap;

use std::io::{self, Write};

pub use fit::{Window, fit, fits};
pub use theme::Ink;
pub use wrap::width;

use crate::scene::{Scene, Text};

/// Prints scenes one after another, at 80 columns unless a grid needs more.
pub fn print(
    out: &mut dyn Write,
    scenes: impl IntoIterator<Item = Scene>,
    ink: Ink,
) -> io::Result<()> {
    for (n, scene) in scenes.into_iter().enumerate() {
        let gap = (n > 0).then(Text::default);
        for line in gap.into_iter().chain(layout::flow(&scene)) {
            writeln!(out, "{}", ink.paint(&line).trim_end())?;
        }
    }
    Ok(())
}
