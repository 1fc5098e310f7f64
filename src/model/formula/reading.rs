//! How a formula was read: its form, and the learner's word for each name.

use std::str::FromStr;

use super::lexer::is_letter;
use super::{FORMS, Form, Lang, Name};
use crate::words;

#[derive(Debug, Clone, PartialEq)]
pub struct Reading {
    pub form: &'static Form,
    /// The words that the learner used.
    pub words: Vec<(Name, String)>,
    pub basis: Basis,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Basis {
    /// The course's own names, in the course's own loops.
    Usual,
    /// The learner said so, or the names leave no doubt.
    Told,
    Guessed,
}

impl Reading {
    pub fn usual() -> Self {
        Self { form: Form::DIVMOD, words: Vec::new(), basis: Basis::Usual }
    }

    pub fn is_usual(&self) -> bool {
        self.basis == Basis::Usual
    }

    /// The sizes whose words mean nothing, or something else, in the course.
    pub fn own_sizes(&self) -> impl Iterator<Item = Name> {
        let is_own =
            |(name, word): &&(Name, String)| name.is_size() && Name::spelled(word) != Some(*name);
        self.words.iter().filter(is_own).map(|&(name, _)| name)
    }

    /// The learner's word for a name, or else one that they have not used for something else.
    pub fn word(&self, name: Name) -> String {
        match self.words.iter().find(|(own, _)| *own == name) {
            Some((_, word)) => word.clone(),
            None => self.unused(self.form.usual_word(name)),
        }
    }

    pub fn name_of(&self, word: &str) -> Option<Name> {
        Some(self.words.iter().find(|(_, own)| own == word)?.0)
    }

    /// `word`, or something like it if the learner has taken that.
    pub fn unused(&self, word: &str) -> String {
        match self.words.iter().any(|(_, taken)| taken == word) {
            true => self.unused(&format!("{word}2")),
            false => word.into(),
        }
    }

    /// The words for the form's variables, as `--names` takes them.
    pub fn names(&self) -> Vec<String> {
        self.form.names().map(|name| self.word(name)).collect()
    }
}

/// What is settled about a formula before it is read.
#[derive(Debug, Clone, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Terms {
    pub lang: Lang,
    #[serde(with = "crate::model::stored")]
    pub form: Option<&'static Form>,
    pub names: Names,
}

/// `b,p` or `b,p,k=side`: words for a form's variables in order, and for any sizes.
#[derive(Debug, Clone, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Names {
    pub variables: Vec<String>,
    pub sizes: Vec<(Name, String)>,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum NamesError {
    #[error("`{}` is not a name. Give names with commas between them, such as b,p", words::excerpt(.0))]
    NoName(String),
    #[error("`{}` is given twice", words::excerpt(.0))]
    Twice(String),
    #[error("`{}` is not a size. Before `=`, put k, n, h or w", words::excerpt(.0))]
    NoSize(String),
    #[error("the {} form takes {} names, in the order {}", .0.id, .0.variables.len(),
            Vec::from_iter(.0.variables.iter().map(|variable| variable.1)).join(","))]
    NotForForm(&'static Form),
    #[error("a form has 2 to 4 variables, not {0}. Give the outermost loop's first")]
    NotForAny(usize),
}

impl FromStr for Names {
    type Err = NamesError;

    fn from_str(text: &str) -> Result<Self, NamesError> {
        let (mut names, mut seen) = (Self::default(), Vec::new());
        for item in text.split(',') {
            let (size, word) =
                item.split_once('=').map_or((None, item), |(a, b)| (Some(a.trim()), b));
            let word = word.trim();
            let starts_well = word.starts_with(|c: char| c.is_alphabetic() || c == '_');
            if !starts_well || !word.chars().all(|c| is_letter(c) || ".()".contains(c)) {
                return Err(NamesError::NoName(word.into()));
            }
            if seen.contains(&word) {
                return Err(NamesError::Twice(word.into()));
            }
            seen.push(word);
            match size.map(|size| (size, Name::spelled(size))) {
                None => names.variables.push(word.into()),
                Some((_, Some(name))) if name.is_size() => names.sizes.push((name, word.into())),
                Some((size, _)) => return Err(NamesError::NoSize(size.into())),
            }
        }
        Ok(names)
    }
}

impl Terms {
    pub fn of(lang: Lang) -> Self {
        Self { lang, ..Self::default() }
    }

    /// The form whose lines are typed, and in which a right answer is shown.
    pub fn shown_form(&self) -> &'static Form {
        self.forms().map_or(Form::DIVMOD, |forms| forms[0])
    }

    /// That form, with the names that were given.
    pub fn reading(&self) -> Reading {
        let form = self.shown_form();
        let variables = form.names().zip(self.names.variables.iter().cloned());
        Reading {
            form,
            words: variables.chain(self.names.sizes.iter().cloned()).collect(),
            basis: Basis::Told,
        }
    }

    /// The forms that are left open: at least one.
    pub fn forms(&self) -> Result<Vec<&'static Form>, NamesError> {
        let count = self.names.variables.len();
        let is_open = |form: &&Form| self.form.map_or(form.reaches_cells(), |told| told == *form);
        let fits = |form: &&Form| count == 0 || count == form.variables.len();
        let forms: Vec<_> = FORMS.iter().filter(is_open).filter(fits).collect();
        let error = self.form.map_or(NamesError::NotForAny(count), NamesError::NotForForm);
        (!forms.is_empty()).then_some(forms).ok_or(error)
    }
}
