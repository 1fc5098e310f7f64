//! What the judge found in a learner's formula.

use sudoku_explain::Shape;

use crate::model::formula::{Axis, Formula, Name};

use crate::model::judge::{Correctness, Fooled, FormulaStep, Judgement, Run, Trouble};
use crate::model::sizes;
use crate::scene::{Block, Grid, Pane, Part, Role, Scene, Text, say, text};
use crate::views::widgets::working::{self, pair, triple};
use crate::views::widgets::{grids, visits};
use crate::words;

pub fn formula_line(formula: &Formula) -> Pane {
    let axes = working::assignments(formula);
    Pane::lines(Part::Code, [Text::join(axes, "     ")])
}

pub fn title(shape: Shape) -> String {
    format!("Your formula's visits to each cell of {}", words::board(shape))
}

pub fn scene(judgement: &Judgement) -> Scene {
    let run = judgement.shown();
    let mut beside =
        vec![Pane::message(headline(judgement)), Pane::prose(Part::Sentence, [findings(run)])];
    beside.extend(run.first_wrong().map(|step| first_wrong(judgement, step)));
    Scene {
        place: "verdict".into(),
        above: vec![formula_line(&judgement.formula)],
        beside,
        below: vec![advice(judgement)],
        ..Scene::of_grid(title(run.shape), visits::grid(&run.visits, usize::MAX))
    }
    .narrated()
}

/// `Right on 4×4, wrong on 9×9 and 16×16.`
pub fn headline(judgement: &Judgement) -> Text {
    let sizes = |wrong: bool| {
        let runs = judgement.runs.iter().filter(|run| (run.verdict == Correctness::Wrong) == wrong);
        words::list(runs.map(|run| words::board(run.shape)), "and")
    };
    let (right, wrong) = (sizes(false), sizes(true));
    match judgement.verdict() {
        Correctness::Correct => say!("<good>Correct on {right}.</>", right),
        Correctness::Reordered => {
            say!("<good>Reordered, and a correct checker on {right}.</>", right)
        }
        Correctness::Wrong if right.is_empty() => say!("<bad>Wrong on {wrong}.</>", wrong),
        Correctness::Wrong => {
            say!("<good>Right on {right},</> <bad>wrong on {wrong}.</>", right, wrong)
        }
    }
}

/// What happens on the board, in words.
pub fn findings(run: &Run) -> Text {
    match run.verdict {
        Correctness::Correct => "Every cell is visited once, in the same order as the walk.".into(),
        Correctness::Reordered => visits::reordering(&run.visits).into(),
        Correctness::Wrong => Text::join(
            visits::coverage(&run.visits).map(Text::from).into_iter().chain(troubles(run)),
            " ",
        ),
    }
}

/// A sentence for each kind of trouble, with its first step.
fn troubles(run: &Run) -> Vec<Text> {
    let mut kinds: Vec<(Trouble, &FormulaStep, usize)> = Vec::new();
    for (trouble, step) in run.steps.iter().filter_map(|step| Some((step.trouble()?, step))) {
        match kinds.iter_mut().find(|(seen, ..)| *seen == trouble) {
            Some((.., times)) => *times += 1,
            None => kinds.push((trouble, step, 1)),
        }
    }
    let sentence = |(rank, (trouble, first, n)): (usize, (Trouble, &FormulaStep, usize))| {
        let (at, line) =
            (triple(first.variables), working::step_line(first.variables, first.shown()));
        Some(match (trouble, n) {
            (Trouble::Fault(why), 1) => {
                say!("1 step stops with {why}: at {at}.", why, at)
            }
            (Trouble::Fault(why), _) => {
                say!("{n} steps stop with {why}, first at {at}.", n, why, at)
            }
            (Trouble::Fraction, 1) => say!("1 step gives a fraction: {line}.", line),
            (Trouble::Fraction, _) => say!("{n} steps give a fraction, first {line}.", n, line),
            (Trouble::OffBoard, 1) => say!("1 step falls off the board: {line}.", line),
            (Trouble::OffBoard, _) => say!("{n} steps fall off the board, first {line}.", n, line),
            // A float is worth a word only if it is what stops the program first.
            (Trouble::Float, _) if rank > 0 => return None,
            (Trouble::Float, _) => say!(
                "A float cannot index a list, so the program would already stop at {line}.",
                line
            ),
        })
    };
    kinds.into_iter().enumerate().filter_map(sentence).collect()
}

