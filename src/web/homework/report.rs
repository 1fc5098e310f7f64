//! What the page shows after a test.

use serde::Serialize;

use super::python::Prints;
use crate::grading::assessment::GradeReport;
use crate::grading::grade::Grade;
use crate::grading::mishap::Mishap;
use crate::render::html;
use crate::scene::{Pane, Part, Scene, Text, say};
use crate::views::grade::in_page::MarkedLine;

/// script/homework/grading.js describes each field.
#[derive(Serialize)]
pub struct ShownReport {
    html: String,
    said: String,
    marks: Vec<MarkedLine>,
}

impl ShownReport {
    pub fn of(report: &GradeReport, prints: Option<Prints>) -> Self {
        let scene = report.in_a_page();
        let grade = &report.assessment.grade;
        let printed = prints.filter(|it| !it.text.is_empty()).map(|it| printed(&it, grade));
        Self {
            html: html::homework::report(&scene, printed.as_ref()),
            said: scene.narration.first().cloned().unwrap_or_default(),
            marks: report.marked_lines(),
        }
    }

    /// For code that cannot be tested at all.
    pub fn refusal(why: Text) -> Self {
        let scene = Scene { above: vec![Pane::message(why.clone())], ..Scene::default() };
        Self {
            html: html::homework::report(&scene, None),
            said: why.to_string(),
            marks: Vec::new(),
        }
    }
}

fn printed(prints: &Prints, grade: &Grade) -> Scene {
    let title = say!(when grade.transcript.mishap => {
        Some(Mishap::WontLoad(_)) => "What it printed as it loaded",
        _ if grade.passes() => "What it printed, as it loaded and then on one good board",
        _ => "What it printed, as it loaded and then on the board that it gets wrong",
    });
    let lines = prints.text.lines().map(|line| Text::from(line.replace('\t', "    ")));
    let cut =
        prints.is_cut_short.then(|| Pane::message(say!("It printed more, which is left out.")));
    Scene {
        above: vec![Pane::lines(Part::Message, lines)],
        below: Vec::from_iter(cut),
        ..Scene::titled(title)
    }
}
