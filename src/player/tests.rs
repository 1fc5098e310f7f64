//! Whole lessons, played through the keys.

use crossterm::event::KeyCode;

use super::*;
use crate::course::lesson::{Lesson, course};
use crate::course::progress::Progress;
use crate::model::formula::{Axis, Lang};
use crate::render::terminal::{self, Window};
use crate::testing::on_screen;

const K: &str = "k*(cube_index//k)+i\nk*(cube_index%k)+j";

/// Worked out by hand: for each question of each lesson, a wrong answer and the right one.
const ANSWERS: [&[(&str, &str)]; 9] = [
    &[("a", "c"), ("9", "18"), ("a", "b")],
    &[("a", "b"), ("1 2", "2 1"), ("3 0 1", "3 1 0")],
    &[("3", "2"), ("0", "2"), ("1", "2"), ("b", "a")],
    &[
        ("a", "c"),
        ("cube_index%2+j", "2*(cube_index%2)+j"),
        ("i", "2*(cube_index//2)+i"),
        ("3 2", "2 3"),
    ],
    &[("a", "b"), ("3 1", "1 3"), ("4 8", "5 7"), ("2*(b//2)+i\nj", K)],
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
        ("a", "b"),
        ("w*(b//w)+i\nj", "2*(b//2)+i\n3*(b%2)+j"),
        ("10", "13"),
        ("5", "7"),
        ("32", "48"),
    ],
];

fn press(course: &mut Course, key: KeyCode) {
    let mut stage = Stage::new(course);
    stage.action(key.into()).into_iter().for_each(|action| stage.act(action));
}

fn answer(course: &mut Course, text: &str) {
    if text.lines().count() > 1 && screen(course).contains("▸ col") {
        press(course, KeyCode::Up);
    }
    for line in text.lines() {
        (0..40).for_each(|_| press(course, KeyCode::Backspace));
        line.chars().for_each(|c| press(course, KeyCode::Char(c)));
        press(course, KeyCode::Enter);
    }
}

fn screen(course: &Course) -> String {
    assert!(
        terminal::fits(&course.scene(), Window::PROJECTOR),
        "{}",
        on_screen(&course.scene(), Window { cols: 80, rows: 40 })
    );
    on_screen(&course.scene(), Window::PROJECTOR)
}

fn open(index: usize, mode: Mode) -> Course {
    Course::new(course(), Some(index), mode, Progress::default())
}

fn to_next_question(course: &mut Course) {
    while !course.is_typing() && !screen(course).contains("Score") {
        press(course, KeyCode::PageDown);
    }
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
                } else {
                    press(course, KeyCode::PageDown);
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
fn a_clicker_runs_the_whole_course_forwards_and_back() {
    let course = &mut Course::new(course(), None, Mode::Present, Progress::default());
    let mut seen: Vec<String> = Vec::new();
    loop {
        press(course, KeyCode::PageDown);
        if seen.last() == Some(&screen(course)) {
            break;
        }
        seen.push(screen(course));
        [KeyCode::F(5), KeyCode::Esc].into_iter().for_each(|key| press(course, key));
    }
    assert!(seen.last().unwrap().contains("slide 10 of 10") && course.record().is_none());
    assert!(
        seen.iter().all(|screen| !screen.contains("For the teacher") && !screen.contains("Score"))
    );
    let reveals = seen.iter().filter(|screen| {
        screen.contains("The answer is") || screen.contains("One way to write it")
    });
    assert_eq!(reveals.count(), ANSWERS.iter().map(|answers| answers.len()).sum::<usize>());
    for expected in seen.iter().rev().skip(1) {
        press(course, KeyCode::PageUp);
        assert_eq!(&screen(course), expected);
    }
}

#[test]
fn a_finished_lesson_can_be_taken_again_and_that_pass_resumed() {
    let resumed = |place: &str| {
        let answers = r#"{"ten-in-a-unit": "right-first-time", "units-checked": "shown"}"#;
        let record = format!(r#"{{"place": {place}, "finished": true, "answers": {answers}}}"#);
        let saved = format!(r#"{{"format": 1, "lessons": {{"the-task": {record}}}}}"#);
        let mut course =
            Course::new(course(), Some(0), Mode::Alone, Progress::parse(saved.as_bytes()).unwrap());
        to_next_question(&mut course);
        (course.scene().place, course.record().unwrap().1.answers.len())
    };
    assert_eq!(resumed("null"), ("slide 4 of 8".into(), 0));
    assert_eq!(resumed(r#""Rows and columns""#), ("slide 6 of 8".into(), 1));
}

#[test]
fn the_lines_being_typed_stay_in_view_in_a_small_window() {
    let fields = FormulaFields::new([(Axis::Row, "b//k+i"), (Axis::Col, "b%k+j")]);
    let bench = TryEditor::new(fields, None, Lang::Python);
    let course = &mut open(4, Mode::Alone);
    (0..5).for_each(|_| press(course, KeyCode::Down));
    "57".chars().for_each(|c| press(course, KeyCode::Char(c)));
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
    press(course, KeyCode::Tab);
    assert!(screen(course).contains("Hint 1 of 2") && !screen(course).contains("Whatever is not"));
    press(course, KeyCode::Tab);
    assert!(screen(course).contains("Whatever is not"));
}

#[test]
fn stepping_out_comes_back_to_the_same_place() {
    let course = &mut open(3, Mode::Present);
    (0..2).for_each(|_| press(course, KeyCode::PageDown));
    let slide = screen(course);
    [KeyCode::Char('e'), KeyCode::Char('+'), KeyCode::Down]
        .into_iter()
        .for_each(|key| press(course, key));
    assert!(screen(course).contains("box 1 · step 10 of 81"));
    press(course, KeyCode::Esc);
    assert_eq!(screen(course), slide);
    for (lesson, slide, expected) in [
        (2, 7, "box 7 · step 64 of 81"),
        (8, 4, "step 225 of 256"),
        (5, 3, "cube_row = 0  cube_col = 1  i = 1  j = 1"),
    ] {
        let course = &mut open(lesson, Mode::Present);
        (0..slide).for_each(|_| press(course, KeyCode::Down));
        press(course, KeyCode::Char('e'));
        assert!(screen(course).contains(expected), "{}", screen(course));
    }
}

#[test]
fn a_reload_follows_the_slide_when_others_are_put_before_it() {
    let lesson = |slides: &[&str]| {
        let slides: String =
            slides.iter().map(|say| format!("[[slide]]\nsay = \"{say}\"\n")).collect();
        Lesson::parse(&format!("format = 1\ntitle = \"T\"\n{slides}")).unwrap()
    };
    let course =
        &mut Course::new(vec![lesson(&["one", "two"])], Some(0), Mode::Alone, Progress::default());
    press(course, KeyCode::Right);
    course.reload(lesson(&["new", "one", "two", "more"]));
    assert!(screen(course).contains("slide 3 of 4"));
    course.reload(lesson(&["only"]));
    assert!(screen(course).contains("only"));
}
