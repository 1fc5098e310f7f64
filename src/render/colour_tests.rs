//! Both palettes, measured.
//!
//! Text reaches 4.5:1 on both black and white only at a luminance from 0.175 to 0.183, and six of the
//! 256 terminal colours lie there. At one luminance a colour-blind eye has a single axis of hue left,
//! too little for seven colours even in 24 bits. So text has five colours: "good" shares the green of
//! a box's side, and "bad" is white on a red fill. These tests hold the floors:
//!
//! | Measure | Terminal | Page, light and dark |
//! |---|---|---|
//! | Contrast of text | 4.5:1 on black and on white, but `j` is 4.46:1 on black | 4.5:1 |
//! | Distance between `cube_index`, `i`, `j` and the side | 25 | 18 |
//! | Distance from the side, which is bold, to grey text | 9 | 18 |
//! | Distance between neighbouring boxes | 15 at sizes 4, 6, 8 and 9; 4.5 at any other | The same fills |
//!
//! Contrast is WCAG 2's ratio. Distance is CIE76 ΔE, the least under normal vision and simulated
//! protanopia, deuteranopia and tritanopia (Machado, Oliveira and Fernandes, 2009). A background that
//! is not quite black lowers the contrast. Colour is never the only signal: boxes have borders, and
//! marked cells have signs.

use sudoku_explain::Shape;

use super::terminal::Ink;
use crate::scene::Role;

/// Linear red, green and blue, from 0 to 1.
type Colour = [f64; 3];
type Matrix = [[f64; 3]; 3];

const BLACK: Colour = [0.0; 3];
const WHITE: Colour = [1.0; 3];
const TO_XYZ: Matrix =
    [[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]];
/// Normal vision, protanopia, deuteranopia and tritanopia.
const VISIONS: [Matrix; 4] = [
    [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]],
    [
        [0.152286, 1.052583, -0.204868],
        [0.114503, 0.786281, 0.099216],
        [-0.003882, -0.048116, 1.051998],
    ],
    [
        [0.367322, 0.860646, -0.227968],
        [0.280085, 0.672501, 0.047413],
        [-0.011820, 0.042940, 0.968881],
    ],
    [
        [1.255528, -0.076749, -0.178779],
        [-0.078411, 0.930809, 0.147602],
        [0.004733, 0.691367, 0.303900],
    ],
];
const CSS: &str = include_str!("html/scene.css");

fn linear(bytes: [u8; 3]) -> Colour {
    let fractions = bytes.map(|byte| f64::from(byte) / 255.0);
    fractions.map(|c| if c <= 0.04045 { c / 12.92 } else { ((c + 0.055) / 1.055).powf(2.4) })
}

fn times(matrix: Matrix, colour: Colour) -> Colour {
    matrix.map(|row| row.iter().zip(colour).map(|(weight, c)| weight * c).sum())
}

fn contrast(a: Colour, b: Colour) -> f64 {
    let [a, b] = [a, b].map(|colour| times(TO_XYZ, colour)[1] + 0.05);
    a.max(b) / a.min(b)
}

fn lab(colour: Colour) -> [f64; 3] {
    let (xyz, white) = (times(TO_XYZ, colour), times(TO_XYZ, WHITE));
    let curve = |t: f64| if t > 0.008856 { t.cbrt() } else { 7.787 * t + 16.0 / 116.0 };
    let [x, y, z] = [0, 1, 2].map(|n| curve(xyz[n] / white[n]));
    [116.0 * y - 16.0, 500.0 * (x - y), 200.0 * (y - z)]
}

fn distance(a: Colour, b: Colour) -> f64 {
    let seen = |vision| {
        let [a, b] = [a, b].map(|colour| lab(times(vision, colour).map(|c| c.clamp(0.0, 1.0))));
        a.iter().zip(b).map(|(a, b)| (a - b).powi(2)).sum::<f64>().sqrt()
    };
    VISIONS.map(seen).into_iter().fold(f64::MAX, f64::min)
}

fn assert_apart(colours: &[Colour], least: f64) {
    for (a, b) in (0..colours.len()).flat_map(|b| (0..b).map(move |a| (a, b))) {
        let apart = distance(colours[a], colours[b]);
        assert!(apart >= least, "colours {a} and {b} are {apart:.1} apart");
    }
}

fn xterm(index: u8) -> Colour {
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    linear(match index - 16 {
        grey @ 216.. => [8 + 10 * (grey - 216); 3],
        cube => [cube / 36, cube / 6 % 6, cube % 6].map(level),
    })
}

