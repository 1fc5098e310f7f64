//! Lessons: read from TOML, checked, and turned into scenes. docs/lesson-format.md is the reference.

mod builtin;
mod copy;
mod excursion;
pub mod handout;
#[cfg(test)]
mod language_tests;
pub(super) mod lint;
mod numbering;
mod slide;
mod source;
#[cfg(test)]
mod tests;
mod view;

use std::collections::{HashMap, HashSet};

pub use self::builtin::{TEMPLATE, course, course_sources};
pub use self::excursion::Excursion;
pub use self::lint::{LintReport, lint};
pub use self::numbering::Audience;
pub use self::slide::Slide;
pub use self::source::{LessonOrigin, LessonSource};
use super::lesson_file::WrittenLesson;
use super::lesson_file::keys::{self, LessonFile};
pub use super::lesson_file::{Problem, Rejection};
use super::question::Question;
use crate::locale::{Language, Locale};
use crate::model::formula::Lang;
use crate::scene::Text;

pub const LARGEST_FILE: usize = 1 << 20;

#[derive(Default)]
pub struct Lesson {
    /// What progress is saved under.
    pub key: String,
    /// Its place in its course, from 1.
    pub number: Option<usize>,
    /// Whether the built-in course's plan for one class leaves it out.
    pub is_extra: bool,
    pub title: String,
    pub language: Language,
    /// The programming language that it is in, and all that its file has.
    pub lang: Lang,
    pub langs: Vec<Lang>,
    pub goal: Text,
    pub minutes: Option<u16>,
    pub notes: Vec<Text>,
    /// At least one.
    pub slides: Vec<Slide>,
    /// For a translation, the lesson in its file's own words.
    untranslated: Option<Box<Lesson>>,
}

impl Lesson {
    /// With no language `wanted`, it is the one that the file is written in.
    pub fn parse(source: &str, wanted: Option<Lang>) -> Result<Self, Rejection> {
        let locale = Locale::current();
        let written = Locale::ENGLISH.during(|| Self::parse_as_written(source, wanted))?;
        if locale.is_english() {
            return Ok(written);
        }
        let mut lesson = Self::sound(source, wanted)?;
        lesson.take_keys_of(&written);
        Ok(Self { untranslated: Some(Box::new(written)), ..lesson })
    }

    fn parse_as_written(source: &str, wanted: Option<Lang>) -> Result<Self, Rejection> {
        let mut lesson = Self::sound(source, wanted)?;
        if lesson.lang != lesson.langs[0] {
            lesson.take_keys_of(&Self::sound(source, None)?);
        }
        Ok(lesson)
    }

    fn sound(source: &str, wanted: Option<Lang>) -> Result<Self, Rejection> {
        let (lesson, problems) = Self::read(source, wanted)?;
        if problems.is_empty() { Ok(lesson) } else { Err(Rejection::Problems(problems)) }
    }

    /// What results are recorded in, so that a class's are alike whatever it was shown in.
    pub fn as_written(&self) -> &Self {
        self.untranslated.as_deref().unwrap_or(self)
    }

    /// As lesson `number` of a course.
    fn numbered_in_course(self, number: usize) -> Self {
        let untranslated = self.untranslated.map(|it| Box::new(it.numbered_in_course(number)));
        Self { number: Some(number), untranslated, ..self }
    }

    /// So that progress and results are the same in every language, of code or of people.
    fn take_keys_of(&mut self, first: &Self) {
        self.key.clone_from(&first.key);
        for theirs in &first.slides {
            let Some(own) = self.slides.iter_mut().find(|own| own.span == theirs.span) else {
                continue;
            };
            own.key.clone_from(&theirs.key);
            if let Some((own, theirs)) = own.question.as_mut().zip(theirs.question.as_ref()) {
                own.key.clone_from(&theirs.key);
            }
        }
    }

    /// What is sound in a file, and the problems of the rest.
    fn read(source: &str, wanted: Option<Lang>) -> Result<(Self, Vec<Problem>), Rejection> {
        let LessonFile { heading, slides, lang, langs, mut problems } = keys::read(source, wanted)?;
        let mut lesson = Self { lang, langs, ..Self::default() };
        if let Some(heading) = heading {
            problems.extend(lesson.take_heading(heading));
        }
        let mut ids = HashSet::new();
        for (slide, number) in slides.into_iter().zip(1..) {
            let Some(slide) = slide else { continue };
            let id = slide.get_ref().ask.as_ref().and_then(|ask| ask.get_ref().id.as_ref());
            if let Some(id) = id.filter(|id| !ids.insert(id.get_ref().clone())) {
                let help = "progress is saved under it, so each needs its own";
                problems.push(Problem::at(id, "another question has this id").help(help));
            }
            match Slide::new(slide, number, lang) {
                Ok(slide) => lesson.slides.push(slide),
                Err(found) => problems.extend(found),
            }
        }
        make_distinct(lesson.slides.iter_mut().map(|slide| &mut slide.key));
        let questions = lesson.slides.iter_mut().flat_map(|slide| &mut slide.question);
        make_distinct(questions.map(|question| &mut question.key));
        problems.sort_by_key(|problem| problem.span.start);
        Ok((lesson, problems))
    }

    fn take_heading(&mut self, file: WrittenLesson) -> Vec<Problem> {
        let mut problems = Vec::new();
        if file.title.get_ref().trim().is_empty() {
            problems.push(Problem::at(&file.title, "the title is empty"));
        }
        if let Some(tag) = &file.language {
            let help = "give a BCP 47 tag, such as \"he\" or \"pt-BR\"";
            match tag.get_ref().parse::<Language>() {
                Ok(language) => self.language = language,
                Err(why) => problems.push(Problem::at(tag, why).help(help)),
            }
        }
        self.title = file.title.into_inner();
        self.key = format!("file:{}", file.id.as_ref().unwrap_or(&self.title));
        self.goal = Text::run_on(&file.goal.unwrap_or_default());
        self.minutes = file.minutes;
        self.notes = Text::paragraphs(&file.notes.unwrap_or_default());
        problems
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
