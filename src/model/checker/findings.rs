//! What the pattern of failures shows. A claim is made only when every board that bears on it agrees.

use std::collections::BTreeSet;

use sudoku_explain::Unit;

use super::suite::Kind;
use super::{Case, Grade, Mishap, Task};
use crate::words;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Finding {
    /// Appears in `--format jsonl`, so it never changes.
    pub id: String,
    /// In lesson markup.
    pub words: String,
}

fn finding(id: &str, claim: &str, reason: &str) -> Finding {
    Finding { id: id.into(), words: format!("**{claim}** {reason}") }
}

/// Rows, columns or boxes.
struct Family {
    noun: &'static str,
    plural: &'static str,
    index: fn(Unit) -> Option<usize>,
}

const FAMILIES: [Family; 3] = [
    Family {
        noun: "row",
        plural: "rows",
        index: |unit| if let Unit::Row(n) = unit { Some(n) } else { None },
    },
    Family {
        noun: "column",
        plural: "columns",
        index: |unit| if let Unit::Col(n) = unit { Some(n) } else { None },
    },
    Family {
        noun: "box",
        plural: "boxes",
        index: |unit| if let Unit::Cube(n) = unit { Some(n) } else { None },
    },
];

impl Family {
    /// The bad units of a board that has no other kind.
    fn only(&self, case: &Case) -> Option<BTreeSet<usize>> {
        let units: Option<BTreeSet<usize>> =
            case.repeats.iter().map(|&(unit, _)| (self.index)(unit)).collect();
        units.filter(|units| !units.is_empty())
    }
}

pub fn of(grade: &Grade) -> Vec<Finding> {
    if let Some(mishap) = &grade.transcript.mishap {
        return vec![misbehaviour(mishap, grade)];
    }
    let Some(counterexample) = &grade.counterexample else { return Vec::new() };
    if counterexample.fine_alone {
        let reason = "It gets the board above right when that is the only one, and wrong after others. \
                      Look for a global, a class attribute or a default argument that is never reset.";
        return vec![finding("keeps-state", "It keeps state between calls.", reason)];
    }
    let evidence = Evidence(grade);
    if evidence.all(true, |_| true) {
        return vec![finding(
            "always-true",
            "It says true to every board.",
            "Does it ever reach a line that says false?",
        )];
    }
    if evidence.all(false, |_| true) {
        let reason = "Print the first unit that it rejects. Does the unit check suit this size, and this type of value?";
        return vec![finding("always-false", "It says false to every board.", reason)];
    }
    let patterns = [
        Evidence::blanks,
        Evidence::unrelated,
        Evidence::solved,
        Evidence::sums,
        Evidence::range,
        Evidence::values,
    ];
    patterns.into_iter().filter_map(|pattern| pattern(&evidence)).chain(evidence.units()).collect()
}

fn misbehaviour(mishap: &Mishap, grade: &Grade) -> Finding {
    let (answers, boards) =
        (words::count(grade.transcript.answers.len(), "answer"), grade.cases.len());
    match mishap {
        Mishap::WontLoad => finding(
            "crash",
            "It crashed while it was loading,",
            "before it was given any board. Put code that asks for input or runs tests under `if __name__ == \"__main__\":`.",
        ),
        Mishap::Crash(how) => finding("crash", "It crashed", &format!("({how}) after {answers}.")),
        Mishap::Hang(seconds) => finding(
            "hang",
            &format!("It was still running after {seconds} s,"),
            &format!(
                "with {answers} to {boards} boards. Look for a loop that never ends, or for input that is never read. If it is only slow, raise `--timeout`."
            ),
        ),
        Mishap::TooFew => finding(
            "too-few-answers",
            "It gave too few answers:",
            &format!(
                "{answers} to {boards} boards. It must read its input to the end, and print a line for each board."
            ),
        ),
        Mishap::TooMany => finding(
            "too-many-answers",
            "It gave too many answers:",
            &format!("it went on printing after {boards} boards."),
        ),
        Mishap::NotAnAnswer(text) => {
            let advice = match text.as_str() {
                "None" => {
                    "A function that ends without `return` gives None. If that was the wrong function, use `--function`."
                }
                _ => {
                    "A function must return a bool. A program must print only answers, and send the rest to standard error."
                }
            };
            finding(
                "not-a-bool",
                &format!("It answered `{}`, not true or false.", text.replace('`', "'")),
                advice,
            )
        }
    }
}

struct Evidence<'a>(&'a Grade);