/// The colour that a terminal is sent for a role, after the escape code's `prefix`.
fn sent(role: Role, prefix: &str) -> Colour {
    let painted = Ink { color: true, ascii: false }.paint(&role.on("x"));
    xterm(painted.split(prefix).nth(1).unwrap().split([';', 'm']).next().unwrap().parse().unwrap())
}

fn ink(role: Role) -> Colour {
    sent(role, "38;5;")
}

fn fill(role: Role) -> Colour {
    sent(role, "48;5;")
}

/// The first colour after the `nth` `marker` in the style sheet.
fn styled(marker: &str, nth: usize) -> Colour {
    let (_, hex) = CSS.split(marker).nth(nth + 1).unwrap().split_once('#').unwrap();
    linear([0, 2, 4].map(|at| u8::from_str_radix(&hex[at..at + 2], 16).unwrap()))
}

#[test]
fn the_measures_give_known_values() {
    let (red, green) = ([1.0, 0.0, 0.0], linear([0, 160, 0]));
    assert!((contrast(BLACK, WHITE) - 21.0).abs() < 0.001);
    assert!((contrast(linear([0x76; 3]), WHITE) - 4.54).abs() < 0.01);
    assert!(lab(red).iter().zip([53.2, 80.1, 67.2]).all(|(got, known)| (got - known).abs() < 0.1));
    assert!(distance(red, green) < 25.0 && distance(BLACK, WHITE) > 99.0);
}

#[test]
fn terminal_text_reads_on_black_and_on_white() {
    for role in [Role::Quiet, Role::Cube, Role::I, Role::J, Role::Size, Role::Good] {
        // No orange of the 256 does better on both.
        let on_black = if role == Role::J { 4.45 } else { 4.5 };
        assert!(contrast(ink(role), WHITE) >= 4.5, "{role:?}");
        assert!(contrast(ink(role), BLACK) >= on_black, "{role:?}");
    }
    let filled = [Role::Bad, Role::Lit, Role::Current, Role::Clash, Role::Surplus];
    for role in filled.into_iter().chain((0..11).map(Role::Tint)) {
        assert!(contrast(ink(role), fill(role)) >= 4.5, "{role:?}");
    }
}

#[test]
fn terminal_text_colours_differ_for_every_eye() {
    assert_apart(&[Role::Cube, Role::I, Role::J, Role::Size].map(ink), 25.0);
    assert_apart(&[Role::Cube, Role::I, Role::J, Role::Quiet].map(ink), 25.0);
    assert_apart(&[Role::J, Role::Good, Role::Bad].map(ink), 25.0);
    assert_apart(&[Role::Size, Role::Quiet].map(ink), 9.0);
}

#[test]
fn neighbouring_boxes_differ_for_every_eye() {
    for (h, w) in (2..=6).flat_map(|h| (2..=6).map(move |w| (h, w))) {
        let shape: Shape = format!("{h}x{w}").parse().unwrap();
        let tint = |row, col| fill(Role::Tint(shape.locate(row, col).0));
        let least = if shape.size() <= 9 && h <= w { 15.0 } else { 4.5 };
        for (along, back) in (0..shape.size()).flat_map(|a| (0..shape.size()).map(move |b| (a, b)))
        {
            if back >= w {
                assert_apart(&[tint(along, back), tint(along, back - w)], least);
            }
            if back >= h {
                assert_apart(&[tint(back, along), tint(back - h, along)], least);
            }
        }
    }
}

#[test]
fn a_marked_cell_differs_from_every_tint() {
    for tint in (0..11).map(Role::Tint) {
        assert_apart(&[tint, Role::Current, Role::Clash, Role::Surplus].map(fill), 11.0);
        assert_apart(&[tint, Role::Lit].map(fill), 9.0);
    }
}

#[test]
fn the_page_reads_in_light_and_in_dark() {
    for scheme in [0, 1] {
        let colour = |name: &str| styled(&format!("--{name}:"), scheme);
        for name in ["ink", "quiet", "cube", "i", "j", "k", "good"] {
            for ground in ["paper", "panel", "marked"] {
                assert!(contrast(colour(name), colour(ground)) >= 4.5, "{name} on {ground}");
            }
        }
        assert_apart(&["quiet", "cube", "i", "j", "k"].map(colour), 18.0);
    }
}

#[test]
fn the_page_has_the_terminals_fills() {
    let tints = (0..11).map(|n| (format!("t{n}"), Role::Tint(n)));
    let marks = [
        ("lit", Role::Lit),
        ("now", Role::Current),
        ("surplus", Role::Surplus),
        ("clash", Role::Clash),
        ("bad", Role::Bad),
    ];
    for (class, role) in tints.chain(marks.map(|(class, role)| (class.into(), role))) {
        assert_eq!(styled(&format!(".{class} {{ background:"), 0), fill(role), "{class}");
    }
}
