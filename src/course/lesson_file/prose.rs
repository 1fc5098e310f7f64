//! The words of a lesson file, as against its structure: what a catalogue translates.

use std::ops::Range;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::locale::Locale;
use crate::scene::{comment_in, paragraphs_in};

const PROSE_KEYS: [&str; 9] =
    ["title", "goal", "notes", "say", "prompt", "hints", "explain", "text", "feedback"];

#[derive(Clone, Copy)]
enum WordsIn {
    /// Each paragraph is an entry.
    Prose,
    /// Each comment is.
    Program,
    /// The whole block is: a slide's `code`, with `in_words = true`.
    Columns,
}

/// Each text that a catalogue could translate, in the order of the file.
pub fn entries(source: &str) -> Vec<String> {
    let mut found = Vec::new();
    let Ok(mut lesson) = DeTable::parse(source) else { return Vec::new() };
    each_text(lesson.get_mut(), false, &mut |kind, value| {
        let start = value.span().start;
        rewritten(value.get_ref().as_str().unwrap_or_default(), kind, &mut |english| {
            found.push((start, english.to_owned()));
            None
        });
    });
    found.sort_by_key(|&(start, ..)| start);
    found.into_iter().map(|(_, english)| english).collect()
}

/// Puts the current language in. Gives each text that it changed, with its place in the file.
pub fn translate(lesson: &mut DeTable) -> Vec<(Range<usize>, String)> {
    let (locale, mut changes) = (Locale::current(), Vec::new());
    if locale.is_english() {
        return changes;
    }
    each_text(lesson, false, &mut |kind, value| {
        let text = value.get_ref().as_str().unwrap_or_default();
        let mut translation_of = |english: &str| locale.translation_of(english).map(String::from);
        if let Some(translated) = rewritten(text, kind, &mut translation_of) {
            changes.push((value.span(), translated.clone()));
            *value.get_mut() = DeValue::String(translated.into());
        }
    });
    changes
}

type TextVisitor<'v> = dyn FnMut(WordsIn, &mut Spanned<DeValue>) + 'v;

fn each_text(table: &mut DeTable, in_words: bool, visit: &mut TextVisitor) {
    let in_words = table.get("in_words").and_then(|it| it.get_ref().as_bool()).unwrap_or(in_words);
    for (key, value) in table.iter_mut() {
        in_value(key.get_ref(), value, in_words, visit);
    }
}

fn in_value(key: &str, value: &mut Spanned<DeValue>, in_words: bool, visit: &mut TextVisitor) {
    match value.get_mut() {
        DeValue::Table(table) => each_text(table, in_words, visit),
        DeValue::Array(items) => {
            items.as_mut().iter_mut().for_each(|item| in_value(key, item, in_words, visit));
        }
        DeValue::String(_) if PROSE_KEYS.contains(&key) => visit(WordsIn::Prose, value),
        DeValue::String(_) if key == "code" && in_words => visit(WordsIn::Columns, value),
        DeValue::String(_) if key == "code" => visit(WordsIn::Program, value),
        _ => {}
    }
}

/// `None` if `change` changes none of its entries.
fn rewritten(
    text: &str,
    kind: WordsIn,
    change: &mut dyn FnMut(&str) -> Option<String>,
) -> Option<String> {
    let mut is_changed = false;
    // Each line or paragraph has its words from some byte on.
    let mut part = |part: &str, start: usize| {
        let (kept, english) = part.split_at(start);
        let changed = if has_words(english) { change(english) } else { None };
        is_changed |= changed.is_some();
        format!("{kept}{}", changed.as_deref().unwrap_or(english))
    };
    let whole = match kind {
        WordsIn::Prose => {
            let paragraph = |it: String| part(&it, if it.starts_with("- ") { 2 } else { 0 });
            Vec::from_iter(paragraphs_in(text).into_iter().map(paragraph)).join("\n\n")
        }
        WordsIn::Program => {
            let line = |line: &str| part(line, comment_in(line).unwrap_or(line.len()));
            Vec::from_iter(text.split('\n').map(line)).join("\n")
        }
        WordsIn::Columns => part(text.trim_end().trim_start_matches('\n'), 0),
    };
    is_changed.then_some(whole)
}

fn has_words(text: &str) -> bool {
    text.split('`').step_by(2).any(|outside_code| outside_code.contains(char::is_alphabetic))
}
