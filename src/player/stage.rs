//! What every screen shares: help, blanking and quitting.

use std::time::Duration;

use crossterm::event::KeyEvent;

use super::{Action, Hint, Screen, hints, keys};
use crate::render::terminal::{Window, fit};
use crate::scene::{Pane, Part, Role, Scene, Text, text};

pub struct Stage<'a> {
    screen: &'a mut dyn Screen,
    overlay: Option<Overlay>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Overlay {
    Help,
    Blank,
}

impl<'a> Stage<'a> {
    pub fn new(screen: &'a mut dyn Screen) -> Self {
        Self { screen, overlay: None }
    }

    pub fn is_typing(&self) -> bool {
        self.overlay.is_none() && self.screen.is_typing()
    }

    pub fn action(&self, key: KeyEvent) -> Option<Action> {
        keys::action(key, self.is_typing())
    }

    /// Any key closes an overlay and does nothing else, so that no step goes by unseen.
    pub fn act(&mut self, action: Action) {
        match action {
            _ if self.overlay.is_some() => self.overlay = None,
            Action::Help => self.overlay = Some(Overlay::Help),
            Action::Blank => self.overlay = Some(Overlay::Blank),
            _ => self.screen.act(action),
        }
    }

    pub fn next_tick(&self) -> Option<Duration> {
        self.screen.next_tick().filter(|_| self.overlay.is_none())
    }

    pub fn lines(&self, window: Window) -> Vec<Text> {
        let quit = if self.is_typing() { "Ctrl-C" } else { "q" };
        let (scene, keys) = match self.overlay {
            Some(Overlay::Blank) => return vec![Text::default(); window.rows],
            Some(Overlay::Help) => (self.help(), hints([("Esc", "close"), (quit, "quit")])),
            None => {
                let always = hints([("?", "help"), (quit, "quit")]);
                (self.screen.scene(), [self.screen.hints(), always].concat())
            }
        };
        let shown = |(key, does): Hint| text![Text::from(key).strong(), " ", Role::Quiet.on(does)];
        fit(&scene, &keys.into_iter().map(shown).collect::<Vec<_>>(), window)
    }

    fn help(&self) -> Scene {
        let always = match self.screen.is_typing() {
            true => hints([("Ctrl-C", "quit")]),
            false => hints([(".", "blank the screen"), ("q Ctrl-C", "quit")]),
        };
        let keys = [self.screen.help(), always].concat();
        let widest = keys.iter().map(|(key, _)| key.chars().count()).max().unwrap_or(0);
        let line =
            |(key, does): Hint| text![Text::from(format!("{key:widest$}")).strong(), "  ", does];
        let reminder = "Dealing 7 things into groups of 3 fills `7 // 3 = 2` groups and leaves \
                        `7 % 3 = 1` over. A box is called a cube in the code. Counting starts at 0.";
        Scene {
            below: vec![
                Pane::lines(Part::Message, keys.into_iter().map(line)),
                Pane::sentence(Text::markup(reminder)),
            ],
            ..Scene::titled("Help")
        }
    }
}
