//! The real terminal: taken, drawn on, and always given back.

mod keys;
#[cfg(unix)]
mod signals;
#[cfg(all(test, unix))]
mod tests;

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Instant;
use std::{panic, thread};

use crossterm::event::{self, Event};
use crossterm::{cursor, execute, queue, terminal};

use crate::player::{Request, Screen, Stage};
use crate::render::terminal::{Ink, Window, fit, width};
use crate::run::interrupts::Interrupts;
use crate::scene::Text;

/// Whether the terminal is in raw mode on the alternate screen.
static TAKEN: AtomicBool = AtomicBool::new(false);

enum Input {
    Event(io::Result<Event>),
    #[cfg(unix)]
    Signal(i32),
}

/// Shows a screen until the user quits.
pub fn run(screen: &mut dyn Screen, ink: Ink) -> io::Result<()> {
    let _interrupts = Interrupts::hold()?;
    let (sender, inputs) = mpsc::channel();
    #[cfg(unix)]
    signals::forward(sender.clone())?;
    // The hook runs before the message is printed, so the message lands on the normal screen.
    let report_panic = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        give_back();
        report_panic(info);
    }));
    let result = take().and_then(|()| {
        forward_events(sender)?;
        play(Stage::new(screen), &inputs, ink)
    });
    give_back();
    result
}

fn play(mut stage: Stage<&mut dyn Screen>, inputs: &Receiver<Input>, ink: Ink) -> io::Result<()> {
    let mut canvas = Canvas { ink, shown: Vec::new() };
    let mut last_tick = Instant::now();
    loop {
        // Keys that are already waiting are handled before the next frame is drawn.
        let mut input = inputs.try_recv().ok();
        if input.is_none() {
            canvas.draw(&stage)?;
            input = match stage.next_tick() {
                Some(pause) => inputs.recv_timeout(pause.saturating_sub(last_tick.elapsed())).ok(),
                None => Some(inputs.recv().map_err(io::Error::other)?),
            };
        }
        if input.is_none() || stage.next_tick().is_none() {
            last_tick = Instant::now();
        }
        match input {
            None => stage.tick(),
            #[cfg(unix)]
            Some(Input::Signal(signal)) => {
                signals::obey(signal)?;
                canvas.shown.clear();
            }
            Some(Input::Event(event)) => match event? {
                Event::Key(event) => match keys::key(event).and_then(|key| stage.press(key)) {
                    Some(Request::Quit) => return Ok(()),
                    #[cfg(unix)]
                    Some(Request::Suspend) => signals::suspend_job()?,
                    _ => {}
                },
                Event::Paste(text) => stage.paste(&text),
                Event::Resize(..) => canvas.shown.clear(),
                _ => {}
            },
        }
    }
}

fn forward_events(sender: Sender<Input>) -> io::Result<()> {
    // The first poll starts listening for resizes, which must happen before the first frame.
    event::poll(std::time::Duration::ZERO)?;
    thread::spawn(move || while sender.send(Input::Event(event::read())).is_ok() {});
    Ok(())
}

fn take() -> io::Result<()> {
    if !TAKEN.swap(true, Ordering::SeqCst) {
        terminal::enable_raw_mode()?;
        execute!(
            io::stdout(),
            terminal::EnterAlternateScreen,
            terminal::DisableLineWrap,
            cursor::Hide
        )?;
        // Old Windows consoles lack this; there a paste arrives as keys.
        let _ = execute!(io::stdout(), event::EnableBracketedPaste);
    }
    Ok(())
}

/// Errors are ignored: the terminal may be gone, and each remaining step is still worth trying.
fn give_back() {
    if TAKEN.swap(false, Ordering::SeqCst) {
        let _ = execute!(io::stdout(), event::DisableBracketedPaste);
        let _ = execute!(
            io::stdout(),
            cursor::Show,
            terminal::EnableLineWrap,
            terminal::LeaveAlternateScreen
        );
        let _ = terminal::disable_raw_mode();
    }
}

struct Canvas {
    ink: Ink,
    shown: Vec<Text>,
}

impl Canvas {
    /// Overwrites only the lines that changed, in one write and with no clearing, so nothing flickers.
    fn draw(&mut self, stage: &Stage<&mut dyn Screen>) -> io::Result<()> {
        if !TAKEN.load(Ordering::SeqCst) {
            return Ok(());
        }
        let window = match terminal::size() {
            Ok((cols @ 1.., rows @ 1..)) => Window { cols: cols.into(), rows: rows.into() },
            _ => Window::PROJECTOR,
        };
        let (scene, hints) = stage.view();
        let lines = fit(&scene, &hints, window);
        if lines == self.shown {
            return Ok(());
        }
        let mut frame = Vec::new();
        queue!(frame, terminal::BeginSynchronizedUpdate)?;
        for (row, line) in (0..).zip(&lines) {
            if self.shown.get(usize::from(row)) != Some(line) {
                queue!(frame, cursor::MoveTo(0, row))?;
                frame.extend(self.ink.paint(line).bytes());
                if width(line) < window.cols {
                    queue!(frame, terminal::Clear(terminal::ClearType::UntilNewLine))?;
                }
            }
        }
        queue!(frame, terminal::EndSynchronizedUpdate)?;
        self.shown = lines;
        let mut out = io::stdout().lock();
        out.write_all(&frame)?;
        out.flush()
    }
}
