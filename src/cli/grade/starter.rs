//! Files for a learner to start from.

use std::fs;
use std::path::Path;

use anyhow::{Result, bail};

use crate::cli::files;
use crate::cli::format::Format;
use crate::cli::output::Output;
use crate::model::checker::Task;
use crate::model::checker::source::STARTER_MARK;
use crate::model::formula::Lang;
use crate::views::grade::rule;

/// A program with the reading and printing done, and the checker left to write.
fn starter(lang: Lang, task: Task) -> String {
    let source = match lang {
        Lang::Python => include_str!("starters/checker.py"),
        Lang::Javascript => include_str!("starters/checker.js"),
        Lang::Java => include_str!("starters/Checker.java"),
        Lang::C => include_str!("starters/checker.c"),
        Lang::Rust => include_str!("starters/checker.rs"),
    };
    let command = match task {
        Task::Full => "explain grade",
        Task::Partial => "explain grade --task partial",
    };
    source.replace("{rule}", &rule(task, "N")).replace("{command}", command)
}

/// Whether a file has nothing of the learner's in it: it is empty, or a starter as we wrote it.
fn is_untouched(file: &Path) -> bool {
    let mut starters = Lang::ALL
        .iter()
        .flat_map(|&lang| [Task::Full, Task::Partial].map(|task| starter(lang, task)));
    fs::read(file).is_ok_and(|bytes| {
        let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
        text.trim().is_empty() || starters.any(|starter| starter.lines().eq(text.lines()))
    })
}

/// Whether the source has a starter's mark, between the very lines that we put around it.
pub fn is_unwritten(source: &str) -> bool {
    fn around(text: &str) -> Option<(&str, &str)> {
        let (before, after) = text.split_once(STARTER_MARK)?;
        Some((before.lines().nth_back(1)?.trim(), after.lines().nth(1)?.trim()))
    }
    Lang::ALL.iter().any(|&lang| around(source) == around(&starter(lang, Task::Full)))
}

pub fn write(lang: Lang, task: Task, output: &Output) -> Result<()> {
    output.format("grade --starter", &[Format::Text])?;
    if let Some(file) = output.file().filter(|file| file.is_file() && !is_untouched(file))
        && files::stream(file)?.is_none()
    {
        let name = files::name(file);
        bail!("{name} has work in it, and --starter never overwrites that. Choose another name.");
    }
    output.say(&starter(lang, task))
}
