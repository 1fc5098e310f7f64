//! Reads an answer as people type it. `None` is text that could be misread, or is no answer.

use sudoku_explain::Shape;

use super::Choice;
use crate::locale::{Phrase, is_right_to_left, phrase};
use crate::model::formula::Name;
use crate::model::judge::mistakes::the_only;

/// What may stand before a number, besides the names in the code.
const NAMES: [(Name, Phrase); 3] = [
    (Name::Row, phrase!("row, r")),
    (Name::Col, phrase!("column, c")),
    (Name::CubeIndex, phrase!("box, cube")),
];
const PASSED_OVER: Phrase = phrase!("and, is, cell");
/// What may stand before the letter of an option.
const OPTION: Phrase = phrase!("option, answer");

/// Whether every index is one digit, so that `57` can mean `5 7`.
pub fn packs(shape: Shape) -> bool {
    shape.size() <= 10
}

/// The values of `names`: `2 1`, `(2, 1)`, `21`, or by name in any order, as in `column 1, row 2`.
pub fn numbers<const N: usize>(typed: &str, names: [Name; N], shape: Shape) -> Option<[usize; N]> {
    let words = words(typed);
    if packs(shape)
        && let [digits] = &words[..]
    {
        let digits = digits.chars().map(|c| Some(c.to_digit(10)? as usize));
        return digits.collect::<Option<Vec<_>>>()?.try_into().ok();
    }
    let (mut named, mut in_order) = ([None; N], Vec::new());
    let mut words = words.iter();
    while let Some(word) = words.next() {
        if let Ok(number) = word.parse() {
            in_order.push(number);
            continue;
        }
        let slot = names.iter().position(|&known| Some(known) == name(word))?;
        if named[slot].is_some() {
            return None;
        }
        named[slot] = Some(words.next()?.parse().ok()?);
    }
    let mut in_order = in_order.into_iter();
    let mut numbers = [0; N];
    for (number, named) in numbers.iter_mut().zip(named) {
        *number = named.or_else(|| in_order.next())?;
    }
    let has_spare_number = in_order.next().is_some();
    (!has_spare_number).then_some(numbers)
}

fn name(word: &str) -> Option<Name> {
    let listed = NAMES.iter().find(|(_, spellings)| spellings.lists(word));
    listed.map(|&(name, _)| name).or_else(|| Name::spelled(word))
}

/// Names and numbers, which need no space between them.
fn words(typed: &str) -> Vec<String> {
    let typed = typed.trim().trim_end_matches('.').to_lowercase();
    // The hyphen of ו-j joins a prefix, and is no minus.
    let is_hyphen = |&(at, c): &(usize, char)| c == '-' && typed[..at].ends_with(is_right_to_left);
    let typed =
        String::from_iter(typed.char_indices().map(|it| if is_hyphen(&it) { ' ' } else { it.1 }));
    let parts = typed.split(|c: char| c.is_whitespace() || ",;:=()[]".contains(c));
    let runs = |part: &str| {
        let chars = Vec::from_iter(part.chars());
        let runs = chars.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
        Vec::from_iter(runs.map(String::from_iter))
    };
    parts.flat_map(runs).filter(|word| !PASSED_OVER.lists(word)).collect()
}

/// One number, perhaps after a name that `fits` it as in `column 7`, and the text that spells it.
pub fn number(typed: &str, fits: impl Fn(Name) -> bool) -> Option<(f64, &str)> {
    let start = typed.find(|c: char| !c.is_alphabetic() && !" _=:".contains(c))?;
    let (before, spelled) = (words(&typed[..start]), typed[start..].trim());
    let is_named = before.len() <= 1 && before.iter().all(|word| name(word).is_some_and(&fits));
    let number = spelled.replace('−', "-").replace(',', ".").parse().ok()?;
    (is_named && !spelled.contains(char::is_alphabetic)).then_some((number, spelled))
}

/// An option by its letter or its own text, or by its position if no option has a digit in it.
pub fn option<'a>(typed: &str, options: &'a [Choice]) -> Option<&'a Choice> {
    let bare = |text: &str| {
        let text = text.trim().trim_start_matches('(').trim_end_matches([')', '.', '\'', '׳']);
        // Hebrew joins words with a hyphen, a space or nothing, as the writer pleases.
        let is_joint =
            |&(at, c): &(usize, char)| "- ".contains(c) && text[..at].ends_with(is_right_to_left);
        String::from_iter(text.char_indices().filter(|it| !is_joint(it)).map(|(_, c)| c))
            .to_lowercase()
    };
    let after_its_name =
        typed.trim().split_once(' ').filter(|(first, _)| OPTION.lists(&first.to_lowercase()));
    if let Some(found) = after_its_name
        .and_then(|(_, rest)| option(rest, options).filter(|_| rest.chars().count() <= 2))
    {
        return Some(found);
    }
    let (typed, text) = (bare(typed), |option: &Choice| bare(&option.text.to_string()));
    let by_letter = options.iter().find(|option| typed == option.label.to_lowercase());
    let by_letter = by_letter.or(options.iter().find(|option| typed == option.letter.to_string()));
    let by_text =
        the_only(options.iter().filter(|option| !typed.is_empty() && typed == text(option)));
    // Such as the "Yes" of "Yes, all are different".
    let opens = |option: &&Choice| {
        let whole = option.text.to_string();
        whole.split_once([',', ':']).is_some_and(|(first, _)| {
            !first.contains(|c: char| !c.is_alphabetic()) && typed == bare(first)
        })
    };
    let by_text = by_text
        .or_else(|| the_only(options.iter().filter(opens)).filter(|_| typed.chars().count() > 1));
    let has_digits = options.iter().any(|option| text(option).contains(char::is_numeric));
    let position = typed.parse::<usize>().ok().filter(|_| !has_digits);
    by_letter.or(by_text).or_else(|| options.get(position?.checked_sub(1)?))
}
