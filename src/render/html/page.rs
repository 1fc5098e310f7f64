//! A page being built: frames that refer to a pool of fragments, each stored once.

use std::collections::{BTreeMap, HashMap};

use maud::{Markup, PreEscaped, html};
use serde::Serialize;

use super::{blocks, document};
use crate::model::Pos;
use crate::render::ascii;
use crate::scene::{Block, Pane, Quiz, Response, Scene, Text};

const LARGEST: usize = 20_000_000;

#[derive(Debug, thiserror::Error)]
#[error("the page would be larger than 20 MB")]
pub struct TooLarge;

impl TooLarge {
    /// Some room is kept for the script, the style sheet and the controls.
    pub(super) fn check(bytes: usize) -> Result<(), Self> {
        if bytes + 50_000 > LARGEST { Err(Self) } else { Ok(()) }
    }
}

#[derive(Default)]
pub struct Page {
    pool: HashMap<String, usize>,
    pub(super) tracks: Vec<Track>,
    contents: Vec<(Text, usize)>,
    paper: String,
    pub(super) bytes: usize,
}

/// The frames of one view. The field names are the script's.
#[derive(Default, Serialize)]
pub(super) struct Track {
    pub id: String,
    pub frames: Vec<Frame>,
    pub chapters: Vec<usize>,
    pub landmarks: Vec<usize>,
    /// The frame of each numbered step.
    pub steps: Vec<usize>,
    /// What the keys that jump are called on their buttons.
    pub labels: BTreeMap<&'static str, String>,
}

#[derive(Serialize)]
pub(super) struct Frame {
    place: String,
    /// The fragments of each region: title, above, figures, beside, detail and sentence.
    regions: [Vec<usize>; 6],
    /// For each key that changes the view: the track and the frame that it leads to.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub links: BTreeMap<&'static str, (usize, usize)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    quiz: Option<QuizData>,
}

#[derive(Serialize)]
struct QuizData {
    instructions: usize,
    hints: Vec<usize>,
    replies: BTreeMap<String, ResponseData>,
    near: Vec<(f64, f64, ResponseData)>,
    cells: bool,
}

#[derive(Serialize)]
struct ResponseData {
    right: bool,
    words: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    mark: Option<(Pos, String)>,
}

#[derive(Serialize)]
struct Data<'a> {
    tracks: &'a [Track],
    speed: f64,
    play: bool,
}

impl Page {
    /// A page with one track of slides, to be filled with [`Page::add_slide`].
    pub fn of_slides() -> Self {
        Self { tracks: vec![Track::default()], ..Self::default() }
    }

    /// Lists the next slide in the table of contents.
    pub fn add_to_contents(&mut self, heading: Text) {
        self.contents.push((heading, self.tracks[0].frames.len()));
    }

    pub fn add_slide(
        &mut self,
        frames: impl Iterator<Item = (Scene, Option<Quiz>)>,
    ) -> Result<(), TooLarge> {
        let start = self.tracks[0].frames.len();
        self.tracks[0].chapters.push(start);
        self.tracks[0].steps.push(start);
        for (scene, quiz) in frames {
            let quiz = quiz.map(|quiz| self.quiz(quiz));
            let frame = Frame { quiz, ..self.frame(&scene)? };
            self.tracks[0].frames.push(frame);
        }
        Ok(())
    }

    /// What is printed, and what shows where scripts do not run.
    pub fn add_paper(&mut self, scenes: &[Scene]) -> Result<(), TooLarge> {
        for scene in scenes {
            let section = blocks::scene(scene).0;
            self.bytes += section.len();
            self.paper.push_str(&section);
        }
        TooLarge::check(self.bytes)
    }

    pub(super) fn frame(&mut self, scene: &Scene) -> Result<Frame, TooLarge> {
        // The sentence is a live region, and a list in front of it would be read out at every step.
        let details =
            scene.below.iter().take_while(|pane| !matches!(pane.block, Block::Prose(_))).count();
        let (detail, sentence) = scene.below.split_at(details);
        let panes = |panes: &[Pane]| panes.iter().map(blocks::pane).collect();
        let regions: [Vec<Markup>; 6] = [
            vec![blocks::text(&scene.title)],
            panes(&scene.above),
            scene.figures.iter().map(|figure| blocks::figure(figure)).collect(),
            panes(&scene.beside),
            panes(detail),
            panes(sentence),
        ];
        let regions = regions
            .map(|fragments| fragments.into_iter().map(|markup| self.intern(markup)).collect());
        self.bytes += 150;
        TooLarge::check(self.bytes)?;
        Ok(Frame { place: scene.place.clone(), regions, links: BTreeMap::new(), quiz: None })
    }

