//! The input lines of a formula, for `explain try` and for lessons.

use sudoku_explain::Shape;

use super::field::{Field, LINE_BREAK, pasted_lines};
use crate::course::question::{self, Reply};
use crate::model::formula::{Axis, Formula, Name, Terms};
use crate::model::judge::{self, UnreadableFormula};
use crate::model::sizes::SizeError;
use crate::player::Action;
use crate::scene::{InputLine, Text, say};
use crate::views::topic::TypedFormula;

#[derive(Debug, Clone)]
pub struct FormulaFields {
    fields: Vec<(Axis, Field)>,
    focus: usize,
    /// The column's line, while the terms have no place for it.
    set_aside: Field,
    pub terms: Terms,
    pub shape: Option<Shape>,
    /// The question that they answer. Without one, names and loops are the learner's to choose.
    asked: Option<TypedFormula>,
}

/// Why what is typed is not a formula yet.
#[derive(Debug, Clone)]
pub enum Obstacle {
    Missing(Axis),
    MissingBox,
    TooManyLines,
    Unreadable(UnreadableFormula),
}

impl Obstacle {
    pub fn in_words(&self) -> Text {
        match self {
            Self::Missing(Axis::Row) => say!("Type a formula for the row."),
            Self::Missing(Axis::Col) => say!("Type a formula for the column."),
            Self::MissingBox => say!("Type a formula for the box that a cell is in."),
            Self::TooManyLines => say!(
                "That paste has too many lines. Clear it with Ctrl-U, and give each formula one line."
            ),
            Self::Unreadable(UnreadableFormula::Syntax(_, error)) => error.sentence(),
            Self::Unreadable(UnreadableFormula::OneSide(_, shape)) => {
                SizeError::NotSquare(*shape).in_words()
            }
            Self::Unreadable(UnreadableFormula::Names(error)) => Text::markup(&error.to_string()),
        }
    }
}

impl FormulaFields {
    /// A line for each axis given, holding its text.
    pub fn new(TypedFormula { lines, terms, shape }: &TypedFormula) -> Self {
        let fields = lines.iter().map(|(axis, text)| (*axis, Field::holding(text))).collect();
        Self {
            fields,
            focus: 0,
            set_aside: Field::default(),
            terms: terms.clone(),
            shape: *shape,
            asked: None,
        }
    }

    pub fn for_question(asked: &TypedFormula) -> Self {
        Self { asked: Some(asked.clone()), ..Self::new(asked) }
    }

    pub fn reply(&self, asked: &TypedFormula) -> Result<Reply, Obstacle> {
        Ok(question::formula::reply(asked, &self.texts(), self.formula()?))
    }

    /// Keeps what is typed, though the new terms may have a line more or fewer.
    pub fn set_terms(&mut self, terms: Terms) {
        match (self.fields.len(), terms.shown_form().axes().len()) {
            (1, 2) => self.fields.push((Axis::Col, std::mem::take(&mut self.set_aside))),
            (2, 1) => (self.focus, self.set_aside) = (0, self.fields.remove(1).1),
            _ => {}
        }
        self.terms = terms;
    }

    pub fn typed(&self) -> TypedFormula {
        let lines = self.fields.iter().map(|(axis, field)| (*axis, field.text())).collect();
        TypedFormula { lines, terms: self.terms.clone(), shape: self.shape }
    }

    /// Edits, or moves between the lines. Returns whether the action was used up.
    pub fn act(&mut self, action: Action) -> bool {
        let last = self.fields.len() - 1;
        match action {
            Action::Edit(edit) => self.fields[self.focus].1.edit(edit),
            Action::Focus(line) => self.focus = line.min(last),
            Action::NextChapter | Action::Confirm if self.focus < last => self.focus += 1,
            Action::PreviousChapter if self.focus > 0 => self.focus -= 1,
            _ => return false,
        }
        true
    }

