use proptest::prelude::*;
use serde_json::json;

use super::*;
use crate::model::formula::{FORMS, Form, Lang, Terms};
use crate::testing::seeded;

/// `row ; col`, or a box's line alone.
fn reading(
    lines: &str,
    mut terms: Terms,
    size: Option<usize>,
) -> Result<Judgement, UnreadableFormula> {
    let lines = Vec::from_iter(Axis::BOTH.into_iter().zip(lines.split(" ; ")));
    terms.form = terms.form.or((lines.len() == 1).then_some(Form::BOX));
    let shape = size.map(sizes::usual);
    Ok(Judgement::new(read(&lines, &terms, shape)?, shape))
}

fn summary(judgement: &Judgement) -> String {
    let reading = &judgement.formula.reading;
    let ids = judgement.distinct_mistakes().into_iter().map(|(_, mistake)| json!(mistake.id));
    let all =
        [json!(reading.form.id), json!(reading.names().join(",")), json!(judgement.verdict())];
    Vec::from_iter(all.into_iter().chain(ids).map(|word| word.as_str().unwrap().to_string()))
        .join(" ")
}

#[test]
fn the_form_and_the_names_come_from_behaviour() {
    for (lines, expected) in [
        ("i//3*3+j//3 ; i%3*3+j%3", "counter i,j correct"),
        ("b//3*3+k//3 ; b%3*3+k%3", "counter b,k correct"),
        ("i//3*3+j ; i%3*3+k", "divmod i,j,k correct"),
        ("cube_col*3+i ; cube_row*3+j", "nested cube_row,cube_col,i,j reordered"),
        ("y-y%3+v ; x//3*3+u", "corner y,x,v,u correct"),
        ("3*(row//3)+i//3 ; 3*(col//3)+i%3", "corner-counter row,col,i correct"),
        ("top+dy ; left+dx", "start top,left,dy,dx correct"),
        ("s*(q//s)+u ; s*(q%s)+v", "divmod q,u,v correct"),
        ("i//3*3+j//3", "box i,j correct"),
        ("[y//3][x//3]", "box y,x correct"),
        ("c//3*3+r//3", "box r,c reordered"),
        ("r//3*3+c//3+1", "box r,c reordered"),
        // The nearest reading.
        ("x//3+y ; x%3+z", "divmod x,y,z wrong forgot-multiply"),
        ("b//3+p//3 ; b%3+p%3", "counter b,p wrong forgot-multiply"),
        ("b//3*3+p ; b%3*3+p%3", "counter b,p wrong whole-counter"),
        ("br+i ; bc+j", "nested br,bc,i,j wrong forgot-multiply"),
        ("r+i ; c+j", "corner r,c,i,j wrong no-corner"),
        ("c-c%3+i ; r-r%3+j", "corner r,c,i,j wrong row-col-swapped"),
        ("r//3+c//3", "box r,c wrong forgot-multiply"),
        ("r/3*3+c/3", "box r,c wrong true-division"),
        ("r%3, c%3", "box r,c wrong mod-for-div"),
        // Right from the middle cell of every box, and from no other row.
        ("r-1+i ; c-c%3+j", "corner r,c,i,j wrong"),
        ("n*(b//n)+i ; n*(b%n)+j", "divmod b,i,j wrong board-size"),
    ] {
        assert_eq!(
            summary(&reading(lines, Terms::default(), Some(9)).unwrap()),
            expected,
            "{lines}"
        );
    }
}

#[test]
fn a_defined_name_keeps_its_meaning_and_the_other_reading_is_reported() {
    let (course, own) = (Some("divmod b,i,j correct"), Some("divmod box,r,c correct"));
    for (lines, decided, rival) in [
        (
            "board_size*(box//board_size)+r ; board_size*(box%board_size)+c",
            "divmod box,r,c wrong board-size",
            own,
        ),
        ("N*(box//N)+r ; N*(box%N)+c", "divmod box,r,c wrong board-size", own),
        ("size*(b//size)+i ; size*(b%size)+j", "divmod b,i,j wrong board-size", course),
        ("r//n*n+c//n", "box r,c wrong board-size", Some("box r,c correct")),
        ("3*(b//3)+i ; 3*(b%3)+k", "divmod b,i,j wrong", Some("divmod b,i,k correct")),
        ("3*(b//3)+h ; 3*(b%3)+w", "divmod b,i,j wrong", Some("divmod b,h,w correct")),
        (
            "3*row+i ; 3*cube_index+j",
            "divmod cube_index,i,j wrong whole-cube-index",
            Some("nested row,cube_index,i,j correct"),
        ),
        ("x+i ; y+j", "nested x,y,i,j wrong forgot-multiply", Some("start x,y,i,j correct")),
        // Letters may count loops of the learner's own.
        ("3*(i//3)+j ; 3*(i%3)+k", "divmod i,j,k correct", Some("divmod cube_index,i,j wrong")),
        // No reading mends these, and none spoils those.
        ("b//3+i ; b%3+j", "divmod b,i,j wrong forgot-multiply", None),
        ("n*(b//3)+i ; n*(b//3)+j", "divmod b,i,j wrong board-size", None),
        ("3*(b//3)+i ; 3*(b%3)+j", "divmod b,i,j correct", None),
        ("side*(q//side)+u ; side*(q%side)+v", "divmod q,u,v correct", None),
    ] {
        let judgement = reading(lines, Terms::default(), Some(9)).unwrap();
        assert_eq!(summary(&judgement), decided, "{lines}");
        assert_eq!(judgement.rival.as_deref().map(summary).as_deref(), rival, "{lines}");
    }
    let no_place = reading("cube_index//3*3+c//3", Terms::default(), Some(9)).unwrap_err();
    assert_eq!(no_place.to_string(), "no reading has a place for `cube_index`");
}

