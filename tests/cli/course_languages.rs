//! The course, a teacher's lesson, worksheets and `cell`, in Java and in C#.

use crate::{Desk, run};

const LANGS: [&str; 2] = ["java", "csharp"];

fn numbers(text: &str) -> Vec<&str> {
    text.split(|c: char| !c.is_ascii_digit()).filter(|number| !number.is_empty()).collect()
}

#[test]
fn nothing_of_python_is_left() {
    let of_python = [
        "//", "cube_", "Python", "True", "False", "def ", "range(", ".py", "math.", "float", "} }",
    ];
    for lang in LANGS {
        for command in [
            "lesson --answers",
            "worksheet --count 40",
            "worksheet --count 40 --answers",
            "cell 5 7",
            "--size 4",
            "--size 6 --method nested",
            "compare",
        ] {
            let ran = run(&format!("{command} --lang {lang}"));
            assert_eq!(ran.code, 0, "{command}: {}", ran.err);
            for line in ran.out.lines().filter(|line| !line.trim_start().starts_with("// ")) {
                assert!(!of_python.iter().any(|word| line.contains(word)), "{command}: {line}");
            }
        }
    }
    assert!(!run("lesson --answers --lang csharp").out.contains("Java"));
    run("lesson --lang rust").is_refused("python, java, csharp");
}

#[test]
fn a_seed_keeps_its_exercises_in_every_language() {
    let in_python = run("worksheet --seed 7 --count 40").out;
    assert!(in_python.contains("(cube_index / 3)"));
    for lang in ["java", "csharp", "javascript", "c", "rust"] {
        let sheets = run(&format!("worksheet --seed 7 --count 40 --lang {lang}")).out;
        // Where `/` is no bug, it takes a point to make it one.
        assert_eq!(sheets.contains(" / 3.0)"), lang != "javascript");
        assert_eq!(numbers(&sheets.replace("3.0", "3")), numbers(&in_python), "{lang}");
    }
}

const MINE: &str = r#"format = 1
title = "Mine"
langs = ["python", "java", "csharp"]

[[slide]]
say = "Split `cube_index` with `//`, and not with a // outside code."
code = "for i in range(2):"
java-csharp.code = "for (int i = 0; i < 2; i++) { // twice"
csharp.say = "Sharp."

[[slide]]
langs = ["java"]
say = "Only here: `// a comment`"

[[slide]]
[slide.ask]
kind = "value"
expr = "7 // 2"
"#;

#[test]
fn a_teachers_lesson_says_in_place_what_differs() {
    let desk = Desk::new();
    desk.write("a.toml", MINE);
    let [python, java, csharp] =
        ["python", "java", "csharp"].map(|lang| desk.run(&format!("lesson a.toml --lang {lang}")));
    assert!(python.says("Split cube_index with //,") && python.says("What is 7 // 2?"));
    assert!(java.says("Split cubeIndex with /, and not with a // outside"), "{}", java.out);
    assert!(java.says("{ // twice") && java.says("Only here: // a comment") && java.says("7 / 2?"));
    assert!(csharp.says("Sharp.") && csharp.says("// twice") && !csharp.says("Only here"));
    assert!(desk.run("lint a.toml").says("It was checked in Python, Java and C#."));
    let page = desk.run("lesson a.toml --lang java --format html").out;
    assert!(page.contains("twice") && !page.contains("Sharp."));

    desk.write("b.toml", "format = 1\ntitle = 'T'\nlangs = ['java']\n[[slide]]\ncode = 'a // b'");
    assert!(desk.run("lesson b.toml").says("a // b"));
    desk.run("lesson b.toml --lang python").is_refused("it has no Python version");
}

#[test]
fn a_languages_notes_stay_off_a_students_page() {
    let page = run("lesson 3 --lang java --format html").out;
    assert!(page.contains("A surprise") && !page.contains("rounds towards 0"));
}

#[test]
fn lint_reports_the_problems_of_every_language_at_once() {
    let tall = "a\\n".repeat(30);
    let source = format!(
        "format = 1\ntitle = 'T'\nlangs = ['python', 'java', 'csharp']\n\
         [[slide]]\nsya = 'x'\n\
         [[slide]]\nsay = 'x'\njava.sya = 'x'\n\
         [[slide]]\nsay = 'x'\ncsharp.code = \"{tall}\"\n\
         [[slide]]\nshow = {{ view = 'walk', size = 7 }}\n\
         [[slide]]\nask = {{ kind = 'value', expr = '7 / 2' }}\n\
         [[slide]]\nlangs = ['java']\nask = {{ kind = 'value', expr = '1' }}\n\
         [[slide]]\nask = {{ kind = 'value', expr = '1', java.id = 'mine' }}\n"
    );
    let ran = Desk::new().write("a.toml", source).run("lint a.toml");
    for problem in [
        "error: unknown key `sya`",
        "error: in Java, unknown key `sya`",
        "error: in C#, slide 3 overflows",
        "7 is prime",
        "error: in Java and C#, this `/` keeps the fraction only in Python",
        "error: a question must be asked in every language",
        "`id` is the same in every language",
        "7 problems",
    ] {
        assert!(ran.code == 1 && ran.says(problem), "{problem}\n{}", ran.out);
    }
    let python_loop = MINE.replace("java-csharp.code", "java.code");
    let ran = Desk::new().write("a.toml", python_loop).run("lint a.toml");
    assert!(ran.code == 0 && ran.says("in C#, this slide's code is Python"), "{}", ran.out);
    let undeclared = "format = 1\ntitle = 'T'\n[[slide]]\nsay = 'x'\njava.say = 'y'";
    let ran = Desk::new().write("a.toml", undeclared).run("lint a.toml");
    assert!(ran.says("put langs = [\"python\", \"java\"] above"), "{}", ran.out);
}

