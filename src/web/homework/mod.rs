//! The homework page. Its second engine grades, and asks the script for each job of Python's.

#[cfg(not(target_family = "wasm"))]
pub mod file;
mod python;
mod report;
pub mod session;
