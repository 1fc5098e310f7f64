//! Programs, notebooks, JSON and tables: which reader is chosen, and what it takes and leaves.

use super::*;

/// `NINE` with a second 2 in its first row.
const BAD: &str =
    "223456789456789123789123456214365897365897214897214365531642978642978531978531642";

/// The reader, and a word for each finding with its line. Only `NINE` and `BAD` count as boards.
fn seen(text: &str) -> (Reader, Vec<String>) {
    let mut words = Vec::new();
    let reader = read(text.as_bytes(), Options::default(), &mut |line, finding| {
        let word = match finding {
            BoardFinding::Board(read) => {
                match read.board.values().iter().map(u8::to_string).collect::<String>().as_str() {
                    NINE => "nine".into(),
                    BAD => "bad".into(),
                    other => other.into(),
                }
            }
            BoardFinding::Problem(problem) => format!("{problem:?}"),
            BoardFinding::Passed(why) => format!("{why:?}"),
            BoardFinding::Counted(_) => unreachable!("no totals were asked for"),
        };
        words.push(format!("{line} {}", word.split([' ', '(']).next().unwrap()));
        true
    });
    (reader.unwrap(), words)
}

#[track_caller]
fn assert_seen(text: &str, reader: Reader, expected: &[&str]) {
    let expected = (reader, expected.iter().map(|&word| word.into()).collect());
    for end in ["\n", "\r\n", "\r"] {
        assert_eq!(seen(&text.replace('\n', end)), expected, "{text}");
    }
}

/// The rows of `NINE`, each in place of the `@` in `row`.
fn rows(row: &str, between_cells: &str, between_rows: &str) -> String {
    let rows: Vec<_> = grid(between_cells).iter().map(|cells| row.replace('@', cells)).collect();
    rows.join(between_rows)
}

fn list() -> String {
    format!("[{}]", rows("[@]", ", ", ",\n"))
}

#[test]
fn strings_of_cells_are_read_in_any_language() {
    let block = rows("  @", "", "\n");
    for (program, line) in [
        (format!("b = parse(\"\"\"\n{block}\n\"\"\")"), 2),
        (format!("b = parse('''{block}''')"), 1),
        (format!("test('it', () => {{\n  f(`\n{block}\n  `);\n}});"), 3),
        (format!("fn f<'a>(x: &'a str) {{\n  g(r#\"\n{block}\"#);\n}}"), 3),
        (format!("let b = \"\\\n{}\";", rows("@", " ", "\\n\\\n")), 2),
        (format!("String b =\n{};", rows("\"@\"", "", " +\n")), 2),
        (format!("char *b = \"{}\";", rows("@", "", "\\n")), 1),
        (format!("b = [{}]", rows("list(\"@\")", "", ",\n")), 1),
        (format!("b = ('{}'\n'{}'\n'{}')", &NINE[..27], &NINE[27..54], &NINE[54..]), 1),
        (format!("#define B \"{NINE}\"\nint main() {{\n}}"), 1),
        (format!("load(\"Puzzle #a // it's\", \"{NINE}\")"), 1),
        (format!("f(s.replace(/[\"(]/g, ''));\nf('{NINE}');"), 2),
        (format!("def f\n  g([\n  ])\n  b = <<END\n{block}\nEND\nend"), 5),
    ] {
        assert_seen(&program, Reader::Code, &[&format!("{line} nine")]);
    }
}

#[test]
fn a_space_is_a_blank_in_a_string_of_81_cells() {
    let with = |blank| boards(&format!("b = '{}'", NINE.replace(['2', '3', '7'], blank)));
    assert!(with(" ") == with("0") && with(" ")[0].is_ok());
}

#[test]
fn lists_are_read_however_their_rows_are_wrapped() {
    for program in [
        format!("let b = vec![{}];", rows("vec![@]", ", ", ", // row (of nine\n")),
        format!("var b = List.of({});", rows("Arrays.asList(@)", ",", ",\n")),
        format!("let b = [{}];", rows("[Some(@)]", "), Some(", ",\n")),
        format!("int b[81] = {{{}}};", rows("@", ",", ",\n")),
        format!("let b = [{}];", rows("[@u8]", ", ", ",\n")),
        format!("Board b{{{{{}}}}};", rows("{{@}}", ", ", ",\n")),
        rows("board.append([@])", ", ", "\n"),
        rows("[@]", ", ", " # printed\n"),
    ] {
        assert_seen(&program, Reader::Code, &["1 nine"]);
    }
}

