//! A learner's own program, one read at a time.
//!
//! `grade` says the same of a run as the last screen here does, so both take their sentences from
//! [`cause`] (the named mistake, and the line to fix) and [`evidence`] (what the run shows).

pub mod cause;
mod counts;
mod ending;
pub mod evidence;
pub mod sentences;
pub mod source;

use serde::{Deserialize, Serialize};

use self::ending::Ending;
use self::sentences::address;
use crate::grading::assessment::Assessment;
use crate::grading::boards::family::Family;
use crate::grading::calling::call::BoardForm;
use crate::grading::watching::appraisal::{AnswerStanding, RunAppraisal};
use crate::grading::watching::cause::FailureCause;
use crate::grading::watching::evidence::clue::WrongOutcome;
use crate::grading::watching::groups::{Flaw, Group};
use crate::grading::watching::passes::{ReadingPass, ReadingPasses};
use crate::grading::watching::program_run::ProgramRun;
use crate::grading::watching::recording::Recording;
use crate::model::Pos;
use crate::model::generate::Draft;
use crate::scene::{Block, Chapter, Landmark, Pane, Part, Role, Scene, Table, Text, Timeline, say};
use crate::views::widgets::{grids, places};

/// On paper, more groups than this are counted and not listed.
const MOST_LISTED: usize = 120;
/// On screen, a group's list shows only its last cells.
const MOST_MEMBERS: usize = 16;

/// All that there is to show, as a page stores it.
#[derive(Clone, Deserialize, Serialize)]
pub struct WatchedRun {
    pub recording: Recording,
    pub board: Draft,
    /// Its name, with no folder.
    pub file: String,
    pub appraisal: RunAppraisal,
}

impl WatchedRun {
    pub fn new(run: ProgramRun, appraisal: RunAppraisal, file: &str) -> Self {
        Self { recording: run.recording, board: run.board, file: file.into(), appraisal }
    }

    /// The run on the board that a checker gets wrong, if it was traced on one.
    pub fn of_failure(assessment: &Assessment, file: &str) -> Option<Self> {
        let grade = assessment.diagnosis();
        let (run, example) = grade.cause.run.as_ref().zip(grade.counterexample.as_ref())?;
        let appraisal =
            RunAppraisal::of_grade(&grade.cause, example.case.expected, &assessment.vocabulary);
        Some(Self::new(run.clone(), appraisal, file))
    }
}

pub struct Watch {
    run: ProgramRun,
    file: String,
    appraisal: RunAppraisal,
    cause: FailureCause,
    passes: ReadingPasses,
}

impl Watch {
    pub fn new(WatchedRun { recording, board, file, appraisal }: WatchedRun) -> Self {
        let run = ProgramRun::new(recording, board);
        let (cause, passes) = (appraisal.cause(&run), ReadingPasses::of(&run));
        Self { run, file, appraisal, cause, passes }
    }

