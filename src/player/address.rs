//! A place in a timeline as text: `53`, or `53.2,3x3,zoom` for two frames into step 53 of a changed view.

use sudoku_explain::Method;

use crate::model::sizes;
use crate::scene::{Adjust, Setting, Timeline};

/// What comes before step 1 counts as step 0.
fn start_of(step: usize, timeline: &dyn Timeline) -> usize {
    if step == 0 { 0 } else { timeline.frame_of_step(step) }
}

/// `home` is the setting that the page opens with.
pub fn of(timeline: &dyn Timeline, frame: usize, home: Option<Setting>) -> String {
    let steps = Vec::from_iter(1..=timeline.len());
    let begun = steps.partition_point(|&step| timeline.frame_of_step(step) <= frame);
    // Numbers past the last step all lead to it.
    let start = start_of(begun, timeline);
    let step = begun.min(1 + steps.partition_point(|&step| timeline.frame_of_step(step) < start));
    let mut parts = vec![match frame - start {
        0 => step.to_string(),
        further => format!("{step}.{further}"),
    }];
    if let Some(now) = timeline.setting().filter(|&now| Some(now) != home) {
        parts.push(now.shape.to_string());
        parts.extend(now.only.map(|cube| format!("box{cube}")));
        parts.extend((now.method == Method::Nested).then(|| "nested".into()));
        parts.extend(now.zoom.then(|| "zoom".into()));
    }
    parts.join(",")
}

/// What leads from the setting `now` to the address's.
pub fn changes(address: &str, home: Option<Setting>, now: Option<Setting>) -> Vec<Adjust> {
    let (Some(home), Some(now)) = (home, now) else { return Vec::new() };
    let parts = Vec::from_iter(address.split(',').skip(1));
    let shape = parts.iter().find_map(|part| sizes::drawable(part.parse().ok()?).ok());
    let wanted = Setting {
        shape: shape.unwrap_or(home.shape),
        method: if parts.contains(&"nested") { Method::Nested } else { Method::Divmod },
        only: parts.iter().find_map(|part| part.strip_prefix("box")?.parse().ok()),
        zoom: parts.contains(&"zoom"),
    };
    let wanted = if parts.is_empty() { home } else { wanted };
    let changes = [
        (wanted.shape != now.shape).then_some(Adjust::Size(wanted.shape)),
        wanted.only.map(Adjust::Box),
        (wanted.method != now.method).then_some(Adjust::Method),
        (wanted.zoom != now.zoom).then_some(Adjust::Zoom),
    ];
    changes.into_iter().flatten().collect()
}

pub fn frame(address: &str, timeline: &dyn Timeline) -> usize {
    let place = address.split(',').next().unwrap_or_default();
    let (step, further) = place.split_once('.').unwrap_or((place, ""));
    let [step, further] =
        [step, further].map(|number| number.parse().unwrap_or(0).min(timeline.len()));
    start_of(step, timeline) + further
}
