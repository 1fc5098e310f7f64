//! Signals while the terminal is taken.

use std::sync::mpsc::Sender;
use std::{io, thread};

use rustix::process::{Signal, kill_current_process_group};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
use signal_hook::iterator::Signals;

use super::{Input, give_back, take};

pub fn forward(sender: Sender<Input>) -> io::Result<()> {
    let mut signals = Signals::new([SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP, SIGCONT])?;
    thread::spawn(move || signals.forever().try_for_each(|s| sender.send(Input::Signal(s))));
    Ok(())
}

/// Gives the terminal back, then stops or dies as the signal asks. A stop returns at `fg`.
pub fn obey(signal: i32) -> io::Result<()> {
    if signal != SIGCONT {
        give_back();
        signal_hook::low_level::emulate_default_handler(signal)?;
    }
    take()
}

/// Raw mode makes Ctrl-Z a key, so this does what the terminal would have: it stops the whole job.
pub fn suspend_job() -> io::Result<()> {
    give_back();
    Ok(kill_current_process_group(Signal::TSTP)?)
}
