//! Plain lines and grids, with their titles, comments and sections.

use std::io;

use super::grids::{GridGatherer, Trust};
use super::{Passed, lines::Lines, one_line, quick, row};

pub fn read(mut lines: Lines) -> io::Result<()> {
    let [mut aside, mut grids] =
        [Trust::Likely, Trust::Full].map(|t| GridGatherer::new(lines.sink, t));
    // Only an .sdk file has a [Puzzle], and its other sections hold colours, marks and moves.
    let (mut is_sdk, mut is_other) = (false, false);
    loop {
        let next = if is_other { lines.next() } else { quick::next_line(&mut lines, &mut grids) };
        let Some(line) = next? else { return Ok(()) };
        let (text, comment) = split_comment(&line);
        if let Some(name) = text.trim().strip_prefix('[').map(str::to_lowercase) {
            is_sdk |= name == "puzzle]";
            is_other = is_sdk && !name.starts_with("puzzle") && !name.starts_with("solution");
            grids.end();
        }
        if is_other {
            grids.line(lines.number, "");
            aside.pass_over(lines.number, text, Passed::Section);
        } else {
            grids.line(lines.number, text);
            aside.pass_over(lines.number, comment, Passed::Comment);
        }
    }
}

/// A line and its comment. `#` and `//` start one, but `#12` is a puzzle's number, `#N/A` is a
/// spreadsheet's failed cell, and `://` is part of an address.
pub fn split_comment(text: &str) -> (&str, &str) {
    let is_cell = |c: char| c.is_ascii_digit() || "# ,".contains(c) || row::is_bar(c);
    // Someone's blank is none of ours, so let it be reported.
    let is_blank = text.matches('#').count() > 1
        && text.chars().all(is_cell)
        && text.contains(char::is_numeric);
    let errors = ["N/A", "VALUE!", "REF!", "DIV/0!", "NAME?", "NUM!", "NULL!"];
    let is_data =
        |s: &str| one_line::is_numbering(s.as_bytes()) || errors.iter().any(|e| s.starts_with(e));
    let is_comment = |&(at, sign): &(usize, &str)| match sign {
        "#" => !is_blank && !text[..at].ends_with('(') && !is_data(&text[at + 1..]),
        _ => text[at..].starts_with("//") && !text[..at].ends_with(':'),
    };
    text.split_at(text.match_indices(['#', '/']).find(is_comment).map_or(text.len(), |(at, _)| at))
}
