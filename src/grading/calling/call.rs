//! The ways in which a checker may want to be called, and which of them its source suggests.

/// How a board is handed over.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Deserialize, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Form {
    /// Lists of numbers. A script reads them with spaces between.
    Numbers,
    /// Lists of one-character strings, with "." for a blank.
    Strings,
    /// A string of digits for each row, with 0 for a blank.
    Rows,
    Numpy,
}

impl Form {
    /// As `--board-as` and the runners spell it.
    pub fn id(self) -> &'static str {
        match self {
            Self::Numbers => "numbers",
            Self::Strings => "strings",
            Self::Rows => "rows",
            Self::Numpy => "numpy",
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Entry {
    /// `check`, `Solution.isValidSudoku` or `Sudoku(board).is_valid`.
    Function(String),
    /// The whole file, run once for each board, which it reads a row a line.
    Script,
    /// A program that reads a board a line, and answers each.
    Program,
    /// The file does not load, so nothing can be called.
    Nothing,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Call {
    pub entry: Entry,
    pub form: Form,
    /// A cell has room for one character, so a 10 cannot be written.
    pub one_digit: bool,
}

impl Call {
    pub fn new(entry: Entry, form: Form) -> Self {
        let one_digit = form == Form::Rows || form == Form::Strings && entry == Entry::Script;
        Self { entry, form, one_digit }
    }

    /// The function's name. It is empty for a script.
    pub fn name(&self) -> &str {
        if let Entry::Function(name) = &self.entry { name } else { "" }
    }
}

/// Whether a string or a character that passes the test stands in a line of the source.
fn quotes(line: &str, test: impl Fn(&str) -> bool) -> bool {
    ['"', '\''].into_iter().any(|quote| line.split(quote).skip(1).step_by(2).any(&test))
}

fn has_any(source: &str, signs: &[&str]) -> bool {
    signs.iter().any(|sign| source.contains(sign))
}

/// Whether it seems to look for "." in a cell, and not merely to print one.
pub fn looks_for_dots(source: &str) -> bool {
    let shows = |line| has_any(line, &["print", "log(", "join(", "split(", " else "]);
    source.lines().any(|line| quotes(line, |text| text == ".") && !shows(line))
}

/// The forms worth trying on a function in Python or JavaScript, the likeliest first.
pub fn forms_for_function(source: &str, is_python: bool) -> Vec<Form> {
    let is_code = |line: &&str| !line.trim_start().starts_with(if is_python { "#" } else { "//" });
    let source = &source.split_inclusive('\n').filter(is_code).collect::<String>();
    let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|b| b.is_ascii_digit());
    let digits = source.lines().any(|line| quotes(line, is_digits));
    let names_the_digits =
        source.lines().any(|line| quotes(line, |text| text == "123456789" || text == "9"));
    let makes_text = has_any(source, &["str(", "(str,", "f\"", "f'"]);
    let converts =
        ["int(", "(int,", "isdigit", "isnumeric", "ord(", ".join(", "split(", "char", "isNaN"];
    let any_text = digits || has_any(source, &converts) || has_any(source, &["'.'", "\".\""]);
    let slices = is_python
        && has_any(
            source,
            &["[:,", ", :]", ",:]", ".shape", ".T)", ".T:", ".flatten(", ".reshape(", ".ravel("],
        );
    let first = match () {
        () if slices && !has_any(source, &["array(", "matrix("]) => Form::Numpy,
        () if looks_for_dots(source) => Form::Strings,
        () if is_python && names_the_digits && !makes_text => Form::Rows,
        () => Form::Numbers,
    };
    let others = [
        (Form::Numbers, true),
        (Form::Numpy, slices || is_python && has_any(source, &["numpy", ".T"])),
        (Form::Rows, any_text),
        (Form::Strings, any_text),
    ];
    let others = others.into_iter().filter(|&(form, fits)| fits && form != first);
    [first].into_iter().chain(others.map(|(form, _)| form)).collect()
}

/// The same for a script.
pub fn forms_for_script(source: &str) -> Vec<Form> {
    let splits =
        has_any(source, &[".split()", ".split(' ')", ".split(\" \")", "nextInt", "%d\", &", ">>"]);
    match (looks_for_dots(source), splits) {
        (true, _) => vec![Form::Strings, Form::Rows, Form::Numbers],
        (_, true) => vec![Form::Numbers, Form::Rows],
        _ => vec![Form::Rows, Form::Numbers],
    }
}
