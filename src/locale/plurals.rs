//! A catalogue's `Plural-Forms`: which form of a word goes with each number.

use serde::{Deserialize, Serialize};

/// Every language's rule goes by a number's last two digits, once it is past 100.
const TABULATED: usize = 200;
const MOST_FORMS: usize = 10;
const LONGEST_RULE: usize = 500;
/// C's, from the loosest to the tightest.
const OPERATORS: [&[&str]; 6] =
    [&["||"], &["&&"], &["==", "!="], &["<=", ">=", "<", ">"], &["+", "-"], &["*", "/", "%"]];

/// The rule worked out, so that a page needs no reader of rules.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct PluralForms {
    pub count: usize,
    by_number: Vec<usize>,
}

impl PluralForms {
    /// Reads `nplurals=2; plural=(n != 1);`.
    pub fn read(header: &str) -> Option<Self> {
        let header = String::from_iter(header.split_whitespace());
        let (count, rule) = header.strip_prefix("nplurals=")?.split_once(";plural=")?;
        let count = count.parse().ok().filter(|count| (1..=MOST_FORMS).contains(count))?;
        let rule = Some(rule.trim_end_matches(';')).filter(|rule| rule.len() <= LONGEST_RULE)?;
        let form = |n| {
            let mut rule = PluralRule { rest: rule, n };
            rule.choice().filter(|&form| form < count && rule.rest.is_empty())
        };
        Some(Self { count, by_number: (0..TABULATED).map(form).collect::<Option<_>>()? })
    }

    pub fn of(&self, number: usize) -> usize {
        let alike = if number < TABULATED { number } else { 100 + number % 100 };
        self.by_number.get(alike).copied().unwrap_or(0)
    }
}

/// An expression in C, worked out for one `n` as it is read.
struct PluralRule<'a> {
    rest: &'a str,
    n: usize,
}

impl PluralRule<'_> {
    fn take(&mut self, sign: &str) -> bool {
        self.rest.strip_prefix(sign).map(|rest| self.rest = rest).is_some()
    }

    fn choice(&mut self) -> Option<usize> {
        let test = self.operation(0)?;
        if !self.take("?") {
            return Some(test);
        }
        let this = self.choice()?;
        let that = self.take(":").then(|| self.choice())??;
        Some(if test == 0 { that } else { this })
    }

    fn operation(&mut self, level: usize) -> Option<usize> {
        let Some(signs) = OPERATORS.get(level) else { return self.operand() };
        let mut left = self.operation(level + 1)?;
        while let Some(sign) = signs.iter().find(|sign| self.take(sign)) {
            left = apply(sign, left, self.operation(level + 1)?)?;
        }
        Some(left)
    }

    fn operand(&mut self) -> Option<usize> {
        if self.take("n") {
            return Some(self.n);
        }
        if self.take("!") {
            return Some(usize::from(self.operand()? == 0));
        }
        if self.take("(") {
            return self.choice().filter(|_| self.take(")"));
        }
        let end = self.rest.find(|c: char| !c.is_ascii_digit()).unwrap_or(self.rest.len());
        let (digits, rest) = self.rest.split_at(end);
        self.rest = rest;
        digits.parse().ok()
    }
}

fn apply(sign: &str, left: usize, right: usize) -> Option<usize> {
    let holds = match sign {
        "+" => return left.checked_add(right),
        "-" => return Some(left.wrapping_sub(right)),
        "*" => return left.checked_mul(right),
        "/" => return left.checked_div(right),
        "%" => return left.checked_rem(right),
        "||" => left != 0 || right != 0,
        "&&" => left != 0 && right != 0,
        "==" => left == right,
        "!=" => left != right,
        "<=" => left <= right,
        ">=" => left >= right,
        "<" => left < right,
        _ => left > right,
    };
    Some(usize::from(holds))
}
