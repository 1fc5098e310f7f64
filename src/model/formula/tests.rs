use std::io::{Seek, Write};
use std::process::Command;

use proptest::prelude::*;
use sudoku_explain::{Method, Shape, Trace};

use super::*;
use crate::model::generate::Dice;
use crate::model::sizes;
use crate::testing::seeded;

fn step() -> Variables {
    Variables { shape: sizes::usual(9), cube_index: 5, i: 2, j: 1 }
}

/// As the course reads it.
fn parse(source: &str, lang: Lang) -> Result<Expr, SyntaxError> {
    Typed::parse(source, Axis::Row, Form::DIVMOD, lang)?;
    Expr::parse(source, Name::INPUTS, lang)
}

fn value(source: &str, lang: Lang) -> String {
    let result = parse(source, lang).unwrap().evaluate(step(), lang);
    result
        .map_or_else(|fault| crate::scene::Text::from(fault).to_string(), |value| lang.show(value))
}

fn random_expression(dice: &mut Dice, depth: usize) -> String {
    let mut inner = || random_expression(dice, depth.saturating_sub(1));
    let (left, right) = if depth == 0 { Default::default() } else { (inner(), inner()) };
    match if depth == 0 { dice.below(2) } else { dice.below(14) } {
        0 => dice.below(12).to_string(),
        1 => dice.pick(&["cube_index", "i", "j", "k", "n"]).to_string(),
        2 => format!("-{left}"),
        3 | 4 => format!("({left})"),
        5 => format!("{}({left})", dice.pick(&["int", "math.floor", "math.sqrt", "math.isqrt"])),
        6 => format!("divmod({left}, {right})[{}]", dice.below(2)),
        7 => format!(
            "{left} * {} ** {}",
            dice.pick(&["n", "k", "4.0"]),
            dice.pick(&["0.5", "2", "-1"])
        ),
        _ => format!("{left} {} {right}", dice.pick(&["+", "-", "*", "/", "//", "%"])),
    }
}

#[test]
fn random_expressions_have_the_values_that_real_python_gives() {
    const SCRIPT: &str = "
import math, sys
cube_index, i, j, k, n = 5, 2, 1, 3, 9
for line in sys.stdin:
    try:
        print(repr(eval(line)))
    except (ZeroDivisionError, ValueError, TypeError):
        print('fault')";
    let dice = &mut Dice::new(3);
    let sources: Vec<String> = (0..4000).map(|_| random_expression(dice, 4)).collect();
    let mut input = tempfile::tempfile().unwrap();
    writeln!(input, "{}", sources.join("\n")).unwrap();
    input.rewind().unwrap();
    let output = Command::new("python3").args(["-c", SCRIPT]).stdin(input).output().unwrap();
    let answers = String::from_utf8(output.stdout).unwrap();
    assert_eq!(answers.lines().count(), sources.len());
    for (source, python) in sources.iter().zip(answers.lines()) {
        let expected =
            python.parse().map(Value::Int).or_else(|_| python.parse().map(Value::Float)).ok();
        let expr = parse(source, Lang::Python).unwrap();
        let stages: Vec<Expr> = expr.stages(step(), Lang::Python).collect();
        assert_eq!(expr.evaluate(step(), Lang::Python).ok(), expected, "{source}");
        if let Some(expected) = expected {
            assert!(
                matches!(stages.last(), Some(Expr::Number(last, _)) if *last == expected),
                "{source}"
            );
            assert_eq!(stages.len(), expr.operations() + 1, "{source}");
        }
    }
}

#[test]
fn division_and_overflow_follow_the_language() {
    let sources = ["3 / 2", "4 / 2", "-7 / 2", "-7 % 2", "7 % -2", "65536 * 65536", "1 % 0"];
    let in_lang = |lang| sources.map(|source| value(source, lang)).join(", ");
    assert_eq!(in_lang(Lang::Python), "1.5, 2.0, -3.5, 1, -1, 4294967296, division by zero");
    assert_eq!(in_lang(Lang::Javascript), "1.5, 2, -3.5, -1, 1, 4294967296, division by zero");
    for lang in [Lang::C, Lang::Java, Lang::Rust] {
        assert_eq!(in_lang(lang), "1, 2, -3, -1, 1, overflow, division by zero");
    }
    assert_eq!(value("(-9223372036854775807 - 1) // -1", Lang::Python), "overflow");
}

