use std::fs;
use std::process::Command;

use serde_json::{Value, json};

use super::Opening;
use super::host::{self, Host};
use crate::course::lesson::{self, Slide, course_sources};
use crate::locale::Locale;
use crate::model::formula::{Axis, Terms};
use crate::model::sizes;
use crate::views::topic::{Topic, TypedFormula};

/// The native engine, sent what the script would send.
pub(super) struct Tab {
    host: Option<Host>,
    frame: Value,
}

impl Tab {
    pub(super) fn open(opening: &Opening, address: &str, stored: &mut Value) -> Self {
        Self::open_in(&Locale::ENGLISH, opening, address, stored)
    }

    pub(super) fn open_in(
        locale: &Locale,
        opening: &Opening,
        address: &str,
        stored: &mut Value,
    ) -> Self {
        let mut tab = Self { host: None, frame: Value::Null };
        let translation = locale.during(|| super::file::translation_for(opening.lessons()));
        tab.send(json!({"open": [opening, address, translation]}), stored);
        tab
    }

    pub(super) fn send(&mut self, event: Value, stored: &mut Value) -> &Value {
        let message = json!({"event": event, "stored": stored}).to_string();
        self.frame =
            serde_json::from_str(&host::reply(&mut self.host, message.as_bytes())).unwrap();
        if let Some(write) = self.frame["writes"].as_array().unwrap().last() {
            *stored = write[1].clone();
        }
        &self.frame
    }

    fn press(&mut self, key: &str, stored: &mut Value) -> &Value {
        self.send(json!({"key": {"key": key}}), stored)
    }

    pub(super) fn text(&self, field: &str) -> &str {
        self.frame[field].as_str().unwrap()
    }

    /// The heading above them may hold digits that are still being typed, which no address keeps.
    fn html_from_figures(&self) -> &str {
        self.text("html").split_once("id=\"figures\"").expect("every frame has figures").1
    }

    pub(super) fn enter(&mut self, answer: &str, stored: &mut Value) {
        self.send(json!({"answer": answer}), stored);
    }

    fn click(&mut self, button: &str, stored: &mut Value) {
        self.send(json!({"button": button}), stored);
    }
}

pub(super) fn course(present: bool) -> Opening {
    Opening::Course { own_title: None, lessons: course_sources(Default::default()), present }
}

fn walk(size: usize) -> Opening {
    Opening::Steps {
        topic: Topic::Walk(sizes::usual(size), Default::default()),
        speed: 2.0,
        play: false,
    }
}

pub(super) fn editor() -> Opening {
    let lines = Axis::BOTH.map(|axis| (axis, String::new())).into();
    Opening::Editor(TypedFormula { lines, terms: Terms::default(), shape: None })
}

/// A word with a capital is a key's name, perhaps with `*` and a count. Any other is typed.
pub(super) fn keys(script: &str) -> Vec<String> {
    let word = |word: &str| match word.split_once('*').unwrap_or((word, "1")) {
        (name, times) if name.starts_with(char::is_uppercase) => {
            vec![name.into(); times.parse().unwrap()]
        }
        _ => word.chars().map(String::from).collect(),
    };
    script.split(' ').flat_map(word).collect()
}

#[test]
fn an_address_opens_the_frame_that_it_was_taken_from() {
    let scripts = [
        (walk(4), "ArrowRight*3 z ArrowRight*3 m + 7b 6s z End ArrowLeft - End ArrowLeft*3 Home"),
        (editor(), "i Enter j Enter ArrowRight*2 z +"),
    ];
    for (opening, script) in scripts {
        let mut tab = Tab::open(&opening, "", &mut Value::Null);
        for key in keys(script) {
            tab.press(&key, &mut Value::Null);
            let again = Tab::open(&opening, tab.text("address"), &mut Value::Null);
            assert_eq!(again.html_from_figures(), tab.html_from_figures(), "after {key}");
        }
    }
    let mut tab = Tab::open(&walk(9), "53", &mut Value::Null);
    assert!(tab.text("html").contains("step 53 of 81"));
    assert_eq!(tab.press("z", &mut Value::Null)["address"], "53,3x3,zoom");
}

#[test]
fn two_tabs_settle_on_the_progress_of_both() {
    let stored = &mut Value::Null;
    let [mut first, mut second] = ["2/1", "2/5"].map(|at| Tab::open(&course(false), at, stored));
    // The second has not seen what the first stored, and writes over it.
    let mut unseen = stored.clone();
    first.send(json!({"address": "3/1"}), stored);
    second.send(json!({"address": "4/2"}), &mut unseen);
    *stored = unseen;
    first.send(json!("stored"), stored);
    let progress: Value = serde_json::from_str(stored.as_str().unwrap()).unwrap();
    assert_eq!(progress["lessons"].as_object().unwrap().len(), 3);
    for tab in [&mut first, &mut second] {
        assert_eq!(tab.send(json!("stored"), stored)["writes"], json!([]));
    }
}

pub(super) fn first_release_progress() -> Value {
    json!(include_str!("../../tests/fixtures/page-progress-format-1.json"))
}

fn outcome(stored: &Value, lesson: &str, question: &str) -> Value {
    let progress: Value = serde_json::from_str(stored.as_str().unwrap()).unwrap();
    progress["lessons"][lesson]["answers"][question].clone()
}

/// The address of the slide that asks this question.
pub(super) fn address_of(question: &str) -> String {
    for (lesson, number) in lesson::course(Default::default()).iter().zip(1..) {
        let asks_it = |slide: &Slide| slide.question.as_ref().is_some_and(|it| it.key == question);
        if let Some(slide) = lesson.slides.iter().position(asks_it) {
            return format!("{number}/{}.{}", slide + 1, lesson.slides[slide].frames());
        }
    }
    panic!("no slide asks {question}");
}