fn first_wrong(judgement: &Judgement, step: &FormulaStep) -> Pane {
    let variables = step.variables;
    let wrong = judgement.verdict() == Correctness::Wrong;
    let (at, right) = (triple(variables), variables.cell());
    let (heading, label) = match wrong {
        true => (say!("First wrong step: {at}", at), "  expected  "),
        false => (say!("First different step: {at}", at), "  the walk  "),
    };
    let mut lines = vec![heading, text!["  yours     ", pair(step.shown())], text![label, right]];
    let formula = &judgement.formula;
    let differs = |&axis: &Axis| wrong && step.index(axis) != Some(axis.of(variables.cell()));
    if let Some(axis) =
        Axis::BOTH.into_iter().find(differs).filter(|&axis| formula.axis(axis).operations() <= 4)
    {
        lines.push(working::worked(axis.variable(), formula.axis(axis), variables, formula.lang));
    }
    Pane::working(lines)
}

/// The mistakes by name, each with its hint.
pub fn named_mistakes(judgement: &Judgement) -> Vec<Text> {
    let named = judgement.distinct_mistakes().into_iter().map(|(axes, mistake)| {
        let axes = match axes[..] {
            [axis] => axis.pick(("Row", "Column")),
            _ => "Row and column",
        };
        Text::markup(&format!("**{axes}: {}.** {}", mistake.name, mistake.hint))
    });
    named.collect()
}

fn advice(judgement: &Judgement) -> Pane {
    let formula = &judgement.formula;
    let next = match judgement.verdict() {
        Correctness::Wrong => {
            return Pane::new(Part::Message, Block::List(named_mistakes(judgement)));
        }
        _ if judgement.runs.len() > 1 && !formula.reads(Name::CubeSize) => {
            "Next, try boxes that are not square: `explain try --size 6`"
        }
        _ => "Next, see it check a board: `explain check --example latin --steps`",
    };
    Pane::pointer(next)
}

pub fn fooled_scene(judgement: &Judgement, fooled: &Fooled) -> Scene {
    let (board, [a, b]) = (&fooled.board, fooled.cells);
    let mut grid = grids::values(board.shape(), board.values(), |value| value.to_string());
    grids::clash(&mut grid, &fooled.cells);
    let value = usize::from(a.value(board).unwrap_or(0));
    let (headline, why) = match fooled.rejected_at {
        Some(n) => (
            "A checker built on your formula rejects this solved board.",
            match a == b {
                true => say!(
                    "For box <cube>{n}</>, your formula visits {a} twice, and takes the {value} there for a repeat.",
                    n,
                    a,
                    value
                ),
                false => say!(
                    "For box <cube>{n}</>, your formula puts {a} and {b} together. \
                     Both hold {value}, which is allowed: they share no row, column or box.",
                    n,
                    a,
                    b,
                    value
                ),
            },
        ),
        None => {
            let n = a.cube(board.shape());
            grid.named.push(n);
            let why = say!(
                "Box <cube>{n}</> has {value} at {a} and at {b}. Your formula never puts \
                 those two cells together, and the rows and columns are fine.",
                n,
                value,
                a,
                b
            );
            ("A checker built on your formula accepts this bad board.", why)
        }
    };
    Scene {
        place: "counterexample".into(),
        above: vec![formula_line(&judgement.formula)],
        beside: vec![Pane::message(Role::Bad.on(headline)), Pane::message(why)],
        ..Scene::of_grid("A board that fools it", grid)
    }
    .narrated()
}

/// While the formula is still being typed: what its one working axis reaches, and what is missing.
pub fn unfinished(shape: Option<Shape>, half: Option<(Axis, Formula)>, obstacle: &str) -> Scene {
    const SAMPLE_BOX: usize = 3;
    let shape = shape.unwrap_or(sizes::usual(4));
    let mut grid = Grid::new(shape, 2);
    let mut beside = vec![Pane::message(Text::markup(obstacle).strong())];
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
    let sides = if shape.is_square() {
        "`k`           the side of a box"
    } else {
        "`h`, `w`        a box's height and width"
    };
    let names = [
        "`cube_index`  which box, from 0",
        "`i`, `j`        down and across in it",
        sides,
        "`n`           the side of the board",
        "`+ - * / // %` and `( )`",
    ];
    beside.push(Pane::lines(Part::Code, names.map(Text::markup)));
    Scene { beside, ..Scene::of_grid(title(shape), grid) }
}
