//! What a page's script may have to say. It is written into the page, so the script has no words of its own.

use maud::{Markup, html};

use super::text::{self, prose};
use crate::scene::{Text, say};

/// The script puts a value in this sign's place.
pub const SLOT: &str = "\u{fffc}";

pub fn without_scripts() -> Text {
    say!(
        "This is the handout, because JavaScript is off here, as it is in many previews. To step \
         through it and answer, download this file to a computer, and open it in a browser from \
         there. If you have done that, turn JavaScript on in the browser's settings."
    )
}

/// Each by the name that script/words.js is given.
pub fn for_the_script() -> Markup {
    let sentences = [
        (
            "no-wasm",
            say!(
                "This is the handout, because WebAssembly is off in this browser. To step through it and answer, open this file in another browser."
            ),
        ),
        (
            "no-wasm-here",
            say!(
                "This is the handout, because WebAssembly is off here. To step through it and answer, download this file to a computer, and open it in a browser from there."
            ),
        ),
        (
            "too-old",
            say!(
                "This is the handout, because this browser is too old for the player. To step through it and answer, open it in a newer one."
            ),
        ),
        (
            "no-start",
            say!(
                "This is the handout, because the player could not start ({error}). Download the file again, or try another browser.",
                error = SLOT
            ),
        ),
        (
            "stopped",
            say!(
                "This is the handout, because the player stopped ({error}). Reload the page to try again.",
                error = SLOT
            ),
        ),
        (
            "downloaded",
            say!(
                "If \"{file}\" is now in your downloads, send it to your teacher. Some sites allow no downloads: if it is not there, press Copy as text.",
                file = SLOT
            ),
        ),
        ("copied", say!("Copied. Paste it into a message to your teacher.")),
        (
            "not-copied",
            say!("Copy all of the text below, and paste it into a message to your teacher."),
        ),
    ];
    template(&sentences)
}

pub fn template(sentences: &[(&str, Text)]) -> Markup {
    html! {
        template #words { @for (name, sentence) in sentences {
            span data-name=(name) dir=[text::direction(sentence)] { (prose(sentence)) }
        } }
    }
}
