use proptest::prelude::*;
use sudoku_explain::{Board, Shape};

use super::*;
use crate::boards::{Dice, Draft};
use crate::testing::seeded;

fn entries(bytes: &[u8], options: Options) -> Vec<Entry> {
    let mut entries = Vec::new();
    let keep = |entry| {
        entries.push(entry);
        Ok::<_, io::Error>(())
    };
    read(bytes, options, keep).unwrap();
    entries
}

fn boards(text: &str) -> Vec<Result<Vec<u8>, String>> {
    let outcome = |entry: Entry| match entry.reading {
        Ok(reading) => Ok(reading.board.values().to_vec()),
        Err(why) => Err(format!("{}: {why}", entry.line)),
    };
    entries(text.as_bytes(), Options::default()).into_iter().map(outcome).collect()
}

type Cells = Vec<Vec<String>>;

fn lines(cells: &Cells, line: impl Fn(usize, &Vec<String>) -> String) -> String {
    cells.iter().enumerate().map(|(n, row)| line(n, row) + "\n").collect()
}

fn lists(cells: &Cells, [open, between, close]: [&str; 3], quote: &str, rows: &str) -> String {
    let row = |row: &Vec<String>| {
        let cells: Vec<_> = row.iter().map(|cell| format!("{quote}{cell}{quote}")).collect();
        format!("{open}{}{close}", cells.join(between))
    };
    cells.iter().map(row).collect::<Vec<_>>().join(rows)
}

fn in_boxes(cells: &Cells, shape: Shape, [cell, bar, rule]: [&str; 3]) -> String {
    lines(cells, |n, row| {
        let groups: Vec<_> = row.chunks(shape.width()).map(|group| group.join(cell)).collect();
        let rule =
            if n > 0 && n % shape.height() == 0 { format!("{rule}\n") } else { String::new() };
        rule + &groups.join(bar)
    })
}

struct Layout {
    name: &'static str,
    /// Whether a cell must be one character.
    packed: bool,
    blanks: &'static [&'static str],
    write: fn(&Cells, Shape) -> String,
}

const MARKS: &[&str] = &[".", "0", "_", "-", "*", "x"];
const FIELDS: &[&str] = &["", ".", "0", "-"];
const CODE: &[&str] = &["0", "None", "null"];

