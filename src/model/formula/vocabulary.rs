//! What a learner's word suggests that it stands for. Behaviour decides; this only breaks ties.

use super::Name::{self, *};

const BOX: &[&str] = &[
    "b", "box", "cube", "block", "blk", "sq", "square", "sub", "subgrid", "subbox", "region",
    "section", "sector", "band", "stack", "big", "outer",
];
const ROW: &[&str] = &["r", "row", "i", "top", "band", "down"];
const COL: &[&str] = &["c", "col", "column", "j", "left", "stack", "across"];
const START: &[&str] = &["start", "top", "left", "first", "corner", "origin", "base", "s", "0"];
const INSIDE: &[&str] = &["d", "delta", "inner", "local", "off", "offset", "down", "across"];
const SIZE: &[&str] = &["size", "sz", "side", "len", "length", "dim", "sqrt", "root"];
const BOARD: &[&str] = &["board", "grid"];
const PLACE: &[&str] = &["p", "pos", "cell", "place", "counter"];
const NUMBER: &[&str] = &["index", "idx", "ind", "id", "num", "number", "no", "n", "x", "y"];

/// `boxRow`, `BOX_ROW` and `self.box_row` all hold `box` and `row`; `br` holds `b` and `r`.
fn parts(word: &str) -> Vec<String> {
    let mut spaced = String::new();
    for (c, before) in word.chars().zip(" ".chars().chain(word.chars())) {
        let is_hump = c.is_uppercase() && before.is_lowercase();
        if is_hump || c.is_ascii_digit() || word.len() == 2 {
            spaced.push(' ');
        }
        spaced.push(if c.is_alphanumeric() { c.to_ascii_lowercase() } else { ' ' });
    }
    spaced.split_whitespace().map(String::from).collect()
}

pub fn suggestions(word: &str) -> &'static [Name] {
    match Name::spelled(word) {
        Some(I) => &[I, Row],
        Some(J) => &[J, Col],
        Some(CubeSize) => &[CubeSize],
        Some(BoardSize) => &[BoardSize],
        Some(Height) => &[Height],
        Some(Width) => &[Width],
        _ => suggestions_of_parts(word),
    }
}

fn suggestions_of_parts(word: &str) -> &'static [Name] {
    let parts = parts(word);
    let has = |list: &[&str]| parts.iter().any(|part| list.contains(&part.as_str()));
    if has(SIZE) || word == "sz" {
        return if has(BOARD) && !has(BOX) { &[BoardSize] } else { &[CubeSize] };
    }
    let names_one_axis = has(ROW) != has(COL);
    if !names_one_axis {
        return if has(PLACE) {
            &[Counter]
        } else if has(BOX) && !has(&["x", "y"]) {
            &[CubeIndex]
        } else {
            &[]
        };
    }
    let (of_row, of_col): (&[Name], &[Name]) = if has(START) {
        (&[StartRow], &[StartCol])
    } else if has(BOX) {
        (&[CubeRow], &[CubeCol])
    } else if has(INSIDE) {
        (&[I], &[J])
    } else {
        (&[CellRow, Row], &[CellCol, Col])
    };
    if has(ROW) { of_row } else { of_col }
}

/// The meaning that the manual gives a word.
pub fn defined(word: &str) -> Option<Name> {
    Name::spelled(word)
        .filter(|name| Name::INPUTS.contains(name) || [CubeRow, CubeCol].contains(name))
}

pub fn suggests_a_size(word: &str) -> bool {
    suggestions(word).iter().any(|name| name.is_size())
}

/// The name of ours that `word` is a slip for. `others` are the formula's other words.
pub fn slip_for(word: &str, others: &[&str]) -> Option<&'static str> {
    let lists = [BOX, ROW, COL, START, INSIDE, SIZE, BOARD, PLACE, NUMBER];
    let is_known =
        |part: &String| part.len() > 1 && lists.iter().any(|list| list.contains(&part.as_str()));
    if word.len() < 3 || Name::spelled(word).is_some() || parts(word).iter().all(is_known) {
        return None;
    }
    let plain = |word: &str| word.replace('_', "").to_lowercase();
    let typed = plain(word);
    // A short word is near too many others, unless the formula has the right spelling as well.
    let allowed = |ours: &str| match ours.len() {
        10.. => 2,
        5.. => 1,
        3.. => usize::from(others.contains(&ours)),
        _ => 0,
    };
    let ours = Name::INPUTS.iter().chain(&[CubeRow, CubeCol]).flat_map(|name| name.spellings());
    let near = ours.map(|&ours| (strsim::osa_distance(&typed, &plain(ours)), ours));
    let near = near.filter(|&(distance, ours)| distance <= allowed(ours));
    near.min_by_key(|&(distance, _)| distance).map(|(_, ours)| ours)
}
