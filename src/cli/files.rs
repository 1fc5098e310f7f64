//! Writing a file so that nobody ever sees half of it.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::words;

/// A path as it may appear in a message.
pub fn name(path: &Path) -> String {
    words::printable(&path.to_string_lossy())
}

/// A file's next contents. Dropping it leaves the old ones as they were.
pub struct Replacement {
    temporary: NamedTempFile,
    target: PathBuf,
}

impl Replacement {
    pub fn of(path: &Path) -> io::Result<Self> {
        // Through a link, it is the file that is replaced and not the link.
        let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        let folder = target.parent().filter(|folder| !folder.as_os_str().is_empty());
        // Created like any new file, not with the owner-only mode of a temporary one.
        let temporary = tempfile::Builder::new()
            .prefix(".explain-")
            .make_in(folder.unwrap_or(Path::new(".")), |path| File::create_new(path))?;
        if let Ok(old) = fs::metadata(&target) {
            if old.permissions().readonly() {
                return Err(io::ErrorKind::PermissionDenied.into());
            }
            temporary.as_file().set_permissions(old.permissions())?;
        }
        Ok(Self { temporary, target })
    }

    pub fn file(&mut self) -> &mut File {
        self.temporary.as_file_mut()
    }

    pub fn publish(self) -> io::Result<()> {
        self.temporary.as_file().sync_all()?;
        self.temporary.persist(self.target).map(drop).map_err(|failure| failure.error)
    }
}