    fn ending(&self) -> Ending<'_> {
        Ending { run: &self.run, appraisal: &self.appraisal, cause: &self.cause, file: &self.file }
    }

    fn reads(&self) -> usize {
        self.run.recording.reads.len()
    }

    fn title(&self) -> Text {
        let (file, recording) = (&self.file, &self.run.recording);
        let called = match &recording.function {
            Some(function) => say!("{file}, {function}()", file, function),
            None => file.into(),
        };
        match recording.form {
            BoardForm::Numbers => called,
            BoardForm::Strings => say!("{called}, given strings", called),
            BoardForm::Rows => say!("{called}, given rows of digits", called),
            BoardForm::Numpy => say!("{called}, given an array", called),
        }
    }

    /// Of the groups that a read joins, the one to light: a flawed one, or else the box.
    fn lit(&self, read: usize) -> Option<usize> {
        let interest = |&n: &usize| {
            let Group { flaw, within, .. } = &self.run.groups[n];
            let is_box = matches!(within[..], [sudoku_explain::Unit::Cube(_)]);
            (flaw.is_some_and(|(at, _)| at == read), flaw.is_some(), is_box)
        };
        self.run.joined[read].iter().copied().max_by_key(interest)
    }

    fn step_scene(&self, n: usize) -> Scene {
        let (read, shape) = (&self.run.recording.reads[n], self.run.board.shape);
        let pass = Some(self.passes.of_read(n));
        let mut grid = counts::grid(&self.run, &self.passes, pass, n + 1);
        let mut list = Text::default();
        // A cell is often read to be tested, and then again to be gathered.
        let is_same_cell =
            |&later: &usize| self.run.recording.reads[later].cell(shape) == read.cell(shape);
        if let Some(lit) = (n..self.reads()).take_while(is_same_cell).find_map(|n| self.lit(n)) {
            let group = &self.run.groups[lit];
            let so_far = &group.members[..group.members.partition_point(|&(read, _)| read <= n)];
            for &(read, at) in so_far {
                let is_astray = group.flaw.is_some_and(|(first, flaw)| {
                    read >= first
                        && matches!(flaw, Flaw::Stray | Flaw::Misplaced)
                        && !at.units(shape).iter().any(|unit| group.within.contains(unit))
                });
                grid.cell_mut(at).role = if is_astray { Role::Clash } else { Role::Tint(lit) };
            }
            let skipped = so_far.len().saturating_sub(MOST_MEMBERS);
            let cells = so_far[skipped..].iter().map(|&(_, at)| grids::address(shape, at));
            let cells: Vec<String> =
                (skipped > 0).then(|| "…".into()).into_iter().chain(cells).collect();
            list = say!(
                "<quiet>group {number}:</> `{cells}`",
                number = lit + 1,
                cells = cells.join(" ")
            );
        }
        match read.cell(shape) {
            Some(at) => grid.point_at(at),
            None => grid.point_outside(read.whole_indices()),
        }
        let variables = Text::join(read.variables.iter().map(|binding| Text::code(binding)), ", ");
        let place = if self.run.recording.of_indices {
            places::step(n, self.reads())
        } else {
            say!("read {n} of {reads}", n = n + 1, reads = self.reads()).to_string()
        };
        let sentence = match (n == 0).then(|| self.offer()).flatten() {
            Some(offer) => Pane::list([self.sentence(n), offer]),
            None => Pane::sentence(self.sentence(n)),
        };
        Scene {
            place,
            caption: vec![counts::caption(pass)],
            beside: vec![
                source::around(&self.run.recording.source, Some(read.line)),
                Pane::prose(Part::Working, [variables]).reserving(2),
            ],
            below: vec![Pane::lines(Part::List, [list]), sentence],
            narration: self.narration(n),
            ..Scene::titled(self.title()).showing(Block::Grid(grid))
        }
    }

    fn sentence(&self, n: usize) -> Text {
        let joining = self.lit(n).map(|lit| sentences::joining(&self.run, n, lit));
        Text::join([sentences::read(&self.run, n)].into_iter().chain(joining), " ")
    }

    /// The frames at which something goes wrong, and the last if it has a finding.
    fn troubles(&self) -> Vec<usize> {
        let end = self.ending().has_a_finding().then_some(self.reads());
        self.run.troubles().into_iter().chain(end).collect()
    }

    /// For the first screen, since the trouble may be hundreds of reads away.
    fn offer(&self) -> Option<Text> {
        let first = *self.troubles().first().filter(|&&frame| frame > 0)?;
        let is_wrong = matches!(
            self.appraisal.answer,
            Some(AnswerStanding::Judged { got, expected }) if got != expected
        );
        Some(say!(when (first == self.reads(), self.run.recording.of_indices) => {
            (true, _) if is_wrong => "<bad>Its answer will be wrong.</> Press **c** to see why.",
            (true, _) => "<bad>This run shows a fault.</> Press **c** to see it.",
            (false, true) => "<bad>The first trouble is at step {number}.</> Press **c** to go there.",
            (false, false) => "<bad>The first trouble is at read {number}.</> Press **c** to go there.",
        }, number = first + 1))
    }

    /// The pass that the last screen counts: the one that went wrong, if one did.
    fn telling_pass(&self) -> Option<ReadingPass> {
        if let Some(&read) = self.run.troubles().first() {
            return Some(self.passes.of_read(read));
        }
        let family = match self.cause.evidence.as_ref().map(|evidence| &evidence.outcome) {
            Some(&WrongOutcome::AcceptedRepeat { unit, .. }) => Family::of(unit).0,
            _ if !self.cause.mistakes.is_empty() => Family::Boxes,
            _ => self.family_with_a_gap()?,
        };
        Some(ReadingPass::Over(family)).filter(|&pass| self.passes.has(pass))
    }

    /// The first kind of unit of which it gathered some, and not all.
    fn family_with_a_gap(&self) -> Option<Family> {
        let counts = sentences::units_of_each_family(&self.run);
        let has_a_gap =
            |&(_, count): &(Family, usize)| (1..self.run.board.shape.size()).contains(&count);
        Family::ALL.into_iter().zip(counts).find(has_a_gap).map(|(family, _)| family)
    }

    fn last_scene(&self) -> Scene {
        let (ending, pass) = (self.ending(), self.telling_pass());
        let mut grid = counts::grid(&self.run, &self.passes, pass, self.reads());
        for at in Pos::all(grid.shape) {
            if !grid.cell(at).label.is_empty() && grid.cell(at).role == Role::Plain {
                grid.cell_mut(at).role = grid.tint(at);
            }
        }
        let overlooked = match self.cause.evidence.as_ref().map(|evidence| &evidence.outcome) {
            Some(WrongOutcome::AcceptedRepeat { cells, .. }) => &cells[..],
            Some(WrongOutcome::AcceptedValue { cell, .. }) => std::slice::from_ref(cell),
            _ => &[],
        };
        overlooked.iter().for_each(|&at| grid.cell_mut(at).role = Role::Clash);
        let story = Pane::prose(Part::Message, ending.story());
        let mut below = ending.lines_to_see();
        let finding = below.iter().filter(|_| ending.has_a_finding());
        let narration = [&story].into_iter().chain(finding).flat_map(|pane| pane.block.spoken());
        let narration = narration.filter(|line| !source::is_an_underline(line)).collect();
        below.extend(ending.next_step());
        Scene {
            place: say!("the end").to_string(),
            caption: vec![counts::caption(pass)],
            beside: vec![story],
            below,
            narration,
            ..Scene::titled(self.title()).showing(Block::Grid(grid))
        }
    }

    fn groups_page(&self) -> Option<Scene> {
        let shape = self.run.board.shape;
        let row = |(n, group): (usize, &Group)| {
            let cells = group
                .members
                .iter()
                .take(shape.size().min(12))
                .map(|&(_, at)| grids::address(shape, at));
            let more = if group.members.len() > shape.size().min(12) { " …" } else { "" };
            let line = self.run.recording.reads[group.members[0].0].line;
            vec![
                Role::Quiet.on(say!("group {n}", n = n + 1)),
                say!("<quiet>line {line}</>", line),
                (cells.collect::<Vec<_>>().join(" ") + more).into(),
                sentences::name(group),
            ]
        };
        let rows: Vec<_> = self.run.groups.iter().enumerate().take(MOST_LISTED).map(row).collect();
        let unlisted = self.run.groups.len() - rows.len();
        let mut below =
            vec![Pane::new(Part::Message, Block::Table(Table { rows, numeric: false }))];
        below.extend((unlisted > 0).then(|| Pane::message(say!("And {n} more.", n = unlisted))));
        (!self.run.groups.is_empty())
            .then(|| Scene { below, ..Scene::titled(say!("The cells that it gathered")) })
    }
}

