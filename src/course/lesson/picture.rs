//! A slide's `show`: a range of frames from any view.

use std::ops::Range;
use std::rc::Rc;

use sudoku_explain::{Method, Shape, Unit};
use toml::{Spanned, Value};

use super::file::{self, Show, required};
use super::problem::{Blame, Problem};
use crate::model::board_text::{self, Options, Reading};
use crate::model::formula::{Axis, Variables};
use crate::model::judge::Judgement;
use crate::model::sizes;
use crate::scene::{Block, Grid, Part, Scene, Timeline};
use crate::views::cell::CellView;
use crate::views::check::Check;
use crate::views::compare::Compare;
use crate::views::try_formula::TryView;
use crate::views::walk::{Walk, WalkOptions};
use crate::views::widgets::{diagrams, grids};

const MOST_THINGS: usize = 60;

pub struct Picture {
    timeline: Box<dyn Timeline>,
    frames: Range<usize>,
    hidden: Vec<Part>,
    /// The board that it is about, if it names or draws one.
    pub shape: Option<Shape>,
    /// How its code is written.
    pub style: WalkOptions,
}

impl Picture {
    pub fn new(show: &Spanned<Show>) -> Result<Self, Problem> {
        let timeline = timeline(show.get_ref(), &show.span())?;
        let count = timeline.len();
        let frames = match &show.get_ref().steps {
            None => 0..count,
            Some(steps) if steps.get_ref().as_str() == Some("last") => count - 1..count,
            Some(steps) => {
                let (first, last) = range(steps, 1, count)?;
                first - 1..last
            }
        };
        let show = show.get_ref();
        let drawn = timeline.scene(frames.start).grids().next().map(|grid| grid.shape);
        let shape = drawn.or(file::shape(&show.size, &show.shape)?);
        let style = WalkOptions { method: method(show), lang: show.lang, ..WalkOptions::default() };
        Ok(Self { timeline, frames, hidden: show.hide.clone(), shape, style })
    }

    pub fn len(&self) -> usize {
        self.frames.len()
    }

    pub fn scene(&self, frame: usize) -> Scene {
        let mut scene = self.timeline.scene(self.frames.start + frame.min(self.len() - 1));
        // The lesson itself says what comes next.
        scene.hide(&[Part::Pointer]);
        scene.hide(&self.hidden);
        scene
    }
}

/// One number, or the first and last of several.
fn range(value: &Spanned<Value>, least: usize, most: usize) -> Result<(usize, usize), Problem> {
    let number = |value: &Value| usize::try_from(value.as_integer()?).ok();
    let ends = match value.get_ref().as_array().map(Vec::as_slice) {
        Some([first, last]) => number(first).zip(number(last)),
        _ => number(value.get_ref()).map(|only| (only, only)),
    };
    ends.filter(|&(first, last)| least <= first && first <= last && last <= most).ok_or_else(|| {
        Problem::at(value, format!("here this runs from {least} to {most}"))
            .help("give one number, or the first and the last, such as [1, 4]")
    })
}

fn method(show: &Show) -> Method {
    if show.method == Some(file::Method::Nested) { Method::Nested } else { Method::Divmod }
}

fn timeline(show: &Show, table: &Range<usize>) -> Result<Box<dyn Timeline>, Problem> {
    let chosen = file::shape(&show.size, &show.shape)?;
    let shape = chosen.unwrap_or(sizes::usual(if show.view == "cell" { 9 } else { 4 }));
    let method = method(show);
    let Show { lang, zoom, .. } = *show;
    Ok(match show.view.as_str() {
        "walk" => {
            let cube = show.cube.as_ref().map(|cube| file::cube(shape, cube)).transpose()?;
            Box::new(Walk::new(shape, WalkOptions { cube, method, lang, zoom }))
        }
        "compare" => Box::new(Compare { shapes: two_shapes(show)?, method, lang }),
        "cell" => {
            let at = file::cell(shape, required(&show.cell, "cell", table)?)?;
            Box::new(CellView(Variables::reaching(shape, at)))
        }
        "try" => {
            let texts = [required(&show.row, "row", table)?, required(&show.col, "col", table)?];
            let judgement = Judgement::new(file::formula(texts, chosen, lang)?, chosen);
            Box::new(TryView::new(Rc::new(judgement), zoom))
        }
        "check" => Box::new(Check { reading: reading(show, chosen, table)?, title: String::new() }),
        "board" => {
            let check = Check { reading: reading(show, chosen, table)?, title: String::new() };
            let grid = decorated(check.grid(), show)?;
            Box::new(vec![still(
                if show.clashes { check.with_conflicts(grid) } else { grid },
                None,
            )])
        }
        "grid" => {
            let table = show.table.then(|| divmod_table(show, shape)).transpose()?;
            Box::new(vec![still(decorated(labelled(show, shape)?, show)?, table)])
        }
        "table" => {
            let table = divmod_table(show, shape)?;
            Box::new(vec![Scene { narration: table.spoken(), ..Scene::default().showing(table) }])
        }
        "groups" => {
            let (first, last) = range(required(&show.things, "things", table)?, 0, MOST_THINGS)?;
            let group = required(&show.group, "group", table)?;
            let size = *group.get_ref();
            if size == 0 {
                return Err(Problem::at(group, "a group holds at least 1 thing"));
            }
            let scene = |things| diagrams::groups(things, size, show.working.unwrap_or(true));
            Box::new((first..=last).map(scene).collect::<Vec<_>>())
        }
        _ => {
            let values = required(&show.values, "values", table)?;
            if !(1..=12).contains(&values.get_ref().len())
                || values.get_ref().iter().any(|&value| value > 999)
            {
                return Err(Problem::at(
                    values,
                    "a unit is shown with 1 to 12 values, each below 1000",
                ));
            }
            Box::new(vec![diagrams::unit(values.get_ref(), show.clashes)])
        }
    })
}

