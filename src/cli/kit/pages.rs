//! The words of a kit's index and of its plan.

use std::path::Path;

use crate::cli::homework::marking_command;
use crate::course::homework::Homework;
use crate::course::kit::KitPart;
use crate::course::{lesson, plan};
use crate::model::formula::Lang;
use crate::render::html::kit::{self, IndexLink, IndexSection, PlanRow};
use crate::scene::say;

/// `locale` is as the user gave it.
pub fn index(homework: Homework, parts: &[KitPart], locale: Option<&Path>) -> String {
    let in_their_language = locale
        .and_then(Path::file_name)
        .map(|it| format!(" --locale {}", it.display()))
        .unwrap_or_default();
    let link = |&part: &KitPart| IndexLink {
        path: part.path(homework),
        name: part.name(),
        about: part.when_and_why(homework.lang),
    };
    let links = |for_students| {
        parts.iter().filter(|it| it.is_for_students() == for_students).map(link).collect()
    };
    let sections = [
        IndexSection {
            heading: say!("For you"),
            about: say!("The folder `teacher` gives answers away, so keep it to yourself."),
            links: links(false),
            commands: Vec::new(),
        },
        IndexSection {
            heading: say!("For your students"),
            about: say!(
                "Hand out the files in the folder `students`, as downloads. Each works alone."
            ),
            links: links(true),
            commands: Vec::new(),
        },
        IndexSection {
            heading: say!("Marking"),
            about: say!(
                "This alone needs the program `explain`. In place of `FOLDER`, name the folder or the zip of what they handed in. The first line marks the homework, and writes a report for each student. The second makes a table of the results that they saved from the course."
            ),
            links: Vec::new(),
            commands: vec![
                format!("{} --feedback reports{in_their_language}", marking_command(homework)),
                "explain lesson --results FOLDER".into(),
            ],
        },
        IndexSection {
            heading: say!("The score"),
            about: say!(if homework.lang == Lang::Python =>
                "A right checker gets 100. One that a small fix would make right loses 10 for each slip. Any other gets up to 30 each for rows, columns and boxes. Mark the rows that have a note under `review` yourself.",
                else "A right checker gets 100. Any other gets up to 30 each for rows, columns and boxes. In this language one small slip can score 0, so mark the rows that have a note under `review` yourself."),
            links: Vec::new(),
            commands: Vec::new(),
        },
    ];
    let title = say!("Sudoku boxes: a class in {lang}", lang = homework.lang.to_string());
    let about = say!(
        "Your students learn to find the cells of a sudoku's boxes: they shrink the problem, find the pattern, and grow it back. They should have seen a `for` loop. Every page opens from disk, with no network."
    );
    kit::index(&title, &about, &sections)
}

pub fn plan(lang: Lang) -> String {
    let mut rows = Vec::new();
    for lesson in plan::plan(&lesson::course(lang)) {
        rows.push(PlanRow::Heading(lesson.minute, lesson.heading));
        rows.extend(lesson.questions.into_iter().map(|asked| {
            PlanRow::Question(
                asked.minute,
                [vec![asked.question], asked.answer, asked.likely_wrong],
            )
        }));
    }
    let about = say!(
        "PageDown goes on, and PageUp back. At a question, type what the room says and press Enter, or press PageDown for the answer. It passes over lessons 6, 8 and 9, which are for another day. The minutes are estimates, and the wrong answers are what known slips would give."
    );
    let headings = [say!("Minute"), say!("Question"), say!("Answer"), say!("Likely wrong answer")];
    kit::plan(&say!("Sudoku boxes: the plan for 45 minutes"), &about, &headings, &rows)
}
