//! Arrows, read back off the screen: each head must stand at the number that the arithmetic gives.

use std::rc::Rc;

use proptest::prelude::*;
use sudoku_explain::{Method, Shape};

use crate::model::formula::{Expr, Formula, Lang, Reading};
use crate::model::judge::Judgement;
use crate::model::sizes;
use crate::render::html;
use crate::render::terminal::{self, Ink, Window};
use crate::scene::{Scene, Timeline};
use crate::testing::{on_screen, seeded};
use crate::views::try_formula::TryView;
use crate::views::walk::{Story, Walk, WalkOptions};

const LARGE: Window = Window { cols: 160, rows: 48 };

/// The columns at which the top ruler has this head.
fn heads_across(screen: &str, head: char) -> Vec<i64> {
    let lines = Vec::from_iter(screen.lines().map(|line| Vec::from_iter(line.chars())));
    let Some(y) = lines.iter().position(|line| line.contains(&head)) else { return Vec::new() };
    let numbers = &lines[y + 1..].iter().find(|line| line.contains(&'0')).unwrap();
    let number_ending_at = |x: usize| {
        let digits = numbers[..=x].iter().rev().take_while(|c| c.is_ascii_digit() || **c == '-');
        String::from_iter(Vec::from_iter(digits).into_iter().rev()).parse().expect(screen)
    };
    (0..lines[y].len()).filter(|&x| lines[y][x] == head).map(number_ending_at).collect()
}

/// The rows at which the side ruler has this head.
fn heads_down(screen: &str, head: char) -> Vec<i64> {
    let number =
        |(_, rest): (&str, &str)| rest.split_whitespace().next().unwrap().parse().expect(screen);
    screen.lines().filter_map(|line| line.split_once(head)).map(number).collect()
}

/// The ends of the jump's hops, and of the step's.
fn hops(boxes: usize, side: usize, steps: usize) -> [Vec<i64>; 2] {
    let jumps = (1..=boxes).map(|n| n * side);
    let steps = (1..=steps).map(|n| boxes * side + n);
    [jumps.map(|n| n as i64).collect(), steps.map(|n| n as i64).collect()]
}

fn attempt(size: usize, row: &str, col: &str) -> TryView {
    let formula = Formula::new([row, col].map(Expr::builtin), Lang::Python, Reading::usual());
    TryView::new(Rc::new(Judgement::new(formula, Some(sizes::usual(size)))), false)
}

fn at_step(view: &dyn Timeline, step: usize) -> Scene {
    view.scene(view.frame_of_step(step))
}

#[test]
fn the_walk_s_arrows_end_at_its_cell_on_every_shape() {
    for (h, w) in [(2, 2), (2, 3), (3, 2), (2, 4), (4, 2), (3, 3)] {
        for (&lang, method) in
            Lang::ALL.iter().zip([Method::Divmod, Method::Nested].into_iter().cycle())
        {
            let options = WalkOptions { lang, method, ..WalkOptions::default() };
            let (story, n) = (Story::new(Walk::new(Shape::new(h, w).unwrap(), options)), h * w);
            for step in (0..n * n).rev().step_by(7) {
                let (cube, i, j) = (step / n, step % n / w, step % w);
                for window in [Window::PROJECTOR, LARGE] {
                    let screen = on_screen(&at_step(&story, step + 1), window);
                    let across = ['►', '→'].map(|head| heads_across(&screen, head));
                    let down = ['▼', '↓'].map(|head| heads_down(&screen, head));
                    assert_eq!(
                        [down, across],
                        [hops(cube / h, h, i), hops(cube % h, w, j)],
                        "{screen}"
                    );
                }
            }
        }
    }
}

#[test]
fn zoomed_the_arrows_grow_one_operation_at_a_time() {
    let options = WalkOptions { zoom: true, ..WalkOptions::default() };
    let walk = Walk::new(sizes::usual(9), options);
    let strokes = |stage: usize| {
        let screen = on_screen(&walk.scene(walk.frame_of_step(53) + stage), Window::PROJECTOR);
        String::from_iter(
            ["┇", "┃", "↓", "┅", "━►", "→"].into_iter().filter(|it| screen.contains(it)),
        )
    };
    let grown = ["", "┇", "┃", "┃↓", "┃↓", "┃↓┅", "┃↓━►", "┃↓━►→"];
    assert_eq!(Vec::from_iter((0..8).map(strokes)), grown);
}

#[test]
fn a_wrong_jump_is_drawn_where_it_really_lands() {
    let row = "3 * (cube_index // 3) + i";
    let short = on_screen(&at_step(&attempt(9, row, "cube_index % 3 + j"), 20), Window::PROJECTOR);
    assert!(short.contains("jump 2 cells"), "{short}");
    assert_eq!([heads_across(&short, '►'), heads_across(&short, '→')], [vec![1, 2], vec![3]]);

    let too_far = at_step(&attempt(9, row, "3 * cube_index + j"), 53);
    for window in [Window::PROJECTOR, LARGE] {
        let screen = on_screen(&too_far, window);
        assert!(screen.contains("jump 5 boxes"), "{screen}");
        assert_eq!(heads_across(&screen, '→'), [16], "{screen}");
        let beyond = screen.lines().find_map(|line| line.split_once("[×1]")).expect(&screen).0;
        assert!(beyond.contains(" 5 │") && beyond.matches('│').count() == 4, "{screen}");
    }
    let page = html::paper(&[too_far]);
    assert!(page.contains(r#"<th scope="col">16</th>"#) && page.contains("off clash"));
}

#[test]
fn the_strokes_are_told_apart_in_ascii() {
    let scene = at_step(&Walk::new(sizes::usual(9), WalkOptions::default()), 53);
    let paint = |line| Ink { color: false, ascii: true }.paint(line) + "\n";
    let screen: String = terminal::fit(&scene, &[], Window::PROJECTOR).iter().map(paint).collect();
    assert!(screen.contains("o==========>==========>-->") && !screen.contains('?'), "{screen}");
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn any_landing_can_be_drawn_in_any_window(
        size in prop::sample::select(vec![4_usize, 9, 16]),
        factors in prop::array::uniform2(prop::sample::select(vec![-1000_i64, -3, -1, 0, 2, 7, 1 << 58])),
        step in 1_usize..=16,
        (cols, rows) in (1_usize..170, 1_usize..50),
    ) {
        let [row, col] = [(factors[0], "i"), (factors[1], "j")].map(|(n, step)| format!("{n} * cube_index - {step}"));
        let view = attempt(size, &row, &col);
        for scene in [view.scene(0), at_step(&view, step * size * size / 16)] {
            let lines = terminal::fit(&scene, &[], Window { cols, rows });
            prop_assert!(lines.len() == rows && lines.iter().all(|line| terminal::width(line) <= cols));
            prop_assert!(!html::paper(&[scene]).contains("NaN"));
        }
    }
}