    fn quiz(&mut self, quiz: Quiz) -> QuizData {
        let mut words = |paragraphs: &[Text]| self.intern(blocks::paragraphs(paragraphs));
        let instructions = words(&[quiz.instructions]);
        let hints = quiz.hints.chunks(1).map(&mut words).collect();
        let mut data = |Response { right, words: said, mark }| ResponseData {
            right,
            words: words(&said),
            mark,
        };
        QuizData {
            instructions,
            hints,
            replies: quiz
                .replies
                .into_iter()
                .map(|(answer, response)| (answer, data(response)))
                .collect(),
            near: quiz
                .near
                .into_iter()
                .map(|(value, within, response)| (value, within, data(response)))
                .collect(),
            cells: quiz.takes_cells,
        }
    }

    fn intern(&mut self, fragment: Markup) -> usize {
        let (next, length) = (self.pool.len(), fragment.0.len());
        let index = *self.pool.entry(fragment.0).or_insert(next);
        if index == next {
            self.bytes += length + "<template></template>".len();
        }
        index
    }

    pub fn finish(
        self,
        title: &str,
        keys: &[(String, String)],
        speed: f64,
        play: bool,
    ) -> Result<String, TooLarge> {
        let mut pool: Vec<(&String, &usize)> = self.pool.iter().collect();
        pool.sort_by_key(|&(_, index)| index);
        let data = serde_json::to_string(&Data { tracks: &self.tracks, speed, play });
        // Inside a script element only `<` is dangerous, and JSON can spell it another way.
        let data = ascii::escape(&data.unwrap_or_default(), ascii::in_json).replace('<', "\\u003c");
        let body = html! {
            (player(&self.contents, keys))
            article #paper { (PreEscaped(&self.paper)) }
            @for (fragment, _) in pool { template { (PreEscaped(fragment)) } }
            script #data type="application/json" { (PreEscaped(data)) }
            script { (PreEscaped(include_str!("page.js"))) }
        };
        TooLarge::check(body.0.len())?;
        Ok(document(title, body))
    }
}

fn player(contents: &[(Text, usize)], keys: &[(String, String)]) -> Markup {
    let button = |key: &str, label: &str| html! { button type="button" data-key=(key) { (label) } };
    html! {
        div #player hidden {
            header { h1 #title dir="auto" {} p #place .quiet {} }
            @if !contents.is_empty() {
                details #contents {
                    summary { "Contents" }
                    nav { @for (heading, frame) in contents { a href=(format!("#{}", frame + 1)) dir="auto" { (blocks::text(heading)) } } }
                }
            }
            main {
                div #above aria-live="polite" {}
                div.middle { div #figures .figures {} div #side .beside { div #beside {} } }
                div #detail {}
                div #sentence aria-live="polite" {}
                div #quiz hidden {
                    form #form {
                        input #answer aria-label="Your answer" autocomplete="off" autocapitalize="off" dir="ltr";
                        button #submit type="submit" { "Answer" }
                        button #hint type="button" { "Hint" }
                        (button("ArrowRight", "Show me"))
                    }
                }
                div #reply role="status" {}
            }
            footer {
                input #slider type="range" min="1" value="1" aria-label="Step";
                (button("ArrowLeft", "← Back")) (button("ArrowRight", "Next →")) (button("p", "Play"))
                (button("c", "")) (button("z", "Zoom")) (button("m", "Other method"))
                (button("-", "Smaller")) (button("+", "Bigger")) (button("?", "Keys"))
            }
            dialog #help {
                h2 { "Keys" }
                table.plain {
                    @for (keys, does) in keys { tr { th scope="row" { (keys) } td { (does) } } }
                }
                form method="dialog" { button { "Close" } }
            }
        }
    }
}
