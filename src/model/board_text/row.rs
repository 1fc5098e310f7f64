//! Cuts one line of a grid into cells: by delimiter, by bars, by spaces, or a character each.

use super::mark::{self, CellMark, EMPTY};
use crate::model::sizes::LARGEST_DRAWN;
use crate::words;

/// More cells than this are not counted: no board has so many.
pub const MOST_CELLS: usize = LARGEST_DRAWN * LARGEST_DRAWN + 2;
/// Any wider and a row cannot be a row, even with labels and margins around it.
pub const WIDEST_ROW: usize = LARGEST_DRAWN + 4;

#[derive(Debug, Clone)]
pub struct Row {
    pub line: usize,
    /// A list may go on over several.
    pub last_line: usize,
    pub marks: Vec<CellMark>,
    /// A firm row is surely part of a board. Any other may be a title, unless a grid needs it.
    pub firm: bool,
    /// It also reads as one short number: a count, a year or a rating.
    pub numeric: bool,
    pub is_one_word: bool,
    pub after_gap: bool,
}

impl Row {
    pub fn new(line: usize, marks: Vec<CellMark>) -> Self {
        // No title is a dozen numbers, even if some are too large to be cells.
        let only_numbers =
            marks.len() >= 12 && marks.iter().all(|m| matches!(m, CellMark::Number(_)));
        let firm = only_numbers || (marks.len() >= 4 && marks.iter().all(CellMark::is_plausible));
        Self {
            line,
            last_line: line,
            marks,
            firm,
            numeric: false,
            is_one_word: false,
            after_gap: false,
        }
    }

    pub fn count(&self, test: impl Fn(&CellMark) -> bool) -> usize {
        self.marks.iter().filter(|mark| test(mark)).count()
    }

    pub fn width(&self) -> usize {
        self.marks.len()
    }

    /// The cell, if the line holds only one.
    pub fn lone_cell(&self) -> Option<CellMark> {
        match self.marks[..] {
            [CellMark::Number(tens), CellMark::Number(ones)] => {
                Some(CellMark::Number(10 * tens + ones))
            }
            [CellMark::Blank('-'), CellMark::Number(1)] => Some(CellMark::Blank('.')),
            _ => self.marks.first().filter(|_| self.width() == 1).cloned(),
        }
    }

    /// The character of a line such as `---------` or `,,,,,,,,`: an empty row, or only a divider.
    pub fn filler(&self) -> Option<char> {
        let CellMark::Blank(c) = *self.marks.first()? else { return None };
        (c != '.' && self.marks.iter().all(|mark| *mark == CellMark::Blank(c))).then_some(c)
    }

    /// Whether it is more like a damaged row than like words: half figures, or nearly all symbols.
    pub fn resembles_cells(&self) -> bool {
        let (width, strays) = (self.width(), self.count(|mark| mark.least_size() > self.width()));
        2 * self.count(CellMark::is_figure) >= width || (width >= 16 && 8 * strays <= width)
    }
}

pub fn marks(rows: &[Row]) -> impl Iterator<Item = &CellMark> {
    rows.iter().flat_map(|row| &row.marks)
}

pub fn column(rows: &[Row], col: usize) -> impl Iterator<Item = &CellMark> {
    rows.iter().map(move |row| &row.marks[col])
}

pub fn is_bar(c: char) -> bool {
    matches!(c, '|' | '!' | '¦' | '│' | '┃' | '║' | '┆' | '┊' | '╎')
}

/// A border or divider. Dots alone are blanks.
pub fn is_rule(text: &str) -> bool {
    let is_drawn = |c: char| "-=_*~+".contains(c) || (('─'..='╿').contains(&c) && !is_bar(c));
    !text.contains(char::is_alphanumeric) && (!text.contains(['.', '·']) || text.contains(is_drawn))
}

pub fn split(line: usize, text: &str) -> Option<Row> {
    // Mail and Markdown put this before a quoted line.
    let text = text.strip_prefix("> ").unwrap_or(text);
    if let Some(marks) = listed(text).or_else(|| by_delimiter(text)).or_else(|| by_bars(text)) {
        return Some(Row::new(line, marks));
    }
    let is_sign = |c: char| is_bar(c) || mark::is_quote(c) || ",;/+".contains(c);
    let separates = |c: char| c.is_whitespace() || is_sign(c);
    let tokens: Vec<_> = text.split(separates).filter(|t| !t.is_empty()).take(MOST_CELLS).collect();
    let spaced = by_spaces(text, &tokens).map(|marks| Row::new(line, marks));
    let (row, bare) = (spaced.or_else(|| packed(line, &tokens))?, text.trim_matches(separates));
    let is_number = bare.starts_with(char::is_numeric) && bare.parse::<f64>().is_ok();
    Some(Row { numeric: is_number && bare.len() <= 8, firm: row.firm && !is_date(bare), ..row })
}

