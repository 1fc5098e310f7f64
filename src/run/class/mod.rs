//! A class: who is in it, and marking them all.

pub mod marking;
pub mod roster;
pub mod sorting;
