//! A sheet's six exercises, with gaps or with answers.

use sudoku_explain::Unit;

use super::choose::{self, Meanings, Sheet};
use crate::model::Pos;
use crate::model::formula::{Axis, Formula, Lang, Name, Variables};
use crate::model::judge::mistakes::MistakeId;
use crate::model::judge::{Mistake, Run, mistakes};
use crate::model::sizes;
use crate::scene::{Block, Grid, Pane, Part, Role, Scene, Text, say, text};
use crate::views::cell;
use crate::views::widgets::{grids, working};
use crate::words;

const GAP: &str = "____";

/// A question's words and pictures, what takes their place in the key, and what a wrong answer means.
struct SheetExercise {
    title: Text,
    question: Text,
    blank: Block,
    answer: Block,
    notes: Vec<Text>,
}

pub fn sheet(
    sheet: &Sheet,
    seed: u64,
    number: usize,
    with_answers: bool,
    lang: Lang,
) -> Vec<Scene> {
    let (h, w) = (sheet.shape.height(), sheet.shape.width());
    let (board, flag) = (words::board(sheet.shape), sizes::flag(sheet.shape));
    let title = say!(if with_answers => "Key to sheet {number} · {board} · seed {seed}",
        else "Sheet {number} · {board} · seed {seed}", number, board, seed = seed.to_string());
    let introduction = if with_answers {
        let command = format!("explain worksheet {flag} --seed {seed}{}", lang.flag());
        vec![say!("For the sheets from `{command}`", command)]
    } else {
        vec![
            say!("Name: {gap}", gap = "_".repeat(30)),
            say!(
                "The boxes are {h} tall and {w} wide, and numbered the way you read. `{name}` is a box's \
                 number. Inside it, `i` goes down and `j` goes across. All counting starts at 0.",
                h,
                w,
                name = lang.variable("cube_index")
            ),
        ]
    };
    let above = vec![Pane::prose(Part::Message, introduction)];
    let heading = Scene { above, ..Scene::titled(title) };
    let exercises =
        [table, forward, backward, shade, complete, bug].map(|exercise| exercise(sheet, lang));
    let scenes =
        exercises.into_iter().zip(1..).map(|(exercise, n)| exercise.scene(n, with_answers));
    [heading].into_iter().chain(scenes).map(|scene| scene.narrated().announced()).collect()
}

impl SheetExercise {
    fn scene(self, number: usize, with_answers: bool) -> Scene {
        let mut scene = Scene::titled(format!("{number}. {}", self.title));
        let (block, notes) =
            if with_answers { (self.answer, self.notes) } else { (self.blank, Vec::new()) };
        let (question, notes) = (Pane::message(self.question), Pane::list(notes));
        if matches!(block, Block::Grid(_)) {
            scene.above = vec![question];
            scene.figures = vec![vec![block]];
            scene.beside = vec![notes];
        } else {
            scene.below = vec![question, Pane::new(Part::Message, block), notes];
        }
        scene
    }
}

fn name_of(mistake: &Mistake, lang: Lang) -> Text {
    Text::markup(&lang.respelled_in_prose(&mistake.name.translated()))
}

fn meanings<T>(meanings: Meanings<T>, lang: Lang, show: impl Fn(T) -> String) -> Vec<Text> {
    let meaning = |(answer, mistakes): (T, Vec<&Mistake>)| {
        let names = Text::one_of(mistakes.iter().map(|mistake| name_of(mistake, lang)));
        text![Text::code(&show(answer)).strong(), " ", names]
    };
    match Text::join(meanings.into_iter().map(meaning), "; ") {
        list if list.is_empty() => Vec::new(),
        list => vec![say!("Wrong answers, and why: {list}.", list)],
    }
}

fn table(sheet: &Sheet, lang: Lang) -> SheetExercise {
    let table = |gaps: bool| {
        let hidden = |cube_index| (gaps && cube_index != sheet.example).then_some("__");
        grids::divmod_table(sheet.shape, lang, sheet.table.iter().copied(), hidden)
    };
    SheetExercise {
        title: say!("Fill in the table"),
        question: say!(when lang => {
            Lang::Python => "`//` counts the full groups, and `%` is what is left over.",
            Lang::Javascript => "`/`, rounded down by `Math.floor`, counts the full groups, and `%` is what is left over.",
            _ => "On whole numbers, `/` counts the full groups, and `%` is what is left over.",
        }),
        blank: table(true),
        answer: table(false),
        notes: Vec::new(),
    }
}

fn forward(sheet: &Sheet, lang: Lang) -> SheetExercise {
    let step = sheet.forward;
    let [cube, i, j] =
        [Name::CubeIndex, Name::I, Name::J].map(|name| working::binding(name, step, lang));

    SheetExercise {
        title: say!("Predict the cell"),
        question: say!("Which cell is reached with {cube}, {i}, {j}?", cube, i, j),
        blank: Block::Lines(vec![Text::code(&format!("row = {GAP}     col = {GAP}"))]),
        answer: Block::Lines(working::worked_step(&Formula::taught(sheet.shape, lang), step)),
        notes: meanings(choose::wrong_cells(step), lang, |at| at.to_string()),
    }
}

