//! Where boards come from: files, generators and the built-in examples.

mod dice;
mod generate;

pub use dice::Dice;
pub use generate::{Draft, Ring, share_a_unit};