#[test]
fn what_is_told_is_not_guessed() {
    let told = |form, names: &str, lines| {
        let terms =
            Terms { form: Form::named(form), names: names.parse().unwrap(), ..Terms::default() };
        reading(lines, terms, Some(9)).map(|it| (summary(&it), it.formula.reading.basis))
    };
    let (start, wrong) = ("start x,y,i,j correct".into(), "counter p,b wrong".into());
    assert_eq!(told("start", "x,y,i,j", "x+i ; y+j").unwrap(), (start, Basis::Told));
    assert_eq!(told("", "p,b", "b//3*3+p ; b*p").unwrap(), (wrong, Basis::Told));
    assert_eq!(told("", "b,i,j,k=n", "n*(b//n)+i ; n*(b%n)+j").unwrap().0, "divmod b,i,j correct");
    assert!(matches!(told("counter", "a,b,c", "a ; b"), Err(UnreadableFormula::Names(_))));
}

#[test]
fn half_a_formula_cannot_excuse_a_mistake_by_renaming() {
    let shape = Some(sizes::usual(4));
    let verdict = |col| {
        Judgement::new(read(&[(Axis::Col, col)], &Terms::default(), shape).unwrap(), shape)
            .verdict()
    };
    assert_eq!(["2*(b%2)+i", "2*(q%2)+i"].map(verdict), [Correctness::Wrong; 2]);
    assert_eq!(["2*(q%2)+j", "cube_col*2+j"].map(verdict), [Correctness::Correct; 2]);
}

#[test]
fn refusals_and_warnings_fit_the_language() {
    let outcome =
        |lang, row: &str| match reading(&format!("{row} ; b%k*k+j"), Terms::of(lang), None) {
            Err(UnreadableFormula::Syntax(_, error)) => error.help(),
            other => Vec::from_iter(other.unwrap().warnings.into_iter().map(|w| w.real)).join(", "),
        };
    for (lang, row, expected) in [
        (Lang::Javascript, "b // k * k + i", "Math.floor(b / k)"),
        (Lang::Javascript, "~~(b / k) * k + i // the row", ""),
        (Lang::Java, "b / k * k + i // row", ""),
        (Lang::Java, "Math.floor(b / k) * k + i", "(b / k)"),
        (Lang::Java, "(int) Math.floor(b / k) * k + i /* down */", ""),
        (Lang::C, "b / k * k + i + 010 - 10", "10"),
        (Lang::Rust, "i - b % k + b", "i + b - b % k"),
        (Lang::Rust, "b - b % k + i + 010 - 10", ""),
        (Lang::Java, "b div k", "whole division is written `(a / b)`"),
        (Lang::C, "b & k", "the operators are + - * / %"),
        (Lang::Python, "(int) b", "in Python, `int(x)` makes an integer"),
        (Lang::Python, "k * cube_indx + y", "did you mean `cube_index`?"),
    ] {
        assert_eq!(outcome(lang, row), expected, "{row}");
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn every_form_is_recognised_in_any_words_and_language(
        form in 0..FORMS.len(),
        lang in 0..5usize,
        size in prop::sample::select(&[4, 6, 9][..]),
        words in Just(vec!["u", "v", "q", "zed", "foo"]).prop_shuffle(),
    ) {
        let (form, lang) = (&FORMS[form], Lang::ALL[lang]);
        let names = words[..form.variables.len()].join(",").parse().unwrap();
        let answer = Formula::answer(&Terms { lang, form: Some(form), names }, Some(sizes::usual(size)));
        let lines = Vec::from_iter(answer.lines.iter().map(|line| line.text(lang))).join(" ; ");
        let terms = Terms { form: form.needs_telling.then_some(form), ..Terms::of(lang) };
        let judgement = reading(&lines, terms, Some(size)).unwrap();
        prop_assert_eq!((judgement.verdict(), judgement.formula.form()), (Correctness::Correct, form), "{}", lines);
        prop_assert_eq!(judgement.warnings, []);
    }
}
