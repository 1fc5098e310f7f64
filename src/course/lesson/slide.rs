//! One slide, and its scene before, during and after its question.

use std::collections::BTreeSet;
use std::ops::Range;

use sudoku_explain::Shape;
use toml::Spanned;

use super::view::SlideView;
use super::{Excursion, Lesson};
use crate::course::lesson_file::{self as file, Problem};
use crate::course::question::{Answering, Asks, Question, panes};
use crate::locale::is_right_to_left;
use crate::model::formula::{Axis, Form, Lang, Variables};
use crate::model::judge::{FormulaStep, Run};
use crate::model::sizes;
use crate::scene::{Block, Grid, Pane, Part, Scene, Text, in_english, text};
use crate::views::topic::TypedFormula;
use crate::views::try_formula::report;
use crate::views::walk::WalkOptions;
use crate::views::widgets::{diagrams, grids};

pub struct Slide {
    /// What the saved place refers to: the slide's title, or its first words.
    pub key: String,
    pub span: Range<usize>,
    /// From 1, among all those of its language.
    pub number: usize,
    lang: Lang,
    pub title: Text,
    pub notes: Vec<Text>,
    pub question: Option<Question>,
    /// For a learner alone. A class passes over it.
    pub is_practice: bool,
    say: Vec<Text>,
    code: Option<Block>,
    commands: Vec<Text>,
    show: Option<SlideView>,
    reveal: Option<SlideView>,
}

impl Slide {
    pub fn new(
        slide: Spanned<file::WrittenSlide>,
        number: usize,
        lang: Lang,
    ) -> Result<Self, Vec<Problem>> {
        let (span, slide) = (slide.span(), slide.into_inner());
        let mut problems = Vec::new();
        let [show, reveal] = [&slide.show, &slide.reveal]
            .map(|view| noting_problem(SlideView::new(view.as_ref()?, lang), &mut problems));
        let question = slide.ask.as_ref().and_then(|ask| {
            let pictured = show.as_ref().and_then(SlideView::shape);
            noting_problem(Question::new(ask, pictured, lang), &mut problems)
        });
        let code = noting_problem(code(&slide), &mut problems).flatten();
        let say = Text::paragraphs(&slide.say);
        if let Some(given) = &slide.reveal {
            if slide.ask.is_none() {
                let message = "a reveal follows a question, and this slide has no `ask`";
                problems.push(Problem::at(given, message));
            }
            if reveal.as_ref().is_some_and(|view| view.len() > 1) {
                let help = "choose it with steps = 1 or steps = \"last\"";
                problems.push(Problem::at(given, "a reveal is one picture").help(help));
            }
        }
        if say.is_empty() && code.is_none() && slide.show.is_none() && slide.ask.is_none() {
            let help = "give it `say`, `show`, `code` or `ask`";
            problems.push(Problem::new(span.clone(), "this slide is empty").help(help));
        }
        if !problems.is_empty() {
            return Err(problems);
        }
        let asked = question.as_ref().map_or("", |question| &question.key);
        let names = [&slide.title, &slide.say, asked].map(str::trim);
        let name = names.into_iter().find(|name| !name.is_empty()).unwrap_or("slide");
        let key = name.chars().take(60).collect();
        let (title, notes) = (Text::markup(&slide.title), Text::paragraphs(&slide.notes));
        let is_practice = slide.practice;
        let commands =
            slide.commands.trim().lines().map(|line| Text::code(line).strong()).collect();
        Ok(Self {
            key,
            span,
            number,
            lang,
            title,
            notes,
            question,
            is_practice,
            say,
            code,
            commands,
            show,
            reveal,
        })
    }

    /// Whether its code has a loop or a function of Python's.
    pub fn shows_python(&self) -> bool {
        let mut lines = self.code.iter().flat_map(Block::spoken);
        lines.any(|line| line.contains(" in range(") || line.trim_start().starts_with("def "))
    }

    /// How many key presses its picture takes. The question comes with the last.
    pub fn frames(&self) -> usize {
        self.show.as_ref().map_or(1, SlideView::len)
    }

