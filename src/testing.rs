//! What the unit tests share.

use proptest::test_runner::{Config, RngSeed};

use crate::render::terminal::{self, Ink, Window};
use crate::scene::Scene;

/// The same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(4),
        failure_persistence: None,
        max_shrink_iters: 64,
        ..Config::default()
    }
}

/// A scene as the player would draw it, without colour.
pub fn on_screen(scene: &Scene, window: Window) -> String {
    let lines = terminal::fit(scene, &[], window);
    lines.iter().map(|line| line.to_string().trim_end().to_owned() + "\n").collect()
}

/// Scenes as they print, without colour.
pub fn on_paper(scenes: impl IntoIterator<Item = Scene>) -> String {
    let mut paper = Vec::new();
    terminal::print(&mut paper, scenes, Ink::default()).unwrap();
    String::from_utf8(paper).unwrap()
}
