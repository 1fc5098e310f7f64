//! The one map from keys to actions.

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use crate::scene::Adjust;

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
    Go,
    NextLandmark,
    PlayOrPause,
    Slower,
    Faster,
    Adjust(Adjust),
    /// Tab: a hint, or the other input line.
    Tab,
    /// Step out of a lesson to the walk, or back in.
    Explore,
    Contents,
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

pub fn action(key: KeyEvent, typing: bool) -> Option<Action> {
    // Windows reports releases too.
    if key.kind == KeyEventKind::Release {
        return None;
    }
    // AltGr arrives as Control with Alt, and types a character.
    if key.modifiers & (KeyModifiers::CONTROL | KeyModifiers::ALT) == KeyModifiers::CONTROL {
        return with_control(key.code, typing);
    }
    if typing && let Some(edit) = edit(key.code) {
        return Some(Action::Edit(edit));
    }
    Some(match key.code {
        KeyCode::Right | KeyCode::PageDown | KeyCode::Char(' ' | 'l') => Action::Next,
        KeyCode::Left | KeyCode::PageUp | KeyCode::Backspace | KeyCode::Char('h') => Action::Back,
        KeyCode::Enter => Action::Confirm,
        KeyCode::Down => Action::NextChapter,
        KeyCode::Up => Action::PreviousChapter,
        KeyCode::Home => Action::First,
        KeyCode::End => Action::Last,
        KeyCode::Tab | KeyCode::BackTab => Action::Tab,
        KeyCode::Esc => Action::Close,
        KeyCode::Char('g') => Action::Go,
        KeyCode::Char('c') => Action::NextLandmark,
        KeyCode::Char('p') => Action::PlayOrPause,
        KeyCode::Char('[') => Action::Slower,
        KeyCode::Char(']') => Action::Faster,
        KeyCode::Char('z') => Action::Adjust(Adjust::Zoom),
        KeyCode::Char('+' | '=') => Action::Adjust(Adjust::Bigger),
        KeyCode::Char('-') => Action::Adjust(Adjust::Smaller),
        KeyCode::Char('m') => Action::Adjust(Adjust::Method),
        KeyCode::Char('e') => Action::Explore,
        KeyCode::Char('t') => Action::Contents,
        KeyCode::Char('.') => Action::Blank,
        KeyCode::Char('?') => Action::Help,
        KeyCode::Char('q' | 'Q') => Action::Quit,
        KeyCode::Char(c) => Action::Digit(c.to_digit(10)? as usize),
        _ => return None,
    })
}

fn with_control(code: KeyCode, typing: bool) -> Option<Action> {
    match code {
        KeyCode::Char('c') => Some(Action::Quit),
        KeyCode::Char('z') => Some(Action::Suspend),
        KeyCode::Char('e') => Some(Action::Explore),
        KeyCode::Char('t') => Some(Action::Contents),
        KeyCode::Char('j') => Some(Action::Confirm),
        KeyCode::Char('u') if typing => Some(Action::Edit(Edit::Clear)),
        // Some terminals send Backspace as Ctrl-H.
        KeyCode::Char('h') => action(KeyCode::Backspace.into(), typing),
        _ => None,
    }
}

fn edit(code: KeyCode) -> Option<Edit> {
    Some(match code {
        KeyCode::Char(c) if c != '?' => Edit::Insert(c),
        KeyCode::Backspace => Edit::Backspace,
        KeyCode::Delete => Edit::Delete,
        KeyCode::Left => Edit::Left,
        KeyCode::Right => Edit::Right,
        KeyCode::Home => Edit::Home,
        KeyCode::End => Edit::End,
        _ => return None,
    })
}
