//! A learner's program and all that it starts: timed, weighed, suspended with us, and never left running.

use std::io;
use std::process::{Command, ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::interrupts::Interrupts;
#[cfg(unix)]
use super::process_groups;
use crate::grading::mishap::{MOST_MEMORY, Mishap};

const WEIGH_EVERY: Duration = Duration::from_millis(40);
/// A longer gap between two looks means that we were stopped, so it is not the program's time.
const LONGEST_GAP: Duration = Duration::from_millis(200);

/// It has a process group of its own, so the terminal's signals reach only us.
pub struct Process<'a> {
    pub child: Box<dyn ChildWrapper>,
    interrupts: &'a Interrupts,
    timeout: Duration,
    pub used: Duration,
    last_look: Instant,
    next_weighing: Duration,
}

impl<'a> Process<'a> {
    pub fn start(
        mut command: Command,
        timeout: Duration,
        interrupts: &'a Interrupts,
    ) -> io::Result<Self> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        // These would put colour codes into its answers and its errors.
        command.env_remove("FORCE_COLOR").env_remove("CLICOLOR_FORCE").env_remove("PYTHON_COLORS");
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        #[cfg(unix)]
        process_groups::keep_watch();
        let (child, last_look) = (command.spawn()?, Instant::now());
        #[cfg(unix)]
        process_groups::add(child.id());
        Ok(Self {
            child,
            interrupts,
            timeout,
            used: Duration::ZERO,
            last_look,
            next_weighing: WEIGH_EVERY,
        })
    }

    /// The limit that it has passed, if any. Call this often. It fails once we are asked to end.
    pub fn look(&mut self) -> io::Result<Option<Mishap>> {
        self.interrupts.check()?;
        #[cfg(unix)]
        if self.interrupts.take_suspension() {
            process_groups::stop_until_resumed()?;
        }
        self.used += self.last_look.elapsed().min(LONGEST_GAP);
        self.last_look = Instant::now();
        if self.used >= self.next_weighing {
            self.next_weighing = self.used + WEIGH_EVERY;
            if memory_of_group(self.child.id()) > MOST_MEMORY {
                return Ok(Some(Mishap::TooMuchMemory));
            }
        }
        Ok((self.used >= self.timeout).then_some(Mishap::Hang(self.timeout)))
    }

    /// How it ended, if it has or does so in the next moment.
    pub fn ending(&mut self) -> io::Result<Option<ExitStatus>> {
        let status = self.child.try_wait()?;
        if status.is_none() {
            thread::sleep(Duration::from_micros(500));
        }
        Ok(status)
    }
}

impl Drop for Process<'_> {
    fn drop(&mut self) {
        // An error means that it has gone already.
        let _ = self.child.start_kill();
        #[cfg(unix)]
        process_groups::remove(self.child.id());
        // Not `wait`, which can block for ever on a Windows job object.
        let start = Instant::now();
        while matches!(self.ending(), Ok(None)) && start.elapsed() < Duration::from_secs(2) {}
    }
}

/// The bytes in use. A limit on address space would stop Java and Node.js from starting at all.
#[cfg(target_os = "linux")]
fn memory_of_group(group: u32) -> usize {
    let processes = std::fs::read_dir("/proc").into_iter().flatten().flatten();
    processes.filter_map(|process| memory_if_in_group(&process, group)).sum()
}

#[cfg(target_os = "linux")]
fn memory_if_in_group(process: &std::fs::DirEntry, group: u32) -> Option<usize> {
    let _id: u32 = process.file_name().to_str()?.parse().ok()?;
    let read = |name| {
        let bytes = std::fs::read(process.path().join(name)).ok()?;
        Some(String::from_utf8_lossy(&bytes).into_owned())
    };
    // After the name, which is in brackets, come the state, the parent and the group.
    let its_group: u32 =
        read("stat")?.rsplit_once(')')?.1.split_whitespace().nth(2)?.parse().ok()?;
    if its_group != group {
        return None;
    }
    let status = read("status")?;
    let kibibytes: usize =
        status.split_once("VmRSS:")?.1.split_whitespace().next()?.parse().ok()?;
    Some(1024 * kibibytes)
}

/// Elsewhere only unsafe code could ask, so there is no limit.
#[cfg(not(target_os = "linux"))]
fn memory_of_group(_: u32) -> usize {
    0
}
