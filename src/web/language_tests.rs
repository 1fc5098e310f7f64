//! Plays every slide and view in other languages than English.

#[path = "../../tests/support/made_up.rs"]
mod made_up;

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::Opening;
use super::tests::{Tab, address_of, course, editor, first_release_progress, keys};
use crate::course::lesson::{self, Lesson, course_sources};
use crate::course::question::Asks;
use crate::locale::Locale;
use crate::locale::catalogue::Catalogue;
use crate::model::board_text::{self, Options};
use crate::model::formula::Lang;
use crate::model::generate::Example;
use crate::model::sizes;
use crate::views::check::Check;
use crate::views::compare::Compare;
use crate::views::topic::Topic;

const WRONG_FORMULAS: [&str; 4] = ["b // 2 + i", "2 * b % 2 + j", "b / 0", "3 * (x"];

fn hebrew() -> Locale {
    Catalogue::built_in("he").unwrap().locale()
}

/// A page in the made-up language, and the English that it has shown or said so far.
struct Listener {
    tab: Tab,
    english: BTreeSet<String>,
    frames: usize,
}

impl Listener {
    fn open(opening: &Opening) -> Self {
        let catalogue = made_up::catalogue(&Catalogue::written(&Catalogue::wanted(), None));
        let locale = Catalogue::read(&catalogue).unwrap().locale();
        let tab = Tab::open_in(&locale, opening, "", &mut Value::Null);
        let mut listener = Self { tab, english: BTreeSet::new(), frames: 0 };
        listener.send(json!("print"));
        listener
    }

    fn send(&mut self, event: Value) {
        let frame = self.tab.send(event, &mut Value::Null);
        for html in ["html", "document"].iter().filter_map(|field| frame[field].as_str()) {
            self.english.extend(made_up::english_in_html(html));
            // What is said has no marks, so its code is known from what is shown.
            let shown = made_up::english(html, false);
            let said = made_up::english(frame["said"].as_str().unwrap(), true);
            self.english.extend(said.difference(&shown).cloned());
        }
        self.frames += 1;
    }

    fn press(&mut self, script: &str) {
        keys(script).into_iter().for_each(|key| self.send(json!({"key": {"key": key}})));
    }

    fn answer(&mut self, lines: &[&str]) {
        for (n, line) in lines.iter().enumerate() {
            self.send(json!({"typed": [n, line]}));
        }
        self.send(json!({"button": "check"}));
    }

    fn take(&mut self, lesson: &Lesson, number: usize) {
        for (slide, n) in lesson.slides.iter().zip(1..) {
            self.send(json!({"address": format!("{number}/{n}")}));
            (1..slide.frames()).for_each(|_| self.press("PageDown"));
            let Some(question) = &slide.question else { continue };
            self.answer(&["?!"]);
            if let Asks::Formula(_) = question.asks {
                WRONG_FORMULAS.iter().for_each(|line| self.answer(&[line, line]));
            }
            let is_wrong = |typed: &String| question.reply(typed).is_some_and(|it| !it.right);
            let typed =
                question.possible_answers().into_iter().chain((0..5).map(|n| n.to_string()));
            typed.filter(is_wrong).take(8).for_each(|typed| self.answer(&[&typed]));
            question.hints.iter().for_each(|_| self.send(json!({"button": "hint"})));
            self.send(json!({"button": "show"}));
        }
        self.press("PageDown ? Escape");
    }

    fn has_met_no_english(self, least_frames: usize) {
        assert_eq!(self.english, BTreeSet::new());
        assert!(self.frames >= least_frames, "only {} frames", self.frames);
    }
}

#[test]
fn no_slide_has_any_english_left() {
    for (lang, present) in [(Lang::Python, false), (Lang::Java, true), (Lang::Csharp, false)] {
        let lessons = course_sources(lang);
        let mut page = Listener::open(&Opening::Course { own_title: None, lessons, present });
        lesson::course(lang).iter().zip(1..).for_each(|(lesson, n)| page.take(lesson, n));
        page.send(json!({"address": "4/1"}));
        page.press("3 Escape e 7s 3b f Escape*2 t");
        page.has_met_no_english(400);
    }
}

#[test]
fn no_view_has_any_english_left() {
    let (four, lang) = (sizes::usual(4), Lang::Python);
    let reading =
        board_text::read_one(Example::Latin.text().as_bytes(), Options::default()).unwrap();
    let compare =
        |to| Compare { shapes: [four, sizes::usual(to)], method: Default::default(), lang };
    let steps = |topic| Opening::Steps { topic, speed: 2.0, play: false };
    let (options, lessons) = (Default::default(), course_sources(lang));
    let tour = Opening::Tour { shape: four, options, speed: 2.0, play: false, lessons };
    for (opening, script) in [
        (
            tour,
            "ArrowRight*18 x Enter Backspace 22 Enter ArrowRight*16 Home z ArrowRight*12 m 5s 99s 2s 6s End ? x",
        ),
        (steps(Topic::Compare(compare(9))), "ArrowRight*4"),
        (steps(Topic::Compare(compare(6))), "ArrowRight*4"),
        (steps(Topic::Cell(sizes::usual(9), (5, 7).into(), lang)), "ArrowRight*6"),
        (
            steps(Topic::Check(Check { reading, title: "?".into(), lang })),
            "ArrowRight*20 c c End ? x",
        ),
    ] {
        let mut page = Listener::open(&opening);
        page.press(script);
        page.has_met_no_english(5);
    }
}

