//! Checkers that apply a rule to only part of the board. Each wrong one must fail on some board.
//! They are written here from the rules, and share no code with the boards or their labels.

use std::collections::HashSet;
use std::sync::LazyLock;

use sudoku_explain::Shape;

use super::case::{Case, Task, pairs};
use super::exercise::{CheckerExercise, Suites, ValueRange};
use crate::model::sizes;

static SUITES: LazyLock<Vec<Suites>> = LazyLock::new(|| {
    [4, 6, 8, 9, 12, 16].into_iter().flat_map(sizes::shapes_of).map(Suites::new).collect()
});

fn up_to(size: usize) -> impl Iterator<Item = &'static Suites> {
    SUITES.iter().filter(move |suites| suites.shape.size() <= size)
}

/// With `--values LOW-N`, or with no such flag.
fn boards(suites: &Suites, task: Task, low: Option<u8>) -> Vec<&Case> {
    let values = low.map(|low| ValueRange { low, high: suites.shape.size() as u8 });
    suites.cases(CheckerExercise { task, values }).collect()
}

/// The values of a unit. Units 0..N are the rows, N..2N the columns and 2N..3N the boxes.
fn unit_values(case: &Case, unit: usize) -> Vec<u8> {
    let shape = case.draft.shape;
    let (n, h, w) = (shape.size(), shape.height(), shape.width());
    let index = unit % n;
    let cell = |place: usize| match unit / n {
        0 => index * n + place,
        1 => place * n + index,
        _ => (index / h * h + place / w) * n + index % h * w + place % w,
    };
    (0..n).map(|place| case.draft.values[cell(place)]).collect()
}

/// Two places in a unit that hold one value.
struct Twins {
    unit: usize,
    places: [usize; 2],
    value: u8,
}

/// What each rule finds on one bad board.
struct Breaches {
    twins: Vec<Twins>,
    /// The cells that are outside 1..N, and what they hold.
    strays: Vec<(usize, u8)>,
    /// These three have a bit for each unit.
    with_twins: u64,
    with_strays: u64,
    with_wrong_sum: u64,
}

impl Breaches {
    fn on(case: &Case) -> Self {
        let n = case.draft.shape.size();
        let is_stray = |value: u8| value == 0 || usize::from(value) > n;
        let cells = case.draft.values.iter().copied().enumerate();
        let strays = cells.filter(|&(_, value)| is_stray(value)).collect();
        let mut found =
            Self { twins: Vec::new(), strays, with_twins: 0, with_strays: 0, with_wrong_sum: 0 };
        for unit in 0..3 * n {
            let (mut seen_at, mut sum) = ([None; 18], 0);
            for (place, value) in unit_values(case, unit).into_iter().enumerate() {
                sum += usize::from(value);
                found.with_strays |= u64::from(is_stray(value)) << unit;
                if let Some(earlier) = seen_at[usize::from(value)].replace(place)
                    && value != 0
                {
                    found.twins.push(Twins { unit, places: [earlier, place], value });
                    found.with_twins |= 1 << unit;
                }
            }
            found.with_wrong_sum |= u64::from(sum != n * (n + 1) / 2) << unit;
        }
        found
    }
}

fn bad_boards(suites: &Suites, task: Task, low: Option<u8>) -> Vec<Breaches> {
    let bad = boards(suites, task, low).into_iter().filter(|case| !case.expected);
    bad.map(Breaches::on).collect()
}

/// Whether a checker that is blind to some repeats accepts a bad board.
fn is_caught(bad: &[Breaches], is_blind_to: impl Fn(&Twins) -> bool) -> bool {
    bad.iter().any(|board| !board.twins.is_empty() && board.twins.iter().all(&is_blind_to))
}

/// Whether a full board can be bad in only these units. A band's rows and boxes hold the same
/// values, so if all but one are good, so is that one; and likewise for a stack. Whatever that
/// argument leaves over is a closed chain, along which two values can change places.
fn can_hide_a_fault(shape: Shape, mut skipped: u64) -> bool {
    let (n, h, w) = (shape.size(), shape.height(), shape.width());
    let bits = |first: usize, count: usize, step: usize| {
        (0..count).map(|k| 1_u64 << (first + k * step)).sum::<u64>()
    };
    let bands = (0..w).map(|band| bits(band * h, h, 1) | bits(2 * n + band * h, h, 1));
    let stacks = (0..h).map(|stack| bits(n + stack * w, w, 1) | bits(2 * n + stack, w, h));
    let strips: Vec<u64> = bands.chain(stacks).collect();
    while let Some(strip) = strips.iter().find(|&strip| (strip & skipped).count_ones() == 1) {
        skipped &= !strip;
    }
    skipped != 0
}

#[test]
fn the_argument_agrees_with_a_sat_solver() {
    let hides = |boxes: &[usize]| {
        can_hide_a_fault(sizes::usual(9), boxes.iter().map(|cube| 1 << (18 + cube)).sum())
    };
    assert!(!hides(&[8]) && !hides(&[6, 7, 8]) && !hides(&[2, 5, 6, 7, 8]));
    assert!(hides(&[4, 5, 7, 8]) && hides(&[1, 2, 3, 5, 6, 7]));
}

/// Checks that the boards expose exactly those sets of skipped units that can hide a fault.
fn assert_exact(shape: Shape, faults: &HashSet<u64>, sets: impl Iterator<Item = u64> + Clone) {
    let ever_skipped = sets.clone().fold(0, |all, set| all | set);
    let faults = Vec::from_iter(faults.iter().filter(|&fault| fault & !ever_skipped == 0));
    for skipped in sets {
        let is_exposed = faults.iter().any(|&fault| fault & !skipped == 0);
        assert_eq!(is_exposed, can_hide_a_fault(shape, skipped), "{shape} {skipped:b}");
    }
}

