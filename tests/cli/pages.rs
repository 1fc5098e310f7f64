use crate::{Desk, EXPLAIN, run};

const HOSTILE: &str = r#"format = 1
title = "</title></script><script>alert(1)</script>"
notes = "SECRET NOTE"
# SECRET NOTE
[[slide]]
say = "שלום `i + j` <img src=x onerror=alert(1)></template>"
notes = "SECRET NOTE"
ask = { kind = "choice", options = [{ text = "<!--", right = true }, { text = "x", feedback = "</script><b id=pwned>" }] }
"#;

#[test]
fn every_view_makes_one_self_contained_page() {
    for line in [
        "",
        "compare",
        "cell 5 7",
        "try",
        "try --row i --col j",
        "check --example latin --steps",
        "lesson 3",
        "lesson",
    ] {
        let page = run(&format!("{line} --format html")).out;
        assert!(
            page.starts_with("<!DOCTYPE html>")
                && page.contains("<table class=\"grid\"")
                && page.contains("id=\"engine\""),
            "{line}"
        );
        assert!(
            !page.contains("http:") && !page.contains("https:") && !page.contains(" src="),
            "{line}"
        );
    }
    assert!(run("--size 9 --format html").out.len() < 1_090_000);
    assert!(run("lesson --format html --answers").out.len() < 1_500_000);
    assert!(run("lesson --format html --ascii").out.is_ascii());
}

#[test]
fn lesson_text_stays_text_and_notes_stay_out() {
    let desk = Desk::new();
    let page = desk.write("a.toml", HOSTILE).run("lesson a.toml --format html").out;
    assert_eq!(page.matches("</script>").count(), 3);
    assert!(!page.contains("<img") && !page.contains("<!--") && !page.contains("SECRET NOTE"));
    assert!(page.contains("dir=\"rtl\">שלום <bdi"));
    assert!(desk.run("lesson a.toml --format html --answers").out.contains("SECRET NOTE"));
    let presented = desk.run("lesson a.toml --format html --present --answers").out;
    assert!(presented.contains("SECRET NOTE") && presented.contains("\"present\":true"));
    desk.run("lesson a.toml --present --answers").is_refused("only on a page");
}

#[test]
fn a_lesson_gives_its_page_a_language_and_a_direction() {
    let desk = Desk::new();
    let lesson = |tag| format!("format = 1\ntitle = 'T'\nlanguage = '{tag}'\n[[slide]]\nsay = 'x'");
    for (tag, way) in [("he", "rtl"), ("pt-BR", "ltr")] {
        let page = desk.write("a.toml", lesson(tag)).run("lesson a.toml --format html").out;
        assert!(page.contains(&format!("<html lang=\"{tag}\" dir=\"{way}\">")));
    }
    desk.write("a.toml", lesson("Hebrew")).run("lesson a.toml").is_refused("not a language tag");
}

#[test]
fn a_failed_export_leaves_the_old_file_whole() {
    let desk = Desk::new();
    let slide = "[[slide]]
show = { view = 'grid', size = 36 }
";
    desk.write("old.html", "old")
        .write(
            "a.toml",
            format!(
                "format = 1
title = 'Long'
{}",
                slide.repeat(700)
            ),
        )
        .run("lesson a.toml -o old.html")
        .is_refused("larger than 20 MB");
    desk.run("check missing.txt -o old.html --format text").is_refused("cannot read");
    assert_eq!(
        (desk.read("old.html").as_str(), desk.path("").read_dir().unwrap().count()),
        ("old", 2)
    );
    desk.run("-o nowhere/a.html").is_refused("cannot write nowhere/a.html");
    assert_eq!(desk.run("--size 36 -o old.html").code, 0);
    assert!(desk.read("old.html").ends_with("</html>\n"));
}

#[test]
fn output_never_overwrites_input() {
    let desk = Desk::new();
    std::fs::hard_link(desk.write("a.toml", HOSTILE).path("a.toml"), desk.path("link")).unwrap();
    for line in [
        "lesson a.toml -o ./a.toml",
        "lesson a.toml -o link",
        "check a.toml -o a.toml",
        "lint a.toml -o link",
        "grade a.toml -o link",
    ] {
        desk.run(line).is_refused("would overwrite");
    }
    assert_eq!(desk.read("a.toml"), HOSTILE);
}

fn browser_tests(file: &str, browser: &str) {
    let script = format!("{}/tests/browser/{file}.test.js", env!("CARGO_MANIFEST_DIR"));
    let desk = Desk::new();
    let mut node = desk.write("hostile.toml", HOSTILE).command("node");
    node.arg(script).env("EXPLAIN", EXPLAIN).env("TEST_BROWSER", browser).assert().success();
}

#[test]
#[ignore = "needs Chromium, Node.js and `npm ci` in tests/browser"]
fn in_chromium() {
    for file in ["main", "walk", "course", "fit", "readings", "hebrew", "homework"] {
        browser_tests(file, "chromium");
    }
}

#[test]
#[ignore = "needs Firefox, Node.js and `npm ci` in tests/browser"]
fn in_firefox() {
    browser_tests("main", "firefox");
    browser_tests("homework", "firefox");
}
