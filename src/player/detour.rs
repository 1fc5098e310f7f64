//! What `e` opens: the walk, whose formula can be edited, or a bare board while a question is open.

use std::time::Duration;

use super::{Action, Controls, Hint, Paged, Screen, Stepper, TryEditor, hint};
use crate::course::lesson::Excursion;
use crate::model::formula::{Axis, Lang, Terms};
use crate::model::sizes;
use crate::scene::{Part, Scene, say};
use crate::views::topic::TypedFormula;

pub struct Detour {
    walk: Stepper,
    lang: Lang,
    shows_formula: bool,
    /// Open while the formula is being changed.
    editor: Option<Box<TryEditor>>,
}

impl Detour {
    pub fn new(Excursion { timeline, frame, lang, shows_formula }: Excursion) -> Self {
        Self { walk: Stepper::new(timeline).starting_at(frame), lang, shows_formula, editor: None }
    }

    /// Whether an action leads back to the lesson. Esc first closes whatever is open here.
    pub fn is_left_by(&self, action: Action) -> bool {
        let is_plain = self.editor.is_none() && !self.walk.has_digits();
        action == Action::Explore || (action == Action::Close && is_plain)
    }

    fn edit(&mut self) {
        let shape = self.walk.scene().grids().next().map_or(sizes::usual(4), |grid| grid.shape);
        let editor = if self.shows_formula {
            TryEditor::on_right_formula(shape, self.lang)
        } else {
            let lines = Axis::BOTH.map(|axis| (axis, String::new())).into();
            TryEditor::new(&TypedFormula { lines, terms: Terms::of(self.lang), shape: Some(shape) })
        };
        self.editor = Some(Box::new(editor));
    }

    pub fn controls(&self) -> Controls {
        let mut controls = self.inner().controls();
        controls.works.push(Action::EditFormula);
        controls.on.push(Action::Explore);
        controls
    }

    fn inner(&self) -> &dyn Paged {
        match &self.editor {
            Some(editor) => &**editor,
            None => &self.walk,
        }
    }

    /// The keys that the detour adds to those of what it shows.
    fn own_keys(&self) -> Vec<Hint> {
        let edit = say!(if self.shows_formula => "edit formula", else "try a formula");
        match &self.editor {
            Some(editor) if editor.is_typing() => {
                vec![hint([Action::Close], say!("undo and close"))]
            }
            Some(_) => Vec::new(),
            None if self.walk.has_digits() => Vec::new(),
            None => {
                vec![
                    hint([Action::Close], say!("back to lesson")),
                    hint([Action::EditFormula], edit),
                ]
            }
        }
    }
}

impl Screen for Detour {
    fn scene(&self) -> Scene {
        let mut scene = self.inner().scene();
        // The lesson itself says what comes next.
        scene.hide(&[Part::Pointer]);
        scene
    }

    fn act(&mut self, action: Action) {
        match (&mut self.editor, action) {
            (Some(editor), Action::Close) if editor.is_typing() => self.editor = None,
            (Some(editor), Action::EditFormula) => editor.act(Action::Close),
            (Some(editor), _) => editor.act(action),
            (None, Action::EditFormula) => self.edit(),
            (None, _) => self.walk.act(action),
        }
    }

    fn paste(&mut self, text: &str) {
        if let Some(editor) = &mut self.editor {
            editor.paste(text);
        }
    }

    fn is_typing(&self) -> bool {
        self.inner().is_typing()
    }

    fn next_tick(&self) -> Option<Duration> {
        self.inner().next_tick()
    }

    fn hints(&self) -> Vec<Hint> {
        let mut hints = [self.own_keys(), self.inner().hints()].concat();
        let is_playing = self.next_tick().is_some();
        hints.retain(|hint| match hint.actions[..] {
            [Action::Back | Action::NextChapter] => false,
            [Action::PlayOrPause] => is_playing,
            _ => true,
        });
        hints
    }

    fn help(&self) -> Vec<Hint> {
        [self.own_keys(), self.inner().help()].concat()
    }
}
