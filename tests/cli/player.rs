//! The player, on a real pseudo-terminal.

use portable_pty::{PtySize, native_pty_system};

use crate::pty::Terminal;
use crate::{Desk, EXPLAIN, words};

pub const PAGE_DOWN: &str = "\x1b[6~";

pub fn open(line: &str) -> Terminal {
    let mut terminal = Terminal::start(&[vec![EXPLAIN], words(line)].concat(), &[]);
    terminal.sees("quit");
    terminal
}

fn signal(terminal: &Terminal, name: &str) {
    Desk::new().tool(&format!("kill -{name} {}", terminal.child.process_id().unwrap()));
}

#[test]
fn every_key() {
    let mut walk = open("--size 9");
    walk.sees("step 1 of 81").sees("A box is called a cube");
    let forward = ["\x1b[C", " ", "\r", PAGE_DOWN, "l"].into_iter().zip(2..);
    let back = ["\x1b[D", "\x7f", "\x1b[5~", "h"].into_iter().zip((2..6).rev());
    let jumps = [("\x1b[B", 10), ("\x1b[B", 19), ("\x1b[A", 10), ("\x1b[H", 1), ("53g", 53)];
    for (key, step) in forward.chain(back).chain(jumps) {
        walk.press(key).sees(&format!("step {step} of 81"));
    }
    walk.sees("(5, 2, 1) -> (5, 7)")
        .press("m")
        .sees("cube_row = 1")
        .press("m+")
        .sees("step 90 of 256");
    walk.press("-z  ").sees("= 3 + 2").press("z?").sees("Help").press("\x1b").sees("step 53");
    walk.press(".")
        .until("a blank", |t| t.emulator.screen().contents().trim().is_empty())
        .press(".")
        .sees("step 53");
    walk.press("\x1b[15~\x1b[F").sees("summary");
    assert!(!walk.raw.windows(4).any(|bytes| bytes == b"\x1b[2J"), "clearing the screen flickers");
}

#[test]
fn play_runs_to_the_end_and_stops() {
    open("--play --speed 200").sees("From 4×4 to 9×9").sees("any size").sees("p play");
    open("--speed 0.25")
        .press("p")
        .sees("now 0.25 a second")
        .press("]")
        .sees("now 0.5")
        .press("[[")
        .sees("now 0.13")
        .press("p")
        .sees("p play");
}

#[test]
fn resizing_keeps_the_place_down_to_1x1() {
    let mut walk = open("--size 9");
    walk.press("53g").sees("step 53");
    for (cols, rows) in [(1, 1), (50, 14), (120, 40), (80, 24)] {
        let before = walk.raw.len();
        // The emulator itself cannot be one cell large.
        walk.emulator
            .screen_mut()
            .set_size(rows.max(2).try_into().unwrap(), cols.max(2).try_into().unwrap());
        walk.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        walk.until("a new frame", |terminal| terminal.raw[before..].ends_with(b"\x1b[?2026l"));
        if cols > 1 {
            walk.sees("[57]");
        }
    }
}

#[cfg(target_os = "linux")]
#[test]
fn it_never_wakes_while_paused() {
    let walk = open("");
    let wakeups = || {
        std::thread::sleep(std::time::Duration::from_millis(400));
        let threads =
            std::fs::read_dir(format!("/proc/{}/task", walk.child.process_id().unwrap())).unwrap();
        let statuses: String = threads
            .map(|thread| std::fs::read_to_string(thread.unwrap().path().join("status")).unwrap())
            .collect();
        statuses.lines().filter(|line| line.contains("ctxt_switches")).collect::<String>()
    };
    // On a busy machine it may still be settling at first.
    assert!((0..10).any(|_| wakeups() == wakeups()));
}

#[test]
fn the_terminal_is_given_back_on_keys_and_signals() {
    for key in ["q", "\x03"] {
        let mut walk = open("");
        assert!(!walk.is_given_back());
        assert!(
            walk.press(key)
                .until("the terminal back", Terminal::is_given_back)
                .child
                .wait()
                .unwrap()
                .success()
        );
    }
    for name in ["TERM", "HUP", "INT"] {
        let mut walk = open("");
        signal(&walk, name);
        assert!(
            walk.until("the terminal back", Terminal::is_given_back)
                .child
                .wait()
                .unwrap()
                .signal()
                .is_some()
        );
    }
}

#[test]
fn the_terminal_is_given_back_on_an_error() {
    // The picture goes to a second terminal, which then disappears.
    let display = native_pty_system().openpty(PtySize::default()).unwrap();
    let script = format!(
        "'{EXPLAIN}' > {}; echo exit $?; sleep 60",
        display.master.tty_name().unwrap().display()
    );
    let mut shell = Terminal::start(&["sh", "-c", &script], &[]);
    shell.until("raw mode", |terminal| !terminal.is_given_back());
    drop(display);
    shell.press(" ").sees("cannot use the terminal").sees("exit 2");
    assert!(shell.is_given_back());
}

#[test]
fn ctrl_z_and_fg() {
    let mut shell = Terminal::start(
        &["bash", "--norc", "--noediting", "-i"],
        &[("PS1", "$ "), ("HISTFILE", "/dev/null")],
    );
    shell.sees("$ ").press(&format!("'{EXPLAIN}'\n")).sees("the problem");
    for (times, next) in [(1, "addresses"), (2, "step 1 of")] {
        shell.press("\x1a").until("the terminal back", Terminal::is_given_back);
        shell.until("a stopped job", |t| {
            t.emulator.screen().contents().matches("Stopped").count() == times
        });
        shell.press("fg\n").sees("quit").press(" ").sees(next);
    }
}

#[test]
fn a_dumb_terminal_gets_text_and_no_color_gets_no_colour() {
    let mut dumb = Terminal::start(&[EXPLAIN], &[("TERM", "dumb"), ("CI", "true")]);
    assert!(!dumb.sees("explain try").raw.contains(&0x1b));
    let has_colour = |terminal: &Terminal| terminal.raw.windows(5).any(|bytes| bytes == b"38;5;");
    assert!(has_colour(&open("")));
    assert!(!has_colour(Terminal::start(&[EXPLAIN], &[("NO_COLOR", "1")]).sees("the problem")));
}

#[test]
fn try_redraws_while_typing() {
    let mut bench = open("try");
    bench.press("cube_indx").sees("Unknown name");
    bench
        .press("\x15b//k+i\rk*(b%k)+j")
        .sees("forgot to multiply")
        .press("\t\x1b[Hk*(\x1b[C\x1b[C\x1b[C\x1b[C)")
        .sees("Correct on 4×4");
    bench.press(PAGE_DOWN).sees("step 1 of 81").press("\x1b").sees("Correct on").press("\x03");
    assert!(bench.child.wait().unwrap().success());
}

#[test]
fn try_takes_a_paste_of_both_lines() {
    open("try").press("\x1b[200~row = k*(b//k)+i\rcol = k*(b%k)+j\x1b[201~").sees("Correct on");
}

#[test]
fn check_steps_works_on_a_piped_board() {
    let script = format!("echo 1234234134124123 | '{EXPLAIN}' check --steps");
    let mut check = Terminal::start(&["sh", "-c", &script], &[]);
    check
        .sees("row 0 · step 1 of 48")
        .press("c")
        .sees("box 0 · step 35")
        .sees("seen: 1 2")
        .sees("Conflict!")
        .press("q");
    assert_eq!(check.child.wait().unwrap().exit_code(), 1);
}
