//! What `watch` concludes: whether the answer was right, and what `grade` finds in the same run.

use crate::{Desk, Ran};

const TAUGHT: &str = include_str!("../checkers/taught.py");
const THREE_SETS: &str = include_str!("../checkers/three_sets.py");
const SOLVED: &str = "1234\n3412\n2143\n4321\n";
const LATIN: &str = "1234\n2341\n3412\n4123\n";
const PUZZLE: &str = "12..\n3412\n2143\n4321\n";

fn with_row(formula: &str) -> String {
    TAUGHT.replace("3 * (cube_index // 3) + i", formula)
}

fn told(source: &str, line: &str) -> Ran {
    Desk::new().write("a.py", source).run(&format!("{line} --format prose"))
}

#[test]
fn the_answer_is_judged_for_the_board() {
    let desk = Desk::new();
    for (value, board, flags, words) in [
        ("True", SOLVED, "", "That is right: this board is solved."),
        ("0", SOLVED, "", "That is wrong: this board is solved."),
        ("'Try again!'", LATIN, "", "That is right: this board has a repeat."),
        ("True", LATIN, "--task partial", "That is wrong: this board has a repeat."),
        ("-1", LATIN, "--answers 0 -1", "That is right: this board has a repeat."),
        ("0", LATIN, "--answers 0 -1", "That is wrong: this board has a repeat."),
        ("True", PUZZLE, "--task full", "That is wrong: this board is not filled in."),
        ("True", PUZZLE, "--task partial", "That is right: this board has no repeat"),
        ("True", PUZZLE, "", "That is right if blanks are allowed, and wrong if"),
        ("False", PUZZLE, "", "That is right if the board must be solved, and wrong if"),
    ] {
        desk.write("a.py", format!("def f(board):\n    return {value}")).write("b.txt", board);
        let ran = desk.run(&format!("watch a.py --board b.txt {flags} --format prose"));
        assert!(ran.code == 0 && ran.says(words), "{words}: {ran:#?}");
    }
    desk.write("a.py", "class Solution:\n  def isValidSudoku(self, board):\n    return False");
    assert!(desk.run("watch a.py --board b.txt --format prose").says("wrong: this board has no"));
    assert!(desk.run("watch a.py --board b.txt --task full --format prose").says("That is right:"));
}

#[test]
fn what_is_no_answer_is_only_reported() {
    for (source, words) in [
        ("def f(board):\n    return 'tick'", "It returned 'tick' at line 2."),
        ("def f(board):\n    return [1]", "It returned [1] at line 2."),
        ("for row in board:\n    print(row[0])", "It ran to its end."),
    ] {
        let ran = told(source, "watch a.py");
        assert!(ran.says(words) && !ran.says("That is"), "{ran:#?}");
    }
}

#[test]
fn it_names_the_mistake_that_grade_names() {
    let source = with_row("cube_index // 3 + i");
    let [watched, graded, played] =
        ["watch a.py", "grade a.py", "grade a.py --steps"].map(|line| told(&source, line));
    for ran in [&watched, &graded, &played] {
        assert!(ran.says("forgot to multiply by the box size"), "{}", ran.out);
        assert!(ran.says("row = cube_index // 3 + i"), "{}", ran.out);
    }
    for ran in [&watched, &played] {
        assert!(ran.says("Line 20 read a box that starts at (1, 0)"), "{}", ran.out);
        assert!(ran.says("The line to fix is line 18"), "{}", ran.out);
    }
    // Only a grade has tried the fix.
    assert!(played.says("gets every board right") && !watched.says("gets every board right"));
}

#[test]
fn a_right_answer_may_still_show_a_mistake() {
    let ran = told(&with_row("i"), "watch a.py");
    assert!(ran.says("That is right") && ran.says("the box's number is never used"), "{}", ran.out);
    // The loops of the walk, used to check the rows.
    let rows = "def f(g):\n    return all(len({g[b][3 * i + j] for i in range(3) for j in range(3)}) == 9 for b in range(9))";
    assert!(!told(rows, "watch a.py").says("line to fix"));
}

