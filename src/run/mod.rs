//! Runs a learner's program on this computer: its files, its toolchain and its processes.
//!
//! The code that runs beside it, in its own language, is in `guests/`. Judging is for `grading`.

pub mod aliases;
pub mod class;
pub mod file_kind;
pub mod grader;
pub mod interrupts;
pub mod languages;
mod process;
#[cfg(unix)]
mod process_groups;
mod protocol;
pub mod refusal;
pub mod runner;
pub mod submission;
mod time_spent;
mod usage;
pub mod working_copy;
