//! A place in a timeline, and the actions that move it.

use std::time::Duration;

use sudoku_explain::{Method, Unit};

use super::{Action, Controls, Hint, Paged, Screen, address, hint};
use crate::model::{Pos, sizes};
use crate::scene::{Adjust, Chapter, Landmark, Pane, Role, Scene, Setting, Text, Timeline, say};
use crate::words;

pub struct Stepper {
    timeline: Box<dyn Timeline>,
    /// The setting that it was opened with, which an address need not give.
    home: Option<Setting>,
    frame: usize,
    playing: bool,
    /// Frames a second.
    speed: f64,
    /// The digits typed so far, waiting for `g`, `b` or `s`.
    typed: Option<usize>,
    /// Why the last key did nothing.
    refusal: Option<Text>,
}

impl Stepper {
    pub const DEFAULT_SPEED: f64 = 2.0;
    pub const SLOWEST: f64 = 0.01;
    pub const FASTEST: f64 = 1000.0;

    pub fn new(timeline: Box<dyn Timeline>) -> Self {
        let speed = Self::DEFAULT_SPEED;
        Self {
            home: timeline.setting(),
            timeline,
            frame: 0,
            playing: false,
            speed,
            typed: None,
            refusal: None,
        }
    }

    pub fn with_speed(self, speed: f64, playing: bool) -> Self {
        Self { speed, playing, ..self }
    }

    pub fn starting_at(mut self, frame: usize) -> Self {
        self.frame = frame.min(self.last());
        self
    }

    /// A step number being typed, with one more digit.
    pub fn with_digit(typed: usize, digit: usize) -> usize {
        (typed * 10 + digit).min(999_999)
    }

    pub fn is_at_start(&self) -> bool {
        self.frame == 0
    }

    pub fn is_at_end(&self) -> bool {
        self.frame == self.last()
    }

    /// The cell that the learner is invited to predict. Playing passes the question by.
    pub fn prediction(&self) -> Option<Pos> {
        self.timeline.prediction(self.frame).filter(|_| !self.playing)
    }

    pub fn has_digits(&self) -> bool {
        self.typed.is_some()
    }

    /// What digits that have been typed can be used for, besides `g`.
    pub fn box_and_size_hints(number: usize) -> [Hint; 2] {
        [
            hint([Action::GoToBox], Unit::Cube(number).into()),
            hint([Action::GoToSize], say!("size {number}", number)),
        ]
    }

    /// Whether `b` and `s` mean anything in this view.
    fn has_boxes(&self) -> bool {
        self.timeline.adjust(self.frame, Adjust::Box(0)).is_some()
    }

    /// Returns whether the view could make the change.
    fn adjust(&mut self, change: Adjust) -> bool {
        let Some(adjusted) = self.timeline.adjust(self.frame, change) else { return false };
        (self.timeline, self.frame) = adjusted;
        true
    }

    /// Returns why not, if it cannot.
    fn go_to_box(&mut self, number: Option<usize>) -> Option<Text> {
        let Some(n) = number else {
            return Some(say!("Type the number first: `3b` shows box 3."));
        };
        (!self.adjust(Adjust::Box(n))).then(|| say!("No board that can be drawn has a box {n}.", n))
    }

    /// Returns why not, if it cannot.
    fn go_to_size(&mut self, number: Option<usize>) -> Option<Text> {
        let Some(size) = number else {
            return Some(say!("Type the number first: `6s` shows the 6×6 board."));
        };
        match sizes::for_size(size).and_then(sizes::drawable) {
            Err(why) => Some(why.in_words().capitalized()),
            Ok(shape) if self.adjust(Adjust::Size(shape)) => None,
            Ok(shape) => Some(say!(
                "This formula needs square boxes, which {board} does not have.",
                board = words::board(shape)
            )),
        }
    }

    fn last(&self) -> usize {
        self.timeline.len() - 1
    }

    /// A hint for these changes, if the view can make any of them.
    fn offer<const N: usize>(&self, changes: [Adjust; N], does: Text) -> Option<Hint> {
        let can = |&change| self.timeline.adjust(self.frame, change).is_some();
        changes.iter().any(can).then(|| hint(changes.map(Action::Adjust), does))
    }

