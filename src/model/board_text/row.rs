//! Cuts one line of a grid into cells: by delimiter, by bars, by spaces, or a character each.

use super::mark::{self, EMPTY, Mark};
use crate::model::sizes::LARGEST_DRAWN;
use crate::words;

/// More cells than this are not counted: no board has so many.
pub const MOST_CELLS: usize = LARGEST_DRAWN * LARGEST_DRAWN + 2;
/// Any wider and a row cannot be a row, even with labels and margins around it.
pub const WIDEST_ROW: usize = LARGEST_DRAWN + 4;

#[derive(Debug, Clone)]
pub struct Row {
    pub line: usize,
    pub marks: Vec<Mark>,
    /// A firm row is surely part of a board. Any other may be a title, unless a grid needs it.
    pub firm: bool,
    /// It also reads as one short number: a count, a year or a rating.
    pub numeric: bool,
}

impl Row {
    pub fn new(line: usize, marks: Vec<Mark>) -> Self {
        // No title is a dozen numbers, even if some are too large to be cells.
        let only_numbers =
            marks.len() >= 12 && marks.iter().all(|mark| matches!(mark, Mark::Number(_)));
        let firm = only_numbers || marks.len() >= 4 && marks.iter().all(Mark::is_plausible);
        Self { line, marks, firm, numeric: false }
    }

    pub fn width(&self) -> usize {
        self.marks.len()
    }

    /// The character of a line such as `---------` or `,,,,,,,,`: an empty row, or only a divider.
    pub fn filler(&self) -> Option<char> {
        match self.marks.first() {
            Some(&Mark::Blank(c))
                if c != '.' && self.marks.iter().all(|m| *m == Mark::Blank(c)) =>
            {
                Some(c)
            }
            _ => None,
        }
    }

    /// Whether it is more like a damaged row than like words: half figures, or nearly all symbols.
    pub fn resembles_cells(&self) -> bool {
        let count =
            |test: &dyn Fn(&Mark) -> bool| self.marks.iter().filter(|mark| test(mark)).count();
        2 * count(&Mark::is_figure) >= self.width()
            || 8 * count(&|mark| mark.least_size() > self.width()) <= self.width()
                && self.width() >= 16
    }
}

pub fn is_bar(c: char) -> bool {
    matches!(c, '|' | '!' | '¦' | '│' | '┃' | '║' | '┆' | '┊' | '╎')
}

/// A border or divider. Dots alone are blanks.
pub fn is_rule(text: &str) -> bool {
    let is_drawn = |c: char| "-=_*~+".contains(c) || ('─'..='╿').contains(&c) && !is_bar(c);
    !text.contains(char::is_alphanumeric) && (!text.contains(['.', '·']) || text.contains(is_drawn))
}

pub fn split(line: usize, text: &str) -> Option<Row> {
    // Mail and Markdown put this before a quoted line.
    let text = text.strip_prefix("> ").unwrap_or(text);
    if let Some(marks) = by_delimiter(text).or_else(|| by_bars(text)) {
        return Some(Row::new(line, marks));
    }
    let is_separator =
        |c: char| c.is_whitespace() || is_bar(c) || mark::is_quote(c) || ",;/+".contains(c);
    let tokens: Vec<&str> =
        text.split(is_separator).filter(|t| !t.is_empty()).take(MOST_CELLS).collect();
    let spaced = by_spaces(text, &tokens).map(|marks| Row::new(line, marks));
    let mut row = spaced.or_else(|| packed(line, &tokens))?;
    let bare = text.trim_matches(is_separator);
    row.numeric = bare.len() <= 8
        && bare.starts_with(|c: char| c.is_ascii_digit())
        && bare.parse::<f64>().is_ok();
    row.firm &= !is_date(bare);
    Some(row)
}

/// The marks, if at least three in four could be cells.
pub fn mostly_cells(marks: Vec<Mark>) -> Option<Vec<Mark>> {
    let cells = marks.iter().filter(|mark| mark.is_plausible() || mark.is_figure()).count();
    (4 * cells >= 3 * marks.len()).then_some(marks)
}

/// A cell a field, as a spreadsheet saves it. An empty field is a blank.
fn by_delimiter(text: &str) -> Option<Vec<Mark>> {
    let delimiter = [';', ',', '\t'].into_iter().find(|&d| text.matches(d).nth(2).is_some())?;
    let text = if delimiter == ';' { text } else { text.trim_end_matches([';', ' ']) };
    let fields: Vec<&str> = text.split(delimiter).take(MOST_CELLS).collect();
    // One packed row among empty fields is a row of its own, not a cell.
    let mut filled =
        fields.iter().map(|field| mark::unquoted(field)).filter(|field| !field.is_empty());
    if let (Some(only), None) = (filled.next(), filled.next())
        && only.len() >= 4
        && !Mark::of_field(only).is_plausible()
    {
        return None;
    }
    mostly_cells(fields.into_iter().map(Mark::of_field).collect())
}

