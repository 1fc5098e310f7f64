//! A student's report: the score, then the fix, then what was seen. It fits one screen.

use super::{board, findings, in_page, next, subject, table};
use crate::grading::assessment::GradeReport;
use crate::grading::calling::outline::tokens::tokens;
use crate::grading::finding::CheckerFinding;
use crate::grading::grade::Grade;
use crate::grading::mishap::{LoadFault, Mishap};
use crate::model::formula::Lang;
use crate::scene::{Pane, Part, Scene, Text, say};
use crate::views::watch::{cause, evidence, source};

const MOST_CLAIMS: usize = 3;
const MOST_ERROR_LINES: usize = 5;
/// The board is left out of a report that it would take past this, on a screen of 80 columns.
const MOST_LINES: usize = 24;
/// Characters to a wrapped line, at a cautious guess: across the screen, and beside a board.
const ACROSS: usize = 74;
const BESIDE: usize = 34;

impl GradeReport {
    pub fn scenes(&self) -> Vec<Scene> {
        vec![self.scene(Reader::Typist)]
    }

    /// With the failing board whatever its size, and how each kind of board went.
    pub fn scenes_with_table(&self) -> Vec<Scene> {
        vec![self.scene(Reader::Inquirer), table::scene(&self.assessment)]
    }

    pub fn feedback(&self) -> Vec<Scene> {
        vec![self.scene(Reader::Student)]
    }

    pub fn in_a_page(&self) -> Scene {
        self.scene(Reader::Homeworker)
    }

    fn scene(&self, reader: Reader) -> Scene {
        let grade = self.assessment.diagnosis();
        let mut parts = ReportParts {
            lead: self.lead(reader),
            lines: self.lines_to_see(),
            seen: what_was_seen(grade, reader),
            notes: self.notes(reader),
            next: if reader == Reader::Typist { next::step(self) } else { None },
        };
        if reader != Reader::Inquirer {
            parts.lines.extend(self.error_lines());
        }
        let grid = grade.counterexample.as_ref().and_then(|example| board::grid(grade, example));
        let has_any_room = matches!(reader, Reader::Inquirer | Reader::Homeworker);
        match grid.filter(|_| has_any_room || parts.has_room_for_board(grade)) {
            Some(grid) => board::beside(grid, parts.into_scene(true)),
            None => parts.into_scene(false),
        }
    }

    /// The verdict and the score, what its answers show, and the fix.
    fn lead(&self, reader: Reader) -> Vec<Text> {
        let (assessment, grade) = (&self.assessment, self.assessment.diagnosis());
        if assessment.grade.passes() {
            return vec![say!(
                "<good>Pass:</> **100 out of 100.** All {boards} boards got the right answer.",
                boards = grade.cases.len()
            )];
        }
        // Anywhere else, a doubt is an error and there is no report.
        if let Some(doubt) = &assessment.doubt {
            return vec![in_page::doubt(doubt, assessment)];
        }
        let verdict = say!(if assessment.score_doubt().is_some() =>
            "<bad>Not yet:</> **{score} out of 100, for now.**",
            else "<bad>Not yet:</> **{score} out of 100.**", score = assessment.score().total);
        let right_elsewhere = match reader {
            Reader::Homeworker => in_page::right_for_another_exercise(assessment),
            _ => subject::right_for_another_exercise(assessment),
        };
        if let Some(right_elsewhere) = right_elsewhere {
            return vec![Text::join([verdict, right_elsewhere], " ")];
        }
        let (causes, effects): (Vec<_>, Vec<_>) =
            grade.findings.iter().partition(|finding| finding.is_a_cause());
        let claim = |finding: &&CheckerFinding| reader.claim(finding, grade);
        let mut claims = Vec::from_iter(effects.iter().take(MOST_CLAIMS).map(claim));
        if claims.is_empty() {
            claims.push(findings::of_no_pattern(grade));
        }
        let fix = causes.iter().map(claim).chain(cause::fix(&grade.cause));
        let fix = fix.chain(self.unmatched_braces()).collect();
        let paragraphs = [[vec![verdict], claims].concat(), fix];
        paragraphs.into_iter().filter(|it| !it.is_empty()).map(|it| Text::join(it, " ")).collect()
    }

    /// A compiler notices a missing brace far from where it belongs.
    fn unmatched_braces(&self) -> Option<Text> {
        let Some(Mishap::WontLoad(LoadFault::Syntax { .. } | LoadFault::Compile { .. })) =
            self.assessment.grade.transcript.mishap
        else {
            return None;
        };
        let source = self.source.join("\n");
        let count = |brace| tokens(&source).iter().filter(|token| token.text == brace).count();
        let (opening, closing) = (count("{"), count("}"));
        (self.lang != Some(Lang::Python) && opening != closing).then(|| {
            say!("The file opens {opening} [brace|braces], and closes {closing}.", opening, closing)
        })
    }

    /// The lines to fix, or failing those, the lines that the evidence names.
    fn lines_to_see(&self) -> Vec<Text> {
        let grade = self.assessment.diagnosis();
        let mut numbers = cause::lines_to_fix(&grade.cause);
        let mut shown = Vec::new();
        if numbers.is_empty() {
            numbers = grade.cause.look_at();
            shown.extend((!numbers.is_empty()).then(|| say!("**Where to look:**")));
        }
        // These messages quote their line already.
        if let Some(Mishap::WontLoad(LoadFault::Compile { .. } | LoadFault::TwoSlashes { .. })) =
            grade.transcript.mishap
        {
            return Vec::new();
        }
        numbers.sort_unstable();
        shown.extend(source::excerpts(&self.source, &numbers, &grade.cause));
        shown
    }

