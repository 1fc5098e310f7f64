//! The human language that a learner is spoken to in. docs/translating.md is the reference.
//!
//! As in gettext, the English of a sentence is its key, and the language is not passed about: a
//! host chooses it around the work with [`Locale::during`].

pub mod catalogue;
mod checks;
mod language;
mod plurals;
mod po;
#[cfg(test)]
mod source_tests;
pub mod template;
#[cfg(test)]
mod tests;

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use self::language::{Language, is_right_to_left};
use self::plurals::PluralForms;

/// English, unless it is made from a [`Translation`].
#[derive(Debug, Clone, Default)]
pub struct Locale(Option<Arc<Translation>>);

/// What is needed of a catalogue to speak its language. A page carries one.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Translation {
    language: Language,
    plurals: PluralForms,
    by_english: BTreeMap<String, String>,
}

/// Words that stand in a table, and are translated when they are used. `say!` is for all others.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Phrase(pub &'static str);

/// Makes a [`Phrase`], and marks it for the catalogue.
macro_rules! phrase {
    ($english:literal) => {
        $crate::locale::Phrase($english)
    };
}
pub(crate) use phrase;

thread_local! {
    static CURRENT: RefCell<Locale> = const { RefCell::new(Locale::ENGLISH) };
}

impl Locale {
    pub const ENGLISH: Self = Self(None);

    pub fn current() -> Self {
        CURRENT.with_borrow(Self::clone)
    }

    /// Does some work in this language, on this thread.
    pub fn during<T>(&self, work: impl FnOnce() -> T) -> T {
        let before = CURRENT.replace(self.clone());
        let done = work();
        CURRENT.set(before);
        done
    }

    pub fn is_english(&self) -> bool {
        self.0.is_none()
    }

    pub fn language(&self) -> Language {
        self.0.as_ref().map(|it| it.language.clone()).unwrap_or_default()
    }

    pub fn runs_right_to_left(&self) -> bool {
        self.0.as_ref().is_some_and(|it| it.language.runs_right_to_left())
    }

    pub fn translation_of(&self, english: &str) -> Option<&str> {
        self.0.as_ref()?.by_english.get(english).map(String::as_str)
    }

    /// Which of a plural's forms goes with a number, counted from 0.
    pub fn plural_form(&self, number: usize) -> usize {
        self.0.as_ref().map_or(usize::from(number != 1), |it| it.plurals.of(number))
    }

    /// With only the entries whose English is wanted.
    pub fn excerpt(&self, is_wanted: impl Fn(&str) -> bool) -> Option<Translation> {
        let mut excerpt = Translation::clone(self.0.as_ref()?);
        excerpt.by_english.retain(|english, _| is_wanted(english));
        Some(excerpt)
    }
}

impl From<Option<Translation>> for Locale {
    fn from(translation: Option<Translation>) -> Self {
        Self(translation.map(Arc::new))
    }
}

impl Phrase {
    /// With its marks still in it.
    pub fn translated(self) -> String {
        Locale::current().translation_of(self.0).unwrap_or(self.0).into()
    }

    /// For a phrase that lists, with commas, the words that a learner may type.
    pub fn lists(self, word: &str) -> bool {
        let lists = |list: &str| list.split(',').any(|it| it.trim().to_lowercase() == word);
        lists(self.0) || lists(&self.translated())
    }
}
