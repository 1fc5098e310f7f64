//! Each view turns the model into scenes. None knows how they will be shown.

pub mod attempt;
pub mod cell;
pub mod check;
pub mod compare;
pub mod figures;
pub mod grade;
pub mod listing;
pub mod pictures;
pub mod tally;
pub mod verdict;
pub mod walk;
pub mod working;

mod stride;
mod walk_words;

#[cfg(test)]
mod tests;
