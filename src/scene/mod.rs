//! What there is to see, as plain data. Views build scenes; renderers decide how they look.

mod counters;
mod direction;
mod grid;
mod input;
mod markup;
mod ruler;
mod template;
mod text;
mod timeline;
mod trail;
mod wording;

pub use counters::Counters;
pub use grid::{Cell, Grid};
pub use input::InputLine;
pub use markup::{comment_in, paragraphs_in};
pub use ruler::{Arrow, Beyond, Lanes, Ruler, Stray, Stroke};
pub(crate) use template::{in_english, say};
pub(crate) use text::text;
pub use text::{Role, Span, Style, Text};
pub use timeline::{Adjust, Adjusted, Chapter, Landmark, Setting, Timeline};
pub use trail::{Mapping, Trail};

/// ```text
/// title                place
/// above
/// figures      beside
/// caption
/// below
/// ```
#[derive(Debug, Clone, PartialEq, Default)]
pub struct Scene {
    pub title: Text,
    /// Where this scene is in its timeline.
    pub place: String,
    pub above: Vec<Pane>,
    /// Columns of pictures: side by side if they fit, stacked if not.
    pub figures: Vec<Vec<Block>>,
    /// Under the figures, and no wider than they are.
    pub caption: Vec<Pane>,
    /// Moves under the figures when there is no room beside them.
    pub beside: Vec<Pane>,
    pub below: Vec<Pane>,
    /// The whole scene in words, for someone who cannot see it.
    pub narration: Vec<String>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Pane {
    pub part: Part,
    pub block: Block,
    /// Lines kept even when the pane is shorter, so that stepping does not shift the screen.
    pub reserved: usize,
}

/// What a pane is for, from the least important to the most. A small window drops them in this order.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Part {
    /// What to try next.
    #[serde(skip)]
    Pointer,
    List,
    Variables,
    Code,
    Working,
    Sentence,
    /// Never dropped.
    #[serde(skip)]
    Message,
    /// The answer to a question, once it shows.
    #[serde(skip)]
    Answer,
    /// What there is to choose from.
    #[serde(skip)]
    Options,
    /// Where the user types, and the reply. Stays in view when all else is cut.
    #[serde(skip)]
    Prompt,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Block {
    Grid(Grid),
    /// One row, column or box, laid out as a line of cells.
    Strip(Vec<Cell>),
    Counters(Counters),
    Table(Table),
    Code {
        lines: Vec<Text>,
        /// The lines that are running, counted from 0.
        active: Vec<usize>,
    },
    Source(Source),
    Trail(Trail),
    /// Lines whose spacing matters.
    Lines(Vec<Text>),
    /// Where the user types.
    Input(Vec<InputLine>),
    /// Paragraphs.
    Prose(Vec<Text>),
    /// Short paragraphs with no space between them.
    List(Vec<Text>),
}

/// Numbered lines of someone's file. A window may show only those around the active one.
#[derive(Debug, Clone, PartialEq)]
pub struct Source {
    /// The number of the first line.
    pub first: usize,
    pub lines: Vec<Text>,
    pub active: Option<usize>,
}

/// Rows of cells. The first cell of each row is its heading.
#[derive(Debug, Clone, PartialEq)]
pub struct Table {
    pub rows: Vec<Vec<Text>>,
    /// Whether the cells are numbers, which line up on the right.
    pub numeric: bool,
}

impl Pane {
    pub fn new(part: Part, block: Block) -> Self {
        Self { part, block, reserved: 0 }
    }

    pub fn lines(part: Part, lines: impl IntoIterator<Item = Text>) -> Self {
        Self::new(part, Block::Lines(lines.into_iter().collect()))
    }

    pub fn input(lines: Vec<InputLine>) -> Self {
        Self::new(Part::Prompt, Block::Input(lines))
    }

    pub fn working(lines: impl IntoIterator<Item = Text>) -> Self {
        Self::lines(Part::Working, lines)
    }

    pub fn prose(part: Part, paragraphs: impl IntoIterator<Item = Text>) -> Self {
        Self::new(part, Block::Prose(paragraphs.into_iter().collect()))
    }

