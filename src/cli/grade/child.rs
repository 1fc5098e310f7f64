//! Runs a learner's program in bounded time and memory, and leaves nothing of it running.

use std::io::{self, BufRead, BufReader, BufWriter, Read, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use crate::cli::interrupts::Interrupts;
use crate::model::checker::{Mishap, Transcript};
use crate::model::generate::Draft;
use crate::words;

const LONGEST_ANSWER: u64 = 200;
const ERRORS_KEPT: usize = 8 * 1024;
const POLL: Duration = Duration::from_millis(20);

/// The child gets a process group of its own, so Ctrl-C reaches only us, and we pass it on.
pub struct Runner<'a> {
    pub timeout: Duration,
    pub interrupts: &'a Interrupts,
}

/// Kills the child and all that it started when dropped, however we leave.
struct Family(Box<dyn ChildWrapper>);

impl Drop for Family {
    fn drop(&mut self) {
        // Errors mean that it has gone already.
        let _ = self.0.start_kill();
        let _ = self.0.wait();
    }
}

impl Runner<'_> {
    /// Gives the program a board a line, and collects its answers. Also returns how it ended, if it did.
    pub fn run(
        &self,
        mut command: Command,
        boards: Vec<Draft>,
    ) -> io::Result<(Transcript, Option<ExitStatus>)> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        let mut family = Family(command.spawn()?);
        let child = &mut family.0;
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
        let ending = self.collect(&mut family, &lines, expected, &mut transcript.answers)?;
        drop(family);
        let _ = errors_ended.recv_timeout(10 * POLL);
        transcript.errors =
            kept.lock().map(|kept| String::from_utf8_lossy(&kept).into_owned()).unwrap_or_default();
        transcript.mishap = match &ending {
            Err(mishap) => Some(mishap.clone()),
            Ok(status) if !status.success() => Some(Mishap::Crash(status.to_string())),
            Ok(_) => (transcript.answers.len() < expected).then_some(Mishap::TooFew),
        };
        Ok((transcript, ending.ok()))
    }

    /// Reads answers until the program ends, or misbehaves.
    fn collect(
        &self,
        family: &mut Family,
        lines: &Receiver<String>,
        expected: usize,
        answers: &mut Vec<bool>,
    ) -> io::Result<Result<ExitStatus, Mishap>> {
        let start = Instant::now();
        let mut ended = None;
        while start.elapsed() < self.timeout {
            self.interrupts.check()?;
            let line = lines.recv_timeout(POLL);
            match (line.as_deref().map(str::to_ascii_lowercase).as_deref(), ended) {
                (Ok(""), _) => {}
                (Ok(_), _) if answers.len() == expected => return Ok(Err(Mishap::TooMany)),
                (Ok(answer @ ("true" | "false")), _) => answers.push(answer == "true"),
                (Ok(_), _) => {
                    return Ok(Err(Mishap::NotAnAnswer(words::excerpt(&line.unwrap_or_default()))));
                }
                // It has ended, and all that it printed has been read.
                (Err(_), Some(status)) => return Ok(Ok(status)),
                (Err(quiet), None) => {
                    ended = family.0.try_wait()?;
                    if ended.is_none() && **quiet == RecvTimeoutError::Disconnected {
                        thread::sleep(Duration::from_micros(500));
                    }
                }
            }
        }
        Ok(Err(Mishap::Hang(self.timeout.as_secs_f64().to_string())))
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
