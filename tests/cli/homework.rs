//! `explain homework`: the files that test themselves, and getting Pyodide. tests/browser/ has the page.

use crate::manual::blocks;
use crate::{BUILD_CSHARP, Desk, run};

/// For boxes `H` tall and `W` wide, with blanks if `BLANKS`.
const RIGHT: &str = "    n = len(board)
    def good(unit):
        seen = []
        for value in unit:
            if value == 0 and BLANKS:
                continue
            if value in seen or value < 1 or value > n:
                return False
            seen.append(value)
        return True
    for r in range(n):
        if not good([board[r][c] for c in range(n)]):
            return False
    for c in range(n):
        if not good([board[r][c] for r in range(n)]):
            return False
    for b in range(n):
        if not good([board[H * (b // H) + i][W * (b % H) + j] for i in range(H) for j in range(W)]):
            return False
    return True
";
/// The course's mistakes in the formula, and then in the program around it.
const SLIPS: [(&str, &str); 32] = [
    ("H * (b // H)", "b // H"),
    ("W * (b % H)", "b % H"),
    ("b % H", "b // H"),
    ("b // H", "b % H"),
    ("+ j]", "+ i]"),
    ("+ i]", "+ j]"),
    ("W * (b % H)", "W * b % H"),
    ("H * (b // H)", "H * b // H"),
    ("b // H", "b / H"),
    ("+ i]", "+ i + 1]"),
    ("H * (b // H) + i][W * (b % H)", "2 * (b // 2) + i][2 * (b % 2)"),
    ("H * (b // H) + i][W * (b % H)", "3 * (b // 3) + i][3 * (b % 3)"),
    ("b // H", "b // n"),
    ("H * (b // H) + i][W * (b % H)", "W * (b // W) + i][H * (b % W)"),
    (" + i]", "]"),
    (" + j]", "]"),
    ("H * (b // H) + i][W * (b % H) + j", "i][j"),
    ("H * (b // H) + i", "i"),
    ("W * (b % H) + j", "j"),
    ("W * (b % H)", "W * b"),
    ("for b in range(n)", "for b in range(H)"),
    ("for b in range(n)", "for b in range(n - 1)"),
    ("for b in range(n)", "for b in range(1, n)"),
    ("for r in range(n):", "for r in range(n - 1):"),
    ("for c in range(n):", "for c in range(1, n):"),
    ("i in range(H)", "i in range(H - 1)"),
    ("            return False\n    return True", "            return False\n        return True"),
    ("board[r][c] for r", "board[c][r] for r"),
    ("value in seen", "value in seen[-1:]"),
    ("continue", "break"),
    (" or value > n", ""),
    ("        seen = []\n", "        return sum(unit) == n * (n + 1) // 2\n"),
];

fn filled_in(starter: &str, body: &str) -> String {
    let filled = starter.replace("    # Your checker goes here.\n    return True\n", body);
    assert_ne!(filled, starter);
    filled
}

/// `grade`, with its hundreds of boards, says which of the programs are wrong.
fn its_own_tests_agree_with_grade(flags: &str, constants: &str) {
    let desk = Desk::new();
    desk.run(&format!("homework {flags} -o checker.py"));
    let starter = desk.read("checker.py");
    assert!((8..=16).contains(&starter.matches(": you ").count()), "{starter}");
    let bodies = SLIPS.iter().map(|(right, wrong)| RIGHT.replacen(right, wrong, 1));
    let sources = Vec::from_iter(
        bodies
            .chain([RIGHT.into()])
            .map(|body| format!("{constants}\n{}", filled_in(&starter, &body))),
    );
    std::fs::create_dir(desk.path("class")).unwrap();
    for (n, source) in sources.iter().enumerate() {
        desk.write(&format!("class/{n:02}.py"), source);
    }
    // One Python for them all.
    desk.write(
        "each.py",
        "import contextlib, glob, io, runpy
for file in sorted(glob.glob('class/*.py')):
    try:
        with contextlib.redirect_stdout(io.StringIO()):
            runpy.run_path(file, run_name='__main__')
        print('true')
    except BaseException:
        print('false')",
    );
    let by_itself = desk.tool("python3 each.py");
    let marks = desk.run(&format!("grade class {flags} --format jsonl")).json();
    assert_eq!(marks.len(), sources.len());
    for ((mark, own), source) in marks.iter().zip(by_itself.lines()).zip(&sources) {
        assert_eq!((mark["score"] == 100).to_string(), own, "{source}");
    }
    assert!(by_itself.ends_with("true\n") && by_itself.matches("false").count() > 20);
}

#[test]
#[ignore = "keeps every core busy"]
fn the_boards_catch_every_mistake_that_grade_does() {
    its_own_tests_agree_with_grade("", "H, W, BLANKS = 3, 3, False");
    its_own_tests_agree_with_grade("--size 6", "H, W, BLANKS = 2, 3, False");
    its_own_tests_agree_with_grade("--task partial", "H, W, BLANKS = 3, 3, True");
    its_own_tests_agree_with_grade("--size 4 --task partial", "H, W, BLANKS = 2, 2, True");
}

fn what_it_says(desk: &Desk, line: &str) -> (String, bool) {
    let words = crate::words(line);
    let ran = desk.command(words[0]).args(&words[1..]).output().unwrap();
    (String::from_utf8(ran.stdout).unwrap(), ran.status.success())
}

/// The complaint must be true of the board that is printed under it.
fn blames_only_the_boxes(said: &str) {
    let (before, after) = said.split_once("Boxes: you accepted a board whose box ").unwrap();
    assert_eq!(before.replace('\r', ""), "Good boards ok.\nRows ok.\nColumns ok.\n");
    let digits =
        |text: &str| Vec::from_iter(text.chars().filter_map(|c| Some(c.to_digit(10)? as usize)));
    let (complaint, rest) = (after.lines().next().unwrap(), after.split_once("from 0.").unwrap().1);
    let ([cube, value], cells) = (digits(complaint).try_into().unwrap(), digits(rest));
    let in_box = (0..81).filter(|n| n / 27 * 3 + n % 9 / 3 == cube);
    assert_eq!(in_box.filter(|&n| cells[n] == value).count(), 2, "{said}");
}

#[test]
fn python_s_file_says_what_passes_and_grade_takes_it_as_it_is() {
    let desk = Desk::new();
    assert!(desk.run("homework -o checker.py").err.contains("explain grade FOLDER"));
    let starter = format!("H, W, BLANKS = 3, 3, False\n{}", desk.read("checker.py"));
    let says =
        |body: &str| what_it_says(desk.write("a.py", filled_in(&starter, body)), "python3 a.py");
    let (said, _) = says(&RIGHT.replace("b in range(n)", "b in []"));
    blames_only_the_boxes(&said);
    assert!(said.starts_with(&blocks("docs/homework.md", "text")[0]));
    let (said, _) = says("    return False\n");
    assert!(said.starts_with("Good boards: you refused a solved board.") && !said.contains(" ok."));
    assert!(says("    pass\n").0.contains("but it returned this: None"));
    assert!(says("    return board[9]\n").0.contains("crashed on this board"));
    assert!(matches!(says(RIGHT), (said, true) if said.contains("Values ok.\n\nAll 13 boards")));
    assert!(desk.run("grade a.py").says("Pass: 100 out of 100"));
    assert!(desk.run("grade checker.py").says("still unwritten"));
}

const WITHOUT_BOXES: &str = "for (int a = 0; a < 81; a++) {
    if (CELL(a) < 1 || CELL(a) > 9) return false;
    for (int b = 0; b < a; b++)
        if (CELL(a) == CELL(b) && (a / 9 == b / 9 || a % 9 == b % 9 /* boxes */)) return false;
}";
const BOXES: &str = "|| (a / 27 == b / 27 && a % 9 / 3 == b % 9 / 3)";

/// `cell` has `#` for the number of a cell.
fn a_compiled_file_tests_itself(file: &str, cell: &str, run_it: impl Fn(&Desk) -> (String, bool)) {
    let desk = Desk::new();
    desk.run(&format!("homework -o {file}"));
    let body = ["a", "b"].iter().fold(WITHOUT_BOXES.into(), |body: String, n| {
        body.replace(&format!("CELL({n})"), &cell.replace('#', n))
    });
    let source = desk.read(file).replace("// Your checker goes here.", &body);
    let (said, has_passed) = run_it(desk.write(file, &source));
    blames_only_the_boxes(&said);
    assert!(!has_passed && desk.run(&format!("grade {file}")).says("boxes"));
    let (said, has_passed) = run_it(desk.write(file, source.replace("/* boxes */", BOXES)));
    assert!(has_passed && said.contains("All 13 boards"), "{said}");
    assert!(desk.run(&format!("grade {file}")).says("Pass: 100 out of 100"));
}

#[test]
#[ignore = "needs Java"]
fn java_s_file_tests_itself() {
    a_compiled_file_tests_itself("Main.java", "board[# / 9][# % 9]", |desk| {
        desk.tool("javac -encoding UTF-8 Main.java");
        what_it_says(desk, "java Main")
    });
}

#[test]
#[ignore = "needs dotnet"]
fn csharp_s_file_tests_itself() {
    a_compiled_file_tests_itself("a.cs", "board[# / 9, # % 9]", |desk| {
        desk.tool(BUILD_CSHARP);
        what_it_says(desk, "dotnet out/a.dll")
    });
}

#[test]
fn a_file_in_hebrew_speaks_hebrew() {
    let desk = Desk::new();
    desk.run("homework --locale he -o checker.py");
    let (said, _) = what_it_says(&desk, "python3 -X utf8 checker.py");
    assert!(said.contains("שורות") && !said.contains(|c: char| c.is_ascii_lowercase()), "{said}");
}

#[test]
fn what_cannot_be_made_is_refused() {
    let desk = Desk::new();
    for (flags, why) in [
        ("", "-o homework.html for a page"),
        ("-o homework.pdf", "-o homework.html for a page"),
        ("--lang java -o checker.py", "use -o Checker.java"),
        ("--lang rust -o homework.html", "python, java, csharp"),
        ("--size 25 -o checker.py", "up to 16×16"),
        ("-o my-work.java", "cannot have a class called my-work"),
        ("--pyodide nowhere -o homework.html", "cannot read nowhere/pyodide.mjs"),
    ] {
        desk.run(&format!("homework {flags}")).is_refused(why);
    }
    desk.write("pyodide.mjs", "")
        .run("homework --pyodide . -o a.html")
        .is_refused("another version");
    desk.write("mine.py", "x = 1").run("homework -o mine.py").is_refused("never overwrites");
    assert_eq!(desk.read("mine.py"), "x = 1");
}

#[test]
#[cfg(unix)]
fn without_the_right_pyodide_there_is_no_page() {
    use std::os::unix::fs::PermissionsExt;

    let desk = Desk::new();
    let here = desk.path("");
    let alone = [("PATH", here.to_str().unwrap()), ("XDG_CACHE_HOME", here.to_str().unwrap())];
    let export = |flags| desk.run_with(&format!("homework {flags} -o a.html"), "", &alone);
    export("").is_refused("is not installed. With Node.js");
    export("").is_refused("download the npm package pyodide@314.0.8");
    for (npm, why) in [
        ("echo offline >&2; exit 1", "npm could not fetch it (offline)"),
        ("echo other > pyodide-314.0.8.tgz", "wrong hash"),
    ] {
        desk.write("npm", format!("#!/bin/sh\n{npm}"));
        std::fs::set_permissions(desk.path("npm"), PermissionsExt::from_mode(0o755)).unwrap();
        export("").is_refused(why);
    }
    assert!(!desk.path("a.html").exists() && !desk.path("sudoku-explain").exists());
    assert_eq!(export("--lang csharp").code, 0);
    assert!(
        desk.read("a.html").contains("static bool IsValid") && desk.read("a.html").len() < 100_000
    );
}

#[test]
#[ignore = "needs npm"]
fn the_page_is_small_enough_and_pyodide_is_fetched_once() {
    let desk = Desk::new();
    assert_eq!(desk.run("homework -o a.html").code, 0);
    let again = desk.run_with("homework --size 16 --locale he -o a.html", "", &[("PATH", "")]);
    assert!(again.code == 0 && !again.err.contains("Fetching"), "{again:?}");
    let page = desk.read("a.html");
    assert!(page.len() < 12_000_000 && page.contains("Mozilla Public License"));
}

#[test]
fn in_a_page_the_course_leads_to_the_homework_and_to_no_command() {
    for lang in ["python", "java", "csharp"] {
        let page = run(&format!("lesson --lang {lang} --format html")).out;
        assert!(page.contains("<b>homework</b>"));
        assert!(
            ["grade", "watch", "homework", "try"]
                .iter()
                .all(|it| !page.contains(&format!("explain {it}")))
        );
    }
    assert!(run("lesson 7 --print").says("explain homework -o checker.py"));
}
