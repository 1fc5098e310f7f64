//! Finds rows among the lists and strings of a program or a JSON document.

use super::grids::{GridGatherer, Trust};
use super::leftovers::NOTICED;
use super::mark::{self, CellMark};
use super::row::{self, MOST_CELLS, Row};
use super::{BoardFinding, BoardProblem, Sink, one_line};

const DEEPEST: usize = 16;

pub struct Literals<'a> {
    grids: GridGatherer<'a>,
    open: Vec<List>,
    /// How many lists were open around the last row, and the line on which it ended.
    last: (usize, usize),
    written: Written,
    after_word: bool,
}

/// The rows of one grid are all written the same way.
#[derive(Clone, Copy, PartialEq)]
enum Written {
    InList,
    InString,
    Bare,
}

#[derive(Default)]
struct List {
    line: usize,
    bracket: char,
    marks: Vec<CellMark>,
    rows: usize,
    /// The fewest values that make it a row.
    least: usize,
    /// It has keys or operators, so its values are no row, and its short strings are ids and dates.
    has_keys: bool,
}

impl<'a> Literals<'a> {
    pub fn new(sink: &'a Sink<'a>) -> Self {
        let grids = GridGatherer::new(sink, Trust::Likely);
        Self { grids, open: Vec::new(), last: (0, 0), written: Written::InList, after_word: false }
    }

    pub fn sign(&mut self, line: usize, sign: char) {
        // A statement such as `color(0, 0, 0, 1)` is no row of a small board.
        let is_call = std::mem::take(&mut self.after_word) && sign == '(';
        let is_statement = is_call && self.open.last().is_none_or(|list| list.bracket == '{');
        let least = if is_statement { 9 } else { 4 };
        match (sign, self.open.len(), self.open.last_mut()) {
            ('[' | '{' | '(', DEEPEST, _) => self.grids.sink.refuse(line, BoardProblem::TooDeep),
            ('[' | '{' | '(', ..) => {
                self.open.push(List { line, bracket: sign, least, ..List::default() })
            }
            (']' | '}' | ')', ..) => self.close(line, sign),
            (':' | '=' | ';' | '<' | '>' | '%' | '&', _, Some(list)) => {
                list.has_keys = !"=;".contains(sign)
            }
            _ => {}
        }
    }

    fn close(&mut self, line: usize, bracket: char) {
        let is_closed = |list: &List| "[(".find(list.bracket) == "])".find(bracket);
        let at = self.open.iter().rposition(is_closed).unwrap_or(self.open.len());
        let Some(list) = self.open.drain(at..).next() else { return };
        // A row whose blanks have a name, such as `EMPTY`, may have few digits.
        if list.marks.len() == 9 && list.marks.iter().any(CellMark::is_figure) && !list.is_data() {
            self.grids.sink.leftovers.borrow_mut().add(list.line, 9);
        }
        let name = self.open.last_mut().and_then(|parent| parent.marks.last_mut());
        if let ('(', [only], Some(name @ CellMark::Unknown(_))) =
            (list.bracket, &list.marks[..], name)
        {
            // A wrapped number, such as `np.int64(5)`.
            *name = only.clone();
        } else if (list.rows, list.has_keys) == (0, false)
            && let Some(marks) =
                row::mostly_cells(list.marks).filter(|marks| marks.len() >= list.least)
        {
            self.take_row(Row { last_line: line, ..Row::new(list.line, marks) });
        } else if list.rows > 1 {
            self.grids.end();
        } else if let Some(parent) = self.open.last_mut() {
            // A row may be wrapped too, as in `list("53..7....")`.
            parent.rows += list.rows;
        }
    }

    fn take_row(&mut self, mut row: Row) {
        self.turn_to(Written::InList);
        self.before_row(row.line, row.last_line);
        // In a list, a row of blanks is never a divider.
        if row.filler().is_some() {
            row.marks.fill(CellMark::Blank('.'));
        }
        // The rest of a sparse board may be shorthand, such as `[0] * 9`.
        let blanks = row.count(|mark| mark.least_size() == 0);
        let is_in_a_list = self.open.last().is_some_and(|list| list.bracket != '(');
        if row.width() == 9 && (4..9).contains(&blanks) && is_in_a_list {
            self.grids.sink.leftovers.borrow_mut().add(row.line, NOTICED);
        }
        self.grids.push(row);
    }

