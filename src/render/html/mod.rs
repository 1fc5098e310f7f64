//! Scenes as HTML: a frame of the player, paper, and the one-file pages that hold them.

mod advice;
mod bar;
mod blocks;
mod columns;
mod grid;
pub mod homework;
pub mod kit;
mod live;
mod page;
mod text;
mod values;

pub use bar::{Bar, Button, LabelledSelect, Tool};
pub use live::{LiveFrame, live};
pub use page::{Player, in_ascii, page, paper, report, sheets};
