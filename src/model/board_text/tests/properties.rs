//! Generated boards in generated layouts, sound and damaged.

use proptest::prelude::*;
use sudoku_explain::{Board, Shape};

use super::*;
use crate::model::generate::{Dice, Draft};
use crate::testing::seeded;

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
const CODE: &[&str] = &["0", "None", "null", "-1"];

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
        let found = findings(&encode(&text, dice.below(6)), Options::default());
        let found: Vec<_> = found.into_iter().map(|(_, found)| match found { BoardFinding::Board(reading) => Ok(reading.board), other => Err(other) }).collect();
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
            prop_assert!(findings(bytes, Options::default()).iter().all(|found| found.0 <= lines));
        }
    }

    #[test]
    fn counting_many_at_once_agrees_with_the_plain_checker(seed: u64, boards in 1..70_usize) {
        let (dice, shape) = (&mut Dice::new(seed), Shape::for_size(9).unwrap());
        let (mut text, mut expected) = (String::new(), VerdictCounts::default());
        let solved = Draft::solved(shape, dice);
        for _ in 0..boards {
            let mut draft = if dice.below(8) == 0 { Draft::latin(shape) } else { solved.clone() };
            // With few cells left, a repeat is often in only one unit.
            let kept = *dice.pick(&[81, 81, 80, 40, 8]);
            dice.order(81).into_iter().skip(kept).for_each(|n| draft.values[n] = 0);
            if dice.below(2) == 0 {
                draft.values[dice.below(81)] = 1 + dice.below(9) as u8;
            }
            *match (draft.board().unwrap().conflicts().len(), draft.values.contains(&0)) {
                (0, false) => &mut expected.solved,
                (0, true) => &mut expected.incomplete,
                _ => &mut expected.conflict,
            } += 1;
            let digits = String::from_iter(draft.values.iter().map(u8::to_string));
            // A block of plain lines is taken whole, and any other a line at a time.
            let end = if dice.below(60) == 0 { ",easy\r\n" } else { "\n" };
            text += &(digits.replace('0', ["0", "."][dice.below(2)]) + end);
        }
        let mut counts = Vec::new();
        // A first line is always read the long way, since it fills the buffer.
        let options = Options { only_counts: true, ..Options::default() };
        read(format!("# boards\n{text}").as_bytes(), options, &mut |_, finding| {
            if let &BoardFinding::Counted(counted) = finding {
                counts.push(counted);
            }
            true
        }).unwrap();
        prop_assert_eq!(counts, [expected]);
    }

    #[test]
    fn the_fast_path_agrees_with_the_general_one(
        line in "(([0-9.]{81}|[0-9.]{81}|[0-9.]{0,24}|[0-9a-fx(=.-]{0,44})([ ,;:|\t\"#/]| #| // )){0,4}[0-9.]{81}[ ,#0-9]{0,4}",
    ) {
        let mut starts = Vec::new();
        let Some(length) = quick::boards_in(format!("{line}\r\n").as_bytes(), &mut starts) else { return Ok(()) };
        prop_assert_eq!(length, line.len() + 2);
        // A last line with no end goes the long way round.
        let read = |text: &str| findings(text.as_bytes(), Options { reader: Some(Reader::Plain), ..Options::default() });
        prop_assert_eq!(read(&format!("\n{line}\n")), read(&format!("\n{line}")));
        prop_assert_eq!(read(&line).len(), starts.len());
    }
}
