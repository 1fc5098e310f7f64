//! Steps and results for other programs: CSV and JSON Lines.

use std::io::{self, Write};

use sudoku_explain::{Shape, Step};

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
    // Every index, ready-made. Four bytes are copied faster than some number of them.
    let digits: Vec<([u8; 4], usize)> = (0..Shape::MAX_SIZE).map(padded_digits).collect();
    let (mut chunk, mut used) = (vec![0; 2 * CHUNK], 0);
    for Step { cube_index, i, j, row, col, .. } in steps {
        let (line, mut length) = (&mut chunk[used..][..128], 0);
        let mut put = |bytes: &[u8], kept: usize| {
            line[length..][..bytes.len()].copy_from_slice(bytes);
            length += kept;
        };
        for (before, number) in before.into_iter().zip([cube_index, i, j, row, col]) {
            put(before.as_bytes(), before.len());
            put(&digits[number].0, digits[number].1);
        }
        put(end.as_bytes(), end.len());
        used += length;
        if used >= CHUNK {
            out.write_all(&chunk[..std::mem::take(&mut used)])?;
        }
    }
    out.write_all(&chunk[..used])
}

fn padded_digits(number: usize) -> ([u8; 4], usize) {
    let (mut padded, mut buffer) = ([0; 4], itoa::Buffer::new());
    let digits = buffer.format(number).as_bytes();
    padded[..digits.len()].copy_from_slice(digits);
    (padded, digits.len())
}
