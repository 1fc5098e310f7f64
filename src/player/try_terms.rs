//! The terms that the `try` editor offers, and how its address spells them.

use crate::model::formula::{FORMS, Form, Lang, Names, Terms};
use crate::model::judge;
use crate::views::topic::TypedFormula;

/// The readings to choose from. Their order does not depend on which is chosen, so a key can go
/// round them. `opened` is what the editor began with.
pub fn readings(typed: &TypedFormula, opened: &Terms) -> Vec<Terms> {
    let TypedFormula { lines, terms, shape } = typed;
    let (of_cells, of_box) =
        (Terms::of(terms.lang), Terms { form: Some(Form::BOX), ..Terms::of(terms.lang) });
    let asks_which_box = terms.shown_form().asks_which_box();
    let (open, other_goal) = if asks_which_box { (of_box, of_cells) } else { (of_cells, of_box) };

    let decided = judge::read(lines, &open, *shape).ok();
    let rival = decided.as_ref().and_then(|formula| formula.rival());
    let found = rival.into_iter().chain(decided).chain(judge::every_reading(lines, &open, *shape));
    let mut listed = Vec::from_iter(found.map(|formula| formula.reading.terms(terms.lang)));
    listed.retain(|terms| judge::read(lines, terms, *shape).is_ok());
    if listed.is_empty() && !asks_which_box {
        let forms = FORMS.iter().filter(|form| form.reaches_cells());
        listed.extend(forms.map(|form| Terms { form: Some(form), ..Terms::of(terms.lang) }));
    }

    let opened = Terms { lang: terms.lang, ..opened.clone() };
    let has_same_goal = opened.shown_form().asks_which_box() == asks_which_box;
    let kept = [has_same_goal.then_some(opened), Some(terms.clone())].into_iter().flatten();
    let mut distinct = Vec::new();
    for terms in [open].into_iter().chain(listed).chain(kept).chain([other_goal]) {
        if !distinct.contains(&terms) {
            distinct.push(terms);
        }
    }
    distinct
}

/// `@Java:counter:b,p`
pub fn address(terms: &Terms) -> String {
    format!("@{}:{}:{}", terms.lang, terms.form.map_or("", |form| form.id), terms.names)
}

pub fn at_address(address: &str) -> Option<Terms> {
    let parts = Vec::from_iter(address.strip_prefix('@')?.split(':'));
    let [lang, form, names] = parts[..] else { return None };
    let terms = Terms {
        lang: *Lang::ALL.iter().find(|known| known.to_string() == lang)?,
        form: Form::named(form),
        names: if names.is_empty() { Names::default() } else { names.parse().ok()? },
    };
    terms.forms().is_ok().then_some(terms)
}
