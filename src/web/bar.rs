//! The buttons. A page has the same ones throughout, and those that would do nothing are disabled.

use super::opening::Opening;
use crate::model::sizes;
use crate::player::{Action, Controls, TourStop};
use crate::render::html::{Bar, Button, Tool};
use crate::scene::Adjust;

/// Each button's name in a message, its label, and what it does.
const BUTTONS: &[(&str, &str, Action)] = &[
    ("back", "Back", Action::Back),
    ("next", "Next", Action::Next),
    ("play", "Play", Action::PlayOrPause),
    ("landmark", "", Action::NextLandmark),
    ("zoom", "Zoom", Action::Adjust(Adjust::Zoom)),
    ("method", "Other method", Action::Adjust(Adjust::Method)),
    ("smaller", "Smaller", Action::Adjust(Adjust::Smaller)),
    ("bigger", "Bigger", Action::Adjust(Adjust::Bigger)),
    ("formula", "Edit formula", Action::EditFormula),
    ("hint", "Hint", Action::Tab),
    ("explore", "Explore", Action::Explore),
    ("contents", "Contents", Action::Contents),
    ("course", "Course", Action::Contents),
    ("walk", "Back to the walk", Action::ToWalk),
    ("help", "Help", Action::Help),
];
const BOARD_TOOLS: [&str; 5] = ["zoom", "method", "smaller", "size", "bigger"];

pub fn action(name: &str, controls: &Controls) -> Option<Action> {
    let &(.., action) = BUTTONS.iter().find(|(known, ..)| *known == name)?;
    Some(match action {
        Action::EditFormula if controls.on.contains(&action) => Action::Close,
        _ => action,
    })
}

/// The names of a page's tools, settled when it opens.
pub fn tools(opening: &Opening, controls: &Controls) -> Vec<&'static str> {
    let mut names = Vec::new();
    match opening {
        Opening::Tour { .. } => return tour_tools(TourStop::Walk),
        Opening::Steps { .. } => {
            names.push("play");
            names.extend(controls.landmark.map(|_| "landmark"));
            names.extend(controls.setting.iter().flat_map(|_| BOARD_TOOLS));
            let has_methods = controls.works.contains(&Action::Adjust(Adjust::Method));
            names.retain(|&name| name != "method" || has_methods);
        }
        Opening::Editor(_) => {
            names.extend(["formula", "play", "zoom", "smaller", "size", "bigger"])
        }
        Opening::Course { lessons, present } => {
            names.extend(["hint", "explore"]);
            names.extend((lessons.len() > 1).then_some("contents"));
            names.extend((!present).then_some("save"));
        }
    }
    names.push("help");
    names
}

/// The walk's page becomes the course's or the editor's, and takes their tools.
fn tour_tools(stop: TourStop) -> Vec<&'static str> {
    match stop {
        TourStop::Walk => [&["play"][..], &BOARD_TOOLS, &["formula", "course", "help"]].concat(),
        TourStop::Course => vec!["hint", "show", "explore", "contents", "save", "walk", "help"],
        TourStop::Editor => {
            vec!["formula", "play", "zoom", "smaller", "size", "bigger", "walk", "help"]
        }
    }
}

pub fn bar(tools: &[&'static str], controls: &Controls) -> Bar {
    let tools = controls.tour_stop.map_or_else(|| tools.to_vec(), tour_tools);
    let button = |name| {
        let &(name, label, action) = BUTTONS.iter().find(|(known, ..)| *known == name)?;
        let label = match action {
            Action::Next => controls.next.unwrap_or(label).into(),
            Action::NextLandmark => format!("Next {}", controls.landmark.unwrap_or("mark")),
            _ => label.into(),
        };
        let switches = matches!(name, "play" | "zoom" | "method" | "formula" | "explore" | "help");
        Some(Button {
            name,
            label,
            enabled: action == Action::Help || controls.works.contains(&action),
            pressed: switches.then(|| controls.on.contains(&action)),
        })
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
    Bar {
        moves: ["back", "next"].into_iter().filter_map(button).collect(),
        position: controls.position,
        tools: tools.iter().filter_map(tool).collect(),
        extra_tools: exploring.filter(|_| is_exploring).filter_map(tool).collect(),
    }
}
