//! Why a teacher should look at a score.

use crate::grading::assessment::GradeReport;
use crate::grading::doubt::ScoreDoubt;
use crate::scene::{Text, in_english};

impl GradeReport {
    /// Why a person should look before its score counts as a mark.
    pub fn review(&self) -> Option<Text> {
        let doubt = self.assessment.score_doubt()?;
        if let Some(flags) = self.assessment.flags_to_pass() {
            return Some(in_english!(
                "It is right for another exercise, and passes with `{flags}`.",
                flags
            ));
        }
        Some(in_english!(when doubt => {
            ScoreDoubt::DoesNotLoad => "It does not compile or load, so its score shows nothing of its work.",
            ScoreDoubt::StopsAnswering => "It stops before it has answered, so its score may leave out work that is right.",
            ScoreDoubt::RejectsGoodBoards => "It rejects good boards. One slip can do that, and hide work that is right.",
            ScoreDoubt::ChecksInPart => "It checks only some units. One slip can do that, and hide work that is right.",
            ScoreDoubt::MayDropResults => "Some kinds of unit earn nothing. It may check them and lose the result, which one slip can do.",
        }))
    }
}
