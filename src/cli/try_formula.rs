//! `explain try`.

use std::io::Write;

use anyhow::{Error, Result, anyhow, bail};
use clap::Args;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use serde::Serialize;

use super::flags::{BoardFlags, PlayFlags};
use super::format::Format;
use super::output::Output;
use super::{Exit, WithCarets, page};
use crate::locale::Locale;
use crate::model::formula::{
    Axis, Basis, FORMS, Form, Goal, Lang, Names, SyntaxCause, SyntaxError, Terms, Value, WarningId,
};
use crate::model::judge::mistakes::MistakeId;
use crate::model::judge::{Correctness, Judgement, UnreadableFormula};
use crate::model::sizes;
use crate::player::{Paged, Screen, TryEditor};
use crate::render::diagnostic::Diagnostic;
use crate::render::records;
use crate::render::terminal::{self, Ink};
use crate::scene::{Scene, say};
use crate::views::topic::{Topic, TypedFormula};
use crate::views::try_formula::unfinished;
use crate::web::Opening;

#[derive(Debug, Args)]
#[command(after_help = "\
Write it as you would in your own code, with your own names: explain works out the loops
around it and what each name stands for, and says how it read them. The course's names are
cube_index, i, j, k (a box's side), n (the board's), h and w (a box's height and width).
Without --size it is judged on 4, 9 and 16.")]
pub struct TryArgs {
    /// Your formula for the row
    #[arg(long, value_name = "EXPR", allow_hyphen_values = true)]
    row: Option<String>,
    /// Your formula for the column
    #[arg(long, value_name = "EXPR", allow_hyphen_values = true)]
    col: Option<String>,
    /// Your formula for the box that a cell is in: a number, or a key such as (r//3, c//3)
    #[arg(long, value_name = "EXPR", allow_hyphen_values = true, conflicts_with_all = ["row", "col"])]
    r#box: Option<String>,
    /// The loops around the formula [default: worked out from what it does]
    #[arg(long, value_name = "F", value_parser = forms())]
    form: Option<&'static Form>,
    /// Your names for the form's variables, in its order; then any size, as in "b,p,k=side"
    #[arg(long, value_name = "A,B,...")]
    names: Option<Names>,
    #[command(flatten)]
    board: BoardFlags,
    /// The language that the formula is written in
    #[arg(long, value_name = "L", ignore_case = true, default_value = "python")]
    lang: Lang,
    /// Go one operation at a time
    #[arg(long)]
    zoom: bool,
    #[command(flatten)]
    pace: PlayFlags,
}

#[derive(Serialize)]
struct VerdictRecord<'a> {
    verdict: Correctness,
    size: usize,
    mistakes: Vec<MistakeId>,
    fooled_by: Option<Vec<&'a [u8]>>,
    form: &'static str,
    names: Vec<String>,
    guessed: bool,
    warnings: Vec<WarningId>,
    #[serde(skip_serializing_if = "Option::is_none")]
    other_reading: Option<OtherReadingRecord>,
}

#[derive(Serialize)]
struct OtherReadingRecord {
    verdict: Correctness,
    size: usize,
    form: &'static str,
    names: Vec<String>,
}

fn forms() -> impl TypedValueParser<Value = &'static Form> {
    let value = |form: &Form| {
        let words = Vec::from_iter(form.variables.iter().map(|&(_, word)| word)).join(",");
        PossibleValue::new(form.id).help(format!("{}: {words}", form.about))
    };
    PossibleValuesParser::new(FORMS.iter().map(value))
        .try_map(|id| Form::named(&id).ok_or("no such form"))
}

impl TryArgs {
    fn terms(&self) -> Result<Terms> {
        let form = self.form.or(self.r#box.as_ref().map(|_| Form::BOX));
        match form {
            Some(form) if form.reaches_cells() && self.r#box.is_some() => {
                bail!("--form {} goes with --row and --col, not with --box", form.id)
            }
            Some(form) if form.asks_which_box() && (self.row.is_some() || self.col.is_some()) => {
                bail!("--form box goes with --box, not with --row and --col")
            }
            _ => {}
        }
        let terms = Terms { lang: self.lang, form, names: self.names.clone().unwrap_or_default() };
        terms.forms()?;
        Ok(terms)
    }

    fn line(&self, axis: Axis) -> Option<&str> {
        self.r#box.as_deref().or(axis.pick((&self.row, &self.col)).as_deref())
    }
}

pub fn run(args: &TryArgs, output: &Output) -> Result<Exit> {
    let format = output.format("try", Format::ALL)?;
    let shape = args.board.chosen()?.map(sizes::drawable).transpose()?;
    let terms = args.terms()?;
    let axes = terms.shown_form().axes();
    let line = |&axis: &Axis| (axis, args.line(axis).unwrap_or_default().into());
    let typed = TypedFormula { lines: axes.iter().map(line).collect(), terms, shape };
    if axes.iter().any(|&axis| args.line(axis).is_none()) {
        return edit(typed, format, output);
    }
    let formula = typed.read().map_err(|unreadable| match unreadable {
        UnreadableFormula::Syntax(axis, error) => {
            let origin = &format!("--{}", typed.terms.shown_form().label(axis));
            let (source, span) = (&typed.lines[axis as usize].1, error.span.clone());
            let (message, help) = (&error.to_string(), &help_with_flags(&error));
            WithCarets(Diagnostic { origin, source, span, message, help }.render()).into()
        }
        UnreadableFormula::OneSide(formula, shape) => one_side(
            Locale::ENGLISH.during(|| unfinished::one_side(&formula, shape)),
            format,
            output,
        ),
        other => other.into(),
    })?;
    let judgement = Judgement::new(formula, shape);
    match format {
        Format::Csv => output.write(|out| csv(out, &judgement))?,
        Format::Jsonl => {
            output.write(|out| Ok(records::json_line(out, &record(&judgement), output.ascii)?))?
        }
        Format::Html => steps_page(typed, args, output)?,
        _ => output.show(format, Topic::Try { typed, zoom: args.zoom }, &args.pace)?,
    }
    Ok(Exit::wrong_if(judgement.verdict() == Correctness::Wrong))
}

