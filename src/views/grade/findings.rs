//! What a checker's failures show, in words.

use crate::model::checker::{Family, Finding, Grade, LoadFault, Mishap};
use crate::scene::{Text, say};
use crate::views::try_formula::code;
use crate::words;

pub fn plural(family: Family) -> &'static str {
    match family {
        Family::Rows => "rows",
        Family::Columns => "columns",
        Family::Boxes => "boxes",
    }
}

/// Once the line to fix is known, a guess at where to look could only mislead.
pub fn in_words(finding: &Finding, grade: &Grade) -> Text {
    let words = with_advice(finding, grade);
    match finding {
        Finding::Mishap(_) | Finding::Formula(..) | Finding::FirstCellOnly => words,
        _ if grade.cause.line.is_none() => words,
        _ => {
            let claim = words.spans().iter().take_while(|span| span.style.strong);
            claim.map(|span| Text::styled(&span.text, span.style)).collect()
        }
    }
}

fn with_advice(finding: &Finding, grade: &Grade) -> Text {
    match finding {
        Finding::Mishap(mishap) => misbehaviour(mishap, grade),
        Finding::KeepsState => say!(
            "**It keeps state between calls.** It gets the board above right when that is the only one, and \
             wrong after others. Look for a global, a class attribute or a default argument that is never reset."
        ),
        Finding::AlwaysTrue => {
            say!("**It says true to every board.** Does it ever reach a line that says false?")
        }
        Finding::Unwritten => say!(
            "**The starter's function is still unwritten,** and it is what answers: true, to every board. \
             Write your checker where it says \"Your checker goes here\", or call it from there."
        ),
        Finding::AlwaysFalse => say!("**It says false to every board.**"),
        Finding::Backwards => say!(
            "**It has its answers backwards:** false for every good board, and true for every board with a repeat."
        ),
        Finding::FixedSize => say!(
            "**It is right on 9×9, but not on {board}.** Here the values run to {size}, and a box is {height} \
             cells tall and {width} wide. Which of those does it get wrong?",
            board = words::board(grade.shape),
            size = grade.shape.size(),
            height = grade.shape.height(),
            width = grade.shape.width(),
        ),
        Finding::FirstCellOnly => say!(
            "**It compares only the first cell of a unit with the others.** A repeat between two later cells gets through."
        ),
        Finding::Formula(axes, id) => {
            let (name, hint) = grade.cause.words_for(*id);
            let [name, hint] = [name, hint].map(|words| match &grade.cause.formula {
                Some(formula) => code::in_their_words(words, formula),
                None => Text::markup(words),
            });
            let axes = words::capitalized(words::list(axes.iter().map(|axis| axis.noun()), "and"));
            say!("**{axes}: {name}.** {hint}", axes, name, hint)
        }
        Finding::BlanksAsRepeats => say!(
            "**It treats blanks as repeats.** One blank is fine, but two in a unit are rejected. Skip \
             blanks before comparing."
        ),
        Finding::RejectsBlanks => say!(
            "**It rejects boards for having blanks.** That is the other task: grade it with \
             `--task full`, or skip the blanks."
        ),
        Finding::StopsAtBlank => say!(
            "**It gives up at a blank.** It catches repeats on full boards only. Look for a `return` or \
             `break` where `continue` was meant."
        ),
        Finding::WrongGroups => say!(
            "**It rejects equal values that share no row, column or box.** Check how it works out a cell's \
             box, and that each unit starts with nothing seen."
        ),
        Finding::RejectsSolved => say!(
            "**It rejects solved boards.** Print the cells of the first unit that it rejects. Are they \
             really one row, column or box?"
        ),
        Finding::Adds(families) => say!(
            "**It adds instead of comparing.** It catches bad {units} whose sum is wrong, and accepts \
             those whose sum is right. 1 + 4 is also 2 + 3.",
            units = words::list(families.iter().copied().map(plural), "and"),
        ),
        Finding::NoRangeCheck => say!(
            "**It allows values outside 1 to {size}.** All different is not enough. If blanks are \
             allowed, use `--task partial`.",
            size = grade.shape.size(),
        ),
        Finding::MissesValues(values) => say!(
            "**It never notices a repeated {values}.** Check where its range of values starts and ends.",
            values = words::list(values, "or"),
        ),
        Finding::ReturnsTooEarly(families) => say!(
            "**It catches a repeat in {firsts}, and in none after.** Look for a `return` inside the \
             loop, a loop that never moves on, or a counter that never goes back to 0.",
            firsts = words::list(families.iter().map(|family| family.unit(0)), "and"),
        ),
        Finding::NeverChecks(family) => say!(
            "**It never checks {units}.** It said true to every board on which only {units} are bad.",
            units = plural(*family),
        ),
        Finding::Misses(family, missed) => say!(
            "**It misses {missed}.** Every repeat there got through. Print which {units} its loop really visits.",
            units = plural(*family),
            missed = match missed.first() {
                Some(&only) if missed.len() == 1 => family.unit(only).to_string(),
                _ => format!("{} {}", plural(*family), words::list(missed, "and")),
            },
        ),
    }
}

