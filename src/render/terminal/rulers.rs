//! Arrows along the top of a grid and down its side, and the same strokes under the code.

use super::wrap::{self, Letter, joined, spaces, width};
use crate::model::formula::Axis;
use crate::scene::{Arrow, Lanes, Role, Ruler, Span, Stroke, Style, Text, say, text};

/// Where each row or column is drawn.
pub struct Scale<'a> {
    pub lanes: &'a Lanes,
    pub places: Vec<usize>,
}

impl Scale<'_> {
    /// An index that has no lane comes between its neighbours, or just past the last.
    fn place(&self, index: i64) -> usize {
        match self.lanes.find(index) {
            Ok(lane) => self.places[lane],
            Err(0) => self.places[0].saturating_sub(1),
            Err(lane) if lane == self.places.len() => self.places[lane - 1] + 1,
            Err(lane) => self.places[lane - 1].midpoint(self.places[lane]),
        }
    }

    fn middle(&self, arrow: &Arrow) -> usize {
        self.place(arrow.from).midpoint(self.place(arrow.to) + 1)
    }

    /// The arrows' letters, along a line or a column of this length.
    fn arrows(&self, ruler: &Ruler, axis: Axis, length: usize) -> Vec<Letter> {
        let mut letters = vec![(' ', Style::default()); length];
        let mut put = |place: usize, c, role| {
            if let Some(letter) = letters.get_mut(place) {
                *letter = (c, Style { role, ..Style::default() });
            }
        };
        for arrow in &ruler.arrows {
            let (from, to, role) =
                (self.place(arrow.from), self.place(arrow.to), arrow.stroke.role());
            for place in (from.min(to)..=from.max(to)).filter(|&place| place != from) {
                put(place, shaft(arrow.stroke, arrow.is_dotted, axis), role);
            }
            for index in self.lanes.all().filter(|&index| arrow.has_head_at(index)) {
                put(self.place(index), head(arrow, axis), role);
            }
        }
        let is_landing = |arrow: &Arrow| arrow.has_head_at(0);
        if !ruler.arrows.is_empty()
            && !ruler.arrows.iter().any(is_landing)
            && self.lanes.find(0).is_ok()
        {
            put(self.place(0), '●', Role::Quiet);
        }
        letters
    }

    /// The arrows that have a label, in the order in which they stand.
    fn labelled<'a>(&self, ruler: &'a Ruler) -> Vec<&'a Arrow> {
        let mut arrows =
            Vec::from_iter(ruler.arrows.iter().filter(|arrow| !arrow.label.is_empty()));
        arrows.sort_by_key(|arrow| self.middle(arrow));
        arrows
    }
}

fn shaft(stroke: Stroke, is_dotted: bool, axis: Axis) -> char {
    match stroke {
        Stroke::Jump if is_dotted => axis.pick(('┇', '┅')),
        Stroke::Jump => axis.pick(('┃', '━')),
        Stroke::Step(_) | Stroke::Whole => axis.pick(('│', '─')),
    }
}

fn head(arrow: &Arrow, axis: Axis) -> char {
    axis.pick(match (arrow.stroke, arrow.goes_back()) {
        (Stroke::Jump, false) => ('▼', '►'),
        (Stroke::Jump, true) => ('▲', '◄'),
        (_, false) => ('↓', '→'),
        (_, true) => ('↑', '←'),
    })
}

/// A line of labels over a line of arrows, no wider than `room`.
pub fn along_the_top(ruler: &Ruler, scale: &Scale, room: usize) -> [Text; 2] {
    const GAP: usize = 2;
    // From the right, so that a label at the edge pushes the one before it and is not cut.
    let (mut labels, mut end) = (Vec::new(), room);
    for arrow in scale.labelled(ruler).into_iter().rev() {
        let length = width(&arrow.label);
        let start = scale.middle(arrow).saturating_sub(length / 2).min(end.saturating_sub(length));
        labels.push((start, &arrow.label));
        end = start.saturating_sub(GAP);
    }
    let mut line = Text::default();
    for (start, label) in labels.into_iter().rev() {
        let start = if line.is_empty() { start } else { start.max(width(&line) + GAP) };
        line = wrap::padded(line, start).and(label);
    }
    [wrap::cut(line, room), joined(&scale.arrows(ruler, Axis::Col, room))]
}

/// So many lines, each with a letter of an arrow. Labels stand before them if there is `room`.
pub fn down_the_side(ruler: &Ruler, scale: &Scale, height: usize, room: usize) -> Vec<Text> {
    let arrows = scale.arrows(ruler, Axis::Row, height).into_iter().map(|letter| joined(&[letter]));
    if room == 0 {
        return arrows.collect();
    }
    let mut labels = Vec::new();
    for arrow in scale.labelled(ruler) {
        if let Some(lines) = folded(&arrow.label, room) {
            let start = scale.middle(arrow).saturating_sub(lines.len() / 2);
            labels.resize(start.max(labels.len()), Text::default());
            labels.extend(lines);
        }
    }
    labels.resize(height, Text::default());
    let line = |(label, arrow): (Text, Text)| {
        spaces(room.saturating_sub(width(&label))).and(label).and(" ").and(arrow)
    };
    labels.into_iter().zip(arrows).map(line).collect()
}

/// A label on one line, or its first word over the rest. `None` if neither fits.
fn folded(label: &Text, room: usize) -> Option<Vec<Text>> {
    if width(label) <= room {
        return Some(vec![label.clone()]);
    }
    let letters = wrap::letters(label);
    let space = letters.iter().position(|letter| letter.0 == ' ')?;
    let lines = vec![joined(&letters[..space]), joined(&letters[space + 1..])];
    (wrap::widest(&lines) <= room).then_some(lines)
}

/// The line to put under code, with each term's own stroke.
pub fn under_terms(code: &Text) -> Text {
    let under = |spans: &[Span]| {
        let length = spans.iter().map(|span| width(&span.text.as_str().into())).sum();
        spans[0].style.term.map_or_else(|| spaces(length), |stroke| under_term(stroke, length))
    };
    code.spans().chunk_by(|a, b| a.style.term == b.style.term).map(under).collect()
}

/// A jump that is long enough carries its arrow's name.
fn under_term(stroke: Stroke, length: usize) -> Text {
    let line =
        |length| stroke.role().on(shaft(stroke, false, Axis::Col).to_string().repeat(length));
    let name = say!("<cube> jump </>");
    match length.checked_sub(width(&name)) {
        Some(spare @ 4..) if stroke == Stroke::Jump => {
            text![line(spare / 2), name, line(spare.div_ceil(2))]
        }
        _ => line(length),
    }
}
