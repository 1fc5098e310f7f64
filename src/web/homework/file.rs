//! The homework's one file.

use std::collections::BTreeMap;

use serde_json::json;

use crate::course::homework::Homework;
use crate::render::html::homework::{self, CopyingPage, PythonPage};
use crate::web::file::{PLAYER_ENGINE, PLAYER_SCRIPT, payload, translation_for};

const GRADING_ENGINE: &str = include_str!("engine.generated");
const SCRIPT: &str = concat!(
    include_str!("../script/homework/editor.js"),
    include_str!("../script/homework/marks.js"),
    include_str!("../script/homework/keeping.js"),
    include_str!("../script/homework/python.js"),
    include_str!("../script/homework/grading.js"),
    include_str!("../script/homework/watching.js"),
    include_str!("../script/homework/start.js"),
);
const WORKER: &str =
    concat!(include_str!("../script/unpack.js"), include_str!("../script/worker/python.js"));
const COPYING: &str = concat!(
    include_str!("../script/words.js"),
    include_str!("../script/download.js"),
    include_str!("../script/copying/start.js"),
);

/// What a page needs to run Python.
pub struct EmbeddedPython<'a> {
    pub version: &'a str,
    /// Pyodide's files by name, gzipped and in base64.
    pub files: &'a [(&'a str, String)],
    /// Our guest's, by path.
    pub guest: &'a [(&'a str, &'a str)],
}

pub fn running_python(homework: Homework, python: &EmbeddedPython, only_ascii: bool) -> String {
    let settings = json!({
        "homework": homework,
        "translation": translation_for(&[]),
        "starter": homework.starter(),
        "file": homework.file_name(),
        "solved": homework.solved_board().values,
        "guest": BTreeMap::from_iter(python.guest.iter().copied()),
        "worker": WORKER,
    });
    homework::running_python(&PythonPage {
        title: homework.title(),
        task: homework.task_scene(),
        shape: homework.shape,
        settings: &settings.to_string(),
        script: &[PLAYER_SCRIPT, SCRIPT].concat(),
        engines: [PLAYER_ENGINE, GRADING_ENGINE].map(payload),
        pyodide_version: python.version,
        pyodide: python.files,
        only_ascii,
    })
}

/// For a class with an editor of its own: the task, and the file that tests itself.
pub fn to_copy(homework: Homework) -> String {
    homework::to_copy(&CopyingPage {
        title: homework.title(),
        task: homework.task_scene(),
        function: homework.function(),
        file_name: homework.file_name(),
        file: &homework.self_testing_file(),
        script: COPYING,
    })
}
