//! Gives a program its boards, and collects what it says.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::Command;
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use super::process::Process;
use crate::cli::interrupts::Interrupts;
use crate::model::checker::Call;
use crate::model::checker::{Case, Form, Mishap, Reply, Transcript, Vocabulary};
use crate::words;

const LONGEST_ANSWER: usize = 300;
const ERRORS_KEPT: usize = 8 * 1024;
const POLL: Duration = Duration::from_millis(20);
/// Not counted against a script, or a right one could run out of time on a thousand starts alone.
const TIME_TO_START: Duration = Duration::from_millis(20);

#[derive(Clone, Copy)]
pub struct Runner<'a> {
    pub timeout: Duration,
    pub interrupts: &'a Interrupts,
}

/// One start of a checker: its boards, how they are handed over, and what counts as an answer.
pub struct Round<'a> {
    pub runner: Runner<'a>,
    pub call: &'a Call,
    pub cases: &'a [Case],
    pub vocabulary: &'a Vocabulary,
}

impl Round<'_> {
    /// For a program that reads a board a line, and prints a line for each.
    pub fn answers(&self, command: Command) -> io::Result<Transcript> {
        let (mut input, mut replies) = (Vec::new(), Vec::new());
        for case in self.cases {
            write_line(&mut input, &case.draft.values, Form::Numbers);
        }
        let hear = |line: &str| match Reply::of(line.trim()) {
            _ if line.trim().is_empty() => None,
            _ if replies.len() == self.cases.len() => Some(Mishap::TooMany),
            reply if !self.vocabulary.could_read(&reply) => {
                Some(Mishap::NotAnAnswer(words::excerpt(reply.text())))
            }
            reply => {
                replies.push(reply);
                None
            }
        };
        let (transcript, _) = self.runner.converse(command, input, hear)?;
        let mishap =
            transcript.mishap.or((replies.len() < self.cases.len()).then_some(Mishap::TooFew));
        Ok(Transcript { replies, mishap, ..transcript })
    }

    /// For a program that reads one board, a row a line, and prints its answer last.
    pub fn answers_one_by_one(&self, start: impl Fn() -> Command) -> io::Result<Transcript> {
        let (mut replies, mut timeout) = (Vec::new(), self.runner.timeout);
        for case in self.cases {
            let (mut input, mut last, mut is_ended) = (Vec::new(), String::new(), true);
            case.draft.rows().iter().for_each(|row| write_line(&mut input, row, self.call.form));
            let hear = |piece: &str| {
                if !piece.trim().is_empty() {
                    let kept = if is_ended { 0 } else { LONGEST_ANSWER };
                    last.drain(..last.floor_char_boundary(last.len().saturating_sub(kept)));
                    last.push_str(piece);
                }
                is_ended = piece.ends_with('\n');
                None
            };
            let (ran, used) = Runner { timeout, ..self.runner }.converse(start(), input, hear)?;
            timeout = timeout.saturating_sub(used.saturating_sub(TIME_TO_START));
            let mishap = match ran.mishap {
                // Many end with status 1 when they have said no.
                Some(Mishap::Crash { by_itself: true, .. }) | None if !last.is_empty() => None,
                Some(Mishap::Hang(_)) => Some(Mishap::Hang(self.runner.timeout)),
                mishap => mishap.or(Some(Mishap::TooFew)),
            };
            if mishap.is_some() {
                return Ok(Transcript { replies, mishap, ..ran });
            }
            let end = last.trim_end();
            replies.push(Reply::Word(
                end[end.floor_char_boundary(end.len().saturating_sub(60))..].trim().into(),
            ));
        }
        Ok(Transcript { replies, ..Transcript::default() })
    }
}

impl Runner<'_> {
    /// Runs a tool to its end, with no input and no use for its output.
    pub fn finish(&self, command: Command) -> io::Result<Transcript> {
        Ok(self.converse(command, Vec::new(), |_| None)?.0)
    }

    /// Runs a program until it ends, passes a limit, or says what `hear` objects to. With how it
    /// ended comes the time that it took.
    fn converse(
        &self,
        command: Command,
        input: Vec<u8>,
        mut hear: impl FnMut(&str) -> Option<Mishap>,
    ) -> io::Result<(Transcript, Duration)> {
        let mut process = Process::start(command, self.timeout, self.interrupts)?;
        let child = &mut process.child;
        let (Some(mut stdin), Some(output), Some(errors)) =
            (child.stdin().take(), child.stdout().take(), child.stderr().take())
        else {
            return Err(io::Error::other("its pipes could not be opened"));
        };
        // These threads end when the pipes close. None is joined: a stray process could hold one open.
        // A failed write means that the program stopped reading, which its answers will show.
        thread::spawn(move || stdin.write_all(&input));
        let (lines, (kept, errors_ended)) = (lines_of(output), tail_of(errors));
        let mut ended = None;
        let mishap = loop {
            let mishap = match (lines.recv_timeout(POLL), ended) {
                (Ok(line), _) => hear(&line),
                // It has ended, and all that it printed has been read.
                (Err(_), Some(status)) => break crash(status),
                (Err(_), None) => {
                    ended = process.ending()?;
                    None
                }
            };
            if let Some(mishap) = mishap.or(process.look()?) {
                break Some(mishap);
            }
        };
        let used = process.used;
        drop(process);
        let _ = errors_ended.recv_timeout(10 * POLL);
        let errors =
            kept.lock().map(|kept| String::from_utf8_lossy(&kept).into_owned()).unwrap_or_default();
        Ok((Transcript { mishap, errors, ..Transcript::default() }, used))
    }
}

fn crash(status: std::process::ExitStatus) -> Option<Mishap> {
    let by_itself = matches!(status.code(), Some(0..=255));
    (!status.success()).then(|| Mishap::Crash { status: status.to_string(), by_itself })
}

fn write_line(input: &mut Vec<u8>, values: &[u8], form: Form) {
    let mut digits = itoa::Buffer::new();
    for (n, &value) in values.iter().enumerate() {
        input.extend((n > 0 && form == Form::Numbers).then_some(b' '));
        input.extend(
            if value == 0 && form == Form::Strings { "." } else { digits.format(value) }.bytes(),
        );
    }
    input.push(b'\n');
}

/// The channel is bounded and long lines come in pieces, so endless output takes no memory.
fn lines_of(output: impl Read + Send + 'static) -> Receiver<String> {
    let (sender, lines) = mpsc::sync_channel(1024);
    thread::spawn(move || {
        let (mut output, mut line) = (BufReader::new(output), Vec::new());
        while output
            .by_ref()
            .take(LONGEST_ANSWER as u64)
            .read_until(b'\n', &mut line)
            .is_ok_and(|count| count > 0)
            && sender.send(String::from_utf8_lossy(&line).into_owned()).is_ok()
        {
            line.clear();
        }
    });
    lines
}

/// The last bytes read so far, and a channel that closes at the end of the stream.
fn tail_of(mut errors: impl Read + Send + 'static) -> (Arc<Mutex<Vec<u8>>>, Receiver<()>) {
    let (kept, (open, ended)) = (Arc::new(Mutex::new(Vec::new())), mpsc::channel());
    let shared = Arc::clone(&kept);
    thread::spawn(move || {
        let mut chunk = [0; ERRORS_KEPT];
        while let Ok(count @ 1..) = errors.read(&mut chunk)
            && let Ok(mut kept) = shared.lock()
        {
            kept.extend_from_slice(&chunk[..count]);
            let surplus = kept.len().saturating_sub(ERRORS_KEPT);
            kept.drain(..surplus);
        }
        drop(open);
    });
    (kept, ended)
}
