//! What the unit tests share.

use proptest::test_runner::{Config, RngSeed};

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
