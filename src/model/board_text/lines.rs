//! Bytes to lines, in bounded memory, whatever the encoding and the line ends.

use std::io::{self, Cursor, Read};

use encoding_rs::{UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;

const LONGEST_LINE: usize = 1 << 20;
const CHUNK: usize = 64 * 1024;

pub enum Next<'a> {
    Line(&'a [u8]),
    End,
    /// The rest of the input is not read, for this reason.
    Refused(&'static str),
}

pub struct Lines<'a> {
    source: Box<dyn Read + 'a>,
    buffer: Vec<u8>,
    /// The unread part of the buffer.
    start: usize,
    end: usize,
    after_return: bool,
}

impl<'a> Lines<'a> {
    pub fn new(mut source: impl Read + 'a) -> io::Result<Self> {
        let mut head = Vec::new();
        source.by_ref().take(4).read_to_end(&mut head)?;
        // Without a byte order mark, UTF-16 still shows in the zero halves of its ASCII characters.
        let unmarked = match head[..] {
            [1..=127, 0, 1..=127, 0] => Some(UTF_16LE),
            [0, 1..=127, 0, 1..=127] => Some(UTF_16BE),
            _ => None,
        };
        let decoded = DecodeReaderBytesBuilder::new()
            .encoding(unmarked)
            .bom_override(true)
            .utf8_passthru(true)
            .strip_bom(true)
            .build(Cursor::new(head).chain(source));
        Ok(Self {
            source: Box::new(decoded),
            buffer: vec![0; CHUNK],
            start: 0,
            end: 0,
            after_return: false,
        })
    }

    /// Takes the next line without searching for its end, if it is at hand, is `N` bytes long and
    /// `parse` accepts it. `parse` must refuse a line end.
    #[inline]
    pub fn next_if<const N: usize, T>(
        &mut self,
        parse: impl FnOnce(&[u8; N]) -> Option<T>,
    ) -> Option<T> {
        let (line, after) = self.buffer[self.start..self.end].split_first_chunk()?;
        let ending = match after {
            [b'\n', ..] => 1,
            [b'\r', b'\n', ..] => 2,
            _ => return None,
        };
        let parsed = parse(line)?;
        (self.start, self.after_return) = (self.start + N + ending, false);
        Some(parsed)
    }

    /// The next line, without its `\n`, `\r\n` or `\r`.
    pub fn next(&mut self) -> io::Result<Next<'_>> {
        let mut searched = 0;
        loop {
            self.skip_line_feed();
            let unread = &self.buffer[self.start..self.end];
            let stop =
                memchr::memchr3(b'\n', b'\r', 0, &unread[searched..]).map(|at| searched + at);
            searched = stop.unwrap_or(unread.len());
            if searched > LONGEST_LINE {
                return Ok(Next::Refused(
                    "this line is longer than 1 MiB, so the file is not read further",
                ));
            }
            if stop.is_some_and(|at| unread[at] == 0) {
                return Ok(Next::Refused("this is not a text file. Save the board as text or CSV"));
            }
            if stop.is_none() && self.refill()? {
                continue;
            }
            if self.start == self.end {
                return Ok(Next::End);
            }
            let line = self.start..self.start + searched;
            self.after_return = stop.is_some() && self.buffer[line.end] == b'\r';
            self.start = line.end + usize::from(stop.is_some());
            self.skip_line_feed();
            return Ok(Next::Line(&self.buffer[line]));
        }
    }

    /// The second half of a `\r\n`, which may only arrive with the next read.
    fn skip_line_feed(&mut self) {
        if self.start < self.end && std::mem::take(&mut self.after_return) {
            self.start += usize::from(self.buffer[self.start] == b'\n');
        }
    }

    /// Whether there was any more to read.
    #[cold]
    fn refill(&mut self) -> io::Result<bool> {
        self.buffer.copy_within(self.start..self.end, 0);
        (self.start, self.end) = (0, self.end - self.start);
        self.buffer.resize(self.buffer.len().max(self.end + CHUNK), 0);
        loop {
            match self.source.read(&mut self.buffer[self.end..]) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                result => {
                    let count = result?;
                    self.end += count;
                    return Ok(count > 0);
                }
            }
        }
    }
}
