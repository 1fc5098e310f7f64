//! What a program's reads show, in words.

use sudoku_explain::{Shape, Unit};

use crate::grading::boards::family::Family;
use crate::grading::watching::groups::{Flaw, Group};
use crate::grading::watching::observation::{Blindness, LostSight, MOST_READS, Read, RunEnding};
use crate::grading::watching::program_run::ProgramRun;
use crate::model::Pos;
use crate::model::formula::Lang;
use crate::scene::{Role, Text, say};
use crate::words;

/// The indices as the program gave them.
pub fn address(read: &Read) -> Text {
    let [row, col] = [read.row, read.col].map(|index| index.map_or("?".into(), |n| n.to_string()));
    Text::from(format!("({row}, {col})")).as_code()
}

pub fn read(run: &ProgramRun, n: usize) -> Text {
    let (read, of_indices) = (&run.recording.reads[n], run.recording.of_indices);
    let (line, asked) = (read.line, address(read));
    let Some(at) = read.cell(run.board.shape) else {
        let on_board = 0..run.board.shape.size() as i64;
        let is_a_cell = read
            .whole_indices()
            .is_some_and(|(row, col)| on_board.contains(&row) && on_board.contains(&col));
        return say!(when (of_indices, read.has_float()) => {
            (true, true) => "Line {line} gives {asked}, and <bad>a fraction is no cell</>.",
            (true, false) => "Line {line} gives {asked}, which is <bad>off the board</>.",
            (false, true) if run.recording.lang == Lang::Python => "Line {line} asks for {asked}, and <bad>a float cannot index a list</>.",
            (false, true) => "Line {line} asks for {asked}, and <bad>a fraction is no cell</>.",
            (false, false) if is_a_cell => "Line {line} asks for {asked}, which <bad>has been taken off the board</>.",
            (false, false) => "Line {line} asks for {asked}, which is <bad>off the board</>.",
        }, line, asked);
    };
    let value = read.new_value.clone().unwrap_or_else(|| run.board.get(at).to_string());
    let wraps = read.whole_indices().is_some_and(|(row, col)| row.min(col) < 0);
    say!(when (&read.new_value, run.board.get(at)) => {
        _ if of_indices => "Line {line} gives {asked}.",
        _ if wraps => "Line {line} asks for {asked}. <bad>A negative index wraps round</>, so it reads {at}.",
        (Some(_), _) => "Line {line} reads {at}, which now holds {value}.",
        (None, 0) => "Line {line} reads {at}, a blank.",
        (None, _) => "Line {line} reads {at}, which holds {value}.",
    }, line, asked, at, value)
}

/// What becomes of group `lit` at read `n`.
pub fn joining(run: &ProgramRun, n: usize, lit: usize) -> Text {
    let (Group { members, within, whole, flaw }, shape) = (&run.groups[lit], run.board.shape);
    let name = |&n: &usize| run.groups[n].whole.map_or(say!("group {n}", n = n + 1), Text::from);
    let (number, first, count) = (lit + 1, members[0].1, members.len());
    let groups = Text::all_of(run.joined[n].iter().take(6).map(name));
    if let Some(unit) =
        whole.filter(|_| members[count - 1].0 == n && flaw.is_none_or(|(read, _)| read != n))
    {
        let (Unit::Row(n) | Unit::Col(n) | Unit::Cube(n)) = unit;
        return say!(when unit => {
            Unit::Row(_) => "<good>Group {number} is row {n}.</>",
            Unit::Col(_) => "<good>Group {number} is column {n}.</>",
            Unit::Cube(_) => "<good>Group {number} is box {n}.</>",
        }, number, n);
    }
    let cube = run.recording.reads[n].cell(shape).unwrap_or_default().cube(shape);
    say!(when flaw.filter(|&(read, _)| read == n).map(|(_, flaw)| flaw) => {
        Some(Flaw::Stray) if members[1].0 == n => "<bad>It shares no row, column or box with {first}</>, which is in the same group.",
        Some(Flaw::Stray) => "<bad>Group {number} is no row, column or box:</> this cell is in box {cube}, and those before it are in {before}.",
        Some(Flaw::Misplaced) => "<bad>Group {number} starts here, inside box {cube}</> and not at its corner, so it is no box.",
        Some(Flaw::Twice) => "<bad>Group {number} has this cell already.</>",
        Some(Flaw::Short) => "<bad>Group {number} ends with {count} [cell|cells]</>, and a row, column or box has {size}.",
        None if run.joined[n].len() > 1 => "It is gathered into {groups}.",
        None if members[0].0 == n => "It begins group {number}.",
        None => "It joins group {number}.",
    }, number, first, count, groups, cube, before = Text::all_of(within.iter().copied()), size = shape.size())
}

