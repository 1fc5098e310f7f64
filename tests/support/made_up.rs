//! A made-up language, in which every word is Greek, so that any English that is left stands out.

use std::collections::BTreeSet;

/// Of languages, formats and keys, which stay as they are in every language.
const NAMES: &str = "Python Java Rust Enter Esc Tab Home End Backspace Ctrl";
/// The words of the programs that are shown, where no `<code>` marks them.
const CODE: &str = "all append args Array Arrays at board bool boolean Boxes class Clone clone col column Console \
    const cube def equals False false floor for foreach good Good if import in index int isqrt java keep Keep key len \
    Length length line Main main Math math new not ok or out print println public range return row seen set sort Sort \
    sorted sqrt Sqrt static String System True true turn unit using util value void Write \
    explain grade starter watch try lang csharp checker Checker py cs";

/// Fills in the template that `explain new FILE.po` writes.
pub fn catalogue(template: &str) -> String {
    let (header, entries) = template.split_once("\n\n").unwrap();
    let translated = |entry: &str| {
        let (start, _) = entry.split_once("\nmsgstr").unwrap();
        format!("{start}\nmsgstr {}\n\n", in_greek(start.split_once("msgid ").unwrap().1))
    };
    let entries = String::from_iter(entries.split("\n\n").map(translated));
    format!("{}\n\n{entries}", header.replace("Language: ", "Language: x-greek"))
}

fn in_greek(english: &str) -> String {
    let (mut greek, mut kept_until) = (String::new(), None);
    for (at, c) in english.char_indices() {
        let rest = &english[at + c.len_utf8()..];
        let is_followed_by =
            |end| rest.trim_start_matches(|c: char| c.is_ascii_lowercase()).starts_with(end);
        let is_escaped = english[..at].ends_with('\\');
        match (kept_until, c) {
            (Some(end), _) if c == end => kept_until = None,
            (None, '`') => kept_until = Some('`'),
            (None, '{') => kept_until = Some('}'),
            (None, '<') if is_followed_by('>') => kept_until = Some('>'),
            (None, '[') if is_followed_by(':') => kept_until = Some(':'),
            (None, 'a'..='z' | 'A'..='Z') if !is_escaped => {
                greek.extend(char::from_u32(
                    'α' as u32 + c.to_ascii_lowercase() as u32 - 'a' as u32,
                ));
                continue;
            }
            _ => {}
        }
        greek.push(c);
    }
    greek
}

/// In what a page shows, or gives a screen reader. Scripts, data and marked code are passed over.
pub fn english_in_html(html: &str) -> BTreeSet<String> {
    let (mut found, mut inside) = (BTreeSet::new(), Vec::new());
    for piece in html.split('<').skip(1) {
        let (tag, text) = piece.split_once('>').unwrap_or((piece, ""));
        let name = tag.split(' ').next().unwrap_or_default();
        match name.strip_prefix('/') {
            Some(closed) => inside.retain(|open| *open != closed),
            None if ["script", "style", "code", "pre", "thead", "label"].contains(&name) => {
                inside.push(name)
            }
            None => {}
        }
        if inside.iter().any(|open| ["script", "style", "code"].contains(open)) {
            continue;
        }
        let attributes = ["aria-label", "aria-valuetext", "placeholder", "data-box"];
        let values = attributes.iter().filter_map(|name| tag.split_once(&format!(" {name}=\"")));
        for (_, rest) in values {
            found.extend(english(rest.split('"').next().unwrap_or_default(), false));
        }
        found.extend(english(text, !inside.is_empty()));
    }
    found
}

pub fn english(text: &str, may_be_code: bool) -> BTreeSet<String> {
    let text = ["&quot;", "&amp;", "&lt;", "&gt;", "box ="]
        .iter()
        .fold(text.to_owned(), |text, it| text.replace(it, " "));
    let is_listed = |list: &str, word: &str| list.split(' ').any(|known| known == word);
    let words = text.split(|c: char| !c.is_ascii_alphabetic() && c != '_');
    let is_a_variable = |word: &str| word.contains('_') || word[1..].contains(char::is_uppercase);
    let words =
        words.filter(|word| word.len() > 1 && !is_a_variable(word) && !is_listed(NAMES, word));
    words.filter(|word| !(may_be_code && is_listed(CODE, word))).map(String::from).collect()
}
