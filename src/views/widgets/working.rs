//! Formulas and their arithmetic as text. Every number here comes from the evaluator.

use std::fmt::Display;

use crate::model::formula::Reading;
use crate::model::formula::{Axis, Expr, Formula, Lang, Name, Op, Piece, Turn, Value, Variables};
use crate::scene::{Pane, Role, Style, Text, say, text};

pub fn expr(expr: &Expr, lang: Lang) -> Text {
    pieces(expr, lang, false)
}

fn pieces(expr: &Expr, lang: Lang, underline_next: bool) -> Text {
    let piece = |piece: Piece| {
        let role = piece.name.map_or(Role::Plain, Role::of);
        let underlined = underline_next && piece.next;
        Text::styled(&piece.text, Style { role, underlined, code: true, ..Style::default() })
    };
    expr.pieces(lang).into_iter().map(piece).collect()
}

/// `row = 3 * (cube_index // 3) + i`
pub fn assignment(formula: &Formula, axis: Axis) -> Text {
    text![formula.target(axis), " = ", expr(formula.axis(axis), formula.lang)].as_code()
}

pub fn assignments(formula: &Formula) -> [Text; 2] {
    Axis::BOTH.map(|axis| assignment(formula, axis))
}

/// `row = 3 * (5 // 3) + 2 = 3 + 2 = 5`: the numbers put in, the last operation, and the result.
pub fn worked(name: &str, source: &Expr, turn: impl Into<Turn>, lang: Lang) -> Text {
    let turn = turn.into();
    let (result, (_, last)) = (source.evaluate(turn, lang), source.stage(usize::MAX, turn, lang));
    let resumed = last.saturating_sub(usize::from(result.is_ok())).max(1);
    let shown = [0].into_iter().chain(resumed..=last);
    let line = equation(name, shown.map(|n| expr(&source.stage(n, turn, lang).0, lang)));
    match result {
        Ok(_) => line,
        Err(fault) => text![line, ": ", Role::Bad.on(Text::from(fault))],
    }
}

/// The same with every operation shown.
pub fn worked_in_full(name: &str, source: &Expr, variables: Variables, lang: Lang) -> Text {
    equation(name, source.stages(variables, lang).map(|stage| expr(&stage, lang)))
}

fn equation(name: &str, sides: impl Iterator<Item = Text>) -> Text {
    let name = (!name.is_empty()).then(|| Text::from(name));
    Text::join(name.into_iter().chain(sides), " = ").as_code()
}

pub fn worked_axes(formula: &Formula, turn: impl Into<Turn>) -> impl Iterator<Item = Text> {
    let turn = turn.into();
    formula
        .axes()
        .iter()
        .map(move |&axis| worked(&line_name(formula, axis), formula.axis(axis), turn, formula.lang))
}

/// What a line's arithmetic is put down under. Each half of a key has no variable of its own.
pub fn line_name(formula: &Formula, axis: Axis) -> String {
    let target = formula.target(axis);
    if formula.is_key() { format!("{target}[{}]", axis as usize) } else { target }
}

/// Both axes, and where they lead.
pub fn worked_step(formula: &Formula, variables: Variables) -> Vec<Text> {
    worked_axes(formula, variables).chain([step_line(variables)]).collect()
}

/// `i = 2`
pub fn binding(name: Name, variables: Variables, lang: Lang) -> Text {
    let words = vec![(name, lang.variable(name.spellings()[0]))];
    own_binding(&Reading { words, ..Reading::usual() }, name, variables.into())
}

/// `i = 2` and `j = 1`.
pub fn offsets(variables: Variables) -> [Text; 2] {
    [Name::I, Name::J].map(|name| own_binding(&Reading::usual(), name, variables.into()))
}

/// The learner's word for a name, in that name's colour.
pub fn word(reading: &Reading, name: Name) -> Text {
    Role::of(name).on(reading.word(name)).as_code()
}

/// The same as [`binding`], in the learner's word.
pub fn own_binding(reading: &Reading, name: Name, turn: Turn) -> Text {
    Role::of(name).on(format!("{} = {}", reading.word(name), turn.get(name))).as_code()
}

/// `b = 5   p = 7`, and any size that has a word of the learner's own. More than three take two lines.
pub fn bindings(formula: &Formula, turn: Turn) -> Vec<Text> {
    let reading = &formula.reading;
    let names = Vec::from_iter(reading.form.names().chain(reading.own_sizes()));
    let per_line = if names.len() > 3 { names.len().div_ceil(2) } else { 3 };
    let line = |names: &[Name]| {
        Text::join(names.iter().map(|&name| own_binding(reading, name, turn)), "   ")
    };
    names.chunks(per_line).map(line).collect()
}

