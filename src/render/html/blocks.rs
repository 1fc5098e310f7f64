//! Blocks, and whole scenes for paper.

use maud::{Markup, html};

use super::columns::{code_line, worded};
use super::grid::grid;
use super::text::{self, class, paragraphs, prose, runs};
use crate::locale::Locale;
use crate::scene::{
    Block, Cell, Counters, InputLine, Pane, Part, Role, Scene, Table, Text, Trail, say,
};

fn block(block: &Block) -> Markup {
    match block {
        Block::Grid(picture) => grid(picture, false),
        Block::Strip(cells) => strip(cells),
        Block::Counters(dealt) => counters(*dealt),
        Block::Table(content) => table(content),
        Block::Code { lines, active } if lines.iter().any(Text::has_right_to_left_words) => {
            html! { div.listing { (worded(lines, active, |lines| code(lines, &[]))) } }
        }
        Block::Code { lines, active } => html! { pre.listing dir="ltr" { (code(lines, active)) } },
        Block::Source(source) => {
            let numbered =
                |(n, line): (usize, &Text)| Role::Quiet.on(format!("{n:>3}  ")).and(line);
            let lines = Vec::from_iter((source.first..).zip(&source.lines).map(numbered));
            let active = Vec::from_iter(source.active.map(|n| n - source.first));
            html! { pre.listing.source.scroll tabindex="0" dir="ltr" { (code(&lines, &active)) } }
        }
        Block::Trail(steps) => trail(steps),
        Block::Lines(lines) if lines.is_empty() => html! {},
        Block::Lines(lines) if lines.iter().any(Text::has_right_to_left_words) => {
            worded(lines, &[], |lines| code(lines, &[]))
        }
        Block::Lines(lines) => html! { pre dir="ltr" { (code(lines, &[])) } },
        Block::Input(lines) => {
            self::block(&Block::Lines(lines.iter().map(InputLine::as_text).collect()))
        }
        Block::Prose(items) | Block::List(items) => paragraphs(items),
    }
}

/// Each line knows its indentation, so that one that wraps goes on further in.
fn code(lines: &[Text], active: &[usize]) -> Markup {
    html! {
        @for (n, line) in lines.iter().enumerate() {
            @let indent = line.to_string().bytes().take_while(|&byte| byte == b' ').count();
            @let style = (indent > 0).then(|| format!("--indent:{}", indent.min(12)));
            @if active.contains(&n) {
                mark style=[style] data-follow { (code_line(line)) "\n" }
            } @else {
                span style=[style] { (code_line(line)) "\n" }
            }
        }
    }
}

/// A letter such as `a)`, a space, and the option's own words.
pub fn option(option: &Text) -> Markup {
    let whole = option.to_string();
    let space = whole.find(' ').unwrap_or(whole.len());
    let [letter, words] = [0..space, space + 1..whole.len()].map(|bytes| option.part(bytes));
    html! { span.letter dir=[text::direction(&letter)] { (runs(&letter)) } " " span dir=[text::direction(&words)] { (prose(&words)) } }
}

pub fn pane(pane: &Pane) -> Markup {
    match (&pane.block, pane.part) {
        (Block::List(options), Part::Options) => {
            html! { div.options { @for each in options { div { (option(each)) } } } }
        }
        // A command is no use to someone who has only the page.
        (_, Part::Pointer) => html! {},
        (other, _) => block(other),
    }
}

pub fn figure(blocks: &[Block], is_live: bool) -> Markup {
    html! {
        figure { @for each in blocks { @match each {
            Block::Grid(picture) => (grid(picture, is_live)),
            Block::Lines(_) => div.scroll tabindex="0" { (block(each)) },
            _ => (block(each)),
        } } }
    }
}

/// It goes with the figures, on a line of its own.
pub fn caption(scene: &Scene, pane: impl Fn(&Pane) -> Markup) -> Markup {
    html! { @if !scene.caption.is_empty() { div.caption { @for each in &scene.caption { (pane(each)) } } } }
}

fn trail(trail: &Trail) -> Markup {
    html! {
        table.trail dir="ltr" {
            thead { tr {
                th scope="col" { (runs(&trail.heading.from)) }
                td aria-hidden="true" { "->" }
                th scope="col" { (runs(&trail.heading.to)) }
            } }
            tbody {
                @for (n, step) in trail.steps.iter().enumerate() {
                    @let is_current = trail.marks_last && n + 1 == trail.steps.len();
                    tr aria-current=[is_current.then_some("true")] {
                        td { (runs(&step.from)) } td aria-hidden="true" { "->" } td { (runs(&step.to)) }
                    }
                }
                @for _ in trail.steps.len()..trail.room { tr aria-hidden="true" { td colspan="3" {} } }
            }
        }
    }
}

fn strip(cells: &[Cell]) -> Markup {
    html! { ol.strip dir="ltr" { @for cell in cells { li class=[class(cell.role)] { (cell.label) } } } }
}

fn counters(counters: Counters) -> Markup {
    let discs = |count| html! { @for _ in 0..count { span {} } };
    let label =
        say!("{things} in groups of {group}", things = counters.things, group = counters.group);
    html! {
        div.counters dir="ltr" role="img" aria-label=(label) {
            @for n in 0..counters.full_groups() { div class=[class(Role::Tint(n))] { (discs(counters.group)) } }
            @if counters.left_over() > 0 { div.loose { (discs(counters.left_over())) } }
        }
    }
}

fn table(table: &Table) -> Markup {
    // Numbers keep their order. Words in the first row make it a table to read.
    let mut first_row = table.rows.first().into_iter().flatten();
    let is_to_read = !table.numeric
        && Locale::current().runs_right_to_left()
        && first_row.any(Text::has_right_to_left_words);
    let cell_of = |cell: &Text| html! { @if cell.has_right_to_left_words() { (text::label(cell)) } @else if is_to_read { bdi dir="ltr" { (prose(cell)) } } @else { (prose(cell)) } };
    html! {
        div.scroll tabindex="0" dir=(if is_to_read { "rtl" } else { "ltr" }) {
            table class=(if table.numeric { "numbers" } else { "plain" }) {
                @for row in &table.rows {
                    tr { @for (n, cell) in row.iter().enumerate() {
                        @if n == 0 && !cell.to_string().trim().is_empty() {
                            th scope="row" { (cell_of(cell)) }
                        } @else {
                            td { (cell_of(cell)) }
                        }
                    } }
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
            @if !scene.title.is_empty() { h2 dir=[text::direction(&scene.title)] { (prose(&scene.title)) } }
            (panes(&scene.above))
            div.middle {
                div.figures { @for blocks in &scene.figures { (figure(blocks, false)) } (caption(scene, pane)) }
                div.beside { (panes(&scene.beside)) }
            }
            (panes(&scene.below))
        }
    }
}
