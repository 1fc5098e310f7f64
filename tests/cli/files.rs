//! `-o` loses nothing, and leaves nothing behind.

use crate::{Desk, run};

#[test]
fn a_starter_replaces_only_an_empty_file_or_another_starter() {
    let desk = Desk::new();
    let starter = run("grade --starter").out;
    let resaved =
        format!("\u{feff}{}", run("grade --starter --task partial").out.replace('\n', "\r\n"));
    for old in ["", "\n", &starter, &resaved] {
        assert_eq!(desk.write("checker.py", old).run("grade --starter -o checker.py").code, 0);
        assert_eq!(desk.read("checker.py"), starter);
    }
    let mine = starter.replace("return True", "return len(board) == 9");
    desk.write("checker.py", &mine)
        .run("grade --starter -o checker.py")
        .is_refused("never overwrites");
    assert_eq!(desk.read("checker.py"), mine);
}

#[test]
fn a_name_never_promises_a_format_that_is_not_written() {
    let desk = Desk::new();
    desk.run("worksheet -o sheets.pdf")
        .is_refused("-o sheets.html, open that in a browser, and print it");
    desk.run("lesson --format html -o Course.DOCX").is_refused("-o Course.html");
    desk.run("-o steps.xlsx").is_refused("-o steps.csv");
    desk.run("check --example latin -o report.pdf").is_refused("-o report.txt");
    desk.run("lesson 3 -o three.toml").is_refused("explain new three.toml");
    desk.run("--lang java -o Walk.java").is_refused("explain grade --starter");
    desk.run("cell 5 7 -o cell.json").is_refused("-o cell.jsonl");
    desk.run("cell 5 7 --format csv -o cell.json").is_refused("-o cell.jsonl");
    desk.run("worksheet -o sheets.zip").is_refused("-o sheets.html");
    desk.run("completions bash -o explain.fish").is_refused("-o explain.bash");
    desk.run("new mine.py").is_refused("mine.toml");
    for name in ["a.cpp", "a.ipynb", "a.html", "a.toml"] {
        desk.run(&format!("grade --starter -o {name}")).is_refused("-o a.py");
    }
    desk.run("grade --starter --lang c -o a.py").is_refused("end the name in .c");
    assert_eq!(desk.path("").read_dir().unwrap().count(), 0);
    assert_eq!(desk.run("cell 5 7 --format jsonl -o cell.json").code, 0);
    assert_eq!(desk.run("cell 5 7 -o cell.md").code, 0);
    desk.run("worksheet -o sheets.htm");
    assert!(desk.read("sheets.htm").starts_with("<!DOCTYPE html>"));
}

#[test]
fn a_starter_is_in_the_language_of_its_name() {
    let desk = Desk::new();
    for (name, lang) in
        [("Checker.java", "java"), ("a.JS", "javascript"), ("a.c.txt", "c"), ("a.rs", "rust")]
    {
        desk.run(&format!("grade --starter -o {name}"));
        assert_eq!(desk.read(name), run(&format!("grade --starter --lang {lang}")).out);
    }
}

#[test]
fn no_command_replaces_a_program_that_it_was_not_given() {
    let desk = Desk::new();
    desk.write("other.py", "def check(g):\n    return True");
    let commands = "grade other.py,watch other.py,lesson 1,check --example latin,cell 5 7,compare,\
                    worksheet,man,completions bash,lint a.toml,new a.toml,--size 4";
    for (name, work) in [
        ("mine.py", "?"),
        ("sudoku.h", "?"),
        ("build.sh", "make"),
        ("lesson.toml", "?"),
        ("mine.py.txt", "# By me\n\nrows = [input() for _ in range(9)]"),
        ("mine", "\u{feff}import math"),
        ("mine.txt", "// By me\npublic class Mine {}"),
    ] {
        for command in commands.split(',') {
            let ran = desk.write(name, work).run(&format!("{command} -o {name}"));
            assert_eq!((ran.code, desk.read(name).as_str()), (2, work), "{command} -o {name}");
        }
    }
}

#[test]
fn no_command_replaces_the_data_of_the_program_that_it_runs() {
    let desk = Desk::new();
    desk.write("digits.txt", "123456789");
    desk.write("a.py", "DIGITS = open('digits.txt').read()\ndef check(board):\n    return True\n");
    for command in ["grade", "watch"] {
        desk.run(&format!("{command} a.py -o digits.txt")).is_refused("would overwrite the input");
    }
    assert_eq!(desk.read("digits.txt"), "123456789");
}

