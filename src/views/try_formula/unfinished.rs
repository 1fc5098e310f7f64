//! What there is to show while a formula cannot be judged.

use sudoku_explain::Shape;

use super::report;
use crate::model::formula::{Axis, Expr, Formula, Name, Terms, Value};
use crate::model::judge::Run;
use crate::model::sizes;
use crate::scene::{Block, Grid, Pane, Part, Role, Scene, Text, say, text};
use crate::views::widgets::grids;
use crate::views::widgets::working;

/// While the formula is still being typed: what its one working axis reaches, and what is missing.
pub fn typing(
    shape: Option<Shape>,
    terms: &Terms,
    half: Option<(Axis, Formula)>,
    obstacle: Text,
) -> Scene {
    const SAMPLE_BOX: usize = 3;
    let form = terms.shown_form();
    let shape = shape.unwrap_or(sizes::usual(4));
    let mut grid = Grid::new(shape, 2);
    let mut beside = vec![Pane::message(obstacle.strong())];
    if let Some((axis, formula)) = half {
        let run = Run::new(&formula, shape);
        let steps = run.steps.iter().filter(|step| step.variables.cube_index == SAMPLE_BOX);
        let reached: Vec<usize> = steps.filter_map(|step| step.index(axis)).collect();
        grids::light(&mut grid, |at| reached.contains(&axis.of(at)));
        grid.named.push(SAMPLE_BOX);
        let n = Role::Cube.on(SAMPLE_BOX);
        let lit = match axis {
            Axis::Row => say!("Lit: each row that you reach for box {n}.", n),
            Axis::Col => say!("Lit: each column that you reach for box {n}.", n),
        };
        beside.push(Pane::prose(Part::Sentence, [lit]));
    }
    let reading = terms.reading();
    let names = form.names().chain(Name::sides_of(shape).iter().copied()).chain([Name::BoardSize]);
    let length = |name| reading.word(name).chars().count();
    let widest = names.clone().map(length).max().unwrap_or(0);
    let line = |name| {
        text![working::word(&reading, name), " ".repeat(widest + 2 - length(name)), meaning(name)]
    };
    let signs = say!("`{signs}` and `( )`", signs = terms.lang.operators());
    beside.push(Pane::lines(Part::Code, names.map(line).chain([signs])));
    let own = Pane::pointer(say!(when terms.form => {
        _ if !terms.names.variables.is_empty() => "For other names, choose another **reading**.",
        None => "Your own names and loops work too.",
        Some(_) => "Your own names work too.",
    }));
    Scene { beside, below: vec![own], ..Scene::of_grid(report::title(form, shape), grid) }
}

fn meaning(name: Name) -> Text {
    say!(when name => {
        Name::CubeIndex => "which box, from 0",
        Name::I => "down, inside the box",
        Name::J => "across, inside the box",
        Name::Counter => "which cell of the box, from 0",
        Name::Index => "which cell of the board, from 0",
        Name::CubeRow => "how many boxes down",
        Name::CubeCol => "how many boxes across",
        Name::StartRow => "the box's first row",
        Name::StartCol => "the box's first column",
        Name::Row | Name::CellRow => "the cell's row",
        Name::Col | Name::CellCol => "the cell's column",
        Name::CubeSize => "the side of a box",
        Name::Height => "the height of a box",
        Name::Width => "the width of a box",
        Name::BoardSize | Name::Unread => "the side of the board",
    })
}

/// Why one side is not enough for oblong boxes: the formula with each of the two in its place.
pub fn one_side(formula: &Formula, shape: Shape) -> Scene {
    let k = working::word(&formula.reading, Name::CubeSize);
    let trial = |side: usize| {
        let number = Expr::Number(Value::Int(side as i64), Some(Name::CubeSize));
        let formula = formula
            .map(|line| line.replacing(&|name| (name == Name::CubeSize).then(|| number.clone())));
        let run = Run::new(&formula, shape);
        let (side, findings) = (Role::Size.on(side), report::findings(&formula, &run));
        let caption = Block::Lines(vec![text![&k, " = ", &side]]);
        let figure = vec![caption, Block::Grid(report::grid(&formula, &run))];
        (figure, say!("**With {k} = {side}:** {findings}", k = &k, side, findings))
    };
    let (figures, mut said): (Vec<_>, Vec<_>) =
        [shape.height(), shape.width()].map(trial).into_iter().unzip();
    let (h, w) = (Role::Size.on(shape.height()), Role::Size.on(shape.width()));
    said.push(say!(
        "A box is {h} tall and {w} wide, so it has no one side {k}. Use `h` for the height and `w` for the width.",
        h, w, k
    ));
    let below = vec![Pane::list(said)];
    Scene { figures, below, ..Scene::titled(say!("One side is not enough")) }.narrated()
}
