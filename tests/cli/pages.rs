use crate::{Desk, EXPLAIN, run};

const HOSTILE: &str = r#"format = 1
title = "</title></script><script>alert(1)</script>"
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
        "try --row i --col j",
        "check --example latin --steps",
        "lesson 3",
        "lesson",
    ] {
        let page = run(&format!("{line} --format html")).out;
        assert!(
            page.starts_with("<!DOCTYPE html>")
                && page.contains("<table class=\"grid\"")
                && page.contains("aria-live"),
            "{line}"
        );
        assert!(
            !page.contains("http:") && !page.contains("https:") && !page.contains(" src="),
            "{line}"
        );
    }
    assert!(run("lesson --format html --answers").out.len() < 2_000_000);
}

#[test]
fn lesson_text_stays_text_and_notes_stay_out() {
    let desk = Desk::new();
    let page = desk.write("a.toml", HOSTILE).run("lesson a.toml --format html").out;
    assert_eq!(page.matches("</script>").count(), 2);
    assert!(!page.contains("<img") && !page.contains("<!--") && !page.contains("SECRET NOTE"));
    assert!(page.contains("<p dir=\"auto\">שלום <code dir=\"ltr\">"));
    assert!(desk.run("lesson a.toml --format html --answers").out.contains("SECRET NOTE"));
}

#[test]
fn a_failed_export_leaves_the_old_file_whole() {
    let desk = Desk::new();
    desk.write("old.html", "old")
        .run("--size 36 -o old.html")
        .is_refused("walk one box with --cube");
    desk.run("check missing.txt -o old.html --format text").is_refused("cannot read");
    assert_eq!(
        (desk.read("old.html").as_str(), desk.path("").read_dir().unwrap().count()),
        ("old", 1)
    );
    desk.run("-o nowhere/a.html").is_refused("cannot write nowhere/a.html");
    assert_eq!(desk.run("--size 36 --cube 7 -o old.html").code, 0);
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
        desk.run(line).is_refused("would overwrite the input");
    }
    assert_eq!(desk.read("a.toml"), HOSTILE);
}

#[test]
#[ignore = "needs Chromium, Node.js and `npm ci` in tests/browser"]
fn in_a_real_browser() {
    let desk = Desk::new();
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/browser/pages.test.js");
    desk.write("hostile.toml", HOSTILE)
        .command("node")
        .arg(script)
        .env("EXPLAIN", EXPLAIN)
        .assert()
        .success();
}
