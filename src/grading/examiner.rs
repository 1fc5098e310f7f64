//! Grades a checker on the exercise that was set, called as it wants to be, and sees whether it
//! was written for another exercise.

use super::{
    BoardKind, Call, Case, Entry, Exercise, Finding, Form, Grade, Mishap, Reply, Score, Suites,
    Task, Transcript, Values, Vocabulary,
};

/// What the user has asked for.
pub struct Request<'a> {
    pub suites: &'a Suites,
    pub exercise: Exercise,
    /// The task is the user's choice, and not our default.
    pub is_task_given: bool,
    pub vocabulary: Vocabulary,
}

/// What would make a failing checker pass, with no change to its code.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum PassesWith {
    Exercise(Exercise),
    /// Two words that we do not know, so only the user can say that they are not backwards.
    Answers {
        yes: String,
        no: String,
    },
}

pub struct Assessment {
    pub exercise: Exercise,
    pub call: Call,
    pub vocabulary: Vocabulary,
    /// On the exercise that was set. The verdict and the score come from this alone.
    pub grade: Grade,
    pub passes_with: Option<PassesWith>,
    /// An exercise that it fails too, but was more likely written for.
    pub better_fit: Option<(Exercise, Grade)>,
}

impl Assessment {
    /// `calls` has the likeliest first, and is not empty. `run` starts the checker afresh.
    pub fn new<E>(
        request: &Request,
        calls: &[Call],
        run: impl FnMut(&Call, &[Case], &Vocabulary) -> Result<Transcript, E>,
    ) -> Result<Self, E> {
        let mut examiner = Examiner { request, run };
        let mut best = examiner.attempt(&calls[0])?;
        for call in &calls[1..] {
            if best.grade.passes() || is_stuck(&best.grade) {
                break;
            }
            // Once it makes sense of a board, another form could only hide a mistake: digit
            // strings, for one, have no 10. Numbers hide nothing.
            let is_settled = makes_sense_of_boards(&best.grade);
            let is_plain = call.form == Form::Numbers && !call.name().is_empty();
            // These are guessed on little evidence, so any answer at all outweighs them.
            let was_a_long_shot = best.grade.transcript.answers.is_empty()
                && (best.call.entry == Entry::Script
                    || matches!(best.call.form, Form::Rows | Form::Numpy) && is_plain);
            if was_a_long_shot
                || (is_plain || !is_settled) && examiner.accepts_a_solved_board(call)?
            {
                let other = examiner.attempt(call)?;
                let is_better = match was_a_long_shot {
                    true => other.merit() > best.merit(),
                    false => other.score().total > best.score().total,
                };
                if other.grade.passes() || !is_settled && is_better {
                    best = other;
                }
            }
        }
        if !best.grade.passes() && !is_stuck(&best.grade) {
            examiner.try_unknown_words(&mut best)?;
            examiner.try_other_exercises(&mut best)?;
        }
        Ok(best)
    }

    pub fn score(&self) -> Score {
        Score::of(&self.grade)
    }

    /// Orders attempts at one exercise, from the worst to the best.
    pub fn merit(&self) -> (usize, bool) {
        (self.score().total, !self.grade.transcript.answers.is_empty())
    }

    /// The grade that explains a failure best.
    pub fn diagnosis(&self) -> &Grade {
        self.better_fit.as_ref().map_or(&self.grade, |(_, grade)| grade)
    }

    pub fn diagnosis_mut(&mut self) -> &mut Grade {
        self.better_fit.as_mut().map_or(&mut self.grade, |(_, grade)| grade)
    }

    /// It fails, and it is not simply right for something else.
    pub fn has_a_mistake(&self) -> bool {
        !self.grade.passes() && (self.passes_with.is_none() || self.better_fit.is_some())
    }

    /// As they would be typed.
    pub fn flags_to_pass(&self) -> Option<String> {
        self.passes_with.as_ref().map(|with| match with {
            PassesWith::Exercise(other) => other.flags_from(self.exercise),
            PassesWith::Answers { yes, no } => format!("--answers {} {}", quoted(yes), quoted(no)),
        })
    }
}

