//! A mark from 0 to 100.

use super::boards::case::Case;
use super::boards::family::Family;
use super::grade::Grade;

/// For each of rows, columns and boxes. The last 10 points are for getting every board right.
const POINTS: usize = 30;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Score {
    pub total: usize,
    /// Out of 100, in the order of [`Family::ALL`].
    pub credits: [usize; 3],
}

impl Score {
    /// A family's credit is the share of its faults that were caught, less the share of good boards
    /// that were not accepted. So saying the same to every board earns nothing, and nor does chance.
    pub fn of(grade: &Grade) -> Self {
        if grade.passes() {
            return Self { total: 100, credits: [100; 3] };
        }
        let percent_right = |such: &dyn Fn(&Case) -> bool| {
            let right = grade.answered().filter(|(case, got)| such(case) && case.expected == *got);
            100 * right.count() / grade.cases.iter().filter(|case| such(case)).count().max(1)
        };
        let good_boards_lost = 100 - percent_right(&|case| case.expected);
        let credits = Family::ALL.map(|family| {
            percent_right(&|case| family.only(case).is_some()).saturating_sub(good_boards_lost)
        });
        Self { total: credits.iter().sum::<usize>() * POINTS / 100, credits }
    }
}
