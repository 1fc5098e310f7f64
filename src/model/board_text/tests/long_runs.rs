//! Many boards with no empty line between them, on both sides of what the reader keeps in view.

use super::*;

/// A solved board in which each row is the one above, shifted. `turn` renames its values.
fn solved(size: usize, turn: usize) -> Vec<u8> {
    let shape = sizes::usual(size);
    let (h, w) = (shape.height(), shape.width());
    let value = |row: usize, col: usize| ((row % h * w + row / h + col + turn) % size + 1) as u8;
    (0..size * size).map(|n| value(n / size, n % size)).collect()
}

fn csv_rows(board: &[u8], blank: &str) -> Vec<String> {
    let field = |&value: &u8| if value == 0 { blank.into() } else { value.to_string() };
    let row = |row: &[u8]| Vec::from_iter(row.iter().map(field)).join(",") + "\n";
    board.chunks(board.len().isqrt()).map(row).collect()
}

#[track_caller]
fn assert_read(text: &str, expected: &[Vec<u8>]) {
    let found = boards(text);
    let is_same = found.iter().map(Result::as_ref).eq(expected.iter().map(Ok));
    let start = &text[..text.len().min(500)];
    assert!(is_same, "{} of {}: {:?}\n{start}", found.len(), expected.len(), errors(text));
}

#[test]
fn empty_rows_between_grids_make_no_board() {
    for (size, counts) in [(4, [5, 90]), (6, [2, 7]), (9, [10, 41]), (16, [2, 26])] {
        let empty = ",".repeat(size - 1) + "\n";
        for count in counts {
            let all: Vec<_> = (0..count).map(|turn| solved(size, turn)).collect();
            for gap in [|_| 1, |_| 2, |n| 1 + n % 3] as [fn(usize) -> usize; 3] {
                let write = |(n, board): (usize, &Vec<u8>)| {
                    csv_rows(board, "").concat() + &empty.repeat(gap(n))
                };
                let text: String = all.iter().enumerate().map(write).collect();
                assert_read(&text, &all);
                assert_read(&(empty.clone() + text.trim_end_matches([',', '\n'])), &all);
            }
        }
    }
}

#[test]
fn puzzles_keep_their_own_empty_rows() {
    for (count, blank) in [(9, ""), (10, ""), (95, ""), (95, "0")] {
        let mut all: Vec<_> = (0..count).map(|turn| solved(9, turn)).collect();
        for (n, board) in all.iter_mut().enumerate() {
            board.iter_mut().skip(1).step_by(4).for_each(|value| *value = 0);
            if n % 2 == 1 {
                board[n / 2 % 9 * 9..][..9].fill(0);
            }
        }
        let grids = Vec::from_iter(all.iter().map(|board| csv_rows(board, blank).concat()));
        assert_read(&grids.join(",,,,,,,,\n"), &all);
    }
}

#[test]
fn rules_and_labels_do_not_shift_a_long_run() {
    let all: Vec<_> = (0..50).map(|turn| solved(9, turn + 1)).collect();
    let written = |write: &dyn Fn(usize, &str) -> String| -> String {
        let rows = all.iter().flat_map(|board| csv_rows(board, ""));
        rows.enumerate().map(|(n, row)| write(n % 9, &row)).collect()
    };
    for rule in [",,,,,,,,\n", "-----\n", "---------\n"] {
        for every in [3, 9] {
            let after = |n: usize| if (n + 1).is_multiple_of(every) { rule } else { "" };
            assert_read(&written(&|n, row| format!("{row}{}", after(n))), &all);
        }
    }
    assert_read(&written(&|n, row| format!("{},{row}", n + 1)), &all);
    assert_read(
        &written(&|n, row| format!(",{row}{}", if n == 8 { ",,,,,,,,,\n" } else { "" })),
        &all,
    );
}

#[test]
fn a_grid_with_a_row_missing_spoils_no_other() {
    let mut grids: Vec<_> = (0..60).map(|turn| csv_rows(&solved(9, turn), "")).collect();
    grids[20].pop();
    let text = Vec::from_iter(grids.iter().map(|rows| rows.concat())).join(",,,,,,,,\n");
    let found: Vec<_> = boards(&text).into_iter().flatten().collect();
    assert_eq!(found, Vec::from_iter((0..60).filter(|&n| n != 20).map(|n| solved(9, n))));
    assert_eq!(errors(&text).len(), 1);
}

#[test]
fn a_cell_a_line_is_read_at_every_size() {
    let small = [(4, 3), (4, 90), (6, 2), (9, 4), (9, 16), (9, 20), (12, 9)];
    for (size, count) in small.into_iter().chain([(16, 2), (25, 1), (25, 3), (36, 1), (36, 2)]) {
        let mut all: Vec<_> = (0..count).map(|turn| solved(size, turn)).collect();
        all.iter_mut().for_each(|board| board[0] = 0);
        let text: String = all.concat().iter().map(|value| format!("{value}\n")).collect();
        assert_read(&text, &all);
    }
    let all = vec![solved(16, 0); 6];
    let hex: String = all.concat().iter().map(|value| format!("{:X}\n", value - 1)).collect();
    assert_read(&hex, &all);
}

#[test]
fn a_spoiled_line_among_counted_boards_is_reported_at_its_number() {
    // At the ends of a block, and where the first buffer ends.
    for (line, cell) in [(0, 0), (32, 80), (33, 0), (799, 40), (1999, 80)] {
        let mut text = format!("{NINE}\n").repeat(2000).into_bytes();
        text[82 * line + cell] = b'?';
        let (mut boards, mut problems) = (0, Vec::new());
        let options = Options { only_counts: true, ..Options::default() };
        let outcome = read(&text[..], options, &mut |at, finding| {
            match finding {
                BoardFinding::Counted(counts) => boards += counts.boards(),
                BoardFinding::Board(_) => boards += 1,
                _ => problems.push(at),
            }
            true
        });
        assert_eq!((outcome.is_ok(), boards, problems), (true, 1999, vec![line + 1]));
    }
}