/// A learner's word, to be pasted into a shell. Every shell knows double quotes, but Unix ones
/// act on signs such as `$` and `!` inside them.
fn quoted(word: &str) -> String {
    let is_plain = |c: char| c.is_alphanumeric() || " .,:?'-_()".contains(c);
    match cfg!(windows) || word.chars().all(is_plain) {
        true => format!("\"{}\"", word.replace('"', "\"\"")),
        false => format!("'{}'", word.replace('\'', r"'\''")),
    }
}

/// Running it again would cost much and tell nothing.
fn is_stuck(grade: &Grade) -> bool {
    matches!(
        grade.transcript.mishap,
        Some(Mishap::Hang(_) | Mishap::TooMuchMemory | Mishap::TooMany | Mishap::WontLoad(_))
    )
}

fn gave(grade: &Grade, answer: bool, such: impl Fn(&Case) -> bool) -> usize {
    grade.answered().filter(|(case, got)| such(case) && *got == answer).count()
}

fn accepts_all(grade: &Grade, kind: BoardKind) -> bool {
    let is_such = |case: &Case| case.kind == kind;
    gave(grade, true, is_such) == grade.cases.iter().filter(|case| is_such(case)).count()
}

fn stopped_at_a_stray_value(grade: &Grade) -> bool {
    let stopped_at = grade.cases.get(grade.transcript.answers.len());
    stopped_at.is_some_and(|case| case.kind == BoardKind::WrongValues)
}

/// It finds repeats, yet accepts a 0 or a 10 in place of any value.
fn lets_stray_values_in(grade: &Grade) -> bool {
    // Where the strays cancel out, it is adding up that lets them in.
    let has_plain_stray =
        |case: &Case| case.kind == BoardKind::WrongValues && !case.has_right_total();
    gave(grade, true, has_plain_stray) >= grade.shape.size()
        && gave(grade, true, |case| case.kind == BoardKind::OneCell) == 0
}

fn makes_sense_of_boards(grade: &Grade) -> bool {
    accepts_all(grade, BoardKind::Solved)
        && gave(grade, false, |_| true) > 0
        && (grade.transcript.mishap.is_none() || stopped_at_a_stray_value(grade))
}

/// It skips blanks on purpose: it accepts the empty board, and yet finds lone repeats.
fn is_meant_for_blanks(partial: &Grade) -> bool {
    let finds_most = |kind| {
        let is_such = |case: &Case| case.kind == kind;
        gave(partial, false, is_such) > gave(partial, true, is_such)
    };
    accepts_all(partial, BoardKind::Empty)
        && [BoardKind::RowPair, BoardKind::ColPair, BoardKind::BoxPair].into_iter().any(finds_most)
}

struct Examiner<'a, R> {
    request: &'a Request<'a>,
    run: R,
}

