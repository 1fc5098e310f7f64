//! A program on a real pseudo-terminal, with an emulator reading its output.

use std::io::{Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Terminal {
    pub emulator: vt100::Parser,
    pub raw: Vec<u8>,
    pub master: Box<dyn MasterPty + Send>,
    pub child: Box<dyn Child + Send + Sync>,
    modes_at_start: String,
    keys: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
}

impl Terminal {
    pub fn start(words: &[&str], variables: &[(&str, &str)]) -> Self {
        let pair = native_pty_system()
            .openpty(PtySize { rows: 24, cols: 80, ..PtySize::default() })
            .unwrap();
        let mut command = CommandBuilder::from_argv(words.iter().map(Into::into).collect());
        command.cwd(env!("CARGO_MANIFEST_DIR"));
        ["NO_COLOR", "CLICOLOR", "CLICOLOR_FORCE"]
            .into_iter()
            .for_each(|name| command.env_remove(name));
        [("TERM", "xterm-256color")]
            .iter()
            .chain(variables)
            .for_each(|(name, value)| command.env(name, value));
        let modes_at_start = modes(&*pair.master);
        let child = pair.slave.spawn_command(command).unwrap();
        let (mut reader, (sender, output)) =
            (pair.master.try_clone_reader().unwrap(), mpsc::channel());
        thread::spawn(move || {
            let mut chunk = [0; 65536];
            while let Ok(count @ 1..) = reader.read(&mut chunk)
                && sender.send(chunk[..count].to_vec()).is_ok()
            {}
        });
        let (emulator, keys) = (
            vt100::Parser::new(24.try_into().unwrap(), 80.try_into().unwrap(), 0),
            pair.master.take_writer().unwrap(),
        );
        Self { emulator, raw: Vec::new(), master: pair.master, child, modes_at_start, keys, output }
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.keys.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Reads on until the test passes.
    pub fn until(&mut self, what: &str, test: impl Fn(&Self) -> bool) -> &mut Self {
        let start = Instant::now();
        while !test(self) {
            assert!(
                start.elapsed() < PATIENCE,
                "never saw {what}:\n{}",
                self.emulator.screen().contents()
            );
            if let Ok(chunk) = self.output.recv_timeout(Duration::from_millis(10)) {
                self.emulator.process(&chunk);
                self.raw.extend(chunk);
            }
        }
        self
    }

    /// Waits for a whole frame, or for plain output, that has this text.
    pub fn sees(&mut self, text: &str) -> &mut Self {
        self.until(text, |terminal| {
            let screen = terminal.emulator.screen();
            screen.contents().contains(text)
                && (!screen.alternate_screen() || terminal.raw.ends_with(b"\x1b[?2026l"))
        })
    }

    pub fn is_given_back(&self) -> bool {
        let screen = self.emulator.screen();
        !screen.alternate_screen()
            && !screen.hide_cursor()
            && !screen.bracketed_paste()
            && modes(&*self.master) == self.modes_at_start
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.child.kill();
    }
}

fn modes(master: &dyn MasterPty) -> String {
    format!(
        "{:?}",
        master.get_termios().map(|modes| (
            modes.input_flags,
            modes.output_flags,
            modes.local_flags
        ))
    )
}