#[rustfmt::skip]
const LAYOUTS: &[Layout] = &[
    Layout { name: "one line", packed: true, blanks: MARKS, write: |c, _| c.concat().concat() + "\n" },
    Layout { name: "columns", packed: true, blanks: MARKS, write: |c, _| format!("17,\"{}\",2.5,hard\n", c.concat().concat()) },
    Layout { name: "remark", packed: true, blanks: MARKS, write: |c, _| format!("{} (easy) # from a book\n", c.concat().concat()) },
    Layout { name: "jsonl", packed: true, blanks: MARKS, write: |c, _| format!("{{\"id\": \"1234\", \"puzzle\": \"{}\"}}\n", c.concat().concat()) },
    Layout { name: "numbers on a line", packed: false, blanks: MARKS, write: |c, _| c.concat().join(" ") + "\n" },
    Layout { name: "packed", packed: true, blanks: MARKS, write: |c, _| lines(c, |_, row| row.concat()) },
    Layout { name: "spaced", packed: false, blanks: MARKS, write: |c, _| lines(c, |_, row| row.join(" ") + " ") },
    Layout { name: "double spaced", packed: false, blanks: MARKS, write: |c, _| lines(c, |_, row| row.join("  ") + "\n") },
    Layout { name: "bars", packed: true, blanks: MARKS, write: |c, s| in_boxes(c, s, ["", "|", "---+---+---"]) },
    Layout { name: "rules", packed: false, blanks: MARKS, write: |c, s| in_boxes(c, s, [" ", " | ", "------+-------+------"]) },
    Layout { name: "bands", packed: false, blanks: MARKS, write: |c, s| in_boxes(c, s, [" ", "   ", ""]) },
    Layout { name: "unicode", packed: false, blanks: &[" ", "."], write: |c, _| lines(c, |_, row| format!("┃ {} ┃\n┠───┼───┨", row.join(" │ "))) },
    Layout { name: "markdown", packed: false, blanks: &[" ", "."], write: |c, _| {
        let head: String = (0..c.len()).map(|n| format!("| c{n} ")).collect();
        format!("{head}|\n{}|\n{}", "|:-:".repeat(c.len()), lines(c, |_, row| format!("| {} |", row.join(" | "))))
    } },
    Layout { name: "commas", packed: false, blanks: FIELDS, write: |c, _| lines(c, |_, row| row.join(",")) },
    Layout { name: "semicolons", packed: false, blanks: FIELDS, write: |c, _| lines(c, |_, row| format!("\"{}\"", row.join("\";\""))) },
    Layout { name: "tabs", packed: false, blanks: FIELDS, write: |c, _| lines(c, |_, row| row.join("\t")) },
    Layout { name: "trailing comma", packed: false, blanks: &[".", "0"], write: |c, _| lines(c, |_, row| row.join(",") + ",") },
    Layout { name: "pandas", packed: false, blanks: &["0", ""], write: |c, _| {
        let head: String = (0..c.len()).map(|n| format!(",{n}")).collect();
        format!("{head}\n{}", lines(c, |n, row| format!("{n},{}", row.join(","))))
    } },
    Layout { name: "python", packed: false, blanks: CODE, write: |c, _| format!("board = [  # mine\n  {},\n]\n", lists(c, ["[", ", ", "]"], "", ",\n  ")) },
    Layout { name: "tuples", packed: false, blanks: CODE, write: |c, _| format!("({})\n", lists(c, ["(", ", ", ")"], "", ", ")) },
    Layout { name: "json", packed: false, blanks: FIELDS, write: |c, _| format!("{{\"board\":[{}]}}\n", lists(c, ["[", ",", "]"], "\"", ",")) },
    Layout { name: "indented json", packed: false, blanks: CODE, write: |c, _| format!("[\n{}\n]\n", lists(c, ["  [\n    ", ",\n    ", "\n  ]"], "", ",\n")) },
    Layout { name: "row strings", packed: true, blanks: &[".", "0"], write: |c, _| format!("rows = [{}]\n", lists(c, ["'", "", "'"], "", ", ")) },
    Layout { name: "numpy", packed: false, blanks: &["0"], write: |c, _| format!("array([{}], dtype=int8)\n", lists(c, ["[", " ", "]"], "", "\n ")) },
    Layout { name: "java", packed: true, blanks: &["."], write: |c, _| format!("char[][] b = new char[][] {{\n{}\n}};\n", lists(c, ["{", ", ", "}"], "'", ",\n")) },
    Layout { name: "c", packed: false, blanks: &["0"], write: |c, _| format!("int b[{0}][{0}] = {{ /* mine */\n{1}\n}};\n", c.len(), lists(c, ["{", ",", "}"], "", ",\n")) },
];

const TITLES: &[&str] = &[
    "",
    "Grid 01\n",
    "Easy\n",
    "# mine\n",
    "[Puzzle]\n",
    "2026-03-14\n\n",
    "Puzzle 3 (hard)\nGivens: 24\n",
];

fn encode(text: &str, how: usize) -> Vec<u8> {
    let utf16 = |text: String| text.encode_utf16().collect::<Vec<_>>();
    match how {
        0 => text.into(),
        1 => text.trim_end_matches('\n').into(),
        2 => format!("\u{feff}{}", text.replace('\n', "\r\n")).into(),
        3 => text.replace('\n', "\r").into(),
        4 => utf16(format!("\u{feff}{}", text.replace('\n', "\r\n")))
            .iter()
            .flat_map(|u| u.to_le_bytes())
            .collect(),
        _ => utf16(format!("\u{feff}{text}")).iter().flat_map(|u| u.to_be_bytes()).collect(),
    }
}

/// A puzzle with about a third blank, and its cells as text. One row may be all blank.
fn puzzle(size: usize, layout: &Layout, dice: &mut Dice) -> Option<(Board, Cells)> {
    let mut draft = Draft::solved(sizes::usual(size), dice);
    for n in (0..size * size).filter(|n| n / size != n % size) {
        draft.values[n] *= u8::from(dice.below(3) > 0);
    }
    draft.values[size + 2] = 0;
    let emptied = *dice.pick(&[0, 2, size - 1, size, size, size]);
    draft.values.iter_mut().skip(emptied * size).take(size).for_each(|value| *value = 0);
    let blank = *dice.pick(layout.blanks);
    let alphabets = [
        ("", !layout.packed || size <= 9),
        ("123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ", size < 33),
        (
            "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ",
            size > 10 && blank != "0" && (size < 33 || blank != "x"),
        ),
        ("ABCDEFGHIJKLMNOPQRSTUVWXYZ", size <= 26 && (size < 24 || blank != "x")),
        ("abcdefghijklmnopqrstuvwxyz", size <= 26 && (size < 24 || blank != "x")),
    ];
    let (alphabet, usable) = *dice.pick(&alphabets);
    let write = |&value: &u8| match usize::from(value) {
        0 => blank.into(),
        _ if alphabet.is_empty() => value.to_string(),
        n => alphabet[n - 1..n].into(),
    };
    let cells = || draft.rows().iter().map(|row| row.iter().map(write).collect()).collect();
    usable.then(|| (draft.board().unwrap(), cells()))
}

