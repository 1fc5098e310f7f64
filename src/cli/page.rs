//! Writes a web page.

use anyhow::{Result, bail};

use super::output::Output;
use crate::locale::{Language, Locale};
use crate::render::html;
use crate::scene::{Scene, Text, say};
use crate::web::Opening;

const LARGEST: usize = 20_000_000;

/// A page that runs the player.
pub fn playing(opening: &Opening, title: &Text, handout: &[Scene], output: &Output) -> Result<()> {
    playing_in(&Locale::current().language(), opening, title, handout, output)
}

/// The same for lessons, which may be in another language than the player.
pub fn playing_in(
    language: &Language,
    opening: &Opening,
    title: &Text,
    handout: &[Scene],
    output: &Output,
) -> Result<()> {
    let page = opening.page(title, language, handout, output.ascii)?;
    write(page, "Use --print, or show less at once.", output)
}

/// A page of paper, with nothing to play.
pub fn report(scenes: &[Scene]) -> String {
    html::report(&say!("A checker's grade"), scenes)
}

/// Writes a finished page, or says how to make a smaller one.
pub fn write(page: String, how_to_narrow: &str, output: &Output) -> Result<()> {
    if page.len() > LARGEST {
        bail!("the page would be larger than 20 MB. {how_to_narrow}");
    }
    let page = if output.ascii { html::in_ascii(&page) } else { page };
    output.write(|out| Ok(out.write_all(page.as_bytes())?))
}
