//! The ways in which Python is called, and the exercises that it may be written for.

use serde_json::{Value, json};

use crate::Desk;

/// Line 2 gathers the boxes.
pub const UNITS: &str = "def units(g):
    boxes = [[g[3 * (b // 3) + i][3 * (b % 3) + j] for i in range(3) for j in range(3)] for b in range(9)]
    return [list(row) for row in g] + [list(col) for col in zip(*g)] + boxes
";
pub const SOLVED: &str = "all(sorted(u) == list(range(1, 10)) for u in units(g))";
const IN_TEXT: &str = "all(sorted(u) == list('123456789') for u in units(g))";
const NO_REPEATS: &str = "all(u.count(v) == 1 for u in units(g) for v in u if v)";

pub fn returning(answer: &str) -> String {
    format!("{UNITS}def check(g):\n    return {answer}\n")
}

fn graded(source: &str, flags: &str) -> Value {
    let ran = Desk::new()
        .write("a.py", source)
        .run(&format!("grade a.py --timeout 100 --format jsonl {flags}"));
    let record = ran.json().pop().unwrap_or_else(|| panic!("{ran:?}"));
    assert_eq!(ran.code == 0, record["verdict"] == "pass");
    record
}

fn notebook(cells: &[&str]) -> String {
    let cell = |text: &&str| json!({"cell_type": "code", "source": text.split_inclusive('\n').collect::<Vec<_>>()});
    let prose = json!({"cell_type": "markdown", "source": "def check(g): what is this?"});
    json!({"cells": ([prose].into_iter().chain(cells.iter().map(cell)).collect::<Vec<_>>())})
        .to_string()
}

/// Right checkers, and what the report must say that it found.
fn ways() -> Vec<(String, &'static str)> {
    let script = |row: &str, test: &str| {
        format!(
            "{UNITS}g = [{row} for _ in range(9)]\nprint('Thanks')\nprint('Yes' if {test} else 'No')\n"
        )
    };
    vec![
        (returning(&format!("int({SOLVED})")), "Reading 1 as true and 0 as false"),
        (returning(&format!("'Finished!' if {SOLVED} else 'Try again!'")), "\"Finished!\" as true"),
        (returning(&format!("'Sudoku!' if {SOLVED} else 'No'")), "\"Sudoku!\" as true"),
        (returning(&format!("g[0][0] != '.' and {IN_TEXT}")), "one-character strings"),
        (returning(&format!("g[0].isdigit() and {IN_TEXT}")), "rows as digit strings"),
        (
            returning(
                "all(sorted(int(v.strip()) for v in u) == list(range(1, 10)) for u in units(g))",
            ),
            "digit strings",
        ),
        (
            format!(
                "{UNITS}class Sudoku:\n    def __init__(self, g): self.g = g\n    def is_valid(self):\n        g = self.g\n        return {SOLVED}\n"
            ),
            "Calling Sudoku(board).is_valid in",
        ),
        (format!("{UNITS}def check(g, n):\n    return n == 9 and {SOLVED}\n"), "Calling check in"),
        (script("input('Row: ')", IN_TEXT), "is one row of digits"),
        (script("[int(v) for v in input().split()]", SOLVED), "with spaces between"),
        (
            returning(SOLVED) + "print(check(eval(open('gone.txt').read())))\n",
            "Line 6 failed while the file loaded",
        ),
    ]
}

#[test]
fn the_way_to_call_it_is_found_and_stated() {
    for (source, words) in ways() {
        let ran = Desk::new().write("a.py", &source).run("grade a.py --timeout 100");
        assert!(ran.code == 0 && ran.says(words), "{source}{}", ran.out);
    }
}

#[test]
fn each_way_is_watched_and_gets_its_line_to_fix() {
    for (source, _) in ways() {
        let desk = Desk::new();
        let watched = desk.write("a.py", &source).run("watch a.py --format prose");
        assert!(
            watched.says("9 boxes") || watched.says("cannot be followed"),
            "{source}{watched:?}"
        );
        assert!(!watched.says("It stopped"), "{source}{}", watched.out);
        assert!(desk.run("watch a.py --format jsonl").json().len() >= 3 * 81, "{source}");
        // A changed copy of a program that opens files is never run.
        if !source.contains("open(") && !source.contains("strip") {
            let record = graded(&source.replace("3 * (b // 3)", "b // 3"), "");
            assert_eq!(record["line"], 2, "{source}{record}");
        }
    }
}

#[test]
fn a_solver_is_told_from_the_checker_and_a_checker_may_be_called_solve() {
    let beside = returning(SOLVED) + "def solve(g):\n    return g if check(g) else None\n";
    let with_helper = format!(
        "{UNITS}def fine(arr):\n    return sorted(arr) == list(range(1, 10))\n\
         def solve(g):\n    return all(fine(u) for u in units(g))\n"
    );
    for (source, function) in [(beside, "check"), (with_helper, "solve")] {
        let record = graded(&source, "");
        assert_eq!([&record["verdict"], &record["function"]], ["pass", function]);
    }
}

#[test]
fn a_wrong_solve_is_marked_and_not_the_helper_that_it_adds_to() {
    let lines = format!(
        "{UNITS}def is_valid(g):\n    return all(len(set(u)) == 9 for u in [*g, *zip(*g)])\n"
    );
    let with_solve = |answer| format!("{lines}def solve(g):\n    return {answer}\n");
    let three_boxes = "is_valid(g) and all(len(set(u)) == 9 for u in units(g)[18:21])";
    let record = graded(&with_solve(three_boxes), "--values 1-9");
    assert_eq!([&record["function"], &record["mistakes"][0]], ["solve", "misses-box"]);
    for solver in ["g if is_valid(g) else None", "is_valid(g) and (all(map(all, g)) or solve(g))"] {
        Desk::new()
            .write("a.py", with_solve(solver))
            .run("grade a.py --values 1-9")
            .is_refused("--function");
    }
}

#[test]
fn no_guess_passes_a_wrong_checker() {
    for (answer, mistake) in [
        (format!("not {SOLVED}"), "answers-backwards"),
        (format!("'No' if {SOLVED} else 'Yes'"), "answers-backwards"),
        (format!("'Hmm' if not {SOLVED} else 'Invalid'"), "answers-backwards"),
        ("'Yes' if units(g) else 'No'".into(), "always-true"),
        ("'Try again!' if units(g) else 'Yes'".into(), "always-false"),
        (format!("None if {SOLVED} else False"), "not-a-bool"),
    ] {
        let record = graded(&returning(&answer), "");
        assert_eq!(
            (&record["mistakes"][0], &record["passes_with"]),
            (&json!(mistake), &json!([])),
            "{answer}"
        );
    }
    // Digit strings, which cannot hold a 10, would hide this one's fault.
    let no_top = returning("all(len({int(v) for v in u} - {0}) == 9 for u in units(g))");
    assert_eq!(graded(&no_top, "")["passes_with"], json!(["--values 0-9"]));
}

#[test]
fn a_false_sign_does_not_mislead() {
    for comment in ["# as in a[:, 0]", "DIGITS = '123456789'", "BLANK = '.'"] {
        let record = graded(&format!("{comment}\n{}", returning(SOLVED)), "");
        assert_eq!([&record["verdict"], &record["board_as"]], ["pass", "numbers"], "{comment}");
    }
    let joins = returning("all(set(''.join(u)) == set('123456789') for u in units(g))");
    assert_eq!(graded(&joins.replace("3 * (b // 3)", "b // 3"), "")["line"], 2);
    let helper = "def good(row):\n    return len(set(row)) == 8\n\
        if __name__ == '__main__':\n    print('Yes' if all([good(input()) for _ in range(9)]) else 'No')";
    Desk::new().write("a.py", helper).run("grade a.py").is_refused("Given a board as input");
}

#[test]
fn a_flag_overrides_each_guess() {
    assert_eq!(graded(&returning(SOLVED), "--board-as strings")["mistakes"][0], "always-false");
    let both = returning(SOLVED) + "if __name__ == '__main__':\n    input()\n    print('Yes')\n";
    assert_eq!(graded(&both, "")["verdict"], "pass");
    assert_eq!(graded(&both, "--script")["mistakes"][0], "always-true");
    let desk = Desk::new();
    assert!(
        desk.write("a.py", &both)
            .run("watch a.py --script --format prose")
            .says("It printed Yes last")
    );
    assert!(desk.run("watch a.py --board-as rows").says("check(), given rows of digits"));
    desk.run("grade a.py --answers yes YES").is_refused("two different answers");
    desk.run("grade a.py --values 1-4").is_refused("Try --values 1-9");
    desk.run("grade a.py --values 2-9").is_refused("0 or 1");
}

#[test]
fn a_checker_for_another_exercise_fails_and_is_told_which() {
    for (answer, set, flags) in [
        (NO_REPEATS, "", "--task partial"),
        ("all(len(set(u) - {0}) == 9 for u in units(g))", "", "--values 0-9"),
        (
            "all(len({[0, 1, 2, 3, 4, 5, 6, 7, 8, 9][v] for v in u}) == 9 for u in units(g))",
            "",
            "--values 1-9",
        ),
        (SOLVED, "--task partial", "--task full"),
    ] {
        let record = graded(&returning(answer), set);
        assert_eq!(
            json!([record["verdict"], record["passes_with"], record["line"]]),
            json!(["fail", [flags], null])
        );
        assert_eq!(graded(&returning(answer), flags)["verdict"], "pass");
    }
    let report = Desk::new().write("a.py", returning(NO_REPEATS)).run("grade a.py").out;
    assert!(
        report.starts_with("Not yet: 90 out of 100. It is a right checker for boards with blanks")
    );
}

#[test]
fn a_mistake_is_diagnosed_on_the_exercise_that_fits() {
    for (answer, flags) in [
        (NO_REPEATS, "--task partial"),
        ("all(len(set(u)) == 9 for u in units(g))", "--values 1-9"),
    ] {
        let record = graded(&returning(answer).replace(" + boxes", ""), "");
        let seen = json!([record["task"], record["diagnosed_with"], record["mistakes"][0]]);
        assert_eq!(seen, json!(["full", flags, "never-checks-boxes"]));
    }
}

#[test]
fn leetcode_has_its_imports_and_is_not_sent_to_another_size() {
    let source = format!(
        "{UNITS}class Solution:\n    def isValidSudoku(self, g: List[List[str]]) -> bool:\n        \
         string.digits, re.match, operator.add, heapq.heappush, heappop, bisect.bisect_left, copy.copy, sys.maxsize\n        \
         return pow(2, 3, 5) == 3 and all(u.count(v) == 1 for u in units(deepcopy(g)) for v in u if v != '.')\n"
    );
    let ran = Desk::new().write("a.py", source).run("grade a.py --timeout 100");
    assert!(ran.code == 0 && !ran.says("--size"), "{ran:?}");
}

#[test]
fn a_notebook_is_graded_and_watched() {
    let (desk, check) = (Desk::new(), format!("%%time\ndef check(g):\n    return {SOLVED}"));
    let cells = ["!pip install nothing\nprint(not_yet)", UNITS, &check, "%%bash\nls -l"];
    assert_eq!(desk.write("a.ipynb", notebook(&cells)).run("grade a.ipynb").code, 0);
    assert!(desk.run("watch a.ipynb --format prose").says("9 rows, 9 columns and 9 boxes"));
    desk.write("a.ipynb", notebook(&cells).replace("3 * (b // 3)", "b // 3"));
    assert!(desk.run("grade a.ipynb").says("line 4 is line 2 of code cell 2"));
    let with_picture =
        notebook(&cells).replacen('{', &format!("{{\"png\": \"{}\",", "A".repeat(2 << 20)), 1);
    assert_eq!(desk.write("a.ipynb", with_picture).run("grade a.ipynb").code, 0);
    desk.write("a.ipynb", notebook(&[&"#".repeat(2 << 20)]))
        .run("grade a.ipynb")
        .is_refused("1 MiB of code");
    desk.write("a.ipynb", "{").run("grade a.ipynb").is_refused("not a notebook");
}

#[test]
fn a_checker_finds_its_data_and_writes_nothing_of_ours() {
    let source = "top = int(open('top.txt').read())\nopen('top.txt', 'w').write('x')\nopen('log', 'w')\nimport helper\n";
    let desk = Desk::new();
    desk.write("top.txt", "9")
        .write("helper.py", "")
        .write("a.py", format!("{source}{}", returning(&format!("top == 9 and {SOLVED}"))));
    assert_eq!(desk.run("grade a.py").code, 0);
    assert_eq!((desk.path("").read_dir().unwrap().count(), desk.read("top.txt")), (3, "9".into()));
}

#[test]
#[ignore = "needs NumPy in target/ci"]
fn numpy() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/target/ci/bin");
    let desk = Desk::new();
    let run = |line| desk.run_with(line, "", &[("PATH", path)]);
    let source = "def check(g):
    boxes = [g[r:r + 3, c:c + 3].flatten() for r in range(0, 9, 3) for c in range(0, 9, 3)]
    return all(sorted(u) == list(range(1, 10)) for u in [*g, *g.T, *boxes]) & (g > 0).all()";
    desk.write("a.py", source);
    assert!(
        run("grade a.py --timeout 100").says("with a NumPy array")
            && run("grade a.py --timeout 100").code == 0
    );
    assert!(run("watch a.py --format prose").says("NumPy array, whose reads cannot be followed"));
}
