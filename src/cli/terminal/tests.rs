//! A panic cannot be provoked in the real program, so the test program plays one that does.

#[path = "../../../tests/support/pty.rs"]
mod pty;

use super::*;
use crate::player::{Action, Hint};
use crate::scene::Scene;

struct Fragile;

impl Screen for Fragile {
    fn scene(&self) -> Scene {
        Scene::titled("press a key")
    }

    fn hints(&self) -> Vec<Hint> {
        Vec::new()
    }

    fn help(&self) -> Vec<Hint> {
        Vec::new()
    }

    fn act(&mut self, _: Action) {
        panic!("on purpose");
    }
}

#[test]
fn a_panic_gives_the_terminal_back_and_its_message_is_seen() {
    if std::env::var_os("BE_FRAGILE").is_some() {
        return run(&mut Fragile, Ink::default()).unwrap();
    }
    let program = std::env::current_exe().unwrap();
    let words = [program.to_str().unwrap(), "--nocapture", "a_panic_gives_the_terminal_back"];
    let mut terminal =
        pty::Terminal::start(&words, &[("BE_FRAGILE", "1"), ("RUST_BACKTRACE", "0")]);
    terminal.sees("press a key").press(" ").sees("on purpose");
    assert!(terminal.is_given_back());
}
