//! The controls under a frame.

use maud::{Markup, html};

use super::text::{self, player_language};
use crate::scene::{Text, say};

pub struct Bar {
    /// Back, and then the main button.
    pub moves: Vec<Button>,
    /// Where the slider stands, and how many places it has.
    pub position: Option<(usize, usize)>,
    pub tools: Vec<Tool>,
    /// A second row, above the first so that it moves nothing.
    pub extra_tools: Vec<Tool>,
    /// The editor's own row, above both.
    pub choosers: Vec<LabelledSelect>,
}

pub struct LabelledSelect {
    pub id: &'static str,
    pub label: Text,
    pub options: Vec<Text>,
    pub chosen: usize,
}

pub enum Tool {
    Button(Button),
    Size { sizes: Vec<usize>, chosen: Option<usize> },
    Save,
}

pub struct Button {
    pub name: &'static str,
    pub label: Text,
    pub enabled: bool,
    /// `None` unless it switches something on and off.
    pub pressed: Option<bool>,
}

/// `place` is where the slider stands, in words.
pub fn bar(bar: &Bar, place: &str) -> Markup {
    let (position, places) = bar.position.unwrap_or((0, 1));
    let (lang, dir) = player_language();
    html! {
        footer lang=(lang) dir=(dir) {
            div.choosers { @for each in &bar.choosers { (select(each)) } }
            div.tools.extra { @for each in &bar.extra_tools { (tool(each)) } }
            div.tools { @for each in &bar.tools { (tool(each)) } }
            div.moves {
                input #slider type="range" aria-label=(say!("Place")) min="1" max=(places) value=(position + 1)
                    aria-valuetext=[(!place.is_empty()).then_some(place)] disabled[places == 1];
                @for each in &bar.moves { (button(each)) }
            }
        }
    }
}

fn select(LabelledSelect { id, label, options, chosen }: &LabelledSelect) -> Markup {
    html! {
        label for=(id) { (label) }
        select id=(id) {
            @for (n, option) in options.iter().enumerate() { option value=(n) selected[n == *chosen] { (text::plain(option)) } }
        }
    }
}

fn tool(tool: &Tool) -> Markup {
    match tool {
        Tool::Button(it) => button(it),
        Tool::Save => {
            html! { button type="button" data-save aria-haspopup="dialog" { (say!("Save my results")) } }
        }
        Tool::Size { sizes, chosen } => html! {
            select #size aria-label=(say!("Size of the board")) disabled[chosen.is_none()] {
                @if chosen.is_none() { option selected { (say!("Size")) } }
                @for &size in sizes { option value=(size) selected[*chosen == Some(size)] { (size) "×" (size) } }
            }
        },
    }
}

fn button(Button { name, label, enabled, pressed }: &Button) -> Markup {
    let sign = match *name {
        "smaller" => Some("−"),
        "bigger" => Some("+"),
        _ => None,
    };
    html! {
        button type="button" data-button=(name) disabled[!enabled] aria-pressed=[pressed] aria-label=[sign.map(|_| label)] {
            @if let Some(sign) = sign { (sign) } @else { (label) }
        }
    }
}
