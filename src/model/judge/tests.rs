use std::collections::HashSet;

use proptest::prelude::*;
use serde_json::json;
use sudoku_explain::Unit;

use super::mistakes::{MISTAKES, MistakeId};
use super::*;
use crate::model::Pos;
use crate::model::formula::{Lang, Terms, Variables};
use crate::model::visits::Visit;
use crate::testing::seeded;

const ROW: &str = "k * (b // k) + i";
const COL: &str = "k * (b % k) + j";

fn judge_in(lang: Lang, row: &str, col: &str, size: Option<usize>) -> Judgement {
    let shape = size.map(sizes::usual);
    let formula = read(&[(Axis::Row, row), (Axis::Col, col)], &Terms::of(lang), shape);
    Judgement::new(formula.unwrap(), shape)
}

fn judge(row: &str, col: &str, size: Option<usize>) -> Judgement {
    judge_in(Lang::Python, row, col, size)
}

fn named(judgement: &Judgement) -> String {
    judgement
        .mistakes
        .iter()
        .map(|(axis, mistake)| {
            format!("{} {}", axis.variable(), json!(mistake.id).as_str().unwrap())
        })
        .collect::<Vec<_>>()
        .join(", ")
}

#[test]
fn verdicts_go_by_behaviour() {
    for (row, col, verdict, size) in [
        ("b - b % k + i", "(b * k + j) % n", Correctness::Correct, 16),
        ("int(b / k) * k + i", "isqrt(n) * (b % k) + j", Correctness::Correct, 16),
        ("k * (b % k) + i", "k * (b // k) + j", Correctness::Reordered, 4),
        ("k * (b // k) + j", "k * (b % k) + i", Correctness::Reordered, 4),
        ("n - 1 - (k * (b // k) + i)", COL, Correctness::Reordered, 4),
        ("2 * (b // 2) + i", COL, Correctness::Wrong, 9),
        ("(k * k - k) * (b // k) + i", COL, Correctness::Wrong, 9),
        ("b", "k * i + j", Correctness::Wrong, 4),
        ("i // j", COL, Correctness::Wrong, 4),
    ] {
        let judgement = judge(row, col, None);
        assert_eq!(
            (judgement.verdict(), judgement.deciding().shape.size()),
            (verdict, size),
            "{row}, {col}"
        );
    }
    assert_eq!(judge("2 * (b // 2) + i", COL, Some(4)).verdict(), Correctness::Correct);
}

#[test]
fn a_float_is_an_index_only_in_javascript() {
    let verdict = |lang, row| judge_in(lang, row, COL, None).verdict();
    assert_eq!(
        [Lang::Python, Lang::Javascript].map(|lang| verdict(lang, "(b - b % k) / k * k + i")),
        [Correctness::Wrong, Correctness::Correct]
    );
    assert_eq!(
        [Lang::Python, Lang::Javascript, Lang::C].map(|lang| verdict(lang, "k * (b / k) + i")),
        [Correctness::Wrong, Correctness::Wrong, Correctness::Correct]
    );
}

#[test]
fn mistakes_are_named_for_each_axis_however_they_are_spelled() {
    for (row, col, size, expected) in [
        ("i + floor(b / k)", "j + b % k", None, "row forgot-multiply, col forgot-multiply"),
        ("b // 3 + i", "3 * (b % 3) + j", Some(9), "row forgot-multiply"),
        (ROW, "b // k * k + j", None, "col div-on-both"),
        ("b % k * k + i", COL, None, "row mod-on-both"),
        (ROW, "k * (b % k) + i", None, "col i-on-both"),
        ("k * (b // k) + j", COL, None, "row j-on-both"),
        ("k*b//k+i", "k*b%k+j", None, "row missing-parentheses, col missing-parentheses"),
        ("k * (b / k) + i", COL, None, "row true-division"),
        ("b / k + i", COL, None, "row true-division"),
        (
            "k * (b // k) + i + 1",
            "k * ((b - 1) % k) + j",
            Some(9),
            "row counted-from-one, col counted-from-one",
        ),
        ("2 * (b // 2) + i", "2 * (b % 2) + j", None, "row hard-coded-2, col hard-coded-2"),
        ("3 * (b // 3) + i", COL, None, "row hard-coded-3"),
        ("n * (b // k) + i", "n * (b % n) + j", None, "row board-size, col board-size"),
        (
            "3 * (b // 3) + i",
            "h * (b % w) + j",
            Some(6),
            "row height-width-swapped, col height-width-swapped",
        ),
        ("k * (b // k)", "k * (b % k)", None, "row no-i, col no-j"),
        ("i", "j", None, "row no-cube-index, col no-cube-index"),
        // Numbering the boxes downwards is a fair choice, so only the missing j is a mistake.
        ("k * (b % k) + i", "k * (b // k)", None, "col no-j"),
        ("(b * 7 + i * j) % n", COL, None, ""),
    ] {
        assert_eq!(named(&judge(row, col, size)), expected, "{row}, {col}");
    }
    assert_eq!(
        named(&judge_in(Lang::Javascript, "k * (b / k) + i", COL, None)),
        "row true-division"
    );
    assert_eq!(named(&judge_in(Lang::C, "k * b / k + i", COL, None)), "row missing-parentheses");
}

