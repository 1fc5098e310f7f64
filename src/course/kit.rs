//! What a teacher needs for one class, and what each part is for.

use super::homework::Homework;
use crate::model::formula::Lang;
use crate::scene::{Text, say};

pub const WORKSHEETS: usize = 30;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum KitPart {
    Plan,
    Projector,
    Keys,
    Course,
    Worksheets,
    HomeworkPage,
    HomeworkFile,
}

impl KitPart {
    pub const ALL: [Self; 7] = [
        Self::Plan,
        Self::Projector,
        Self::Keys,
        Self::Course,
        Self::Worksheets,
        Self::HomeworkPage,
        Self::HomeworkFile,
    ];

    pub fn is_for_students(self) -> bool {
        !matches!(self, Self::Plan | Self::Projector | Self::Keys)
    }

    pub fn path(self, homework: Homework) -> String {
        let folder = if self.is_for_students() { "students" } else { "teacher" };
        let file = match self {
            Self::Plan => "plan.html",
            Self::Projector => "projector.html",
            Self::Keys => "keys.html",
            Self::Course => "course.html",
            Self::Worksheets => "worksheets.html",
            Self::HomeworkPage => "homework.html",
            Self::HomeworkFile => homework.file_name(),
        };
        format!("{folder}/{file}")
    }

    pub fn name(self) -> Text {
        say!(when self => {
            Self::Plan => "The plan",
            Self::Projector => "The slides",
            Self::Keys => "The worksheets' keys",
            Self::Course => "The course",
            Self::Worksheets => "The worksheets",
            Self::HomeworkPage => "The homework",
            Self::HomeworkFile => "The homework, as a file",
        })
    }

    pub fn when_and_why(self, lang: Lang) -> Text {
        say!(when self => {
            Self::Plan => "**Before the class,** print this one page. It has each question, its minute, its answer and a likely wrong answer.",
            Self::Projector => "**In the class,** put this on the projector. PageDown, or a clicker, runs through 45 minutes. Each question comes one click before its answer.",
            Self::Keys => "**When you go over the worksheets.** Each has the number of its sheet, and the working.",
            Self::Course => "**After the class,** or for whoever missed it. It checks answers and keeps progress, and has three more lessons. The last one shows a whole checker for square boxes, which is an answer to the usual homework.",
            Self::Worksheets => "**For practice on paper.** Print them: there are {count}, all different, one to a page.",
            Self::HomeworkPage if lang == Lang::Python => "**At home.** They write the whole checker in this page, test it and watch it, with nothing installed. Then they press Hand in, and send you the file.",
            Self::HomeworkPage => "**At home.** It has the task, and a file to copy into any editor. They write the whole checker there, and send you that file.",
            Self::HomeworkFile => "**At home, in an editor.** They write the whole checker in this file, which tests itself when it is run. Then they send it to you.",
        }, count = WORKSHEETS)
    }
}
