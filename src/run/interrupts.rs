//! Holds Ctrl-C and Ctrl-Z back while there is something to tidy first: a child process, a
//! temporary file or the terminal.

use std::io;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, LazyLock, Once};

use signal_hook::consts::TERM_SIGNALS;
use signal_hook::flag;
use signal_hook::low_level::emulate_default_handler;

/// Whether signals act at once, as if there were no handlers. A handler cannot be taken away.
static FREE: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| Arc::new(true.into()));
/// The signal that asked us to end, or 0.
static ENDING: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);
#[cfg(unix)]
static SUSPENDING: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// Dropping it obeys a signal to end, so it is made before whatever needs tidying.
pub struct Interrupts {
    outermost: bool,
}

impl Interrupts {
    pub fn hold() -> io::Result<Self> {
        static LISTENING: Once = Once::new();
        let mut listening = Ok(());
        LISTENING.call_once(|| listening = listen());
        listening.map(|()| Self { outermost: FREE.swap(false, SeqCst) })
    }

    pub fn check(&self) -> io::Result<()> {
        match ENDING.load(SeqCst) {
            0 => Ok(()),
            _ => Err(io::Error::other("interrupted")),
        }
    }

    /// Whether Ctrl-Z has been pressed since the last call. The caller then stops the program.
    #[cfg(unix)]
    pub fn take_suspension(&self) -> bool {
        SUSPENDING.swap(false, SeqCst)
    }
}

fn listen() -> io::Result<()> {
    #[cfg(unix)]
    {
        use signal_hook::consts::{SIGHUP, SIGTSTP};
        listen_for_ending(SIGHUP)?;
        flag::register_conditional_default(SIGTSTP, Arc::clone(&FREE))?;
        flag::register(SIGTSTP, Arc::clone(&SUSPENDING))?;
    }
    TERM_SIGNALS.iter().copied().try_for_each(listen_for_ending)
}

fn listen_for_ending(signal: i32) -> io::Result<()> {
    flag::register_conditional_default(signal, Arc::clone(&FREE))?;
    flag::register_usize(signal, Arc::clone(&ENDING), signal as usize).map(drop)
}

impl Drop for Interrupts {
    fn drop(&mut self) {
        if !self.outermost {
            return;
        }
        FREE.store(true, SeqCst);
        if let signal @ 1.. = ENDING.load(SeqCst) {
            // If this fails, the error from `check` still ends the program.
            let _ = emulate_default_handler(signal as i32);
        }
    }
}
