//! A question that asks for a formula. Its loops are fixed, so nothing about an answer is guessed.

use std::rc::Rc;

use super::Reply;
use super::first_failure::first_failure;
use crate::model::formula::{Axis, Formula, Goal, SyntaxCause, SyntaxError, Terms, Typed};
use crate::model::judge::{self, Correctness, Judgement, UnreadableFormula};
use crate::scene::{Text, say};
use crate::views::topic::TypedFormula;
use crate::views::try_formula::{caveats, report};
use crate::views::widgets::working;

/// The loops and names of a formula to fix, if it has its own and the lesson does not give them.
pub(super) fn own_terms(asked: &TypedFormula) -> Option<Terms> {
    let TypedFormula { lines, terms, shape } = asked;
    let given = Vec::from_iter(lines.iter().filter(|(_, line)| !line.trim().is_empty()).cloned());
    let offered = judge::read_offered(&given, terms, *shape);
    let Err(UnreadableFormula::Syntax(_, SyntaxError { cause: SyntaxCause::NoValue(..), .. })) =
        offered
    else {
        return None;
    };
    let judgement = Judgement::new(judge::read(&given, terms, *shape).ok()?, *shape);
    // A reading that leaves nothing to fix has explained away the bug, which was a name.
    let has_a_bug = judgement.verdict() == Correctness::Wrong;
    has_a_bug.then(|| judgement.formula.reading.terms(terms.lang))
}

/// Reads lines that were typed in answer. An axis with none is taken to be right.
pub fn read(asked: &TypedFormula, lines: &[(Axis, String)]) -> Result<Formula, UnreadableFormula> {
    if asks_for_one_number(asked)
        && let Some((axis, line)) = lines.iter().find(|(_, line)| is_key(line, &asked.terms))
    {
        let (cause, lang) = (SyntaxCause::NotOneNumber, asked.terms.lang);
        return Err(UnreadableFormula::Syntax(
            *axis,
            SyntaxError { cause, span: 0..line.len(), lang },
        ));
    }
    judge::read_offered(lines, &asked.terms, asked.shape)
}

/// A cell's box is asked for as a number, unless the line to fix is a key.
fn asks_for_one_number(asked: &TypedFormula) -> bool {
    let gives_a_key = asked.lines.iter().any(|(_, line)| is_key(line, &asked.terms));
    asked.terms.shown_form().asks_which_box() && !gives_a_key
}

fn is_key(line: &str, terms: &Terms) -> bool {
    match Typed::parse(line, Axis::Row, terms.shown_form(), terms.lang) {
        Ok(typed) => typed.parts.len() > 1,
        Err(error) => error.cause == SyntaxCause::LongKey,
    }
}

/// `formula` is what [`read`] made of the `lines`.
pub fn reply(asked: &TypedFormula, lines: &[(Axis, String)], formula: Formula) -> Reply {
    let judgement = Judgement::new(formula, asked.shape);
    let mut reply = match judgement.verdict() {
        Correctness::Correct => Reply::right(Text::default()),
        Correctness::Reordered => to_reordered(asked, &judgement),
        Correctness::Wrong => to_wrong(&judgement),
    };
    // The gravest is enough, since it says what to write.
    let warning = caveats::warnings(&judgement).into_iter().next();
    if reply.right && judgement.warnings.iter().any(|warning| warning.id.is_grave()) {
        let lang = judgement.formula.lang.to_string();
        reply = Reply::wrong(say!("The idea is right, but {lang} would not run it so.", lang));
        reply.words.extend(warning);
        return reply;
    }
    reply.words.splice(..0, warning);
    if reply.right {
        reply.own_formula = Some(OwnFormula::new(asked, lines, &judgement.formula));
    } else {
        reply.judgement = Some(Rc::new(judgement));
    }
    reply
}

fn to_wrong(judgement: &Judgement) -> Reply {
    let (formula, run) = (&judgement.formula, judgement.deciding());
    let failure = if formula.form().goal == Goal::Walk { first_failure(run) } else { None };
    let (failing_box, failure) = failure.unzip();
    let failure = failure.unwrap_or_else(|| report::findings(formula, run));
    let mut words = vec![Text::join([report::headline(judgement), failure], " ")];
    words.extend(report::named_mistakes(judgement));
    Reply { words, failing_box, ..Reply::default() }
}

/// Another order makes a correct checker, but it is not always what was asked for.
fn to_reordered(asked: &TypedFormula, judgement: &Judgement) -> Reply {
    let (formula, run) = (&judgement.formula, judgement.deciding());
    let is_half = asked.lines.len() < formula.form().axes().len();
    // The line that was not asked for has settled the order.
    if is_half && let Some(step) = run.first_wrong() {
        let axis = asked.lines[0].0;
        let binding = |name| working::own_binding(&formula.reading, name, step.turn());
        let at = Text::with_commas(formula.form().names().map(binding));
        return Reply::wrong(say!(when axis => {
            Axis::Row => "It reaches every cell, but out of order: with {at}, it gives row {n}.",
            Axis::Col => "It reaches every cell, but out of order: with {at}, it gives column {n}.",
        }, at, n = step.printed(axis)));
    }
    let mut steps = judgement.runs.iter().flat_map(|run| &run.steps);
    if asks_for_one_number(asked)
        && let Some(step) = steps.find(|step| step.index(Axis::Row).is_none())
    {
        return Reply::wrong(say!(
            "It keeps the boxes apart, but {cell} gets {n}, and boxes are numbered from 0 to {last}.",
            cell = step.variables.cell(),
            n = step.printed(Axis::Row),
            last = step.variables.shape.size() - 1
        ));
    }
    Reply::right(report::findings(formula, run))
}

/// A learner's right answer, which stays on screen.
#[derive(Debug, Clone)]
pub struct OwnFormula {
    /// As they were typed.
    pub lines: Vec<Text>,
    /// Whether the lesson's answer is the same, but for spaces.
    pub is_the_lessons: bool,
}

impl OwnFormula {
    fn new(asked: &TypedFormula, lines: &[(Axis, String)], formula: &Formula) -> Self {
        let shown = |(axis, line): &(Axis, String)| {
            let has_target = formula.targets[*axis as usize].is_some();
            let label = formula.form().label(*axis);
            let line =
                if has_target { line.trim().into() } else { format!("{label} = {}", line.trim()) };
            Text::coloured(&line, |word| formula.reading.name_of(word))
        };
        let lessons = Formula::answer(&asked.terms, asked.shape);
        let is_same = |&(axis, _): &(Axis, String)| {
            formula.axis(axis).text(formula.lang) == lessons.axis(axis).text(lessons.lang)
        };
        Self { lines: lines.iter().map(shown).collect(), is_the_lessons: lines.iter().all(is_same) }
    }
}
