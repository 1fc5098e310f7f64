//! What every language makes of a submission.

use anyhow::{Error, Result};

use crate::grading::calling::call::{CallPlan, Entry};
use crate::grading::examinee::{Examinee, Round};
use crate::grading::transcript::Transcript;

pub struct Prepared<'a> {
    pub plan: CallPlan,
    pub examinee: Box<dyn Examinee<Error = Error> + 'a>,
}

impl<'a> Prepared<'a> {
    /// For a checker that can answer, but not be watched or changed.
    pub fn answering(plan: CallPlan, answer: impl Fn(&Round) -> Result<Transcript> + 'a) -> Self {
        Self { plan, examinee: Box::new(OnlyAnswers(answer)) }
    }

    /// A file that does not compile or load, and so says the same whatever it is asked.
    pub fn broken(failure: Transcript, is_leetcode: bool) -> Self {
        let plan = CallPlan { is_leetcode, ..CallPlan::only(Entry::Nothing) };
        Self::answering(plan, move |_| Ok(failure.clone()))
    }
}

struct OnlyAnswers<F>(F);

impl<F: Fn(&Round) -> Result<Transcript>> Examinee for OnlyAnswers<F> {
    type Error = Error;

    fn answer(&self, round: &Round) -> Result<Transcript> {
        self.0(round)
    }
}
