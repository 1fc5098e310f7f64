//! `--locale`: a built-in language, or a teacher's catalogue.

use std::collections::HashSet;
use std::path::Path;

use anyhow::{Result, bail};

use super::authored::{AuthoredFile, Remark};
use super::format::Format;
use super::{WithCarets, complain, files};
use crate::locale::Locale;
use crate::locale::catalogue::{self, BUILT_IN, Catalogue, CatalogueFault};
use crate::scene::{Text, in_english};
use crate::words;

pub fn chosen(flag: &Path) -> Result<Locale> {
    let Some(catalogue) = catalogue(flag)? else { return Ok(Locale::ENGLISH) };
    if is_a_file(flag)
        && let Some(gap) = gap(&catalogue)
    {
        complain(&format!("note: {}: {gap}", files::name(flag)));
    }
    Ok(catalogue.locale())
}

fn is_a_file(flag: &Path) -> bool {
    ["po", "pot"].contains(&&*files::ending(flag))
}

/// `None` for English.
pub fn catalogue(flag: &Path) -> Result<Option<Catalogue>> {
    if is_a_file(flag) {
        return Ok(Some(CatalogueFile::read(flag)?.catalogue().map_err(WithCarets)?));
    }
    let typed = flag.to_string_lossy();
    // As in he-IL, or he_IL.UTF-8.
    let tag = typed.split(['-', '_']).next().unwrap_or_default();
    if tag.eq_ignore_ascii_case("en") {
        return Ok(None);
    }
    let Some(catalogue) = Catalogue::built_in(tag) else {
        bail!(
            "there is no locale {}. Use en, {}, or a .po file of your own, which `explain new FILE.po` starts.",
            files::name(flag),
            words::list(BUILT_IN.map(|(tag, _)| tag), "or")
        );
    };
    Ok(Some(catalogue))
}

/// Refuses a format that cannot be in the current language. `command` is as [`Format`]'s errors name it.
pub fn refuse_unless_shown(format: Format, command: &str, offered: &[Format]) -> Result<()> {
    let locale = Locale::current();
    if matches!(format, Format::Csv | Format::Jsonl) && !locale.is_english() {
        bail!("{format} is data, and is the same in every language. Leave out --locale.");
    }
    if matches!(format, Format::Screen | Format::Text) && locale.runs_right_to_left() {
        let flags = match command {
            _ if offered.contains(&Format::Html) => "-o page.html",
            "grade" => "--feedback reports",
            _ => "--steps -o page.html",
        };
        bail!(
            "terminals and plain text do not keep right-to-left words and arithmetic in order, so use a page. Add {flags}, and open that in a browser."
        );
    }
    Ok(())
}

/// How much stays English, if any does.
fn gap(catalogue: &Catalogue) -> Option<Text> {
    let (wanted, locale) = (Catalogue::wanted(), catalogue.locale());
    let missing = wanted.iter().filter(|it| locale.translation_of(&it.english).is_none()).count();
    (missing > 0).then(|| {
        in_english!(
            "{missing} of the {all} entries [missing:is|are] missing, empty or fuzzy, and [missing:stays|stay] English.",
            missing,
            all = wanted.len()
        )
    })
}

pub struct CatalogueFile(AuthoredFile);

fn remark(fault: &CatalogueFault) -> Remark<'_> {
    (&fault.span, &fault.message, &fault.help)
}

impl CatalogueFile {
    pub fn read(path: &Path) -> Result<Self> {
        let Some(file) = AuthoredFile::read(path, catalogue::LARGEST_FILE)? else {
            bail!("{} is larger than 4 MiB, the limit for a catalogue.", files::name(path));
        };
        Ok(Self(file))
    }

    /// The error shows each fault at its line.
    pub fn catalogue(&self) -> Result<Catalogue, String> {
        Catalogue::read(&self.0.text).map_err(|faults| self.0.errors(faults.iter().map(remark)))
    }

    /// What `lint` says of one with no fault.
    pub fn report(&self, catalogue: &Catalogue) -> String {
        let doubts = catalogue.doubts();
        let translated = || catalogue.in_use().map(|entry| &entry.english);
        let verdict = in_english!(when doubts.len() => {
            0 => "{name}: no problems in {count} [translation|translations].",
            _ => "{name}: no problems in {count} [translation|translations], but {n} [warning|warnings].",
        }, name = &self.0.name, count = translated().count(), n = doubts.len());
        let wanted: HashSet<String> =
            Catalogue::wanted().into_iter().map(|it| it.english).collect();
        let strangers =
            Vec::from_iter(catalogue.in_use().filter(|it| !wanted.contains(&it.english)));
        let unknown = strangers.first().map(|first| {
            in_english!(
                "{n} [is|are] for English that neither the program nor its course has, first at line {line}. That is right only for your own lessons.",
                n = strangers.len(),
                line = 1 + self.0.text[..first.span.start].matches('\n').count()
            )
        });
        let summary =
            Text::sentences([Some(verdict), gap(catalogue), unknown].into_iter().flatten());
        let mut report = self.0.warnings(doubts.iter().map(remark));
        report.push(summary.to_string());
        report.join("\n\n")
    }
}
