//! A checker's grade on the exercise that was set, with how it was called and what else it suits.

use super::answers::Vocabulary;
use super::boards::exercise::CheckerExercise;
use super::calling::call::Call;
use super::grade::Grade;
use super::notebook::Notebook;
use super::score::Score;

/// An assessment, and what was assessed.
pub struct GradeReport {
    /// The file, or the command.
    pub name: String,
    pub notebook: Option<Notebook>,
    pub is_leetcode: bool,
    pub assessment: Assessment,
}

pub struct Assessment {
    pub exercise: CheckerExercise,
    pub call: Call,
    pub vocabulary: Vocabulary,
    /// On the exercise that was set. The verdict and the score come from this alone.
    pub grade: Grade,
    pub passes_with: Option<PassesWith>,
    /// An exercise that it fails too, but was more likely written for.
    pub better_fit: Option<(CheckerExercise, Grade)>,
}

/// What would make a failing checker pass, with no change to its code.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum PassesWith {
    Exercise(CheckerExercise),
    /// Two words that we do not know, so only the user can say that they are not backwards.
    Answers {
        yes: String,
        no: String,
    },
}

impl Assessment {
    pub fn score(&self) -> Score {
        Score::of(&self.grade)
    }

    pub fn has_answers(&self) -> bool {
        !self.grade.transcript.answers.is_empty()
    }

    /// The grade that explains a failure best.
    pub fn diagnosis(&self) -> &Grade {
        self.better_fit.as_ref().map_or(&self.grade, |(_, grade)| grade)
    }

    pub fn diagnosis_mut(&mut self) -> &mut Grade {
        self.better_fit.as_mut().map_or(&mut self.grade, |(_, grade)| grade)
    }

    /// It fails, and it is not simply right for something else.
    pub fn has_a_mistake(&self) -> bool {
        !self.grade.passes() && (self.passes_with.is_none() || self.better_fit.is_some())
    }

    /// As they would be typed.
    pub fn flags_to_pass(&self) -> Option<String> {
        self.passes_with.as_ref().map(|with| match with {
            PassesWith::Exercise(other) => other.flags_from(self.exercise),
            PassesWith::Answers { yes, no } => format!("--answers {} {}", quoted(yes), quoted(no)),
        })
    }
}

/// A learner's word, to be pasted into a shell. Every shell knows double quotes, but Unix ones
/// act on signs such as `$` and `!` inside them.
fn quoted(word: &str) -> String {
    let is_plain = |c: char| c.is_alphanumeric() || " .,:?'-_()".contains(c);
    if cfg!(windows) || word.chars().all(is_plain) {
        format!("\"{}\"", word.replace('"', "\"\""))
    } else {
        format!("'{}'", word.replace('\'', r"'\''"))
    }
}
