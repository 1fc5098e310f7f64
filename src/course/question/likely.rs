//! A wrong answer for a teacher to be ready for. It follows from a known slip, and was counted in no class.

use super::{Asks, Choice, Question, wrong_number};
use crate::model::formula::{Axis, Formula, Name, Terms, Value, Variables};
use crate::model::judge::FormulaStep;
use crate::model::judge::mistakes::{Mistake, MistakeId};
use crate::model::sizes;
use crate::scene::{Role, Text, say, text};
use crate::views::topic::TypedFormula;
use crate::views::widgets::working;

impl Choice {
    pub fn with_its_letter(&self) -> Text {
        text![&self.label, ") ", &self.text]
    }
}

impl Question {
    /// The answer, and then where it comes from. It is empty if no slip leads to one.
    pub fn likely_wrong_answer(&self) -> Vec<Text> {
        match &self.asks {
            Asks::Choice(options) => Vec::from_iter(
                options.iter().find(|option| !option.right).map(Choice::with_its_letter),
            ),
            Asks::Cell(step) => self.wrong_cell(*step),
            Asks::Box(_) => Vec::new(),
            Asks::Value { expr, variables, lang, value, called } => {
                let mut mix_ups = wrong_number::mix_ups(expr, *variables, *lang);
                match mix_ups.find(|it| it.value.as_float() != value.as_float()) {
                    Some(mix_up) => vec![mix_up.as_a_sum()],
                    None => Vec::from_iter(where_it_should_be(*variables, *called, *value)),
                }
            }
            Asks::Formula(TypedFormula { lines, shape, .. }) => {
                let (mistake, (axis, _)) = (MistakeId::ForgotMultiply.mistake(), &lines[0]);
                let formula = mistake.committed(shape.unwrap_or(sizes::usual(9)), &[*axis]);
                let formula = Formula::new(
                    formula.translated(self.lang).lines,
                    self.lang,
                    Terms::of(self.lang).reading(),
                );
                vec![working::assignment(&formula, *axis), self.name_of(mistake)]
            }
        }
    }

    fn wrong_cell(&self, step: Variables) -> Vec<Text> {
        let mistakes =
            [MistakeId::ForgotMultiply, MistakeId::RowColSwapped].map(MistakeId::mistake);
        let mut possible = mistakes.into_iter().filter(|it| self.working || it.needs_no_formula());
        let found = possible.find_map(|mistake| {
            let cell =
                FormulaStep::new(&mistake.committed(step.shape, &Axis::BOTH), step).cell()?;
            (cell != step.cell()).then(|| vec![Text::from(cell), self.name_of(mistake)])
        });
        found.unwrap_or_default()
    }

    fn name_of(&self, mistake: &Mistake) -> Text {
        let name = Text::markup(&self.lang.respelled_in_prose(&mistake.name.translated()));
        name.restyled(|style| style.role = Role::Quiet)
    }
}

/// For a question that tries a wrong formula, to which the room may give the right place instead.
fn where_it_should_be(step: Variables, called: Option<Name>, asked: Value) -> Option<Text> {
    let index = match called? {
        Name::Row => step.cell().row,
        Name::Col => step.cell().col,
        _ => return None,
    };
    (index as f64 != asked.as_float())
        .then(|| say!("{index}, <quiet>which is where that cell really is</>", index))
}
