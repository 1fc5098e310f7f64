//! The syntax of gettext's PO files, read with the place of every entry and every fault.

use std::fmt;
use std::ops::Range;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct PoEntry {
    /// Its `#.` and `#:` lines, whole: what a translator is told, and where it is used.
    pub comments: Vec<String>,
    pub english: String,
    pub translated: String,
    /// Marked as a guess, and so not used.
    pub is_fuzzy: bool,
    /// Of its `msgstr` line, in bytes.
    pub span: Range<usize>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct CatalogueFault {
    pub span: Range<usize>,
    pub message: String,
    pub help: String,
}

impl CatalogueFault {
    pub fn new(span: &Range<usize>, message: impl Into<String>, help: impl Into<String>) -> Self {
        Self { span: span.clone(), message: message.into(), help: help.into() }
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
enum PoPlace {
    #[default]
    BetweenEntries,
    InEnglish,
    InTranslation,
}

#[derive(Default)]
struct PoReader {
    entries: Vec<PoEntry>,
    current: PoEntry,
    place: PoPlace,
}

/// Reading stops at the first fault, since what follows it cannot be trusted.
pub fn read(source: &str) -> Result<Vec<PoEntry>, CatalogueFault> {
    let (mut reader, mut start) = (PoReader::default(), 0);
    for line in source.split_inclusive('\n') {
        let span = start..start + line.trim_end().len();
        reader.read_line(line.trim(), &span)?;
        start += line.len();
    }
    reader.end_entry()?;
    Ok(reader.entries)
}

impl PoReader {
    fn read_line(&mut self, line: &str, span: &Range<usize>) -> Result<(), CatalogueFault> {
        let fault = |message, help| Err(CatalogueFault::new(span, message, help));
        if line.starts_with('#') {
            return self.read_comment(line);
        }
        let keyword_end = line.find(|c: char| c == '"' || c.is_whitespace()).unwrap_or(line.len());
        let (keyword, quoted) = line.split_at(keyword_end);
        match (keyword, self.place) {
            _ if line.is_empty() => return Ok(()),
            ("msgid", _) => {
                self.end_entry()?;
                (self.place, self.current.span) = (PoPlace::InEnglish, span.clone());
            }
            ("msgstr", PoPlace::InEnglish) => {
                (self.place, self.current.span) = (PoPlace::InTranslation, span.clone());
            }
            ("", PoPlace::InEnglish | PoPlace::InTranslation) => {}
            ("msgstr" | "", _) => {
                return fault("this has no msgid before it", "put back the line with the English");
            }
            ("msgid_plural" | "msgctxt", _) => {
                return fault(
                    "explain's catalogues have only msgid and msgstr",
                    "a plural stands inside its sentence, as in [box|boxes]",
                );
            }
            _ => {
                return fault(
                    "this line is not part of an entry",
                    "a translation goes between the straight quotes after msgstr",
                );
            }
        }
        let text = unquoted(quoted.trim_start(), span)?;
        match self.place {
            PoPlace::InEnglish => self.current.english += &text,
            _ => self.current.translated += &text,
        }
        Ok(())
    }

    fn read_comment(&mut self, line: &str) -> Result<(), CatalogueFault> {
        if self.place == PoPlace::InTranslation {
            self.end_entry()?;
        }
        match line.get(..2) {
            Some("#." | "#:") => self.current.comments.push(line.into()),
            Some("#,") => self.current.is_fuzzy |= line.contains("fuzzy"),
            // An obsolete entry, which takes its flags with it.
            Some("#~") => self.current.is_fuzzy = false,
            _ => {}
        }
        Ok(())
    }

    fn end_entry(&mut self) -> Result<(), CatalogueFault> {
        match std::mem::take(&mut self.place) {
            PoPlace::BetweenEntries => {}
            PoPlace::InTranslation => self.entries.push(std::mem::take(&mut self.current)),
            PoPlace::InEnglish => {
                let (message, help) = ("this msgid has no msgstr", "add a line: msgstr \"\"");
                return Err(CatalogueFault::new(&self.current.span, message, help));
            }
        }
        Ok(())
    }
}

fn unquoted(quoted: &str, span: &Range<usize>) -> Result<String, CatalogueFault> {
    let fault = |message, help| Err(CatalogueFault::new(span, message, help));
    let Some(inside) = quoted.strip_prefix('"') else {
        return fault("this text does not begin with a straight quote", "put \" at each end");
    };
    let (mut text, mut letters) = (String::new(), inside.chars());
    loop {
        text.push(match letters.next() {
            Some('"') if letters.as_str().is_empty() => return Ok(text),
            Some('"') => return fault("the text goes on after a quote", "inside it, write \\\""),
            None => return fault("this text has no closing quote", "end the line with \""),
            Some('\\') => match letters.next() {
                Some('n') => '\n',
                Some('t') => '\t',
                Some(sign @ ('"' | '\\')) => sign,
                _ => return fault("this \\ means nothing", "write \\n, \\t, \\\" or \\\\"),
            },
            Some(letter) => letter,
        });
    }
}

impl PoEntry {
    /// One to translate, from this file.
    pub fn at(file: &str, english: String) -> Self {
        Self { comments: vec![format!("#: {file}")], english, ..Self::default() }
    }

    /// As against a lesson's prose.
    pub fn is_of_the_program(&self) -> bool {
        self.comments.iter().any(|comment| comment.ends_with(".rs"))
    }
}

impl fmt::Display for PoEntry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.comments.iter().try_for_each(|comment| writeln!(f, "{comment}"))?;
        if self.is_fuzzy {
            writeln!(f, "#, fuzzy")?;
        }
        writeln!(f, "msgid {}\nmsgstr {}", quoted(&self.english), quoted(&self.translated))
    }
}

/// Text of several lines starts on a line of its own, as gettext writes it.
fn quoted(text: &str) -> String {
    let line = |line: &str| {
        let escaped = line.replace('\\', "\\\\").replace('"', "\\\"");
        format!("\"{}\"", escaped.replace('\n', "\\n").replace('\t', "\\t"))
    };
    if !text.contains('\n') {
        return line(text);
    }
    format!("\"\"\n{}", Vec::from_iter(text.split_inclusive('\n').map(line)).join("\n"))
}
