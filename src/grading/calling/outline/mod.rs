//! Finds the functions in C, C++ or Java, without compiling it.

pub mod functions;
pub mod parameters;
#[cfg(test)]
mod tests;
pub mod tokens;
