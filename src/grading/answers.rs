//! Reads true and false from what a checker says.
//!
//! A word's meaning comes from the word, never from the board that it was said to. Otherwise a
//! checker that has its answers backwards would pass.

const YES: &str = "true yes y valid ok okay correct right good solved finished done complete \
    completed legal pass passed success won win congratulations \
    si sí sim oui ja да так כן نعم válido valido válida valide correcto correto gültig תקין";
const NO: &str = "false no n not isn't isnt invalid incorrect wrong bad unsolved unfinished \
    incomplete illegal fail failed failure again nope sorry \
    não nao non nein nicht nee нет не ні לא لا inválido invalido inválida invalide incorrecto \
    incorreto ungültig";
/// These mean no, and after "no" they mean yes.
const FAULTS: [&str; 6] = ["error", "duplicate", "repeat", "conflict", "mistake", "problem"];

/// One line from a checker. Our runners put a word in double quotes, to tell `"None"` from `None`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Reply {
    Bool(bool),
    Bit(bool),
    Word(String),
    Other(String),
}

impl Reply {
    pub fn of(line: &str) -> Self {
        let is_phrase = line.chars().all(|c| c.is_alphabetic() || " !.'".contains(c));
        match (&*line.to_ascii_lowercase(), line.strip_prefix('"')) {
            (_, Some(word)) => Self::Word(word.strip_suffix('"').unwrap_or(word).trim().into()),
            (said @ ("true" | "false"), _) => Self::Bool(said == "true"),
            (said @ ("1" | "0"), _) => Self::Bit(said == "1"),
            _ if is_phrase && meaning(line).is_some() => Self::Word(line.into()),
            _ => Self::Other(line.into()),
        }
    }

    pub fn text(&self) -> &str {
        match self {
            Self::Bool(true) => "true",
            Self::Bool(false) => "false",
            Self::Bit(true) => "1",
            Self::Bit(false) => "0",
            Self::Word(text) | Self::Other(text) => text,
        }
    }

    fn meaning(&self) -> Option<bool> {
        match self {
            Self::Bool(answer) | Self::Bit(answer) => Some(*answer),
            Self::Word(word) => meaning(word),
            Self::Other(_) => None,
        }
    }

    pub fn is_word(&self) -> bool {
        matches!(self, Self::Word(_))
    }
}

/// The last clause decides, so that neither a prompt before it nor "Valid: no" misleads.
fn meaning(phrase: &str) -> Option<bool> {
    let of_clause = |clause: &str| {
        let words: Vec<&str> = clause
            .split(|c: char| !c.is_alphabetic() && c != '\'')
            .filter(|w| !w.is_empty())
            .collect();
        let has = |known: &str| known.split(' ').any(|known| words.contains(&known));
        match words.iter().position(|word| FAULTS.iter().any(|fault| word.starts_with(fault))) {
            Some(at) => Some(words[..at].last() == Some(&"no")),
            None if has(NO) => Some(false),
            None => has(YES).then_some(true),
        }
    };
    let phrase = phrase.to_lowercase();
    match phrase.rsplit([':', '?']).next().map(str::trim) {
        Some(bit @ ("1" | "0"))
            if !phrase.rsplit(':').skip(1).any(|c| of_clause(c) == Some(false)) =>
        {
            Some(bit == "1")
        }
        _ => phrase.rsplit([':', '?']).find_map(of_clause),
    }
}

/// How one checker says true and false.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Vocabulary {
    pub yes: Option<Reply>,
    pub no: Option<Reply>,
    /// The user gave the two, so nothing else is an answer.
    pub is_given: bool,
}

impl Vocabulary {
    pub fn given(yes: &str, no: &str) -> Self {
        let word = |text: &str| Some(Reply::Word(text.trim().into()));
        Self { yes: word(yes), no: word(no), is_given: true }
    }

    /// Takes the first reply for each meaning. An unknown word is the opposite of a known one.
    pub fn learn(&mut self, replies: &[Reply]) {
        let Some(first) = self.yes.as_ref().or(self.no.as_ref()).or(replies.first()) else {
            return;
        };
        let in_words = first.is_word();
        let find = |meaning| {
            let fits = |reply: &&Reply| reply.is_word() == in_words && reply.meaning() == meaning;
            replies.iter().find(fits).cloned()
        };
        self.yes = self.yes.take().or_else(|| find(Some(true)));
        self.no = self.no.take().or_else(|| find(Some(false)));
        if let (true, (unknown @ None, Some(_)) | (Some(_), unknown @ None)) =
            (in_words, (&mut self.yes, &mut self.no))
        {
            *unknown = find(None);
        }
    }

    pub fn read(&self, reply: &Reply) -> Option<bool> {
        let is = |known: &Option<Reply>| match known {
            Some(known) if self.is_given => known.text().eq_ignore_ascii_case(reply.text()),
            known => known.as_ref() == Some(reply),
        };
        // `True` for one board and "invalid" for another is no pair: `if` takes both as true.
        let is_alike = [&self.yes, &self.no]
            .into_iter()
            .flatten()
            .all(|known| known.is_word() == reply.is_word());
        match (is(&self.yes), is(&self.no)) {
            (false, false) => reply.meaning().filter(|_| is_alike && !self.is_given),
            (yes, _) => Some(yes),
        }
    }

    /// Whether it is worth listening on after this.
    pub fn could_read(&self, reply: &Reply) -> bool {
        !matches!(reply, Reply::Other(_)) || self.read(reply).is_some()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(lines: &[&str]) -> Vec<Option<bool>> {
        let replies: Vec<Reply> = lines.iter().map(|line| Reply::of(line)).collect();
        let mut vocabulary = Vocabulary::default();
        vocabulary.learn(&replies);
        replies.iter().map(|reply| vocabulary.read(reply)).collect()
    }

    #[test]
    fn a_pair_is_read_by_its_meaning_in_either_order() {
        for (yes, no) in [
            ("True", "False"),
            ("1", "0"),
            ("true", "0"),
            ("YES", "NO"),
            ("\"Finished!\"", "\"Try again!\""),
            ("\"The sudoku is valid.\"", "\"The sudoku is not valid.\""),
            ("\"No duplicates\"", "\"Duplicate found\""),
            ("\"Valid: True\"", "\"Valid: False\""),
            ("\"Valid? 1\"", "\"Valid? 0\""),
            ("\"Digits, no spaces: Yes\"", "\"Digits, no spaces: No\""),
            ("\"Sudoku!\"", "\"Invalid: 1\""),
            ("\"כן\"", "\"לא\""),
        ] {
            assert_eq!(read(&[yes, no]), [Some(true), Some(false)], "{yes}");
            assert_eq!(read(&[no, yes]), [Some(false), Some(true)], "{no}");
        }
    }

    #[test]
    fn what_has_no_meaning_is_given_none() {
        for other in ["None", "undefined", "null", "2", "[]", "['valid']", "\"invalid\""] {
            assert_eq!(read(&["True", other]), [Some(true), None], "{other}");
        }
        assert_eq!(read(&["\"Yes\"", "None"]), [Some(true), None]);
        assert_eq!(read(&["\"tick\"", "\"tock\""]), [None, None]);
        assert_eq!(read(&["\"Yes\"", "\"tick\"", "\"tock\""]), [Some(true), Some(false), None]);
    }
}
