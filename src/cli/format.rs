//! The output formats, and the one that a file's name asks for.

use std::fmt;
use std::path::Path;

use anyhow::{Result, bail};
use clap::ValueEnum;

use super::files;

#[derive(Debug, Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Format {
    Screen,
    Text,
    Prose,
    Html,
    Csv,
    Jsonl,
}

/// Endings that promise a format that we do not write.
const DOCUMENTS: &str = "pdf ps doc docx odt rtf pages epub ppt pptx odp png jpg jpeg gif svg";
const SPREADSHEETS: &str = "xls xlsx ods";

impl Format {
    pub const ALL: &[Self] =
        &[Self::Screen, Self::Text, Self::Prose, Self::Html, Self::Csv, Self::Jsonl];
    /// The formats that any timeline has.
    pub const SCENES: &[Self] = &[Self::Screen, Self::Text, Self::Prose, Self::Html];

    /// The format that the ending of a file's name chooses, if any.
    pub fn of_file(file: &Path, offered: &[Self]) -> Result<Option<Self>> {
        let ending = file.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let is_in = |endings: &str| endings.split(' ').any(|known| known == ending);
        let named = |ending| files::name(&file.with_extension(ending));
        if is_in(SPREADSHEETS) && offered.contains(&Self::Csv) {
            bail!(
                "explain does not write .{ending} files. Use -o {}, which any spreadsheet opens.",
                named("csv")
            );
        } else if !is_in(DOCUMENTS) && !is_in(SPREADSHEETS) {
            Ok(if ending == "htm" { Some(Self::Html) } else { Self::from_str(&ending, true).ok() })
        } else if offered.contains(&Self::Html) {
            bail!(
                "explain does not write .{ending} files. Use -o {}, open that in a browser, and print it, to paper or to PDF.",
                named("html")
            );
        } else {
            bail!(
                "explain does not write .{ending} files. For plain text, use -o {}.",
                named("txt")
            );
        }
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_possible_value().map_or(Ok(()), |value| f.write_str(value.get_name()))
    }
}