const SIZES: &[usize] = &[4, 6, 8, 9, 9, 9, 10, 12, 16, 25, 36];

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn any_board_in_any_layout_reads_back_the_same(seed: u64) {
        let dice = &mut Dice::new(seed);
        let (layout, size) = (dice.pick(LAYOUTS), *dice.pick(SIZES));
        let Some((board, cells)) = puzzle(size, layout, dice) else { return Ok(()) };
        let copies = 1 + dice.below(2);
        let text = format!("{}{}\n", dice.pick(TITLES), (layout.write)(&cells, board.shape())).repeat(copies);
        let found = entries(&encode(&text, dice.below(6)), Options::default());
        let found: Vec<_> = found.into_iter().map(|entry| entry.reading.map(|r| r.board)).collect();
        prop_assert!(found == vec![Ok(board); copies], "{} {:?}\n{}", layout.name, found.iter().map(|f| f.as_ref().err()).collect::<Vec<_>>(), text);
    }

    #[test]
    fn a_lost_cell_or_row_is_always_reported(seed: u64) {
        let dice = &mut Dice::new(seed);
        let (layout, size) = (dice.pick(LAYOUTS), *dice.pick(&[6, 9, 9, 12, 16]));
        let Some((board, mut cells)) = puzzle(size, layout, dice) else { return Ok(()) };
        let sound = (layout.write)(&cells, board.shape());
        let (row, col) = (dice.below(size), dice.below(size));
        match dice.below(3) {
            0 => drop(cells.remove(row)),
            1 => drop(cells[row].remove(col)),
            _ => cells[row][col] = "?".into(),
        }
        let text = format!("{sound}\nNext\n{}\nNext\n{sound}", (layout.write)(&cells, board.shape()));
        let found = boards(&text);
        let read: Vec<_> = found.iter().flatten().collect();
        prop_assert!(read == [board.values(); 2] && found.len() > 2, "{} {:?}\n{}", layout.name, found.iter().map(|f| f.as_ref().err()).collect::<Vec<_>>(), text);
    }

    #[test]
    fn no_bytes_cause_a_panic(
        noise in prop::collection::vec(any::<u8>(), 0..200),
        text in "([0-9.x-]{0,18}|[ ,;|\t\n\n\n]{1,3}|[\\[\\](){}\"'#:/*é│A-G]){0,120}",
    ) {
        for bytes in [&noise[..], text.as_bytes()] {
            let lines = 1 + bytes.iter().filter(|b| b"\r\n".contains(b)).count();
            prop_assert!(entries(bytes, Options::default()).iter().all(|entry| entry.line <= lines));
        }
    }

    #[test]
    fn the_fast_path_agrees_with_the_general_one(line in "[0-9.]{81}") {
        // A trailing space is enough to send a line the long way round.
        prop_assert!(plain_81(line.as_bytes().try_into().unwrap(), sizes::usual(9)).is_some());
        for end in ["\n", "\r\n"] {
            let read = |line: &str| entries(format!("{line}{end}").repeat(4).as_bytes(), Options::default());
            prop_assert_eq!(read(&line), read(&format!("{line} ")));
        }
    }
}

const NINE: &str =
    "123456789456789123789123456214365897365897214897214365531642978642978531978531642";

fn grid(separator: &str) -> Vec<String> {
    let row = |row: &[u8]| {
        row.iter().map(|&b| char::from(b).to_string()).collect::<Vec<_>>().join(separator)
    };
    NINE.as_bytes().chunks(9).map(row).collect()
}

fn errors(text: &str) -> Vec<String> {
    boards(text).into_iter().filter_map(Result::err).collect()
}

#[test]
fn a_line_cut_short_is_reported_at_any_length() {
    for length in (4..81).filter(|length| ![16, 36, 64].contains(length)) {
        let text = format!("{NINE}\n{}\n{NINE}\n", &NINE[..length]);
        assert!(errors(&text)[0].starts_with(&format!("2: this board has {length} cells")));
        assert_eq!(boards(&text).len(), 3);
    }
}

