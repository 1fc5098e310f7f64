//! A formula's terms as distances on the grid: a jump of whole boxes, and then a step.

use super::working::{self, ZoomStage};
use crate::model::distance::{self, Landings, Leg, Reckoned};
use crate::model::formula::{Axis, Expr, Formula, Name, Turn};
use crate::scene::{Arrow, Grid, Role, Ruler, Stroke, Text, say, text};

#[cfg(test)]
mod tests;

fn stroke(leg: Leg, axis: Axis) -> Stroke {
    match leg {
        Leg::Jump => Stroke::Jump,
        Leg::Step => Stroke::Step(axis),
        Leg::Whole => Stroke::Whole,
    }
}

/// `col = 3 * (cube_index % 3) + j`, with each term marked as its arrow is drawn.
pub fn assignment(formula: &Formula, axis: Axis) -> Text {
    let terms = marked(formula, axis, |term| working::expr(term, formula.lang));
    text![formula.target(axis), " = ", terms].as_code()
}

/// `col = 3 * (5 % 3) + 1 = 7`, marked in the same way.
pub fn worked(formula: &Formula, axis: Axis, turn: impl Into<Turn>) -> Text {
    let (turn, lang) = (turn.into(), formula.lang);
    let terms =
        marked(formula, axis, |term| working::expr(&term.with_values(turn, Name::ALL), lang));
    let result = working::expr(&formula.axis(axis).stage(usize::MAX, turn, lang).0, lang);
    text![formula.target(axis), " = ", terms, " = ", result].as_code()
}

fn marked(formula: &Formula, axis: Axis, written: impl Fn(&Expr) -> Text) -> Text {
    let (mut line, mut last_leg) = (Text::default(), None);
    for term in distance::terms(formula.axis(axis)) {
        let mark = |text: Text| text.restyled(|style| style.term = Some(stroke(term.leg, axis)));
        if let Some(sign) = term.sign {
            let sign = text![" ", sign.symbol(), " "];
            line = line.and(if last_leg == Some(term.leg) { mark(sign) } else { sign });
        }
        line = line.and(mark(written(term.expr)));
        last_leg = Some(term.leg);
    }
    line
}

/// Draws both lines along the grid's edges, as far as a zoomed step has got with them.
pub fn measure(
    grid: &mut Grid,
    formula: &Formula,
    turn: impl Into<Turn>,
    stage: Option<ZoomStage>,
) {
    let turn = turn.into();
    grid.rulers = Axis::BOTH.map(|axis| {
        let reckoned = match stage {
            Some(stage) if stage.axis == axis => distance::reckoned(
                formula.axis(axis),
                stage.done,
                side(turn, axis),
                turn,
                formula.lang,
            ),
            Some(stage) if stage.axis == Axis::Row => Reckoned::Nothing,
            _ => Reckoned::Everything,
        };
        Some(ruler(formula, axis, turn, reckoned))
    });
}

/// It is empty where the line gives no whole number.
pub fn ruler(formula: &Formula, axis: Axis, turn: impl Into<Turn>, reckoned: Reckoned) -> Ruler {
    let turn = turn.into();
    let line = formula.axis(axis);
    let Some(Landings { jump, end }) = distance::landings(line, turn, formula.lang) else {
        return Ruler::default();
    };
    let mut arrows = Vec::new();
    if let Some(to) = jump.filter(|_| reckoned >= Reckoned::Boxes) {
        arrows.push(jump_arrow(to, side(turn, axis), reckoned));
    }
    if reckoned == Reckoned::Everything {
        arrows.extend(step_arrow(formula, axis, jump, end));
    }
    // An arrow of no length would crowd the other's label with its own.
    match &mut arrows[..] {
        [jump, _] if jump.to == 0 => jump.label = Text::default(),
        [_, step] if step.to == step.from => step.label = Text::default(),
        _ => {}
    }
    Ruler { arrows }
}

fn side(turn: Turn, axis: Axis) -> usize {
    let shape = turn.variables.shape;
    axis.pick((shape.height(), shape.width()))
}

fn jump_arrow(to: i64, side: usize, reckoned: Reckoned) -> Arrow {
    let is_dotted = reckoned == Reckoned::Boxes;
    let is_in_boxes = to >= 0 && to % side as i64 == 0;
    let cells = usize::try_from(to.unsigned_abs()).unwrap_or(usize::MAX);
    let n = if is_in_boxes { cells / side } else { cells };
    // "2 boxes of 3" would be read as two out of three, and "2 × 3" as a box's size.
    let label = say!(when (to, is_in_boxes) => {
        _ if is_dotted && is_in_boxes => "<cube>{n} [box|boxes]</>",
        (0, _) => "<cube>no jump</>",
        (..0, _) => "<cube>jump {n} back</>",
        (_, true) => "<cube>jump {n} [box|boxes]</>",
        (_, false) => "<cube>jump {n} [cell|cells]</>",
    }, n);
    let hop = if is_in_boxes { side as i64 } else { 1 };
    Arrow { stroke: Stroke::Jump, from: 0, to, hop, is_dotted, label }
}

/// From where the jump ends. With no jump to start from, it is the whole line.
fn step_arrow(formula: &Formula, axis: Axis, jump: Option<i64>, end: i64) -> Option<Arrow> {
    let terms = distance::terms(formula.axis(axis));
    let steps = Vec::from_iter(terms.iter().filter(|term| term.leg == Leg::Step));
    let is_step = jump.is_some() || steps.len() == terms.len();
    if is_step && steps.is_empty() {
        return None;
    }
    let stroke = if is_step { Stroke::Step(axis) } else { Stroke::Whole };
    let from = jump.unwrap_or(0);
    let length = end.checked_sub(from)?;
    let label = match steps[..] {
        [only] if is_step && length >= 0 && matches!(only.expr, Expr::Variable(..)) => {
            stroke.role().on(format!("{} = {length}", only.expr.text(formula.lang))).as_code()
        }
        _ => in_cells(stroke.role(), length),
    };
    Some(Arrow { stroke, from, to: end, hop: 1, is_dotted: false, label })
}

fn in_cells(role: Role, length: i64) -> Text {
    let n = usize::try_from(length.unsigned_abs()).ok();
    let label =
        |n: usize| if length < 0 { say!("{n} back", n) } else { say!("{n} [cell|cells]", n) };
    n.map(label).unwrap_or_default().restyled(|style| style.role = role)
}
