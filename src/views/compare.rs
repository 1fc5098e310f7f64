//! Two sizes side by side, from the concrete to the general.

use sudoku_explain::{Method, Shape};

use crate::model::Pos;
use crate::model::formula::{Axis, Formula, Lang};
use crate::scene::{Block, Pane, Part, Role, Scene, Style, Table, Text, Timeline, say, text};
use crate::views::widgets::{grids, places, working};
use crate::words;

/// The first box that is not at the origin.
const SHOWN_BOX: usize = 1;

/// What is offered at the end of a walk.
pub fn what_next(lang: Lang) -> Pane {
    Pane::pointer(say!(
        "Next, take the course: `{course}`. Or write the formula: `{editor}`",
        course = format!("explain lesson{}", lang.of_course().flag()),
        editor = format!("explain try{}", lang.flag())
    ))
}

#[derive(Clone, serde::Serialize, serde::Deserialize)]
pub struct Compare {
    #[serde(with = "crate::model::stored")]
    pub shapes: [Shape; 2],
    #[serde(with = "crate::model::stored")]
    pub method: Method,
    pub lang: Lang,
}

impl Compare {
    fn is_square(&self) -> bool {
        self.shapes.iter().all(|shape| shape.is_square())
    }

    fn title(&self) -> Text {
        let [from, to] = self.shapes.map(words::board);
        say!("From {from} to {to}", from, to)
    }

    fn formula(&self, shape: Shape) -> Formula {
        Formula::concrete(shape, self.method, self.lang)
    }

    fn same_box(&self) -> (Vec<Pane>, Text) {
        let lists = self.shapes.map(|shape| {
            let cells = Pos::in_unit(shape, sudoku_explain::Unit::Cube(SHOWN_BOX));
            text![format!("{:<7}", words::board(shape)), grids::list(shape, cells)]
        });
        let [a, b] = self.shapes.map(|shape| shape.cell(SHOWN_BOX, 0, 0).1);
        let [first, second] = self.shapes.map(words::board);
        let sentence = say!(
            "Here is box <cube>{n}</> on both boards. It starts one box's width from the left: \
             at column <size>{a}</> on {first}, and at column <size>{b}</> on {second}.",
            n = SHOWN_BOX,
            a,
            first,
            b,
            second
        );
        (vec![Pane::lines(Part::List, lists)], sentence)
    }

    fn tables_sentence(&self) -> Text {
        let [first, second] = self.shapes.map(|shape| Role::Size.on(shape.height()));
        say!(
            if first == second => "Both boards have {first} boxes to a row, so both count in groups of {first}. \
                Dividing counts the full rows of boxes, and `%` counts the boxes left over.",
            else "The same pattern, in groups of {first} and in groups of {second}. \
                Dividing counts the full rows of boxes, and `%` counts the boxes left over.",
            first, second
        )
    }

    /// The two formulas, with the numbers that differ lit up, and then perhaps the general one.
    fn formulas(&self, with_general: bool) -> Pane {
        let [first, second] = self.shapes.map(|shape| self.formula(shape));
        let row = |name: String, formula: &Formula, other: &Formula| {
            let lit = |axis| {
                differences(&working::assignment(formula, axis), &working::assignment(other, axis))
            };
            [Text::from(name).strong()].into_iter().chain(Axis::BOTH.map(lit)).collect::<Vec<_>>()
        };
        let [from, to] = self.shapes.map(words::board);
        let mut rows = vec![row(from, &first, &second), row(to, &second, &first)];
        if with_general {
            let general = Formula::general(self.is_square(), self.method, self.lang);
            rows.push(row(say!("any").to_string(), &general, &first));
        }
        Pane::new(Part::Message, Block::Table(Table { rows, numeric: false })).reserving(3)
    }