#[test]
fn the_rest_of_a_program_is_left_alone() {
    for other in [
        "seen = boxes[(r // 3, c // 3)]",
        "System.out.println(solution.isValidSudoku(board).toString().trim());",
        "digits = [1, 2, 3, 4, 5, 6, 7, 8, 9]",
        "digits = '123456789'; rows = 'ABCDEFGHI'",
        "steps = [(0, 1), (1, 0), (0, -1), (-1, 0)]",
        "m = [[10, 20, 30, 40], [50, 60, 70, 80], [11, 21, 31, 41], [51, 61, 71, 81]]",
        "print('+-------+-------+-------+', '2026-03-14', 1e+20)",
        r"print('\xf1', '\xf2', '\xf3', '\xf4', '%04d-%02d-%02d%c', _deepcopy_atomic_value)",
        "mask = ((1 << 1) | (1 << 2) | (1 << 3)) & 0x8000_0000_0000_0000",
        &"assert ok([1, 2, 3, 4]); ".repeat(4),
        &"draw(a, b, c, d); ".repeat(4),
        &format!("names = [{}]", "'test_a_valid_board_is_accepted', ".repeat(5)),
        &"b[0][1], b[0][2], b[1][0], ".repeat(9),
    ] {
        assert_seen(&format!("{other}\nb = {}\n{other}", list()), Reader::Code, &["2 nine"]);
    }
}

#[test]
fn a_near_miss_in_a_program_is_a_problem() {
    let with = |from, to| format!("b = {}", list().replacen(from, to, 1));
    assert_seen(&with("4, 5, 6, 7, 8, 9, 1", "4, 5"), Reader::Code, &["2 RowWidth"]);
    assert_seen(&with("[1, 2, 3, 4, 5, 6, 7, 8, 9],", ""), Reader::Code, &["2 RowCount"]);
    assert_seen(&with("9", "19"), Reader::Code, &["1 Cell"]);
    assert_seen(&format!("b = '{}'", &NINE[1..]), Reader::Code, &["1 CellCount"]);
    assert_seen("b = [[1, 2, 3, 4, 5", Reader::Code, &["1 Unclosed"]);
}

#[test]
fn what_is_passed_over_is_noted() {
    let commented = format!("# b = {}\nf('{BAD}')", list().replace('\n', "\n# "));
    assert_seen(&commented, Reader::Code, &["10 bad", "1 Comment"]);
    assert_seen(&format!("int b[] = {{}}; /*\n{BAD} */"), Reader::Code, &["2 Comment"]);
    assert_seen(&format!("{NINE} # was {BAD}\n"), Reader::Plain, &["1 nine", "1 Comment"]);
    let grid = rows("@", "", "\n");
    let sections = format!("[Puzzle]\n{grid}\n[State]\n{grid}\n[Solution]\n{grid}");
    assert_seen(&sections, Reader::Plain, &["2 nine", "12 Section", "22 nine"]);
    assert_seen(&format!("b = '{}'", &NINE[..45]), Reader::Code, &["1 NoBoard"]);
    assert_seen(
        &format!("b = [{}]", "[[1, 2, 3], [4, 5, 6], [7, 8, 9]],".repeat(9)),
        Reader::Code,
        &["1 NoBoard"],
    );
    assert_seen(&format!("{{{}}}", rows("\"r\": \"@\"", "", ",")), Reader::Json, &["1 NoBoard"]);
}

#[test]
fn cells_in_a_layout_that_no_reader_knows_are_noted() {
    for line in [rows("@", "", " "), rows("@", "", "/")] {
        assert_seen(&format!("{BAD}\nMine: {line}"), Reader::Plain, &["1 bad", "2 Unchecked"]);
    }
    let table = rows("<tr><td>@</td></tr>", "</td><td>", "\n");
    assert_seen(&format!("{BAD}\n{table}"), Reader::Plain, &["1 bad", "2 NoBoard"]);
    let named = format!("b = {}", list().replace(['2', '3', '4', '5', '6', '7'], "EMPTY"));
    assert_seen(&named, Reader::Code, &["1 NoBoard"]);
    for rest in [", [0] * 9, [0] * 9]", "] + [[0] * 9 for _ in range(8)]", ", Array(9).fill(0)]"] {
        let program = format!("a = '{BAD}'\nb = [[5, 5, 0, 0, 0, 0, 0, 0, 0]{rest}");
        assert_seen(&program, Reader::Code, &["1 bad", "2 NoBoard"]);
    }
}

#[test]
fn a_long_file_gets_no_note_on_the_numbers_between_its_boards() {
    let file = format!("Saved at 1700000000000, level 4\n{}\n", rows("@", " ", "\n")).repeat(500);
    assert!(seen(&file).1.iter().map(|found| found.ends_with("nine")).eq([true; 500]));
}

