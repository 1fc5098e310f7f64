//! `explain try`.

use std::io::Write;
use std::rc::Rc;

use anyhow::{Error, Result, bail};
use clap::Args;
use serde::Serialize;

use super::flags::{BoardFlags, PlayFlags};
use super::format::Format;
use super::output::Output;
use super::{Exit, WithCarets};
use crate::model::formula::{Axis, Expr, Formula, Lang, Value};
use crate::model::judge::mistakes::MistakeId;
use crate::model::judge::{Correctness, Judgement};
use crate::model::sizes;
use crate::player::{FormulaFields, TryEditor};
use crate::render::diagnostic::Diagnostic;
use crate::render::records;
use crate::views::try_formula::TryView;

#[derive(Debug, Args)]
#[command(after_help = "\
A formula may use + - * / // %, parentheses, int, floor, sqrt and isqrt, and the names
cube_index, i, j, k (a box's side), n (the board's), h and w (a box's height and width).
Without --size it is judged on 4, 9 and 16.")]
pub struct TryArgs {
    /// Your formula for the row
    #[arg(long, value_name = "EXPR", allow_hyphen_values = true)]
    row: Option<String>,
    /// Your formula for the column
    #[arg(long, value_name = "EXPR", allow_hyphen_values = true)]
    col: Option<String>,
    #[command(flatten)]
    board: BoardFlags,
    /// The language whose / and % to use
    #[arg(long, value_name = "L", ignore_case = true, default_value = "python")]
    lang: Lang,
    /// Go one operation at a time
    #[arg(long)]
    zoom: bool,
    #[command(flatten)]
    pace: PlayFlags,
}

#[derive(Serialize)]
struct Record<'a> {
    verdict: Correctness,
    size: usize,
    mistakes: Vec<MistakeId>,
    fooled_by: Option<Vec<&'a [u8]>>,
}

pub fn run(args: &TryArgs, output: &Output) -> Result<Exit> {
    let format = output.format("try", Format::ALL)?;
    let shape = args.board.chosen()?.map(sizes::drawable).transpose()?;
    let (Some(row), Some(col)) = (&args.row, &args.col) else {
        if format != Format::Screen {
            bail!(
                "outside the player, try needs both --row and --col, as in: explain try --row i --col j"
            );
        }
        let texts = [&args.row, &args.col].map(|text| text.as_deref().unwrap_or_default());
        let mut bench =
            TryEditor::new(FormulaFields::new(Axis::BOTH.into_iter().zip(texts)), shape, args.lang);
        output.play(&mut bench)?;
        return Ok(Exit::wrong_if(bench.verdict() == Some(Correctness::Wrong)));
    };
    let formula =
        Formula { row: parse(Axis::Row, row)?, col: parse(Axis::Col, col)?, lang: args.lang };
    shape.map_or(Ok(()), |shape| formula.suits(shape))?;
    let judgement = Rc::new(Judgement::new(formula, shape));
    match format {
        Format::Csv => output.write(|out| csv(out, &judgement))?,
        Format::Jsonl => {
            output.write(|out| Ok(records::json_line(out, &record(&judgement), output.ascii)?))?
        }
        _ => output.show(
            format,
            Box::new(TryView::new(Rc::clone(&judgement), args.zoom)),
            &args.pace,
        )?,
    }
    Ok(Exit::wrong_if(judgement.verdict() == Correctness::Wrong))
}

fn parse(axis: Axis, source: &str) -> Result<Expr> {
    Expr::parse_for(axis, source).map_err(|error| {
        let origin = &format!("--{}", axis.variable());
        let (message, help) = (&error.to_string(), &error.help());
        Error::new(WithCarets(
            Diagnostic { origin, source, span: error.span.clone(), message, help }.render(),
        ))
    })
}

fn record(judgement: &Judgement) -> Record<'_> {
    let size = judgement.deciding().shape.size();
    Record {
        verdict: judgement.verdict(),
        size,
        mistakes: judgement.distinct_mistakes().iter().map(|(_, mistake)| mistake.id).collect(),
        fooled_by: judgement
            .fooled
            .as_ref()
            .map(|fooled| fooled.board.values().chunks(size).collect()),
    }
}

/// The steps on the deciding size, with numbers in full, and an empty field where there is no value.
fn csv(out: &mut dyn Write, judgement: &Judgement) -> Result<()> {
    out.write_all(records::CSV_HEADER.as_bytes())?;
    for step in &judgement.deciding().steps {
        let [row, col] = Axis::BOTH.map(|axis| match step.value(axis) {
            Ok(Value::Float(x)) if x.fract() != 0.0 => x.to_string(),
            Ok(value) => judgement.formula.lang.show(value),
            Err(_) => String::new(),
        });
        let step = step.variables;
        writeln!(out, "{},{},{},{row},{col}", step.cube_index, step.i, step.j)?;
    }
    Ok(())
}
