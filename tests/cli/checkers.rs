//! Learners' checkers, right and wrong, and what `grade` must say about each.

use crate::Desk;

const FULL: &str = "
def good(unit):
    return sorted(unit) == list(range(1, n + 1))
def box(board, b):
    return [board[h * (b // h) + i][w * (b % h) + j] for i in range(h) for j in range(w)]
def check(board):
    for r in range(n):
        if not good(board[r]): return False
    for c in range(n):
        if not good([row[c] for row in board]): return False
    for b in range(n):
        if not good(box(board, b)): return False
    return True
";
const SORTED: &str = "sorted(unit) == list(range(1, n + 1))";
const NO_REPEATS: &str = "len([v for v in unit if v]) == len(set(unit) - {0})";

const LEETCODE: &str = "
class Solution:
    def isValidSudoku(self, board: List[List[str]]) -> bool:
        seen = defaultdict(set)
        for r in range(9):
            for c in range(9):
                v = board[r][c]
                if v == '.': continue
                for unit in (('row', r), ('col', c), (r // 3, c // 3)):
                    if v in seen[unit]: return False
                    seen[unit].add(v)
        return True
";

fn changed(source: &str, from: &str, to: &str) -> String {
    assert!(source.contains(from), "{from}");
    source.replace(from, to)
}

fn grade(source: &str, flags: &str, (h, w): (usize, usize)) -> (i32, String) {
    let desk = Desk::new();
    let ran = desk
        .write("a.py", format!("h, w, n = {h}, {w}, {}\n{source}", h * w))
        .run(&format!("grade a.py --shape {h}x{w} --timeout 100 --format jsonl {flags}"));
    let record = ran.json().pop().unwrap_or_else(|| panic!("{ran:?}"));
    assert_eq!(record["counterexample"].is_null(), ran.code == 0);
    let ids: Vec<&str> =
        record["mistakes"].as_array().unwrap().iter().map(|id| id.as_str().unwrap()).collect();
    (ran.code, ids.join(" "))
}

#[test]
fn right_checkers_pass() {
    let sets = "valid = lambda g: len({x for r in range(n) for c in range(n) if 0 < g[r][c] <= n \
                for x in [('r', r, g[r][c]), ('c', c, g[r][c]), (r // h, c // w, g[r][c])]}) == 3 * n * n";
    let noisy = changed(
        FULL,
        "    return True",
        "    print('true'); board.clear()\n    return True\nprint('loaded')",
    );
    for (source, flags) in [
        (FULL.into(), ""),
        (sets.into(), ""),
        (noisy, ""),
        (changed(FULL, "for b in range(n)", "for b in (0, 1, 3, 4)"), ""),
        (changed(FULL, "for r in range(n)", "for r in (0, 1, 3, 4, 6, 7)"), ""),
        (
            changed(FULL, "h * (b // h) + i][w * (b % h) + j", "h * (b % h) + j][w * (b // h) + i"),
            "",
        ),
        (changed(FULL, SORTED, NO_REPEATS), "--task partial"),
        (LEETCODE.into(), ""),
    ] {
        assert_eq!(grade(&source, flags, (3, 3)), (0, String::new()), "{source}");
    }
    for shape in [(2, 2), (2, 3), (4, 2), (4, 4)] {
        assert_eq!(grade(FULL, "", shape).0, 0);
        assert_eq!(grade(&changed(FULL, SORTED, NO_REPEATS), "--task partial", shape).0, 0);
    }
}

#[test]
fn wrong_checkers_of_full_boards_fail_for_the_right_reason() {
    for (from, to, finding) in [
        ("for b in range(n)", "for b in []", "never-checks-boxes"),
        ("for c in range(n)", "for c in []", "never-checks-columns"),
        ("[row[c] for row in board]", "board[c]", "never-checks-columns"),
        ("for r in range(n)", "for r in []", "never-checks-rows"),
        ("for r in range(n)", "for r in range(7)", "misses-row"),
        ("for b in range(n)", "for b in (0, 1, 2, 3, 6)", "misses-box"),
        ("w * (b % h)", "w * (b // h)", "misses-box div-on-both"),
        ("    return True", "        return True", "returns-too-early"),
        (SORTED, "sum(unit) == 45", "adds-instead-of-comparing"),
        ("good(box(board, b))", "sum(box(board, b)) == 45", "adds-instead-of-comparing"),
        ("good(board[r])", "sum(board[r]) == 45", "adds-instead-of-comparing"),
        (SORTED, "len(set(unit)) == n", "no-range-check"),
        (SORTED, "len(set(unit)) == n and max(unit) <= n", "no-range-check"),
        ("h * (b // h) + i", "b // h + i", "rejects-solved forgot-multiply"),
        ("range(1, n + 1)", "range(n)", "rejects-solved no-range-check"),
        ("range(1, n + 1)", "range(1, n)", "always-false"),
        ("return False", "pass", "always-true"),
        (
            "def check(board):",
            "def check(board, calls=[]):\n    calls.append(1)\n    if len(calls) > 1: return False",
            "keeps-state",
        ),
        // Wrong, but in no way that the failures can name.
        ("good(box(board, b))", "len(set(box(board, b)[:8])) == 8", ""),
    ] {
        assert_eq!(grade(&changed(FULL, from, to), "", (3, 3)), (1, finding.into()), "{to}");
    }
}

#[test]
fn wrong_checkers_of_partial_boards_fail_for_the_right_reason() {
    let partial = changed(FULL, SORTED, NO_REPEATS);
    for (source, finding) in [
        (changed(&partial, "for b in range(n)", "for b in range(8)"), "misses-box"),
        (changed(&partial, "for c in range(n)", "for c in range(1, n)"), "misses-column"),
        (changed(FULL, SORTED, "len(set(unit)) == n"), "blanks-as-repeats"),
        (changed(FULL, SORTED, "all(unit.count(v) < 2 for v in range(1, n))"), "misses-value"),
        (FULL.into(), "rejects-blanks"),
        (changed(FULL, SORTED, "sum(unit) <= 45"), "adds-instead-of-comparing"),
        (changed(FULL, SORTED, "all(unit.count(v) != 2 for v in unit if v)"), ""),
        (changed(LEETCODE, "(r // 3, c // 3)", "(r % 3, c % 3)"), "wrong-groups"),
        (changed(LEETCODE, "(r // 3, c // 3)", "r // 3 + c // 3"), "wrong-groups"),
        (changed(LEETCODE, "(r // 3, c // 3)", "(r / 3, c / 3)"), "never-checks-boxes"),
        (changed(LEETCODE, "continue", "return True"), "stops-at-blank"),
        (changed(LEETCODE, "        return True", "            return True"), "returns-too-early"),
        (
            changed(LEETCODE, "seen = defaultdict(set)", "seen = SEEN") + "SEEN = defaultdict(set)",
            "keeps-state",
        ),
    ] {
        assert_eq!(grade(&source, "--task partial", (3, 3)), (1, finding.into()), "{source}");
    }
}

#[test]
fn the_report() {
    let desk = Desk::new();
    let source =
        changed(&changed(FULL, SORTED, NO_REPEATS), "for b in range(n)", "for b in range(8)");
    insta::assert_snapshot!(
        desk.write("a.py", format!("h, w, n = 3, 3, 9\n{source}"))
            .run("grade a.py --task partial")
            .out
    );
}
