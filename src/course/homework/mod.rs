//! The homework: write the whole checker. We set its name and the board's form, so nothing is guessed.

mod starter;

use serde::{Deserialize, Serialize};
use sudoku_explain::Shape;

use crate::grading::boards::case::Task;
use crate::model::formula::Lang;
use crate::model::generate::{Dice, Draft};
use crate::model::{Pos, stored};
use crate::scene::{Pane, Part, Scene, Text, say};
use crate::views::widgets::grids;
use crate::words;

/// Past this, a board is too large to read in a file or to edit in a page.
pub const LARGEST: usize = 16;

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub struct Homework {
    #[serde(with = "stored")]
    pub shape: Shape,
    pub task: Task,
    /// One of [`Lang::TAUGHT`].
    pub lang: Lang,
}

impl Homework {
    pub fn function(self) -> &'static str {
        match self.lang {
            Lang::Java => "isValid",
            Lang::Csharp => "IsValid",
            _ => "is_valid",
        }
    }

    pub fn file_name(self) -> &'static str {
        match self.lang {
            Lang::Java => "Checker.java",
            Lang::Csharp => "Checker.cs",
            _ => "checker.py",
        }
    }

    pub fn title(self) -> Text {
        say!("Homework: check a {board} sudoku", board = words::board(self.shape))
    }

    pub fn solved_board(self) -> Draft {
        Draft::solved(self.shape, &mut Dice::new(0))
    }

    /// What to write, with a board that only a check of the boxes can refuse.
    pub fn task_scene(self) -> Scene {
        let (size, [yes, no]) = (self.shape.size(), self.answers());
        let rule = say!(when self.task => {
            Task::Full => "Write `{function}`. It returns `{yes}` if every **row**, every **column** and every **box** \
                holds each of 1 to {size} exactly once. If not, it returns `{no}`.",
            Task::Partial => "Write `{function}`. It returns `{yes}` if no **row**, no **column** and no **box** \
                holds a number twice. If one does, it returns `{no}`.",
        }, function = format!("{}(board)", self.function()), yes, no, size);
        let (board, twins) = self.example();
        let mut grid = grids::values(self.shape, &board.values, |value| value.to_string());
        grids::clash(&mut grid, &twins);
        let [first, second] = twins.map(|at| self.cell(at.row, at.col));
        let example = say!(
            "Here every row and column is good. But `{first}` and `{second}` are both {value}, and they are in one box. So the answer is `{no}`.",
            first,
            second,
            value = usize::from(board.get(twins[0])),
            no
        );
        let form = Text::sentences([self.about_cells(), self.about_boxes()]);
        Scene {
            above: vec![Pane::prose(Part::Message, [rule, form])],
            beside: vec![Pane::message(example)],
            ..Scene::of_grid(say!("The task"), grid)
        }
    }

    /// Each row is the one above, moved one place. With blanks, only the first box keeps a repeat.
    fn example(self) -> (Draft, [Pos; 2]) {
        let twins = [Pos::new(0, 1), Pos::new(1, 0)];
        if self.task == Task::Full {
            return (Draft::latin(self.shape), twins);
        }
        let mut board = self.solved_board();
        let (value, kept) = (board.get(twins[0]), Dice::new(0).order(board.values.len()));
        for (held, turn) in board.values.iter_mut().zip(kept) {
            if *held == value || turn % 2 == 0 {
                *held = 0;
            }
        }
        twins.into_iter().for_each(|at| board.set(at, value));
        (board, twins)
    }

    fn answers(self) -> [&'static str; 2] {
        if self.lang == Lang::Python { ["True", "False"] } else { ["true", "false"] }
    }

    fn cell(self, row: impl std::fmt::Display, col: impl std::fmt::Display) -> String {
        match self.lang {
            Lang::Csharp => format!("board[{row}, {col}]"),
            _ => format!("board[{row}][{col}]"),
        }
    }

    fn about_cells(self) -> Text {
        say!(when self.task => {
            Task::Full => "`{cell}` is a number, which may be wrong: even 0 or {too_large}.",
            Task::Partial => "`{cell}` is a number from 1 to {size}, or 0 for a blank. Blanks may repeat.",
        }, cell = self.cell("row", "col"), size = self.shape.size(), too_large = self.shape.size() + 1)
    }

    fn about_boxes(self) -> Text {
        say!(
            "The board is {board}, and a box is {height} cells tall and {width} wide.",
            board = words::board(self.shape),
            height = self.shape.height(),
            width = self.shape.width()
        )
    }
}
