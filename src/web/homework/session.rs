//! One open homework page: a request or a finished job in, and the next job or a result out.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::python::{JobOutcome, PageJob, PagePython};
use super::report::ShownReport;
use crate::course::homework::Homework;
use crate::grading::assessment::GradeReport;
use crate::grading::boards::exercise::Suites;
use crate::grading::calling::call::{BoardForm, CallChoices, CallPlan};
use crate::grading::calling::choose::NoChoice;
use crate::grading::calling::python;
use crate::grading::diagnosis;
use crate::grading::doubt::CallDoubt;
use crate::grading::examinee::Examinee;
use crate::grading::examiner::Rubric;
use crate::grading::python::checker::{LeftOut, PythonChecker, TIME_TO_OUTLINE};
use crate::grading::python::jobs::{PythonHost, PythonJob, PythonReport};
use crate::grading::watching::appraisal::RunAppraisal;
use crate::grading::watching::evidence::find;
use crate::grading::watching::program_run::ProgramRun;
use crate::locale::{Locale, Translation};
use crate::model::generate::Draft;
use crate::player::Stepper;
use crate::views::grade::in_page;
use crate::views::topic::Topic;
use crate::views::watch::WatchedRun;
use crate::web::Opening;

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum HomeworkMessage {
    Open(Homework, Option<Translation>),
    Ask(Request),
    /// The job that was last asked for has ended.
    Done(JobOutcome),
}

#[derive(Default, Deserialize)]
struct Request {
    code: String,
    aim: Aim,
}

#[derive(Default, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Aim {
    #[default]
    Test,
    /// The board that it gets wrong, or a solved one if there is none.
    Watch,
    /// The same for the learner's own board, row after row.
    Own(Vec<u8>),
}

/// script/homework/grading.js describes each field.
#[derive(Default, Serialize)]
struct Progression {
    job: Option<PageJob>,
    report: Option<ShownReport>,
    watched: Option<Watched>,
}

#[derive(Serialize)]
struct Watched {
    opening: Opening,
    board: Vec<u8>,
    is_wrong: bool,
}

pub struct Session {
    locale: Locale,
    homework: Homework,
    rubric: Rubric,
    request: Request,
    /// For this code. Watching it after a test runs none of them again.
    done: Vec<(PageJob, JobOutcome)>,
    awaited: Option<PageJob>,
}

/// The reply as JSON, or `null` for a message that makes no sense.
pub fn reply(open: &mut Option<Session>, message: &[u8]) -> String {
    let reply = serde_json::from_slice(message).ok().and_then(|message| handle(open, message));
    serde_json::to_string(&reply).unwrap_or_default()
}

fn handle(open: &mut Option<Session>, message: HomeworkMessage) -> Option<Progression> {
    match message {
        HomeworkMessage::Open(homework, translation) => {
            *open = Some(Session::new(homework, translation.into()));
            return Some(Progression::default());
        }
        HomeworkMessage::Ask(request) => open.as_mut()?.begin(request),
        HomeworkMessage::Done(outcome) => {
            let session = open.as_mut()?;
            session.done.push((session.awaited.take()?, outcome));
        }
    }
    let session = open.as_mut()?;
    let result = session.locale.during(|| session.work());
    Some(result.unwrap_or_else(|job| {
        session.awaited = Some(job.clone());
        Progression { job: Some(job), ..Progression::default() }
    }))
}

impl Session {
    fn new(homework: Homework, locale: Locale) -> Self {
        let (suites, task) = (Suites::new(homework.shape), Some(homework.task));
        let rubric = Rubric { suites, task, values: None, vocabulary: Default::default() };
        Self {
            locale,
            homework,
            rubric,
            request: Request::default(),
            done: Vec::new(),
            awaited: None,
        }
    }

    fn begin(&mut self, request: Request) {
        if request.aim == Aim::Test || request.code != self.request.code {
            self.done.clear();
        }
        self.request = request;
    }

    /// From the start, as far as the jobs that are done will take it.
    fn work(&self) -> Result<Progression, PageJob> {
        let host = PagePython { done: &self.done };
        let plan = match self.plan(host)? {
            Ok(plan) => plan,
            Err(why) => {
                let report =
                    ShownReport::refusal(in_page::no_function(&why, self.homework.function()));
                return Ok(Progression { report: Some(report), ..Progression::default() });
            }
        };
        let checker = PythonChecker::new(host, &plan, LeftOut::default(), None);
        if let Aim::Own(values) = &self.request.aim
            && let board = (Draft { shape: self.homework.shape, values: values.clone() })
            && let Some(run) = checker.record(&plan.calls[0], &board)?
        {
            return Ok(Progression { watched: Some(self.watched(run)), ..Progression::default() });
        }
        let report = self.grade(&plan, &checker)?;
        let failing = report.assessment.diagnosis().counterexample.as_ref();
        let board =
            failing.map_or_else(|| self.homework.solved_board(), |it| it.case.draft.clone());
        let may_print = ["print", "stdout"].iter().any(|word| self.request.code.contains(word));
        let prints = may_print.then(|| host.prints(&plan.calls[0], &board)).transpose()?;
        let watched = match self.request.aim {
            Aim::Watch if report.assessment.grade.passes() => {
                checker.record(&plan.calls[0], &board)?.map(|run| self.watched(run))
            }
            Aim::Watch => WatchedRun::of_failure(&report.assessment, &report.name)
                .map(|run| playing(run, true)),
            Aim::Test | Aim::Own(_) => None,
        };
        Ok(Progression { job: None, report: Some(ShownReport::of(&report, prints)), watched })
    }

    fn plan(&self, host: PagePython) -> Result<Result<CallPlan, NoChoice>, PageJob> {
        let outline = match host.ask(PythonJob::Outline, &Value::Null, TIME_TO_OUTLINE)? {
            PythonReport::Outline { outline } => outline,
            _ => None,
        };
        let function = Some(self.homework.function().into());
        let choices = CallChoices { function, script: false, form: Some(BoardForm::Numbers) };
        Ok(python::plan(outline.as_ref(), &self.request.code, &choices))
    }

    fn grade(
        &self,
        plan: &CallPlan,
        checker: &PythonChecker<PagePython>,
    ) -> Result<GradeReport, PageJob> {
        let (name, code) = (self.homework.file_name(), &self.request.code);
        let mut assessment =
            diagnosis::assess_and_explain(&self.rubric, plan, name, code, checker)?;
        // In a terminal that may be a menu. Here it is a loop to point at.
        if assessment.doubt == Some(CallDoubt::NeverLoads) {
            let cause = &mut assessment.diagnosis_mut().cause;
            cause.run = checker.record(&plan.calls[0], &self.homework.solved_board())?;
            cause.evidence = cause.run.as_ref().map(|run| find::in_run(run, true, None));
        }
        Ok(GradeReport {
            name: name.into(),
            source: code.lines().map(String::from).collect(),
            lang: Some(self.homework.lang),
            notebook: None,
            is_leetcode: false,
            assessment,
        })
    }

    fn watched(&self, run: ProgramRun) -> Watched {
        let appraisal = RunAppraisal::of_watching(&run, self.rubric.task, &self.rubric.vocabulary);
        playing(WatchedRun::new(run, appraisal, self.homework.file_name()), false)
    }
}

fn playing(run: WatchedRun, is_wrong: bool) -> Watched {
    let (board, topic) = (run.board.values.clone(), Topic::Watch(Box::new(run)));
    let opening = Opening::Steps { topic, speed: Stepper::DEFAULT_SPEED, play: false };
    Watched { opening, board, is_wrong }
}
