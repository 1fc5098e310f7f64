//! A copy of a learner's file and of the files that it names, so that none of the originals is
//! within reach of its working folder, its `__file__` or its `__dirname`.
//!
//! The whole folder is not copied, because it may hold a class, or all of someone's downloads.

use std::collections::{BTreeSet, HashSet};
use std::fs;
use std::io;
use std::path::{Component, Path, PathBuf};

/// How many of the folders above the file are copied by name, for paths such as `../units.h`.
const LEVELS: usize = 3;
const MOST_FILES: usize = 1000;
const MOST_BYTES: u64 = 64 << 20;
/// What an `import` or a `require` may leave off a file's name.
const IMPLIED_ENDINGS: [&str; 5] = ["", ".py", ".js", ".cjs", ".json"];
/// The endings of files that can name others in turn.
const CODE_ENDINGS: [&str; 11] =
    ["py", "js", "cjs", "mjs", "c", "cc", "cpp", "h", "hh", "hpp", "inc"];

/// Copies what `text`, a file in `home`, names. The copy of `home` is made under `root`, and returned.
pub fn make(text: &str, home: &Path, root: &Path) -> io::Result<PathBuf> {
    Ok(copy_all(text, home, root)?.0)
}

/// The files that belong with a program: those that a copy of it would take along.
pub fn belongings(program: &Path, text: &str) -> io::Result<Vec<PathBuf>> {
    let program = std::path::absolute(program)?;
    let scratch = tempfile::tempdir()?;
    Ok(copy_all(text, program.parent().unwrap_or(&program), scratch.path())?.1)
}

/// The copy of `home`, and the originals of all that was copied.
fn copy_all(text: &str, home: &Path, root: &Path) -> io::Result<(PathBuf, Vec<PathBuf>)> {
    let home = fs::canonicalize(home)?;
    let original_root = home.ancestors().take(LEVELS + 1).last().unwrap_or(&home);
    let home = home.strip_prefix(original_root).map_err(io::Error::other)?;
    fs::create_dir_all(root.join(home))?;
    let mut copier = Copier {
        original_root,
        root,
        home,
        seen: HashSet::new(),
        originals: Vec::new(),
        bytes_left: MOST_BYTES,
        unread: vec![(home.into(), text.into())],
    };
    while let Some((folder, code)) = copier.unread.pop() {
        copier.copy_named(&folder, &code);
    }
    copier.copy_from_current_folder(text);
    // Collected, since joining an empty path leaves a slash at the end.
    Ok((root.join(home).components().collect(), copier.originals))
}

/// Every path here but the two roots is relative to both of them.
struct Copier<'a> {
    original_root: &'a Path,
    root: &'a Path,
    home: &'a Path,
    seen: HashSet<PathBuf>,
    originals: Vec<PathBuf>,
    bytes_left: u64,
    /// The folder and the text of each copied file whose names have yet to be followed.
    unread: Vec<(PathBuf, String)>,
}

impl Copier<'_> {
    fn copy_named(&mut self, folder: &Path, code: &str) {
        let names: BTreeSet<&str> = quoted(code).chain(imported(code)).collect();
        for base in BTreeSet::from([folder, self.home]) {
            for name in &names {
                for ending in IMPLIED_ENDINGS {
                    if let Some(path) = resolve(base, &format!("{name}{ending}")) {
                        self.copy(&path);
                    }
                }
            }
        }
    }

    /// Run by hand, it would find its data where the command was typed.
    fn copy_from_current_folder(&mut self, code: &str) {
        for name in quoted(code).filter(|name| name.contains('.')) {
            if let Some(path) = resolve(Path::new(""), name)
                && path.is_file()
                && self.is_new(&self.home.join(&path))
            {
                self.copy_file(&path, &self.home.join(&path));
            }
        }
    }

    fn copy(&mut self, path: &Path) {
        let original = self.original_root.join(path);
        if !original.exists() || self.home.starts_with(path) || !self.is_new(path) {
            return;
        }
        if let Ok(entries) = fs::read_dir(&original) {
            for entry in entries.flatten().take(MOST_FILES) {
                self.copy(&path.join(entry.file_name()));
            }
        } else {
            self.copy_file(&original, path);
        }
    }

    fn is_new(&mut self, path: &Path) -> bool {
        self.seen.len() < MOST_FILES && self.seen.insert(path.into())
    }

    /// A file that cannot be copied is left out, and the checker's own error will say what is missing.
    fn copy_file(&mut self, original: &Path, path: &Path) -> Option<()> {
        // Looked at before it is opened, since opening a pipe can block.
        let size = fs::metadata(original).ok().filter(fs::Metadata::is_file)?.len();
        self.originals.push(original.into());
        self.bytes_left = self.bytes_left.checked_sub(size)?;
        let (bytes, folder) = (fs::read(original).ok()?, path.parent()?);
        fs::create_dir_all(self.root.join(folder)).ok()?;
        fs::write(self.root.join(path), &bytes).ok()?;
        if CODE_ENDINGS.contains(&path.extension()?.to_str()?) {
            self.unread.push((folder.into(), String::from_utf8_lossy(&bytes).into_owned()));
        }
        Some(())
    }
}

/// Every piece of a line that has a quote on each side.
fn quoted(code: &str) -> impl Iterator<Item = &str> {
    code.lines().flat_map(|line| {
        let pieces: Vec<&str> = line.split(['"', '\'', '`']).collect();
        pieces.get(1..pieces.len() - 1).unwrap_or_default().to_vec()
    })
}

/// Every word of a line that imports something.
fn imported(code: &str) -> impl Iterator<Item = &str> {
    let lines = code.lines().filter(|line| line.contains("import"));
    lines.flat_map(|line| line.split(|c: char| !c.is_alphanumeric() && c != '_'))
}

/// `None` unless the name ends in a file or folder under the root. A first `/` is passed over, as
/// it is in `__dirname + "/boards.txt"`.
fn resolve(base: &Path, name: &str) -> Option<PathBuf> {
    Path::new(name).file_name()?;
    let mut path = base.to_owned();
    for part in Path::new(name).components() {
        match part {
            Component::Normal(part) => path.push(part),
            Component::ParentDir => path = path.parent()?.into(),
            Component::CurDir | Component::RootDir => {}
            Component::Prefix(_) => return None,
        }
    }
    Some(path)
}
