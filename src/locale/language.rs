//! A human language, and the way that it runs.

use std::str::FromStr;

/// Languages whose usual script runs right to left, and the scripts that do.
const LANGUAGES: &str = "aeb ajp apc ar arc ars ary arz azb bal ckb dv fa he iw ji ks lrc mzn nqo pnb prs ps sd syr ug ur yi";
const SCRIPTS: &str = "adlm arab aran hebr mand nkoo rohg samr syrc thaa";

/// A BCP 47 tag, such as `he` or `pt-BR`.
#[derive(Debug, Clone, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Language(String);

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("this is not a language tag")]
pub struct NotATag;

impl Default for Language {
    fn default() -> Self {
        Self("en".into())
    }
}

impl FromStr for Language {
    type Err = NotATag;

    fn from_str(tag: &str) -> Result<Self, NotATag> {
        let is_subtag = |part: &str| {
            (1..=8).contains(&part.len()) && part.chars().all(|c| c.is_ascii_alphanumeric())
        };
        // No longer one has been registered, so `hebrew` is a slip. `x-` and `i-` begin whole tags.
        let first = tag.split('-').next().unwrap_or_default();
        let is_language =
            matches!(first.len(), 2 | 3) && first.chars().all(|c| c.is_ascii_alphabetic());
        let is_private = matches!(first, "x" | "i") && tag.len() > 1;
        let is_tag = (is_language || is_private) && tag.split('-').all(is_subtag);
        if is_tag { Ok(Self(tag.into())) } else { Err(NotATag) }
    }
}

impl Language {
    pub fn tag(&self) -> &str {
        &self.0
    }

    pub fn runs_right_to_left(&self) -> bool {
        let is_in =
            |list: &str, part: &str| list.split(' ').any(|it| it.eq_ignore_ascii_case(part));
        let mut parts = self.0.split('-').take_while(|part| part.len() > 1);
        let language = parts.next().unwrap_or_default();
        match parts.find(|part| part.len() == 4 && part.starts_with(char::is_alphabetic)) {
            Some(script) => is_in(SCRIPTS, script),
            None => is_in(LANGUAGES, language),
        }
    }
}

/// Whether a letter is of one of those scripts.
pub fn is_right_to_left(c: char) -> bool {
    matches!(c, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}' | '\u{1e800}'..='\u{1efff}')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_script_decides_the_direction_before_the_language_does() {
        let direction = |tag: &str| tag.parse().map(|it: Language| it.runs_right_to_left());
        for tag in ["he", "HE-il", "ar-EG", "fa", "az-Arab", "yi-x-latn"] {
            assert_eq!(direction(tag), Ok(true), "{tag}");
        }
        for tag in ["en", "pt-BR", "he-Latn", "zh-Hant-TW", "de-1996", "x-ours"] {
            assert_eq!(direction(tag), Ok(false), "{tag}");
        }
        for tag in ["", "hebrew", "he_IL", "he-", "עב", "he\" onload=\""] {
            assert_eq!(direction(tag), Err(NotATag), "{tag}");
        }
    }
}
