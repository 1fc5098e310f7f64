//! JSON, JSON lines and notebooks, a value at a time, so that no document is ever held whole.

use std::cell::{Cell, RefCell};
use std::io::{self, Read};

use serde::de::{DeserializeSeed, Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};

use super::lines::{BufferedInput, LONGEST};
use super::{BoardProblem, Passed, Reader, Sink, code::Code};

struct Document<'a> {
    sink: &'a Sink<'a>,
    code: RefCell<Code<'a>>,
    /// A notebook's cell may give its source before its type.
    source: RefCell<Vec<(usize, String)>>,
    is_code: Cell<bool>,
    /// A notebook's picture may be of any length, as it is never kept.
    is_skipping: Cell<bool>,
    line: Cell<usize>,
    /// The bytes of the value being read, after one from before it.
    recent: RefCell<Vec<u8>>,
}

/// The parser takes a byte at a time, so counting here gives the line of each value.
struct Counted<'d, 'a>(BufferedInput<'a>, &'d Document<'a>);

impl Read for Counted<'_, '_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let (Document { sink, line, .. }, mut recent) = (self.1, self.1.recent.borrow_mut());
        if self.1.is_skipping.get() {
            let last = recent.len() - 1;
            recent.drain(..last);
        } else if recent.len() > LONGEST {
            sink.refuse(line.get(), BoardProblem::TooLong);
        }
        let count = if sink.stopped.get() { 0 } else { self.0.read(buffer)? };
        for &byte in &buffer[..count] {
            let last = recent[recent.len() - 1];
            let starts_a_line = last == b'\n' || (last == b'\r' && byte != b'\n');
            line.set(line.get() + usize::from(starts_a_line));
            recent.push(byte);
        }
        Ok(count)
    }
}

pub fn read<'a>(text: BufferedInput<'a>, sink: &'a Sink<'a>) -> io::Result<()> {
    let (code, recent) = (Code::new(sink).into(), vec![b' '].into());
    let (source, is_code, is_skipping) = Default::default();
    let document = Document { sink, code, source, is_code, is_skipping, line: 1.into(), recent };
    let mut parser = serde_json::Deserializer::from_reader(Counted(text, &document));
    while parser.end().is_err() && !sink.stopped.get() {
        match KeyedValue(&document, "").deserialize(&mut parser) {
            Err(error) if error.is_io() => return Err(error.into()),
            Err(error) if error.is_eof() => {
                sink.refuse(document.line.get(), BoardProblem::Unclosed)
            }
            Err(_) => sink.refuse(document.line.get(), BoardProblem::NotJson),
            Ok(()) => {}
        }
    }
    // A notebook that is cut short still gives its last cell.
    document.end_cell();
    Ok(())
}

/// A value, and the key that it stands under.
#[derive(Clone, Copy)]
struct KeyedValue<'d, 'a>(&'d Document<'a>, &'d str);

impl<'a> KeyedValue<'_, 'a> {
    /// Hands on what was just read, with its line, unless it is only the frame of a notebook.
    fn take<E>(self, data: impl FnOnce(&mut Code<'a>, usize, &str)) -> Result<(), E> {
        let Document { sink, code, line, recent, .. } = self.0;
        let bytes = recent.replace_with(|bytes| bytes[bytes.len() - 1..].into());
        let text = String::from_utf8_lossy(&bytes);
        // A word is taken as it was written, because a board of 81 digits fits no type of number.
        let mut words = text.rsplit(|c: char| !c.is_alphanumeric() && !".-+".contains(c));
        if sink.options.reader == Some(Reader::Json) {
            sink.see(line.get(), &text[text.ceil_char_boundary(1)..]);
            data(&mut code.borrow_mut(), line.get(), words.find(|w| !w.is_empty()).unwrap_or(""));
        }
        Ok(())
    }
}

impl<'de> DeserializeSeed<'de> for KeyedValue<'_, '_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, parser: D) -> Result<(), D::Error> {
        parser.deserialize_any(self)
    }
}

macro_rules! words {
    ($($visit:ident($($value:ty)?)),*) => {$(
        fn $visit<E>(self $(, _: $value)?) -> Result<(), E> {
            self.take(|code, line, word| code.literals.word(line, word))
        }
    )*};
}

impl<'de> Visitor<'de> for KeyedValue<'_, '_> {
    type Value = ();

    words!(visit_unit(), visit_bool(bool), visit_u64(u64), visit_i64(i64), visit_f64(f64));

    fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str("any value")
    }

    fn visit_str<E>(self, text: &str) -> Result<(), E> {
        self.take(|code, line, _| code.literals.string(line, text))?;
        let Document { sink, code, source, is_code, line, .. } = self.0;
        for text in text.lines().filter(|_| sink.options.reader == Some(Reader::Notebook)) {
            match self.1 {
                "cell_type" => is_code.set(text == "code"),
                "source" | "input" => source.borrow_mut().push((line.get(), text.into())),
                _ => code.borrow_mut().aside.pass_over(line.get(), text, Passed::NotCode),
            }
        }
        Ok(())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        self.take(|code, line, _| code.literals.sign(line, '['))?;
        while items.next_element_seed(self)?.is_some() {}
        self.take(|code, line, _| code.literals.sign(line, ']'))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<(), A::Error> {
        self.take(|code, line, _| "{:".chars().for_each(|sign| code.literals.sign(line, sign)))?;
        let (document, mut is_cell) = (self.0, false);
        let in_notebook = document.sink.options.reader == Some(Reader::Notebook);
        while let Some(key) = fields.next_key::<String>()? {
            self.take(|code, line, _| code.literals.string(line, &key))?;
            is_cell |= key == "source" || key == "input";
            if in_notebook && key.contains('/') && key != "text/plain" {
                document.is_skipping.set(true);
                fields.next_value::<IgnoredAny>()?;
                document.is_skipping.set(false);
            } else {
                fields.next_value_seed(KeyedValue(document, &key))?;
            }
        }
        if in_notebook && is_cell {
            document.end_cell();
        }
        self.take(|code, line, _| code.literals.sign(line, '}'))
    }
}

impl Document<'_> {
    fn end_cell(&self) {
        let mut code = self.code.borrow_mut();
        for (line, text) in self.source.take() {
            self.sink.see(line, &text);
            if self.is_code.get() {
                code.line(line, &text);
            } else {
                code.aside.pass_over(line, &text, Passed::NotCode);
            }
        }
        code.end();
    }
}
