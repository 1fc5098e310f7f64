//! Scenes in, characters out. No renderer knows which view made a scene.

pub mod ascii;
#[cfg(test)]
mod colour_tests;
pub mod diagnostic;
pub mod html;
pub mod prose;
pub mod records;
pub mod terminal;
