//! Particular files, and exactly what is read from them.

mod files;
mod long_runs;
mod properties;

use super::*;
use crate::model::sizes;

fn findings(bytes: &[u8], options: Options) -> Vec<(usize, BoardFinding)> {
    let mut findings = Vec::new();
    let mut keep = |line, finding: &BoardFinding| {
        findings.push((line, finding.clone()));
        true
    };
    read(decoded(bytes).unwrap(), options, &mut keep).unwrap();
    findings
}

/// Each board's values, or each problem in words. Notes are left out.
fn boards(text: &str) -> Vec<Result<Vec<u8>, String>> {
    let outcome = |(line, finding)| match finding {
        BoardFinding::Board(reading) => Some(Ok(reading.board.values().to_vec())),
        BoardFinding::Problem(why) => Some(Err(format!("{line}: {why}"))),
        BoardFinding::Passed(_) | BoardFinding::Counted(_) => None,
    };
    findings(text.as_bytes(), Options::default()).into_iter().filter_map(outcome).collect()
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
        ["1: found 8 rows of 9 cells, ending on line 8: 1 row is missing"]
    );
    let doubled = [grid(""), grid("")[..1].to_vec()].concat().join("\n");
    assert_eq!(
        errors(&doubled),
        ["1: found 10 rows of 9 cells, ending on line 10: 1 row is too many"]
    );
}

#[test]
fn the_sign_that_broke_a_grid_is_named() {
    let in_bands = |rows: Vec<String>, between: &str| {
        Vec::from_iter(rows.chunks(3).map(|band| band.join(between))).join("\n\n")
    };
    for gap in ["", " ", ","] {
        for sign in ["?", "□", "@"] {
            let text = in_bands(grid(gap), "\n").replace('5', sign);
            assert!(errors(&text)[0].starts_with(&format!("1: `{sign}` at (0, 4)")), "{text}");
        }
        for (ending, sign) in [("\\\n", "`\\`"), (" \\\n", "`\\`"), ("~\n", "`~`")] {
            let text = in_bands(grid(gap), ending);
            assert!(errors(&text)[0].contains(sign), "{text} {:?}", errors(&text));
        }
    }
    let labelled = (1..).zip(grid(" ")).take(7).map(|(n, row)| format!("{n}: {row}\n"));
    assert!(!errors(&labelled.collect::<String>())[0].contains('`'));
}

#[test]
fn boards_in_a_record_are_read_whatever_stands_beside_them() {
    let figures = "1,2,3,4,5,6,7,8,9,0";
    for board in [NINE, "1234341221434321"] {
        for beside in ["Dana", "דנה", "寸毖", "<b>", "#DIV/0!", "A #b", "1.5"] {
            for ending in ["", "\n", "\r"] {
                for record in
                    [format!("{board},{figures},{beside}"), format!("{beside},{figures},{board}")]
                {
                    let text = format!("board,n,name\n{board},1,a\n{record}{ending}");
                    if board == NINE || !record.starts_with("A #") {
                        assert_eq!(
                            boards(&text),
                            [boards(board), boards(board)].concat(),
                            "{text}"
                        );
                    }
                }
            }
        }
    }
    assert_eq!(
        boards(&format!("{},{NINE}", grid(",").join(","))),
        [boards(NINE), boards(NINE)].concat()
    );
}

#[test]
fn a_whole_board_that_is_not_checked_is_an_error_unless_it_is_in_a_comment() {
    let glued = format!("the_very_hardest_puzzle_that_we_have_ever_found_{NINE}");
    for text in [
        format!("{NINE}\n{glued}"),
        format!("{NINE}\n{NINE} {glued}"),
        format!("a = '{NINE}'\nb = 'at 100%: {NINE}'"),
    ] {
        assert!(errors(&text)[0].starts_with("2: this "), "{text}");
    }
    for aside in [glued, NINE.into(), format!("Theirs: {}", grid("").join("/"))] {
        assert_eq!(boards(&format!("{NINE} # {aside}\n# {aside}")), boards(NINE));
    }
}

#[test]
fn a_title_is_not_blamed_for_a_missing_row() {
    for title in ["Solution:", "9", "9 9", "2026"] {
        let text = format!("{title}\n{}", grid("")[1..].join("\n"));
        assert_eq!(
            errors(&text),
            ["2: found 8 rows of 9 cells, ending on line 9: 1 row is missing"]
        );
    }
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
    assert_eq!(
        boards("3 4 | - -\n- - | 3 4\n----\n- 1 | 2 -\n- - | - -"),
        [Ok(vec![3, 4, 0, 0, 0, 0, 3, 4, 0, 1, 2, 0, 0, 0, 0, 0])]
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
        let found = findings(
            sparse.as_bytes(),
            Options { shape: Some(sizes::usual(size)), ..Options::default() },
        );
        assert_eq!(
            found.iter().filter(|found| matches!(found.1, BoardFinding::Board(_))).count(),
            count
        );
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
    for text in [sparse(list, "-2"), sparse(NINE.into(), " "), NINE.replace(['2', '7'], " ")] {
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
    assert_eq!(boards(&format!("- {}", grid(" ").join("\n- "))), boards(NINE));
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
        matches!(&long[..], [Ok(_), Err(why)] if why.starts_with("2: this line or value is longer than 1 MiB"))
    );
    assert!(errors(&"[".repeat(17))[0].contains("more than 16 deep"));
    assert_eq!(boards(&format!("{}\"{NINE}\"{}", "[".repeat(16), "]".repeat(16))), boards(NINE));
    assert!(errors("PK\u{3}\u{4}\u{14}\0")[0].contains("not a text file"));
}
