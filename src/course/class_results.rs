//! A class's results side by side, and the questions that it found hardest.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use super::progress::Outcome;
use super::results::Results;
use crate::scene::{Block, Pane, Part, Role, Scene, Table, Text, in_english, text};
use crate::words;

pub const CAVEAT: &str = "Students can edit these files, and a page holds its own answers. \
                          They show what to teach again, and are no proof against cheating.";
const MOST_LISTED: usize = 5;
const LONGEST_NAME: usize = 28;
const LONGEST_PROMPT: usize = 160;

#[derive(Default)]
pub struct ClassResults {
    /// Those of every file, in the order in which they were first met.
    pub questions: Vec<Asked>,
    /// By name.
    pub students: Vec<StudentResults>,
}

pub struct Asked {
    pub lesson: String,
    pub slide: usize,
    pub prompt: String,
}

pub struct StudentResults {
    pub name: String,
    pub file: String,
    /// For each question that their page had, by its place in [`ClassResults::questions`].
    pub outcomes: BTreeMap<usize, Option<Outcome>>,
}

impl StudentResults {
    fn count(&self, counts: impl Fn(Outcome) -> bool) -> usize {
        self.outcomes.values().flatten().filter(|&&outcome| counts(outcome)).count()
    }

    /// Right, right at the first try, tried, and all the questions.
    pub fn totals(&self) -> [usize; 4] {
        [
            self.count(|outcome| outcome >= Outcome::RightLater),
            self.count(|outcome| outcome == Outcome::RightFirstTime),
            self.count(|_| true),
            self.outcomes.len(),
        ]
    }
}

impl ClassResults {
    /// Each with the name of its file.
    pub fn new(files: Vec<(String, Results)>) -> Self {
        let (mut class, mut places) = (Self::default(), HashMap::new());
        for (file, Results { name, lessons, .. }) in files {
            let mut outcomes = BTreeMap::new();
            for lesson in lessons {
                for question in lesson.questions {
                    let key = (lesson.key.clone(), question.key);
                    let place = places.entry(key).or_insert(class.questions.len());
                    let is_new = *place == class.questions.len();
                    if is_new {
                        let (slide, prompt) = (question.slide, question.prompt);
                        class.questions.push(Asked { lesson: lesson.title.clone(), slide, prompt });
                    }
                    outcomes.insert(*place, question.outcome);
                }
            }
            class.students.push(StudentResults { name, file, outcomes });
        }
        class.students.sort_by_cached_key(|student| student.name.to_lowercase());
        class
    }

    /// How many files have each name, in lower case. Where there are two, only the file tells them apart.
    fn namesakes(&self) -> HashMap<String, usize> {
        let mut counts = HashMap::new();
        for student in &self.students {
            *counts.entry(student.name.to_lowercase()).or_default() += 1;
        }
        counts
    }

    /// A line for each of the questions that most students got wrong or gave up on at first.
    pub fn most_missed(&self) -> Vec<Text> {
        let counted = self.questions.iter().enumerate().map(|(place, asked)| {
            let tries = self.students.iter().filter_map(|student| *student.outcomes.get(&place)?);
            let missed = tries.clone().filter(|&outcome| outcome < Outcome::RightFirstTime);
            (missed.count(), tries.count(), asked)
        });
        let mut counted = Vec::from_iter(counted.filter(|&(missed, ..)| missed > 0));
        counted.sort_by_key(|&(missed, tried, _)| (Reverse(missed), tried));
        let line = |&(missed, tried, asked): &(usize, usize, &Asked)| {
            in_english!(
                "**Missed by {missed} of {tried}:** {prompt} <quiet>({lesson}, slide {slide})</>",
                missed,
                tried,
                lesson = words::excerpt(&asked.lesson),
                slide = asked.slide,
                prompt = words::shortened(&asked.prompt, LONGEST_PROMPT),
            )
        };
        counted.iter().take(MOST_LISTED).map(line).collect()
    }

    pub fn scene(&self) -> Scene {
        let namesakes = self.namesakes();
        let row = |student: &StudentResults| {
            let [right, first, tried, all] = student.totals();
            let name = words::shortened(&student.name, LONGEST_NAME);
            let name = if namesakes[&student.name.to_lowercase()] > 1 || name.is_empty() {
                in_english!("{name} <quiet>({file})</>", name, file = &student.file)
            } else {
                name.into()
            };
            vec![name, right.into(), first.into(), tried.into(), all.into()]
        };
        let headings = ["student", "right", "at the first try", "tried", "questions"];
        let headings = headings.map(|heading| Role::Quiet.on(heading)).into();
        let rows = [headings].into_iter().chain(self.students.iter().map(row)).collect();
        let mut missed = self.most_missed();
        let heading = if missed.is_empty() {
            in_english!("Nobody missed a question that they tried.")
        } else {
            in_english!("**Most missed** at the first try, out of those who tried:")
        };
        missed.insert(0, heading);
        let below = vec![
            Pane::new(Part::Message, Block::Table(Table { rows, numeric: true })),
            Pane::list(missed),
            Pane::message(Role::Quiet.on(CAVEAT)),
        ];
        let mut title = in_english!("Results from {n} [file|files]", n = self.students.len());
        if let [first, rest @ ..] = &self.questions[..]
            && rest.iter().all(|asked| asked.lesson == first.lesson)
        {
            title = text![words::excerpt(&first.lesson), " · ", title];
        }
        Scene { below, ..Scene::titled(title) }.narrated()
    }
}
