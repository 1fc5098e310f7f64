//! A language's catalogue: reading and checking one, and writing one to fill in.

use std::collections::{BTreeMap, HashSet};

use super::plurals::PluralForms;
pub use super::po::{CatalogueFault, PoEntry};
use super::{Language, Locale, Translation, checks, po};

pub const LARGEST_FILE: usize = 4 << 20;

/// The languages that need no file. A test keeps their entries those of the source and the lessons,
/// so the first is also the list of all that there is to translate.
pub const BUILT_IN: [(&str, &str); 1] = [("he", include_str!("he.po"))];

const INSTRUCTIONS: &str = "\
# A translation of explain. Give the language's tag after Language, and its plural rule after Plural-Forms.
# Then write each translation between the quotes after msgstr. One that is left empty stays English.
#
# Keep {holes}, `code`, **bold** and <tags></> as they are, and move them to where they belong.
# [box|boxes] goes by the hole before it, and [n:one box|{n} boxes] by the hole that it names.
#
# Check it with `explain lint FILE.po`, and use it with `--locale FILE.po`.
";

pub struct Catalogue {
    pub language: Language,
    plurals: PluralForms,
    header: PoEntry,
    pub entries: Vec<PoEntry>,
}

impl Catalogue {
    /// The faults are in the order of the file, and there is at least one.
    pub fn read(source: &str) -> Result<Self, Vec<CatalogueFault>> {
        let catalogue = Self::unchecked(source).map_err(|fault| vec![fault])?;
        let (mut seen, mut faults) = (HashSet::new(), Vec::new());
        for entry in catalogue.in_use() {
            if seen.insert(&entry.english) {
                faults.extend(checks::fault(entry, catalogue.plurals.count));
            } else {
                let message = "this English has a translation already";
                faults.push(CatalogueFault::new(&entry.span, message, "keep one of the two"));
            }
        }
        if faults.is_empty() { Ok(catalogue) } else { Err(faults) }
    }

    fn unchecked(source: &str) -> Result<Self, CatalogueFault> {
        let mut entries = po::read(source)?;
        let Some(at) = entries.iter().position(|entry| entry.english.is_empty()) else {
            let help = "start from the file that `explain new FILE.po` writes";
            return Err(CatalogueFault::new(&(0..0), "the catalogue has no header", help));
        };
        let header = entries.remove(at);
        let field = |name: &str| {
            let value = header.translated.lines().find_map(|line| line.trim().strip_prefix(name));
            let span = source.find(&format!("\"{name}")).map(|at| at + 1..at + 1 + name.len());
            (value.unwrap_or_default().trim(), span.unwrap_or(header.span.clone()))
        };
        let (tag, span) = field("Language:");
        // gettext writes pt_BR.
        let language = tag.replace('_', "-").parse().map_err(|_| {
            let help = "give its tag, as in \"Language: fr\\n\" or \"Language: pt_BR\\n\"";
            CatalogueFault::new(&span, "the header does not say which language this is", help)
        })?;
        let (rule, span) = field("Plural-Forms:");
        let plurals = PluralForms::read(rule).ok_or_else(|| {
            let help = "English has \"Plural-Forms: nplurals=2; plural=(n != 1);\\n\"";
            CatalogueFault::new(&span, "the header has no plural rule that works", help)
        })?;
        Ok(Self { language, plurals, header, entries })
    }

    pub fn built_in(tag: &str) -> Option<Self> {
        let (_, source) = BUILT_IN.iter().find(|(known, _)| known.eq_ignore_ascii_case(tag))?;
        Some(Self::unchecked(source).expect("the built-in catalogues are linted by the tests"))
    }

    /// Every sentence of the program and the course, with no translation.
    pub fn wanted() -> Vec<PoEntry> {
        let all = Self::built_in(BUILT_IN[0].0).map(|it| it.entries).unwrap_or_default();
        all.into_iter().map(|entry| PoEntry { translated: String::new(), ..entry }).collect()
    }

    pub fn in_use(&self) -> impl Iterator<Item = &PoEntry> {
        self.entries.iter().filter(|entry| !entry.is_fuzzy && !entry.translated.trim().is_empty())
    }

    pub fn doubts(&self) -> Vec<CatalogueFault> {
        self.in_use().filter_map(checks::doubt).collect()
    }

    pub fn locale(&self) -> Locale {
        let pair = |entry: &PoEntry| (entry.english.clone(), entry.translated.clone());
        let (language, plurals) = (self.language.clone(), self.plurals.clone());
        Some(Translation { language, plurals, by_english: self.in_use().map(pair).collect() })
            .into()
    }

    /// A file with the `wanted` entries, and whatever translations an `earlier` one has for them.
    pub fn written(wanted: &[PoEntry], earlier: Option<&Self>) -> String {
        let blank = PoEntry {
            translated: "Language: \nMIME-Version: 1.0\nContent-Type: text/plain; charset=UTF-8\n\
                         Content-Transfer-Encoding: 8bit\nPlural-Forms: nplurals=2; plural=(n != 1);\n"
                .into(),
            ..PoEntry::default()
        };
        let header = earlier.map_or(&blank, |earlier| &earlier.header);
        let known = earlier.iter().flat_map(|earlier| &earlier.entries);
        let known = BTreeMap::from_iter(known.map(|entry| (&entry.english, entry)));
        let entry = |wanted: &PoEntry| match known.get(&wanted.english) {
            Some(&known) => PoEntry { comments: wanted.comments.clone(), ..known.clone() },
            None => wanted.clone(),
        };
        let entries = String::from_iter(wanted.iter().map(|it| format!("\n{}", entry(it))));
        format!("{INSTRUCTIONS}{header}{entries}")
    }
}
