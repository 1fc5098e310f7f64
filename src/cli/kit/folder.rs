//! Writes a kit's folder. A list of checksums there tells its earlier files from anyone else's.

use std::collections::BTreeMap;
use std::fs;
use std::io;
use std::path::{Component, Path};

use anyhow::{Context, Result, bail};
use serde::{Deserialize, Serialize};

use crate::cli::{complain, files};

const LIST: &str = ".kit.json";

#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenFiles {
    written_by_explain: BTreeMap<String, u32>,
}

impl WrittenFiles {
    fn read(folder: &Path) -> Result<Self> {
        let list = folder.join(LIST);
        match what_is_at(&list)? {
            Occupant::Nothing => Ok(Self::default()),
            Occupant::File(bytes) => serde_json::from_slice(&bytes).map_err(|_| in_the_way(&list)),
            Occupant::Other => Err(in_the_way(&list)),
        }
    }

    fn has(&self, name: &str, contents: &[u8]) -> bool {
        self.written_by_explain.get(name) == Some(&crc32fast::hash(contents))
    }
}

enum Occupant {
    Nothing,
    File(Vec<u8>),
    /// A folder or a link.
    Other,
}

fn what_is_at(path: &Path) -> Result<Occupant> {
    let unreadable = || format!("cannot read {}", files::name(path));
    match fs::symlink_metadata(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Occupant::Nothing),
        found if found.as_ref().is_ok_and(|it| !it.is_file()) => Ok(Occupant::Other),
        _ => Ok(Occupant::File(fs::read(path).with_context(unreadable)?)),
    }
}

fn in_the_way(path: &Path) -> anyhow::Error {
    anyhow::anyhow!(
        "{} is not as kit wrote it, and kit never overwrites such a file. Move it, or choose another folder. Nothing was written.",
        files::name(path)
    )
}

/// `kit` has each file's path in the folder, and its text. If any is in the way, none is written.
pub fn write(folder: &Path, kit: &[(String, String)]) -> Result<()> {
    if folder.exists() && !folder.is_dir() {
        bail!("{} is a file, and a kit is a folder. Choose another name.", files::name(folder));
    }
    let earlier = WrittenFiles::read(folder)?;
    for (name, text) in kit {
        match what_is_at(&folder.join(name))? {
            Occupant::Nothing => {}
            Occupant::File(bytes) if earlier.has(name, &bytes) || bytes == text.as_bytes() => {}
            _ => return Err(in_the_way(&folder.join(name))),
        }
    }
    let mut now = WrittenFiles::default();
    for (name, text) in kit {
        write_file(&folder.join(name), text)?;
        now.written_by_explain.insert(name.clone(), crc32fast::hash(text.as_bytes()));
    }
    // An earlier kit's homework, say in another language, must not be handed out with this one.
    let is_inside =
        |name: &&String| Path::new(name).components().all(|it| matches!(it, Component::Normal(_)));
    let is_dropped = |name: &&String| !now.written_by_explain.contains_key(*name);
    for name in earlier.written_by_explain.keys().filter(is_inside).filter(is_dropped) {
        let path = folder.join(name);
        if matches!(what_is_at(&path)?, Occupant::File(bytes) if earlier.has(name, &bytes)) {
            fs::remove_file(&path)
                .with_context(|| format!("cannot remove {}", files::name(&path)))?;
            complain(&format!(
                "note: removed {}, which an earlier kit had and this one does not.",
                files::name(&path)
            ));
        }
    }
    write_file(&folder.join(LIST), &serde_json::to_string_pretty(&now)?)
}

fn write_file(path: &Path, text: &str) -> Result<()> {
    fs::create_dir_all(files::folder_of(path))
        .and_then(|()| files::replace(path, text.as_bytes()))
        .with_context(|| format!("cannot write {}", files::name(path)))
}
