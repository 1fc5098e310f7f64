//! The `explain` program. docs/architecture.md is the map of these modules.

// The engine in a page is this program with the other host, and uses only a part of each layer.
#![cfg_attr(target_family = "wasm", allow(dead_code, unused_imports))]

#[cfg(not(target_family = "wasm"))]
mod cli;
mod course;
mod grading;
mod locale;
mod model;
mod player;
mod render;
#[cfg(not(target_family = "wasm"))]
mod run;
mod scene;
#[cfg(test)]
mod testing;
mod views;
#[allow(dead_code, reason = "only a page calls most of it")]
mod web;
mod words;

#[cfg(target_family = "wasm")]
fn main() {}

#[cfg(not(target_family = "wasm"))]
fn main() -> std::process::ExitCode {
    cli::main()
}
