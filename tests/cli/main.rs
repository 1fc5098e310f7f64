//! The real binary, as users run it.

mod calls;
mod check;
mod checkers;
mod class;
mod class_review;
mod course_languages;
mod downloads;
mod evidence;
mod files;
mod grade;
mod homework;
mod java;
mod java_watching;
mod javascript;
mod javascript_watching;
mod kit;
mod languages;
mod lesson;
mod listings;
mod locales;
#[path = "../support/made_up.rs"]
mod made_up;
mod manual;
mod mutants;
mod own_courses;
mod pages;
mod repairs;
mod report;
mod results;
mod review;
mod right_programs;
mod side_effects;
mod spellings;
#[cfg(unix)]
mod time_limits;
mod try_formula;
mod try_other_ways;
mod walk;
mod watch;
mod watch_ending;
#[path = "../support/zips.rs"]
mod zips;

#[cfg(unix)]
mod picture;
#[cfg(unix)]
mod player;
#[cfg(unix)]
#[path = "../support/pty.rs"]
mod pty;

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::Command;
use std::sync::LazyLock;
use std::{env, fs};

use tempfile::TempDir;

/// Makes `out/a.dll` of `a.cs`.
const BUILD_CSHARP: &str = "dotnet build a.cs --disable-build-servers -p:PublishAot=false --artifacts-path artifacts -o out";
const EXPLAIN: &str = env!("CARGO_BIN_EXE_explain");

/// With Python's own folder in it. A version manager's wrapper takes ten times as long to start.
static PATH: LazyLock<OsString> = LazyLock::new(|| {
    let asked = Command::new("python3").args(["-c", "import sys; print(sys.executable)"]).output();
    let python = PathBuf::from(String::from_utf8(asked.unwrap().stdout).unwrap().trim());
    let usual = Vec::from_iter(env::split_paths(&env::var_os("PATH").unwrap()));
    let own = python.parent().map(PathBuf::from).filter(|folder| !usual.contains(folder));
    env::join_paths(own.into_iter().chain(usual)).unwrap()
});

/// A folder to work in, which also holds the saved progress.
struct Desk(TempDir);

#[derive(Debug)]
struct Ran {
    code: i32,
    out: String,
    err: String,
}

impl Desk {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> &Self {
        fs::write(self.path(name), contents).unwrap();
        self
    }

    /// Python in which `DESK` is this folder. A checker runs from a copy, so `__file__` is elsewhere.
    #[cfg(unix)]
    fn knowing_its_place(&self, source: &str) -> String {
        format!("DESK = {:?}\n{source}", self.path(""))
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn command(&self, program: &str) -> assert_cmd::Command {
        let mut command = assert_cmd::Command::new(program);
        command
            .current_dir(self.0.path())
            .env("XDG_STATE_HOME", self.0.path())
            .env("XDG_CACHE_HOME", env!("CARGO_TARGET_TMPDIR"))
            .env("PATH", &*PATH)
            .env("TERM", "xterm");
        command.env_remove("NO_COLOR").env_remove("CLICOLOR_FORCE");
        command
    }

    /// Runs `explain` with a line of arguments, in which single quotes group.
    fn run(&self, line: &str) -> Ran {
        self.run_with(line, "", &[])
    }

    fn run_with(&self, line: &str, input: &str, variables: &[(&str, &str)]) -> Ran {
        let output = self
            .command(EXPLAIN)
            .args(words(line))
            .envs(variables.iter().copied())
            .write_stdin(input)
            .output()
            .unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Ran {
            code: output.status.code().unwrap(),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }

    /// Runs another program, which must succeed, and returns what it printed.
    fn tool(&self, line: &str) -> String {
        let words = words(line);
        let program = words[0].strip_prefix("./").map_or(words[0].into(), |name| self.path(name));
        let output = self.command(program.to_str().unwrap()).args(&words[1..]).assert().success();
        String::from_utf8(output.get_output().stdout.clone()).unwrap()
    }
}

impl Ran {
    fn json(&self) -> Vec<serde_json::Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// Whether the output has these words, wherever its lines are wrapped.
    fn says(&self, words: &str) -> bool {
        self.out.split_whitespace().collect::<Vec<_>>().join(" ").contains(words)
    }

    #[track_caller]
    fn is_refused(&self, why: &str) {
        assert!(self.code == 2 && self.out.is_empty() && self.err.contains(why), "{self:#?}");
    }
}

fn words(line: &str) -> Vec<&str> {
    let parts = line.split('\'').enumerate();
    parts
        .flat_map(
            |(n, part)| if n % 2 == 1 { vec![part] } else { part.split_whitespace().collect() },
        )
        .collect()
}

fn run(line: &str) -> Ran {
    Desk::new().run(line)
}
