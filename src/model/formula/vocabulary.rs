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
        if (c.is_uppercase() && before.is_lowercase()) || c.is_ascii_digit() || word.len() == 2 {
            spaced.push(' ');
        }
        spaced.push(if c.is_alphanumeric() { c.to_ascii_lowercase() } else { ' ' });
    }
    spaced.split_whitespace().map(String::from).collect()
}

pub fn suggestions(word: &str) -> &'static [Name] {
    let parts = parts(word);
    let has = |list: &[&str]| parts.iter().any(|part| list.contains(&part.as_str()));
    let by_axis = |row: &'static [Name], col| if has(ROW) { row } else { col };
    match Name::spelled(word) {
        Some(I) => &[I, Row],
        Some(J) => &[J, Col],
        Some(CubeSize) => &[CubeSize],
        Some(BoardSize) => &[BoardSize],
        Some(Height) => &[Height],
        Some(Width) => &[Width],
        _ if has(SIZE) || word == "sz" => match has(BOARD) && !has(BOX) {
            true => &[BoardSize],
            false => &[CubeSize],
        },
        _ if has(ROW) == has(COL) && has(PLACE) => &[Counter],
        _ if has(ROW) == has(COL) && has(BOX) && !has(&["x", "y"]) => &[CubeIndex],
        _ if has(ROW) == has(COL) => &[],
        _ if has(START) => by_axis(&[StartRow], &[StartCol]),
        _ if has(BOX) => by_axis(&[CubeRow], &[CubeCol]),
        _ if has(INSIDE) => by_axis(&[I], &[J]),
        _ => by_axis(&[CellRow, Row], &[CellCol, Col]),
    }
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
