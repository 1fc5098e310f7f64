use std::io::Read;
use std::process::{Command, Stdio};

use serde_json::json;

use crate::{Desk, EXPLAIN, run, words};

const EVERY_OUTPUT: [&str; 12] = [
    "--size 9 --zoom --lang js",
    "--size 8 --lang c --method nested",
    "--format prose",
    "compare 6 9",
    "cell 5 7",
    "try --row b/3 --col j --size 9",
    "check --example latin --steps",
    "lesson",
    "lesson --answers",
    "worksheet --answers",
    "--format html",
    "lesson 3 --format html",
];

#[test]
fn the_handout() {
    insta::assert_snapshot!(run("--size 4 --cube 2").out);
    assert_eq!(run("--size 9").out.matches("for cube_index in range(9):").count(), 1);
    assert_eq!(
        run("--size 9")
            .out
            .lines()
            .filter(|line| line.contains(") -> (") && !line.contains("row"))
            .count(),
        81
    );
}

#[test]
fn text_fits_80_columns_up_to_9x9() {
    for line in EVERY_OUTPUT.iter().filter(|line| !line.contains("--format")) {
        let out = run(line).out;
        assert!(!out.is_empty() && out.lines().all(|line| line.chars().count() <= 80), "{line}");
    }
}

#[test]
fn data_formats() {
    assert_eq!(
        run("--cube 3 --format csv").out,
        "cube_index,i,j,row,col\n3,0,0,2,2\n3,0,1,2,3\n3,1,0,3,2\n3,1,1,3,3\n"
    );
    assert_eq!(
        run("cell 5 7 --format jsonl").json(),
        [json!({"cube_index": 5, "i": 2, "j": 1, "row": 5, "col": 7})]
    );
    assert_eq!(run("cell 3 4 --size 6 --format csv").out, "cube_index,i,j,row,col\n3,1,1,3,4\n");
    assert!(run("--size 10000 --cube 9999 --format csv").out.ends_with("\n9999,99,99,9999,9999\n"));
}

#[test]
fn prose_is_a_sentence_a_step() {
    let out = run("--size 9 --format prose").out;
    assert_eq!(
        out.lines().nth(52),
        Some(
            "Box 5 starts at row 3, column 6, so i = 2 down and j = 1 across reach row 5, column 7."
        )
    );
    assert_eq!(out.lines().count(), 81 + 1);
}

#[test]
fn colour_follows_the_flag_and_then_the_environment() {
    for (flag, variables, coloured) in [
        ("", &[][..], false),
        ("", &[("CLICOLOR_FORCE", "1")], true),
        ("", &[("CLICOLOR_FORCE", "1"), ("NO_COLOR", "1")], false),
        ("--color always", &[("NO_COLOR", "1")], true),
        ("--color never", &[("CLICOLOR_FORCE", "1")], false),
    ] {
        assert_eq!(
            Desk::new().run_with(flag, "", variables).out.contains('\x1b'),
            coloured,
            "{flag} {variables:?}"
        );
    }
}

#[test]
fn ascii_is_pure() {
    for line in EVERY_OUTPUT.into_iter().chain(["--size 7", "try --row é --col j"]) {
        let ran = run(&format!("{line} --ascii"));
        assert!(
            ran.out.is_ascii() && ran.err.is_ascii() && ran.out.len() + ran.err.len() > 0,
            "{line}"
        );
    }
}

#[test]
fn bad_input_teaches() {
    for (line, why) in [
        (
            "--size 7",
            "7 is prime, so the only rectangle of 7 cells is a whole row or column. Try size 6, 8 or 9.",
        ),
        ("--size 11", "an 11×11 board has no boxes"),
        ("--size 37", "Try size 36."),
        ("--size 3", "Did you mean size 9"),
        ("--size -4", "cannot be negative"),
        ("--size 99999999999999999999999", "far too large"),
        ("--size 49", "add --format csv"),
        ("--size 10001 --format csv", "largest board is 10000×10000"),
        ("--cube 4", "choose from 0 to 3"),
        ("--size 9 --shape 2x3", "use the shape 3x3"),
        ("--shape 1x4", "at least 2 cells"),
        ("--speed 0", "never move"),
        ("--speed NaN", "steps a second"),
        ("cell 9 0", "no row 9"),
        ("compare 4 5", "5 is prime"),
        ("compare --format csv", "It has screen, text, prose and html"),
        ("--format screen", "needs a terminal"),
        ("--print --format csv", "cannot go with"),
        ("--size 9 cell 1 1", "put the command first"),
        ("worksheet --count 0", "1 to 500"),
        ("worksheet --count 501", "1 to 500"),
    ] {
        run(line).is_refused(why);
    }
    assert!(!run("--size \x1b[2J").err.contains('\x1b'));
}

#[test]
fn a_closed_pipe_ends_quietly() {
    for line in [
        "--size 10000 --format csv",
        "--size 36",
        "lesson --format html",
        "worksheet --count 500",
        "man",
        "completions zsh",
    ] {
        let mut child = Command::new(EXPLAIN)
            .args(words(line))
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0]).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]), "{line}");
    }
}
