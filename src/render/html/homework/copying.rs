//! The task, and a file for an editor elsewhere.

use maud::{PreEscaped, html};

use crate::locale::Locale;
use crate::render::html::page::{PLAYER_STYLE, POLICY, document};
use crate::render::html::text::{plain, prose};
use crate::render::html::{advice, blocks};
use crate::scene::{Scene, Text, say};

pub struct CopyingPage<'a> {
    pub title: Text,
    pub task: Scene,
    pub function: &'a str,
    pub file_name: &'a str,
    pub file: &'a str,
    pub script: &'a str,
}

pub fn to_copy(page: &CopyingPage) -> String {
    let (function, file) = (page.function, page.file_name);
    let steps = [
        say!(
            "Copy the file below into your editor, in place of all that is there. If the editor needs another name for the class, such as `Main`, change `Checker` in line 3."
        ),
        say!("Write `{function}`, where it says `Your checker goes here`.", function),
        say!("Run it. It tests your checker, and says what is still wrong."),
        say!("Hand in the whole file, as `{file}`.", file),
    ];
    let sentences = [
        ("copied", say!("Copied. Paste it into your editor.")),
        ("not-copied", say!("The file is selected. Copy it, and paste it into your editor.")),
    ];
    let body = html! {
        main #copying {
            h1 { (prose(&page.title)) }
            (blocks::scene(&page.task))
            h2 { (say!("What to do")) }
            ol { @for step in &steps { li { (prose(step)) } } }
            div.row {
                button #copy .primary type="button" { (say!("Copy the file")) }
                button #download type="button" data-name=(file) { (say!("Download it")) }
                p #copied role="status" {}
            }
            textarea #file readonly dir="ltr" wrap="off" rows="18" aria-label=(plain(&say!("The file to copy"))) { (page.file) }
        }
        (advice::template(&sentences))
        script { (PreEscaped(page.script)) }
    };
    let style = [PLAYER_STYLE, super::STYLE].concat();
    document(&page.title, &Locale::current().language(), POLICY, &style, body)
}
