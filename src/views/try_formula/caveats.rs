//! What a verdict rests on: how the formula was read, and where its language would read it otherwise.

use crate::model::formula::{Basis, Formula, Goal, Lang, Name, Reading, Warning, WarningId};
use crate::model::judge::Judgement;
use crate::scene::{Text, say};
use crate::views::widgets::working::word;

pub fn warnings(judgement: &Judgement) -> Vec<Text> {
    let told =
        |warning| say!("<bad>Warning:</> {why}", why = sentence(warning, judgement.formula.lang));
    judgement.warnings.iter().map(told).collect()
}

fn sentence(warning: &Warning, lang: Lang) -> Text {
    use WarningId::*;
    // Plain, since the course's colours may not be what these words stand for.
    let [typed, real] = [&warning.typed, &warning.real].map(|code| Text::from(code).as_code());
    say!(when warning.id => {
        SlashesComment => "in {lang}, `//` starts a comment. Write {real}.",
        NoSuchFunction => "{lang} has no function {typed}. Write {real}.",
        FloatIndex => "in {lang}, {typed} is a double, and an index needs an int. Write {real}.",
        MixedTypes => "{lang} refuses the types in {typed}. Write {real}.",
        NoPairKey => "Java has no pair such as {typed}, and an array is no good as a key. Write {real}.",
        UsizeUnderflow if real.is_empty() => "{typed} goes below 0, which a `usize` cannot. Work in `i32`, and end with `as usize`.",
        UsizeUnderflow => "{typed} underflows a `usize` on the way. Write {real}.",
        LeadingZero if lang == Lang::Python => "Python refuses the leading 0 of {typed}. Write {real}.",
        LeadingZero => "in {lang}, the leading 0 of {typed} means base 8. Write {real}.",
        TypesetSign => "{lang} does not know the sign {typed}. Write {real}.",
        ExtraSign if lang == Lang::Rust => "Rust has no {typed}. Write {real}.",
        ExtraSign => "in {lang}, {typed} changes a variable. Write {real}.",
        HashComment => "in {lang}, `#` starts no comment. Write {real}.",
        ReservedWord => "{lang} keeps the word {typed} for itself. Write {real}.",
    }, lang = lang.to_string(), typed, real = real.strong())
}

/// What each of its words stands for.
pub fn meanings(formula: &Formula) -> Text {
    let reading = &formula.reading;
    let used = reading.form.names().chain(reading.own_sizes()).filter(|&name| formula.reads(name));
    Text::with_commas(used.map(|name| meaning(reading, name)))
}

pub fn meaning(reading: &Reading, name: Name) -> Text {
    say!(when name => {
        Name::CubeIndex => "{word} is the box",
        Name::I => "{word} goes down",
        Name::J => "{word} goes across",
        Name::Counter => "{word} counts a box's cells",
        Name::Index => "{word} counts the board's cells",
        Name::CubeRow => "{word} counts boxes down",
        Name::CubeCol => "{word} counts boxes across",
        Name::StartRow => "{word} is a box's first row",
        Name::StartCol => "{word} is its first column",
        Name::Row | Name::CellRow => "{word} is a cell's row",
        Name::Col | Name::CellCol => "{word} is its column",
        Name::CubeSize => "{word} is a box's side",
        Name::Height => "{word} is a box's height",
        Name::Width => "{word} is a box's width",
        Name::BoardSize | Name::Unread => "{word} is the board's side",
    }, word = word(reading, name))
}

/// Nothing for the course's own names in the course's own loops.
pub fn reading(formula: &Formula) -> Option<Text> {
    let (form, meanings) = (Text::code(formula.form().id), meanings(formula));
    match formula.reading.basis {
        Basis::Usual => None,
        _ if meanings.is_empty() => Some(say!("Read in the {form} form.", form)),
        Basis::Told if formula.form().goal == Goal::WhichBox => {
            Some(say!("Here {meanings}.", meanings))
        }
        Basis::Told => Some(say!("Read in the {form} form: {meanings}.", form, meanings)),
        Basis::Guessed => {
            Some(say!("Read, as a guess, in the {form} form: {meanings}.", form, meanings))
        }
    }
}
