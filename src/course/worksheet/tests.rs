use std::collections::HashSet;

use super::*;
use crate::model::sizes;
use crate::testing::on_paper;

/// If this changes in anything but wording, printed sheets no longer match their keys.
#[test]
fn a_seed_gives_the_same_sheets_in_every_release() {
    let choices = |size| {
        let line = |sheet: Sheet| {
            let (ahead, back) = (sheet.forward, sheet.backward.cell());
            let Sheet { table, example, shaded, other_board, bug, .. } = sheet;
            let bug = (serde_json::to_value(bug.0).unwrap(), bug.1);
            format!(
                "{size}: {table:?} {example} {:?} {back} {shaded} {other_board} ({}, {:?})\n",
                (ahead.cube_index, ahead.i, ahead.j),
                bug.0,
                bug.1
            )
        };
        distinct(sizes::usual(size), 7).take(30).step_by(6).map(line).collect::<String>()
    };
    insta::assert_snapshot!([4, 6, 9, 16].map(choices).concat());
}

#[test]
fn a_key_shows_the_working() {
    insta::assert_snapshot!(on_paper(sheets(sizes::usual(9), 7, 1, true).remove(0)));
}

#[test]
fn the_most_sheets_all_differ_at_any_size_and_fit_80_columns_up_to_9x9() {
    for shape in [4, 6, 9].into_iter().flat_map(sizes::shapes_of) {
        let texts: HashSet<String> = sheets(shape, 1, MOST_SHEETS, false)
            .into_iter()
            .map(|sheet| on_paper(sheet.into_iter().skip(1)))
            .collect();
        assert_eq!(texts.len(), MOST_SHEETS);
        assert!(texts.iter().all(|text| !text.contains("right:") && !text.contains("->")));
        assert!(
            on_paper(sheets(shape, 1, 40, true).concat())
                .lines()
                .all(|line| line.chars().count() <= 80)
        );
    }
    for shape in (4..=36).flat_map(sizes::shapes_of) {
        assert_eq!(distinct(shape, 0).take(MOST_SHEETS).count(), MOST_SHEETS);
    }
}

#[test]
fn on_9x9_each_common_mistake_gives_its_own_wrong_cell() {
    for sheet in distinct(sizes::usual(9), 3).take(50) {
        let (b, i, j) = (sheet.forward.cube_index, sheet.forward.i, sheet.forward.j);
        let (top, left) = (b / 3 * 3, b % 3 * 3);
        let expected = [
            (b / 3 + i, b % 3 + j),
            (top + j, left + i),
            (left + i, top + j),
            (left + j, top + i),
            (top + i, top + j),
            (left + i, left + j),
        ];
        let meanings = choose::wrong_cells(sheet.forward);
        assert_eq!(meanings.len(), 6);
        assert!(expected.iter().all(|&cell| meanings.contains_key(&cell.into())));
    }
}
