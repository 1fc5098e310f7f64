//! A board's check: its verdict, and the steps that lead there.

pub mod tally;
pub mod unread;

use sudoku_explain::{Board, Conflict, Shape, Unit, Verdict};

use crate::model::Pos;
use crate::model::board_text::{BoardReading, Reader};
use crate::model::formula::{Formula, Lang, Variables};
use crate::model::sizes;
use crate::scene::{Chapter, Grid, Landmark, Pane, Part, Role, Scene, Text, Timeline, say, text};
use crate::views::widgets::{grids, listing, places, working};
use crate::words;

/// With more than this, the screen gives a count in place of the rest.
const CONFLICTS_ON_SCREEN: usize = 4;

#[derive(Clone, serde::Serialize, serde::Deserialize)]
pub struct Check {
    pub reading: BoardReading,
    pub title: String,
    /// Of the code beside its steps.
    pub lang: Lang,
}

/// `Box 5 has 7 at (3, 6) and (5, 7).`
pub fn conflict_in_words(reading: &BoardReading, conflict: &Conflict) -> Text {
    let (n, value, cells) = parts(reading, conflict);
    say!(when conflict.unit => {
        Unit::Row(_) => "Row {n} has {value} at {cells}.",
        Unit::Col(_) => "Column {n} has {value} at {cells}.",
        Unit::Cube(_) => "Box {n} has {value} at {cells}.",
    }, n, value, cells)
}

fn parts(reading: &BoardReading, conflict: &Conflict) -> (usize, String, Text) {
    let cells = Text::all_of(conflict.cells.iter().copied().map(Pos::from));
    (number(conflict.unit), reading.symbols.write(conflict.value), cells)
}

fn number(unit: Unit) -> usize {
    let (Unit::Row(n) | Unit::Col(n) | Unit::Cube(n)) = unit;
    n
}

/// `Read as a 9×9 board, 3×3 boxes, values 1 to 9, from a table`
pub fn how_read(reading: &BoardReading) -> Text {
    let shape = reading.board.shape();
    let [first, last] = [1, shape.size() as u8].map(|value| reading.symbols.write(value));
    let board = say!(
        "Read as a {board} board, {h}×{w} boxes, values {first} to {last}",
        board = words::board(shape),
        h = shape.height(),
        w = shape.width(),
        first,
        last
    );
    let source = reading.reader.map(|reader| {
        say!(when reader => {
            Reader::Json => "from JSON",
            Reader::Notebook => "from a notebook",
            Reader::Table => "from a table",
            Reader::Code => "from source code",
            Reader::Plain => "from plain text",
        })
    });
    let margins = reading.unframed.then(|| say!("labels and margins left out"));
    Text::with_commas([Some(board), source, margins].into_iter().flatten())
}

/// Another box shape under which a conflicting board is clean.
pub fn kinder_shape(board: &Board) -> Option<Shape> {
    let is_clean = |&shape: &Shape| {
        Board::new(shape, board.values().to_vec())
            .is_ok_and(|board| board.verdict() != Verdict::Conflict)
    };
    sizes::shapes_of(board.shape().size()).filter(|&shape| shape != board.shape()).find(is_clean)
}

pub fn blanks(board: &Board) -> usize {
    board.values().iter().filter(|&&value| value == 0).count()
}

impl Check {
    fn shape(&self) -> Shape {
        self.reading.board.shape()
    }

    pub fn grid(&self) -> Grid {
        grids::values(self.shape(), self.reading.board.values(), |value| {
            self.reading.symbols.write(value)
        })
    }

    pub fn with_conflicts(&self, mut grid: Grid) -> Grid {
        for conflict in self.reading.board.conflicts().iter().rev() {
            grids::clash(&mut grid, &conflict.cells);
            if let Unit::Cube(cube_index) = conflict.unit {
                grid.named.push(cube_index);
            }
        }
        grid
    }

    /// The frames before the verdict: one for each cell of each unit.
    fn steps(&self) -> usize {
        3 * self.shape().size().pow(2)
    }