#[test]
fn units_that_are_skipped_or_only_added_up() {
    for suites in up_to(16) {
        // The other choices of values only add boards to these.
        let (shape, bad) = (suites.shape, bad_boards(suites, Task::Full, Some(1)));
        let n = shape.size();
        let faults = bad.iter().map(|board| board.with_twins).collect();
        let balanced = bad.iter().filter(|board| board.with_wrong_sum == 0);
        let balanced = balanced.map(|board| board.with_twins).collect();
        // No smallest fault has more than eight units.
        let subsets = (0..1_u64 << n).filter(|set| set.count_ones() <= 8);
        for family in 0..3 {
            let sets = subsets.clone().map(|set| set << (family * n));
            assert_exact(shape, &faults, sets.clone());
            assert_exact(shape, &balanced, sets);
        }
        if n <= 9 {
            let turns_of_one_loop = subsets.map(|set| set | set << n | set << (2 * n));
            assert_exact(shape, &faults, turns_of_one_loop);
            let edges = [0, n - 1, n, 2 * n - 1];
            let boxes_and_edges = (0..1_u64 << (n + 4)).map(|set| {
                (0..4).map(|k| (set >> k & 1) << edges[k]).sum::<u64>() | (set >> 4) << (2 * n)
            });
            assert_exact(shape, &faults, boxes_and_edges);
        }
    }
}

#[test]
fn a_range_that_is_not_checked_in_one_cell() {
    for suites in up_to(12) {
        let n = suites.shape.size();
        for (low, strays) in [(None, vec![0, n as u8 + 1]), (Some(0), vec![0]), (Some(1), vec![])] {
            let bad = bad_boards(suites, Task::Full, low);
            let alone = bad.iter().filter(|it| it.twins.is_empty() && it.strays.len() == 1);
            let tested: HashSet<(usize, u8)> = alone.map(|board| board.strays[0]).collect();
            let wanted = (0..n * n).flat_map(|cell| strays.iter().map(move |&it| (cell, it)));
            assert_eq!(tested, wanted.collect(), "{} {low:?}", suites.shape);
        }
    }
}

#[test]
fn sums_in_place_of_the_range_in_two_lines_or_two_boxes() {
    for suites in up_to(9) {
        let (n, h) = (suites.shape.size(), suites.shape.height());
        let mut bad = bad_boards(suites, Task::Full, None);
        bad.retain(|board| board.twins.is_empty() && board.with_wrong_sum == 0);
        for family in 0..3 {
            for [a, b] in pairs(&Vec::from_iter(0..n)) {
                let are_in_line = a / h == b / h || a % h == b % h;
                let checked = (((1_u64 << n) - 1) ^ (1 << a) ^ (1 << b)) << (family * n);
                let is_exposed = bad.iter().any(|board| board.with_strays & checked == 0);
                assert_eq!(is_exposed, family < 2 || are_in_line, "{} {checked:b}", suites.shape);
            }
        }
    }
}

#[test]
fn places_that_are_never_compared() {
    for suites in up_to(9) {
        let (shape, bad) = (suites.shape, bad_boards(suites, Task::Full, Some(1)));
        let (n, h, w) = (shape.size(), shape.height(), shape.width());
        for [p, q] in pairs(&Vec::from_iter(0..n)) {
            assert!(is_caught(&bad, |twins| twins.places == [p, q]), "{shape} {p} {q}");
            // Two cells that share a second unit are compared there.
            let share_only = [p / w != q / w, p / h != q / h, p / w != q / w && p % w != q % w];
            for (family, is_wrong) in share_only.into_iter().enumerate() {
                let is_blind_to =
                    |twins: &Twins| twins.unit / n == family && twins.places == [p, q];
                assert_eq!(is_caught(&bad, is_blind_to), is_wrong, "{shape} {family} {p} {q}");
            }
        }
    }
}

#[test]
fn values_whose_repeats_are_missed() {
    for suites in up_to(12) {
        let (shape, n) = (suites.shape, suites.shape.size());
        let values = Vec::from_iter(1..=n as u8);
        let full = bad_boards(suites, Task::Full, Some(1));
        for &value in &values {
            assert!(is_caught(&full, |twins| twins.value == value), "{shape} {value}");
        }
        for (family, two) in (0..3).flat_map(|it| pairs(&values).map(move |two| (it, two))) {
            let is_blind_to =
                |twins: &Twins| twins.unit / n == family && two.contains(&twins.value);
            assert!(is_caught(&full, is_blind_to), "{shape} {family} {two:?}");
        }
        // With blanks, every check is needed.
        let partial = bad_boards(suites, Task::Partial, Some(1));
        let lone = partial.iter().filter(|board| board.twins.len() == 1);
        let tested: HashSet<_> = lone.map(|it| (it.twins[0].unit, it.twins[0].value)).collect();
        assert_eq!(tested.len(), 3 * n * n, "{shape}");
    }
}

#[test]
fn a_value_or_a_blank_that_is_refused_in_one_cell() {
    for suites in up_to(12) {
        let n = suites.shape.size();
        for (task, allowed) in [(Task::Full, n), (Task::Partial, n + 1)] {
            let good = boards(suites, task, Some(1)).into_iter().filter(|case| case.expected);
            let tested: HashSet<_> =
                good.flat_map(|case| case.draft.values.iter().enumerate()).collect();
            assert_eq!(tested.len(), n * n * allowed, "{} {task:?}", suites.shape);
        }
    }
}
