//! What the judge found in a learner's formula.

use sudoku_explain::Shape;

use crate::model::formula::{Axis, Formula, Name};

use crate::model::judge::{Correctness, Fooled, FormulaStep, Judgement, Run, Trouble};
use crate::model::sizes;
use crate::scene::{Block, Grid, Pane, Part, Role, Scene, Text, text};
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
        ..Scene::titled(title(run.shape))
            .showing(Block::Grid(visits::grid(&run.visits, usize::MAX)))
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
        Correctness::Correct => Role::Good.on(format!("Correct on {right}.")),
        Correctness::Reordered => {
            Role::Good.on(format!("Reordered, and a correct checker on {right}."))
        }
        Correctness::Wrong if right.is_empty() => Role::Bad.on(format!("Wrong on {wrong}.")),
        Correctness::Wrong => text![
            Role::Good.on(format!("Right on {right},")),
            " ",
            Role::Bad.on(format!("wrong on {wrong}."))
        ],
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
    // A float is worth a word only if it is what stops the program first.
    let mut is_first = true;
    kinds.retain(|&(trouble, ..)| std::mem::take(&mut is_first) || trouble != Trouble::Float);
    let sentence = |(trouble, step, times): (Trouble, &FormulaStep, usize)| {
        let steps = words::count(times, "step");
        let (s, first) = if times == 1 { ("s", ": ") } else { ("", ", first ") };
        let line = working::step_line(step.variables, step.shown());
        match trouble {
            Trouble::Fault(fault) => text![
                format!("{steps} stop{s} with {fault}{first}at "),
                triple(step.variables),
                "."
            ],
            Trouble::Fraction => text![format!("{steps} give{s} a fraction{first}"), line, "."],
            Trouble::OffBoard => text![format!("{steps} fall{s} off the board{first}"), line, "."],
            Trouble::Float => text![
                "A float cannot index a list, so the program would already stop at ",
                line,
                "."
            ],
        }
    };
    kinds.into_iter().map(sentence).collect()
}

fn first_wrong(judgement: &Judgement, step: &FormulaStep) -> Pane {
    let variables = step.variables;
    let wrong = judgement.verdict() == Correctness::Wrong;
    let mut lines = vec![
        text![
            if wrong { "First wrong step: " } else { "First different step: " },
            triple(variables)
        ],
        text!["  yours     ", pair(step.shown())],
        text![if wrong { "  expected  " } else { "  the walk  " }, pair(variables.cell())],
    ];
    let formula = &judgement.formula;
    let differs = |&axis: &Axis| wrong && step.index(axis) != Some(axis.of(variables.cell()));
    if let Some(axis) =
        Axis::BOTH.into_iter().find(differs).filter(|&axis| formula.axis(axis).operations() <= 4)
    {
        lines.push(working::worked(axis.variable(), formula.axis(axis), variables, formula.lang));
    }
    Pane::lines(Part::Working, lines)
}

/// The mistakes by name, each with its hint.
pub fn named_mistakes(judgement: &Judgement) -> Vec<Text> {
    let named = judgement.distinct_mistakes().into_iter().map(|(axes, mistake)| {
        let axes = words::capitalized(words::list(axes.iter().map(|axis| axis.noun()), "and"));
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
    let (board, [first, second]) = (&fooled.board, fooled.cells);
    let mut grid = grids::values(board.shape(), board.values(), |value| value.to_string());
    grids::clash(&mut grid, &fooled.cells);
    let value = usize::from(first.value(board).unwrap_or(0));
    let (headline, why) = match fooled.rejected_at {
        Some(cube_index) => {
            let meeting = if first == second {
                text![
                    "visits ",
                    pair(first),
                    " twice, and takes the ",
                    value,
                    " there for a repeat."
                ]
            } else {
                text![
                    "puts ",
                    pair(first),
                    " and ",
                    pair(second),
                    " together. Both hold ",
                    value,
                    ", which is allowed: they share no row, column or box.",
                ]
            };
            (
                "rejects this solved board",
                text!["For box ", Role::Cube.on(cube_index), ", your formula ", meeting],
            )
        }
        None => {
            let cube_index = first.cube(board.shape());
            grid.named.push(cube_index);
            let why = text![
                "Box ",
                Role::Cube.on(cube_index),
                " has ",
                value,
                " at ",
                pair(first),
                " and at ",
                pair(second),
                ". Your formula never puts those two cells together, and the rows and columns are fine.",
            ];
            ("accepts this bad board", why)
        }
    };
    Scene {
        place: "counterexample".into(),
        above: vec![formula_line(&judgement.formula)],
        beside: vec![
            Pane::message(Role::Bad.on(format!("A checker built on your formula {headline}."))),
            Pane::message(why),
        ],
        ..Scene::titled("A board that fools it").showing(Block::Grid(grid))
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
        let lit = text![
            "Lit: each ",
            axis.noun(),
            " that you reach for box ",
            Role::Cube.on(SAMPLE_BOX),
            "."
        ];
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
    Scene { beside, ..Scene::titled(title(shape)).showing(Block::Grid(grid)) }
}