#[test]
fn any_blank_serves_in_a_bare_board_among_code() {
    for blank in ["*", "x"] {
        assert_eq!(
            boards(&format!("{} [a]\nb = []", NINE.replace('5', blank))),
            boards(&NINE.replace('5', "."))
        );
    }
    let text = format!("**4*/****/**12/**34\nb = '{BAD}'");
    assert_seen(&text, Reader::Code, &["1 0040000000120034", "2 bad"]);
}

#[test]
fn a_notebook_may_have_large_pictures_and_its_keys_in_any_order() {
    let cell =
        |kind, board| format!("{{\"source\": \"b = '{board}'\", \"cell_type\": \"{kind}\"}}");
    let picture = format!("{{\"data\": {{\"image/png\": \"{}\"}}}}", "A".repeat(2 << 20));
    let cells = [cell("markdown", NINE), cell("code", BAD), picture, cell("code", NINE)];
    let notebook = format!("{{\"cells\": [{}]}}", cells.join(",\n"));
    assert_seen(&notebook, Reader::Notebook, &["1 NotCode", "2 bad", "4 nine"]);
}

#[test]
fn json_is_read_value_by_value() {
    let lines = format!(
        "{{\"id\": \"1234\", \"b\": {NINE}\n}}\n{{\"name\": \"Puzzle #2\", \"b\": \"{BAD}\"}}"
    );
    assert_seen(&lines, Reader::Json, &["1 nine", "3 bad"]);
    assert_seen(&format!("{{\"{BAD}\":\n{}}}", list()), Reader::Json, &["1 bad", "2 nine"]);
    assert_seen(&format!("[\"{NINE}\",\n\"12"), Reader::Json, &["1 nine", "2 Unclosed"]);
    assert_seen(
        &format!("{}\n{}", list(), rows("@", " ", "\n")),
        Reader::Code,
        &["1 nine", "10 nine"],
    );
    // Far past both the part that chooses the reader and the limit on a line.
    let (reader, found) = seen(&format!("[{} oops]", format!("\"{NINE}\",").repeat(13_000)));
    assert_eq!((reader, found.len(), &*found[13_000]), (Reader::Json, 13_001, "1 NotJson"));
    assert_eq!(seen(&format!("[\"{}\"]", "a".repeat(1 << 21))).1, ["1 TooLong"]);
}

#[test]
fn a_notebook_gives_its_code_and_notes_the_rest() {
    let source = rows("\" [@],\\n\"", ", ", ",\n");
    let notebook = format!(
        "{{\"cells\": [\n{{\"cell_type\": \"markdown\", \"source\": \"It's ({BAD}\"}},\n\
         {{\"cell_type\": \"code\", \"outputs\": [{{\"text\": [\"{BAD}\\n\"]}}], \"source\": [\"b = [\\n\",\n{source}, \"]\"]}}]}}"
    );
    assert_seen(&notebook, Reader::Notebook, &["2 NotCode", "3 NotCode", "4 nine"]);
}

#[test]
fn a_fence_hides_nothing() {
    let json = format!("{{\"a\": {}, \"b\": \"{BAD}\"}}", list().replace('\n', ""));
    let page = format!("```json\n{json}\n```\nAnd:\n```\n{}\n```", rows("@", " ", "\n"));
    assert_seen(&page, Reader::Code, &["2 nine", "2 bad", "6 nine"]);
}

#[test]
fn a_slip_in_one_cell_of_a_notebook_does_not_reach_the_next() {
    let cell = |source: &str| format!("{{\"cell_type\": \"code\", \"source\": \"{source}\"}}");
    let cells = [cell("a = [1, 2, 3"), cell("s = '''"), cell(&format!("b = '{BAD}'"))];
    let notebook = format!("{{\"cells\": [{}]}}", cells.join(",\n"));
    assert_seen(&notebook, Reader::Notebook, &["1 Unclosed", "3 bad"]);
}

#[test]
fn a_table_keeps_its_quoted_fields_whole() {
    for delimiter in [",", ";", "\t"] {
        let table = format!(
            "name,board\n\"Puzzle #2\",\"{BAD}\"\n\nNo #a,{NINE}\n\"two\nlines\",\"{}\"\nx1,\"{}\"\n#7,{BAD}\n",
            rows("@", "", "\n"),
            rows("@", " ", " "),
        );
        let expected = ["2 bad", "4 nine", "6 nine", "15 nine", "16 bad"];
        assert_eq!(seen(&table.replace(',', delimiter)).1, expected);
    }
    let quoted_list = format!("id,board\n1,\"{}\"", list().replace('\n', " "));
    assert_seen(&quoted_list, Reader::Table, &["2 nine"]);
    assert_seen(
        &format!("1,{NINE}\n2,\"open,{BAD}\n3,{BAD}"),
        Reader::Table,
        &["1 nine", "2 bad", "3 bad"],
    );
}

