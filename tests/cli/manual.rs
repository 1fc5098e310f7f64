//! The manual's commands run, and what it quotes is what they print.

use std::fs;

use crate::{Desk, run};

pub fn blocks(path: &str, kind: &str) -> Vec<String> {
    let page = fs::read_to_string(path).unwrap();
    page.split(&format!("```{kind}\n"))
        .skip(1)
        .map(|rest| rest.split("```").next().unwrap().into())
        .collect()
}

#[test]
fn the_commands_shown_work() {
    let desk = Desk::new();
    let readme = fs::read_to_string("README.md").unwrap();
    let in_tables = readme.lines().filter_map(|row| row.strip_prefix("| `")?.split('`').next());
    let pages = ["README.md", "docs/teaching.md", "docs/try.md", "docs/translating.md"];
    let script = pages.map(|page| blocks(page, "sh"));
    let script = script.concat().concat();
    let lines = in_tables.chain(script.lines());
    let commands: Vec<&str> = lines
        .filter_map(|line| line.strip_prefix("explain").or(line.strip_prefix("cargo run --")))
        .collect();
    assert!(commands.len() >= 12);
    for command in commands {
        let expected = match command.trim() {
            // Its input lines need a terminal, where the player's tests run it.
            "try" => 2,
            "check --example latin" | "grade checker.py" => 1,
            _ => 0,
        };
        let ran = desk.run(&command.replace('"', "'"));
        assert_eq!(ran.code, expected, "{command}: {}", ran.err);
    }
}

#[test]
fn the_output_quoted_is_real() {
    let desk = Desk::new();
    let taught = include_str!("../checkers/taught.py");
    desk.write("mine.py", taught.replace("3 * (cube_index // 3)", "cube_index // 3"));
    let pages = ["README.md", "docs/walk.md", "docs/grading.md"];
    let transcripts = pages.map(|page| blocks(page, "console")).concat();
    assert!(!transcripts.is_empty());
    for transcript in transcripts {
        let (command, quoted) = transcript.split_once('\n').unwrap();
        let out = desk.run(&command.strip_prefix("$ explain").unwrap().replace('"', "'")).out;
        assert!(out.starts_with(quoted.trim_end_matches("...\n")), "{out}");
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
    let manual = fs::read_dir("docs").unwrap().map(|page| page.unwrap().path());
    for page in manual.chain(["README.md".into()]) {
        for kind in ["sh", "console"] {
            assert_examples_suit_every_shell(&blocks(page.to_str().unwrap(), kind).concat());
        }
    }
}
