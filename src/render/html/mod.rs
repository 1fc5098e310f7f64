//! One-file web pages. Rust computes every frame and every reply; the script only navigates and compares.

mod blocks;
mod page;
mod tracks;

use maud::{DOCTYPE, Markup, PreEscaped, html};

pub use page::{Page, TooLarge};

use super::ascii;
use crate::scene::Scene;

/// Sheets for printing, one to a page. The first scene of each is its heading.
pub fn sheets(title: &str, sheets: &[Vec<Scene>]) -> Result<String, TooLarge> {
    let body = html! {
        @for sheet in sheets { article.sheet { @for scene in sheet { (blocks::scene(scene)) } } }
    };
    TooLarge::check(body.0.len())?;
    Ok(document(title, body))
}

/// The same page with character references. The script, the style sheet and the data are ASCII already.
pub fn in_ascii(page: &str) -> String {
    ascii::escape(page, |c| format!("&#{};", u32::from(c)))
}

fn document(title: &str, body: Markup) -> String {
    let policy =
        "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:";
    let document = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content=(policy);
                link rel="icon" href="data:,";
                title { (title) }
                style { (PreEscaped(include_str!("page.css"))) }
            }
            body { (body) }
        }
    };
    document.into_string() + "\n"
}
