//! One slide, and its scene before, during and after its question.

use std::ops::Range;

use sudoku_explain::Shape;
use toml::Spanned;

use super::{Kind, Lesson, Picture, Problem, Question, Reply, file};
use crate::model::formula::{Axis, Variables};
use crate::model::sizes;
use crate::scene::{Block, Grid, Pane, Part, Role, Scene, Text, text};
use crate::views::walk::Walk;
use crate::views::widgets::{grids, visits};

pub struct Slide {
    /// What the saved place refers to: the slide's title, or its first words.
    pub key: String,
    pub span: Range<usize>,
    pub title: Text,
    pub notes: Vec<Text>,
    pub question: Option<Question>,
    say: Vec<Text>,
    code: Option<Block>,
    show: Option<Picture>,
    reveal: Option<Picture>,
}

/// How far the slide's question has got.
#[derive(Debug, Clone, Default)]
pub struct Answering {
    pub revealed: bool,
    /// The input lines, if the answer is being typed.
    pub input: Vec<Text>,
    pub reply: Option<Reply>,
}

impl Answering {
    pub fn revealed() -> Self {
        Self { revealed: true, ..Self::default() }
    }
}

impl Slide {
    pub fn new(slide: Spanned<file::Slide>) -> Result<Self, Vec<Problem>> {
        let (span, slide) = (slide.span(), slide.into_inner());
        let mut problems = Vec::new();
        let [show, reveal] = [&slide.show, &slide.reveal].map(|show| {
            show.as_ref().and_then(|show| Picture::new(show).map_err(|p| problems.push(p)).ok())
        });
        let question = slide.ask.as_ref().and_then(|ask| {
            Question::new(ask, show.as_ref().and_then(|show| show.shape))
                .map_err(|p| problems.push(p))
                .ok()
        });
        let code = code(&slide).map_err(|problem| problems.push(problem)).ok().flatten();
        let say = Text::paragraphs(&slide.say);
        if let (Some(reveal), None) = (&slide.reveal, &slide.ask) {
            problems.push(Problem::at(
                reveal,
                "a reveal follows a question, and this slide has no `ask`",
            ));
        }
        if let Some((_, given)) =
            reveal.as_ref().zip(slide.reveal.as_ref()).filter(|(picture, _)| picture.len() > 1)
        {
            problems.push(
                Problem::at(given, "a reveal is one picture")
                    .help("choose it with steps = 1 or steps = \"last\""),
            );
        }
        if say.is_empty() && code.is_none() && slide.show.is_none() && slide.ask.is_none() {
            problems.push(
                Problem::new(span.clone(), "this slide is empty")
                    .help("give it `say`, `show`, `code` or `ask`"),
            );
        }
        if !problems.is_empty() {
            return Err(problems);
        }
        let names = [&slide.title, &slide.say]
            .into_iter()
            .chain(question.as_ref().map(|question| &question.key));
        let key = names
            .map(|name| name.trim())
            .find(|name| !name.is_empty())
            .unwrap_or("slide")
            .chars()
            .take(60)
            .collect();
        let (title, notes) = (Text::markup(&slide.title), Text::paragraphs(&slide.notes));
        Ok(Self { key, span, title, notes, question, say, code, show, reveal })
    }

    /// How many key presses its picture takes. The question comes with the last.
    pub fn frames(&self) -> usize {
        self.show.as_ref().map_or(1, Picture::len)
    }

    /// The walk to step out to, and its frame: the slide's own board, code and cell.
    pub fn detour(&self, frame: usize) -> (Walk, usize) {
        let scene = self.picture(frame, &Answering::default());
        let asked = self.question.as_ref().and_then(|question| match question.kind {
            Kind::Cell(step) | Kind::Value { variables: step, .. } if step.cube_index > 0 => {
                Some(step)
            }
            _ => None,
        });
        // The start of the box, so as not to give the answer away.
        let asked = asked.map(|step| Variables { i: 0, j: 0, ..step });
        let drawn = scene.grids().next().map(|grid| Variables::reaching(grid.shape, grid.focus));
        let (shape, style) =
            self.show.as_ref().map(|show| (show.shape, show.style)).unwrap_or_default();
        let step = asked.or(drawn).unwrap_or(Variables::first(shape.unwrap_or(sizes::usual(4))));
        (Walk::new(step.shape, style), step.step_number())
    }