    /// Where to step out to: the slide's own board, code and cell, or only its board if the question `is_open`.
    pub fn excursion(&self, frame: usize, is_open: bool) -> Excursion {
        let scene = self.picture(frame, &Answering::default());
        let asked = self.question.as_ref().and_then(|question| match question.asks {
            Asks::Cell(step) | Asks::Value { variables: step, .. } if step.cube_index > 0 => {
                Some(step)
            }
            _ => None,
        });
        let drawn = scene.grids().next().map(|grid| Variables::reaching(grid.shape, grid.focus));
        let shape = self.show.as_ref().and_then(SlideView::shape);
        let usual = WalkOptions { lang: self.lang, ..WalkOptions::default() };
        let style = self.show.as_ref().and_then(|show| show.style).unwrap_or(usual);
        let step = asked.or(drawn).unwrap_or(Variables::first(shape.unwrap_or(sizes::usual(4))));
        if is_open {
            Excursion::to_bare_board(step.shape, style.lang)
        } else {
            Excursion::to_walk(step, style)
        }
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
        own.extend(
            (!self.commands.is_empty()).then(|| Pane::lines(Part::Pointer, self.commands.clone())),
        );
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
    pub fn scene_in(&self, lesson: &Lesson, frame: usize, answering: &Answering) -> Scene {
        let subtitle =
            if self.title.is_empty() { Text::default() } else { text![" · ", self.title.clone()] };
        Scene { title: lesson.heading().and(subtitle), ..self.scene(frame, answering) }
    }

    fn picture(&self, frame: usize, answering: &Answering) -> Scene {
        let mut scene = self.show.as_ref().map(|show| show.scene(frame)).unwrap_or_default();
        let Some(question) = self.asking(frame) else { return scene };
        if let Some(reveal) = self.reveal.as_ref().filter(|_| answering.revealed) {
            return reveal.scene(0);
        }
        let reply = answering.reply.as_ref().filter(|_| !answering.revealed);
        let alone = |grid| Scene::default().showing(Block::Grid(grid));
        match (&question.asks, reply.and_then(|reply| reply.judgement.as_ref())) {
            (Asks::Cell(step) | Asks::Box(step), _) if answering.revealed => {
                return alone(grids::step(*step));
            }
            (Asks::Formula(TypedFormula { lines, .. }), Some(judgement)) => {
                let run = judgement.deciding();
                if let [(axis, _)] = lines[..]
                    && judgement.formula.form() == Form::DIVMOD
                    && has_room_for_table(run, axis)
                {
                    return diagrams::box_by_box(&judgement.formula, run, axis, run.shape.size());
                }
                let mut grid = report::diagnosed_grid(&judgement.formula, run);
                grid.named.extend(reply.and_then(|reply| reply.failing_box));
                return alone(grid);
            }
            _ => {}
        }
        if let Some(grid) = question.grid_to_fix(answering.revealed).filter(|_| self.show.is_none())
        {
            return alone(grid);
        }
        let Some(shape) = question.shape() else { return scene };
        let needs_grid = self.show.is_none() || !matches!(question.asks, Asks::Formula(_));
        if needs_grid && grid_of(&mut scene, shape).is_none() {
            scene.figures.insert(0, vec![Block::Grid(grids::address_grid(shape))]);
        }
        if let Some(grid) = grid_of(&mut scene, shape) {
            grid.takes_answer = matches!(question.asks, Asks::Cell(_));
            if let Asks::Box(step) = question.asks {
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

/// Reading goes on past a problem, so that all of a slide's are reported at once.
fn noting_problem<T>(read: Result<T, Problem>, problems: &mut Vec<Problem>) -> Option<T> {
    read.map_err(|problem| problems.push(problem)).ok()
}

/// Whether what a line gives in each box is short enough to stand beside the question.
fn has_room_for_table(run: &Run, axis: Axis) -> bool {
    let is_short = |turn: &[FormulaStep]| {
        let numbers = BTreeSet::from_iter(turn.iter().map(|step| step.printed(axis)));
        numbers.len() <= 2 && numbers.iter().all(|number| number.len() <= 2)
    };
    run.shape.size() == 4 && run.steps.chunks(4).all(is_short)
}

fn grid_of(scene: &mut Scene, shape: Shape) -> Option<&mut Grid> {
    scene.figures.iter_mut().flatten().find_map(|block| match block {
        Block::Grid(grid) if grid.shape == shape => Some(grid),
        _ => None,
    })
}

fn code(slide: &file::WrittenSlide) -> Result<Option<Block>, Problem> {
    let source = slide.code.trim_end().trim_start_matches('\n').replace('\t', "    ");
    let line = |line: &str| {
        let is_worded = slide.in_words && line.contains(is_right_to_left);
        Text::code(line).restyled(|style| style.code = !is_worded)
    };
    let lines: Vec<Text> = source.lines().map(line).collect();
    let active = match &slide.code_line {
        Some(line) if !(1..=lines.len()).contains(line.get_ref()) => {
            let why = in_english!("the code has {n} [line|lines], counted from 1", n = lines.len());
            return Err(Problem::at(line, why));
        }
        line => line.iter().map(|line| line.get_ref() - 1).collect(),
    };
    Ok((!lines.is_empty()).then_some(Block::Code { lines, active }))
}
