use std::collections::HashSet;

use sudoku_explain::Unit;

use super::case::{BoardKind, Case, Task};
use super::suite::suite;
use crate::model::sizes;

fn of_kind<'a>(cases: &'a [Case], kinds: &'a [BoardKind]) -> impl Iterator<Item = &'a Case> {
    cases.iter().filter(|case| kinds.contains(&case.kind))
}

#[test]
fn the_partial_task_tests_every_pair_of_cells() {
    let cases = suite(Task::Partial, sizes::usual(9));
    let conflicts: HashSet<_> =
        of_kind(&cases, &[BoardKind::RowPair, BoardKind::ColPair, BoardKind::BoxPair])
            .map(Case::filled)
            .collect();
    let harmless: HashSet<_> = of_kind(&cases, &[BoardKind::Unrelated])
        .flat_map(Case::simpler)
        .map(|case| case.filled())
        .collect();
    // Each of 81 cells has 20 peers, and 60 cells that are not.
    assert_eq!((conflicts.len(), harmless.len()), (81 * 20 / 2, 81 * 60 / 2));
}

#[test]
fn the_full_task_has_every_smallest_fault() {
    let cases = suite(Task::Full, sizes::usual(9));
    for (kind, size, count) in [
        (BoardKind::TwoRows, 2, 9),
        (BoardKind::TwoCols, 2, 9),
        (BoardKind::Rectangle, 4, 9),
        (BoardKind::Ring, 6, 6),
    ] {
        let units = |case: &Case| case.repeats.iter().map(|&(unit, _)| unit).collect::<Vec<Unit>>();
        let patterns: HashSet<_> = of_kind(&cases, &[kind]).map(units).collect();
        assert_eq!(patterns.len(), count, "{kind:?}");
        assert!(patterns.iter().all(|units| units.len() == size), "{kind:?}");
    }
}

#[test]
fn same_sum_boards_have_the_same_sums_at_every_size() {
    for shape in [4, 6, 8, 9, 12].into_iter().flat_map(sizes::shapes_of) {
        let (cases, n) = (suite(Task::Full, shape), shape.size());
        assert!(of_kind(&cases, &[BoardKind::SameSum]).count() >= 3, "{shape}");
        for case in of_kind(&cases, &[BoardKind::SameSum]) {
            let sum =
                |unit| shape.cells(unit).map(|at| usize::from(case.draft.get(at))).sum::<usize>();
            assert!(shape.units().all(|unit| sum(unit) == n * (n + 1) / 2), "{shape}");
        }
    }
}