    /// What one frame of its picture shows, in words.
    pub fn told(&self, frame: usize) -> Vec<String> {
        self.show.as_ref().map(|show| show.scene(frame).narration).unwrap_or_default()
    }

    fn asking(&self, frame: usize) -> Option<&Question> {
        self.question.as_ref().filter(|_| frame + 1 >= self.frames())
    }

    pub fn scene(&self, frame: usize, answering: &Answering) -> Scene {
        let mut scene = self.picture(frame, answering);
        scene.above.insert(0, Pane::prose(Part::Message, self.say.clone()));
        let mut own: Vec<Pane> =
            self.code.iter().map(|code| Pane::new(Part::Message, code.clone())).collect();
        own.extend(self.asking(frame).into_iter().flat_map(|question| panes(question, answering)));
        let said = self.say.iter().map(Text::to_string);
        let asked = own.iter().flat_map(|pane| pane.block.spoken());
        scene.narration = said.chain(scene.narration).chain(asked).collect();
        // A picture that brings words of its own has filled the space beside it.
        let has_grid =
            scene.figures.len() == 1 && matches!(scene.figures[0].first(), Some(Block::Grid(_)));
        if has_grid && scene.beside.is_empty() {
            scene.beside = own;
        } else {
            scene.below.extend(own);
        }
        scene
    }

    /// The same, under the lesson's title.
    pub fn scene_in(
        &self,
        lesson: &Lesson,
        number: usize,
        frame: usize,
        answering: &Answering,
    ) -> Scene {
        let subtitle =
            if self.title.is_empty() { Text::default() } else { text![" · ", self.title.clone()] };
        let step = if self.frames() > 1 {
            format!("step {} of {} · ", frame + 1, self.frames())
        } else {
            String::new()
        };
        Scene {
            title: lesson.heading().and(subtitle),
            place: format!("{step}slide {} of {}", number + 1, lesson.slides.len()),
            ..self.scene(frame, answering)
        }
    }

    fn picture(&self, frame: usize, answering: &Answering) -> Scene {
        let mut scene = self.show.as_ref().map(|show| show.scene(frame)).unwrap_or_default();
        let Some(question) = self.asking(frame) else { return scene };
        if let Some(reveal) = self.reveal.as_ref().filter(|_| answering.revealed) {
            return reveal.scene(0);
        }
        let reply = answering.reply.as_ref().filter(|_| !answering.revealed);
        let alone = |grid| Scene::default().showing(Block::Grid(grid));
        match (&question.kind, reply.and_then(|reply| reply.judgement.as_ref())) {
            (Kind::Cell(step) | Kind::Box(step), _) if answering.revealed => {
                return alone(grids::step(*step));
            }
            (Kind::Formula { .. }, Some(judgement)) => {
                return alone(visits::grid(&judgement.deciding().visits, usize::MAX));
            }
            _ => {}
        }
        if let Some(run) = question.run_to_fix(answering.revealed).filter(|_| self.show.is_none()) {
            return alone(visits::grid(&run.visits, usize::MAX));
        }
        let Some(shape) = question.shape() else { return scene };
        let needs_grid = self.show.is_none() || !matches!(question.kind, Kind::Formula { .. });
        if needs_grid && grid_of(&mut scene, shape).is_none() {
            scene.figures.insert(0, vec![Block::Grid(grids::address_grid(shape))]);
        }
        if let Some(grid) = grid_of(&mut scene, shape) {
            if let Kind::Box(step) = question.kind {
                grids::name_if_empty(grid, step.cell());
                grid.point_at(step.cell());
            }
            if let Some(at) = reply.and_then(|reply| reply.cell) {
                grids::name_if_empty(grid, at);
                grids::clash(grid, &[at]);
            }
        }
        scene
    }
}

