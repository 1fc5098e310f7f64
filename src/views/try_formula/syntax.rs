//! Why a formula cannot be read, and what to do about it.

use std::fmt;

use crate::locale::Locale;
use crate::model::formula::{Axis, Known, Lang, MathFunction, Purpose, SyntaxCause, SyntaxError};
use crate::scene::{Text, say};
use crate::words::excerpt;

impl std::error::Error for SyntaxError {}

/// For a terminal's error, so in English.
impl fmt::Display for SyntaxError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Locale::ENGLISH.during(|| problem(&self.cause)).with_backticks())
    }
}

impl SyntaxError {
    /// What goes under that error.
    pub fn help(&self) -> String {
        Locale::ENGLISH.during(|| advice(&self.cause, self.lang)).with_backticks()
    }

    /// The two together, for places with no room for a caret.
    pub fn sentence(&self) -> Text {
        let asks = matches!(
            self.cause,
            SyntaxCause::OtherAxis { .. }
                | SyntaxCause::UnknownFunction(_, Known::Close(_))
                | SyntaxCause::UnknownName(_, Known::Close(_))
        );
        say!(if asks => "{problem}: {question}", else "{problem}: {advice}.",
            problem = problem(&self.cause).capitalized(),
            question = advice(&self.cause, self.lang),
            advice = advice(&self.cause, self.lang))
    }
}

fn problem(cause: &SyntaxCause) -> Text {
    use SyntaxCause::*;
    match cause {
        Empty => say!("the formula is empty"),
        TooLong => say!("the formula is longer than 1,000 characters"),
        TooDeep(most) => say!("the formula nests more than {most} levels deep", most = *most),
        StopsEarly => say!("the formula stops early"),
        NoOperand => say!("something is missing here"),
        NoOperator => say!("an operator is missing here"),
        Unclosed => say!("this `(` is never closed"),
        Unopened => say!("this `)` closes nothing"),
        NoNumber => say!("this is not a number"),
        NoType => say!("a type is missing here"),
        LongKey => say!("a key has two parts"),
        OnlyText => say!("this text has no number in it"),
        WholeDivmod => say!("`divmod` gives two numbers"),
        TwoOperands(word) => say!("`{word}` takes two numbers", word),
        Indexed(word) => {
            say!("`{word}` is a list, and a formula is only an index", word = excerpt(word))
        }
        OtherLanguage { typed, owner, .. } => {
            say!("`{typed}` is how {lang} writes it", typed, lang = owner.to_string())
        }
        SpareName(word) => say!("no reading has a place for `{word}`", word = excerpt(word)),
        NoValue(word, _) => say!("`{word}` has no value here", word = excerpt(word)),
        NotOneNumber => say!("this is more than one number"),
        HugeNumber => say!("this number is too large"),
        Stray(typed) => say!("`{typed}` has no meaning here", typed),
        BareFunction(word) => say!("`{word}` needs parentheses", word),
        UnknownFunction(word, _) => say!("unknown function `{word}`", word = excerpt(word)),
        UnknownName(word, _) => say!("unknown name `{word}`", word = excerpt(word)),
        OtherAxis { place, target } => say!(when place => {
            Axis::Row => "this is the row's place, but it sets `{target}`",
            Axis::Col => "this is the column's place, but it sets `{target}`",
        }, target),
    }
}

/// It offers only what the learner's language has, and no flag, since a lesson has none.
fn advice(cause: &SyntaxCause, lang: Lang) -> Text {
    use SyntaxCause::*;
    match cause {
        Empty => say!("start with a name or a number"),
        TooLong => say!("the right one needs about 25"),
        TooDeep(_) => say!("one level is enough"),
        StopsEarly | NoOperand => say!("add a number or a name"),
        NoOperator => say!("to multiply, write *"),
        Unclosed => say!("add a `)`"),
        Unopened => say!("remove it, or add a `(` before it"),
        NoNumber => say!("a number has at most one point"),
        HugeNumber => say!("a formula needs only small numbers"),
        NoType => say!("write `as usize`"),
        LongKey | OnlyText => say!("give how far down the box is, and how far across"),
        WholeDivmod => say!("add [0] for the full groups, or [1] for what is left over"),
        TwoOperands(word) => say!("write {call}", call = format!("{word}(a, b)")),
        Indexed(_) => say!("give only what stands between the square brackets"),
        SpareName(_) => say!("put in what it was computed from"),
        NoValue(_, offered) => you_can_use(offered.iter().map(|word| Text::code(word))),
        NotOneNumber => say!("the question asks for one number for each box"),
        OtherLanguage { purpose, .. } => own_spelling(*purpose, lang),
        Stray(typed) => in_place_of(typed, lang),
        BareFunction(word) => {
            say!("write {call} around what it works on", call = format!("{word}(...)"))
        }
        UnknownFunction(_, known) | UnknownName(_, known) => match known {
            Known::Close(meant) => say!("did you mean `{meant}`?", meant = *meant),
            Known::AnyOf(all) if all.is_empty() => say!("use numbers only"),
            Known::AnyOf(all) => you_can_use(all.iter().map(|&word| word.into())),
        },
        OtherAxis { .. } => say!("are the two formulas swapped?"),
    }
}

fn you_can_use(names: impl Iterator<Item = Text>) -> Text {
    say!("you can use {names}", names = Text::all_of(names))
}

fn own_spelling(purpose: Purpose, lang: Lang) -> Text {
    say!(when (purpose, lang) => {
        (Purpose::Divide, _) => "in {lang}, whole division is `{quotient}`",
        (Purpose::Remainder, _) => "in {lang}, the remainder is `a % b`",
        (Purpose::Cast, _) => "in {lang}, `{cast}` makes an integer",
        (Purpose::Text, Lang::Python) => "in Python, a number joins text as `str(a)`",
        (Purpose::Text, Lang::C | Lang::Rust) => "give the key as two numbers, `(a, b)`",
        (Purpose::Text, _) => "in {lang}, a key of text is `a + \",\" + b`",
        (Purpose::Power, _) => "in {lang}, a square is `k * k` and a root is `{root}`",
    },
        quotient = lang.quotient("a", "b"),
        cast = lang.call_of(MathFunction::Int, "x"),
        root = lang.call_of(MathFunction::Isqrt, "n"),
        lang = lang.to_string(),
    )
}

fn in_place_of(stray: &str, lang: Lang) -> Text {
    say!(when stray => {
        "^" | "√" | "²" => "a square is `k * k`, and a root is `{root}`",
        "[" | "]" | "{" | "}" => "group with round parentheses, ( and )",
        "," | ";" => "give one formula on each line",
        "=" => "give only what comes after the `=`",
        "<" | ">" | "?" | ":" | "!" => "a formula is arithmetic alone, with no condition or loop",
        "'" if matches!(lang, Lang::Java | Lang::Csharp) => "a `char` is added as a number, and text takes double quotes",
        "\"" | "'" | "`" => "leave out the text, since a formula works with numbers",
        "mod" => "the remainder is written %",
        "div" | "\\" => "whole division is written `{quotient}`",
        _ => "the operators are {operators}",
    },
        root = lang.call_of(MathFunction::Isqrt, "n"),
        quotient = lang.quotient("a", "b"),
        operators = lang.operators(),
    )
}
