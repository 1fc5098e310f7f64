use serde_json::json;

use crate::{Desk, run};

const SOLVED: &str = "1234341221434321\n";
const BLANKS: &str = "1234341221434...\n";
const BAD_BOX: &str = "1...\n.1..\n....\n....\n";

#[test]
fn the_examples_are_what_they_say() {
    let units = |name| {
        let record = run(&format!("check --example {name} --format jsonl")).json().remove(0);
        record["conflicts"]
            .as_array()
            .unwrap()
            .iter()
            .map(|c| c["unit"].as_str().unwrap().to_owned())
            .collect::<Vec<_>>()
    };
    assert!(run("check --example solved").says("Solved."));
    assert_eq!(units("conflict"), ["row", "col", "cube"]);
    assert_eq!(units("latin"), ["cube"; 4]);
}

#[test]
fn one_board_is_drawn_and_explained() {
    let ran = Desk::new().run_with("check", BAD_BOX, &[]);
    assert_eq!(ran.code, 1);
    insta::assert_snapshot!(ran.out);
    assert!(
        Desk::new()
            .run_with("check - --format prose", BLANKS, &[])
            .says("That does not mean it is solvable.")
    );
}

#[test]
fn the_record() {
    let desk = Desk::new();
    desk.write("a.txt", format!("# mine\n{}", BAD_BOX.replace('1', "B")));
    let conflict =
        json!({"unit": "cube", "index": 0, "value": 2, "symbol": "B", "cells": [[0, 0], [1, 1]]});
    let record = json!({"file": "a.txt", "line": 2, "size": 4, "shape": "2x2", "symbols": "A to D", "reader": "plain", "verdict": "conflict", "conflicts": [conflict]});
    assert_eq!(desk.run("check a.txt --format jsonl").json(), [record]);
}

#[test]
fn exit_codes() {
    let code = |flags, input: &str| Desk::new().run_with(flags, input, &[]).code;
    assert_eq!(
        [code("check", SOLVED), code("check", BLANKS), code("check --complete", BLANKS)],
        [0, 0, 1]
    );
    assert_eq!(
        [code("check", ""), code("check", "just words"), code("check --size 9", SOLVED)],
        [2, 2, 2]
    );
    assert_eq!([code("check --steps", BAD_BOX), code("check --board 2", SOLVED)], [1, 2]);
}

#[test]
fn what_cannot_be_read_is_reported_and_the_rest_is_checked() {
    let desk = Desk::new();
    desk.write("a", [SOLVED, &SOLVED[1..], BLANKS].concat()).write("b", BAD_BOX);
    let ran = desk.run("check a missing . b");
    assert_eq!(ran.code, 2);
    assert!(ran.err.starts_with("error: a:2: this board has 15 cells, and a 4×4 board has 16.\nerror: missing: cannot read it"));
    assert!(ran.says("1 a:1: solved 2 a:3: incomplete, 3 blanks 3 b:1: conflict. Box 0 has 1 at (0, 0) and (1, 1)."));
    assert_eq!(
        desk.run("check a b --summary").out,
        "3 boards: 1 solved, 1 incomplete, 1 conflict. 1 could not be read.\n"
    );
    assert!(desk.run("check a b --board 3").says("reached by (0, 0, 0) and (0, 1, 1)"));
}

#[test]
fn a_character_that_cannot_be_seen_is_spelled_out() {
    let desk = Desk::new();
    desk.write("a.txt", "1 2 3 4\n3 4 \u{200b}1 2\n2 1 4 3\n4 3 2 1\n");
    let ran = desk.run("check a.txt");
    assert!(ran.code == 2 && ran.err.contains("`\\u{200b}1` at (1, 2)"), "{}", ran.err);
}

#[test]
fn the_reader_is_named_and_can_be_chosen() {
    let program = format!("# {SOLVED}board = \"{}\"\n", BLANKS.trim());
    let ran = Desk::new().run_with("check --format prose", &program, &[]);
    assert!(ran.code == 0 && ran.says("from source code."));
    assert_eq!(
        ran.err,
        "note: standard input:1: this looks like a board, but it is in a comment, so it is not checked.\n"
    );
    let forced = Desk::new().run_with("check --reader plain --format jsonl", &program, &[]).json();
    assert_eq!((&forced[0]["reader"], &forced[0]["line"]), (&json!("plain"), &json!(2)));
    let refused = Desk::new().run_with("check --reader json", &program, &[]);
    assert!(refused.code == 2 && refused.err.contains(":1: this is not valid JSON"));
}

#[test]
fn a_problem_says_how_its_file_was_read() {
    let ran = Desk::new().run_with("check", "b = [[1, 2, 3, 4], [3, 4, 1, 2], [2, 1, 4, 3]]", &[]);
    assert_eq!(ran.code, 2);
    assert!(ran.err.ends_with(
        "1 row is missing.\nnote: standard input was read as source code. --reader chooses another way.\n"
    ));
}

#[test]
fn another_shape_is_suggested_when_it_is_clean() {
    let tall = "123456\n345612\n561234\n214365\n436521\n652143\n";
    assert!(Desk::new().run_with("check", tall, &[]).says("--shape 3x2"));
    assert_eq!(Desk::new().run_with("check --shape 3x2", tall, &[]).code, 0);
}

#[cfg(unix)]
#[test]
fn names_and_lines_cannot_drive_the_terminal() {
    let (desk, name) = (Desk::new(), "\x1b[2J\u{9b}\u{202e}x");
    desk.write(name, format!("{SOLVED}{SOLVED}\n1,2,3,4\n3,4,1,2\n2,1,4,3\n4,3,2,\x1b[2J\n"));
    for format in ["text", "prose", "jsonl"] {
        let ran = desk.run(&format!("check {name} --format {format}"));
        assert!(ran.code == 2 && !(ran.out + &ran.err).contains(['\x1b', '\u{9b}', '\u{202e}']));
    }
}
