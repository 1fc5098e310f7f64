//! The public API, against loops and facts written out independently.

use std::collections::HashSet;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use sudoku_explain::{Board, BoardError, Method, Shape, ShapeError, Trace, Unit, Verdict};

fn steps(shape: Shape, method: Method) -> Vec<[usize; 5]> {
    Trace::new(shape, method).steps().map(|s| [s.cube_index, s.i, s.j, s.row, s.col]).collect()
}

#[test]
fn the_boxes_of_4x4_are_as_taught() {
    let cells: Vec<usize> = steps(Shape::for_size(4).unwrap(), Method::Divmod)
        .iter()
        .map(|s| 10 * s[3] + s[4])
        .collect();
    assert_eq!(cells, [0, 1, 10, 11, 2, 3, 12, 13, 20, 21, 30, 31, 22, 23, 32, 33]);
}

#[test]
fn sizes_get_their_usual_shapes() {
    let shape = |size| Shape::for_size(size).map(|shape| shape.to_string());
    for (size, expected) in [(4, "2x2"), (6, "2x3"), (8, "2x4"), (12, "3x4"), (10_000, "100x100")] {
        assert_eq!(shape(size), Ok(expected.into()));
    }
    assert_eq!(shape(7), Err(ShapeError::NoBoxes(7)));
    assert_eq!(shape(10_001), Err(ShapeError::TooLarge));
    assert_eq!("1x9".parse::<Shape>(), Err(ShapeError::Thin));
    assert_eq!(Shape::new(usize::MAX, 2), Err(ShapeError::TooLarge));
}

#[test]
fn the_last_step_of_the_largest_board_needs_no_others() {
    let trace = Trace::new(Shape::for_size(10_000).unwrap(), Method::Nested);
    let last = trace.step(99_999_999).unwrap();
    assert_eq!([last.cube_index, last.i, last.j, last.row, last.col], [9999, 99, 99, 9999, 9999]);
    assert_eq!(trace.step(100_000_000), None);
}

#[test]
fn a_board_refuses_what_it_cannot_hold() {
    let four = Shape::for_size(4).unwrap();
    assert_eq!(
        Board::new(four, vec![0; 15]),
        Err(BoardError::CellCount { expected: 16, found: 15 })
    );
    let mut values = vec![0; 16];
    values[6] = 5;
    assert_eq!(
        Board::new(four, values),
        Err(BoardError::OutOfRange { value: 5, row: 1, col: 2, size: 4 })
    );
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 600, rng_seed: RngSeed::Fixed(9), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn both_methods_give_the_steps_of_real_loops_and_cover_each_cell_once(h in 2..8usize, w in 2..8usize) {
        let shape = Shape::new(h, w).unwrap();
        let mut expected = Vec::new();
        for top in (0..h * w).step_by(h) {
            for left in (0..h * w).step_by(w) {
                let cube_index = expected.len() / (h * w);
                for row in top..top + h {
                    expected.extend((left..left + w).map(|col| [cube_index, row - top, col - left, row, col]));
                }
            }
        }
        prop_assert_eq!(&steps(shape, Method::Divmod), &expected);
        prop_assert_eq!(&steps(shape, Method::Nested), &expected);
        prop_assert_eq!(expected.iter().map(|s| (s[3], s[4])).collect::<HashSet<_>>().len(), (h * w).pow(2));
        prop_assert!(expected.iter().all(|s| shape.locate(s[3], s[4]) == (s[0], s[1], s[2])));
    }

    #[test]
    fn the_fast_verdict_and_the_conflicts_agree_with_comparing_every_pair(
        (h, w) in prop_oneof![Just((3usize, 3usize)), (2..=6usize, 2..=6usize)],
        edits in prop_oneof![0..4usize, 0..200usize].prop_flat_map(|count| prop::collection::vec((any::<usize>(), any::<usize>(), prop::bool::weighted(0.7)), count)),
    ) {
        let n = h * w;
        let mut values: Vec<u8> = (0..n * n).map(|at| ((w * (at / n % h) + at / n / h + at % n) % n + 1) as u8).collect();
        for (at, value, blank) in edits {
            values[at % (n * n)] = if blank { 0 } else { (value % n + 1) as u8 };
        }
        let mut expected = HashSet::new();
        for (a, b) in (0..n * n).flat_map(|a| (0..a).map(move |b| (a, b))).filter(|&(a, b)| values[a] > 0 && values[a] == values[b]) {
            let units = |at: usize| [Unit::Row(at / n), Unit::Col(at % n), Unit::Cube(at / n / h * h + at % n / w)];
            expected.extend(units(a).into_iter().filter(|unit| units(b).contains(unit)).map(|unit| (unit, values[a])));
        }
        let verdict = match (expected.is_empty(), values.contains(&0)) {
            (false, _) => Verdict::Conflict,
            (_, true) => Verdict::Incomplete,
            _ => Verdict::Solved,
        };
        let board = Board::new(Shape::new(h, w).unwrap(), values).unwrap();
        prop_assert_eq!(board.verdict(), verdict);
        prop_assert_eq!(board.conflicts().iter().map(|c| (c.unit, c.value)).collect::<HashSet<_>>(), expected);
    }
}