fn grid_of(scene: &mut Scene, shape: Shape) -> Option<&mut Grid> {
    scene.figures.iter_mut().flatten().find_map(|block| match block {
        Block::Grid(grid) if grid.shape == shape => Some(grid),
        _ => None,
    })
}

fn code(slide: &file::Slide) -> Result<Option<Block>, Problem> {
    let source = slide.code.trim_end().trim_start_matches('\n').replace('\t', "    ");
    let lines: Vec<Text> = source.lines().map(Text::code).collect();
    let active = match &slide.code_line {
        Some(line) if !(1..=lines.len()).contains(line.get_ref()) => {
            return Err(Problem::at(
                line,
                format!(
                    "the code has {}, counted from 1",
                    crate::words::count(lines.len(), "line")
                ),
            ));
        }
        line => line.as_ref().map(|line| line.get_ref() - 1),
    };
    Ok((!lines.is_empty()).then_some(Block::Code { lines, active }))
}

fn panes(question: &Question, answering: &Answering) -> Vec<Pane> {
    let mut panes =
        vec![Pane::prose(Part::Message, question.prompt.iter().cloned().map(Text::strong))];
    if let Kind::Choice(options) = &question.kind {
        let lines = options.iter().map(|option| {
            let letter = format!("{})", option.letter);
            let letter = if answering.revealed && option.right {
                Role::Good.on(letter)
            } else {
                Text::from(letter).strong()
            };
            text![letter, " ", option.text.clone()]
        });
        panes.push(Pane::new(Part::Options, Block::List(lines.collect())));
    }
    // A formula to fix stays in view beside its answer.
    let shows_start = answering.revealed || answering.input.is_empty();
    if let (Kind::Formula { lines, .. }, true) = (&question.kind, shows_start) {
        let line = |(axis, start): &(Axis, String)| {
            Text::code(&format!(
                "{} = {}",
                axis.variable(),
                if start.is_empty() { "?" } else { start }
            ))
        };
        panes.push(Pane::lines(
            Part::Message,
            lines.iter().filter(|(_, start)| !answering.revealed || !start.is_empty()).map(line),
        ));
    }
    if answering.revealed {
        panes.extend(resolution(question, answering.reply.as_ref().filter(|reply| reply.right)));
        return panes;
    }
    let instructions =
        (!answering.input.is_empty()).then(|| vec![Role::Quiet.on(question.instructions())]);
    if let Some(words) = answering.reply.as_ref().map(|reply| reply.words.clone()).or(instructions)
    {
        panes.push(Pane::lines(Part::Prompt, answering.input.clone()));
        panes.push(Pane::new(Part::Prompt, Block::List(words)));
    }
    panes
}

/// The answer with its working and explanation, after the learner's own right reply if there was one.
fn resolution(question: &Question, earned: Option<&Reply>) -> [Pane; 3] {
    let (answer, mut working) = question.solution();
    working.retain(|_| question.working);
    let answer = if answer.is_empty() {
        Text::from("One way to write it:")
    } else {
        text!["The answer is ", answer.strong(), "."]
    };
    let headline = match (&question.kind, earned) {
        (Kind::Choice(_), Some(reply)) => Text::join(reply.words.clone(), " "),
        (Kind::Choice(options), None) => {
            let feedback =
                options.iter().filter(|option| option.right).map(|option| option.feedback.clone());
            text![answer, " ", Text::join(feedback, " ")]
        }
        (_, Some(reply)) => {
            let words = Text::join(reply.words.clone(), " ");
            let space = if words.to_string().ends_with(' ') { "" } else { " " };
            text![words, space, answer]
        }
        (_, None) => answer,
    };
    [
        Pane::message(headline),
        Pane::lines(Part::Message, working),
        Pane::prose(Part::Message, question.explanation.clone()),
    ]
}
