//! What `explain check` prints while it reads: a picture for one board, and a line each for many.

use std::io::Write;

use anyhow::Result;
use serde::Serialize;
use sudoku_explain::{Shape, Unit, Verdict};

use super::found::FoundBoard;
use crate::cli::format::Format;
use crate::cli::output::write_scenes;
use crate::model::board_text::{BoardReading, Reader, Symbols};
use crate::render::records;
use crate::render::terminal::Ink;
use crate::scene::{Pane, Role, Text, say};
use crate::views::check::tally::{self, Tally};
use crate::views::check::{self, Check};

pub struct CheckPrinter<'a> {
    out: &'a mut dyn Write,
    format: Format,
    ink: Ink,
    summary: bool,
    /// The first board and its line, held back until it is known whether it is alone.
    first: Option<(Check, Text)>,
    seen: usize,
    /// The last reading announced, so that only a change is.
    announced: Option<(Shape, Symbols, bool, Option<Reader>)>,
}

impl<'a> CheckPrinter<'a> {
    pub fn new(out: &'a mut dyn Write, format: Format, ink: Ink, summary: bool) -> Self {
        let ink = Ink { color: ink.color && format == Format::Text, ..ink };
        Self { out, format, ink, summary, first: None, seen: 0, announced: None }
    }

    #[inline]
    pub fn add(&mut self, found: FoundBoard) -> Result<()> {
        if self.summary {
            return Ok(());
        }
        if self.format == Format::Jsonl {
            return Ok(records::json_line(self.out, &record(&found), self.ink.ascii)?);
        }
        let line = tally::board_line(found.number, &found.place(), found.reading);
        self.seen += 1;
        if self.seen == 1 {
            self.first = Some((found.into_view(), line));
            return Ok(());
        }
        if let Some((first, line)) = self.first.take() {
            self.list(&first.reading, &line)?;
        }
        self.list(found.reading, &line)
    }

    fn list(&mut self, reading: &BoardReading, line: &Text) -> Result<()> {
        let how = Some((reading.board.shape(), reading.symbols, reading.unframed, reading.reader));
        if std::mem::replace(&mut self.announced, how) != how {
            self.line(&Role::Quiet.on(check::how_read(reading).and(":")))?;
        }
        self.line(line)
    }

    fn line(&mut self, line: &Text) -> Result<()> {
        Ok(writeln!(self.out, "{}", self.ink.paint(line))?)
    }

    pub fn finish(mut self, tally: Tally) -> Result<()> {
        match (self.first.take(), self.format) {
            (_, Format::Jsonl) if self.summary => records::json_line(self.out, &tally, true)?,
            (_, Format::Jsonl) => {}
            (Some((only, _)), format) => {
                let mut scene = only.verdict(usize::MAX);
                scene
                    .below
                    .push(Pane::pointer(say!("Next, watch it being checked: add **`--steps`**")));
                write_scenes(self.out, format, [scene], self.ink)?;
            }
            (None, _) if self.summary => self.line(&tally.line())?,
            (None, _) => {
                self.line(&tally.line())?;
                tally.advice().try_for_each(|advice| self.line(&advice))?;
            }
        }
        Ok(())
    }
}

#[derive(Serialize)]
struct BoardRecord<'a> {
    file: &'a str,
    line: usize,
    size: usize,
    shape: String,
    symbols: String,
    reader: Option<Reader>,
    verdict: String,
    conflicts: Vec<ConflictRecord>,
    #[serde(skip_serializing_if = "Option::is_none")]
    clean_with_shape: Option<String>,
}

#[derive(Serialize)]
struct ConflictRecord {
    unit: &'static str,
    index: usize,
    value: u8,
    symbol: String,
    cells: Vec<(usize, usize)>,
}

fn record<'a>(found: &FoundBoard<'a>) -> BoardRecord<'a> {
    let BoardReading { board, symbols, .. } = found.reading;
    let conflicted = found.verdict == Verdict::Conflict;
    let conflicts = conflicted.then(|| board.conflicts()).into_iter().flatten().map(|conflict| {
        let (unit, index) = match conflict.unit {
            Unit::Row(index) => ("row", index),
            Unit::Col(index) => ("col", index),
            Unit::Cube(index) => ("cube", index),
        };
        let symbol = symbols.write(conflict.value);
        ConflictRecord { unit, index, value: conflict.value, symbol, cells: conflict.cells }
    });
    BoardRecord {
        file: found.file,
        line: found.line,
        size: board.shape().size(),
        shape: board.shape().to_string(),
        symbols: symbols.range(board.shape().size()),
        reader: found.reading.reader,
        verdict: found.verdict.to_string(),
        conflicts: conflicts.collect(),
        clean_with_shape: conflicted
            .then(|| check::kinder_shape(board))
            .flatten()
            .map(|shape| shape.to_string()),
    }
}
