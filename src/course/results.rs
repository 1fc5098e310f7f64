//! The file that a learner hands in. It names its questions, so it can be read without the lessons.

use serde::{Deserialize, Serialize};

use super::lesson::Lesson;
use super::progress::{Outcome, Progress};
use crate::scene::Text;

const FORMAT: u64 = 1;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Results {
    /// The format's number, under a key that says what the file is.
    explain_results: u64,
    pub name: String,
    pub lessons: Vec<LessonResult>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct LessonResult {
    pub key: String,
    pub title: String,
    pub questions: Vec<QuestionResult>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct QuestionResult {
    pub key: String,
    /// Counted from 1.
    pub slide: usize,
    pub prompt: String,
    /// `None` until it has been tried.
    pub outcome: Option<Outcome>,
}

#[derive(Debug, thiserror::Error)]
pub enum NotResults {
    #[error("this is not a file that \"Save my results\" made")]
    OtherFile,
    #[error("it was saved by a newer explain. Update yours to read it")]
    Newer,
    #[error("it is cut short or was changed: {0}")]
    Damaged(serde_json::Error),
}

impl Results {
    pub fn new<'a>(
        name: &str,
        lessons: impl Iterator<Item = &'a Lesson>,
        progress: &Progress,
    ) -> Self {
        let result = |lesson: &Lesson| {
            let record = progress.lessons.get(&lesson.key);
            let questions = lesson.slides.iter().zip(1..).filter_map(|(slide, number)| {
                let question = slide.question.as_ref()?;
                Some(QuestionResult {
                    key: question.key.clone(),
                    slide: number,
                    prompt: Text::join(question.prompt.clone(), " ").to_string(),
                    outcome: record.and_then(|record| record.answers.get(&question.key).copied()),
                })
            });
            let (key, title) = (lesson.key.clone(), lesson.heading().to_string());
            LessonResult { key, title, questions: questions.collect() }
        };
        let lessons = lessons.map(result).collect();
        Self { explain_results: FORMAT, name: name.trim().into(), lessons }
    }

    pub fn parse(text: &str) -> Result<Self, NotResults> {
        #[derive(Deserialize)]
        struct Head {
            explain_results: u64,
        }
        match serde_json::from_str(text) {
            Ok(Head { explain_results }) if explain_results > FORMAT => Err(NotResults::Newer),
            Err(_) if !text.contains("\"explain_results\"") => Err(NotResults::OtherFile),
            _ => serde_json::from_str(text).map_err(NotResults::Damaged),
        }
    }
}