pub fn name(group: &Group) -> Text {
    match (group.whole, group.flaw) {
        (Some(unit), _) => Role::Good.on(Text::from(unit)),
        (_, Some((_, Flaw::Stray | Flaw::Misplaced))) => say!("<bad>no row, column or box</>"),
        (_, Some((_, Flaw::Twice))) => say!("<bad>has a cell twice</>"),
        (_, Some((_, Flaw::Short))) => {
            say!("<bad>only {n} [cell|cells]</>", n = group.members.len())
        }
        (None, None) => say!("part of {units}", units = Text::all_of(group.within.iter().copied())),
    }
}

pub fn last_line(run: &ProgramRun) -> Option<usize> {
    match run.recording.ending {
        RunEnding::Returned { line, .. } | RunEnding::Raised { line, .. } => line,
        RunEnding::StillRunning { line } => Some(line),
        RunEnding::TooManyReads | RunEnding::Printed { .. } => None,
    }
}

pub fn ended(run: &ProgramRun) -> Text {
    match (&run.recording.ending, last_line(run)) {
        _ if run.recording.is_bare_loops() => {
            say!("**It ran to its end.**")
        }
        (RunEnding::Returned { value, .. }, Some(line)) => {
            say!("**It returned `{value}` at line {line}.**", value, line)
        }
        (RunEnding::Returned { value, .. }, None) => say!("**It returned `{value}`.**", value),
        (RunEnding::Printed { value: Some(value) }, _) => {
            say!("**It printed `{value}` last.**", value)
        }
        (RunEnding::Printed { value: None }, _) => say!("**It printed no answer.**"),
        (RunEnding::Raised { error, .. }, Some(line)) => {
            say!("<bad>It stopped at line {line}</> with {error}.", line, error)
        }
        (RunEnding::Raised { error, .. }, None) => say!("<bad>It stopped</> with {error}.", error),
        (&RunEnding::StillRunning { line }, _) => {
            say!("<bad>It was still running at line {line}</> when its time was up.", line)
        }
        (RunEnding::TooManyReads, _) => {
            say!("<bad>It was stopped after {most} steps.</>", most = words::thousands(MOST_READS))
        }
    }
}

/// What else must be known to make sense of the reads.
pub fn caveats(run: &ProgramRun) -> Vec<Text> {
    let own = run
        .recording
        .own_board
        .as_ref()
        .map(|own| say!("The board is its own, from line {line}.", line = own.line));
    let changed = run.recording.changed_at.map(|line| {
        say!("**Line {line} changes a row in place,** and later reads get the new values.", line)
    });
    own.into_iter().chain(changed).chain(blindness(run)).collect()
}

fn blindness(run: &ProgramRun) -> Option<Text> {
    let LostSight { why, line } = run.recording.lost?;
    Some(match why {
        Blindness::Arrays => {
            say!("At line {line} the values go into NumPy, where they cannot be followed.", line)
        }
        Blindness::Library => {
            say!(
                "From line {line} on, some of what it does with the cells cannot be followed.",
                line
            )
        }
        Blindness::NotKept => {
            say!("No array was seen to hold its whole board, so its reads cannot be followed.")
        }
        Blindness::GivenArray => {
            say!("Its board is a NumPy array, whose reads cannot be followed.")
        }
        Blindness::Strings | Blindness::GivenText | Blindness::OtherFile
            if gathered(run).len() == 3 * run.board.shape.size() =>
        {
            return None;
        }
        Blindness::Strings => {
            say!("Line {line} makes a string, and values inside strings cannot be followed.", line)
        }
        Blindness::GivenText => {
            say!(
                "Its rows come as strings, and what is done with a whole string cannot be followed."
            )
        }
        Blindness::OtherFile => say!(
            "Line {line} calls code in another file, and what that does with the cells cannot be followed.",
            line
        ),
        Blindness::Changed => {
            say!("It behaves differently when it is watched, so that is from a second, plain run.")
        }
    })
}

