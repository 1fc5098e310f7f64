//! For screen readers: sentences, and no pictures.

use std::io::{self, Write};

use super::ascii;
use crate::scene::Scene;
use crate::words;

pub fn write(
    out: &mut dyn Write,
    scenes: impl IntoIterator<Item = Scene>,
    only_ascii: bool,
) -> io::Result<()> {
    for sentence in scenes.into_iter().flat_map(|scene| scene.narration) {
        let line = words::printable(&sentence);
        writeln!(out, "{}", if only_ascii { ascii::transliterate(&line) } else { line })?;
    }
    Ok(())
}