#[test]
fn faults_in_a_grid_name_their_line_and_cause() {
    let with = |at: usize, row: &str| {
        let mut rows = grid(" ");
        rows[at] = row.into();
        errors(&rows.join("\n"))
    };
    assert_eq!(
        with(3, "2 1 4 3 6 5 8 9"),
        ["4: this row has 8 cells, and the others in its board have 9"]
    );
    assert_eq!(with(0, "1 2 3"), ["1: this row has 3 cells, and the others in its board have 9"]);
    assert_eq!(
        with(8, "9 7 8 5 3 1 6 4 12"),
        ["9: `12` at (8, 8) is too large: this 9×9 board holds 1 to 9"]
    );
    assert_eq!(
        errors(&grid("")[..8].join("\n")),
        ["1: found 8 rows of 9 cells (lines 1 to 8): 1 row is missing"]
    );
    let doubled = [grid(""), grid("")[..1].to_vec()].concat().join("\n");
    assert_eq!(
        errors(&doubled),
        ["1: found 10 rows of 9 cells (lines 1 to 10): 1 row is too many"]
    );
}

#[test]
fn a_missing_row_does_not_shift_the_next_board() {
    let (short, whole) = (grid("")[1..].join("\n"), grid("").join("\n"));
    assert_eq!(
        boards(&format!("{short}\n\n{whole}")).iter().map(Result::is_ok).collect::<Vec<_>>(),
        [false, true]
    );
    assert!(boards(&format!("{short}\n{whole}")).iter().all(Result::is_err));
}

#[test]
fn grids_with_no_break_between_them_are_read_past_the_lookahead() {
    let found = boards(&(grid("").join("\n") + "\n").repeat(200));
    assert_eq!(found, vec![boards(NINE).remove(0); 200]);
    let mut rows = vec![grid(""); 200].concat();
    rows[700].pop();
    let (sound, damaged): (Vec<_>, Vec<_>) =
        boards(&rows.join("\n")).into_iter().partition(Result::is_ok);
    assert_eq!((sound, damaged.len()), (vec![boards(NINE).remove(0); 199], 1));
}

#[test]
fn dashes_are_a_row_only_where_dashes_are_blanks() {
    assert_eq!(
        boards("1-3-\n----\n2--1\n-3--"),
        [Ok(vec![1, 0, 3, 0, 0, 0, 0, 0, 2, 0, 0, 1, 0, 3, 0, 0])]
    );
    assert_eq!(
        boards("1.3.\n.4..\n----\n2..1\n.3.."),
        [Ok(vec![1, 0, 3, 0, 0, 4, 0, 0, 2, 0, 0, 1, 0, 3, 0, 0])]
    );
    assert_eq!(errors("1.3.\n.4..\n----\n2..1").len(), 1);
}

#[test]
fn empty_spreadsheet_rows_are_rows_inside_a_board_and_margins_around_it() {
    let board = Ok(vec![0, 0, 0, 0, 1, 0, 3, 0, 0, 0, 0, 0, 2, 0, 0, 1]);
    assert_eq!(boards(",,,\n1,,3,\n,,,\n2,,,1\n"), [board]);
    let framed =
        format!("My puzzle,,,,,,,,\n,,,,,,,,\n{}\n,,,,,,,,\n,,,,,,,,\n", grid(",").join("\n"));
    assert_eq!(boards(&framed), boards(NINE));
    assert_eq!(boards(&(framed + &",,,,,,,,\n".repeat(990))), boards(NINE));
}

#[test]
fn spaces_can_be_blanks() {
    let expected = [Ok(vec![1, 0, 3, 0, 0, 0, 0, 0, 2, 0, 0, 1, 0, 3, 0, 0])];
    assert_eq!(boards("1 3 \n    \n2  1\n 3  \n"), expected);
    assert_eq!(
        boards("| 1   | 3   |\n|     |     |\n+-----+-----+\n| 2   |   1 |\n|   3 |     |"),
        expected
    );
}

#[test]
fn two_possible_readings_are_both_named_with_the_flag_that_decides() {
    let sparse = "1....2....3....4\n".repeat(16);
    assert!(errors(&sparse)[0].ends_with("with --size 4 or --size 16"));
    for (size, count) in [(4, 16), (16, 1)] {
        let found =
            entries(sparse.as_bytes(), Options { shape: Some(sizes::usual(size)), symbols: None });
        assert_eq!(found.iter().filter(|entry| entry.reading.is_ok()).count(), count);
    }
    let both = format!("0123456789ABCDEG\n{}", "................\n".repeat(15));
    assert!(
        errors(&both)[0].contains("--symbols from-1")
            && errors(&both)[0].contains("--symbols from-0")
    );
}

