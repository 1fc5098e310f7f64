//! Slide numbers. A class passes over the slides for practice, so its own numbers leave them out.

use super::Lesson;
use crate::scene::say;
use crate::views::widgets::places;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Audience {
    Learner,
    Class,
}

impl Lesson {
    /// The slides that have a number, each counted from 0 in the file.
    fn numbered(&self, audience: Audience) -> impl Iterator<Item = usize> {
        let has_number =
            move |&slide: &usize| audience == Audience::Learner || !self.slides[slide].is_practice;
        (0..self.slides.len()).filter(has_number)
    }

    pub fn number_of(&self, slide: usize, audience: Audience) -> Option<usize> {
        self.numbered(audience).position(|other| other == slide).map(|position| position + 1)
    }

    /// A number that no slide has gives the nearest.
    pub fn slide_numbered(&self, number: usize, audience: Audience) -> usize {
        self.numbered(audience).take(number.max(1)).last().unwrap_or(0)
    }

    /// `part 2 of 4 · slide 7 of 8`
    pub fn place(&self, slide: usize, frame: usize, audience: Audience) -> String {
        let place = match self.number_of(slide, audience) {
            Some(number) => {
                say!("slide {number} of {slides}", number, slides = self.numbered(audience).count())
            }
            None => say!("practice slide"),
        };
        match self.slides[slide].frames() {
            1 => place.to_string(),
            parts => places::within(say!("part {n} of {parts}", n = frame + 1, parts), place),
        }
    }
}
