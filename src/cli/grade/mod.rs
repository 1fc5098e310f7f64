//! `explain grade`.

mod class;
mod feedback;
pub mod flags;
mod outputs;
mod records;
mod starter;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, bail};
use clap::{ArgGroup, Args};

use self::class::Class;
use self::feedback::Feedback;
use self::flags::CallFlags;
use self::outputs::ClassOutputs;
use super::flags::{BoardFlags, PlayFlags};
use super::format::Format;
use super::output::Output;
use super::{Exit, complain, downloads, files, page, watch};
use crate::grading::assessment::GradeReport;
use crate::grading::boards::case::Task;
use crate::grading::boards::exercise::{Suites, ValueRange};
use crate::grading::examiner::Rubric;
use crate::locale::Locale;
use crate::model::formula::Lang;
use crate::run::class::download::{Download, is_zip};
use crate::run::class::roster::Roster;
use crate::run::class::sorting::is_source;
use crate::run::class::{one_file, sites};
use crate::run::grader::Grader;
use crate::run::interrupts::Interrupts;
use crate::run::runner::RunLimits;
use crate::views::grade::board::as_check;
use crate::views::grade::student_mark::StudentMark;
use crate::views::topic::Topic;

#[derive(Debug, Args)]
#[command(group = ArgGroup::new("checker").required(true).args(["paths", "command", "starter"]))]
#[command(
    override_usage = "explain grade [OPTIONS] PATH...\n       explain grade [OPTIONS] -- COMMAND...\n       explain grade --starter [--lang L]"
)]
#[command(after_help = "This runs the checker with your own rights. It is not a sandbox.")]
pub struct GradeArgs {
    /// A checker in Python, JavaScript, Java, C or C++, a notebook, or a starter in C# or Rust. A folder, a zip or several files are a class
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// A program that reads one board on each line (N*N numbers, 0 for a blank) and prints true or false for each
    #[arg(last = true, conflicts_with_all = ["function", "script", "board_as"])]
    command: Vec<OsString>,
    /// What the checker must decide [default: full; partial for LeetCode's function]
    #[arg(long)]
    task: Option<Task>,
    /// Give it only boards of the values that the exercise promises, such as 0-9 or 1-9
    #[arg(long, value_name = "LOW-HIGH")]
    values: Option<ValueRange>,
    #[command(flatten)]
    board: BoardFlags,
    #[command(flatten)]
    call: CallFlags,
    /// Seconds of processor time for all the boards together; it may sleep for three times as long [default: 10, and more past 16x16]
    #[arg(long, value_name = "SECONDS", value_parser = timeout, allow_negative_numbers = true)]
    timeout: Option<Duration>,
    /// Play the checker on the board that it gets wrong
    #[arg(long)]
    steps: bool,
    /// Add the failing board, and a table of how each kind of board went
    #[arg(long, conflicts_with_all = ["feedback", "starter"])]
    table: bool,
    /// Write each student's own report into this folder
    #[arg(long, value_name = "DIR", conflicts_with_all = ["command", "steps"])]
    feedback: Option<PathBuf>,
    /// Print a file to start from, with the checker left to write
    #[arg(long, conflicts_with_all = ["calling", "values", "steps", "feedback"])]
    starter: bool,
    /// The starter's language [default: by the ending of -o, or python]
    #[arg(long, value_name = "L", ignore_case = true, conflicts_with_all = ["paths", "command"])]
    lang: Option<Lang>,
}

pub fn timeout(text: &str) -> Result<Duration> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds
        .map(Duration::from_secs_f64)
        .context("give a number of seconds, above 0 and up to 86400")
}

pub fn run(args: &GradeArgs, output: &Output) -> Result<Exit> {
    let locale = Locale::current();
    if args.feedback.is_some() {
        // The marks are the teacher's, in a terminal or a spreadsheet.
        return Locale::ENGLISH.during(|| grade(args, &locale, output));
    }
    let is_a_class = args.paths.len() > 1 || args.paths.iter().any(|it| it.is_dir() || is_zip(it));
    if is_a_class && !locale.is_english() {
        bail!(
            "a class's marks are in English. For each student's report in their language, add --feedback reports."
        );
    }
    grade(args, &locale, output)
}

