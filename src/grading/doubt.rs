//! Why a person should look at a checker before its mark counts.

use std::time::Duration;

use super::calling::call::BoardForm;
use crate::words::{self, excerpt};

const MOST_NAMED: usize = 4;

/// What we could not tell about calling a checker. It gets no verdict, since a wrong call fails too.
/// Each message ends with what would settle it.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum CallDoubt {
    #[error(
        "{function} may be a solver, and not a checker. If it is the checker, add --function {function}."
    )]
    MayBeASolver { function: String },
    #[error(
        "By its name, {function} may be only a part of the checker. If it is the whole, add --function {function}."
    )]
    IsNamedAsAPart { function: String },
    #[error(
        "{function} may not be the whole checker, since it never calls {}. Name the function that is, with --function.",
        words::list(loose.iter().take(MOST_NAMED), "or")
    )]
    MayBeAPart { function: String, loose: Vec<String> },
    #[error(
        "{helper} is a right checker, but {function}, which calls it, is not. Name the one to mark, with --function."
    )]
    HelperPasses { function: String, helper: String },
    #[error(
        "{function} made no sense of a list of rows of numbers, and may want its board as text, as a file or in one list. \
         If those rows are what it should take, add --board-as numbers."
    )]
    MayNotWantNumbers { function: String },
    #[error(
        "{function} made no sense of its board, and may want it in another form. If --board-as {} is what it should take, add that.",
        form.id()
    )]
    MayWantAnotherForm { function: String, form: BoardForm },
    #[error(
        "It crashed, but it may need line {line}, which failed while the file loaded. If that line reads the board, add --script."
    )]
    MayNeedSkippedLine { line: usize },
    #[error(
        "Given a board as input, one row on each line, it did not answer both yes and no to the end. That may be a bug, or it may want its input \
         in another way. If that input is right, add --script to mark it and see where to look."
    )]
    MayReadOtherInput,
    #[error(
        "It gives no answer once it is typed a value out of range, and may be asking for another. It passes with {flags}. \
         To mark it as it is, add --script."
    )]
    MayRefuseInput { flags: String },
    #[error(
        "It gave no answer. In this language the main function must read and print just as the starter's does. See: explain grade --starter --lang L"
    )]
    MayNotBeAStarter,
    #[error(
        "It returns nothing. If it prints its verdict instead, that is for a person to judge. \
         If it had to return one, --answers true false fails it."
    )]
    GivesNothing,
    #[error(
        "It answered {}, which is not plainly true or false. If it has just two answers, give them, the one for a good board \
         first, as in --answers true false. If not, it is for a person to judge.",
        excerpt(reply)
    )]
    UnreadableAnswer { reply: String },
    #[error(
        "We do not know its words. If \"{yes}\" means a good board, it passes with {}.",
        answers_flag(yes, no)
    )]
    UnknownWords { yes: String, no: String },
    /// `yes` usually means no.
    #[error(
        "It gives {yes} for every good board, which may mean that it found no fault. If so, and it has one other answer, add {}. If it means a bad board, add {}.",
        answers_flag(yes, no),
        answers_flag(no, yes)
    )]
    MayReportFaults { yes: String, no: String },
    #[error(
        "For one board it printed \"{}\" and then \"{}\". If only its last line counts, add --script.",
        excerpt(earlier),
        excerpt(last)
    )]
    SeveralVerdicts { earlier: String, last: String },
    #[error(
        "It raises an error or exits, which may be its way of answering. If it must return its answer, add --answers {}.",
        if *is_in_bits { "1 0" } else { "true false" }
    )]
    MayAnswerByStopping { is_in_bits: bool },
    #[error(
        "It runs a menu, input or tests of its own as it loads, so its function could not be called. \
         If it reads a board, add --script."
    )]
    NeverLoads,
    #[error(
        "It was still waiting after {} s, without using the processor. If it pauses on purpose, raise --timeout.",
        .0.as_secs_f64()
    )]
    Asleep(Duration),
    #[error(
        "It needs {name}, which this computer does not have. Install that, unless the name is misspelt."
    )]
    MissingPackage { name: String },
}

impl CallDoubt {
    /// Appears in a class's marks, so it never changes.
    pub fn id(&self) -> &'static str {
        match self {
            Self::MayBeASolver { .. }
            | Self::IsNamedAsAPart { .. }
            | Self::MayBeAPart { .. }
            | Self::HelperPasses { .. } => "unclear-function",
            Self::MayNotWantNumbers { .. }
            | Self::MayWantAnotherForm { .. }
            | Self::MayReadOtherInput
            | Self::MayRefuseInput { .. }
            | Self::MayNotBeAStarter => "unclear-board",
            Self::GivesNothing
            | Self::UnreadableAnswer { .. }
            | Self::UnknownWords { .. }
            | Self::MayReportFaults { .. }
            | Self::SeveralVerdicts { .. }
            | Self::MayAnswerByStopping { .. } => "unclear-answer",
            Self::MayNeedSkippedLine { .. } | Self::NeverLoads => "cannot-call",
            Self::Asleep(_) => "waiting",
            Self::MissingPackage { .. } => "missing-package",
        }
    }
}

fn answers_flag(yes: &str, no: &str) -> String {
    format!("--answers {} {}", quoted(yes), quoted(no))
}

/// A learner's word, to be pasted into a shell. Every shell knows double quotes, but Unix ones
/// act on signs such as `$` and `!` inside them.
fn quoted(word: &str) -> String {
    let is_plain = |c: char| c.is_alphanumeric() || " .,:?'-_()".contains(c);
    if !word.is_empty() && word.chars().all(char::is_alphanumeric) {
        word.into()
    } else if cfg!(windows) || word.chars().all(is_plain) {
        format!("\"{}\"", word.replace('"', "\"\""))
    } else {
        format!("'{}'", word.replace('\'', r"'\''"))
    }
}

/// Why a failing checker's score may be lower than it would be with some of its work left out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ScoreDoubt {
    DoesNotLoad,
    StopsAnswering,
    RejectsGoodBoards,
    /// One check that ends too soon can keep the others from running.
    ChecksInPart,
    /// Whole kinds of unit earn nothing, and it was not seen to leave them out.
    MayDropResults,
}
