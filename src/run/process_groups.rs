//! The process groups that are running for us. They stop when we stop, and die when we die.

use std::io::{self, Write};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};

use rustix::process::{Pid, Signal, kill_process_group};

/// No code of ours runs after `kill -9`, but our pipes close. So a shell reads one, whose every
/// line lists the groups, and kills those of the last line when it ends.
const WATCHDOG: &str = r#"while read -r line; do groups=$line; done
for group in $groups; do kill -s KILL -- "-$group"; done"#;

struct RunningGroups {
    ids: Vec<u32>,
    /// `None` on a system with no shell.
    watchdog: Option<Child>,
}

static RUNNING: LazyLock<Mutex<RunningGroups>> =
    LazyLock::new(|| Mutex::new(RunningGroups { ids: Vec::new(), watchdog: watchdog().ok() }));

fn running() -> MutexGuard<'static, RunningGroups> {
    RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// It has a group of its own, so that a signal to all of ours leaves it standing.
fn watchdog() -> io::Result<Child> {
    let mut shell = Command::new("/bin/sh");
    shell.args(["-c", WATCHDOG]).env_clear().current_dir("/").process_group(0);
    shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()
}

impl RunningGroups {
    fn tell_watchdog(&mut self) {
        let ids: Vec<String> = self.ids.iter().map(u32::to_string).collect();
        if let Some(pipe) = self.watchdog.as_mut().and_then(|shell| shell.stdin.as_mut()) {
            // If it has gone, every ending but `kill -9` is still tidy.
            let _ = pipe.write_all(format!("{}\n", ids.join(" ")).as_bytes());
        }
    }

    fn signal(&self, signal: Signal) {
        for group in self.ids.iter().filter_map(|&id| Pid::from_raw(id as i32)) {
            let _ = kill_process_group(group, signal);
        }
    }
}

/// Call this before starting a group, so that it need not wait for the watchdog to start.
pub fn keep_watch() {
    LazyLock::force(&RUNNING);
}

pub fn add(id: u32) {
    let mut running = running();
    running.ids.push(id);
    running.tell_watchdog();
}

pub fn remove(id: u32) {
    let mut running = running();
    running.ids.retain(|&other| other != id);
    running.tell_watchdog();
}

/// What Ctrl-Z does, to us and to them.
pub fn stop_until_resumed() -> io::Result<()> {
    let running = running();
    running.signal(Signal::STOP);
    let stopped = signal_hook::low_level::raise(signal_hook::consts::SIGSTOP);
    running.signal(Signal::CONT);
    stopped
}