#[test]
fn one_operation_at_a_time() {
    let row = Formula::taught(sizes::usual(9), Lang::Python).lines.remove(0);
    let texts: Vec<String> =
        row.stages(step(), Lang::Python).map(|stage| stage.text(Lang::Python)).collect();
    assert_eq!(texts, ["3 * (5 // 3) + 2", "3 * 1 + 2", "3 + 2", "5"]);
}

#[test]
fn what_people_paste_is_accepted() {
    for pasted in [
        "row = 3 × (box // 3) + i;",
        "const r = Math.floor(boxIndex / K) * cube_size − -i ;",
        "int row=b//isqrt(N)*k+i # mine",
    ] {
        assert_eq!(value(pasted, Lang::Python), "5", "{pasted}");
    }
}

#[test]
fn errors_point_at_the_place_and_suggest() {
    for (source, place, help) in [
        ("k * cube_indx", "cube_indx", "did you mean `cube_index`?"),
        ("k * (i + j", "(", "add a `)`"),
        ("3(i)", "(", "to multiply, write *"),
        ("flor(i)", "flor", "did you mean `floor`?"),
        ("i ^ 2", "^", "a square is `k * k`, and a root is `math.isqrt(n)`"),
        ("col = j", "col", "are the two formulas swapped?"),
    ] {
        let error = parse(source, Lang::Python).unwrap_err();
        assert_eq!((&source[error.span.clone()], &*error.help()), (place, help));
    }
}

#[test]
fn two_slashes_start_a_comment_unless_they_plainly_divide() {
    for (source, kept) in [
        ("r / base + c // base", "r / base + c // base"),
        ("r // 3 * 3 + i // the row", "r // 3 * 3 + i"),
        ("row / 3 + i // row", "row / 3 + i"),
        ("r / 3 // 3x3 boxes", "r / 3"),
    ] {
        let typed = Typed::parse(source, Axis::Row, Form::DIVMOD, Lang::C).unwrap();
        assert_eq!(typed.parts[0].text(Lang::C), kept);
    }
}

#[test]
fn the_limits_are_exact() {
    let parse = |source: String| parse(&source, Lang::Python).map_err(|error| error.to_string());
    let nested = |depth| format!("{}i{}", "(".repeat(depth), ")".repeat(depth));
    assert!(parse(nested(64)).is_ok());
    assert!(parse(nested(65)).unwrap_err().contains("64 levels"));
    assert!(parse("-".repeat(65) + "i").unwrap_err().contains("64 levels"));
    assert_eq!(value(&("1+".repeat(499) + "10"), Lang::Python), "509");
    assert!(parse("1+".repeat(500) + "1").unwrap_err().contains("1,000 characters"));
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn no_text_makes_the_parser_panic(source in prop_oneof![".{0,40}", "(int|k|i|math\\.|[-+*/%() =;#×0-9.é]|99999999999|//|/\\*|\\*/|~~|[\\[\\],|:]| as u8|divmod|len){0,24}"], lang in 0..5usize) {
        match parse(&source, Lang::ALL[lang]) {
            Ok(expr) => prop_assert!(expr.stages(step(), Lang::C).count() > 0),
            Err(error) => prop_assert!(source.get(error.span).is_some()),
        }
    }

    #[test]
    fn the_built_in_text_is_the_geometry(h in 2..9usize, w in 2..9usize, n: usize, nested: bool, lang in 0..5usize) {
        let (shape, lang) = (Shape::new(h, w).unwrap(), Lang::ALL[lang]);
        let method = if nested { Method::Nested } else { Method::Divmod };
        let step = Trace::new(shape, method).step(n % (h * w).pow(2)).unwrap();
        let evaluate = |expr: &Expr, lang| expr.evaluate(Variables::at(shape, step), lang).unwrap();
        let formula = Formula::concrete(shape, method, lang);
        prop_assert_eq!(Axis::BOTH.map(|axis| evaluate(formula.axis(axis), lang)), [step.row, step.col].map(|n| Value::Int(n as i64)));
        let back = way_back(shape, Lang::Python).map(|(_, expr)| evaluate(&expr, Lang::Python));
        prop_assert_eq!(back, [step.cube_index, step.i, step.j].map(|n| Value::Int(n as i64)));
    }
}
