//! The layers of docs/architecture.md, held by reading every module of the source.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// Each module at the top, and the others that it may use.
const LAYERS: [(&str, &str); 15] = [
    ("geometry", "trace"),
    ("trace", "geometry"),
    ("board", "geometry"),
    ("words", ""),
    ("locale", "words"),
    ("model", "locale words"),
    ("grading", "model locale words"),
    ("scene", "model locale words"),
    ("render", "scene model locale words"),
    ("views", "scene grading model locale words"),
    ("course", "views scene grading model locale words"),
    ("player", "course views scene grading model locale words"),
    ("run", "grading model locale words"),
    ("web", "player course views render scene grading model locale words"),
    ("cli", "web run player course views render scene grading model locale words"),
];
/// Only `cli` may use these.
const FOR_THE_TERMINAL: &str = "clap clap_complete clap_mangen crossterm indicatif \
    print println eprint eprintln dbg stdin stdout stderr";
/// Only `cli` and `run` may use these.
const FOR_THE_COMPUTER: &str =
    "anstream anyhow tempfile fs File process env thread net Instant SystemTime";
/// In these, no files may import each other, however indirectly.
const WITHOUT_CIRCLES: [&str; 2] = ["grading", "run"];
/// Programs for learners, which are text to the crate.
const STARTERS: &str = "src/grading/starters";

/// Such as `["grading", "boards", "case"]`.
type ModulePath = Vec<String>;

/// What a file has in it, apart from its tests, which may use anything.
#[derive(Default)]
struct SourceFile {
    path: PathBuf,
    /// Every path into the crate, from its root.
    uses: BTreeSet<ModulePath>,
    /// The parts of every other path, and the name of every macro.
    outside_names: BTreeSet<String>,
    children: Vec<ModulePath>,
    defines_things: bool,
}

#[derive(Default)]
struct ModuleTree {
    files: BTreeMap<ModulePath, SourceFile>,
    /// With those that hold only tests.
    every_file: BTreeSet<PathBuf>,
}

/// Where the tokens that are being read stand.
#[derive(Clone)]
struct Position {
    file: ModulePath,
    folder: PathBuf,
    module: ModulePath,
    is_test: bool,
    /// What a `#[path]` has just said of the next module.
    next_file: Option<PathBuf>,
}

impl ModuleTree {
    fn from_root(root: &Path) -> Self {
        let mut tree = Self::default();
        tree.read_file(root, root.parent().unwrap(), &[], false);
        tree
    }

    fn read_file(&mut self, path: &Path, src: &Path, module: &[String], is_test: bool) {
        self.every_file.insert(path.into());
        if !is_test {
            self.files
                .insert(module.into(), SourceFile { path: path.into(), ..Default::default() });
        }
        let tokens = fs::read_to_string(path).unwrap().parse().unwrap();
        let (file, folder) = (module.into(), path.parent().unwrap().into());
        let start = Position { file, folder, module: module.into(), is_test, next_file: None };
        self.read(tokens, src, &start);
    }

    fn read(&mut self, tokens: TokenStream, src: &Path, outer: &Position) {
        let tokens = Vec::from_iter(tokens);
        let (mut rest, mut at) = (&tokens[..], outer.clone());
        while !rest.is_empty() {
            let taken = self.read_next(rest, src, &mut at);
            // An attribute that marks a test lasts to the end of its item.
            if is_sign(&rest[taken - 1], ';') || braces(&rest[taken - 1]).is_some() {
                at.is_test = outer.is_test;
            }
            rest = &rest[taken..];
        }
    }

