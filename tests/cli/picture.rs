//! The README's picture is the real screen, cell for cell.

use std::fmt::Write;
use std::fs;

use vt100::{Cell, Color};

const PATH: &str = "docs/walk.svg";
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
    let mut walk = crate::player::open("--size 9");
    let screen = walk.press("53g").sees("step 53 of").emulator.screen();
    let mut svg = String::from(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"-10 -10 820 500\" width=\"820\" height=\"500\" shape-rendering=\"crispEdges\" \
         font-family=\"DejaVu Sans Mono,Menlo,Consolas,monospace\" font-size=\"16\">\n\
         <rect x=\"-10\" y=\"-10\" width=\"820\" height=\"500\" rx=\"8\" fill=\"#15171b\"/>\n",
    );
    for row in 0..24 {
        let cells: String = (0..80)
            .map(|col| draw(screen.cell(row, col).unwrap(), col * WIDTH, row * HEIGHT))
            .collect();
        writeln!(svg, "{cells}").unwrap();
    }
    svg.push_str("</svg>\n");
    if std::env::var_os("UPDATE_PICTURE").is_some() {
        fs::write(PATH, &svg).unwrap();
    }
    assert!(fs::read_to_string(PATH).unwrap() == svg, "run: UPDATE_PICTURE=1 cargo test picture");
}
