//! Strips of values and groups of counters, which grow as grids do.

use super::grid::Density;
use super::wrap::{padded, widest};
use crate::scene::{Cell, Counters, Role, Text, text};

pub fn strip(cells: &[Cell], density: Density) -> Vec<Text> {
    let (height, inner) = match density {
        Density::Tiled(lines) => (lines, 2 * lines + 1),
        _ => (1, 5),
    };
    let rule = |[left, middle, right]: [&str; 3]| {
        let dashes = vec!["─".repeat(inner); cells.len()].join(middle);
        Role::Quiet.on(format!("{left}{dashes}{right}"))
    };
    let row = |n| {
        let inside = |cell: &Cell| {
            let label = if n == height / 2 { cell.shown() } else { "" };
            let mark = if cell.role == Role::Clash && !label.is_empty() { "!" } else { "" };
            cell.role.on(format!("{label:>0$}{mark:1$}", inner.div_ceil(2), inner / 2))
        };
        let walled = cells.iter().flat_map(|cell| [Role::Quiet.on("│"), inside(cell)]);
        walled.collect::<Text>().and(Role::Quiet.on("│"))
    };
    let rows = (0..height).map(row);
    [rule(["┌", "┬", "┐"])].into_iter().chain(rows).chain([rule(["└", "┴", "┘"])]).collect()
}

/// The lines of a counter in a full group, and of one that is left over.
fn discs(density: Density) -> [&'static [&'static str]; 2] {
    match density {
        Density::Tiled(5..) => [
            &["      ", "▄████▄", "██████", "▀████▀", "      "],
            &["      ", "▄▀▀▀▀▄", "█    █", "▀▄▄▄▄▀", "      "],
        ],
        Density::Tiled(_) => [&["    ", "▄██▄", "▀██▀", "    "], &["    ", "▄▀▀▄", "▀▄▄▀", "    "]],
        _ => [&["●"], &["○"]],
    }
}

/// Full groups are framed, and go on to another shelf when `room` runs out.
pub fn counters(counters: Counters, density: Density, room: usize) -> Vec<Text> {
    let [solid, hollow] = discs(density);
    let gap = if solid.len() > 1 { "  " } else { " " };
    let across = |line: &str, count| format!("{gap}{}{gap}", vec![line; count].join(gap));
    let inner = across(solid[0], counters.group).chars().count();
    let framed = |n| {
        let rule = |left, right| Role::Quiet.on(format!("{left}{}{right}", "─".repeat(inner)));
        let wall = || Role::Quiet.on("│");
        let inside = |line| text![wall(), Role::Tint(n).on(across(line, counters.group)), wall()];
        let rows = solid.iter().copied().map(inside);
        [rule('┌', '┐')].into_iter().chain(rows).chain([rule('└', '┘')]).collect::<Vec<_>>()
    };
    // Each stands where it will be once its group is full.
    let loose = |count| {
        let rows = hollow.iter().map(|line| text![" ", across(line, count)]);
        [Text::default()].into_iter().chain(rows).chain([Text::default()]).collect::<Vec<_>>()
    };
    let shelved = |counters: Counters, per_shelf: usize| {
        let left_over = Some(counters.left_over()).filter(|&count| count > 0).map(loose);
        let heaps: Vec<_> = (0..counters.full_groups()).map(framed).chain(left_over).collect();
        let line = |shelf: &[Vec<Text>], n: usize| {
            Text::join(shelf.iter().map(|heap| heap[n].clone()), gap)
        };
        let lines = |shelf| (0..solid.len() + 2).map(move |n| line(shelf, n));
        heaps.chunks(per_shelf).flat_map(lines).collect::<Vec<_>>()
    };
    let all = Counters { things: counters.most.max(counters.things), ..counters };
    let fits_one_shelf = widest(&shelved(all, usize::MAX)) <= room;
    let group_width = inner + 2 + gap.len();
    let per_shelf =
        if fits_one_shelf { usize::MAX } else { ((room + gap.len()) / group_width).max(1) };
    let (fullest, mut lines) = (shelved(all, per_shelf), shelved(counters, per_shelf));
    lines.resize(fullest.len(), Text::default());
    let width = widest(&fullest);
    lines.into_iter().map(|line| padded(line, width)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn drawn(lines: &[Text]) -> Vec<String> {
        lines.iter().map(|line| line.to_string().trim_end().to_owned()).collect()
    }

    #[test]
    fn counters_fill_groups_and_keep_room_for_the_rest() {
        let lines = counters(Counters { things: 5, group: 2, most: 7 }, Density::Normal, 16);
        let shelves = ["┌─────┐ ┌─────┐", "│ ● ● │ │ ● ● │", "└─────┘ └─────┘", "", "  ○", ""];
        assert_eq!(drawn(&lines), shelves);
        let none = counters(Counters { things: 0, group: 2, most: 7 }, Density::Normal, 16);
        assert_eq!((none.len(), widest(&none)), (6, 15));
    }

    #[test]
    fn a_strip_grows_and_marks_a_clash_without_colour() {
        let cells = [Cell { label: "10".into(), role: Role::Clash }];
        let tile = ["┌───────┐", "│       │", "│  10!  │", "│       │", "└───────┘"];
        assert_eq!(drawn(&strip(&cells, Density::Tiled(3))), tile);
    }
}
