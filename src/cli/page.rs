//! Writes a web page.

use anyhow::{Result, bail};

use super::output::Output;
use crate::locale::Locale;
use crate::render::html;
use crate::scene::{Scene, Text, say};
use crate::web::Opening;

const LARGEST: usize = 20_000_000;
pub const HOW_TO_NARROW: &str = "Use --print, or show less at once.";

/// A page that runs the player.
pub fn playing(opening: &Opening, title: &Text, handout: &[Scene], output: &Output) -> Result<()> {
    let page = opening.page(title, &Locale::current().language(), handout, output.ascii)?;
    write(page, HOW_TO_NARROW, output)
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
