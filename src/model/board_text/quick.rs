//! The fast path, for lines that hold only 9×9 boards and short words, as large collections do.
//! A property test ties it to `one_line`.

use std::io::{self, BufRead};

use sudoku_explain::Board;

use super::counting::{BLOCK, BoardCounter, LANES};
use super::{BoardFinding, BoardReading, Options, Symbols, grids::GridGatherer, lines::Lines};
use super::{one_line::is_numbering, row::WIDEST_ROW};
use crate::model::sizes;

/// The next line, after taking any such lines before it.
pub fn next_line(lines: &mut Lines, grids: &mut GridGatherer) -> io::Result<Option<String>> {
    let Options { shape, symbols, .. } = lines.sink.options;
    let may_be_quick = shape.is_none_or(|shape| shape.size() == 9)
        && symbols.is_none_or(|symbols| symbols == Symbols::Decimal);
    let mut starts = Vec::new();
    while may_be_quick
        && !lines.sink.stopped.get()
        && boards_in(lines.text.buffer(), &mut starts).is_some()
    {
        grids.end();
        grids.after_whole = true;
        if lines.sink.options.only_counts {
            count_buffered(lines, &mut starts);
        } else {
            send_buffered(lines, &mut starts);
        }
        lines.text.fill_buf()?;
    }
    lines.next()
}

fn send_buffered(lines: &mut Lines, starts: &mut Vec<usize>) {
    let Options { shape, reader, .. } = lines.sink.options;
    let shape = shape.unwrap_or(sizes::usual(9));
    while !lines.sink.stopped.get()
        && let Some(length) = boards_in(lines.text.buffer(), starts)
    {
        lines.number += 1;
        for &start in starts.iter() {
            let values = lines.text.buffer()[start..][..81].iter().map(|b| b.saturating_sub(b'0'));
            let board = Board::new(shape, values.collect()).expect("81 digits are a 9×9 board");
            let reading =
                BoardReading { board, symbols: Symbols::Decimal, unframed: false, reader };
            lines.sink.send(lines.number, BoardFinding::Board(reading));
        }
        lines.text.consume(length);
    }
}

fn count_buffered(lines: &mut Lines, starts: &mut Vec<usize>) {
    let mut counter = BoardCounter::new();
    loop {
        let text = lines.text.buffer();
        let (length, taken) = if counter.add_block(text) {
            (BLOCK, LANES)
        } else if let Some(length) = boards_in(text, starts) {
            starts
                .iter()
                .filter_map(|&start| text[start..].first_chunk())
                .for_each(|board| counter.add(board));
            (length, 1)
        } else {
            return lines.sink.send(lines.number, BoardFinding::Counted(counter.finish()));
        };
        lines.number += taken;
        lines.text.consume(length);
    }
}

/// The length of the first line in `bytes`, if it is such a line. The places of its boards go to `starts`.
#[inline(always)]
pub fn boards_in(bytes: &[u8], starts: &mut Vec<usize>) -> Option<usize> {
    // No early exit and no branch, so that it vectorizes.
    let is_cell = |plain: bool, b: &u8| plain & (b.is_ascii_digit() | (*b == b'.'));
    let ends_word = |b: &u8| !b.is_ascii_alphanumeric() && !matches!(b, b'.' | b'-' | b'_');
    let (mut at, mut in_quotes, mut in_comment) = (0, false, false);
    starts.clear();
    if let Some((cells, [b'\n', ..])) = bytes.split_first_chunk::<81>()
        && cells.iter().fold(true, is_cell)
    {
        starts.push(0);
        return Some(82);
    }
    loop {
        let rest = &bytes[at..];
        if !in_comment && rest.first_chunk::<81>().is_some_and(|c| c.iter().fold(true, is_cell)) {
            starts.push(at);
            at += 82;
        } else {
            let word = &rest[..rest.iter().take(WIDEST_ROW + 1).position(ends_word)?];
            let is_name = || word.iter().any(|b| matches!(b, b'a'..=b'w' | b'A'..=b'W'));
            at += (word.len() < 20 || is_name()).then_some(word.len() + 1)?;
        }
        match bytes.get(at - 1)? {
            b'\n' => break,
            b'\r' if bytes.get(at) == Some(&b'\n') => {}
            b' ' | b'\t' | b',' | b';' | b':' | b'|' | b'=' | b'(' | b')' => {}
            b'"' => in_quotes = !in_quotes,
            b'#' if ends_word(rest.first()?) => in_comment |= !is_numbering(&bytes[at..]),
            b'/' => in_comment = true,
            _ => return None,
        }
    }
    // In fewer than 81 other bytes, no board can hide.
    (!starts.is_empty() && !in_quotes && at < 81 * (starts.len() + 1)).then_some(at)
}
