//! The two ways to give a program its boards, and to collect its replies.

use std::io;
use std::process::Command;
use std::time::Duration;

use super::runner::RunLimits;
use super::time_spent::TimeSpent;
use crate::grading::answers::CheckerReply;
use crate::grading::examinee::Round;
use crate::grading::lines::{Listener, write_line};
use crate::grading::mishap::Mishap;
use crate::grading::transcript::Transcript;

/// In bytes, from the end of a script's last line.
const LONGEST_REPLY: usize = 60;
/// In bytes, from the end of what a script prints.
const MOST_PRINTED: usize = 4096;
/// For one board. More is a menu that has run out of input.
const MOST_LINES: usize = 100_000;
/// Not counted against a script, or a right one could run out of time on a thousand starts alone.
const TIME_TO_START: Duration = Duration::from_millis(20);

/// For a program that reads a board a line, and prints a line for each.
pub fn board_a_line(command: Command, round: &Round, limits: RunLimits) -> io::Result<Transcript> {
    let mut listener = Listener::new(round);
    let (runner, input) = (limits.for_cases(round.cases), round.as_lines());
    let (transcript, _) = runner.converse(command, input, |line| listener.hear(line))?;
    Ok(listener.add_to(transcript))
}

/// For a program that reads one board, a row a line, and prints its answer last.
pub fn start_for_each_board(
    start: impl Fn() -> Command,
    round: &Round,
    limits: RunLimits,
) -> io::Result<Transcript> {
    let (mut runner, mut replies) = (limits.for_cases(round.cases), Vec::new());
    let mut printed = String::new();
    for case in round.cases {
        let (mut input, mut lines) = (Vec::new(), 0);
        printed.clear();
        for row in case.draft.rows() {
            write_line(&mut input, row, round.call.form);
        }
        let hear = |piece: &str| {
            // A run of blank lines must not push the answer out.
            if !piece.trim().is_empty() || !printed.ends_with("\n\n") {
                printed.push_str(piece);
            }
            if printed.len() > 2 * MOST_PRINTED {
                printed = end_of(&printed, MOST_PRINTED).into();
            }
            lines += 1;
            (lines > MOST_LINES).then_some(Mishap::TooFew)
        };
        let (ran, spent) = runner.converse(start(), input, hear)?;
        let processor = spent.processor.saturating_sub(TIME_TO_START).max(runner.spent.processor);
        runner.spent = TimeSpent { processor, ..spent };
        // Many end with status 1 when they have said no.
        let ended_by_itself =
            matches!(ran.mishap, None | Some(Mishap::Crash { by_itself: true, .. }));
        if ended_by_itself && let Some(last_line) = printed.trim_end().lines().next_back() {
            let reply = end_of(last_line, LONGEST_REPLY).trim();
            replies.push(CheckerReply::Word(reply.into()));
            continue;
        }
        return Ok(Transcript { replies, mishap: ran.mishap.or(Some(Mishap::TooFew)), ..ran });
    }
    let printed = end_of(&printed, MOST_PRINTED).into();
    Ok(Transcript { replies, printed, ..Transcript::default() })
}

fn end_of(text: &str, bytes: usize) -> &str {
    &text[text.floor_char_boundary(text.len().saturating_sub(bytes))..]
}
