//! Text, blocks and whole scenes as HTML. maud escapes everything that comes from a scene.

use maud::{Markup, html};

use crate::model::Pos;
use crate::scene::{Block, Cell, Counters, Grid, Pane, Part, Role, Scene, Style, Table, Text};

/// As many as the style sheet has.
const TINTS: usize = 11;

/// The page's one map from roles to classes. They are short because a grid has many cells.
fn class(role: Role) -> Option<String> {
    Some(match role {
        Role::Plain | Role::Caret => return None,
        Role::Tint(cube_index) => format!("t{}", cube_index % TINTS),
        Role::Quiet => "quiet".into(),
        Role::Cube => "cube".into(),
        Role::I => "i".into(),
        Role::J => "j".into(),
        Role::Size => "k".into(),
        Role::Good => "good".into(),
        Role::Bad => "bad".into(),
        Role::Lit => "lit".into(),
        Role::Current => "now".into(),
        Role::Clash => "clash".into(),
        Role::Surplus => "surplus".into(),
    })
}

fn run(content: &str, style: Style) -> Markup {
    let mut markup = match class(style.role) {
        Some(class) => html! { span class=(class) { (content) } },
        None => html! { (content) },
    };
    if style.strong {
        markup = html! { b { (markup) } };
    }
    if style.underlined {
        html! { u { (markup) } }
    } else {
        markup
    }
}

fn verbatim(text: &Text) -> Markup {
    html! { @for span in text.spans() { (run(&span.text, span.style)) } }
}

/// Prose, with its code kept left to right whatever the script around it.
pub fn text(text: &Text) -> Markup {
    html! {
        @for spans in text.spans().chunk_by(|a, b| a.style.code == b.style.code) {
            @let runs = html! { @for span in spans { (run(&span.text, span.style)) } };
            @if spans[0].style.code { code dir="ltr" { (runs) } } @else { (runs) }
        }
    }
}

pub fn paragraphs(paragraphs: &[Text]) -> Markup {
    html! { @for paragraph in paragraphs.iter().filter(|p| !p.is_empty()) { p dir="auto" { (text(paragraph)) } } }
}

pub fn block(block: &Block) -> Markup {
    match block {
        Block::Grid(picture) => grid(picture),
        Block::Strip(cells) => strip(cells),
        Block::Counters(dealt) => counters(*dealt),
        Block::Table(content) => table(content),
        Block::Code { lines, active } => html! {
            pre.listing dir="ltr" {
                @for (n, line) in lines.iter().enumerate() {
                    @if active.contains(&n) { mark { (verbatim(line)) "\n" } } @else { (verbatim(line)) "\n" }
                }
            }
        },
        Block::Source(source) => {
            let numbered =
                |(n, line): (usize, &Text)| Role::Quiet.on(format!("{n:>3}  ")).and(line);
            let lines = (source.first..).zip(&source.lines).map(numbered).collect();
            self::block(&Block::Code {
                lines,
                active: Vec::from_iter(source.active.map(|n| n - source.first)),
            })
        }
        Block::Lines(lines) if lines.is_empty() => html! {},
        Block::Lines(lines) => {
            html! { pre dir="ltr" { @for line in lines { (verbatim(line)) "\n" } } }
        }
        Block::Prose(items) | Block::List(items) => paragraphs(items),
    }
}

pub fn pane(pane: &Pane) -> Markup {
    match (&pane.block, pane.part) {
        (Block::List(options), Part::Options) => html! {
            div.options { @for option in options { button type="button" dir="auto" { (text(option)) } } }
        },
        // A command is no use to someone who has only the page.
        (_, Part::Pointer) => html! {},
        (other, _) => block(other),
    }
}

pub fn figure(blocks: &[Block]) -> Markup {
    html! { figure { @for each in blocks { (block(each)) } } }
}

fn strip(cells: &[Cell]) -> Markup {
    html! { ol.strip dir="ltr" { @for cell in cells { li class=[class(cell.role)] { (cell.label) } } } }
}

fn counters(counters: Counters) -> Markup {
    let discs = |count| html! { @for _ in 0..count { span {} } };
    let label = format!("{} in groups of {}", counters.things, counters.group);
    html! {
        div.counters dir="ltr" role="img" aria-label=(label) {
            @for n in 0..counters.full_groups() { div class=[class(Role::Tint(n))] { (discs(counters.group)) } }
            @if counters.left_over() > 0 { div.loose { (discs(counters.left_over())) } }
        }
    }
}

fn table(table: &Table) -> Markup {
    html! {
        div.scroll {
            table class=(if table.numeric { "numbers" } else { "plain" }) dir="ltr" {
                @for row in &table.rows {
                    tr {
                        @for (n, cell) in row.iter().enumerate() {
                            @if n == 0 { th scope="row" { (text(cell)) } } @else { td { (text(cell)) } }
                        }
                    }
                }
            }
        }
    }
}

fn grid(grid: &Grid) -> Markup {
    let shape = grid.shape;
    let (size, h, w) = (shape.size(), shape.height(), shape.width());
    let axis = |marked: Option<usize>, n, role| class(role).filter(|_| marked == Some(n));
    let name = |row, col| match shape.locate(row, col) {
        (cube_index, 0, 0) if grid.named.contains(&cube_index) => Some(format!("box {cube_index}")),
        _ => None,
    };
    html! {
        div.scroll {
            table.grid dir="ltr" style=(format!("--n:{size};--chars:{}", grid.label_width.max(2))) {
                colgroup {}
                @for _ in 0..h { colgroup.stack span=(w) {} }
                thead { tr { td {} @for col in 0..size { th class=[axis(grid.marked_col, col, Role::J)] { (col) } } } }
                @if let Some((row, col)) = grid.outside.filter(|outside| !(0..size as i64).contains(&outside.0)) {
                    tfoot { tr { th { (row) } @for _ in 0..grid.focus.col { td {} } td.clash { (row) "," (col) } } }
                }
                @for band in 0..w {
                    tbody {
                        @for row in band * h..(band + 1) * h {
                            tr {
                                th class=[axis(grid.marked_row, row, Role::I)] { (row) }
                                @for col in 0..size {
                                    @let cell = grid.cell(Pos::new(row, col));
                                    td class=[class(cell.role)] data-box=[name(row, col)] { (cell.label) }
                                }
                                @if let Some((_, col)) = grid.outside.filter(|outside| outside.0 == row as i64) {
                                    td.clash { (row) "," (col) }
                                }
                            }
                        }
                    }
                }
            }
        }
    }
}

/// A scene for paper, under a heading of the second level.
pub fn scene(scene: &Scene) -> Markup {
    let panes = |panes: &[Pane]| html! { @for each in panes { (pane(each)) } };
    html! {
        section {
            @if !scene.title.is_empty() { h2 dir="auto" { (text(&scene.title)) } }
            (panes(&scene.above))
            div.middle {
                div.figures { @for blocks in &scene.figures { (figure(blocks)) } }
                div.beside { (panes(&scene.beside)) }
            }
            (panes(&scene.below))
        }
    }
}
