//! Which of the functions that take a board is the checker.

pub const LEETCODE: &str = "isValidSudoku";
/// In the function that a starter leaves to be written.
pub const STARTER_MARK: &str = "Your checker goes here.";
const PARTS: &str = "row col box cube block square unit group line sub";
const HELPERS: &str = "print show read parse load main test";
const CHECKS: &str = "valid check sudoku solved verify correct";

#[derive(Debug, Clone, PartialEq, Eq, serde::Deserialize)]
pub struct Candidate {
    /// `check`, `Solution.isValidSudoku` or `Sudoku(board).isValid`.
    pub name: String,
    pub code: String,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum NoChoice {
    NoFunction,
    NoSuchFunction { wanted: String, all: Vec<String> },
    Several(Vec<String>),
}

impl Candidate {
    pub fn short_name(&self) -> &str {
        self.name.rsplit('.').next().unwrap_or_default()
    }

    fn mentions(&self, words: &str) -> bool {
        let name = self.short_name().to_lowercase();
        words.split(' ').any(|word| name.contains(word))
    }

    /// By its name, it checks only rows, columns or boxes.
    pub fn is_for_a_part(&self) -> bool {
        self.mentions(PARTS)
    }

    fn is_called(&self, wanted: &str) -> bool {
        [&self.name, &self.name.replace("(board)", ""), self.short_name()].contains(&wanted)
    }

    fn uses(&self, other: &Self) -> bool {
        let mut words = self.code.split(|c: char| !c.is_alphanumeric() && c != '_');
        self.short_name() != other.short_name() && words.any(|word| word == other.short_name())
    }
}

/// Narrows them down by one sign after another, skipping a sign that none has.
pub fn choose(all: &[Candidate], wanted: Option<&str>) -> Result<usize, NoChoice> {
    let names = || all.iter().map(|candidate| candidate.name.clone()).collect();
    let mut left: Vec<usize> =
        (0..all.len()).filter(|&n| wanted.is_none_or(|wanted| all[n].is_called(wanted))).collect();
    type Sign = fn(&Candidate, &[&Candidate]) -> bool;
    let signs: [Sign; 8] = [
        |it, _| it.short_name() == LEETCODE,
        |it, _| !it.mentions(HELPERS),
        |it, _| !it.mentions("solve") || it.mentions("solved"),
        |it, _| it.code.contains("return") || it.code.contains("=>"),
        |it, others| !others.iter().any(|other| other.uses(it)),
        |it, _| !it.is_for_a_part(),
        |it, _| it.mentions(CHECKS),
        |it, _| it.code.contains(STARTER_MARK),
    ];
    for sign in signs {
        let others: Vec<&Candidate> = left.iter().map(|&n| &all[n]).collect();
        let kept: Vec<usize> = left.iter().copied().filter(|&n| sign(&all[n], &others)).collect();
        if !kept.is_empty() {
            left = kept;
        }
    }
    // Of overloads, the first will do.
    left.dedup_by_key(|n| &all[*n].name);
    match (&left[..], wanted) {
        (&[only], _) => Ok(only),
        ([], Some(wanted)) if !all.is_empty() => {
            Err(NoChoice::NoSuchFunction { wanted: wanted.into(), all: names() })
        }
        ([], _) => Err(NoChoice::NoFunction),
        _ => Err(NoChoice::Several(names())),
    }
}
