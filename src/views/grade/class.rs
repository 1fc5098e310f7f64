//! A class's marks, and what to teach again.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use sudoku_explain::Shape;

use super::reteach::Reteach;
use super::student_mark::{Assumption, MarkOutcome, StudentMark};
use crate::grading::boards::case::Task;
use crate::scene::{Block, Pane, Part, Scene, Table, Text, in_english};
use crate::words;

pub struct LessonName {
    pub id: String,
    pub title: String,
}

/// What was taken for a class or for one student, where no names showed which it was.
pub enum LayoutGuess {
    Class(String),
    OneStudent(String),
}

impl LayoutGuess {
    pub fn in_words(&self) -> Text {
        let (Self::Class(folder) | Self::OneStudent(folder)) = self;
        in_english!(when self => {
            Self::Class(_) => "Taken for the class, with a student in each file or folder: {folder}",
            Self::OneStudent(_) => "Taken for one student's work: {folder}",
        }, folder)
    }
}

/// `lessons` are those of the course, in order.
pub fn scenes(
    marks: &[StudentMark],
    layout: &[LayoutGuess],
    task: Task,
    shape: Shape,
    lessons: &[LessonName],
) -> Vec<Scene> {
    let heading = match task {
        Task::Full => format!("Marks for the full task, on {}", words::board(shape)),
        Task::Partial => format!("Marks for the partial task, on {}", words::board(shape)),
    };
    let rows = |is_for_review: bool| {
        let marks = marks.iter().filter(|mark| mark.review.is_some() == is_for_review);
        Block::Lines(marks.flat_map(StudentMark::lines).collect())
    };
    let assumed = layout.iter().map(LayoutGuess::in_words).chain(guesses(marks));
    let sections = [
        ("Look at these yourself before you give a mark", rows(true)),
        (&*heading, rows(false)),
        ("What was assumed", Block::List(assumed.collect())),
        (
            "What to teach again",
            Block::Table(Table { rows: to_reteach(marks, lessons), numeric: false }),
        ),
    ];
    let sections = sections.into_iter().filter(|(_, block)| !block.spoken().is_empty());
    let section = |(title, block)| {
        Scene { above: vec![Pane::new(Part::Message, block)], ..Scene::titled(title) }
            .narrated()
            .announced()
    };
    let below = vec![Pane::message(total(marks))];
    sections.map(section).chain([Scene { below, ..Scene::default() }.narrated()]).collect()
}

fn total(marks: &[StudentMark]) -> Text {
    let settled = Vec::from_iter(marks.iter().filter(|mark| mark.review.is_none()));
    let passes =
        |mark: &&&StudentMark| matches!(mark.outcome, MarkOutcome::Graded { passes: true, .. });
    let (all, passed) = (marks.len(), settled.iter().filter(passes).count());
    if settled.len() == all {
        return in_english!("**{passed} of {all} passed.**", passed, all);
    }
    in_english!(
        "**{passed} of {all} passed,** {failed} failed, and {waiting} [is|are] for you to review.",
        passed,
        all,
        failed = settled.len() - passed,
        waiting = all - settled.len(),
    )
}

/// The commonest mistake first.
fn to_reteach(marks: &[StudentMark], lessons: &[LessonName]) -> Vec<Vec<Text>> {
    let mut counts = BTreeMap::<&Reteach, usize>::new();
    for mark in marks {
        let once: BTreeSet<&Reteach> = mark.to_reteach.iter().collect();
        once.into_iter().for_each(|topic| *counts.entry(topic).or_default() += 1);
    }
    let mut counts: Vec<_> = counts.into_iter().collect();
    let place = |topic: &Reteach| lessons.iter().position(|it| Some(&*it.id) == topic.lesson);
    counts.sort_by_key(|&(topic, count)| (Reverse(count), place(topic).unwrap_or(lessons.len())));
    let row = |(topic, count): (&Reteach, usize)| {
        let lesson = match place(topic) {
            Some(n) => {
                in_english!("lesson {number}, {title}", number = n + 1, title = &lessons[n].title)
            }
            None => in_english!("<quiet>no lesson</>"),
        };
        vec![in_english!("{count} [student|students]", count), Text::from(&topic.name), lesson]
    };
    counts.into_iter().map(row).collect()
}

fn guesses(marks: &[StudentMark]) -> Vec<Text> {
    const MOST_NAMED: usize = 5;
    let mut names = BTreeMap::<Assumption, Vec<String>>::new();
    for mark in marks {
        mark.guesses.iter().for_each(|&guess| names.entry(guess).or_default().push(mark.who()));
    }
    let sentence = |(guess, mut names): (Assumption, Vec<String>)| {
        let more = names.drain(MOST_NAMED.min(names.len())..).count();
        names.extend((more > 0).then(|| format!("{more} more")));
        in_english!(when guess => {
            Assumption::Leetcode => "Marked on LeetCode's task, with blanks: {names}",
            Assumption::Script => "Run as a script that reads a board: {names}",
            Assumption::Strings => "Given one-character strings: {names}",
            Assumption::Rows => "Given rows as digit strings: {names}",
            Assumption::Numpy => "Given a NumPy array: {names}",
            Assumption::Words => "Read as answering in words, or in 1 and 0: {names}",
            Assumption::Skipped => "Marked without lines that failed while loading: {names}",
            Assumption::BestFile => "The best of several files in its folder: {names}",
        }, names = words::list(names, "and"))
    };
    names.into_iter().map(sentence).collect()
}
