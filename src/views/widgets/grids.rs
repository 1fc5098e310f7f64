//! The grids and tables that several views share.

use sudoku_explain::{Shape, Unit};

use super::distances;
use crate::model::Pos;
use crate::model::formula::{Axis, Expr, Formula, Lang, Name, Variables};
use crate::scene::{Block, Grid, Role, Table, Text, say, text};

/// A cell's own row and column: `57`, or `5,17` where two digits would be unclear.
pub fn address(shape: Shape, Pos { row, col }: Pos) -> String {
    if shape.size() <= 10 { format!("{row}{col}") } else { format!("{row},{col}") }
}

/// An empty grid with room for an address in each cell.
pub fn address_grid(shape: Shape) -> Grid {
    let last = shape.size() - 1;
    let mut grid = Grid::new(shape, address(shape, Pos::new(last, last)).len());
    grid.abbreviates = shape.size() > 10;
    grid
}

/// Writes a cell's address into it, on its box's tint.
pub fn fill(grid: &mut Grid, at: Pos) {
    grid.set(at, address(grid.shape, at), grid.tint(at));
}

/// Writes a cell's address into it, unless that would cover a value.
pub fn name_if_empty(grid: &mut Grid, at: Pos) {
    if grid.cell(at).label.is_empty() {
        let label = address(grid.shape, at);
        grid.label_width = grid.label_width.max(label.len());
        grid.cell_mut(at).label = label;
    }
}

/// A grid with just these boxes filled in and named.
pub fn boxes(shape: Shape, cubes: impl IntoIterator<Item = usize>) -> Grid {
    let mut grid = address_grid(shape);
    for cube_index in cubes {
        Pos::in_unit(shape, Unit::Cube(cube_index)).for_each(|at| fill(&mut grid, at));
        grid.named.push(cube_index);
    }
    grid.focus = shape.cell(grid.named.first().copied().unwrap_or(0), 0, 0).into();
    grid
}

/// One box filled in, with the jump and the step that lead to one of its cells.
pub fn step(variables: Variables) -> Grid {
    let mut grid = boxes(variables.shape, [variables.cube_index]);
    grid.point_at(variables.cell());
    distances::measure(&mut grid, &Formula::taught(variables.shape, Lang::Python), variables, None);
    grid
}

/// An empty grid with one cell picked out.
pub fn lone_cell(shape: Shape, at: Pos) -> Grid {
    let mut grid = address_grid(shape);
    fill(&mut grid, at);
    grid.point_at(at);
    grid
}

/// A board's values, each on its box's tint. `symbol` says how a value is written.
pub fn values(shape: Shape, values: &[u8], symbol: impl Fn(u8) -> String) -> Grid {
    let labels = values.iter().map(|&value| if value == 0 { String::new() } else { symbol(value) });
    let mut grid = Grid::new(shape, 1);
    for (at, label) in Pos::all(shape).zip(labels) {
        grid.label_width = grid.label_width.max(label.len());
        grid.set(at, label, grid.tint(at));
    }
    // With room to spare, each value keeps its own mark beside it.
    grid.label_width = grid.label_width.max(if shape.size() <= 10 { 2 } else { 1 });
    grid
}

/// Marks cells as wrong, and keeps the first in view.
pub fn clash(grid: &mut Grid, cells: &[impl Into<Pos> + Copy]) {
    cells.iter().for_each(|&at| grid.cell_mut(at.into()).role = Role::Clash);
    grid.focus = cells.first().map_or(grid.focus, |&at| at.into());
}

/// Lights up the cells in a region, leaving alone those that stand out already.
pub fn light(grid: &mut Grid, inside: impl Fn(Pos) -> bool) {
    for at in Pos::all(grid.shape).filter(|&at| inside(at)) {
        let cell = grid.cell_mut(at);
        if !matches!(cell.role, Role::Current | Role::Clash) {
            cell.role = Role::Lit;
        }
    }
}

/// `cube: 36 37 38`. Square brackets are kept for the current cell.
pub fn list(shape: Shape, cells: impl Iterator<Item = Pos>) -> Text {
    let addresses = cells.map(|at| Text::from(address(shape, at)));
    text!["cube: ", Text::join(addresses, " ")].as_code()
}

/// The part of the formula that counts boxes down (`cube_index // 3`) or across (`cube_index % 3`).
pub fn box_counter(formula: &Formula, axis: Axis) -> &Expr {
    let Expr::Binary(offset, ..) = formula.axis(axis) else { return formula.axis(axis) };
    let Expr::Binary(left, _, right) = &**offset else { return offset };
    let nested = left.reads(Name::CubeRow) || left.reads(Name::CubeCol);
    let factor: &Expr = if nested { left } else { right };
    if let Expr::Group(inner) = factor { inner } else { factor }
}

/// `down   // 3` and `across  % 3`: what each of the two signs counts, with the signs in a column.
pub fn sign_headings(counts: [Text; 2], group: Text, lang: Lang) -> [Text; 2] {
    let counts = counts.map(|words| words.to_string());
    let widest = counts.iter().map(|words| words.chars().count()).max().unwrap_or(0);
    [(&counts[0], lang.division_sign()), (&counts[1], "%")].map(|(words, sign)| {
        let gap = " ".repeat(widest - words.chars().count() + 3 - sign.len());
        text![Role::Quiet.on(words), gap, text![sign, " ", &group].as_code()]
    })
}

/// `//` and `%` for some boxes. `hidden` gives the gap to show in place of a box's numbers.
pub fn divmod_table(
    shape: Shape,
    lang: Lang,
    cubes: impl Iterator<Item = usize> + Clone,
    hidden: impl Fn(usize) -> Option<&'static str>,
) -> Block {
    let formula = Formula::concrete(shape, Default::default(), lang);
    let cubes = || cubes.clone();
    let mut rows = vec![
        [Text::code(&lang.variable("cube_index"))]
            .into_iter()
            .chain(cubes().map(|n| Role::Cube.on(n)))
            .collect(),
    ];
    let headings =
        sign_headings([say!("down"), say!("across")], Role::Size.on(shape.height()), lang);
    for (axis, heading) in Axis::BOTH.into_iter().zip(headings) {
        let counter = box_counter(&formula, axis);
        let entry = |cube_index| match hidden(cube_index) {
            Some(gap) => gap.into(),
            None => {
                let value =
                    counter.evaluate(Variables { cube_index, ..Variables::first(shape) }, lang);
                value.map(|value| lang.show(value)).unwrap_or_default().into()
            }
        };
        rows.push([heading].into_iter().chain(cubes().map(entry)).collect());
    }
    Block::Table(Table { rows, numeric: true })
}
