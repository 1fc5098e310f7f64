//! The file to start from: the function to fill in, and under it, the tests that it runs on itself.

use sudoku_explain::Unit;

use super::Homework;
use crate::grading::boards::case::{BoardKind, Case, Task};
use crate::grading::boards::family::Family;
use crate::grading::boards::sample::BoardSample;
use crate::model::Pos;
use crate::model::formula::Lang;
use crate::model::generate::Draft;
use crate::scene::{Text, say};

const PYTHON: &str = include_str!("files/checker.py");
/// In Python's file, the tests begin with this.
const DIVIDER: &str = "\n\n# -----";

/// The lessons have none, and a page checks no types.
const ANNOTATIONS: &str = ": \"list[list[int]]\") -> bool:";

/// Boards that try one thing. The first part's are good, and all the others' are bad.
struct TestedPart {
    praise: Text,
    /// Each with what to say if the answer to it is wrong.
    boards: Vec<(Text, Draft)>,
}

impl Homework {
    /// The function alone, for a page that runs Python.
    pub fn starter(self) -> String {
        let function = PYTHON.split(DIVIDER).next().unwrap_or_default();
        filled(&function.replace(ANNOTATIONS, "):"), &self.words_of_the_function())
    }

    pub fn self_testing_file(self) -> String {
        let (template, comment) = match self.lang {
            Lang::Java => (include_str!("files/Checker.java"), "        //"),
            Lang::Csharp => (include_str!("files/Checker.cs"), "        //"),
            _ => (PYTHON, "    #"),
        };
        let (indent, parts) = (comment.trim_end_matches(['/', '#']), self.parts());
        let opening = if self.lang == Lang::Python { "(" } else { "new Test(" };
        let (mut praises, mut tests) = (String::new(), String::new());
        for (n, part) in parts.iter().enumerate() {
            praises += &format!("{indent}\"{}\",\n", escaped(&part.praise));
            for (complaint, board) in &part.boards {
                let (complaint, board) = (escaped(complaint), written(board));
                tests +=
                    &format!("{indent}{opening}{n}, \"{complaint}\",\n{indent}    \"{board}\"),\n");
            }
        }
        let boards = parts.iter().map(|part| part.boards.len()).sum();
        let with_function = filled(template, &self.words_of_the_function());
        filled(&with_function, &self.words_of_the_tests(boards))
            .replace(&format!("{comment} {{parts}}\n"), &praises)
            .replace(&format!("{comment} {{boards}}\n"), &tests)
    }

    fn words_of_the_function(self) -> [(&'static str, Text); 3] {
        let rule = say!(when self.task => {
            Task::Full => "Does every row, column and box hold each of 1 to {size} once?",
            Task::Partial => "Is the board free of repeats, in every row, column and box?",
        }, size = self.shape.size());
        [("rule", rule), ("cells", self.about_cells()), ("boxes", self.about_boxes())]
    }

    fn words_of_the_tests(self, boards: usize) -> [(&'static str, Text); 7] {
        [
            ("tests", say!("Run this file to test your checker. Leave what is below as it is.")),
            ("letters", say!("In these boards, A is 10, B is 11, and so on.")),
            ("crashed", say!("Your checker crashed on this board:")),
            ("no_answer", say!("Your checker must return True or False, but it returned this:")),
            ("good_first", say!("Mend that first. Until then, bad boards can show nothing.")),
            (
                "wrong",
                say!("The first board that it gets wrong. Rows, columns and boxes count from 0."),
            ),
            (
                "passed",
                say!(
                    "All {boards} boards got the right answer. Your teacher's test has many more.",
                    boards
                ),
            ),
        ]
    }

    fn parts(self) -> Vec<TestedPart> {
        let BoardSample { good, bad, stray } = BoardSample::new(self.task, self.shape);
        let part = |praise, cases: Vec<Case>| TestedPart {
            praise,
            boards: cases.into_iter().map(|case| (complaint(&case), case.draft)).collect(),
        };
        let mut parts = vec![part(say!("Good boards ok."), good)];
        for (family, cases) in bad {
            let praise = say!(when family => {
                Family::Rows => "Rows ok.",
                Family::Columns => "Columns ok.",
                Family::Boxes => "Boxes ok.",
            });
            parts.push(part(praise, cases));
        }
        parts.push(part(say!("Values ok."), stray));
        parts.retain(|part| !part.boards.is_empty());
        parts
    }
}

fn complaint(case: &Case) -> Text {
    if case.expected {
        return say!(if case.kind == BoardKind::Solved =>
            "Good boards: you refused a solved board.",
            else "Good boards: you refused a board with blanks and no repeat.");
    }
    if let Some(&(unit, value)) = case.repeats.first() {
        return say!(when unit => {
            Unit::Row(_) => "Rows: you accepted a board whose row {n} has two {value}s.",
            Unit::Col(_) => "Columns: you accepted a board whose column {n} has two {value}s.",
            Unit::Cube(_) => "Boxes: you accepted a board whose box {n} has two {value}s.",
        }, n = Family::of(unit).1, value = usize::from(value));
    }
    let (board, size) = (&case.draft, case.draft.shape.size());
    let is_stray = |&at: &Pos| !(1..=size).contains(&usize::from(board.get(at)));
    let cell = Pos::all(board.shape).find(is_stray).unwrap_or(Pos::new(0, 0));
    say!(
        "Values: you accepted a board with {value} in row {row}, column {col}.",
        value = usize::from(board.get(cell)),
        row = cell.row,
        col = cell.col
    )
}

/// `12 34/34 12//21 43/43 21`, which shows its boxes once each `/` is a new line.
fn written(board: &Draft) -> String {
    let digit = |&value: &u8| char::from_digit(value.into(), 36).map(|it| it.to_ascii_uppercase());
    let row = |row: &&[u8]| {
        let in_boxes = row.chunks(board.shape.width());
        Vec::from_iter(in_boxes.map(|cells| String::from_iter(cells.iter().filter_map(digit))))
            .join(" ")
    };
    let band = |rows: &[&[u8]]| Vec::from_iter(rows.iter().map(row)).join("/");
    Vec::from_iter(board.rows().chunks(board.shape.height()).map(band)).join("//")
}

fn filled(template: &str, holes: &[(&str, Text)]) -> String {
    let fill = |text: String, (name, words): &(&str, Text)| {
        text.replace(&format!("{{{name}}}"), &escaped(words))
    };
    holes.iter().fold(template.into(), fill)
}

/// For a string or a comment, in all three languages.
fn escaped(words: &Text) -> String {
    words.to_string().replace('\\', r"\\").replace('"', "\\\"")
}
