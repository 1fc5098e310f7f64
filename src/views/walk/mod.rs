//! The walk: every `(cube_index, i, j) -> (row, col)`, one at a time.

mod sentences;
mod story;
#[cfg(test)]
mod tests;

use sudoku_explain::{Method, Shape, Unit};

pub use story::Story;

use crate::model::Pos;
use crate::model::formula::{Axis, Formula, Lang, Name, Variables};
use crate::model::sizes;
use crate::model::visits::Visits;
use crate::scene::{
    Adjust, Adjusted, Chapter, Grid, Pane, Part, Scene, Setting, Text, Timeline, say, text,
};
use crate::views::compare::{Compare, what_next};
use crate::views::widgets::listing::{self, Extent};
use crate::views::widgets::steps::Steps;
use crate::views::widgets::working::{self, ZoomStage};
use crate::views::widgets::{distances, grids, trail};

#[derive(Debug, Clone, Copy, Default, serde::Serialize, serde::Deserialize)]
pub struct WalkOptions {
    pub cube: Option<usize>,
    #[serde(with = "crate::model::stored")]
    pub method: Method,
    pub lang: Lang,
    pub zoom: bool,
}

pub struct Walk {
    steps: Steps,
    options: WalkOptions,
    /// The board that the walk was opened with.
    home: Shape,
}

impl Walk {
    pub fn new(shape: Shape, options: WalkOptions) -> Self {
        let WalkOptions { cube, method, lang, zoom } = options;
        let formula = Formula::concrete(shape, method, lang);
        let only = cube.map(|cube_index| cube_index.min(shape.size() - 1));
        Self { steps: Steps { shape, method, formula, only, zoom }, options, home: shape }
    }

    fn is_whole_4x4(&self) -> bool {
        self.steps.shape.size() == 4 && self.steps.only.is_none()
    }

    /// The whole 4×4 walk goes on to show how it becomes 9×9. Lesson files count on these frames.
    fn sequel(&self) -> Option<Compare> {
        self.is_whole_4x4().then(|| self.comparison())
    }

    fn comparison(&self) -> Compare {
        let other = if self.steps.shape.size() == 4 { sizes::usual(9) } else { self.steps.shape };
        let WalkOptions { method, lang, .. } = self.options;
        Compare { shapes: [sizes::usual(4), other], method, lang }
    }

    fn adjusted(&self, frame: usize, change: Adjust) -> Option<(Self, usize)> {
        let (mut shape, mut options) = (self.steps.shape, self.options);
        match change {
            Adjust::Zoom if frame >= self.steps.frames() => return None,
            Adjust::Zoom => options.zoom = !options.zoom,
            Adjust::Method if options.method == Method::Nested => options.method = Method::Divmod,
            Adjust::Method => options.method = Method::Nested,
            Adjust::Bigger | Adjust::Smaller | Adjust::Size(_) => {
                shape = change.board(shape, self.home)?
            }
            Adjust::Box(n) => {
                (shape, options.cube) =
                    (change.board(shape, self.home)?, options.cube.and(Some(n)));
                let walk = Self { home: self.home, ..Self::new(shape, options) };
                let frame = walk.frame_of_step(n * shape.size() - walk.steps.first_step() + 1);
                return Some((walk, frame));
            }
        }
        let walk = Self { home: self.home, ..Self::new(shape, options) };
        let frame = match frame.checked_sub(self.steps.frames()) {
            None => walk.steps.frame_matching(&self.steps, frame),
            Some(past) => (walk.steps.frames() + past).min(walk.len() - 1),
        };
        Some((walk, frame))
    }

