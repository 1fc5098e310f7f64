//! The grade as scenes.

pub mod board;
pub mod class;
pub mod findings;
pub mod in_page;
mod next;
mod report;
pub mod reteach;
pub mod review;
pub mod student_mark;
mod subject;
mod table;
pub mod unmarked;

use crate::grading::boards::case::Task;

/// When a checker must say true. `top` is the largest value.
pub fn rule(task: Task, top: impl std::fmt::Display) -> String {
    match task {
        Task::Full => format!("every row, column and box holds each of 1..{top} exactly once"),
        Task::Partial => "no row, column or box repeats a filled value".into(),
    }
}
