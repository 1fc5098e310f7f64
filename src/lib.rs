//! The arithmetic behind `explain`: which cells belong to which sudoku box, the order in which a
//! checker visits them, and the check itself.
//!
//! A box is called a *cube* in names such as `cube_index`. Every index starts at 0.
//!
//! ```
//! use sudoku_explain::{Board, Method, Shape, Trace, Verdict};
//!
//! let nine = Shape::for_size(9)?;
//! assert_eq!(nine.cell(5, 2, 1), (5, 7));
//! assert_eq!(nine.locate(5, 7), (5, 2, 1));
//!
//! let four = Shape::for_size(4)?;
//! let box_1: Vec<_> = Trace::new(four, Method::Divmod)
//!     .steps()
//!     .filter(|step| step.cube_index == 1)
//!     .map(|step| (step.row, step.col))
//!     .collect();
//! assert_eq!(box_1, [(0, 2), (0, 3), (1, 2), (1, 3)]);
//!
//! // Every row and column is fine, and every box is not.
//! let latin = Board::new(four, vec![1, 2, 3, 4, 2, 3, 4, 1, 3, 4, 1, 2, 4, 1, 2, 3])?;
//! assert_eq!(latin.verdict(), Verdict::Conflict);
//! assert_eq!(latin.conflicts()[0].cells, [(0, 1), (1, 0)]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(missing_docs)]

mod board;
mod geometry;
mod trace;

pub use board::{Board, BoardError, Conflict, Verdict};
pub use geometry::{Shape, ShapeError, Unit};
pub use trace::{Method, Step, Trace};