/// `(5, 2, 1)`
pub fn triple(Variables { cube_index, i, j, .. }: Variables) -> Text {
    text!["(", Role::Cube.on(cube_index), ", ", Role::I.on(i), ", ", Role::J.on(j), ")"].as_code()
}

/// `(5, 7)`, kept on one line.
pub fn pair(address: impl Display) -> Text {
    Text::from(address.to_string()).as_code()
}

/// `(5, 2, 1) -> (5, 7)`
pub fn step_line(variables: Variables) -> Text {
    text![triple(variables), " -> ", Text::from(variables.cell()).strong()].as_code()
}

/// One key press of a zoomed step: one axis, with so many operations carried out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct ZoomStage {
    pub axis: Axis,
    pub done: usize,
    pub remaining: usize,
    on_last_line: bool,
}

impl ZoomStage {
    pub fn per_step(formula: &Formula) -> usize {
        formula.lines.iter().map(|line| line.operations() + 1).sum()
    }

    pub fn nth(formula: &Formula, n: usize) -> Self {
        let (axis, done) = match n.checked_sub(formula.axis(Axis::Row).operations() + 1) {
            None => (Axis::Row, n),
            Some(done) => (Axis::Col, done),
        };
        let on_last_line = formula.axes().last() == Some(&axis);
        Self { axis, done, remaining: formula.axis(axis).operations() - done, on_last_line }
    }

    pub fn ends_step(self) -> bool {
        self.on_last_line && self.remaining == 0
    }

    /// The axis's arithmetic so far, one operation a line, with the next one underlined.
    pub fn pane(self, formula: &Formula, turn: Turn) -> Pane {
        const LINES: usize = 4;
        let name = line_name(formula, self.axis);
        let stage = |n| formula.axis(self.axis).stage(n, turn, formula.lang);
        let (_, done) = stage(self.done);
        let first = (done + 1).saturating_sub(LINES);
        let lines: Vec<Text> = (first..=done)
            .map(|n| {
                let name = if n == first { name.clone() } else { " ".repeat(name.chars().count()) };
                text![name, " = ", pieces(&stage(n).0, formula.lang, n == done)].as_code()
            })
            .collect();
        Pane::working(lines).reserving(LINES)
    }

    /// What the operation just carried out did, for someone who has never seen its sign.
    pub fn operation(self, formula: &Formula, turn: impl Into<Turn>) -> Text {
        let (turn, lang) = (turn.into(), formula.lang);
        let before =
            self.done.checked_sub(1).map(|n| formula.axis(self.axis).stage(n, turn, lang).0);
        let Some(operation) = before.as_ref().and_then(Expr::next_operation) else {
            return say!(when formula.sought(self.axis) => {
                Name::Row => "Start with the row. Put the numbers in.",
                Name::Col => "Now the column. Put the numbers in.",
                Name::CubeRow => "Start with the first half of the key. Put the numbers in.",
                Name::CubeCol => "Now the second half of the key. Put the numbers in.",
                _ => "Put this cell's numbers in.",
            });
        };
        let sum = expr(operation, lang);
        let result = match operation.evaluate(turn, lang) {
            Ok(result) => result,
            Err(fault) => return say!("{sum} has no value: {why}.", sum, why = fault),
        };
        let value = lang.show(result);
        let Some((op, n, groups, size)) = division(operation) else {
            return say!("{sum} is {value}.", sum, value);
        };
        say!(when (op, result) => {
            (Op::FloorDivide | Op::Divide, Value::Int(_)) => "{sum} is {value}: {n} makes {groups} full [group|groups] of {size}.",
            (Op::Remainder, _) => "{sum} is {value}: what is left of {n} after {groups} full [group|groups] of {size}.",
            _ => "{sum} is {value}.",
        }, sum, value, n, groups, size)
    }
}

/// An operation on two natural numbers, as things dealt into so many full groups of a size.
fn division(operation: &Expr) -> Option<(Op, usize, usize, usize)> {
    let (left, op, right) = operation.as_binary()?;
    let natural = |expr: &Expr| match expr {
        Expr::Number(Value::Int(n), _) => usize::try_from(*n).ok(),
        _ => None,
    };
    let (things, size) = (natural(left)?, natural(right)?);
    Some((op, things, things.checked_div(size)?, size))
}
