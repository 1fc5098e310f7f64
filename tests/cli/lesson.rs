use crate::{Desk, run};

const MINE: &str = "format = 1\ntitle = \"שלום\"\n[[slide]]\nsay = \"\"\"\none\ntwo \\u001b[2J\n\"\"\"\ncode = \"\"\"\na\nb\n\"\"\"\n";

#[test]
fn lessons_are_listed_and_found_by_number_or_name() {
    assert!(run("lesson").says("3. Two tools 7 min"));
    for which in ["3", "two-tools", "'Two Tools'", "tools"] {
        assert!(run(&format!("lesson {which}")).out.starts_with("3. Two tools\n"));
    }
    run("lesson 0").is_refused("numbered from 1 to 9");
    run("lesson hindsigth").is_refused("Did you mean hindsight?");
    run("lesson gone.toml").is_refused("cannot read gone.toml");
}

#[test]
fn new_writes_a_lesson_that_lints_and_never_overwrites() {
    let desk = Desk::new();
    assert_eq!(desk.run("new a.toml").code, 0);
    assert!(desk.run("lint a.toml").says("no problems"));
    desk.write("a.toml", "mine").run("new a.toml").is_refused("never overwrites");
    assert_eq!(desk.read("a.toml"), "mine");
}

#[test]
fn lint_gives_line_and_caret() {
    let desk = Desk::new();
    desk.write(
        "a.toml",
        "format = 1\ntitle = \"T\"\n[[slide]]\nsya = \"x\"\n[[slide]]\nshwo = 1\n",
    );
    let ran = desk.run("lint a.toml");
    assert_eq!(ran.code, 1);
    insta::assert_snapshot!(ran.out);
    desk.run("lesson a.toml").is_refused("a.toml:4:1");
    desk.write("a.toml", "format = 2").run("lint a.toml").is_refused("Install a newer explain");
    desk.write("a.toml", "#".repeat((1 << 20) + 1))
        .run("lint a.toml")
        .is_refused("larger than 1 MiB");
    desk.write("a.toml", b"format = 1\ntitle = \"caf\xe9\"")
        .run("lint a.toml")
        .is_refused("a.toml:2: this is not UTF-8");
}

#[test]
fn a_lesson_reads_the_same_however_it_was_saved() {
    let desk = Desk::new();
    let plain = desk.write("a.toml", MINE).run("lesson a.toml").out;
    assert!(plain.contains("שלום") && plain.contains("one two \\u{1b}[2J"));
    let windows = format!("\u{feff}{}", MINE.replace('\n', "\r\n"));
    let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [windows.into_bytes(), utf16] {
        assert_eq!(desk.write("a.toml", bytes).run("lesson a.toml").out, plain);
    }
}

#[cfg(unix)]
mod in_a_terminal {
    use std::fs;

    use super::MINE;
    use crate::player::PAGE_DOWN;
    use crate::pty::Terminal;
    use crate::{Desk, EXPLAIN};

    const PROGRESS: &str = "sudoku-explain/progress.json";

    fn open(desk: &Desk, args: &[&str]) -> Terminal {
        Terminal::start(
            &[&[EXPLAIN, "lesson"], args].concat(),
            &[("XDG_STATE_HOME", desk.path("").to_str().unwrap())],
        )
    }

    #[test]
    fn two_windows_and_a_kill_lose_nothing() {
        let desk = Desk::new();
        let mut windows = [open(&desk, &["3"]), open(&desk, &["3"]), open(&desk, &["1"])];
        for (window, keys) in windows.iter_mut().zip(["3g2\r", "4g2\r", "4gc\r"]) {
            window.sees("slide").press("\x1b[H").sees("slide 1").press(keys);
        }
        for window in &mut windows {
            window.sees("Right!");
            desk.tool(&format!("kill -9 {}", window.child.process_id().unwrap()));
        }
        assert_eq!(desk.read(PROGRESS).matches("right-first-time").count(), 3);
        open(&desk, &["1"]).sees("slide 4 of 8").sees("The answer is c");
        assert!(desk.run("lesson").says("The task 5 min at slide 4 of 8"));
        assert_eq!(desk.run("lesson 1 --reset").code, 0);
        assert_eq!(desk.read(PROGRESS).matches("right-first-time").count(), 2);
    }

    #[test]
    fn presenting_saves_nothing() {
        let desk = Desk::new();
        open(&desk, &["2", "--present"])
            .sees("slide 1")
            .press(&PAGE_DOWN.repeat(40))
            .sees("slide 8 of 8")
            .press("q")
            .until("the end", Terminal::is_given_back);
        assert!(!desk.path("sudoku-explain").exists());
    }

    #[test]
    fn a_damaged_file_is_set_aside_and_a_newer_one_left_alone() {
        let desk = Desk::new();
        fs::create_dir(desk.path("sudoku-explain")).unwrap();
        for n in 1..=2 {
            open(desk.write(PROGRESS, format!("{{ broken {n}")), &["1"]).sees("damaged");
            assert_eq!(
                desk.read(&format!("sudoku-explain/progress.damaged-{n}.json")),
                format!("{{ broken {n}")
            );
        }
        open(desk.write(PROGRESS, r#"{"format": 9}"#), &["1"]).sees("cannot be saved");
        assert_eq!(desk.read(PROGRESS), r#"{"format": 9}"#);
    }

    #[test]
    fn with_nowhere_to_save_there_is_one_warning() {
        // A file in the folder's place stops root too, which permissions would not.
        let desk = Desk::new();
        let mut window = open(desk.write("sudoku-explain", ""), &["1"]);
        window
            .sees("cannot be saved")
            .press(PAGE_DOWN)
            .sees("slide 2")
            .press(PAGE_DOWN)
            .sees("slide 3");
        assert_eq!(String::from_utf8_lossy(&window.raw).matches("Warning").count(), 1);
    }

    #[test]
    fn a_file_reloads_when_saved_and_survives_a_broken_save() {
        let desk = Desk::new();
        let lesson = |second: &str| format!("{MINE}[[slide]]\nsay = {second}\n");
        let mut window = open(
            desk.write("a.toml", lesson("'before'")),
            &[desk.path("a.toml").to_str().unwrap(), "--present"],
        );
        window.sees("slide 1").press(PAGE_DOWN).sees("before");
        desk.write("a.toml", lesson("“curly”"));
        window.sees("line 13: curly quotes").sees("before");
        desk.write("a.toml", lesson("'after'"));
        assert!(
            !window
                .sees("after")
                .sees("slide 2 of 2")
                .emulator
                .screen()
                .contents()
                .contains("last good")
        );
    }
}