impl Timeline for Watch {
    fn len(&self) -> usize {
        self.reads() + 1
    }

    fn scene(&self, frame: usize) -> Scene {
        if frame < self.reads() { self.step_scene(frame) } else { self.last_scene() }
    }

    fn narration(&self, frame: usize) -> Vec<String> {
        if frame < self.reads() {
            vec![self.sentence(frame).to_string()]
        } else {
            self.last_scene().narration
        }
    }

    /// The source, a line for each group, the first trouble and the end.
    fn handout(&self) -> Vec<Scene> {
        let source = Scene {
            above: vec![source::whole(&self.run.recording.source)],
            ..Scene::titled(self.title())
        };
        let trouble = self.run.troubles().first().map(|&n| {
            let mut scene = self.step_scene(n);
            let read = &self.run.recording.reads[n];
            scene.beside[0] = source::quoted(&self.run.recording.source, read.line);
            Scene { title: say!("The first trouble, at {at}", at = address(read)), ..scene }
        });
        let end = Scene { title: say!("How it ended"), ..self.last_scene() };
        [source].into_iter().chain(self.groups_page()).chain(trouble).chain([end]).collect()
    }

    fn chapters(&self) -> Option<(Chapter, Vec<usize>)> {
        let starts = self.run.groups.iter().enumerate().filter_map(|(n, group)| {
            group.members.iter().map(|&(read, _)| read).find(|&read| self.lit(read) == Some(n))
        });
        let mut starts: Vec<usize> = [0, self.reads()].into_iter().chain(starts).collect();
        starts.sort_unstable();
        starts.dedup();
        (!self.run.groups.is_empty()).then_some((Chapter::Group, starts))
    }

    fn landmarks(&self) -> Option<(Landmark, Vec<usize>)> {
        Some((Landmark::Trouble, self.troubles())).filter(|(_, frames)| !frames.is_empty())
    }
}
