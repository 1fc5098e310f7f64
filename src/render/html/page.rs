//! Whole documents. None makes a request.

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::blocks;
use crate::render::ascii;
use crate::scene::{Language, Scene};

const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; \
                      script-src 'unsafe-inline' 'wasm-unsafe-eval'; img-src data:";

const SCENE_STYLE: &str = concat!(include_str!("scene.css"), include_str!("rulers.css"));

const NO_SCRIPTS: &str = "This is the handout, because JavaScript is off here, as it is in many \
    previews. To step through it and answer, download this file to a computer, and open it in a \
    browser from there. If you have done that, turn JavaScript on in the browser's settings.";

/// What makes a page play.
pub struct Player<'a> {
    /// JSON.
    pub opening: &'a str,
    /// Base64.
    pub engine: &'a str,
    pub script: &'a str,
}

/// The handout is what is printed, and what shows where the player cannot run.
pub fn page(title: &str, language: &Language, handout: &[Scene], player: &Player) -> String {
    // Inside a script element only `<` is dangerous, and JSON can spell it another way.
    let opening = ascii::escape(player.opening, ascii::in_json).replace('<', "\\u003c");
    let body = html! {
        // It comes first, so that the advice below shows only where it cannot run.
        script { (PreEscaped(player.script)) }
        div #player hidden {}
        div #said .unseen role="status" {}
        (save_dialog())
        main #handout {
            h1 .unseen { (title) }
            // Not `noscript`, which stays hidden when it is a site's policy that forbids scripts.
            p #why .notice lang="en" dir="ltr" role="alert" { (NO_SCRIPTS) }
            div #paper { (PreEscaped(paper(handout))) }
        }
        script #opening type="application/json" { (PreEscaped(opening)) }
        script #engine type="application/gzip" { (PreEscaped(player.engine)) }
    };
    document(
        title,
        language,
        &[SCENE_STYLE, include_str!("player.css"), include_str!("staging.css")].concat(),
        body,
    )
}

pub fn paper(scenes: &[Scene]) -> String {
    scenes.iter().map(|scene| blocks::scene(scene).0).collect()
}

pub fn report(title: &str, scenes: &[Scene]) -> String {
    let body = html! { main #handout { h1 { (title) } (PreEscaped(paper(scenes))) } };
    document(title, &Language::default(), SCENE_STYLE, body)
}

/// Sheets for printing, one to a page. The first scene of each is its heading.
pub fn sheets(title: &str, sheets: &[Vec<Scene>]) -> String {
    let body = html! { main {
        h1 .unseen { (title) }
        @for sheet in sheets { article.sheet { (PreEscaped(paper(sheet))) } }
    } };
    document(title, &Language::default(), SCENE_STYLE, body)
}

/// The same page with character references. The script, the style sheet and the data are ASCII already.
pub fn in_ascii(page: &str) -> String {
    ascii::escape(page, |c| format!("&#{};", u32::from(c)))
}

/// It has no form, because a site that holds the page may forbid forms.
fn save_dialog() -> Markup {
    html! {
        dialog #save lang="en" dir="ltr" aria-labelledby="save-title" {
            h2 #save-title { "Save my results" }
            p { "Send them to your teacher as a small file, or as text in a message." }
            label { "Your name" input #name required pattern=".*\\S.*" maxlength="80" autocomplete="name" dir="auto"; }
            div.row {
                button #download .primary type="button" { "Save" }
                button #copy type="button" { "Copy as text" }
                button #close type="button" { "Close" }
            }
            p #saved role="status" {}
            textarea #results hidden readonly rows="3" aria-label="Your results, as text" {}
            details {
                summary { "Is this somebody else's progress?" }
                p { "Starting again clears every answer that this browser has kept." }
                button #forget type="button" { "Start again" }
            }
        }
    }
}

fn document(title: &str, language: &Language, style: &str, body: Markup) -> String {
    let document = html! {
        (DOCTYPE)
        html lang=(language.tag()) dir=(if language.runs_right_to_left() { "rtl" } else { "ltr" }) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1, interactive-widget=resizes-content";
                meta http-equiv="Content-Security-Policy" content=(POLICY);
                link rel="icon" href="data:,";
                title { (title) }
                style { (PreEscaped(style)) }
            }
            body { (body) }
        }
    };
    document.into_string() + "\n"
}
