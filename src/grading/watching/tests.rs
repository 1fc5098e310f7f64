//! Observations of a 4×4 board, made up for each rule. A cell is its row and its column as two digits.

use serde_json::{Value, json};
use sudoku_explain::Unit;

use super::groups::Flaw;
use super::program_run::ProgramRun;
use crate::grading::calling::call::{BoardForm, Call, Entry};
use crate::model::generate::Draft;
use crate::model::sizes;

const EVERY_CELL: &str = "00 01 02 03 10 11 12 13 20 21 22 23 30 31 32 33";

fn steps(cells: &str) -> Vec<Value> {
    let step = |cell: &str| {
        let cell: usize = cell.parse().unwrap();
        json!({"line": 1, "row": cell / 10, "col": cell % 10, "missed": false, "variables": []})
    };
    cells.split_whitespace().map(step).collect()
}

fn run(reads: &str, facts: &Value) -> ProgramRun {
    let mut seen = json!({
        "source": [], "reads": steps(reads), "index_steps": [], "gatherings": [], "runs": [],
        "comparisons": [], "sites": [], "ending": {"kind": "returned", "value": "True"},
    });
    seen.as_object_mut().unwrap().extend(facts.as_object().unwrap().clone());
    let values = vec![1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1];
    let (call, shape) = (Call::new(Entry::Loops, BoardForm::Numbers), sizes::usual(4));
    ProgramRun::observed(serde_json::from_value(seen).unwrap(), &call, &Draft { shape, values })
}

fn gathered(lists: &[&[usize]]) -> Value {
    let gatherings = lists.iter().map(|added| json!({"added": added, "sought": []}));
    json!({"gatherings": Vec::from_iter(gatherings)})
}

fn groups(reads: &str, facts: &Value) -> Vec<Vec<usize>> {
    run(reads, facts).recording.groups
}

#[test]
fn a_stage_on_the_way_to_a_group_is_none() {
    let halves_then_whole = gathered(&[&[0, 1], &[2, 3], &[0, 1, 2, 3]]);
    assert_eq!(groups("00 01 10 11", &halves_then_whole), [[0, 1, 2, 3]]);
}

#[test]
fn a_band_that_is_cut_into_boxes_is_no_group_and_nor_is_the_board() {
    let (band, board) = (Vec::from_iter(0..8), Vec::from_iter(0..16));
    let boxes = [[0, 1, 4, 5], [2, 3, 6, 7]];
    assert_eq!(groups(EVERY_CELL, &gathered(&[&band, &boxes[0], &boxes[1], &board])), boxes);
    assert_eq!(groups(EVERY_CELL, &gathered(&[&band])), [band]);
}

#[test]
fn a_run_along_a_row_counts_unless_its_cells_go_elsewhere() {
    let mut facts = gathered(&[&[0, 4]]);
    facts["runs"] = json!([[0, 1, 2, 3], [8, 9, 10, 11], [12, 13]]);
    assert_eq!(groups(EVERY_CELL, &facts), [vec![0, 4], vec![8, 9, 10, 11]]);
}

#[test]
fn a_sought_cell_joins_once() {
    let sought = json!({"added": [0, 1, 2], "sought": [3]});
    assert_eq!(groups("00 01 02 03", &json!({"gatherings": [sought]})), [[0, 1, 2, 3]]);
    let copied = json!({"gatherings": [sought, {"added": [0, 1, 2, 4], "sought": []}]});
    assert_eq!(groups("00 01 02 03 03", &copied), [[0, 1, 2, 4]]);
}

#[test]
fn a_group_is_a_unit_or_has_a_flaw() {
    for (reads, whole, flaw) in [
        ("22 23 32 33", Some(Unit::Cube(3)), None),
        ("01 11 21 31", Some(Unit::Col(1)), None),
        ("01 02 11 12", None, Some((0, Flaw::Misplaced))),
        ("00 01 02 13", None, Some((3, Flaw::Stray))),
        ("00 01 00 02", None, Some((2, Flaw::Twice))),
        ("00 01 02", None, Some((2, Flaw::Short))),
    ] {
        let all = Vec::from_iter(0..reads.split(' ').count());
        let group = &run(reads, &gathered(&[&all])).groups[0];
        assert_eq!((group.whole, group.flaw), (whole, flaw), "{reads}");
    }
}

#[test]
fn indices_stand_for_reads_only_if_none_could_have_gone_unseen() {
    let mut facts = json!({"index_steps": steps("00 01 10 11 02")});
    assert_eq!(groups("", &facts), [vec![0, 1, 2, 3], vec![4]]);
    facts["lost"] = json!({"why": "given-array", "line": 1});
    assert!(run("", &facts).recording.reads.is_empty());
}

#[test]
fn comparing_only_with_first_cells_is_noticed() {
    let compared =
        |first: usize, second: usize| json!({"first": first, "second": second, "line": 7});
    let mut pairs = Vec::from_iter((0..16).filter(|n| n % 4 > 0).map(|n| compared(n - n % 4, n)));
    let line = |pairs: &[Value]| {
        run(EVERY_CELL, &json!({"comparisons": pairs})).recording.compares_first_only
    };
    assert_eq!((line(&pairs), line(&pairs[1..])), (Some(7), None));
    pairs.push(compared(1, 2));
    assert_eq!(line(&pairs), None);
}