    /// Gives the number of tokens that it has dealt with.
    fn read_next(&mut self, tokens: &[TokenTree], src: &Path, at: &mut Position) -> usize {
        match tokens {
            [hash, TokenTree::Group(attribute), ..] if is_sign(hash, '#') => {
                let text = attribute.stream().to_string().replace(' ', "");
                at.is_test |= text == "test" || text == "cfg(test)";
                if let Some(path) = text.strip_prefix("path=") {
                    at.next_file = Some(at.folder.join(path.trim_matches('"')));
                }
                self.read(attribute.stream(), src, at);
                2
            }
            [TokenTree::Ident(keyword), name, body, ..] if keyword == "mod" => {
                let module = [&at.module[..], &[name.to_string()]].concat();
                if let Some(inline) = braces(body) {
                    self.read(inline, src, &Position { module, ..at.clone() });
                } else {
                    let file = at.next_file.take().unwrap_or_else(|| file_of(&module, src));
                    self.read_file(&file, src, &module, at.is_test);
                    self.note(at, |file| file.children.push(module));
                }
                3
            }
            [TokenTree::Ident(word), after @ ..] => {
                let (paths, taken) = paths_at(tokens);
                let is_macro = after.first().is_some_and(|next| is_sign(next, '!'));
                self.note(at, |file| {
                    file.defines_things |=
                        ["fn", "struct", "enum", "const", "use"].iter().any(|it| word == it);
                    for path in paths.into_iter().filter(|path| path.len() > 1 || is_macro) {
                        match from_the_root(&path, &at.module) {
                            Some(inside) => _ = file.uses.insert(inside),
                            None => file.outside_names.extend(path),
                        }
                    }
                });
                taken
            }
            [TokenTree::Group(group), ..] => {
                self.read(group.stream(), src, at);
                1
            }
            _ => 1,
        }
    }

    fn note(&mut self, at: &Position, change: impl FnOnce(&mut SourceFile)) {
        if !at.is_test {
            change(self.files.get_mut(&at.file).unwrap());
        }
    }

    /// The files that one imports. Importing a folder counts as importing all that is in it.
    fn imports(&self, module: &ModulePath) -> BTreeSet<&ModulePath> {
        let home_of = |path: &ModulePath| {
            let homes = self.files.keys().filter(|home| path.starts_with(home));
            homes.max_by_key(|home| home.len())
        };
        let file = &self.files[module];
        let homes = file.uses.iter().chain(&file.children).filter_map(home_of);
        homes.filter(|home| *home != module && !home.is_empty()).collect()
    }

    /// The files of a layer that lead back to themselves.
    fn in_circles(&self, layer: &str) -> Vec<&Path> {
        let leads_back = |start: &ModulePath| {
            let (mut reached, mut next) = (BTreeSet::new(), vec![start]);
            while let Some(module) = next.pop() {
                next.extend(self.imports(module).into_iter().filter(|&it| reached.insert(it)));
            }
            reached.contains(start)
        };
        let in_layer = self.files.iter().filter(|(module, _)| layer_of(module) == Some(layer));
        in_layer.filter(|(module, _)| leads_back(module)).map(|(_, file)| &*file.path).collect()
    }

    fn breaches(&self) -> Vec<String> {
        let mut breaches = Vec::new();
        for (module, file) in &self.files {
            let Some(layer) = layer_of(module) else { continue };
            let Some((_, below)) = LAYERS.iter().find(|(name, _)| *name == layer) else {
                breaches.push(format!("{layer} is in no layer"));
                continue;
            };
            for used in self.imports(module).into_iter().filter_map(|used| layer_of(used)) {
                if used != layer && !below.split(' ').any(|name| name == used) {
                    breaches.push(format!("{} uses {used}", module.join("::")));
                }
            }
            let forbidden: &[&str] = match layer {
                "cli" => &[],
                "run" => &[FOR_THE_TERMINAL],
                _ => &[FOR_THE_TERMINAL, FOR_THE_COMPUTER],
            };
            for name in forbidden.iter().flat_map(|names| names.split_whitespace()) {
                if file.outside_names.contains(name) {
                    breaches.push(format!("{} uses {name}", module.join("::")));
                }
            }
        }
        breaches
    }
}

fn layer_of(module: &[String]) -> Option<&str> {
    module.first().map(String::as_str)
}

fn file_of(module: &[String], src: &Path) -> PathBuf {
    let stem = src.join(PathBuf::from_iter(module));
    if stem.join("mod.rs").exists() { stem.join("mod.rs") } else { stem.with_extension("rs") }
}

fn is_sign(token: &TokenTree, sign: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == sign)
}

fn braces(token: &TokenTree) -> Option<TokenStream> {
    match token {
        TokenTree::Group(group) if group.delimiter() == Delimiter::Brace => Some(group.stream()),
        _ => None,
    }
}

