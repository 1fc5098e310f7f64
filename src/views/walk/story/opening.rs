//! The problem: a board that only its boxes give away, and then the same cells by their addresses.

use sudoku_explain::Board;

use crate::model::{Pos, sizes};
use crate::scene::{Grid, Pane, Part, Scene, Text, say};
use crate::views::widgets::{diagrams, grids};

/// Each row is the one above it, moved along by one.
const SHIFTED: [u8; 16] = [1, 2, 3, 4, 2, 3, 4, 1, 3, 4, 1, 2, 4, 1, 2, 3];

pub fn problem() -> Scene {
    let board = Board::new(sizes::usual(4), SHIFTED.into()).expect("these are 16 values up to 4");
    let repeat = &board.conflicts()[0];
    let mut grid = grids::values(board.shape(), board.values(), |value| value.to_string());
    grids::clash(&mut grid, &repeat.cells);
    grid.named = (0..board.shape().size()).collect();
    let beside = [
        say!("In a sudoku, every row, column and box must hold each number once."),
        say!("<good>The rows and columns here are good.</>"),
        say!(
            "<bad>But box {n} has two {value}s.</>",
            n = Pos::from(repeat.cells[0]).cube(board.shape()),
            value = usize::from(repeat.value)
        ),
    ];
    let question = say!(
        "So a program that checks a sudoku must look inside the boxes too. \
         **Given only the number of a box, how does it find the cells?**"
    );
    let read_out = diagrams::spoken(&grid);
    let mut scene = page(say!("Is this a sudoku?"), say!("the problem"), grid, beside, question);
    scene.narration.splice(..0, read_out);
    scene
}

pub fn addresses() -> Scene {
    let shape = sizes::usual(4);
    let beside = [
        say!("Finding a cell does not depend on the number in it, so put the numbers away."),
        say!("Each cell now shows its **address**: its row, then its column, counted from 0."),
        say!("So **23** is row 2, column 3."),
    ];
    let question = say!(
        "Box <cube>1</> is the cells 02, 03, 12 and 13. \
         **What arithmetic turns a 1 into those?** We start with the easiest box."
    );
    let grid = grids::boxes(shape, 0..shape.size());
    page(say!("Every cell has an address"), say!("addresses"), grid, beside, question)
}

fn page(title: Text, place: Text, grid: Grid, beside: [Text; 3], question: Text) -> Scene {
    let scene = Scene {
        place: place.to_string(),
        beside: vec![Pane::prose(Part::Message, beside)],
        below: vec![Pane::message(question)],
        ..Scene::of_grid(title, grid.with_room_for_rulers())
    };
    scene.narrated()
}