fn backward(sheet: &Sheet, lang: Lang) -> SheetExercise {
    let step = sheet.backward;
    let Pos { row, col } = step.cell();
    let gaps = lang.respelled(&format!("cube_index = {GAP}     i = {GAP}     j = {GAP}"));
    SheetExercise {
        title: say!("Go back"),
        question: say!("Which step reaches the cell in row {row}, column {col}?", row, col),
        blank: Block::Lines(vec![Text::code(&gaps)]),
        answer: Block::Lines(cell::way_back(step, lang).into()),
        notes: meanings(choose::wrong_steps(step), lang, |step| format!("{step:?}")),
    }
}

fn shade(sheet: &Sheet, lang: Lang) -> SheetExercise {
    let (shape, shaded) = (sheet.shape, sheet.shaded);
    let empty = Grid::new(shape, 2);
    let mut answer = empty.clone();
    Pos::in_unit(shape, Unit::Cube(shaded)).for_each(|at| answer.set(at, "■", Role::Tint(0)));
    let corner = |cube_index| working::pair(Pos::from(shape.cell(cube_index, 0, 0)));
    let (downwards, from_one) = (mistakes::numbered_downwards(shape, shaded), shaded - 1);
    let start = Variables { cube_index: shaded, ..Variables::first(shape) };
    let mut notes = Vec::from_iter(working::worked_axes(&Formula::taught(shape, lang), start));
    notes.push(say!("So its corner is {at}.", at = corner(shaded)));
    let (at, other) = (corner(from_one), corner(downwards));
    notes.push(if downwards == from_one {
        say!("A corner at {at} means counting from 1, or down the columns.", at)
    } else {
        say!(
            "A corner at {at} means counting from 1, and one at {other} means counting down the columns.",
            at,
            other
        )
    });
    SheetExercise {
        title: say!("Shade a box"),
        question: say!("Shade every cell of box {shaded}.", shaded),
        blank: Block::Grid(empty),
        answer: Block::Grid(answer),
        notes,
    }
}

fn complete(sheet: &Sheet, lang: Lang) -> SheetExercise {
    let other = sheet.other_board;
    let (h, w) = (other.height(), other.width());
    let question = say!(if other.is_square() => "Complete the formula for a {board} board with square boxes.",
        else "Complete the formula for a {board} board with boxes {h} tall and {w} wide.",
        board = words::board(other), h, w);
    let note = say!(if other.is_square() => "The side of a box is the square root of {size}.",
        else "Boxes come {h} to a row, so both lines split the number by {h}.", size = other.size(), h);
    let gapped = |axis: Axis| {
        let rounding =
            if lang == Lang::Javascript && axis == Axis::Row { "Math.floor" } else { "" };
        let (target, cube_index) = (axis.variable(), lang.variable("cube_index"));
        Text::code(&format!("{target} = {GAP} * {rounding}({cube_index} {GAP} {GAP}) + {GAP}"))
    };
    SheetExercise {
        title: say!("Another size"),
        question,
        blank: Block::Lines(vec![gapped(Axis::Row), Text::default(), gapped(Axis::Col)]),
        answer: Block::Lines(working::assignments(&Formula::taught(other, lang)).into()),
        notes: vec![note],
    }
}

fn bug(sheet: &Sheet, lang: Lang) -> SheetExercise {
    let (shape, (id, axis)) = (sheet.shape, sheet.bug);
    let mistake = id.mistake();
    let buggy = mistake.committed(shape, &[axis]).translated(lang);
    let fixed = vec![
        text![say!("wrong:"), "  ", working::assignment(&buggy, axis)],
        text![say!("right:"), "  ", working::assignment(&Formula::taught(shape, lang), axis)],
    ];
    let evidence = Run::new(&buggy, shape).first_wrong().map(|wrong| {
        let step = wrong.variables;
        let (given, right) = (working::pair(wrong.shown()), working::pair(step.cell()));
        say!("At {step} it gives {given}, not {right}.", step = working::triple(step), given, right)
    });
    let name = name_of(mistake, lang);
    let named = say!(if id == MistakeId::TrueDivision && lang.truncates() =>
        "The mistake: a number with a point, so `/` keeps the fraction.",
        else "The mistake: {name}.", name);
    let board = words::board(shape);
    let gap = Text::code(&format!("{} = {}", axis.variable(), GAP.repeat(6)));
    SheetExercise {
        title: say!("Find the bug"),
        question: say!(
            "This line of {lang} for the {board} board is wrong. Fix it.",
            lang = lang.to_string(),
            board
        ),
        // The other line is right, and so would answer the exercise before this one.
        blank: Block::Lines(vec![working::assignment(&buggy, axis), Text::default(), gap]),
        answer: Block::Lines(fixed),
        notes: vec![Text::join([named].into_iter().chain(evidence), " ")],
    }
}
