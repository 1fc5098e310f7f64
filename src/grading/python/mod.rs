//! How Python is examined through its guest, which is the same in a terminal and in a page.

pub mod checker;
pub mod jobs;
