//! `explain lesson`: finds the lesson, and shows or prints it.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, bail};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum};

use super::format::Format;
use super::lesson_text::{self, LessonText};
use super::live::Live;
use super::output::Output;
use super::store::Store;
use super::{Exit, complain, files, page, results};
use crate::course::lesson::{self, Lesson, LessonSource, handout};
use crate::course::lesson_file::prose;
use crate::course::overview;
use crate::course::progress::Progress;
use crate::locale::catalogue::BUILT_IN;
use crate::locale::{Language, Locale};
use crate::model::formula::Lang;
use crate::model::judge::mistakes::the_only;
use crate::player::{Course, Mode};
use crate::scene::{Scene, in_english};
use crate::web::Opening;
use crate::words;

#[derive(Debug, Args)]
pub struct LessonArgs {
    /// A lesson's number (from 1) or name, or a lesson file or a folder of them; with none, the menu
    #[arg(value_name = "NUMBER|NAME|FILE|FOLDER", allow_negative_numbers = true)]
    which: Option<PathBuf>,
    /// The programming language to teach [default: python, or a lesson file's first]
    #[arg(long, value_name = "L", ignore_case = true, value_parser = taught_language())]
    lang: Option<Lang>,
    /// Teach a class: PageDown and PageUp do everything, and nothing is saved
    #[arg(long, conflicts_with = "reset")]
    present: bool,
    /// Print the answers and the teacher's notes too; a page shows the notes on their slides
    #[arg(long)]
    answers: bool,
    /// Forget your progress in this lesson, or in all of them
    #[arg(long)]
    reset: bool,
    /// Make a table of the files that a class saved from a page, or of a folder or a zip of them
    #[arg(long, value_name = "FILE", num_args = 1.., conflicts_with_all = ["present", "answers", "reset"])]
    results: Vec<PathBuf>,
}

pub fn taught_language() -> impl TypedValueParser<Value = Lang> {
    PossibleValuesParser::new(Lang::TAUGHT.iter().filter_map(Lang::to_possible_value))
        .try_map(|name| Lang::from_str(&name, true))
}

/// The built-in course, or a teacher's own.
struct Syllabus {
    lessons: Vec<Lesson>,
    /// Empty for the built-in course.
    files: Vec<LessonText>,
    /// The name of a folder of lessons.
    own_title: Option<String>,
    /// The one lesson that was asked for.
    only: Option<usize>,
}

impl Syllabus {
    fn asked_for(args: &LessonArgs, output: &Output) -> Result<Self> {
        let Some(path) = args.which.as_deref().filter(|which| is_own(which)) else {
            let lessons = lesson::course(args.lang.unwrap_or_default());
            let only = args.which.as_deref().map(|which| find(&lessons, which)).transpose()?;
            return Ok(Self { lessons, files: Vec::new(), own_title: None, only });
        };
        output.protect(path)?;
        let files = LessonText::read_all(path, args.lang)?;
        files.iter().try_for_each(|file| output.protect(&file.path))?;
        let folder = path.canonicalize().ok().filter(|path| path.is_dir());
        let own_title =
            folder.map(|it| it.file_name().unwrap_or_default().to_string_lossy().into());
        let only = (files.len() == 1).then_some(0);
        Ok(Self { lessons: lesson_text::course_of(&files)?, files, own_title, only })
    }

    fn chosen(&self) -> &[Lesson] {
        self.only.map_or(&self.lessons[..], |index| &self.lessons[index..=index])
    }

    /// The same, or `None` for the whole built-in course, which stands for every lesson.
    fn narrowed(&self) -> Option<&[Lesson]> {
        (self.only.is_some() || !self.files.is_empty()).then(|| self.chosen())
    }

    fn sources(&self) -> Vec<LessonSource> {
        if self.files.is_empty() {
            let all = lesson::course_sources(self.lessons[0].lang);
            return all[self.only.unwrap_or(0)..][..self.chosen().len()].into();
        }
        let source = |(text, lesson): (&LessonText, &Lesson)| LessonSource {
            text: text.file.text.clone(),
            origin: text.origin,
            lang: lesson.lang,
        };
        self.files.iter().zip(&self.lessons).map(source).collect()
    }
}

pub fn run(args: &LessonArgs, output: &Output) -> Result<Exit> {
    // Progress and results are the same in every language.
    if !Locale::current().is_english() && (args.reset || !args.results.is_empty()) {
        return Locale::ENGLISH.during(|| run(args, output));
    }
    let syllabus = Syllabus::asked_for(args, output)?;
    if !args.results.is_empty() {
        return results::run(&args.results, syllabus.narrowed(), output);
    }
    let format = if args.answers {
        output.format("lesson --answers", &Format::SCENES[1..])?
    } else {
        output.format("lesson", Format::SCENES)?
    };
    if args.present && args.answers && format != Format::Html {
        bail!("--present shows the teacher's notes only on a page. Add -o notes.html.");
    }
    if args.reset {
        reset(syllabus.narrowed(), output)?;
        return Ok(Exit::Fine);
    }
    note_mixed_languages(&syllabus, format);
    let saved = || Store::locate().map(|store| store.peek()).unwrap_or_default();
    match format {
        Format::Screen => {
            let (mode, progress) = if args.present {
                (Mode::Present, Progress::default())
            } else {
                (Mode::Alone, saved())
            };
            let Syllabus { lessons, files, own_title, only } = syllabus;
            let course = Course::new(lessons, only, mode, progress).titled(own_title);
            output.play(&mut Live::new(Box::new(course), files))?;
        }
        Format::Html => {
            let text = page_of(&syllabus, args.present, args.answers, output.ascii)?;
            page::write(text, page::HOW_TO_NARROW, output)?;
        }
        _ if syllabus.only.is_none() && !args.answers => {
            let (title, lessons) = (syllabus.own_title.as_deref(), syllabus.lessons.iter());
            output.print(format, [overview::menu(title, lessons, &saved(), None)])?
        }
        _ => output.print(format, handout(syllabus.chosen(), args.answers))?,
    }
    Ok(Exit::Fine)
}