    /// A step by a `formula` that reaches its cell. A `lesson` takes the place of the usual sentence.
    fn step_scene(&self, frame: usize, formula: &Formula, lesson: Option<Text>) -> Scene {
        let Steps { shape, method, .. } = self.steps;
        let (variables, stage) = self.steps.at(frame);
        let lesson = match stage {
            Some(stage) => Some(sentences::zoomed(variables, formula, stage)),
            None => lesson.or_else(|| sentences::on_arriving(variables, formula, method)),
        };
        let reached = stage.is_none().then(|| sentences::narration(variables));
        let narration = vec![
            Vec::from_iter(reached.into_iter().chain(lesson.iter().map(Text::to_string))).join(" "),
        ];
        let sentence = lesson.unwrap_or_else(|| sentences::jump_and_step(variables));
        let arrived = stage.is_none_or(ZoomStage::ends_step);
        let listed = variables.step_number() % shape.size() + usize::from(arrived);
        let cells = Pos::in_unit(shape, Unit::Cube(variables.cube_index)).take(listed);
        let mut grid = self.grid(variables, stage);
        distances::measure(&mut grid, formula, variables, stage);
        let mut beside = self.steps.panes(frame, formula, variables.into());
        let step = |n| trail::walk_step(self.steps.variables(n));
        beside.push(self.steps.trail(frame, trail::walk_heading(self.options.lang), step));
        Scene {
            place: self.steps.place(frame, variables.cube_index),
            caption: vec![Pane::lines(Part::List, [grids::list(shape, cells)])],
            beside,
            below: vec![Pane::sentence(sentence)],
            narration,
            ..Scene::of_grid(Text::board_and_boxes(shape), grid)
        }
    }

    fn grid(&self, variables: Variables, stage: Option<ZoomStage>) -> Grid {
        let mut grid = grids::address_grid(self.steps.shape);
        let visited = self.steps.first_step()..variables.step_number();
        for visit in &Visits::of_walk(grid.shape).in_order[visited] {
            grids::fill(&mut grid, visit.at);
        }
        grid.named.push(variables.cube_index);
        grid.focus = variables.cell();
        match stage.filter(|stage| !stage.ends_step()) {
            Some(stage) => narrow_down(&mut grid, variables, stage),
            None => {
                grids::fill(&mut grid, variables.cell());
                grid.point_at(variables.cell());
            }
        }
        grid
    }

    fn summary(&self) -> Scene {
        let Steps { shape, method, ref formula, only, .. } = self.steps;
        let general = Formula::general(shape.is_square(), method, formula.lang);
        let (size, steps) = (shape.size(), self.steps.count());
        let done = say!(when only => {
            Some(_) => "Box {n} is done: {steps} steps reached its {steps} cells.",
            None => "All {size} boxes are done: {steps} steps, and each cell was reached exactly once.",
        }, n = only.unwrap_or_default(), size, steps);
        let next = match only {
            Some(_) => Pane::pointer(say!(
                "Next, walk every box: `explain {flag}`",
                flag = sizes::flag(shape)
            )),
            None => what_next(self.options.lang),
        };
        let sides = say!(if shape.is_square() => "On any board, with boxes of side `k`:",
            else "On any board, with boxes `h` tall and `w` wide:");
        let mut grid = grids::boxes(shape, self.steps.cubes()).with_room_for_rulers();
        grid.focus = self.steps.variables(steps - 1).cell();
        let [row, col] = working::assignments(&general);
        Scene {
            place: say!("summary").to_string(),
            narration: vec![format!(
                "{done} {sides} {}",
                say!("{row}, and {col}.", row = &row, col = &col)
            )],
            beside: vec![
                Pane::prose(Part::Sentence, [done]),
                Pane::lines(Part::Code, working::assignments(formula)),
                Pane::working([sides, row, col]),
            ],
            below: vec![next],
            ..Scene::of_grid(Text::board_and_boxes(shape), grid)
        }
    }

    fn box_page(&self, cube_index: usize) -> Scene {
        self.box_page_of(cube_index, &self.steps.formula)
    }

    /// All of a box's steps by a `formula` that reaches them, with the way to its last cell drawn.
    fn box_page_of(&self, cube_index: usize, formula: &Formula) -> Scene {
        let Steps { shape, method, zoom, .. } = self.steps;
        let cells = || Pos::in_unit(shape, Unit::Cube(cube_index));
        let steps = Vec::from_iter(cells().map(|at| Variables::reaching(shape, at)));
        let (corner, last) = (steps[0], steps[steps.len() - 1]);
        let mut grid = grids::boxes(shape, [cube_index]);
        grid.point_at(last.cell());
        distances::measure(&mut grid, formula, last, None);
        let mut beside = vec![Pane::lines(
            Part::Code,
            Axis::BOTH.map(|axis| distances::assignment(formula, axis)),
        )];
        if formula == &self.steps.formula {
            beside
                .push(Pane::working(Axis::BOTH.map(|axis| with_jump_known(formula, axis, corner))));
        }
        beside.push(trail::whole(
            trail::walk_heading(self.options.lang),
            steps.iter().copied().map(trail::walk_step).collect(),
        ));
        let in_full = steps.iter().filter(|_| zoom).map(|&variables| {
            let line = |axis: Axis| {
                working::worked_in_full(
                    axis.variable(),
                    formula.axis(axis),
                    variables,
                    formula.lang,
                )
            };
            Pane::working([
                Text::join(working::offsets(variables), "   "),
                line(Axis::Row),
                line(Axis::Col),
            ])
        });
        Scene {
            above: vec![Pane::sentence(sentences::where_box_is(
                corner,
                &self.steps.formula,
                method,
            ))],
            caption: vec![Pane::lines(Part::List, [grids::list(shape, cells())])],
            beside,
            below: in_full.collect(),
            ..Scene::of_grid(say!("Box <cube>{cube_index}</>", cube_index), grid)
        }
    }