/// Whether a program's string is a row or more of cells, and not words or one value.
pub fn is_cells(text: &str) -> bool {
    let is_row = |row: Row| row.width() >= 4 && (row.firm || row.resembles_cells());
    text.len() >= 4 && (!text.contains(char::is_alphabetic) || split(0, text).is_some_and(is_row))
}

/// The marks, if at least three in four could be cells.
pub fn mostly_cells(marks: Vec<CellMark>) -> Option<Vec<CellMark>> {
    let cells = marks.iter().filter(|mark| mark.is_plausible() || mark.is_figure()).count();
    (4 * cells >= 3 * marks.len()).then_some(marks)
}

/// The cells after a bracket, where a list is only quoted, as in a comment or a field.
pub fn listed(text: &str) -> Option<Vec<CellMark>> {
    let cells = text.split_once(['[', '{', '('])?.1.split(|c| "[]{}(),; \t".contains(c));
    let marks = cells.filter(|cell| !cell.is_empty()).take(MOST_CELLS).map(CellMark::of_field);
    mostly_cells(marks.collect()).filter(|marks| marks.len() >= 4)
}

/// A cell a field, as a spreadsheet saves it. An empty field is a blank.
pub fn of_fields(fields: &[&str]) -> Option<Vec<CellMark>> {
    // One packed row among empty fields is a row of its own, not a cell.
    let mut filled = fields.iter().map(|f| mark::unquoted(f)).filter(|field| !field.is_empty());
    let is_packed = |only: &str| only.len() >= 4 && !CellMark::of_field(only).is_plausible();
    let is_one_row = filled.next().is_some_and(is_packed) && filled.next().is_none();
    let marks = fields.iter().take(MOST_CELLS).map(|field| CellMark::of_field(field));
    mostly_cells(marks.collect()).filter(|marks| marks.len() >= 4 && !is_one_row)
}

/// The same, where one line or string of a file that is no table has delimiters.
fn by_delimiter(text: &str) -> Option<Vec<CellMark>> {
    let delimiter = [';', ',', '\t'].into_iter().find(|&d| text.matches(d).nth(2).is_some())?;
    let text = if delimiter == ';' { text } else { text.trim_end_matches([';', ' ']) };
    of_fields(&text.split(delimiter).take(MOST_CELLS).collect::<Vec<_>>())
}

/// Tables in which a blank is a space: `|   | 5 |` or `| 5 3   |   7   |`.
fn by_bars(text: &str) -> Option<Vec<CellMark>> {
    let inner = text.trim().strip_prefix(is_bar).and_then(|rest| rest.strip_suffix(is_bar));
    let parts: Vec<&str> = inner.unwrap_or(text).split(is_bar).take(MOST_CELLS).collect();
    // A doubled bar is one thick line, unless no cell is padded at all.
    let padded = parts.iter().any(|part| part.contains(' '));
    let parts: Vec<&str> = parts.into_iter().filter(|part| !padded || !part.is_empty()).collect();
    if let Some(pitch) = pitch(&parts) {
        let starts = || (1..parts[0].len()).step_by(pitch).map(|at| at - pitch / 4);
        let cells = parts.iter().flat_map(|part| starts().map(|at| &part[at..at + pitch - 1]));
        return Some(cells.take(MOST_CELLS).map(CellMark::of_field).collect());
    }
    let cell = |part: &&str| {
        // Markdown tables may set a given in bold.
        let is_bold = padded && part.contains("**") && part.contains(char::is_alphanumeric);
        match CellMark::of_field(if is_bold { part.trim().trim_matches('*') } else { part }) {
            CellMark::Number(n) if n as usize > parts.len() || part.contains('.') => None,
            CellMark::Number(..=9) if !padded && part.len() > 1 => None,
            mark => Some(mark).filter(CellMark::is_plausible),
        }
    };
    parts.iter().map(cell).collect::<Option<_>>().filter(|_| parts.len() >= 4)
}

