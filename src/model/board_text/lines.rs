//! Bytes to lines, in bounded memory, whatever the encoding and the line ends.

use std::io::{self, BufRead, BufReader, Cursor, Read};

use encoding_rs::{UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::{BoardProblem, Sink};

/// The most bytes in a line, a table's record or a JSON value that is read.
pub const LONGEST: usize = 1 << 20;

pub type BufferedInput<'a> = BufReader<&'a mut dyn Read>;

pub fn decoded(mut source: impl Read) -> io::Result<impl Read> {
    let mut first = Vec::new();
    source.by_ref().take(4).read_to_end(&mut first)?;
    // Without a byte order mark, UTF-16 still shows in the zero halves of its ASCII characters.
    let unmarked = match first[..] {
        [1..=127, 0, 1..=127, 0] => Some(UTF_16LE),
        [0, 1..=127, 0, 1..=127] => Some(UTF_16BE),
        _ => None,
    };
    let mut builder = DecodeReaderBytesBuilder::new();
    builder.encoding(unmarked).bom_override(true).utf8_passthru(true).strip_bom(true);
    Ok(builder.build(Cursor::new(first).chain(source)))
}

/// Ends each read at the end of a line if it can, so that the fast path finds none cut in two.
pub struct WholeLines<R> {
    source: R,
    held_back: Vec<u8>,
}

impl<R> WholeLines<R> {
    pub fn new(source: R) -> Self {
        Self { source, held_back: Vec::new() }
    }
}

impl<R: Read> Read for WholeLines<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let held = self.held_back.len().min(buffer.len());
        let fresh = if held < buffer.len() { self.source.read(&mut buffer[held..])? } else { 0 };
        buffer[..held].copy_from_slice(self.held_back.drain(..held).as_slice());
        let last_end = memchr::memrchr(b'\n', &buffer[held..][..fresh]);
        let given = held + last_end.map_or(fresh, |at| at + 1);
        self.held_back.extend(&buffer[given..held + fresh]);
        Ok(given)
    }
}

pub struct Lines<'a> {
    pub text: BufferedInput<'a>,
    /// How many lines have been taken.
    pub number: usize,
    pub sink: &'a Sink<'a>,
}

impl Lines<'_> {
    /// The next line, without its `\n`, `\r\n` or `\r`.
    pub fn next(&mut self) -> io::Result<Option<String>> {
        let mut line = Vec::new();
        self.number += 1;
        while !self.sink.stopped.get() {
            let buffer = self.text.fill_buf()?;
            let stop = memchr::memchr3(b'\n', b'\r', 0, buffer);
            let (length, end) = stop.map_or((buffer.len(), None), |at| (at, Some(buffer[at])));
            line.extend_from_slice(&buffer[..length]);
            self.text.consume(length + usize::from(end.is_some()));
            if end == Some(b'\r') && self.text.fill_buf()?.starts_with(b"\n") {
                self.text.consume(1);
            }
            match end {
                _ if line.len() > LONGEST => self.sink.refuse(self.number, BoardProblem::TooLong),
                Some(0) => self.sink.refuse(self.number, BoardProblem::NotText),
                None if length > 0 => {}
                None if line.is_empty() => break,
                _ => {
                    // Joined files have byte order marks inside, and Ctrl-Z ends old DOS files.
                    let unseen = ['\u{feff}', '\u{1a}', '\u{200b}'];
                    let line = String::from_utf8_lossy(&line);
                    self.sink.see(self.number, &line);
                    return Ok(Some(line.trim_matches(unseen).into()));
                }
            }
        }
        Ok(None)
    }
}
