//! The boards that test a checker.

pub mod case;
pub mod exercise;
pub mod family;
mod full;
#[cfg(test)]
mod hole_tests;
mod partial;
mod planted;
pub mod sample;
mod suite;
#[cfg(test)]
mod tests;
