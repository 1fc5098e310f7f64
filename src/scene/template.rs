//! The program's own sentences: each is one template, so it reads aloud and can be translated whole.

use super::{Role, Style, Text};
use crate::locale::template::{TemplatePiece, pieces, pieces_of_code};
use crate::locale::{Locale, Phrase, is_right_to_left};

/// A sentence with named holes, in the learner's language:
/// `say!("Box {cube} is <bad>not {state}</>.", cube = …, state)`.
///
/// The compiler matches holes with values. A value keeps its own roles and is never read as markup.
/// The template may use `code`, **bold**, and the tags in [`ROLES`], each closed by `</>`. In
/// `{n} [box is|boxes are]`, the last hole before the brackets chooses between one and many.
///
/// Sentences that share their holes are chosen as in a `match`: `say!(when x => { arms }, holes)`.
/// Between two, write `say!(if x => "this", else "that", holes)`.
macro_rules! say {
    (if $condition:expr => $this:literal, else $that:literal $($holes:tt)*) => {
        $crate::scene::say!(@fill if $condition { $this } else { $that }, [$this, $that] $($holes)*)
    };
    (when $value:expr => { $($arm:pat $(if $guard:expr)? => $template:literal,)+ } $($holes:tt)*) => {
        $crate::scene::say!(@fill match $value { $($arm $(if $guard)? => $template),+ }, [$($template),+] $($holes)*)
    };
    ($template:literal $($holes:tt)*) => { $crate::scene::say!(@fill $template, [$template] $($holes)*) };
    (@fill $chosen:expr, [$($template:literal),+] $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        // `concat!` stops a hole from capturing a variable that is not listed.
        let _ = || format!(concat!($($template),+) $(, $name = "")*);
        $crate::scene::Text::fill($chosen, &[$($crate::scene::say!(@ $name $($value)?)),*])
    }};
    (@ $name:ident) => { $crate::scene::say!(@ $name $name) };
    (@ $name:ident $value:expr) => { (stringify!($name), $crate::scene::Text::from($value)) };
}
pub(crate) use say;

/// The same for what only a teacher's or an author's terminal shows. No catalogue has it.
macro_rules! in_english {
    ($($sentence:tt)*) => { $crate::locale::Locale::ENGLISH.during(|| $crate::scene::say!($($sentence)*)) };
}
pub(crate) use in_english;

const ROLES: [(&str, Role); 8] = [
    ("good", Role::Good),
    ("bad", Role::Bad),
    ("quiet", Role::Quiet),
    ("cube", Role::Cube),
    ("i", Role::I),
    ("j", Role::J),
    ("size", Role::Size),
    ("/", Role::Plain),
];

impl Text {
    /// What [`say!`] expands to.
    pub fn fill(english: &str, holes: &[(&str, Text)]) -> Self {
        let current = Locale::current();
        let (template, locale) = match current.translation_of(english) {
            Some(translated) => (translated, &current),
            None => (english, &Locale::ENGLISH),
        };
        let mut filling = Filling {
            holes,
            locale,
            runs_right_to_left: locale.runs_right_to_left(),
            last_hole: "",
            around: Style::default(),
            parts: Vec::new(),
        };
        filling.add(template);
        if filling.runs_right_to_left {
            filling.parts.into_iter().collect()
        } else {
            Self::left_to_right(filling.parts)
        }
    }
}

impl From<Phrase> for Text {
    fn from(phrase: Phrase) -> Self {
        Self::fill(phrase.0, &[])
    }
}

struct Filling<'a> {
    holes: &'a [(&'a str, Text)],
    /// The template's own, which is English where a catalogue lacks it.
    locale: &'a Locale,
    runs_right_to_left: bool,
    last_hole: &'a str,
    around: Style,
    parts: Vec<Text>,
}

impl<'a> Filling<'a> {
    fn value(&self, name: &str) -> Text {
        let hole = self.holes.iter().find(|(known, _)| *known == name);
        hole.map(|(_, value)| value.clone()).unwrap_or_default()
    }