#[test]
fn a_command_replaces_its_earlier_output() {
    let desk = Desk::new();
    desk.write("a.py", "def check(g):\n    return g[0][0] == int(input())");
    let mut lines = Vec::new();
    for command in [
        "grade a.py",
        "watch a.py",
        "lesson 7",
        "cell 5 7",
        "try --row i --col j",
        "try --box r",
        "compare",
        "",
    ] {
        lines.extend(["text", "prose"].map(|it| format!("{command} --format {it} -o a.py.txt")));
    }
    lines.extend(["bash -o a.sh", "fish -o a.fish"].map(|rest| format!("completions {rest}")));
    for line in lines {
        let codes = [desk.run(&line).code, desk.run(&line).code];
        assert!(codes[0] < 2 && codes[1] == codes[0], "{line}: {codes:?}");
    }
}

#[test]
fn help_follows_the_colour_flag() {
    let has_colour =
        |line, variables: &[_]| Desk::new().run_with(line, "", variables).out.contains('\x1b');
    let forced = [("CLICOLOR_FORCE", "1")];
    assert!(has_colour("--help", &forced) && has_colour("--color always --help", &[]));
    for line in ["--color never --help", "check --help --color=never"] {
        assert!(!has_colour(line, &forced), "{line}");
    }
}

#[cfg(unix)]
mod on_unix {
    use std::os::unix::fs::symlink;

    use crate::pty::Terminal;
    use crate::{Desk, EXPLAIN};

    #[test]
    fn an_empty_clicolor_force_forces_nothing() {
        let mut dumb =
            Terminal::start(&[EXPLAIN], &[("TERM", "dumb"), ("CI", "1"), ("CLICOLOR_FORCE", "")]);
        assert!(!dumb.sees("explain try").raw.contains(&0x1b));
    }

    #[test]
    fn a_file_that_the_shell_opened_is_appended_to() {
        const CELL: &str = "cube_index,i,j,row,col\n5,2,1,5,7\n";
        let desk = Desk::new();
        let cell = format!("{EXPLAIN} cell 5 7 --format csv -o");
        for ending in ["/dev/stdout >> log", "/dev/stderr 2>> log", "/dev/fd/3 3>> log"] {
            desk.write("log", "old\n").tool(&format!("sh -c '{cell} {ending}'"));
            assert_eq!(desk.read("log"), format!("old\n{CELL}"), "{ending}");
        }
        desk.tool(&format!("sh -c '(echo a; {cell} /dev/stdout; echo b) > log'"));
        assert_eq!(desk.read("log"), format!("a\n{CELL}b\n"));
    }

    #[test]
    fn a_link_stays_a_link_even_if_it_dangles() {
        let desk = Desk::new();
        symlink("target.txt", desk.path("link")).unwrap();
        symlink("loop", desk.path("loop")).unwrap();
        assert_eq!(desk.run("cell 5 7 -o link").code, 0);
        desk.run("cell 5 7 -o loop").is_refused("cannot write loop");
        assert!(desk.path("link").is_symlink() && desk.path("loop").is_symlink());
        assert!(desk.read("target.txt").contains("(5, 7)"));
    }

    #[test]
    fn a_link_does_not_disguise_a_program() {
        let desk = Desk::new();
        symlink("mine.py", desk.write("mine.py", "?").path("out.txt")).unwrap();
        desk.run("cell 5 7 -o out.txt").is_refused("would overwrite");
        assert_eq!(desk.read("mine.py"), "?");
    }

    #[test]
    fn an_interrupted_write_leaves_only_the_old_file() {
        for signal in ["INT", "KILL"] {
            let desk = Desk::new();
            // It asks for a board only once the output is open.
            let path = desk.write("out.txt", "old").path("out.txt");
            let mut check = Terminal::start(&[EXPLAIN, "check", "-o", path.to_str().unwrap()], &[]);
            desk.tool(&format!(
                "kill -{signal} {}",
                check.sees("Paste a board").child.process_id().unwrap()
            ));
            assert!(check.child.wait().unwrap().signal().is_some());
            assert_eq!(
                (desk.read("out.txt").as_str(), desk.path("").read_dir().unwrap().count()),
                ("old", 1)
            );
        }
    }
}
