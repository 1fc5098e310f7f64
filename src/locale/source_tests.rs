//! Keeps the built-in catalogues in step with the source and the lessons.

use std::fs;
use std::path::{Path, PathBuf};

use proc_macro2::{Delimiter, TokenStream, TokenTree};

use super::catalogue::{BUILT_IN, Catalogue, PoEntry};
use crate::course::lesson_file::prose;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

fn files_under(folder: &Path, ending: &str) -> Vec<PathBuf> {
    let mut paths = Vec::from_iter(fs::read_dir(folder).unwrap().map(|it| it.unwrap().path()));
    paths.sort();
    let inside = |path: PathBuf| match path.extension() {
        _ if path.is_dir() => files_under(&path, ending),
        Some(own) if own == ending => vec![path],
        _ => Vec::new(),
    };
    paths.into_iter().flat_map(inside).collect()
}

/// The templates of every `say!` and `phrase!` that is not in a test.
fn templates(code: TokenStream, found: &mut Vec<String>) {
    let (tokens, mut is_test) = (Vec::from_iter(code), false);
    for (n, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else {
            is_test &= token.to_string() != ";";
            continue;
        };
        let before =
            String::from_iter(tokens[n.saturating_sub(2)..n].iter().map(|it| it.to_string()));
        if is_test {
            is_test = group.delimiter() != Delimiter::Brace;
        } else if group.delimiter() == Delimiter::Bracket && before.ends_with('#') {
            is_test = ["test", "cfg (test)"].contains(&&*group.stream().to_string());
        } else {
            if before == "say!" || before == "phrase!" {
                found.extend(literals_of_macro(&Vec::from_iter(group.stream())));
            }
            templates(group.stream(), found);
        }
    }
}

fn literals_of_macro(tokens: &[TokenTree]) -> Vec<String> {
    let is = |n: usize, text: &str| tokens[n].to_string() == text;
    let follows_arrow = |n: usize| n > 1 && is(n - 2, "=") && is(n - 1, ">");
    let is_a_template =
        |&n: &usize| n == 0 || follows_arrow(n) || (is(0, "if") && is(n - 1, "else"));
    let literals = |n: usize| match &tokens[n] {
        TokenTree::Literal(literal) if n > 0 || !follows_a_pattern(tokens) => {
            vec![unescaped(&literal.to_string())]
        }
        TokenTree::Group(arms) if is(0, "when") => {
            literals_of_macro(&Vec::from_iter(arms.stream()))
        }
        _ => Vec::new(),
    };
    (0..tokens.len()).filter(is_a_template).flat_map(literals).collect()
}

/// Whether the first token begins an arm of a `when`, and so is a pattern.
fn follows_a_pattern(tokens: &[TokenTree]) -> bool {
    tokens.get(1).is_some_and(|next| next.to_string() != ",")
}

fn unescaped(literal: &str) -> String {
    let lines = Vec::from_iter(literal.split("\\\n").map(str::trim_start));
    serde_json::from_str(&lines.concat()).unwrap_or_else(|_| panic!("cannot read {literal}"))
}

/// The lessons first, since a class sees most of those. Each keeps its notes for translators.
fn wanted() -> Vec<PoEntry> {
    let root = Path::new(ROOT);
    let lessons = ["lessons", "src/course"].map(|it| files_under(&root.join(it), "toml")).concat();
    let mut sources = files_under(&root.join("src"), "rs");
    sources.retain(|path| !path.strip_prefix(root).unwrap().to_string_lossy().contains("test"));
    let (noted, mut entries) = (Catalogue::wanted(), Vec::<PoEntry>::new());
    for path in lessons.iter().chain(&sources) {
        let (text, mut found) = (fs::read_to_string(path).unwrap(), Vec::new());
        if lessons.contains(path) {
            found = prose::entries(&text);
        } else {
            templates(text.parse().unwrap(), &mut found);
        }
        let file = path.strip_prefix(root).unwrap().to_string_lossy().replace('\\', "/");
        for english in found {
            let mut entry = PoEntry::at(&file, english);
            if let Some(known) = entries.iter_mut().find(|known| known.english == entry.english) {
                known.comments.append(&mut entry.comments);
                known.comments.dedup();
                continue;
            }
            let comments =
                noted.iter().filter(|it| it.english == entry.english).flat_map(|it| &it.comments);
            entry.comments.splice(..0, comments.filter(|it| it.starts_with("#.")).cloned());
            entries.push(entry);
        }
    }
    entries
}

#[test]
fn each_built_in_catalogue_has_the_sentences_of_the_source_and_the_lessons() {
    for (tag, source) in BUILT_IN {
        let in_step = Catalogue::written(&wanted(), Catalogue::built_in(tag).as_ref());
        if std::env::var_os("UPDATE_CATALOGUES").is_some() {
            fs::write(format!("{ROOT}/src/locale/{tag}.po"), &in_step).unwrap();
        }
        assert!(
            source == in_step,
            "run `UPDATE_CATALOGUES=1 cargo test catalogue`, and translate what is new"
        );
    }
}

#[test]
fn each_built_in_catalogue_is_whole_and_sound() {
    for (_, source) in BUILT_IN {
        let catalogue = Catalogue::read(source).unwrap_or_else(|faults| panic!("{faults:#?}"));
        assert_eq!(catalogue.doubts(), []);
        let locale = catalogue.locale();
        let english = catalogue.entries.iter().map(|entry| &entry.english);
        assert_eq!(
            Vec::from_iter(english.filter(|it| locale.translation_of(it).is_none())),
            [""; 0]
        );
    }
}
