//! Chooses a file's one reader, from how it starts. Its name plays no part, so a pipe reads the same.

use serde_json::Value;

use super::{plain, row};

#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Reader {
    Json,
    Notebook,
    Table,
    Code,
    Plain,
}

/// The reader, and the delimiter that it would have as a table.
pub fn reader(head: &str) -> (Reader, char) {
    let lines = unquoted_lines(head);
    let count = |d| (lines.iter().filter(|line| line.trim_start().contains(d)).count(), d);
    // A comma loses a tie: it may be a decimal one.
    let (most, delimiter) =
        [',', ';', '\t'].map(count).into_iter().max_by_key(|it| it.0).unwrap_or_default();
    let mut values = serde_json::Deserializer::from_str(head).into_iter();
    let is_json = head.trim_start().starts_with(['[', '{'])
        && values.all(|value| match value {
            Ok(value) => matches!(value, Value::Array(_) | Value::Object(_)),
            Err(error) => error.is_eof(),
        });
    let with_signs = head.split(['\n', '\r']).filter(|line| line.contains(['=', '(', '[', '{']));
    let is_notebook = head.contains("\"cell_type\"") || head.contains("\"nbformat\"");
    let reader = if is_json && is_notebook {
        Reader::Notebook
    } else if is_json {
        Reader::Json
    } else if with_signs.flat_map(unquoted_lines).any(|line| is_code(&line)) {
        Reader::Code
    } else if 2 * most > lines.len() {
        Reader::Table
    } else {
        Reader::Plain
    };
    (reader, delimiter)
}

/// The lines that say anything, with only a `"` left of each quoted text.
fn unquoted_lines(text: &str) -> Vec<String> {
    let unquoted = format!("{text}\"").split('"').step_by(2).collect::<Vec<_>>().join("\"");
    let lines = unquoted.split(['\n', '\r']).map(|line| plain::split_comment(line).0);
    lines.filter(|line| !line.trim().is_empty()).map(String::from).collect()
}

/// Whether the line opens a block, assigns or passes a string or a list, or holds a list of cells.
fn is_code(line: &str) -> bool {
    let opens = |three: &[u8]| match three {
        [name, b'=', b'"' | b'\'' | b'`' | b'[' | b'{' | b'(' | b'\n'] => {
            !b",;\t\"=".contains(name)
        }
        _ => b"([{".contains(&three[0]) && b"\"'`[{\n".contains(&three[1]),
    };
    (line.replace(' ', "") + "\n\n").as_bytes().windows(3).any(opens) || row::listed(line).is_some()
}
