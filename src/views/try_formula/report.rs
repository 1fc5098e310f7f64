//! What the judge found in a learner's formula.

use sudoku_explain::Shape;

use super::code::{self, counters};
use super::{caveats, numbering, readings};
use crate::locale::phrase;
use crate::model::formula::{Axis, Form, Formula, Goal, Name};
use crate::model::judge::mistakes::MistakeId;
use crate::model::judge::{Correctness, Fooled, FormulaStep, Judgement, NearMiss, Run, Trouble};
use crate::scene::{Grid, Pane, Part, Role, Scene, Text, say, text};
use crate::views::widgets::listing;
use crate::views::widgets::working::{self, pair};
use crate::views::widgets::{distances, grids, visits};
use crate::words;

fn formula_line(formula: &Formula) -> Pane {
    let statements = listing::statements(formula).into_iter().map(|(_, statement)| statement);
    Pane::lines(Part::Code, [Text::join(statements, "     ")])
}

pub fn title(form: &Form, shape: Shape) -> Text {
    say!(when form.goal => {
        Goal::Walk | Goal::EveryCell => "Your formula's visits to each cell of {board}",
        Goal::OwnBox => "Your formula's visits on {board}, from one cell of each box",
        Goal::WhichBox => "The box that your formula gives each cell of {board}",
    }, board = words::board(shape))
}

/// The whole of a run: how often it visits each cell, or the box that it gives each.
pub fn grid(formula: &Formula, run: &Run) -> Grid {
    match formula.form().goal {
        Goal::WhichBox => numbering::grid(formula, run, usize::MAX),
        _ => {
            let mut grid = visits::grid(&run.visits, usize::MAX);
            visits::add_strays(&mut grid, run, run.steps.len());
            grid
        }
    }
}

/// The same, with the arrows of the first step that goes wrong.
pub fn diagnosed_grid(formula: &Formula, run: &Run) -> Grid {
    let mut grid = grid(formula, run);
    let is_drawn = run.verdict == Correctness::Wrong && formula.form().reaches_cells();
    if let Some(step) = run.first_wrong().filter(|_| is_drawn) {
        distances::measure(&mut grid, formula, step.turn(), None);
    }
    grid
}

/// The verdict, under the warnings and then `lines`, which show the formula.
pub fn verdict(judgement: &Judgement, lines: Pane) -> Scene {
    let (run, formula) = (judgement.shown(), &judgement.formula);
    let mut beside = readings::verdicts(judgement);
    beside.push(Pane::prose(Part::Sentence, [findings(formula, run)]));
    let deciding = judgement.deciding();
    if run.verdict != Correctness::Wrong && deciding.verdict == Correctness::Wrong {
        let (board, findings) = (words::board(deciding.shape), findings(formula, deciding));
        beside.push(Pane::prose(
            Part::Working,
            [say!("**On {board}:** {findings}", board, findings)],
        ));
    } else {
        beside.extend(first_wrong(formula, run));
    }
    let warnings = caveats::warnings(judgement);
    let warnings = (!warnings.is_empty()).then(|| Pane::list(warnings));
    Scene {
        place: say!("verdict").to_string(),
        above: warnings.into_iter().chain([lines]).collect(),
        beside,
        below: advice(judgement),
        ..Scene::of_grid(title(formula.form(), run.shape), diagnosed_grid(formula, run))
    }
    .narrated()
}

pub fn scene(judgement: &Judgement) -> Scene {
    verdict(judgement, formula_line(&judgement.formula))
}

