//! A file that a teacher writes by hand, a lesson or a catalogue, and the faults found in it.

use std::ops::Range;
use std::path::Path;

use anyhow::{Context, Result, bail};

use super::files;
use crate::render::diagnostic::Diagnostic;
use crate::scene::in_english;

/// A file that is wrong from top to bottom is not helped by a longer list.
const MOST_PROBLEMS: usize = 50;

/// The same text however an editor saved it.
#[derive(PartialEq, Eq)]
pub struct AuthoredFile {
    pub name: String,
    pub text: String,
}

/// A place in the file, what is wrong there, and what to do.
pub type Remark<'a> = (&'a Range<usize>, &'a str, &'a str);

impl AuthoredFile {
    /// `None` if it has more than `most` bytes.
    pub fn read(path: &Path, most: usize) -> Result<Option<Self>> {
        let name = files::name(path);
        let read = files::read_text(path, most).with_context(|| format!("cannot read {name}"))?;
        let Some((text, is_valid)) = read else { return Ok(None) };
        if !is_valid {
            let line = 1 + text.split('\u{fffd}').next().unwrap_or_default().matches('\n').count();
            bail!(
                "{name}:{line}: this is not UTF-8. Save the file again, choosing UTF-8 as its encoding."
            );
        }
        Ok(Some(Self { name, text: text.replace("\r\n", "\n").replace('\r', "\n") }))
    }

    fn diagnostic<'a>(&'a self, (span, message, help): Remark<'a>) -> Diagnostic<'a> {
        Diagnostic { origin: &self.name, source: &self.text, span: span.clone(), message, help }
    }

    /// Each with a caret, and then their number.
    pub fn errors<'a>(&self, errors: impl ExactSizeIterator<Item = Remark<'a>>) -> String {
        let total =
            in_english!("{name}: {n} [problem|problems].", name = &self.name, n = errors.len());
        let shown = errors.take(MOST_PROBLEMS).map(|error| self.diagnostic(error).render());
        format!("{}\n\n{total}", Vec::from_iter(shown).join("\n\n"))
    }

    pub fn warnings<'a>(&self, warnings: impl Iterator<Item = Remark<'a>>) -> Vec<String> {
        warnings.take(MOST_PROBLEMS).map(|it| self.diagnostic(it).render_as_warning()).collect()
    }
}
