//! Finds the checker in source code without running it.

#[path = "../../../grading/calling/choose.rs"]
mod choose;
#[path = "../../../grading/calling/outline/functions.rs"]
mod functions;
#[path = "../../../grading/calling/outline/parameters.rs"]
mod parameters;
#[cfg(test)]
#[path = "../../../grading/calling/outline/tests.rs"]
mod tests;
#[path = "../../../grading/calling/outline/tokens.rs"]
mod tokens;

pub use self::choose::{Candidate, LEETCODE, NoChoice, STARTER_MARK, choose};
pub use self::functions::{Function, Outline};
pub use self::parameters::Argument;
pub use self::tokens::tokens;
