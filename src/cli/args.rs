//! The commands, and the top of `--help`.

use clap::{Parser, Subcommand};

use super::check::CheckArgs;
use super::grade::GradeArgs;
use super::homework::HomeworkArgs;
use super::kit::KitArgs;
use super::lesson::LessonArgs;
use super::lint::LintArgs;
use super::new::NewArgs;
use super::output::Output;
use super::shell::CompletionsArgs;
use super::try_formula::TryArgs;
use super::walk::{CellArgs, CompareArgs, WalkArgs};
use super::watch::WatchArgs;
use super::worksheet::WorksheetArgs;

const EXAMPLES: &str = "\
Examples:
  explain --size 4                 step through the boxes, and see 4x4 become 9x9

A teacher:
  explain kit sudoku               write everything for one class into that folder
  explain grade handed-in.zip      mark the homework

A learner:
  explain lesson                   take the course
  explain try                      write the formula yourself
  explain homework -o checker.py   start the whole checker
  explain watch checker.py         see which cells it reads
  explain grade checker.py         test it, and find the line to fix";

const EXIT_CODES: &str = "\
Exit codes: 0 fine; 1 the thing judged is wrong; 2 the request could not be carried out.";

/// Watch (cube_index, i, j) -> (row, col) being generated for the boxes of a sudoku
#[derive(Debug, Parser)]
#[command(name = "explain", version, before_help = EXAMPLES, after_help = EXIT_CODES)]
#[command(max_term_width = 100)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub walk: WalkArgs,
    #[command(flatten, next_help_heading = "Output")]
    pub output: Output,
}

// Deferred, so that a start builds the flags of one command and not of all.
#[derive(Debug, Subcommand)]
#[command(defer = true)]
pub enum Command {
    /// Write everything for one class: slides, a plan, the course, worksheets and homework
    #[command(
        before_help = "Examples:\n  explain kit sudoku\n  explain kit sudoku --lang java --locale he"
    )]
    Kit(KitArgs),
    /// Take or teach a lesson
    #[command(
        before_help = "Examples:\n  explain lesson\n  explain lesson --present\n  explain lesson 3 --answers\n  explain lesson --locale he -o course.html"
    )]
    Lesson(LessonArgs),
    /// Set the whole checker as homework, in a page or a file that tests it (9x9 by default)
    #[command(
        before_help = "Examples:\n  explain homework -o homework.html\n  explain homework --size 6 -o homework.html\n  explain homework -o Checker.java"
    )]
    Homework(HomeworkArgs),
    /// Printable exercises, and their keys (9x9 by default)
    #[command(
        before_help = "Examples:\n  explain worksheet --seed 7 --count 30 -o sheets.html\n  explain worksheet --seed 7 --count 30 --answers -o keys.html"
    )]
    Worksheet(WorksheetArgs),
    /// Test your own checker, and see the board that breaks it (9x9 by default)
    #[command(
        before_help = "Examples:\n  explain grade --starter -o checker.py\n  explain grade checker.py\n  explain grade submissions.zip -o marks.csv --feedback reports\n  explain grade --task partial -- ruby checker.rb"
    )]
    Grade(GradeArgs),
    /// Play the cells that your own program reads (9x9 by default)
    #[command(
        before_help = "Examples:\n  explain watch mine.py\n  explain watch loops.py --size 4\n  explain watch mine.py --board puzzle.txt"
    )]
    Watch(WatchArgs),
    /// Write the formula yourself, and see exactly what it does
    #[command(
        before_help = "Examples:\n  explain try\n  explain try --row \"cube_index // k + i\" --col \"cube_index % k + j\"\n  explain try --size 9 --box \"r // 3 * 3 + c // 3\""
    )]
    Try(TryArgs),
    /// Check real boards: rows, columns and boxes
    #[command(
        before_help = "Examples:\n  explain check --example latin --steps\n  explain check puzzles.csv --summary"
    )]
    Check(CheckArgs),
    /// Two sizes side by side, and the formula they share
    #[command(before_help = "Examples:\n  explain compare\n  explain compare 6 12")]
    Compare(CompareArgs),
    /// The way back: which (cube_index, i, j) reaches a cell
    #[command(before_help = "Examples:\n  explain cell 5 7\n  explain cell 3 4 --size 6")]
    Cell(CellArgs),
    /// Start a lesson or a translation of your own
    #[command(
        before_help = "Examples:\n  explain new mine.toml\n  explain new mine.toml --from 3\n  explain new fr.po"
    )]
    New(NewArgs),
    /// Check lessons and translations for mistakes
    #[command(before_help = "Examples:\n  explain lint mine.toml\n  explain lint fr.po")]
    Lint(LintArgs),
    /// Print a completion script for a shell
    #[command(
        before_help = "Examples:\n  explain completions bash -o explain.bash\n  explain completions powershell -o explain.ps1"
    )]
    Completions(CompletionsArgs),
    /// Print the man page
    #[command(before_help = "Example:\n  explain man -o explain.1")]
    Man,
}
