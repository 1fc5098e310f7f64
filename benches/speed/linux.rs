#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/support/pty.rs"]
mod pty;

use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

const EXPLAIN: &str = env!("CARGO_BIN_EXE_explain");
const SCRATCH: &str = env!("CARGO_TARGET_TMPDIR");

const PRINTF_LOOP: &str = r#"#include <stdio.h>
int main(void) {
    puts("cube_index,i,j,row,col");
    for (int b = 0; b < 2500; b++)
        for (int i = 0; i < 50; i++)
            for (int j = 0; j < 50; j++)
                printf("%d,%d,%d,%d,%d\n", b, i, j, 50 * (b / 50) + i, 50 * (b % 50) + j);
}"#;

/// The peer is AGPL, so it is built apart and never linked to this crate.
const PEER_MANIFEST: &str = "[package]\nname = 'peer'\nedition = '2024'\n[workspace]\n[dependencies]\nsudoku = '0.8'\n\
                             [profile.release]\nlto = true\ncodegen-units = 1";
const PEER: &str = r#"use std::io::BufRead;
fn main() {
    let mut input = std::io::BufReader::with_capacity(1 << 16, std::fs::File::open(std::env::args().nth(1).unwrap()).unwrap());
    let (mut line, mut solved) = (String::new(), 0);
    while input.read_line(&mut line).unwrap() > 0 {
        solved += usize::from(sudoku::Sudoku::from_str_line(line.trim_end()).unwrap().is_solved());
        line.clear();
    }
    println!("{solved} solved");
}"#;

