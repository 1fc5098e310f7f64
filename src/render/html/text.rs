//! Text as HTML. maud escapes everything that comes from a scene.

use std::ops::Range;

use maud::{Markup, html};

use super::direction::{self, is_right_to_left};
use crate::scene::{Role, Span, Stroke, Style, Text};

/// As many as the style sheet has.
const TINTS: usize = 11;
/// Code of up to this many bytes fits on any line, and is never broken.
const SHORT: usize = 24;

/// The page's one map from roles to classes. They are short because a grid has many cells.
pub fn class(role: Role) -> Option<String> {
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

pub fn verbatim(text: &Text) -> Markup {
    html! {
        @for spans in text.spans().chunk_by(|a, b| a.style.term == b.style.term) {
            @let runs = html! { @for span in spans { (run(&span.text, span.style)) } };
            @if let Some(stroke) = spans[0].style.term { span class={ "term " (stroke_class(stroke)) } { (runs) } } @else { (runs) }
        }
    }
}

pub fn stroke_class(stroke: Stroke) -> &'static str {
    match stroke {
        Stroke::Jump => "jump",
        Stroke::Step(axis) => axis.pick(("step-i", "step-j")),
        Stroke::Whole => "whole",
    }
}

/// The text with each byte of code as a digit: a part of an island, but no language's letter.
fn outline(text: &Text) -> String {
    let outlined = |span: &Span| {
        if span.style.code { "0".repeat(span.text.len()) } else { span.text.to_string() }
    };
    text.spans().iter().map(outlined).collect()
}

/// `None` where scripts are mixed, so that the lesson's language decides.
pub fn direction(text: &Text) -> Option<&'static str> {
    let outline = outline(text);
    match outline.chars().find(|c| c.is_alphabetic()) {
        Some(first) if is_right_to_left(first) => Some("rtl"),
        _ if outline.contains(is_right_to_left) => None,
        _ => Some("ltr"),
    }
}

/// Words, with their code and arithmetic kept left to right whatever the script around them.
pub fn prose(text: &Text) -> Markup {
    let outline = outline(text);
    if !outline.contains(is_right_to_left) {
        return with_code(text);
    }
    let prefix = direction::prefix(&outline);
    let islands = direction::islands(&outline[prefix..]).into_iter();
    let islands = islands.map(|island| prefix + island.start..prefix + island.end);
    let (mut markup, mut done) = (String::new(), 0);
    for island in std::iter::once(0..prefix).chain(islands).filter(|island| !island.is_empty()) {
        let (before, within) = (part(text, done..island.start), part(text, island.clone()));
        markup += &html! { (with_code(&before)) bdi.short[island.len() <= SHORT] dir="ltr" { (with_code(&within)) } }.0;
        done = island.end;
    }
    maud::PreEscaped(markup + &with_code(&part(text, done..outline.len())).0)
}

/// The text between two bytes.
pub fn part(text: &Text, bytes: Range<usize>) -> Text {
    let (mut part, mut at) = (Text::default(), 0);
    for span in text.spans() {
        let within = |byte: usize| byte.saturating_sub(at).min(span.text.len());
        part.push(&span.text[within(bytes.start)..within(bytes.end)], span.style);
        at += span.text.len();
    }
    part
}

fn with_code(text: &Text) -> Markup {
    html! {
        @for spans in text.spans().chunk_by(|a, b| a.style.code == b.style.code) {
            @let runs = html! { @for span in spans { (run(&span.text, span.style)) } };
            @let is_long = spans.iter().map(|span| span.text.len()).sum::<usize>() > SHORT;
            @if spans[0].style.code { code class=[is_long.then_some("long")] dir="ltr" { (runs) } } @else { (runs) }
        }
    }
}

pub fn paragraphs(paragraphs: &[Text]) -> Markup {
    html! {
        @for each in paragraphs.iter().filter(|each| !each.is_empty()) {
            @let is_item = each.spans()[0].text.starts_with("- ") && !each.spans()[0].style.code;
            @let words = part(each, if is_item { 2 } else { 0 }..usize::MAX);
            p.item[is_item] dir=[direction(&words)] { (prose(&words)) }
        }
    }
}
