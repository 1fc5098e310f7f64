//! What a host with buttons and an address bar needs to know of a screen.

use super::Course;
use super::{Action, Screen, TourStop};
use crate::scene::{Landmark, Scene, Setting, Text};

/// The state of the buttons. Keys need none of this.
#[derive(Debug, Default)]
pub struct Controls {
    /// The actions that would do something now.
    pub works: Vec<Action>,
    /// The actions that switch something, and have switched it on.
    pub on: Vec<Action>,
    /// What [`Action::Next`] would do, if not go to the next.
    pub next: Option<Text>,
    /// Whether a question is open, so that [`Action::Next`] would show its answer.
    pub is_asking: bool,
    /// Where [`Action::Seek`] stands, and how many places it has.
    pub position: Option<(usize, usize)>,
    /// Whether the places are a timeline's frames, and not slides.
    pub is_stepping: bool,
    /// Whether digits have been typed, so that the hints say what they are waiting for.
    pub has_digits: bool,
    pub setting: Option<Setting>,
    /// What [`Action::NextLandmark`] jumps to.
    pub landmark: Option<Landmark>,
    /// `None` unless the course and the editor can be opened from here.
    pub tour_stop: Option<TourStop>,
    /// Whether there is a question that Next passes by.
    pub is_predicting: bool,
    /// What [`Action::ChooseReading`] and [`Action::ChooseLanguage`] choose from.
    pub readings: Option<DropDown>,
    pub languages: Option<DropDown>,
}

#[derive(Debug)]
pub struct DropDown {
    pub options: Vec<Text>,
    pub chosen: usize,
}

impl Controls {
    pub(super) fn allow(&mut self, action: Action, works: bool) {
        self.works.extend(works.then_some(action));
    }

    pub(super) fn switch(&mut self, action: Action, is_on: bool) {
        self.on.extend(is_on.then_some(action));
    }
}

/// A screen that a web page can open.
pub trait Paged: Screen {
    fn controls(&self) -> Controls;

    /// Where it is, in a few characters that [`Paged::go_to`] reads.
    fn address(&self) -> String;

    /// An address is users' input. What makes no sense in it is passed over.
    fn go_to(&mut self, address: &str);

    /// What to print, if that depends on what is on screen.
    fn handout(&self) -> Option<Vec<Scene>>;

    /// Only a course has progress and notes.
    fn as_course(&mut self) -> Option<&mut Course> {
        None
    }
}
