use serde_json::json;

use crate::run;

#[test]
fn the_verdict_sets_the_exit_code_and_the_record() {
    for (formula, code, verdict, size, mistakes) in [
        ("--row k*(b//k)+i --col k*(b%k)+j", 0, "correct", 16, json!([])),
        ("--row k*(b%k)+i --col k*(b//k)+j", 0, "reordered", 4, json!([])),
        ("--row 2*(b//2)+i --col 2*(b%2)+j", 1, "wrong", 9, json!(["hard-coded-2"])),
        ("--row 2*(b//2)+i --col 2*(b%2)+j --size 4", 0, "correct", 4, json!([])),
        ("--row k*(b/k)+i --col k*(b%k)+j --lang java --size 9", 0, "correct", 9, json!([])),
        ("--row b-i --col 9223372036854775807+j", 1, "wrong", 4, json!([])),
    ] {
        let ran = run(&format!("try {formula} --format jsonl"));
        let record = json!({
            "verdict": verdict, "size": size, "mistakes": mistakes, "fooled_by": null,
            "form": "divmod", "names": ["b", "i", "j"], "guessed": false, "warnings": [],
        });
        assert_eq!((ran.code, ran.json()), (code, vec![record]), "{formula}");
    }
}

#[test]
fn findings_are_put_in_words() {
    for (formula, words) in [
        ("--row 2*(b//2)+i --col 2*(b%2)+j", "Right on 4×4, wrong on 9×9 and 16×16."),
        ("--row k*(b%k)+i --col k*(b//k)+j", "The boxes are numbered down the columns"),
        ("--row k*(b//k)+j --col k*(b%k)+i", "The cells of each box come column by column"),
        ("--row i//j --col j", "8 steps stop with division by zero, first at (0, 0, 0)."),
        ("--row b/2+i --col j", "8 steps give a fraction, first (1, 0, 0) -> (0.5, 0)."),
        (
            "--row 2*(b/2)+i --col j",
            "A float cannot index a list, so the program would already stop at (0, 0, 0) -> (0.0, 0).",
        ),
        ("--row b+i --col j", "row = b + i, col = j"),
        ("--row b+i --col j", "2 steps fall off the board, first (3, 1, 0) -> (4, 0)."),
        ("--row b --col k*i+j", "Every cell is visited once, but the groups are not the boxes."),
        ("--row b --col k*i+j", "A checker built on your formula accepts this bad board."),
    ] {
        let ran = run(&format!("try {formula} --format prose"));
        assert!(ran.says(words), "{ran:#?}");
    }
}

#[test]
fn csv_has_the_learners_own_numbers() {
    let out = run("try --row b/2 --col i//j --size 4 --format csv").out;
    assert_eq!(
        out.lines().skip(13).collect::<Vec<_>>(),
        ["3,0,0,1.5,", "3,0,1,1.5,0", "3,1,0,1.5,", "3,1,1,1.5,1"]
    );
}

#[test]
fn bad_formulas_get_a_caret() {
    run("try --row '2 × cube_indx' --col j").is_refused("1 | 2 × cube_indx\n  |     ^^^^^^^^^");
    run("try --row k --col j --size 6").is_refused("With k = 3:");
    run("try --row i").is_refused("needs both --row and --col");
    run(&format!("try --row {} --col j", "i".repeat(1001)))
        .is_refused("longer than 1,000 characters");
    assert!(!run("try --row '\x1b]0;x\x07' --col j").err.contains(['\x1b', '\x07']));
}

#[test]
fn a_long_formula_is_zoomed_in_full_or_refused_at_once() {
    let row = format!("k*(b//k)+i{}", "+0".repeat(120));
    let zoomed = |flags: &str| run(&format!("try --row {row} --col k*(b%k)+j --zoom {flags}"));
    // On each of 81 steps, each of the 120 terms is added.
    assert!(zoomed("--size 9 --format prose").out.matches(" + 0 is ").count() >= 81 * 120);
    for format in ["prose", "html"] {
        zoomed(&format!("--size 36 --format {format}")).is_refused("leave out --zoom");
    }
}
