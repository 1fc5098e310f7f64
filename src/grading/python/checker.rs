//! A checker in Python, which can answer, be watched, and be searched for a fix.

use std::time::Duration;

use serde_json::{Value, json};
use sudoku_explain::Shape;

use super::jobs::{Answered, PythonHost, PythonJob, PythonReport};
use crate::grading::calling::call::{Call, CallPlan, Entry};
use crate::grading::calling::python;
use crate::grading::examinee::{Examinee, Round};
use crate::grading::mishap::{LoadFault, Mishap};
use crate::grading::transcript::Transcript;
use crate::grading::watching::flow::MOST_EVENTS;
use crate::grading::watching::observation::{MOST_READS, RunEnding};
use crate::grading::watching::program_run::ProgramRun;
use crate::grading::watching::repair::{Mending, RepairSearch};
use crate::model::generate::Draft;
use crate::model::sizes;

pub const TIME_TO_OUTLINE: Duration = Duration::from_secs(30);
/// One board takes a sound checker no time at all, so a hang is not waited out again.
pub const TIME_FOR_ONE_BOARD: Duration = Duration::from_secs(2);
/// The guest keeps its own time. This is for it to hand in what it has.
pub const GRACE: Duration = Duration::from_secs(20);
/// A search counts its own steps, and needs a tenth of this. It is for a loop that no step is counted in.
const TIME_TO_SEARCH: Duration = Duration::from_secs(60);

pub type RunOrMishap = Result<ProgramRun, Mishap>;

pub fn record<H: PythonHost>(
    host: &H,
    call: &Call,
    board: &Draft,
    time: Duration,
) -> Result<RunOrMishap, H::Error> {
    let is_a_size = |size: &usize| Shape::for_size(*size).is_ok();
    let details = json!({
        "call": call_fields(call),
        "board": board.values,
        "sizes": Vec::from_iter((0..=sizes::LARGEST_DRAWN).filter(is_a_size)),
        "seconds": time.as_secs_f64(),
        "most_reads": MOST_READS,
        "most_events": MOST_EVENTS,
    });
    let mut seen = match host.ask(PythonJob::Record, &details, time + GRACE)? {
        PythonReport::Observation { observation } => *observation,
        other => return Ok(Err(other.mishap().unwrap_or(Mishap::TooFew))),
    };
    if let RunEnding::Raised { error, .. } = &mut seen.ending {
        *error = host.without_its_paths(error);
    }
    Ok(Ok(ProgramRun::observed(seen, call, board)))
}

fn entry_name(call: &Call) -> &'static str {
    match call.entry {
        Entry::Script => "script",
        Entry::Loops => "loops",
        _ => "function",
    }
}

fn call_fields(call: &Call) -> Value {
    json!({"entry": entry_name(call), "function": call.name(), "form": call.form.id()})
}

/// For [`PythonJob::Answer`]. They are arguments, because importing `json` takes longer than most checkers do.
pub fn settings(call: &Call) -> [String; 3] {
    [
        format!("entry={}", entry_name(call)),
        format!("function={}", call.name()),
        format!("form={}", call.form.id()),
    ]
}

/// The cells of a notebook that do not compile.
#[derive(Default)]
pub struct LeftOut {
    pub lines: Vec<usize>,
    /// The error of a cell that would have been called, had it compiled, in place of what is.
    pub likelier_checker: Option<LoadFault>,
}

pub struct PythonChecker<H> {
    pub host: H,
    left_out: LeftOut,
    has_a_function: bool,
    time_to_record: Duration,
}

impl<H: PythonHost> Examinee for PythonChecker<H> {
    type Error = H::Error;

