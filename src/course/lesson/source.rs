//! A lesson as a page carries it: its text, which the page's engine reads.

use serde::{Deserialize, Serialize};
use toml::{Table, Value};

use super::{Lesson, Rejection};

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct LessonSource {
    pub text: String,
    /// Its place in the built-in course, from 1.
    pub number: Option<usize>,
}

impl LessonSource {
    pub fn lesson(&self) -> Result<Lesson, Rejection> {
        let lesson = Lesson::parse(&self.text)?;
        Ok(match self.number {
            Some(number) => lesson.built_in(number),
            None => lesson,
        })
    }

    /// Written out afresh, which leaves the author's comments behind too.
    pub fn for_page(&self, with_notes: bool) -> Result<Self, toml::de::Error> {
        let mut lesson: Table = self.text.parse()?;
        if !with_notes {
            lesson.remove("notes");
            let slides = lesson.get_mut("slide").and_then(Value::as_array_mut);
            for slide in slides.into_iter().flatten().filter_map(Value::as_table_mut) {
                slide.remove("notes");
            }
        }
        Ok(Self { text: lesson.to_string(), number: self.number })
    }
}
