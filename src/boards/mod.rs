//! Where boards come from: files, generators and the built-in examples.

mod dice;
mod examples;
mod generate;
pub mod read;
mod ring;

pub use dice::Dice;
pub use examples::Example;
pub use generate::{Draft, share_a_unit};
pub use ring::Ring;
