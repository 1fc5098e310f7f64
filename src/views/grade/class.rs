//! A class's marks, and what to teach again.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use sudoku_explain::Shape;

use super::reteach::{self, Reteach};
use crate::grading::answers::CheckerReply;
use crate::grading::assessment::GradeReport;
use crate::grading::boards::case::Task;
use crate::grading::calling::call::{BoardForm, Entry};
use crate::grading::score::Score;
use crate::scene::{Block, Pane, Part, Role, Scene, Table, Text, say, text};
use crate::words;

/// One student's row. It holds no board, so a class of any size is small.
pub struct StudentMark {
    pub name: String,
    pub outcome: MarkOutcome,
    pub ids: Vec<String>,
    topics: Vec<Reteach>,
    guesses: Vec<Assumption>,
}

pub enum MarkOutcome {
    Graded { passes: bool, score: Score, line: Option<usize> },
    Refused { why: String },
}

/// What was assumed about a submission, beyond a function that takes numbers and returns a bool.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Assumption {
    Leetcode,
    Script,
    Strings,
    Rows,
    Numpy,
    Words,
    Skipped,
    BestFile,
}

impl StudentMark {
    /// `checkers` is the number of files that this one was the best of.
    pub fn of(report: &GradeReport, checkers: usize) -> Self {
        let assessment = &report.assessment;
        let (grade, diagnosis, call) =
            (&assessment.grade, assessment.diagnosis(), &assessment.call);
        let is_function = matches!(call.entry, Entry::Function(_));
        let guesses = [
            (Assumption::Leetcode, report.is_leetcode && grade.task == Task::Partial),
            (Assumption::Script, call.entry == Entry::Script),
            (Assumption::Strings, is_function && call.form == BoardForm::Strings),
            (Assumption::Rows, is_function && call.form == BoardForm::Rows),
            (Assumption::Numpy, is_function && call.form == BoardForm::Numpy),
            (
                Assumption::Words,
                !matches!(grade.transcript.replies.first(), None | Some(CheckerReply::Bool(_)))
                    && !grade.transcript.answers.is_empty(),
            ),
            (Assumption::Skipped, !grade.transcript.skipped.is_empty()),
            (Assumption::BestFile, checkers > 1),
        ];
        Self {
            name: report.name.clone(),
            outcome: MarkOutcome::Graded {
                passes: grade.passes(),
                score: assessment.score(),
                line: diagnosis.line(),
            },
            ids: if assessment.passes_with.is_some() && !assessment.has_a_mistake() {
                vec!["other-exercise".into()]
            } else {
                diagnosis.findings.iter().map(|finding| finding.id()).collect()
            },
            topics: reteach::topics(assessment),
            guesses: guesses
                .into_iter()
                .filter_map(|(guess, holds)| holds.then_some(guess))
                .collect(),
        }
    }

    pub fn refused(name: String, id: &str, why: String) -> Self {
        Self {
            name,
            outcome: MarkOutcome::Refused { why },
            ids: vec![id.into()],
            topics: Vec::new(),
            guesses: Vec::new(),
        }
    }

    /// The name follows the numbers, so that neither its length nor its direction can disturb them.
    fn lines(&self) -> Vec<Text> {
        let MarkOutcome::Graded { passes, score, line } = self.outcome else {
            return vec![text![Role::Bad.on("error"), "      ", &self.name]];
        };
        let verdict = if passes { Role::Good.on("pass") } else { Role::Bad.on("fail") };
        let mistakes = words::list(self.topics.iter().map(|topic| &topic.name), "and");
        let why = match line {
            Some(line) => say!("<quiet>{mistakes}, at line {line}</>", mistakes, line),
            None => Role::Quiet.on(mistakes),
        };
        let why = (!passes && !why.is_empty()).then(|| text![" ".repeat(13), why]);
        [text![verdict, format!(" {:>4}  ", score.total), &self.name]]
            .into_iter()
            .chain(why)
            .collect()
    }
}

pub struct LessonName {
    pub id: String,
    pub title: String,
}

/// `lessons` are those of the course, in order.
pub fn scenes(
    marks: &[StudentMark],
    task: Task,
    shape: Shape,
    lessons: &[LessonName],
) -> Vec<Scene> {
    let heading = match task {
        Task::Full => format!("Marks for the full task, on {}", words::board(shape)),
        Task::Partial => format!("Marks for the partial task, on {}", words::board(shape)),
    };
    let rows = marks.iter().flat_map(StudentMark::lines);
    let refusals = marks.iter().filter_map(|mark| match &mark.outcome {
        MarkOutcome::Refused { why } => Some(Text::from(why)),
        MarkOutcome::Graded { .. } => None,
    });
    let sections = [
        (&*heading, Block::Lines(rows.collect())),
        ("Not marked", Block::List(refusals.collect())),
        ("What was assumed", Block::List(guesses(marks))),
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
    let passed = marks
        .iter()
        .filter(|mark| matches!(mark.outcome, MarkOutcome::Graded { passes: true, .. }))
        .count();
    let total = say!("**{passed} of {all} passed.**", passed, all = marks.len());
    let below = vec![Pane::message(total)];
    sections.map(section).chain([Scene { below, ..Scene::default() }.narrated()]).collect()
}

/// A student's own report, when there is no grade to give.
pub fn refusal(why: &str) -> Scene {
    Scene { below: vec![Pane::message(say!("**Not marked:** {why}", why))], ..Scene::default() }
}

/// The commonest mistake first.
fn to_reteach(marks: &[StudentMark], lessons: &[LessonName]) -> Vec<Vec<Text>> {
    let mut counts = BTreeMap::<&Reteach, usize>::new();
    for mark in marks {
        let once: BTreeSet<&Reteach> = mark.topics.iter().collect();
        once.into_iter().for_each(|topic| *counts.entry(topic).or_default() += 1);
    }
    let mut counts: Vec<_> = counts.into_iter().collect();
    let place = |topic: &Reteach| lessons.iter().position(|it| Some(&*it.id) == topic.lesson);
    counts.sort_by_key(|&(topic, count)| (Reverse(count), place(topic).unwrap_or(lessons.len())));
    let row = |(topic, count): (&Reteach, usize)| {
        let lesson = match place(topic) {
            Some(n) => say!("lesson {number}, {title}", number = n + 1, title = &lessons[n].title),
            None => say!("<quiet>no lesson</>"),
        };
        vec![say!("{count} [student|students]", count), Text::from(&topic.name), lesson]
    };
    counts.into_iter().map(row).collect()
}

fn guesses(marks: &[StudentMark]) -> Vec<Text> {
    const MOST_NAMED: usize = 5;
    let mut names = BTreeMap::<Assumption, Vec<String>>::new();
    for mark in marks {
        mark.guesses
            .iter()
            .for_each(|&guess| names.entry(guess).or_default().push(mark.name.clone()));
    }
    let sentence = |(guess, mut names): (Assumption, Vec<String>)| {
        let more = names.drain(MOST_NAMED.min(names.len())..).count();
        names.extend((more > 0).then(|| format!("{more} more")));
        say!(when guess => {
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