    /// The end of what it said when it stopped, unless the report has the gist of that.
    fn error_lines(&self) -> Vec<Text> {
        let grade = self.assessment.diagnosis();
        let is_told = match &grade.transcript.mishap {
            None | Some(Mishap::TooMany) => true,
            Some(Mishap::WontLoad(fault)) => *fault != LoadFault::Build,
            Some(_) => grade.cause.run.is_some(),
        };
        if is_told { Vec::new() } else { table::errors(grade, MOST_ERROR_LINES) }
    }

    fn notes(&self, reader: Reader) -> Vec<Text> {
        let grade = self.assessment.diagnosis();
        let mut notes = match reader {
            Reader::Homeworker => {
                let own = [in_page::hint(grade), subject::credit(&self.assessment)];
                own.into_iter().flatten().chain(subject::what_was_left_out(self)).collect()
            }
            _ => subject::how_it_was_run(self),
        };
        if let Some(notebook) = &self.notebook
            && let Some(line) = grade.line().or(grade.cause.look_at().first().copied())
        {
            let (cell, within) = notebook.place(line);
            notes.push(say!(
                "In the notebook, line {line} is line {within} of code cell {cell}.",
                line,
                within,
                cell
            ));
        }
        if reader == Reader::Student {
            notes.extend(subject::credit(&self.assessment));
        }
        if reader == Reader::Student && self.assessment.score_doubt().is_some() {
            notes.push(say!("Your teacher will look at it before this counts as a mark."));
        }
        notes
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Reader {
    /// One who typed the command, and can add a flag to it.
    Typist,
    /// One who asked for everything.
    Inquirer,
    /// One who is handed the report by a teacher.
    Student,
    /// One in the homework page, where nothing is guessed and no flag can be added.
    Homeworker,
}

impl Reader {
    fn claim(self, finding: &CheckerFinding, grade: &Grade) -> Text {
        let own = in_page::claim(finding).filter(|_| self == Self::Homeworker);
        own.unwrap_or_else(|| findings::claim(finding, grade))
    }

    fn advice(self, finding: &CheckerFinding, grade: &Grade) -> Option<Text> {
        let own = in_page::advice(finding).filter(|_| self == Self::Homeworker);
        own.or_else(|| findings::advice(finding, grade))
    }
}

struct ReportParts {
    lead: Vec<Text>,
    lines: Vec<Text>,
    seen: Vec<Text>,
    notes: Vec<Text>,
    next: Option<Text>,
}

impl ReportParts {
    fn has_room_for_board(&self, grade: &Grade) -> bool {
        let height =
            |paragraph: &Text, width| paragraph.to_string().chars().count().div_ceil(width);
        let joined = |sentences: &[Text]| Text::join(sentences.iter().cloned(), " ");
        let with_gap = |lines: usize| lines + usize::from(lines > 0);
        let lead = self.lead.iter().map(|paragraph| height(paragraph, ACROSS)).sum();
        let beside =
            with_gap(height(&joined(&self.seen), BESIDE)) + height(&joined(&self.notes), BESIDE);
        let next = self.next.as_ref().map_or(0, |next| height(next, ACROSS));
        let middle = board::height(grade.shape).max(beside);
        with_gap(lead) + with_gap(self.lines.len()) + middle + with_gap(next) <= MOST_LINES
    }

    fn into_scene(self, has_a_board: bool) -> Scene {
        let paragraph = |sentences: Vec<Text>| {
            (!sentences.is_empty()).then(|| Pane::message(Text::join(sentences, " ")))
        };
        let lines = (!self.lines.is_empty()).then(|| Pane::lines(Part::Message, self.lines));
        let mut above = Vec::from_iter([Pane::list(self.lead)].into_iter().chain(lines));
        let mut beside = Vec::from_iter([self.seen, self.notes].into_iter().filter_map(paragraph));
        if !has_a_board {
            above.append(&mut beside);
        }
        let below = Vec::from_iter(self.next.map(|next| Pane::prose(Part::Pointer, [next])));
        let mut scene = Scene { above, beside, below, ..Scene::default() }.narrated();
        scene.narration.retain(|line| !source::is_an_underline(line));
        scene
    }
}

/// From its run on the failing board, or where there is none, from the board and its answers.
fn what_was_seen(grade: &Grade, reader: Reader) -> Vec<Text> {
    let advice = || grade.findings.first().and_then(|finding| reader.advice(finding, grade));
    let needs_advice = matches!(grade.findings[..], [CheckerFinding::Unwritten, ..]);
    let mut seen = match &grade.cause.evidence {
        Some(found) if !needs_advice => evidence::in_words(found, grade.cause.run.as_ref()),
        _ => {
            let reason = grade.counterexample.as_ref().and_then(|it| board::reason(grade, it));
            reason.into_iter().chain(advice().filter(|_| grade.cause.line.is_none())).collect()
        }
    };
    if grade.findings.contains(&CheckerFinding::FixedSize) && grade.cause.line.is_none() {
        seen.extend(findings::advice(&CheckerFinding::FixedSize, grade));
    }
    seen
}
