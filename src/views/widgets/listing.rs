//! The box loops as source code in five languages. Tests run these very lines.

use sudoku_explain::{Method, Shape};

use super::working;
use crate::model::formula::{Axis, Formula, Lang};
use crate::scene::{Block, Role, Text, text};

/// How one language writes the parts that differ.
struct Dialect {
    declare: &'static str,
    new_list: &'static str,
    append: &'static str,
    print: &'static str,
    /// What goes before the loops to make a whole program, and how many blocks that opens.
    opening: (&'static str, usize),
}

fn dialect(lang: Lang) -> Dialect {
    match lang {
        Lang::Python => Dialect {
            declare: "",
            new_list: "cube = []",
            append: "cube.append((row, col))",
            print: "print(cube)",
            opening: ("", 0),
        },
        Lang::Javascript => Dialect {
            declare: "const ",
            new_list: "const cube = [];",
            append: "cube.push([row, col]);",
            print: "console.log(JSON.stringify(cube));",
            opening: ("", 0),
        },
        Lang::Java => Dialect {
            declare: "int ",
            new_list: "var cube = new ArrayList<>();",
            append: "cube.add(List.of(row, col));",
            print: "System.out.println(cube);",
            opening: (
                "import java.util.*;\npublic class Boxes {\n  public static void main(String[] args) {",
                2,
            ),
        },
        Lang::C => Dialect {
            declare: "int ",
            new_list: "Cell cube[SIZE]; int n = 0;",
            append: "cube[n++] = (Cell){row, col};",
            print: "for (int c = 0; c < n; c++)\n  printf(\"(%d, %d) \", cube[c].row, cube[c].col);\nputs(\"\");",
            opening: (
                "#include <stdio.h>\ntypedef struct { int row, col; } Cell;\nint main(void) {",
                1,
            ),
        },
        Lang::Rust => Dialect {
            declare: "let ",
            new_list: "let mut cube = Vec::new();",
            append: "cube.push((row, col));",
            print: "println!(\"{cube:?}\");",
            opening: ("fn main() {", 1),
        },
    }
}

/// How much of the code is written.
#[derive(Clone, Copy, PartialEq)]
enum Extent {
    OneBox(usize),
    Loops,
    Program,
}

pub struct Listing<'a> {
    pub shape: Shape,
    pub method: Method,
    pub formula: &'a Formula,
}

impl Listing<'_> {
    /// The loops alone, for the screen, with a mark on the lines that compute these axes.
    pub fn loops(&self, computing: &[Axis]) -> Block {
        marked(self.write(Extent::Loops), computing)
    }

    /// The inner loops, for one box whose number is given.
    pub fn one_box(&self, cube_index: usize) -> Block {
        marked(self.write(Extent::OneBox(cube_index)), &Axis::BOTH)
    }

    /// A whole program that prints each box's list.
    pub fn program(&self) -> Block {
        let lines = self.write(Extent::Program).into_iter().map(|(_, text)| text).collect();
        Block::Code { lines, active: Vec::new() }
    }

    fn write(&self, extent: Extent) -> Vec<(Option<Axis>, Text)> {
        let runnable = extent == Extent::Program;
        let lang = self.formula.lang;
        let dialect = dialect(lang);
        let (h, w) = (Role::Size.on(self.shape.height()), Role::Size.on(self.shape.width()));
        let mut source = Source { lang, lines: Vec::new(), depth: 0 };
        if runnable {
            source.plain(dialect.opening.0);
            source.depth = dialect.opening.1;
        }
        let end = if lang == Lang::Python { "" } else { ";" };
        if let Extent::OneBox(n) = extent {
            source.plain(&format!("{}cube_index = {n}{end}", dialect.declare));
        } else if self.method == Method::Nested {
            source.open_loop("cube_row", w.clone());
            source.open_loop("cube_col", h.clone());
        } else {
            source.open_loop("cube_index", self.shape.size().into());
        }
        source.plain(&dialect.new_list.replace("SIZE", &self.shape.size().to_string()));
        let per_box = source.depth;
        source.open_loop("i", h);
        source.open_loop("j", w);
        for axis in Axis::BOTH {
            let assignment = working::assignment(self.formula, axis);
            source.push(Some(axis), text![dialect.declare, assignment, end]);
        }
        source.plain(dialect.append);
        source.close_to(per_box);
        if runnable {
            source.plain(dialect.print);
        }
        source.close_to(0);
        source.lines
    }
}

fn marked(lines: Vec<(Option<Axis>, Text)>, computing: &[Axis]) -> Block {
    let (axes, lines): (Vec<_>, Vec<_>) = lines.into_iter().unzip();
    let is_active = |&n: &usize| axes[n].is_some_and(|axis| computing.contains(&axis));
    Block::Code { active: (0..lines.len()).filter(is_active).collect(), lines }
}

struct Source {
    lang: Lang,
    /// Each with the axis that it computes, if any.
    lines: Vec<(Option<Axis>, Text)>,
    depth: usize,
}

impl Source {
    fn push(&mut self, axis: Option<Axis>, code: Text) {
        self.lines.push((axis, text!["  ".repeat(self.depth), code].as_code()));
    }

    fn plain(&mut self, code: &str) {
        code.lines().for_each(|line| self.push(None, Text::code(line)));
    }

    fn open_loop(&mut self, name: &str, limit: Text) {
        let (before, after) = match self.lang {
            Lang::Python => (format!("for {name} in range("), "):".into()),
            Lang::Rust => (format!("for {name} in 0.."), " {".into()),
            Lang::Javascript => {
                (format!("for (let {name} = 0; {name} < "), format!("; {name}++) {{"))
            }
            Lang::Java | Lang::C => {
                (format!("for (int {name} = 0; {name} < "), format!("; {name}++) {{"))
            }
        };
        self.push(None, text![Text::code(&before), limit, Text::code(&after)]);
        self.depth += 1;
    }

    fn close_to(&mut self, depth: usize) {
        while self.depth > depth {
            self.depth -= 1;
            if self.lang != Lang::Python {
                self.plain("}");
            }
        }
    }
}
