//! Scenes as HTML: a frame of the player, paper, and the one-file pages that hold them.

mod bar;
mod blocks;
mod direction;
mod grid;
mod live;
mod page;
mod text;

pub use bar::{Bar, Button, LabelledSelect, Tool};
pub use live::{LiveFrame, live};
pub use page::{Player, in_ascii, page, paper, report, sheets};