#[test]
fn rows_written_another_way_are_no_part_of_a_grid() {
    let grid = rows("@", "", "\\n");
    assert_seen(
        &format!("{{\"scores\": [1, 2, 3, 4], \"grid\": \"{grid}\"}}"),
        Reader::Json,
        &["1 nine"],
    );
    let digits = "digits = [1, 2, 3, 4, 5, 6, 7, 8, 9]";
    let block = rows("@", "", "\n");
    assert_seen(&format!("{digits}\nb = \'\'\'{block}\'\'\'\n{digits}"), Reader::Code, &["2 nine"]);
}

#[test]
fn a_quoted_title_is_not_cut_at_its_commas() {
    let table = format!("\"Week 1, group #2\",,,,,,,,,\n{}", rows("@,", ",", "\n"));
    assert_seen(&table, Reader::Table, &["2 nine"]);
}

#[test]
fn a_heading_shows_that_the_field_before_81_cells_is_a_label() {
    let record = rows("@", ",", ",");
    for (corner, name) in [("", ""), ("", "c"), ("id", "cell_")] {
        let heading: String = (0..81).map(|n| format!(",{name}{n}")).collect();
        let table = format!("{corner}{heading}\n0,{record}\n1,{record}\n");
        assert_seen(&table, Reader::Table, &["2 nine", "3 nine"]);
    }
    let heading: String = (0..81).map(|n| format!(", {n} ")).collect();
    let table = format!("Mine\n{heading},\n0,{record},\n{}\n1,{record},\n", ",".repeat(82));
    assert_seen(&table, Reader::Table, &["3 nine", "5 nine"]);
    assert_seen(&format!("1,{record}\n"), Reader::Table, &["1 CellCount"]);
}

#[test]
fn labelled_grids_may_follow_each_other_closely() {
    let label = |(n, row): (usize, &String)| format!("{n},{row}\n");
    let labelled: String = grid(",").iter().enumerate().map(label).collect();
    let headed = format!(",0,1,2,3,4,5,6,7,8\n{labelled}");
    assert_seen(&headed.repeat(2), Reader::Table, &["2 nine", "12 nine"]);
    assert_seen(&labelled.repeat(2), Reader::Table, &["1 nine", "10 nine"]);
    assert_seen(&format!("7\n{labelled}").repeat(2), Reader::Table, &["2 nine", "12 nine"]);
}

#[test]
fn a_first_column_that_counts_is_no_label_beside_a_margin() {
    assert_seen("1,3,2,0,\n2,0,1,3,\n3,0,4,1,\n4,1,0,0,\n", Reader::Table, &["1 1320201330414100"]);
}

#[test]
fn a_row_too_many_beside_a_margin_makes_no_10_by_10_board() {
    for row in ["@,", ",@"] {
        let grid = rows(row, ",", "\n");
        let table = format!("{grid}\n{}", grid.lines().last().unwrap());
        assert_seen(&table, Reader::Table, &["1 RowBesideMargin"]);
    }
}

#[test]
fn a_small_board_with_a_slip_is_reported() {
    assert_seen("...3.31.24.....?", Reader::Plain, &["1 Cell"]);
    assert_seen("b = '400001?200000400'", Reader::Code, &["1 Cell"]);
    assert_seen("1 23\n314 \n4   ", Reader::Plain, &["1 RowCount"]);
}

#[test]
fn a_full_stop_is_a_cell_only_among_dots() {
    assert_seen(&format!("I got {BAD}."), Reader::Plain, &["1 bad"]);
    assert_seen(&format!("I got {}.", BAD.replace('5', ".")), Reader::Plain, &["1 CellCount"]);
}

#[test]
fn unusual_grids() {
    let cells = rows("@", "\n", "\n");
    assert_seen(&format!("{cells}\n{cells}"), Reader::Plain, &["1 nine", "82 nine"]);
    assert_seen(&cells[2..], Reader::Plain, &["1 CellCount"]);
    assert_seen(&rows("@    @", " ", "\n"), Reader::Plain, &["1 SideBySide"]);
    assert_seen(&rows("@,,@", ",", "\n"), Reader::Table, &["1 SideBySide"]);
    let last_is_empty = "9,x,x,x,x,x,x,x,\n".to_owned() + &"x,x,x,x,x,x,x,x,\n".repeat(8);
    assert_eq!(boards(&last_is_empty), [Ok([vec![9], vec![0; 80]].concat())]);
    assert_eq!(boards(&last_is_empty.replace('\n', ",\n")), boards(&last_is_empty));
    let empty = format!("|{}\n", "               |".repeat(4));
    let wide = format!("| a       p     |{}{}", &empty[17..], empty.repeat(15));
    assert_eq!(boards(&wide), [Ok([vec![1, 0, 16], vec![0; 253]].concat())]);
}
