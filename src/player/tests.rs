//! Whole lessons, played through the keys.

use super::*;
use crate::course::lesson::{Lesson, course};
use crate::course::progress::Progress;
use crate::model::formula::{Axis, Terms};
use crate::render::terminal::{self, Window};
use crate::testing::on_screen;
use crate::views::topic::TypedFormula;

const K: &str = "k*(cube_index//k)+i\nk*(cube_index%k)+j";

/// Worked out by hand: for each question of each lesson, a wrong answer and the right one.
pub const ANSWERS: [&[(&str, &str)]; 9] = [
    &[("a", "c"), ("9", "18"), ("a", "b")],
    &[("a", "b"), ("1 2", "2 1"), ("3 0 1", "3 1 0")],
    &[("3", "2"), ("0", "2"), ("1", "2"), ("b", "a")],
    &[
        ("a", "c"),
        ("0", "4"),
        ("cube_index%2+j", "2*(cube_index%2)+j"),
        ("i", "2*(cube_index//2)+i"),
        ("1 2", "3 0"),
    ],
    &[
        ("a", "b"),
        ("3 1", "1 3"),
        ("3*(b//2)+i\n9*(b%9)+j", K),
        ("4 8", "5 7"),
        ("2*(b//2)+i\nj", K),
    ],
    &[("b", "a"), ("5 6", "6 5"), ("7", "5")],
    &[("a", "b"), ("0 1", "1 0"), ("b", "c"), ("k*b//k+i\nb/0", K)],
    &[
        ("0", "1"),
        ("a", "b"),
        ("c", "b"),
        ("0", "3"),
        ("b", "a"),
        ("b", "c"),
        ("a", "b"),
        ("b//2+i\nk*b%k+j", K),
        ("3*(b//3)+i\nj", K),
    ],
    &[
        ("5 2 1", "7 1 2"),
        ("r//3+c//3", "3*(r//3)+c//3"),
        ("a", "b"),
        ("w*(b//w)+i\nj", "2*(b//2)+i\n3*(b%2)+j"),
        ("10", "13"),
        ("5", "7"),
        ("32", "48"),
    ],
];

pub fn press(course: &mut Course, key: Key) {
    Stage::new(course).press(key);
}

pub fn answer(course: &mut Course, text: &str) {
    if text.lines().count() > 1 && screen(course).contains("▸ col") {
        press(course, Key::Up);
    }
    for line in text.lines() {
        (0..40).for_each(|_| press(course, Key::Backspace));
        line.chars().for_each(|c| press(course, Key::Char(c)));
        press(course, Key::Enter);
    }
}

pub fn screen(course: &Course) -> String {
    assert!(
        terminal::fits(&course.scene(), Window::PROJECTOR),
        "{}",
        on_screen(&course.scene(), Window { cols: 80, rows: 40 })
    );
    on_screen(&course.scene(), Window::PROJECTOR)
}

pub fn open(index: usize, mode: Mode) -> Course {
    Course::new(course(Default::default()), Some(index), mode, Progress::default())
}

fn to_next_question(course: &mut Course) {
    for _ in 0..200 {
        if course.is_typing() || screen(course).contains("Score") {
            return;
        }
        press(course, Key::PageDown);
    }
    panic!("no question and no score after:\n{}", screen(course));
}

#[test]
fn every_lesson_plays_to_its_end_with_right_and_with_wrong_answers() {
    for (index, answers) in ANSWERS.into_iter().enumerate() {
        for (errs, learns) in [(false, true), (true, true), (true, false)] {
            let course = &mut open(index, Mode::Alone);
            for (wrong, right) in answers {
                to_next_question(course);
                answer(course, &"no idea!\n".repeat(right.lines().count()));
                if errs {
                    answer(course, wrong);
                    assert!(
                        course.is_typing() && !screen(course).contains("The answer"),
                        "{}",
                        screen(course)
                    );
                }
                if learns {
                    answer(course, right);
                    assert!(screen(course).contains("Right!"), "{}", screen(course));
                    for line in right.lines().filter(|line| line.contains('+')) {
                        assert!(screen(course).contains(line), "{}", screen(course));
                    }
                } else {
                    press(course, Key::PageDown);
                }
            }
            to_next_question(course);
            let (total, right) = (answers.len(), answers.len() * usize::from(learns));
            let score = format!(
                "Score: {right} of {total} right, {} at the first try",
                if errs { 0 } else { total }
            );
            assert!(screen(course).contains(&score), "{}", screen(course));
        }
    }
}

