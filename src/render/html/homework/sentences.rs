//! What the homework's script may have to say.

use crate::render::html::advice::SLOT;
use crate::scene::{Text, say};

/// Each by the name that script/words.js is given.
pub fn for_the_script() -> Vec<(&'static str, Text)> {
    vec![
        ("starting", say!("Python is starting. You can write already.")),
        ("waiting", say!("Python is still starting. Your code runs next.")),
        ("ready", say!("Python is ready.")),
        ("answer", say!("Testing your code…")),
        ("record", say!("Following your code on one board…")),
        ("repair", say!("Looking for the line to fix…")),
        ("stopped", say!("Stopped. Your code is as you left it.")),
        (
            "stuck",
            say!(
                "One line of your code took too long, so it was stopped. Look for a huge number, range or list."
            ),
        ),
        (
            "no-python",
            say!(
                "Python could not start ({error}). You can still write your code and hand it in. To test it, download this file again, and open it in an up-to-date browser.",
                error = SLOT
            ),
        ),
        ("failed", say!("Python stopped ({error}). Your code is as you left it.", error = SLOT)),
        ("not-watched", say!("It cannot be watched yet. The report says why.")),
        (
            "opened",
            say!(
                "Opened {file}. What was here is kept, under **Bring my code back**.",
                file = SLOT
            ),
        ),
        ("not-code", say!("{file} is not a small Python file, so it was not opened.", file = SLOT)),
        (
            "reset",
            say!("This is the starter again. What was here is kept, under **Bring my code back**."),
        ),
        ("brought-back", say!("Press it again for another version of your code.")),
        ("wrong-board", say!("Your code gets this board wrong.")),
        ("solved-board", say!("Your code passes. This is a solved board.")),
        ("own-board", say!("This is your own board.")),
        (
            "handed-in",
            say!(
                "If \"{file}\" is now in your downloads, send it to your teacher. Some sites allow no downloads: if it is not there, copy your code into a message.",
                file = SLOT
            ),
        ),
    ]
}