impl Evidence<'_> {
    /// Whether there are such boards, and each got this answer.
    fn all(&self, answer: bool, such: impl Fn(&Case) -> bool) -> bool {
        let mut answers =
            self.0.answered().filter(|(case, _)| such(case)).map(|(_, got)| got).peekable();
        answers.peek().is_some() && answers.all(|got| got == answer)
    }

    fn each(&self, kind: Kind, answer: bool) -> bool {
        self.all(answer, |case| case.kind == kind)
    }

    fn accepted(&self) -> impl Iterator<Item = &Case> {
        self.0.answered().filter(|(case, got)| *got && !case.expected).map(|(case, _)| case)
    }

    fn blanks(&self) -> Option<Finding> {
        let rejects_blanks = self.each(Kind::Solved, true)
            && self.each(Kind::Empty, false)
            && self.each(Kind::Unrelated, false);
        let sparse =
            |case: &&Case| matches!(case.kind, Kind::RowPair | Kind::ColPair | Kind::BoxPair);
        let mostly_blind = 10 * self.accepted().filter(sparse).count()
            > 9 * self.0.cases.iter().filter(sparse).count();
        if rejects_blanks && self.each(Kind::OneBlank, true) {
            let reason =
                "One blank is fine, but two in a unit are rejected. Skip blanks before comparing.";
            Some(finding("blanks-as-repeats", "It treats blanks as repeats.", reason))
        } else if rejects_blanks {
            let reason = "That is the other task: grade it with `--task full`, or skip the blanks.";
            Some(finding("rejects-blanks", "It rejects boards for having blanks.", reason))
        } else if mostly_blind
            && self.all(false, |case| {
                case.kind == Kind::RowPair && case.draft.values[..2].iter().all(|&value| value > 0)
            })
            && [Kind::TwoRows, Kind::TwoCols, Kind::Latin]
                .iter()
                .all(|&kind| self.each(kind, false))
        {
            let reason = "It catches repeats on full boards only. Look for a `return` or `break` where `continue` was meant.";
            Some(finding("stops-at-blank", "It gives up at a blank.", reason))
        } else {
            None
        }
    }

    fn unrelated(&self) -> Option<Finding> {
        let rejects_some =
            self.0.answered().any(|(case, got)| case.kind == Kind::Unrelated && !got);
        let reason =
            "Check how it works out a cell's box, and that each unit starts with nothing seen.";
        (rejects_some && self.each(Kind::Empty, true)).then(|| {
            finding("wrong-groups", "It compares cells that share no row, column or box.", reason)
        })
    }

    fn solved(&self) -> Option<Finding> {
        let reason = "Print the cells of the first unit that it rejects. Are they really one row, column or box?";
        (self.0.task == Task::Full && !self.each(Kind::Solved, true))
            .then(|| finding("rejects-solved", "It rejects solved boards.", reason))
    }

    fn sums(&self) -> Option<Finding> {
        let adds = |family: &&Family| {
            let bad = |case: &Case, balanced: bool| {
                let plain = matches!(case.kind, Kind::TwoRows | Kind::TwoCols | Kind::Rectangle);
                family.only(case).is_some()
                    && if balanced { case.kind == Kind::SameSum } else { plain }
            };
            self.all(true, |case| bad(case, true)) && self.all(false, |case| bad(case, false))
        };
        let families: Vec<&str> =
            FAMILIES.iter().filter(adds).map(|family| family.plural).collect();
        let reason = format!(
            "It catches bad {} whose sum is wrong, and passes those whose sum is right. 1 + 4 is also 2 + 3.",
            words::list(&families, "and")
        );
        (!families.is_empty())
            .then(|| finding("adds-instead-of-comparing", "It adds instead of comparing.", &reason))
    }

    fn range(&self) -> Option<Finding> {
        let lets_in = self.accepted().any(|case| case.kind == Kind::WrongValues);
        let claim = format!("It allows values outside 1 to {}.", self.0.shape.size());
        let reason =
            "All different is not enough. If blanks are meant to pass, use `--task partial`.";
        (lets_in && self.each(Kind::OneCell, false) && self.each(Kind::SameSum, false))
            .then(|| finding("no-range-check", &claim, reason))
    }

    fn values(&self) -> Option<Finding> {
        let among = |case: &Case, values: &[u8]| {
            !case.repeats.is_empty() && case.repeats.iter().all(|(_, value)| values.contains(value))
        };
        let size = self.0.shape.size();
        let missed: Vec<u8> = (1..=size as u8)
            .filter(|&value| self.all(true, |case| among(case, &[value])))
            .collect();
        let claim = format!("It never notices a repeated {}.", words::list(&missed, "or"));
        (self.0.task == Task::Partial
            && missed.len() < size
            && self.all(true, |case| among(case, &missed)))
        .then(|| {
            finding("misses-value", &claim, "Check where its range of values starts and ends.")
        })
    }

    /// The units of a family that it lets through, if it always does.
    fn missed(&self, family: &Family) -> Option<BTreeSet<usize>> {
        let bad_units = |case: &Case| family.only(case).filter(|_| case.kind != Kind::SameSum);
        let missed: BTreeSet<usize> = self.accepted().filter_map(bad_units).flatten().collect();
        self.all(true, |case| bad_units(case).is_some_and(|units| units.is_subset(&missed)))
            .then_some(missed)
    }

    fn units(&self) -> Vec<Finding> {
        let size = self.0.shape.size();
        let gaps: Vec<(&Family, BTreeSet<usize>)> =
            FAMILIES.iter().filter_map(|family| Some((family, self.missed(family)?))).collect();
        let after_first =
            |(_, missed): &&(&Family, BTreeSet<usize>)| missed.iter().copied().eq(1..size);
        let firsts: Vec<String> = gaps
            .iter()
            .filter(after_first)
            .map(|(family, _)| format!("{} 0", family.noun))
            .collect();
        if !firsts.is_empty() {
            let reason = format!(
                "It catches a repeat in {}, and in none after. Look for a `return` inside the loop, or a loop that never moves on.",
                words::list(firsts, "and")
            );
            return vec![finding("returns-too-early", "It seems to return too early.", &reason)];
        }
        let describe = |(family, missed): (&Family, BTreeSet<usize>)| {
            let Family { noun, plural, .. } = family;
            if missed.len() == size {
                let reason = format!("It passed every board on which only {plural} are bad.");
                return finding(
                    &format!("never-checks-{plural}"),
                    &format!("It never checks {plural}."),
                    &reason,
                );
            }
            let claim = format!(
                "It misses {} {}.",
                if missed.len() == 1 { noun } else { plural },
                words::list(&missed, "and")
            );
            let reason = format!(
                "Every repeat there got through. Print which {plural} its loop really visits."
            );
            finding(&format!("misses-{noun}"), &claim, &reason)
        };
        gaps.into_iter().map(describe).collect()
    }
}
