//! The one table of keys. It decides what a key does, and how hints and help name it.

use crate::scene::{Adjust, Text, say};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Ctrl(char),
    Enter,
    Tab,
    Esc,
    Backspace,
    Delete,
    Left,
    Right,
    Up,
    Down,
    Home,
    End,
    PageUp,
    PageDown,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Next,
    Back,
    /// Enter. It is `Next` unless there is something to confirm.
    Confirm,
    NextChapter,
    PreviousChapter,
    First,
    Last,
    Digit(usize),
    /// These three use the digits typed before them.
    Go,
    GoToBox,
    GoToSize,
    /// To this frame or slide, counted from 0, as with a slider.
    Seek(usize),
    /// To this input line, as with a click.
    Focus(usize),
    NextLandmark,
    PlayOrPause,
    Slower,
    Faster,
    Adjust(Adjust),
    /// Tab: a hint, or the other input line.
    Tab,
    /// Step out of a lesson to the walk, or back in.
    Explore,
    /// Change the formula of the walk that a lesson stepped out to.
    EditFormula,
    /// How a formula is read: the next of its list, or this one, counted from 0.
    NextReading,
    ChooseReading(usize),
    /// The same for the language of its code.
    NextLanguage,
    ChooseLanguage(usize),
    Contents,
    /// From the course or the editor, back to the walk that they were opened from.
    ToWalk,
    Edit(Edit),
    Blank,
    Help,
    /// Esc. Clickers send it, so it never quits.
    Close,
    Quit,
    Suspend,
    /// Time has passed.
    Tick,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Edit {
    Insert(char),
    Backspace,
    Delete,
    Clear,
    Left,
    Right,
    Home,
    End,
}

/// In the order in which help lists them. A hint names an action's first key.
const KEYS: &[(Key, Action)] = &[
    (Key::Esc, Action::Close),
    (Key::Tab, Action::Tab),
    (Key::Right, Action::Next),
    (Key::Char(' '), Action::Next),
    (Key::Enter, Action::Confirm),
    (Key::PageDown, Action::Next),
    (Key::Char('l'), Action::Next),
    (Key::Left, Action::Back),
    (Key::Backspace, Action::Back),
    (Key::PageUp, Action::Back),
    (Key::Char('h'), Action::Back),
    (Key::Down, Action::NextChapter),
    (Key::Up, Action::PreviousChapter),
    (Key::Home, Action::First),
    (Key::End, Action::Last),
    (Key::Char('g'), Action::Go),
    (Key::Char('b'), Action::GoToBox),
    (Key::Char('s'), Action::GoToSize),
    (Key::Char('c'), Action::NextLandmark),
    (Key::Char('p'), Action::PlayOrPause),
    (Key::Char('['), Action::Slower),
    (Key::Char(']'), Action::Faster),
    (Key::Char('z'), Action::Adjust(Adjust::Zoom)),
    (Key::Char('m'), Action::Adjust(Adjust::Method)),
    (Key::Char('+'), Action::Adjust(Adjust::Bigger)),
    (Key::Char('-'), Action::Adjust(Adjust::Smaller)),
    (Key::Char('e'), Action::Explore),
    (Key::Ctrl('e'), Action::Explore),
    (Key::Char('f'), Action::EditFormula),
    (Key::Ctrl('r'), Action::NextReading),
    (Key::Ctrl('l'), Action::NextLanguage),
    (Key::Char('t'), Action::Contents),
    (Key::Ctrl('t'), Action::Contents),
    (Key::Ctrl('u'), Action::Edit(Edit::Clear)),
    (Key::Char('.'), Action::Blank),
    (Key::Char('?'), Action::Help),
    (Key::Char('q'), Action::Quit),
    (Key::Ctrl('c'), Action::Quit),
    (Key::Ctrl('z'), Action::Suspend),
];

/// While `typing`, the keys that edit a line do that and nothing else.
pub fn action(key: Key, typing: bool) -> Option<Action> {
    if typing && let Some(edit) = edit(key) {
        return Some(Action::Edit(edit));
    }
    match key {
        Key::Char(digit @ '0'..='9') => Some(Action::Digit(digit as usize - '0' as usize)),
        // The same keys without Shift.
        Key::Char('=') => action(Key::Char('+'), typing),
        Key::Char('/') => action(Key::Char('?'), typing),
        _ => KEYS.iter().find(|(bound, _)| *bound == key).map(|&(_, action)| action),
    }
}

fn edit(key: Key) -> Option<Edit> {
    Some(match key {
        Key::Char(c) if c != '?' => Edit::Insert(c),
        Key::Backspace => Edit::Backspace,
        Key::Delete => Edit::Delete,
        Key::Left => Edit::Left,
        Key::Right => Edit::Right,
        Key::Home => Edit::Home,
        Key::End => Edit::End,
        _ => return None,
    })
}

/// Actions that a screen offers, and a few words on what they do there.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Hint {
    pub actions: Vec<Action>,
    pub does: Text,
}

pub fn hint<const N: usize>(actions: [Action; N], does: Text) -> Hint {
    Hint { actions: actions.into(), does }
}

impl Hint {
    /// One key for each action, as the bottom line has it.
    pub fn first_keys(&self, is_text: &dyn Fn(Key) -> bool) -> Text {
        let first = |action| keys_for(std::slice::from_ref(action), is_text).next();
        Text::join(self.actions.iter().filter_map(first).map(Key::name), " ")
    }

    /// Every key that the host has, as the help page lists them.
    pub fn all_keys(&self, is_text: &dyn Fn(Key) -> bool, exists: fn(Key) -> bool) -> Text {
        let keys = keys_for(&self.actions, is_text).filter(|&key| exists(key));
        let keys = Text::join(keys.map(Key::name), " ");
        let takes_digits =
            matches!(self.actions[..], [Action::Go | Action::GoToBox | Action::GoToSize, ..]);
        if takes_digits && !keys.is_empty() { say!("digits, then {keys}", keys) } else { keys }
    }
}

fn keys_for(actions: &[Action], is_text: &dyn Fn(Key) -> bool) -> impl Iterator<Item = Key> {
    let works =
        move |&key: &Key| action(key, is_text(key)).is_some_and(|does| actions.contains(&does));
    KEYS.iter().map(|&(key, _)| key).filter(works)
}

impl Key {
    /// What is printed on it. As code, so that a bracket is not mirrored among Hebrew words.
    fn name(self) -> Text {
        let printed = match self {
            Self::Char(' ') => return say!("Space"),
            Self::Char(c) => c.into(),
            Self::Ctrl(c) => format!("Ctrl-{}", c.to_ascii_uppercase()),
            Self::Left => "←".into(),
            Self::Right => "→".into(),
            Self::Up => "↑".into(),
            Self::Down => "↓".into(),
            named => format!("{named:?}"),
        };
        Text::from(printed).as_code()
    }
}
