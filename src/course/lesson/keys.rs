//! Which keys may stand where. Checked before anything is read, so that every misspelling is reported.

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::{FORMAT, MOST_SLIDES, Problem, Rejection};
use crate::words;

const LESSON: &str = "format id title goal minutes notes slide";
const SLIDE: &str = "title say show code code_line ask reveal notes";
const OPTION: &str = "text right feedback";

/// A table whose keys depend on one of its own values.
pub struct Tagged {
    tag: &'static str,
    shared: &'static str,
    pub variants: &'static [(&'static str, &'static str)],
}

pub const SHOW: Tagged = Tagged {
    tag: "view",
    shared: "view",
    variants: &[
        ("walk", "size shape cube method lang zoom steps hide"),
        ("compare", "sizes method lang steps hide"),
        ("cell", "size shape cell steps hide"),
        ("try", "size shape row col lang zoom steps hide"),
        ("check", "board example shape steps hide"),
        ("board", "board example shape light cell clashes names"),
        ("grid", "size shape cubes i j labels names cell light table gaps"),
        ("table", "size shape lang gaps"),
        ("groups", "things group working"),
        ("unit", "values clashes"),
    ],
};

pub const ASK: Tagged = Tagged {
    tag: "kind",
    shared: "kind id prompt hints explain",
    variants: &[
        ("cell", "size shape cube i j working"),
        ("box", "size shape cell working"),
        ("value", "expr lang size shape cube i j"),
        ("formula", "size shape lang write row col"),
        ("choice", "options"),
    ],
};

pub fn check(lesson: &DeTable) -> Result<(), Rejection> {
    check_format(lesson)?;
    let slides = lesson.get("slide").and_then(|slides| slides.get_ref().as_array());
    let slides = slides.map_or(&[][..], |slides| slides);
    if slides.len() > MOST_SLIDES {
        let count = slides.len();
        return Err(Rejection::Refused(format!(
            "it has {count} slides, and the limit is 1,000. Split it into several lessons"
        )));
    }
    let mut problems = unknown(lesson, LESSON, "a lesson");
    if slides.is_empty() && problems.is_empty() {
        problems.push(
            Problem::new(0..0, "the lesson has no slides")
                .help("start each with a line that reads [[slide]]"),
        );
    }
    for slide in slides.iter().filter_map(|slide| slide.get_ref().as_table()) {
        problems.extend(unknown(slide, SLIDE, "a slide"));
        for (key, tagged) in [("show", &SHOW), ("reveal", &SHOW), ("ask", &ASK)] {
            problems.extend(slide.get(key).into_iter().flat_map(|value| tagged.check(value)));
        }
        let options =
            slide.get("ask").and_then(|ask| ask.get_ref().get("options")?.get_ref().as_array());
        let options =
            options.into_iter().flatten().filter_map(|option| option.get_ref().as_table());
        problems.extend(options.flat_map(|option| unknown(option, OPTION, "an option")));
    }
    problems.sort_by_key(|problem| problem.span.start);
    if problems.is_empty() { Ok(()) } else { Err(Rejection::Problems(problems)) }
}

fn check_format(lesson: &DeTable) -> Result<(), Rejection> {
    let help = format!("make the first line: format = {FORMAT}");
    let Some(format) = lesson.get("format") else {
        return Err(Problem::new(0..0, "the lesson does not say which format it is in")
            .help(help)
            .into());
    };
    let number =
        format.get_ref().as_integer().and_then(|n| i64::from_str_radix(n.as_str(), n.radix()).ok());
    match number {
        Some(1..=FORMAT) => Ok(()),
        Some(newer) if newer > FORMAT => Err(Rejection::Refused(format!(
            "it is in format {newer}, and this explain reads up to format {FORMAT}. Install a newer explain"
        ))),
        _ => Err(Problem::at(format, "a format is a whole number from 1 up, with no quotes")
            .help(help)
            .into()),
    }
}

impl Tagged {
    fn check(&self, value: &Spanned<DeValue>) -> Vec<Problem> {
        // A value of the wrong type is reported when it is read.
        let Some(table) = value.get_ref().as_table() else { return Vec::new() };
        let (tag, names) = (self.tag, self.variants.iter().map(|&(name, _)| name));
        let Some(chosen) = table.get(tag) else {
            let help = format!("it can be {}", words::list(names, "or"));
            return vec![Problem::at(value, format!("this needs `{tag}`")).help(help)];
        };
        let name = chosen.get_ref().as_str().unwrap_or_default();
        match self.variants.iter().find(|(known, _)| *known == name) {
            Some((_, keys)) => {
                unknown(table, &format!("{} {keys}", self.shared), &format!("{tag} = \"{name}\""))
            }
            None => vec![
                Problem::at(chosen, format!("unknown {tag} `{}`", words::excerpt(name)))
                    .help(suggest(name, names)),
            ],
        }
    }
}

fn unknown(table: &DeTable, known: &str, place: &str) -> Vec<Problem> {
    let strangers = table.keys().filter(|key| !known.split(' ').any(|word| word == key.get_ref()));
    let problem = |key: &Spanned<std::borrow::Cow<str>>| {
        let name = key.get_ref();
        let help = match name.as_ref() {
            "answer" => "answers are computed, so leave it out; in a choice, mark an option with right = true".into(),
            "box" | "cube_index" if known.contains("cube") => "did you mean `cube`?".into(),
            _ if SLIDE.split(' ').any(|key| key == name) && known != LESSON => {
                "it belongs to the slide: move it up, to just under [[slide]]".into()
            }
            _ => suggest(name, known.split(' ')),
        };
        Problem::at(key, format!("unknown key `{}` for {place}", words::excerpt(name))).help(help)
    };
    strangers.map(problem).collect()
}

fn suggest<'a>(typed: &str, known: impl Iterator<Item = &'a str> + Clone) -> String {
    match words::closest(&words::excerpt(typed), known.clone()) {
        Some(meant) => format!("did you mean `{meant}`?"),
        None => format!("you can use {}", words::list(known, "and")),
    }
}
