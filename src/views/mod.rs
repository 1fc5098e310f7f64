//! Each view turns the model into scenes. None knows how they will be shown.

pub mod cell;
pub mod check;
pub mod compare;
pub mod grade;
mod sizes;
#[cfg(test)]
mod tests;
pub mod topic;
pub mod try_formula;
pub mod walk;
pub mod watch;
pub mod widgets;
