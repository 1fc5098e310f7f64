//! The parts that several views share.

pub mod diagrams;
pub mod distances;
pub mod grids;
pub mod listing;
pub mod places;
pub mod steps;
pub mod trail;
pub mod visits;
pub mod working;
