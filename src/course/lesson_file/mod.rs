//! A lesson file as it is written. These types are the only list of its keys, which [`keys`] reads
//! from `deny_unknown_fields`. Their order is the order in messages.

pub mod keys;
pub mod languages;
mod problem;
pub mod prose;
pub mod values;

use serde::Deserialize;
use serde::de::IgnoredAny;
use toml::{Spanned, Value};

pub use self::problem::{Blame, LessonRefusal, Problem, Rejection};
use crate::model::formula::{Axis, Lang, Name};
use crate::model::generate::Example;
use crate::scene::Part;

pub type Given<T> = Option<Spanned<T>>;
pub type Number = Given<usize>;
pub type Numbers = Given<Vec<usize>>;
pub type Flag = Option<bool>;
type Words = Given<String>;
type Range = Given<Value>;
type Panes = Option<Vec<Part>>;
pub type Units = Option<Vec<Spanned<String>>>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WrittenLesson {
    #[serde(rename = "format")]
    _format: i64, // checked before the rest is read
    pub id: Option<String>,     // what progress is saved under
    pub title: Spanned<String>, // for the top line
    pub goal: Option<String>,   // for the menu and handout
    pub minutes: Option<u16>,   // how long it takes
    pub notes: Option<String>,  // for the teacher
    pub language: Words,        // for a page, such as "he"
    #[serde(default, rename = "langs")]
    _langs: IgnoredAny, // decides how the rest is read
    #[serde(rename = "slide")]
    _slide: IgnoredAny, // at least one, each read alone
}

#[derive(Deserialize, Default)]
#[serde(default, deny_unknown_fields, expecting = "a slide")]
pub struct WrittenSlide {
    pub title: String,       // for the top line
    pub say: String,         // the text above the view
    pub show: Given<Show>,   // the view
    pub code: String,        // shown as written
    pub code_line: Number,   // the line to point at, from 1
    pub in_words: bool,      // `code` is words in columns, to translate
    pub commands: String,    // to type, so a page leaves them out
    pub ask: Given<Ask>,     // comes with the view's last step
    pub reveal: Given<Show>, // replaces `show` after the answer
    pub practice: bool,      // passed over when presenting
    pub notes: String,       // for the teacher
    #[serde(rename = "langs")]
    _langs: IgnoredAny, // only in these languages
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table such as { view = \"walk\" }")]
pub struct Show {
    pub view: View, // decides the other keys
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "lowercase")]
pub enum View {
    Walk {
        size: Number,                  // 4 by default
        shape: Words,                  // such as "2x3"
        cube: Number,                  // only this box
        method: Option<WrittenMethod>, // the code's loops
        lang: Option<Lang>,            // of the code
        zoom: Flag,                    // show the arithmetic
        steps: Range,                  // 5, [1, 4] or "last"
        hide: Panes,                   // panes to omit
    },
    Compare {
        sizes: Numbers,                // [4, 9] by default
        method: Option<WrittenMethod>, // the code's loops
        lang: Option<Lang>,            // of the code
        steps: Range,                  // which to show
        hide: Panes,                   // panes to omit
    },
    Cell {
        size: Number,  // 9 by default
        shape: Words,  // of a box
        cell: Numbers, // to go back from
        steps: Range,  // which to show
        hide: Panes,   // panes to omit
    },
    Try {
        size: Number,        // several by default
        shape: Words,        // of a box
        row: Words,          // an expression
        col: Words,          // an expression
        r#box: Words,        // in place of those two
        form: Words,         // worked out by default
        names: Words,        // such as "b,p"
        lang: Option<Lang>,  // whose arithmetic
        zoom: Flag,          // show the arithmetic
        table: Option<Axis>, // a step for each box, with what this line gives
        steps: Range,        // which to show
        hide: Panes,         // panes to omit
    },
    Check {
        board: Words,             // in any layout
        example: Option<Example>, // in place of `board`
        shape: Words,             // of a box
        steps: Range,             // which to show
        hide: Panes,              // panes to omit
    },
    Board {
        board: Words,             // in any layout
        example: Option<Example>, // in place of `board`
        shape: Words,             // of a box
        light: Units,             // such as "row 2"
        cell: Numbers,            // to point at
        clashes: Flag,            // mark what is wrong
        names: Flag,              // number every box
    },
    Grid {
        size: Number,           // 4 by default
        shape: Words,           // of a box
        cubes: Numbers,         // fill only these boxes
        i: Number,              // only this row of each
        j: Number,              // only this column
        labels: Option<Labels>, // what a cell shows
        names: Flag,            // number every box
        cell: Numbers,          // to point at
        light: Units,           // such as "row 2"
        table: Flag,            // add the table
        gaps: Numbers,          // its boxes shown as ?
    },
    Table {
        size: Number,       // 4 by default
        shape: Words,       // of a box
        lang: Option<Lang>, // whose signs
        gaps: Numbers,      // boxes shown as ?
    },
    Groups {
        things: Range, // a number or a range
        group: Number, // things in each
        working: Flag, // show the arithmetic
        table: Flag,   // keep every answer so far
    },
    Unit {
        values: Numbers, // 1 to 12 of them
        clashes: Flag,   // mark what is wrong
    },
}

