//! What is taught: lessons with their questions and progress, and worksheets.

pub mod lesson;
pub mod worksheet;
