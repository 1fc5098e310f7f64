//! Reads a file. Its keys are checked first, and each slide alone, so that all its problems are found at once.

use std::collections::BTreeMap;
use std::mem::{replace, take};

use serde::de::value::{MapAccessDeserializer, MapDeserializer};
use serde::de::{self, Deserialize, DeserializeOwned};
use toml::Spanned;
use toml::de::{DeArray, DeTable, DeValue};

use super::languages::{self, LessonVersion};
use super::{
    Ask, LessonRefusal, Problem, QuestionKind, Rejection, Show, View, WrittenLesson, WrittenOption,
    WrittenSlide, prose,
};
use crate::model::formula::Lang;
use crate::words;

/// The newest format that this release reads. It reads every older one too.
pub const FORMAT: i64 = 1;
const MOST_SLIDES: usize = 1000;

/// As much of a file as could be read, in one of its languages.
pub struct LessonFile {
    pub heading: Option<WrittenLesson>,
    pub slides: Vec<Option<Spanned<WrittenSlide>>>,
    pub lang: Lang,
    pub langs: Vec<Lang>,
    pub problems: Vec<Problem>,
}

/// With no language `wanted`, it is the file's first.
pub fn read(source: &str, wanted: Option<Lang>) -> Result<LessonFile, Rejection> {
    let mut lesson = DeTable::parse(source).map_err(|error| Problem::of_toml(&error, source))?;
    check_format(lesson.get_ref())?;
    prose::translate(lesson.get_mut());
    let langs = languages::listed(lesson.get_ref())?.unwrap_or(vec![Lang::Python]);
    let lang = wanted.unwrap_or(langs[0]);
    if !langs.contains(&lang) {
        return Err(Rejection::Refused(LessonRefusal::OtherLanguage(lang)));
    }
    let (version, mut problems) = (LessonVersion::new(lang, &langs), Vec::new());
    version.apply(lesson.get_mut(), &mut problems);
    problems.extend(unknown(lesson.get_ref(), of::<WrittenLesson>(), "a lesson", &[]));
    let written = match lesson.get_mut().get_mut("slide").map(Spanned::get_mut) {
        Some(DeValue::Array(slides)) => replace(slides, DeArray::new()),
        _ => DeArray::new(),
    };
    if written.len() > MOST_SLIDES {
        return Err(Rejection::Refused(LessonRefusal::TooManySlides(written.len())));
    }
    let heading = Spanned::new(lesson.span(), DeValue::Table(lesson.into_inner()));
    let has_sound_keys = problems.is_empty();
    let mut slides = Vec::new();
    for slide in written {
        match read_slide(slide, version, source) {
            Ok(None) => {}
            Ok(read) => slides.push(read),
            Err(found) => {
                slides.push(None);
                problems.extend(found);
            }
        }
    }
    if slides.is_empty() && has_sound_keys {
        let help = "start each with a line that reads [[slide]]";
        return Err(Problem::new(0..0, "the lesson has no slides").help(help).into());
    }
    let heading = has_sound_keys.then(|| typed(heading, source));
    let heading = heading.and_then(|read| read.map_err(|problem| problems.push(problem)).ok());
    Ok(LessonFile { heading, slides, lang, langs, problems })
}

/// `None` if this language does not have it.
fn read_slide(
    mut slide: Spanned<DeValue>,
    version: LessonVersion,
    source: &str,
) -> Result<Option<Spanned<WrittenSlide>>, Vec<Problem>> {
    name_by_position(&mut slide, "slide");
    // A value of the wrong type is reported when it is read.
    if let DeValue::Table(table) = slide.get_mut() {
        let Some(version) = version.of_slide(table).map_err(|problem| vec![problem])? else {
            return Ok(None);
        };
        let mut problems = Vec::new();
        version.apply(table, &mut problems);
        problems.extend(check_slide(table));
        if !problems.is_empty() {
            return Err(problems);
        }
    }
    typed(slide, source).map(Some).map_err(|problem| vec![problem])
}

fn check_slide(slide: &mut DeTable) -> Vec<Problem> {
    let mut problems = unknown(slide, of::<WrittenSlide>(), "a slide", &[]);
    let options = slide.get("ask").and_then(|ask| ask.get_ref().get("options"));
    let options = options.iter().flat_map(|options| options.get_ref().as_array()).flatten();
    for option in options.filter_map(|option| option.get_ref().as_table()) {
        problems.extend(unknown(option, of::<WrittenOption>(), "an option", of::<WrittenSlide>()));
    }
    for (key, value) in slide.iter_mut() {
        match key.get_ref().as_ref() {
            "show" | "reveal" => problems.extend(nest::<Show, View>(value, "view")),
            "ask" => problems.extend(nest::<Ask, QuestionKind>(value, "kind")),
            _ => {}
        }
    }
    problems
}

fn typed<T: DeserializeOwned>(value: Spanned<DeValue>, source: &str) -> Result<T, Problem> {
    T::deserialize(toml::de::ValueDeserializer::from(value))
        .map_err(|error| Problem::of_toml(&error, source))
}

fn check_format(lesson: &DeTable) -> Result<(), Rejection> {
    let problem = match lesson.get("format") {
        None => Problem::new(0..0, "the lesson does not say which format it is in"),
        Some(format) => match i64::deserialize(toml::de::ValueDeserializer::from(format.clone())) {
            Ok(1..=FORMAT) => return Ok(()),
            Ok(newer) if newer > FORMAT => {
                return Err(Rejection::Refused(LessonRefusal::Newer(newer)));
            }
            _ => Problem::at(format, "a format is a whole number from 1 up, with no quotes"),
        },
    };
    Err(problem.help(format!("make the first line: format = {FORMAT}")).into())
}

