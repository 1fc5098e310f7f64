//! Takes one checker from its file to its grade, or to a run that can be watched.

use std::ffi::OsString;
use std::path::Path;

use anyhow::{Result, bail};

use super::file_kind::SourceLanguage;
use super::languages::prepared::Prepared;
use super::languages::python_guest::PythonGuest;
use super::languages::{c, command, csharp, java, javascript, python, rust};
use super::refusal::Ungradable;
use super::runner::RunLimits;
use super::submission::Submission;
use crate::grading::assessment::GradeReport;
use crate::grading::calling::call::CallChoices;
use crate::grading::certainty;
use crate::grading::diagnosis;
use crate::grading::examiner::{self, Rubric};
use crate::grading::mishap::Mishap;
use crate::grading::python::checker::{RunOrMishap, record};
use crate::grading::watching::program_run::ProgramRun;
use crate::model::generate::Draft;
use crate::words;

/// What is the same for every checker.
pub struct Grader<'a> {
    pub rubric: Rubric,
    pub choices: CallChoices,
    pub limits: RunLimits<'a>,
}

impl Grader<'_> {
    pub fn file(&self, file: &Path) -> Result<GradeReport> {
        self.submission(&Submission::open(file)?)
    }

    pub fn submission(&self, submission: &Submission) -> Result<GradeReport> {
        let Prepared { plan, examinee } = self.prepare(submission)?;
        let assessment = diagnosis::assess_and_explain(
            &self.rubric,
            &plan,
            &submission.name,
            &submission.text,
            &*examinee,
        )?;
        let (name, notebook) = (submission.name.clone(), submission.notebook.clone());
        if assessment.grade.transcript.mishap == Some(Mishap::NoNumpy) {
            bail!(Ungradable::NoTool(name, "NumPy".into()));
        }
        if let Some(doubt) = assessment.doubt {
            bail!(Ungradable::Unclear(name, doubt));
        }
        let source = submission.text.lines().map(String::from).collect();
        let lang = Some(submission.language.of_formulas());
        Ok(GradeReport { name, source, lang, notebook, is_leetcode: plan.is_leetcode, assessment })
    }

    pub fn command(&self, words: &[OsString]) -> Result<GradeReport> {
        let name = words::excerpt(&words.join(" ".as_ref()).to_string_lossy());
        let Prepared { plan, examinee } = command::prepare(words, self.limits);
        let assessment = examiner::assess(&self.rubric, &plan, &*examinee)?;
        if let Some(doubt) = certainty::doubt_about_command(&assessment) {
            bail!(Ungradable::Unclear(name, doubt));
        }
        let (source, lang) = Default::default();
        Ok(GradeReport { name, source, lang, notebook: None, is_leetcode: false, assessment })
    }

    /// The likeliest call is made at once, so that the first frame comes quickly. Only if that fails
    /// to accept the board, and there are others, is it graded to see which one `grade` would make.
    pub fn watch(&self, file: &Path, board: &Draft) -> Result<RunOrMishap> {
        match SourceLanguage::assumed(file) {
            Some(SourceLanguage::Python) => self.watch_python(&Submission::open(file)?, board),
            Some(SourceLanguage::Java | SourceLanguage::Javascript) => {
                self.watch_as_graded(&Submission::open(file)?, board)
            }
            _ => bail!(
                "watch reads Python, Java and JavaScript, and {name} is in another language. To test it: explain grade {name}",
                name = words::path(file)
            ),
        }
    }

    fn watch_as_graded(&self, submission: &Submission, board: &Draft) -> Result<RunOrMishap> {
        let Prepared { plan, examinee } = self.prepare(submission)?;
        let first = match examinee.record(&plan.calls[0], board)? {
            Some(run) if plan.calls.len() == 1 || !self.is_in_doubt(&run) => return Ok(Ok(run)),
            first => first,
        };
        if let Some(why) = examinee.why_untraced() {
            return Err(why);
        }
        let graded = examiner::assess(&self.rubric, &plan, &*examinee)?;
        let run = if graded.call == plan.calls[0] {
            first
        } else {
            examinee.record(&graded.call, board)?
        };
        Ok(run.ok_or(graded.grade.transcript.mishap.unwrap_or(Mishap::TooFew)))
    }

    fn is_in_doubt(&self, run: &ProgramRun) -> bool {
        run.recording.casts_doubt_on_its_call(&self.rubric.vocabulary)
    }

    /// Python can also be watched as bare loops, which cannot be graded.
    fn watch_python(&self, submission: &Submission, board: &Draft) -> Result<RunOrMishap> {
        let guest = PythonGuest::install(submission, self.limits)?;
        let time = self.limits.for_cases(&[]).timeout;
        let calls = python::calls_to_watch(&guest, &self.choices)?;
        let first = record(&guest, &calls[0], board, time)?;
        let is_in_doubt = first.as_ref().is_ok_and(|run| self.is_in_doubt(run));
        if !is_in_doubt || calls.len() == 1 {
            return Ok(first);
        }
        let Prepared { plan, examinee } = self.prepare(submission)?;
        let graded = examiner::assess(&self.rubric, &plan, &*examinee)?.call;
        if graded == calls[0] { Ok(first) } else { record(&guest, &graded, board, time) }
    }

    /// Finds what to call, and compiles it if the language needs that.
    fn prepare<'s>(&'s self, submission: &'s Submission) -> Result<Prepared<'s>> {
        let prepare = match submission.language {
            SourceLanguage::Python => python::prepare,
            SourceLanguage::Javascript => javascript::prepare,
            SourceLanguage::Java => java::checker::prepare,
            SourceLanguage::Csharp => csharp::prepare,
            SourceLanguage::C | SourceLanguage::Cpp => c::prepare,
            SourceLanguage::Rust => rust::prepare,
        };
        let mut prepared = prepare(submission, &self.choices, self.limits)?;
        let (plan, name) = (&mut prepared.plan, submission.name.clone());
        plan.keep_possible(self.choices.form, submission.language == SourceLanguage::Python);
        if let Some(form) = self.choices.form
            && plan.calls.is_empty()
        {
            bail!(Ungradable::NoSuchForm(name, form.id()));
        }
        let largest_value = self.rubric.suites.shape.size() as u8;
        plan.calls.retain(|call| call.can_hold(&[largest_value]));
        if plan.calls.is_empty() {
            bail!(Ungradable::NeedsMoreDigits(name));
        }
        Ok(prepared)
    }
}
