//! How the model's choices are spelled as flag values.

use clap::ValueEnum;
use clap::builder::PossibleValue;

use crate::model::board_text::{Reader, Symbols};
use crate::model::checker::{Form, Task};
use crate::model::formula::Lang;
use crate::model::generate::Example;

fn value(name: &'static str, help: &'static str) -> PossibleValue {
    PossibleValue::new(name).help(help)
}

impl ValueEnum for Lang {
    fn value_variants<'a>() -> &'a [Self] {
        Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(match self {
            Self::Python => PossibleValue::new("python").alias("py"),
            Self::Javascript => PossibleValue::new("javascript").alias("js"),
            Self::Java => PossibleValue::new("java"),
            Self::C => PossibleValue::new("c"),
            Self::Rust => PossibleValue::new("rust").alias("rs"),
        })
    }
}

impl ValueEnum for Task {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Full, Self::Partial]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(match self {
            Self::Full => value("full", "True when every unit holds each of 1..N exactly once"),
            Self::Partial => value("partial", "True when no filled value repeats"),
        })
    }
}

impl ValueEnum for Example {
    fn value_variants<'a>() -> &'a [Self] {
        Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(match self {
            Self::Solved => value("solved", "Nothing is wrong"),
            Self::Conflict => {
                value("conflict", "One wrong value, which spoils its row, its column and its box")
            }
            Self::Latin => value("latin", "Good rows and columns, bad boxes"),
        })
    }
}

impl ValueEnum for Reader {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Json, Self::Notebook, Self::Table, Self::Code, Self::Plain]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(match self {
            Self::Json => value("json", "JSON or JSON lines"),
            Self::Notebook => value("notebook", "The code cells of a Jupyter notebook"),
            Self::Table => value("table", "Fields between commas, semicolons or tabs").alias("csv"),
            Self::Code => value("code", "The lists and strings of a program"),
            Self::Plain => value("plain", "A board a line, or grids"),
        })
    }
}

impl ValueEnum for Symbols {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Decimal, Self::FromOne, Self::FromZero, Self::Letters]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(match self {
            Self::Decimal => value("decimal", "1, 2, 3... 10, 11, with 0 as a blank"),
            Self::FromOne => {
                value("from-1", "1-9 and then A, B, C, with 0 as a blank").alias("1-9a-g")
            }
            Self::FromZero => value("from-0", "0-9 and then A, B, C: 0 is a value").alias("0-f"),
            Self::Letters => value("letters", "A, B, C..."),
        })
    }
}

impl ValueEnum for Form {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Numbers, Self::Strings, Self::Rows, Self::Numpy]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        let help = match self {
            Self::Numbers => "Lists of numbers; a script reads them with spaces between",
            Self::Strings => "Lists of one-character strings, with \".\" for a blank",
            Self::Rows => "A string of digits for each row, with 0 for a blank",
            Self::Numpy => "A NumPy array",
        };
        Some(value(self.id(), help))
    }
}
