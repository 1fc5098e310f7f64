//! Holds Ctrl-C back until a child process and its temporary files have been cleared away.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use signal_hook::consts::TERM_SIGNALS;

/// The signal that asked us to stop, or 0. Dropping it obeys that signal, so it is made first.
pub struct Interrupts(Arc<AtomicUsize>);

impl Interrupts {
    pub fn hold() -> io::Result<Self> {
        let received = Arc::new(AtomicUsize::new(0));
        let hold = |&signal: &i32| {
            signal_hook::flag::register_usize(signal, Arc::clone(&received), signal as usize)
                .map(drop)
        };
        TERM_SIGNALS.iter().try_for_each(hold)?;
        #[cfg(unix)]
        hold(&signal_hook::consts::SIGHUP)?;
        Ok(Self(received))
    }

    pub fn check(&self) -> io::Result<()> {
        match self.0.load(Ordering::SeqCst) {
            0 => Ok(()),
            _ => Err(io::ErrorKind::Interrupted.into()),
        }
    }
}

impl Drop for Interrupts {
    fn drop(&mut self) {
        if let signal @ 1.. = self.0.load(Ordering::SeqCst) {
            // If this fails, the error from `check` still ends the program.
            let _ = signal_hook::low_level::emulate_default_handler(signal as i32);
        }
    }
}
