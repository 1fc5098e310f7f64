//! Cuts a long run of rows between its grids, so that no board is made of two.

use std::ops::Range;

use super::row::Row;
use super::{frame, margins};

/// Where the rows stand that have no filler among them.
fn solid_blocks(run: &[Row]) -> Vec<Range<usize>> {
    let (mut blocks, mut start) = (Vec::new(), 0);
    for alike in run.chunk_by(|a, b| a.filler().is_some() == b.filler().is_some()) {
        if alike[0].filler().is_none() {
            blocks.push(start..start + alike.len());
        }
        start += alike.len();
    }
    blocks
}

/// The blocks that are one grid each, if there are enough to show that fillers stand between grids.
fn separated_grids(run: &[Row]) -> Option<Vec<Range<usize>>> {
    let blocks = solid_blocks(run);
    // One sparse board may have two corners that look like smaller ones.
    if blocks.len() < 2 || run.len() == run[0].width() {
        return None;
    }
    let is_grid = |block: &Range<usize>| {
        let grids_under = |top| margins::grids_inside(&run[block.clone()], top);
        grids_under(1).or_else(|| grids_under(0)).is_some_and(|grids| grids.len() == 1)
    };
    let mut grids: Vec<_> = blocks.iter().filter(|block| is_grid(block)).cloned().collect();
    let tallest = grids.iter().map(Range::len).max()?;
    grids.retain(|grid| grid.len() == tallest);
    let solid_rows: usize = blocks.iter().map(Range::len).sum();
    // With a rule only in the middle of each grid, two halves that touch would look like one.
    let are_halves = 2 * blocks[0].len() == tallest
        && blocks.iter().skip(1).rev().skip(1).all(|block| block.len() == tallest);
    (grids.len() >= 2 && 4 * grids.len() * tallest >= solid_rows && !are_halves).then_some(grids)
}

/// The parts of a run whose grids have empty rows or rules between them. What lies between two
/// plain grids, such as one with an empty row of its own, is a part too. They come after the number
/// of rows that they use up.
pub fn between_fillers(run: &[Row], goes_on: bool) -> Option<(usize, Vec<Range<usize>>)> {
    let mut grids = separated_grids(run)?;
    let height = grids[0].len();
    let gaps = grids.windows(2).map(|two| two[1].start - two[0].end);
    let usual_gap = gaps.min().filter(|&gap| gap < height).unwrap_or(1);
    if goes_on {
        // The last may be cut short, and two are needed to recognise the rest of the run.
        grids.truncate(grids.len().saturating_sub(3).max(1));
    }
    let is_filler = |row: &&Row| row.filler().is_some();
    let (mut parts, mut done) = (Vec::new(), 0);
    for grid in grids {
        let start = if done == 0 { 0 } else { done + usual_gap };
        let gap = run[..grid.start].iter().rev().take(usual_gap).take_while(is_filler).count();
        parts.extend(evenly_spaced(run, start..grid.start - gap, height, usual_gap));
        done = grid.end;
        parts.push(grid);
    }
    let gap = run[done..].iter().take(usual_gap).take_while(is_filler).count();
    if goes_on {
        return Some((done + gap, parts));
    }
    parts.extend(evenly_spaced(run, done + gap..run.len(), height, usual_gap));
    Some((run.len(), parts))
}

/// A stretch cut into grids with this gap after each, if the fillers are there. Otherwise, whole.
fn evenly_spaced(run: &[Row], all: Range<usize>, height: usize, gap: usize) -> Vec<Range<usize>> {
    let is_blank = |rows: Range<usize>| run[rows].iter().all(|row| row.filler().is_some());
    if all.is_empty() || is_blank(all.clone()) {
        return Vec::new();
    }
    let period = height + gap;
    let starts = all.clone().step_by(period);
    let comes_out = [0, height].contains(&(all.len() % period));
    let is_spaced = |start: usize| is_blank(start + height..all.end.min(start + period));
    if comes_out && starts.clone().all(is_spaced) {
        starts.map(|start| start..start + height).filter(|grid| !is_blank(grid.clone())).collect()
    } else {
        vec![all]
    }
}

/// How many rows of a run that goes on out of sight make whole grids.
pub fn whole_grids_in_view(run: &[Row], width: usize) -> usize {
    let blocks = solid_blocks(run);
    let band = blocks.first().map_or(0, Range::len);
    let follow_each_band = blocks.len() > 2
        && width.is_multiple_of(band)
        && blocks.iter().rev().skip(1).all(|block| block.len().is_multiple_of(band));
    let is_row = frame::is_row_of(run);
    let counts = |row: &Row| {
        row.filler().is_none() || (!follow_each_band && row.width() == width && is_row(row))
    };
    let counted: Vec<usize> = (0..run.len()).filter(|&at| counts(&run[at])).collect();
    let rows: Vec<Row> = counted.iter().map(|&at| run[at].clone()).collect();
    let whole = counted.len() - counted.len() % height_of_a_grid(&rows, width);
    whole.checked_sub(1).map_or(run.len(), |last| counted[last] + 1)
}

/// With labels or margins, a grid is not as tall as it is wide. Three in a row show how tall.
fn height_of_a_grid(rows: &[Row], width: usize) -> usize {
    let holds_three = |height: &usize| {
        let Some(three) = rows.get(..3 * height) else { return false };
        [1, 0].into_iter().flat_map(|top| margins::grids_inside(three, top)).any(|it| it.len() == 3)
    };
    (4..=width + 1).filter(|&height| height != width).find(holds_three).unwrap_or(width)
}
