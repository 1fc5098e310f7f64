//! A formula whose verdict depends on what its names mean: both verdicts, each with its reading.

use super::{caveats, report};
use crate::model::formula::{Basis, Formula, Goal, Name, Names, Terms};
use crate::model::judge::{Correctness, Judgement};
use crate::scene::{Pane, Part, Text, say};

/// The verdict and what it rests on; or both, if another reading has another verdict.
pub fn verdicts(judgement: &Judgement) -> Vec<Pane> {
    let formula = &judgement.formula;
    let Some(rival) = &judgement.rival else {
        let said = [Some(report::headline(judgement)), caveats::reading(formula)];
        return said.into_iter().flatten().map(Pane::message).collect();
    };
    // A guess is stated whole.
    let is_guess = formula.reading.basis == Basis::Guessed;
    let first =
        meanings(formula, |name| is_guess || reads_otherwise(formula, name, &rival.formula));
    let second = meanings(&rival.formula, |name| reads_otherwise(&rival.formula, name, formula));
    let verdict = |meanings: Text, judgement| {
        say!("If {meanings}: {verdict}", meanings, verdict = report::headline(judgement))
    };
    let drawn = say!(when formula.reading.basis => {
        Basis::Guessed => "The first is a guess, and is drawn here.",
        _ => "The first keeps the course's meanings, and is drawn here.",
    });
    vec![Pane::list([verdict(first, judgement), verdict(second, rival), drawn])]
}

/// What the `wanted` ones of a formula's words stand for.
fn meanings(formula: &Formula, wanted: impl Fn(Name) -> bool) -> Text {
    let names = formula.form().names().chain(Name::SIZES.iter().copied());
    let stated = names.filter(|&name| formula.reads(name) && wanted(name));
    Text::with_commas(stated.map(|name| caveats::meaning(&formula.reading, name)))
}

/// Whether the word that `formula` has for `name` means something else in `other`.
fn reads_otherwise(formula: &Formula, name: Name, other: &Formula) -> bool {
    other.reading.name_of(&formula.reading.word(name)) != Some(name)
}

/// Why a learner might want another reading than the one that decided.
enum Doubt<'a> {
    Rival(&'a Formula),
    WrongByAGuess,
}

fn doubt(judgement: &Judgement) -> Option<Doubt<'_>> {
    if judgement.shown().verdict != Correctness::Wrong {
        return None;
    }
    match &judgement.rival {
        Some(rival) => Some(Doubt::Rival(&rival.formula)),
        None => (judgement.formula.reading.basis == Basis::Guessed).then_some(Doubt::WrongByAGuess),
    }
}

/// How to overrule the reading with flags. It is a pointer, which an editor or a lesson leaves out.
pub fn overruling(judgement: &Judgement) -> Option<Pane> {
    let formula = &judgement.formula;
    let advice = match doubt(judgement)? {
        Doubt::Rival(rival) => {
            say!("For the second, say so with `{flags}`.", flags = flags(rival, formula))
        }
        Doubt::WrongByAGuess => say!(when formula.form().goal => {
            Goal::WhichBox => "If a name is not the cell's row or column, put in what it was computed from.",
            _ => "If the guess is wrong, say what you meant with `--form` and `--names`.",
        }),
    };
    Some(Pane::prose(Part::Pointer, [advice]))
}

/// The same in an editor, where a reading is chosen from a list.
pub fn choosing(judgement: &Judgement) -> Option<Pane> {
    let advice = say!(when doubt(judgement)? => {
        Doubt::Rival(_) => "If you meant the second, choose it as the **reading**.",
        Doubt::WrongByAGuess => "If the guess is wrong, choose another **reading**.",
    });
    Some(Pane::prose(Part::Sentence, [advice]))
}

/// Terms as an entry in that list.
pub fn label(terms: &Terms) -> Text {
    let reading = terms.reading();
    let leaves_names_open = terms.names == Names::default();
    match terms.form {
        None if leaves_names_open => say!("Automatic: the cells of each box"),
        Some(form) if leaves_names_open && form.asks_which_box() => {
            say!("Automatic: the box that a cell is in")
        }
        _ => {
            let names = reading.form.names().chain(reading.own_sizes());
            Text::with_commas(names.map(|name| caveats::meaning(&reading, name)))
        }
    }
}

/// What makes `try` read `wanted`, where it read `taken`.
fn flags(wanted: &Formula, taken: &Formula) -> String {
    let names = wanted.reading.terms(wanted.lang).names;
    let has_same_loops =
        wanted.form() == taken.form() && wanted.reading.names() == taken.reading.names();
    if has_same_loops && taken.reading.is_usual() && names.sizes.len() == 1 {
        return format!("--names {}", names.listed_sizes().concat());
    }
    format!("--form {} --names \"{names}\"", wanted.form().id)
}
