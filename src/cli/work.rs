//! Tells somebody's work from an earlier output, so that `-o` replaces only the second.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Result, bail};

use super::files;
use super::format::FileEnding;

/// Enough to get past the comments at the top of a program.
const MOST_READ: u64 = 1 << 16;
/// How a program's first statement can begin. Our own text begins with a title or a sentence.
const CODE_OPENERS: &str = "def class import from for while if try: with print( \"\"\" ''' @ #! \
     #include /* package public static using function const let var int bool fn use";

/// Refuses a file that holds a program, a lesson or a document, under any of its names.
pub fn refuse_to_replace(file: &Path) -> Result<()> {
    if !files::would_be_replaced(file) {
        return Ok(());
    }
    let is_named_as_work = files::through_links(file).any(|name| FileEnding::of(&name).is_work());
    if is_named_as_work || is_program(&opening(file)) {
        bail!(
            "-o {} would overwrite a file that holds somebody's work. The name after -o is the file to write: choose another.",
            files::name(file)
        );
    }
    Ok(())
}

/// The start of a file's text. It is empty if the file cannot be read.
pub fn opening(file: &Path) -> String {
    let mut bytes = Vec::new();
    let _ = File::open(file).and_then(|file| file.take(MOST_READ).read_to_end(&mut bytes));
    encoding_rs::UTF_8.decode(&bytes).0.into_owned()
}

/// For a program that was saved as plain text, or with no ending.
fn is_program(text: &str) -> bool {
    let is_comment = |line: &str| line.starts_with('#') || line.starts_with("//");
    let mut lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
    lines.find(|line| is_code(line) || !is_comment(line)).is_some_and(is_code)
}

fn is_code(line: &str) -> bool {
    let is_in_name = |c: char| c.is_alphanumeric() || c == '_';
    let (first_word, rest) = line.split_at(line.find(|c| !is_in_name(c)).unwrap_or(line.len()));
    let opens = |opener: &str| {
        if opener.chars().all(is_in_name) {
            first_word == opener && rest.starts_with(' ')
        } else {
            line.starts_with(opener)
        }
    };
    let is_assignment = !first_word.is_empty() && rest.trim_start().starts_with('=');
    // The prose of `try` begins with the formula.
    let is_formula = matches!(first_word, "row" | "col" | "box" | "cube_index");
    (is_assignment && !is_formula) || CODE_OPENERS.split_whitespace().any(opens)
}
