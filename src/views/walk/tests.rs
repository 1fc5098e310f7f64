//! The first minute, and the walk in windows of every size.

use sudoku_explain::Method;

use super::{Introduced, Walk, WalkOptions};
use crate::model::formula::Lang;
use crate::model::sizes;
use crate::render::terminal::{self, Window};
use crate::scene::{Adjust, Timeline};
use crate::testing::on_screen;
use crate::views::compare::Compare;

const LARGE: Window = Window { cols: 160, rows: 48 };

fn walk(size: usize, options: WalkOptions) -> Introduced {
    Introduced(Walk::new(sizes::usual(size), options))
}

/// The line and column of each top left and bottom right corner.
fn corners(screen: &str) -> Vec<(usize, usize)> {
    let lines = screen.lines().enumerate();
    let letters = lines.flat_map(|(y, line)| line.chars().enumerate().map(move |(x, c)| (y, x, c)));
    letters.filter(|&(.., c)| c == '┌' || c == '┘').map(|(y, x, _)| (y, x)).collect()
}

#[test]
fn the_4x4_walk_opens_on_the_question() {
    insta::assert_snapshot!(on_screen(
        &walk(4, WalkOptions::default()).scene(0),
        Window::PROJECTOR
    ));
}

#[test]
fn code_arrives_at_the_box_that_needs_it() {
    let walk = walk(4, WalkOptions::default());
    let screen = |step| on_screen(&walk.scene(walk.frame_of_step(step)), Window::PROJECTOR);
    let first_with = |code| (1..=16).find(|&step| screen(step).contains(code));
    let firsts = ["for j in", "% 2", "// 2", "for cube_index"].map(first_with);
    assert_eq!(firsts, [2, 5, 9, 9].map(Some));
    for step in 1..=16 {
        assert!(screen(step).contains(&format!("step {step} of 16")));
    }
    assert!(screen(7).contains("row = 1\n") && screen(7).contains("= 2 + 0 = 2\n"));
}

#[test]
fn every_language_builds_up_within_a_projector() {
    for &lang in Lang::ALL {
        let walk = walk(4, WalkOptions { lang, ..WalkOptions::default() });
        assert!((0..walk.len()).all(|frame| terminal::fits(&walk.scene(frame), Window::PROJECTOR)));
    }
}

#[test]
fn only_the_whole_4x4_walk_has_an_opening() {
    let one_box = WalkOptions { cube: Some(2), ..WalkOptions::default() };
    assert_eq!(walk(4, one_box).scene(0).place, "box 2 · step 1 of 4");
    assert_eq!(walk(9, WalkOptions::default()).scene(0).place, "box 0 · step 1 of 81");
    let (bigger, frame) = walk(4, WalkOptions::default()).adjust(6, Adjust::Bigger).unwrap();
    assert_eq!(bigger.scene(frame).place, "box 1 · step 11 of 81");
    let (smaller, frame) = bigger.adjust(frame, Adjust::Smaller).unwrap();
    assert_eq!(smaller.scene(frame).place, "box 1 · step 6 of 16");
}

#[test]
fn a_large_window_gets_a_large_grid_in_its_middle() {
    let screen = on_screen(&walk(4, WalkOptions::default()).scene(12), LARGE);
    let [(top, _), (bottom, _)] = corners(&screen)[..] else { panic!("{screen}") };
    assert!(bottom - top >= 18, "{screen}");
    let body: Vec<&str> = screen.lines().skip(1).collect();
    let used = || body.iter().filter(|line| !line.is_empty());
    let left = used().map(|line| line.len() - line.trim_start().len()).min().unwrap();
    let right = LARGE.cols - used().map(|line| line.chars().count()).max().unwrap();
    let above = body.iter().take_while(|line| line.is_empty()).count();
    let below = body.iter().rev().take_while(|line| line.is_empty()).count();
    assert!(left.abs_diff(right) <= 12 && above.abs_diff(below) <= 4, "{screen}");
}

#[test]
fn grids_hold_still_from_step_to_step() {
    let holds_still = |timeline: &dyn Timeline, frames: usize, window| {
        let screen = |frame| on_screen(&timeline.scene(frame), window);
        let first = screen(0);
        for later in (1..frames).map(screen) {
            assert_eq!(corners(&first), corners(&later), "{window:?}\n{first}{later}");
        }
    };
    for (cols, rows) in [(80, 24), (100, 30), (120, 36), (132, 43), (160, 48), (240, 67)] {
        let window = Window { cols, rows };
        for size in [4, 6, 9] {
            holds_still(&walk(size, WalkOptions::default()), size * 4 + 1, window);
            let shapes = [4, size].map(sizes::usual);
            let compare = Compare { shapes, method: Method::Divmod, lang: Lang::Python };
            // On a projector the last formulas take the empty line under the title.
            holds_still(&compare, if rows == 24 { 3 } else { 4 }, window);
        }
    }
}

#[test]
fn compare_says_which_side_of_the_box_changed() {
    let said = |sizes: [usize; 2], frame| {
        let shapes = sizes.map(sizes::usual);
        Compare { shapes, method: Method::Divmod, lang: Lang::Python }.narration(frame).concat()
    };
    assert!(said([4, 6], 1).contains("Both boards have 2 boxes to a row"));
    assert!(said([4, 6], 2).contains("2 tall on both boards, so row is the same"));
    assert!(said([4, 6], 2).contains("2 wide on 4×4 and 3 wide on 6×6"));
    assert!(said([6, 9], 2).contains("3 wide on both boards, but 2 tall on 6×6 and 3 tall on 9×9"));
    assert!(said([4, 12], 2).contains("2 tall and 2 wide on 4×4, but 3 tall and 4 wide on 12×12"));
}