/// `Right on 4×4, wrong on 9×9 and 16×16.`
pub fn headline(judgement: &Judgement) -> Text {
    let sizes = |wrong: bool| {
        let runs = judgement.runs.iter().filter(|run| (run.verdict == Correctness::Wrong) == wrong);
        Text::all_of(runs.map(|run| words::board(run.shape)))
    };
    let (right, wrong) = (sizes(false), sizes(true));
    if let Some(near @ (NearMiss::OnlyTheCorner(shape) | NearMiss::RightInJava(shape))) =
        judgement.near_miss
    {
        return say!(when near => {
            NearMiss::RightInJava(_) => "<bad>Wrong in {lang},</> <good>but right in Java or C# on {board}.</>",
            _ => "<good>A right corner on {board},</> <bad>but not yet the whole box.</>",
        }, board = words::board(shape), lang = judgement.formula.lang.to_string());
    }
    match judgement.verdict() {
        Correctness::Reordered if judgement.formula.form().goal == Goal::EveryCell => {
            say!("<good>Reordered, and right on {right}.</>", right)
        }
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
pub fn findings(formula: &Formula, run: &Run) -> Text {
    let troubles = troubles(formula, run);
    match (formula.form().goal, run.verdict) {
        (Goal::WhichBox, _) if troubles.is_empty() => numbering::findings(formula, run),
        (Goal::WhichBox, _) => Text::join(troubles, " "),
        (Goal::EveryCell, Correctness::Correct) => {
            say!("Every cell is visited once, row after row. It gathers no boxes.")
        }
        (Goal::EveryCell, Correctness::Reordered) => {
            say!("Every cell is visited once, but not row after row.")
        }
        (Goal::EveryCell, Correctness::Wrong) => {
            let misses_cells = run.visits.missed_and_repeated() != (0, 0);
            Text::join(
                visits::coverage(&run.visits).filter(|_| misses_cells).into_iter().chain(troubles),
                " ",
            )
        }
        (Goal::OwnBox, Correctness::Correct) => {
            say!("From every cell, it visits that cell's own box, each cell once.")
        }
        (_, Correctness::Correct) => {
            say!("Every cell is visited once, in the same order as the walk.")
        }
        (_, Correctness::Reordered) => visits::reordering(&run.visits),
        (_, Correctness::Wrong) => match visits::coverage(&run.visits) {
            None if troubles.is_empty() => say!("It visits a whole box, but not the cell's own."),
            coverage => Text::join(coverage.into_iter().chain(troubles), " "),
        },
    }
}

/// A sentence for each kind of trouble, with its first step.
fn troubles(formula: &Formula, run: &Run) -> Vec<Text> {
    let mut kinds: Vec<(Trouble, &FormulaStep, usize)> = Vec::new();
    for (trouble, step) in run.steps.iter().filter_map(|step| Some((step.trouble()?, step))) {
        match kinds.iter_mut().find(|(seen, ..)| *seen == trouble) {
            Some((.., times)) => *times += 1,
            None => kinds.push((trouble, step, 1)),
        }
    }
    let sentence = |(rank, (trouble, first, n)): (usize, (Trouble, &FormulaStep, usize))| {
        let at = counters(formula, first.turn());
        let line = code::step_line(formula, first.turn(), first.shown());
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
            (Trouble::Float, _) if formula.lang.has_doubles() => say!(
                "A double cannot index an array, so this would not compile. It begins {line}.",
                line
            ),
            (Trouble::Float, _) => say!(
                "A float cannot index a list, so the program would already stop at {line}.",
                line
            ),
        })
    };
    kinds.into_iter().enumerate().filter_map(sentence).collect()
}

fn first_wrong(formula: &Formula, run: &Run) -> Option<Pane> {
    let wrong = run.verdict == Correctness::Wrong;
    let worked = |step: &FormulaStep, axis: Axis| {
        let (name, line) = (working::line_name(formula, axis), formula.axis(axis));
        (line.operations() <= 4).then(|| working::worked(&name, line, step.turn(), formula.lang))
    };
    // Any numbering will do, so no one cell has a number that is the wrong one.
    if formula.form().asks_which_box() {
        let is_sound = run.steps.iter().all(|step| step.trouble().is_none());
        let pair = numbering::first_clash(run).filter(|_| is_sound && !formula.is_key())?;
        let lines = pair.into_iter().filter_map(|step| worked(step, Axis::Row));
        return Some(Pane::working(lines));
    }
    let step = run.first_wrong()?;
    let at = counters(formula, step.turn());
    let heading = say!(if wrong => "First wrong step: {at}", else "First different step: {at}", at);
    let expected = say!(when (wrong, formula.form().goes_by_rows()) => {
        (true, _) => "expected",
        (false, true) => "by rows",
        (false, false) => "the walk",
    });
    let line = |label: Text, cell| text![format!("  {:<8}  ", label.to_string()), cell];
    let mut lines = vec![
        heading,
        line(say!("yours"), pair(step.shown())),
        line(expected, pair(step.expected())),
    ];
    let differing = Axis::BOTH.into_iter().find(|&axis| wrong && step.misses_on(axis));
    lines.extend(differing.and_then(|axis| worked(step, axis)));
    Some(Pane::working(lines))
}

