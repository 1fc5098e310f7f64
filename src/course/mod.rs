//! What is taught: lessons with their questions and progress, and worksheets.

pub mod class_results;
pub mod homework;
pub mod kit;
pub mod lesson;
pub mod lesson_file;
pub mod overview;
pub mod plan;
pub mod progress;
pub mod question;
pub mod results;
pub mod worksheet;
