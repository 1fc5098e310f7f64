//! What a checker's failures show, in words.

use crate::grading::boards::family::Family;
use crate::grading::finding::CheckerFinding;
use crate::grading::grade::Grade;
use crate::grading::mishap::{LoadFault, Mishap, NonAnswer};
use crate::model::formula::Lang;
use crate::scene::{Text, say};
use crate::views::watch::cause;
use crate::words;

/// For wrong answers that fit no finding.
pub fn of_no_pattern(grade: &Grade) -> Text {
    let rejected = grade.misjudged().filter(|case| case.expected).count();
    say!(if rejected > 0 =>
        "**It says false to {rejected} good [board|boards].**",
        else "**It says true to {accepted} bad [board|boards].**",
        rejected, accepted = grade.misjudged().count() - rejected)
}

/// What is known.
pub fn claim(finding: &CheckerFinding, grade: &Grade) -> Text {
    use CheckerFinding as Found;
    match finding {
        Found::Mishap(mishap) => misbehaviour(mishap, grade),
        Found::KeepsState => say!("**It keeps state between calls.**"),
        Found::AlwaysTrue => say!("**It says true to every board.**"),
        Found::Unwritten => say!(
            "**The starter's function is still unwritten,** and it is what answers: true, to every board."
        ),
        Found::AlwaysFalse => say!("**It says false to every board.**"),
        Found::Backwards => say!(
            "**It has its answers backwards:** false for every good board, and true for every board with a repeat."
        ),
        Found::FixedSize => {
            say!("**It is right on 9×9, but not on {board}.**", board = words::board(grade.shape))
        }
        Found::TwoSlashes(line) => {
            say!(when grade.cause.run.as_ref().map(|run| run.recording.lang) => {
            Some(Lang::Javascript) => "**Line {line} seems to divide with Python's `//`.** Here that starts a comment, \
                so the rest of the line is lost. For `b // 3`, write `Math.floor(b / 3)`.",
            Some(Lang::Java) => "**Line {line} seems to divide with Python's `//`.** Here that starts a comment, \
                so the rest of the line is lost. For `b // 3`, write `b / 3`.",
            _ => "**Line {line} seems to divide with Python's `//`.** Here that starts a comment, \
                so the rest of the line is lost.",
        }, line = *line)
        }
        Found::FirstCellOnly => cause::first_cell_only(),
        Found::Formula(axes, id) => cause::formula_mistake(&grade.cause, axes, *id),
        Found::BlanksAsRepeats => say!("**It treats blanks as repeats.**"),
        Found::RejectsBlanks => say!("**It rejects boards for having blanks.**"),
        Found::StopsAtBlank => say!("**It gives up at a blank.**"),
        Found::WrongGroups => say!("**It rejects equal values that share no row, column or box.**"),
        Found::RejectsSolved => say!("**It rejects solved boards.**"),
        Found::Adds(_) => say!("**It adds instead of comparing.**"),
        Found::NoRangeCheck => {
            say!("**It allows values outside 1 to {size}.**", size = grade.shape.size())
        }
        Found::MissesValues(values) => {
            say!(
                "**It never notices a repeated {values}.**",
                values = Text::one_of(values.iter().map(ToString::to_string))
            )
        }
        Found::ReturnsTooEarly(families) => say!(when families[..] => {
            [Family::Rows] => "**It catches a repeat in row 0, and in none after.**",
            [Family::Columns] => "**It catches a repeat in column 0, and in none after.**",
            [Family::Boxes] => "**It catches a repeat in box 0, and in none after.**",
            [Family::Rows, Family::Columns] => "**It catches a repeat in row 0 and column 0, and in none after.**",
            [Family::Rows, Family::Boxes] => "**It catches a repeat in row 0 and box 0, and in none after.**",
            [Family::Columns, Family::Boxes] => "**It catches a repeat in column 0 and box 0, and in none after.**",
            _ => "**It catches a repeat in row 0, column 0 and box 0, and in none after.**",
        }),
        Found::NeverChecks(family) if grade.goes_through(*family) => say!(when family => {
            Family::Rows => "**It reads rows, but lets every repeat in a row through.**",
            Family::Columns => "**It reads columns, but lets every repeat in a column through.**",
            Family::Boxes => "**It reads boxes, but lets every repeat in a box through.**",
        }),
        Found::NeverChecks(family) if grade.may_attempt(*family) => say!(when family => {
            Family::Rows => "**It says true whenever only rows are bad.**",
            Family::Columns => "**It says true whenever only columns are bad.**",
            Family::Boxes => "**It says true whenever only boxes are bad.**",
        }),
        Found::NeverChecks(family) => say!(when family => {
            Family::Rows => "**It never checks rows.**",
            Family::Columns => "**It never checks columns.**",
            Family::Boxes => "**It never checks boxes.**",
        }),
        Found::Misses(family, missed) => say!(when (family, missed.len()) => {
            (Family::Rows, 1) => "**It misses row {numbers}.**",
            (Family::Rows, _) => "**It misses rows {numbers}.**",
            (Family::Columns, 1) => "**It misses column {numbers}.**",
            (Family::Columns, _) => "**It misses columns {numbers}.**",
            (Family::Boxes, 1) => "**It misses box {numbers}.**",
            (Family::Boxes, _) => "**It misses boxes {numbers}.**",
        }, numbers = Text::all_of(missed.iter().copied())),
    }
}

