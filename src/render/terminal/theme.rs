//! The terminal's one map from roles to colours.
//!
//! Text colours lie in the narrow band of luminance that reads on black and on white. Cells
//! set both foreground and background, so the terminal's own colours do not matter there.

use std::fmt::Write;

use owo_colors::{OwoColorize, XtermColors};

use crate::render::ascii;
use crate::scene::{Role, Style, Text};

const BLACK: u8 = 16;
const WHITE: u8 = 231;
/// Eleven, so that boxes on top of each other differ at any size that is drawn. Their order keeps
/// neighbours up to 9×9 furthest apart under colour blindness.
const TINTS: [u8; 11] = [153, 216, 194, 147, 181, 225, 114, 146, 151, 218, 224];

/// What the output device can show.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub struct Ink {
    pub color: bool,
    pub ascii: bool,
}

impl Ink {
    pub fn paint(self, line: &Text) -> String {
        let mut painted = String::new();
        for span in line.spans() {
            if self.color {
                // Writing to a String cannot fail.
                let _ = write!(painted, "{}", span.text.style(colors(span.style)));
            } else if span.style.role == Role::Caret {
                painted.push('▏');
                painted.push_str(span.text.trim());
            } else {
                painted.push_str(&span.text);
            }
        }
        if self.ascii { ascii::transliterate(&painted) } else { painted }
    }
}

fn colors(style: Style) -> owo_colors::Style {
    let plain = owo_colors::Style::new();
    let text = |color: u8| plain.color(XtermColors::from(color));
    let cell = |color: u8, on: u8| text(color).on_color(XtermColors::from(on));
    let mut colors = match style.role {
        Role::Plain => plain,
        Role::Quiet => text(243),
        Role::Cube => text(163).bold(),
        Role::I => text(63).bold(),
        Role::J => text(130).bold(),
        Role::Size | Role::Good => text(29).bold(),
        // At one luminance, red and orange are the same colour to many eyes. A fill is not.
        Role::Bad => cell(WHITE, 124).bold(),
        Role::Tint(cube_index) => cell(BLACK, TINTS[cube_index % TINTS.len()]),
        Role::Lit => cell(BLACK, 229),
        Role::Current => cell(BLACK, 220).bold(),
        Role::Clash => cell(WHITE, 160).bold(),
        Role::Surplus => cell(BLACK, 203).bold(),
        Role::Caret => plain.reversed(),
    };
    if style.strong {
        colors = colors.bold();
    }
    if style.underlined { colors.underline() } else { colors }
}
