//! Who is in the class: each file that was handed in is a student, and so is each subfolder, unless
//! a site's names say otherwise or the folder only wraps the class.

use std::collections::HashMap;
use std::path::Path;

use super::download::{Download, HandedItem};
use super::hand_in::{HandIn, HandedPart};
use super::project;
use super::sites::{self, SiteLabel};
use super::sorting::{is_notes, is_source};
use crate::grading::best_file::Ownership;
use crate::grading::student::StudentIdentity;
use crate::words;

/// Something in a class's folder that `explain` wrote, and so no student.
pub enum OwnOutput {
    OfThisRun,
    OfAnEarlierRun,
}

pub struct Roster<'a> {
    pub students: Vec<HandIn<'a>>,
    /// Files in a class's folder that are nobody's work.
    pub left_out: Vec<&'a Path>,
    /// Folders whose contents were taken for the class, with no site's names to show it.
    pub wrappers: Vec<&'a Path>,
    pub notes: Vec<String>,
    recognise: &'a (dyn Fn(&Path) -> Option<OwnOutput> + Sync),
}

/// The students of one folder so far: each one's place in the roster, by their site's key.
type Places = HashMap<String, usize>;

impl<'a> Roster<'a> {
    pub fn of(
        download: &'a Download,
        recognise: &'a (dyn Fn(&Path) -> Option<OwnOutput> + Sync),
    ) -> Self {
        let (students, left_out, wrappers, notes) = Default::default();
        let mut roster = Self { students, left_out, wrappers, notes, recognise };
        let (named, mut places) = (&download.items, Places::new());
        for (item, label) in named.iter().zip(sites::labels(named, &mut roster.notes)) {
            match label {
                Some(label) => roster.add_labelled(item, label, &mut places),
                None => roster.add_named(item, named.len() == 1),
            }
        }
        roster.doubt_a_lone_label(named, &places);
        for student in &mut roster.students {
            for replaced in student.remove_replaced() {
                let name = words::path(&replaced.item.known_as);
                roster
                    .notes
                    .push(format!("{name} was handed in again, and the later one is marked."));
            }
        }
        roster
    }

    fn add_named(&mut self, item: &'a HandedItem, is_alone: bool) {
        if !item.is_folder() {
            let ownership = if is_alone { Ownership::Assumed } else { Ownership::OwnItem };
            self.add_student(item, ownership).is_named = true;
        } else if item.is_zip() && !(is_alone && self.work_in(item).is_empty()) {
            self.add_work(item, is_alone);
        } else if project::keeps_to_src(item) && !sites::has_a_download(item.children()) {
            self.add_student(item, Ownership::Assumed);
        } else {
            self.add_class(item);
        }
    }

    fn add_class(&mut self, folder: &'a HandedItem) {
        let (items, mut places) = (folder.children(), Places::new());
        let labels = sites::labels(items, &mut self.notes);
        let is_alone = self.work_in(folder).len() == 1;
        for (item, label) in items.iter().zip(labels) {
            match (label, (self.recognise)(&item.path)) {
                (Some(label), _) => self.add_labelled(item, label, &mut places),
                (None, Some(OwnOutput::OfThisRun)) => {}
                (None, _) if sites::is_metadata(item) => {}
                (None, None) if is_work(item) => self.add_work(item, is_alone),
                (None, _) => self.left_out.push(&item.known_as),
            }
        }
        self.doubt_a_lone_label(items, &places);
    }

    /// Only a second student shows that names such as `hw_3_1_ann.py` are really Canvas's.
    fn doubt_a_lone_label(&mut self, items: &[HandedItem], places: &Places) {
        if let [&only] = Vec::from_iter(places.values())[..]
            && !sites::has_a_download(items)
        {
            self.students[only].ownership = Ownership::Assumed;
        }
    }

    /// `is_alone` if there is no other work beside it.
    fn add_work(&mut self, item: &'a HandedItem, is_alone: bool) {
        if sites::has_a_download(item.children()) {
            self.add_class(item);
        } else if is_alone && self.wraps_a_class(item) {
            if self.work_in(item).len() > 1 && !has_labels(item) {
                self.wrappers.push(&item.known_as);
            }
            self.add_class(item);
        } else if is_alone {
            self.add_student(item, Ownership::Assumed);
        } else if item.is_zip() && is_notes(&item.path) {
            self.left_out.push(&item.known_as);
        } else {
            self.add_student(item, Ownership::OwnItem);
        }
    }

    fn wraps_a_class(&self, folder: &HandedItem) -> bool {
        has_labels(folder)
            || match self.work_in(folder)[..] {
                [] => false,
                [only] => self.wraps_a_class(only),
                ref work => !project::is_one_project(folder, work),
            }
    }

    fn work_in<'f>(&self, folder: &'f HandedItem) -> Vec<&'f HandedItem> {
        let is_theirs = |item: &&HandedItem| (self.recognise)(&item.path).is_none();
        folder.children().iter().filter(|item| is_work(item)).filter(is_theirs).collect()
    }

    fn add_labelled(&mut self, item: &'a HandedItem, label: SiteLabel, places: &mut Places) {
        let place = *places.entry(label.key).or_insert(self.students.len());
        if place == self.students.len() {
            let (student, ownership) = (label.student.clone(), Ownership::NamedBySite);
            self.students.push(HandIn { student, ownership, parts: Vec::new(), is_named: false });
        }
        let hand_in = &mut self.students[place];
        hand_in.student.is_late = hand_in.student.is_late.max(label.student.is_late);
        hand_in.parts.push(HandedPart { item, kind: Some(label.kind) });
    }

    fn add_student(&mut self, item: &'a HandedItem, ownership: Ownership) -> &mut HandIn<'a> {
        let (place, parts) = (self.students.len(), vec![HandedPart { item, kind: None }]);
        let name = sites::name_from_homework(&item.name()).unwrap_or_default();
        let student = StudentIdentity { name, ..StudentIdentity::default() };
        self.students.push(HandIn { student, ownership, parts, is_named: false });
        &mut self.students[place]
    }
}

fn is_work(item: &HandedItem) -> bool {
    !item.is_file() || is_source(&item.path) || !is_notes(&item.path)
}

fn has_labels(folder: &HandedItem) -> bool {
    sites::labels(folder.children(), &mut Vec::new()).iter().any(Option::is_some)
}
