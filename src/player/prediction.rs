//! The one question of the walk. It can be answered, but it never stands in the way.

use sudoku_explain::Shape;

use super::field::Field;
use super::{Edit, Key};
use crate::course::question::typed;
use crate::model::Pos;
use crate::model::formula::Name;
use crate::scene::{Block, Pane, Part, Scene, say};
use crate::views::widgets::grids;

#[derive(Default)]
pub struct Prediction {
    field: Field,
    is_misread: bool,
}

/// What was predicted, and the cell that was asked for.
#[derive(Clone, Copy)]
pub struct Predicted {
    pub said: Pos,
    pub right: Pos,
}

impl Prediction {
    /// What is typed is the answer, whatever its keys do elsewhere. A few that begin no answer keep
    /// their jobs until one is begun, and → goes on unless the caret has somewhere to go.
    pub fn takes_as_text(&self, key: Key) -> bool {
        match key {
            Key::Right => !self.field.is_caret_at_end(),
            Key::Char(' ' | '.' | 'h' | 'l' | 'p' | 'q' | 'z') => !self.is_blank(),
            Key::Char(_) => true,
            _ => !self.is_blank(),
        }
    }

    pub fn is_blank(&self) -> bool {
        self.field.is_blank()
    }

    pub fn edit(&mut self, edit: Edit) {
        self.field.edit(edit);
        self.is_misread = false;
    }

    pub fn paste(&mut self, text: &str) {
        self.field.paste(text);
    }

    pub fn cell(&self, shape: Shape) -> Option<Pos> {
        let [row, col] = typed::numbers(&self.field.text(), [Name::Row, Name::Col], shape)?;
        Some(Pos::new(row, col))
    }

    pub fn ask_again(&mut self) {
        self.is_misread = true;
    }

    pub fn add_to(&self, scene: &mut Scene) {
        scene.beside.push(Pane::input(vec![self.field.as_answer()]));
        if self.is_misread {
            let how = say!("Give a row and a column, as in `0 1`.");
            scene.narration.push(how.to_string());
            scene.beside.push(Pane::prose(Part::Prompt, [how]));
        }
        if let Some(Block::Grid(grid)) = scene.figures.iter_mut().flatten().next() {
            grid.takes_answer = true;
        }
    }
}

impl Predicted {
    pub fn add_to(self, scene: &mut Scene) {
        let Self { said, right } = self;
        let verdict = say!(
            if said == right => "<good>Right!</> You said {said}.",
            else "You said {said}, but it is {right}.",
            said, right
        );
        scene.narration.insert(0, verdict.to_string());
        scene.caption.push(Pane::prose(Part::Prompt, [verdict]));
        if let Some(Block::Grid(grid)) = scene.figures.iter_mut().flatten().next()
            && said != right
            && said.row.max(said.col) < grid.shape.size()
        {
            grids::name_if_empty(grid, said);
            grids::clash(grid, &[said]);
        }
    }
}
