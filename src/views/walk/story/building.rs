//! The sixteen steps of 4×4, each with no more code than has been needed so far.

use sudoku_explain::Unit;

use crate::model::Pos;
use crate::model::formula::{Axis, Expr, Formula, Lang, Name, Variables};
use crate::scene::{Block, Pane, Part, Role, Scene, Text, say, text};
use crate::views::walk::{Walk, sentences};
use crate::views::widgets::grids::{self, box_counter};
use crate::views::widgets::listing::{self, Extent};
use crate::views::widgets::{places, working};

/// Boxes 0 and 1 get by without `cube_index`.
const FIRST_BOX_OF_THE_LOOP: usize = 2;

/// The walk's formula with other lines, in which `w` stands for its number.
pub fn formula_of(walk: &Walk, row: &str, col: &str) -> Formula {
    let first = Variables::first(walk.steps.shape);
    let line =
        |source| Expr::builtin(source).with_values(first, Name::SIDES).respelled(walk.options.lang);
    Formula { lines: vec![line(row), line(col)], ..walk.steps.formula.clone() }
}

fn formula_for_box(walk: &Walk, cube_index: usize) -> Formula {
    match cube_index {
        0 => formula_of(walk, "i", "j"),
        1 => formula_of(walk, "i", "w + j"),
        _ => walk.steps.formula.clone(),
    }
}

pub fn step(walk: &Walk, step: usize) -> Scene {
    let variables = walk.steps.variables(step);
    let formula = formula_for_box(walk, variables.cube_index);
    let lesson = what_is_new(variables, &formula);
    let mut scene = walk.step_scene(step, &formula, lesson);
    if variables.cube_index < FIRST_BOX_OF_THE_LOOP {
        let code = listing::code(&formula, variables.into(), Extent::OneBox, &Axis::BOTH);
        // The lines of code, and one under each of the two that have terms.
        let height = code.spoken().len() + 2;
        scene.beside[0] = if step == 0 {
            names(formula.lang).reserving(height)
        } else {
            Pane::new(Part::Code, code)
        };
    }
    if step == 0 {
        scene.narration.splice(..0, names(formula.lang).block.spoken());
    }
    scene
}

/// A whole box, with all that its steps taught.
pub fn box_page(walk: &Walk, cube_index: usize) -> Scene {
    let size = walk.steps.shape.size();
    let formula = formula_for_box(walk, cube_index);
    let steps = cube_index * size..(cube_index + 1) * size;
    let lessons = steps.filter_map(|step| what_is_new(walk.steps.variables(step), &formula));
    let mut page = walk.box_page_of(cube_index, &formula);
    page.above = vec![Pane::sentence(Text::join(lessons, " "))];
    page.above.splice(..0, (cube_index == 0).then(|| names(formula.lang)));
    page
}

/// Before the `step` at which a box begins: its numbers are put in, and nothing is worked out.
pub fn prediction(walk: &Walk, step: usize) -> Scene {
    let (steps, variables) = (&walk.steps, walk.steps.variables(step));
    let (formula, n) = (&steps.formula, Role::Cube.on(variables.cube_index));
    let mut grid = grids::boxes(steps.shape, 0..variables.cube_index).with_room_for_rulers();
    (grid.named, grid.focus) = (Vec::new(), Pos::default());
    let unfinished = Axis::BOTH.map(|axis| {
        let line = formula.axis(axis).with_values(variables, Name::ALL);
        text![axis.variable(), " = ", working::expr(&line, formula.lang), " = ?"].as_code()
    });
    let question = say!("**Where will the formula put the corner of box {n}?**", n = &n);
    let why = say!(
        "Box {n} played no part in building the formula. Does it need anything new? \
         Work out the two jumps, and give the row and the column.",
        n
    );
    let mut narration = vec![why.to_string(), question.to_string()];
    narration.extend(Block::Lines(unfinished.to_vec()).spoken());
    Scene {
        place: places::within(Text::from(Unit::Cube(variables.cube_index)), say!("your turn")),
        beside: vec![
            Pane::new(
                Part::Code,
                listing::code(formula, variables.into(), Extent::Loops, &Axis::BOTH),
            ),
            Pane::working(unfinished),
            Pane::message(question),
        ],
        below: vec![Pane::sentence(why)],
        narration,
        ..Scene::of_grid(Text::board_and_boxes(steps.shape), grid)
    }
}

/// What the three numbers of a step are, before any code uses them.
fn names(lang: Lang) -> Pane {
    let line = |name: &str, meaning| text![Text::code(name), " ".repeat(14 - name.len()), meaning];
    let lines = [
        say!("Three numbers lead to a cell:"),
        Text::default(),
        line(&lang.variable("cube_index"), say!("which box")),
        line("i", say!("how far down inside it")),
        line("j", say!("how far across inside it")),
    ];
    Pane::lines(Part::Code, lines)
}

/// The sentence of a step that brings in an idea.
fn what_is_new(variables: Variables, formula: &Formula) -> Option<Text> {
    let [down, across] = Axis::BOTH
        .map(|axis| working::worked("", box_counter(formula, axis), variables, formula.lang));
    let divided = working::expr(box_counter(formula, Axis::Row), formula.lang);
    Some(match (variables.cube_index, variables.i, variables.j) {
        (0, 0, 0) => sentences::first_step(variables),
        (0, 0, 1) => say!(
            "Two loops reach every cell of a box. The inner one moves first, so `j` takes one \
             step across, to column 1."
        ),
        (0, 1, 0) => say!("Then `i` takes one step down, and `j` starts again at 0."),
        (0, 1, 1) => say!(
            "For box <cube>0</>, steps were enough: `row = i` and `col = j`. \
             What must change for box <cube>1</>?"
        ),
        (1, 0, 0) => say!(
            "Box <cube>1</> is one box further across, and a box is <size>2</> cells wide. \
             So the column starts with a **jump** of <size>2</>."
        ),
        (1, 0, 1) => say!("After the jump, `j` takes the same step as it did in box <cube>0</>."),
        (1, 1, 1) => say!(
            "Jump to the box, then step inside it: that is the whole idea. \
             But `2 + j` is right only for this box."
        ),
        (2, 0, 0) => say!(
            "So the row gets a jump too, of {divided} boxes. \
             Now box <cube>2</> is in its place, and one loop can serve every box.",
            divided
        ),
        (3, 0, 0) => say!(
            "The corner is {corner}. {down} jumps one box down, and {across} jumps one box across. \
             Nothing new was needed.",
            corner = variables.corner(),
            down,
            across
        ),
        _ => return None,
    })
}