#[test]
fn a_solved_board_that_shows_nothing_leads_on_to_grade() {
    let desk = Desk::new();
    desk.write("a.py", TAUGHT.replace("cube_index in range(9)", "cube_index in range(8)"));
    let next = "explain grade a.py --steps";
    assert!(desk.run("watch a.py").out.trim_end().ends_with(next));
    assert!(desk.run("watch a.py").says("Visits for boxes"));
    assert!(!desk.run("watch a.py --format html").out.contains("explain grade"));
    assert!(!desk.run("grade a.py --steps").says(next));
    assert!(!desk.write("a.py", with_row("cube_index // 3 + i")).run("watch a.py").says(next));
}

/// The counts of the last grid that is printed, a word for each row.
fn counts(source: &str) -> String {
    let out = Desk::new().write("a.py", source).run("watch a.py").out;
    let rows =
        out.rsplit('┌').next().unwrap().lines().filter(|line| line.matches('│').count() == 4);
    let digits = |row: &str| {
        let cells = &row[row.find('│').unwrap()..row.rfind('│').unwrap()];
        cells.replace('·', "0").chars().filter(char::is_ascii_digit).collect::<String>()
    };
    rows.map(digits).collect::<Vec<_>>().join(" ")
}

#[test]
fn the_visits_of_the_boxes_leave_out_those_of_the_rows_and_columns() {
    let never = |rows: usize| " 000000000".repeat(rows);
    // Boxes 0 to 2 are right. The fourth covers rows 1 to 3, and is rejected.
    let forgot = format!("111111111 222111111 222111111 111000000{}", never(5));
    assert_eq!(counts(&with_row("cube_index // 3 + i")), forgot);
    let tests_first = with_row("cube_index // 3 + i")
        .replace("cube.append", "assert board[row][col] > 0; cube.append");
    assert_eq!(counts(&tests_first), forgot);
    assert_eq!(counts(&with_row("i")), format!("333333333 333333333 333333333{}", never(6)));
    // One read serves a row, a column and a box.
    assert_eq!(counts(THREE_SETS), ["111111111"; 9].join(" "));
}

#[test]
fn a_row_that_is_emptied_is_still_a_row() {
    let source = "def f(g):\n for row in g:\n  seen = set()\n  while row: seen.add(row.pop(0))\n return True";
    assert!(told(source, "watch a.py").says("Every cell was read. It was seen to gather 9 rows."));
    let ran = told("def f(g):\n g[0].pop()\n return g[0][8]", "watch a.py");
    assert!(ran.says("asks for (0, 8), which has been taken off the board"), "{}", ran.out);
}

#[test]
fn what_another_file_does_is_not_claimed() {
    let desk = Desk::new();
    desk.write("units.py", "def columns(g):\n    return all(len(set(c)) == 9 for c in zip(*g))");
    desk.write("a.py", "import units\ndef f(board):\n    return units.columns(board)");
    let ran = desk.run("watch a.py --format prose");
    assert!(ran.says("Line 3 calls code in another file") && !ran.says("gather"), "{}", ran.out);
}

#[test]
fn no_folder_is_named() {
    let desk = Desk::new();
    std::fs::create_dir(desk.path("private")).unwrap();
    desk.write("private/units.py", "");
    desk.write("private/a.py", "def f(board):\n    from units import rows\n    return rows(board)");
    let folder = desk.path("private");
    let above = folder.parent().unwrap().file_name().unwrap().to_str().unwrap();
    for file in [folder.join("a.py"), "private/a.py".into()] {
        for command in ["watch", "watch --format html", "grade --steps --format html"] {
            let out = desk.run(&format!("{command} '{}' --board-as numbers", file.display())).out;
            assert!(out.contains("a.py, f()") && out.contains("(units.py)"), "{command}");
            assert!(!out.contains("private/") && !out.contains(above), "{command}");
        }
    }
}

#[cfg(unix)]
#[test]
fn the_first_screen_offers_the_first_trouble() {
    let desk = Desk::new();
    let open = |source: &str| {
        crate::player::open(&format!("watch {}", desk.write("a.py", source).path("a.py").display()))
    };
    // Rows and columns take 162 reads, and three boxes 27.
    let mut watch = open(&with_row("cube_index // 3 + i"));
    watch.sees("The first trouble is at read 190. Press c").press("c").sees("read 190 of");
    watch.sees("[×2]").press("c").sees("That is wrong").sees("forgot to multiply");
    let mut watch = open(&TAUGHT.replace("return True", "return False"));
    watch.sees("Its answer will be wrong. Press c").press("c").sees("That is wrong");
}