    /// The verdict, naming at most `most` conflicts.
    pub fn verdict(&self, most: usize) -> Scene {
        let board = &self.reading.board;
        let conflicts = board.conflicts();
        let grid = self.with_conflicts(self.grid());
        let mut beside = vec![
            Pane::message(self.headline(&conflicts)),
            Pane::prose(Part::Sentence, [Role::Quiet.on(how_read(&self.reading).and("."))]),
        ];
        if let Some(shape) = kinder_shape(board).filter(|_| !conflicts.is_empty()) {
            let (h, w) = (shape.height(), shape.width());
            beside.push(Pane::message(say!(
"With boxes {h} tall and {w} wide it has no conflict. If it has those, add **`--shape {shape}`**.", h, w, shape
)));
        }
        let mut lines: Vec<Text> =
            conflicts.iter().take(most).map(|conflict| self.explained(conflict)).collect();
        if conflicts.len() > most {
            lines.push(Role::Quiet.on(say!("And {n} more.", n = conflicts.len() - most)));
        }
        Scene {
            place: say!("verdict").to_string(),
            beside,
            below: vec![Pane::working(lines)],
            ..Scene::of_grid(self.title.as_str(), grid)
        }
        .narrated()
    }

    fn headline(&self, conflicts: &[Conflict]) -> Text {
        let board = &self.reading.board;
        let only_boxes = conflicts.iter().all(|conflict| matches!(conflict.unit, Unit::Cube(_)));
        say!(when board.verdict() => {
            Verdict::Solved => "<good>Solved.</> Every row, column and box holds each value once.",
            Verdict::Incomplete => "**Incomplete:** {blanks} [blank|blanks], and nothing repeats. That does not mean it is solvable.",
            Verdict::Conflict if only_boxes => "<bad>Conflict:</> a value repeats in {n} [place|places]. \
                The rows and columns are fine: only the box check finds this.",
            Verdict::Conflict => "<bad>Conflict:</> a value repeats in {n} [place|places].",
        }, blanks = blanks(board), n = conflicts.len())
    }

    fn explained(&self, conflict: &Conflict) -> Text {
        let Unit::Cube(_) = conflict.unit else {
            return conflict_in_words(&self.reading, conflict);
        };
        let (n, value, cells) = parts(&self.reading, conflict);
        let step = |at| working::triple(Variables::reaching(self.shape(), Pos::from(at)));
        let steps = Text::all_of(conflict.cells.iter().copied().map(step));
        say!("Box {n} has {value} at {cells}, reached by {steps}.", n, value, cells, steps)
    }

    /// The unit at a frame, and its cells up to and including the current one.
    fn position(&self, frame: usize) -> (Unit, Vec<Pos>) {
        let size = self.shape().size();
        let unit = self.shape().units().nth(frame / size).unwrap_or(Unit::Row(0));
        (unit, Pos::in_unit(self.shape(), unit).take(frame % size + 1).collect())
    }

    /// The earlier cells that hold the same value as the last one.
    fn twins(&self, cells: &[Pos]) -> Vec<Pos> {
        let value = |at: &Pos| at.value(&self.reading.board);
        let Some((current, earlier)) = cells.split_last() else { return Vec::new() };
        let is_twin = |at: &Pos| value(at).is_some() && value(at) == value(current);
        earlier.iter().copied().filter(is_twin).collect()
    }

    fn step_scene(&self, frame: usize) -> Scene {
        let shape = self.shape();
        let (unit, cells) = self.position(frame);
        let (current, twins) = (cells[cells.len() - 1], self.twins(&cells));
        let mut grid = self.grid();
        Pos::all(grid.shape).for_each(|at| grid.cell_mut(at).role = Role::Plain);
        Pos::in_unit(shape, unit).for_each(|at| grid.cell_mut(at).role = Role::Lit);
        cells.iter().for_each(|&at| grid.cell_mut(at).role = grid.tint(at));
        grids::clash(&mut grid, &twins);
        grid.point_at(current);
        let mut beside = vec![Pane::new(Part::Code, listing::checker(shape, unit, self.lang))];
        match unit {
            Unit::Row(turn) | Unit::Col(turn) => {
                beside.push(Pane::lines(Part::Variables, [Text::code(&format!("turn = {turn}"))]))
            }
            Unit::Cube(cube_index) => {
                grid.named.push(cube_index);
                let variables = Variables::reaching(shape, current);
                beside.push(Pane::working(working::worked_step(
                    &Formula::taught(shape, self.lang),
                    variables,
                )));
            }
        }
        let mut seen = Vec::new();
        for value in cells.iter().filter_map(|at| at.value(&self.reading.board)) {
            let symbol = self.reading.symbols.write(value);
            if !seen.contains(&symbol) {
                seen.push(symbol);
            }
        }
        let sentence = self.step_sentence(unit, &cells, &twins);
        Scene {
            place: places::within(Text::from(unit), places::step(frame, self.steps())),
            beside,
            narration: vec![sentence.to_string()],
            below: vec![
                Pane::lines(Part::List, [say!("seen: `{values}`", values = seen.join(" "))]),
                Pane::sentence(sentence),
            ],
            ..Scene::of_grid(self.title.as_str(), grid)
        }
    }