fn gathered(run: &ProgramRun) -> std::collections::BTreeSet<Unit> {
    run.groups.iter().filter_map(|group| group.whole).collect()
}

/// How many different rows, columns and boxes it gathered.
pub fn units_of_each_family(run: &ProgramRun) -> [usize; 3] {
    let units = gathered(run);
    Family::ALL.map(|family| units.iter().filter(|&&unit| Family::of(unit).0 == family).count())
}

/// What was gathered, and what was never read.
pub fn coverage(run: &ProgramRun) -> Vec<Text> {
    if run.recording.reads.is_empty() {
        return vec![match (run.recording.lost, run.recording.is_bare_loops()) {
            (Some(_), _) => say!("No read of the board was seen."),
            (None, false) => say!("It never read a cell of the board."),
            (None, true) => {
                say!("It never read a cell of `board`, and never set a `row` and a `col`.")
            }
        }];
    }
    let flawed = run.groups.iter().filter(|group| group.flaw.is_some()).count();
    let others = (flawed > 0)
        .then(|| say!("<bad>{flawed} [group is|groups are] no row, column or box.</>", flawed));
    [Some(cells_reached(run)), units_gathered(run), others].into_iter().flatten().collect()
}

fn cells_reached(run: &ProgramRun) -> Text {
    let (shape, recording) = (run.board.shape, &run.recording);
    let counts = run.visits().counts(usize::MAX);
    let unread: Vec<Pos> = Pos::all(shape).filter(|at| counts[at.index(shape)] == 0).collect();
    say!(when &unread[..] => {
        [] if recording.of_indices => "Every cell was reached.",
        [] => "Every cell was read.",
        _ if recording.of_indices => "It never reached {never}.",
        _ if recording.lost.is_some() => "No read was seen of {never}.",
        _ => "It never read {never}.",
    }, never = in_few_words(&unread, shape))
}

/// Whole units are the shortest way to name many cells, if they add up exactly.
fn in_few_words(cells: &[Pos], shape: Shape) -> Text {
    let is_among_them = |&unit: &Unit| Pos::in_unit(shape, unit).all(|at| cells.contains(&at));
    let mut as_units = Family::ALL.into_iter().map(|family| {
        (0..shape.size()).map(|n| family.unit(n)).filter(is_among_them).collect::<Vec<_>>()
    });
    match as_units.find(|units| units.len() * shape.size() == cells.len()) {
        _ if cells.len() <= 3 => Text::all_of(cells.iter().copied()),
        Some(units) if units.len() <= 6 => Text::all_of(units),
        _ => say!("{n} of the {all} cells", n = cells.len(), all = shape.size().pow(2)),
    }
}

fn units_gathered(run: &ProgramRun) -> Option<Text> {
    if run.groups.is_empty() {
        return Some(say!("No list or set of cells was seen."));
    }
    let [rows, columns, boxes] = units_of_each_family(run);
    let kinds = [
        (rows > 0).then(|| say!("{rows} [row|rows]", rows)),
        (columns > 0).then(|| say!("{columns} [column|columns]", columns)),
        (boxes > 0).then(|| say!("{boxes} [box|boxes]", boxes)),
    ];
    let groups = Text::all_of(kinds.into_iter().flatten());
    if groups.is_empty() {
        None
    } else if run.recording.of_indices {
        let size = run.board.shape.size();
        Some(say!("Taken {size} at a time, its steps make {groups}.", size, groups))
    } else if gathered(run).len() == 3 * run.board.shape.size() {
        Some(say!("It gathered {groups}.", groups))
    } else {
        // It may check the rest in a way that leaves no group.
        Some(say!("It was seen to gather {groups}.", groups))
    }
}
