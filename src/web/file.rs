//! A page's one file: the engine, its script, what it is to open, and the handout.

use super::Opening;
use crate::render::html::{self, Player};
use crate::scene::{Language, Scene};

/// A line that says where it came from, then the engine.
const ENGINE: &str = include_str!("engine.generated");
const SCRIPT: &str = concat!(
    include_str!("script/engine.js"),
    include_str!("script/draw.js"),
    include_str!("script/fields.js"),
    include_str!("script/fit.js"),
    include_str!("script/scroll.js"),
    include_str!("script/address.js"),
    include_str!("script/progress.js"),
    include_str!("script/page.js"),
    include_str!("script/start.js"),
);

impl Opening {
    pub fn page(
        &self,
        title: &str,
        language: &Language,
        handout: &[Scene],
    ) -> serde_json::Result<String> {
        let opening = &serde_json::to_string(self)?;
        let engine = ENGINE.lines().nth(1).unwrap_or_default();
        Ok(html::page(title, language, handout, &Player { opening, engine, script: SCRIPT }))
    }
}
