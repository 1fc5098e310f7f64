//! The state of one question: what is typed, and what was said about it.

use super::field::Field;
use super::formula_fields::FormulaFields;
use super::{Action, Edit, Mode};
use crate::course::question::{Answering, Asks, Question, Reply};
use crate::locale::is_right_to_left;
use crate::model::judge::Judgement;
use crate::scene::{InputLine, Text, say};

#[derive(Default)]
pub struct Effort {
    field: Field,
    /// In place of the field, if the question asks for a formula.
    formula: Option<FormulaFields>,
    /// What the formula's lines held before anything was typed.
    given: Vec<String>,
    last_check: Option<CheckedAnswer>,
    /// A hint or a reminder, which covers the last reply until the next check.
    remark: Option<Text>,
    hints_seen: usize,
    pub is_revealed: bool,
    /// Whether any key has gone into an answer.
    pub is_touched: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Marking {
    Right,
    Wrong,
    /// It could not be read as an answer, and costs no try.
    Unread,
}

struct CheckedAnswer {
    marking: Marking,
    reply: Reply,
    /// What the lines held afterwards. The reply is about these, and about nothing typed since.
    texts: Vec<String>,
    /// The lines that are at fault.
    to_mend: Vec<usize>,
}

impl Effort {
    pub fn revealed(is_revealed: bool) -> Self {
        Self { is_revealed, ..Self::default() }
    }

    /// Gives a formula its lines, unless it has them.
    pub fn prepare(&mut self, question: &Question) {
        if let (Asks::Formula(asked), None) = (&question.asks, &self.formula) {
            self.formula = Some(FormulaFields::for_question(asked));
            self.given = self.texts();
        }
    }

    /// Drops what depends on the question, which has been edited.
    pub fn forget_question(&mut self) {
        (self.formula, self.last_check, self.remark) = (None, None, None);
        self.given.clear();
    }

    fn lines(&self) -> Vec<InputLine> {
        self.formula.as_ref().map_or_else(|| vec![self.field.as_answer()], FormulaFields::lines)
    }

    fn texts(&self) -> Vec<String> {
        self.lines().into_iter().map(|line| line.typed).collect()
    }

    pub fn is_blank(&self) -> bool {
        self.formula.as_ref().map_or(self.field.is_blank(), FormulaFields::is_blank)
    }

    /// Whether the lines hold anything but what the question gave.
    pub fn has_own_text(&self) -> bool {
        !self.is_blank() && self.texts() != self.given
    }

    pub fn edit(&mut self, edit: Edit) {
        match &mut self.formula {
            Some(fields) => _ = fields.act(Action::Edit(edit)),
            None => self.field.edit(edit),
        }
    }

    pub fn paste(&mut self, text: &str) {
        self.is_touched = true;
        match &mut self.formula {
            Some(fields) => fields.paste(text),
            None => self.field.paste(text),
        }
    }

    /// Goes to another line of a formula, if that is what the action does here.
    pub fn changes_line(&mut self, action: Action) -> bool {
        if action == Action::Confirm && self.is_mending_last_fault() {
            return false;
        }
        self.formula.as_mut().is_some_and(|fields| fields.act(action))
    }

    /// After a wrong formula, Enter passes over the lines below that need no work.
    fn is_mending_last_fault(&self) -> bool {
        let Some(check) = self.last_check.as_ref().filter(|it| it.marking == Marking::Wrong) else {
            return false;
        };
        let needs_work = |(n, line): (usize, &InputLine)| {
            let is_still_wrong = check.to_mend.contains(&n) && line.typed == check.texts[n];
            is_still_wrong || line.typed.trim().is_empty()
        };
        let lines = self.lines();
        let mut below = lines.iter().enumerate().skip_while(|(_, line)| !line.focused).skip(1);
        !below.any(needs_work)
    }

    pub fn remind(&mut self, words: Text) {
        self.remark = Some(words);
    }

    pub fn hint(&mut self, question: &Question) {
        self.remark = Some(self.next_hint(question).unwrap_or(say!("This one has no hint.")));
    }

    fn next_hint(&mut self, question: &Question) -> Option<Text> {
        self.hints_seen += 1;
        question.hints.iter().cycle().nth(self.hints_seen - 1).cloned()
    }

    pub fn check(&mut self, question: &Question, mode: Mode) -> Marking {
        self.remark = None;
        // A wrong answer has left its line empty, and checking that again must not wipe the verdict.
        let was_wrong = self.last_check.as_ref().is_some_and(|it| it.marking == Marking::Wrong);
        if was_wrong && self.formula.is_none() && self.is_blank() {
            return Marking::Unread;
        }
        let (marking, mut reply) = match self.read(question) {
            Ok(reply) if reply.right => (Marking::Right, reply),
            Ok(reply) => (Marking::Wrong, reply),
            Err(why) => (Marking::Unread, Reply::remark(why)),
        };
        if reply.needs_hint {
            reply.words.extend(self.next_hint(question));
        }
        let to_mend = match &reply.judgement {
            Some(judgement) => wrong_lines(question, judgement),
            None => unreadable_lines(&self.lines()),
        };
        self.get_ready_for_next_try(question, mode, marking, &to_mend);
        self.is_revealed = marking == Marking::Right;
        self.last_check = Some(CheckedAnswer { marking, reply, texts: self.texts(), to_mend });
        marking
    }

