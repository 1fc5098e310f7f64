//! Whole documents. None makes a request.

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::blocks;
use crate::render::ascii;
use crate::scene::{Language, Scene};

const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; \
                      script-src 'unsafe-inline' 'wasm-unsafe-eval'; img-src data:";

const SCENE_STYLE: &str = concat!(include_str!("scene.css"), include_str!("rulers.css"));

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
        div #player hidden {}
        div #said .unseen role="status" {}
        (save_dialog())
        main #handout {
            h1 .unseen { (title) }
            noscript { p.notice lang="en" dir="ltr" {
                "This is the handout, because JavaScript is off. To step through it and answer, turn JavaScript on, or open the file in a browser."
            } }
            p #why .notice lang="en" dir="ltr" role="alert" hidden {}
            div #paper { (PreEscaped(paper(handout))) }
        }
        script #opening type="application/json" { (PreEscaped(opening)) }
        script #engine type="application/gzip" { (PreEscaped(player.engine)) }
        script { (PreEscaped(player.script)) }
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

fn save_dialog() -> Markup {
    html! {
        dialog #save lang="en" dir="ltr" aria-labelledby="save-title" {
            form method="dialog" {
                h2 #save-title { "Save my results" }
                p { "This downloads a small file, for you to send to your teacher." }
                label { "Your name" input #name required pattern=".*\\S.*" maxlength="80" autocomplete="name" dir="auto"; }
                div.row {
                    button.primary value="save" { "Save" }
                    button value="cancel" formnovalidate { "Close" }
                }
                p #saved role="status" {}
                details {
                    summary { "Is this somebody else's progress?" }
                    p { "Starting again clears every answer that this browser has kept." }
                    button value="forget" formnovalidate { "Start again" }
                }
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
