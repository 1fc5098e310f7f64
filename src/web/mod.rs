//! The browser's host. Compiled to WebAssembly, it is the engine in every page: the script sends it
//! what the user does, and draws the HTML that it sends back.

mod bar;
#[cfg(target_family = "wasm")]
mod exports;
#[cfg(not(target_family = "wasm"))]
mod file;
pub mod homework;
mod host;
mod keys;
#[cfg(test)]
mod language_tests;
mod opening;
mod speech;
mod storage;
#[cfg(test)]
mod tests;

pub use opening::Opening;