fn still(grid: Grid, table: Option<Block>) -> Scene {
    let narration =
        [diagrams::spoken(&grid), table.as_ref().map(Block::spoken).unwrap_or_default()].concat();
    let figures = vec![[Block::Grid(grid)].into_iter().chain(table).collect()];
    Scene { narration, figures, ..Scene::default() }
}

fn two_shapes(show: &Show) -> Result<[Shape; 2], Problem> {
    let Some(sizes) = &show.sizes else { return Ok([4, 9].map(sizes::usual)) };
    let shape = |size| sizes::for_size(size).and_then(sizes::drawable).blame(sizes);
    match sizes.get_ref()[..] {
        [from, to] => Ok([shape(from)?, shape(to)?]),
        _ => Err(Problem::at(sizes, "give two sizes, such as [4, 9]")),
    }
}

fn reading(show: &Show, shape: Option<Shape>, table: &Range<usize>) -> Result<Reading, Problem> {
    let options = Options { shape, symbols: None };
    match (&show.board, show.example) {
        (Some(board), None) => board_text::read_one(board.get_ref(), options).blame(board),
        (None, Some(example)) => board_text::read_one(example.text(), options)
            .map_err(|why| Problem::new(table.clone(), why)),
        _ => Err(Problem::new(table.clone(), "this needs either `board` or `example`")),
    }
}

fn labelled(show: &Show, shape: Shape) -> Result<Grid, Problem> {
    let cubes = show.cubes.as_ref().map(|cubes| file::cubes(shape, cubes)).transpose()?;
    let (i, j) =
        (file::offset(shape, Axis::Row, &show.i)?, file::offset(shape, Axis::Col, &show.j)?);
    let mut grid = diagrams::labelled(shape, show.labels, |step| {
        cubes.as_ref().is_none_or(|cubes| cubes.contains(&step.cube_index))
            && i.is_none_or(|i| i == step.i)
            && j.is_none_or(|j| j == step.j)
    });
    grid.named = cubes.unwrap_or_default();
    grid.focus = shape.cell(grid.named.first().copied().unwrap_or(0), 0, 0).into();
    Ok(grid)
}

fn decorated(mut grid: Grid, show: &Show) -> Result<Grid, Problem> {
    let shape = grid.shape;
    let units: Vec<Unit> =
        show.light.iter().map(|name| unit(shape, name)).collect::<Result<_, _>>()?;
    diagrams::spotlight(&mut grid, &units);
    if show.names {
        grid.named = (0..shape.size()).collect();
    }
    if let Some(cell) = &show.cell {
        grid.point_at(file::cell(shape, cell)?);
    }
    Ok(grid)
}

fn unit(shape: Shape, name: &Spanned<String>) -> Result<Unit, Problem> {
    let parts =
        name.get_ref().split_once(' ').and_then(|(kind, index)| Some((kind, index.parse().ok()?)));
    match parts {
        Some(("row", n)) => sizes::on_board(shape, Unit::Row(n)).map(Unit::Row),
        Some(("col" | "column", n)) => sizes::on_board(shape, Unit::Col(n)).map(Unit::Col),
        Some(("box" | "cube", n)) => sizes::on_board(shape, Unit::Cube(n)).map(Unit::Cube),
        _ => {
            return Err(Problem::at(
                name,
                "name a unit, such as \"row 2\", \"column 0\" or \"box 5\"",
            ));
        }
    }
    .blame(name)
}

fn divmod_table(show: &Show, shape: Shape) -> Result<Block, Problem> {
    let gaps =
        show.gaps.as_ref().map(|gaps| file::cubes(shape, gaps)).transpose()?.unwrap_or_default();
    Ok(grids::divmod_table(shape, show.lang, 0..shape.size(), |cube_index| {
        gaps.contains(&cube_index).then_some("?")
    }))
}
