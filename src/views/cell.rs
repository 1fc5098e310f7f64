//! The way back: from a cell to the `(cube_index, i, j)` that reaches it.

use crate::model::Pos;
use crate::model::distance::Reckoned;
use crate::model::formula;
use crate::model::formula::{Axis, Expr, Formula, Lang, Name, Variables};
use crate::model::sizes;
use crate::scene::{Grid, Pane, Part, Role, Scene, Text, Timeline, say, text};
use crate::views::widgets::working::{self};
use crate::views::widgets::{distances, grids, places};
use crate::words;

pub struct CellView {
    pub variables: Variables,
    pub lang: Lang,
}

/// `cube_index = 3 * (5 // 3) + 7 // 3 = 3 + 2 = 5`, then the same for `i` and `j`.
pub fn way_back(variables: Variables, lang: Lang) -> [Text; 3] {
    let formulas = formula::way_back(variables.shape, lang);
    formulas.map(|(name, expr)| working::worked(&name, &expr, variables, lang))
}

impl CellView {
    fn grid(&self, frame: usize) -> Grid {
        let variables = self.variables;
        let shape = variables.shape;
        let mut grid = if frame >= 3 {
            grids::step(variables)
        } else {
            grids::lone_cell(shape, variables.cell())
        };
        grids::light(&mut grid, |at| {
            let same = |name| Variables::reaching(shape, at).get(name) == variables.get(name);
            (frame == 1 && same(Name::CubeRow)) || (frame == 2 && same(Name::CubeCol))
        });
        // The row's jump is found first, then the column's, and the steps are what is left over.
        grid.rulers = Axis::BOTH.map(|axis| {
            let reckoned = match (frame, axis) {
                (0, _) | (1, Axis::Col) => Reckoned::Nothing,
                (1..=3, _) => Reckoned::Jump,
                _ => Reckoned::Everything,
            };
            Some(distances::ruler(&Formula::taught(shape, self.lang), axis, variables, reckoned))
        });
        grid
    }

    fn below(&self, sentence: Text, frame: usize) -> Vec<Pane> {
        let Variables { shape, cube_index, .. } = self.variables;
        let command =
            format!("explain {} --cube {cube_index}{}", sizes::flag(shape), self.lang.flag());
        let next = (frame + 1 == self.len())
            .then(|| Pane::pointer(say!("Next, walk that box: `{command}`", command)));
        [Pane::prose(Part::Sentence, [sentence])].into_iter().chain(next).collect()
    }

    fn sentence(&self, frame: usize) -> Text {
        let (variables, n) = (self.variables, Role::Cube.on(self.variables.cube_index));
        let cell @ Pos { row, col } = variables.cell();
        let [i, j] = working::offsets(variables);
        let (down, across) = (variables.get(Name::CubeRow), variables.get(Name::CubeCol));
        let [h, w] = [Name::Height, Name::Width].map(|side| Role::Size.on(variables.get(side)));
        let counter = Expr::builtin(if frame == 1 { "row // h" } else { "col // w" });
        let sum = working::worked("", &counter.respelled(self.lang), variables, self.lang);
        say!(when frame => {
            0 => "Which box is cell {cell} in, and where in that box?",
            1 => "Boxes are {h} tall and {sum}, so row {row} is {down} [box|boxes] down.",
            2 => "Boxes are {w} wide and {sum}, so column {col} is {across} [box|boxes] across.",
            3 => "Boxes come {h} to a row, so {down} full [row|rows] and {across} more make box {n}.",
            4 => "What is left over is the place inside the box: {i} down and {j} across.",
            _ => "So {step} reaches {cell}.",
        }, cell, row, col, h, w, sum, down, across, n, i, j, step = working::triple(variables))
    }
}

impl Timeline for CellView {
    fn len(&self) -> usize {
        6
    }

    fn scene(&self, frame: usize) -> Scene {
        let variables = self.variables;
        let formulas = formula::way_back(variables.shape, self.lang);
        let lines = formulas
            .map(|(name, expr)| text![Text::code(&name), " = ", working::expr(&expr, self.lang)]);
        let found = [0, 0, 0, 1, 3, 3][frame];
        let mut beside = vec![
            Pane::lines(Part::Code, lines),
            Pane::working(way_back(variables, self.lang).into_iter().take(found)),
        ];
        if frame == self.len() - 1 {
            let formula = Formula::taught(variables.shape, self.lang);
            let forward = Axis::BOTH.map(|axis| distances::worked(&formula, axis, variables));
            let heading = say!("<quiet>And forward again:</>");
            beside.push(Pane::working(
                [heading].into_iter().chain(forward).chain([working::step_line(variables)]),
            ));
        }
        let (cell, board) = (variables.cell(), words::board(variables.shape));
        let title = say!("The way back from {cell} on {board}", cell, board);
        Scene {
            place: places::step(frame, self.len()),
            beside,
            below: self.below(self.sentence(frame), frame),
            narration: vec![self.sentence(frame).to_string()],
            ..Scene::of_grid(title, self.grid(frame))
        }
    }

    fn handout(&self) -> Vec<Scene> {
        let story = Text::join((1..self.len()).map(|frame| self.sentence(frame)), " ");
        vec![Scene { below: self.below(story, self.len() - 1), ..self.scene(self.len() - 1) }]
    }
}