fn handout(lessons: &[Lesson], with_answers: bool) -> impl Iterator<Item = Scene> {
    lessons.iter().flat_map(move |lesson| handout::pages(lesson, with_answers))
}

/// A teacher's own lesson may be in another language than the player.
fn note_mixed_languages(syllabus: &Syllabus, format: Format) {
    let locale = Locale::current();
    for (text, lesson) in syllabus.files.iter().zip(&syllabus.lessons) {
        let (name, tag) = (&text.file.name, lesson.language.tag());
        let is_built_in = BUILT_IN.iter().any(|(known, _)| *known == tag);
        if locale.is_english() && is_built_in && format == Format::Html {
            return complain(&format!(
                "note: the buttons and replies are in English. For those in the language of {name}, add --locale {tag}."
            ));
        }
        if !locale.is_english() && lesson.language == Language::default() {
            let entries = prose::entries(&text.file.text).into_iter();
            let left = entries.filter(|english| locale.translation_of(english).is_none()).count();
            if left > 0 {
                let note = in_english!(
                    "note: {left} [text|texts] of {name} [left:has|have] no translation, and [left:stays|stay] as written. If that is the lesson's language already, put language = \"{tag}\" under its title.",
                    left,
                    name,
                    tag = locale.language().tag()
                );
                complain(&note.to_string());
            }
        }
    }
}

pub fn built_in_page(lang: Lang, present: bool, only_ascii: bool) -> Result<String> {
    let syllabus =
        Syllabus { lessons: lesson::course(lang), files: Vec::new(), own_title: None, only: None };
    page_of(&syllabus, present, false, only_ascii)
}

fn page_of(syllabus: &Syllabus, present: bool, answers: bool, only_ascii: bool) -> Result<String> {
    let (lessons, own_title) = (syllabus.chosen(), syllabus.own_title.clone());
    let title = match lessons {
        [only] => only.heading(),
        _ => overview::course_title(own_title.as_deref()),
    };
    let sources = syllabus.sources().into_iter().map(|source| source.for_page(answers));
    let sources = sources.collect::<Result<_, _>>()?;
    let opening = Opening::Course { own_title, lessons: sources, present };
    let declared = Some(lessons[0].language.clone()).filter(|it| *it != Language::default());
    let language = declared.unwrap_or_else(|| Locale::current().language());
    Ok(opening.page(&title, &language, &Vec::from_iter(handout(lessons, answers)), only_ascii)?)
}

/// Whether it names a teacher's file or folder, and not a built-in lesson.
pub fn is_own(which: &Path) -> bool {
    let is_number = which.to_str().is_some_and(|text| text.parse::<i64>().is_ok());
    let holds_lessons = || which.is_dir() && lesson_text::files_in(which).is_ok();
    let is_a_path = which.extension().is_some() || which.components().count() > 1;
    !is_number && (which.is_file() || is_a_path || holds_lessons())
}

pub fn find(course: &[Lesson], which: &Path) -> Result<usize> {
    let wanted = which.to_string_lossy().to_lowercase().replace(' ', "-");
    let names = |lesson: &Lesson| {
        [lesson.key.clone(), lesson.as_written().title.to_lowercase().replace(' ', "-")]
    };
    let matching = |test: &dyn Fn(&String) -> bool| {
        the_only((0..course.len()).filter(|&n| names(&course[n]).iter().any(test)))
    };
    let found = match wanted.parse::<usize>() {
        Ok(number) => number.checked_sub(1).filter(|&index| index < course.len()),
        Err(_) => {
            matching(&|name| *name == wanted).or_else(|| matching(&|name| name.contains(&wanted)))
        }
    };
    let keys = course.iter().map(|lesson| lesson.key.as_str());
    match (found, words::closest(&wanted, keys.clone())) {
        (Some(index), _) => Ok(index),
        (None, _) if which.is_dir() => lesson_text::files_in(which)
            .and_then(|_| bail!("to show the folder, write it as ./{}", files::name(which))),
        (None, Some(meant)) => {
            bail!("there is no lesson or file {}. Did you mean {meant}?", files::name(which))
        }
        (None, None) => bail!(
            "there is no lesson or file {}. The lessons are numbered from 1 to {}, and named {}.",
            files::name(which),
            course.len(),
            words::list(keys, "and")
        ),
    }
}

/// With no `lessons`, it forgets all.
fn reset(lessons: Option<&[Lesson]>, output: &Output) -> Result<()> {
    let forget = |progress: &mut Progress| {
        let is_kept = |key: &String| lessons.is_some_and(|all| all.iter().all(|it| it.key != *key));
        progress.lessons.retain(|key, _| is_kept(key))
    };
    if let Some(warning) = Store::locate()?
        .update(Duration::from_secs(2), forget)
        .map_err(|error| error.context("cannot reset progress"))?
    {
        complain(&warning);
    }
    output.say(&match lessons {
        Some(lessons) => format!(
            "Progress is reset for {}.",
            words::list(lessons.iter().map(Lesson::heading), "and")
        ),
        None => "Progress is reset for every lesson. To start again: explain lesson 1".into(),
    })
}
