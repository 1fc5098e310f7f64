//! A lesson's file, for a teacher to make their own.

use toml::Value;
use toml::de::DeTable;

use super::LessonSource;
use crate::course::lesson_file::prose;
use crate::locale::Locale;

impl LessonSource {
    /// Under another id, and in the current language. All else stays as it is written.
    pub fn copy(&self, id: &str) -> Result<String, toml::de::Error> {
        let mut lesson = DeTable::parse(&self.text)?.into_inner();
        let quoted = |text: &str| Value::from(text).to_string();
        let translated = prose::translate(&mut lesson);
        let mut own_keys = quoted(id);
        if !translated.is_empty() {
            own_keys += &format!("\nlanguage = {}", quoted(Locale::current().language().tag()));
        }
        let mut changes = Vec::from_iter(translated.into_iter().map(|(at, it)| (at, quoted(&it))));
        changes.extend(lesson.get("id").map(|old| (old.span(), own_keys)));
        changes.sort_by_key(|(span, _)| span.start);
        let mut copy = self.text.clone();
        for (span, text) in changes.into_iter().rev() {
            copy.replace_range(span, &text);
        }
        Ok(copy)
    }
}