/// Tables in which a blank is a space: `|   | 5 |` or `| 5 3   |   7   |`.
fn by_bars(text: &str) -> Option<Vec<Mark>> {
    let inner = text.trim().strip_prefix(is_bar).and_then(|rest| rest.strip_suffix(is_bar));
    let parts: Vec<&str> = inner.unwrap_or(text).split(is_bar).take(MOST_CELLS).collect();
    // A doubled bar is one thick line, unless no cell is padded at all.
    let padded = parts.iter().any(|part| part.contains(' '));
    let parts: Vec<&str> = parts.into_iter().filter(|part| !padded || !part.is_empty()).collect();
    if let Some(pitch) = pitch(&parts) {
        let cells = parts.iter().flat_map(|part| {
            (1..part.len()).step_by(pitch).map(move |at| &part[at..at + pitch - 1])
        });
        return Some(cells.take(MOST_CELLS).map(Mark::of_field).collect());
    }
    // Markdown tables may set a given in bold.
    let cell = |part: &&str| {
        let bold = part.trim().strip_prefix("**").and_then(|rest| rest.strip_suffix("**"));
        Mark::of_field(
            bold.filter(|inner| padded && inner.contains(char::is_alphanumeric)).unwrap_or(part),
        )
    };
    let marks: Vec<Mark> = parts.iter().map(cell).collect();
    let is_cell = |(part, mark): (&&str, &Mark)| match mark {
        Mark::Number(n) => {
            *n as usize <= parts.len()
                && !part.contains('.')
                && (padded || *n > 9 || part.len() == 1)
        }
        _ => mark.is_plausible(),
    };
    (parts.len() >= 4 && parts.iter().zip(&marks).all(is_cell)).then_some(marks)
}

/// How many characters each cell takes, if the parts between bars are boxes with cells in fixed columns.
fn pitch(parts: &[&str]) -> Option<usize> {
    let length = parts.first()?.len();
    let is_regular = |&pitch: &usize| {
        let in_columns =
            |part: &&str| part.len() == length && part.bytes().step_by(pitch).all(|b| b == b' ');
        length > pitch && length % pitch == 1 && parts.iter().all(in_columns)
    };
    // A sparse row can fit both, and boxes are nearly square.
    let pitch = [2, 3]
        .into_iter()
        .filter(is_regular)
        .min_by_key(|pitch| (length / pitch).abs_diff(parts.len()));
    pitch.filter(|_| (2..=6).contains(&parts.len()))
}

fn by_spaces(text: &str, tokens: &[&str]) -> Option<Vec<Mark>> {
    // NumPy's savetxt writes 5.000e+00, and the sign would cut it in two.
    if text.contains("e+0") {
        return mostly_cells(
            text.split_whitespace().take(MOST_CELLS).map(Mark::of_field).collect(),
        );
    }
    let wide = tokens.len() >= 10;
    let mark = |token: &&str| match *token {
        ".." | "--" | "__" if wide => Mark::of_field(&token[..1]),
        // `5..` and `53.` are cells packed together, not numbers.
        _ if token.len() > 1 && token.contains('.') && !token.ends_with(".0") => {
            Mark::Unknown(words::excerpt(token).into())
        }
        _ => Mark::of_field(token),
    };
    let marks: Vec<Mark> = tokens.iter().map(mark).collect();
    // Equal groups such as `12 34` or `005 070` are packed too, unless they are padded numbers.
    let grouped = tokens.iter().all(|token| token.len() == tokens[0].len() && token.len() > 1);
    let fits = |mark: &Mark| mark.least_size() <= marks.len();
    let padded_numbers = tokens.len() >= 4
        && marks.iter().all(fits)
        && tokens.iter().all(|t| t.len() == 2 || t.ends_with(".0"));
    let all_words = tokens.iter().all(|token| Mark::of_field(token) == Mark::Blank(EMPTY));
    if tokens.len() < 2 || (grouped && !padded_numbers && !all_words) {
        return None;
    }
    // Here `5.` and `..` are packed cells too, so only what could be a cell counts.
    (4 * marks.iter().filter(|mark| mark.is_plausible()).count() >= 3 * marks.len()
        || tokens.contains(&"-1") && marks.iter().all(Mark::is_figure))
    .then_some(marks)
}

/// A character a cell, perhaps in groups.
pub fn packed(line: usize, groups: &[&str]) -> Option<Row> {
    let chars = || groups.iter().flat_map(|group| group.chars());
    let mut row = Row::new(line, chars().take(MOST_CELLS).map(Mark::of_char).collect());
    let letters = || chars().filter(|c| c.is_alphabetic() && !matches!(c, 'x' | 'X'));
    if letters().next().is_some() {
        if groups.iter().any(|group| group.len() != groups[0].len()) || are_column_names(groups) {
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
        let alike = stem.len() == 1 && group.len() == 2 || groups[0].starts_with(stem);
        stem.len() < group.len() && stem.starts_with(char::is_alphabetic) && alike
    };
    groups.len() >= 4 && groups.iter().all(is_name)
}

fn is_date(text: &str) -> bool {
    let day = text.split([' ', 'T']).next().unwrap_or(text);
    let parts: Vec<&str> = day.splitn(4, ['-', '/', '.']).collect();
    let is_year =
        |part: &str| part.len() == 4 && (part.starts_with("19") || part.starts_with("20"));
    matches!(parts[..], [first, _, last] if is_year(first) || is_year(last))
        && day.len() <= 10
        && parts.iter().all(|part| !part.is_empty() && part.bytes().all(|b| b.is_ascii_digit()))
}

/// The line read a character a cell with a space for a blank, if it could be meant that way.
pub fn with_spaces_as_blanks(line: usize, text: &str) -> Option<Row> {
    let is_cell =
        |b: u8| b == b' ' || b.is_ascii_digit() || (text.len() > 9 && b.is_ascii_uppercase());
    let mark = |c| if c == ' ' { Mark::Blank(EMPTY) } else { Mark::of_char(c) };
    ((4..=LARGEST_DRAWN).contains(&text.len()) && text.bytes().all(is_cell))
        .then(|| Row::new(line, text.chars().map(mark).collect()))
}
