//! The page as a host for Python's guest.
//!
//! An engine cannot wait for a worker. So a job that has not been run is an error, which the script
//! answers by running it. Grading then starts again, and gets one job further.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::grading::calling::call::Call;
use crate::grading::examinee::Round;
use crate::grading::lines::{Listener, usual_time_for, write_line};
use crate::grading::mishap::Mishap;
use crate::grading::python::checker::{TIME_FOR_ONE_BOARD, settings};
use crate::grading::python::jobs::{Answered, PythonHost, PythonJob, PythonReport};
use crate::grading::transcript::Transcript;
use crate::model::generate::Draft;

/// Where `in_page.py` puts the learner's file.
const FOLDER: &str = "/learner/";

/// As `in_page.py` reads it, but for the learner's file.
#[derive(Clone, PartialEq, Serialize)]
pub struct PageJob {
    name: &'static str,
    settings: Vec<String>,
    input: String,
    seconds: f64,
    keeps_prints: bool,
}

/// It comes from beside the learner's code, so it is only ever data.
#[derive(Deserialize)]
pub struct JobOutcome {
    ending: JobEnding,
    #[serde(rename = "report.json")]
    report: Option<String>,
    loaded: Option<String>,
    replies: Option<String>,
    errors: String,
    prints: String,
}

#[derive(Deserialize, PartialEq)]
#[serde(tag = "kind", rename_all = "kebab-case")]
enum JobEnding {
    Exited { status: i32 },
    OutOfTime,
    Asleep { seconds: u16 },
    OutOfMemory,
    PrintedTooMuch,
}

/// What a checker printed for one board.
pub struct Prints<'a> {
    pub text: &'a str,
    pub is_cut_short: bool,
}

#[derive(Clone, Copy)]
pub struct PagePython<'a> {
    pub done: &'a [(PageJob, JobOutcome)],
}

impl<'a> PagePython<'a> {
    fn run(self, job: PageJob) -> Result<&'a JobOutcome, PageJob> {
        self.done.iter().find(|(done, _)| *done == job).map(|(_, outcome)| outcome).ok_or(job)
    }

    pub fn prints(self, call: &Call, board: &Draft) -> Result<Prints<'a>, PageJob> {
        let mut input = Vec::new();
        write_line(&mut input, &board.values, call.form);
        let job = PageJob::answering(settings(call), &input, TIME_FOR_ONE_BOARD);
        let outcome = self.run(PageJob { keeps_prints: true, ..job })?;
        Ok(Prints {
            text: &outcome.prints,
            is_cut_short: outcome.ending == JobEnding::PrintedTooMuch,
        })
    }
}

impl PageJob {
    fn new(job: PythonJob, input: String, time: Duration) -> Self {
        let (name, seconds) = (job.name(), time.as_secs_f64());
        Self { name, settings: Vec::new(), input, seconds, keeps_prints: false }
    }

    fn answering(settings: [String; 3], boards: &[u8], time: Duration) -> Self {
        let input = String::from_utf8_lossy(boards).into_owned();
        Self { settings: settings.into(), ..Self::new(PythonJob::Answer, input, time) }
    }
}

impl JobOutcome {
    fn report(&self) -> Option<PythonReport> {
        serde_json::from_str(self.report.as_ref()?).ok()
    }

    /// `time` is what the job was allowed.
    fn mishap(&self, time: Duration) -> Option<Mishap> {
        Some(match self.ending {
            JobEnding::Exited { status: 0 } | JobEnding::PrintedTooMuch => return None,
            JobEnding::Exited { status } => {
                Mishap::Crash { status: format!("exit status: {status}"), by_itself: true }
            }
            JobEnding::OutOfTime => Mishap::Hang(time),
            JobEnding::Asleep { seconds } => Mishap::Asleep(Duration::from_secs(seconds.into())),
            JobEnding::OutOfMemory => Mishap::TooMuchMemory,
        })
    }
}

impl PythonHost for PagePython<'_> {
    /// The job to run next.
    type Error = PageJob;

    fn ask(
        &self,
        job: PythonJob,
        details: &Value,
        time: Duration,
    ) -> Result<PythonReport, PageJob> {
        let outcome = self.run(PageJob::new(job, details.to_string(), time))?;
        let silent = || PythonReport::Silent(outcome.mishap(time).unwrap_or(Mishap::TooFew));
        Ok(outcome.report().unwrap_or_else(silent))
    }

    fn answer(&self, settings: [String; 3], round: &Round) -> Result<Answered, PageJob> {
        let time = usual_time_for(round.cases);
        let outcome = self.run(PageJob::answering(settings, &round.as_lines(), time))?;
        let mut listener = Listener::new(round);
        let mut replies = outcome.replies.iter().flat_map(|replies| replies.lines());
        let mishap = replies.find_map(|line| listener.hear(line)).or(outcome.mishap(time));
        let ran = Transcript {
            mishap,
            errors: self.without_its_paths(&outcome.errors),
            ..Transcript::default()
        };
        Ok(Answered {
            transcript: listener.add_to(ran),
            has_loaded: outcome.loaded.is_some(),
            report: outcome.report(),
        })
    }

    fn without_its_paths(&self, message: &str) -> String {
        message.replace(FOLDER, "")
    }
}
