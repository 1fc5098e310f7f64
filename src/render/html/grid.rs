//! A board as a table, with the cells beyond its edges and the rulers along them.

use maud::{Markup, html};
use sudoku_explain::Unit;

use super::text::{class, label, stroke_class};
use crate::model::Pos;
use crate::model::formula::Axis;
use crate::scene::{Arrow, Cell, Grid, Lanes, Role, Ruler, Stroke, Text};

pub fn grid(grid: &Grid, is_live: bool) -> Markup {
    let shape = grid.shape;
    let [rows, cols] = Axis::BOTH.map(|axis| {
        grid.beyond.lanes(axis, shape.size(), axis.pick((shape.height(), shape.width())))
    });
    let table = GridTable { grid, rows: &rows, cols: &cols, is_live };
    let sizes = format!(
        "--n:{};--rows:{};--cols:{};--chars:{}",
        shape.size(),
        rows.all().count(),
        cols.all().count(),
        grid.label_width.max(2)
    );
    html! {
        div.scroll.board.ruled[grid.has_rulers()] tabindex="0" dir="ltr" style=(sizes) {
            div.plot {
                (table.markup())
                @if let Some(down) = grid.ruler(Axis::Row) { div.ruler.down aria-hidden="true" { (ruler(down, &rows)) } }
                @if let Some(across) = grid.ruler(Axis::Col) { div.ruler.across aria-hidden="true" { (ruler(across, &cols)) } }
            }
        }
    }
}

struct GridTable<'a> {
    grid: &'a Grid,
    rows: &'a Lanes,
    cols: &'a Lanes,
    is_live: bool,
}

impl GridTable<'_> {
    fn markup(&self) -> Markup {
        let shape = self.grid.shape;
        let (h, w) = (shape.height(), shape.width());
        let margin =
            |lanes: &[i64]| html! { @if !lanes.is_empty() { colgroup span=(lanes.len()) {} } };
        let rows_off = |rows: &[i64]| html! { @if !rows.is_empty() { tbody.off { @for &row in rows { (self.row(row)) } } } };
        html! {
            table.grid.spills[self.spills()] aria-label=(Text::board_and_boxes(shape)) {
                colgroup {}
                (margin(&self.cols.before))
                @for _ in 0..h { colgroup.stack span=(w) {} }
                (margin(&self.cols.after))
                thead { tr { td {} @for col in self.cols.all() { (self.heading(Axis::Col, col)) } } }
                (rows_off(&self.rows.before))
                @for band in 0..w { tbody { @for row in band * h..(band + 1) * h { (self.row(row as i64)) } } }
                (rows_off(&self.rows.after))
            }
        }
    }

    fn spills(&self) -> bool {
        self.rows.off_board().chain(self.cols.off_board()).next().is_some()
    }

    /// The sides of a cell that are sides of its box too.
    fn edges(&self, at: Pos) -> String {
        let shape = self.grid.shape;
        let (_, i, j) = shape.locate(at.row, at.col);
        let sides = [
            ("top", i == 0),
            ("bottom", i + 1 == shape.height()),
            ("left", j == 0),
            ("right", j + 1 == shape.width()),
        ];
        Vec::from_iter(sides.into_iter().filter(|side| side.1).map(|side| side.0)).join(" ")
    }

    fn heading(&self, axis: Axis, index: i64) -> Markup {
        let marked = axis.pick((self.grid.marked_row, self.grid.marked_col));
        let role = class(axis.pick((Role::I, Role::J)))
            .filter(|_| marked.is_some_and(|n| n as i64 == index));
        let skips = axis.pick((self.rows, self.cols)).skips_to(index);
        html! { th scope=(axis.variable()) class=[role] data-skips[skips] { (Lanes::heading(index)) } }
    }

    fn row(&self, row: i64) -> Markup {
        let on_board =
            |index: i64| usize::try_from(index).ok().filter(|&n| n < self.grid.shape.size());
        html! { tr {
            (self.heading(Axis::Row, row))
            @for col in self.cols.all() {
                @match on_board(row).zip(on_board(col)) {
                    Some(at) => (self.cell(at.into())),
                    None => (self.cell_beyond((row, col))),
                }
            }
        } }
    }

    fn cell(&self, at: Pos) -> Markup {
        let (grid, Cell { label, role }) = (self.grid, self.grid.cell(at));
        let name = match grid.shape.locate(at.row, at.col) {
            (cube, 0, 0) if grid.named.contains(&cube) => Some(Text::from(Unit::Cube(cube))),
            _ => None,
        };
        let answer = (self.is_live && grid.takes_answer).then(|| format!("{} {}", at.row, at.col));
        let current = (*role == Role::Current).then_some("true");
        html! {
            td class=[class(*role)] data-box=[name] data-answer=[answer] aria-current=[current]
                data-edges=[self.spills().then(|| self.edges(at))] data-follow[self.is_live && at == grid.focus] { (label) }
        }
    }

    fn cell_beyond(&self, at: (i64, i64)) -> Markup {
        let beyond = &self.grid.beyond;
        let Some(Cell { label, .. }) = beyond.stray_at(at) else { return html! { td.off {} } };
        let is_first = beyond.strays.iter().map(|stray| stray.at).min() == Some(at);
        let name = beyond.name.as_ref().filter(|_| is_first).map(|name| name.to_string());
        let current = (beyond.focus == Some(at)).then_some("true");
        html! { td.off.clash data-box=[name] aria-current=[current] { (label) } }
    }
}

/// It always has a jump and a step, even of no length, so that each can move from frame to frame.
fn ruler(ruler: &Ruler, lanes: &Lanes) -> Markup {
    let (jumps, steps): (Vec<&Arrow>, Vec<&Arrow>) =
        ruler.arrows.iter().partition(|arrow| arrow.stroke == Stroke::Jump);
    let (jump, step) = (jumps.first().copied(), steps.first().copied());
    html! {
        (arrow(jump, 0, lanes))
        (arrow(step, jump.map_or(0, |jump| jump.to), lanes))
        @if !ruler.arrows.is_empty() { span.origin style=(format!("--from:{}", place(lanes, 0))) {} }
    }
}

/// One that is not there waits, with no length, at `start`.
fn arrow(arrow: Option<&Arrow>, start: i64, lanes: &Lanes) -> Markup {
    let (from, to) = arrow.map_or((start, start), |arrow| (arrow.from, arrow.to));
    let (near, far) = (place(lanes, from.min(to)), place(lanes, from.max(to)));
    let style = format!("--from:{near};--length:{}", far - near);
    let Some(arrow) = arrow else { return html! { div.arrow style=(style) {} } };
    let heads = lanes.all().filter(|&index| arrow.has_head_at(index));
    html! {
        div.arrow.(stroke_class(arrow.stroke)).back[arrow.goes_back()].dotted[arrow.is_dotted] style=(style) {
            span.label { (label(&arrow.label)) }
            @for index in heads {
                span.head style=(format!("--at:{:.4}", (place(lanes, index) - near) / (far - near))) {}
            }
        }
    }
}

/// In lanes from the start of the ruler. An index that has no lane comes between its neighbours.
fn place(lanes: &Lanes, index: i64) -> f64 {
    lanes.find(index).map_or_else(|next| next as f64, |lane| lane as f64 + 0.5)
}
