//! The command layer: flags in, exit code out. Files, the terminal and the environment are touched here.

mod args;
mod authored;
mod check;
mod downloads;
mod files;
mod flags;
mod format;
mod grade;
mod homework;
mod kit;
mod lesson;
mod lesson_text;
mod lint;
mod live;
mod locale;
mod new;
mod output;
mod page;
mod results;
mod shell;
mod spreadsheet;
mod store;
mod terminal;
mod try_formula;
mod values;
mod walk;
mod watch;
mod work;
mod worksheet;

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::{Result, bail};
use clap::{ColorChoice, CommandFactory, Parser, ValueEnum};

use self::args::{Cli, Command};
use crate::locale::Locale;
use crate::render::{ascii, diagnostic};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Exit {
    Fine = 0,
    /// The thing that was judged is wrong.
    Wrong = 1,
    /// The request could not be carried out.
    Failed = 2,
}

impl Exit {
    fn wrong_if(wrong: bool) -> Self {
        if wrong { Self::Wrong } else { Self::Fine }
    }
}

/// A failure whose causes have been printed one by one.
#[derive(Debug, thiserror::Error)]
#[error("see above")]
struct AlreadyReported;

/// Errors in someone's text, rendered with their own headings.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
struct WithCarets(String);

pub fn main() -> ExitCode {
    let exit = match Cli::try_parse() {
        Ok(cli) => run(cli).unwrap_or_else(|error| fail(&error)),
        Err(error) if error.use_stderr() => {
            complain(error.to_string().trim_end());
            Exit::Failed
        }
        Err(help) => print_help(&help).map_or_else(|error| fail(&error.into()), |()| Exit::Fine),
    };
    ExitCode::from(exit as u8)
}

/// Parsing stops at `--help`, so `--color` is read from the raw arguments.
fn print_help(help: &clap::Error) -> io::Result<()> {
    let arguments: Vec<_> =
        std::env::args_os().map(|arg| arg.to_string_lossy().into_owned()).collect();
    let words = arguments.iter().flat_map(|argument| argument.splitn(2, '='));
    let choice = words.skip_while(|&word| word != "--color").nth(1);
    let choice = choice.and_then(|word| ColorChoice::from_str(word, false).ok());
    if output::has_color(choice.unwrap_or_default()) {
        write!(anstream::AutoStream::always(io::stdout()), "{}", help.render().ansi())
    } else {
        write!(io::stdout(), "{}", help.render())
    }
}

fn run(cli: Cli) -> Result<Exit> {
    let locale = cli.output.locale.as_deref().map(locale::chosen).transpose()?;
    cli.output.locale.iter().try_for_each(|file| cli.output.protect(file))?;
    locale.unwrap_or_default().during(|| dispatch(cli))
}

fn dispatch(Cli { command, walk, output }: Cli) -> Result<Exit> {
    let Some(command) = command else { return walk::walk(&walk, &output) };
    if walk != walk::WalkArgs::default() {
        bail!("put the command first and its flags after it, as in `explain cell 2 3 --size 4`.");
    }
    match command {
        Command::Compare(args) => walk::compare(&args, &output),
        Command::Cell(args) => walk::cell(&args, &output),
        Command::Try(args) => try_formula::run(&args, &output),
        Command::Check(args) => check::run(&args, &output),
        Command::Lesson(args) => lesson::run(&args, &output),
        Command::New(args) => new::run(&args, &output),
        Command::Lint(args) => Locale::ENGLISH.during(|| lint::run(&args, &output)),
        Command::Worksheet(args) => worksheet::run(&args, &output),
        Command::Kit(args) => kit::run(&args, &output),
        Command::Homework(args) => homework::run(&args, &output),
        Command::Grade(args) => grade::run(&args, &output),
        Command::Watch(args) => watch::run(&args, &output),
        Command::Completions(args) => shell::completions(&args, Cli::command(), &output),
        Command::Man => shell::man(Cli::command(), &output),
    }
}

fn fail(error: &anyhow::Error) -> Exit {
    let is_closed_pipe = |error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe;
    if error.chain().filter_map(|cause| cause.downcast_ref()).any(is_closed_pipe) {
        return Exit::Fine;
    }
    if error.is::<AlreadyReported>() {
        return Exit::Failed;
    }
    match error.downcast_ref() {
        Some(WithCarets(report)) => complain(report),
        None => complain(&format!("error: {error:#}")),
    }
    Exit::Failed
}

/// Everything for standard error goes through here, so none of it can drive the terminal.
fn complain(message: &str) {
    let mut message = diagnostic::clean(message);
    // Read from the raw arguments, because this also reports arguments that did not parse.
    if std::env::args_os().any(|arg| arg == "--ascii") {
        message = ascii::transliterate(&message);
    }
    // If standard error is closed too, there is nobody left to tell.
    let _ = writeln!(io::stderr(), "{message}");
}