/// What a slide of a built-in lesson shows as code in this language.
fn code(lesson: &str, title: &str, lang: &str) -> String {
    text_of("code", lesson, title, lang)
}

fn text_of(field: &str, lesson: &str, title: &str, lang: &str) -> String {
    let lesson: toml::Table =
        std::fs::read_to_string(format!("lessons/{lesson}.toml")).unwrap().parse().unwrap();
    let mut slides = lesson["slide"].as_array().unwrap().iter();
    let slide = slides.find(|slide| slide["title"].as_str() == Some(title)).unwrap();
    let own = [lang, "java-csharp"].into_iter().find_map(|key| slide.get(key)?.get(field));
    own.unwrap().as_str().unwrap().into()
}

struct Compiler {
    lang: &'static str,
    file: &'static str,
    /// The starter's checker, up to the brace that opens it.
    heading: &'static str,
    /// Declares what lesson 8 calls. Each refuses what a right checker would hand it.
    helpers: &'static str,
    of_sqrt: &'static str,
    of_a_missing_row: &'static str,
}

impl Compiler {
    /// The starter, with these members in place of its checker.
    fn around(&self, members: &str) -> String {
        let starter = run(&format!("grade --starter --lang {}", self.lang)).out;
        let (before, rest) = starter.split_once(self.heading).unwrap();
        let (_, after) = rest.split_once('}').unwrap();
        [before, members, after].concat()
    }

    fn runs_the_courses_checker(&self) {
        let titles = ["One answer: a unit", "One answer: a box", "One answer: the whole function"];
        let checker = titles.map(|title| code("9-further", title, self.lang)).concat();
        let desk = Desk::new();
        let closing = text_of("commands", "7-the-whole-checker", "What to keep", self.lang);
        for command in closing.lines().filter_map(|line| line.strip_prefix("explain ")) {
            if command.contains(self.file) {
                assert_eq!(desk.run(command).code, 0, "{command}");
                desk.write(self.file, self.around(&checker));
            }
        }
        for size in [4, 16] {
            let ran = desk.run(&format!("grade {} --size {size} --timeout 100", self.file));
            assert_eq!(ran.code, 0, "{ran:#?}");
        }
    }

    fn shows_the_bugs_as_lesson_8_tells_them(&self) {
        let grade = |statements: String| {
            let members = format!(
                "{} {{ // Your checker goes here.\n{statements}\nreturn true; }}\n{}",
                self.heading, self.helpers
            );
            Desk::new()
                .write(self.file, self.around(&members))
                .run(&format!("grade {} --size 4 --table", self.file))
        };
        let slide = |title| code("8-find-the-bug", title, self.lang);
        let says = |statements, words: &str| {
            let ran = grade(statements);
            assert!(ran.says(words), "{words}\n{ran:#?}");
        };
        says(slide("A square root"), self.of_sqrt);
        let cell = if self.lang == "java" { "board[row][0]" } else { "board[row, 0]" };
        let reading = slide("One slash").replace("+ i;", &format!("+ i; int value = {cell};"));
        says(format!("int cubeIndex = 2; {reading}"), self.of_a_missing_row);
        says(format!("int cubeIndex = 0; {}", slide("A stray line")), "kept 0 1");
        says(slide("Loops in a row"), "asked for 4");
        let lesson = run(&format!("lesson 8 --answers --lang {}", self.lang));
        assert!(lesson.says(self.of_a_missing_row));
    }
}

#[test]
#[ignore = "needs Java"]
fn java_runs_the_courses_code() {
    let java = Compiler {
        lang: "java",
        file: "Checker.java",
        heading: "static boolean isValid(int[][] board)",
        helpers: "static void keep(int r, int c) { throw new Error(\"kept \" + r + \" \" + c); }\n\
            static void checkBox(int b) { throw new Error(\"asked for \" + b); }",
        of_sqrt: "possible lossy conversion from double to int",
        of_a_missing_row: "ArrayIndexOutOfBoundsException",
    };
    java.runs_the_courses_checker();
    java.shows_the_bugs_as_lesson_8_tells_them();
}

#[test]
#[ignore = "needs dotnet"]
fn csharp_runs_the_courses_code() {
    let csharp = Compiler {
        lang: "csharp",
        file: "Checker.cs",
        heading: "static bool IsValid(int[,] board)",
        helpers: "static void Keep(int r, int c) { throw new Exception($\"kept {r} {c}\"); }\n\
            static void CheckBox(int b) { throw new Exception($\"asked for {b}\"); }",
        of_sqrt: "Cannot implicitly convert type 'double' to 'int'",
        of_a_missing_row: "IndexOutOfRangeException",
    };
    csharp.runs_the_courses_checker();
    csharp.shows_the_bugs_as_lesson_8_tells_them();
    let starter = run("grade --starter --lang csharp").out;
    let with = |from, to| Desk::new().write("a.cs", starter.replace(from, to)).run("grade a.cs");
    assert!(with("return true;", "return (9 // 3) > 0;").says("divides with Python's //"));
    with("TextWriter answers", "Console.WriteLine(\"Hi\"); TextWriter answers")
        .is_refused("as the starter's does");
}

#[test]
fn other_csharp_is_pointed_to_the_starter_and_needs_no_dotnet_for_that() {
    let desk = Desk::new();
    desk.write("a.cs", "class A { static bool Check(int[][] g) { return true; } }");
    desk.run_with("grade a.cs", "", &[("PATH", "")]).is_refused("--starter -o Checker.cs");
    desk.run("grade --starter -o Checker.cs");
    desk.run_with("grade Checker.cs", "", &[("PATH", "")]).is_refused("needs `dotnet`");
}
