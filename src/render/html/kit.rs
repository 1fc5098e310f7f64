//! The two pages of a kit that are only read: its index, and the plan to print.

use maud::{Markup, html};

use super::page::{POLICY, SCENE_STYLE, document};
use super::text::prose;
use crate::locale::Locale;
use crate::scene::Text;

const STYLE: &str = include_str!("kit.css");

pub struct IndexSection {
    pub heading: Text,
    pub about: Text,
    pub links: Vec<IndexLink>,
    /// To type into a shell.
    pub commands: Vec<String>,
}

pub struct IndexLink {
    pub path: String,
    pub name: Text,
    pub about: Text,
}

pub enum PlanRow {
    Heading(usize, Text),
    /// A minute, and then the lines of each other column.
    Question(usize, [Vec<Text>; 3]),
}

pub fn index(title: &Text, about: &Text, sections: &[IndexSection]) -> String {
    page(
        title,
        "index",
        about,
        html! {
            @for section in sections {
                h2 { (prose(&section.heading)) }
                p { (prose(&section.about)) }
                @if !section.links.is_empty() { dl { @for link in &section.links {
                    dt { a href=(link.path) { (prose(&link.name)) } " " code dir="ltr" { (link.path) } }
                    dd { (prose(&link.about)) }
                } } }
                @if !section.commands.is_empty() {
                    pre.listing dir="ltr" { @for command in &section.commands { span { (command) } } }
                }
            }
        },
    )
}

pub fn plan(title: &Text, about: &Text, headings: &[Text; 4], rows: &[PlanRow]) -> String {
    page(
        title,
        "plan",
        about,
        html! { table {
            thead { tr { @for heading in headings { th scope="col" { (prose(heading)) } } } }
            tbody { @for row in rows { @match row {
                PlanRow::Heading(minute, heading) => tr.lesson { td { (minute) } th colspan="3" scope="row" { (prose(heading)) } },
                PlanRow::Question(minute, cells) => tr {
                    td { (minute) }
                    @for lines in cells { td { @for line in lines { div { (isolated(line)) } } } }
                },
            } } }
        } },
    )
}

/// A sum or a pair that stands alone keeps its order in a table that runs right to left.
fn isolated(line: &Text) -> Markup {
    html! { @if line.has_right_to_left_words() { (prose(line)) } @else { bdi dir="ltr" { (prose(line)) } } }
}

fn page(title: &Text, id: &str, about: &Text, content: Markup) -> String {
    let body = html! { main #(id) { h1 { (prose(title)) } p { (prose(about)) } (content) } };
    document(title, &Locale::current().language(), POLICY, &[SCENE_STYLE, STYLE].concat(), body)
}
