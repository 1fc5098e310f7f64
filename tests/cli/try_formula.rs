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
    zoomed("--size 36 --format prose").is_refused("leave out --zoom");
}

#[test]
fn the_learner_sees_their_own_names_and_language() {
    for (formula, words) in [
        (
            "--row x//3+u --col x%3+v",
            "Read, as a guess, in the divmod form: x is the box, u goes down",
        ),
        ("--row x//3+u --col x%3+v", "Dividing up x counts boxes, not cells."),
        ("--row b/k*k+i --col b/k*k+j --lang c", "Column: / on both axes."),
        ("--row r-r%3+i --col c-c%3+j --size 9", "At (1, 1, 0, 0) your formula reaches (0, 0)"),
        (
            "--box r//3+c//3",
            "Boxes 1 and 3 are merged: both get 1. The 9 boxes make only 5 groups.",
        ),
        ("--box r//3*10+c//3 --size 9", "from 0 to 22. They suit a dictionary"),
        ("--row n*(b//n)+i --col n*(b%n)+j", "say so with --names k=n."),
        ("--row n*(b//n)+i --col n*(b%n)+j --names k=n", "Correct on 4×4, 9×9 and 16×16."),
        ("--box r,c", "Box 0 is split: (0, 0) gets (0, 0), but (0, 1) gets (0, 1)."),
    ] {
        let ran = run(&format!("try {formula} --format prose"));
        assert!(ran.says(words), "{ran:#?}");
    }
}

#[test]
fn both_verdicts_are_given_and_the_manuals_meanings_set_the_exit_code() {
    let formula = "try --row size*(box//size)+r --col size*(box%size)+c --size 9";
    let told = run(&format!("{formula} --format prose"));
    assert!(told.says("c goes across, size is the board's side: Wrong on 9×9."), "{told:#?}");
    assert!(told.says("If size is a box's side: Correct on 9×9."), "{told:#?}");
    let data = run(&format!("{formula} --format jsonl"));
    let other = json!({"verdict": "correct", "size": 9, "form": "divmod", "names": ["box", "r", "c", "k=size"]});
    let record = &data.json()[0];
    assert_eq!(
        (data.code, &record["verdict"], &record["other_reading"]),
        (1, &json!("wrong"), &other)
    );
    let advised = r#"--form divmod --names "box,r,c,k=size""#;
    assert!(told.says(advised), "{told:#?}");
    assert_eq!(run(&format!("{formula} {}", advised.replace('"', "'"))).code, 0);
}

#[test]
fn only_the_command_line_speaks_of_flags() {
    run("try --row '(int) b' --col j").is_refused("for Java, use --lang java");
    run("try --row 'i, j' --col j").is_refused("as in --box");
    run("try --box 'box // 3 + c'").is_refused("with --form and --names");
    let page = run("try --row n*(b//n)+i --col n*(b%n)+j --format html").out;
    assert!(page.contains("is drawn here") && !page.contains("--names"));
}

#[test]
fn what_matters_most_comes_first() {
    let out = run("try --row b//3*3+i --col b%3*3+j --lang js").out;
    let place = |words| out.find(words).unwrap();
    assert!(
        place("Warning: in JavaScript, // starts a comment. Write Math.floor(b / 3).")
            < place("Right on 9×9")
    );
    assert!(place("Right on 9×9") < place("4×4"));
}

#[test]
fn merged_boxes_reject_a_solved_board() {
    let ran = run("try --box r//3+c//3 --format jsonl");
    let board: Vec<Vec<u8>> = serde_json::from_value(ran.json()[0]["fooled_by"].clone()).unwrap();
    let distinct = |group: fn(usize, usize) -> usize| {
        let cells = (0..81).map(|n| (group(n / 9, n % 9), board[n / 9][n % 9]));
        std::collections::BTreeSet::from_iter(cells).len()
    };
    assert_eq!(
        [distinct(|r, _| r), distinct(|_, c| c), distinct(|r, c| r / 3 * 3 + c / 3)],
        [81; 3]
    );
    assert!(ran.code == 1 && distinct(|r, c| r / 3 + c / 3) < 81);
    let csv = run("try --box r//2+c//2 --size 4 --format csv").out;
    assert!(csv.starts_with("cube_index,i,j,row,col,box\n") && csv.ends_with("3,1,1,3,3,2\n"));
}
