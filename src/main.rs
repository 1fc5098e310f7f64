//! The `explain` program. docs/architecture.md is the map of these modules.

mod cli;
mod course;
mod model;
mod player;
mod render;
mod scene;
#[cfg(test)]
mod testing;
mod views;
mod words;

fn main() -> std::process::ExitCode {
    cli::main()
}
