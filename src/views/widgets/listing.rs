//! The box loops as source code in five languages. Tests run these very lines.

use sudoku_explain::{Method, Shape};

use super::working;
use crate::model::formula::{Axis, Formula, Lang};
use crate::scene::{Block, Role, Text, text};

/// How one language writes the parts that differ.
pub struct Dialect {
    pub declare: &'static str,
    pub new_list: &'static str,
    pub append: &'static str,
    print: &'static str,
    /// What goes before the loops to make a whole program, and how many blocks that opens.
    opening: (&'static str, usize),
}

pub fn dialect(lang: Lang) -> Dialect {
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
        self.write(Extent::Loops).marking(computing)
    }

    /// The inner loops, for one box whose number is given.
    pub fn one_box(&self, cube_index: usize) -> Block {
        self.write(Extent::OneBox(cube_index)).marking(&Axis::BOTH)
    }

    /// A whole program that prints each box's list.
    pub fn program(&self) -> Block {
        let lines = self.write(Extent::Program).lines.into_iter().map(|(_, text)| text).collect();
        Block::Code { lines, active: Vec::new() }
    }

    fn write(&self, extent: Extent) -> Source {
        let runnable = extent == Extent::Program;
        let lang = self.formula.lang;
        let dialect = dialect(lang);
        let (h, w) = (Role::Size.on(self.shape.height()), Role::Size.on(self.shape.width()));
        let mut source = Source::new(lang);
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
        source
    }
}

/// Code being written, a line at a time.
pub struct Source {
    lang: Lang,
    /// Each with the axis that it computes, if any.
    lines: Vec<(Option<Axis>, Text)>,
    depth: usize,
}

impl Source {
    pub fn new(lang: Lang) -> Self {
        Self { lang, lines: Vec::new(), depth: 0 }
    }

    /// The code, with a mark on the lines that compute these axes.
    pub fn marking(self, computing: &[Axis]) -> Block {
        let (axes, lines): (Vec<_>, Vec<_>) = self.lines.into_iter().unzip();
        let is_active = |&n: &usize| axes[n].is_some_and(|axis| computing.contains(&axis));
        Block::Code { active: (0..lines.len()).filter(is_active).collect(), lines }
    }

    pub fn push(&mut self, axis: Option<Axis>, code: Text) {
        self.lines.push((axis, text!["  ".repeat(self.depth), code].as_code()));
    }

    pub fn plain(&mut self, code: &str) {
        code.lines().for_each(|line| self.push(None, Text::code(line)));
    }

    fn open_loop(&mut self, name: &str, limit: Text) {
        self.open_strided_loop(Text::code(name), limit, 1);
    }

    pub fn open_strided_loop(&mut self, name: Text, limit: Text, stride: usize) {
        let head = match (self.lang, stride) {
            (Lang::Python, 1) => text!["for ", name, " in range(", limit, "):"],
            (Lang::Python, _) => text!["for ", name, " in range(0, ", limit, ", ", stride, "):"],
            (Lang::Rust, 1) => text!["for ", name, " in 0..", limit, " {"],
            (Lang::Rust, _) => text!["for ", name, " in (0..", limit, ").step_by(", stride, ") {"],
            (lang, _) => {
                let declare = if lang == Lang::Javascript { "for (let " } else { "for (int " };
                let step = if stride == 1 { "++".into() } else { format!(" += {stride}") };
                text![declare, &name, " = 0; ", &name, " < ", limit, "; ", name, step, ") {"]
            }
        };
        self.push(None, head);
        self.depth += 1;
    }

    pub fn close_to(&mut self, depth: usize) {
        while self.depth > depth {
            self.depth -= 1;
            if self.lang != Lang::Python {
                self.plain("}");
            }
        }
    }
}
