//! Arrows along the top of a grid and down its side, and the same strokes under the code.

use super::wrap::{self, Letter, joined, spaces, width};
use crate::model::formula::Axis;
use crate::scene::{Arrow, Lanes, Role, Ruler, Span, Stroke, Style, Text};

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
        let lines =
            wrap::paragraph(&arrow.label.clone().restyled(|style| style.code = false), room);
        // A word that had to be broken would be misread.
        if lines.len() <= 2 && arrow.label.to_string().split(' ').all(|word| word.len() <= room) {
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

/// The line to put under code, with each term's own stroke.
pub fn under_terms(code: &Text) -> Text {
    let under = |span: &Span| {
        let length = width(&Text::from(span.text.as_str()));
        span.style.term.map_or_else(
            || spaces(length),
            |stroke| stroke.role().on(shaft(stroke, false, Axis::Col).to_string().repeat(length)),
        )
    };
    code.spans().iter().map(under).collect()
}
