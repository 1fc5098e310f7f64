//! The manual's commands run, and what it quotes is what they print.

use std::fs;

use crate::{Desk, run, zips};

pub fn blocks(path: &str, kind: &str) -> Vec<String> {
    let page = fs::read_to_string(path).unwrap();
    page.split(&format!("```{kind}\n"))
        .skip(1)
        .map(|rest| rest.split("```").next().unwrap().into())
        .collect()
}

fn pages() -> Vec<String> {
    let files =
        fs::read_dir("docs").unwrap().map(|page| page.unwrap().path().display().to_string());
    let mut pages = Vec::from_iter(files.filter(|file| file.ends_with(".md")));
    pages.sort();
    [vec!["README.md".into()], pages].concat()
}

/// With the files that the examples name.
fn desk_for_examples() -> Desk {
    let desk = Desk::new();
    let taught = include_str!("../checkers/taught.py");
    let without_boxes =
        format!("{}    return True\n", taught.split("    for cube_index").next().unwrap());
    let two_functions =
        "def first(board):\n    return True\ndef second(board):\n    return False\n";
    let class = [
        ("ann_101_5001_checker.py", taught),
        ("bob_LATE_102_5002_checker.py", &without_boxes),
        ("cy_103_5003_checker.py", two_functions),
    ];
    desk.write("submissions.zip", zips::zip(&class));
    desk.write("mine.py", taught.replace("3 * (cube_index // 3)", "cube_index // 3"));
    desk.write("boxes.py", &blocks("docs/watching.md", "python")[0]);
    fs::create_dir(desk.path("handed-in")).unwrap();
    fs::copy("tests/fixtures/page-results-format-1.json", desk.path("handed-in/results.json"))
        .unwrap();
    desk
}

#[test]
fn every_page_opens_with_an_example() {
    for page in pages().iter().filter(|page| *page != "README.md") {
        let text = fs::read_to_string(page).unwrap();
        assert!(text.lines().take(10).any(|line| line.starts_with("```")), "{page}");
    }
}

#[test]
fn the_commands_shown_work() {
    let desk = desk_for_examples();
    let readme = fs::read_to_string("README.md").unwrap();
    let rows = readme.lines().filter(|line| line.starts_with('|'));
    let in_tables = rows.filter_map(|row| row.split('`').nth(1));
    let script = String::from_iter(pages().iter().flat_map(|page| blocks(page, "sh")));
    let lines = in_tables.chain(script.lines());
    let commands: Vec<&str> = lines
        .filter_map(|line| line.strip_prefix("explain").or(line.strip_prefix("cargo run --")))
        .collect();
    assert!(commands.len() >= 25);
    for command in commands {
        let expected = match command.trim() {
            // Its input lines need a terminal, where the player's tests run it.
            "try" => 2,
            "check --example latin" => 1,
            grade if grade.starts_with("grade") => 1,
            _ => 0,
        };
        // With no npm, a kit fetches nothing.
        let path = command.starts_with(" kit").then_some(("PATH", ""));
        let ran = desk.run_with(&command.replace('"', "'"), "", path.as_slice());
        assert_eq!(ran.code, expected, "{command}: {}", ran.err);
    }
}

/// A line of `...` stands for what is left out.
#[test]
fn the_output_quoted_is_real() {
    let desk = desk_for_examples();
    let transcripts = Vec::from_iter(pages().iter().flat_map(|page| blocks(page, "console")));
    assert!(transcripts.len() >= 7);
    for transcript in transcripts {
        let (command, quoted) = transcript.split_once('\n').unwrap();
        let out = desk.run(&command.strip_prefix("$ explain").unwrap().replace('"', "'")).out;
        let mut parts = quoted.split("...\n");
        assert!(
            out.starts_with(parts.next().unwrap()) && parts.all(|it| out.contains(it)),
            "{out}"
        );
    }
}

#[test]
fn help_opens_with_examples_and_every_command_is_documented() {
    let (help, man, docs) =
        (run("--help").out, run("man").out, fs::read_to_string("docs/commands.md").unwrap());
    assert!(help.starts_with("Examples:\n  explain --size 4"));
    let listed = help.split("Commands:\n").nth(1).unwrap().split("\n\n").next().unwrap();
    for command in listed
        .lines()
        .filter(|line| !line.starts_with("   "))
        .filter_map(|line| line.split_whitespace().next())
        .filter(|&name| name != "help")
    {
        let own_help = run(&format!("{command} --help")).out;
        assert!(own_help.starts_with("Example"), "{command}");
        assert_examples_suit_every_shell(own_help.split("\n\n").next().unwrap());
        assert!(man.contains(&format!(".SH EXPLAIN {}", command.to_uppercase())), "{command}");
        assert!(docs.contains(&format!("`explain {command}")), "{command}");
        for (shell, before) in
            [("bash", "explain,"), ("zsh", "'"), ("fish", "-a \""), ("powershell", "'explain;")]
        {
            let script = run(&format!("completions {shell}")).out;
            assert!(script.contains(&format!("{before}{command}")), "{shell}: {command}");
        }
    }
}

/// cmd.exe has no single quotes, comments or wildcards, and PowerShell's `>` re-encodes.
#[track_caller]
fn assert_examples_suit_every_shell(text: &str) {
    let lines = text.lines().map(|line| line.trim_start_matches(['$', ' ']));
    for example in lines.filter(|line| line.starts_with("explain ") || line.starts_with("cargo ")) {
        let unquoted: String = example.split('"').step_by(2).collect();
        assert!(!unquoted.contains(['\'', '#', '*', '<', '>', '&', '%']), "{example}");
    }
}

#[test]
fn the_commands_shown_suit_every_shell() {
    for page in pages() {
        for kind in ["sh", "console"] {
            assert_examples_suit_every_shell(&blocks(&page, kind).concat());
        }
    }
}