fn misbehaviour(mishap: &Mishap, grade: &Grade) -> Text {
    let detail = match mishap {
        Mishap::WontLoad(fault) => return unloadable(fault),
        Mishap::Crash { status: text, .. } | Mishap::NotAnAnswer(text) => text.clone(),
        Mishap::Hang(time) => time.as_secs_f64().to_string(),
        _ => String::new(),
    };
    say!(when mishap => {
        Mishap::Crash { .. } | Mishap::WontLoad(_) => "**It crashed** ({detail}) after {n} [answer|answers].",
        Mishap::Hang(_) => "**It was still running after {detail} s,** with {n} [answer|answers] to {boards} boards. \
            Look for a loop that never ends, or for input that is never read. If it is only slow, raise `--timeout`.",
        Mishap::TooMuchMemory => "**It asked for more than 1 GiB of memory,** after {n} [answer|answers]. \
            Look for a list that never stops growing.",
        Mishap::TooFew => "**It gave too few answers:** {n} [answer|answers] to {boards} boards. \
            It must read its input to the end, and print a line for each board.",
        Mishap::NoNumpy => "**It wants a NumPy array,** and NumPy is not installed.",
        Mishap::TooMany => "**It gave too many answers:** it went on printing after {boards} boards.",
        _ if detail == "None" => "**It answered `None`, not true or false.** A function that ends without `return` \
            gives None. If that was the wrong function, use `--function`.",
        // As both our runners write a function.
        _ if detail.starts_with("[Function") => "**It answered with a function, not true or false:** `{detail}`. \
            A function runs only when it is called, with parentheses after its name.",
        Mishap::NotAnAnswer(_) => "**It answered `{detail}`, not true or false.** An answer is a bool, 1 or 0, or one \
            of two fixed words, which `--answers` can name. A program must print only answers.",
    }, detail, n = grade.transcript.answers.len(), boards = grade.cases.len())
}

pub fn unloadable(fault: &LoadFault) -> Text {
    use LoadFault::*;
    let (message, code) = match fault {
        Syntax { message, .. } | Raised { error: message, .. } => (&**message, ""),
        Compile { message, code, .. } => (&**message, &**code),
        _ => ("", ""),
    };
    say!(when fault => {
        Utf16 => "**Python stops at line 1, because the file is saved as UTF-16.** Save it again as UTF-8. \
            In PowerShell, write files with `-o` and not with `>`.",
        NotUtf8 { .. } => "**Line {line} is not UTF-8,** which Python expects. Save the file again as UTF-8.",
        OldPrint { .. } => "**Line {line} has a Python 2 `print`.** In Python 3 it needs parentheses: `print(…)`.",
        Syntax { .. } => "**Line {line} has a syntax error:** {message}",
        Compile { .. } => "**Line {line} does not compile:** `{code}`. The compiler says: {message}",
        Build => "**It could not be built.** The compiler's own words are above.",
        Raised { runs_itself: true, .. } => "**It crashed while it was loading,** at line {line}, before it was given any \
            board. Put code that asks for input or runs tests under `if __name__ == \"__main__\":`.",
        Raised { .. } => "**It crashed while it was loading:** line {line} raised {message} before it was given any board.",
    }, message, code, line = fault.line().unwrap_or_default())
}
