//! What every screen shares: the keyboard, help, blanking and quitting.

use std::time::Duration;

use super::layouts::Keyboard;
use super::{Action, Hint, Key, Screen, hint, keys};
use crate::scene::{Pane, Part, Role, Scene, Text, say, text};

pub struct Stage<'a> {
    screen: &'a mut dyn Screen,
    overlay: Option<Overlay>,
    keyboard: Keyboard,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Overlay {
    Help,
    Blank,
}

/// What only the host can do.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Request {
    Quit,
    Suspend,
}

impl<'a> Stage<'a> {
    pub fn new(screen: &'a mut dyn Screen) -> Self {
        Self { screen, overlay: None, keyboard: Keyboard::default() }
    }

    fn is_typing(&self) -> bool {
        self.overlay.is_none() && self.screen.is_typing()
    }

    fn is_text(&self, key: Key) -> bool {
        self.overlay.is_none() && self.screen.takes_as_text(key)
    }

    /// Any key closes an overlay and does nothing else, so that no step goes by unseen.
    pub fn press(&mut self, key: Key) -> Option<Request> {
        let is_text = self.is_text(key);
        let is_letter = is_text && matches!(key, Key::Char(_));
        let key = if is_letter { key } else { self.keyboard.in_latin(key) };
        match keys::action(key, is_text)? {
            Action::Quit => return Some(Request::Quit),
            Action::Suspend => return Some(Request::Suspend),
            _ if self.overlay.is_some() => self.overlay = None,
            Action::Help => self.overlay = Some(Overlay::Help),
            Action::Blank => self.overlay = Some(Overlay::Blank),
            action => self.screen.act(action),
        }
        None
    }

    pub fn paste(&mut self, text: &str) {
        if self.is_typing() {
            self.screen.paste(text);
        }
    }

    pub fn next_tick(&self) -> Option<Duration> {
        self.screen.next_tick().filter(|_| self.overlay.is_none())
    }

    pub fn tick(&mut self) {
        self.screen.act(Action::Tick);
    }

    /// The scene, and the hints that go under it.
    pub fn view(&self) -> (Scene, Vec<Text>) {
        let (scene, mut hints) = match self.overlay {
            Some(Overlay::Blank) => return Default::default(),
            Some(Overlay::Help) => (self.help(), vec![hint([Action::Close], "close")]),
            None => (
                self.screen.scene(),
                [self.screen.hints(), vec![hint([Action::Help], "help")]].concat(),
            ),
        };
        hints.push(hint([Action::Quit], "quit"));
        let shown = |hint: Hint| {
            text![
                Text::from(hint.first_keys(&|key| self.is_text(key))).strong(),
                " ",
                Role::Quiet.on(hint.does)
            ]
        };
        (scene, hints.into_iter().map(shown).collect())
    }

    fn help(&self) -> Scene {
        let always = [hint([Action::Blank], "blank the screen"), hint([Action::Quit], "quit")];
        let hints = self.screen.help().into_iter().chain(always);
        let is_text = |key| self.screen.takes_as_text(key);
        let mut rows: Vec<_> = hints.map(|hint| (hint.all_keys(&is_text), hint.does)).collect();
        rows.retain(|(keys, _)| !keys.is_empty());
        let widest = rows.iter().map(|(keys, _)| keys.chars().count()).max().unwrap_or(0);
        let line = |(keys, does)| text![Text::from(format!("{keys:widest$}")).strong(), "  ", does];
        let reminder = say!(
            "Dealing 7 things into groups of 3 fills `7 // 3 = 2` groups and leaves \
             `7 % 3 = 1` over. A box is called a cube in the code. Counting starts at 0."
        );
        let below =
            vec![Pane::lines(Part::Message, rows.into_iter().map(line)), Pane::sentence(reminder)];
        Scene { below, ..Scene::titled("Help") }
    }
}
