//! Every built-in question, given right, wrong and odd answers; and the names that a question offers.

use super::*;
use crate::course::lesson::{self, Lesson, course};
use crate::model::judge::UnreadableFormula;

/// Worked out from the slides.
enum Answer {
    Letter(char),
    Number(i32),
    Numbers(&'static str),
    /// Its lines, with ` ; ` between them.
    Lines(&'static str),
}

const FOUR: &str = "2*(cube_index//2)+i ; 2*(cube_index%2)+j";
const NINE: &str = "3*(cube_index//3)+i ; 3*(cube_index%3)+j";
const ANY: &str = "k*(cube_index//k)+i ; k*(cube_index%k)+j";

fn answer_to(key: &str) -> Answer {
    use Answer::{Letter, Lines, Number, Numbers};
    match key {
        "which-tool" | "seen-before" | "unit-says-nine" => Letter('a'),
        "latin-square" | "list-of-box-1" | "meaning-of-2" | "where-true-goes" => Letter('b'),
        "sqrt" | "append-indent" | "weak-test" | "boxes-across" => Letter('b'),
        "ten-in-a-unit" | "what-moved" | "testing-boxes" | "distinct" => Letter('c'),
        "units-checked" => Number(18),
        "11-div-4" | "2-mod-3" | "box-7-down" => Number(2),
        "first-guess" => Number(4),
        "index-from-counters" => Number(5),
        "true-division" => Number(1),
        "loops-outside" => Number(3),
        "sixteen" => Number(13),
        "flat-index" => Number(7),
        "sprite" => Number(48),
        "box-2-across" => Numbers("2 1"),
        "cell-3-2" => Numbers("3 1 0"),
        "test-on-box-3" => Numbers("3 0"),
        "spot-check" => Numbers("1 3"),
        "box-5" => Numbers("5 7"),
        "nested-cell" => Numbers("6 5"),
        "first-repeat" => Numbers("1 0"),
        "way-back" => Numbers("7 1 2"),
        "column" => Lines("2*(cube_index%2)+j"),
        "row" => Lines("2*(cube_index//2)+i"),
        "fix-multiply" => Lines(FOUR),
        "predict-nine" | "interview" => Lines(NINE),
        "any-size" | "fix-hard-coded" => Lines(ANY),
        "which-box" => Lines("3*(r//3)+c//3"),
        "six" => Lines("2*(cube_index//2)+i ; 3*(cube_index%2)+j"),
        _ => panic!("add the answer to {key}"),
    }
}

/// The words of the reply, or of the refusal. None of them speaks of forms or flags.
fn said(question: &Question, typed: &str) -> String {
    let words = |reply: Reply| Text::join(reply.words, " ").to_string();
    let said = if let Asks::Formula(asked) = &question.asks {
        let axes = asked.lines.iter().map(|&(axis, _)| axis);
        let lines = Vec::from_iter(axes.zip(typed.split(" ; ").map(String::from)));
        match formula::read(asked, &lines) {
            Ok(read) => words(formula::reply(asked, &lines, read)),
            Err(UnreadableFormula::Syntax(_, error)) => error.sentence().to_string(),
            Err(other) => other.to_string(),
        }
    } else {
        question.reply(typed).map_or_else(|| question.instructions().to_string(), words)
    };
    assert_has_no_form_or_flag(&said);
    said
}

fn assert_has_no_form_or_flag(said: &str) {
    let mut words = said.split(|c: char| !c.is_alphabetic());
    assert!(!words.any(|word| word == "form") && !said.contains(" --"), "{said}");
}

fn is_right(question: &Question, typed: &str) -> bool {
    said(question, typed).contains("Right!")
}

fn built_in() -> Vec<Question> {
    let slides = course(Default::default()).into_iter().flat_map(|lesson| lesson.slides);
    slides.filter_map(|slide| slide.question).collect()
}

fn teachers(keys: &str) -> Lesson {
    let source =
        format!("format = 1\ntitle = 'T'\n[[slide]]\nask = {{ kind = 'formula', {keys} }}");
    Lesson::parse(&source, None).unwrap()
}

#[test]
fn of_all_letters_and_numbers_only_the_answer_is_right() {
    let odd =
        ["", "banana", "?", "-", "()", "nan", "inf", "1e1", "a b", "yes", "0x2", "k", "2 2 2 2"];
    for question in built_in() {
        let (right, candidates): (String, Vec<String>) = match answer_to(&question.key) {
            Answer::Letter(letter) => (letter.into(), ('a'..='z').map(String::from).collect()),
            Answer::Number(n) => {
                let tenths = (-200..1000).map(|tenths| (f64::from(tenths) / 10.0).to_string());
                (n.to_string(), tenths.chain([format!("{n}.001"), format!("not {n}")]).collect())
            }
            Answer::Numbers(numbers) => {
                let pairs = (0..100).map(|n| format!("{} {}", n / 10, n % 10));
                let triples = (0..160).map(|n| format!("{} {} {}", n / 16, n / 4 % 4, n % 4));
                (numbers.into(), pairs.chain(triples).collect())
            }
            Answer::Lines(_) => continue,
        };
        let candidates = candidates.into_iter().chain(odd.map(String::from));
        let accepted = Vec::from_iter(candidates.filter(|typed| is_right(&question, typed)));
        assert_eq!(accepted, [right], "{}", question.key);
    }
}

#[test]
fn a_number_is_not_right_under_the_name_of_something_else() {
    let questions = built_in();
    for (key, right, wrong) in [
        ("first-guess", "col = 4", "row 4"),
        ("box-7-down", "2", "cube_index = 2"),
        ("index-from-counters", "box 5", "row 5"),
        ("true-division", "row = 1.0", "i = 1"),
        ("loops-outside", "cube_index = 3", "k = 3"),
        ("sixteen", "row 13", "column 13"),
        ("flat-index", "column 7", "row 7"),
    ] {
        let question = questions.iter().find(|question| question.key == key).unwrap();
        assert_eq!([right, wrong].map(|typed| is_right(question, typed)), [true, false], "{key}");
    }
}

#[test]
fn a_formula_is_right_in_the_names_offered_and_in_no_others() {
    for question in built_in() {
        Text::join(question.explanation.iter().chain(&question.hints).cloned(), " ")
            .to_string()
            .lines()
            .for_each(assert_has_no_form_or_flag);
        let Answer::Lines(right) = answer_to(&question.key) else { continue };
        let respelled = ["cube_index", "cubeIndex", "CUBE_INDEX", "box", "b", "box_index"];
        let respelled = respelled.map(|word| right.replace("cube_index", word));
        for typed in
            respelled.into_iter().chain([right.replace('*', " × "), format!("{right} # mine")])
        {
            assert!(is_right(&question, &typed), "{typed}: {}", said(&question, &typed));
        }
        let is_word = |c: char| c.is_alphanumeric() || c == '_';
        let chars = Vec::from_iter(right.chars());
        let tokens = chars.chunk_by(|&a, &b| is_word(a) == is_word(b)).map(String::from_iter);
        let tokens = Vec::from_iter(tokens);
        // Any one name or number, changed in one place or in all, spoils it.
        for (at, token) in tokens.iter().enumerate().filter(|(_, token)| token.starts_with(is_word))
        {
            let strangers = ["banana", "x", "p", "cube_row", "start_row", "side", "cube_indx"];
            let others = ["cube_index", "i", "j", "n", "r", "c", "0", "1"];
            for word in strangers.into_iter().chain(others).filter(|word| word != token) {
                let with = |changes: &dyn Fn(usize) -> bool| -> String {
                    let changed = |n: usize| if changes(n) { word } else { &tokens[n] };
                    (0..tokens.len()).map(changed).collect()
                };
                for typed in [with(&|n| n == at), with(&|n| tokens[n] == *token)] {
                    let said = said(&question, &typed);
                    assert!(!said.contains("Right!"), "{}: {typed}", question.key);
                    let has_no_value = said.starts_with(&format!("{word} has no value here"));
                    assert!(has_no_value || !strangers.contains(&word), "{typed}: {said}");
                }
            }
        }
        for odd in ["1, 2", "Math.floor(1)", "(int) 1", "1 as usize", "'1'", "a[1]", "1 ^ 2", "k"] {
            assert!(!is_right(&question, &format!("{odd} ; {odd}")), "{odd}");
        }
    }
}

#[test]
fn replies_to_formulas_say_what_is_amiss() {
    let questions = built_in();
    for (key, typed, words) in [
        ("column", "2*banana+j", "banana has no value here: you can use cube_index, i and j."),
        ("column", "2*(row%2)+j", "row has no value here"),
        ("column", "(2*cube_index+j)%4", "Right!"),
        ("column", "2*((cube_index+1)%2)+j", "cube_index = 0, i = 0, j = 0, it gives column 2."),
        ("row", "2*(cube_index//2)+1-i", "cube_index = 0, i = 0, j = 0, it gives row 1."),
        ("interview", "3*row+i ; 3*col+j", "row has no value here"),
        ("interview", "3*(i//3)+j//3 ; 3*(i%3)+j%3", "Wrong on 9×9."),
        ("interview", "3*(b%3)+i ; 3*(b//3)+j", "Right! Every box is visited whole."),
        ("any-size", "s*(b//s)+i ; s*(b%s)+j", "you can use cube_index, i, j and k."),
        ("any-size", NINE, "Right on 9×9, wrong on 4×4 and 16×16."),
        ("any-size", "b//k*cube_size+i ; b%k*isqrt(n)+j", "Right!"),
        ("six", "h*(b//h)+i ; w*(b%h)+j", "Right!"),
        ("six", "x ; y", "you can use cube_index, i, j, h and w."),
        ("which-box", "(r//3, c//3)", "the question asks for one number"),
        ("which-box", "[r//3][c//3]", "the question asks for one number"),
        ("which-box", "(r//3, c//3, 0)", "the question asks for one number"),
        ("which-box", "10*(r//3)+c//3", "(3, 0) gets 10, and boxes are numbered from 0 to 8."),
        ("which-box", "3*(i//3)+j//3", "i has no value here: you can use r and c."),
        ("which-box", "cube_index = 3 * (row // 3) + col // 3", "Right!"),
        ("which-box", "r//3+3*(c//3)", "Right! Each box has a number of its own."),
    ] {
        let question = questions.iter().find(|question| question.key == key).unwrap();
        let said = said(question, typed);
        assert!(said.contains(words), "{typed}: {said}");
        assert_eq!(said.contains("Right!"), words.contains("Right!"), "{typed}: {said}");
    }
}

#[test]
fn a_teachers_question_offers_its_own_form_and_names() {
    let own = "3*(q//3)+u ; 3*(q%3)+v";
    for (keys, right, not_right) in [
        ("size = 9", NINE, own),
        ("size = 9, names = 'q,u,v'", own, NINE),
        ("size = 9, row = 'q//3+u', col = 'q%3+v'", own, "3*(x//3)+u ; 3*(x%3)+v"),
        ("size = 9, write = 'col', col = 'q%3+j'", "3*(q%3)+j", "3*q+j"),
        ("row = 'q//side+u', col = 'q%side+v'", "q//side*side+u ; q%side*side+v", own),
        ("size = 9, form = 'counter'", "b//3*3+p//3 ; box%3*3+p%3", "b//3*3+x//3 ; b%3*3+x%3"),
        ("size = 9, form = 'nested'", "3*cubeRow+i ; 3*cube_col+j", NINE),
        ("names = 'i,j,k'", "i//box_size*h+j ; i%cube_size*w+k", "k*(i//k)+j ; k*(i%k)+k"),
        ("names = 'b,i,j,k=n'", "n*(b//n)+i ; n*(b%n)+j", "size*(b//size)+i ; n*(b%n)+j"),
        ("size = 9, box = 'y//3+x//3'", "y//3*3+x//3", "(y//3, x//3)"),
        ("size = 9, box = '(r%3, c%3)'", "(r//3, c//3)", "(r//3, x//3)"),
        // Here the name is the bug.
        ("size = 4, write = 'col', col = '2*(row%2)+j'", "2*(b%2)+j", "2*(row%2)+j"),
        ("size = 9, row = '3*(cube_indx//3', col = 'j'", NINE, own),
    ] {
        let lesson = teachers(keys);
        let question = lesson.questions().next().unwrap();
        let shown = Text::join(question.solution().1, " ; ").to_string();
        let verdicts = [right, &shown, not_right].map(|typed| is_right(question, typed));
        assert_eq!(verdicts, [true, true, false], "{keys}: {shown}");
    }
}

#[test]
fn names_that_are_worked_out_are_stated_and_leave_the_key_alone() {
    let lesson = teachers("size = 9, prompt = 'Mend it.', row = 'q//3+t//3', col = 'q%3+t%3'");
    let question = lesson.questions().next().unwrap();
    assert_eq!(
        question.prompt[0].to_string(),
        "Mend it. Here q is the box, t counts a box's cells."
    );
    assert_eq!(question.key, "formula 3x3 row=q//3+t//3 col=q%3+t%3");
    assert!(lesson::lint::warnings(&lesson)[0].message.ends_with("are read by a guess"));
    assert_eq!(lesson::lint::warnings(&teachers("names = 'q,t', row = 'q', col = 't'")), []);
}
