use crate::{Desk, run};

const MINE: &str = "format = 1\ntitle = \"שלום\"\n[[slide]]\nsay = \"\"\"\none\ntwo \\u001b[2J\n\"\"\"\ncode = \"\"\"\na\nb\n\"\"\"\n";

#[test]
fn lessons_are_listed_and_found_by_number_or_name() {
    assert!(run("lesson").says("3. Two tools 8 min"));
    for which in ["3", "two-tools", "'Two Tools'", "tools"] {
        assert!(run(&format!("lesson {which}")).out.starts_with("3. Two tools\n"));
    }
    assert!(run("lesson 1 --format prose").out.contains("Is that enough?\n"));
    run("lesson 0").is_refused("numbered from 1 to 9");
    run("lesson hindsigth").is_refused("Did you mean hindsight?");
    run("lesson gone.toml").is_refused("cannot read gone.toml");
}

/// The whole checker that the course ends on.
fn taught_checker() -> String {
    let lesson: toml::Table = include_str!("../../lessons/9-further.toml").parse().unwrap();
    let code = |title: &str| {
        let mut slides = lesson["slide"].as_array().unwrap().iter();
        slides.find(|slide| slide["title"].as_str() == Some(title)).unwrap()["code"]
            .as_str()
            .unwrap()
    };
    [code("One answer: a unit"), code("One answer: the whole function")].concat()
}

