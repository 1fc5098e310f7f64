//! A place in a timeline, and the actions that move it.

use std::time::Duration;

use super::{Action, Hint, Screen, hints};
use crate::scene::{Adjust, Scene, Timeline};

pub struct Stepper {
    timeline: Box<dyn Timeline>,
    frame: usize,
    playing: bool,
    /// Frames a second.
    speed: f64,
    /// The digits typed so far, waiting for `g`.
    typed: Option<usize>,
}

impl Stepper {
    pub const DEFAULT_SPEED: f64 = 2.0;
    pub const SLOWEST: f64 = 0.01;
    pub const FASTEST: f64 = 1000.0;

    pub fn new(timeline: Box<dyn Timeline>) -> Self {
        Self { timeline, frame: 0, playing: false, speed: Self::DEFAULT_SPEED, typed: None }
    }

    pub fn with_speed(self, speed: f64, playing: bool) -> Self {
        Self { speed, playing, ..self }
    }

    pub fn starting_at(mut self, frame: usize) -> Self {
        self.frame = frame.min(self.last());
        self
    }

    /// A step number being typed, with one more digit.
    pub fn with_digit(typed: Option<usize>, digit: usize) -> usize {
        (typed.unwrap_or(0) * 10 + digit).min(999_999)
    }

    pub fn is_at_start(&self) -> bool {
        self.frame == 0
    }

    fn last(&self) -> usize {
        self.timeline.len() - 1
    }

    fn can(&self, change: Adjust) -> bool {
        self.timeline.adjust(self.frame, change).is_some()
    }

    /// The frame that an action leads to, if it is one that moves.
    fn target(&self, action: Action) -> Option<usize> {
        let frame = self.frame;
        let starts = || match self.timeline.chapters() {
            Some((_, starts)) => starts,
            None => (0..=self.last()).collect(),
        };
        match action {
            Action::Confirm | Action::Go if self.typed.is_some() => {
                self.typed.map(|number| self.timeline.frame_of_step(number))
            }
            Action::Next | Action::Confirm | Action::Tick => Some(frame + 1),
            Action::Back => Some(frame.saturating_sub(1)),
            Action::First => Some(0),
            Action::Last => Some(self.last()),
            Action::NextChapter => {
                starts().into_iter().find(|&at| at > frame).or(Some(self.last()))
            }
            Action::PreviousChapter => {
                let begun = starts().into_iter().filter(|&at| at <= frame);
                begun.rev().nth(1).or(Some(0))
            }
            Action::NextLandmark => {
                let (_, frames) = self.timeline.landmarks()?;
                frames.iter().find(|&&at| at > frame).or(frames.first()).copied()
            }
            _ => None,
        }
    }
}

impl Screen for Stepper {
    fn scene(&self) -> Scene {
        self.timeline.scene(self.frame)
    }

    fn act(&mut self, action: Action) {
        if let Some(frame) = self.target(action) {
            self.frame = frame.min(self.last());
            self.playing &= action == Action::Tick && self.frame < self.last();
        }
        let typed = if action == Action::Tick { self.typed } else { self.typed.take() };
        match action {
            Action::Digit(digit) => self.typed = Some(Self::with_digit(typed, digit)),
            Action::PlayOrPause => {
                self.playing = !self.playing;
                if self.playing && self.frame == self.last() {
                    self.frame = 0;
                }
            }
            Action::Slower => self.speed = (self.speed / 2.0).max(Self::SLOWEST),
            Action::Faster => self.speed = (self.speed * 2.0).min(Self::FASTEST),
            Action::Adjust(change) => {
                if let Some((timeline, frame)) = self.timeline.adjust(self.frame, change) {
                    (self.timeline, self.frame) = (timeline, frame);
                }
            }
            _ => {}
        }
    }

    fn next_tick(&self) -> Option<Duration> {
        self.playing.then(|| Duration::from_secs_f64(1.0 / self.speed))
    }

    fn hints(&self) -> Vec<Hint> {
        if let Some(number) = self.typed {
            return vec![("g", format!("go to step {number}")), ("Esc", "cancel".into())];
        }
        if self.playing {
            let speed = (self.speed * 100.0).round() / 100.0;
            return hints([
                ("p", "pause"),
                ("[", "slower"),
                ("]", &format!("faster (now {speed} a second)")),
            ]);
        }
        let mut keys = hints([("→", "next"), ("←", "back")]);
        keys.extend(self.timeline.landmarks().map(|(what, _)| ("c", format!("next {what}"))));
        keys.extend(self.timeline.chapters().map(|(what, _)| ("↓", format!("next {what}"))));
        keys.push(("p", "play".into()));
        keys.extend(self.can(Adjust::Zoom).then(|| ("z", "zoom".into())));
        keys.extend(self.can(Adjust::Bigger).then(|| ("+", "bigger board".into())));
        keys.extend(self.can(Adjust::Method).then(|| ("m", "other method".into())));
        keys
    }

    fn help(&self) -> Vec<Hint> {
        let mut keys = hints([
            ("→ Space Enter PageDown l", "next"),
            ("← Backspace PageUp h", "back"),
            ("Home End", "first, last"),
            ("digits, then g", "go to that step"),
            ("p [ ]", "play or pause; slower, faster"),
        ]);
        keys.extend(
            self.timeline.chapters().map(|(what, _)| ("↓ ↑", format!("next, previous {what}"))),
        );
        keys.extend(self.timeline.landmarks().map(|(what, _)| ("c", format!("next {what}"))));
        keys.extend(self.can(Adjust::Zoom).then(|| ("z", "zoom into the arithmetic".into())));
        let resizes = self.can(Adjust::Bigger) || self.can(Adjust::Smaller);
        keys.extend(resizes.then(|| ("+ -", "bigger, smaller board".into())));
        keys.extend(
            self.can(Adjust::Method).then(|| ("m", "the other way to write the loops".into())),
        );
        keys
    }
}
