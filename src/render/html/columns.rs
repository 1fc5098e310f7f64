//! Lines whose spacing matters, where some have words that run right to left.

use std::ops::Range;

use maud::{Markup, html};

use super::text::{prose, runs};
use crate::locale::is_right_to_left;
use crate::scene::{Text, comment_in};

/// A line of code stays in the order in which it is written. Only its words run the other way.
pub fn code_line(line: &Text) -> Markup {
    let whole = line.to_string();
    if !whole.contains(is_right_to_left) {
        return runs(line);
    }
    let (mut parts, mut done) = (Vec::new(), 0);
    for bytes in wording(&whole) {
        let words = line.part(bytes.clone()).restyled(|style| style.code = false);
        parts.push(
            html! { (runs(&line.part(done..bytes.start))) bdi dir="rtl" { (prose(&words)) } },
        );
        done = bytes.end;
    }
    html! { @for part in parts { (part) } (runs(&line.part(done..whole.len()))) }
}

/// A comment, a column that begins with such a word, and any other run of them.
fn wording(line: &str) -> Vec<Range<usize>> {
    let comment = comment_in(line).filter(|&start| line[start..].contains(is_right_to_left));
    let mut found = Vec::new();
    for column in columns(&line[..comment.unwrap_or(line.len())]) {
        let text = &line[column.clone()];
        if text.chars().find(|c| c.is_alphabetic()).is_some_and(is_right_to_left) {
            found.push(column);
        } else {
            found.extend(words_in(text).map(|it| column.start + it.start..column.start + it.end));
        }
    }
    found.extend(comment.map(|start| start..line.len()));
    found
}

/// Each goes as far as its last letter before the next digit, name or quote.
fn words_in(code: &str) -> impl Iterator<Item = Range<usize>> {
    let mut done = 0;
    std::iter::from_fn(move || {
        let start = done + code[done..].find(is_right_to_left)?;
        let is_code = |c: char| !is_right_to_left(c) && !" .,:!?-".contains(c);
        let end = code[start..].find(is_code).map_or(code.len(), |length| start + length);
        done = start + code[start..end].trim_end_matches(|c| !is_right_to_left(c)).len();
        Some(start..done)
    })
}

/// What stands between gaps of two spaces or more.
fn columns(line: &str) -> Vec<Range<usize>> {
    let (mut columns, mut at) = (Vec::new(), 0);
    for part in line.split("  ") {
        let start = at + part.len() - part.trim_start().len();
        columns.extend((!part.trim().is_empty()).then(|| start..at + part.trim_end().len()));
        at += part.len() + 2;
    }
    columns
}

/// A table, since spaces line up nothing in a script that the font for code lacks.
pub fn worded(lines: &[Text], active: &[usize], as_code: impl Fn(&[Text]) -> Markup) -> Markup {
    let cells = Vec::from_iter(lines.iter().map(|line| columns(&line.to_string())));
    let most = cells.iter().map(Vec::len).max().unwrap_or(0);
    let is_code = |n: usize| !lines[n].has_right_to_left_words() && !lines[n].is_empty();
    let numbers = Vec::from_iter(0..lines.len());
    html! {
        table.columns dir="rtl" role="presentation" {
            @for group in numbers.chunk_by(|&a, &b| is_code(a) && is_code(b)) {
                @let n = group[0];
                tr.marked[group.iter().any(|n| active.contains(n))] {
                    @if lines[n].is_empty() {
                        td.gap colspan=(most) {}
                    } @else if is_code(n) {
                        td colspan=(most) { pre dir="ltr" { (as_code(&lines[n..n + group.len()])) } }
                    } @else {
                        (row(&lines[n], &cells[n], most, continues(&cells, n)))
                    }
                }
            }
        }
    }
}

/// Whether a line leaves its first column to the line above.
fn continues(cells: &[Vec<Range<usize>>], n: usize) -> bool {
    n > 0 && cells[n][0].start > 0 && cells[n].len() > 1 && cells[n].len() < cells[n - 1].len()
}

fn row(line: &Text, cells: &[Range<usize>], most: usize, continues: bool) -> Markup {
    let last_span = most + 1 - cells.len() - usize::from(continues);
    let is_indented = cells[0].start > 0 && !continues;
    html! {
        @if continues { td {} }
        @for (n, bytes) in cells.iter().enumerate() {
            @let is_last = n + 1 == cells.len();
            td.indented[n == 0 && is_indented] colspan=[(is_last && last_span > 1).then_some(last_span)] {
                (cell(&line.part(bytes.clone())))
            }
        }
    }
}

/// One with no words is one value. A colon after it leads on to the next cell.
fn cell(text: &Text) -> Markup {
    if text.has_right_to_left_words() || text.spans().iter().any(|span| span.style.code) {
        return prose(text);
    }
    let end = text.to_string().trim_end_matches(':').len();
    html! { bdi dir="ltr" { (runs(&text.part(0..end))) } (runs(&text.part(end..usize::MAX))) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_words_of_a_line_of_code_are_turned() {
        let found =
            |line: &'static str| Vec::from_iter(wording(line).into_iter().map(|it| &line[it]));
        assert_eq!(found("קוביה 1:  1 // 2 = 0   0 למטה"), ["קוביה 1:", "0 למטה"]);
        assert_eq!(found("x = 2  # כי 7 // 3 = 2"), ["כי 7 // 3 = 2"]);
        assert_eq!(found("f(\"שורה טובה\", 1, \"לא\")"), ["שורה טובה", "לא"]);
    }
}