    /// A pasted line goes to the field that it names, or else to the next one from the top.
    pub fn paste(&mut self, text: &str) {
        let mut lines = pasted_lines(text);
        lines.retain(|line| !line.starts_with('#') && !line.starts_with("//"));
        let named = |line: &str| {
            let name = Name::spelled(line.split_once('=')?.0.split_whitespace().last()?)?;
            self.fields.iter().position(|(axis, _)| axis.pick((Name::Row, Name::Col)) == name)
        };
        let targets = match (&lines[..], self.fields.len()) {
            ([line], _) => Vec::from_iter(named(line)),
            ([first, second], 2) => match (named(first), named(second)) {
                (Some(first), Some(second)) if first == second => Vec::new(),
                (Some(1), _) | (_, Some(0)) => vec![1, 0],
                _ => vec![0, 1],
            },
            _ => Vec::new(),
        };
        if targets.is_empty() {
            return self.fields[self.focus].1.paste(&lines.join("\n"));
        }
        for (line, target) in lines.into_iter().zip(targets) {
            (self.focus, self.fields[target].1) = (target, Field::default());
            self.fields[target].1.paste(line);
        }
    }

    /// Typing in one of these lines now replaces it.
    pub fn select(&mut self, lines: &[usize]) {
        for (n, (_, field)) in self.fields.iter_mut().enumerate() {
            field.is_selected = lines.contains(&n);
        }
    }

    pub fn switch(&mut self) {
        self.focus = (self.focus + 1) % self.fields.len();
    }

    pub fn is_blank(&self) -> bool {
        self.fields.iter().all(|(_, field)| field.is_blank())
    }

    /// The lines that have something on them.
    fn texts(&self) -> Vec<(Axis, String)> {
        let typed = self.fields.iter().filter(|(_, field)| !field.is_blank());
        typed.map(|(axis, field)| (*axis, field.text())).collect()
    }

    /// What is typed, with the right formula for any other axis.
    fn read(&self, shape: Option<Shape>) -> Result<Formula, Obstacle> {
        let texts = self.texts();
        if texts.iter().any(|(_, text)| text.contains(LINE_BREAK)) {
            return Err(Obstacle::TooManyLines);
        }
        let read = match &self.asked {
            Some(asked) => question::formula::read(asked, &texts),
            None => judge::read(&texts, &self.terms, shape),
        };
        read.map_err(Obstacle::Unreadable)
    }

    /// The whole formula, or what stands in its way. An axis with no line gets the right formula.
    pub fn formula(&self) -> Result<Formula, Obstacle> {
        let blank = self.fields.iter().find(|(_, field)| field.is_blank());
        match (blank, self.read(self.shape)) {
            (None, read) => read,
            // A slip in one line is worth knowing before the other is typed.
            (
                _,
                Err(
                    slip @ (Obstacle::TooManyLines
                    | Obstacle::Unreadable(UnreadableFormula::Syntax(..))),
                ),
            ) => Err(slip),
            _ if self.terms.shown_form().asks_which_box() => Err(Obstacle::MissingBox),
            (Some(&(axis, _)), _) => Err(Obstacle::Missing(axis)),
        }
    }

    /// The first line that can be run without the other.
    pub fn half(&self) -> Option<(Axis, Formula)> {
        self.fields.iter().find_map(|(axis, field)| {
            let formula = judge::read(&[(*axis, field.text())], &self.terms, self.shape).ok()?;
            Some((*axis, formula))
        })
    }

    /// The lines, with any part that cannot be read underlined, and each name in its colour.
    pub fn lines(&self) -> Vec<InputLine> {
        let (form, read) = (self.terms.shown_form(), self.read(None));
        let line = |(n, (axis, field)): (usize, &(Axis, Field))| {
            let focused = n == self.focus;
            let fault = match &read {
                Err(Obstacle::Unreadable(UnreadableFormula::Syntax(at, error))) if at == axis => {
                    Some(error.span.clone())
                }
                _ => None,
            };
            let code = match &read {
                Ok(formula) => Text::coloured(&field.text(), |word| formula.reading.name_of(word)),
                Err(_) => Text::code(&field.text()),
            };
            let shown = field.shown_as(code, focused, fault);
            InputLine { label: form.label(*axis).into(), typed: field.text(), shown, focused }
        };
        self.fields.iter().enumerate().map(line).collect()
    }
}
