use std::collections::BTreeSet;

use crate::{Desk, made_up, run};

const TAUGHT: &str = include_str!("../checkers/taught.py");

/// With the made-up language in greek.po.
fn greek_desk() -> Desk {
    let desk = Desk::new();
    assert_eq!(desk.run("new template.po").code, 0);
    desk.write("greek.po", made_up::catalogue(&desk.read("template.po")));
    desk
}

/// Each of these files has another finding.
fn write_class(desk: &Desk) {
    std::fs::create_dir(desk.path("class")).unwrap();
    let changed = |from, to| {
        assert!(TAUGHT.contains(from), "{from}");
        TAUGHT.replacen(from, to, 1)
    };
    for (name, source) in [
        ("1", TAUGHT.into()),
        ("2", changed("3 * (cube_index // 3)", "(cube_index // 3)")),
        ("3", changed("range(3)", "range(2)")),
        ("4", "def f(b):\n    return True\n".into()),
        ("5", "def f(b):\n    return all(len(set(r)) == 9 for r in b)\n".into()),
        ("6", "x = 1\n".into()),
    ] {
        desk.write(&format!("class/{name}.py"), source);
    }
}

#[test]
fn a_made_up_language_leaves_no_english_on_paper() {
    let desk = greek_desk();
    assert!(desk.run("lint greek.po").says("greek.po: no problems in"));
    for line in [
        "worksheet --count 30",
        "worksheet --count 30 --answers --lang java",
        "worksheet --size 6 --answers",
        "lesson --answers",
        "lesson --answers --lang csharp",
        "--size 9 --zoom",
        "try --row b --col j",
    ] {
        let ran = desk.run(&format!("{line} --locale greek.po --format html"));
        assert_eq!(
            (made_up::english_in_html(&ran.out), &*ran.err),
            (BTreeSet::new(), ""),
            "{line}"
        );
        assert!(ran.out.contains("<html lang=\"x-greek\" dir=\"ltr\">"), "{line}");
    }
}

#[test]
fn a_made_up_language_leaves_no_english_in_a_report_or_a_watched_run() {
    let desk = greek_desk();
    write_class(&desk);
    let marked = desk.run("grade class --feedback reports --locale greek.po");
    assert_eq!(marked.out, desk.run("grade class").out);
    let reports = (1..=6).map(|n| desk.read(&format!("reports/{n}.py.html")));
    let watched =
        ["watch class/2.py", "grade class/3.py --steps", "grade class/1.py --steps --table"];
    let watched =
        watched.map(|line| desk.run(&format!("{line} --locale greek.po --format html")).out);
    for page in reports.chain(watched) {
        // The learner's own lines and names.
        let mut english = made_up::english_in_html(&page);
        english.retain(|word| word != "class" && word != "py" && !TAUGHT.contains(word));
        assert_eq!(english, BTreeSet::new());
        assert!(page.contains('ε'));
    }
}

#[test]
fn hebrew_reports_are_pages_that_only_explain_replaces() {
    let desk = Desk::new();
    write_class(&desk);
    let line = "grade class --feedback class/reports --locale he --format csv";
    let first = desk.run(line);
    assert!(desk.read("class/reports/2.py.html").contains("<html lang=\"he\" dir=\"rtl\">"));
    assert_eq!((first.out.lines().count(), &first.out), (7, &desk.run(line).out));
    desk.write(
        "class/reports/2.py.html",
        desk.read("class/reports/2.py.html").replace("<h1>", "<h1>!"),
    );
    desk.run(line).is_refused("never overwrites");
}

#[test]
fn a_terminal_sends_hebrew_to_a_page() {
    for (line, advice) in [
        ("", "-o page.html"),
        ("lesson 3 --print", "-o page.html"),
        ("worksheet", "-o page.html"),
        ("check --example latin", "--steps -o page.html"),
        ("grade a.py", "--feedback"),
        ("grade a.py b.py", "--feedback"),
        ("--format csv", "same in every language"),
    ] {
        run(&format!("{line} --locale he")).is_refused(advice);
    }
    assert!(run("cell 5 7 --locale he_IL --format prose").says("קוביה"));
    assert_eq!(run("cell 5 7 --locale en-GB").out, run("cell 5 7").out);
    run("--locale hebrew").is_refused("Use en, he, or a .po file");
    run("try --row x+ --col j --locale he --format html").is_refused("the formula stops early");
}

#[test]
fn what_a_catalogue_lacks_stays_english_and_is_counted() {
    let desk = Desk::new();
    desk.run("new fr.po");
    desk.run("--locale fr.po").is_refused("does not say which language");
    let template = desk.read("fr.po").replace("Language: ", "Language: fr");
    let all = template.matches("\nmsgid ").count() - 1;
    let filled = |translated: &str| {
        let entry = "msgid \"Shade every cell of box {shaded}.\"\nmsgstr \"";
        template.replace(entry, &format!("{entry}{translated}"))
    };
    // As Notepad saves it.
    desk.write(
        "fr.po",
        format!("\u{feff}{}", filled("Coloriez le bloc {shaded}.").replace('\n', "\r\n")),
    );
    let sheet = desk.run("worksheet --locale fr.po");
    assert!(sheet.says("Coloriez le bloc") && sheet.says("Fill in the table"));
    assert!(sheet.err.contains(&format!("{} of the {all} entries are missing", all - 1)));

    let broken = filled("Coloriez le bloc {bloc}.");
    let line = 1 + broken.lines().position(|line| line.contains("Coloriez")).unwrap();
    let linted = desk.write("fr.po", broken).run("lint fr.po");
    assert!(linted.code == 1 && linted.says(&format!("has no hole {{bloc}} --> fr.po:{line}:")));
    desk.run("worksheet --locale fr.po").is_refused("has no hole {bloc}");
    desk.run("worksheet --locale fr.po -o fr.po").is_refused("fr.po");
}

#[test]
fn a_catalogue_can_start_from_hebrew_and_take_in_a_teachers_lesson() {
    let desk = Desk::new();
    desk.write("mine.toml", "format = 1\ntitle = 'Mine'\n[[slide]]\nsay = 'Good\tmorning'");
    assert!(
        desk.run("lesson mine.toml --locale he --format html").err.contains("2 texts of mine.toml")
    );
    assert_eq!(desk.run("new ours.po --locale he --from mine.toml").code, 0);
    let entry = "msgid \"Good\\tmorning\"\nmsgstr \"";
    desk.write("ours.po", desk.read("ours.po").replace(entry, &format!("{entry}בוקר טוב")));
    let page = desk.run("lesson mine.toml --locale ours.po --format html");
    assert!(page.out.contains(">בוקר טוב<") && !page.err.contains("entries"), "{}", page.err);
}

#[test]
fn a_students_hebrew_page_holds_no_notes_in_any_language() {
    let note = "Nobody needs to know how to solve a sudoku.";
    assert!(!run("lesson --locale he --format html").out.contains(note));
    assert!(run("lesson --locale he --format html --answers").out.contains(note));
    assert!(run("lesson 1 --locale he --format html --ascii").out.is_ascii());
}
