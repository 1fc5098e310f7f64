//! Turns a requested size, shape, box or cell into a real one, or into the reason why there is none.

use sudoku_explain::{Board, Shape, ShapeError, Unit};

/// The largest board that gets a picture.
pub const LARGEST_DRAWN: usize = Board::MAX_SIZE;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum SizeError {
    TooLarge,
    TooSmall(usize),
    BoxSide { side: usize },
    Prime { size: usize, nearby: Vec<usize> },
    Disagree { size: usize, shape: Shape },
    TooLargeToDraw(Shape),
    OffBoard { shape: Shape, unit: Unit },
    OutsideBox(Shape),
    NotSquare(Shape),
}

/// The usual shape for a size that the program itself chose.
pub fn usual(size: usize) -> Shape {
    Shape::for_size(size).expect("the program's own sizes have boxes")
}

/// The shape that a size and a shape, each optional, agree on.
pub fn resolve(size: Option<usize>, shape: Option<Shape>) -> Result<Option<Shape>, SizeError> {
    match (size, shape) {
        (Some(size), Some(shape)) if shape.size() != size => {
            for_size(size).and(Err(SizeError::Disagree { size, shape }))
        }
        (Some(size), None) => for_size(size).map(Some),
        (_, shape) => Ok(shape),
    }
}

pub fn for_size(size: usize) -> Result<Shape, SizeError> {
    Shape::for_size(size).map_err(|error| match size {
        _ if error == ShapeError::TooLarge => SizeError::TooLarge,
        0 | 1 => SizeError::TooSmall(size),
        2 | 3 => SizeError::BoxSide { side: size },
        _ => {
            let has_boxes = |size: &usize| Shape::for_size(*size).is_ok();
            let below = (4..size).rev().filter(has_boxes).take(1);
            // Someone this close to the largest picture most likely wants a picture.
            let most = if size <= LARGEST_DRAWN + 1 { LARGEST_DRAWN } else { Shape::MAX_SIZE };
            let above = (size..=most).filter(has_boxes).take(2);
            SizeError::Prime { size, nearby: below.chain(above).collect() }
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

pub fn drawable(shape: Shape) -> Result<Shape, SizeError> {
    (shape.size() <= LARGEST_DRAWN).then_some(shape).ok_or(SizeError::TooLargeToDraw(shape))
}

/// The number of a row, column or box, if the board has it.
pub fn on_board(shape: Shape, unit: Unit) -> Result<usize, SizeError> {
    let (Unit::Row(n) | Unit::Col(n) | Unit::Cube(n)) = unit;
    (n < shape.size()).then_some(n).ok_or(SizeError::OffBoard { shape, unit })
}

/// Whether a box has a cell `i` down and `j` across.
pub fn in_box(shape: Shape, i: usize, j: usize) -> Result<(), SizeError> {
    (i < shape.height() && j < shape.width()).then_some(()).ok_or(SizeError::OutsideBox(shape))
}
