//! `explain kit`.

use std::collections::BTreeSet;
use std::fs;

use crate::{Desk, Ran};

/// With no npm and nothing in the cache, so with no Pyodide.
fn kit(desk: &Desk, flags: &str) -> Ran {
    let here = desk.path("");
    let alone = [("PATH", ""), ("XDG_CACHE_HOME", here.to_str().unwrap())];
    desk.run_with(&format!("kit k {flags}"), "", &alone)
}

fn files_in(desk: &Desk, folder: &str) -> BTreeSet<String> {
    let entries = fs::read_dir(desk.path(&format!("k/{folder}"))).unwrap();
    entries.map(|entry| format!("{folder}/{}", entry.unwrap().file_name().display())).collect()
}

fn without_tags(html: &str) -> String {
    let pieces = html.split('<').map(|piece| piece.split_once('>').map_or(piece, |it| it.1));
    pieces.collect()
}

#[test]
fn it_writes_what_its_index_lists_and_keeps_answers_from_students() {
    let desk = Desk::new();
    let ran = kit(&desk, "");
    assert!(
        ran.code == 0 && ran.says("Open k/index.html") && ran.err.contains("not a page"),
        "{ran:?}"
    );
    let (students, teacher) = (files_in(&desk, "students"), files_in(&desk, "teacher"));
    assert!(students.iter().eq([
        "students/checker.py",
        "students/course.html",
        "students/worksheets.html"
    ]));
    assert!(teacher.iter().eq([
        "teacher/keys.html",
        "teacher/plan.html",
        "teacher/projector.html"
    ]));
    let index = desk.read("k/index.html");
    let links =
        index.split("<a href=\"").skip(1).map(|rest| rest.split('"').next().unwrap().to_owned());
    assert_eq!(BTreeSet::from_iter(links), &students | &teacher);
    for (file, command) in [
        ("students/course.html", "lesson"),
        ("teacher/projector.html", "lesson --present"),
        ("students/worksheets.html", "worksheet --count 30"),
        ("teacher/keys.html", "worksheet --count 30 --answers"),
    ] {
        let alone = desk.run(&format!("{command} --format html")).out;
        assert!(desk.read(&format!("k/{file}")) == alone, "{file}");
    }

    let plan = desk.read("k/teacher/plan.html");
    let cells = |row: &str| Vec::from_iter(row.split("<td>").skip(1).map(without_tags));
    let rows = Vec::from_iter(
        plan.split("<tr>").skip(2).map(|row| cells(row.split("</tr>").next().unwrap())),
    );
    assert_eq!(rows.len(), 18);
    assert!(rows.iter().all(|row| row.len() == 4 && row.iter().all(|cell| !cell.is_empty())));
    let minutes = Vec::from_iter(rows.iter().map(|row| row[0].parse::<usize>().unwrap()));
    assert!(minutes.is_sorted() && minutes[17] < 45);
    for (question, answer, wrong) in [
        ("What is 11 // 4?", "2", "3, which is 11 % 4"),
        ("In box 5, which cell is at i = 2, j = 1?", "(5, 7)", "(3, 3)forgot to multiply"),
        ("Write the column", "col = 2 * (cube_index % 2) + j", "col = cube_index % 2 + j"),
    ] {
        let row = rows.iter().find(|row| row[1].contains(question)).expect(question);
        assert!(row[2] == answer && row[3].starts_with(wrong), "{row:?}");
    }
}

#[test]
fn it_replaces_only_its_own_files() {
    let desk = Desk::new();
    kit(&desk, "");
    desk.write("k/students/mine.txt", "mine");
    assert!(kit(&desk, "--lang java --locale he").err.contains("removed k/students/checker.py"));
    let names = ["Checker.java", "course.html", "homework.html", "mine.txt", "worksheets.html"];
    assert!(files_in(&desk, "students").into_iter().eq(names.map(|it| format!("students/{it}"))));
    let (index, plan) =
        (desk.read("k/index.html"), without_tags(&desk.read("k/teacher/plan.html")));
    assert!(index.contains("dir=\"rtl\"") && index.contains("--feedback reports --locale he"));
    assert!(plan.contains("cubeIndex / 2 + i") && !plan.contains("cube_index"));

    desk.write("k/students/Checker.java", "// edited");
    kit(&desk, "--lang java").is_refused("k/students/Checker.java is not as kit wrote it");
    assert_eq!(
        (desk.read("k/index.html"), desk.read("k/students/Checker.java")),
        (index, "// edited".into())
    );
    kit(&desk, "--pyodide nowhere").is_refused("cannot read nowhere");
    desk.write("file", "").run("kit file --lang java").is_refused("is a file");
}
