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

/// What the end of a file's name says is in it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum FileEnding {
    Ours(Format),
    /// Not a format of ours, but one of ours may be put there on purpose.
    Json,
    Program,
    Lesson,
    Document,
    Spreadsheet,
    /// Other data, and archives.
    Foreign,
    /// Such as `.txt`, `.md`, `.log` or none.
    Open,
}

const ENDINGS: &[(FileEnding, &str)] = &[
    (FileEnding::Ours(Format::Text), "text"),
    (FileEnding::Ours(Format::Prose), "prose"),
    (FileEnding::Ours(Format::Html), "html htm"),
    (FileEnding::Ours(Format::Csv), "csv"),
    (FileEnding::Ours(Format::Jsonl), "jsonl ndjson"),
    (FileEnding::Json, "json"),
    (
        FileEnding::Program,
        "py pyw pyi ipynb js mjs cjs jsx ts tsx java c h cpp cc cxx c++ hpp hh rs cs go kt rb php \
         swift scala hs lua pl r m jl dart pas vb fs ml rkt scm lisp clj sql css \
         sh bash zsh fish elv ps1 bat cmd bashrc zshrc",
    ),
    (FileEnding::Lesson, "toml"),
    (
        FileEnding::Document,
        "pdf ps doc docx odt rtf pages epub tex xhtml ppt pptx odp png jpg jpeg gif svg webp bmp mp4",
    ),
    (FileEnding::Spreadsheet, "xls xlsx ods numbers tsv"),
    (FileEnding::Foreign, "po pot mo xml yaml yml zip rar 7z tar gz tgz jar class exe"),
];

impl FileEnding {
    pub fn of(file: &Path) -> Self {
        let ending = files::ending(file);
        let row = ENDINGS.iter().find(|(_, known)| known.split(' ').any(|known| known == ending));
        row.map_or(Self::Open, |&(kind, _)| kind)
    }

    /// Whether a file with this ending cannot be an earlier output.
    pub fn is_work(self) -> bool {
        !matches!(self, Self::Ours(_) | Self::Json | Self::Open)
    }
}

impl Format {
    pub const ALL: &[Self] =
        &[Self::Screen, Self::Text, Self::Prose, Self::Html, Self::Csv, Self::Jsonl];
    /// The formats that any timeline has.
    pub const SCENES: &[Self] = &[Self::Screen, Self::Text, Self::Prose, Self::Html];

    /// The format that the ending of a file's name chooses, if any. A name that promises what
    /// would not be written is refused. `asked` is the format that a flag gave.
    pub fn of_file(file: &Path, asked: Option<Self>, offered: &[Self]) -> Result<Option<Self>> {
        let named = |ending| files::name(&file.with_extension(ending));
        let nearest = if offered.contains(&Self::Html) {
            format!("Use -o {} for a page, or -o {} for plain text.", named("html"), named("txt"))
        } else {
            format!("For plain text, use -o {}.", named("txt"))
        };
        let advice = match FileEnding::of(file) {
            FileEnding::Ours(format) => return Ok(Some(format)),
            FileEnding::Open => return Ok(None),
            FileEnding::Json if asked == Some(Self::Jsonl) => return Ok(None),
            FileEnding::Json if offered.contains(&Self::Jsonl) => {
                format!("Use -o {}, which has a JSON object on each line.", named("jsonl"))
            }
            FileEnding::Spreadsheet if offered.contains(&Self::Csv) => {
                format!("Use -o {}, which any spreadsheet opens.", named("csv"))
            }
            FileEnding::Document | FileEnding::Spreadsheet if offered.contains(&Self::Html) => {
                format!(
                    "Use -o {}, open that in a browser, and print it, to paper or to PDF.",
                    named("html")
                )
            }
            FileEnding::Lesson => format!(
                "{nearest} To start a lesson file of your own: explain new {}",
                files::name(file)
            ),
            FileEnding::Program => {
                format!("{nearest} For a checker to fill in, use explain grade --starter.")
            }
            _ => nearest,
        };
        bail!("this command does not write .{} files. {advice}", files::ending(file))
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_possible_value().map_or(Ok(()), |value| f.write_str(value.get_name()))
    }
}
