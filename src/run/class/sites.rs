//! Whose each file is, by the names that Canvas, Moodle and Gradescope give them.

use std::collections::{HashMap, HashSet};
use std::fs;

use anyhow::Result;

use super::download::HandedItem;
use super::gradescope::{self, METADATA};
use super::sorting::is_notes;
use crate::grading::student::StudentIdentity;
use crate::words;

const MOODLE_MARK: &str = "_assignsubmission_";

/// What a site's name for a file or a folder says.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SiteLabel {
    pub student: StudentIdentity,
    /// The same for all of one student's items, and for nobody else's.
    pub key: String,
    pub kind: LabelledKind,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum LabelledKind {
    /// The site's own folder, in which files keep their names.
    Folder,
    /// Under the name that the student gave it, as Moodle writes it.
    Renamed(String),
    /// The same from Canvas, which may have added to the name. A later upload has a higher number.
    Attachment { name: String, number: u64 },
    /// What was typed into the site's text box.
    Typed,
}

/// The label of each of the items of one folder. A list of names that can't be read adds a note.
pub fn labels(items: &[HandedItem], notes: &mut Vec<String>) -> Vec<Option<SiteLabel>> {
    if let Some(metadata) = gradescope_metadata(items) {
        match gradescope_labels(metadata, items) {
            Ok(labels) => return labels,
            Err(error) => notes.push(format!(
                "{} cannot be read, so the students have no names: {error}",
                words::path(&metadata.known_as)
            )),
        }
    }
    let by_canvas = canvas_labels(items).into_iter();
    items.iter().zip(by_canvas).map(|(item, canvas)| moodle(&item.name()).or(canvas)).collect()
}

/// Our homework page hands in `NAME - checker.py`. A browser or a drive numbers a second copy.
pub fn name_from_homework(file: &str) -> Option<String> {
    let (name, copy) = file.strip_suffix(".py")?.rsplit_once(" - checker")?;
    copy.chars().all(|c| c.is_ascii_digit() || " ()".contains(c)).then(|| name.trim().into())
}

/// For a file that stands alone.
pub fn label(name: &str) -> Option<SiteLabel> {
    moodle(name).or_else(|| canvas(name))
}

/// Whether a site's download is among these items, at any depth. One student's own files can be named
/// much as Canvas names them, so that takes two students.
pub fn has_a_download(items: &[HandedItem]) -> bool {
    let by_canvas = canvas_labels(items).into_iter().flatten();
    HashSet::<String>::from_iter(by_canvas.map(|label| label.student.name)).len() > 1
        || gradescope_metadata(items).is_some()
        || items
            .iter()
            .any(|item| moodle(&item.name()).is_some() || has_a_download(item.children()))
}

pub fn is_metadata(item: &HandedItem) -> bool {
    item.is_file() && item.name() == METADATA
}

fn gradescope_metadata(items: &[HandedItem]) -> Option<&HandedItem> {
    items.iter().find(|item| is_metadata(item) && item.path.is_file())
}

fn gradescope_labels(
    metadata: &HandedItem,
    items: &[HandedItem],
) -> Result<Vec<Option<SiteLabel>>> {
    let all = gradescope::submitters(&encoding_rs::UTF_8.decode(&fs::read(&metadata.path)?).0)?;
    let label = |item: &HandedItem| {
        let submitters = all.get(&item.name())?;
        let (name, id) = (submitters.names.join("; "), submitters.ids.join("; "));
        let student = StudentIdentity { name, id, is_late: None };
        Some(SiteLabel { student, key: item.name(), kind: LabelledKind::Folder })
    };
    Ok(items.iter().map(label).collect())
}

/// `Full Name_ID_assignsubmission_file`, then nothing, `_`, or `_` and the file's own name.
fn moodle(name: &str) -> Option<SiteLabel> {
    let (key, rest) = name.split_once(MOODLE_MARK)?;
    let (student, id) = key.rsplit_once('_').filter(|(_, id)| is_number(id))?;
    let kind = match rest.split_once('_').unwrap_or((rest, "")) {
        ("onlinetext", _) => LabelledKind::Typed,
        (_, "" | "." | "..") => LabelledKind::Folder,
        (_, own) => LabelledKind::Renamed(own.into()),
    };
    let student = StudentIdentity { name: student.into(), id: id.into(), is_late: None };
    Some(SiteLabel { student, key: key.into(), kind })
}

/// `name[_LATE]_USER_ATTACHMENT_file.py`, or `name[_LATE]_USER_text.html`.
fn canvas(name: &str) -> Option<SiteLabel> {
    let parts = Vec::from_iter(name.split('_'));
    let is_id = |part: &str| is_number(part) && !part.starts_with('0');
    let (at, kind) = (1..parts.len()).find_map(|at| match parts[at..] {
        [user, "text.html" | "link.html"] if is_id(user) => Some((at, LabelledKind::Typed)),
        [user, upload, ref own @ ..] if is_id(user) && is_id(upload) => {
            let name = Some(own.join("_")).filter(|own| !matches!(&**own, "" | "." | ".."))?;
            Some((at, LabelledKind::Attachment { name, number: upload.parse().ok()? }))
        }
        _ => None,
    })?;
    let is_late = at > 1 && parts[at - 1].eq_ignore_ascii_case("late");
    let (name, id) = (parts[..at - usize::from(is_late)].join("_"), parts[at]);
    if name.contains(|c: char| c.is_uppercase() || c == ' ') {
        return None;
    }
    let key = format!("{name}_{id}");
    let student = StudentIdentity { name, id: id.into(), is_late: Some(is_late) };
    Some(SiteLabel { student, key, kind })
}

/// `hw_2024_10_ann.py` has Canvas's form by chance. In a real download most names have it, an id has
/// one name, and no two of a student's files have one number.
fn canvas_labels(items: &[HandedItem]) -> Vec<Option<SiteLabel>> {
    let labels = Vec::from_iter(items.iter().map(|item| canvas(&item.name())));
    let (mut names, mut uploads) = (HashMap::new(), HashSet::new());
    let (mut is_consistent, mut labelled, mut other_work) = (true, 0, 0);
    for (item, label) in items.iter().zip(&labels) {
        let Some(SiteLabel { student, key, kind }) = label else {
            other_work += usize::from(!item.is_file() || !is_notes(&item.path));
            continue;
        };
        labelled += 1;
        is_consistent &= *names.entry(&student.id).or_insert(key) == key;
        if let LabelledKind::Attachment { number, .. } = kind
            && item.is_file()
        {
            is_consistent &= uploads.insert((key, number));
        }
    }
    if is_consistent && labelled >= other_work { labels } else { vec![None; items.len()] }
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Canvas calls a second `checker.py` `checker-1.py`.
pub fn without_repeat_number(name: &str) -> Option<String> {
    let (stem, ending) = name.rsplit_once('.')?;
    let (stem, number) = stem.rsplit_once('-')?;
    (is_number(number) && number.len() <= 2 && !stem.is_empty()).then(|| format!("{stem}.{ending}"))
}
