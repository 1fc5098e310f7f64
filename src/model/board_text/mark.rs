//! One cell as it was written, before its meaning is known: `0` and `x` can be values or blanks.

use crate::words;

/// Stands for an empty field, and for `None` and `null`.
pub const EMPTY: char = ' ';
const NOTHING: [&str; 7] = ["none", "null", "nil", "nan", "na", "n/a", "<na>"];

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum CellMark {
    Number(u32),
    Letter(char),
    Blank(char),
    Unknown(Box<str>),
}

impl CellMark {
    pub fn of_char(c: char) -> Self {
        match c {
            '0'..='9' => Self::Number(c as u32 - '0' as u32),
            '０'..='９' => Self::Number(c as u32 - '０' as u32),
            _ if c.is_ascii_alphabetic() => Self::Letter(c),
            '.' | '-' | '_' | '*' => Self::Blank(c),
            '·' => Self::Blank('.'),
            '–' | '—' | '−' => Self::Blank('-'),
            _ => Self::Unknown(c.to_string().into()),
        }
    }

    /// A whole field, or an element of a list.
    pub fn of_field(field: &str) -> Self {
        let field = unquoted(field);
        let mut chars = field.chars();
        match (chars.next(), chars.next()) {
            (None, _) => Self::Blank(EMPTY),
            (Some(c), None) => Self::of_char(c),
            _ if field == "-1" || field == "-1.0" => Self::Blank('.'),
            _ if NOTHING.iter().any(|word| field.eq_ignore_ascii_case(word)) => Self::Blank(EMPTY),
            // Spreadsheets and NumPy write 5 as `5.0`, `5.` or `5.000e+00`.
            (Some('0'..='9'), _) => match field.replace(',', ".").parse::<f64>() {
                Ok(x) if x.fract() == 0.0 && x < 1e6 => Self::Number(x as u32),
                _ => Self::Unknown(words::excerpt(field).into()),
            },
            _ => Self::Unknown(words::excerpt(field).into()),
        }
    }

    /// Whether it could be a cell of some board.
    pub fn is_plausible(&self) -> bool {
        !matches!(self, Self::Unknown(_) | Self::Number(100..))
    }

    /// Whether it is a digit, a blank, or a sign such as `?`, and so no part of a word.
    pub fn is_figure(&self) -> bool {
        match self {
            Self::Unknown(sign) => sign.chars().count() <= 2 && !sign.contains(char::is_alphabetic),
            _ => matches!(self, Self::Number(..100) | Self::Blank(_) | Self::Letter('x' | 'X')),
        }
    }

    /// The sign that spoils it, where it stands alone or after a digit, as in `?` or `5\`.
    pub fn sign(&self) -> Option<char> {
        let Self::Unknown(text) = self else { return None };
        let after_digits = text.trim_start_matches(|c: char| c.is_ascii_digit() || c == '.').trim();
        after_digits.chars().next().filter(|c| !c.is_alphanumeric())
    }

    /// The least board size that has this symbol.
    pub fn least_size(&self) -> usize {
        match self {
            Self::Blank(_) | Self::Letter('x' | 'X') => 0,
            Self::Number(n) => *n as usize,
            Self::Letter(c) => letter_number(*c),
            Self::Unknown(_) => usize::MAX,
        }
    }
}

/// A is 1.
pub fn letter_number(letter: char) -> usize {
    letter.to_ascii_uppercase() as usize - 'A' as usize + 1
}

pub fn is_quote(c: char) -> bool {
    matches!(c, '"' | '\'' | '`' | '“' | '”' | '‘' | '’')
}

/// Without the space and quotes around it, and without the `=` by which a spreadsheet keeps text.
pub fn unquoted(field: &str) -> &str {
    let field = field.trim().trim_start_matches('"');
    field.strip_prefix("=\"").unwrap_or(field).trim_matches(is_quote).trim()
}

/// Whether the marks read 0, 1, 2… or 1, 2, 3… or A, B, C…, as labels do.
pub fn is_counting<'a>(marks: impl IntoIterator<Item = &'a CellMark>) -> bool {
    let rank = |mark: &CellMark| match mark {
        CellMark::Letter(c) => Some(letter_number(*c)),
        _ => matches!(mark, CellMark::Number(_)).then(|| mark.least_size()),
    };
    let ranks: Vec<_> = marks.into_iter().map(rank).collect();
    (0..2).any(|from| ranks.iter().copied().eq((from..from + ranks.len()).map(Some)))
}