    fn program_page(&self) -> Scene {
        let introduction = say!(
            "A box is called a cube in the code. These loops list the cells of each sudoku box, and each \
             step reads {step}: which box, how far <i>down</> and \
             <j>across</> inside it, and the cell that this reaches. Counting starts at 0.",
            step = trail::walk_heading(self.options.lang).line().as_code()
        );
        let first = Variables::first(self.steps.shape).into();
        let program = listing::code(&self.steps.formula, first, Extent::Program, &[]);
        Scene {
            above: vec![Pane::message(introduction), Pane::new(Part::Code, program)],
            ..Scene::titled(Text::board_and_boxes(self.steps.shape))
        }
    }
}

/// `row = 3 * (5 // 3) + i = 3 + i`
fn with_jump_known(formula: &Formula, axis: Axis, corner: Variables) -> Text {
    let of_the_box = [Name::CubeIndex, Name::CubeRow, Name::CubeCol];
    let known = working::expr(&formula.axis(axis).with_values(corner, &of_the_box), formula.lang);
    let rest = Text::code(&format!(" = {} + {}", axis.of(corner.corner()), axis.pick(("i", "j"))));
    text![axis.variable(), " = ", known, rest]
}

/// While zoomed, the grid closes in on the cell: band, row, stack, cell.
fn narrow_down(grid: &mut Grid, variables: Variables, stage: ZoomStage) {
    let row = variables.cell().row;
    let Pos { row: top, col: left } = variables.corner();
    let band = top..top + grid.shape.height();
    let stack = left..left + grid.shape.width();
    let row_known = stage.axis == Axis::Col || stage.remaining == 0;
    grids::light(grid, |Pos { row: r, col: c }| match (stage.axis, stage.remaining) {
        (Axis::Row, 1 | 2) => band.contains(&r),
        (Axis::Col, 1 | 2) => stack.contains(&c) || r == row,
        _ => row_known && r == row,
    });
    grid.marked_row = row_known.then_some(row);
    match (stage.axis, stage.remaining) {
        (Axis::Row, 1) => grid.marked_row = Some(top),
        (Axis::Col, 1) => grid.marked_col = Some(left),
        _ => {}
    }
}

impl Timeline for Walk {
    fn len(&self) -> usize {
        self.steps.frames() + self.sequel().map_or(1, |sequel| sequel.len())
    }

    fn scene(&self, frame: usize) -> Scene {
        match (frame.checked_sub(self.steps.frames()), self.sequel()) {
            (None, _) => self.step_scene(frame, &self.steps.formula, None),
            (Some(frame), Some(sequel)) => sequel.scene(frame),
            (Some(_), None) => self.summary(),
        }
    }

    fn handout(&self) -> Vec<Scene> {
        let boxes = self.steps.cubes().map(|cube_index| self.box_page(cube_index));
        [self.program_page()]
            .into_iter()
            .chain(boxes)
            .chain([self.comparison().conclusion()])
            .collect()
    }

    fn chapters(&self) -> Option<(Chapter, Vec<usize>)> {
        Some((Chapter::Box, self.steps.box_starts().chain([self.steps.frames()]).collect()))
    }

    fn frame_of_step(&self, number: usize) -> usize {
        self.steps.frame_of_step(number)
    }

    fn adjust(&self, frame: usize, change: Adjust) -> Adjusted {
        let (walk, frame) = self.adjusted(frame, change)?;
        Some((Box::new(walk), frame))
    }

    fn setting(&self) -> Option<Setting> {
        Some(self.steps.setting())
    }
}
