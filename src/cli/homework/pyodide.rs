//! Gets Pyodide, which is CPython for a browser. It is other people's code, so the program holds none of it.

use std::fs;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use base64::prelude::{BASE64_STANDARD, Engine};
use etcetera::BaseStrategy;
use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use indicatif::ProgressBar;
use sha2::{Digest, Sha256};

use crate::cli::{complain, files};

pub const VERSION: &str = "314.0.8";
const PACKAGE_HASH: &str = "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb";
/// All that a page needs of the package, each with its SHA-256.
const FILES: [(&str, &str); 5] = [
    ("pyodide.mjs", "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70"),
    ("pyodide.asm.mjs", "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972"),
    ("pyodide.asm.wasm", "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329"),
    ("python_stdlib.zip", "2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28"),
    ("pyodide-lock.json", "5dc2fc119108bc148c7457dc86e7675b5c87e1cafd420b9c34c1eaef7b36c010"),
];
const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };

/// Each file by name, gzipped and in base64.
pub type PackedPyodide = Vec<(&'static str, String)>;

/// From the user's `folder`, or else the cache, or else npm.
pub fn packed(folder: Option<&Path>) -> Result<PackedPyodide> {
    let contents = match folder {
        Some(folder) => from_folder(folder).map_err(|why| anyhow!("{why:#}. {}", how_to_get()))?,
        None => from_package(&cached_or_fetched()?)?,
    };
    let pack = |((name, _), bytes): (&(&'static str, &str), Vec<u8>)| {
        let mut gzip = GzEncoder::new(Vec::new(), Compression::new(2));
        gzip.write_all(&bytes)?;
        Ok((*name, BASE64_STANDARD.encode(gzip.finish()?)))
    };
    FILES.iter().zip(contents).map(pack).collect()
}

fn how_to_get() -> String {
    format!(
        "With Node.js, which has npm, and a network, explain fetches it by itself. Or download the npm package pyodide@{VERSION} (pyodide-{VERSION}.tgz) on another computer, unpack it, and name its folder with --pyodide."
    )
}

fn hash(bytes: &[u8]) -> String {
    Sha256::digest(bytes).iter().map(|byte| format!("{byte:02x}")).collect()
}

fn from_folder(folder: &Path) -> Result<Vec<Vec<u8>>> {
    // The package unpacks into a folder of this name.
    let folder = Some(folder.join("package")).filter(|it| it.is_dir()).unwrap_or(folder.into());
    let read = |&(name, expected): &(&str, &str)| {
        let path = folder.join(name);
        let bytes =
            fs::read(&path).with_context(|| format!("cannot read {}", files::name(&path)))?;
        if hash(&bytes) != expected {
            bail!("{} is of another version of Pyodide, or is damaged", files::name(&path));
        }
        Ok(bytes)
    };
    FILES.iter().map(read).collect()
}

/// Its hash has been checked.
fn from_package(package: &[u8]) -> Result<Vec<Vec<u8>>> {
    let mut contents = vec![Vec::new(); FILES.len()];
    for entry in tar::Archive::new(GzDecoder::new(package)).entries()? {
        let mut entry = entry?;
        let path = entry.path()?.into_owned();
        if let Some(at) = FILES.iter().position(|(name, _)| path.ends_with(name)) {
            entry.read_to_end(&mut contents[at])?;
        }
    }
    Ok(contents)
}

fn package_name() -> String {
    format!("pyodide-{VERSION}.tgz")
}

fn cache() -> Option<PathBuf> {
    let platform = etcetera::choose_base_strategy().ok()?;
    Some(platform.cache_dir().join("sudoku-explain").join(package_name()))
}

fn cached_or_fetched() -> Result<Vec<u8>> {
    let cached = cache().and_then(|file| fs::read(file).ok());
    if let Some(package) = cached.filter(|package| hash(package) == PACKAGE_HASH) {
        return Ok(package);
    }
    let package = fetch().map_err(|why| {
        anyhow!("a page that runs Python needs Pyodide, and {why:#}. {}", how_to_get())
    })?;
    if let Some(file) = cache()
        && let Err(why) = keep(&file, &package)
    {
        complain(&format!(
            "note: cannot write {}, so it will be fetched again: {why}",
            files::name(&file)
        ));
    }
    Ok(package)
}

/// One that is cut short fails its hash, and is fetched again.
fn keep(file: &Path, package: &[u8]) -> io::Result<()> {
    fs::create_dir_all(file.parent().unwrap_or(file))?;
    fs::write(file, package)
}

fn fetch() -> Result<Vec<u8>> {
    let folder = tempfile::tempdir().context("there is no temporary folder")?;
    let mut npm = Command::new(NPM);
    npm.args(["pack", &format!("pyodide@{VERSION}"), "--loglevel=error", "--fetch-retries=0"]);
    npm.current_dir(&folder).stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::piped());
    let running = match npm.spawn() {
        Err(why) if why.kind() == io::ErrorKind::NotFound => {
            bail!("npm, which would fetch it, is not installed")
        }
        spawned => spawned.context("npm cannot be run")?,
    };
    complain(&format!("Fetching Pyodide {VERSION} with npm (6.5 MB). This happens only once."));
    let spinner = ProgressBar::new_spinner();
    spinner.enable_steady_tick(Duration::from_millis(100));
    let ran = running.wait_with_output()?;
    spinner.finish_and_clear();
    if !ran.status.success() {
        let errors = String::from_utf8_lossy(&ran.stderr);
        bail!("npm could not fetch it ({})", errors.lines().next().unwrap_or("it gave no reason"));
    }
    let package = fs::read(folder.path().join(package_name())).context("npm left no package")?;
    if hash(&package) != PACKAGE_HASH {
        bail!("what npm fetched has the wrong hash, so it was not used");
    }
    Ok(package)
}
