//! The layers of docs/architecture.md, held by reading the source.

use std::fs;
use std::path::{Path, PathBuf};

/// Each layer, and those that it may use.
const LAYERS: [(&str, &str); 7] = [
    ("model", ""),
    ("scene", "model"),
    ("render", "scene model"),
    ("views", "scene model"),
    ("course", "views scene model"),
    ("player", "course views scene model"),
    ("web", "player course views render scene model"),
];
const FOR_THE_HOST: &str = "clap crossterm anyhow fs:: File:: process:: env:: thread:: Instant SystemTime stdin() stdout() stderr() println! eprint!";

/// Each source file under a folder, without its tests.
fn sources(folder: &Path) -> Vec<(PathBuf, String)> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let read = |path: PathBuf| match path.to_str().unwrap() {
        name if name.contains("tests") => Vec::new(),
        _ if path.is_dir() => sources(&path),
        name if name.ends_with(".rs") => {
            let source = fs::read_to_string(&path).unwrap();
            vec![(
                path,
                ["#[cfg(test)]\nmod tests {", "#[test]"]
                    .iter()
                    .fold(&*source, |code, tests| code.split(tests).next().unwrap())
                    .into(),
            )]
        }
        _ => Vec::new(),
    };
    paths.flat_map(read).collect()
}

#[test]
fn a_layer_uses_only_those_below_it_and_no_input_or_output() {
    for (layer, below) in LAYERS {
        let sources = sources(&Path::new("src").join(layer));
        assert!(sources.len() > 3, "{layer}");
        for (path, source) in sources {
            for rest in source.split("crate::").skip(1) {
                let used = rest.split(|c: char| !c.is_alphanumeric()).next().unwrap();
                let allowed =
                    below.split_whitespace().chain([layer, "words"]).any(|name| name == used);
                assert!(allowed, "{path:?} uses crate::{used}");
            }
            // Code for learners to read stands in strings.
            let code: String =
                source.replace("\\\"", "").replace("'\"'", "").split('"').step_by(2).collect();
            for word in FOR_THE_HOST.split(' ') {
                assert!(!code.contains(word), "{path:?} uses {word}");
            }
        }
    }
}