/// How many characters each cell takes, if the parts between bars are boxes with cells in fixed columns.
fn pitch(parts: &[&str]) -> Option<usize> {
    let (length, boxes) = (parts.first()?.len(), parts.len());
    let is_regular = |&pitch: &usize| {
        // At the widest, each cell has a space on both sides, and one more where a bar would be.
        let (skip, fits) = match pitch {
            4 => (3, boxes > 2 && length + 1 == 4 * boxes),
            _ => (0, length > pitch && length % pitch == 1),
        };
        let is_spaced = |part: &str| part.bytes().skip(skip).step_by(pitch).all(|b| b == b' ');
        fits && (2..=6).contains(&boxes) && parts.iter().all(|p| p.len() == length && is_spaced(p))
    };
    // A sparse row can fit several, and boxes are nearly square.
    (2..=4).filter(is_regular).min_by_key(|pitch| ((length + pitch / 4) / pitch).abs_diff(boxes))
}

fn by_spaces(text: &str, tokens: &[&str]) -> Option<Vec<CellMark>> {
    // NumPy's savetxt writes 5.000e+00, and the sign would cut it in two.
    if text.contains("e+0") {
        return of_fields(&text.split_whitespace().take(MOST_CELLS).collect::<Vec<_>>());
    }
    let mark = |token: &&str| match *token {
        ".." | "--" | "__" if tokens.len() >= 10 => CellMark::of_field(&token[..1]),
        // `5..` and `53.` are cells packed together, not numbers.
        _ if token.len() > 1 && token.contains('.') && !token.ends_with(".0") => {
            CellMark::Unknown(words::excerpt(token).into())
        }
        _ => CellMark::of_field(token),
    };
    let marks: Vec<CellMark> = tokens.iter().map(mark).collect();
    // Equal groups such as `12 34` or `005 070` are packed too, unless they are padded numbers.
    let grouped = tokens.iter().all(|token| token.len() == tokens[0].len() && token.len() > 1);
    let fit = marks.len() >= 4 && marks.iter().all(|mark| mark.least_size() <= marks.len());
    let padded = fit && tokens.iter().all(|token| token.len() == 2 || token.ends_with(".0"));
    let all_words = marks.iter().all(|mark| *mark == CellMark::Blank(EMPTY));
    let is_cells = 4 * marks.iter().filter(|mark| mark.is_plausible()).count() >= 3 * marks.len();
    (marks.len() > 1 && is_cells && (!grouped || padded || all_words)).then_some(marks)
}

/// A character a cell, perhaps in groups.
pub fn packed(line: usize, groups: &[&str]) -> Option<Row> {
    let chars = || groups.iter().flat_map(|group| group.chars());
    let mut row = Row::new(line, chars().take(MOST_CELLS).map(CellMark::of_char).collect());
    row.is_one_word = groups.len() == 1;
    let letters = || chars().filter(|c| c.is_alphabetic() && !matches!(c, 'x' | 'X'));
    if letters().next().is_some() {
        let is_uneven = groups.iter().any(|group| group.len() != groups[0].len());
        if is_uneven || are_column_names(groups) || is_hash(groups[0]) {
            return None;
        }
        let one_case = letters().all(char::is_uppercase) || letters().all(char::is_lowercase);
        row.firm &= one_case && row.marks.iter().all(|mark| mark.least_size() <= row.width());
    }
    (row.width() > 0).then_some(row)
}

/// `c0 c1 c2 c3`, `col1 col2…` or `A1 B1…`.
fn are_column_names(groups: &[&str]) -> bool {
    let is_name = |group: &&str| {
        let stem = group.trim_end_matches(|c: char| c.is_ascii_digit());
        let alike = (stem.len() == 1 && group.len() == 2) || groups[0].starts_with(stem);
        stem.len() < group.len() && stem.starts_with(char::is_alphabetic) && alike
    };
    groups.len() >= 4 && groups.iter().all(is_name)
}

fn is_date(text: &str) -> bool {
    let day = text.split([' ', 'T']).next().unwrap_or(text);
    let parts: Vec<&str> = day.splitn(4, ['-', '/', '.']).collect();
    let is_year = |part: &str| part.len() == 4 && matches!(part.parse(), Ok(1900..2100));
    let is_numbers = day.len() <= 10 && parts.iter().all(|part| part.parse::<u32>().is_ok());
    is_numbers && matches!(parts[..], [first, _, last] if is_year(first) || is_year(last))
}

/// A checksum or a UUID.
fn is_hash(word: &str) -> bool {
    let lengths: Vec<usize> = word.split('-').take(6).map(str::len).collect();
    let count = |test: fn(&u8) -> bool| word.bytes().filter(test).count();
    matches!(lengths[..], [32] | [40] | [64] | [128] | [8, 4, 4, 4, 12])
        && count(u8::is_ascii_hexdigit) + lengths.len() - 1 == word.len()
        && count(u8::is_ascii_lowercase).min(count(u8::is_ascii_digit)) >= 3
}