    fn add(&mut self, template: &'a str) {
        for piece in pieces(template) {
            match piece {
                TemplatePiece::Words(words) => self.push(words.into()),
                TemplatePiece::Hole(name) => self.add_value(name),
                TemplatePiece::Code(code) => self.push(self.code(code)),
                TemplatePiece::Bold => self.around.strong = !self.around.strong,
                TemplatePiece::Tag(name) => match ROLES.iter().find(|(tag, _)| *tag == name) {
                    Some(&(_, role)) => self.around.role = role,
                    None => self.push(format!("<{name}>").into()),
                },
                TemplatePiece::Plural { counted, forms } => {
                    let count = self.value(counted.unwrap_or(self.last_hole)).to_string().parse();
                    debug_assert!(count.is_ok(), "no number chooses the plural in: {template}");
                    let form = count.map_or(usize::MAX, |count| self.locale.plural_form(count));
                    self.add(forms[form.min(forms.len() - 1)]);
                }
            }
        }
    }

    fn add_value(&mut self, name: &'a str) {
        self.last_hole = name;
        let value = self.value(name);
        if self.locale.is_english() {
            self.fit_article(&value);
        }
        if !self.runs_right_to_left {
            return self.push(value);
        }
        if value.to_string().starts_with(is_right_to_left) {
            self.close_up_prefix();
        }
        self.push(value.set_apart());
    }

    /// English writes a 9×9 board, but an 8×8 board.
    fn fit_article(&mut self, value: &Text) {
        let start = value.spans().first().map_or("", |span| &span.text);
        let number = start.split(|c: char| !c.is_ascii_digit()).next().unwrap_or_default();
        let starts_with_a_vowel = number.starts_with('8') || number == "11" || number == "18";
        let Some(last) = self.parts.last_mut().filter(|_| starts_with_a_vowel) else { return };
        let words = last.to_string();
        if words == "a " || words == "A " || words.ends_with(" a ") {
            *last = last.part(0..words.len() - 1);
            self.push("n ".into());
        }
    }

    /// Hebrew joins a prefix to a number with a hyphen, and to a word with none: ו-3, but ושורה 3.
    fn close_up_prefix(&mut self) {
        let Some(last) = self.parts.last_mut() else { return };
        let words = last.to_string();
        if let Some(joined) = words.strip_suffix('-').filter(|it| it.ends_with(is_right_to_left)) {
            *last = last.part(0..joined.len());
        }
    }

    fn code(&self, code: &str) -> Text {
        let filled = pieces_of_code(code).map(|piece| match piece {
            TemplatePiece::Hole(name) => self.value(name).to_string(),
            TemplatePiece::Words(words) => words.into(),
            _ => String::new(),
        });
        Text::code(&String::from_iter(filled))
    }

    fn push(&mut self, part: Text) {
        let around = self.around;
        self.parts.push(part.restyled(|style| {
            style.strong |= around.strong;
            if style.role == Role::Plain {
                style.role = around.role;
            }
        }));
    }
}

#[test]
fn holes_keep_their_roles_and_are_never_markup() {
    let sentence = say!(
        "<bad>Box {n} has **{typed}**</> at `{at}`.",
        n = Role::Cube.on(5),
        typed = "`{n}`",
        at = "i"
    );
    let runs =
        sentence.spans().iter().map(|span| (&*span.text, span.style.role, span.style.strong));
    assert_eq!(
        runs.collect::<Vec<_>>(),
        [
            ("Box ", Role::Bad, false),
            ("5", Role::Cube, false),
            (" has ", Role::Bad, false),
            ("`{n}`", Role::Bad, true),
            (" at ", Role::Plain, false),
            ("i", Role::I, false),
            (".", Role::Plain, false),
        ]
    );
}

#[test]
fn a_plural_goes_by_the_last_hole_or_the_one_that_it_names() {
    let said = |n: usize| say!("{n} [box|boxes] of {hue} [n:is|are] [0]", n, hue = "red");
    assert_eq!(
        [0, 1, 11].map(|n| said(n).to_string()),
        ["0 boxes of red are [0]", "1 box of red is [0]", "11 boxes of red are [0]"]
    );
}

#[test]
fn an_article_fits_the_number_after_it() {
    let said = |n: usize| say!("A {n}, a {n}, and via {n}", n).to_string();
    assert_eq!(
        [9, 8, 18, 110].map(said),
        [
            "A 9, a 9, and via 9",
            "An 8, an 8, and via 8",
            "An 18, an 18, and via 18",
            "A 110, a 110, and via 110"
        ]
    );
}