    fn step_sentence(&self, unit: Unit, cells: &[Pos], twins: &[Pos]) -> Text {
        let at = cells[cells.len() - 1];
        let value = at.value(&self.reading.board).map(|value| self.reading.symbols.write(value));
        let finding = say!(when (&value, twins, unit) => {
            (None, _, Unit::Row(_)) => "In row {n}, {at} is blank, so there is nothing to compare.",
            (None, _, Unit::Col(_)) => "In column {n}, {at} is blank, so there is nothing to compare.",
            (None, _, Unit::Cube(_)) => "In box {n}, {at} is blank, so there is nothing to compare.",
            (_, [], Unit::Row(_)) => "In row {n}, {at} holds {value}, which is new here.",
            (_, [], Unit::Col(_)) => "In column {n}, {at} holds {value}, which is new here.",
            (_, [], Unit::Cube(_)) => "In box {n}, {at} holds {value}, which is new here.",
            (_, _, Unit::Row(_)) => "In row {n}, {at} holds {value}, and so does {twin}. <bad>Conflict!</>",
            (_, _, Unit::Col(_)) => "In column {n}, {at} holds {value}, and so does {twin}. <bad>Conflict!</>",
            (_, _, Unit::Cube(_)) => "In box {n}, {at} holds {value}, and so does {twin}. <bad>Conflict!</>",
        }, n = number(unit), at, value = value.unwrap_or_default(), twin = *twins.first().unwrap_or(&at));
        let finished = cells.len() == self.shape().size();
        if finished && (1..=cells.len()).all(|count| self.twins(&cells[..count]).is_empty()) {
            let verdict = say!(when unit => {
                Unit::Row(_) => "<good>Row {n} has no repeats.</>",
                Unit::Col(_) => "<good>Column {n} has no repeats.</>",
                Unit::Cube(_) => "<good>Box {n} has no repeats.</>",
            }, n = number(unit));
            return Text::sentences([finding, verdict]);
        }
        finding
    }
}

impl Timeline for Check {
    fn len(&self) -> usize {
        self.steps() + 1
    }

    fn scene(&self, frame: usize) -> Scene {
        if frame < self.steps() {
            return self.step_scene(frame);
        }
        Scene { narration: self.verdict(usize::MAX).narration, ..self.verdict(CONFLICTS_ON_SCREEN) }
    }

    /// A line for each unit, then the verdict.
    fn handout(&self) -> Vec<Scene> {
        let (board, conflicts) = (&self.reading.board, self.reading.board.conflicts());
        let write = |value| self.reading.symbols.write(value);
        let line = |unit: Unit| {
            let symbol = |at: Pos| at.value(board).map_or("·".into(), write);
            let values: Vec<String> = Pos::in_unit(self.shape(), unit).map(symbol).collect();
            let repeats: Vec<String> =
                conflicts.iter().filter(|c| c.unit == unit).map(|c| write(c.value)).collect();
            let finding = if repeats.is_empty() {
                say!("<good>no repeats</>")
            } else {
                say!("<bad>repeats {values}</>", values = Text::all_of(repeats))
            };
            let name = format!("{:<9}", Text::from(unit).to_string());
            text![name, "  ", Text::code(&values.join(" ")), "   ", finding]
        };
        let below = vec![Pane::working(self.shape().units().map(line))];
        vec![Scene { below, ..Scene::titled(say!("Unit by unit")) }, self.verdict(usize::MAX)]
    }

    fn chapters(&self) -> Option<(Chapter, Vec<usize>)> {
        Some((Chapter::Unit, (0..=self.steps()).step_by(self.shape().size()).collect()))
    }

    fn landmarks(&self) -> Option<(Landmark, Vec<usize>)> {
        let (shape, mut frames) = (self.shape(), Vec::new());
        for Conflict { unit, cells, .. } in self.reading.board.conflicts() {
            let start = shape.size() * shape.units().take_while(|&other| other != unit).count();
            let repeats = shape.cells(unit).enumerate().filter(|(_, at)| cells[1..].contains(at));
            frames.extend(repeats.map(|(n, _)| start + n));
        }
        frames.sort_unstable();
        (!frames.is_empty()).then_some((Landmark::Conflict, frames))
    }
}
