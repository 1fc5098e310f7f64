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
    assert_eq!(desk.path("").read_dir().unwrap().count(), 0);
    desk.run("worksheet -o sheets.htm");
    assert!(desk.read("sheets.htm").starts_with("<!DOCTYPE html>"));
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
    fn a_file_that_the_shell_opened_is_written_onward() {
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
