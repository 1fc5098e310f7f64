//! Turns a requested size, shape, box or cell into a real one, or into a message that teaches.

use sudoku_explain::{Board, Shape, ShapeError};

use crate::words;

/// The largest board that gets a picture.
pub const LARGEST_DRAWN: usize = Board::MAX_SIZE;

/// The usual shape for a size that the program itself chose.
pub fn usual(size: usize) -> Shape {
    Shape::for_size(size).expect("the program's own sizes have boxes")
}

/// The shape that a size and a shape, each optional, agree on.
pub fn resolve(size: Option<usize>, shape: Option<Shape>) -> Result<Option<Shape>, String> {
    match (size, shape) {
        (Some(size), Some(shape)) if shape.size() != size => {
            let fitting = shapes_of(size).collect::<Vec<_>>();
            for_size(size)?;
            Err(format!(
                "{shape} boxes hold {} cells, so they make {} board, not {size}×{size}. \
                 For size {size}, use the shape {}.",
                shape.size(),
                words::a(words::board(shape)),
                words::list(fitting, "or"),
            ))
        }
        (Some(size), None) => for_size(size).map(Some),
        (_, shape) => Ok(shape),
    }
}

pub fn for_size(size: usize) -> Result<Shape, String> {
    Shape::for_size(size).map_err(|error| match size {
        _ if error == ShapeError::TooLarge => format!("{error}. Try a smaller size, such as 9."),
        0 | 1 => format!("there is no {size}×{size} sudoku. The smallest is size 4."),
        2 | 3 => format!(
            "the size is the side of the whole board, not of one box. \
             Did you mean size {}, which has {size}×{size} boxes?",
            size * size
        ),
        _ => {
            let has_boxes = |size: &usize| Shape::for_size(*size).is_ok();
            let below = (4..size).rev().filter(has_boxes).take(1);
            // Someone this close to the largest picture most likely wants a picture.
            let most = if size <= LARGEST_DRAWN + 1 { LARGEST_DRAWN } else { Shape::MAX_SIZE };
            let above = (size..=most).filter(has_boxes).take(2);
            format!(
                "{} board has no boxes: {size} is prime, so the only rectangle of \
                 {size} cells is a whole row or column. Try size {}.",
                words::a(format!("{size}×{size}")),
                words::list(below.chain(above), "or")
            )
        }
    })
}

/// The flag that asks for this board.
pub fn flag(shape: Shape) -> String {
    match Shape::for_size(shape.size()) {
        Ok(usual) if usual == shape => format!("--size {}", shape.size()),
        _ => format!("--shape {shape}"),
    }
}

/// Every way to cut a board of this size into boxes.
pub fn shapes_of(size: usize) -> impl Iterator<Item = Shape> {
    let heights = (2..size.min(Shape::MAX_SIZE)).filter(move |&h| size.is_multiple_of(h));
    heights.filter_map(move |height| Shape::new(height, size / height).ok())
}

pub fn drawable(shape: Shape) -> Result<Shape, String> {
    if shape.size() <= LARGEST_DRAWN {
        return Ok(shape);
    }
    Err(format!(
        "{} board is too large to draw: the largest is {LARGEST_DRAWN}×{LARGEST_DRAWN}.",
        words::a(words::board(shape))
    ))
}

/// `index` if the board has a row, column or box (as `what` says) of that number.
pub fn on_board(shape: Shape, what: &str, index: usize) -> Result<usize, String> {
    if index < shape.size() {
        return Ok(index);
    }
    Err(format!(
        "there is no {what} {index} on {} board. Counting starts at 0, so choose from 0 to {}.",
        words::a(words::board(shape)),
        shape.size() - 1
    ))
}

/// Whether a box has a cell `i` down and `j` across.
pub fn in_box(shape: Shape, i: usize, j: usize) -> Result<(), String> {
    let (h, w) = (shape.height(), shape.width());
    if i < h && j < w {
        return Ok(());
    }
    Err(format!("inside these boxes, i runs from 0 to {} and j from 0 to {}.", h - 1, w - 1))
}
