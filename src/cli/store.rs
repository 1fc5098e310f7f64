//! The progress file. Every change is read, merged and written under a lock, so windows lose nothing.

use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::PathBuf;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use etcetera::BaseStrategy;

use super::files::{self, Replacement};
use crate::course::progress::{Progress, UnreadableProgress};

pub struct Store {
    folder: PathBuf,
}

impl Store {
    pub fn locate() -> Result<Self> {
        let platform = etcetera::choose_base_strategy().context("there is no home directory")?;
        // Windows has no state directory.
        let state = platform.state_dir().unwrap_or_else(|| platform.data_dir());
        Ok(Self { folder: state.join("sudoku-explain") })
    }

    fn path(&self) -> PathBuf {
        self.folder.join("progress.json")
    }

    /// What is saved, changing nothing on disk. Trouble is left for the next [`Store::update`] to report.
    pub fn peek(&self) -> Progress {
        fs::read(self.path())
            .ok()
            .and_then(|bytes| Progress::parse(&bytes).ok())
            .unwrap_or_default()
    }

    /// Waits for the lock no longer than `patience`. Returns a warning if a damaged file was set aside.
    pub fn update(
        &self,
        patience: Duration,
        change: impl FnOnce(&mut Progress),
    ) -> Result<Option<String>> {
        let updated = self.lock(patience).and_then(|_lock| self.rewrite(change));
        updated.with_context(|| files::name(&self.path()))
    }

    fn lock(&self, patience: Duration) -> Result<File> {
        fs::create_dir_all(&self.folder)?;
        // The file itself is replaced on every save, so the lock is on one that stays.
        let (lock, start) = (File::create(self.folder.join("progress.lock"))?, Instant::now());
        loop {
            match lock.try_lock() {
                Ok(()) => return Ok(lock),
                Err(TryLockError::Error(error)) => return Err(error.into()),
                Err(_) if start.elapsed() >= patience => bail!("another program has it locked"),
                Err(_) => thread::sleep(Duration::from_millis(2)),
            }
        }
    }

    fn rewrite(&self, change: impl FnOnce(&mut Progress)) -> Result<Option<String>> {
        let (mut progress, warning) = match fs::read(self.path())
            .map(|bytes| Progress::parse(&bytes))
        {
            Ok(Ok(progress)) => (progress, None),
            Ok(Err(UnreadableProgress::Newer)) => bail!("it was written by a newer explain"),
            Ok(Err(UnreadableProgress::Damaged)) => (Progress::default(), Some(self.set_aside()?)),
            Err(error) if error.kind() == io::ErrorKind::NotFound => (Progress::default(), None),
            Err(error) => return Err(error.into()),
        };
        change(&mut progress);
        // Nobody else is saving, so any temporary file is from a save that was killed.
        for entry in fs::read_dir(&self.folder)?.flatten() {
            if entry.file_name().to_string_lossy().starts_with(files::TEMPORARY_PREFIX) {
                let _ = fs::remove_file(entry.path());
            }
        }
        let mut replacement = Replacement::of(&self.path())?;
        writeln!(replacement.contents, "{}", serde_json::to_string_pretty(&progress)?)?;
        replacement.publish()?;
        Ok(warning)
    }

    fn set_aside(&self) -> Result<String> {
        let mut names = (1..).map(|n| self.folder.join(format!("progress.damaged-{n}.json")));
        let aside = names.find(|name| !name.exists()).context("there is no free name")?;
        fs::rename(self.path(), &aside)?;
        Ok(format!(
            "Warning: the progress file was damaged, so it starts again. The old one is kept as {}",
            files::name(&aside)
        ))
    }
}