    pub fn list(items: impl IntoIterator<Item = Text>) -> Self {
        Self::new(Part::Message, Block::List(items.into_iter().collect()))
    }

    pub fn message(paragraph: impl Into<Text>) -> Self {
        Self::prose(Part::Message, [paragraph.into()])
    }

    /// The plain sentence that says why.
    pub fn sentence(sentence: Text) -> Self {
        Self::prose(Part::Sentence, [sentence]).reserving(2)
    }

    pub fn pointer(advice: Text) -> Self {
        Self::prose(Part::Pointer, [advice])
    }

    pub fn reserving(self, reserved: usize) -> Self {
        Self { reserved, ..self }
    }
}

impl Scene {
    pub fn titled(title: impl Into<Text>) -> Self {
        Self { title: title.into(), ..Self::default() }
    }

    pub fn showing(mut self, figure: Block) -> Self {
        self.figures.push(vec![figure]);
        self
    }

    pub fn of_grid(title: impl Into<Text>, grid: Grid) -> Self {
        Self::titled(title).showing(Block::Grid(grid))
    }

    pub fn panes(&self) -> impl Iterator<Item = &Pane> {
        self.above.iter().chain(&self.caption).chain(&self.beside).chain(&self.below)
    }

    pub fn grids(&self) -> impl Iterator<Item = &Grid> {
        self.figures.iter().flatten().filter_map(|block| match block {
            Block::Grid(grid) => Some(grid),
            _ => None,
        })
    }

    /// The narration still tells what a hidden picture showed, but no longer what to type next.
    pub fn hide(&mut self, parts: &[Part]) {
        let is_hidden_pointer =
            |pane: &&Pane| pane.part == Part::Pointer && parts.contains(&pane.part);
        let pointers =
            Vec::from_iter(self.panes().filter(is_hidden_pointer).flat_map(|it| it.block.spoken()));
        self.narration.retain(|line| !pointers.contains(line));
        for panes in [&mut self.above, &mut self.caption, &mut self.beside, &mut self.below] {
            panes.retain(|pane| !parts.contains(&pane.part));
        }
    }

    /// Starts the narration with the title.
    pub fn announced(mut self) -> Self {
        let title = self.title.to_string();
        let stop = if title.ends_with(['.', '?', '!']) { "" } else { "." };
        self.narration.insert(0, title + stop);
        self
    }

    /// For a scene whose panes already say everything: they become its narration.
    pub fn narrated(mut self) -> Self {
        self.narration = self.panes().flat_map(|pane| pane.block.spoken()).collect();
        self
    }
}

impl Block {
    /// Its words, a line at a time. A picture has none.
    pub fn spoken(&self) -> Vec<String> {
        // A wide gap separates two things, so it is read as a pause.
        let tidy = |text: &Text| {
            let text = text.to_string();
            let parts = text
                .split("    ")
                .map(|part| part.split_whitespace().collect::<Vec<_>>().join(" "));
            parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join(", ")
        };
        let lines = match self {
            Self::Grid(_) | Self::Strip(_) | Self::Counters(_) | Self::Input(_) => Vec::new(),
            Self::Code { lines, .. } | Self::Source(Source { lines, .. }) => {
                lines.iter().map(Text::to_string).collect()
            }
            Self::Lines(lines) | Self::Prose(lines) | Self::List(lines) => {
                lines.iter().map(tidy).collect()
            }
            Self::Trail(trail) => trail.mappings().map(|mapping| tidy(&mapping.line())).collect(),
            Self::Table(table) => (table.rows.iter().filter_map(|row| row.split_first()))
                .map(|(heading, cells)| {
                    let cells: Vec<String> = cells.iter().map(tidy).collect();
                    let colon = if tidy(heading).is_empty() { "" } else { ": " };
                    format!("{}{colon}{}.", tidy(heading), cells.join(", "))
                })
                .collect(),
        };
        lines.into_iter().filter(|line: &String| !line.is_empty()).collect()
    }
}