#[test]
fn a_finished_lesson_can_be_taken_again_and_that_pass_resumed() {
    let resumed = |place: &str| {
        let answers = r#"{"ten-in-a-unit": "right-first-time", "units-checked": "shown"}"#;
        let record = format!(r#"{{"place": {place}, "finished": true, "answers": {answers}}}"#);
        let saved = format!(r#"{{"format": 1, "lessons": {{"the-task": {record}}}}}"#);
        let mut course = Course::new(
            course(Default::default()),
            Some(0),
            Mode::Alone,
            Progress::parse(saved.as_bytes()).unwrap(),
        );
        to_next_question(&mut course);
        (course.scene().place, course.record().unwrap().1.answers.len())
    };
    assert_eq!(resumed("null"), ("slide 4 of 8".into(), 0));
    assert_eq!(resumed(r#""Rows and columns""#), ("slide 6 of 8".into(), 1));
}

fn editor([row, col]: [&str; 2]) -> TryEditor {
    let lines = vec![(Axis::Row, row.into()), (Axis::Col, col.into())];
    TryEditor::new(&TypedFormula { lines, terms: Terms::default(), shape: None })
}

#[test]
fn the_lines_being_typed_stay_in_view_in_a_small_window() {
    let bench = editor(["b//k+i", "b%k+j"]);
    let course = &mut open(4, Mode::Alone);
    [Action::Digit(7), Action::Go].into_iter().for_each(|action| course.act(action));
    "57".chars().for_each(|c| press(course, Key::Char(c)));
    for window in [Window { cols: 60, rows: 10 }, Window { cols: 40, rows: 8 }] {
        assert!(on_screen(&bench.scene(), window).contains("row = b//k+i"));
        assert!(on_screen(&course.scene(), window).contains("▸ 57"));
    }
}

#[test]
fn hints_come_one_at_a_time() {
    let course = &mut open(2, Mode::Alone);
    to_next_question(course);
    answer(course, "2");
    to_next_question(course);
    press(course, Key::Tab);
    assert!(screen(course).contains("Hint 1 of 2") && !screen(course).contains("Whatever is not"));
    press(course, Key::Tab);
    assert!(screen(course).contains("Whatever is not"));
}

#[test]
fn a_wrong_number_with_no_known_cause_brings_the_next_hint() {
    let course = &mut open(2, Mode::Alone);
    course.act(Action::Seek(3));
    for (typed, words) in [("9", "Hint 1 of 2"), ("0", "0 is 2 // 3"), ("8", "Hint 2 of 2")] {
        answer(course, typed);
        assert!(screen(course).contains(words), "{}", screen(course));
        assert_eq!(screen(course).contains("Hint"), typed != "0");
    }
}

#[test]
fn a_reload_follows_the_slide_when_others_are_put_before_it() {
    let lesson = |slides: &[&str]| {
        let slides: String =
            slides.iter().map(|say| format!("[[slide]]\nsay = \"{say}\"\n")).collect();
        Lesson::parse(&format!("format = 1\ntitle = \"T\"\n{slides}"), None).unwrap()
    };
    let course =
        &mut Course::new(vec![lesson(&["one", "two"])], Some(0), Mode::Alone, Progress::default());
    press(course, Key::Right);
    course.reload(0, lesson(&["new", "one", "two", "more"]));
    assert!(screen(course).contains("slide 3 of 4"));
    course.reload(0, lesson(&["only"]));
    assert!(screen(course).contains("only"));
}

#[test]
fn a_paste_fills_the_fields_and_never_joins_lines() {
    let pasted = |text: &str| {
        let mut editor = editor(["", ""]);
        editor.paste(text);
        on_screen(&editor.scene(), Window::PROJECTOR)
    };
    for text in [
        "row = k*(b//k)+i\ncol = k*(b%k)+j\n",
        "  # mine\r\n  int col = k*(b%k)+j;\r\n\r\n\tint row = k*(b//k)+i;",
        "k*(b//k)+i\rk*(b%k)+j",
    ] {
        assert!(pasted(text).contains("Correct on"), "{}", pasted(text));
    }
    assert!(pasted("1\n2").contains("row = 1\n") && pasted("1\n2").contains("col = 2"));
    assert!(pasted("1\t2").contains("row = 1 2"));
    assert!(
        pasted("1\n2\n3").contains("row = 1⏎2⏎3") && pasted("1\n2\n3").contains("too many lines")
    );

    let course = &mut open(0, Mode::Alone);
    to_next_question(course);
    answer(course, ANSWERS[0][0].1);
    to_next_question(course);
    course.paste("1\n8");
    assert!(screen(course).contains("1⏎8"));
    press(course, Key::Enter);
    assert!(course.is_typing());
}

#[test]
fn letters_work_by_position_in_other_scripts_and_there_is_always_a_way_out() {
    // What the keys L, Q and C type.
    for [l, q, c] in
        [['д', 'й', 'с'], ['Д', 'Й', 'С'], ['ך', '/', 'ב'], ['λ', ';', 'ψ'], ['م', 'ض', 'ؤ']]
    {
        let course = &mut open(0, Mode::Present);
        let mut stage = Stage::new(course);
        stage.press(Key::Char(l));
        assert!(stage.view().0.place.contains("slide 2"), "{l}");
        assert_eq!(
            [Key::Char(q), Key::Ctrl(c)].map(|key| stage.press(key)),
            [Some(Request::Quit); 2]
        );
    }
    let course = &mut open(0, Mode::Alone);
    assert_eq!(Stage::new(course).press(Key::Ctrl('แ')), Some(Request::Quit));
    // With no Hebrew letter before it, a slash may be a missed `?`.
    let mut stage = Stage::new(course);
    assert_eq!(stage.press(Key::Char('/')), None);
    assert!(on_screen(&stage.view().0, Window::PROJECTOR).contains("q Ctrl-C"));
    to_next_question(course);
    press(course, Key::Char('й'));
    assert!(screen(course).contains("▸ й"));
}
