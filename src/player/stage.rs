//! What every screen shares: the keyboard, help, blanking and quitting.

use std::ops::DerefMut;
use std::time::Duration;

use super::layouts::Keyboard;
use super::{Action, Hint, Key, Screen, hint, keys};
use crate::scene::{Pane, Part, Role, Scene, Text, say, text};

/// `S` lends a [`Screen`], or owns it.
pub struct Stage<S> {
    pub screen: S,
    /// Whether the host passes this key on.
    has_key: fn(Key) -> bool,
    overlay: Option<Overlay>,
    keyboard: Keyboard,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Overlay {
    Help,
    Blank,
}

/// What only the host can do.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Request {
    Quit,
    Suspend,
}

impl<'a> Stage<&'a mut dyn Screen> {
    pub fn new(screen: &'a mut dyn Screen) -> Self {
        Self::with_keys(screen, |_| true)
    }
}

impl<S: DerefMut<Target: Screen>> Stage<S> {
    pub fn with_keys(screen: S, has_key: fn(Key) -> bool) -> Self {
        Self { screen, has_key, overlay: None, keyboard: Keyboard::default() }
    }

    pub fn overlay(&self) -> Option<Overlay> {
        self.overlay
    }

    fn is_typing(&self) -> bool {
        self.overlay.is_none() && self.screen.is_typing()
    }

    pub fn is_text(&self, key: Key) -> bool {
        self.overlay.is_none() && self.screen.takes_as_text(key)
    }

    /// `None` for a key that means nothing.
    pub fn action(&mut self, key: Key) -> Option<Action> {
        let is_text = self.is_text(key);
        let is_letter = is_text && matches!(key, Key::Char(_));
        let key = if is_letter { key } else { self.keyboard.in_latin(key) };
        keys::action(key, is_text)
    }

    pub fn press(&mut self, key: Key) -> Option<Request> {
        self.action(key).and_then(|action| self.act(action))
    }

    /// Any action closes an overlay and does nothing else, so that no step goes by unseen.
    pub fn act(&mut self, action: Action) -> Option<Request> {
        match action {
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
        (self.scene(), self.hints())
    }

    pub fn scene(&self) -> Scene {
        match self.overlay {
            Some(Overlay::Blank) => Scene::default(),
            Some(Overlay::Help) => self.help(),
            None => self.screen.scene(),
        }
    }

    pub fn hints(&self) -> Vec<Text> {
        let mut hints = match self.overlay {
            Some(Overlay::Blank) => return Vec::new(),
            Some(Overlay::Help) => vec![hint([Action::Close], say!("close"))],
            None => [self.screen.hints(), vec![hint([Action::Help], say!("help"))]].concat(),
        };
        hints.extend((self.has_key)(Key::Ctrl('c')).then(|| hint([Action::Quit], say!("quit"))));
        let shown = |hint: Hint| {
            text![
                hint.first_keys(&|key| self.is_text(key)).strong(),
                " ",
                Role::Quiet.on(hint.does)
            ]
        };
        hints.into_iter().map(shown).collect()
    }

    fn help(&self) -> Scene {
        let always =
            [hint([Action::Blank], say!("blank the screen")), hint([Action::Quit], say!("quit"))];
        let hints = self.screen.help().into_iter().chain(always);
        let is_text = |key| self.screen.takes_as_text(key);
        let mut rows: Vec<_> =
            hints.map(|hint| (hint.all_keys(&is_text, self.has_key), hint.does)).collect();
        rows.retain(|(keys, _)| !keys.is_empty());
        let width = |keys: &Text| keys.to_string().chars().count();
        let widest = rows.iter().map(|(keys, _)| width(keys)).max().unwrap_or(0);
        let line = |(keys, does): (Text, Text)| {
            let gap = " ".repeat(widest + 2 - width(&keys));
            text![keys.strong(), gap, does]
        };
        let reminder = say!(
            "Dealing 7 things into groups of 3 fills `7 {sign} 3 = 2` groups and leaves \
             `7 % 3 = 1` over. A box is called a cube in the code. Counting starts at 0.",
            sign = if self.screen.lang().truncates() { "/" } else { "//" }
        );
        let below =
            vec![Pane::lines(Part::Message, rows.into_iter().map(line)), Pane::sentence(reminder)];
        Scene { below, ..Scene::titled(say!("Help")) }
    }
}
