//! Boards made to order, and the built-in examples.

mod completion;
mod dice;
mod draft;
mod examples;
mod ring;

pub use dice::Dice;
pub use draft::{Draft, share_a_unit};
pub use examples::Example;
pub use ring::Ring;
