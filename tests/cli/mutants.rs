//! Right checkers with one small change at a known line: does `grade` point at that line?

use std::{fs, thread};

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::Desk;

const MUTANTS_OF_EACH: usize = 24;
const SWAPS: [(&str, &str); 24] = [
    (" // ", " % "),
    (" % ", " // "),
    (" // ", " / "),
    (" + ", " - "),
    (" * ", " + "),
    (" * 3", ""),
    ("3 * ", ""),
    (" * k", ""),
    (" + 1", ""),
    (" == ", " != "),
    (" != ", " == "),
    (" < ", " <= "),
    (" > ", " >= "),
    (" and ", " or "),
    (" or ", " and "),
    ("not ", ""),
    ("True", "False"),
    ("False", "True"),
    ("continue", "break"),
    ("all(", "any("),
    ("ok and ", ""),
    (" |= ", " = "),
    (" += ", " = "),
    ("range(9", "range(1, 9"),
];
/// Loop variables that are easily taken for one another.
const TWINS: [(&str, &str); 9] = [
    ("i", "j"),
    ("r", "c"),
    ("y", "x"),
    ("a", "b"),
    ("row", "col"),
    ("top", "left"),
    ("down", "across"),
    ("band", "stack"),
    ("first", "second"),
];

/// Every way to spoil one line.
fn spoiled(line: &str, source: &str) -> Vec<String> {
    let with = |at: usize, from: &str, to: &str| {
        format!("{}{to}{}", &line[..at], &line[at + from.len()..])
    };
    let mut lines = Vec::new();
    for (from, to) in SWAPS {
        lines.extend(line.match_indices(from).map(|(at, _)| with(at, from, to)));
    }
    let is_break = |c: char| !c.is_alphanumeric() && c != '_';
    let mut at = 0;
    for word in line.split(is_break) {
        if let Ok(number @ 1..) = word.parse::<usize>() {
            lines.extend([number - 1, number + 1].map(|other| with(at, word, &other.to_string())));
        }
        // A name is spoiled where it is used, not where it is set.
        let is_loop_variable = line[..at].contains("for ")
            && line[at..].trim_start_matches([',', ' ']).contains(" in ");
        let is_set = line[at..].contains(" = ") || is_loop_variable;
        for (one, other) in TWINS.into_iter().flat_map(|(a, b)| [(a, b), (b, a)]) {
            if word == one && !is_set && source.split(is_break).any(|known| known == other) {
                lines.push(with(at, word, other));
            }
        }
        at += word.len() + 1;
    }
    if let Some(shallower) = line.strip_prefix("    ") {
        lines.extend([shallower.into(), format!("    {line}")]);
    }
    lines
}

/// For each mutant that fails: the line that was changed, and the one that `grade` gives.
fn blamed(source: &str, seed: u64) -> Vec<(u64, Option<u64>)> {
    let lines: Vec<&str> = source.lines().collect();
    let changeable =
        lines.iter().enumerate().filter(|(_, line)| !line.trim_start().starts_with("def "));
    let mut changes: Vec<_> = changeable
        .flat_map(|(n, line)| spoiled(line, source).into_iter().map(move |new| (n, new)))
        .collect();
    let (desk, mut random) = (Desk::new(), ChaCha8Rng::seed_from_u64(seed));
    assert_eq!(desk.write("a.py", source).run("grade a.py").code, 0, "{source}");
    let grade = |_| {
        let (n, new) = changes.swap_remove(random.next_u32() as usize % changes.len());
        let mutant = [&lines[..n], &[&*new], &lines[n + 1..]].concat().join("\n");
        let ran = desk.write("a.py", mutant).run("grade a.py --timeout 4 --format jsonl");
        let (changed, given) = (n as u64 + 1, ran.json().first()?["line"].as_u64());
        if ran.code == 1 && given != Some(changed) {
            println!("line {changed} became `{new}`, and grade gave {given:?}");
        }
        (ran.code == 1).then_some((changed, given))
    };
    (0..MUTANTS_OF_EACH).filter_map(grade).collect()
}

#[test]
#[ignore = "takes a minute or two"]
fn the_line_to_fix_is_the_line_that_was_changed() {
    let sources: Vec<String> = fs::read_dir("tests/checkers")
        .unwrap()
        .map(|entry| fs::read_to_string(entry.unwrap().path()).unwrap())
        .collect();
    assert!(sources.len() >= 8);
    let results: Vec<_> = thread::scope(|scope| {
        let halves = sources.chunks(sources.len().div_ceil(2));
        let workers: Vec<_> = halves
            .map(|half| {
                scope
                    .spawn(|| half.iter().flat_map(|source| blamed(source, 13)).collect::<Vec<_>>())
            })
            .collect();
        workers.into_iter().flat_map(|worker| worker.join().unwrap()).collect()
    });
    let right = results.iter().filter(|(changed, given)| *given == Some(*changed)).count();
    let wrong = results
        .iter()
        .filter(|(changed, given)| given.is_some_and(|given| given != *changed))
        .count();
    println!("of {} failing mutants, {right} got their line and {wrong} another", results.len());
    assert!(
        results.len() >= 150
            && right * 100 >= results.len() * 80
            && wrong * 100 <= results.len() * 2
    );
}
