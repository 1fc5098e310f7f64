//! Where a scene is in its timeline, in words.

use crate::scene::say;

/// `step 3 of 6`, for the step after so many are `done`.
pub fn step(done: usize, steps: usize) -> String {
    say!("step {n} of {steps}", n = done + 1, steps).to_string()
}

/// `box 1 · step 3 of 6`
pub fn within(whole: impl std::fmt::Display, part: impl std::fmt::Display) -> String {
    format!("{whole} · {part}")
}