/// The paths that begin at the first token, as `a::{b, c::d}` is two, and how many tokens they take.
fn paths_at(tokens: &[TokenTree]) -> (Vec<ModulePath>, usize) {
    if let Some(list) = tokens.first().and_then(braces) {
        let list = Vec::from_iter(list);
        let items = list.split(|token| is_sign(token, ',')).filter(|item| !item.is_empty());
        return (items.flat_map(|item| paths_at(item).0).collect(), 1);
    }
    let first = [tokens[0].to_string()];
    match tokens {
        [_, one, two, rest @ ..] if is_sign(one, ':') && is_sign(two, ':') && !rest.is_empty() => {
            let (tails, taken) = paths_at(rest);
            (tails.iter().map(|tail| [&first[..], tail].concat()).collect(), 3 + taken)
        }
        _ => (vec![first.into()], 1),
    }
}

/// `None` for a path that does not begin in this crate.
fn from_the_root(path: &[String], module: &[String]) -> Option<ModulePath> {
    let ups = path.iter().take_while(|part| *part == "super").count();
    match &*path[0] {
        "crate" => Some(path[1..].into()),
        "self" => Some([module, &path[1..]].concat()),
        "super" => Some([&module[..module.len() - ups], &path[ups..]].concat()),
        _ => None,
    }
}

fn rust_files(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let files = paths.flat_map(|path| if path.is_dir() { rust_files(&path) } else { vec![path] });
    files.filter(|file| file.extension().is_some_and(|ending| ending == "rs")).collect()
}

fn program_and_library() -> [ModuleTree; 2] {
    ["src/main.rs", "src/lib.rs"].map(|root| ModuleTree::from_root(Path::new(root)))
}

#[test]
fn every_source_file_is_read() {
    let read = BTreeSet::from_iter(program_and_library().into_iter().flat_map(|it| it.every_file));
    let mut unread = rust_files(Path::new("src"));
    unread.retain(|file| !read.contains(file));
    assert_eq!(unread, rust_files(Path::new(STARTERS)));
}

#[test]
fn a_layer_uses_only_those_below_it_and_only_a_host_has_input_or_output() {
    for tree in program_and_library() {
        assert_eq!(tree.breaches(), [""; 0]);
    }
}

#[test]
fn no_files_of_grading_or_run_import_each_other() {
    let [program, _] = program_and_library();
    for layer in WITHOUT_CIRCLES {
        assert_eq!(program.in_circles(layer), Vec::<&Path>::new());
        // Its code could reach its children with no path that is seen here.
        for (module, file) in &program.files {
            let is_a_mixed_folder = !file.children.is_empty() && file.defines_things;
            assert!(layer_of(module) != Some(layer) || !is_a_mixed_folder, "{:?}", file.path);
        }
    }
}

#[test]
fn a_breach_is_found_however_it_is_written() {
    let src = tempfile::tempdir().unwrap();
    fs::create_dir(src.path().join("grading")).unwrap();
    for (name, source) in [
        ("main.rs", "mod grading; mod run; mod views; mod extra;"),
        ("extra.rs", ""),
        ("views.rs", "#[cfg(test)] use crate::run::Only; const S: &str = \"crate::run::Text\";"),
        ("run.rs", "#[test] fn t() {} use clap::Args; use std::fs;"),
        ("grading/mod.rs", "mod a; mod b; mod c; mod d;"),
        ("grading/a.rs", "use crate::{grading::b::B, views::V};"),
        ("grading/b.rs", "fn f() { super::c::g(); super::super::run::h() }"),
        ("grading/c.rs", "use {super::a::A, std::{fs, io}};"),
        ("grading/d.rs", "use super::a::A; fn f() { println!() }"),
    ] {
        fs::write(src.path().join(name), source).unwrap();
    }
    let tree = ModuleTree::from_root(&src.path().join("main.rs"));
    let expected = [
        "extra is in no layer",
        "grading::a uses views",
        "grading::b uses run",
        "grading::c uses fs",
        "grading::d uses println",
        "run uses clap",
    ];
    assert_eq!(tree.breaches(), expected);
    let circle = ["a", "b", "c"].map(|name| src.path().join(format!("grading/{name}.rs")));
    assert_eq!(tree.in_circles("grading"), circle);
}
