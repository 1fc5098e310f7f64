//! The `row =` and `col =` input lines, for `explain try` and for lessons.

use sudoku_explain::Shape;

use super::field::{Field, LINE_BREAK, pasted_lines};
use crate::model::formula::{Axis, Expr, Formula, Lang, Name, SyntaxError};
use crate::model::sizes::SizeError;
use crate::player::Action;
use crate::scene::{Role, Text, text};

#[derive(Debug, Clone)]
pub struct FormulaFields {
    fields: Vec<(Axis, Field)>,
    focus: usize,
}

/// Why what is typed is not a formula yet. Its message is in lesson markup.
#[derive(Debug, Clone, thiserror::Error)]
pub enum Obstacle {
    #[error("Type a formula for the {}.", .0.noun())]
    Missing(Axis),
    #[error("That paste has too many lines. Clear it with Ctrl-U, and give each formula one line.")]
    TooManyLines,
    #[error("{}", .0.sentence())]
    Syntax(#[from] SyntaxError),
    #[error(transparent)]
    Size(#[from] SizeError),
}

impl FormulaFields {
    /// A line for each axis given, holding its text.
    pub fn new<'a>(lines: impl IntoIterator<Item = (Axis, &'a str)>) -> Self {
        let fields = lines.into_iter().map(|(axis, text)| (axis, Field::holding(text))).collect();
        Self { fields, focus: 0 }
    }

    /// Edits, or moves between the lines. Returns whether the action was used up.
    pub fn act(&mut self, action: Action) -> bool {
        let last = self.fields.len() - 1;
        match action {
            Action::Edit(edit) => self.fields[self.focus].1.edit(edit),
            Action::NextChapter | Action::Confirm if self.focus < last => self.focus += 1,
            Action::PreviousChapter if self.focus > 0 => self.focus -= 1,
            _ => return false,
        }
        true
    }

    /// A pasted line goes to the field that it names, or else to the next one from the top.
    pub fn paste(&mut self, text: &str) {
        let mut lines = pasted_lines(text);
        lines.retain(|line| !line.starts_with('#'));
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

    pub fn switch(&mut self) {
        self.focus = (self.focus + 1) % self.fields.len();
    }

    pub fn is_blank(&self) -> bool {
        self.fields.iter().all(|(_, field)| field.is_blank())
    }

    /// `Ok(None)` while the line is empty, or if there is no line for this axis.
    pub fn parsed(&self, axis: Axis, shape: Option<Shape>) -> Result<Option<Expr>, Obstacle> {
        let line = self.fields.iter().find(|(of, field)| *of == axis && !field.is_blank());
        let Some((_, field)) = line else { return Ok(None) };
        if field.text().contains(LINE_BREAK) {
            return Err(Obstacle::TooManyLines);
        }
        let expr = Expr::parse_for(axis, &field.text())?;
        shape.map_or(Ok(()), |shape| expr.suits(shape))?;
        Ok(Some(expr))
    }

    /// The whole formula, or what stands in its way. An axis with no line gets the right formula.
    pub fn formula(&self, shape: Option<Shape>, lang: Lang) -> Result<Formula, Obstacle> {
        let right = Formula::general(false, Default::default(), lang);
        let [row, col] = Axis::BOTH.map(|axis| match self.parsed(axis, shape)? {
            Some(expr) => Ok(expr),
            None if self.fields.iter().all(|(of, _)| *of != axis) => Ok(right.axis(axis).clone()),
            None => Err(Obstacle::Missing(axis)),
        });
        Ok(Formula { row: row?, col: col?, lang })
    }

    /// The lines, with any part that does not parse underlined.
    pub fn lines(&self) -> Vec<Text> {
        let line = |(n, (axis, field)): (usize, &(Axis, Field))| {
            let focused = n == self.focus;
            let fault = Expr::parse_for(*axis, &field.text()).err().map(|error| error.span);
            let marker = if focused { Role::Current.on("▸") } else { " ".into() };
            text![
                marker,
                " ",
                Text::code(axis.variable()).strong(),
                " = ",
                field.shown(focused, fault)
            ]
        };
        self.fields.iter().enumerate().map(line).collect()
    }
}
