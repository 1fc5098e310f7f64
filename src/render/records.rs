//! Steps and results for other programs: CSV and JSON Lines.

use std::io::{self, Write};

use sudoku_explain::Step;

use super::ascii;
use crate::words;

pub const CSV_HEADER: &str = "cube_index,i,j,row,col\n";

pub fn csv(out: &mut dyn Write, steps: impl Iterator<Item = Step>) -> io::Result<()> {
    out.write_all(CSV_HEADER.as_bytes())?;
    write_steps(out, steps, ["", ",", ",", ",", ","], "\n")
}

pub fn jsonl(out: &mut dyn Write, steps: impl Iterator<Item = Step>) -> io::Result<()> {
    let keys = [r#"{"cube_index":"#, r#","i":"#, r#","j":"#, r#","row":"#, r#","col":"#];
    write_steps(out, steps, keys, "}\n")
}

/// One JSON object on a line, with nothing in it that a terminal would act on.
pub fn json_line(
    out: &mut dyn Write,
    record: &impl serde::Serialize,
    only_ascii: bool,
) -> io::Result<()> {
    let line = ascii::escape(&serde_json::to_string(record)?, |c| {
        if only_ascii || words::is_unprintable(c) { ascii::in_json(c) } else { c.into() }
    });
    writeln!(out, "{}", line.replace('\x7f', "\\u007f"))
}

/// A trace can be a hundred million lines, so this skips `fmt` and writes in chunks.
#[inline(always)]
fn write_steps(
    out: &mut dyn Write,
    steps: impl Iterator<Item = Step>,
    before: [&str; 5],
    end: &str,
) -> io::Result<()> {
    const CHUNK: usize = 64 * 1024;
    let mut chunk = Vec::with_capacity(2 * CHUNK);
    let mut digits = itoa::Buffer::new();
    for Step { cube_index, i, j, row, col, .. } in steps {
        for (before, number) in before.into_iter().zip([cube_index, i, j, row, col]) {
            chunk.extend_from_slice(before.as_bytes());
            chunk.extend_from_slice(digits.format(number).as_bytes());
        }
        chunk.extend_from_slice(end.as_bytes());
        if chunk.len() >= CHUNK {
            out.write_all(&chunk)?;
            chunk.clear();
        }
    }
    out.write_all(&chunk)
}
