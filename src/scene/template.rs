//! The program's own sentences: each is one template, so it reads aloud and can be translated whole.

use super::{Role, Style, Text};

/// A sentence with named holes: `say!("Box {cube} is <bad>not {state}</>.", cube = …, state)`.
///
/// The compiler matches holes with values. A value keeps its own roles and is never read as markup.
/// The template may use `code`, **bold**, and the tags in [`ROLES`], each closed by `</>`. In
/// `{n} [box is|boxes are]`, the last number before the brackets chooses between one and many.
///
/// Sentences that share their holes are chosen as in a `match`: `say!(when x => { arms }, holes)`.
macro_rules! say {
    (when $value:expr => { $($arm:pat $(if $guard:expr)? => $template:literal,)+ } $($holes:tt)*) => {
        say!(@fill match $value { $($arm $(if $guard)? => $template),+ }, [$($template),+] $($holes)*)
    };
    ($template:literal $($holes:tt)*) => { say!(@fill $template, [$template] $($holes)*) };
    (@fill $chosen:expr, [$($template:literal),+] $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        // `concat!` stops a hole from capturing a variable that is not listed.
        let _ = || format!(concat!($($template),+) $(, $name = "")*);
        $crate::scene::Text::fill($chosen, &[$((stringify!($name), say!(@ $name $($value)?))),*])
    }};
    (@ $name:ident) => { say!(@ $name $name) };
    (@ $name:ident $value:expr) => { $crate::scene::Text::from($value) };
}
pub(crate) use say;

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
    pub fn fill(template: &str, holes: &[(&str, Text)]) -> Self {
        let value = |name: &str| holes.iter().find(|hole| hole.0 == name).map(|hole| &hole.1);
        let (mut filled, mut around, mut rest) = (Self::default(), Style::default(), template);
        let mut is_one = false;
        while let Some(first) = rest.chars().next() {
            let enclosed = |open, close| rest.strip_prefix(open)?.split_once(close);
            let mut part = Self::default();
            if let Some((name, after)) = enclosed('{', '}') {
                (part, rest) = (value(name).cloned().unwrap_or_default(), after);
                let number = part.spans().first().and_then(|span| span.text.parse::<usize>().ok());
                is_one = number.map_or(is_one, |n| n == 1);
            } else if let Some((both, after)) = enclosed('[', ']')
                && let Some((one, many)) = both.split_once('|')
            {
                (part, rest) = (if is_one { one } else { many }.into(), after);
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
