//! A class's marks, and what to teach again.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use sudoku_explain::Shape;

use super::Report;
use super::reteach::{self, Reteach};
use crate::model::checker::{Entry, Form, Reply, Score, Task};
use crate::scene::{Block, Pane, Part, Role, Scene, Table, Text, say, text};
use crate::words;

/// One student's row. It holds no board, so a class of any size is small.
pub struct Mark {
    pub name: String,
    pub outcome: Outcome,
    pub ids: Vec<String>,
    topics: Vec<Reteach>,
    guesses: Vec<Guess>,
}

pub enum Outcome {
    Graded { passes: bool, score: Score, line: Option<usize> },
    Refused { why: String },
}

/// What was assumed about a submission, beyond a function that takes numbers and returns a bool.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Guess {
    Leetcode,
    Script,
    Strings,
    Rows,
    Numpy,
    Words,
    Skipped,
    BestFile,
}

impl Mark {
    /// `checkers` is the number of files that this one was the best of.
    pub fn of(report: &Report, checkers: usize) -> Self {
        let assessment = &report.assessment;
        let (grade, diagnosis, call) =
            (&assessment.grade, assessment.diagnosis(), &assessment.call);
        let is_function = matches!(call.entry, Entry::Function(_));
        let guesses = [
            (Guess::Leetcode, report.is_leetcode && grade.task == Task::Partial),
            (Guess::Script, call.entry == Entry::Script),
            (Guess::Strings, is_function && call.form == Form::Strings),
            (Guess::Rows, is_function && call.form == Form::Rows),
            (Guess::Numpy, is_function && call.form == Form::Numpy),
            (
                Guess::Words,
                !matches!(grade.transcript.replies.first(), None | Some(Reply::Bool(_)))
                    && !grade.transcript.answers.is_empty(),
            ),
            (Guess::Skipped, !grade.transcript.skipped.is_empty()),
            (Guess::BestFile, checkers > 1),
        ];
        Self {
            name: report.name.clone(),
            outcome: Outcome::Graded {
                passes: grade.passes(),
                score: assessment.score(),
                line: diagnosis.line(),
            },
            ids: match assessment.passes_with.is_some() && !assessment.has_a_mistake() {
                true => vec!["other-exercise".into()],
                false => diagnosis.findings.iter().map(|finding| finding.id()).collect(),
            },
            topics: reteach::topics(assessment),
            guesses: guesses.into_iter().filter(|guess| guess.1).map(|guess| guess.0).collect(),
        }
    }

    pub fn refused(name: String, id: &str, why: String) -> Self {
        Self {
            name,
            outcome: Outcome::Refused { why },
            ids: vec![id.into()],
            topics: Vec::new(),
            guesses: Vec::new(),
        }
    }

    /// The name follows the numbers, so that neither its length nor its direction can disturb them.
    fn lines(&self) -> Vec<Text> {
        let Outcome::Graded { passes, score, line } = self.outcome else {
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

/// `lessons` are the titles of the course, in order.
pub fn scenes(marks: &[Mark], task: Task, shape: Shape, lessons: &[String]) -> Vec<Scene> {
    let heading = match task {
        Task::Full => format!("Marks for the full task, on {}", words::board(shape)),
        Task::Partial => format!("Marks for the partial task, on {}", words::board(shape)),
    };
    let rows = marks.iter().flat_map(Mark::lines);
    let refusals = marks.iter().filter_map(|mark| match &mark.outcome {
        Outcome::Refused { why } => Some(Text::from(why)),
        Outcome::Graded { .. } => None,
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
        .filter(|mark| matches!(mark.outcome, Outcome::Graded { passes: true, .. }))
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
fn to_reteach(marks: &[Mark], lessons: &[String]) -> Vec<Vec<Text>> {
    let mut counts = BTreeMap::<&Reteach, usize>::new();
    for mark in marks {
        let once: BTreeSet<&Reteach> = mark.topics.iter().collect();
        once.into_iter().for_each(|topic| *counts.entry(topic).or_default() += 1);
    }
    let mut counts: Vec<_> = counts.into_iter().collect();
    counts.sort_by_key(|&(topic, count)| (Reverse(count), topic.lesson.is_none()));
    let row = |(topic, count): (&Reteach, usize)| {
        let lesson = match topic.lesson.and_then(|n| Some((n, lessons.get(n - 1)?))) {
            Some((number, title)) => say!("lesson {number}, {title}", number, title),
            None => say!("<quiet>no lesson</>"),
        };
        vec![say!("{count} [student|students]", count), Text::from(&topic.name), lesson]
    };
    counts.into_iter().map(row).collect()
}

fn guesses(marks: &[Mark]) -> Vec<Text> {
    const MOST_NAMED: usize = 5;
    let mut names = BTreeMap::<Guess, Vec<String>>::new();
    for mark in marks {
        mark.guesses
            .iter()
            .for_each(|&guess| names.entry(guess).or_default().push(mark.name.clone()));
    }
    let sentence = |(guess, mut names): (Guess, Vec<String>)| {
        let more = names.drain(MOST_NAMED.min(names.len())..).count();
        names.extend((more > 0).then(|| format!("{more} more")));
        say!(when guess => {
            Guess::Leetcode => "Marked on LeetCode's task, with blanks: {names}",
            Guess::Script => "Run as a script that reads a board: {names}",
            Guess::Strings => "Given one-character strings: {names}",
            Guess::Rows => "Given rows as digit strings: {names}",
            Guess::Numpy => "Given a NumPy array: {names}",
            Guess::Words => "Read as answering in words, or in 1 and 0: {names}",
            Guess::Skipped => "Marked without lines that failed while loading: {names}",
            Guess::BestFile => "The best of several files in its folder: {names}",
        }, names = words::list(names, "and"))
    };
    names.into_iter().map(sentence).collect()
}
