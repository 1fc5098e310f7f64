//! The course in a page: the state of its buttons, and its address.

use super::{Course, Showing};
use crate::player::{Action, Controls, Paged};
use crate::scene::{Scene, say};

impl Paged for Course {
    fn controls(&self) -> Controls {
        let mut controls = match &self.showing {
            Showing::Menu => {
                let works = vec![Action::Next];
                return Controls { next: Some(say!("Start")), works, ..Controls::default() };
            }
            Showing::Detour { walk, .. } => walk.controls(),
            Showing::Score => {
                let slides = self.open.lesson.slides.len();
                let position = Some((slides - 1, slides));
                let next = self.next_lesson().map(|_| say!("Next lesson"));
                let mut controls = Controls { next, position, ..Controls::default() };
                controls.allow(Action::Next, self.next_lesson().is_some());
                controls.works.push(Action::Back);
                controls
            }
            Showing::Slide | Showing::SlideNumber(_) => {
                let mut controls = self.open.controls();
                controls.has_digits = matches!(self.showing, Showing::SlideNumber(_));
                let runs_on =
                    (self.selected + 1..self.lessons.len()).any(|n| self.is_on_the_way(n));
                for onward in [Action::Next, Action::NextChapter] {
                    controls.allow(onward, self.is_scored() || runs_on);
                }
                controls.allow(Action::Back, !self.is_scored() && self.runs_on);
                controls
            }
        };
        controls.allow(
            Action::Contents,
            self.has_menu() && !matches!(self.showing, Showing::Detour { .. }),
        );
        controls.works.push(Action::Explore);
        controls
    }

    /// `4/7.2` is lesson 4, slide 7, part 2. The only lesson and the first part are left out.
    fn address(&self) -> String {
        let place = match (&self.showing, self.open.place()) {
            (Showing::Menu, _) => return String::new(),
            (Showing::Score | Showing::Detour { from_score: true, .. }, _) => "score".into(),
            (_, (slide, 0)) => format!("{}", slide + 1),
            (_, (slide, frame)) => format!("{}.{}", slide + 1, frame + 1),
        };
        if self.has_menu() { format!("{}/{place}", self.selected + 1) } else { place }
    }

    fn go_to(&mut self, address: &str) {
        let index = |number: &str| number.parse::<usize>().ok()?.checked_sub(1);
        let (lesson, place) = if self.has_menu() {
            address.split_once('/').unwrap_or((address, ""))
        } else {
            ("1", address)
        };
        let Some(lesson) = index(lesson).filter(|&lesson| lesson < self.lessons.len()) else {
            self.showing = Showing::Menu;
            return;
        };
        self.open(lesson);
        let (slide, step) = place.split_once('.').unwrap_or((place, ""));
        if let Some(slide) = index(slide) {
            self.open.enter(slide);
            self.open.go(self.open.place().0, index(step).unwrap_or(0));
        } else if place == "score" && self.open.record.finished {
            self.return_to_score();
        }
    }

    fn handout(&self) -> Option<Vec<Scene>> {
        None
    }

    fn as_course(&mut self) -> Option<&mut Course> {
        Some(self)
    }
}
