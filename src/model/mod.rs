//! What is true, as typed data. Views put it into words.

pub mod board_text;
pub mod distance;
pub mod formula;
pub mod generate;
pub mod judge;
mod pos;
pub mod sizes;
pub mod stored;
pub mod visits;

pub use pos::Pos;
