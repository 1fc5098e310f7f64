//! The forms of board that a program's source suggests, the likeliest first.

use super::call::BoardForm::{self, Numbers, Numpy, Rows, Strings};

const SHOWS: [&str; 5] = ["print", "log(", "join(", "split(", " else "];
const MAKES_TEXT: [&str; 4] = ["str(", "(str,", "f\"", "f'"];
const TREATS_AS_TEXT: [&str; 11] = [
    "int(",
    "(int,",
    "isdigit",
    "isnumeric",
    "ord(",
    ".join(",
    "split(",
    "char",
    "isNaN",
    "'.'",
    "\".\"",
];
const USES_AN_ARRAY: [&str; 9] =
    ["[:,", ", :]", ",:]", ".shape", ".T)", ".T:", ".flatten(", ".reshape(", ".ravel("];
const MAKES_AN_ARRAY: [&str; 2] = ["array(", "matrix("];
const SPLITS_AT_SPACES: [&str; 6] =
    [".split()", ".split(' ')", ".split(\" \")", "nextInt", "%d\", &", ">>"];

pub fn for_python_function(source: &str) -> Vec<BoardForm> {
    let code = &without_comment_lines(source, "#");
    let uses_an_array = has_any(code, &USES_AN_ARRAY);
    let names_the_digits = quoted(code).any(|text| text == "123456789" || text == "9");
    let first = if uses_an_array && !has_any(code, &MAKES_AN_ARRAY) {
        Numpy
    } else if looks_for_dots(code) {
        Strings
    } else if names_the_digits && !has_any(code, &MAKES_TEXT) {
        Rows
    } else {
        Numbers
    };
    let may_want_numpy = uses_an_array || has_any(code, &["numpy", ".T"]);
    with_the_others(first, code, may_want_numpy)
}

pub fn for_javascript_function(source: &str) -> Vec<BoardForm> {
    let code = &without_comment_lines(source, "//");
    with_the_others(if looks_for_dots(code) { Strings } else { Numbers }, code, false)
}

pub fn for_script(source: &str) -> Vec<BoardForm> {
    if looks_for_dots(source) {
        vec![Strings, Rows, Numbers]
    } else if has_any(source, &SPLITS_AT_SPACES) {
        vec![Numbers, Rows]
    } else {
        vec![Rows, Numbers]
    }
}

/// Whether it seems to look for "." in a cell, and not merely to print one.
pub fn looks_for_dots(source: &str) -> bool {
    source.lines().any(|line| quoted(line).any(|text| text == ".") && !has_any(line, &SHOWS))
}

pub fn has_any(source: &str, signs: &[&str]) -> bool {
    signs.iter().any(|sign| source.contains(sign))
}

fn with_the_others(first: BoardForm, code: &str, may_want_numpy: bool) -> Vec<BoardForm> {
    let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|b| b.is_ascii_digit());
    let mut forms = vec![Numbers];
    if may_want_numpy {
        forms.push(Numpy);
    }
    if quoted(code).any(is_digits) || has_any(code, &TREATS_AS_TEXT) {
        forms.extend([Rows, Strings]);
    }
    forms.retain(|&form| form != first);
    forms.insert(0, first);
    forms
}

/// What stands in quotes of either kind, within a line.
fn quoted(code: &str) -> impl Iterator<Item = &str> {
    code.lines().flat_map(|line| {
        ['"', '\''].into_iter().flat_map(|quote| line.split(quote).skip(1).step_by(2))
    })
}

fn without_comment_lines(source: &str, opener: &str) -> String {
    source.split_inclusive('\n').filter(|line| !line.trim_start().starts_with(opener)).collect()
}
