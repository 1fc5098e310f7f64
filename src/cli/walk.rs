//! `explain`, `explain compare` and `explain cell`.

use anyhow::{Error, Result, anyhow};
use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use sudoku_explain::{Method, Shape, Step, Trace, Unit};

use super::flags::{BoardFlags, LangFlag, PlayFlags, whole_number};
use super::format::Format;
use super::live::Live;
use super::output::Output;
use super::store::Store;
use super::{Exit, page};
use crate::course::lesson;
use crate::model::Pos;
use crate::model::formula::Variables;
use crate::model::sizes;
use crate::player::Tour;
use crate::render::records;
use crate::scene::Text;
use crate::views::compare::Compare;
use crate::views::topic::Topic;
use crate::views::walk::WalkOptions;
use crate::web::Opening;

#[derive(Debug, Default, PartialEq, Args)]
pub struct WalkArgs {
    #[command(flatten)]
    board: BoardFlags,
    /// Walk only this box, counted from 0
    #[arg(long, value_name = "N", value_parser = whole_number, allow_negative_numbers = true)]
    cube: Option<usize>,
    #[command(flatten)]
    code: CodeFlags,
    /// Go one operation at a time
    #[arg(long)]
    zoom: bool,
    #[command(flatten)]
    pace: PlayFlags,
}

#[derive(Debug, Default, PartialEq, Args)]
struct CodeFlags {
    /// One loop split with // and %, or four loops [default: divmod]
    #[arg(long, value_parser = method())]
    method: Option<Method>,
    #[command(flatten)]
    lang: LangFlag,
}

fn method() -> impl TypedValueParser<Value = Method> {
    PossibleValuesParser::new(["divmod", "nested"])
        .map(|name| if name == "nested" { Method::Nested } else { Method::Divmod })
}

#[derive(Debug, Args)]
pub struct CompareArgs {
    /// The first size
    #[arg(value_name = "SIZE", value_parser = whole_number, allow_negative_numbers = true, requires = "to")]
    from: Option<usize>,
    /// The second size [default: 4 and 9]
    #[arg(value_name = "SIZE", value_parser = whole_number, allow_negative_numbers = true)]
    to: Option<usize>,
    #[command(flatten)]
    code: CodeFlags,
    #[command(flatten)]
    pace: PlayFlags,
}

#[derive(Debug, Args)]
pub struct CellArgs {
    /// The cell's row, counted from 0
    #[arg(value_parser = whole_number, allow_negative_numbers = true)]
    row: usize,
    /// The cell's column, counted from 0
    #[arg(value_parser = whole_number, allow_negative_numbers = true)]
    col: usize,
    #[command(flatten)]
    board: BoardFlags,
    #[command(flatten)]
    lang: LangFlag,
    #[command(flatten)]
    pace: PlayFlags,
}

pub fn walk(args: &WalkArgs, output: &Output) -> Result<Exit> {
    let format = output.format("the walk", Format::ALL)?;
    let shape = args.board.or_size(4)?;
    let cube = args.cube.map(|n| sizes::on_board(shape, Unit::Cube(n))).transpose()?;
    let (method, lang) = (args.code.method.unwrap_or_default(), args.code.lang.get());
    if let Format::Csv | Format::Jsonl = format {
        let size = shape.size();
        let numbers = cube.map_or(0..size * size, |cube| cube * size..(cube + 1) * size);
        let trace = Trace::new(shape, method);
        return steps(output, format, numbers.filter_map(|n| trace.step(n)));
    }
    let options = WalkOptions { cube, method, lang, zoom: args.zoom };
    let topic = Topic::Walk(drawable(shape)?, options);
    match format {
        Format::Screen => {
            let stepper = args.pace.stepper(topic.timeline()?);
            let progress = Store::locate().map(|store| store.peek()).unwrap_or_default();
            let tour = Tour::new(stepper, lang, lesson::course_sources(lang.of_course()), progress);
            output.play(&mut Live::new(Box::new(tour), Vec::new()))?;
        }
        Format::Html => write_page(shape, options, &args.pace, output)?,
        _ => output.show(format, topic, &args.pace)?,
    }
    Ok(Exit::Fine)
}

/// The walk's page holds the course too, so that it can lead on to it.
fn write_page(shape: Shape, options: WalkOptions, pace: &PlayFlags, output: &Output) -> Result<()> {
    let sources = lesson::course_sources(options.lang.of_course());
    let lessons = sources.iter().map(|source| source.for_page(false)).collect::<Result<_, _>>()?;
    let opening = Opening::Tour { shape, options, speed: pace.pace(), play: pace.play, lessons };
    let handout = Topic::Walk(shape, options).timeline()?.handout();
    let title = Text::board_and_boxes(shape);
    page::playing(&opening, &title, &handout, output)
}

pub fn compare(args: &CompareArgs, output: &Output) -> Result<Exit> {
    let format = output.format("compare", Format::SCENES)?;
    let shape = |size| sizes::for_size(size).and_then(sizes::drawable).map_err(Error::msg);
    let compare = Compare {
        shapes: [shape(args.from.unwrap_or(4))?, shape(args.to.unwrap_or(9))?],
        method: args.code.method.unwrap_or_default(),
        lang: args.code.lang.get(),
    };
    output.show(format, Topic::Compare(compare), &args.pace)?;
    Ok(Exit::Fine)
}

pub fn cell(args: &CellArgs, output: &Output) -> Result<Exit> {
    let format = output.format("cell", Format::ALL)?;
    let shape = args.board.or_size(9)?;
    let row = sizes::on_board(shape, Unit::Row(args.row))?;
    let col = sizes::on_board(shape, Unit::Col(args.col))?;
    let variables = Variables::reaching(shape, Pos { row, col });
    if let Format::Csv | Format::Jsonl = format {
        let step = Trace::new(shape, Method::Divmod).step(variables.step_number());
        return steps(output, format, step.into_iter());
    }
    drawable(shape)?;
    output.show(format, Topic::Cell(shape, variables.cell(), args.lang.get()), &args.pace)?;
    Ok(Exit::Fine)
}

fn drawable(shape: Shape) -> Result<Shape> {
    sizes::drawable(shape)
        .map_err(|why| anyhow!("{why} For its steps, add --format csv or --format jsonl."))
}

fn steps(output: &Output, format: Format, steps: impl Iterator<Item = Step>) -> Result<Exit> {
    output.write(|out| match format {
        Format::Csv => Ok(records::csv(out, steps)?),
        _ => Ok(records::jsonl(out, steps)?),
    })?;
    Ok(Exit::Fine)
}
