//! Text as HTML. maud escapes everything that comes from a scene.

use maud::{Markup, html};

use super::columns;
use super::values::values;
use crate::locale::{Language, Locale, is_right_to_left};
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

/// With no care for direction.
pub fn runs(text: &Text) -> Markup {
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

/// `None` where scripts are mixed in an English player, so that the lesson's language decides.
pub fn direction(text: &Text) -> Option<&'static str> {
    if !text.has_right_to_left_words() {
        return Some("ltr");
    }
    let words = text.spans().iter().filter(|span| !span.style.code);
    let first = words.flat_map(|span| span.text.chars()).find(|c| c.is_alphabetic());
    let is_theirs = first.is_some_and(is_right_to_left) || Locale::current().runs_right_to_left();
    is_theirs.then_some("rtl")
}

/// Words. Among those that run right to left, each value and each piece of code is isolated.
pub fn prose(text: &Text) -> Markup {
    if !text.has_right_to_left_words() {
        return with_code(text);
    }
    // This role is drawn as a badge, which must not break at each value.
    let is_bad = |span: &Span| span.style.role == Role::Bad;
    html! {
        @for spans in text.spans().chunk_by(|a, b| is_bad(a) == is_bad(b)) {
            @if is_bad(&spans[0]) {
                span.bad { (isolating(&joined(spans).restyled(|style| style.role = Role::Plain))) }
            } @else {
                (isolating(&joined(spans)))
            }
        }
    }
}

fn joined(spans: &[Span]) -> Text {
    spans.iter().map(|span| Text::styled(&span.text, span.style)).collect()
}

fn isolating(text: &Text) -> Markup {
    let (mut parts, mut done) = (Vec::new(), 0);
    for value in values(text) {
        let (before, within) = (text.part(done..value.start), text.part(value.clone()));
        parts.push(html! { (with_code(&before)) bdi.short[value.len() <= SHORT] dir="ltr" { (with_code(&within)) } });
        done = value.end;
    }
    html! { @for part in parts { (part) } (with_code(&text.part(done..usize::MAX))) }
}

/// The same, inside something that may run the other way.
pub fn label(text: &Text) -> Markup {
    html! { @if text.has_right_to_left_words() { bdi dir="rtl" { (prose(text)) } } @else { (runs(text)) } }
}

fn with_code(text: &Text) -> Markup {
    html! {
        @for spans in text.spans().chunk_by(|a, b| a.style.code == b.style.code) {
            @let piece = joined(spans);
            @let is_long = spans.iter().map(|span| span.text.len()).sum::<usize>() > SHORT;
            @if spans[0].style.code {
                code class=[is_long.then_some("long")] dir="ltr" { (columns::code_line(&piece)) }
            } @else {
                (runs(&piece))
            }
        }
    }
}

pub fn paragraphs(paragraphs: &[Text]) -> Markup {
    html! {
        @for each in paragraphs.iter().filter(|each| !each.is_empty()) {
            @let is_item = each.spans()[0].text.starts_with("- ") && !each.spans()[0].style.code;
            @let words = each.part(if is_item { 2 } else { 0 }..usize::MAX);
            p.item[is_item] dir=[direction(&words)] { (prose(&words)) }
        }
    }
}

/// The same for where no element can stand, with Unicode's own isolates.
pub fn plain(text: &Text) -> String {
    let mut whole = text.to_string();
    if Locale::current().runs_right_to_left() {
        for value in values(text).into_iter().rev() {
            whole.insert(value.end, '\u{2069}');
            whole.insert(value.start, '\u{2066}');
        }
    }
    whole
}

/// The `lang` and `dir` of the player's own words, which may not be those of the lesson.
pub fn player_language() -> (String, &'static str) {
    language_attributes(&Locale::current().language())
}

pub fn language_attributes(language: &Language) -> (String, &'static str) {
    (language.tag().into(), if language.runs_right_to_left() { "rtl" } else { "ltr" })
}
