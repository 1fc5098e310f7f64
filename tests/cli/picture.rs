//! The README's picture is the real screen, cell for cell, as the 4×4 walk becomes 9×9.

use std::fmt::Write;
use std::fs;

use vt100::{Cell, Color};

const PATH: &str = "docs/walk.svg";
/// The keys that lead to each frame, what shows that it has arrived, and its seconds.
const FRAMES: [(&str, &str, u32); 17] = [
    ("", "the problem", 4),
    (" ", "addresses", 3),
    ("4g", "step 4 of", 2),
    (" ", "step 5 of", 3),
    ("8g", "step 8 of", 2),
    (" ", "A guess", 3),
    (" ", "Off the board", 4),
    (" ", "brings it back", 4),
    (" ", "still wrong", 4),
    (" ", "step 9 of", 3),
    ("16g", "step 16 of", 3),
    ("  ", "a bigger board", 3),
    (" ", "9×9 · box 0", 3),
    ("  ", "9×9 · box 2", 1),
    ("   ", "9×9 · box 5", 1),
    ("   ", "9×9 · box 8", 1),
    (" ", "any size", 6),
];
const WIDTH: u16 = 10;
const HEIGHT: u16 = 20;

fn rgb(color: Color) -> Option<String> {
    let Color::Idx(index @ 16..) = color else { return None };
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    let [r, g, b] = match index - 16 {
        grey @ 216.. => [8 + 10 * (grey - 216); 3],
        cube => [cube / 36, cube / 6 % 6, cube % 6].map(level),
    };
    Some(format!("#{r:02x}{g:02x}{b:02x}"))
}

/// Borders are drawn as lines, because a font's own would leave gaps.
fn draw(cell: &Cell, x: u16, y: u16) -> String {
    let ink = rgb(cell.fgcolor()).unwrap_or("#e5e5e5".into());
    let (text, middle) = (cell.contents().trim(), format!("M{} {}", x + WIDTH / 2, y + HEIGHT / 2));
    let arms = [("─┐┘┬┴┼┤", "h-5"), ("─┌└┬┴┼├", "h5"), ("│└┘┴┼├┤", "v-10"), ("│┌┐┬┼├┤", "v10")];
    let path: String = arms
        .iter()
        .filter(|(with, _)| with.contains(text))
        .map(|(_, arm)| format!("{middle}{arm}"))
        .collect();
    let heavy = [("━", "m-5 0h10"), ("┃", "m0 -10v20")].into_iter().find(|(with, _)| *with == text);
    if let Some((_, line)) = heavy {
        return format!(r#"<path d="{middle}{line}" stroke="{ink}" stroke-width="3"/>"#);
    }
    let back = rgb(cell.bgcolor())
        .map(|fill| format!(r#"<path d="M{x} {y}h{WIDTH}v{HEIGHT}h-{WIDTH}z" fill="{fill}"/>"#));
    let weight = if cell.bold() { r#" font-weight="bold""# } else { "" };
    back.unwrap_or_default()
        + &match text {
            "" => String::new(),
            _ if !path.is_empty() => format!(r#"<path d="{path}" stroke="{ink}"/>"#),
            _ => format!(
                r#"<text x="{x}" y="{}" fill="{ink}"{weight}>{}</text>"#,
                y + 15,
                text.replace('>', "&gt;")
            ),
        }
}

#[test]
fn the_readme_picture_is_up_to_date() {
    let mut walk = crate::player::open("--size 4");
    let mut svg = String::from(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"-10 -10 820 500\" width=\"820\" height=\"500\" shape-rendering=\"crispEdges\" \
         font-family=\"DejaVu Sans Mono,Menlo,Consolas,monospace\" font-size=\"16\">\n\
         <rect x=\"-10\" y=\"-10\" width=\"820\" height=\"500\" rx=\"8\" fill=\"#000\"/>\n",
    );
    let (total, mut start) = (FRAMES.iter().map(|frame| frame.2).sum::<u32>(), 0);
    // Frames share most of their lines, so each is drawn once.
    let mut lines: Vec<String> = Vec::new();
    for (keys, sign, seconds) in FRAMES {
        let screen = walk.press(keys).sees(sign).emulator.screen();
        let [from, to] = [start, start + seconds].map(|time| f64::from(time) / f64::from(total));
        start += seconds;
        // Where nothing moves, the last frame is the picture.
        let still = if start == total { "visible" } else { "hidden" };
        write!(svg, r#"<g visibility="{still}"><animate attributeName="visibility" calcMode="discrete" values="hidden;visible;hidden" keyTimes="0;{from:.3};{to:.3}" dur="{total}s" repeatCount="indefinite"/>"#).unwrap();
        for row in 0..24 {
            let line: String =
                (0..80).map(|col| draw(screen.cell(row, col).unwrap(), col * WIDTH, 0)).collect();
            let n = lines.iter().position(|drawn| *drawn == line).unwrap_or_else(|| {
                lines.push(line);
                lines.len() - 1
            });
            write!(svg, r##"<use href="#l{n}" y="{}"/>"##, row * HEIGHT).unwrap();
        }
        svg.push_str("</g>\n");
    }
    for (n, line) in lines.iter().enumerate() {
        writeln!(svg, r#"<defs><g id="l{n}">{line}</g></defs>"#).unwrap();
    }
    svg.push_str("</svg>\n");
    if std::env::var_os("UPDATE_PICTURE").is_some() {
        fs::write(PATH, &svg).unwrap();
    }
    assert!(fs::read_to_string(PATH).unwrap() == svg, "run: UPDATE_PICTURE=1 cargo test picture");
}
