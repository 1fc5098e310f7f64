//! The program's own sentences: each is one template, so it reads aloud and can be translated whole.

use super::{Role, Style, Text};

/// A sentence with named holes: `say!("Box {cube} is <bad>not {state}</>.", cube = …, state)`.
///
/// The compiler matches holes with values. A value keeps its own roles and is never read as markup.
/// The template may use `code`, **bold**, and the tags in [`ROLES`], each closed by `</>`. In
/// `{n} [box is|boxes are]`, the last `usize` before the brackets chooses between one and many.
///
/// Sentences that share their holes are chosen as in a `match`: `say!(when x => { arms }, holes)`.
/// Between two, write `say!(if x => "this", else "that", holes)`.
macro_rules! say {
    (if $condition:expr => $this:literal, else $that:literal $($holes:tt)*) => {
        say!(@fill if $condition { $this } else { $that }, [$this, $that] $($holes)*)
    };
    (when $value:expr => { $($arm:pat $(if $guard:expr)? => $template:literal,)+ } $($holes:tt)*) => {
        say!(@fill match $value { $($arm $(if $guard)? => $template),+ }, [$($template),+] $($holes)*)
    };
    ($template:literal $($holes:tt)*) => { say!(@fill $template, [$template] $($holes)*) };
    (@fill $chosen:expr, [$($template:literal),+] $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        // `concat!` stops a hole from capturing a variable that is not listed.
        let _ = || format!(concat!($($template),+) $(, $name = "")*);
        $crate::scene::Text::fill($chosen, &[$(say!(@ $name $($value)?)),*])
    }};
    (@ $name:ident) => { say!(@ $name $name) };
    (@ $name:ident $value:expr) => {{
        #[allow(unused_imports, reason = "a usize does without it")]
        use $crate::scene::template::NoCount as _;
        let value = $crate::scene::template::HoleValue($value);
        let count = value.count();
        $crate::scene::template::TemplateHole { name: stringify!($name), count, text: value.0.into() }
    }};
}
pub(crate) use say;

/// A hole, and what goes in it.
pub struct TemplateHole {
    pub name: &'static str,
    /// The value, if it is a number that can choose a plural.
    pub count: Option<usize>,
    pub text: Text,
}

/// Tells a number from any other value by its type: a type's own method is found before a trait's.
pub struct HoleValue<T>(pub T);

impl HoleValue<usize> {
    pub fn count(&self) -> Option<usize> {
        Some(self.0)
    }
}

pub trait NoCount {
    fn count(&self) -> Option<usize> {
        None
    }
}

impl<T> NoCount for HoleValue<T> {}

const ROLES: [(&str, Role); 8] = [
    ("<good>", Role::Good),
    ("<bad>", Role::Bad),
    ("<quiet>", Role::Quiet),
    ("<cube>", Role::Cube),
    ("<i>", Role::I),
    ("<j>", Role::J),
    ("<size>", Role::Size),
    ("</>", Role::Plain),
];

impl Text {
    /// What [`say!`] expands to.
    pub fn fill(template: &str, holes: &[TemplateHole]) -> Self {
        let hole = |name: &str| holes.iter().find(|hole| hole.name == name);
        let value = |name: &str| hole(name).map(|hole| &hole.text);
        let (mut filled, mut around, mut rest) = (Self::default(), Style::default(), template);
        let mut count = None;
        while let Some(first) = rest.chars().next() {
            let enclosed = |open, close| rest.strip_prefix(open)?.split_once(close);
            let mut part = Self::default();
            if let Some((name, after)) = enclosed('{', '}') {
                (part, rest) = (value(name).cloned().unwrap_or_default(), after);
                count = hole(name).and_then(|hole| hole.count).or(count);
            } else if let Some((both, after)) = enclosed('[', ']')
                && let Some((one, many)) = both.split_once('|')
            {
                debug_assert!(count.is_some(), "no usize comes before a plural in: {template}");
                (part, rest) = (if count == Some(1) { one } else { many }.into(), after);
            } else if let Some((code, after)) = enclosed('`', '`') {
                let piece = |piece: &str| match piece.split_once('}') {
                    Some((name, tail)) => format!("{}{tail}", value(name).unwrap_or(&part)),
                    None => piece.into(),
                };
                (part, rest) = (Self::code(&code.split('{').map(piece).collect::<String>()), after);
            } else if let Some(after) = rest.strip_prefix("**") {
                (around.strong, rest) = (!around.strong, after);
            } else if let Some((tag, role)) = ROLES.iter().find(|(tag, _)| rest.starts_with(tag)) {
                (around.role, rest) = (*role, &rest[tag.len()..]);
            } else {
                let (start, marks) = (first.len_utf8(), ['{', '[', '`', '*', '<']);
                let end = rest[start..].find(marks).map_or(rest.len(), |n| start + n);
                (part, rest) = (rest[..end].into(), &rest[end..]);
            }
            filled = filled.and(part.restyled(|style| {
                style.strong |= around.strong;
                if style.role == Role::Plain {
                    style.role = around.role;
                }
            }));
        }
        filled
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
fn the_last_number_chooses_between_one_and_many() {
    let said = |n: usize| say!("{n} {hue} [box is|boxes are] [0]", n, hue = "red").to_string();
    assert_eq!(
        [0, 1, 11].map(said),
        ["0 red boxes are [0]", "1 red box is [0]", "11 red boxes are [0]"]
    );
}

#[test]
fn text_that_looks_like_a_number_chooses_nothing() {
    let said = say!("{n} {name} [file|files]", n = 1, name = "2024");
    assert_eq!(said.to_string(), "1 2024 file");
}