#[derive(Deserialize, Clone, Copy)]
#[serde(rename_all = "lowercase")]
pub enum WrittenMethod {
    Divmod,
    Nested,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table such as { kind = \"value\", expr = \"7 % 3\" }")]
pub struct Ask {
    pub kind: QuestionKind,         // decides the other keys
    pub id: Words,                  // what the result is saved under
    pub prompt: Option<String>,     // in the author's words
    pub hints: Option<Vec<String>>, // given one at a time
    pub explain: Option<String>,    // shown with the answer
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "lowercase")]
pub enum QuestionKind {
    Cell {
        size: Number,  // the view's by default
        shape: Words,  // of a box
        cube: Number,  // the box
        i: Number,     // down, inside it
        j: Number,     // across, inside it
        working: Flag, // replies may use the formula
    },
    Box {
        size: Number,  // the view's by default
        shape: Words,  // of a box
        cell: Numbers, // to go back from
        working: Flag, // replies may use the formula
    },
    Value {
        expr: Words,            // to work out
        lang: Option<Lang>,     // whose arithmetic
        size: Number,           // gives k and n
        shape: Words,           // gives h and w
        cube: Number,           // gives cube_index
        i: Number,              // gives i
        j: Number,              // gives j
        called: Option<Called>, // what the number is
    },
    Formula {
        size: Number,          // several by default
        shape: Words,          // of a box
        lang: Option<Lang>,    // whose arithmetic
        write: Option<Write>,  // both by default
        row: Option<String>,   // a line to fix
        col: Option<String>,   // a line to fix
        r#box: Option<String>, // a line to fix
        form: Words,           // any that reaches cells by default
        names: Words,          // such as "b,p"
    },
    Choice {
        options: Given<Vec<WrittenOption>>, // 2 to 9
    },
}

#[derive(Deserialize, Clone, Copy, Default)]
#[serde(rename_all = "kebab-case")]
pub enum Labels {
    #[default]
    Address,
    Offset,
    IAndJ,
    Box,
    Index,
}

/// The word that a learner may put before a number.
#[derive(Deserialize, Clone, Copy)]
#[serde(rename_all = "lowercase")]
pub enum Called {
    Row,
    Column,
    Box,
}

impl From<Called> for Name {
    fn from(called: Called) -> Self {
        match called {
            Called::Row => Self::Row,
            Called::Column => Self::Col,
            Called::Box => Self::CubeIndex,
        }
    }
}

#[derive(Deserialize, Clone, Copy, PartialEq, Eq)]
#[serde(rename_all = "lowercase")]
pub enum Write {
    Row,
    Col,
    Both,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
#[serde(expecting = "a table such as { text = \"Yes\", right = true, feedback = \"...\" }")]
pub struct WrittenOption {
    pub text: String, // shown after its letter
    #[serde(default)]
    pub right: bool, // true of at least one
    #[serde(default)]
    pub feedback: String, // the reply to it
}