    /// The reply to what is typed, or why it is no answer.
    fn read(&self, question: &Question) -> Result<Reply, Text> {
        if let (Some(fields), Asks::Formula(asked)) = (&self.formula, &question.asks) {
            return fields.reply(asked).map_err(|why| {
                if self.texts().iter().any(|text| text.contains(is_right_to_left)) {
                    say!("A formula has only Latin letters, numbers and signs. Is your keyboard set to English?")
                } else {
                    why.in_words()
                }
            });
        }
        if self.is_blank() {
            return Err(question.instructions());
        }
        question.reply(&self.field.text()).ok_or_else(|| {
            let why = say!("That cannot be read as an answer here, so it is not counted.");
            // On a Hebrew keyboard, the keys of `,`, `i` and `j` type letters.
            let may_be_the_keyboard = self.field.text().contains(is_right_to_left)
                && matches!(question.asks, Asks::Cell(_) | Asks::Box(_));
            let tip = may_be_the_keyboard
                .then(|| say!("To type `,` or `i` and `j`, set your keyboard to English."));
            Text::sentences([why, question.instructions()].into_iter().chain(tip))
        })
    }

    /// A learner mends what they typed. The room's next answer is a new one, and so is a letter.
    fn get_ready_for_next_try(
        &mut self,
        question: &Question,
        mode: Mode,
        marking: Marking,
        to_mend: &[usize],
    ) {
        let is_presenting = mode == Mode::Present;
        if let Some(fields) = &mut self.formula {
            if let Some(&first) = to_mend.first() {
                fields.act(Action::Focus(first));
            }
            if is_presenting && marking == Marking::Wrong {
                fields.select(to_mend);
            }
        } else if marking == Marking::Unread {
            self.field.is_selected = is_presenting || matches!(question.asks, Asks::Choice(_));
        } else {
            self.field = Field::default();
        }
    }

    /// Shows the answer. Returns whether the learner had typed it already.
    pub fn reveal(&mut self, question: &Question, mode: Mode) -> bool {
        let typed = self.field.clone();
        if self.has_own_text() && self.check(question, mode) == Marking::Right {
            return true;
        }
        self.field = typed;
        (self.is_revealed, self.last_check, self.remark) = (true, None, None);
        false
    }

    pub fn answering(&self) -> Answering {
        let input = if self.is_revealed { Vec::new() } else { self.lines() };
        Answering { revealed: self.is_revealed, reply: self.reply(), input }
    }

    fn reply(&self) -> Option<Reply> {
        if let Some(remark) = &self.remark {
            return Some(Reply::remark(remark.clone()));
        }
        let check = self.last_check.as_ref()?;
        let is_changed = self.texts() != check.texts;
        match check.marking {
            Marking::Unread if is_changed => None,
            // The picture stays, to mend by, and so that nothing moves under the typing.
            Marking::Wrong if is_changed && self.formula.is_some() => {
                let words = say!("Not checked yet: press Enter. The picture shows your last try.");
                Some(Reply { words: vec![words], ..check.reply.clone() })
            }
            _ => Some(check.reply.clone()),
        }
    }

    /// What was in the lines when the answer was asked for.
    pub fn given_up(&self) -> Option<Text> {
        if !self.is_revealed || self.last_check.is_some() || !self.has_own_text() {
            return None;
        }
        let lines = self.lines().into_iter().filter(|line| !line.typed.trim().is_empty());
        let typed = Text::join(lines.map(|line| Text::code(line.typed.trim())), ", ");
        Some(say!("You typed {typed}.", typed))
    }
}

/// The lines that give a wrong number, or all of them if no single line does.
fn wrong_lines(question: &Question, judgement: &Judgement) -> Vec<usize> {
    let Asks::Formula(asked) = &question.asks else { return Vec::new() };
    let steps = &judgement.deciding().steps;
    let misses = |&line: &usize| steps.iter().any(|step| step.misses_on(asked.lines[line].0));
    let all = 0..asked.lines.len();
    let wrong = Vec::from_iter(all.clone().filter(misses));
    if wrong.is_empty() { all.collect() } else { wrong }
}

fn unreadable_lines(lines: &[InputLine]) -> Vec<usize> {
    let is_unreadable = |line: &InputLine| {
        line.typed.trim().is_empty() || line.shown.spans().iter().any(|span| span.style.underlined)
    };
    (0..lines.len()).filter(|&n| is_unreadable(&lines[n])).collect()
}