#[test]
fn the_checker_that_lesson_7_shows_passes_the_grader_under_the_starters_name() {
    let ran =
        Desk::new().write("mine.py", taught_checker()).run("grade mine.py --function is_valid");
    assert!(run("grade --starter").out.contains("def is_valid("));
    assert_eq!(ran.code, 0, "{}{}", ran.out, ran.err);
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
fn lint_warns_of_a_question_that_hides_a_mix_up_and_still_passes() {
    let lesson = |cube| {
        let ask = format!("ask = {{ kind = 'cell', cube = {cube}, i = 0, j = 1 }}");
        format!("format = 1\ntitle = 'T'\n[[slide]]\n{ask}\n")
    };
    let desk = Desk::new();
    let ran = desk.write("a.toml", lesson(3)).run("lint a.toml");
    assert!(ran.says("warning: the question on slide 1 does not tell `//` from `%`"));
    assert!(ran.says("a.toml:4:7") && ran.says("but 1 warning."));
    assert_eq!(ran.code, 0);
    assert!(!desk.write("a.toml", lesson(2)).run("lint a.toml").out.contains("warning"));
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

    use super::{MINE, taught_checker};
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
    fn every_command_in_the_course_works_as_typed() {
        let mut count = 0;
        for file in fs::read_dir("lessons").unwrap() {
            let (desk, lesson) = (Desk::new(), fs::read_to_string(file.unwrap().path()).unwrap());
            let pieces = lesson.split(['`', '\n']).filter(|it| !it.starts_with("explain = "));
            let commands = pieces.filter_map(|piece| piece.strip_prefix("explain "));
            // Those for Java and C# are tried with their compilers.
            for command in commands.filter(|command| !command.contains("Checker.")) {
                let folder = desk.path("");
                let script = format!("cd {folder:?} && '{EXPLAIN}' {command}; echo exit $?");
                let mut window = Terminal::start(&["sh", "-c", &script], &[]);
                window.until(command, |window| {
                    let shown = window.emulator.screen().contents();
                    shown.contains("exit 0") || shown.contains("? help")
                });
                if command.starts_with("homework") {
                    assert!(desk.read("checker.py").contains("is_valid"));
                    desk.write("checker.py", taught_checker());
                }
                count += 1;
            }
        }
        assert!(count >= 7);
    }

    #[test]
    fn two_windows_and_a_kill_lose_nothing() {
        let desk = Desk::new();
        let mut windows = [open(&desk, &["3"]), open(&desk, &["3"]), open(&desk, &["1"])];
        // All are open before any moves, or a slow one would resume where another has gone.
        for window in &mut windows {
            window.sees("slide 1 of");
        }
        for (window, keys) in windows.iter_mut().zip(["3g2\r", "4g2\r", "4gc\r"]) {
            window.press(keys);
        }
        for window in &mut windows {
            // On a busy machine a save can wait too long for the others, and then the window says so.
            window.sees("Right!").until("no warning", |window| {
                !window.emulator.screen().contents().contains("Warning")
            });
            desk.tool(&format!("kill -9 {}", window.child.process_id().unwrap()));
        }
        assert_eq!(desk.read(PROGRESS).matches("right-first-time").count(), 3);
        open(&desk, &["1"]).sees("slide 4 of 8").sees("The answer is c");
        assert!(desk.run("lesson").says("The task 5 min at slide 4 of 8"));
        assert_eq!(desk.run("lesson 1 --reset").code, 0);
        assert_eq!(desk.read(PROGRESS).matches("right-first-time").count(), 2);
    }

    #[test]
    fn an_answer_shown_in_one_window_is_not_right_first_time_in_another() {
        let desk = Desk::new();
        let lesson = "format = 1\ntitle = 'T'\n[[slide]]\nask = { kind = 'value', expr = '7 % 4' }";
        let path = desk.write("a.toml", lesson).path("a.toml");
        let [mut first, mut second] = [(); 2].map(|()| open(&desk, &[path.to_str().unwrap()]));
        second.sees("Type a number");
        first.sees("Type a number").press(PAGE_DOWN).sees("The answer is 3");
        first.until("a save", |_| desk.read(PROGRESS).contains("shown"));
        second.press("3\r").sees("Right!").press(PAGE_DOWN).sees("1 of 1 right, 0 at the first");
        assert!(desk.read(PROGRESS).contains("right-later"));
    }

    #[test]
    fn lessons_made_by_new_have_their_own_progress() {
        let desk = Desk::new();
        for (name, keys, slide) in [("a.toml", PAGE_DOWN, "slide 2"), ("b.toml", "", "slide 1")] {
            desk.run(&format!("new {name}"));
            open(&desk, &[desk.path(name).to_str().unwrap()])
                .sees("slide 1")
                .press(keys)
                .sees(slide);
        }
        assert_eq!(desk.read(PROGRESS).matches("\"file:").count(), 2);
    }

    #[test]
    fn a_half_saved_file_keeps_the_place() {
        let desk = Desk::new();
        let lesson = |slides| {
            (1..=slides).fold(String::from("format = 1\ntitle = 'T'\n"), |text, n| {
                format!("{text}[[slide]]\nsay = 'part {n}'\n")
            })
        };
        let path = desk.write("a.toml", lesson(8)).path("a.toml");
        let mut window = open(&desk, &[path.to_str().unwrap()]);
        window.sees("slide 1").press("7g").sees("slide 7 of 8");
        desk.write("a.toml", lesson(2));
        window.sees("slide 2 of 2").press("x");
        open(&desk, &[path.to_str().unwrap()]).sees("slide 1 of 2");
        assert!(desk.read(PROGRESS).contains("part 7"));
        desk.write("a.toml", lesson(8));
        window.sees("slide 7 of 8");
    }

    #[test]
    fn saving_resumes_after_a_failure_and_clears_what_a_kill_left() {
        let desk = Desk::new();
        let mut window = open(desk.write("sudoku-explain", ""), &["3"]);
        window.sees("cannot be saved").press("\x1b[B\x1b[B2\r").sees("Right!");
        fs::remove_file(desk.path("sudoku-explain")).unwrap();
        window.until("a save", |_| desk.path(PROGRESS).exists());
        assert!(desk.read(PROGRESS).contains("right-first-time"));
        desk.write("sudoku-explain/.explain-AbCdEf", "{");
        window.press("\x1b[H").sees("slide 1 of");
        assert!(!desk.path("sudoku-explain/.explain-AbCdEf").exists());
    }

    #[test]
    fn a_held_lock_stops_no_key_and_no_signal() {
        let desk = Desk::new();
        fs::create_dir(desk.path("sudoku-explain")).unwrap();
        let lock = fs::File::create(desk.path("sudoku-explain/progress.lock")).unwrap();
        lock.lock().unwrap();
        let [mut by_q, mut by_ctrl_c, mut by_signal, mut patient] =
            [(); 4].map(|()| open(&desk, &["1"]));
        by_q.sees("locked").press(PAGE_DOWN).sees("slide 2").press("q").sees("is not saved");
        by_ctrl_c.sees("locked").press("\x03").sees("is not saved");
        desk.tool(&format!("kill {}", by_signal.sees("locked").child.process_id().unwrap()));
        by_signal.until("the end", Terminal::is_given_back);
        desk.run("lesson --reset").is_refused("another program has it locked");
        patient.sees("locked");
        drop(lock);
        patient.until("a save", |_| desk.path(PROGRESS).exists());
    }

    #[test]
    fn presenting_saves_nothing() {
        let desk = Desk::new();
        open(&desk, &["2", "--present"])
            .sees("slide 1")
            .press(&PAGE_DOWN.repeat(40))
            .sees("slide 7 of 7")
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