    /// The rows of one grid lie equally deep, on lines close together, and in one list if in any.
    fn before_row(&mut self, first_line: usize, last_line: usize) {
        let (depth, line) = std::mem::replace(&mut self.last, (self.open.len(), last_line));
        let is_first = match &self.open[..] {
            // C++ puts two pairs of braces around each row.
            [.., outer, _] if outer.rows > 0 && outer.marks.is_empty() => false,
            open => open.last().is_some_and(|list| list.rows == 0 && list.bracket != '('),
        };
        if is_first || depth != self.open.len() || first_line > line + 5 {
            self.grids.end();
        }
        if let Some(list) = self.open.last_mut() {
            list.rows += 1;
        }
    }

    fn turn_to(&mut self, written: Written) {
        if std::mem::replace(&mut self.written, written) != written {
            self.grids.end();
        }
    }

    pub fn word(&mut self, line: usize, word: &str) {
        self.after_word = true;
        // Each of a test's assertions is about a row of its own.
        if word.contains("assert") || word == "expect" {
            self.grids.end();
        }
        let untyped = word
            .split_once(['u', 'i'])
            .map(|(number, _)| number)
            .filter(|n| n.parse::<u8>().is_ok())
            .unwrap_or(word);
        let is_digits = !word.contains(|c: char| c.is_alphabetic() && c != 'x')
            && !word.starts_with("0x")
            && word.matches('.').count() != 1;
        match self.open.last_mut() {
            _ if (word.len() >= 16 && is_digits) || word.len() > 80 => self.string(line, word),
            Some(list) if list.marks.len() < MOST_CELLS => {
                list.marks.push(CellMark::of_field(untyped))
            }
            _ => {}
        }
    }

    /// A string that starts and ends on one line of the file.
    pub fn string(&mut self, line: usize, text: &str) {
        // A space is a blank in a string of just 81 cells, unless it stands between every two.
        let is_spaced = text.len() == 81
            && text.trim().contains("  ")
            && text.bytes().all(|b| b == b' ' || b.is_ascii_digit());
        let text = &if is_spaced { text.replace(' ', ".") } else { text.into() };
        let has_keys = self.open.last().is_some_and(|list| list.has_keys);
        let is_row = row::is_cells(text) || one_line::long(line, text).next().is_some();
        let is_row = is_row && !text.contains(['\\', '%']);
        let is_id_or_date = has_keys && text.len() < 15;
        if (is_row && !is_id_or_date) || text.trim().contains('\n') {
            self.before_row(line, line);
            self.text(line, text, has_keys);
        } else if let Some(list) = self.open.last_mut().filter(|list| list.marks.len() < MOST_CELLS)
        {
            list.marks.push(CellMark::of_field(text));
        }
    }

    /// The lines of a string, or some of them.
    pub fn text(&mut self, line: usize, text: &str, is_last: bool) {
        self.turn_to(Written::InString);
        text.strip_suffix('\n')
            .unwrap_or(text)
            .split('\n')
            .for_each(|text| self.grids.line(line, text));
        if is_last {
            self.grids.end();
        }
    }

    /// Takes a line that is no part of any list, as in a here-document or a page of notes.
    pub fn take_if_bare(&mut self, line: usize, text: &str) -> bool {
        self.after_word = false;
        let is_fields = self.open.is_empty() && text.matches("\",").count() >= 3;
        let is_sign = |c| "[]{}()".contains(c) || (mark::is_quote(c) && !is_fields);
        let is_outside = |list: &List| !text.contains([',', ':', ';']) && !list.is_data();
        // Rows with `*` for a blank and `/` between them open no comment.
        let is_slashed =
            !text.starts_with('/') && text.chars().all(|c| c.is_ascii_digit() || "*/".contains(c));
        let is_bare = !text.contains(is_sign)
            && (!text.contains("/*") || is_slashed)
            && self.open.last().is_none_or(is_outside);
        if !text.trim().is_empty() && (is_bare || self.written == Written::Bare) {
            self.turn_to(if is_bare { Written::Bare } else { Written::InList });
        }
        if is_bare {
            self.grids.line(line, text);
        }
        is_bare
    }

    pub fn end(&mut self) {
        self.grids.end();
        if let Some(list) = self.open.drain(..).next_back().filter(|l| l.rows == 0 && l.is_data()) {
            self.grids.sink.send(list.line, BoardFinding::Problem(BoardProblem::Unclosed));
        }
    }
}

impl List {
    fn is_data(&self) -> bool {
        self.marks.len() > 1 && row::mostly_cells(self.marks.clone()).is_some()
    }
}