#[test]
fn what_a_page_of_the_first_release_stored_opens_whole() {
    let stored = &mut first_release_progress();
    let mut tab = Tab::open(&course(false), "", stored);
    assert!(tab.text("html").contains("done, 2 of 3 right"));
    assert_eq!(*stored, first_release_progress());
    tab.send(json!({"lesson": 3}), stored);
    assert!(tab.text("html").contains("Write the row for any box."));

    let saved = tab.send(json!({"save": "A"}), stored)["document"].as_str().unwrap();
    let kinds = ["right-first-time", "right-later", "shown", "missed"];
    assert_eq!(kinds.map(|kind| saved.matches(&format!("\"{kind}\"")).count()), [2, 1, 1, 1]);
}

#[test]
fn a_reloaded_score_is_the_saved_one_with_its_questions_answered_behind_it() {
    let stored = &mut first_release_progress();
    let mut tab = Tab::open(&course(false), "1/score", stored);
    assert!(tab.text("said").contains("Score: 2 of 3 right, 1 at the first try."));
    for _ in 0..4 {
        tab.click("back", stored);
        assert!(!tab.text("html").contains("id=\"answer\""));
    }
}

#[test]
fn an_answer_that_was_shown_is_never_right_first_time() {
    let (lesson, question, right) = ("the-task", "units-checked", "18");
    let open = |stored: &mut Value| Tab::open(&course(false), &address_of(question), stored);

    let stored = &mut Value::Null;
    let (mut first, mut second) = (open(stored), open(stored));
    first.click("show", stored);
    second.enter(right, stored);
    assert_eq!(outcome(stored, lesson, question), "right-later", "in a second tab");

    let finished = json!({"place": null, "finished": true, "answers": {}});
    let stored = &mut json!(json!({"format": 1, "lessons": {lesson: finished}}).to_string());
    open(stored).click("show", stored);
    open(stored).enter(right, stored);
    assert_eq!(outcome(stored, lesson, question), "right-later", "in a finished lesson");

    let stored = &mut Value::Null;
    let (mut first, mut second) = (open(stored), open(stored));
    first.enter(right, stored);
    second.click("show", stored);
    assert_eq!(outcome(stored, lesson, question), "right-first-time", "shown afterwards");
}

#[test]
fn damaged_progress_is_set_aside_and_newer_progress_is_left_alone() {
    let tab = Tab::open(&course(false), "1/1", &mut json!("{oops"));
    assert_eq!(tab.frame["writes"][0], json!(["sudoku-explain.progress.damaged", "{oops"]));
    assert!(tab.text("said").contains("was damaged"));
    let newer = &mut json!(r#"{"format": 2}"#);
    let mut tab = Tab::open(&course(false), "1/1", newer);
    assert!(tab.text("html").contains("A newer explain"));
    assert_eq!(tab.press("PageDown", newer)["writes"], json!([]));
    assert!(!tab.text("html").contains("A newer explain"));
    assert_eq!(Tab::open(&course(true), "1/1", &mut Value::Null).frame["writes"], json!([]));
}

#[test]
fn a_score_says_how_to_hand_in_and_the_last_ends_the_course() {
    for (address, end) in [("1/8", "end of this lesson"), ("9/15", "end of the course")] {
        let mut tab = Tab::open(&course(false), address, &mut Value::Null);
        tab.press("PageDown", &mut Value::Null);
        assert!(tab.text("said").contains(end) && tab.text("said").contains("Save my results"));
        assert_eq!(tab.text("html").contains("Next lesson"), address == "1/8");
    }
}

#[test]
fn help_lists_only_the_keys_that_a_page_has() {
    let mut tab = Tab::open(&course(false), "1/1", &mut Value::Null);
    tab.press("?", &mut Value::Null);
    let help = tab.text("said");
    assert!(help.contains("PageDown") && !help.contains("Tab") && !help.contains("quit"), "{help}");
}

#[test]
#[ignore = "needs Chromium, Node.js and `npm ci` in tests/browser"]
fn the_same_keys_draw_the_same_frames_in_a_page() {
    let scripts = [
        (walk(4), "ArrowRight*18 Home z ArrowRight*9 m + 7b 12s ArrowDown End ? x . x"),
        (editor(), "b//k+i Enter b%k+j) Backspace Enter ArrowRight*3 z + End Escape /0"),
        (
            course(false),
            "4 Enter PageDown a Enter c Enter PageDown 9 Enter 4 Enter PageDown 2*cube_index+j \
             Enter PageDown e 6s f +1 Escape*2 PageDown*150",
        ),
        (course(true), "PageDown*80 PageUp*5"),
    ];
    let folder = tempfile::tempdir().unwrap();
    let mut node = Command::new("node");
    node.arg("tests/browser/same-as-native.js");
    for (n, (opening, script)) in scripts.into_iter().enumerate() {
        let (file, stored) = (folder.path().join(n.to_string()), &mut Value::Null);
        let mut tab = Tab::open(&opening, "", stored);
        let drawn = |key: String| json!([key, tab.press(&key, stored)["html"]]);
        let frames = Value::from_iter(keys(script).into_iter().map(drawn));
        fs::write(file.with_extension("json"), frames.to_string()).unwrap();
        let page = opening.page(&"".into(), &Default::default(), &[], false).unwrap();
        fs::write(file.with_extension("html"), page).unwrap();
        node.arg(file);
    }
    assert!(node.status().unwrap().success());
}