fn help_with_flags(error: &SyntaxError) -> String {
    let help = error.help();
    match &error.cause {
        SyntaxCause::SpareName(_) => {
            format!("{help}, or say what each name is with --form and --names")
        }
        SyntaxCause::OtherLanguage { owner, .. } => {
            format!("{help}; for {owner}, use --lang {}", owner.id())
        }
        SyntaxCause::Stray(sign)
            if [",", ";", "\"", "'", "`"].contains(&sign.as_str()) && error.lang != Lang::Java =>
        {
            format!("{help}; a box's key is two numbers, as in --box \"(a, b)\"")
        }
        _ => help,
    }
}

/// The page has the editor behind the steps, so its handout is the editor's too.
fn steps_page(typed: TypedFormula, args: &TryArgs, output: &Output) -> Result<()> {
    let (zoom, speed, play) = (args.zoom, args.pace.pace(), args.pace.play);
    let editor = TryEditor::on_steps(&typed, zoom, speed, play);
    let (title, handout) = (editor.scene().title, editor.handout().unwrap_or_default());
    let opening = Opening::Steps { topic: Topic::Try { typed, zoom }, speed, play };
    page::playing(&opening, &title, &handout, output)
}

fn edit(typed: TypedFormula, format: Format, output: &Output) -> Result<Exit> {
    let mut editor = TryEditor::new(&typed);
    match format {
        Format::Screen => output.play(&mut editor)?,
        Format::Html => {
            let (opening, title) = (Opening::Editor(typed), say!("Try your own formula"));
            page::playing(&opening, &title, &[editor.scene()], output)?
        }
        _ => bail!(
            "outside the player and a page, try needs both --row and --col, or --box, as in: explain try --row i --col j"
        ),
    }
    Ok(Exit::wrong_if(editor.verdict() == Some(Correctness::Wrong)))
}

/// A refusal that shows its reason: in pictures where they can be seen, and otherwise in words.
fn one_side(scene: Scene, format: Format, output: &Output) -> Error {
    let mut shown = Vec::new();
    let ink = Ink { color: false, ascii: output.ascii };
    let drawn = matches!(format, Format::Screen | Format::Text)
        && terminal::print(&mut shown, [scene.clone()], ink).is_ok();
    let why =
        if drawn { String::from_utf8_lossy(&shown).into() } else { scene.narration.join("\n") };
    anyhow!("these boxes are not square.\n\n{}", why.trim_end())
}

fn record(judgement: &Judgement) -> VerdictRecord<'_> {
    let (size, reading) = (judgement.deciding().shape.size(), &judgement.formula.reading);
    VerdictRecord {
        verdict: judgement.verdict(),
        size,
        mistakes: judgement.distinct_mistakes().iter().map(|(_, mistake)| mistake.id).collect(),
        fooled_by: judgement
            .fooled
            .as_ref()
            .map(|fooled| fooled.board.values().chunks(size).collect()),
        form: reading.form.id,
        names: reading.names(),
        guessed: reading.basis == Basis::Guessed,
        warnings: judgement.warnings.iter().map(|warning| warning.id).collect(),
        other_reading: judgement.rival.as_ref().map(|rival| OtherReadingRecord {
            verdict: rival.verdict(),
            size: rival.deciding().shape.size(),
            form: rival.formula.form().id,
            names: rival.formula.reading.terms(rival.formula.lang).names.listed(),
        }),
    }
}

/// The steps on the deciding size, with numbers in full, and an empty field where there is no value.
fn csv(out: &mut dyn Write, judgement: &Judgement) -> Result<()> {
    let formula = &judgement.formula;
    let more = match formula.form().goal {
        Goal::Walk | Goal::EveryCell => "",
        Goal::OwnBox => ",given_row,given_col",
        Goal::WhichBox if formula.is_key() => ",box_row,box_col",
        Goal::WhichBox => ",box",
    };
    writeln!(out, "{}{more}", records::CSV_HEADER.trim_end())?;
    for step in &judgement.deciding().steps {
        let value = |&axis: &Axis| match step.value(axis) {
            Ok(Value::Float(x)) if x.fract() != 0.0 => x.to_string(),
            Ok(value) => formula.lang.show(value),
            Err(_) => String::new(),
        };
        let values = Vec::from_iter(formula.axes().iter().map(value)).join(",");
        let (at, given, own) = (step.variables, step.turn().given_cell(), step.variables.cell());
        write!(out, "{},{},{},", at.cube_index, at.i, at.j)?;
        match formula.form().goal {
            Goal::Walk | Goal::EveryCell => writeln!(out, "{values}")?,
            Goal::OwnBox => writeln!(out, "{values},{},{}", given.row, given.col)?,
            Goal::WhichBox => writeln!(out, "{},{},{values}", own.row, own.col)?,
        }
    }
    Ok(())
}