/// What the claim rests on, and where to look.
pub fn advice(finding: &CheckerFinding, grade: &Grade) -> Option<Text> {
    use CheckerFinding as Found;
    Some(match finding {
        Found::Mishap(_)
        | Found::AlwaysFalse
        | Found::Backwards
        | Found::FirstCellOnly
        | Found::TwoSlashes(_)
        | Found::Formula(..) => return None,
        Found::KeepsState => say!(
            "It gets this board right when that is the only one, and wrong after others. \
             Look for a global, a class attribute or a default argument that is never reset."
        ),
        Found::AlwaysTrue => say!("Does it ever reach a line that says false?"),
        Found::Unwritten => {
            say!(
                "Write your checker where it says \"Your checker goes here\", or call it from there."
            )
        }
        Found::FixedSize => say!(
            "Here the values run to {size}, and a box is {height} cells tall and {width} wide. \
             Which of those does it get wrong?",
            size = grade.shape.size(),
            height = grade.shape.height(),
            width = grade.shape.width(),
        ),
        Found::BlanksAsRepeats => {
            say!("One blank is fine, but two in a unit are rejected. Skip blanks before comparing.")
        }
        Found::RejectsBlanks => {
            say!("That is the other task: grade it with `--task full`, or skip the blanks.")
        }
        Found::StopsAtBlank => say!(
            "It catches repeats on full boards only. Look for a `return` or `break` where `continue` was meant."
        ),
        Found::WrongGroups => {
            say!(
                "Check how it works out a cell's box, and that each unit starts with nothing seen."
            )
        }
        Found::RejectsSolved => say!(
            "Print the cells of the first unit that it rejects. Are they really one row, column or box?"
        ),
        Found::Adds(families) => say!(when families[..] => {
            [Family::Rows] => "It catches bad rows whose sum is wrong, and accepts those whose sum is right. 1 + 4 is also 2 + 3.",
            [Family::Columns] => "It catches bad columns whose sum is wrong, and accepts those whose sum is right. 1 + 4 is also 2 + 3.",
            [Family::Boxes] => "It catches bad boxes whose sum is wrong, and accepts those whose sum is right. 1 + 4 is also 2 + 3.",
            [Family::Rows, Family::Columns] => "It catches bad rows and columns whose sum is wrong, and accepts those whose sum is right. 1 + 4 is also 2 + 3.",
            [Family::Rows, Family::Boxes] => "It catches bad rows and boxes whose sum is wrong, and accepts those whose sum is right. 1 + 4 is also 2 + 3.",
            [Family::Columns, Family::Boxes] => "It catches bad columns and boxes whose sum is wrong, and accepts those whose sum is right. 1 + 4 is also 2 + 3.",
            _ => "It catches bad rows, columns and boxes whose sum is wrong, and accepts those whose sum is right. 1 + 4 is also 2 + 3.",
        }),
        Found::NoRangeCheck => {
            say!("All different is not enough. If blanks are allowed, use `--task partial`.")
        }
        Found::MissesValues(_) => say!("Check where its range of values starts and ends."),
        Found::ReturnsTooEarly(_) => say!(
            "Look for a `return` inside the loop, a loop that never moves on, or a counter that never goes back to 0."
        ),
        Found::NeverChecks(family) => say!(when family => {
            Family::Rows => "It said true to every board on which only rows are bad.",
            Family::Columns => "It said true to every board on which only columns are bad.",
            Family::Boxes => "It said true to every board on which only boxes are bad.",
        }),
        Found::Misses(family, _) => say!(when family => {
            Family::Rows => "Every repeat there got through. Print which rows its loop really visits.",
            Family::Columns => "Every repeat there got through. Print which columns its loop really visits.",
            Family::Boxes => "Every repeat there got through. Print which boxes its loop really visits.",
        }),
    })
}