    fn answer(&self, round: &Round) -> Result<Transcript, H::Error> {
        let call = round.call;
        let Answered { mut transcript, has_loaded, report } =
            self.host.answer(settings(call), round)?;
        if !has_loaded && transcript.mishap.as_ref().is_some_and(Mishap::is_out_of_time) {
            transcript.mishap = Some(Mishap::WontLoad(LoadFault::NeverEnds));
        }
        let mut handicap = self.left_out.likelier_checker.clone();
        match report {
            Some(PythonReport::Skipped { lines, missing }) => {
                transcript.skipped = lines;
                handicap = missing.map(|name| LoadFault::Missing { name }).or(handicap);
            }
            Some(report) => transcript.mishap = report.mishap().or(transcript.mishap),
            None => {}
        }
        transcript.skipped.extend(&self.left_out.lines);
        transcript.skipped.sort_unstable();
        if call.entry == Entry::Script {
            // It may be only a menu around a function, so the file is not yet given up on.
            let may_be_a_menu = self.has_a_function && transcript.replies.is_empty();
            let is_only_this_call = match &transcript.mishap {
                Some(Mishap::WontLoad(LoadFault::NeverEnds)) => true,
                Some(Mishap::WontLoad(LoadFault::Missing { .. })) => may_be_a_menu,
                _ => false,
            };
            if is_only_this_call {
                transcript.mishap = Some(Mishap::TooFew);
            }
            if may_be_a_menu {
                return Ok(transcript);
            }
        }
        // What it had to do without may be why it fails, so it can only pass.
        match handicap {
            _ if is_all_right(&transcript, round) => {}
            Some(fault) => return Ok(Transcript::unloadable(fault, String::new())),
            None => self.host.expect_to_explain()?,
        }
        Ok(transcript)
    }

    fn record(&self, call: &Call, board: &Draft) -> Result<Option<ProgramRun>, H::Error> {
        Ok(record(&self.host, call, board, self.time_to_record)?.ok())
    }

    fn find_repairs(&self, search: &RepairSearch) -> Result<Mending, H::Error> {
        match search.fault {
            None | Some(LoadFault::Raised { .. }) => self.try_small_changes(search),
            Some(_) => self.try_indents(search),
        }
    }
}

fn is_all_right(transcript: &Transcript, round: &Round) -> bool {
    let read = transcript.clone().read_with(&mut round.vocabulary.clone());
    read.mishap.is_none() && round.cases.iter().map(|case| case.expected).eq(read.answers)
}

impl<H: PythonHost> PythonChecker<H> {
    /// `timeout` is the user's.
    pub fn new(host: H, plan: &CallPlan, left_out: LeftOut, timeout: Option<Duration>) -> Self {
        let has_a_function = plan.calls.iter().any(|call| matches!(call.entry, Entry::Function(_)));
        let time_to_record = timeout.map_or(TIME_FOR_ONE_BOARD, |it| it.min(TIME_FOR_ONE_BOARD));
        Self { host, left_out, has_a_function, time_to_record }
    }

    fn try_small_changes(&self, search: &RepairSearch) -> Result<Mending, H::Error> {
        let details = json!({
            "call": call_fields(search.call),
            "boards": search.boards,
            "key": search.key,
            "suspects": search.suspects,
            "loads": search.fault.is_none(),
            "box_height": search.shape.height(),
            "box_width": search.shape.width(),
        });
        self.repairs_from(PythonJob::Repair, &details)
    }

    /// For a file that does not compile.
    fn try_indents(&self, search: &RepairSearch) -> Result<Mending, H::Error> {
        let report = self.host.ask(PythonJob::Reindent, &Value::Null, GRACE)?;
        let PythonReport::Reindentations { found } = report else { return Ok(Mending::default()) };
        let Some(last) = found.last().map(|indent| indent.repair) else {
            return Ok(Mending::default());
        };
        let is_one_line = found.iter().all(|indent| indent.repair.line == last.line);
        let calls =
            found.iter().map(|it| python::call_once_mended(search.call, it.outline.as_ref()));
        let calls = Vec::from_iter(calls.map(|call| call.as_ref().map(call_fields)));
        let details = json!({"calls": calls, "boards": search.boards, "key": search.key});
        Ok(match self.repairs_from(PythonJob::Retry, &details)? {
            // No other line makes it compile, whatever else is wrong with it.
            Mending::Doubtful(_) if is_one_line => Mending::Part(vec![last]),
            mending => mending,
        })
    }

    fn repairs_from(&self, job: PythonJob, details: &Value) -> Result<Mending, H::Error> {
        Ok(match self.host.ask(job, details, TIME_TO_SEARCH)? {
            PythonReport::Repairs { found } => found,
            _ => Mending::default(),
        })
    }
}
