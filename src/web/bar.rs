//! The buttons. A page has the same ones throughout, and those that would do nothing are disabled.

use super::opening::Opening;
use crate::locale::{Phrase, phrase};
use crate::model::sizes;
use crate::player::{Action, Controls, DropDown, TourStop};
use crate::render::html::{Bar, Button, LabelledSelect, Tool};
use crate::scene::{Adjust, Landmark, say};

pub const CHECK: &str = "check";
/// Each button's name in a message, its label, and what it does.
const BUTTONS: &[(&str, Phrase, Action)] = &[
    ("back", phrase!("Back"), Action::Back),
    ("next", phrase!("Next"), Action::Next),
    (CHECK, phrase!("Check"), Action::Confirm),
    ("play", phrase!("Play"), Action::PlayOrPause),
    ("landmark", phrase!("Next"), Action::NextLandmark),
    ("zoom", phrase!("Zoom"), Action::Adjust(Adjust::Zoom)),
    ("method", phrase!("Other method"), Action::Adjust(Adjust::Method)),
    ("smaller", phrase!("Smaller"), Action::Adjust(Adjust::Smaller)),
    ("bigger", phrase!("Bigger"), Action::Adjust(Adjust::Bigger)),
    ("formula", phrase!("Edit formula"), Action::EditFormula),
    ("hint", phrase!("Hint"), Action::Tab),
    ("show", phrase!("Show me"), Action::Next),
    ("reveal", phrase!("Show answer"), Action::Next),
    ("explore", phrase!("Explore"), Action::Explore),
    ("contents", phrase!("Contents"), Action::Contents),
    ("course", phrase!("Course"), Action::Contents),
    ("walk", phrase!("The walk"), Action::ToWalk),
    ("help", phrase!("Help"), Action::Help),
];
const BOARD_TOOLS: [&str; 5] = ["zoom", "method", "smaller", "size", "bigger"];

/// What a press of this button does.
pub fn actions(name: &str, controls: &Controls) -> Vec<Action> {
    let Some(&(.., action)) = BUTTONS.iter().find(|(known, ..)| *known == name) else {
        return Vec::new();
    };
    match action {
        // From the last line, because Enter on any other goes on to the next.
        Action::Confirm => vec![Action::Focus(usize::MAX), action],
        Action::EditFormula if controls.on.contains(&action) => vec![Action::Close],
        _ => vec![action],
    }
}

/// The names of a page's tools, settled when it opens.
pub fn tools(opening: &Opening, controls: &Controls) -> Vec<&'static str> {
    let mut names = match opening {
        Opening::Tour { .. } => return tour_tools(TourStop::Walk),
        Opening::Steps { .. } => stepping_tools(controls),
        Opening::Editor(_) => editor_tools(),
        Opening::Course { lessons, present, .. } => course_tools(lessons.len() > 1, *present),
    };
    names.push("help");
    names
}

fn stepping_tools(controls: &Controls) -> Vec<&'static str> {
    let mut names = Vec::new();
    names.extend(controls.works.contains(&Action::EditFormula).then_some("formula"));
    names.push("play");
    names.extend(controls.landmark.map(|_| "landmark"));
    names.extend(controls.setting.iter().flat_map(|_| BOARD_TOOLS));
    let has_methods = controls.works.contains(&Action::Adjust(Adjust::Method));
    names.retain(|&name| name != "method" || has_methods);
    names
}

fn editor_tools() -> Vec<&'static str> {
    vec!["formula", "play", "zoom", "smaller", "size", "bigger"]
}

fn course_tools(has_menu: bool, is_presented: bool) -> Vec<&'static str> {
    let mut names = vec!["hint", if is_presented { "reveal" } else { "show" }, "explore"];
    names.extend(has_menu.then_some("contents"));
    names.extend((!is_presented).then_some("save"));
    names
}

/// The walk's page becomes the course's or the editor's, and takes their tools.
fn tour_tools(stop: TourStop) -> Vec<&'static str> {
    let (own, ways_out) = match stop {
        TourStop::Walk => ([&["play"][..], &BOARD_TOOLS].concat(), &["formula", "course"][..]),
        TourStop::Course => (course_tools(true, false), &["walk"][..]),
        TourStop::Editor => (editor_tools(), &["walk"][..]),
    };
    [&own, ways_out, &["help"]].concat()
}

pub fn bar(tools: &[&'static str], controls: &Controls) -> Bar {
    let tools = controls.tour_stop.map_or_else(|| tools.to_vec(), tour_tools);
    let button = |name| {
        let &(name, label, action) = BUTTONS.iter().find(|(known, ..)| *known == name)?;
        let label = match (name, &controls.next, controls.landmark) {
            ("next", Some(own), _) => own.clone(),
            ("landmark", _, Some(landmark)) => say!(when landmark => {
                Landmark::Conflict => "Next conflict",
                Landmark::Difference => "Next difference",
                Landmark::Trouble => "Next trouble",
            }),
            _ => label.into(),
        };
        let switches = matches!(name, "play" | "zoom" | "method" | "formula" | "explore" | "help");
        let enabled = match name {
            "help" => true,
            "show" | "reveal" => controls.is_asking,
            _ => controls.works.contains(&action),
        };
        let pressed = switches.then(|| controls.on.contains(&action));
        Some(Button { name, label, enabled, pressed })
    };
    let tool = |&name: &&'static str| match name {
        "save" => Some(Tool::Save),
        "size" => Some(Tool::Size {
            sizes: (4..=sizes::LARGEST_DRAWN).filter(|&n| sizes::for_size(n).is_ok()).collect(),
            chosen: controls.setting.map(|setting| setting.shape.size()),
        }),
        _ => button(name).map(Tool::Button),
    };
    let exploring = ["formula", "play"].iter().chain(&BOARD_TOOLS);
    let is_exploring = controls.on.contains(&Action::Explore);
    // Someone who keeps pressing the main button must never give up a question by it.
    let main_button = if controls.is_asking { CHECK } else { "next" };
    Bar {
        moves: ["back", main_button].into_iter().filter_map(button).collect(),
        position: controls.position,
        choosers: choosers(controls),
        tools: tools.iter().filter_map(tool).collect(),
        extra_tools: exploring.filter(|_| is_exploring).filter_map(tool).collect(),
    }
}

fn choosers(controls: &Controls) -> Vec<LabelledSelect> {
    let select = |id, label, list: &Option<DropDown>| {
        let DropDown { options, chosen } = list.as_ref()?;
        Some(LabelledSelect { id, label, options: options.clone(), chosen: *chosen })
    };
    let reading = select("reading", say!("Reading"), &controls.readings);
    let language = select("language", say!("Language"), &controls.languages);
    reading.into_iter().chain(language).collect()
}
