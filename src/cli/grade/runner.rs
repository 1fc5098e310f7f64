//! Gives a program a board a line, and collects its answers.

use std::io::{self, BufRead, BufReader, BufWriter, Read, Write};
use std::process::{Command, ExitStatus};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use super::process::Process;

use crate::cli::interrupts::Interrupts;
use crate::model::checker::{Mishap, Transcript};
use crate::model::generate::Draft;
use crate::words;

const LONGEST_ANSWER: u64 = 200;
const ERRORS_KEPT: usize = 8 * 1024;
const POLL: Duration = Duration::from_millis(20);

pub struct Runner<'a> {
    pub timeout: Duration,
    pub interrupts: &'a Interrupts,
}

impl Runner<'_> {
    pub fn run(&self, command: Command, boards: Vec<Draft>) -> io::Result<Transcript> {
        let mut process = Process::start(command, self.timeout, self.interrupts)?;
        let child = &mut process.child;
        let (Some(input), Some(output), Some(errors)) =
            (child.stdin().take(), child.stdout().take(), child.stderr().take())
        else {
            return Err(io::Error::other("its pipes could not be opened"));
        };
        let expected = boards.len();
        // These threads end when the pipes close. None is joined: a stray process could hold one open.
        thread::spawn(move || feed(input, &boards));
        let lines = lines_of(output);
        let (kept, errors_ended) = tail_of(errors);

        let mut transcript = Transcript::default();
        let ending = collect(&mut process, &lines, expected, &mut transcript.answers)?;
        drop(process);
        let _ = errors_ended.recv_timeout(10 * POLL);
        transcript.errors =
            kept.lock().map(|kept| String::from_utf8_lossy(&kept).into_owned()).unwrap_or_default();
        transcript.mishap = match ending {
            Err(mishap) => Some(mishap),
            Ok(status) if !status.success() => Some(Mishap::Crash { status: status.to_string() }),
            Ok(_) => (transcript.answers.len() < expected).then_some(Mishap::TooFew),
        };
        Ok(transcript)
    }
}

/// Reads answers until the program ends, or misbehaves.
fn collect(
    process: &mut Process,
    lines: &Receiver<String>,
    expected: usize,
    answers: &mut Vec<bool>,
) -> io::Result<Result<ExitStatus, Mishap>> {
    let mut ended = None;
    loop {
        if let Some(mishap) = process.look()? {
            return Ok(Err(mishap));
        }
        match (lines.recv_timeout(POLL), ended) {
            (Ok(line), _) => match line.to_ascii_lowercase().parse() {
                _ if line.is_empty() => {}
                _ if answers.len() == expected => return Ok(Err(Mishap::TooMany)),
                Ok(answer) => answers.push(answer),
                Err(_) => return Ok(Err(Mishap::NotAnAnswer(words::excerpt(&line)))),
            },
            // It has ended, and all that it printed has been read.
            (Err(_), Some(status)) => return Ok(Ok(status)),
            (Err(_), None) => ended = process.ending()?,
        }
    }
}

/// An error means that the program stopped reading, which its answers will show.
fn feed(input: impl Write, boards: &[Draft]) -> io::Result<()> {
    let mut input = BufWriter::new(input);
    let mut digits = itoa::Buffer::new();
    for board in boards {
        for (n, &value) in board.values.iter().enumerate() {
            input.write_all(digits.format(value).as_bytes())?;
            input.write_all(if n + 1 == board.values.len() { b"\n" } else { b" " })?;
        }
    }
    input.flush()
}

/// The channel is bounded and long lines are cut, so endless output takes no memory.
fn lines_of(output: impl Read + Send + 'static) -> Receiver<String> {
    let (sender, lines) = mpsc::sync_channel(1024);
    thread::spawn(move || {
        let (mut output, mut line) = (BufReader::new(output), Vec::new());
        while output
            .by_ref()
            .take(LONGEST_ANSWER)
            .read_until(b'\n', &mut line)
            .is_ok_and(|count| count > 0)
            && sender.send(String::from_utf8_lossy(&line).trim().to_owned()).is_ok()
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
