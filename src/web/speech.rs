//! What a screen reader is told: whatever is new on the screen.

use crate::scene::{Pane, Part, Scene};

#[derive(Default)]
pub struct Speech {
    heard: Vec<String>,
}

impl Speech {
    /// After an answer the reply is said even if it is the same as the last.
    pub fn news(&mut self, scene: &Scene, has_answered: bool) -> String {
        let spoken = |pane: &Pane| pane.block.spoken();
        let mut lines = vec![scene.title.to_string(), scene.place.clone()];
        // Warnings and refusals are put above a scene that has its narration already.
        let unsaid = scene.panes().enumerate().filter(|&(n, pane)| {
            let is_above = n < scene.above.len();
            scene.narration.is_empty() || (is_above && pane.part >= Part::Message)
        });
        let unsaid = unsaid.flat_map(|(_, pane)| spoken(pane));
        lines.extend(unsaid.filter(|line| !scene.narration.contains(line)));
        lines.extend(scene.narration.iter().cloned());
        let replies = scene.panes().filter(|pane| has_answered && pane.part == Part::Prompt);
        let replies = Vec::from_iter(replies.flat_map(spoken));
        let is_news = |line: &&String| !self.heard.contains(line) || replies.contains(line);
        let news = lines.iter().filter(|line| !line.is_empty()).filter(is_news);
        let news = Vec::from_iter(news.map(String::as_str)).join("\n");
        self.heard = lines;
        news
    }
}
