//! Bytes to lines, in bounded memory, whatever the encoding and the line ends.

use std::io::{self, BufRead, BufReader, Cursor, Read};

use encoding_rs::{UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::{Problem, Sink};

/// The most bytes in a line, a table's record or a JSON value that is read.
pub const LONGEST: usize = 1 << 20;
const HEAD: usize = 64 * 1024;

pub type Text<'a> = BufReader<Box<dyn Read + 'a>>;

/// The start of the text, to choose a reader by, and the whole of it.
pub fn decode<'a>(mut source: impl Read + 'a) -> io::Result<(String, Text<'a>)> {
    let (mut first, mut head) = (Vec::new(), Vec::new());
    source.by_ref().take(4).read_to_end(&mut first)?;
    // Without a byte order mark, UTF-16 still shows in the zero halves of its ASCII characters.
    let unmarked = match first[..] {
        [1..=127, 0, 1..=127, 0] => Some(UTF_16LE),
        [0, 1..=127, 0, 1..=127] => Some(UTF_16BE),
        _ => None,
    };
    let mut decoded = DecodeReaderBytesBuilder::new()
        .encoding(unmarked)
        .bom_override(true)
        .utf8_passthru(true)
        .strip_bom(true)
        .build(Cursor::new(first).chain(source));
    // A terminal that is read again after its end waits for more.
    let ended = decoded.by_ref().take(HEAD as u64).read_to_end(&mut head)? < HEAD;
    let start = String::from_utf8_lossy(&head).into_owned();
    let whole = Cursor::new(head).chain(decoded.take(if ended { 0 } else { u64::MAX }));
    Ok((start, BufReader::with_capacity(HEAD, Box::new(whole))))
}

/// The same for text that needs no decoding, so that a page's engine needs no tables of encodings.
pub fn of_text(text: &str) -> (String, Text<'_>) {
    (text[..text.floor_char_boundary(HEAD)].into(), BufReader::new(Box::new(text.as_bytes())))
}

pub struct Lines<'a> {
    pub text: Text<'a>,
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
                _ if line.len() > LONGEST => self.sink.refuse(self.number, Problem::TooLong),
                Some(0) => self.sink.refuse(self.number, Problem::NotText),
                None if length > 0 => {}
                None if line.is_empty() => break,
                _ => {
                    // Joined files have byte order marks inside, and Ctrl-Z ends old DOS files.
                    let unseen = ['\u{feff}', '\u{1a}', '\u{200b}'];
                    return Ok(Some(String::from_utf8_lossy(&line).trim_matches(unseen).into()));
                }
            }
        }
        Ok(None)
    }
}
