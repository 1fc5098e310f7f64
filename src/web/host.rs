//! One open page: a message in, a frame out.

use serde::{Deserialize, Serialize};

use super::bar;
use super::keys::{self, KeyEvent};
use super::opening::Opening;
use super::speech::Speech;
use super::storage::{self, Storage};
use crate::course::results::Results;
use crate::locale::{Locale, Translation};
use crate::player::{Action, Edit, Key, Overlay, Paged, Stage};
use crate::render::html::{self, LiveFrame};
use crate::scene::{Block, InputLine, Pane, Part, Scene, say};

#[derive(Deserialize)]
pub struct Message {
    pub event: Event,
    /// The progress in the browser's storage just now.
    pub stored: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Event {
    /// The first message, with the address after `#`.
    Open(Box<Opening>, String, #[serde(default)] Option<Translation>),
    Address(String),
    Key(KeyEvent),
    /// An input field, by its number, now holds this.
    Typed(usize, String),
    /// An input field, by its number, has the focus.
    Focus(usize),
    Paste(String),
    /// An option or a cell was clicked, which is the same as typing this.
    Answer(String),
    /// A lesson in the contents, counted from 0.
    Lesson(usize),
    Button(String),
    Seek(usize),
    Size(usize),
    /// An entry in the editor's lists, counted from 0.
    Reading(usize),
    Language(usize),
    Tick,
    /// Another tab has stored its progress.
    Stored,
    /// The storage cannot be written.
    Blocked,
    Print,
    /// "Save my results", under this name.
    Save(String),
    /// The same, as text to paste into a message.
    Copy(String),
}

impl Event {
    /// Whether it came with no key or click.
    fn is_passive(&self) -> bool {
        matches!(self, Self::Tick | Self::Stored | Self::Blocked | Self::Print)
    }

    fn hands_over_an_answer(&self) -> bool {
        match self {
            Self::Key(event) => event.key == "Enter",
            Self::Button(name) => name == bar::CHECK,
            Self::Answer(_) => true,
            _ => false,
        }
    }
}

/// script/engine.js describes each field.
#[derive(Default, Serialize)]
pub struct Frame {
    pub html: String,
    pub subject: String,
    pub said: String,
    pub address: String,
    pub tick: Option<f64>,
    pub used: bool,
    pub checked: bool,
    pub blank: bool,
    pub present: bool,
    pub writes: Vec<(&'static str, String)>,
    pub document: Option<String>,
}

pub struct Host {
    locale: Locale,
    stage: Stage<Box<dyn Paged>>,
    tools: Vec<&'static str>,
    storage: Storage,
    speech: Speech,
    /// The scene last drawn, which is what the user is acting on.
    scene: Scene,
}

/// The frame as JSON, or `null` for a message that makes no sense.
pub fn reply(open: &mut Option<Host>, message: &[u8]) -> String {
    let frame = serde_json::from_slice(message).ok().and_then(|message| handle(open, message));
    serde_json::to_string(&frame).unwrap_or_default()
}

pub fn handle(open: &mut Option<Host>, Message { event, stored }: Message) -> Option<Frame> {
    let stored = stored.as_deref();
    let Event::Open(opening, address, translation) = event else {
        let host = open.as_mut()?;
        return Some(host.locale.clone().during(|| host.handle(event, stored)));
    };
    Locale::from(translation).during(|| {
        let host = open.insert(Host::new(&opening, &address, stored)?);
        Some(host.handle(Event::Stored, stored))
    })
}

impl Host {
    fn new(opening: &Opening, address: &str, stored: Option<&str>) -> Option<Self> {
        let mut opened = opening.open(storage::read(stored).unwrap_or_default())?;
        let tools = bar::tools(opening, &opened.controls());
        if !address.is_empty() {
            opened.go_to(address);
        }
        let stage = Stage::with_keys(opened, keys::is_in_page);
        let (storage, speech, scene) = Default::default();
        Some(Self { locale: Locale::current(), stage, tools, storage, speech, scene })
    }

    fn fields(&self) -> &[InputLine] {
        let lines = self.scene.panes().find_map(|pane| match &pane.block {
            Block::Input(lines) => Some(&lines[..]),
            _ => None,
        });
        lines.unwrap_or_default()
    }

    fn handle(&mut self, event: Event, stored: Option<&str>) -> Frame {
        if let Some(course) = self.stage.screen.as_course().filter(|_| !event.is_passive()) {
            course.notice = None;
        }
        let checked = event.hands_over_an_answer();
        let has_answered = checked || matches!(event, Event::Button(_));
        let mut frame = Frame { used: true, checked, ..Frame::default() };
        self.act(event, &mut frame);
        if let Some(course) = self.stage.screen.as_course() {
            frame.present = !course.is_scored();
            if course.is_scored() {
                frame.writes = self.storage.merge(course, stored);
            }
        }
        self.draw(frame, has_answered)
    }

    fn act(&mut self, event: Event, frame: &mut Frame) {
        match event {
            Event::Open(..) | Event::Stored => {}
            Event::Address(address) => self.stage.screen.go_to(&address),
            Event::Key(event) => frame.used = self.press(&event),
            Event::Typed(line, text) => self.perform(self.typing(line, &text)),
            Event::Focus(line) => self.perform(vec![Action::Focus(line)]),
            Event::Paste(text) => self.stage.paste(&text),
            Event::Answer(_) if self.fields().is_empty() => {}
            Event::Answer(text) => {
                self.perform([self.typing(0, &text), vec![Action::Confirm]].concat())
            }
            Event::Lesson(n) => self.perform(vec![Action::Digit(n + 1), Action::Confirm]),
            Event::Button(name) => self.perform(bar::actions(&name, &self.stage.screen.controls())),
            Event::Seek(place) => self.perform(vec![Action::Seek(place)]),
            Event::Size(size) => self.perform(vec![Action::Digit(size), Action::GoToSize]),
            Event::Reading(n) => self.perform(vec![Action::ChooseReading(n)]),
            Event::Language(n) => self.perform(vec![Action::ChooseLanguage(n)]),
            Event::Tick => self.stage.tick(),
            Event::Blocked => {
                if let Some(course) = self.stage.screen.as_course() {
                    self.storage.report_blocked(course);
                }
            }
            Event::Print => frame.document = self.stage.screen.handout().map(|it| html::paper(&it)),
            Event::Save(name) => frame.document = self.results(&name).map(|it| it.as_file()),
            Event::Copy(name) => frame.document = self.results(&name).map(|it| it.as_message()),
        }
    }

    fn perform(&mut self, actions: Vec<Action>) {
        // A click closes the help and still does its job, which the user could see.
        let has_a_job = !actions.is_empty() && actions != [Action::Help];
        if has_a_job && self.stage.overlay().is_some() {
            self.stage.act(Action::Close);
        }
        for action in actions {
            self.stage.act(action);
        }
    }

    fn results(&mut self, name: &str) -> Option<Results> {
        let course = self.stage.screen.as_course()?;
        Some(Results::new(name, course.lessons(), &course.progress))
    }

    /// The actions that leave a line holding `text`.
    fn typing(&self, line: usize, text: &str) -> Vec<Action> {
        if line >= self.fields().len() {
            return Vec::new();
        }
        let letters = text.chars().map(Edit::Insert);
        let edits = [Edit::Clear].into_iter().chain(letters).map(Action::Edit);
        [Action::Focus(line)].into_iter().chain(edits).collect()
    }

    /// Returns whether the key is the player's.
    fn press(&mut self, event: &KeyEvent) -> bool {
        let key = event.key(|c| self.stage.is_text(Key::Char(c)));
        let action = key.and_then(|key| self.stage.action(key));
        // Ctrl-U is the browser's unless there is a line to clear.
        let action =
            action.filter(|&it| it != Action::Edit(Edit::Clear) || !self.fields().is_empty());
        action.is_some_and(|action| self.stage.act(action).is_none())
    }

    fn draw(&mut self, frame: Frame, has_answered: bool) -> Frame {
        let (mut controls, overlay) = (self.stage.screen.controls(), self.stage.overlay());
        controls.on.extend((overlay == Some(Overlay::Help)).then_some(Action::Help));
        self.scene = self.stage.scene();
        // A command is no use to someone who has only the page.
        self.scene.hide(&[Part::Pointer]);
        if let (Some(course), None) = (self.stage.screen.as_course(), overlay) {
            self.scene.above.extend(course.notes());
            let hand_in = say!("To hand in your work, press **Save my results**, below.");
            self.scene.below.extend(course.shows_score().then(|| Pane::message(hand_in)));
        }
        let prompts = if controls.has_digits { self.stage.hints() } else { Vec::new() };
        let slide = controls.position.filter(|_| !controls.is_stepping);
        let asks = controls.is_asking || controls.is_predicting;
        // An editor's title names a board, which changes with what is typed.
        let is_editor = !asks && !self.fields().is_empty();
        let subject =
            if is_editor { "editor".into() } else { format!("{} {slide:?}", self.scene.title) };
        let live = LiveFrame {
            scene: &self.scene,
            prompts: &prompts,
            bar: bar::bar(&self.tools, &controls),
            asks,
        };
        Frame {
            html: html::live(&live),
            subject,
            said: self.speech.news(&self.scene, has_answered),
            address: self.stage.screen.address(),
            tick: self.stage.next_tick().map(|pause| pause.as_secs_f64() * 1000.0),
            blank: overlay == Some(Overlay::Blank),
            ..frame
        }
    }
}
