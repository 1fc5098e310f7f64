//! Files for a learner to start from.

use crate::model::checker::Task;
use crate::model::formula::Lang;

/// A program with the reading and printing done, and the checker left to write.
pub fn starter(lang: Lang, task: Task) -> String {
    let source = match lang {
        Lang::Python => include_str!("starters/checker.py"),
        Lang::Javascript => include_str!("starters/checker.js"),
        Lang::Java => include_str!("starters/Checker.java"),
        Lang::C => include_str!("starters/checker.c"),
        Lang::Rust => include_str!("starters/checker.rs"),
    };
    match task {
        Task::Full => source.into(),
        Task::Partial => source
            .replace(Task::Full.rule(), task.rule())
            .replace("explain grade", "explain grade --task partial"),
    }
}