/// The mistakes by name, each with its hint, in the learner's words and language.
pub fn named_mistakes(judgement: &Judgement) -> Vec<Text> {
    let formula = &judgement.formula;
    if let Some(near_miss) = judgement.near_miss {
        return vec![nearly_right(near_miss, formula)];
    }
    let named = judgement.distinct_mistakes().into_iter().map(|(axes, mistake)| {
        let (name, mut hint) = mistake.words(formula.form());
        if mistake.id == MistakeId::TrueDivision && formula.lang.truncates() {
            hint = phrase!("A number with a point makes `/` keep the fraction. How do you divide whole numbers?");
        }
        let [name, hint] = [name, hint].map(|words| code::in_their_words(words, formula));
        match axes[..] {
            _ if formula.form().asks_which_box() => say!("**Box: {name}.** {hint}", name, hint),
            [Axis::Row] => say!("**Row: {name}.** {hint}", name, hint),
            [Axis::Col] => say!("**Column: {name}.** {hint}", name, hint),
            _ => say!("**Row and column: {name}.** {hint}", name, hint),
        }
    });
    named.collect()
}

fn nearly_right(near_miss: NearMiss, formula: &Formula) -> Text {
    match near_miss {
        NearMiss::RightInJava(_) => say!(
            "**In {lang}, `/` is true division:** it keeps the fraction, where Java's and C#'s drop it. To count whole groups, write `{quotient}`.",
            lang = formula.lang.to_string(),
            quotient = formula.lang.quotient("a", "b"),
        ),
        NearMiss::OnlyTheCorner(shape) => say!(
            "**That is where each box starts.** To reach its other cells, add `i` to the row, in a loop from 0 to {down}, and `j` to the column, from 0 to {across}.",
            down = shape.height() - 1,
            across = shape.width() - 1,
        ),
        NearMiss::HalfOfTheCorner(axis) => say!(when axis => {
            Axis::Row => "**That is the row of the box's corner, and it is right.** Boxes side by side share it, so add the corner's column: the two make a key.",
            Axis::Col => "**That is the column of the box's corner, and it is right.** Boxes one above another share it, so add the corner's row: the two make a key.",
        }),
    }
}

fn advice(judgement: &Judgement) -> Vec<Pane> {
    let tried_only_squares = judgement.runs.len() > 1;
    let advice = if judgement.verdict() == Correctness::Wrong {
        Pane::list(named_mistakes(judgement))
    } else if judgement.formula.form().goal == Goal::EveryCell {
        let lang = judgement.formula.lang.flag();
        Pane::pointer(say!("Next, the same two signs find a box: `explain try{lang}`", lang))
    } else if tried_only_squares && !judgement.formula.reads(Name::CubeSize) {
        let lang = judgement.formula.lang.flag();
        Pane::pointer(say!(
            "Next, try boxes that are not square: `explain try --size 6{lang}`",
            lang
        ))
    } else {
        Pane::pointer(say!("Next, see it check a board: `explain check --example latin --steps`"))
    };
    let pointer = match judgement.near_miss {
        Some(NearMiss::RightInJava(_)) => {
            Some(Pane::pointer(say!("If it is Java or C#, add `--lang java` or `--lang csharp`.")))
        }
        Some(_) => None,
        None => readings::overruling(judgement),
    };
    [advice].into_iter().chain(pointer).collect()
}

pub fn fooled_scene(judgement: &Judgement, fooled: &Fooled) -> Scene {
    let (board, [a, b]) = (&fooled.board, fooled.cells);
    let mut grid = grids::values(board.shape(), board.values(), |value| value.to_string());
    grids::clash(&mut grid, &fooled.cells);
    let value = usize::from(a.value(board).unwrap_or(0));
    let n = fooled.rejected_at.map_or(a.cube(board.shape()), |group| group % board.shape().size());
    grid.named.extend(fooled.rejected_at.is_none().then_some(n));
    let headline = say!(when fooled.rejected_at => {
        Some(_) => "<bad>A checker built on your formula rejects this solved board.</>",
        None => "<bad>A checker built on your formula accepts this bad board.</>",
    });
    let why = say!(when fooled.rejected_at => {
        None => "Box {n} has {value} at {a} and at {b}. Your formula never puts \
            those two cells together, and the rows and columns are fine.",
        _ if judgement.formula.form().asks_which_box() => "Your formula puts {a} and {b} in one box. \
            Both hold {value}, which is allowed: they share no row, column or box.",
        _ if a == b => "For box {n}, your formula visits {a} twice, and takes the {value} there for a repeat.",
        _ => "For box {n}, your formula puts {a} and {b} together. \
            Both hold {value}, which is allowed: they share no row, column or box.",
    }, a, b, value, n = Role::Cube.on(n));
    Scene {
        place: say!("counterexample").to_string(),
        above: vec![formula_line(&judgement.formula)],
        beside: vec![Pane::message(headline), Pane::message(why)],
        ..Scene::of_grid(say!("A board that fools it"), grid)
    }
    .narrated()
}
