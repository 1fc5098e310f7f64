//! `explain kit`.

mod folder;
mod pages;

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;

use super::format::Format;
use super::homework::pyodide::{self, PackedPyodide};
use super::homework::{self, VariantFlags};
use super::lesson::{built_in_page, taught_language};
use super::output::Output;
use super::{Exit, complain, files, worksheet};
use crate::course::kit::{KitPart, WORKSHEETS};
use crate::locale::Locale;
use crate::model::formula::Lang;
use crate::model::sizes;
use crate::render::html;
use crate::web::homework::file;

const SEED: u64 = 1;

#[derive(Debug, Args)]
#[command(
    after_help = "--size, --shape and --task set a variant of the homework, whose answer is not on the slides."
)]
pub struct KitArgs {
    /// The folder to write
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// The programming language to teach
    #[arg(long, value_name = "L", ignore_case = true, default_value = "python", value_parser = taught_language())]
    lang: Lang,
    #[command(flatten)]
    variant: VariantFlags,
}

pub fn run(args: &KitArgs, output: &Output) -> Result<Exit> {
    Locale::ENGLISH.during(|| output.format("kit", &[Format::Text]))?;
    let (lang, task) = (args.lang, args.variant.homework(args.lang)?);
    let python = if lang == Lang::Python { python_if_to_be_had(args)? } else { None };
    let is_wanted = |part: &KitPart| match part {
        KitPart::HomeworkPage => python.is_some() || lang != Lang::Python,
        KitPart::HomeworkFile => python.is_none(),
        _ => true,
    };
    let parts = Vec::from_iter(KitPart::ALL.into_iter().filter(is_wanted));
    let sheets =
        |with_answers| worksheet::page(sizes::usual(9), SEED, WORKSHEETS, with_answers, lang);
    let mut kit = vec![("index.html".into(), pages::index(task, &parts, output.locale.as_deref()))];
    for part in parts {
        let text = match (part, &python) {
            (KitPart::Plan, _) => pages::plan(lang),
            (KitPart::Projector, _) => built_in_page(lang, true, output.ascii)?,
            (KitPart::Keys, _) => sheets(true),
            (KitPart::Course, _) => built_in_page(lang, false, output.ascii)?,
            (KitPart::Worksheets, _) => sheets(false),
            (KitPart::HomeworkPage, Some(python)) => {
                homework::python_page(task, python, output.ascii)
            }
            (KitPart::HomeworkPage, None) => file::to_copy(task),
            (KitPart::HomeworkFile, _) => task.self_testing_file(),
        };
        kit.push((part.path(task), text));
    }
    for (_, text) in kit.iter_mut().filter(|(name, _)| output.ascii && name.ends_with(".html")) {
        *text = html::in_ascii(text);
    }
    folder::write(&args.folder, &kit)?;
    let index = files::name(&args.folder.join("index.html"));
    output.say(&format!(
        "Wrote the kit. Open {index} in a browser: it says what each file is for."
    ))?;
    Ok(Exit::Fine)
}

/// A folder that the user named must be right. Without one, the rest of the kit is still worth having.
fn python_if_to_be_had(args: &KitArgs) -> Result<Option<PackedPyodide>> {
    match pyodide::packed(args.variant.pyodide.as_deref()) {
        Err(why) if args.variant.pyodide.is_none() => {
            complain(&format!(
                "note: the homework is a file that tests itself, and not a page: {why:#}"
            ));
            Ok(None)
        }
        packed => packed.map(Some),
    }
}