#[test]
fn a_wrong_prediction_is_named_only_if_one_mistake_leads_there() {
    let behind = |size, cube_index, i, j, (row, col)| {
        mistakes::behind(
            Variables { shape: sizes::usual(size), cube_index, i, j },
            Pos::new(row, col),
        )
        .map(|m| m.id)
    };
    assert_eq!(behind(9, 5, 2, 1, (3, 3)), Some(MistakeId::ForgotMultiply));
    assert_eq!(behind(9, 5, 2, 1, (7, 5)), Some(MistakeId::RowColSwapped));
    assert_eq!(behind(9, 5, 2, 1, (0, 0)), None);
    // Both swapping the axes and swapping // with % lead here.
    assert_eq!(behind(4, 1, 0, 0, (2, 0)), None);
}

#[test]
fn each_id_finds_its_own_mistake() {
    assert!(MISTAKES.iter().all(|mistake| mistake.id.mistake().name == mistake.name));
}

#[test]
fn groups_may_interleave_and_have_any_length() {
    let shape = sizes::usual(4);
    let mut visits = Visits::of_walk(shape);
    assert_eq!(Correctness::of(&visits), Correctness::Correct);
    let add = |visits: &mut Visits, group, row, col| {
        visits.in_order.push(Visit { at: Pos::new(row, col), group, line: Some(1) })
    };
    // Row i and column i in one loop, which never reaches the last row's last cell.
    for Pos { row: i, col: j } in Pos::all(shape) {
        if (i, j) != (3, 3) {
            add(&mut visits, 4 + 2 * i, i, j);
        }
        add(&mut visits, 5 + 2 * i, j, i);
    }
    let last: Vec<_> = visits.units().skip(8).collect();
    assert_eq!(last, [Some(Unit::Row(2)), Some(Unit::Col(2)), None, Some(Unit::Col(3))]);
    assert_eq!(Fooled::find(&visits).unwrap().cells, [Pos::new(3, 0), Pos::new(3, 3)]);
    add(&mut visits, 10, 3, 3);
    assert!(Fooled::find(&visits).is_none());
}

/// Checks a fooling board with loops of its own, and returns whether it is full.
fn is_really_fooled(judgement: &Judgement) -> bool {
    let (run, board) =
        (judgement.deciding(), &judgement.fooled.as_ref().expect("a fooling board").board);
    let (n, h, w) = (run.shape.size(), run.shape.height(), run.shape.width());
    let repeats = |cells: Vec<Pos>| {
        let mut seen = HashSet::new();
        cells.into_iter().filter_map(|at| at.value(board)).any(|value| !seen.insert(value))
    };
    let each = |cell: &dyn Fn(usize, usize) -> (usize, usize)| {
        (0..n).any(|unit| repeats((0..n).map(|at| cell(unit, at).into()).collect()))
    };
    assert!(!each(&|unit, at| (unit, at)) && !each(&|unit, at| (at, unit)));
    assert_ne!(
        run.visits.groups().into_values().any(repeats),
        each(&|unit, at| (unit / h * h + at / w, unit % h * w + at % w))
    );
    !board.values().contains(&0)
}

#[test]
fn a_full_board_is_used_exactly_where_one_can_show_it() {
    // Checking only the diagonal can be exposed by a full board; skipping box 8, or the last band, cannot.
    assert!(is_really_fooled(&judge(ROW, "k * (b // k) + j", Some(9))));
    assert!(is_really_fooled(&judge(ROW, "k * (b // k) + j", Some(36))));
    assert!(!is_really_fooled(&judge("3 * (b % 8 // 3) + i", "3 * (b % 8 % 3) + j", Some(9))));
    assert!(!is_really_fooled(&judge("3 * (b % 6 // 3) + i", COL, Some(9))));
    assert!(judge("b + i", COL, None).fooled.is_none());
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn every_wrong_formula_that_stays_on_the_board_is_fooled(
        size in prop::sample::select(&[4, 6, 8, 9, 12, 16][..]),
        parts in prop::array::uniform2("(0|b|b//h|b%h|h\\*\\(b//h\\)|w\\*\\(b%h\\)|w\\*\\(b//h%2\\))\\+(0|i|j|w\\*i\\+j|b//w)"),
    ) {
        let judgement = judge(&format!("({}) % n", parts[0]), &format!("({}) % n", parts[1]), Some(size));
        if judgement.verdict() == Correctness::Wrong {
            is_really_fooled(&judgement);
        } else {
            prop_assert!(judgement.fooled.is_none());
        }
    }
}