fn misbehaviour(mishap: &Mishap, grade: &Grade) -> Text {
    let detail = match mishap {
        Mishap::WontLoad(fault) => return unloadable(fault),
        Mishap::NotAnAnswer(reply) => return not_an_answer(reply),
        Mishap::Crash { status, .. } => status.clone(),
        Mishap::Hang(time) | Mishap::Asleep(time) => time.as_secs_f64().to_string(),
        _ => String::new(),
    };
    say!(when mishap => {
        Mishap::Hang(_) => "**It was still running after {detail} s,** with {n} [answer|answers] to {boards} boards. \
            Look for a loop that never ends, or for input that is never read. If it is only slow, raise `--timeout`.",
        Mishap::Asleep(_) => "**It was still waiting after {detail} s,** with {n} [answer|answers] to {boards} boards.",
        Mishap::TooMuchMemory => "**It asked for more than 1 GiB of memory,** after {n} [answer|answers]. \
            Look for a list that never stops growing.",
        Mishap::TooFew => "**It gave too few answers:** {n} [answer|answers] to {boards} boards. \
            It must read its input to the end, and print a line for each board.",
        Mishap::NoNumpy => "**It wants a NumPy array,** and NumPy is not installed.",
        Mishap::TooMany => "**It gave too many answers:** it went on printing after {boards} boards.",
        _ if grade.cause.run.is_some() || grade.cause.evidence.is_some() => "**It crashed.**",
        _ => "**It crashed** ({detail}) after {n} [answer|answers].",
    }, detail, n = grade.transcript.answers.len(), boards = grade.cases.len())
}

fn not_an_answer(reply: &str) -> Text {
    say!(when NonAnswer::of(reply) => {
        NonAnswer::Nothing => "**It answered `{reply}`, not true or false.** A function that ends without `return` \
            gives that.",
        NonAnswer::Function => "**It answered with a function, not true or false:** `{reply}`. \
            A function runs only when it is called, with parentheses after its name.",
        NonAnswer::Other => "**It answered `{reply}`, not true or false.** An answer is a bool, 1 or 0, or one \
            of two fixed words, which `--answers` can name. A program must print only answers.",
    }, reply)
}

pub fn unloadable(fault: &LoadFault) -> Text {
    use LoadFault::*;
    let (message, code) = match fault {
        Syntax { message, .. } | Raised { error: message, .. } => (&**message, ""),
        Compile { message, code, .. } => (&**message, &**code),
        Missing { name: code } | TwoSlashes { code, .. } => ("", &**code),
        _ => ("", ""),
    };
    say!(when fault => {
        Utf16 => "**Python stops at line 1, because the file is saved as UTF-16.** Save it again as UTF-8. \
            In PowerShell, write files with `-o` and not with `>`.",
        NotUtf8 { .. } => "**Line {line} is not UTF-8,** which Python expects. Save the file again as UTF-8.",
        OldPrint { .. } => "**Line {line} has a Python 2 `print`.** In Python 3 it needs parentheses: `print(…)`.",
        Syntax { .. } => "**Line {line} has a syntax error:** {message}",
        Compile { .. } => "**Line {line} does not compile.** The compiler says \"{message}\" at `{code}`",
        TwoSlashes { .. } => "**Line {line} divides with Python's `//`:** `{code}`. Here `//` starts a comment, \
            so the rest of the line is lost. Between two `int`s, `/` already drops the remainder.",
        Build => "**It could not be built.** These are the compiler's last words:",
        NeverEnds => "**It never finished loading,** so it was given no board.",
        Missing { .. } => "**It needs `{code}`,** which this computer does not have.",
        Raised { runs_itself: true, .. } => "**It crashed while it was loading,** at line {line}, before it was given any \
            board. Put code that asks for input or runs tests under `if __name__ == \"__main__\":`.",
        Raised { .. } => "**It crashed while it was loading:** line {line} raised {message} before it was given any board.",
    }, message, code, line = fault.line().unwrap_or_default())
}
