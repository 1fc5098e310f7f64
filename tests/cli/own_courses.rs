use crate::Desk;

fn lesson(title: &str) -> String {
    format!("format = 1\ntitle = '{title}'\n[[slide]]\nask = {{ kind = 'value', expr = '7 % 3' }}")
}

fn desk_with_a_course() -> Desk {
    let desk = Desk::new();
    std::fs::create_dir(desk.path("Year 10")).unwrap();
    for (name, title) in
        [("10.toml", "Last"), ("2-b.toml", "Second"), ("1.TOML", "First"), ("._1.toml", "Hidden")]
    {
        desk.write(&format!("Year 10/{name}"), lesson(title));
    }
    desk.write("Year 10/notes.txt", "not a lesson");
    desk
}

#[test]
fn a_copy_of_a_built_in_lesson_differs_only_in_its_id() {
    let desk = Desk::new();
    let built_in = include_str!("../../lessons/3-two-tools.toml");
    for (name, which) in [("a.toml", "3"), ("b.toml", "tools")] {
        assert_eq!(desk.run(&format!("new {name} --from {which}")).code, 0);
        let copy = desk.read(name);
        let changed =
            Vec::from_iter(built_in.lines().zip(copy.lines()).filter(|(old, new)| old != new));
        assert!(matches!(changed[..], [("id = \"two-tools\"", _)]), "{changed:?}");
    }
    assert_ne!(desk.read("a.toml"), desk.read("b.toml"));
    desk.run("new a.toml --from 4").is_refused("never overwrites");
    desk.run("new c.toml --from 10").is_refused("numbered from 1 to 9");
    desk.run("new c.toml --from a.toml").is_refused("copies a built-in lesson");
}

#[test]
fn a_copy_in_hebrew_says_what_the_hebrew_course_says() {
    let desk = Desk::new();
    for n in 1..=9 {
        desk.run(&format!("new {n}.toml --from {n} --locale he"));
        assert!(desk.read(&format!("{n}.toml")).contains("\nlanguage = \"he\"\n"));
        let told = |which: String| {
            let ran = desk
                .run(&format!("lesson {which} --answers --lang java --locale he --format prose"));
            ran.out.trim_start_matches(&format!("{n}. ")).to_owned()
        };
        assert_eq!(told(format!("{n}.toml")), told(n.to_string()));
    }
    assert!(
        desk.run("lint .").code == 0
            && desk.run("lesson 1.toml --format html").err.contains("--locale he")
    );
}

#[test]
fn a_folder_is_one_course_in_the_order_of_its_names() {
    let desk = desk_with_a_course();
    let menu = desk.run("lesson 'Year 10'");
    assert!(
        menu.says("Year 10 ─────── 1. First 2. Second 3. Last") && !menu.says("Hidden"),
        "{menu:#?}"
    );
    assert!(desk.run("lesson 'Year 10/' --answers").says("3. Last"));
    assert!(desk.run("lesson 'Year 10' --format html").out.contains("<title>Year 10</title>"));
    assert_eq!(desk.run("lint 'Year 10'").out.lines().count(), 3);
    desk.run("lesson 'Year 10' -o 'Year 10/10.toml'").is_refused("would overwrite");
}

#[test]
fn a_folder_that_is_no_course_says_why() {
    let desk = desk_with_a_course();
    desk.write("Year 10/3.toml", lesson("Last")).run("lesson 'Year 10'").is_refused("the same id");
    assert_eq!(desk.run("lint 'Year 10'").code, 1);
    desk.write("Year 10/3.toml", "format = 1").run("lesson 'Year 10'").is_refused("3.toml");
    std::fs::create_dir(desk.path("empty")).unwrap();
    desk.run("lesson empty").is_refused("holds no lesson file");
}

#[test]
fn a_folder_picks_its_own_lessons_out_of_the_results() {
    let result = |key| {
        format!(
            r#"{{"key": "{key}", "title": "{key}", "questions": [{{"key": "q", "slide": 1, "prompt": "?", "outcome": "shown"}}]}}"#
        )
    };
    let lessons = ["file:First", "the-task", "file:Last"].map(result).join(",");
    let desk = desk_with_a_course();
    desk.write(
        "a.json",
        format!(r#"{{"explain_results": 1, "name": "A", "lessons": [{lessons}]}}"#),
    );
    assert!(
        desk.run("lesson 'Year 10' --results a.json --format csv")
            .says("A,a.json,0,0,2,2,shown,shown")
    );
}
