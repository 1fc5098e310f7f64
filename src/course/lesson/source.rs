//! A lesson as a page carries it: its text, which the page's engine reads.

use serde::{Deserialize, Serialize};
use toml::{Table, Value};

use super::{Lesson, Rejection};
use crate::course::lesson_file::languages;
use crate::model::formula::Lang;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct LessonSource {
    pub text: String,
    pub origin: LessonOrigin,
    pub lang: Lang,
}

/// With its place in its course, from 1.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub enum LessonOrigin {
    BuiltIn(usize),
    InFolder(usize),
    LoneFile,
}

impl Lesson {
    pub fn placed(self, origin: LessonOrigin) -> Self {
        match origin {
            LessonOrigin::BuiltIn(number) => self.built_in(number),
            LessonOrigin::InFolder(number) => self.numbered_in_course(number),
            LessonOrigin::LoneFile => self,
        }
    }
}

impl LessonSource {
    pub fn lesson(&self) -> Result<Lesson, Rejection> {
        let lesson = Lesson::parse(&self.text, Some(self.lang))?;
        Ok(lesson.placed(self.origin))
    }

    /// Without the other languages' text, or commands. It is written out afresh, which leaves the author's comments
    /// behind too.
    pub fn for_page(&self, with_notes: bool) -> Result<Self, toml::de::Error> {
        let mut lesson: Table = self.text.parse()?;
        let is_unwanted = |key: &str| {
            key == "commands"
                || (key == "notes" && !with_notes)
                || languages::is_for_others(key, self.lang)
        };
        leave_out(&mut lesson, &is_unwanted);
        Ok(Self { text: lesson.to_string(), ..*self })
    }
}

fn leave_out(table: &mut Table, is_unwanted: &impl Fn(&str) -> bool) {
    table.retain(|key, _| !is_unwanted(key));
    for (_, value) in table.iter_mut() {
        let inside = match value {
            Value::Array(items) => items.as_mut_slice(),
            other => std::slice::from_mut(other),
        };
        inside.iter_mut().filter_map(Value::as_table_mut).for_each(|it| leave_out(it, is_unwanted));
    }
}