    fn moves(&self, action: Action) -> bool {
        self.target(action).is_some_and(|frame| frame.min(self.last()) != self.frame)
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
            Action::Seek(frame) => Some(frame),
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

fn to_next(landmark: Landmark) -> Text {
    say!(when landmark => {
        Landmark::Conflict => "next conflict",
        Landmark::Difference => "next difference",
        Landmark::Trouble => "next trouble",
    })
}

impl Screen for Stepper {
    fn scene(&self) -> Scene {
        let mut scene = self.timeline.scene(self.frame);
        let refusal = self.refusal.as_ref().map(|why| Pane::message(Role::Bad.on(why)));
        scene.above.splice(..0, refusal);
        scene
    }

    fn act(&mut self, action: Action) {
        if let Some(frame) = self.target(action) {
            self.frame = frame.min(self.last());
            self.playing &= action == Action::Tick && self.frame < self.last();
        }
        let typed = if action == Action::Tick { self.typed } else { self.typed.take() };
        self.refusal.take_if(|_| action != Action::Tick);
        match action {
            Action::GoToBox if self.has_boxes() => self.refusal = self.go_to_box(typed),
            Action::GoToSize if self.has_boxes() => self.refusal = self.go_to_size(typed),
            Action::Digit(digit) => self.typed = Some(Self::with_digit(typed.unwrap_or(0), digit)),
            Action::PlayOrPause => {
                self.playing = !self.playing;
                if self.playing && self.frame == self.last() {
                    self.frame = 0;
                }
            }
            Action::Slower => self.speed = (self.speed / 2.0).max(Self::SLOWEST),
            Action::Faster => self.speed = (self.speed * 2.0).min(Self::FASTEST),
            Action::Adjust(change) => {
                self.adjust(change);
            }
            _ => {}
        }
    }

    fn next_tick(&self) -> Option<Duration> {
        self.playing.then(|| Duration::from_secs_f64(1.0 / self.speed))
    }

    fn hints(&self) -> Vec<Hint> {
        use Action::{
            Back, Close, Faster, Go, Next, NextChapter, NextLandmark, PlayOrPause, Slower,
        };
        if let Some(number) = self.typed {
            let mut hints = vec![hint([Go], say!("go to step {number}", number))];
            hints.extend(Self::box_and_size_hints(number).into_iter().filter(|_| self.has_boxes()));
            return [hints, vec![hint([Close], say!("cancel"))]].concat();
        }
        if self.playing {
            let faster = say!(
                "faster (now {speed} a second)",
                speed = ((self.speed * 100.0).round() / 100.0).to_string()
            );
            return vec![
                hint([PlayOrPause], say!("pause")),
                hint([Slower], say!("slower")),
                hint([Faster], faster),
            ];
        }
        let mut hints = vec![hint([Next], say!("next")), hint([Back], say!("back"))];
        if let Some((what, _)) = self.timeline.landmarks() {
            hints.push(hint([NextLandmark], to_next(what)));
        }
        if let Some((what, starts)) = self.timeline.chapters()
            && starts.iter().any(|&start| start > self.frame)
        {
            let does = say!(when what => {
                Chapter::Box => "next box",
                Chapter::Row => "next row",
                Chapter::Unit => "next unit",
                Chapter::Group => "next group",
            });
            hints.push(hint([NextChapter], does));
        }
        hints.retain(|hint| self.moves(hint.actions[0]));
        if self.last() > 0 {
            hints.push(hint([PlayOrPause], say!(if self.is_at_end() => "play again", else "play")));
        }
        hints.extend(self.offer([Adjust::Zoom], say!("zoom")));
        hints.extend(self.offer([Adjust::Bigger], say!("bigger board")));
        hints.extend(self.offer([Adjust::Method], say!("other method")));
        hints
    }

    fn help(&self) -> Vec<Hint> {
        let mut hints = vec![
            hint([Action::Next, Action::Confirm], say!("next")),
            hint([Action::Back], say!("back")),
            hint([Action::First, Action::Last], say!("first, last")),
            hint([Action::Go], say!("go to that step")),
            hint(
                [Action::PlayOrPause, Action::Slower, Action::Faster],
                say!("play or pause; slower, faster"),
            ),
        ];
        let chapters = |what| {
            let does = say!(when what => {
                Chapter::Box => "next, previous box",
                Chapter::Row => "next, previous row",
                Chapter::Unit => "next, previous unit",
                Chapter::Group => "next, previous group",
            });
            hint([Action::NextChapter, Action::PreviousChapter], does)
        };
        hints.extend(self.timeline.chapters().map(|(what, _)| chapters(what)));
        hints.extend(
            self.timeline.landmarks().map(|(what, _)| hint([Action::NextLandmark], to_next(what))),
        );
        if self.has_boxes() {
            hints.push(hint([Action::GoToBox], say!("go to that box: 3b is box 3")));
            hints.push(hint([Action::GoToSize], say!("go to that size of board: 6s is 6×6")));
        }
        hints.extend(self.offer([Adjust::Zoom], say!("zoom into the arithmetic")));
        hints.extend(self.offer([Adjust::Bigger, Adjust::Smaller], say!("bigger, smaller board")));
        hints.extend(self.offer([Adjust::Method], say!("the other way to write the loops")));
        hints
    }
}

impl Paged for Stepper {
    fn controls(&self) -> Controls {
        let setting = self.timeline.setting();
        let mut controls = Controls {
            position: Some((self.frame, self.timeline.len())),
            is_stepping: true,
            has_digits: self.has_digits(),
            landmark: self.timeline.landmarks().map(|(what, _)| what),
            setting,
            ..Controls::default()
        };
        controls.allow(Action::Back, self.frame > 0);
        controls.allow(Action::Next, self.frame < self.last());
        controls.allow(Action::PlayOrPause, self.last() > 0);
        controls.switch(Action::PlayOrPause, self.playing);
        controls.allow(Action::NextLandmark, self.moves(Action::NextLandmark));
        let Some(Setting { shape, method, zoom, .. }) = setting else { return controls };
        for (change, is_on) in [(Adjust::Zoom, zoom), (Adjust::Method, method == Method::Nested)] {
            let works = self.timeline.adjust(self.frame, change).is_some();
            controls.allow(Action::Adjust(change), works);
            controls.switch(Action::Adjust(change), is_on);
        }
        // Trying these would judge a formula on another board at every step.
        for change in [Adjust::Smaller, Adjust::Bigger] {
            controls.allow(Action::Adjust(change), change.board(shape, shape).is_some());
        }
        controls
    }

    fn address(&self) -> String {
        address::of(&*self.timeline, self.frame, self.home)
    }

    fn go_to(&mut self, address: &str) {
        for change in address::changes(address, self.home, self.timeline.setting()) {
            self.frame = self.timeline.frame_of_step(1);
            self.adjust(change);
        }
        self.frame = address::frame(address, &*self.timeline).min(self.last());
    }

    fn handout(&self) -> Option<Vec<Scene>> {
        Some(self.timeline.handout())
    }
}
