//! Whole documents. None makes a request.

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::text::{self, language_attributes, player_language};
use super::{advice, blocks};
use crate::locale::{Language, Locale};
use crate::render::ascii;
use crate::scene::{Scene, Text, say};

pub const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; \
                      script-src 'unsafe-inline' 'wasm-unsafe-eval'; img-src data:";

pub const SCENE_STYLE: &str = concat!(include_str!("scene.css"), include_str!("rulers.css"));

pub const PLAYER_STYLE: &str = concat!(
    include_str!("scene.css"),
    include_str!("rulers.css"),
    include_str!("player.css"),
    include_str!("staging.css")
);

/// What makes a page play.
pub struct Player<'a> {
    /// JSON.
    pub opening: &'a str,
    /// JSON, unless the player is in English.
    pub translation: Option<&'a str>,
    /// Base64.
    pub engine: &'a str,
    pub script: &'a str,
    /// Whether the page is to go through [`in_ascii`], which cannot respell a script's data.
    pub only_ascii: bool,
}

/// Inside a script element only `<` is dangerous, and JSON can spell it another way.
pub fn as_data(json: &str, only_ascii: bool) -> Markup {
    let json = json.replace('<', "\\u003c");
    PreEscaped(if only_ascii { ascii::escape(&json, ascii::in_json) } else { json })
}

/// The handout is what is printed, and what shows where the player cannot run.
pub fn page(title: &Text, language: &Language, handout: &[Scene], player: &Player) -> String {
    let (lang, dir) = player_language();
    let body = html! {
        // It comes first, so that the advice below shows only where it cannot run.
        script { (PreEscaped(player.script)) }
        div #player hidden {}
        div #said .unseen role="status" {}
        (save_dialog())
        main #handout {
            h1 .unseen { (title) }
            // Not `noscript`, which stays hidden when it is a site's policy that forbids scripts.
            p #why .notice lang=(lang) dir=(dir) role="alert" { (text::prose(&advice::without_scripts())) }
            div #paper { (PreEscaped(paper(handout))) }
        }
        (advice::for_the_script())
        script #opening type="application/json" { (as_data(player.opening, player.only_ascii)) }
        @if let Some(translation) = player.translation {
            script #translation type="application/json" { (as_data(translation, player.only_ascii)) }
        }
        script #engine type="application/gzip" { (PreEscaped(player.engine)) }
    };
    document(title, language, POLICY, PLAYER_STYLE, body)
}

pub fn paper(scenes: &[Scene]) -> String {
    scenes.iter().map(|scene| blocks::scene(scene).0).collect()
}

pub fn report(title: &Text, scenes: &[Scene]) -> String {
    let body = html! { main #handout { h1 { (text::prose(title)) } (PreEscaped(paper(scenes))) } };
    document(title, &Locale::current().language(), POLICY, SCENE_STYLE, body)
}

/// Sheets for printing, one to a page. The first scene of each is its heading.
pub fn sheets(title: &Text, sheets: &[Vec<Scene>]) -> String {
    let body = html! { main {
        h1 .unseen { (title) }
        @for sheet in sheets { article.sheet { (PreEscaped(paper(sheet))) } }
    } };
    document(title, &Locale::current().language(), POLICY, SCENE_STYLE, body)
}

/// The same page with character references. The script, the style sheet and the data are ASCII already.
pub fn in_ascii(page: &str) -> String {
    ascii::escape(page, |c| format!("&#{};", u32::from(c)))
}

/// It has no form, because a site that holds the page may forbid forms.
fn save_dialog() -> Markup {
    let (lang, dir) = player_language();
    html! {
        dialog #save lang=(lang) dir=(dir) aria-labelledby="save-title" {
            h2 #save-title { (say!("Save my results")) }
            p { (say!("Send them to your teacher as a small file, or as text in a message.")) }
            label { (say!("Your name")) input #name required pattern=".*\\S.*" maxlength="80" autocomplete="name" dir="auto"; }
            div.row {
                button #download .primary type="button" { (say!("Save")) }
                button #copy type="button" { (say!("Copy as text")) }
                button #close type="button" { (say!("Close")) }
            }
            p #saved role="status" {}
            textarea #results hidden readonly rows="3" dir="ltr" aria-label=(say!("Your results, as text")) {}
            details {
                summary { (say!("Is this somebody else's progress?")) }
                p { (say!("Starting again clears every answer that this browser has kept.")) }
                button #forget type="button" { (say!("Start again")) }
            }
        }
    }
}

pub fn document(
    title: &Text,
    language: &Language,
    policy: &str,
    style: &str,
    body: Markup,
) -> String {
    let (lang, dir) = language_attributes(language);
    let document = html! {
        (DOCTYPE)
        html lang=(lang) dir=(dir) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1, interactive-widget=resizes-content";
                meta http-equiv="Content-Security-Policy" content=(policy);
                link rel="icon" href="data:,";
                title { (text::plain(title)) }
                style { (PreEscaped(style)) }
            }
            body { (body) }
        }
    };
    document.into_string() + "\n"
}
