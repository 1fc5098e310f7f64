//! Lessons: read from TOML, checked, and turned into scenes. docs/lesson-format.md is the reference.

mod builtin;
mod excursion;
pub mod handout;
mod lint;
mod numbering;
mod slide;
mod source;
#[cfg(test)]
mod tests;
mod view;

use std::collections::{HashMap, HashSet};

pub use self::builtin::{TEMPLATE, course, course_sources};
pub use self::excursion::Excursion;
pub use self::lint::{lint, warnings};
pub use self::numbering::Audience;
pub use self::slide::Slide;
pub use self::source::LessonSource;
use super::lesson_file::keys;
pub use super::lesson_file::{Problem, Rejection};
use super::question::Question;
use crate::scene::{Language, NotATag, Text};

pub const LARGEST_FILE: usize = 1 << 20;

pub struct Lesson {
    /// What progress is saved under.
    pub key: String,
    /// Its place in the built-in course, from 1.
    pub number: Option<usize>,
    /// Whether the built-in course's plan for one class leaves it out.
    pub is_extra: bool,
    pub title: String,
    pub language: Language,
    pub goal: Text,
    pub minutes: Option<u16>,
    pub notes: Vec<Text>,
    /// At least one.
    pub slides: Vec<Slide>,
}

impl Lesson {
    pub fn parse(source: &str) -> Result<Self, Rejection> {
        let file = keys::read(source)?;
        let (mut slides, mut problems) = (Vec::new(), Vec::new());
        let mut ids = HashSet::new();
        for slide in file.slide {
            let id = slide.get_ref().ask.as_ref().and_then(|ask| ask.get_ref().id.as_ref());
            if let Some(id) = id.filter(|id| !ids.insert(id.get_ref().clone())) {
                let help = "progress is saved under it, so each needs its own";
                problems.push(Problem::at(id, "another question has this id").help(help));
            }
            match Slide::new(slide) {
                Ok(slide) => slides.push(slide),
                Err(found) => problems.extend(found),
            }
        }
        if file.title.get_ref().trim().is_empty() {
            problems.push(Problem::at(&file.title, "the title is empty"));
        }
        let language = file.language.as_ref().and_then(|tag| {
            let help = "give a BCP 47 tag, such as \"he\" or \"pt-BR\"";
            let problem = |why: NotATag| Problem::at(tag, why.to_string()).help(help);
            tag.get_ref().parse().map_err(|why| problems.push(problem(why))).ok()
        });
        if !problems.is_empty() {
            return Err(Rejection::Problems(problems));
        }
        make_distinct(slides.iter_mut().map(|slide| &mut slide.key));
        let questions = slides.iter_mut().flat_map(|slide| &mut slide.question);
        make_distinct(questions.map(|question| &mut question.key));
        let title = file.title.into_inner();
        Ok(Self {
            key: format!("file:{}", file.id.as_ref().unwrap_or(&title)),
            number: None,
            is_extra: false,
            title,
            language: language.unwrap_or_default(),
            goal: Text::run_on(&file.goal.unwrap_or_default()),
            minutes: file.minutes,
            notes: Text::paragraphs(&file.notes.unwrap_or_default()),
            slides,
        })
    }

    /// `3. Two tools`
    pub fn heading(&self) -> Text {
        let number = self.number.map(|number| format!("{number}. "));
        Text::from(number.unwrap_or_default()).and(Text::markup(&self.title))
    }

    pub fn questions(&self) -> impl Iterator<Item = &Question> {
        self.slides.iter().flat_map(|slide| &slide.question)
    }
}

fn make_distinct<'a>(keys: impl Iterator<Item = &'a mut String>) {
    let mut taken = HashMap::new();
    for key in keys {
        let times = *taken.entry(key.clone()).and_modify(|times| *times += 1).or_insert(1);
        if times > 1 {
            *key = format!("{key} ({times})");
        }
    }
}
