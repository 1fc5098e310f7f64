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