#[test]
fn the_editor_has_no_english_left() {
    let mut page = Listener::open(&editor());
    let right = ["k * (b // k) + i", "k * (b % k) + j"];
    let others = [
        ["k*(b%k)+j", "k*(b//k)+i"],
        ["3*(i//3)+j//3", "3*(i%3)+j%3"],
        ["x // 9", "x % 9"],
        ["", "j"],
    ];
    for lines in [right].into_iter().chain(others).chain(WRONG_FORMULAS.map(|line| [line, line])) {
        for language in [0, 2] {
            page.send(json!({"language": language}));
            page.answer(&lines);
            if !page.tab.text("html").contains("id=\"answer\"") {
                page.press("ArrowRight*3 c z ArrowRight*3 Home ? Escape Escape");
            }
        }
    }
    page.has_met_no_english(200);
}

#[test]
fn what_was_stored_in_english_resumes_in_hebrew() {
    let stored = &mut first_release_progress();
    let mut english = Tab::open(&course(false), "", &mut stored.clone());
    let mut tab = Tab::open_in(&hebrew(), &course(false), "", stored);
    assert_eq!(*stored, first_release_progress());
    for tab in [&mut english, &mut tab] {
        tab.send(json!({"lesson": 3}), &mut stored.clone());
    }
    assert_eq!(tab.text("address"), "4/5");
    assert_eq!(english.text("address"), "4/5");
}

#[test]
fn the_same_answers_store_the_same_progress_and_results_in_hebrew() {
    let work = |locale: &Locale, answers: [(&str, &str); 4]| {
        let stored = &mut Value::Null;
        let mut tab = Tab::open_in(locale, &course(false), "", stored);
        for (question, answer) in answers {
            tab.send(json!({"address": address_of(question)}), stored);
            tab.enter(answer, stored);
        }
        (tab.send(json!({"save": "A"}), stored)["document"].clone(), stored.clone())
    };
    let (choice, cell, step, value) = ("ten-in-a-unit", "box-2-across", "cell-3-2", "first-guess");
    let in_english =
        work(&Locale::ENGLISH, [(choice, "c"), (cell, "2 1"), (step, "3 1 0"), (value, "4")]);
    let typed = [
        (choice, "תשובה ג"),
        (cell, "עמודה 1 ושורה 2"),
        (step, "קוביה 3, i=1 ו-j=0"),
        (value, "עמודה 4"),
    ];
    assert_eq!(work(&hebrew(), typed), in_english);
    assert_eq!(in_english.1.as_str().unwrap().matches("right-first-time").count(), 4);
}

#[test]
fn on_a_hebrew_keyboard_a_letter_in_an_answer_is_that_letter() {
    for (locale, present) in [(Locale::ENGLISH, false), (Locale::ENGLISH, true), (hebrew(), true)] {
        for (key, code) in [("ש", "KeyA"), ("ק", "KeyE"), ("ץ", "Period")] {
            let stored = &mut Value::Null;
            let mut tab =
                Tab::open_in(&locale, &course(present), &address_of("ten-in-a-unit"), stored);
            tab.send(json!({"key": {"key": key, "code": code}}), stored);
            assert!(tab.text("html").contains(&format!("value=\"{key}\"")), "{key}");
        }
    }
}

#[test]
fn the_first_word_of_an_option_chooses_it_unless_another_has_it_too() {
    for (locale, typed, reply) in [
        (Locale::ENGLISH, "yes", "Not yet"),
        (hebrew(), "כן", "עוד לא"),
        (Locale::ENGLISH, "no", "cannot be read"),
    ] {
        let stored = &mut Value::Null;
        let mut tab = Tab::open_in(&locale, &course(true), &address_of("ten-in-a-unit"), stored);
        tab.enter(typed, stored);
        assert!(tab.text("html").contains(reply), "{typed}");
    }
}

#[test]
fn what_a_hebrew_keyboard_types_by_mistake_is_met_with_a_word_about_the_keyboard() {
    for (question, typed) in [("box-2-across", "2ת1"), ("column", "2*(cube_index%2)+ח")] {
        let stored = &mut Value::Null;
        let mut tab = Tab::open_in(&hebrew(), &course(false), &address_of(question), stored);
        tab.enter(typed, stored);
        assert!(tab.text("html").contains("המקלדת"), "{typed}");
    }
}
