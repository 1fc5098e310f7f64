//! Puts a timeline on a page, with those of its zoomed and resized forms that there is room for.

use super::page::{Page, TooLarge, Track};
use crate::scene::{Adjust, Timeline};

const KEYS: [(&str, Adjust); 4] =
    [("z", Adjust::Zoom), ("+", Adjust::Bigger), ("-", Adjust::Smaller), ("m", Adjust::Method)];
/// The other forms are extras, so they stop well short of the limit.
const ROOM_FOR_EXTRAS: usize = 6_000_000;

impl Page {
    pub fn of_timeline(timeline: Box<dyn Timeline>) -> Result<Self, TooLarge> {
        let mut page = Self::default();
        page.add_paper(&timeline.handout())?;
        let timelines = reachable(timeline)?;
        let variants: Vec<String> = timelines.iter().map(|timeline| timeline.variant()).collect();
        let track_of =
            |timeline: &dyn Timeline| variants.iter().position(|id| *id == timeline.variant());
        for timeline in &timelines {
            let stays_on_page = |&&(_, change): &&(_, Adjust)| {
                timeline.adjust(0, change).is_some_and(|(to, _)| track_of(&*to).is_some())
            };
            let keys: Vec<_> = KEYS.iter().filter(stays_on_page).collect();
            let mut track = outline(&**timeline);
            for n in 0..timeline.len() {
                let mut frame = page.frame(&timeline.scene(n))?;
                for &&(key, change) in &keys {
                    let link =
                        timeline.adjust(n, change).and_then(|(to, at)| Some((track_of(&*to)?, at)));
                    frame.links.extend(link.map(|link| (key, link)));
                }
                track.frames.push(frame);
            }
            page.tracks.push(track);
        }
        Ok(page)
    }
}

fn outline(timeline: &dyn Timeline) -> Track {
    let mut steps: Vec<usize> =
        (1..=timeline.len()).map(|number| timeline.frame_of_step(number)).collect();
    steps.dedup();
    let (landmark, landmarks) = timeline.landmarks().unzip();
    Track {
        id: timeline.variant(),
        frames: Vec::new(),
        chapters: timeline
            .chapters()
            .map_or_else(|| (0..timeline.len()).collect(), |(_, starts)| starts),
        landmarks: landmarks.unwrap_or_default(),
        steps,
        labels: landmark.map(|what| ("c", format!("Next {what}"))).into_iter().collect(),
    }
}

/// The timeline, then the nearest of its other forms.
fn reachable(timeline: Box<dyn Timeline>) -> Result<Vec<Box<dyn Timeline>>, TooLarge> {
    let mut used = estimate(&*timeline)?;
    // Shared fragments never save this much, so the page need not be built to be refused.
    TooLarge::check(used / 10)?;
    let mut found = vec![timeline];
    let mut next = 0;
    while next < found.len() {
        for (_, change) in KEYS {
            let Some((other, _)) = found[next].adjust(0, change) else { continue };
            let size = estimate(&*other)?;
            if used + size <= ROOM_FOR_EXTRAS
                && found.iter().all(|known| known.variant() != other.variant())
            {
                used += size;
                found.push(other);
            }
        }
        next += 1;
    }
    Ok(found)
}

/// Generous: it takes no credit for fragments that frames share.
fn estimate(timeline: &dyn Timeline) -> Result<usize, TooLarge> {
    let mut sample = Page::default();
    sample.frame(&timeline.scene(timeline.len() / 2))?;
    Ok(sample.bytes * timeline.len())
}
