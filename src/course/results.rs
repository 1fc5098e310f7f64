//! The file that a learner hands in. It names its questions, so it can be read without the lessons.

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use super::lesson::Lesson;
use super::progress::{Outcome, Progress};
use crate::scene::Text;

const FORMAT: u64 = 1;
/// How [`Results::as_message`] begins.
const MESSAGE_START: &str = r#"{"explain_results":"#;

#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Results {
    /// The format's number, under a key that says what the file is.
    explain_results: u64,
    pub name: String,
    pub lessons: Vec<LessonResult>,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct LessonResult {
    pub key: String,
    pub title: String,
    pub questions: Vec<QuestionResult>,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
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
    #[error(
        "a part of it has lost its start, or is a downloaded file, which needs a file of its own"
    )]
    Stray,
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
            let (key, lesson) = (lesson.key.clone(), lesson.as_written());
            let record = progress.lessons.get(&key);
            let questions = lesson.slides.iter().zip(1..).filter_map(|(slide, number)| {
                let question = slide.question.as_ref()?;
                Some(QuestionResult {
                    key: question.key.clone(),
                    slide: number,
                    prompt: Text::join(question.prompt.clone(), " ").to_string(),
                    outcome: record.and_then(|record| record.answers.get(&question.key).copied()),
                })
            });
            let title = lesson.heading().to_string();
            LessonResult { key, title, questions: questions.collect() }
        };
        let lessons = lessons.map(result).collect();
        Self { explain_results: FORMAT, name: name.trim().into(), lessons }
    }

    pub fn as_file(&self) -> String {
        serde_json::to_string_pretty(self).unwrap_or_default()
    }

    /// The same JSON in ASCII, with no spaces, so that no editor's encoding and no mail
    /// program's line breaks can change it.
    pub fn as_message(&self) -> String {
        let json = serde_json::to_string(self).unwrap_or_default();
        let spelled = |unit: u16| match u8::try_from(unit) {
            Ok(byte) if byte.is_ascii_graphic() => char::from(byte).to_string(),
            _ => format!("\\u{unit:04x}"),
        };
        json.encode_utf16().map(spelled).collect()
    }

    /// Reads a file as it was downloaded, or one into which messages were pasted whole.
    pub fn parse_all(text: &str) -> Vec<Result<Self, NotResults>> {
        let unwrapped = String::from_iter(text.lines().map(str::trim));
        let as_file = Self::parse(text);
        if as_file.is_ok() || !unwrapped.contains(MESSAGE_START) {
            return vec![as_file];
        }
        let mut pieces = unwrapped.split(MESSAGE_START);
        let mut all = Vec::from_iter(stray_results(pieces.next().unwrap_or_default()));
        for piece in pieces {
            let piece = format!("{MESSAGE_START}{piece}");
            let (json, after) = piece.split_at(end_of_json(&piece).unwrap_or(piece.len()));
            all.push(Self::parse(json));
            all.extend(stray_results(after));
        }
        all
    }

    /// Whether a text claims to hold results, however damaged.
    pub fn are_in(text: &str) -> bool {
        text.contains("explain_results")
    }

    fn parse(text: &str) -> Result<Self, NotResults> {
        #[derive(Deserialize)]
        struct Head {
            explain_results: u64,
        }
        match serde_json::from_str(text) {
            Ok(Head { explain_results }) if explain_results > FORMAT => Err(NotResults::Newer),
            Err(_) if !Self::are_in(text) => Err(NotResults::OtherFile),
            _ => serde_json::from_str(text).map_err(NotResults::Damaged),
        }
    }
}

fn end_of_json(text: &str) -> Option<usize> {
    let mut values = serde_json::Deserializer::from_str(text).into_iter::<IgnoredAny>();
    values.next()?.ok()?;
    Some(values.byte_offset())
}

/// Greetings between the messages are passed over, but nobody's answers are.
fn stray_results(between: &str) -> Option<Result<Results, NotResults>> {
    between.contains(r#""outcome""#).then_some(Err(NotResults::Stray))
}
