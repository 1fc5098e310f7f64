//! A page's one file: the engine, its script, what it is to open, and the handout.

use std::collections::HashSet;

use super::Opening;
use crate::course::lesson::LessonSource;
use crate::course::lesson_file::prose;
use crate::locale::catalogue::Catalogue;
use crate::locale::{Language, Locale, Translation};
use crate::render::html::{self, Player};
use crate::scene::{Scene, Text};

pub const PLAYER_ENGINE: &str = include_str!("engine.generated");
pub const PLAYER_SCRIPT: &str = concat!(
    include_str!("script/engine.js"),
    include_str!("script/unpack.js"),
    include_str!("script/words.js"),
    include_str!("script/download.js"),
    include_str!("script/draw.js"),
    include_str!("script/fields.js"),
    include_str!("script/fit.js"),
    include_str!("script/scroll.js"),
    include_str!("script/page.js"),
);
const COURSE_SCRIPT: &str = concat!(
    include_str!("script/course/address.js"),
    include_str!("script/course/progress.js"),
    include_str!("script/course/start.js"),
);

/// An engine's file has a line that says where it came from, and then the engine.
pub fn payload(generated: &str) -> &str {
    generated.lines().nth(1).unwrap_or_default()
}

impl Opening {
    pub fn page(
        &self,
        title: &Text,
        language: &Language,
        handout: &[Scene],
        only_ascii: bool,
    ) -> serde_json::Result<String> {
        let opening = &serde_json::to_string(self)?;
        let (engine, script) = (payload(PLAYER_ENGINE), &[PLAYER_SCRIPT, COURSE_SCRIPT].concat());
        let translation =
            translation_for(self.lessons()).as_ref().map(serde_json::to_string).transpose()?;
        let player =
            Player { opening, translation: translation.as_deref(), engine, script, only_ascii };
        Ok(html::page(title, language, handout, &player))
    }
}

/// The program's sentences, and those of the page's own lessons. So a student's page has no
/// teacher's notes in any language.
pub fn translation_for(lessons: &[LessonSource]) -> Option<Translation> {
    let locale = Some(Locale::current()).filter(|locale| !locale.is_english())?;
    let of_program = Catalogue::wanted().into_iter().filter(|entry| entry.is_of_the_program());
    let of_lessons = lessons.iter().flat_map(|lesson| prose::entries(&lesson.text));
    let wanted: HashSet<String> = of_program.map(|entry| entry.english).chain(of_lessons).collect();
    locale.excerpt(|english| wanted.contains(english))
}
