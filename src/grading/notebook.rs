//! The code of a Jupyter notebook, as one Python file.

use serde::Deserialize;

/// NotebookCell magics under which the cell is still Python.
const PYTHON_MAGICS: [&str; 4] = ["%%time", "%%capture", "%%prun", "%%writefile"];

/// Where its code cells lie in that file.
#[derive(Debug, Clone)]
pub struct Notebook {
    /// The number of lines before each.
    cell_starts: Vec<usize>,
}

#[derive(Deserialize)]
struct SavedNotebook {
    cells: Vec<NotebookCell>,
}

#[derive(Deserialize)]
struct NotebookCell {
    cell_type: String,
    source: CellSource,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum CellSource {
    Whole(String),
    Lines(Vec<String>),
}

impl Notebook {
    /// With it comes its code, in which magics and shell commands are comments.
    pub fn read(json: &str) -> serde_json::Result<(Self, String)> {
        let (mut lines, mut cell_starts) = (Vec::new(), Vec::new());
        let cells = serde_json::from_str::<SavedNotebook>(json)?.cells;
        for cell in cells.into_iter().filter(|cell| cell.cell_type == "code") {
            let source = match cell.source {
                CellSource::Whole(text) => text,
                CellSource::Lines(lines) => lines.concat(),
            };
            let start = source.trim_start();
            let is_python = !start.starts_with("%%")
                || PYTHON_MAGICS.iter().any(|magic| start.starts_with(magic));
            cell_starts.push(lines.len());
            lines.extend(
                source
                    .lines()
                    .map(|line| if is_python { as_python(line) } else { format!("# {line}") }),
            );
        }
        Ok((Self { cell_starts }, lines.join("\n") + "\n"))
    }

    /// The code cell that a line is in, and its line there. Everything counts from 1.
    pub fn place(&self, line: usize) -> (usize, usize) {
        let cell = self.cell_starts.partition_point(|&start| start < line);
        (cell, line - cell.checked_sub(1).map_or(0, |cell| self.cell_starts[cell]))
    }
}

/// A continued line may begin `% 3` or `!= 9`, which is no magic.
fn as_python(line: &str) -> String {
    let code = line.trim_start();
    let after_sign = code.trim_start_matches(['%', '!']);
    let is_command = after_sign != code && after_sign.starts_with(char::is_alphabetic);
    if !is_command && !code.starts_with("! ") {
        return line.into();
    }
    match &line[..line.len() - code.len()] {
        "" => format!("# {code}"),
        // It may be all that its block has.
        indent => format!("{indent}pass  # {code}"),
    }
}
