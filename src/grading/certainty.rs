//! A checker is failed only when we know that we called the right thing in the right way.
//!
//! We know a thing if the user said it, if the source leaves no other reading, or if the runs show it.

use super::answers::{CheckerReply, Vocabulary};
use super::assessment::Assessment;
use super::boards::family::Family;
use super::calling::call::{BoardForm, CallPlan, Entry};
use super::calling::role::FunctionRole;
use super::doubt::CallDoubt;
use super::grade::Grade;
use super::mishap::{LoadFault, Mishap, NonAnswer};
use super::watching::evidence::find;
use super::watching::observation::RunEnding;

/// For a command, which has been told how to read and answer.
pub fn doubt_about_command(assessment: &Assessment) -> Option<CallDoubt> {
    assessment.doubt.clone().or_else(|| about_this_computer(&assessment.grade))
}

/// For a file, once any cause of its failure has been looked for.
pub fn doubt_about_file(assessment: &Assessment, plan: &CallPlan) -> Option<CallDoubt> {
    if assessment.grade.passes() {
        return None;
    }
    let failure = FailedCall { assessment, grade: &assessment.grade, plan };
    doubt_about_command(assessment).or_else(|| match &assessment.call.entry {
        _ if matches!(assessment.grade.transcript.mishap, Some(Mishap::WontLoad(_))) => None,
        Entry::Function(name) => failure.of_function(plan.role(name)?),
        Entry::Script => failure.of_script(),
        Entry::Program if plan.is_a_starter && !failure.prints_something_else() => None,
        Entry::Program => (!assessment.has_answers()).then_some(CallDoubt::MayNotBeAStarter),
        Entry::Loops | Entry::Nothing => None,
    })
}

/// What may go otherwise for a person who runs it by hand.
fn about_this_computer(grade: &Grade) -> Option<CallDoubt> {
    match grade.transcript.mishap.as_ref()? {
        &Mishap::Asleep(waited) => Some(CallDoubt::Asleep(waited)),
        Mishap::WontLoad(LoadFault::NeverEnds | LoadFault::Raised { runs_itself: true, .. }) => {
            Some(CallDoubt::NeverLoads)
        }
        Mishap::WontLoad(LoadFault::Missing { name }) => {
            Some(CallDoubt::MissingPackage { name: name.clone() })
        }
        _ => None,
    }
}

struct FailedCall<'a> {
    assessment: &'a Assessment,
    grade: &'a Grade,
    plan: &'a CallPlan,
}

