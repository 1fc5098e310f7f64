//! The progress file. Every change is read, merged and written under a lock, so windows lose nothing.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use etcetera::BaseStrategy;

use super::files::{self, Replacement};
use crate::course::progress::{Progress, Unreadable};

pub struct Store {
    path: PathBuf,
}

impl Store {
    pub fn locate() -> Result<Self> {
        let platform = etcetera::choose_base_strategy().context("there is no home directory")?;
        // Windows has no state directory.
        let folder = platform.state_dir().unwrap_or_else(|| platform.data_dir());
        Ok(Self { path: folder.join("sudoku-explain").join("progress.json") })
    }

    /// What is saved, changing nothing on disk. Trouble is left for the next [`Store::update`] to report.
    pub fn peek(&self) -> Progress {
        fs::read(&self.path).ok().and_then(|bytes| Progress::parse(&bytes).ok()).unwrap_or_default()
    }

    /// Returns a warning if a damaged file had to be set aside.
    pub fn update(&self, change: impl FnOnce(&mut Progress)) -> Result<Option<String>> {
        self.locked_update(change).with_context(|| files::name(&self.path))
    }

    fn locked_update(&self, change: impl FnOnce(&mut Progress)) -> Result<Option<String>> {
        fs::create_dir_all(self.path.parent().unwrap_or(Path::new(".")))?;
        // The file itself is replaced on every save, so the lock is on one that stays.
        let lock = File::create(self.path.with_extension("lock"))?;
        lock.lock()?;
        let (mut progress, warning) = match fs::read(&self.path)
            .map(|bytes| Progress::parse(&bytes))
        {
            Ok(Ok(progress)) => (progress, None),
            Ok(Err(Unreadable::Newer)) => bail!("it was written by a newer explain"),
            Ok(Err(Unreadable::Damaged)) => (Progress::default(), Some(self.set_aside()?)),
            Err(error) if error.kind() == io::ErrorKind::NotFound => (Progress::default(), None),
            Err(error) => return Err(error.into()),
        };
        change(&mut progress);
        let mut replacement = Replacement::of(&self.path)?;
        writeln!(replacement.file(), "{}", serde_json::to_string_pretty(&progress)?)?;
        replacement.publish()?;
        Ok(warning)
    }

    fn set_aside(&self) -> Result<String> {
        let mut names = (1..).map(|n| self.path.with_extension(format!("damaged-{n}.json")));
        let aside = names.find(|name| !name.exists()).context("there is no free name")?;
        fs::rename(&self.path, &aside)?;
        Ok(format!(
            "Warning: the progress file was damaged, so it starts again. The old one is kept as {}",
            files::name(&aside)
        ))
    }
}