    fn what_changed(&self) -> Text {
        let [first, second] = self.shapes;
        let [h1, w1, h2, w2] = [first.height(), first.width(), second.height(), second.width()]
            .map(|n| Role::Size.on(n));
        let [from, to] = self.shapes.map(words::board);
        say!(when (h1 == h2, w1 == w2) => {
            (true, true) => "These two boards are the same, so nothing differs. Which numbers would change on another?",
            _ if self.is_square() => "The formulas match, except that every {h1} became a {h2}. What does that number measure?",
            (true, _) => "A box is {h1} tall on both boards, so `row` is the same. But it is {w1} wide on \
                {from} and {w2} wide on {to}, so `col` moves by {w2} for each box, not by {w1}.",
            (_, true) => "A box is {w1} wide on both boards, but {h1} tall on {from} and {h2} tall on {to}. \
                Only the numbers that come from its height have changed.",
            _ => "A box is {h1} tall and {w1} wide on {from}, but {h2} tall and {w2} wide on {to}. \
                Each box moves `row` by its height, and `col` by its width.",
        }, h1, w1, h2, w2, from, to)
    }

    fn general_sentence(&self) -> Text {
        say!(when self.method => {
            _ if self.is_square() => "Every {side} was the side of a box. Call it `k`, the square root of the board size.",
            Method::Nested => "A box that is not square needs two numbers: it is `h` tall, which moves `row`, \
                and `w` wide, which moves `col`. In a square box, both are `k`.",
            _ => "A box that is not square needs two numbers: `h` tall and `w` wide. The board is \
                `h * w` wide, so `h` boxes fit in a row, and both lines divide by `h`.",
        }, side = Role::Size.on(self.shapes[0].height()))
    }

    /// The last picture, for the end of a handout.
    pub fn conclusion(&self) -> Scene {
        self.scene(self.len() - 1)
    }
}

/// `line`, with each run lit that is not the same in `other`.
fn differences(line: &Text, other: &Text) -> Text {
    let pairs = line.spans().iter().zip(other.spans());
    pairs
        .map(|(span, twin)| {
            let role = if span.text == twin.text { span.style.role } else { Role::Current };
            Text::styled(&span.text, Style { role, ..span.style })
        })
        .collect()
}

impl Timeline for Compare {
    fn len(&self) -> usize {
        4
    }

    fn scene(&self, frame: usize) -> Scene {
        let figure = |shape: Shape| {
            let mut grid = grids::boxes(shape, [SHOWN_BOX]);
            if frame != 1 {
                return vec![Block::Grid(grid)];
            }
            grid.named = (0..shape.size()).collect();
            vec![
                Block::Grid(grid),
                grids::divmod_table(shape, self.lang, 0..shape.size(), |_| None),
            ]
        };
        let (mut below, sentence) = match frame {
            0 => self.same_box(),
            1 => (Vec::new(), self.tables_sentence()),
            2 => (vec![self.formulas(false)], self.what_changed()),
            _ => (vec![self.formulas(true)], self.general_sentence()),
        };
        let is_last = frame + 1 == self.len();
        below.push(Pane::sentence(sentence).reserving(if is_last { 1 } else { 2 }));
        below.extend(is_last.then(|| what_next(self.lang)));
        let place = places::step(frame, self.len());
        let figures = self.shapes.map(figure).into();
        let mut scene = Scene { place, figures, below, ..Scene::titled(self.title()) };
        let spoken = scene
            .panes()
            .filter(|pane| pane.part > Part::List)
            .flat_map(|pane| pane.block.spoken());
        scene.narration = vec![spoken.collect::<Vec<_>>().join(" ")];
        scene
    }

    fn handout(&self) -> Vec<Scene> {
        let mut pages: Vec<Scene> = (0..self.len()).map(|frame| self.scene(frame)).collect();
        // On paper the grids are still in view, so they are drawn once.
        for page in &mut pages[1..] {
            page.title = Text::default();
            page.figures
                .iter_mut()
                .for_each(|figure| figure.retain(|block| !matches!(block, Block::Grid(_))));
        }
        pages
    }
}
