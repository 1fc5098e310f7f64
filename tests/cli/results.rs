use serde_json::json;

use crate::Desk;

fn results(name: &str, outcomes: [Option<&str>; 3]) -> String {
    let questions = outcomes.iter().zip(1..).map(|(outcome, n)| {
        json!({"key": format!("q{n}"), "slide": 2 * n, "prompt": format!("Question {n}?"), "outcome": outcome})
    });
    let lesson = json!({"key": "two-tools", "title": "3. Two tools", "questions": Vec::from_iter(questions)});
    json!({"explain_results": 1, "name": name, "lessons": [lesson]}).to_string()
}

fn class() -> Desk {
    let (first, later) = (Some("right-first-time"), Some("right-later"));
    let desk = Desk::new();
    desk.write("1.json", results("Zed", [first, Some("missed"), None]))
        .write("2.json", results("=1+1\u{1b}[2J", [later, Some("shown"), first]))
        .write("3.json", format!("\u{feff}{}", results("amy, B", [first, later, first])));
    desk
}

#[test]
fn a_class_becomes_a_table_with_the_questions_most_missed() {
    let ran = class().run("lesson --results .");
    assert_eq!(ran.code, 0, "{}", ran.err);
    assert!(ran.says("amy, B 3 2 3 3 Zed 1 1 2 3"), "{}", ran.out);
    assert!(ran.says(
        "Missed by 3 of 3: Question 2? (3. Two tools, slide 4) Missed by 1 of 3: Question 1?"
    ));
    assert!(ran.out.starts_with("3. Two tools · Results from 3 files"));
    assert!(ran.says("no proof against cheating"));
    assert!(!ran.out.contains('\u{1b}') && !ran.says("Question 3?"));
}

#[test]
fn the_csv_has_a_row_for_each_student_and_no_formulas() {
    let ran = class().run("lesson 3 --results 1.json 2.json 3.json --format csv");
    let lines = Vec::from_iter(ran.out.lines());
    assert!(
        lines[0]
            .starts_with("name,file,right,first_try,tried,questions,\"3. Two tools, slide 2\",")
    );
    assert!(lines[1].starts_with("'=1+1") && !ran.out.contains('\u{1b}'));
    assert_eq!(lines[3], "Zed,1.json,1,1,2,3,right-first-time,missed,");
    assert!(ran.err.contains("Missed by 3 of 3") && ran.err.contains("no proof against cheating"));
}

#[test]
fn a_bad_file_is_named_and_the_rest_are_counted() {
    let desk = class();
    desk.write("copy.json", desk.read("1.json"))
        .write("again.json", results("zed", [None; 3]))
        .write("cut.json", &desk.read("1.json")[..60])
        .write("newer.json", r#"{"explain_results": 2}"#)
        .write("other.json", "[1]x");
    let ran = desk.run("lesson --results . missing.json");
    assert!(ran.code == 2 && ran.says("Results from 4 files"), "{ran:#?}");
    assert!(ran.says("1.json) 1 1 2 3") && ran.says("again.json) 0 0 0 3"));
    for cause in [
        "copy.json is the same as",
        "cut.json: it is cut short",
        "newer.json: it was saved by a newer",
        "other.json: this is not a file that",
        "missing.json: ",
    ] {
        assert!(ran.err.contains(cause), "{cause}: {}", ran.err);
    }
    desk.run("lesson 4 --results 1.json").is_refused("without the lesson 4.");
    desk.run("lesson --results 1.json -o 1.json").is_refused("does not write .json");
}

#[test]
fn a_file_that_the_first_release_saved_is_read_whole() {
    let desk = Desk::new();
    desk.write("a.json", include_str!("../fixtures/page-results-format-1.json"));
    let ran = desk.run("lesson --results a.json --format csv");
    let outcomes = "right-first-time,right-later,shown,,,,,,,,,,right-first-time,missed,";
    assert!(ran.out.contains(&format!("\nStudent א,a.json,3,2,5,43,{outcomes}")), "{ran:#?}");
}

/// As "Copy as text" gives it, after a mail program has broken its lines.
fn message(name: &str, outcome: &str) -> String {
    let whole = results(name, [Some(outcome), None, None]).replace(' ', r"\u0020");
    Vec::from_iter(whole.as_bytes().chunks(37).map(String::from_utf8_lossy)).join("\r\n")
}

#[test]
fn messages_are_read_from_the_file_that_they_were_pasted_into() {
    let (amy, zed) = (message("Amy B", "right-later"), message("Zed", "shown"));
    let desk = Desk::new();
    let pasted = [b"Hello,\r\n", amy.as_bytes(), b"\r\nfrom the caf\xe9\n\n", zed.as_bytes()];
    desk.write("mail.txt", pasted.concat()).write("plan.txt", "Teach lesson 3 again.");
    let ran = desk.run("lesson --results . --format csv");
    let rows = Vec::from_iter(ran.out.lines().skip(1));
    assert_eq!(ran.code, 0, "{}", ran.err);
    assert!(rows[0].starts_with("Amy B,") && rows[0].ends_with(",1,0,1,3,right-later,,"));
    assert!(rows[1].starts_with("Zed,") && rows[1].ends_with("part 2\",0,0,1,3,shown,,"));
    assert!(ran.err.contains("plan.txt holds no results"));
}

#[test]
fn a_message_that_lost_its_start_or_its_end_is_reported() {
    let (amy, zed) = (message("Amy", "right-later"), message("Zed", "shown"));
    for (pasted, cause) in [
        (format!("{}\n{zed}", &amy[..100]), "part 1: it is cut short"),
        (format!("{zed}\n{}", &amy[5..]), "part 2: a part of it has lost its start"),
    ] {
        let ran = Desk::new().write("mail.txt", pasted).run("lesson --results mail.txt");
        assert!(ran.code == 2 && ran.err.contains(cause), "{ran:#?}");
        assert!(ran.says("Zed 0 0 1 3") && !ran.says("Amy"), "{ran:#?}");
    }
}