/// `locale` is that of the students' reports.
fn grade(args: &GradeArgs, locale: &Locale, output: &Output) -> Result<Exit> {
    if args.starter {
        if !locale.is_english() {
            complain("note: the starter's comments are in English.");
        }
        starter::write(args.lang, args.task.unwrap_or(Task::Full), output)?;
        return Ok(Exit::Fine);
    }
    let format = if args.steps {
        output.format("grade --steps", Format::SCENES)?
    } else {
        output.format("grade", &[Format::Text, Format::Prose, Format::Csv, Format::Jsonl])?
    };
    let shape = args.board.drawable_or_size(9)?;
    if let Some(values) = args.values.filter(|values| usize::from(values.high) < shape.size()) {
        let (low, size) = (values.low, shape.size());
        bail!(
            "--values {values} leaves out every solved board, which holds 1 to {size}. Try --values {low}-{size}."
        );
    }
    let vocabulary = args.call.vocabulary()?;
    args.paths.iter().try_for_each(|path| output.protect_program(path))?;
    args.command.iter().try_for_each(|word| output.protect(Path::new(word)))?;
    let interrupts = Interrupts::hold()?;
    let grader = Grader {
        rubric: Rubric {
            suites: Suites::new(shape),
            task: args.task,
            values: args.values,
            vocabulary,
        },
        choices: args.call.choices(),
        limits: RunLimits { timeout: args.timeout, interrupts: &interrupts },
    };
    let report = match &args.paths[..] {
        [] => grader.command(&args.command)?,
        [file] if !file.is_dir() && !is_zip(file) && args.feedback.is_none() => {
            outputs::keep_class_marks(output.file())?;
            one_file::grade(&grader, file)?
        }
        _ if args.steps => bail!("--steps plays one checker. Give it one file."),
        _ if args.table => bail!("--table is for one checker. Give it one file."),
        _ => return mark_class(args, &grader, locale, format, output),
    };
    drop(interrupts);
    show(args, &report, format, output)?;
    Ok(Exit::wrong_if(!report.assessment.grade.passes()))
}

fn mark_class(
    args: &GradeArgs,
    grader: &Grader,
    locale: &Locale,
    format: Format,
    output: &Output,
) -> Result<Exit> {
    let (marks, feedback) = (output.file(), args.feedback.as_deref());
    let outputs = ClassOutputs { class: &args.paths, marks, feedback };
    let is_unwritten_table = |path: &&PathBuf| files::ending(path) == "csv" && !path.exists();
    if let Some(table) = args.paths.iter().find(is_unwritten_table) {
        bail!(
            "there is no file {}. To write the marks there, put -o before it.",
            files::name(table)
        );
    }
    let download = Download::open(&args.paths)?;
    let recognise = |entry: &Path| outputs.recognise(entry);
    let roster = Roster::of(&download, &recognise);
    if roster.students.is_empty() {
        downloads::note_what_was_left_packed(&download);
        bail!(
            "there is no file in Python, JavaScript, Java, C#, C, C++ or Rust in {}.",
            files::name(&args.paths[0])
        );
    }
    outputs.check(&roster.students)?;
    let handed_in = roster.students.iter().flat_map(|student| &student.parts);
    let mut programs =
        handed_in.flat_map(|part| part.item.leaves()).filter(|it| is_source(&it.path));
    programs.try_for_each(|program| output.protect(&program.path))?;
    let plan = |folder| Feedback::plan(folder, &roster.students, locale, output);
    let feedback = feedback.map(plan).transpose()?;
    let exit = Class { grader, roster: &roster, feedback, format, output }.mark()?;
    roster.notes.iter().for_each(|note| complain(&format!("note: {note}")));
    downloads::note_names("taken for notes or data, so not marked", &roster.left_out);
    downloads::note_what_was_left_packed(&download);
    Ok(exit)
}

/// The row of a file that is graded alone.
fn lone_mark(args: &GradeArgs, report: &GradeReport) -> StudentMark {
    let name = args.paths.first().and_then(|file| file.file_name());
    let label = name.and_then(|name| sites::label(&name.to_string_lossy()));
    StudentMark::of(report, label.map(|label| label.student).unwrap_or_default(), 1, None)
}

fn show(args: &GradeArgs, report: &GradeReport, format: Format, output: &Output) -> Result<()> {
    let grade = report.assessment.diagnosis();
    let traced = || watch::failing_run(&report.assessment, args.paths.first()?);
    // Our own checker accepting a good board would say nothing of why theirs does not.
    let bad_board = grade.counterexample.as_ref().filter(|example| !example.case.expected);
    let checked = || as_check(&bad_board?.case).map(Topic::Check);
    let scenes = if args.table { report.scenes_with_table() } else { report.scenes() };
    let steps = if args.steps { traced().or_else(checked) } else { None };
    let pace = PlayFlags::default();
    match (format, steps) {
        (Format::Jsonl, _) => {
            let file = args.paths.first().map(|file| file.to_string_lossy());
            let (assessment, mark) = (&report.assessment, lone_mark(args, report));
            output
                .write(|out| records::jsonl(out, file.as_deref(), assessment, &mark, output.ascii))
        }
        (Format::Csv, _) => output.write(|out| {
            records::csv_heading(out, output)?;
            records::csv(out, &lone_mark(args, report), output.ascii)
        }),
        (Format::Screen, Some(steps)) => {
            output.print(Format::Text, scenes)?;
            output.show(format, steps, &pace)
        }
        (_, Some(steps)) => output.show(format, steps, &pace),
        (Format::Html, None) => page::write(page::report(&scenes), "Use --print.", output),
        (_, None) => {
            output.print(format, scenes)?;
            if args.steps && !grade.passes() {
                complain(
                    "note: this checker cannot be watched, and there is no bad board to see checked.",
                );
            }
            Ok(())
        }
    }
}
