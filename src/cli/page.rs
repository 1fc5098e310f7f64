//! Writes a web page.

use anyhow::{Result, bail};

use super::output::Output;
use crate::render::html;
use crate::scene::{Language, Scene};
use crate::web::Opening;

const LARGEST: usize = 20_000_000;

/// A page that runs the player.
pub fn playing(
    opening: &Opening,
    title: &str,
    language: &Language,
    handout: &[Scene],
    output: &Output,
) -> Result<()> {
    write(opening.page(title, language, handout)?, "Use --print, or show less at once.", output)
}

/// A page of paper, with nothing to play.
pub fn report(scenes: &[Scene], output: &Output) -> Result<()> {
    write(html::report("A checker's grade", scenes), "Use --print.", output)
}

/// Writes a finished page, or says how to make a smaller one.
pub fn write(page: String, how_to_narrow: &str, output: &Output) -> Result<()> {
    if page.len() > LARGEST {
        bail!("the page would be larger than 20 MB. {how_to_narrow}");
    }
    let page = if output.ascii { html::in_ascii(&page) } else { page };
    output.write(|out| Ok(out.write_all(page.as_bytes())?))
}
