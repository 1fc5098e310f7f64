//! The task, an editor and a report, with Python itself at the end of the file.

use maud::{Markup, PreEscaped, html};
use sudoku_explain::Shape;

use super::sentences;
use crate::locale::Locale;
use crate::model::Pos;
use crate::render::html::page::{PLAYER_STYLE, as_data, document};
use crate::render::html::text::{class, plain, prose};
use crate::render::html::{advice, blocks};
use crate::scene::{Role, Scene, Text, say};

/// The worker comes from a `data:` address, so it has no origin, and no storage. It keeps to this policy too.
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; \
                      script-src 'unsafe-inline' 'wasm-unsafe-eval' blob: data:; worker-src data:";

pub struct PythonPage<'a> {
    pub title: Text,
    pub task: Scene,
    pub shape: Shape,
    /// JSON.
    pub settings: &'a str,
    pub script: &'a str,
    /// The player's and the grader's, gzipped and in base64, as Pyodide's files are.
    pub engines: [&'a str; 2],
    pub pyodide_version: &'a str,
    pub pyodide: &'a [(&'a str, String)],
    pub only_ascii: bool,
}

pub fn running_python(page: &PythonPage) -> String {
    let body = html! {
        div #desk {
            header {
                h1 { (prose(&page.title)) }
                div.row {
                    button #bring-back type="button" hidden { (say!("Bring my code back")) }
                    button #open type="button" { (say!("Open a file")) }
                    input #chooser type="file" hidden;
                    button #reset type="button" { (say!("Start again")) }
                    button #hand-in type="button" { (say!("Hand in")) }
                }
            }
            main {
                div #task { (blocks::scene(&page.task)) }
                (editor())
                div #report tabindex="-1" hidden {
                    p #stale .notice hidden { (say!("The code has changed since this test.")) }
                    div #findings {}
                }
                (licences(page.pyodide_version))
            }
        }
        (watching())
        div #said .unseen role="status" {}
        (board_dialog(page.shape))
        (hand_in_dialog())
        (advice::template(&sentences::for_the_script()))
        script #settings type="application/json" { (as_data(page.settings, page.only_ascii)) }
        // Before the large parts, so that typing need not wait for them to be read.
        script { (PreEscaped(page.script)) }
        script #engine type="application/gzip" { (PreEscaped(page.engines[0])) }
        script #grader type="application/gzip" { (PreEscaped(page.engines[1])) }
        @for (name, packed) in page.pyodide {
            script data-pyodide=(name) type="application/gzip" { (PreEscaped(packed)) }
        }
    };
    let style = [PLAYER_STYLE, super::STYLE].concat();
    document(&page.title, &Locale::current().language(), POLICY, &style, body)
}

pub fn report(findings: &Scene, printed: Option<&Scene>) -> String {
    let shown = html! {
        (blocks::scene(findings))
        @if let Some(printed) = printed { div #printed tabindex="0" { (blocks::scene(printed)) } }
    };
    shown.0
}

fn editor() -> Markup {
    let without_scripts = say!(
        "JavaScript is off here, as it is in many previews. Download this file, and open it in a browser from there."
    );
    html! {
        div #coding {
            div #actions .row {
                button #test .primary type="button" { (say!("Test")) }
                button #watch type="button" { (say!("Watch")) }
                button #stop type="button" hidden { (say!("Stop")) }
                progress #progress hidden aria-labelledby="status" {}
                p #status role="status" { (prose(&without_scripts)) }
            }
            p #unsaved .notice hidden role="alert" {
                (prose(&say!("This browser will not keep your code. Before you leave, press **Hand in** to get it as a file.")))
            }
            div #editor dir="ltr" {
                div #backdrop aria-hidden="true" { div #marks {} }
                div #gutter aria-hidden="true" { div #numbers {} }
                textarea #code wrap="off" aria-label=(plain(&say!("Your code"))) aria-describedby="keys"
                    autocomplete="off" autocapitalize="off" autocorrect="off" spellcheck="false" {}
            }
            p #keys { (prose(&say!("**Tab** indents, and **Shift-Tab** goes back. **Esc** and then **Tab** leaves the editor. **Ctrl-Enter** tests."))) }
            div #touch .row {
                button #outdent type="button" { (say!("Indent less")) }
                button #indent type="button" { (say!("Indent more")) }
                button #undo type="button" { (say!("Undo")) }
            }
        }
    }
}

fn watching() -> Markup {
    html! {
        div #watching hidden {
            nav.row {
                button #leave type="button" { (say!("Back to my code")) }
                p #which {}
                button #wrong-board type="button" { (say!("Find a board that it gets wrong")) }
                button #edit-board type="button" { (say!("Edit the board")) }
            }
            div #player hidden {}
        }
    }
}

fn board_dialog(shape: Shape) -> Markup {
    let cell = |at: Pos| {
        let label = plain(&say!("Row {row}, column {col}", row = at.row, col = at.col));
        html! { td class=[class(Role::Tint(at.cube(shape)))] { input inputmode="numeric" autocomplete="off" aria-label=(label); } }
    };
    let (height, width) = (shape.height(), shape.width());
    html! {
        dialog #board aria-labelledby="board-title" {
            h2 #board-title { (say!("Edit the board")) }
            p { (say!("Type a number in any cell. An empty cell is 0.")) }
            div.scroll dir="ltr" style={ "--n:" (shape.size()) ";--chars:1" } { table.grid role="presentation" {
                @for _ in 0..height { colgroup.stack span=(width) {} }
                @for band in 0..width { tbody { @for row in band * height..(band + 1) * height {
                    tr { @for col in 0..shape.size() { (cell(Pos::new(row, col))) } }
                } } }
            } }
            div.row {
                button #watch-own .primary type="button" { (say!("Watch")) }
                button #solved-board type="button" { (say!("A solved board")) }
                button data-close type="button" { (say!("Close")) }
            }
        }
    }
}

/// It has no form, because a site that holds the page may forbid forms.
fn hand_in_dialog() -> Markup {
    html! {
        dialog #handing aria-labelledby="handing-title" {
            h2 #handing-title { (say!("Hand in")) }
            p { (say!("This saves your code as a small file, to send to your teacher.")) }
            label { (say!("Your name")) input #name required pattern=".*\\S.*" maxlength="80" autocomplete="name" dir="auto"; }
            div.row {
                button #download .primary type="button" { (say!("Save")) }
                button data-close type="button" { (say!("Close")) }
            }
            p #saved role="status" {}
        }
    }
}

fn licences(version: &str) -> Markup {
    html! {
        details #licences {
            summary { (say!("Licences")) }
            p lang="en" dir="ltr" {
                "This page holds Pyodide " (version) ", unchanged, under the Mozilla Public License 2.0 \
                 (https://mozilla.org/MPL/2.0/). Its source is at https://github.com/pyodide/pyodide. \
                 Pyodide holds Python, which is copyright 2001 Python Software Foundation, all rights reserved, \
                 under the PSF License (https://docs.python.org/3/license.html), and parts of Emscripten, \
                 under the MIT License (https://emscripten.org/docs/introducing_emscripten/emscripten_license.html). \
                 The rest is explain, under the MIT License."
            }
        }
    }
}
