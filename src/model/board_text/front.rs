//! What the first of the waiting rows is: a board on one line, a title, or the start of a grid.

use super::mark::{self, CellMark};
use super::row::Row;
use super::{frame, margins};

/// The rows up to the next empty line, without those that may be dividers.
fn band(rows: &[Row]) -> impl Iterator<Item = &Row> {
    let joined = rows.iter().skip(1).take_while(|row| !row.after_gap);
    rows.first().into_iter().chain(joined).filter(|row| row.filler().is_none())
}

/// Those of the first three rows that are as wide as the first.
fn like_the_first(rows: &[Row]) -> impl Iterator<Item = &Row> {
    band(rows).take(3).filter(|row| row.width() == rows[0].width())
}

/// The width of the first grid: the first row's, unless the next two outvote it.
pub fn grid_width(rows: &[Row]) -> usize {
    let widths: Vec<usize> = band(rows).take(3).map(Row::width).collect();
    match widths[..] {
        [_, second, third] if second == third => second,
        [first, ..] => first,
        [] => rows[0].width(),
    }
}

/// Sixteen cells are a 4×4 board or a row of a 16×16, and likewise 36. The rows of that width vote.
fn are_small_boards(rows: &[Row], width: usize) -> Option<bool> {
    let alike = rows.iter().filter(|row| row.width() == width).take(width);
    let votes: Vec<bool> = alike.filter_map(frame::is_small_board).collect();
    let for_small = votes.iter().filter(|&&is_small| is_small).count();
    (!votes.is_empty()).then_some(2 * for_small > votes.len())
}

/// Whether the first row is a board on one line, sound or damaged, rather than part of a grid.
/// `asked` is the size that the user gave, and `after_whole` says that such a board came just before.
pub fn is_one_line(rows: &[Row], asked: Option<usize>, after_whole: bool) -> bool {
    let (first, cells) = (&rows[0], rows[0].width());
    let may_be_cells = first.firm || first.resembles_cells();
    if first.filler().is_some() || !may_be_cells {
        return false;
    }
    if matches!(cells, 16 | 36) {
        let makes_a_grid = || gather(rows, cells).1.len() == cells;
        return match asked {
            Some(size) => size != cells,
            None => are_small_boards(rows, cells).unwrap_or_else(|| after_whole || !makes_a_grid()),
        };
    }
    // Among boards on one line, a stray row is one of them, cut short or run on.
    let is_among_lines = match grid_width(rows) {
        width @ (16 | 36) => are_small_boards(rows, width) == Some(true),
        width => after_whole && width == cells,
    };
    let is_alone = like_the_first(rows).count() == 1;
    let is_a_count = first.numeric && !after_whole;
    first.firm && is_alone && is_among_lines && !is_a_count
}

pub fn is_title(rows: &[Row]) -> bool {
    let (first, cells) = (&rows[0], rows[0].width());
    if first.filler().is_some() {
        let (_, grid) = gather(rows, cells);
        return grid.iter().filter(|row| row.width() == cells).count() < cells;
    }
    if !first.firm {
        // Three doubtful rows alike are a board with something wrong in it, not three titles.
        let doubtful = like_the_first(rows).filter(|row| !row.firm && row.resembles_cells());
        return cells < 4 || doubtful.count() < 3;
    }
    let heads_labelled_rows = || mark::is_counting(&first.marks) && grid_width(rows) == cells + 1;
    like_the_first(rows).count() == 1 && (first.numeric || heads_labelled_rows())
}

/// How many rows the first grid takes up, with any that follow it with no break, and its own rows.
pub fn gather(rows: &[Row], width: usize) -> (usize, Vec<Row>) {
    let (mut grid, mut solid) = (Vec::new(), 0);
    let comes_out = |count: usize| count > 0 && count.is_multiple_of(width);
    for (at, row) in rows.iter().enumerate() {
        let (fits, is_filler) = (row.width() == width, row.filler().is_some());
        let is_complete = comes_out(solid)
            || (comes_out(grid.len()) && grid.iter().all(frame::is_row_of(&grid)))
            || (!fits && margins::grids_inside(&grid, 0).is_some());
        // A misfit is the title or the first row of something else, unless this grid needs a row.
        let belongs = if is_complete {
            !row.after_gap && (is_filler || (fits && row.firm))
        } else {
            let may_be_row = fits || row.firm || row.resembles_cells();
            may_be_row && (!row.after_gap || is_next_band(&rows[at..], solid, width))
        };
        if at > 0 && !belongs {
            return (at, grid);
        }
        if fits || !is_filler {
            grid.push(row.clone());
        }
        solid += usize::from(!is_filler);
    }
    (rows.len(), grid)
}

/// Whether the rows after an empty line go on with a grid that has `so_far` rows.
fn is_next_band(rows: &[Row], so_far: usize, width: usize) -> bool {
    let next = band(rows).take(width + 1);
    let (fitting, others): (Vec<&Row>, Vec<&Row>) = next.partition(|row| row.width() == width);
    // With an unknown sign for a blank, no row is firm, and yet they are no words.
    let has_signs = |row: &&Row| {
        row.count(CellMark::is_figure) == width && row.count(CellMark::is_plausible) < width
    };
    let are_cells = fitting.iter().all(has_signs) || fitting.iter().any(|row| row.firm);
    so_far + fitting.len() <= width && others.len() <= fitting.len() && are_cells
}
