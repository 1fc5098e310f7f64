//! Writing a file so that nobody ever sees half of it, and nothing else is lost or left behind.

use std::fs::{self, File};
use std::io::{self, Seek};
use std::path::{Path, PathBuf};

use same_file::Handle;

use super::interrupts::Interrupts;
use crate::words;
use std::io::Read;

/// How the name of a file begins in the moment before it takes another's place.
pub const TEMPORARY_PREFIX: &str = ".explain-";
/// As many as Linux follows.
const MOST_LINKS: usize = 40;

/// A path as it may appear in a message.
pub fn name(path: &Path) -> String {
    words::printable(&path.to_string_lossy())
}

/// A file's text, and whether it was valid. `None` if it has more than `most` bytes.
pub fn read_text(path: &Path, most: usize) -> io::Result<Option<(String, bool)>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(most as u64 + 1).read_to_end(&mut bytes)?;
    // A byte order mark overrides UTF-8.
    let (text, _, malformed) = encoding_rs::UTF_8.decode(&bytes);
    Ok((bytes.len() <= most).then(|| (text.into(), !malformed)))
}

/// The path, then each link's target in turn. The last need not exist.
fn through_links(path: &Path) -> impl Iterator<Item = PathBuf> {
    let target = |link: &PathBuf| Some(folder_of(link).join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.to_owned()), target).take(MOST_LINKS)
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Such as `NUL`, which can be opened although it does not exist.
fn is_windows_device(path: &Path) -> bool {
    std::path::absolute(path).is_ok_and(|path| path.to_string_lossy().starts_with(r"\\.\"))
}

/// Opens what can only be written onward, never replaced: a device, a pipe, or a file that the
/// shell has opened for us, as in `-o /dev/stdout >> log`.
pub fn stream(path: &Path) -> io::Result<Option<File>> {
    if path.is_file()
        && let Ok(file) = Handle::from_path(path)
        && let Some(ours) =
            [Handle::stdout(), Handle::stderr()].into_iter().flatten().find(|ours| *ours == file)
    {
        return ours.as_file().try_clone().map(Some);
    }
    let is_descriptor =
        |link: PathBuf| same_file::is_same_file(folder_of(&link), "/dev/fd").unwrap_or(false);
    let is_stream = match path.is_file() {
        true => through_links(path).any(is_descriptor),
        false => path.exists() || is_windows_device(path),
    };
    is_stream.then(|| File::options().append(true).open(path)).transpose()
}

/// A file's next contents. They have no name until they are whole, so even `kill -9` leaves nothing.
pub struct Replacement {
    pub contents: File,
    target: PathBuf,
}

impl Replacement {
    pub fn of(path: &Path) -> io::Result<Self> {
        match fs::metadata(path) {
            Ok(old) if old.permissions().readonly() => {
                return Err(io::ErrorKind::PermissionDenied.into());
            }
            Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error),
            _ => {}
        }
        let target = through_links(path).last().unwrap_or_default();
        Ok(Self { contents: tempfile::tempfile_in(folder_of(&target))?, target })
    }

    pub fn publish(mut self) -> io::Result<()> {
        let interrupts = Interrupts::hold()?;
        // Created like any new file, not with the owner-only mode of a temporary one.
        let mut named = tempfile::Builder::new()
            .prefix(TEMPORARY_PREFIX)
            .make_in(folder_of(&self.target), |path| File::create_new(path))?;
        if let Ok(old) = fs::metadata(&self.target) {
            named.as_file().set_permissions(old.permissions())?;
        }
        self.contents.rewind()?;
        io::copy(&mut self.contents, named.as_file_mut())?;
        interrupts.check()?;
        named.as_file().sync_all()?;
        named.persist(self.target).map(drop).map_err(|failure| failure.error)
    }
}
