//! Finds the checker in source code without running it.

mod choose;
mod functions;
mod parameters;
#[cfg(test)]
mod tests;
mod tokens;

pub use self::choose::{Candidate, LEETCODE, NoChoice, STARTER_MARK, choose};
pub use self::functions::{Function, Outline};
pub use self::parameters::Argument;
pub use self::tokens::tokens;