/// Checks `{ view = "walk", size = 9 }`, and turns it into `{ view.walk = { size = 9 } }`:
/// the only form of enum that serde reads without losing the spans.
fn nest<Shared: DeserializeOwned, Enum: DeserializeOwned>(
    value: &mut Spanned<DeValue>,
    tag: &'static str,
) -> Vec<Problem> {
    let (span, names, shared) = (value.span(), variants::<Enum>(), of::<Shared>());
    let was_a_list = name_by_position(value, tag);
    let table = match value.get_mut() {
        DeValue::Table(table) => table,
        // serde would try to read these as tables.
        DeValue::Array(_) | DeValue::Datetime(_) => {
            return vec![Problem::new(span, "this must be one table")];
        }
        _ => return Vec::new(),
    };
    let Some(chosen) = table.get(tag) else {
        let help = format!("it can be {}", words::list(names, "or"));
        return vec![Problem::new(span, format!("this needs `{tag}`")).help(help)];
    };
    let typed = chosen.get_ref().as_str().unwrap_or_default();
    let Some(&name) = names.iter().find(|&&name| name == typed) else {
        let message = format!("unknown {tag} `{}`", words::excerpt(typed));
        return vec![Problem::at(chosen, message).help(suggest(typed, names))];
    };
    let known = [shared, of_variant::<Enum>(name)].concat();
    if was_a_list {
        *table = DeTable::from_iter(
            take(table).into_iter().filter(|(key, _)| known.contains(&&**key.get_ref())),
        );
    }
    let problems = unknown(table, &known, &format!("{tag} = \"{name}\""), of::<WrittenSlide>());
    let entry = |key: &'static str, table| {
        (Spanned::new(span.clone(), key.into()), Spanned::new(span.clone(), DeValue::Table(table)))
    };
    let (outer, own): (DeTable, DeTable) =
        take(table).into_iter().partition(|(key, _)| shared.contains(&key.get_ref().as_ref()));
    let variant = DeTable::from_iter([entry(name, own)]);
    *table = outer;
    table.extend([entry(tag, variant)]);
    problems
}

/// In format 1 a slide, a view or a question may be a list of values, in the order of these keys.
fn name_by_position(value: &mut Spanned<DeValue>, tag: &str) -> bool {
    let keys = match tag {
        "slide" => "title say notes code code_line show ask reveal",
        "view" => {
            "view size shape sizes cube cubes i j cell method lang zoom steps hide row col board \
             example light clashes labels names table gaps things group working values"
        }
        _ => {
            "kind id prompt hints explain size shape cube i j cell expr lang working write row col options"
        }
    };
    let is_list = |values: &&DeArray| values.first().is_some_and(|first| first.get_ref().is_str());
    let Some(values) = value.get_ref().as_array().filter(is_list) else { return false };
    let named = keys.split(' ').zip(values.iter().cloned());
    let table = named.map(|(key, value)| (Spanned::new(value.span(), key.into()), value)).collect();
    *value.get_mut() = DeValue::Table(table);
    true
}

fn unknown(table: &DeTable, known: &[&str], place: &str, of_slide: &[&str]) -> Vec<Problem> {
    let strangers = table.keys().filter(|key| !known.contains(&key.get_ref().as_ref()));
    let problem = |key: &Spanned<toml::de::DeString>| {
        let name = key.get_ref().as_ref();
        let help = match name {
            "answer" => "answers are computed, so leave it out; in a choice, mark an option with right = true".into(),
            "box" | "cube_index" if known.iter().any(|key| key.starts_with("cube")) => "did you mean `cube`?".into(),
            _ if ["java", "sharp"].iter().any(|lang| name.to_lowercase().contains(lang)) => "a language's keys go under java, csharp or java-csharp".into(),
            _ if of_slide.contains(&name) => "it belongs to the slide: move it up, to just under [[slide]]".into(),
            _ => suggest(name, known),
        };
        Problem::at(key, format!("unknown key `{}` for {place}", words::excerpt(name))).help(help)
    };
    strangers.map(problem).collect()
}

fn suggest(typed: &str, known: &[&str]) -> String {
    match words::closest(&words::excerpt(typed), known.iter().copied()) {
        Some(meant) => format!("did you mean `{meant}`?"),
        None => format!("you can use {}", words::list(known, "and")),
    }
}

type KeyNames = &'static [&'static str];

/// A type that is offered the name "" refuses it, and lists those that it knows.
#[derive(Debug, thiserror::Error)]
#[error("expected {0:?}")]
struct Expected(KeyNames);

impl de::Error for Expected {
    fn custom<T>(_: T) -> Self {
        Self(&[])
    }

    fn unknown_field(_: &str, keys: KeyNames) -> Self {
        Self(keys)
    }

    fn unknown_variant(_: &str, variants: KeyNames) -> Self {
        Self(variants)
    }
}

pub fn of<T: DeserializeOwned>() -> KeyNames {
    let offer = MapDeserializer::new([("", ())].into_iter());
    T::deserialize(offer).err().map_or(&[], |Expected(keys)| keys)
}

pub fn of_variant<T: DeserializeOwned>(name: &str) -> KeyNames {
    let offer = MapDeserializer::new([(name, BTreeMap::from([("", ())]))].into_iter());
    T::deserialize(MapAccessDeserializer::new(offer)).err().map_or(&[], |Expected(keys)| keys)
}

pub fn variants<T: DeserializeOwned>() -> KeyNames {
    of_variant::<T>("")
}