const CHECKER: &str = "def valid(board):
    boxes = [[board[3 * (b // 3) + i][3 * (b % 3) + j] for i in range(3) for j in range(3)] for b in range(9)]
    return all(sorted(unit) == list(range(1, 10)) for unit in [*board, *zip(*board), *boxes])";

pub fn run() {
    std::env::set_current_dir(SCRATCH).unwrap();
    println!("| Benchmark | explain | Compared with | Ratio |\n|---|---|---|---|");
    // Cargo adds `--bench` to the names that follow `--`.
    let wanted = Vec::from_iter(std::env::args().skip(1).filter(|word| !word.starts_with('-')));
    let groups: [(&str, fn()); 6] = [
        ("trace", trace),
        ("walk", walk),
        ("check", check),
        ("grade", grade),
        ("pages", pages),
        ("homework", homework),
    ];
    for (name, measure) in groups {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            measure();
        }
    }
}

fn walk() {
    let (print, attempt) = (
        [EXPLAIN, "--size", "4", "--print"],
        [EXPLAIN, "try", "--row", "b//k+i", "--col", "b%k+j"],
    );
    slower("Printed 4×4 walk", race(300, &print, &["true"]), "`true`");
    slower("A wrong formula's verdict", race(300, &attempt, &["true"]), "`true`");
    for (name, row, col) in [
        ("The same in unknown names", "x*s+u", "x*s+v+y"),
        ("A right formula from every cell's corner", "a-a%s+u", "e-e%s+v"),
    ] {
        let attempt = [EXPLAIN, "try", "--row", row, "--col", col];
        slower(name, race(300, &attempt, &["true"]), "`true`");
    }
    frames("9");
    frames("36");
}

fn output(words: &[&str]) -> Vec<u8> {
    let output = Command::new(words[0]).args(&words[1..]).output().unwrap();
    assert!(output.status.success(), "{words:?}: {}", String::from_utf8_lossy(&output.stderr));
    output.stdout
}

fn median(mut times: Vec<Duration>) -> f64 {
    times.sort();
    times[times.len() / 2].as_secs_f64() * 1000.0
}

/// The median milliseconds of two commands, run turn about.
fn race(runs: usize, ours: &[&str], theirs: &[&str]) -> (f64, f64) {
    let time = |words: &[&str]| {
        let start = Instant::now();
        let status =
            Command::new(words[0]).args(&words[1..]).stdout(Stdio::null()).status().unwrap();
        assert!(matches!(status.code(), Some(0 | 1)), "{words:?}");
        start.elapsed()
    };
    let (ours, theirs) = (0..runs).map(|_| (time(ours), time(theirs))).unzip();
    (median(ours), median(theirs))
}

fn slower(name: &str, (ours, theirs): (f64, f64), peer: &str) {
    println!("| {name} | {ours:.2} ms | {peer}, {theirs:.2} ms | {:.2}× the time |", ours / theirs);
}

fn faster(name: &str, (ours, theirs): (f64, f64), peer: &str) {
    println!("| {name} | {ours:.0} ms | {peer}, {theirs:.0} ms | {:.1}× as fast |", theirs / ours);
}

/// Samples the peak resident memory of a run while `feed` writes its input.
fn memory(name: &str, args: &[&str], feed: impl FnOnce(&mut dyn Write) + Send) {
    let mut child = Command::new(EXPLAIN)
        .args(args)
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .spawn()
        .unwrap();
    let (mut input, mut peak) = (child.stdin.take().unwrap(), 0.0);
    std::thread::scope(|scope| {
        scope.spawn(move || {
            feed(&mut input);
            // Held open a moment, so that even the shortest run is sampled.
            sleep(Duration::from_millis(50));
        });
        while child.try_wait().unwrap().is_none() {
            let status =
                fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
            let kib = status.lines().find_map(|line| {
                line.strip_prefix("VmHWM:")?.split_whitespace().next()?.parse().ok()
            });
            peak = kib.unwrap_or(peak);
            sleep(Duration::from_millis(1));
        }
    });
    assert!(matches!(child.wait().unwrap().code(), Some(0 | 1)));
    println!("| {name}: peak memory | {:.1} MiB | | |", peak / 1024.0);
}

fn trace() {
    fs::write("printf.c", PRINTF_LOOP).unwrap();
    output(&["cc", "-O2", "printf.c", "-o", "printf"]);
    let ours = [EXPLAIN, "--size", "2500", "--format", "csv"];
    assert!(output(&ours) == output(&["./printf"]));
    faster("csv trace at size 2500", race(15, &ours, &["./printf"]), "C `printf` at -O2");
    memory("csv trace at size 2500", &ours[1..], |_| {});
}

/// From a key press to the end of its frame, rocking between the first two steps and the last two.
fn frames(size: &str) {
    let mut walk = pty::Terminal::start(&[EXPLAIN, "--size", size], &[]);
    let mut press = |keys: &str| {
        let start = Instant::now();
        walk.raw.clear();
        walk.press(keys).until("a frame", |terminal| terminal.raw.ends_with(b"\x1b[?2026l"));
        start.elapsed()
    };
    press("");
    let (mut first, mut last) = (Vec::new(), Vec::new());
    for _ in 0..10 {
        first.extend(["l", "h"].repeat(30).into_iter().map(&mut press));
        // End is the summary, and the last step comes just before it.
        ["\x1b[F", "h"].into_iter().for_each(|key| _ = press(key));
        last.extend(["h", "l"].repeat(30).into_iter().map(&mut press));
        press("\x1b[H");
    }
    slower(
        &format!("A frame at the last step of {size}×{size}"),
        (median(last), median(first)),
        "the first step",
    );
}

/// Solved boards: one pattern with its values renamed and its rows rotated. With `blanks`, half is rubbed out.
fn write_boards(out: &mut dyn Write, count: usize, blanks: bool) {
    let (mut out, mut names, mut state) = (BufWriter::new(out), *b"123456789", 1u64);
    let mut random = || {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (state >> 33) as usize
    };
    for _ in 0..count {
        names.swap(random() % 9, random() % 9);
        let turn = random();
        let cell = |n: usize| {
            if blanks && random() % 2 == 0 {
                b'.'
            } else {
                names[((n / 9 + turn) % 3 * 3 + n / 27 + n % 9) % 9]
            }
        };
        out.write_all(&(0..81).map(cell).chain([b'\n']).collect::<Vec<u8>>()).unwrap();
    }
}

fn check() {
    fs::create_dir_all("peer/src").unwrap();
    fs::write("peer/Cargo.toml", PEER_MANIFEST).unwrap();
    fs::write("peer/src/main.rs", PEER).unwrap();
    output(&[
        env!("CARGO"),
        "build",
        "--release",
        "--manifest-path",
        "peer/Cargo.toml",
        "--target-dir",
        "peer/target",
    ]);
    let (ours, peer) =
        ([EXPLAIN, "check", "--summary", "boards.txt"], ["peer/target/release/peer", "boards.txt"]);
    for (kind, blanks) in [("solved", false), ("half-blank", true)] {
        write_boards(&mut File::create("boards.txt").unwrap(), 1_000_000, blanks);
        let [our_count, their_count] =
            [&ours[..], &peer].map(|words| String::from_utf8(output(words)).unwrap());
        assert!(our_count.contains(&format!(": {}", their_count.trim())));
        faster(
            &format!("`check --summary`, a million {kind} boards"),
            race(15, &ours, &peer),
            "`sudoku` 0.8",
        );
    }
    layouts();
    fs::remove_file("boards.txt").unwrap();
    memory("`check`, 1 board", &["check"], |input| write_boards(input, 1, false));
    memory("`check`, 10 million boards", &["check"], |input| {
        write_boards(input, 10_000_000, false)
    });
}

/// The boards of boards.txt again, in the other layouts of large collections.
fn layouts() {
    let plain = fs::read_to_string("boards.txt").unwrap();
    let boards: Vec<&str> = plain.lines().collect();
    let pairs: String = boards.chunks(2).map(|pair| pair.join(",") + "\n").collect();
    let rated = |(n, board): (usize, &&str)| format!("{n:012x} {board}  {}.{}\n", n % 9, n % 7);
    let layouts = [
        ("a `puzzle,solution` CSV", format!("puzzle,solution\n{pairs}")),
        ("lines with an id and a rating", boards.iter().enumerate().map(rated).collect()),
    ];
    let [ours, lines] = ["layout.txt", "boards.txt"].map(|f| [EXPLAIN, "check", "--summary", f]);
    for (layout, text) in layouts {
        fs::write("layout.txt", &text).unwrap();
        assert!(output(&ours) == output(&lines));
        let name = format!("`check --summary`, a million boards in {layout}");
        slower(&name, race(15, &ours, &lines), "plain lines");
        memory(&name, &["check", "--summary"], |input| input.write_all(text.as_bytes()).unwrap());
    }
    fs::remove_file("layout.txt").unwrap();
}

fn grade() {
    let path = format!("PATH={}", python_folder());
    fs::write("checker.py", CHECKER).unwrap();
    let ours = ["env", &path, EXPLAIN, "grade", "checker.py"];
    output(&ours);
    slower(
        "A full grade of a Python checker",
        race(21, &ours, &["env", &path, "python3", "-c", "pass"]),
        "a bare Python start",
    );
    for (fault, right, wrong) in [
        ("forgets to multiply", "3 * (b // 3)", "b // 3"),
        ("has no fix to find", ", *boxes]", "]"),
    ] {
        fs::write("failing.py", CHECKER.replace(right, wrong)).unwrap();
        let failing = ["env", &path, EXPLAIN, "grade", "failing.py"];
        let times = race(21, &failing, &["env", &path, "python3", "-c", "pass"]);
        slower(&format!("A grade of one that {fault}"), times, "a bare Python start");
    }
    let until = |words: &[&str], sign: &str| {
        let start = Instant::now();
        let mut terminal = pty::Terminal::start(&[&["env", &path], words].concat(), &[]);
        terminal.sees(sign);
        start.elapsed()
    };
    let checker = format!("{SCRATCH}/checker.py");
    let turn = |_| {
        (
            until(&[EXPLAIN, "watch", &checker], "read 1 of"),
            until(&["python3", "-c", "print('up')"], "up"),
        )
    };
    let (watch, bare) = (0..21).map(turn).unzip();
    slower("The first frame of `watch`", (median(watch), median(bare)), "a bare Python start");
    class(&path);
}

/// One student in ten forgets to multiply, and so is traced and repaired as well.
fn class(path: &str) {
    for size in [30, 300] {
        let folder = format!("class-{size}");
        fs::create_dir_all(&folder).unwrap();
        for n in 0..size {
            let slip = if n % 10 == 0 { "b // 3" } else { "3 * (b // 3)" };
            fs::write(format!("{folder}/{n}.py"), CHECKER.replace("3 * (b // 3)", slip)).unwrap();
        }
        memory(&format!("Marking {size} files"), &["grade", &folder], |_| {});
    }
    let on_two_cores = ["env", path, "/usr/bin/taskset", "-c", "0,1"];
    let each = r#"for file in class-300/*.py; do "$0" grade "$file"; done"#;
    let ours = [&on_two_cores[..], &[EXPLAIN, "grade", "class-300"]].concat();
    let theirs = [&on_two_cores[..], &["/bin/sh", "-c", each, EXPLAIN]].concat();
    slower("Marking 300 Python files", race(3, &ours, &theirs), "a shell loop of single grades");
}

fn pages() {
    in_chromium("page.mjs");
}

fn homework() {
    fs::write("checker.py", CHECKER.replace("valid(", "is_valid(")).unwrap();
    in_chromium("homework.mjs");
}

fn in_chromium(script: &str) {
    let mut node = Command::new("node");
    node.arg(format!("{}/benches/speed/{script}", env!("CARGO_MANIFEST_DIR")));
    assert!(
        node.env("EXPLAIN", EXPLAIN)
            .env("PYTHON_FOLDER", python_folder())
            .status()
            .unwrap()
            .success()
    );
}

/// That of the interpreter itself: a version manager's wrapper would flatter a ratio.
fn python_folder() -> String {
    let python =
        String::from_utf8(output(&["python3", "-c", "import sys; print(sys.executable)"])).unwrap();
    Path::new(python.trim()).parent().unwrap().display().to_string()
}
