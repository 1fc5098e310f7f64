//! Runs a program within its limits, and listens to it.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::iter;
use std::process::{Command, ExitStatus};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use super::interrupts::Interrupts;
use super::process::Process;
use super::time_spent::TimeSpent;
use crate::grading::boards::case::Case;
use crate::grading::lines::usual_time_for;
use crate::grading::mishap::Mishap;
use crate::grading::transcript::Transcript;

/// In bytes. A longer line is heard in pieces.
const LONGEST_LINE: usize = 300;
/// Past this many it is timed by the wall, since it spends most of its time waiting for us to listen.
const MOST_LINES: usize = 250_000;
/// After so many, lines are left to gather, since waking for each is much of our work in a class.
const LINES_HEARD_AT_ONCE: u64 = 50;
const TIME_TO_GATHER_LINES: Duration = Duration::from_millis(1);
const ERRORS_KEPT: usize = 8 * 1024;
const POLL: Duration = Duration::from_millis(20);
/// For its last output to reach us. It is waited out only if a stray process holds a pipe open.
const TIME_TO_DRAIN: Duration = Duration::from_secs(3);
/// In bytes. Every system's pipe holds this much.
const FITS_A_PIPE: usize = 4096;

/// What the user allows.
#[derive(Clone, Copy)]
pub struct RunLimits<'a> {
    /// In processor time. `None` for a time that suits the boards.
    pub timeout: Option<Duration>,
    pub interrupts: &'a Interrupts,
}

impl<'a> RunLimits<'a> {
    pub fn for_cases(self, cases: &[Case]) -> Runner<'a> {
        self.allowing(self.timeout.unwrap_or_else(|| usual_time_for(cases)))
    }

    /// For work of ours, which the user's timeout does not cover.
    pub fn allowing(self, timeout: Duration) -> Runner<'a> {
        Runner { timeout, spent: TimeSpent::default(), interrupts: self.interrupts }
    }
}

#[derive(Clone, Copy)]
pub struct Runner<'a> {
    pub timeout: Duration,
    /// By earlier starts that share the timeout.
    pub spent: TimeSpent,
    pub interrupts: &'a Interrupts,
}

impl<'a> Runner<'a> {
    /// Runs a tool to its end, with no input and no use for its output.
    pub fn finish(&self, command: Command) -> io::Result<Transcript> {
        let (transcript, _) = self.converse(command, Vec::new(), |_| None)?;
        Ok(transcript)
    }

    pub fn start(&self, command: Command) -> io::Result<Process<'a>> {
        Process::start(command, self.spent, self.interrupts)
    }

    /// Runs a program until it ends, passes a limit, or says what `hear` objects to. With how it
    /// ended comes all the time spent so far.
    pub fn converse(
        &self,
        command: Command,
        input: Vec<u8>,
        hear: impl FnMut(&str) -> Option<Mishap>,
    ) -> io::Result<(Transcript, TimeSpent)> {
        self.converse_with(self.start(command)?, input, hear)
    }

    /// The same, for one that has been started already.
    pub fn converse_with(
        &self,
        mut process: Process,
        input: Vec<u8>,
        mut hear: impl FnMut(&str) -> Option<Mishap>,
    ) -> io::Result<(Transcript, TimeSpent)> {
        let child = &mut process.child;
        let (Some(stdin), Some(output), Some(errors)) =
            (child.stdin().take(), child.stdout().take(), child.stderr().take())
        else {
            return Err(io::Error::other("its pipes could not be opened"));
        };
        // Their threads end when the pipes close. None is joined: a stray process could hold one open.
        feed(stdin, input);
        let (lines, (kept, errors_ended)) = (lines_of(output), tail_of(errors));
        let (mut lines_heard, start) = (0, Instant::now());
        let outcome = loop {
            let objection = match lines.recv_timeout(POLL) {
                Ok(_) if lines_heard > MOST_LINES && start.elapsed() > self.timeout => {
                    Some(Mishap::Hang(self.timeout))
                }
                Ok(line) => {
                    lines_heard += 1;
                    hear(&line)
                }
                Err(_) => match process.ending()? {
                    Some(status) => break Ok(status),
                    None => None,
                },
            };
            if let Some(mishap) = objection.or(process.look(self.timeout)?) {
                break Err(mishap);
            }
        };
        let spent = process.spent;
        // This ends whatever it started, and so closes the pipes.
        drop(process);
        let deadline = Instant::now() + TIME_TO_DRAIN;
        let time_left = || deadline.checked_duration_since(Instant::now());
        let mishap = match outcome {
            Ok(status) => iter::from_fn(|| lines.recv_timeout(time_left()?).ok())
                .find_map(|line| hear(&line))
                .or(spent.overrun(self.timeout))
                .or(crash(status)),
            Err(mishap) => Some(mishap),
        };
        let _ = errors_ended.recv_timeout(time_left().unwrap_or_default());
        let errors =
            kept.lock().map(|kept| String::from_utf8_lossy(&kept).into_owned()).unwrap_or_default();
        Ok((Transcript { mishap, errors, ..Transcript::default() }, spent))
    }
}

fn crash(status: ExitStatus) -> Option<Mishap> {
    let by_itself = matches!(status.code(), Some(0..=255));
    (!status.success()).then(|| Mishap::Crash { status: status.to_string(), by_itself })
}

/// A failed write means that the program stopped reading, which its answers will show.
fn feed(mut stdin: impl Write + Send + 'static, input: Vec<u8>) {
    if input.len() <= FITS_A_PIPE {
        // At once, since a wait for our thread to start would count as its sleep.
        let _ = stdin.write_all(&input);
    } else {
        thread::spawn(move || stdin.write_all(&input));
    }
}

/// The channel is bounded and long lines come in pieces, so endless output takes no memory.
fn lines_of(output: impl Read + Send + 'static) -> Receiver<String> {
    let (sender, lines) = mpsc::sync_channel(1024);
    thread::spawn(move || {
        let (mut output, mut line, mut lines_sent) = (BufReader::new(output), Vec::new(), 0_u64);
        while output
            .by_ref()
            .take(LONGEST_LINE as u64)
            .read_until(b'\n', &mut line)
            .is_ok_and(|count| count > 0)
            && sender.send(without_colour(&line)).is_ok()
        {
            line.clear();
            lines_sent += 1;
            if lines_sent > LINES_HEARD_AT_ONCE && output.buffer().is_empty() {
                thread::sleep(TIME_TO_GATHER_LINES);
            }
        }
    });
    lines
}

fn without_colour(line: &[u8]) -> String {
    let text = String::from_utf8_lossy(line);
    // Other control characters stay, to show why a line is no answer.
    if text.contains('\x1b') {
        anstream::adapter::strip_str(&text).to_string()
    } else {
        text.into_owned()
    }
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
