//! What a student is told when a person must look first.

use crate::grading::student::Obstacle;
use crate::scene::{Pane, Scene, say};

/// A student's own report, when there is no grade to give. They typed no command, so it has no flags.
pub fn not_marked(file: &str, obstacle: Obstacle) -> Scene {
    let why = say!(when obstacle => {
        Obstacle::NoProgram => "No program that can be marked was found in {file}.",
        Obstacle::NoFunction => "No function that takes a board was found in {file}.",
        Obstacle::Unopened => "{file} could not be opened.",
        Obstacle::NoTool => "{file} could not be run on the computer that does the marking.",
        Obstacle::Other => "{file} could not be marked automatically. That does not mean that it is wrong.",
    }, file);
    let opening = say!("**No score yet.** Your teacher will look at your work.");
    Scene { below: vec![Pane::message(opening), Pane::message(why)], ..Scene::default() }
}

/// The end of a student's own report, when the wrong file may have been marked.
pub fn may_be_another_file() -> Scene {
    let caveat =
        say!("This is for one of several files. Your teacher will check that it is the right one.");
    Scene { below: vec![Pane::message(caveat)], ..Scene::default() }
}
