//! `explain new`: a lesson or a catalogue to fill in.

use std::collections::HashSet;
use std::fs::File;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use clap::Args;

use super::format::{FileEnding, Format};
use super::lesson_text::{self, LessonText};
use super::output::Output;
use super::{Exit, files, locale};
use crate::course::lesson::{self, LessonOrigin, LessonSource};
use crate::course::lesson_file::prose;
use crate::locale::Locale;
use crate::locale::catalogue::{Catalogue, PoEntry};
use crate::model::formula::Lang;

#[derive(Debug, Args)]
pub struct NewArgs {
    /// Where to write a lesson, such as mine.toml, or a translation, such as fr.po
    file: PathBuf,
    /// A built-in lesson to copy, by number or name. For a translation: your own lesson file or folder, to translate too
    #[arg(long, value_name = "LESSON")]
    from: Option<PathBuf>,
}

/// With `--locale`, a lesson is copied in that language, and a catalogue starts from that one.
pub fn run(args: &NewArgs, output: &Output) -> Result<Exit> {
    Locale::ENGLISH.during(|| output.format("new", &[Format::Text]))?;
    output.protect(&args.file)?;
    let name = files::name(&args.file);
    let typed = if name.contains(' ') { format!("\"{name}\"") } else { name.clone() };
    let (text, next) = if files::ending(&args.file) == "po" {
        let next = format!(
            "Translate it in any text editor, or in Poedit. Then check it, and use it:\n  explain lint {typed}\n  explain lesson --locale {typed} -o course.html"
        );
        (catalogue(args.from.as_deref(), output)?, next)
    } else if Locale::current().runs_right_to_left() {
        let tag = Locale::current().language();
        let next = format!(
            "After each edit, check it and make its page:\n  explain lint {typed}\n  explain lesson {typed} --locale {} -o lesson.html",
            tag.tag()
        );
        (lesson(args, &name)?, next)
    } else {
        let next = format!(
            "Show it while you edit, and it reloads whenever you save:\n  explain lesson {typed}\nBefore class, check it:\n  explain lint {typed}"
        );
        (lesson(args, &name)?, next)
    };
    match File::create_new(&args.file) {
        Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {
            bail!("{name} exists already, and new never overwrites. Choose another name.")
        }
        file => file
            .and_then(|mut file| file.write_all(text.as_bytes()))
            .with_context(|| format!("cannot write {name}"))?,
    }
    output.say(&format!("Wrote {name}. {next}"))?;
    Ok(Exit::Fine)
}

fn lesson(args: &NewArgs, name: &str) -> Result<String> {
    if !matches!(FileEnding::of(&args.file), FileEnding::Lesson | FileEnding::Open) {
        let fitting = files::name(&args.file.with_extension("toml"));
        bail!("a lesson file is TOML, and the name {name} says otherwise. Use {fitting}.");
    }
    let lang = Lang::default();
    let source = match &args.from {
        Some(which) if which.exists() && super::lesson::is_own(which) => bail!(
            "--from copies a built-in lesson. Copy {} as you would any file, and change its id.",
            files::name(which)
        ),
        Some(which) => {
            let index =
                Locale::ENGLISH.during(|| super::lesson::find(&lesson::course(lang), which))?;
            lesson::course_sources(lang).swap_remove(index)
        }
        None => {
            LessonSource { text: lesson::TEMPLATE.into(), origin: LessonOrigin::LoneFile, lang }
        }
    };
    // The standard hasher is keyed at random.
    Ok(source.copy(&format!("{:016x}", RandomState::new().hash_one(name)))?)
}

fn catalogue(own_lessons: Option<&Path>, output: &Output) -> Result<String> {
    let mut wanted = Catalogue::wanted();
    let earlier = output.locale.as_deref().map(locale::catalogue).transpose()?.flatten();
    let mut known: HashSet<String> = wanted.iter().map(|entry| entry.english.clone()).collect();
    if let Some(path) = own_lessons {
        if !path.exists() {
            bail!(
                "there is no lesson file or folder {}. The built-in lessons are in every catalogue; to start from a language, use --locale.",
                files::name(path)
            );
        }
        let texts = LessonText::read_all(path, None)?;
        lesson_text::course_of(&texts)?;
        for text in texts {
            let entries = prose::entries(&text.file.text).into_iter();
            let entries = entries.filter(|english| known.insert(english.clone()));
            wanted.extend(entries.map(|english| PoEntry::at(&text.file.name, english)));
        }
    }
    // What was translated for a teacher's lessons, or for an older release, is not thrown away.
    let theirs = earlier.iter().flat_map(|earlier| &earlier.entries);
    wanted.extend(
        theirs.filter(|it| !it.translated.is_empty() && known.insert(it.english.clone())).cloned(),
    );
    Ok(Catalogue::written(&wanted, earlier.as_ref()))
}
