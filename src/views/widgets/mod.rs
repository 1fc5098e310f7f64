//! The parts that several views share.

pub mod diagrams;
pub mod grids;
pub mod listing;
pub mod steps;
pub mod visits;
pub mod working;
