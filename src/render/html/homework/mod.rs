//! The homework's pages: one that runs Python, and one with a file to copy.

mod copying;
mod python;
mod sentences;

pub use copying::{CopyingPage, to_copy};
pub use python::{PythonPage, report, running_python};

const STYLE: &str = include_str!("homework.css");
