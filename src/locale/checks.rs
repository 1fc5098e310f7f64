//! Whether a translation keeps what its English has: holes, tags and plurals; code and numbers.

use std::collections::BTreeSet;

use super::po::{CatalogueFault, PoEntry};
use super::template::{TemplatePiece, pieces, pieces_of_code};
use crate::words;

/// What a template is made of.
#[derive(Default)]
struct TemplateMarks<'a> {
    holes: BTreeSet<&'a str>,
    tags: Vec<&'a str>,
    bolds: usize,
    code: BTreeSet<&'a str>,
    /// Each with the hole that it goes by, and how many forms it has.
    plurals: Vec<(Option<&'a str>, usize)>,
    /// Everything that is no mark.
    words: String,
}

impl<'a> TemplateMarks<'a> {
    fn of(template: &'a str) -> Self {
        let mut marks = Self::default();
        marks.add(pieces(template), None);
        marks
    }

    fn add(&mut self, all: impl Iterator<Item = TemplatePiece<'a>>, mut last: Option<&'a str>) {
        for piece in all {
            match piece {
                TemplatePiece::Words(words) => self.words += words,
                TemplatePiece::Hole(name) => _ = self.holes.insert(last.insert(name)),
                TemplatePiece::Bold => self.bolds += 1,
                TemplatePiece::Tag(name) => self.tags.push(name),
                TemplatePiece::Code(code) => {
                    self.code.insert(code);
                    self.holes.extend(pieces_of_code(code).filter_map(|piece| match piece {
                        TemplatePiece::Hole(name) => Some(name),
                        _ => None,
                    }));
                }
                TemplatePiece::Plural { counted, forms } => {
                    self.plurals.push((counted.or(last), forms.len()));
                    for form in forms {
                        self.words.push(' ');
                        self.add(pieces(form), last);
                    }
                }
            }
        }
    }

    fn are_tags_paired(&self) -> bool {
        self.tags.chunks(2).all(|pair| matches!(pair, [open, "/"] if *open != "/"))
    }
}

/// What would spoil the sentence. `forms` is how many a plural has in this language.
pub fn fault(entry: &PoEntry, forms: usize) -> Option<CatalogueFault> {
    let (ours, theirs) = (TemplateMarks::of(&entry.english), TemplateMarks::of(&entry.translated));
    let (message, help) = hole_fault(&ours, &theirs)
        .or_else(|| plural_fault(&ours, &theirs, forms))
        .or_else(|| tag_fault(&ours, &theirs))
        .or_else(|| stray_mark(&ours, &theirs))?;
    Some(CatalogueFault::new(&entry.span, message, help))
}

fn hole_fault(ours: &TemplateMarks, theirs: &TemplateMarks) -> Option<(String, String)> {
    let counted = theirs.plurals.iter().filter_map(|&(counted, _)| counted);
    let mut named = theirs.holes.iter().copied().chain(counted);
    if let Some(name) = named.find(|name| !ours.holes.contains(name)) {
        let known = words::list(ours.holes.iter().map(|name| format!("{{{name}}}")), "and");
        let help = if known.is_empty() { "it has none".into() } else { format!("it has {known}") };
        return Some((format!("the English has no hole {{{name}}}"), help));
    }
    let name = ours.holes.difference(&theirs.holes).next()?;
    let help = "a value goes there; keep its name as it is, and move it to where it belongs";
    Some((format!("the translation has lost the hole {{{name}}}"), help.into()))
}

fn plural_fault(
    ours: &TemplateMarks,
    theirs: &TemplateMarks,
    forms: usize,
) -> Option<(String, String)> {
    if theirs.plurals.iter().any(|(counted, _)| counted.is_none()) {
        let name = ours.plurals.iter().find_map(|&(counted, _)| counted).unwrap_or("n");
        let help = format!("name the hole that it goes by, as in [{name}:one|many]");
        return Some(("this plural has no number before it".into(), help));
    }
    let &(_, given) = theirs.plurals.iter().find(|&&(_, given)| given != forms)?;
    let message = format!("this plural has {given} forms, and Plural-Forms gives {forms}");
    Some((message, "put | between the forms; a word that never changes needs no brackets".into()))
}

fn tag_fault(ours: &TemplateMarks, theirs: &TemplateMarks) -> Option<(String, String)> {
    let help = "a tag colours the words up to the next </>".into();
    let message = if let Some(tag) = theirs.tags.iter().find(|tag| !ours.tags.contains(tag)) {
        format!("the English has no tag <{tag}>")
    } else if let Some(tag) = ours.tags.iter().find(|tag| !theirs.tags.contains(tag)) {
        format!("the translation has lost the tag <{tag}>")
    } else if ours.are_tags_paired() && !theirs.are_tags_paired() {
        "each tag needs one </> after it".into()
    } else if theirs.bolds % 2 > ours.bolds % 2 {
        return Some(("this ** is never closed".into(), "put ** at each end of the bold".into()));
    } else {
        return None;
    };
    Some((message, help))
}

/// Half a mark would show as it is.
fn stray_mark(ours: &TemplateMarks, theirs: &TemplateMarks) -> Option<(String, String)> {
    let is_stray = |sign: &char| theirs.words.contains(*sign) && !ours.words.contains(*sign);
    let sign = ['{', '}', '`', '|', '[', ']'].into_iter().find(is_stray)?;
    let help = match sign {
        '`' => "put ` at each end of the code",
        '{' | '}' => "a hole is a name from the English, with no spaces, as in {n}",
        _ => "a plural is written [one|many]",
    };
    Some((format!("this {sign} belongs to no whole mark"), help.into()))
}

/// What may be meant, but would teach something else if it is not.
pub fn doubt(entry: &PoEntry) -> Option<CatalogueFault> {
    let (ours, theirs) = (TemplateMarks::of(&entry.english), TemplateMarks::of(&entry.translated));
    if let Some(code) = ours.code.difference(&theirs.code).next() {
        let message = format!("the translation has lost the code `{code}`");
        return Some(CatalogueFault::new(&entry.span, message, "code is not translated"));
    }
    let (ours, theirs) = (numbers(&entry.english), numbers(&entry.translated));
    // A language may well have a word for 1, and for 2.
    let is_telling = |number: &&&str| !["1", "2"].contains(*number);
    let message = match ours.difference(&theirs).find(is_telling) {
        Some(number) => format!("the translation has lost the number {number}"),
        None => format!("the English has no number {}", theirs.difference(&ours).find(is_telling)?),
    };
    Some(CatalogueFault::new(&entry.span, message, "check that the two say the same"))
}

fn numbers(text: &str) -> BTreeSet<&str> {
    text.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty()).collect()
}