impl FailedCall<'_> {
    fn of_function(&self, role: &FunctionRole) -> Option<CallDoubt> {
        if self.assessment.passes_with.is_some() {
            return None;
        }
        // A change can turn a status code into a verdict, so it proves nothing about the answer.
        if self.is_mended() {
            return self.about_a_functions_answer(role);
        }
        self.about_the_choice(role)
            .or_else(|| self.about_a_functions_answer(role))
            .or_else(|| self.about_a_stop())
            .or_else(|| self.about_the_form(role))
    }

    fn of_script(&self) -> Option<CallDoubt> {
        if self.plan.asked.script {
            return self.about_the_answer(false);
        }
        let has_stopped = self.grade.transcript.mishap.is_some();
        if let Some(flags) = self.assessment.flags_to_pass() {
            return has_stopped.then_some(CallDoubt::MayRefuseInput { flags });
        }
        let has_understood = self.says(true) && self.says(false) && !has_stopped;
        let about_the_input =
            (!has_understood && !self.is_mended()).then_some(CallDoubt::MayReadOtherInput);
        self.about_earlier_lines().or_else(|| self.about_the_answer(false)).or(about_the_input)
    }

    fn prints_something_else(&self) -> bool {
        matches!(self.grade.transcript.mishap, Some(Mishap::NotAnAnswer(_) | Mishap::TooFew))
    }

    /// With a few small changes, this very call gets every board right.
    fn is_mended(&self) -> bool {
        self.assessment.diagnosis().cause.proved_slips().is_some()
    }

    fn says(&self, answer: bool) -> bool {
        self.grade.transcript.answers.contains(&answer)
    }

    fn accepts_a_good_board(&self) -> bool {
        self.grade.answered().any(|(case, got)| case.expected && got)
    }

    /// To no good board, and to most with a bad row, column or box. A slip does so only by chance.
    fn says_true_to_faults(&self) -> bool {
        let mostly = |family: Family| {
            let answers = self.grade.answered().filter(|(case, _)| family.only(case).is_some());
            let (yes, no): (Vec<_>, Vec<_>) = answers.partition(|&(_, got)| got);
            yes.len() > no.len()
        };
        !self.accepts_a_good_board() && Family::ALL.into_iter().any(mostly)
    }

    fn about_the_choice(&self, role: &FunctionRole) -> Option<CallDoubt> {
        let catches = |family: Family| {
            self.grade.answered().any(|(case, got)| !got && family.only(case).is_some())
        };
        let is_a_whole_checker =
            self.accepts_a_good_board() && Family::ALL.into_iter().all(catches);
        let function = role.name.clone();
        if role.is_named_as_the_checker || is_a_whole_checker {
            None
        } else if role.leads_to_recursion || (role.is_named_as_a_solver && !self.says(false)) {
            Some(CallDoubt::MayBeASolver { function })
        } else if !role.loose.is_empty() {
            Some(CallDoubt::MayBeAPart { function, loose: role.loose.clone() })
        } else {
            role.is_named_for_less.then_some(CallDoubt::IsNamedAsAPart { function })
        }
    }

    fn about_a_functions_answer(&self, role: &FunctionRole) -> Option<CallDoubt> {
        let is_a_known_fault = match &self.grade.transcript.mishap {
            Some(Mishap::NotAnAnswer(reply)) => match NonAnswer::of(reply) {
                NonAnswer::Nothing => self.assessment.says_only_false || role.ignores_its_board,
                NonAnswer::Function => true,
                NonAnswer::Other => role.ignores_its_board,
            },
            _ => false,
        };
        if is_a_known_fault { None } else { self.about_the_answer(role.is_named_for_a_fault) }
    }

    fn about_the_answer(&self, is_named_for_a_fault: bool) -> Option<CallDoubt> {
        let Vocabulary { yes, no, is_given } = &self.assessment.vocabulary;
        if *is_given {
            return None;
        }
        if let Some(Mishap::NotAnAnswer(reply)) = &self.grade.transcript.mishap {
            let is_silent =
                NonAnswer::of(reply) == NonAnswer::Nothing && !self.assessment.has_answers();
            let unreadable = CallDoubt::UnreadableAnswer { reply: reply.clone() };
            return Some(if is_silent { CallDoubt::GivesNothing } else { unreadable });
        }
        // It tells boards apart, in words that we take all to mean the same.
        let replies = &self.grade.transcript.replies;
        let has_one_meaning = !self.says(true) || !self.says(false);
        let differs = |reply: &CheckerReply| reply.is_word() && *reply != replies[0];
        if has_one_meaning && !self.is_mended() && replies.iter().any(differs) {
            return Some(CallDoubt::UnreadableAnswer { reply: replies[0].text().into() });
        }
        let (yes, no) = (yes.as_ref()?, no.as_ref()?);
        let may_be_a_status = no.text() == "0" || is_named_for_a_fault;
        (may_be_a_status && self.says_true_to_faults())
            .then(|| CallDoubt::MayReportFaults { yes: no.text().into(), no: yes.text().into() })
    }

    fn about_earlier_lines(&self) -> Option<CallDoubt> {
        let example = self.grade.counterexample.as_ref()?;
        let mut lines = example.printed.lines().map(str::trim).filter(|line| !line.is_empty());
        let (last, got) = (lines.next_back()?, example.got?);
        let meaning =
            |line: &str| self.assessment.vocabulary.read(&CheckerReply::Word(line.into()));
        let earlier = lines.rfind(|line| meaning(line) == Some(!got))?;
        Some(CallDoubt::SeveralVerdicts { earlier: earlier.into(), last: last.into() })
    }

    fn about_a_stop(&self) -> Option<CallDoubt> {
        let transcript = &self.grade.transcript;
        let never_says_false = self.says(true)
            && !self.says(false)
            && self.grade.stopped_at().is_some_and(|case| !case.expected);
        let is_in_bits = matches!(transcript.replies.first(), Some(CheckerReply::Bit(_)));
        match transcript.mishap.as_ref()? {
            _ if self.assessment.vocabulary.is_given => None,
            Mishap::TooFew => Some(CallDoubt::MayAnswerByStopping { is_in_bits }),
            Mishap::Crash { by_itself: true, .. }
                if never_says_false && !self.has_an_unknown_name() =>
            {
                Some(CallDoubt::MayAnswerByStopping { is_in_bits })
            }
            Mishap::Crash { .. } if !self.has_read_a_cell() => {
                transcript.skipped.first().map(|&line| CallDoubt::MayNeedSkippedLine { line })
            }
            _ => None,
        }
    }

    /// As in `return false`, in Python. Nobody raises that to refuse a board.
    fn has_an_unknown_name(&self) -> bool {
        let run = self.assessment.diagnosis().cause.run.as_ref();
        run.is_some_and(|run| matches!(&run.recording.ending, RunEnding::Raised { error, .. } if error.starts_with("NameError")))
    }

    fn about_the_form(&self, role: &FunctionRole) -> Option<CallDoubt> {
        let is_fixed = self.plan.asked.form.is_some() || self.plan.has_one_form;
        let is_shown = self.says(true) || self.assessment.says_only_false || self.has_read_a_cell();
        let run = self.assessment.diagnosis().cause.run.as_ref();
        let makes_no_difference = role.ignores_its_board
            || self.grade.is_stuck()
            || run.is_some_and(find::crashes_before_its_board);
        let function = role.name.clone();
        (!is_fixed && !is_shown && !makes_no_difference).then_some(
            match self.assessment.call.form {
                BoardForm::Numbers => CallDoubt::MayNotWantNumbers { function },
                form => CallDoubt::MayWantAnotherForm { function, form },
            },
        )
    }

    /// By a row and a column, so it takes the board for the grid that it is.
    fn has_read_a_cell(&self) -> bool {
        // An array's reads cannot be seen, and only its own ways of indexing get it one.
        let was_given_an_array = self.assessment.call.form == BoardForm::Numpy;
        let reads = self.assessment.diagnosis().cause.run.iter().flat_map(|it| &it.recording.reads);
        let mut reads = reads.filter(|read| read.row.is_some() && read.col.is_some());
        reads.next().is_some() || (was_given_an_array && self.assessment.has_answers())
    }
}
