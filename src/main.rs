//! The `explain` program. docs/architecture.md is the map of these modules.

mod boards;
mod cli;
mod formula;
mod grade;
mod judge;
mod lesson;
mod player;
mod render;
mod scene;
mod screens;
mod sizes;
#[cfg(test)]
mod testing;
mod views;
mod words;
mod worksheet;

fn main() -> std::process::ExitCode {
    cli::main()
}