impl<E, R: FnMut(&Call, &[Case], &Vocabulary) -> Result<Transcript, E>> Examiner<'_, R> {
    fn cases(&self, exercise: Exercise, call: &Call) -> Vec<Case> {
        let fits = |case: &&Case| !call.one_digit || case.draft.values.iter().all(|&v| v < 10);
        self.request.suites.cases(exercise).filter(fits).cloned().collect()
    }

    fn listen(
        &mut self,
        call: &Call,
        cases: &[Case],
        vocabulary: &mut Vocabulary,
    ) -> Result<Transcript, E> {
        Ok((self.run)(call, cases, vocabulary)?.read_with(vocabulary))
    }

    fn grade(
        &mut self,
        exercise: Exercise,
        call: &Call,
        vocabulary: &mut Vocabulary,
    ) -> Result<Grade, E> {
        let (shape, cases) = (self.request.suites.shape, self.cases(exercise, call));
        Grade::new(exercise.task, shape, cases, |cases| self.listen(call, cases, vocabulary))
    }

    fn attempt(&mut self, call: &Call) -> Result<Assessment, E> {
        let (exercise, mut vocabulary) = (self.request.exercise, self.request.vocabulary.clone());
        let grade = self.grade(exercise, call, &mut vocabulary)?;
        let call = call.clone();
        Ok(Assessment { exercise, call, vocabulary, grade, passes_with: None, better_fit: None })
    }

    /// A bad board follows, in case only its word for no is one that we know.
    fn accepts_a_solved_board(&mut self, call: &Call) -> Result<bool, E> {
        let Request { suites, exercise, vocabulary, .. } = self.request;
        let first = |kind| suites.cases(*exercise).find(|case| case.kind == kind).cloned();
        let cases: Vec<Case> =
            [BoardKind::Solved, BoardKind::TwoCols].into_iter().filter_map(first).collect();
        Ok(self.listen(call, &cases, &mut vocabulary.clone())?.answers.first() == Some(&true))
    }

    fn try_unknown_words(&mut self, best: &mut Assessment) -> Result<(), E> {
        let replies = &best.grade.transcript.replies;
        if best.vocabulary == Vocabulary::default()
            && let Some(first @ Reply::Word(yes)) = replies.first()
            && let Some(Reply::Word(no)) = replies.iter().find(|&reply| reply != first)
            && self.grade(best.exercise, &best.call, &mut Vocabulary::given(yes, no))?.passes()
        {
            best.passes_with = Some(PassesWith::Answers { yes: yes.clone(), no: no.clone() });
        }
        Ok(())
    }

    /// Only the most demanding exercise that it passes is named: 0-9 and blanks both imply 1-9.
    fn try_other_exercises(&mut self, best: &mut Assessment) -> Result<(), E> {
        let (set, high) = (best.exercise, self.request.suites.shape.size() as u8);
        let full = |values| Exercise { task: Task::Full, values };
        let from = |low| full(Some(Values { low, high }));
        let others = match set.task {
            Task::Full => vec![Exercise { task: Task::Partial, ..set }, from(0), from(1)],
            // Not 1-9, which a checker passes just by taking blanks for repeats.
            Task::Partial => vec![full(set.values.filter(|values| values.low == 0)), from(0)],
        };
        for other in others {
            if best.passes_with.is_some() || other == set || !is_worth_a_run(best, other) {
                continue;
            }
            if set.values.is_some_and(|values| values.low == 1) && other.task == set.task {
                continue;
            }
            let mut grade = self.grade(other, &best.call, &mut best.vocabulary.clone())?;
            let fits_better = match (set.task, other.task) {
                (Task::Full, Task::Full) => {
                    set.values.is_none() && grade.transcript.mishap.is_none()
                }
                _ if self.request.is_task_given => false,
                (_, Task::Partial) => is_meant_for_blanks(&grade),
                // The default is partial only for LeetCode's function, whose exercise is known.
                (Task::Partial, Task::Full) => false,
            };
            if grade.passes() {
                best.passes_with = Some(PassesWith::Exercise(other));
            } else if fits_better && best.better_fit.is_none() {
                // Fewer values only set that fault aside, to show the other one.
                if other.task == set.task && lets_stray_values_in(&best.grade) {
                    grade.findings.push(Finding::NoRangeCheck);
                }
                best.better_fit = Some((other, grade));
            }
        }
        Ok(())
    }
}

/// Whether the answers so far leave it open that the checker was written for `other`.
fn is_worth_a_run(best: &Assessment, other: Exercise) -> bool {
    let grade = &best.grade;
    let has_blanks = |case: &Case| case.draft.values.contains(&0);
    match (best.exercise.task, other.task) {
        (Task::Full, Task::Partial) => {
            let refuses_blanks = makes_sense_of_boards(grade)
                && gave(grade, false, has_blanks) > 0
                && gave(grade, true, has_blanks) == 0;
            !grade.transcript.answers.is_empty() && !refuses_blanks
        }
        (Task::Partial, _) => {
            accepts_all(grade, BoardKind::Solved) && gave(grade, true, has_blanks) == 0
        }
        (Task::Full, Task::Full) => {
            let wrong = || grade.answered().filter(|(case, got)| case.expected != *got);
            let mut still_wrong = wrong().filter(|(case, _)| other.allows(case)).peekable();
            let is_right = still_wrong.peek().is_none();
            let has_two_faults = lets_stray_values_in(grade)
                && makes_sense_of_boards(grade)
                && still_wrong.all(|(case, _)| case.kind != BoardKind::WrongValues);
            stopped_at_a_stray_value(grade)
                || grade.transcript.mishap.is_none() && (is_right || has_two_faults)
        }
    }
}
