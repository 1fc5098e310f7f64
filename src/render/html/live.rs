//! One frame of the player: a scene whose questions can be answered, over its controls.

use maud::{Markup, html};

use super::bar::{Bar, bar};
use super::{blocks, text};
use crate::scene::{Block, InputLine, Pane, Part, Role, Scene, Table, Text, say};

pub struct LiveFrame<'a> {
    pub scene: &'a Scene,
    /// What the digits that have been typed are waiting for.
    pub prompts: &'a [Text],
    /// Whether the input lines wait to be checked, and are not judged as they are typed.
    pub asks: bool,
    pub bar: Bar,
}

/// Every frame has the same skeleton, so the script keeps the elements that have the focus.
pub fn live(live: &LiveFrame) -> String {
    let scene = live.scene;
    let panes = |panes: &[Pane]| html! { @for each in panes { (live.pane(each)) } };
    let (lang, dir) = text::player_language();
    let frame = html! {
        main #slide tabindex="0" { div.column {
            header {
                h1 dir=[text::direction(&scene.title)] { (text::prose(&scene.title)) }
                p #place lang=(lang) dir=(dir) {
                    @if live.prompts.is_empty() { (text::prose(&scene.place.as_str().into())) }
                    @for prompt in live.prompts { span.prompt { (text::label(prompt)) } " " }
                }
            }
            div #above { (panes(&scene.above)) }
            div.middle {
                div #figures .figures { @for figure in &scene.figures { (blocks::figure(figure, true)) } (blocks::caption(scene, |pane| live.pane(pane))) }
                div #beside .beside { (panes(&scene.beside)) }
            }
            div #below { (panes(&scene.below)) }
        } }
        (bar(&live.bar, &scene.place))
    };
    frame.0
}

impl LiveFrame<'_> {
    fn pane(&self, pane: &Pane) -> Markup {
        let is_open = || self.scene.panes().any(|pane| matches!(pane.block, Block::Input(_)));
        let content = match (&pane.block, pane.part) {
            (Block::Input(lines), _) => return self.form(lines),
            (Block::List(options), Part::Options) => html! {
                div.options { @for (option, letter) in options.iter().zip('a'..) {
                    button type="button" data-answer=(letter) disabled[!is_open()] { (blocks::option(option)) }
                } }
            },
            (Block::Table(lessons), Part::Options) => contents(lessons),
            _ => blocks::pane(pane),
        };
        let part = match pane.part {
            Part::List => "list",
            Part::Variables => "variables",
            Part::Code => "code",
            Part::Working => "working",
            Part::Sentence => "sentence",
            Part::Answer => "answer",
            Part::Prompt => "reply",
            Part::Options => "options",
            Part::Pointer | Part::Message => "message",
        };
        html! { @if !content.0.is_empty() { div data-part=(part) { (content) } } }
    }

    fn form(&self, lines: &[InputLine]) -> Markup {
        let is_formula = lines.iter().any(|line| !line.label.is_empty());
        let (lang, _) = text::player_language();
        html! {
            form #answer .formula[is_formula] .asks[self.asks] lang=(lang) dir="ltr" {
                div.lines { @for (n, line) in lines.iter().enumerate() { (field(n, line)) } }
                @if self.asks { button.primary type="button" data-button="check" { (say!("Check")) } }
            }
        }
    }
}

fn field(n: usize, line: &InputLine) -> Markup {
    let has_fault =
        line.shown.spans().iter().any(|span| span.style.underlined) && !line.typed.is_empty();
    let is_selected = line.shown.spans().iter().all(|span| span.style.role == Role::Caret);
    let is_plain = line.label.is_empty();
    html! {
        label for={ "line-" (n) } .unseen[is_plain] { @if is_plain { (say!("Your answer")) } @else { (line.label) " =" } }
        div.field.current[line.focused] {
            // An input cannot underline a part of its text, so a copy behind it does.
            span.copy aria-hidden="true" {
                @for span in line.shown.spans() { @if span.style.underlined { u { (span.text) } } @else { (span.text) } }
            }
            input #{ "line-" (n) } dir=[is_plain.then_some("auto")] data-line=(n) data-selected[is_selected && !line.typed.is_empty()] value=(line.typed) size="1" aria-invalid=[has_fault.then_some("true")]
                placeholder=[is_plain.then(|| say!("Your answer"))] autocomplete="off" autocapitalize="off" autocorrect="off" spellcheck="false" enterkeyhint="go";
        }
    }
}

/// A row of the menu is a title, which may follow a marker, and then remarks.
fn contents(lessons: &Table) -> Markup {
    html! {
        nav.contents aria-label=(say!("Lessons")) {
            @for (n, row) in lessons.rows.iter().enumerate() {
                @let is_marker = |role| role == Role::Current;
                @let is_chosen = row[0].spans().iter().any(|span| is_marker(span.style.role));
                @let title = row[0].spans().iter().filter(|span| !is_marker(span.style.role));
                button type="button" data-lesson=(n) aria-current=[is_chosen.then_some("true")] {
                    @let title = Text::from_iter(title.map(|span| Text::styled(&span.text, span.style)));
                    span.title { bdi dir=[text::direction(&title)] { (text::prose(&title)) } }
                    @for remark in &row[1..] { " " small { (text::prose(remark)) } }
                }
            }
        }
    }
}
