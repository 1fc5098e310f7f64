//! Writing a file so that nobody ever sees half of it, and nothing else is lost or left behind.

use std::fs::{self, File};
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};

use same_file::Handle;

use crate::run::interrupts::Interrupts;
pub use crate::words::path as name;

/// How the name of a file begins in the moment before it takes another's place.
pub const TEMPORARY_PREFIX: &str = ".explain-";
/// As many as Linux follows.
const MOST_LINKS: usize = 40;

/// What follows the last dot of a file's name, in lower case.
pub fn ending(path: &Path) -> String {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    name.rsplit_once('.').map_or("", |(_, ending)| ending).into()
}

/// Whether two paths lead to one file or folder. A pipe is never opened, since that could block.
pub fn are_same(first: &Path, second: &Path) -> bool {
    let may_be_opened = |path: &Path| path.is_file() || path.is_dir();
    may_be_opened(first)
        && may_be_opened(second)
        && same_file::is_same_file(first, second).unwrap_or(false)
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
pub fn through_links(path: &Path) -> impl Iterator<Item = PathBuf> {
    let target = |link: &PathBuf| Some(folder_of(link).join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.to_owned()), target).take(MOST_LINKS)
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Such as `NUL`, which can be opened although it does not exist.
fn is_windows_device(path: &Path) -> bool {
    std::path::absolute(path).is_ok_and(|path| path.to_string_lossy().starts_with(r"\\.\"))
}

/// Standard output or standard error, if the shell has sent it to this file.
fn own_stream(path: &Path) -> Option<Handle> {
    if !path.is_file() {
        return None;
    }
    let file = Handle::from_path(path).ok()?;
    [Handle::stdout(), Handle::stderr()].into_iter().flatten().find(|ours| *ours == file)
}

/// Whether a path can only be appended to, never replaced: a device, a pipe, or a file that the
/// shell has opened for us, as in `-o /dev/stdout >> log`.
fn is_stream(path: &Path) -> bool {
    if !path.is_file() {
        return path.exists() || is_windows_device(path);
    }
    let is_descriptor = |link: PathBuf| are_same(folder_of(&link), Path::new("/dev/fd"));
    own_stream(path).is_some() || through_links(path).any(is_descriptor)
}

/// Whether writing to this path would take the place of a file.
pub fn would_be_replaced(path: &Path) -> bool {
    path.is_file() && !is_stream(path)
}

/// Opens a path that can only be appended to. `None` for any other.
pub fn stream(path: &Path) -> io::Result<Option<File>> {
    if let Some(ours) = own_stream(path) {
        ours.as_file().try_clone().map(Some)
    } else if is_stream(path) {
        File::options().append(true).open(path).map(Some)
    } else {
        Ok(None)
    }
}

/// Gives a file these contents, whole or not at all.
pub fn replace(path: &Path, contents: &[u8]) -> io::Result<()> {
    let mut replacement = Replacement::of(path)?;
    replacement.contents.write_all(contents)?;
    replacement.publish()
}

/// A file's next contents. They have no name until they are whole, so nobody sees half of them.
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