#[test]
fn a_board_that_a_spreadsheet_rounded_is_reported() {
    assert!(
        errors("quiz,answer\n4.30021E+78,8.64371E+80\n")[0]
            .starts_with("2: 4.30021E+78 looks like")
    );
    assert_eq!(errors(&format!("{},8.64371E+80", NINE.replace('1', "."))).len(), 1);
}

#[test]
fn a_failed_spreadsheet_cell_hides_nothing() {
    assert_eq!(boards(&format!("#VALUE!,{NINE}")), boards(NINE));
    assert!(
        errors(&grid(",").join("\n").replacen('5', "#N/A", 1))[0]
            .starts_with("1: `#N/A` at (0, 4)")
    );
}

#[test]
fn full_width_digits_are_digits() {
    assert_eq!(boards("7\t１２３４３４１２２１４３４３２１"), boards("1234341221434321"));
}

#[test]
fn a_board_with_blanks_that_are_not_ours_is_reported_and_not_skipped() {
    let sparse = |text: String, blank| text.replace(['2', '4', '5', '7', '8', '9'], blank);
    let list = format!("[[{}]]", grid(", ").join("], ["));
    for blank in ["?", "□", "#"] {
        for layout in [NINE.into(), grid("").join("\n"), grid(" ").join("\n"), grid(",").join("\n")]
        {
            assert!(
                errors(&format!("{NINE}\n\n{}", sparse(layout.clone(), blank)))[0]
                    .contains("is not a value"),
                "{blank} {layout}"
            );
        }
    }
    for text in [
        sparse(list, "-1"),
        sparse(grid(" ").join("\n"), "-1"),
        sparse(NINE.into(), " "),
        NINE.replace(['2', '7'], " "),
    ] {
        assert_eq!(errors(&format!("{text}\n\n{NINE}")).len(), 1, "{text}");
    }
}

#[test]
fn a_row_too_many_or_too_few_does_not_make_another_board() {
    let rows: Vec<String> = grid(",").iter().map(|row| row.replace('5', "0")).collect();
    let ten = || rows.iter().chain(&rows[4..5]);
    let texts = [
        ten().map(|row| format!("{row},\n")).collect(),
        ten().enumerate().map(|(n, row)| format!("{n},{row}\n")).collect(),
        format!("0,1,2,3,4,5,6,7,8\n{}", rows[1..].join("\n")),
        format!("0,1,2,3,4,5,6,7,8\n0,1,0,0,4,0,0,0,0\n{}", "0,0,0,0,0,0,0,0,0\n".repeat(7)),
        format!("{}\n,,,,,,,,\n{}", rows[..4].join("\n"), rows[4..].join("\n")).replace('0', ""),
    ];
    for text in texts {
        assert!(matches!(&boards(&text)[..], [Err(why)] if why.contains("1 row")), "{text}");
    }
}

#[test]
fn quoted_wrapped_and_aligned_grids() {
    assert_eq!(boards(&format!("> {}", grid(" ").join("\n> "))), boards(NINE));
    let wrapped = grid("), np.int64(").join(")], [np.int64(");
    assert_eq!(boards(&format!("[[np.int64({wrapped})]]")), boards(NINE));
    let row = format!("|  1    16    |{}\n", "             |".repeat(3));
    let found =
        boards(&format!("{row}{}", format!("|{}\n", "             |".repeat(4)).repeat(15)))
            .remove(0)
            .unwrap();
    assert_eq!((found.len(), &found[..4]), (256, &[1, 0, 16, 0][..]));
    assert_eq!(boards("1234341221434321,0.41231243124312").len(), 1);
}

#[test]
fn ids_beside_a_board_are_not_boards() {
    let ids = "00015097c6c3 123e4567-e89b-12d3-a456-426614174000 da39a3ee5e6b4b0d3255bfef95601890afd80709 1700000000000";
    assert_eq!(
        boards(&format!("2\n#1 {NINE}\n{ids} {NINE}")),
        [boards(NINE), boards(NINE)].concat()
    );
}

#[test]
fn limits_are_refused_and_earlier_boards_kept() {
    let long = boards(&format!("{NINE}\n{}\n{NINE}", "1".repeat((1 << 20) + 1)));
    assert!(
        matches!(&long[..], [Ok(_), Err(why)] if why.starts_with("2: this line is longer than 1 MiB"))
    );
    assert!(errors(&"[".repeat(17))[0].contains("more than 16 deep"));
    assert_eq!(boards(&format!("{}\"{NINE}\"", "[".repeat(16))), boards(NINE));
    assert!(errors("PK\u{3}\u{4}\u{14}\0")[0].contains("not a text file"));
}
