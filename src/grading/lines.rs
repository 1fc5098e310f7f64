//! Boards as lines of text, and a line in reply to each.

use std::time::Duration;

use super::answers::CheckerReply;
use super::boards::case::Case;
use super::calling::call::BoardForm;
use super::examinee::Round;
use super::mishap::Mishap;
use super::transcript::Transcript;
use crate::words;

/// The usual limit is 10 seconds for each so many cells, which every board up to 16×16 stays within.
const CELLS_PER_TIMEOUT: usize = 2_000_000;

pub fn usual_time_for(cases: &[Case]) -> Duration {
    let cells: usize = cases.iter().map(|case| case.draft.values.len()).sum();
    Duration::from_secs(10 * cells.div_ceil(CELLS_PER_TIMEOUT).max(1) as u64)
}

impl Round<'_> {
    /// A board a line.
    pub fn as_lines(&self) -> Vec<u8> {
        let mut input = Vec::new();
        for case in self.cases {
            write_line(&mut input, &case.draft.values, BoardForm::Numbers);
        }
        input
    }
}

pub fn write_line(input: &mut Vec<u8>, values: &[u8], form: BoardForm) {
    let mut digits = itoa::Buffer::new();
    for (n, &value) in values.iter().enumerate() {
        if n > 0 && form == BoardForm::Numbers {
            input.push(b' ');
        }
        let is_dot = value == 0 && form == BoardForm::Strings;
        input.extend(if is_dot { "." } else { digits.format(value) }.bytes());
    }
    input.push(b'\n');
}

/// Collects the replies to one round.
pub struct Listener<'a> {
    round: &'a Round<'a>,
    replies: Vec<CheckerReply>,
}

impl<'a> Listener<'a> {
    pub fn new(round: &'a Round<'a>) -> Self {
        Self { round, replies: Vec::new() }
    }

    /// Gives the reason to stop listening, if this line is one.
    pub fn hear(&mut self, line: &str) -> Option<Mishap> {
        if line.trim().is_empty() {
            return None;
        }
        if self.replies.len() == self.round.cases.len() {
            return Some(Mishap::TooMany);
        }
        let reply = CheckerReply::of(line.trim());
        if !self.round.vocabulary.could_read(&reply) {
            return Some(Mishap::NotAnAnswer(words::excerpt(reply.text())));
        }
        self.replies.push(reply);
        None
    }

    /// `ran` says how the program ended.
    pub fn add_to(self, ran: Transcript) -> Transcript {
        let too_few = (self.replies.len() < self.round.cases.len()).then_some(Mishap::TooFew);
        Transcript { replies: self.replies, mishap: ran.mishap.or(too_few), ..ran }
    }
}
