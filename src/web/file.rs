//! A page's one file: the engine, its script, what it is to open, and the handout.

use std::collections::HashSet;

use super::Opening;
use crate::course::lesson_file::prose;
use crate::locale::catalogue::Catalogue;
use crate::locale::{Language, Locale, Translation};
use crate::render::html::{self, Player};
use crate::scene::{Scene, Text};

/// A line that says where it came from, then the engine.
const ENGINE: &str = include_str!("engine.generated");
const SCRIPT: &str = concat!(
    include_str!("script/engine.js"),
    include_str!("script/words.js"),
    include_str!("script/draw.js"),
    include_str!("script/fields.js"),
    include_str!("script/fit.js"),
    include_str!("script/scroll.js"),
    include_str!("script/address.js"),
    include_str!("script/progress.js"),
    include_str!("script/page.js"),
    include_str!("script/start.js"),
);

impl Opening {
    pub fn page(
        &self,
        title: &Text,
        language: &Language,
        handout: &[Scene],
        only_ascii: bool,
    ) -> serde_json::Result<String> {
        let opening = &serde_json::to_string(self)?;
        let engine = ENGINE.lines().nth(1).unwrap_or_default();
        let translation = self.translation().as_ref().map(serde_json::to_string).transpose()?;
        let player = Player {
            opening,
            translation: translation.as_deref(),
            engine,
            script: SCRIPT,
            only_ascii,
        };
        Ok(html::page(title, language, handout, &player))
    }

    /// The program's sentences, and those of the page's own lessons. So a student's page has no
    /// teacher's notes in any language.
    pub(super) fn translation(&self) -> Option<Translation> {
        let locale = Some(Locale::current()).filter(|locale| !locale.is_english())?;
        let of_program = Catalogue::wanted().into_iter().filter(|entry| entry.is_of_the_program());
        let of_lessons = self.lessons().iter().flat_map(|lesson| prose::entries(&lesson.text));
        let wanted: HashSet<String> =
            of_program.map(|entry| entry.english).chain(of_lessons).collect();
        locale.excerpt(|english| wanted.contains(english))
    }
}
