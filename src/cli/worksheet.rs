//! `explain worksheet`.

use anyhow::{Context, Result};
use clap::Args;
use sudoku_explain::Shape;

use super::flags::{BoardFlags, LangFlag, whole_number};
use super::format::Format;
use super::output::Output;
use super::{Exit, page};
use crate::course::worksheet::{self, MOST_SHEETS};
use crate::model::formula::Lang;
use crate::render::html;
use crate::scene::say;

#[derive(Debug, Args)]
pub struct WorksheetArgs {
    #[command(flatten)]
    board: BoardFlags,
    /// The same seed always gives the same sheets
    #[arg(long, value_name = "S", default_value_t = 1, allow_negative_numbers = true)]
    seed: u64,
    /// How many different sheets
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = count, allow_negative_numbers = true)]
    count: usize,
    #[command(flatten)]
    lang: LangFlag,
    /// Print the keys, with the working
    #[arg(long)]
    answers: bool,
}

fn count(text: &str) -> Result<usize> {
    let count = whole_number(text).ok().filter(|count| (1..=MOST_SHEETS).contains(count));
    count.with_context(|| {
        format!("ask for 1 to {MOST_SHEETS} sheets. For more, run it again with another --seed")
    })
}

pub fn run(args: &WorksheetArgs, output: &Output) -> Result<Exit> {
    let format = output.format("worksheet", &[Format::Text, Format::Prose, Format::Html])?;
    let shape = args.board.drawable_or_size(9)?;
    let WorksheetArgs { seed, count, answers, .. } = *args;
    if format == Format::Html {
        let sheets = page(shape, seed, count, answers, args.lang.get());
        page::write(sheets, "Ask for a smaller --count or --size.", output)?;
    } else {
        let sheets = worksheet::sheets(shape, seed, count, answers, args.lang.get());
        output.print(format, sheets.into_iter().flatten())?;
    }
    Ok(Exit::Fine)
}

pub fn page(shape: Shape, seed: u64, count: usize, with_answers: bool, lang: Lang) -> String {
    let title = say!(if with_answers => "Sudoku boxes: keys", else "Sudoku boxes: worksheets");
    html::sheets(&title, &worksheet::sheets(shape, seed, count, with_answers, lang))
}
